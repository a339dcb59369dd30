//! A game in progress: the things used and the keys in hand. Each stop can be taken back.

use crate::Error;
use crate::entity::COLOURS;
use crate::roam::graph::Graph;
use crate::roam::node::{Colours, Kind, Knight, Node};
use crate::roam::tour::{Stop, Tour};
use crate::scratch::{TryPush, filled_vec};

pub(super) struct Play {
    /// What he has used is floor in it.
    pub graph: Graph,
    pub knight: Knight,
    pub cap: i64,
    pub tour: Tour,
    /// A bit for each thing.
    pub used: Vec<u64>,
    bits: Vec<u32>,
    pub healing_left: i64,
    doors_left: [u32; COLOURS],
    /// The colours that have gates.
    gates: Colours,
}

impl Play {
    pub fn new(graph: Graph, knight: Knight) -> Result<Self, Error> {
        let mut bits = filled_vec(graph.nodes.len(), 0)?;
        for (bit, &thing) in (0..).zip(&graph.things) {
            bits[thing as usize] = bit;
        }
        let mut doors_left = [0; COLOURS];
        for node in graph.contents() {
            doors_left[node.slot()] += u32::from(node.kind == Kind::Door);
        }
        Ok(Self {
            knight,
            cap: 0,
            tour: Tour::default(),
            used: filled_vec(graph.things.len().div_ceil(64), 0)?,
            bits,
            healing_left: graph.contents().map(|node| node.value.max(0)).sum(),
            doors_left,
            gates: graph.colours(Kind::Gate),
            graph,
        })
    }

    /// Takes the damage of `traps`, and enters the node.
    pub fn stop_at(&mut self, id: u32, traps: i64) -> Result<(), Error> {
        let node = self.graph.node(id);
        self.tour.stops.try_push(Stop { id, node, traps })?;
        self.knight.hp -= traps;
        self.knight.enter(node, self.cap);
        debug_assert!(self.knight.hp > 0 && !node.is_goal);
        self.graph.nodes[id as usize] = node.used();
        self.healing_left -= node.value.max(0);
        self.doors_left[node.slot()] -= u32::from(node.kind == Kind::Door);
        self.toggle(id, node);
        Ok(())
    }

    /// Takes back all but the first `len` stops, except for what they did to his health.
    pub fn rewind(&mut self, len: usize) {
        while self.tour.stops.len() > len
            && let Some(Stop { id, node, .. }) = self.tour.stops.pop()
        {
            self.knight.undo_keys(node);
            self.graph.nodes[id as usize] = node;
            self.healing_left += node.value.max(0);
            self.doors_left[node.slot()] += u32::from(node.kind == Kind::Door);
            self.toggle(id, node);
        }
    }

    fn toggle(&mut self, id: u32, node: Node) {
        if node.is_thing() {
            let bit = self.bits[id as usize] as usize;
            self.used[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Whether using this thing now can never be a mistake, if getting there and back costs nothing.
    #[inline(always)]
    pub fn is_free(&self, node: Node, heals_freely: bool) -> bool {
        let keys = self.knight.keys[node.slot()];
        match node.kind {
            Kind::Key => true,
            Kind::Potion => heals_freely,
            Kind::Gate => keys > 0,
            // One key must be left over for the gates.
            Kind::Door => {
                keys >= self.doors_left[node.slot()] + u32::from(self.gates & node.colours() != 0)
            }
            _ => false,
        }
    }
}
