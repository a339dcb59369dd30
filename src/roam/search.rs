//! One trial: can the knight win with this health? It tries, depth first, which potion to drink next.
//!
//! ```text
//! from the start, and then from each potion that he has just drunk:
//!     if his health pays for the way to a goal: he wins
//!     flood outwards as far as his health lasts, stopping at potions that are still full
//!     try each of those, the most promising first
//! ```
//!
//! Each shortcut below drops a choice only if it is sure to lose, or if another is sure to be as
//! good. The depth can be thousands, so the choices wait on a stack of their own.

use super::distances::{Potions, Queue, to_goals};
use super::layer::Layer;
use super::seen::Seen;
use super::tour::{Stop, Tour};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};

/// The work for queueing a node. Looking along an edge is 1.
const QUEUEING: i64 = 4;

pub(super) enum Verdict {
    Won(Tour),
    Lost,
    OutOfWork,
}

/// A potion to go to. The order of the fields puts the most promising last, and twins together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    /// His health after drinking, less what the way to a goal takes from there.
    promise: i64,
    /// Its only neighbour, or else itself, and how much it can heal. Twins are interchangeable.
    twin: (u32, i64),
    node: u32,
    damage: i64,
}

/// The state after a stop, to which the search returns for each of the choices from there.
struct Fork {
    hp: i64,
    first_choice: usize,
    undo_len: usize,
}

pub(super) struct Search {
    pub layer: Layer,
    unaided: Vec<i64>,
    /// The cap of the last trial, and each node's need under it if every potion healed fully.
    cap: i64,
    at_least: Vec<i64>,
    /// Each potion's bit in `drunk`.
    bits: Vec<u32>,
    drunk: Vec<u64>,
    /// The most health with which he could be at each node, from any stop so far. To get there
    /// again with no more, and with fewer potions left, is never better.
    best_hp: Vec<i64>,
    undo: Vec<(u32, i64)>,
    stops: Vec<Stop>,
    /// One for each stop.
    forks: Vec<Fork>,
    choices: Vec<Choice>,
    queue: Queue,
    /// For `could_pay`: the call in which each node was last reached, and the potions found.
    reached_in: Vec<u64>,
    calls: u64,
    found: Vec<(i64, i64)>,
    work: i64,
}

impl Search {
    pub fn new(layer: Layer) -> Result<Self, Error> {
        let (graph, len) = (&layer.graph, layer.graph.nodes.len());
        let mut bits = filled_vec(len, 0)?;
        for (bit, &potion) in (0..).zip(&graph.potions) {
            bits[potion as usize] = bit;
        }
        Ok(Self {
            unaided: to_goals(graph, UNREACHABLE, Potions::DoNothing)?,
            cap: UNREACHABLE,
            at_least: filled_vec(len, 1)?,
            bits,
            drunk: filled_vec(graph.potions.len().div_ceil(64), 0)?,
            best_hp: filled_vec(len, 0)?,
            undo: Vec::new(),
            stops: Vec::new(),
            forks: Vec::new(),
            choices: Vec::new(),
            queue: Queue::default(),
            reached_in: filled_vec(len, 0)?,
            calls: 0,
            found: Vec::new(),
            work: 0,
            layer,
        })
    }

    /// Also returns the work done, which passes `allowance` by one flood at the most.
    pub fn trial(
        &mut self,
        start: u32,
        hp: i64,
        cap: i64,
        allowance: i64,
    ) -> Result<(Verdict, i64), Error> {
        self.work = 1;
        if cap != self.cap {
            (self.cap, self.at_least) =
                (cap, to_goals(&self.layer.graph, cap, Potions::HealFully)?);
            self.work += self.layer.graph.edges.len() as i64;
        }
        let verdict = self.run(self.layer.node_for(start), hp, allowance)?;
        while !self.stops.is_empty() {
            self.drop_stop();
        }
        self.undo_to(0);
        self.forks.clear();
        self.choices.clear();
        Ok((verdict, self.work))
    }

    fn run(&mut self, mut id: u32, mut hp: i64, allowance: i64) -> Result<Verdict, Error> {
        let mut damage = self.layer.graph.node(id).damage();
        if hp <= damage || hp < self.at_least[id as usize] {
            return Ok(Verdict::Lost);
        }
        let mut seen = Seen::default();
        loop {
            let node = self.layer.graph.node(id);
            let healing = node.value.max(0);
            hp = (hp - damage + healing).min(self.cap);
            self.stops.try_push(Stop {
                node: id,
                damage,
                healing,
            })?;
            self.toggle(id);
            let last_damage = self.unaided[id as usize] - node.damage() - 1;
            if hp > last_damage {
                let stops = collected(self.stops.iter().copied())?;
                return Ok(Verdict::Won(Tour { stops, last_damage }));
            } else if self.work > allowance {
                return Ok(Verdict::OutOfWork);
            }

            let first_choice = self.choices.len();
            self.work += 4 * QUEUEING + self.drunk.len() as i64;
            if seen.is_best_yet(node.place, &self.drunk, hp)? {
                self.add_choices(id, hp)?;
                // With one choice, trying it is cheaper than this test.
                if self.choices.len() > first_choice + 1 && !self.could_pay(id, hp)? {
                    self.choices.truncate(first_choice);
                }
            }
            let undo_len = self.undo.len();
            self.forks.try_push(Fork {
                hp,
                first_choice,
                undo_len,
            })?;

            let Some(choice) = self.choices.pop() else {
                return Ok(Verdict::Lost);
            };
            let taken = self.choices.len();
            while self
                .forks
                .pop_if(|fork| fork.first_choice > taken)
                .is_some()
            {
                self.drop_stop();
            }
            let fork = &self.forks[self.forks.len() - 1];
            (id, hp, damage) = (choice.node, fork.hp, choice.damage);
            self.undo_to(fork.undo_len);
        }
    }

