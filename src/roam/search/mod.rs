//! One trial: can the knight win with this health? It tries, depth first, which thing to use next.
//!
//! ```text
//! from the start, and then from each thing that he has just used:
//!     take all that is free                                           (gather)
//!     if this state has lost before: give it up                       (losses)
//!     flood outwards as far as his health lasts, stopping at things   (choices)
//!     if he can pay for a sure way to a goal: he wins
//!     if he would lose even in the best case: give it up              (bound)
//!     try each of the things found, the most promising first
//! ```
//!
//! Each shortcut drops a choice only if it is sure to lose, or if another is sure to be as good. The
//! depth can be thousands, so the choices wait on a stack of their own.

mod bound;
mod choices;
mod gather;
mod losses;
mod play;

use super::graph::Graph;
use super::layer::{Detail, Layer};
use super::needs::{Needs, Things};
use super::node::{Kind, Knight};
use super::queue::{QUEUEING, Queue, Visits};
use super::tour::Tour;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};
use choices::{Best, Choice};
use losses::{Losses, State};
use play::Play;

/// A level with no more things than this is never too hard, unless the caller limits the work.
pub(super) const FEW_THINGS: usize = 8;

/// The most bytes on the two stacks that can outgrow the graph. With their spare capacity and the
/// losses, the three searches of a call stay below the 512 MiB that the header promises.
const STACK_CEILING: usize = 32 << 20;

pub(super) enum Verdict {
    Won(Tour),
    Lost,
    OutOfWork,
}

/// Stops in a row that only pay, at monsters and doors. On a level without blockers, all the stops.
///
/// Within a spell, it is never better to get to a node again unless traps have taken less, or potions
/// have given more. He could have gone there before, and left those things until his way crosses them.
/// Any other stop, such as a key, makes old places worth another visit, and so starts a new spell.
#[derive(Clone, Copy, Default)]
struct Spell {
    id: u64,
    has_paid: bool,
    /// To monsters. His credit is his health without that.
    paid: i64,
    /// Healing may yet be lost to the cap. Then it can pay to fight early, and drink afterwards.
    may_overflow: bool,
    /// Such a fight cannot wait: he can get to a potion that would overflow, or leave over a trap. Each
    /// monster then starts a new spell.
    fights_early: bool,
}

/// The state after a stop, to which the search returns for each of the choices from there.
#[derive(Clone, Copy)]
struct Fork {
    hp: i64,
    owed: i64,
    spell: Spell,
    /// The place and the scope under which to remember that it lost.
    remembered_as: Option<(u32, u64)>,
    stops: usize,
    first_choice: usize,
    undo_len: usize,
}

pub(super) struct Search {
    play: Play,
    /// The layer's node for each node of the level's.
    of: Vec<u32>,
    detail: Detail,
    pub has_blockers: bool,
    /// The damage since the last stop, on the way back from a closet.
    owed: i64,
    work: i64,

    /// Enough to win from each node, whatever he has used.
    pub sure: Needs,
    traps_to_goal: Option<Needs>,
    /// Under a cap that binds: each node's need if every potion healed fully.
    at_least: Option<Needs>,
    /// Which way the prizes lie, and the spell for which that was worked out.
    lure: (u64, Needs),
    /// For that, a door costs as much as two average monsters.
    door_price: i64,
    losses: Losses,

    spells: u64,
    best: Vec<Best>,
    undo: Vec<(u32, Best)>,
    forks: Vec<Fork>,
    choices: Vec<Choice>,

    // Scratch for one flood.
    queue: Queue,
    visits: Visits,
    pending: Vec<u32>,
    shut: Vec<u32>,
    found: Vec<(i64, i64)>,
    prizes: Vec<(u32, i64)>,
}

