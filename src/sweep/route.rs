//! A route that the least starting health survives.

use super::frame::Frame;
use super::plan::{Kernel, Plan};
use super::record::Turns;
use super::{full_bar, scalar, strips, wavefront};
use crate::output::{Slot, claim};
use crate::problem::{Problem, verdict};
use crate::{Error, Step, UNREACHABLE};
use std::hint::select_unpredictable;

/// Out of line, so that free movement does not pay for its stack frame.
#[inline(never)]
pub(crate) fn route(
    problem: &Problem,
    cells: &[i32],
    steps: &mut [impl Slot<Step>],
) -> Result<usize, Error> {
    let frame = Frame::played(problem);
    let steps = claim(steps, frame.rows + frame.cols - 1)?;
    let mut plan = Plan::new(frame, problem.simd)?;
    Ok(plan.turn_bytes()?.with(|bytes| {
        let bar = problem.full_hp.then(|| full_bar::of_level(problem.rules, &mut plan, cells));
        let rules = problem.rules.capped(problem.cap_for(bar.unwrap_or(UNREACHABLE)));
        let mut turns = Turns { bytes, frame };
        let swept = plan.sweep(cells, &rules, &mut turns);
        let hp = verdict(problem.hp, swept.need);
        if hp == UNREACHABLE {
            return 0;
        }
        let walk = Walk { problem, cells, hp: bar.unwrap_or(hp), cap: rules.max_hp };
        match swept.kernel {
            Kernel::Strips => walk.write(steps, strips::follow(&turns)),
            Kernel::Wavefront => walk.write(steps, turns.follow(wavefront::is_vertical)),
            _ => walk.write(steps, turns.follow(scalar::is_vertical)),
        }
        steps.len()
    }))
}

struct Walk<'a> {
    problem: &'a Problem,
    cells: &'a [i32],
    hp: i64,
    cap: i64,
}

impl Walk<'_> {
    /// The turns are as good as random, so none of them may become a branch.
    #[inline(always)]
    fn write(mut self, steps: &mut [impl Slot<Step>], mut is_vertical: impl FnMut() -> bool) {
        let (mut room, goal) = (self.problem.start, self.problem.goal);
        let toward = |from: u32, to: u32| if to < from { -1 } else { 1 };
        let (down, across) = (toward(room.row, goal.row), toward(room.col, goal.col));
        for slot in steps {
            let hp_before = self.hp;
            self.hp = self.cap.min(hp_before + i64::from(self.problem.cell(self.cells, room)));
            slot.set(Step { room, hp_before, hp_after: self.hp });
            let vertical = is_vertical();
            room.row = room.row.wrapping_add_signed(select_unpredictable(vertical, down, 0));
            room.col = room.col.wrapping_add_signed(select_unpredictable(vertical, 0, across));
        }
    }
}
