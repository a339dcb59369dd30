//! Decides which kernel sweeps a frame and what scratch that takes, and runs it.

use super::frame::{Frame, View};
use super::recurrence::need;
use super::{scalar, strips, wavefront};
use crate::problem::Rules;
use crate::scratch::{STACK_SIDE, Scratch};
use crate::{Error, Simd};

/// They are tried in this order. The shapes that each one gets are where it was measured to be fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Strips,
    Wavefront,
    Scalar,
}

/// On a flat level the strips spend most of their steps outside it.
#[inline(always)]
fn suits_strips<R: Record>(frame: &Frame) -> bool {
    let is_flat =
        match (<R as wavefront::BandRecord>::WRITES, <R as strips::StripRecord>::WRITES_NEEDS) {
            (false, _) => (4..10).contains(&frame.rows) && frame.cols >= 100,
            (_, true) => frame.cols > 16 && frame.rows * frame.cols < 128,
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

/// Settles every room of the frame. It takes scratch only if the strips fail, which shows on small levels.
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
    match on_strips(view, simd, rules, record) {
        Some(swept) => Ok(swept),
        None => planned(&(view, simd, rules), record),
    }
}

#[inline(always)]
fn on_strips<R: Record>(view: View, simd: Simd, rules: Rules, record: &mut R) -> Option<Swept> {
    let isa = simd.isa.filter(|_| suits_strips::<R>(&view.frame))?;
    Some(Swept { need: need(strips::sweep(isa, view, rules, record)?), kernel: Kernel::Strips })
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
        let carry = if frame.is_corridor() { 0 } else { frame.cols + wavefront::OVERRUN };
        Ok(Self { frame, simd, carry: Scratch::new(carry)? })
    }

    /// Settles every room of the frame.
    #[inline(always)]
    pub fn sweep(&mut self, cells: &[i32], rules: Rules, record: &mut impl Record) -> Swept {
        on_strips(View { cells, frame: self.frame }, self.simd, rules, record)
            .unwrap_or_else(|| self.sweep_wider(cells, rules, record))
    }

    #[inline(never)]
    fn sweep_wider(&mut self, cells: &[i32], rules: Rules, record: &mut impl Record) -> Swept {
        let view = View { cells, frame: self.frame };
        let isa = self.simd.isa.filter(|_| suits_wavefront(&view.frame));
        let (deficit, kernel) = self.carry.with(
            &[[0; 2]; _],
            #[inline(always)]
            |carry| match isa.and_then(|isa| {
                wavefront::sweep(isa, view, rules, carry.as_flattened_mut(), record)
            }) {
                Some(deficit) => (deficit, Kernel::Wavefront),
                None => (scalar::sweep(&view, rules, carry, record), Kernel::Scalar),
            },
        );
        Swept { need: need(deficit), kernel }
    }
}
