//! Which kernel runs, and when it gives up. A slower one would hide a fault here by being right.

use super::case::Case;
use super::direct::{kernels, sweep};
use crate::problem::Problem;
use crate::sweep::frame::{Frame, View};
use crate::sweep::full_bar;
use crate::sweep::plan::{Kernel, sweep_once};
use crate::{Options, Simd, UNREACHABLE};

#[test]
fn the_plan_follows_the_shape_and_the_chosen_instruction_set() {
    for simd in Simd::available() {
        use Kernel::*;
        for (rows, cols, [on_avx512, on_sse2, on_others]) in [
            (3, 3, [Scalar; 3]),
            (11, 11, [Strips, Scalar, Strips]),
            (23, 64, [Strips, Pairs, Strips]),
            (64, 64, [Pairs, Pairs, Strips]),
            (256, 256, [Pairs, Pairs, Strips]),
            (7, 200, [Wavefront, Scalar, Wavefront]),
            (300, 300, [Pairs, Pairs, Wavefront]),
            (300, 1024, [Wavefront, Pairs, Wavefront]),
            (2000, 64, [Wavefront, Scalar, Wavefront]),
        ] {
            let problem = Problem::new(rows, cols, &Options::new()).unwrap();
            let view = View { cells: &vec![-1; rows * cols], frame: Frame::played(&problem) };
            let kernel = match simd.name() {
                "scalar" => Scalar,
                "avx512" => on_avx512,
                "sse2" => on_sse2,
                _ => on_others,
            };
            assert_eq!(
                sweep_once(view, simd, problem.rules, &mut ()).unwrap().kernel,
                kernel,
                "{simd:?}"
            );
        }
    }
}

#[test]
fn vectors_give_up_only_on_a_real_overflow() {
    for side in [7, 13, 40, 70] {
        let stride = side + 8;
        let plain = Options::new().stride(stride);
        let mirrored = plain.start(0, side as u32 - 1).goal(side as u32 - 1, 0);
        let frame = Frame::played(&Problem::new(side, side, &plain).unwrap());
        for setup in kernels(&frame).into_iter().skip(1) {
            let lane = if setup.0 == Kernel::Strips { (1 << 15) - 1 } else { 1 << 31 };
            for (options, trap, overflows) in [
                (plain, -1, false),
                (mirrored, -1, false),
                (plain.max_hp(1 << 40), -1, false),
                (plain.wall(i32::MIN), i32::MIN, false),
                (plain.max_hp(lane), i32::MIN, false),
                (plain.max_hp(lane + 1), i32::MIN, true),
                (plain, i32::MIN, true),
            ] {
                let cell = |i: usize| if i % stride < side { -1 } else { i32::MIN };
                let mut cells: Vec<i32> = (0..side * stride).map(cell).collect();
                cells[stride + 1] = trap;
                let problem = Problem::new(side, side, &options).unwrap();
                let view = View { cells: &cells, frame: Frame::played(&problem) };
                let need = (!overflows).then_some(2 * side as i64);
                assert_eq!(
                    sweep(setup, view, problem.rules, &mut ()),
                    need,
                    "{setup:?}, {options:?}"
                );
            }
        }
    }
}

/// With a deficit of 32767, a 16-bit lane looks like the dead one below it.
#[test]
fn a_route_along_the_goals_row_at_the_limit_of_a_lane() {
    for (rows, cols) in [(5, 7), (5, 13), (5, 40), (30, 13)] {
        let mut cells = vec![0; rows * cols];
        cells[rows * cols - 1] = -i32::from(i16::MAX);
        Case::plain(cells, rows, cols).check(0);
    }
}

/// Every route crosses each diagonal once, so one diagonal of traps sets the answer.
#[test]
fn deficits_at_the_very_limit_of_a_lane() {
    let (rows, cols) = (18, 21);
    let limits = [(1 << 15) - 1, (1 << 16) - 1, i32::MAX].into_iter();
    let cases = limits.flat_map(|limit| {
        (1..rows + cols - 1).flat_map(move |d| (0..3).map(move |e| (limit, d, e)))
    });
    for (limit, diagonal, extra) in cases {
        let cell = |i: usize| match i / cols + i % cols {
            d if d == diagonal => 1 - limit,
            d if d + 1 == diagonal => -extra,
            _ => 0,
        };
        let mut case = Case::plain((0..rows * cols).map(cell).collect(), rows, cols);
        let need = i64::from(limit) + i64::from(extra);
        for (cap, answer) in [(0, need), (need - 1, UNREACHABLE), (need, need)] {
            case.max_hp = cap;
            assert_eq!(case.answer(0), answer);
            case.check(0);
        }
    }
}

#[test]
fn the_least_bar_takes_a_logarithmic_number_of_solves() {
    let mut solves = 0;
    let bar = full_bar::bisect(UNREACHABLE, |[cap]| {
        solves += 1;
        let need = if cap >= 1000 { 1 } else { UNREACHABLE };
        if solves > 22 { Err("too many") } else { Ok([need]) }
    });
    assert_eq!(bar, Ok([1000]));
}
