//! A level as nodes, each with the nodes beside it.
//!
//! ```text
//!  0  0 -3  0  0          A  A  t  B  B          A - t - B - u - G      v is a dead end: both ways
//!  0 -5  #  # -1    ->    A  v  #  #  u    ->    |                      from it lead to A. Its edge
//!  #  #  #  #  G          #  #  #  #  G          v                      has no reverse.
//!
//! for each room that is not floor:
//!     make it a node, with an edge to each node beside it
//! drop each edge between two nodes that lie beside the same floor
//! give each floor the reverse of the edges to it, unless they come from a dead end
//! ```

use super::node::{Colours, Kind, Knight, Node};
use super::runs::Runs;
use crate::problem::Problem;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::vector::with_bit_counting;
use crate::{Error, Movement, Room};
use std::hint::select_unpredictable;

/// In place of a node, or of any other index.
pub(super) const NONE: u32 = u32::MAX;

/// Every edge has its reverse, except that none leads into a dead end.
#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<u32>,
    pub goals: Vec<u32>,
    /// Without the goals.
    pub things: Vec<u32>,
}

impl Graph {
    #[inline(always)]
    pub fn node(&self, id: u32) -> Node {
        self.nodes[id as usize]
    }

    #[inline(always)]
    pub fn beside(&self, id: u32) -> &[u32] {
        let node = &self.nodes[id as usize];
        &self.edges[node.first..][..node.len as usize]
    }

    /// Things and goals.
    pub fn contents(&self) -> impl Iterator<Item = Node> {
        let ids = self.things.iter().chain(&self.goals);
        ids.map(|&id| self.node(id))
    }

    /// The colours that this kind comes in. It is not empty if there is any such node.
    pub fn colours(&self, kind: Kind) -> Colours {
        let of_kind = self.contents().filter(|node| node.kind == kind);
        of_kind.fold(0, |colours, node| colours | node.colours())
    }

    /// Lists the node among the goals or the things, if it is one.
    #[inline(always)]
    pub fn list(&mut self, id: u32) -> Result<(), Error> {
        match self.node(id) {
            node if node.is_goal => self.goals.try_push(id),
            node if node.is_thing() => self.things.try_push(id),
            _ => Ok(()),
        }
    }
}

pub(super) struct Level<'a> {
    pub problem: &'a Problem,
    pub cells: &'a [i32],
    pub runs: Runs,
    pub graph: Graph,
    /// `None` for a wall, or for a lock that he cannot open. It is never a dead end.
    pub start: Option<u32>,
}

impl<'a> Level<'a> {
    /// What lies beside a room is as good as random, so the loops here avoid branching on it.
    pub fn new(problem: &'a Problem, cells: &'a [i32]) -> Result<Self, Error> {
        let runs = Runs::new(problem, cells)?;
        let graph =
            Graph { nodes: filled_vec(runs.node_count, Node::default())?, ..Graph::default() };
        // For each node, a floor beside it, or else itself.
        let mut places = collected(0..runs.node_count as u32)?;
        let mut level = Self { problem, cells, start: runs.node_of(problem.start), runs, graph };
        let mut pairs = with_bit_counting(
            problem.simd.level,
            #[inline(always)]
            || match problem.movement {
                Movement::FourWay => level.define_all_but_floor::<4>(&mut places),
                _ => level.define_all_but_floor::<8>(&mut places),
            },
        )?;
        if let Some(floor) = level.runs.stairs_to_goal(problem, cells) {
            pairs.try_push([level.graph.goals[0], floor])?;
        }
        level.drop_needless(&mut pairs, &places);
        level.link(&pairs, &places)?;
        let can_open = |&id: &u32| Knight::new(problem, 0).can_open(level.graph.node(id));
        level.start = level.start.filter(can_open);
        Ok(level)
    }

    /// For a room that is not a wall.
    #[inline(always)]
    pub fn node_at(&self, room: Room) -> u32 {
        self.runs.node(self.runs.spot(room))
    }

    /// The room as it is before he has entered any.
    #[inline(always)]
    pub fn room(&self, room: Room) -> Result<Node, Error> {
        Node::of(self.problem, self.problem.cell(self.cells, room))
    }

    /// Returns the edges from each node that is not floor.
    #[inline(always)]
    fn define_all_but_floor<const WAYS: usize>(
        &mut self,
        places: &mut [u32],
    ) -> Result<Vec<[u32; 2]>, Error> {
        let (problem, runs) = (self.problem, &self.runs);
        let (rooms, mut pairs) = (runs.all_but_floor(problem.rows)?, Vec::new());
        pairs.try_reserve_exact(rooms.len().saturating_mul(WAYS))?;
        for room in rooms {
            let (spot, mut node) = (runs.spot(room), self.room(room)?);
            let id = runs.node(spot);
            if room == problem.goal && !problem.exits {
                // A potion or a key comes too late there.
                node = if node.is_blocker() { node } else { node.used() };
                node.is_goal = true;
            }
            self.graph.nodes[id as usize] = node;
            self.graph.list(id)?;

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
            places[id as usize] = if node.is_goal { NONE } else { place };
        }
        Ok(pairs)
    }

    /// Two nodes beside one floor reach each other through it, at no cost. Counts the edges left.
    fn drop_needless(&mut self, pairs: &mut Vec<[u32; 2]>, places: &[u32]) {
        let (nodes, mut kept) = (&mut self.graph.nodes[..], 0);
        for at in 0..pairs.len() {
            let [from, to] = pairs[at].map(|id| id as usize);
            let keep = nodes[to].is_floor() | (places[to] != places[from]);
            pairs[kept] = pairs[at];
            kept += usize::from(keep);
            nodes[from].len += u32::from(keep);
        }
        pairs.truncate(kept);
    }

    /// Sorts the edges by node, and gives the floors theirs.
    fn link(&mut self, pairs: &[[u32; 2]], places: &[u32]) -> Result<(), Error> {
        let (nodes, start) = (&mut self.graph.nodes[..], self.start.unwrap_or(NONE));
        for ((id, node), &place) in (0..).zip(&mut *nodes).zip(places) {
            // Whoever starts on a door has a key less, so a map cannot pass it over.
            let is_no_prize = matches!(node.kind, Kind::Trap | Kind::Monster | Kind::Gate);
            node.is_dead_end =
                is_no_prize & (node.len == 1) & (place != id) & (id != start) & !node.is_goal;
        }
        let has_reverse = |nodes: &[Node], from: usize, to: usize| {
            nodes[to].is_floor() & !nodes[from].is_dead_end
        };
        for &[from, to] in pairs {
            nodes[to as usize].len += u32::from(has_reverse(nodes, from as usize, to as usize));
        }
        let mut end = 0;
        for node in &mut *nodes {
            end += node.len as usize;
            node.first = end;
        }

        // Each node's edges are filled backwards. One more slot takes those that are not wanted.
        let mut edges = filled_vec(end + 1, 0)?;
        for &pair in pairs {
            let [from, to] = pair.map(|id| id as usize);
            let has_reverse = has_reverse(nodes, from, to);
            nodes[from].first -= 1;
            nodes[to].first -= usize::from(has_reverse);
            edges[nodes[from].first] = pair[1];
            edges[select_unpredictable(has_reverse, nodes[to].first, end)] = pair[0];
        }
        edges.truncate(end);
        self.graph.edges = edges;
        Ok(())
    }
}
