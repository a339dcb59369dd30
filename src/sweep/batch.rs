//! Many levels of one shape in one call.

use super::frame::{Frame, View};
use super::full_bar;
use super::per_lane::{self, GROUP, PerLane};
use super::plan::Sweeper;
use crate::output::Slot;
use crate::problem::{Problem, verdict};
use crate::scratch::STACK_SIDE;
use crate::vector::lanes::Vectors;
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
    let mut sweeper = Sweeper::new(frame, problem.simd)?;
    let isa = problem.simd.isa.filter(|_| answers.len() >= 4 && suits_per_lane(&frame));
    let mut per_lane = isa.map(|isa| {
        // Sixteen larger levels at once can evict each other from the cache.
        let vectors = match frame.rows * frame.cols {
            ..512 => Vectors::widest(isa),
            _ => Vectors { isa, lanes: 8 },
        };
        PerLane::new(vectors, pitch, rules)
    });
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
        for (i, slot) in slots.iter_mut().enumerate() {
            let answer = match &group {
                Some(answers) => verdict(problem.hp, answers[i]),
                None if problem.full_hp => {
                    full_bar::of_level(rules, &mut sweeper, &cells[i * pitch..])
                }
                None => {
                    verdict(problem.hp, sweeper.sweep(&cells[i * pitch..], rules, &mut ()).need)
                }
            };
            slot.set(answer);
            solvable += usize::from(answer != UNREACHABLE);
        }
    }
    Ok(solvable)
}

/// On larger levels a single sweep is as fast, unless they are too thin for its lanes.
#[inline(always)]
fn suits_per_lane(frame: &Frame) -> bool {
    per_lane::takes(frame)
        && (frame.rows * frame.cols < 800
            || frame.cols < 4
            || frame.rows <= 8
            || frame.rows > STACK_SIDE && frame.cols < 20)
}
