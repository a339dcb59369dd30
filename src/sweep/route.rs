//! A route that the least starting health survives.

use super::frame::{Frame, View};
use super::plan::{Kernel, sweep_once, turn_bytes};
use super::record::Turns;
use super::strips::Layout;
use super::{full_bar, scalar, strips, wavefront};
use crate::output::{Slot, claim};
use crate::problem::{Problem, verdict};
use crate::{Error, Room, Step, UNREACHABLE};
use std::hint::select_unpredictable;

/// Out of line, so that free movement does not pay for its stack frame.
#[inline(never)]
pub(crate) fn route(
    problem: &Problem,
    cells: &[i32],
    steps: &mut [impl Slot<Step>],
) -> Result<usize, Error> {
    let view = View { cells, frame: Frame::played(problem) };
    let steps = claim(steps, view.frame.rows + view.frame.cols - 1)?;
    let bar = problem
        .full_hp
        .then(|| full_bar::solve(&(view, problem.simd, problem.rules)))
        .transpose()?;
    let rules = problem.rules.capped(problem.cap_for(bar.unwrap_or(UNREACHABLE)));
    turn_bytes(&view.frame)?.with(&[0; _], |bytes| {
        let mut turns = Turns { bytes, frame: view.frame };
        let swept = sweep_once(view, problem.simd, rules, &mut turns)?;
        let hp = verdict(problem.hp, swept.need);
        if hp == UNREACHABLE {
            return Ok(0);
        }
        Walk { problem, cells, hp: bar.unwrap_or(hp), cap: rules.max_hp }.follow(
            &turns,
            swept.kernel,
            steps,
        );
        Ok(steps.len())
    })
}

pub(super) struct Walk<'a> {
    pub problem: &'a Problem,
    pub cells: &'a [i32],
    pub hp: i64,
    pub cap: i64,
}

impl Walk<'_> {
    /// Each layout of the turns gets a loop of its own, in which it is a constant.
    #[inline(always)]
    pub fn follow(self, turns: &Turns, kernel: Kernel, steps: &mut [impl Slot<Step>]) {
        match (kernel, Layout::of(&turns.frame)) {
            (Kernel::Strips, Layout::OneColumn) => {
                self.write(steps, strips::follow(turns, Layout::OneColumn))
            }
            (Kernel::Strips, Layout::TwoColumns) => {
                self.write(steps, strips::follow(turns, Layout::TwoColumns))
            }
            (Kernel::Strips, Layout::Stream) => {
                self.write(steps, strips::follow(turns, Layout::Stream))
            }
            (Kernel::Wavefront, _) => self.write(steps, turns.follow(wavefront::is_vertical)),
            // The pairs write no turns, so they are never asked for a route.
            (Kernel::Scalar | Kernel::Pairs, _) => {
                self.write(steps, turns.follow(scalar::is_vertical))
            }
        }
    }

    /// The turns are as good as random, so none of them may become a branch. `is_vertical` is told whether
    /// he is in the goal's row.
    #[inline(always)]
    fn write(mut self, steps: &mut [impl Slot<Step>], mut is_vertical: impl FnMut(bool) -> bool) {
        let Problem { start, goal, stride, .. } = *self.problem;
        let toward = |from: u32, to: u32| if to < from { -1 } else { 1 };
        let (down, across) = (toward(start.row, goal.row), toward(start.col, goal.col));
        // The row and the column share a word, so that a move is one addition.
        let mut room = u64::from(start.col) << 32 | u64::from(start.row);
        let mut at = start.row as usize * stride + start.col as usize;
        for slot in steps {
            let hp_before = self.hp;
            self.hp = self.cap.min(hp_before + i64::from(self.cells[at]));
            slot.set(Step {
                room: Room { row: room as u32, col: (room >> 32) as u32 },
                hp_before,
                hp_after: self.hp,
            });
            let vertical = is_vertical(room as u32 == goal.row);
            room = room.wrapping_add_signed(select_unpredictable(vertical, down, across << 32));
            at = at.wrapping_add_signed(
                select_unpredictable(vertical, down * stride as i64, across) as isize,
            );
        }
    }
}
