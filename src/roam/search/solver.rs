//! Closes in on the least health with trials, within a limit of work.

use super::bracket::Bracket;
use super::first_win::{along, least_bar, with_damage};
use super::reduce::{Detail, Reduced, Starts};
use super::trial::{Trials, Verdict};
use super::win::Win;
use super::{Question, needs};
use crate::roam::budget::Budget;
use crate::roam::graph::Graph;
use crate::roam::graph::flood::Costs;
use crate::roam::rules::Kind;
use crate::scratch::Boxed;
use crate::shortcuts::Shortcut;
use crate::{Error, UNDECIDED, UNREACHABLE};

/// The most health that a trial starts with. All potions together heal less, so nothing overflows.
const LIMITLESS: i64 = 1 << 62;

/// How the best health so far wins.
enum Best {
    Unaided,
    DrinkingOnTheWay,
    /// On the reduced graph of this detail, or on the whole one.
    Found(Win, Option<Detail>),
}

pub struct Solver<'a> {
    graph: &'a Graph,
    starts: Starts,
    question: Question,
    zones: Boxed<Trials>,
    /// These are made when they are first needed.
    potions: Option<Boxed<Trials>>,
    locks: Option<Boxed<Trials>>,
    drinking_on_the_way: Option<Costs>,
    all_damage: Option<i64>,
    /// Under a cap at least this high, whoever is healed up to it has won.
    harmless_cap: i64,
    best: Best,
}

impl<'a> Solver<'a> {
    pub fn new(graph: &'a Graph, starts: Starts, question: Question) -> Result<Self, Error> {
        let zones = new_trials(graph, Detail::Zones, starts, &question)?;
        let reduced = zones.graph();
        let potions = reduced.things.iter().filter(|&&id| reduced.node(id).kind == Kind::Potion);
        // Without locks, a potion that has no way to a goal is no use to anyone.
        let is_useful = |&need: &i64| reduced.has_locks() || need != UNREACHABLE;
        let needs = potions.map(|&id| zones.unaided().of(id)).filter(is_useful);
        Ok(Self {
            graph,
            starts,
            question,
            harmless_cap: needs.max().unwrap_or(0).min(LIMITLESS),
            zones,
            potions: None,
            locks: None,
            drinking_on_the_way: None,
            all_damage: None,
            best: Best::Unaided,
        })
    }

    /// From one of its starts, which he can open. Returns the answer, and a health below which he surely
    /// loses.
    pub fn solve(&mut self, from: u32, budget: &mut Budget) -> Result<(i64, i64), Error> {
        let Question { max_hp, full_hp, hp, .. } = self.question;
        let most = hp.unwrap_or(max_hp).min(LIMITLESS);
        // Less than `low` loses, or is not asked about. `enough` wins, unless it is above `most`.
        let low = hp.unwrap_or(1).max(self.graph.node(from).need(1));
        let mut enough = self.first_win(from, low, budget)?.min(most + 1);
        let graph = self.zones.graph();
        if !graph.has_blockers() && self.zones.unaided().of(self.zone_of(from)) == UNREACHABLE {
            return Ok((UNREACHABLE, UNREACHABLE));
        }
        // Keys and gates alone never lead a trial astray. Doors and monsters can, for a long time.
        let can_stray = graph.has(Kind::Door) || graph.has(Kind::Monster) && hp.is_none();
        if can_stray
            && enough > most
            && low <= most
            && !budget.is_spent()
            && self.has(Shortcut::LocksFirst)
        {
            match self.trial_without_damage(from, budget)? {
                Verdict::Lost => return Ok((UNREACHABLE, UNREACHABLE)),
                Verdict::Won(order) if hp.is_none() => {
                    let (graph, question) = (self.graph, self.question);
                    let locks = self.trials(Detail::Locks)?.reduced();
                    let walk =
                        |half: &mut _| with_damage(graph, locks, from, &order, &question, half);
                    if let Some(win) = budget.lend_half(walk)? {
                        enough = enough.min(win.least_hp(max_hp, full_hp));
                        self.best = Best::Found(win, None);
                    }
                }
                _ => {}
            }
        }

        let mut bracket = Bracket::new(low, enough);
        self.close_in(from, &mut bracket, budget)?;
        let Bracket { low, enough, .. } = bracket;
        if low < enough && !self.question.estimate {
            return Err(Error::TooHard);
        } else if low > LIMITLESS && self.may_need_more_than_limitless(from, budget)? {
            return Err(Error::TooLarge);
        }
        Ok(match enough > most {
            true if low < enough => (UNDECIDED, low),
            true => (UNREACHABLE, UNREACHABLE),
            false => (hp.unwrap_or(enough), low.min(enough)),
        })
    }

    /// Runs trials until the bracket has closed, or the work has run out.
    fn close_in(
        &mut self,
        from: u32,
        bracket: &mut Bracket,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let Question { max_hp, full_hp, .. } = self.question;
        loop {
            bracket.raise_to(self.zones.least_hp(from));
            if bracket.is_closed() || budget.is_spent() {
                return Ok(());
            }
            let (hp, allowance) = bracket.next_trial(budget.left());
            let cap = if full_hp { hp } else { max_hp };
            let (verdict, detail) = self.trial(from, hp, cap, allowance, budget)?;
            match verdict {
                Verdict::Won(win) => {
                    let least = win.least_hp(cap, full_hp);
                    debug_assert!(least <= hp);
                    bracket.won_with(least);
                    self.best = Best::Found(win, Some(detail));
                }
                Verdict::Lost => bracket.lost_with(hp),
                Verdict::OutOfWork if bracket.gave_up_on(hp) => {}
                Verdict::OutOfWork => return Ok(()),
            }
        }
    }

