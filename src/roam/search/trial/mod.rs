//! A trial: can the knight win with this health? It tries, depth first, which thing to use next.
//!
//! ```text
//! from the start, and then from each thing that he has just used:
//!     take all that is free                                           (gather)
//!     if this state has lost before: give it up
//!     flood outwards as far as his health lasts, stopping at things   (choices, streaks)
//!     if he can pay for an unaided way to a goal: he wins
//!     try each thing that the bound leaves, the most promising first  (order)
//! ```
//!
//! Each shortcut drops a choice only if it is sure to lose, or if another is sure to be as good. The
//! depth can be thousands, so the choices wait on a stack of their own.

mod choices;
mod effort;
pub mod gather;
mod order;
pub mod play;
mod streaks;

use super::reduce::{Detail, Reduced};
use super::win::Win;
use super::{FEW_THINGS, Question, needs};
use crate::roam::budget::{Budget, QUEUEING};
use crate::roam::graph::Graph;
use crate::roam::graph::flood::Costs;
use crate::roam::graph::queue::Queue;
use crate::roam::graph::states::States;
use crate::scratch::{TryPush, collected};
use crate::shortcuts::Shortcut;
use crate::{Error, UNREACHABLE};
use choices::Choice;
use effort::Effort;
use gather::Gatherer;
use play::{Moment, Play};
use streaks::{Streak, Streaks};

/// The most bytes on the two stacks that can outgrow the graph. With their spare capacity and the
/// losses, the three details of a call stay below the 512 MiB that the header promises.
const STACK_CEILING: usize = 32 << 20;

pub enum Verdict {
    Won(Win),
    Lost,
    OutOfWork,
}

/// The game after a stop, to which the trial returns for each of the choices from there.
#[derive(Clone, Copy)]
struct Fork {
    moment: Moment,
    streak: Streak,
    /// His place, if the loss of this state is to be remembered.
    place: Option<u32>,
    first_choice: usize,
    visit_count: usize,
}

/// The trials on one graph. Each remembers the losses of those before it.
pub struct Trials {
    play: Play,
    unaided: Costs,
    gatherer: Gatherer,
    /// The most health that has lost in each.
    losses: States,
    streaks: Streaks,
    /// Under a cap that binds: no less wins from each node.
    under_cap: Option<Costs>,
    effort: Effort,
    forks: Vec<Fork>,
    choices: Vec<Choice>,
    queue: Queue,
}

impl Trials {
    pub fn new(reduced: Reduced, detail: Detail, question: &Question) -> Result<Self, Error> {
        let graph = &reduced.graph;
        Ok(Self {
            unaided: needs::unaided(graph, UNREACHABLE, 0, &[])?,
            gatherer: Gatherer::new(graph)?,
            losses: States::default(),
            streaks: Streaks::new(graph)?,
            under_cap: None,
            effort: Effort::default(),
            forks: Vec::new(),
            choices: Vec::new(),
            queue: Queue::default(),
            play: Play::new(reduced, detail, question)?,
        })
    }

    pub fn graph(&self) -> &Graph {
        self.play.graph()
    }

    /// The game that each trial starts from, and leaves as it found it.
    pub fn game(&mut self) -> &mut Play {
        &mut self.play
    }

    /// Enough to win from each node, whatever he has used.
    pub fn unaided(&self) -> &Costs {
        &self.unaided
    }

    pub fn reduced(&self) -> &Reduced {
        &self.play.reduced
    }

    pub fn into_reduced(self) -> Reduced {
        self.play.reduced
    }

    /// Of all potions together.
    pub fn healing(&self) -> i64 {
        self.play.healing_left
    }

    /// From a node of the whole graph. It searches for the `allowance`, and at most a few floods more.
    pub fn run(
        &mut self,
        start: u32,
        hp: i64,
        cap: i64,
        allowance: i64,
        budget: &mut Budget,
    ) -> Result<Verdict, Error> {
        let reserve = budget.left() - allowance;
        budget.charge(1);
        self.play.knight.hp = hp;
        budget.lend(allowance / 2, |half| self.set_cap(cap, half))?;
        let (start, beginning) = (self.reduced().of[start as usize], self.play.moment());
        // The search starts afresh each time that it has earned a stronger bound.
        loop {
            // The bound cannot change in the middle of a game.
            let is_new_game = self.play.stops.is_empty();
            let patience = if is_new_game { self.sharpen_bound(start, budget)? } else { i64::MAX };
            if let Some(bound) = &mut self.play.bound
                && self.play.detail == Detail::Potions
            {
                bound.set_cap(cap, budget)?;
            }
            let left = budget.left();
            let verdict =
                budget.lend(patience.min(left - reserve), |lent| self.search(start, lent))?;
            self.effort.searched += left - budget.left();
            self.play.go_back(beginning);
            self.streaks.forget_visits_after(0);
            self.forks.clear();
            self.choices.clear();
            let may_go_on = budget.left() > reserve && patience != i64::MAX;
            if !(matches!(verdict, Verdict::OutOfWork) && may_go_on) {
                return Ok(verdict);
            }
        }
    }

