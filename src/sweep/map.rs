//! The health needed in every room.

use super::frame::Frame;
use super::plan::Plan;
use super::record::Needs;
use crate::output::Slot;
use crate::problem::{Problem, verdict};
use crate::{Error, Room, UNREACHABLE};
use std::hint::select_unpredictable;

const TINY_COLS: usize = 20;
const TINY_ROOMS: usize = 160;

#[inline(always)]
pub(crate) fn hp_map(
    problem: &Problem,
    cells: &[i32],
    map: &mut [impl Slot<i64>],
) -> Result<i64, Error> {
    let Problem { rows, cols, start, goal, .. } = *problem;
    let is_textbook = !problem.rules.any()
        && !problem.full_hp
        && (start.row, start.col) == (0, 0)
        && (goal.row as usize + 1, goal.col as usize + 1) == (rows, cols);
    let is_tiny = is_textbook && cols <= TINY_COLS && rows * cols <= TINY_ROOMS;
    #[cfg(test)]
    let is_tiny = is_tiny && !super::tests::probe::is_forcing();
    match is_tiny {
        true => Ok(verdict(problem.hp, tiny_map(problem, cells, map))),
        false => swept_map(&{ *problem }, cells, map),
    }
}

/// The plain loop, where a kernel would spend longer on its ramps and on putting its lanes in order.
#[inline(always)]
fn tiny_map(problem: &Problem, cells: &[i32], map: &mut [impl Slot<i64>]) -> i64 {
    let Problem { rows, cols, stride, .. } = *problem;
    let mut below = [UNREACHABLE; TINY_COLS];
    let below = &mut below[..cols];
    below[cols - 1] = 1;
    let (mut unsettled, mut at) = (map, rows * stride);
    while let Some(rest) = unsettled.len().checked_sub(2 * cols) {
        let (rest, pair) = unsettled.split_at_mut(rest);
        let (upper, lower) = pair.split_at_mut(cols);
        (unsettled, at) = (rest, at - 2 * stride);
        settle_rows([&cells[at + stride..], &cells[at..]], [lower, upper], below);
    }
    if !unsettled.is_empty() {
        settle_rows([cells], [unsettled], below);
    }
    below[0]
}

/// Takes the lowest row first, and leaves the last one's needs in `below`. Working in needs, unlike the
/// scalar kernel, saves an addition for each room.
#[inline(always)]
fn settle_rows<const N: usize>(
    cells: [&[i32]; N],
    maps: [&mut [impl Slot<i64>]; N],
    below: &mut [i64],
) {
    let cols = below.len();
    let (cells, maps) = (cells.map(|row| &row[..cols]), maps.map(|row| &mut row[..cols]));
    let mut right = [UNREACHABLE; N];
    for col in (0..cols).rev() {
        let mut need = below[col];
        for i in 0..N {
            let (next, cell) = (need.min(right[i]), cells[i][col].into());
            need = select_unpredictable(next <= cell, 1, next - cell);
            right[i] = need;
            maps[i][col].set(need);
        }
        below[col] = need;
    }
}

/// Out of line, so that a tiny map does not pay for its stack frame.
#[inline(never)]
fn swept_map(problem: &Problem, cells: &[i32], map: &mut [impl Slot<i64>]) -> Result<i64, Error> {
    let Problem { rows, cols, start, goal, .. } = *problem;
    // Rooms behind the start reach the goal too, so the sweep runs on to the level's corner.
    let far = |backwards: bool, side: usize| if backwards { side as u32 - 1 } else { 0 };
    let corner =
        Room { row: far(goal.row < start.row, rows), col: far(goal.col < start.col, cols) };
    // The map cannot be read back, so any other answer than the corner's need takes its own sweep.
    let answer = (problem.full_hp || corner != start).then(|| solve_apart(problem, cells));
    let answer = answer.transpose()?;

    let mut plan = Plan::new(Frame::new(problem, corner, problem.stride), problem.simd)?;
    let frame = Frame::new(problem, corner, cols);
    if (frame.rows, frame.cols) != (rows, cols) {
        map.iter_mut().for_each(|slot| slot.set(UNREACHABLE));
    }
    let rules = problem.rules.capped(problem.cap_for(answer.unwrap_or(UNREACHABLE)));
    let swept = plan.sweep(cells, &rules, &mut Needs { map, frame });
    Ok(answer.unwrap_or(verdict(problem.hp, swept.need)))
}

#[inline(never)]
fn solve_apart(problem: &Problem, cells: &[i32]) -> Result<i64, Error> {
    super::solve(problem, cells)
}
