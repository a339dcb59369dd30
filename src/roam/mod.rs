//! Free movement: the knight goes any way he likes, and each potion can be drunk once.
//!
//! Without potions this is a shortest path. With them it is a search, exponential at worst, so the
//! level is first made as small as it can be:
//!
//! ```text
//! graph  = the level, with each stretch of safe floor as one node     (runs, graph)
//! enough = what the start needs if potions do nothing                 (distances)
//! enough = what it needs by a quick guess that drinks some            (guess)
//! until the health just below `enough` is known to lose:              (solver)
//!     pick a lower health
//!     try each order of drinking potions that could win with it       (search)
//! ```
//!
//! | word | meaning |
//! | --- | --- |
//! | need | the least health with which to enter a node and still win |
//! | unaided | the need if potions did nothing |
//! | run | floor rooms side by side in a row, or any one other room that is not a wall |
//! | node | a trap, a potion, a goal, or all the floor that hangs together |
//! | dead end | a trap with only one floor beside it, which no good route enters |
//! | zone | floor and potions that hang together, so that crossing them costs nothing |
//! | layer | a smaller graph for the search, with zones as potions or with the traps summed up |
//! | tour | the potions that a win relies on, in order; each is a stop |
//! | trial | one search, for one starting health and one cap |
//! | work | a count of the search's steps, which is the same on every CPU |

mod distances;
mod graph;
mod guess;
mod layer;
mod map;
mod route;
mod runs;
mod search;
mod seen;
mod solver;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use map::hp_map;
pub(crate) use route::route;

use crate::output::Slot;
use crate::problem::Problem;
use crate::scratch::filled_vec;
use crate::{Error, UNDECIDED, UNREACHABLE};
use graph::Graph;
use runs::Runs;
use solver::Solver;

pub(crate) fn solve(problem: &Problem, cells: &[i32]) -> Result<i64, Error> {
    let runs = Runs::new(problem, cells)?;
    let graph = Graph::new(problem, cells, &runs)?;
    Ok(Solver::new(problem, &graph, runs.node_of(problem.start))?
        .answer()?
        .hp)
}

pub(crate) fn solve_batch(
    problem: &Problem,
    cells: &[i32],
    slots: &mut [impl Slot<i64>],
) -> Result<usize, Error> {
    // A later level can run out of memory, and then nothing may have been written.
    let mut answers = filled_vec(slots.len(), UNDECIDED)?;
    for (level, answer) in answers.iter_mut().enumerate() {
        match solve(problem, &cells[level * problem.rows * problem.stride..]) {
            Err(Error::TooHard) => {}
            result => *answer = result?,
        }
    }
    for (slot, &answer) in slots.iter_mut().zip(&answers) {
        slot.set(answer);
    }
    Ok(answers
        .iter()
        .filter(|hp| ![UNDECIDED, UNREACHABLE].contains(hp))
        .count())
}
