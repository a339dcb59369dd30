//! Nodes, and edges that have a direction. Nothing here knows of grids.

pub(super) mod flood;
mod merge;
pub(super) mod queue;
pub(super) mod states;
pub(super) mod ways;

use super::rules::{Colours, KINDS, Kind, Node};
use crate::Error;
use crate::scratch::TryPush;

/// In place of a node, or of any other index.
pub(super) const NONE: u32 = u32::MAX;

/// Which ways an edge can be walked, seen from the node that lists it.
pub(super) type Direction = u8;
pub(super) const OUT: Direction = 1;
pub(super) const IN: Direction = 2;
pub(super) const BOTH: Direction = OUT | IN;

/// The same edge, seen from its other end.
#[inline]
pub(super) fn reversed(direction: Direction) -> Direction {
    (direction & OUT) << 1 | (direction & IN) >> 1
}

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C, packed)]
pub(super) struct Edge {
    pub other: u32,
    pub direction: Direction,
}

/// Both ends of an edge list it. The exception is a dead end, whose one edge only it lists.
#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// Where each node's edges start, and then where the last one's end.
    pub firsts: Vec<usize>,
    pub edges: Vec<Edge>,
    pub goals: Vec<u32>,
    /// Without the goals.
    pub things: Vec<u32>,
    /// Nodes that are all one thing, so that to use one is to use them all, and what each holds at first.
    pub pieces: Vec<(u32, Node)>,
    colours: [Colours; KINDS],
}

impl Graph {
    #[inline]
    pub fn node(&self, id: u32) -> Node {
        self.nodes[id as usize]
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        0..self.nodes.len() as u32
    }

    #[inline]
    pub fn edges(&self, id: u32) -> &[Edge] {
        let ends = &self.firsts[id as usize..][..2];
        &self.edges[ends[0]..ends[1]]
    }

    /// The nodes that he can move to from this one with `OUT`, from which he can move to it with `IN`,
    /// or for which both hold.
    #[inline]
    pub fn beside(&self, id: u32, direction: Direction) -> impl Iterator<Item = u32> {
        let has_it = move |edge: &&Edge| edge.direction & direction == direction;
        self.edges(id).iter().filter(has_it).map(|edge| edge.other)
    }

    /// The one node beside this one, if there is no other and he can go back and forth.
    #[inline]
    pub fn only_neighbour(&self, id: u32) -> Option<u32> {
        match *self.edges(id) {
            [Edge { other, direction: BOTH }] => Some(other),
            _ => None,
        }
    }

    /// For a dead end, the stretch that it leads to. A dead end is a trap, a monster or a gate beside
    /// nothing but one stretch. No good route enters it, but he may start there.
    #[inline]
    pub fn way_out_of_dead_end(&self, id: u32) -> Option<u32> {
        match *self.edges(id) {
            [Edge { other, direction: DEAD_END }] => Some(other),
            _ => None,
        }
    }

    /// The work for one pass over it.
    pub fn size(&self) -> usize {
        self.nodes.len() + self.edges.len()
    }

    pub fn is_piece(&self, id: u32) -> bool {
        self.pieces.iter().any(|piece| piece.0 == id)
    }

    /// Whether there are at most this many things. All the pieces count as one.
    pub fn has_at_most(&self, things: usize) -> bool {
        let wholes = self.things.iter().filter(|&&id| !self.is_piece(id)).take(things + 1);
        wholes.count() + usize::from(!self.pieces.is_empty()) <= things
    }

    /// Things and goals.
    pub fn contents(&self) -> impl Iterator<Item = Node> {
        self.things.iter().chain(&self.goals).map(|&id| self.node(id))
    }

    /// The colours that things of this kind come in.
    pub fn colours(&self, kind: Kind) -> Colours {
        self.colours[kind as usize]
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.colours(kind) != 0
    }

    pub fn has_locks(&self) -> bool {
        self.has(Kind::Door) || self.has(Kind::Gate)
    }

    pub fn has_blockers(&self) -> bool {
        self.has_locks() || self.has(Kind::Monster)
    }

    pub fn has_only_potions(&self) -> bool {
        !self.has_blockers() && !self.has(Kind::Key)
    }

    /// Lists the node among the goals or the things, if it is one.
    #[inline]
    pub fn list(&mut self, id: u32) -> Result<(), Error> {
        let node = self.node(id);
        if !node.is_goal && !node.is_thing() {
            return Ok(());
        }
        self.colours[node.kind as usize] |= node.colours();
        if node.is_goal { self.goals.try_push(id) } else { self.things.try_push(id) }
    }
}

/// The direction of a dead end's edge: out, with a mark.
pub(super) const DEAD_END: Direction = OUT | 4;
