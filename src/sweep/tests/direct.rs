//! Calls each kernel by itself, whichever one the plan would choose.

use super::case::Case;
use crate::problem::{Problem, Rules};
use crate::sweep::frame::{Frame, View};
use crate::sweep::pairs::{self, Bits};
use crate::sweep::per_lane::{self, GROUP, PerLane};
use crate::sweep::plan::{Kernel, Record};
use crate::sweep::record::{Needs, Turns};
use crate::sweep::recurrence::need;
use crate::sweep::route::Walk;
use crate::sweep::{scalar, strips, wavefront};
use crate::vector::Isa;
use crate::vector::lanes::{QUAD, Vectors, with_token};
use crate::{Simd, Step};
use fearless_simd::{i32x16, prelude::SimdBase};

/// The instruction sets of this CPU that run the strips and the wavefront.
pub fn isas() -> impl Iterator<Item = (Isa, &'static str)> {
    Simd::available()
        .filter_map(|simd| Some((simd.isa?, simd.name())))
        .filter(|&(_, name)| name != "sse2")
}

/// Each kernel that can sweep this frame at all. AVX-512 runs the code of AVX2.
pub(in crate::sweep) fn kernels(frame: &Frame) -> Vec<(Kernel, Option<Isa>)> {
    let mut all = vec![(Kernel::Scalar, None)];
    for (isa, _) in isas().filter(|&(_, name)| name != "avx512") {
        all.extend(strips::takes(frame).then_some((Kernel::Strips, Some(isa))));
        all.extend((frame.cols >= QUAD).then_some((Kernel::Wavefront, Some(isa))));
    }
    all
}

/// The start's need, or `None` if the kernel gives up.
pub(in crate::sweep) fn sweep(
    (kernel, isa): (Kernel, Option<Isa>),
    view: View,
    rules: Rules,
    record: &mut impl Record,
) -> Option<i64> {
    let mut carry = vec![[0; 2]; view.frame.cols + wavefront::OVERRUN];
    match kernel {
        Kernel::Pairs => unreachable!("`check_pairs` calls them"),
        Kernel::Strips => strips::sweep(isa?, view, rules, record),
        Kernel::Wavefront => wavefront::sweep(isa?, view, rules, carry.as_flattened_mut(), record),
        Kernel::Scalar => Some(scalar::sweep(&view, rules, &mut carry, record)),
    }
    .map(need)
}

impl Case {
    /// Whether no deficit can outgrow `most`, so that a kernel may not give up. The strips also settle
    /// some rooms past the level's edges.
    fn fits(&self, cap: i64, most: i64) -> bool {
        let cells = self.cells.chunks(self.stride).flat_map(|row| &row[..self.cols]);
        let worst = cells.filter(|&&cell| Some(cell) != self.wall).min();
        cap <= most
            || -i64::from(*worst.unwrap_or(&0)) * ((self.rows + self.cols + 48) as i64) < most
    }

    /// `map` and `route` are the right ones under `cap`.
    pub fn check_kernels(&self, seed: u64, cap: i64, map: &[i64], route: &[Step]) {
        let problem = &Problem::new(self.rows, self.cols, &self.options()).unwrap();
        let (cells, frame, rules) =
            (&self.cells[..], Frame::played(problem), problem.rules.capped(cap));
        let (view, in_map) = (View { cells, frame }, Frame::new(problem, problem.start, self.cols));
        let right = map[self.start.0 * self.cols + self.start.1];
        if pairs::takes(&view) {
            self.check_pairs(seed, &view, rules, right);
        }
        for setup @ (kernel, _) in kernels(&frame) {
            let what = format!(
                "seed {seed}, {} x {}, {:?}, {setup:?}",
                self.rows,
                self.cols,
                self.options()
            );
            let (most, turn_bytes): (i64, fn(usize, usize) -> usize) = match kernel {
                Kernel::Strips => (i16::MAX.into(), strips::turn_bytes),
                Kernel::Wavefront => (i32::MAX.into(), wavefront::turn_bytes),
                Kernel::Scalar | Kernel::Pairs => (i64::MAX, scalar::turn_bytes),
            };
            let finishes = |need: Option<i64>| {
                assert!(
                    need == Some(right) || need.is_none() && !self.fits(cap, most),
                    "{need:?}, {what}"
                );
                need.is_some()
            };
            finishes(sweep(setup, view, rules, &mut ()));

            let (mut written, mut expected) = (vec![-1; map.len()], vec![-1; map.len()]);
            if finishes(sweep(setup, view, rules, &mut Needs { map: &mut written, frame: in_map }))
            {
                for at in (0..frame.rows * frame.cols)
                    .map(|i| in_map.run(i / frame.cols, i % frame.cols, 1))
                {
                    expected[at] = map[at];
                }
                assert_eq!(written, expected, "{what}");
            }

            let mut turns =
                Turns { bytes: &mut vec![0x5a; turn_bytes(frame.rows, frame.cols)], frame };
            if finishes(sweep(setup, view, rules, &mut turns)) && !route.is_empty() {
                let mut steps = vec![Step::default(); route.len()];
                Walk { problem, cells, hp: route[0].hp_before, cap }
                    .follow(&turns, kernel, &mut steps);
                assert_eq!(steps, route, "{what}");
            }
        }
    }

