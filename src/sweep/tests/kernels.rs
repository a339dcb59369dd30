//! Which kernel runs, and when it gives up. A slower one would hide a fault here by being right.

use super::case::Case;
use super::probe::{Setup, watch};
use crate::sweep::full_bar;
use crate::sweep::plan::Kernel;
use crate::{Options, Simd, UNREACHABLE, solve_batch};

#[test]
fn the_plan_follows_the_shape_and_the_chosen_instruction_set() {
    for simd in Simd::available() {
        for (rows, cols, levels, kernel) in [
            (3, 3, 1, Kernel::Scalar),
            (23, 64, 1, Kernel::Strips),
            (11, 11, 1, Kernel::Strips),
            (300, 300, 1, Kernel::Wavefront),
            (8, 8, 16, Kernel::PerLane),
        ] {
            let (cells, options) = (vec![-1; levels * rows * cols], Options::new().simd(simd));
            let batch = || solve_batch(&cells, rows, cols, &options, &mut vec![0; levels]);
            let kernel = match (simd.name(), kernel) {
                ("scalar", _) | ("sse2", Kernel::Wavefront) => Kernel::Scalar,
                ("sse2", Kernel::Strips) if cols % 8 != 0 => Kernel::Scalar,
                ("sse2", Kernel::PerLane) => Kernel::Strips,
                _ => kernel,
            };
            assert_eq!(watch(None, batch), (Ok(levels), vec![kernel]), "{simd:?}");
        }
    }
}

#[test]
fn vectors_give_up_only_on_a_real_overflow() {
    const SIDE: usize = 40;
    const STRIDE: usize = SIDE + 8;
    let plain = Options::new().stride(STRIDE);
    let mirrored = plain.start(0, SIDE as u32 - 1).goal(SIDE as u32 - 1, 0);
    for setup in Setup::all() {
        let lane = if setup.kernel == Kernel::Strips { (1 << 15) - 1 } else { 1 << 31 };
        for (options, trap, overflows) in [
            (plain, -1, false),
            (mirrored, -1, false),
            (plain.max_hp(1 << 40), -1, false),
            (plain.wall(i32::MIN), i32::MIN, false),
            (plain.max_hp(lane), i32::MIN, false),
            (plain.max_hp(lane + 1), i32::MIN, true),
            (plain, i32::MIN, true),
        ] {
            let cell = |i: usize| if i % STRIDE < SIDE { -1 } else { i32::MIN };
            let mut cells: Vec<i32> = (0..SIDE * STRIDE).map(cell).collect();
            cells[STRIDE + 1] = trap;
            let batch = || solve_batch(&cells, SIDE, SIDE, &options, &mut [0]);
            let is_mirrored = options.start.col > 0;
            let kernel = if overflows || !setup.takes(SIDE, SIDE, is_mirrored) {
                Kernel::Scalar
            } else {
                setup.kernel
            };
            assert_eq!(watch(Some(setup), batch), (Ok(1), vec![kernel]), "{setup:?}, {options:?}");
        }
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