impl Search {
    pub fn new(layer: Layer, detail: Detail, knight: Knight) -> Result<Self, Error> {
        let Layer { graph, of } = layer;
        let has_blockers = graph.contents().any(|node| node.is_blocker());
        let monsters = graph.contents().filter(|node| node.kind == Kind::Monster);
        let (monsters, damage) =
            monsters.fold((0, 0), |sum, node| (sum.0 + 1, sum.1 + node.damage()));
        Ok(Self {
            of,
            detail,
            has_blockers,
            owed: 0,
            work: 0,
            sure: Needs::new(&graph, UNREACHABLE, Things::AreNoHelp(0))?,
            traps_to_goal: None,
            door_price: 2 * damage / monsters.max(1),
            at_least: None,
            lure: Default::default(),
            losses: Losses::default(),
            spells: 0,
            best: filled_vec(graph.nodes.len(), Best::default())?,
            undo: Vec::new(),
            forks: Vec::new(),
            choices: Vec::new(),
            queue: Queue::default(),
            visits: Visits::new(graph.nodes.len())?,
            pending: Vec::new(),
            shut: Vec::new(),
            found: Vec::new(),
            prizes: Vec::new(),
            play: Play::new(graph, knight)?,
        })
    }

    pub fn graph(&self) -> &Graph {
        &self.play.graph
    }

    pub fn node_for(&self, level_node: u32) -> u32 {
        self.of[level_node as usize]
    }

    /// Of all potions together.
    pub fn healing(&self) -> i64 {
        self.play.healing_left
    }

    pub fn into_layer(self) -> Layer {
        let (graph, of) = (self.play.graph, self.of);
        Layer { graph, of }
    }

    /// From a node of the level's. It takes what it uses from `work`, which is more than `allowance` by a
    /// few floods at the most.
    pub fn trial(
        &mut self,
        start: u32,
        hp: i64,
        cap: i64,
        allowance: i64,
        work: &mut i64,
    ) -> Result<Verdict, Error> {
        self.work = 1;
        if self.detail == Detail::Potions && cap != self.play.cap {
            if cap > self.play.cap {
                self.losses.clear();
            }
            let needs = Needs::spread(self.graph(), cap, Things::HealFully, &[], allowance / 2)?;
            self.work += needs.work;
            self.at_least = (needs.work <= allowance / 2).then_some(needs);
        }
        (self.play.knight.hp, self.play.cap, self.owed) = (hp, cap, 0);
        let verdict = self.run(self.node_for(start), allowance)?;
        self.play.rewind(0);
        self.undo.clear();
        self.forks.clear();
        self.choices.clear();
        *work -= self.work;
        Ok(verdict)
    }

    fn run(&mut self, mut id: u32, allowance: i64) -> Result<Verdict, Error> {
        if self.hp() <= self.graph().node(id).damage() {
            return Ok(Verdict::Lost);
        } else if self.graph().node(id).is_goal {
            return self.win(id, 0);
        }
        let (mut traps, mut spell) = (0, None);
        loop {
            let last = spell.and_then(|spell| self.goes_on(spell, id));
            self.take(id, traps)?;
            if let Some((next, traps)) = self.add_fork(id, last)? {
                return self.win(next, self.owed + traps);
            }
            let Some((fork, choice)) = self.next_choice()? else {
                return Ok(Verdict::Lost);
            };
            let bytes = size_of_val(&self.undo[..]) + size_of_val(&self.choices[..]);
            if self.work > allowance || bytes > STACK_CEILING && self.forks.len() > FEW_THINGS + 1 {
                return Ok(Verdict::OutOfWork);
            }
            (id, traps, spell) = (choice.id, choice.traps, Some(fork.spell));
        }
    }

    /// The spell after a stop at this thing, unless it ends there.
    fn goes_on(&self, spell: Spell, id: u32) -> Option<Spell> {
        let node = self.graph().node(id);
        match node.kind {
            _ if !self.has_blockers => Some(spell),
            Kind::Monster if spell.fights_early => None,
            _ if self.play.is_free(node, true) => None,
            _ => Some(Spell { has_paid: true, paid: spell.paid + node.damage(), ..spell }),
        }
    }

