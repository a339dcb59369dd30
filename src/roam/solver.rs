//! Closes in on the least health with trials, within a limit of work.

use super::graph::Level;
use super::layer::{Detail, Layer, Starts};
use super::needs::{Needs, Things};
use super::node::{Kind, Knight};
use super::rough::with_damage;
use super::search::{FEW_THINGS, Search, Verdict};
use super::tour::Tour;
use crate::{Error, UNDECIDED, UNREACHABLE};

/// For one answer, unless the caller sets another.
const WORK_LIMIT: i64 = 10_000_000;

/// The most health that a trial starts with. All potions together heal less, so nothing overflows.
const LIMITLESS: i64 = 1 << 62;

pub(super) struct Answer {
    /// `UNREACHABLE` if no route was found.
    pub hp: i64,
    pub tour: Tour,
    /// What the tour's stops are nodes of, if not of the level.
    pub layer: Option<Layer>,
    pub work_left: i64,
}

/// What is asked of a start.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub max_hp: i64,
    pub full_hp: bool,
    /// The one health to try, in place of a search for the least.
    pub hp: Option<i64>,
}

impl Level<'_> {
    pub fn work_limit(&self) -> i64 {
        match self.problem.work_limit {
            0 if self.graph.things.len() <= FEW_THINGS => i64::MAX,
            0 => WORK_LIMIT,
            limit => limit.try_into().unwrap_or(i64::MAX),
        }
    }

    /// If nothing that he uses can help him, every node's need: a way then never turns back.
    pub fn plain_needs(&self) -> Result<Option<Needs>, Error> {
        let (graph, keys) = (&self.graph, Knight::new(self.problem, 0).colours());
        let helps = |kind| graph.colours(kind) != 0;
        if helps(Kind::Potion) || helps(Kind::Key) || graph.colours(Kind::Door) & keys != 0 {
            return Ok(None);
        }
        Needs::new(graph, self.problem.rules.max_hp, Things::AreNoHelp(keys)).map(Some)
    }
}

/// The answer for the level's start: the least health, or whether `hp` wins.
pub(super) fn answer(level: &Level, hp: Option<i64>) -> Result<Answer, Error> {
    let mut answer = Answer {
        hp: UNREACHABLE,
        tour: Tour::default(),
        layer: None,
        work_left: level.work_limit(),
    };
    let Some(start) = level.start else {
        return Ok(answer);
    };
    if let Some(needs) = level.plain_needs()? {
        answer.hp = crate::problem::verdict(hp, needs.of(start));
        answer.tour = needs.tour(&level.graph, start)?;
        return Ok(answer);
    }
    let question =
        Question { max_hp: level.problem.rules.max_hp, full_hp: level.problem.full_hp, hp };
    let mut solver = Solver::new(level, Starts::One(start))?;
    answer.hp = solver.solve(start, question, &mut answer.work_left)?.0;
    if answer.hp == UNDECIDED {
        return Err(Error::TooHard);
    } else if answer.hp != UNREACHABLE {
        (answer.tour, answer.layer) = solver.into_win(start)?;
    }
    Ok(answer)
}

/// How the best health so far wins.
enum Win {
    Unaided,
    /// By `Solver::guess`.
    Guessed,
    /// On the layer of this detail, or on the level itself.
    Found(Tour, Option<Detail>),
}

pub(super) struct Solver<'a> {
    level: &'a Level<'a>,
    starts: Starts,
    pub zones: Search,
    /// These are made when they are first needed.
    potions: Option<Search>,
    locks: Option<Search>,
    /// Under a cap at least this high, whoever is healed up to it has won.
    harmless_cap: i64,
    /// The cap of the last guess, and its needs.
    guess: (i64, Needs),
    win: Win,
}

impl<'a> Solver<'a> {
    pub fn new(level: &'a Level, starts: Starts) -> Result<Self, Error> {
        let zones = new_search(level, Detail::Zones, starts)?;
        let (graph, sure) = (zones.graph(), &zones.sure);
        let has_locks = graph.contents().any(|node| node.is_lock());
        let potions = graph.things.iter().filter(|&&id| graph.node(id).kind == Kind::Potion);
        // Without locks, a potion that has no way to a goal is no use to anyone.
        let needs = potions.map(|&id| sure.of(id)).filter(|&need| has_locks || need != UNREACHABLE);
        Ok(Self {
            level,
            starts,
            harmless_cap: needs.max().unwrap_or(0).min(LIMITLESS),
            zones,
            potions: None,
            locks: None,
            guess: Default::default(),
            win: Win::Unaided,
        })
    }

