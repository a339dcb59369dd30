//! How the wavefront writes down turns and needs.

use super::band::{Block, LANES, OVERRUN, lag};
use crate::UNREACHABLE;
use crate::output::Slot;
use crate::sweep::frame::Frame;
use crate::sweep::record::{Needs, Turns};
use crate::sweep::recurrence::widen;
use crate::vector::lanes::{Lanes, QUAD, each_lane, unroll};
use crate::vector::transpose::scatter;
use fearless_simd::{i32x4, i64x4, prelude::*};

pub(in crate::sweep) trait BandRecord {
    /// A record that writes gets bands of depth 1, as `Block` describes no other.
    const WRITES: bool = true;

    #[inline(always)]
    fn block<S: Simd, V: Lanes<S>>(&mut self, _block: &Block<S, V>) {}
}

impl BandRecord for () {
    const WRITES: bool = false;
}

/// A byte holds one step for 8 rows, the first row in its highest bit. Lagging rows run on into the
/// bytes of the next 8, whose rows of the same lag have not yet started.
pub(in crate::sweep) const fn turn_bytes(rows: usize, cols: usize) -> usize {
    rows.div_ceil(LANES) * cols + OVERRUN
}

#[inline(always)]
fn turn_byte(turns: &Turns, row: usize, col: usize) -> usize {
    row / LANES * turns.frame.cols + col + lag(row % LANES)
}

#[inline(always)]
pub(in crate::sweep) fn is_vertical(turns: &Turns, row: usize, col: usize) -> bool {
    turns.bytes[turn_byte(turns, row, col)] & 0x80 >> (row % LANES) != 0
}

impl BandRecord for Turns<'_> {
    #[cfg_attr(optimized, inline(always))]
    fn block<S: Simd, V: Lanes<S>>(&mut self, block: &Block<S, V>) {
        let at = turn_byte(self, block.row, block.step);
        let bytes = &mut self.bytes[at..][..QUAD];
        unroll!(j in QUAD => {
            let inside = if block.edge { block.inside[j].to_bitmask() } else { !0 };
            Self::merge(&mut bytes[j], block.vertical[j].to_bitmask() as u8, inside as u8);
        });
    }
}

impl<T: Slot<i64>> BandRecord for Needs<'_, T> {
    #[cfg_attr(optimized, inline(always))]
    fn block<S: Simd, V: Lanes<S>>(&mut self, block: &Block<S, V>) {
        let frame = Frame { mirrored: block.mirrored, ..self.frame };
        let [a, b, c, d] = block.deficits;
        let runs = scatter(if frame.mirrored { [a, b, c, d] } else { [d, c, b, a] });
        if block.edge || block.row + V::LEN > frame.rows {
            return self.clipped(block.row, block.step, &{ runs });
        }
        let (map, token) = (&mut *self.map, a.token());
        each_lane!(n in V => {
            let (low, high) = i32x4::simd_from(token, runs[V::LEN - 1 - n]).widen();
            let mut needs: i64x4<S> = low.combine(high) + 1;
            if block.guarded {
                needs = needs.simd_eq(0).select(i64x4::splat(token, UNREACHABLE), needs);
            }
            let at = frame.run(block.row + n, block.step - lag(n), QUAD);
            for (slot, need) in map[at..at + QUAD].iter_mut().zip(*needs) {
                slot.set(need);
            }
        });
    }
}

impl<T: Slot<i64>> Needs<'_, T> {
    /// Writes those rooms of a block that are within the level.
    #[inline(never)]
    fn clipped(&mut self, first: usize, step: usize, runs: &[[i32; QUAD]]) {
        for (row, run) in (first..self.frame.rows).zip(runs.iter().rev()) {
            for j in 0..QUAD {
                let col = (step + j).wrapping_sub(lag(row - first));
                if col < self.frame.cols {
                    self.set(row, col, widen(run[self.frame.place(j, QUAD)]));
                }
            }
        }
    }
}
