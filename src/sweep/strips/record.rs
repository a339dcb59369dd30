//! How the strips write down turns and needs.

use super::skew::Unskew;
use super::{Lanes16, PAIR, RAMP, STRIP, ZERO_LANE, lag};
use crate::UNREACHABLE;
use crate::output::Slot;
use crate::sweep::record::{Needs, Turns};
use fearless_simd::{i64x4, prelude::*};

/// `first` is the first column of a pair.
pub(in crate::sweep) trait Record {
    const WRITES_TURNS: bool = false;
    const WRITES_NEEDS: bool = false;

    /// Two bytes for each step, to take a bit for each lane.
    #[inline(always)]
    fn turns(&mut self, _first: usize) -> &mut [[u8; 2]] {
        &mut []
    }

    /// `trail` has the deficits of each step.
    #[inline(always)]
    fn needs<S: Simd, const GUARDED: bool>(
        &mut self,
        _token: S,
        _first: usize,
        _trail: &[Lanes16],
    ) {
    }
}

impl Record for () {}

pub(in crate::sweep) const fn turn_bytes(rows: usize, cols: usize) -> usize {
    2 * cols.div_ceil(PAIR) * (rows + RAMP)
}

impl Record for Turns<'_> {
    const WRITES_TURNS: bool = true;

    #[inline(always)]
    fn turns(&mut self, first: usize) -> &mut [[u8; 2]] {
        &mut self.bytes.as_chunks_mut().0[first / PAIR * (self.frame.rows + RAMP)..]
    }
}

/// Gives the turns along the route, from the start on: `true` for a vertical one.
#[inline(always)]
pub(in crate::sweep) fn follow(turns: &Turns) -> impl FnMut() -> bool {
    let (steps, rows, col) = (turns.bytes.as_chunks().0, turns.frame.rows, turns.frame.cols - 1);
    let mut step = col / PAIR * (rows + RAMP) + rows - 1 + lag(col % PAIR);
    let mut lane = PAIR - 1 - col % PAIR;
    let mut strip_end = (lane | (STRIP - 1)) + 1;
    // Within a strip either move goes back one step, so no load has to wait for the turn before it.
    move || {
        let vertical = u16::from_ne_bytes(steps[step]) >> lane & 1 != 0;
        lane += usize::from(!vertical);
        if lane != strip_end {
            step = step.wrapping_sub(1);
        } else if lane == STRIP {
            (step, strip_end) = (step - 2, PAIR);
        } else {
            (step, lane, strip_end) = (step.wrapping_sub(rows), 0, STRIP);
        }
        vertical
    }
}

impl<T: Slot<i64>> Record for Needs<'_, T> {
    const WRITES_NEEDS: bool = true;

    #[cfg_attr(optimized, inline(always))]
    fn needs<S: Simd, const GUARDED: bool>(&mut self, token: S, first: usize, trail: &[Lanes16]) {
        let (frame, map) = (self.frame, &mut *self.map);
        let width = PAIR.min(frame.cols - first);
        let (mut at, skipped) =
            (frame.run(0, first, width), if frame.mirrored { 0 } else { PAIR - width });
        let mut rows = Unskew::new(token, &trail[..frame.rows + RAMP]);
        macro_rules! write_rows {
            ($len:literal, $($start:expr),*) => {
                while let Some(lanes) = rows.next() {
                    let lanes = if frame.mirrored { lanes.reverse() } else { lanes };
                    // From deficits to needs. A dead lane wraps to 0.
                    let needs = *(lanes - ZERO_LANE.wrapping_sub(1));
                    let (needs, map) = (&needs[skipped..][..width], &mut map[at..at + width]);
                    $(write::<S, GUARDED, $len>(token, &needs[$start..], &mut map[$start..]);)*
                    at = at.wrapping_add_signed(frame.row_step);
                }
            };
        }
        // Pieces of a fixed size, which may overlap, are faster than a loop.
        match width {
            13.. => write_rows!(4, 0, 4, 8, width - 4),
            9.. => write_rows!(4, 0, 4, width - 4),
            4.. => write_rows!(4, 0, width - 4),
            _ => write_rows!(1, 0, width / 2, width - 1),
        }
    }
}

#[inline(always)]
fn write<S: Simd, const GUARDED: bool, const LEN: usize>(
    token: S,
    needs: &[i16],
    map: &mut [impl Slot<i64>],
) {
    let needs = &needs[..LEN];
    let mut needs = i64x4::from_fn(
        token,
        #[inline(always)]
        |i| i64::from(needs[i % LEN] as u16),
    );
    if GUARDED {
        needs = needs.simd_eq(0).select(i64x4::splat(token, UNREACHABLE), needs);
    }
    map[..LEN].iter_mut().zip(*needs).for_each(|(slot, need)| slot.set(need));
}