    /// Also returns the detail of the graph that it ran on.
    fn trial(
        &mut self,
        from: u32,
        hp: i64,
        cap: i64,
        allowance: i64,
        budget: &mut Budget,
    ) -> Result<(Verdict, Detail), Error> {
        let (detail, reserve) = (self.detail_for(hp, cap), budget.left() - allowance);
        let has_blockers = self.zones.graph().has_blockers();
        if detail == Detail::Potions && has_blockers && self.has(Shortcut::UncappedFirst) {
            // What loses without the cap loses with it, and that is far easier to see.
            match self.zones.run(from, hp, UNREACHABLE, allowance / 2, budget)? {
                Verdict::Won(win) if win.least_hp(cap, false) > hp => {}
                Verdict::OutOfWork => {}
                verdict => return Ok((verdict, Detail::Zones)),
            }
        }
        let verdict = self.trials(detail)?.run(from, hp, cap, budget.left() - reserve, budget)?;
        Ok((verdict, detail))
    }

    /// Whether the keys and the locks allow any win at all, and in which order.
    fn trial_without_damage(&mut self, from: u32, budget: &mut Budget) -> Result<Verdict, Error> {
        self.trials(Detail::Locks)?.run(from, 1, 1, budget.left() / 2, budget)
    }

    /// A health that is enough by a way that never turns back, or `UNREACHABLE`.
    fn first_win(&mut self, from: u32, low: i64, budget: &mut Budget) -> Result<i64, Error> {
        let (graph, id, max_hp) = (self.zones.graph(), self.zone_of(from), self.question.max_hp);
        let mut enough = self.zones.unaided().of(id);
        self.best = Best::Unaided;
        if enough <= low
            || enough == UNREACHABLE
            || self.harmless_cap == 0
            || !self.has(Shortcut::Guesses)
        {
            return Ok(enough);
        } else if self.question.full_hp {
            let guess = |half: &mut _| least_bar(graph, id, (low, enough), max_hp, half);
            if let Some((bar, win)) = budget.lend_half(guess)? {
                (enough, self.best) = (bar, Best::Found(win, Some(Detail::Zones)));
            }
            return Ok(enough);
        }
        let needs = match &mut self.drinking_on_the_way {
            Some(needs) => needs,
            none => {
                none.insert(needs::drinking_on_the_way(graph, max_hp, &mut Budget::unlimited())?)
            }
        };
        if needs.of(id) < enough {
            (enough, self.best) = (needs.of(id), Best::DrinkingOnTheWay);
        }
        Ok(enough)
    }

    /// No leg of a win passes a node twice, which rules this out on all but vast levels.
    fn may_need_more_than_limitless(
        &mut self,
        from: u32,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let Graph { nodes, things, .. } = self.graph;
        let damage =
            self.all_damage.get_or_insert_with(|| nodes.iter().map(|node| node.damage()).sum());
        Ok(damage.saturating_mul(things.len() as i64 + 1) >= LIMITLESS
            && !matches!(self.trial_without_damage(from, budget)?, Verdict::Lost))
    }

    /// After `solve` has found a health: the win, and its graph if that is not the whole one.
    pub fn into_win(self, start: u32) -> Result<(Win, Option<Reduced>), Error> {
        let (graph, id) = (self.zones.graph(), self.zone_of(start));
        let (win, trials) = match (self.best, &self.drinking_on_the_way) {
            (Best::Found(win, Some(Detail::Potions)), _) => (win, self.potions),
            (Best::Found(win, detail), _) => (win, detail.map(|_| self.zones)),
            (Best::DrinkingOnTheWay, Some(needs)) => (along(graph, needs, id)?, Some(self.zones)),
            _ => (along(graph, self.zones.unaided(), id)?, Some(self.zones)),
        };
        Ok((win, trials.map(|trials| trials.into_inner().into_reduced())))
    }

    /// Unless healing can be lost, it is best to drink a whole zone at once.
    pub fn detail_for(&self, hp: i64, cap: i64) -> Detail {
        match cap < self.harmless_cap && self.zones.healing() > cap - hp
            || !self.has(Shortcut::Zones)
        {
            true => Detail::Potions,
            false => Detail::Zones,
        }
    }

    /// The node that stands for this one among the zones, or `NONE`.
    pub fn zone_of(&self, id: u32) -> u32 {
        self.zones.reduced().of[id as usize]
    }

    fn has(&self, shortcut: Shortcut) -> bool {
        self.question.shortcuts.has(shortcut)
    }

    fn trials(&mut self, detail: Detail) -> Result<&mut Boxed<Trials>, Error> {
        let trials = match detail {
            Detail::Zones => return Ok(&mut self.zones),
            Detail::Potions => &mut self.potions,
            Detail::Locks => &mut self.locks,
        };
        match trials {
            Some(trials) => Ok(trials),
            None => Ok(trials.insert(new_trials(self.graph, detail, self.starts, &self.question)?)),
        }
    }
}

fn new_trials(
    graph: &Graph,
    detail: Detail,
    starts: Starts,
    question: &Question,
) -> Result<Boxed<Trials>, Error> {
    Boxed::new(Trials::new(Reduced::new(graph, detail, starts, question)?, detail, question)?)
}
