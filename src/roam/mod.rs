//! Free movement: the knight goes any way he likes, and some rooms change once he has entered them.
//!
//! If nothing can help him, this is a shortest path. Potions and keys make it a search, exponential
//! at worst, so the level is first made as small as it can be:
//!
//! ```text
//! graph  = the level, with each stretch of floor as one node          (runs, graph)
//! layer  = that, without the nodes that no best route needs           (layer, prune)
//! enough = what the start needs by a quick guess                      (needs)
//! until the health just below `enough` is known to lose:              (solver)
//!     pick a lower health
//!     try each order of using things that could win with it           (search)
//! ```
//!
//! A route then drops what the win can do without (tidy), and walks the rest room by room (walk).
//!
//! | word | meaning |
//! | --- | --- |
//! | need | the least health with which to enter a node and still win |
//! | run | floor rooms side by side in a row, or any one other room that is not a wall |
//! | node | all the floor and stairs that hang together, or any one other room |
//! | thing | a node that is floor once he has used it: a potion, a key, a monster or a lock |
//! | lock | a door or a gate |
//! | blocker | a lock or a monster: a thing that he cannot just walk over |
//! | dead end | a trap, a monster or a gate with only one floor beside it, which no good route enters |
//! | zone | floor and potions that hang together, so that crossing them costs nothing |
//! | tour | the start, the things that a win uses in order, and the goal; each is a stop |
//! | leg | the way from one stop to the next |
//! | trial | one search, for one starting health and one cap |
//! | work | a count of the search's steps, which is the same on every CPU |

mod graph;
mod layer;
mod legs;
mod map;
mod needs;
mod node;
mod prune;
mod queue;
mod rough;
mod route;
mod runs;
mod search;
mod solver;
#[cfg(test)]
pub(crate) mod tests;
mod tidy;
mod tour;
mod trail;
mod walk;

pub(crate) use map::hp_map;
pub(crate) use route::route;

use crate::output::Slot;
use crate::problem::Problem;
use crate::scratch::filled_vec;
use crate::{Error, UNDECIDED, UNREACHABLE};
use graph::Level;

pub(crate) fn solve(problem: &Problem, cells: &[i32]) -> Result<i64, Error> {
    Ok(solver::answer(&Level::new(problem, cells)?, problem.hp)?.hp)
}

pub(crate) fn solve_batch(
    problem: &Problem,
    cells: &[i32],
    slots: &mut [impl Slot<i64>],
) -> Result<usize, Error> {
    // A later level can fail, and then nothing may have been written.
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
    Ok(answers.iter().filter(|hp| ![UNDECIDED, UNREACHABLE].contains(hp)).count())
}