    fn set_cap(&mut self, cap: i64, budget: &mut Budget) -> Result<(), Error> {
        let old_cap = std::mem::replace(&mut self.play.cap, cap);
        if self.play.detail == Detail::Potions && cap != old_cap {
            if cap > old_cap {
                self.losses = States::default();
            }
            if self.play.shortcuts.has(Shortcut::BoundUnderCap) {
                self.under_cap = needs::at_least_under_cap(self.graph(), cap, budget)?;
            }
        }
        Ok(())
    }

    fn search(&mut self, start: u32, budget: &mut Budget) -> Result<Verdict, Error> {
        let (mut choice, mut streak) = (Choice { promise: 0, id: start, traps: 0 }, None);
        if self.graph().has_only_potions() {
            // The whole search is one streak then, so its losses hold for no other.
            self.losses = States::default();
        }
        if self.play.knight.hp < self.graph().node(start).need(1) {
            return Ok(Verdict::Lost);
        } else if self.graph().node(start).is_goal {
            return self.win(choice, budget);
        }
        loop {
            self.play.take_damage(choice.traps);
            self.play.stop_at(choice.id, budget)?;
            if let Some(way) = self.add_fork(choice.id, streak, budget)? {
                return self.win(way, budget);
            }
            let Some((fork, next)) = self.next_choice()? else {
                return Ok(Verdict::Lost);
            };
            let is_too_deep = self.streaks.bytes() + size_of_val(&self.choices[..]) > STACK_CEILING;
            if budget.is_spent() || is_too_deep && self.forks.len() > FEW_THINGS + 1 {
                return Ok(Verdict::OutOfWork);
            }
            choice = next;
            streak = fork.streak.after(&self.play, self.graph().node(next.id));
        }
    }

    /// Adds the choices from the stop just made. Returns instead where he can go to win unaided.
    fn add_fork(
        &mut self,
        id: u32,
        mut streak: Option<Streak>,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Error> {
        let first_choice = self.choices.len();
        let (streak, place) = loop {
            budget.charge(4 * QUEUEING);
            let (mut this, place) = match streak {
                // Within a streak, a loss may only be one because an earlier stop covers the win.
                Some(streak) if streak.has_paid => (streak, None),
                _ => {
                    let place = match self.play.shortcuts.has(Shortcut::Gather) {
                        true => self.gatherer.gather(&mut self.play, id, Play::is_free, budget)?,
                        false => id,
                    };
                    budget.charge(self.play.used.len());
                    if self.play.knight.hp <= self.losses.of(place, &self.play.used) {
                        return Ok(None);
                    }
                    (streak.unwrap_or_else(|| self.streaks.begin(&self.play)), Some(place))
                }
            };
            let found = self.add_choices(id, &this, budget)?;
            if found.win.is_some() {
                return Ok(found.win);
            }
            let starts_to_fight_early = found.is_urgent && this.may_overflow && !this.fights_early;
            this.fights_early |= starts_to_fight_early;
            if !(starts_to_fight_early && this.has_paid) {
                break (this, place.filter(|_| self.play.shortcuts.has(Shortcut::Losses)));
            }
            // The monsters that this streak has passed by may be worth a fight after all.
            self.choices.truncate(first_choice);
            streak = None;
        };
        self.order_choices(first_choice, budget)?;
        let (moment, visit_count) = (self.play.moment(), self.streaks.visit_count());
        self.forks.try_push(Fork { moment, streak, place, first_choice, visit_count })?;
        Ok(None)
    }

    /// Goes back to the last fork that has a choice left. Those on the way there have lost.
    fn next_choice(&mut self) -> Result<Option<(Fork, Choice)>, Error> {
        while let Some(&fork) = self.forks.last() {
            self.play.go_back(fork.moment);
            if self.choices.len() > fork.first_choice {
                self.streaks.forget_visits_after(fork.visit_count);
                return Ok(self.choices.pop().map(|choice| (fork, choice)));
            } else if let Some(place) = fork.place {
                self.losses.raise(place, &self.play.used, self.play.knight.hp)?;
            }
            self.forks.pop();
        }
        Ok(None)
    }

    /// The stops so far, and then the unaided way from this choice.
    fn win(
        &mut self,
        Choice { id, traps, .. }: Choice,
        budget: &mut Budget,
    ) -> Result<Verdict, Error> {
        let mut win = Win { stops: collected(self.play.stops.iter().copied())? };
        match self.graph().node(id) {
            // A goal that is a lock has no unaided way.
            node if node.is_goal => win.pass(id, node, &mut (self.play.traps + traps))?,
            _ => {
                win.follow(self.graph(), &self.unaided, id, self.play.traps + traps)?;
                budget.charge(self.unaided.way_back(id).count());
            }
        }
        Ok(Verdict::Won(win))
    }
}
