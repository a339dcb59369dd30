//! A route that the least starting health survives.

use super::frame::Frame;
use super::plan::{Kernel, Plan};
use super::record::Turns;
use super::{full_bar, scalar, wavefront};
use crate::output::{Slot, claim};
use crate::problem::Problem;
use crate::{Error, Step, UNREACHABLE};

pub(crate) fn route(
    problem: &Problem,
    cells: &[i32],
    steps: &mut [impl Slot<Step>],
) -> Result<usize, Error> {
    let frame = Frame::played(problem);
    let steps = claim(steps, frame.rows + frame.cols - 1)?;
    let mut plan = Plan::new(frame, problem.simd)?;
    Ok(plan.turn_bytes()?.with(|bytes| {
        let bar = problem
            .full_hp
            .then(|| full_bar::of_level(problem.rules, &mut plan, cells));
        let rules = full_bar::rules_in_play(problem, bar);
        let mut turns = Turns { bytes, frame };
        let swept = plan.sweep(cells, rules, &mut turns);
        if swept.need == UNREACHABLE {
            return 0;
        }
        let (mut room, mut hp) = (problem.start, bar.unwrap_or(swept.need));
        for slot in &mut *steps {
            let cell = problem.cell(cells, room);
            let step = Step {
                room,
                hp_before: hp,
                hp_after: rules.max_hp.min(hp + i64::from(cell)),
            };
            slot.set(step);
            hp = step.hp_after;
            let row = room.row.abs_diff(problem.goal.row) as usize;
            let col = room.col.abs_diff(problem.goal.col) as usize;
            let is_vertical = match swept.kernel {
                Kernel::Wavefront => wavefront::is_vertical(&turns, row, col),
                _ => scalar::is_vertical(&turns, row, col),
            };
            if is_vertical {
                room.row = toward(room.row, problem.goal.row);
            } else {
                room.col = toward(room.col, problem.goal.col);
            }
        }
        steps.len()
    }))
}

fn toward(from: u32, to: u32) -> u32 {
    from + u32::from(from < to) - u32::from(from > to)
}