    /// Every instruction set runs both widths, so a CPU without AVX-512 tests its shape too.
    fn check_pairs(&self, seed: u64, view: &View, rules: Rules, right: i64) {
        let carry = &mut vec![-1; view.frame.rows + pairs::OVERRUN];
        for (isa, name) in Simd::available().filter_map(|simd| Some((simd.isa?, simd.name()))) {
            for (bits, most) in
                [(Bits::Sixteen, i16::MAX.into()), (Bits::ThirtyTwo, i32::MAX.into())]
            {
                let check = |width: usize, deficit: Option<u64>| {
                    let has_guards = width == 512 && bits == Bits::Sixteen;
                    let may_give_up = !self.fits(rules.max_hp, most) || rules.any() && !has_guards;
                    let (found, what) =
                        (deficit.map(need), (seed, self.rows, self.cols, name, width, bits));
                    assert!(
                        found == Some(right) || found.is_none() && may_give_up,
                        "{found:?}, {what:?}"
                    );
                };
                let on_both = with_token!(isa, token => {
                    check(128, pairs::on_128_bits(token, bits, view, rules, carry));
                    check(512, pairs::on_512_bits(token, bits, view, rules, carry));
                    Some(())
                });
                match name {
                    "avx512" => check(512, pairs::sweep(isa, bits, view, rules, carry)),
                    "sse2" => check(128, pairs::sweep(isa, bits, view, rules, carry)),
                    _ => assert!(on_both.is_some()),
                }
            }
        }
    }

    pub fn check_per_lane(&self, seed: u64) {
        let problem = &Problem::new(self.rows, self.cols, &self.options()).unwrap();
        let (view, count) =
            (View { cells: &self.cells, frame: Frame::played(problem) }, self.levels.min(GROUP));
        let without_bar = Self { full_hp: false, ..self.clone() };
        let right: Vec<i64> = (0..count).map(|level| without_bar.answer(level)).collect();
        let (pitch, caps) = (self.rows * self.stride, [self.cap(); GROUP]);
        for (isa, _) in isas().filter(|_| per_lane::takes(&view.frame)) {
            let per_lane = |vectors| PerLane::new(vectors, pitch, problem.rules);
            let (narrow, widest) = (Vectors { isa, lanes: 8 }, Vectors::widest(isa));
            // Every CPU can run the shape of AVX-512.
            let on_16_lanes = with_token!(isa, token => {
                per_lane(narrow).sweep_on(i32x16::splat(token, 0), &view, count, &caps)
            });
            let as_shipped = [narrow, widest].map(|on| per_lane(on).sweep(&view, count, &caps));
            for needs in as_shipped.into_iter().chain([on_16_lanes]) {
                match needs {
                    Some(needs) => assert_eq!(needs[..count], right, "seed {seed}, {isa:?}"),
                    None => {
                        assert!(!self.fits(self.cap(), i32::MAX.into()), "seed {seed}, {isa:?}")
                    }
                }
            }
        }
    }
}
