//! The health needed in every room.

use super::frame::{Frame, View};
use super::plan::{Sweeper, sweep_once};
use super::record::Needs;
use super::recurrence::need;
use super::scalar;
use crate::output::Slot;
use crate::problem::{Problem, verdict};
use crate::{Error, Room, UNREACHABLE};

#[inline(always)]
pub(crate) fn hp_map(
    problem: &Problem,
    cells: &[i32],
    map: &mut [impl Slot<i64>],
) -> Result<i64, Error> {
    let view = View { cells, frame: Frame::played(problem) };
    if problem.full_hp || (view.frame.rows, view.frame.cols) != (problem.rows, problem.cols) {
        return any_map(&{ *problem }, cells, map);
    }
    let (rules, frame) = (problem.rules, Frame::new(problem, problem.start, problem.cols));
    // A record that no call gets to see stays in registers, so a tiny level has one of its own.
    let need = match scalar::is_tiny(&frame) {
        true => need(scalar::sweep_tiny(&view, rules, &mut Needs { map, frame })),
        false => sweep_once(view, problem.simd, rules, &mut Needs { map, frame })?.need,
    };
    Ok(verdict(problem.hp, need))
}

/// Also for a full bar, and for a start or a goal that is not in a corner.
#[inline(never)]
fn any_map(problem: &Problem, cells: &[i32], map: &mut [impl Slot<i64>]) -> Result<i64, Error> {
    let Problem { rows, cols, start, goal, .. } = *problem;
    // Rooms behind the start reach the goal too, so the sweep runs on to the level's corner.
    let far = |backwards: bool, side: usize| if backwards { side as u32 - 1 } else { 0 };
    let corner =
        Room { row: far(goal.row < start.row, rows), col: far(goal.col < start.col, cols) };
    // The map cannot be read back, so any other answer than the corner's need takes its own sweep.
    let answer = (problem.full_hp || corner != start).then(|| super::solve(problem, cells));
    let answer = answer.transpose()?;

    let mut sweeper = Sweeper::new(Frame::new(problem, corner, problem.stride), problem.simd)?;
    let frame = Frame::new(problem, corner, cols);
    if (frame.rows, frame.cols) != (rows, cols) {
        map.iter_mut().for_each(|slot| slot.set(UNREACHABLE));
    }
    let rules = problem.rules.capped(problem.cap_for(answer.unwrap_or(UNREACHABLE)));
    let swept = sweeper.sweep(cells, rules, &mut Needs { map, frame });
    Ok(answer.unwrap_or(verdict(problem.hp, swept.need)))
}