    /// Adds the full potions that he can get to with `hp`, without passing another.
    fn add_choices(&mut self, from: u32, hp: i64) -> Result<(), Error> {
        let (graph, first) = (&self.layer.graph, self.choices.len());
        self.undo.try_push((from, self.best_hp[from as usize]))?;
        self.best_hp[from as usize] = hp;
        self.queue.clear();
        self.queue.push(0, from.into())?;
        while let Some((so_far, id)) = self.queue.pop() {
            self.work += graph.beside(id as u32).len() as i64;
            for &next in graph.beside(id as u32) {
                let (node, at) = (graph.node(next), next as usize);
                let damage = so_far + node.damage();
                if hp - damage <= self.best_hp[at] || hp - so_far < self.at_least[at] {
                    continue;
                }
                self.work += QUEUEING;
                self.undo.try_push((next, self.best_hp[at]))?;
                self.best_hp[at] = hp - damage;
                if !self.is_full(next) {
                    self.queue.push(damage, next.into())?;
                    continue;
                }
                let promise = (hp - damage + node.value).min(self.cap) - self.unaided[at];
                let anchor =
                    if graph.beside(next) == [id as u32] && !graph.node(id as u32).is_potion() {
                        id as u32
                    } else {
                        next
                    };
                let twin = (anchor, node.value.min(self.cap));
                self.choices.try_push(Choice {
                    promise,
                    twin,
                    node: next,
                    damage,
                })?;
            }
        }
        self.choices[first..].sort_unstable();
        let mut kept = first;
        for at in first..self.choices.len() {
            if kept == first || self.choices[kept - 1].twin != self.choices[at].twin {
                self.choices[kept] = self.choices[at];
                kept += 1;
            }
        }
        self.choices.truncate(kept);
        Ok(())
    }

    /// Whether he could win if each potion in reach came to him for nothing. Even then, the potions
    /// that he counts on must pay for a way to a goal that passes the farthest of them.
    fn could_pay(&mut self, from: u32, hp: i64) -> Result<bool, Error> {
        let graph = &self.layer.graph;
        let (mut purse, mut dearest) = (hp, 0);
        self.calls += 1;
        self.reached_in[from as usize] = self.calls;
        self.found.clear();
        self.queue.clear();
        self.queue.push(0, from.into())?;
        while let Some((so_far, id)) = self.queue.pop().filter(|&(damage, _)| damage < purse) {
            let id = id as u32;
            if self.is_full(id) {
                let healing = graph.node(id).value.min(self.cap - 1);
                let price = so_far + self.unaided[id as usize];
                (purse, dearest) = (purse + healing, dearest.max(price));
                if purse >= dearest {
                    return Ok(true);
                }
                self.found.try_push((price, healing))?;
            }
            self.work += graph.beside(id).len() as i64;
            for &next in graph.beside(id) {
                if std::mem::replace(&mut self.reached_in[next as usize], self.calls) != self.calls
                {
                    self.work += QUEUEING;
                    self.queue
                        .push(so_far + graph.node(next).damage(), next.into())?;
                }
            }
        }
        self.found.sort_unstable();
        purse = hp;
        Ok(self.found.iter().any(|&(price, healing)| {
            purse += healing;
            purse >= price
        }))
    }

    fn is_full(&self, id: u32) -> bool {
        let bit = self.bits[id as usize] as usize;
        self.layer.graph.node(id).is_potion() && self.drunk[bit / 64] >> (bit % 64) & 1 == 0
    }

    /// Drinks a potion, or fills it again.
    fn toggle(&mut self, id: u32) {
        if self.layer.graph.node(id).is_potion() {
            let bit = self.bits[id as usize] as usize;
            self.drunk[bit / 64] ^= 1 << (bit % 64);
        }
    }

    fn drop_stop(&mut self) {
        if let Some(stop) = self.stops.pop() {
            self.toggle(stop.node);
        }
    }

    fn undo_to(&mut self, len: usize) {
        for (id, hp) in self.undo.drain(len..).rev() {
            self.best_hp[id as usize] = hp;
        }
    }
}
