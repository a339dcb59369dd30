//! Free movement: the knight goes any way he likes, and some rooms change once he has entered them.
//!
//! If nothing can help him, this is a shortest path. Potions and keys make it a search, which is
//! exponential at worst. Each stage has a folder or a file, and uses only those above it:
//!
//! | stage | takes | gives |
//! | --- | --- | --- |
//! | `budget` | a limit | the account that all repeated work is charged to |
//! | `rules` | a cell's value | what entering it does, and which moves enter and leave it |
//! | `graph` | | nodes, edges that have a direction, and floods over them |
//! | `tiles` | the cells | any answer, if the level is easy. The stages below are for the others |
//! | `level` | the cells | their graph, and the node of each room |
//! | `search` | a graph | the least health and a win, or a loss, or too hard |
//! | `route` | a win | rooms |
//! | `map` | a level | the health needed in every room |
//! | `audit` | a level | what he can never reach, and where he can get stuck |
//!
//! | word | meaning |
//! | --- | --- |
//! | stretch | rooms that are worth 0 and can all reach each other |
//! | node | a stretch, a trap, a thing or a goal |
//! | thing | a node that is floor once he has used it: a potion, a key, a monster or a lock |
//! | prize | a potion or a key |
//! | lock | a door or a gate |
//! | blocker | a lock or a monster |
//! | need | the least health with which to enter a node and still win |
//! | stop | the start, a thing that a win uses, or its goal |
//! | errand | a blocker to use, or prizes to take from, in the plan for a route |
//! | leg | the way from one stop to the next |
//! | trial | one search, for one starting health and one cap |
//! | choke | a monster, a trap or a lock that every win passes |
//! | work | a count of the search's steps, which is the same on every CPU |

mod audit;
mod budget;
mod graph;
mod level;
mod map;
mod route;
mod rules;
mod search;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;

pub(crate) use audit::audit;
pub(crate) use map::hp_map;
pub(crate) use route::route;

use crate::output::Slot;
use crate::problem::Problem;
use crate::scratch::filled_vec;
use crate::{Error, UNDECIDED, UNREACHABLE};
use level::Level;
use search::Question;
use tiles::Tiles;

pub(crate) fn solve(problem: &Problem, cells: &[i32]) -> Result<i64, Error> {
    if let Some(hp) = Tiles::ask(problem, cells, Tiles::solve)? {
        return Ok(hp);
    }
    let level = Level::new(problem, cells)?;
    Ok(search::answer(&level.graph, level.start, Question::of(problem))?.hp)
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
