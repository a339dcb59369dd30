//! A game in progress: his health, his keys and the things used. Each stop can be taken back.

use crate::Error;
use crate::entity::COLOURS;
use crate::roam::budget::{Budget, QUEUEING};
use crate::roam::graph::Graph;
use crate::roam::rules::{Kind, Knight, Node};
use crate::roam::search::Question;
use crate::roam::search::bound::Bound;
use crate::roam::search::reduce::{Detail, Reduced};
use crate::roam::search::win::Stop;
use crate::scratch::{TryPush, filled_vec};
use crate::shortcuts::{Shortcut, Shortcuts};

pub struct Play {
    /// What he has used is floor in its graph.
    pub(super) reduced: Reduced,
    pub(super) detail: Detail,
    pub(super) shortcuts: Shortcuts,
    pub(super) knight: Knight,
    pub(super) cap: i64,
    pub(super) stops: Vec<Stop>,
    /// The damage that he has taken since the last stop.
    pub(super) traps: i64,
    pub(super) used: Vec<u64>,
    bits: Vec<u32>,
    pub(super) healing_left: i64,
    doors_left: [i64; COLOURS],
    /// It follows his stops.
    pub(super) bound: Option<Bound>,
}

/// A moment of a game, to go back to.
#[derive(Clone, Copy)]
pub struct Moment {
    stops: usize,
    hp: i64,
    traps: i64,
}

impl Play {
    /// He has 1 health, until a trial says otherwise.
    pub fn new(reduced: Reduced, detail: Detail, question: &Question) -> Result<Self, Error> {
        let graph = &reduced.graph;
        let mut bits = filled_vec(graph.nodes.len(), 0)?;
        for (bit, &thing) in (0..).zip(&graph.things) {
            bits[thing as usize] = bit;
        }
        let mut doors_left = [0; COLOURS];
        for node in graph.contents() {
            doors_left[node.slot()] += i64::from(node.kind == Kind::Door);
        }
        Ok(Self {
            detail,
            shortcuts: question.shortcuts,
            knight: Knight::new(1, question.keys),
            cap: 1,
            stops: Vec::new(),
            traps: 0,
            used: filled_vec(graph.things.len().div_ceil(64), 0)?,
            bits,
            healing_left: graph.contents().map(|node| node.value.max(0)).sum(),
            doors_left,
            bound: None,
            reduced,
        })
    }

    #[inline]
    pub fn graph(&self) -> &Graph {
        &self.reduced.graph
    }

    /// A gate is floor once he can never lack its key. It then matters to no state whether he has been there.
    #[inline]
    pub fn node(&self, id: u32) -> Node {
        match self.graph().node(id) {
            node if node.kind == Kind::Gate
                && self.has_keys_to_spare(node)
                && self.shortcuts.has(Shortcut::GatesAsFloor) =>
            {
                node.used()
            }
            node => node,
        }
    }

    /// A bit for each thing.
    pub fn used(&self) -> &[u64] {
        &self.used
    }

    pub fn can_open(&self, node: Node) -> bool {
        self.knight.can_open(node)
    }

    pub fn take_damage(&mut self, traps: i64) {
        self.knight.hp -= traps;
        self.traps += traps;
    }

    pub fn stop_at(&mut self, id: u32, budget: &mut Budget) -> Result<(), Error> {
        let node = self.graph().node(id);
        debug_assert!(self.knight.can_open(node) && !node.is_goal);
        self.stops.try_push(Stop { id, node, traps: std::mem::take(&mut self.traps) })?;
        self.knight.enter(node, self.cap);
        debug_assert!(self.knight.hp > 0);
        self.count(id, node, -1);
        budget.charge(QUEUEING);
        self.bound.as_mut().map_or(Ok(()), |bound| bound.stop_at(id, budget))
    }

    pub fn moment(&self) -> Moment {
        Moment { stops: self.stops.len(), hp: self.knight.hp, traps: self.traps }
    }

    pub fn go_back(&mut self, to: Moment) {
        while self.stops.len() > to.stops
            && let Some(Stop { id, node, .. }) = self.stops.pop()
        {
            self.knight.undo_keys(node);
            self.count(id, node, 1);
            self.bound.iter_mut().for_each(Bound::undo_stop);
        }
        (self.knight.hp, self.traps) = (to.hp, to.traps);
    }

    /// Puts the node back among those that are left, or with -1 takes it out.
    fn count(&mut self, id: u32, node: Node, times: i64) {
        self.healing_left += times * node.value.max(0);
        self.doors_left[node.slot()] += times * i64::from(node.kind == Kind::Door);
        if node.is_thing() {
            let Graph { nodes, pieces, .. } = &mut self.reduced.graph;
            let itself = [(id, node)];
            for &(id, node) in
                if pieces.iter().any(|piece| piece.0 == id) { &pieces[..] } else { &itself }
            {
                nodes[id as usize] = if times < 0 { node.used() } else { node };
            }
            let bit = self.bits[id as usize] as usize;
            self.used[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Whether no healing can be lost from here on, except in a game that is already won.
    #[inline]
    pub fn heals_freely(&self) -> bool {
        self.detail != Detail::Potions || self.healing_left <= self.cap - self.knight.hp
    }

    /// Whether he has a key of this node's colour for every door that is left, and one over for the gates.
    #[inline]
    pub fn has_keys_to_spare(&self, node: Node) -> bool {
        let has_gates = self.graph().colours(Kind::Gate) & node.colours() != 0;
        self.knight.keys[node.slot()] >= self.doors_left[node.slot()] + i64::from(has_gates)
    }

    /// Whether using this thing takes nothing from him that he could miss.
    #[inline]
    pub fn costs_nothing(&self, node: Node) -> bool {
        match node.kind {
            Kind::Door => self.has_keys_to_spare(node),
            Kind::Gate => self.knight.can_open(node),
            _ => node.is_prize(),
        }
    }

    /// Whether using it now can never be a mistake, if getting there and back costs nothing.
    #[inline]
    pub fn is_free(&self, node: Node) -> bool {
        self.costs_nothing(node) && (node.kind != Kind::Potion || self.heals_freely())
    }
}
