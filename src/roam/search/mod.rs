//! The least health that wins on a graph, and a way to win with it.
//!
//! ```text
//! make the graph smaller                                              (reduce, prune)
//! enough = a health that wins by a simple way                         (needs, first_win)
//! low = a health below which he surely loses                          (bound)
//! until the health just below `enough` is known to lose:              (solver)
//!     pick a lower health                                             (bracket)
//!     try each order of using things that could win with it           (trial)
//! ```

pub(super) mod bound;
mod bracket;
mod first_win;
pub(super) mod needs;
mod prune;
pub(super) mod reduce;
pub(super) mod solver;
pub(super) mod trial;
pub(super) mod win;

use super::budget::Budget;
use super::graph::Graph;
use super::graph::flood::Costs;
use super::rules::{Colours, Kind, Knight};
use crate::entity::COLOURS;
use crate::problem::{Problem, verdict};
use crate::shortcuts::Shortcuts;
use crate::{Error, UNDECIDED, UNREACHABLE};
use reduce::{Reduced, Starts};
use solver::Solver;
use win::Win;

/// For one answer, unless the caller sets another.
const WORK_LIMIT: i64 = 10_000_000;

/// A level with no more things than this is never too hard, unless the caller limits the work.
pub(super) const FEW_THINGS: usize = 8;

/// What is asked of a start. The fields are those of `Problem`.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub max_hp: i64,
    pub full_hp: bool,
    pub hp: Option<i64>,
    pub keys: [u8; COLOURS],
    pub estimate: bool,
    pub work_limit: u64,
    pub shortcuts: Shortcuts,
}

impl Question {
    pub fn of(problem: &Problem) -> Self {
        let &Problem { rules, full_hp, hp, keys, estimate, work_limit, shortcuts, .. } = problem;
        Self { max_hp: rules.max_hp, full_hp, hp, keys, estimate, work_limit, shortcuts }
    }

    /// The limit of work, however few things there are.
    pub fn budget(&self) -> Budget {
        match self.work_limit {
            0 => Budget::new(WORK_LIMIT),
            limit => Budget::new(limit.try_into().unwrap_or(i64::MAX)),
        }
    }

    /// For one answer on this graph.
    pub fn budget_on(&self, graph: &Graph) -> Budget {
        let has_no_limit = self.work_limit == 0 && graph.has_at_most(FEW_THINGS);
        if has_no_limit { Budget::unlimited() } else { self.budget() }
    }

    /// The colours of the keys that he starts with.
    pub fn colours(&self) -> Colours {
        Knight::new(0, self.keys).colours()
    }

    /// Whether anything that he uses can help him: a prize, or a door that he has a key for.
    pub fn has_help(&self, graph: &Graph) -> bool {
        graph.has(Kind::Potion)
            || graph.has(Kind::Key)
            || graph.colours(Kind::Door) & self.colours() != 0
    }

    /// Without help, every node's need: a way then never turns back.
    pub fn plain_needs(&self, graph: &Graph) -> Result<Option<Costs>, Error> {
        (!self.has_help(graph))
            .then(|| needs::unaided(graph, self.max_hp, self.colours(), &[]))
            .transpose()
    }
}

#[derive(Default)]
pub(super) struct Answer {
    /// `UNREACHABLE` if he cannot win.
    pub hp: i64,
    pub win: Win,
    /// The graph that the win's stops are nodes of, if not the one that was asked about.
    pub reduced: Option<Reduced>,
    pub work_left: i64,
}

/// The least health that wins from `start`, or whether the question's own does.
pub(super) fn answer(
    graph: &Graph,
    start: Option<u32>,
    question: Question,
) -> Result<Answer, Error> {
    let mut budget = question.budget_on(graph);
    let mut answer = Answer { hp: UNREACHABLE, work_left: budget.left(), ..Answer::default() };
    let Some(start) = start else {
        return Ok(answer);
    };
    if let Some(needs) = question.plain_needs(graph)? {
        answer.hp = verdict(question.hp, needs.of(start));
        if answer.hp != UNREACHABLE {
            answer.win.follow(graph, &needs, start, 0)?;
        }
        return Ok(answer);
    }
    let mut solver = Solver::new(graph, Starts::One(start), question)?;
    answer.hp = solver.solve(start, &mut budget)?.0;
    answer.work_left = budget.left();
    if answer.hp == UNDECIDED {
        return Err(Error::TooHard);
    } else if answer.hp != UNREACHABLE {
        (answer.win, answer.reduced) = solver.into_win(start)?;
    }
    Ok(answer)
}
