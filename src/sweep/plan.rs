//! Decides which kernel sweeps a frame and what scratch that takes, and runs it.

use super::frame::{Frame, View};
use super::pairs::{self, Bits};
use super::recurrence::need;
use super::{scalar, slack, strips, wavefront};
use crate::problem::Rules;
use crate::scratch::{STACK_SIDE, Scratch};
use crate::vector::Isa;
use crate::{Error, Simd};

/// They are tried in this order. The shapes that each one gets are where it was measured to be fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Pairs,
    Strips,
    Wavefront,
    Scalar,
}

/// Whether the pairs would be fastest, if nothing is written down. A strip runs through all the rows, so
/// these must stay in the cache until the next one.
#[inline(always)]
#[allow(unused_variables, reason = "on other targets")]
fn suits_pairs(frame: &Frame, isa: Option<Isa>) -> bool {
    let Frame { rows, cols, .. } = *frame;
    match isa {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Some(Isa::Avx512(_)) => {
            // Larger levels come from memory, which the wavefront reads in a better order. Rows that lie a
            // multiple of 4 KiB apart evict each other from the cache.
            let is_cached =
                rows.max(cols) <= 1024 && !frame.row_step.unsigned_abs().is_multiple_of(1024);
            // On Intel's CPUs a step takes as long as 2.8 of the strips', and each strip has a long ramp.
            cols >= 48
                && is_cached
                && 14 * cols.div_ceil(64) * (rows + 34) <= 5 * (cols.div_ceil(16) * (rows + 2) + 16)
        }
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Some(Isa::Sse2(_)) => cols >= 12 && (8..=1024).contains(&rows),
        _ => false,
    }
}

#[inline(always)]
fn is_for_pairs<R: Record>(view: &View, simd: Simd) -> bool {
    !<R as wavefront::BandRecord>::WRITES
        && suits_pairs(&view.frame, simd.isa)
        && pairs::takes(view)
}

/// On a flat level the strips spend most of their steps outside it.
#[inline(always)]
fn suits_strips<R: Record>(frame: &Frame) -> bool {
    let is_flat =
        match (<R as wavefront::BandRecord>::WRITES, <R as strips::StripRecord>::WRITES_NEEDS) {
            (false, _) => (4..10).contains(&frame.rows) && frame.cols >= 100,
            (_, true) => {
                frame.cols > 16 && frame.rows * frame.cols < 128 && !strips::is_two_short(frame)
            }
            _ => false,
        };
    strips::takes(frame) && !is_flat
}

#[inline(always)]
fn suits_wavefront(&Frame { rows, cols, .. }: &Frame) -> bool {
    cols >= 20 && rows >= 4 && rows * cols >= 400
}

/// What every kernel can write down.
pub(super) trait Record:
    strips::StripRecord + wavefront::BandRecord + scalar::RoomRecord
{
}

impl<R: strips::StripRecord + wavefront::BandRecord + scalar::RoomRecord> Record for R {}

/// What a sweep found.
pub(super) struct Swept {
    /// Of the room farthest from the goal.
    pub need: i64,
    /// The kernel that finished, in whose layout the turns are.
    pub kernel: Kernel,
}

/// Scratch for the turns of a route.
pub(super) type TurnBytes = Scratch<u8, { strips::turn_bytes(STACK_SIDE, STACK_SIDE) }>;

/// A row of the wavefront or the scalar kernel: one 64-bit deficit an element, or two of 32 bits.
type Carry = Scratch<[i32; 2], { STACK_SIDE + wavefront::OVERRUN }>;

/// Enough for whichever kernel finishes.
#[inline(always)]
pub(super) fn turn_bytes(frame: &Frame) -> Result<TurnBytes, Error> {
    let Frame { rows, cols, .. } = *frame;
    let strips = if strips::takes(frame) { strips::turn_bytes(rows, cols) } else { 0 };
    let wavefront = if suits_wavefront(frame) { wavefront::turn_bytes(rows, cols) } else { 0 };
    TurnBytes::new(scalar::turn_bytes(rows, cols).max(strips).max(wavefront))
}