    /// From one of its starts, which he can open. It takes what it uses from `work`. Returns the
    /// answer, and a health below which he surely loses.
    pub fn solve(
        &mut self,
        from: u32,
        question: Question,
        work: &mut i64,
    ) -> Result<(i64, i64), Error> {
        let Question { max_hp, full_hp, hp } = question;
        let most = hp.unwrap_or(max_hp).min(LIMITLESS);
        // Less than `low` loses, or is not asked about. `enough` wins, unless it is above `most`.
        let mut low = hp.unwrap_or(1).max(1 + self.level.graph.node(from).damage());
        let mut enough = self.first_win(from, question, low, work)?.min(most + 1);
        let graph = self.zones.graph();
        let has = |kind| graph.colours(kind) != 0;
        if !self.zones.has_blockers && self.zones.sure.of(self.zones.node_for(from)) == UNREACHABLE
        {
            return Ok((UNREACHABLE, UNREACHABLE));
        }
        // Keys and gates alone never lead a trial astray. Doors and monsters can, for a long time.
        let can_stray = has(Kind::Door) || has(Kind::Monster) && hp.is_none();
        if can_stray && enough > most && low <= most && *work > 0 {
            match self.trial_without_damage(from, work)? {
                Verdict::Lost => return Ok((UNREACHABLE, UNREACHABLE)),
                Verdict::Won(order) if hp.is_none() => {
                    let (level, locks) = (self.level, self.search(Detail::Locks)?);
                    if let Some(tour) = with_damage(level, locks, from, &order, work)? {
                        enough = enough.min(tour.least_hp(max_hp, full_hp));
                        self.win = Win::Found(tour, None);
                    }
                }
                _ => {}
            }
        }

        // A loss takes far more work than a win. So the trials start just below the best win, where
        // one loss settles it, and only take longer strides while they keep winning.
        let (mut stride, mut untried, mut wins) = (1, low, 0);
        while low < enough && *work > 0 {
            let hp = (enough - stride).max(untried.midpoint(enough - 1)).min(enough - 1);
            let is_last = untried >= enough - 1;
            let allowance = if is_last { *work } else { *work / 4 };
            let cap = if full_hp { hp } else { max_hp };
            let (verdict, detail) = self.trial(from, hp, cap, allowance, work)?;
            match verdict {
                Verdict::Won(tour) => {
                    let least = tour.least_hp(cap, full_hp);
                    debug_assert!(least <= hp);
                    wins += 1;
                    stride = if wins > 1 { (enough - least).saturating_mul(2) } else { 1 };
                    (enough, self.win) = (least, Win::Found(tour, Some(detail)));
                }
                Verdict::Lost => (low, untried, stride) = (hp + 1, hp + 1, 1),
                Verdict::OutOfWork if is_last => break,
                // With less health there are fewer choices, so a better win may be easier to find.
                Verdict::OutOfWork if hp == enough - 1 => stride = i64::MAX,
                Verdict::OutOfWork => (untried, stride) = (hp + 1, 1),
            }
        }
        if low < enough && !self.level.problem.estimate {
            return Err(Error::TooHard);
        } else if low > LIMITLESS && self.may_need_more_than_limitless(from, work)? {
            return Err(Error::TooLarge);
        }
        Ok(match enough > most {
            true if low < enough => (UNDECIDED, low),
            true => (UNREACHABLE, UNREACHABLE),
            false => (hp.unwrap_or(enough), low.min(enough)),
        })
    }

    /// No leg of a win passes a node twice, which rules this out on all but vast levels.
    fn may_need_more_than_limitless(&mut self, from: u32, work: &mut i64) -> Result<bool, Error> {
        let graph = &self.level.graph;
        let damage: i64 = graph.nodes.iter().map(|node| node.damage()).sum();
        Ok(damage.saturating_mul(graph.things.len() as i64 + 1) >= LIMITLESS
            && !matches!(self.trial_without_damage(from, work)?, Verdict::Lost))
    }

