//! Smaller graphs for the search, which stand for the level's own.

use super::distances::{Potions, goal_needs, spread};
use super::graph::{Graph, Node};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};

const NONE: u32 = u32::MAX;

pub(super) struct Layer {
    pub graph: Graph,
    /// This graph's node for each node of the level's. Only the start and the potions surely have one.
    of: Vec<u32>,
}

impl Layer {
    /// Every potion on its own.
    pub fn of_potions(level: &Graph) -> Result<Self, Error> {
        let graph = Graph {
            nodes: collected(level.nodes.iter().copied())?,
            edges: collected(level.edges.iter().copied())?,
            goals: collected(level.goals.iter().copied())?,
            potions: collected(level.potions.iter().copied())?,
            dead_ends: collected(level.dead_ends.iter().copied())?,
        };
        let of = collected(0..level.nodes.len() as u32)?;
        Ok(Self { graph, of })
    }

    /// Each zone as one potion, as if the knight drank all of it on arrival.
    pub fn of_zones(level: &Graph) -> Result<Self, Error> {
        let is_free = |node: Node| node.value >= 0 && !node.is_goal();
        let mut of = filled_vec(level.nodes.len(), NONE)?;
        // The level's nodes, those of one zone together.
        let (mut members, mut zones) = (Vec::new(), 0);
        for first in 0..level.nodes.len() {
            if of[first] != NONE {
                continue;
            }
            of[first] = zones;
            let mut at = members.len();
            members.try_push(first as u32)?;
            while let Some(&id) = members.get(at).filter(|&&id| is_free(level.node(id))) {
                for &next in level.beside(id) {
                    if of[next as usize] == NONE && is_free(level.node(next)) {
                        of[next as usize] = zones;
                        members.try_push(next)?;
                    }
                }
                at += 1;
            }
            zones += 1;
        }

        let mut graph = Graph {
            nodes: filled_vec(zones as usize, Node::default())?,
            dead_ends: collected(level.dead_ends.iter().map(|&id| of[id as usize]))?,
            ..Graph::default()
        };
        let mut last_linked_from = filled_vec(zones as usize, NONE)?;
        for (zone, members) in
            (0..).zip(members.chunk_by(|&a, &b| of[a as usize] == of[b as usize]))
        {
            let first = graph.edges.len();
            last_linked_from[zone as usize] = zone;
            for &next in members.iter().flat_map(|&id| level.beside(id)) {
                let next = of[next as usize];
                if std::mem::replace(&mut last_linked_from[next as usize], zone) != zone {
                    graph.edges.try_push(next)?;
                }
            }
            let value = members.iter().map(|&id| level.node(id).value).sum();
            graph.define(zone, value, level.node(members[0]).is_goal(), first)?;
        }
        Ok(Self { graph, of })
    }

    /// Keeps the potions, the level's node `start` and one goal. Between each two of them goes one
    /// trap, for the least damage on a way that passes no other potion.
    pub fn sum_up_traps(mut self, start: Option<u32>) -> Result<Self, Error> {
        let old = &self.graph;
        // The start comes first, so that its ways are found from the other end: it may be a dead end.
        let mut ends = Vec::new();
        let start = start
            .map(|start| self.node_for(start))
            .filter(|&id| !old.node(id).is_potion());
        start
            .iter()
            .chain(&old.potions)
            .try_for_each(|&id| ends.try_push(id))?;
        let goal = ends.len();
        // The two ends that each trap joins, and its damage.
        let mut links = Vec::new();
        for to in 1..=goal {
            let needs = match ends.get(to) {
                Some(&end) => spread(old, UNREACHABLE, Potions::AreKnown, [(end, 1)].into_iter())?,
                None => spread(old, UNREACHABLE, Potions::AreKnown, goal_needs(old))?,
            };
            for (from, &end) in ends[..to]
                .iter()
                .enumerate()
                .filter(|&(_, &end)| !old.node(end).is_goal())
            {
                let need = old
                    .beside(end)
                    .iter()
                    .map(|&next| needs[next as usize])
                    .min();
                if let Some(need) = need.filter(|&need| need != UNREACHABLE) {
                    links.try_push(([from, to], need - 1))?;
                }
            }
        }

        let nodes = filled_vec(goal + 1 + links.len(), Node::default())?;
        let mut graph = Graph {
            nodes,
            ..Graph::default()
        };
        for end in 0..=goal {
            let first = graph.edges.len();
            for (trap, _) in (goal as u32 + 1..)
                .zip(&links)
                .filter(|(_, link)| link.0.contains(&end))
            {
                graph.edges.try_push(trap)?;
            }
            let value = ends.get(end).map_or(0, |&id| old.node(id).value);
            graph.define(end as u32, value, end == goal, first)?;
        }
        for (trap, &([from, to], damage)) in (goal as u32 + 1..).zip(&links) {
            let first = graph.edges.len();
            graph.edges.try_push(from as u32)?;
            graph.edges.try_push(to as u32)?;
            graph.define(trap, -damage, false, first)?;
        }

        let mut new_ids = filled_vec(old.nodes.len(), NONE)?;
        for (new, &id) in (0..).zip(&ends) {
            new_ids[id as usize] = new;
        }
        self.of
            .iter_mut()
            .for_each(|id| *id = new_ids[*id as usize]);
        Ok(Self { graph, ..self })
    }

    pub fn node_for(&self, level_node: u32) -> u32 {
        self.of[level_node as usize]
    }
}
