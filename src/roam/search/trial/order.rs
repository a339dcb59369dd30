//! Which choice to try first. This changes how soon a win is found, and never an answer.

use super::choices::Choice;
use super::play::Play;
use super::streaks::Streak;
use crate::roam::graph::flood::{Costs, Flood};
use crate::roam::graph::{Graph, NONE};
use crate::roam::rules::{Kind, Node};
use crate::roam::search::needs;
use crate::scratch::sort_by_key;
use crate::{Error, UNREACHABLE};

/// Healing that is lost to the cap counts as this many times as much damage.
const WASTE_WEIGHT: i64 = 4;

pub struct Order {
    /// What it costs from each node to get to a goal or a prize, less what that one heals.
    to_a_prize: Costs,
    /// The streak for which that was worked out.
    streak: u64,
    /// For that, a door costs as much as two average monsters.
    door_price: i64,
}

impl Order {
    pub fn new(graph: &Graph) -> Self {
        let monsters = graph.contents().filter(|node| node.kind == Kind::Monster);
        let (count, damage) = monsters.fold((0, 0), |sum, node| (sum.0 + 1, sum.1 + node.damage()));
        Self {
            to_a_prize: Costs::default(),
            streak: 0,
            door_price: (2 * damage / count.max(1)).max(1),
        }
    }

    /// Puts the most promising choice last.
    pub fn sort(
        &mut self,
        choices: &mut [Choice],
        play: &mut Play,
        streak: &Streak,
        unaided: &Costs,
    ) -> Result<(), Error> {
        let has_blockers = play.graph().has_blockers();
        if has_blockers && self.streak != streak.id {
            let flood = self.flood_from_prizes(play)?;
            play.work += flood.work;
            (self.streak, self.to_a_prize) = (streak.id, flood.costs);
        }
        for choice in &mut *choices {
            let healed = play.knight.hp - choice.traps + play.graph().node(choice.id).value;
            let wasted = (healed - play.cap).max(0);
            choice.promise = match has_blockers {
                true => (-choice.traps)
                    .saturating_sub(wasted.saturating_mul(WASTE_WEIGHT))
                    .saturating_sub(self.to_a_prize.of(choice.id)),
                false => healed - wasted - unaided.of(choice.id),
            };
        }
        sort_by_key(choices, |choice| (choice.promise, choice.id));
        Ok(())
    }

    fn flood_from_prizes(&self, play: &Play) -> Result<Flood, Error> {
        let (graph, keys, mut flood) =
            (play.graph(), play.knight.colours(), Flood::new(play.graph())?);
        for &id in graph.things.iter().filter(|&&id| graph.node(id).is_prize()) {
            flood.reach(id, 1 - graph.node(id).value.min(play.cap - play.knight.hp), NONE)?;
        }
        needs::backwards(flood, graph, UNREACHABLE, None, |node: Node, rest| match node.kind {
            _ if node.damage() >= play.cap || !node.opens_to(keys) => UNREACHABLE,
            Kind::Door => rest + self.door_price,
            _ => rest + node.damage(),
        })
    }
}
