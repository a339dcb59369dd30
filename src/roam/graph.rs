//! A level as nodes, each with the value of entering it and the nodes beside it.

use super::runs::Runs;
use crate::problem::Problem;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::vector::with_bit_counting;
use crate::{EXIT, Error, Movement};
use std::hint::select_unpredictable;

/// The `place` of every goal.
const GOAL: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Never positive for a goal, since healing comes too late there.
    pub value: i64,
    /// Nodes with the same place lie beside the same floor.
    pub place: u32,
    len: u32,
    first: usize,
}

impl Node {
    pub fn is_goal(&self) -> bool {
        self.place == GOAL
    }

    pub fn is_potion(&self) -> bool {
        self.value > 0
    }

    pub fn damage(&self) -> i64 {
        -self.value.min(0)
    }
}

/// Every edge has its reverse, except that none leads into a dead end.
#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<u32>,
    pub goals: Vec<u32>,
    pub potions: Vec<u32>,
    pub dead_ends: Vec<u32>,
}

impl Graph {
    /// What lies beside a room is as good as random, so these loops avoid branching on it.
    pub fn new(problem: &Problem, cells: &[i32], runs: &Runs) -> Result<Self, Error> {
        let floor = |place| Node {
            place,
            ..Node::default()
        };
        let nodes = collected((0..runs.node_count as u32).map(floor))?;
        let mut graph = Self {
            nodes,
            ..Self::default()
        };
        let mut pairs = with_bit_counting(
            problem.simd.level,
            #[inline(always)]
            || match problem.movement {
                Movement::FourWay => graph.define_all_but_floor::<4>(problem, cells, runs),
                _ => graph.define_all_but_floor::<8>(problem, cells, runs),
            },
        )?;
        graph.drop_needless(&mut pairs);
        graph.link(&pairs)?;
        Ok(graph)
    }

    /// Returns the edges from each node that is not floor.
    #[inline(always)]
    fn define_all_but_floor<const WAYS: usize>(
        &mut self,
        problem: &Problem,
        cells: &[i32],
        runs: &Runs,
    ) -> Result<Vec<[u32; 2]>, Error> {
        let (rooms, mut pairs) = (runs.all_but_floor(problem.rows)?, Vec::new());
        pairs.try_reserve_exact(rooms.len().saturating_mul(WAYS))?;
        for room in rooms {
            let (spot, cell) = (runs.spot(room), problem.cell(cells, room));
            let id = runs.node(spot);
            let value = if problem.exits && cell == EXIT {
                0
            } else {
                cell
            };
            self.define(id, value.into(), problem.is_goal(room, cell), 0)?;

            let (mut beside, mut place, mut new, mut count) = ([id; WAYS], id, [[id; 2]; WAYS], 0);
            for way in 0..WAYS {
                let next = runs.after(spot, way);
                beside[way] = runs.node(next);
                place = select_unpredictable(runs.is_floor(next), beside[way], place);
                new[count % WAYS][1] = beside[way];
                count += usize::from(
                    beside[..way]
                        .iter()
                        .fold(next != spot, |is_new, &old| is_new & (old != beside[way])),
                );
            }
            pairs.extend(new);
            pairs.truncate(pairs.len() - WAYS + count);
            let node = &mut self.nodes[id as usize];
            node.place = if node.is_goal() { GOAL } else { place };
        }
        Ok(pairs)
    }

    /// Two nodes beside one floor reach each other through it, at no cost. Counts the edges left.
    fn drop_needless(&mut self, pairs: &mut Vec<[u32; 2]>) {
        let mut kept = 0;
        for at in 0..pairs.len() {
            let [from, to] = pairs[at];
            let keep = self.is_floor(to) | (self.node(to).place != self.node(from).place);
            pairs[kept] = [from, to];
            kept += usize::from(keep);
            self.nodes[from as usize].len += u32::from(keep);
        }
        pairs.truncate(kept);
    }

    /// Sorts the edges by node, and gives the floors theirs.
    fn link(&mut self, pairs: &[[u32; 2]]) -> Result<(), Error> {
        let is_dead_end = |id: u32, node: Node| {
            (node.value < 0) & (node.len == 1) & (node.place != id) & !node.is_goal()
        };
        let has_reverse =
            |graph: &Self, from, to| graph.is_floor(to) & !is_dead_end(from, graph.node(from));
        for &[from, to] in pairs {
            self.nodes[to as usize].len += u32::from(has_reverse(self, from, to));
        }
        self.dead_ends = filled_vec(self.nodes.len(), 0)?;
        let (mut end, mut dead_ends) = (0, 0);
        for (id, node) in (0..).zip(&mut self.nodes) {
            end += node.len as usize;
            node.first = end;
            self.dead_ends[dead_ends] = id;
            dead_ends += usize::from(is_dead_end(id, *node));
        }
        self.dead_ends.truncate(dead_ends);

        // Each node's edges are filled backwards. One more slot takes those that are not wanted.
        self.edges = filled_vec(end + 1, 0)?;
        for &[from, to] in pairs {
            let has_reverse = has_reverse(self, from, to);
            self.nodes[from as usize].first -= 1;
            self.nodes[to as usize].first -= usize::from(has_reverse);
            self.edges[self.nodes[from as usize].first] = to;
            self.edges[select_unpredictable(has_reverse, self.nodes[to as usize].first, end)] =
                from;
        }
        self.edges.truncate(end);
        Ok(())
    }

    /// Gives node `id` its value, and the edges from `first` to the last one.
    #[inline(always)]
    pub fn define(
        &mut self,
        id: u32,
        value: i64,
        is_goal: bool,
        first: usize,
    ) -> Result<(), Error> {
        let (value, place) = if is_goal {
            (value.min(0), GOAL)
        } else {
            (value, id)
        };
        let len = (self.edges.len() - first) as u32;
        self.nodes[id as usize] = Node {
            value,
            place,
            len,
            first,
        };
        match value {
            _ if is_goal => self.goals.try_push(id),
            1.. => self.potions.try_push(id),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub fn node(&self, id: u32) -> Node {
        self.nodes[id as usize]
    }

    #[inline(always)]
    pub fn beside(&self, id: u32) -> &[u32] {
        let node = self.node(id);
        &self.edges[node.first..][..node.len as usize]
    }

    #[inline(always)]
    fn is_floor(&self, id: u32) -> bool {
        (self.node(id).value == 0) & !self.node(id).is_goal()
    }
}
