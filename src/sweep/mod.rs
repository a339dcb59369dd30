//! Movement towards the goal: one pass over the level, backwards from the goal.
//!
//! The knight has two moves, so what a room needs follows from the two rooms that he can go to
//! next. Count rows and columns from the goal, and both of those come earlier in plain loops:
//!
//! ```text
//! for row in 0..rows:
//!     for col in 0..cols:
//!         next = min(deficit[row][col - 1], deficit[row - 1][col])   # "right" and "below"
//!         deficit[row][col] = max(0, next - cell[row][col])
//!         if it is a wall, or next is dead, or the cap is too low: deficit[row][col] = dead
//! ```
//!
//! The answer is the last room's deficit plus 1. That loop is slow because each room waits for the
//! one before it. Rooms on a slant do not wait for each other, so a vector can settle them at once:
//!
//! ```text
//! for each band of 8 rows:
//!     for step in 0..cols + 7:
//!         cell    = for each lane k: the cell in row k of the band, at column step - k
//!         below   = deficit, moved over by one lane, with carry[step] in the first
//!         deficit = max(0, min(deficit, below) - cell)
//!         carry[step - 7] = the last lane of deficit
//! ```
//!
//! That is the wavefront. The strips do the same with a lane for each column, and `per_lane` gives
//! each lane a whole level of a batch.
//!
//! Narrow lanes can overflow. A kernel that sees that gives up, and a wider one starts again. The
//! scalar kernel has 64 bits and never gives up.
//!
//! | word | meaning |
//! | --- | --- |
//! | need | the least health with which to enter a room and still reach the goal |
//! | deficit | the need minus 1, so that it is never below 0 |
//! | dead | the deficit of a room from which the goal cannot be reached |
//! | settle | to work out a room's deficit |
//! | right, below | a room's two next rooms, in whichever direction the knight really moves |
//! | guarded | with the tests for walls and the cap |
//! | frame | where the rectangle to sweep lies in a buffer, counted from the goal |
//! | view | a frame together with its cells |
//! | mirrored | the knight moves left, so columns ascend in memory |
//! | kernel | one way to run the loop: `strips`, `wavefront`, `scalar` or `per_lane` |
//! | plan | which kernel sweeps a frame, and its scratch memory |
//! | carry | the deficits that one part of a sweep leaves for the next |
//! | record | what a sweep writes down: nothing, turns for a route, or needs for a map |
//! | turn | one bit a room, which says whether the better next room is the one below |
//! | lane | one value of a vector; a quad is four lanes of 32 bits |
//! | step | the settling of one room in each lane |
//! | lag | the steps by which a lane trails the first one |
//! | ramp | the steps in which some lanes have not started, or have finished |
//! | strip | 16 columns that the strips kernel settles together |
//! | slack | 32767 less the deficit, as the strips hold it |
//! | band | the rows that the wavefront settles together |
//! | block | four steps, which are written out in one turn of a loop |
//! | feed | what finds a band's cells in the buffer |
//! | window | blocks that the feed can load with one bounds check each |

mod batch;
mod frame;
mod full_bar;
mod map;
mod per_lane;
mod plan;
mod record;
mod recurrence;
mod route;
mod scalar;
mod strips;
#[cfg(test)]
pub(crate) mod tests;
mod wavefront;

pub(crate) use batch::solve_batch;
pub(crate) use map::hp_map;
pub(crate) use route::route;

use crate::Error;
use crate::problem::{Problem, verdict};
use frame::{Frame, View};

/// The least starting health, the least bar, or whether the given health wins.
#[inline(always)]
pub(crate) fn solve(problem: &Problem, cells: &[i32]) -> Result<i64, Error> {
    let view = View { cells, frame: Frame::played(problem) };
    match problem.full_hp {
        true => full_bar::solve(&(view, problem.simd, problem.rules)),
        false => Ok(verdict(
            problem.hp,
            plan::sweep_once(view, problem.simd, problem.rules, &mut ())?.need,
        )),
    }
}
