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
//! That is the wavefront. The strips do the same with a lane for each column, and the pairs with a lane for
//! every two. `per_lane` gives each lane a whole level of a batch.
//!
//! Narrow lanes can overflow. A kernel that sees that gives up, and a wider one starts again. The
//! scalar kernel has 64 bits and never gives up.
//!
//! All kernels use these words. Each explains its own at its top.
//!
//! | word | meaning |
//! | --- | --- |
//! | need | the least health with which to enter a room and still reach the goal |
//! | deficit | the need minus 1, so that it is never below 0. To settle a room is to work it out |
//! | dead | the deficit of a room from which the goal cannot be reached |
//! | right, below | a room's two next rooms, in whichever direction the knight really moves |
//! | guarded | with the tests for walls and the cap |
//! | frame | where the rectangle to sweep lies in a buffer. A view is a frame with its cells |
//! | carry | the deficits that one part of a sweep leaves for the next |
//! | record | what a sweep writes down: nothing, the turns of a route, or the needs of a map |
//! | step | the settling of one room in each lane. A block is four steps, written out |
//! | lag | the steps by which a lane trails the first one |
//! | ramp | the steps in which some lanes have not started, or have finished |

mod batch;
mod frame;
mod full_bar;
mod map;
#[cfg_attr(
    not(any(target_arch = "x86", target_arch = "x86_64")),
    allow(unused, reason = "only tests run them there")
)]
mod pairs;
mod per_lane;
mod plan;
mod record;
mod recurrence;
mod route;
mod scalar;
mod skew;
mod slack;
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
