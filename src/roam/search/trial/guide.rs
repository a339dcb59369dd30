//! Until there is a bound, he heads for the nearest goal, or key of a colour that he lacks.

use super::choices::Choice;
use super::play::Play;
use crate::roam::graph::flood::Flood;
use crate::roam::graph::{Graph, IN, NONE};
use crate::roam::rules::{Colours, Kind};
use crate::{Error, UNREACHABLE};

pub struct Guide {
    /// Backwards from those, for a knight with keys of these colours.
    flood: Option<(Flood, Colours)>,
    /// A door counts as much as two average monsters.
    door_price: i64,
}

impl Guide {
    pub fn new(graph: &Graph) -> Self {
        let monsters = graph.contents().filter(|node| node.kind == Kind::Monster);
        let (count, damage) = monsters.fold((0, 0), |sum, node| (sum.0 + 1, sum.1 + node.damage()));
        Self { flood: None, door_price: (2 * damage / count.max(1)).max(1) }
    }

    /// Floods only until it has come to one of these.
    pub fn flood_to(&mut self, choices: &[Choice], play: &mut Play) -> Result<(), Error> {
        let (graph, colours) = (play.graph(), play.knight.colours());
        let cost_of = |id: u32| match graph.node(id) {
            node if node.damage() >= play.cap || !node.opens_to(colours) => UNREACHABLE,
            node if node.kind == Kind::Door => self.door_price,
            node => node.damage(),
        };
        let flood = match &mut self.flood {
            Some((flood, old)) if *old == colours => flood,
            other => {
                let flood = &mut other.insert((Flood::new(graph)?, colours)).0;
                let is_new_key = |&&id: &&u32| {
                    graph.node(id).kind == Kind::Key && graph.node(id).colours() & colours == 0
                };
                for &id in graph.things.iter().filter(is_new_key).chain(&graph.goals) {
                    flood.reach(id, cost_of(id), NONE)?;
                }
                flood
            }
        };
        let through =
            |flood: &Flood, choice: &Choice| flood.costs.of(choice.id).saturating_add(choice.traps);
        // Asking at every node would take longer than flooding a little too far.
        while let Some((cost, _)) = flood.peek()
            && choices.iter().all(|choice| through(flood, choice) > cost)
        {
            for _ in 0..choices.len() {
                let Some((cost, id)) = flood.pop() else { break };
                flood.spread(graph, id, IN, |before| cost.saturating_add(cost_of(before)))?;
            }
        }
        play.work += std::mem::take(&mut flood.work);
        Ok(())
    }

    pub fn damage_from(&self, id: u32) -> i64 {
        self.flood.as_ref().map_or(0, |(flood, _)| flood.costs.of(id))
    }
}