/// Settles every room of the frame. It takes scratch only if it must, since that shows on small levels.
#[inline(always)]
pub(super) fn sweep_once(
    view: View,
    simd: Simd,
    rules: Rules,
    record: &mut impl Record,
) -> Result<Swept, Error> {
    #[inline(never)]
    fn planned(
        &(view, simd, rules): &(View, Simd, Rules),
        record: &mut impl Record,
    ) -> Result<Swept, Error> {
        Ok(Sweeper::new(view.frame, simd)?.sweep_wider(view.cells, rules, record))
    }
    match without_scratch(view, simd, rules, record) {
        Some(swept) => Ok(swept),
        None => planned(&(view, simd, rules), record),
    }
}

#[inline(always)]
fn without_scratch<R: Record>(
    view: View,
    simd: Simd,
    rules: Rules,
    record: &mut R,
) -> Option<Swept> {
    if !<R as strips::StripRecord>::WRITES_NEEDS && scalar::is_tiny(&view.frame) {
        return Some(Swept {
            need: need(scalar::sweep_tiny(&view, rules, record)),
            kernel: Kernel::Scalar,
        });
    } else if !suits_strips::<R>(&view.frame) || is_for_pairs::<R>(&view, simd) {
        return None;
    }
    Some(Swept {
        need: need(strips::sweep(simd.isa?, view, rules, record)?),
        kernel: Kernel::Strips,
    })
}

/// A frame with its scratch. Once that is allocated, sweeping cannot fail.
pub(super) struct Sweeper {
    frame: Frame,
    simd: Simd,
    carry: Carry,
}

impl Sweeper {
    #[inline(always)]
    pub fn new(frame: Frame, simd: Simd) -> Result<Self, Error> {
        let for_pairs = if suits_pairs(&frame, simd.isa) {
            (frame.rows + pairs::OVERRUN).div_ceil(2)
        } else {
            0
        };
        let carry =
            if frame.is_corridor() { 0 } else { for_pairs.max(frame.cols + wavefront::OVERRUN) };
        Ok(Self { frame, simd, carry: Scratch::new(carry)? })
    }

    /// Settles every room of the frame.
    #[inline(always)]
    pub fn sweep(&mut self, cells: &[i32], rules: Rules, record: &mut impl Record) -> Swept {
        without_scratch(View { cells, frame: self.frame }, self.simd, rules, record)
            .unwrap_or_else(|| self.sweep_wider(cells, rules, record))
    }

    #[inline(never)]
    fn sweep_wider<R: Record>(&mut self, cells: &[i32], rules: Rules, record: &mut R) -> Swept {
        let (view, simd) = (View { cells, frame: self.frame }, self.simd);
        let (deficit, kernel) = self.carry.with(
            &[[0; 2]; _],
            #[inline(always)]
            |carry| {
                let lanes = carry.as_flattened_mut();
                let on_vectors = simd.isa.and_then(|isa| {
                    let has_pairs = is_for_pairs::<R>(&view, simd);
                    if has_pairs && let Some(deficit) = on_pairs(isa, &view, rules, lanes) {
                        return Some((deficit, Kernel::Pairs));
                    }
                    // Without rules, the pairs have tried 32 bits already.
                    let may_do = suits_wavefront(&view.frame) && (!has_pairs || rules.any());
                    Some((
                        may_do.then(|| wavefront::sweep(isa, view, rules, lanes, record))??,
                        Kernel::Wavefront,
                    ))
                });
                on_vectors
                    .unwrap_or_else(|| (scalar::sweep(&view, rules, carry, record), Kernel::Scalar))
            },
        );
        Swept { need: need(deficit), kernel }
    }
}

fn on_pairs(isa: Isa, view: &View, rules: Rules, carry: &mut [i32]) -> Option<u64> {
    let narrow = slack::seems_to_do(view, rules)
        .then(|| pairs::sweep(isa, Bits::Sixteen, view, rules, carry));
    narrow.flatten().or_else(|| pairs::sweep(isa, Bits::ThirtyTwo, view, rules, carry))
}