    /// Adds the choices from the stop just made. Returns instead where he can go to win surely.
    fn add_fork(&mut self, id: u32, mut spell: Option<Spell>) -> Result<Option<(u32, i64)>, Error> {
        let mut fork = loop {
            let (mut fork, is_new) = self.fork(id, spell)?;
            if !is_new {
                break fork;
            }
            let found = self.add_choices(id, fork.spell)?;
            if found.win.is_some() {
                return Ok(found.win);
            } else if found.is_urgent && fork.spell.may_overflow && !fork.spell.fights_early {
                fork.spell.fights_early = true;
                if fork.spell.has_paid {
                    // The monsters that this spell has passed by may be worth a fight after all.
                    self.choices.truncate(fork.first_choice);
                    spell = None;
                    continue;
                }
            }
            // With one choice, trying it is cheaper than this test.
            if self.choices.len() > fork.first_choice + 1 && !self.could_win(id)? {
                self.choices.truncate(fork.first_choice);
            }
            self.rank_choices(fork.first_choice, fork.spell)?;
            break fork;
        };
        fork.undo_len = self.undo.len();
        self.forks.try_push(fork)?;
        Ok(None)
    }

    /// Takes all that is free, unless he has just paid. Says too whether that state is worth trying.
    fn fork(&mut self, id: u32, spell: Option<Spell>) -> Result<(Fork, bool), Error> {
        self.work += 4 * QUEUEING;
        let (spell, remembered_as) = match spell {
            Some(spell) if spell.has_paid => (spell, None),
            // What loses here may only do so because an earlier stop of the spell covers the win.
            Some(spell) => (spell, Some((self.gather(id)?, spell.id))),
            None => {
                let place = self.gather(id)?;
                (self.new_spell(), Some((place, 0)))
            }
        };
        let is_new = remembered_as.is_none_or(|(place, scope)| {
            let used = &self.play.used;
            self.work += used.len() as i64;
            self.hp() > self.losses.most_hp(State { place, scope, used })
        });
        let fork = Fork {
            hp: self.play.knight.hp,
            owed: self.owed,
            spell,
            remembered_as: remembered_as.filter(|_| is_new),
            stops: self.play.tour.stops.len(),
            first_choice: self.choices.len(),
            undo_len: 0,
        };
        Ok((fork, is_new))
    }

    fn new_spell(&mut self) -> Spell {
        self.spells += 1;
        Spell { id: self.spells, may_overflow: !self.heals_freely(), ..Spell::default() }
    }

    /// Goes back to the last fork that has a choice left. Those on the way there have lost.
    fn next_choice(&mut self) -> Result<Option<(Fork, Choice)>, Error> {
        while let Some(&fork) = self.forks.last() {
            self.play.rewind(fork.stops);
            (self.play.knight.hp, self.owed) = (fork.hp, fork.owed);
            if self.choices.len() > fork.first_choice {
                for (id, best) in self.undo.drain(fork.undo_len..).rev() {
                    self.best[id as usize] = best;
                }
                return Ok(self.choices.pop().map(|choice| (fork, choice)));
            }
            if let Some((place, scope)) = fork.remembered_as {
                let (hp, used) = (self.hp(), &self.play.used);
                self.losses.add(State { place, scope, used }, hp)?;
            }
            self.forks.pop();
        }
        Ok(None)
    }

    /// The stops so far, and then the sure way from `id`.
    fn win(&self, id: u32, traps: i64) -> Result<Verdict, Error> {
        let stops = collected(self.play.tour.stops.iter().copied())?;
        let mut tour = Tour { stops };
        self.sure.follow(self.graph(), &mut tour, id, traps)?;
        Ok(Verdict::Won(tour))
    }

    fn take(&mut self, id: u32, traps: i64) -> Result<(), Error> {
        self.work += QUEUEING;
        self.play.stop_at(id, std::mem::take(&mut self.owed) + traps)
    }

    fn hp(&self) -> i64 {
        self.play.knight.hp - self.owed
    }

    /// Whether no healing can be lost from here on, except in a game that is already won.
    fn heals_freely(&self) -> bool {
        self.detail != Detail::Potions || self.play.healing_left <= self.play.cap - self.hp()
    }
}
