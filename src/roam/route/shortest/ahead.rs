//! What lies ahead of each room at least: steps, and damage. Each is a flood backwards from the goals.

use crate::entity::COLOURS;
use crate::roam::budget::Budget;
use crate::roam::graph::flood::Flood;
use crate::roam::graph::{IN, NONE};
use crate::roam::route::rooms::Rooms;
use crate::roam::rules::{Kind, Knight, Node};
use crate::scratch::{TryPush, collected};
use crate::{Error, UNREACHABLE};

/// The steps are worked out for each set of up to this many colours, and for this many rooms in all.
const MOST_COLOURS: u32 = 8;
const MOST_ROOMS: usize = 1 << 23;

/// Those floods may take a quarter of the work. One takes about twice the size of the graph.
const SHARE: i64 = 4;

pub struct Ahead {
    most_hp: i64,
    /// For each colour, its bit in a layer's index. Locks of a colour without one count as open.
    layer_bits: [usize; COLOURS],
    /// A layer for each set of colours that he has had: each room's steps to a goal if doors were gates.
    steps: Vec<Vec<u32>>,
    /// For each room: the least damage after it from traps alone, and from traps and monsters.
    damage: Vec<[i64; 2]>,
}

impl Ahead {
    /// The monsters count only if each has a single room.
    pub fn new(
        rooms: &Rooms,
        knight: &Knight,
        most_hp: i64,
        counts_monsters: bool,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let graph = &rooms.graph;
        let affordable = (budget.left() / SHARE / (2 * graph.size() as i64))
            .min((MOST_ROOMS / graph.nodes.len()) as i64);
        let most_layers = affordable.clamp(1, 1 << MOST_COLOURS) as usize;
        let (mut layer_bits, mut layers) = ([0; COLOURS], 1);
        for lock in graph.nodes.iter().filter(|node| node.is_lock() && !knight.can_open(**node)) {
            if layer_bits[lock.slot()] == 0 && 2 * layers <= most_layers {
                layer_bits[lock.slot()] = layers;
                layers *= 2;
            }
        }
        let mut ahead = Self { most_hp, layer_bits, steps: Vec::new(), damage: Vec::new() };
        let (mut flood, once) = (Flood::new(graph)?, &mut Budget::unlimited());
        (0..layers).try_for_each(|_| ahead.steps.try_push(Vec::new()))?;
        for layer in (0..layers).rev() {
            // One flood is a single pass, and only the others are charged.
            ahead.flood_steps(rooms, layer, &mut flood, if layer == 0 { once } else { budget })?;
        }
        if graph.nodes.iter().any(|node| node.damage() > 0) {
            ahead.damage = collected(graph.ids().map(|_| [0; 2]))?;
            let with_monsters: fn(Node) -> i64 =
                if counts_monsters { Node::damage } else { Node::trap_damage };
            for (kind, toll) in [Node::trap_damage, with_monsters].into_iter().enumerate() {
                flood.restart();
                spread(rooms, &mut flood, once, &|node| node.damage() < most_hp, &|id| {
                    toll(graph.node(id))
                })?;
                graph.ids().for_each(|id| ahead.damage[id as usize][kind] = flood.costs.of(id));
            }
        }
        Ok(ahead)
    }

    /// A key of a new colour takes him into a later layer, which is done already.
    fn flood_steps(
        &mut self,
        rooms: &Rooms,
        layer: usize,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let graph = &rooms.graph;
        flood.restart();
        budget.charge(graph.nodes.len());
        for id in graph.ids() {
            let later = self.layer_after(graph.node(id), layer);
            if let Some(steps) = (later != layer).then(|| self.steps(id, later)).flatten() {
                flood.reach(id, steps.into(), NONE, budget)?;
            }
        }
        let is_open = |node: Node| {
            node.damage() < self.most_hp
                && (!node.is_lock() || self.layer_bits[node.slot()] & !layer == 0)
        };
        spread(rooms, flood, budget, &is_open, &|id| rooms.room(id).is_some().into())?;
        let steps_from =
            |id| u32::try_from(flood.costs.of(id)).ok().filter(|_| is_open(graph.node(id)));
        let steps = collected(graph.ids().map(|id| steps_from(id).unwrap_or(NONE)))?;
        self.steps[layer] = steps;
        Ok(())
    }

    #[inline]
    pub fn layer_after(&self, node: Node, layer: usize) -> usize {
        if node.kind == Kind::Key { layer | self.layer_bits[node.slot()] } else { layer }
    }

    /// `None` if there is no way.
    #[inline]
    pub fn steps(&self, id: u32, layer: usize) -> Option<u32> {
        Some(self.steps[layer][id as usize]).filter(|&steps| steps != NONE)
    }

    /// For a knight whose fights so far have taken `fought`. Those monsters may be the very ones ahead.
    #[inline]
    pub fn damage(&self, id: u32, fought: i64) -> i64 {
        self.damage.get(id as usize).map_or(0, |&[traps, all]| traps.max(all - fought))
    }
}

/// From the goals, and from what `flood` has reached. `toll` is for entering a node that `is_open`.
fn spread(
    rooms: &Rooms,
    flood: &mut Flood,
    budget: &mut Budget,
    is_open: &dyn Fn(Node) -> bool,
    toll: &dyn Fn(u32) -> i64,
) -> Result<(), Error> {
    let graph = &rooms.graph;
    graph.goals.iter().try_for_each(|&goal| flood.reach(goal, 0, NONE, budget))?;
    while let Some((rest, id)) = flood.pop() {
        let cost = if is_open(graph.node(id)) { rest + toll(id) } else { UNREACHABLE };
        flood.spread(graph, id, IN, budget, |_| cost)?;
    }
    Ok(())
}
