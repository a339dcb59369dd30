//! Many levels of one shape in one call.

use super::frame::{Frame, View};
use super::per_lane::{GROUP, PerLane};
use super::plan::Plan;
use super::{answer, full_bar};
use crate::output::Slot;
use crate::problem::{Problem, verdict};
use crate::{Error, UNREACHABLE};

/// Out of line, so that free movement does not pay for its stack frame.
#[inline(never)]
pub(crate) fn solve_batch(
    problem: &Problem,
    cells: &[i32],
    answers: &mut [impl Slot<i64>],
) -> Result<usize, Error> {
    let (frame, rules) = (Frame::played(problem), problem.rules);
    let pitch = problem.rows * problem.stride;
    let mut plan = Plan::new(frame, problem.simd)?;
    let mut per_lane =
        plan.choice.per_lane(answers.len()).map(|vectors| PerLane::new(vectors, pitch, rules));
    let mut solvable = 0;
    for (first, slots) in (0..).step_by(GROUP).zip(answers.chunks_mut(GROUP)) {
        let cells = &cells[first * pitch..];
        let group = per_lane.as_mut().and_then(|per_lane| {
            let mut needs = |caps| per_lane.sweep(&View { cells, frame }, slots.len(), &caps);
            match problem.full_hp {
                true => full_bar::bisect(rules.max_hp, |caps| needs(caps).ok_or(())).ok(),
                false => needs([rules.max_hp; GROUP]),
            }
        });
        #[cfg(test)]
        group.inspect(|_| super::tests::probe::finished(super::plan::Kernel::PerLane));
        for (i, slot) in slots.iter_mut().enumerate() {
            let answer = match &group {
                Some(answers) => verdict(problem.hp, answers[i]),
                None => answer(problem, &mut plan, &cells[i * pitch..]),
            };
            slot.set(answer);
            solvable += usize::from(answer != UNREACHABLE);
        }
    }
    Ok(solvable)
}
