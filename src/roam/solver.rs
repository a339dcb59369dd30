//! Closes in on the least health with trials, within a limit of work.

use super::distances::{Potions, to_goals};
use super::graph::Graph;
use super::guess::Guess;
use super::layer::Layer;
use super::search::{Search, Verdict};
use super::tour::Tour;
use crate::problem::Problem;
use crate::{Error, UNREACHABLE};

/// For one answer.
const WORK_LIMIT: i64 = 10_000_000;

/// A level with no more potions than this has no limit.
const FEW_POTIONS: usize = 8;

pub(super) struct Answer {
    /// `UNREACHABLE` if no route was found.
    pub hp: i64,
    /// The cap under which it wins.
    pub cap: i64,
    /// The winning trial's tour, and the cap that it ran under. Without one, the guess wins.
    won: Option<(Tour, i64)>,
}

pub(super) struct Solver<'a> {
    problem: &'a Problem,
    level: &'a Graph,
    /// `None` for a wall.
    start: Option<u32>,
    pub unaided: Vec<i64>,
    /// Under a cap at least this high, whoever is healed up to it has won. Healing is then never
    /// wasted, so it is best to drink a whole zone at once.
    harmless_cap: i64,
    /// On zones, and on single potions. Each is made when it is first needed.
    searches: [Option<Search>; 2],
    guess: Guess,
}

impl<'a> Solver<'a> {
    pub fn new(problem: &'a Problem, level: &'a Graph, start: Option<u32>) -> Result<Self, Error> {
        let unaided = to_goals(level, UNREACHABLE, Potions::DoNothing)?;
        let needs = level.potions.iter().map(|&id| unaided[id as usize]);
        Ok(Self {
            problem,
            level,
            start,
            harmless_cap: needs.filter(|&need| need != UNREACHABLE).max().unwrap_or(0),
            unaided,
            searches: [None, None],
            guess: Guess::default(),
        })
    }

    pub fn work_limit(&self) -> i64 {
        if self.level.potions.len() <= FEW_POTIONS {
            i64::MAX
        } else {
            WORK_LIMIT
        }
    }

    /// The problem's own answer.
    pub fn answer(&mut self) -> Result<Answer, Error> {
        let (max_hp, full_hp) = (self.problem.rules.max_hp, self.problem.full_hp);
        match self.start {
            Some(start) => self.least(start, max_hp, full_hp, &mut self.work_limit()),
            None => Ok(Answer {
                hp: UNREACHABLE,
                cap: max_hp,
                won: None,
            }),
        }
    }

    /// From the start or from a potion. It takes what it uses from `work`.
    pub fn least(
        &mut self,
        from: u32,
        max_hp: i64,
        full_hp: bool,
        work: &mut i64,
    ) -> Result<Answer, Error> {
        let unaided = self.unaided[from as usize];
        // Less than `low` loses. `enough` wins, unless it is above `max_hp`.
        let mut low = 1 + self.level.node(from).damage();
        let mut enough = unaided.min(max_hp.saturating_add(1));
        if unaided == UNREACHABLE || self.harmless_cap == 0 {
            low = enough;
        }
        if low < enough && full_hp {
            enough = self.least_bar_by_guessing(from, low, enough)?;
        } else if low < enough {
            enough = enough.min(self.guessed_need(from, max_hp)?);
        }

        // The guess is usually the least already, so the first trial is just below it.
        let (mut won, mut hp, mut untried) = (None, enough - 1, low);
        while low < enough && *work > 0 {
            let is_last = untried >= enough - 1;
            let allowance = if is_last { *work } else { *work / 4 };
            let cap = if full_hp { hp } else { max_hp };
            let trial_cap = if self.cap_binds(cap) {
                cap
            } else {
                UNREACHABLE
            };
            let (verdict, used) = self.search(cap)?.trial(from, hp, trial_cap, allowance)?;
            *work -= used;
            match verdict {
                Verdict::Won(tour) => {
                    enough = tour.least_hp(full_hp);
                    won = Some((tour, cap));
                }
                Verdict::Lost => (low, untried) = (hp + 1, hp + 1),
                Verdict::OutOfWork if hp < enough - 1 => untried = hp + 1,
                Verdict::OutOfWork => {}
            }
            hp = untried.midpoint(enough - 1).min(enough - 1);
        }
        if low < enough && !self.problem.estimate {
            return Err(Error::TooHard);
        }
        let hp = if enough > max_hp { UNREACHABLE } else { enough };
        let cap = if full_hp { hp.min(max_hp) } else { max_hp };
        Ok(Answer { hp, cap, won })
    }

    fn least_bar_by_guessing(
        &mut self,
        from: u32,
        mut low: i64,
        mut enough: i64,
    ) -> Result<i64, Error> {
        let mut bar = enough - 1;
        while low < enough {
            match self.guessed_need(from, bar)? {
                UNREACHABLE => low = bar + 1,
                _ => enough = bar,
            }
            bar = low.midpoint(enough);
        }
        Ok(enough)
    }

    fn guessed_need(&mut self, from: u32, cap: i64) -> Result<i64, Error> {
        if self.guess.cap != cap {
            self.guess = Guess::new(&self.search(UNREACHABLE)?.layer.graph, cap)?;
        }
        let id = self.search(UNREACHABLE)?.layer.node_for(from);
        Ok(self.guess.need(id))
    }

    /// The tour that wins with the problem's `answer`, and the layer of its stops if it has any.
    pub fn tour(&mut self, start: u32, answer: Answer) -> Result<(Tour, Option<&Layer>), Error> {
        if answer.hp >= self.unaided[start as usize] {
            return Ok((Tour::default(), None));
        } else if let Some((tour, cap)) = answer.won {
            return Ok((tour, Some(&self.search(cap)?.layer)));
        }
        let zones = &self.search(UNREACHABLE)?.layer;
        let tour =
            Guess::new(&zones.graph, answer.cap)?.tour(&zones.graph, zones.node_for(start))?;
        Ok((tour, Some(zones)))
    }

    pub fn cap_binds(&self, cap: i64) -> bool {
        cap < self.harmless_cap
    }

    fn search(&mut self, cap: i64) -> Result<&mut Search, Error> {
        let cap_binds = self.cap_binds(cap);
        match &mut self.searches[usize::from(cap_binds)] {
            Some(search) => Ok(search),
            none => {
                let mut layer = match cap_binds {
                    true => Layer::of_potions(self.level)?,
                    false => Layer::of_zones(self.level)?,
                };
                if pays_to_sum_up_traps(&layer.graph) {
                    layer = layer.sum_up_traps(self.start)?;
                }
                Ok(none.insert(Search::new(layer)?))
            }
        }
    }
}

/// It takes one shortest path for each potion, and leaves four edges for each pair of them.
fn pays_to_sum_up_traps(graph: &Graph) -> bool {
    #[cfg(test)]
    if super::tests::ALWAYS_SUM_UP_TRAPS.get() {
        return true;
    }
    let (potions, edges) = (graph.potions.len() as u64, graph.edges.len() as u64);
    let is_affordable =
        potions <= FEW_POTIONS as u64 || potions.saturating_mul(edges) < WORK_LIMIT as u64 / 2;
    is_affordable && edges / 8 > 100 + potions * potions
}