    /// Also returns the detail of the layer that it ran on.
    fn trial(
        &mut self,
        from: u32,
        hp: i64,
        cap: i64,
        allowance: i64,
        work: &mut i64,
    ) -> Result<(Verdict, Detail), Error> {
        let (detail, reserve) = (self.detail_for(hp, cap), *work - allowance);
        if detail == Detail::Potions && self.zones.has_blockers {
            // What loses without the cap loses with it, and that is far easier to see.
            match self.zones.trial(from, hp, UNREACHABLE, allowance / 2, work)? {
                Verdict::Won(tour) if tour.least_hp(cap, false) > hp => {}
                Verdict::OutOfWork => {}
                verdict => return Ok((verdict, Detail::Zones)),
            }
        }
        let verdict = self.search(detail)?.trial(from, hp, cap, *work - reserve, work)?;
        Ok((verdict, detail))
    }

    /// A health that is enough by a way that never turns back, or `UNREACHABLE`.
    fn first_win(
        &mut self,
        from: u32,
        question: Question,
        mut low: i64,
        work: &mut i64,
    ) -> Result<i64, Error> {
        let id = self.zones.node_for(from);
        let mut enough = self.zones.sure.of(id);
        self.win = Win::Unaided;
        if enough <= low || enough == UNREACHABLE || self.harmless_cap == 0 {
            return Ok(enough);
        }
        let (mut cap, reserve) = (question.max_hp, *work / 2);
        loop {
            if self.guess.0 != cap {
                self.guess = (cap, Needs::new(self.zones.graph(), cap, Things::Heal(0))?);
            }
            let need = self.guess.1.of(id);
            if !question.full_hp {
                self.win = if need < enough { Win::Guessed } else { Win::Unaided };
                return Ok(enough.min(need));
            } else if need == UNREACHABLE {
                low = cap.saturating_add(1);
            } else {
                let tour = self.guess.1.tour(self.zones.graph(), id)?;
                let bar = tour.least_hp(cap, true);
                if bar < enough {
                    (enough, self.win) = (bar, Win::Found(tour, Some(Detail::Zones)));
                }
            }
            // The least bar that a guess can find takes many guesses, so those count as work.
            if low >= enough.min(question.max_hp) || *work - self.guess.1.work < reserve {
                return Ok(enough);
            }
            *work -= self.guess.1.work;
            cap = if cap == question.max_hp {
                enough.min(cap) - 1
            } else {
                low.midpoint(enough.min(question.max_hp) - 1)
            };
        }
    }

    /// Whether the keys and the locks allow any win at all, and in which order.
    fn trial_without_damage(&mut self, from: u32, work: &mut i64) -> Result<Verdict, Error> {
        self.search(Detail::Locks)?.trial(from, 1, 1, *work / 2, work)
    }

    fn into_win(mut self, start: u32) -> Result<(Tour, Option<Layer>), Error> {
        let (graph, id) = (self.zones.graph(), self.zones.node_for(start));
        let (tour, search) = match self.win {
            Win::Unaided => (self.zones.sure.tour(graph, id)?, Some(self.zones)),
            Win::Guessed => (self.guess.1.tour(graph, id)?, Some(self.zones)),
            Win::Found(tour, Some(Detail::Potions)) => (tour, self.potions.take()),
            Win::Found(tour, detail) => (tour, detail.map(|_| self.zones)),
        };
        Ok((tour, search.map(Search::into_layer)))
    }

    /// Unless healing can be lost, it is best to drink a whole zone at once.
    pub fn detail_for(&self, hp: i64, cap: i64) -> Detail {
        match cap < self.harmless_cap && self.zones.healing() > cap - hp {
            true => Detail::Potions,
            false => Detail::Zones,
        }
    }

    fn search(&mut self, detail: Detail) -> Result<&mut Search, Error> {
        let search = match detail {
            Detail::Zones => return Ok(&mut self.zones),
            Detail::Potions => &mut self.potions,
            Detail::Locks => &mut self.locks,
        };
        match search {
            Some(search) => Ok(search),
            None => Ok(search.insert(new_search(self.level, detail, self.starts)?)),
        }
    }
}

fn new_search(level: &Level, detail: Detail, starts: Starts) -> Result<Search, Error> {
    let layer = Layer::new(level, detail, starts)?;
    Search::new(layer, detail, Knight::new(level.problem, 0))
}
