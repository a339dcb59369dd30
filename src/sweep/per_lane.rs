//! Small levels on vectors, one level a lane. The lanes are independent, so none has to lag.

use super::frame::View;
use super::recurrence::{DEAD_LANE, Recurrence, lane_limit, need, needs_guards, widen};
use crate::problem::Rules;
use crate::vector::lanes::{Lanes, MAX_LANES, QUAD, Vectors, each_lane, unroll, with_lanes};
use crate::vector::prefetch::{LINE, prefetch};
use crate::vector::transpose::gather;
use fearless_simd::prelude::*;

/// Levels swept in one call.
pub(super) const GROUP: usize = MAX_LANES;

/// Columns that are swept from the first row to the last before the next ones, which bounds the carry.
const TILE: usize = 64;

/// The most rows for a level of more than one tile. The other kernels do as well on larger ones.
const THIN: usize = 8;

#[inline(always)]
pub(super) fn takes(rows: usize, cols: usize) -> bool {
    cols <= TILE || rows <= THIN
}

/// Sweeps groups of up to `GROUP` levels of one shape.
#[repr(C, align(64))]
pub(super) struct PerLane {
    carry: [[i32; GROUP]; QUAD + TILE],
    vectors: Vectors,
    /// Cells from one level to the next.
    pitch: usize,
    rules: Rules,
}

impl PerLane {
    #[inline(always)]
    pub fn new(vectors: Vectors, pitch: usize, rules: Rules) -> Self {
        let carry = [[0; GROUP]; QUAD + TILE];
        Self {
            carry,
            vectors,
            pitch,
            rules,
        }
    }

    /// The needs of the `count` levels from `view` on, each under its own cap. `None` if 32 bits
    /// did not suffice.
    pub fn sweep(&mut self, view: &View, count: usize, caps: [i64; GROUP]) -> Option<[i64; GROUP]> {
        let guards = caps.map(|cap| needs_guards(self.rules.capped(cap)));
        if guards != [guards[0]; GROUP] {
            // One group's caps lie on both sides of 2^31.
            None
        } else if guards[0] {
            with_lanes!(self.vectors, zero => self.sweep_with::<_, _, true>(zero, view, count, &caps))
        } else {
            with_lanes!(self.vectors, zero => self.sweep_with::<_, _, false>(zero, view, count, &caps))
        }
    }

    #[inline(always)]
    fn sweep_with<S: Simd, V: Lanes<S>, const GUARDED: bool>(
        &mut self,
        zero: V,
        view: &View,
        count: usize,
        caps: &[i64; GROUP],
    ) -> Option<[i64; GROUP]> {
        let (frame, token, pitch) = (view.frame, zero.token(), self.pitch);
        let dead = zero.filled(DEAD_LANE);
        let carry = &mut self.carry;
        let mut recurrence = Recurrence::<S, V, GUARDED>::new(zero, self.rules);
        let mut deficits = [0; GROUP];
        for first in (0..count).step_by(V::LEN) {
            let caps = &caps[first..][..V::LEN];
            let limit = V::from_fn(
                token,
                #[inline(always)]
                |i| lane_limit(caps[i]),
            );
            // Cutting the levels to one length here leaves one bounds check a block.
            let len = view.cells.len() - (count - 1) * pitch;
            let mut levels: [&[i32]; GROUP] = [&[]; GROUP];
            each_lane!(lane in V => {
                // Past the last level, lanes repeat it.
                let at = (first + lane).min(count - 1) * pitch;
                levels[lane] = &view.cells[at..][..len];
            });
            let mut ahead = (first + GROUP).wrapping_mul(pitch);
            let mut right = dead;
            let mut last_column = [dead; THIN];
            for tile in (0..frame.cols).step_by(TILE) {
                for row in 0..frame.rows {
                    // Nothing lies below the goal's row, and the way out is to the right of the goal.
                    let no_below = if row == 0 { dead } else { zero };
                    right = if tile == 0 {
                        !no_below
                    } else {
                        last_column[row % THIN]
                    };
                    if frame.cols < QUAD {
                        // No run of four fits in a row, so each cell is loaded by itself.
                        for (col, carry) in carry[..frame.cols].iter_mut().enumerate() {
                            let at = frame.run(row, col, 1);
                            let cells = V::from_fn(
                                token,
                                #[inline(always)]
                                |lane| levels[lane][at],
                            );
                            let below = V::from_slice(token, &carry[..V::LEN]) | no_below;
                            (right, _) = recurrence.step(right, below, cells, limit);
                            right.store_slice(&mut carry[..V::LEN]);
                        }
                        continue;
                    }
                    for done in (tile..frame.cols.min(tile + TILE)).step_by(QUAD) {
                        // The last block overlaps the one before it, and skips the steps they share.
                        let col = done.min(frame.cols - QUAD);
                        let at = frame.run(row, col, QUAD);
                        let [a, b, c, d] = gather(
                            zero,
                            #[inline(always)]
                            |lane| &levels[lane][at..at + QUAD],
                        );
                        let cells = if frame.mirrored {
                            [a, b, c, d]
                        } else {
                            [d, c, b, a]
                        };
                        for _ in 0..V::LEN * QUAD / LINE {
                            prefetch(token, view.cells, ahead);
                            ahead = ahead.wrapping_add(LINE);
                        }
                        // An overlapping block can begin in the tile before.
                        let carry = &mut carry[col + QUAD - tile..][..QUAD];
                        unroll!(j in QUAD => {
                            if col + j >= done {
                                let slots = &mut carry[j][..V::LEN];
                                let below = V::from_slice(token, slots) | no_below;
                                (right, _) = recurrence.step(right, below, cells[j], limit);
                                right.store_slice(slots);
                            }
                        });
                    }
                    last_column[row % THIN] = right;
                }
            }
            right.store_slice(&mut deficits[first..][..V::LEN]);
        }
        if recurrence.overflowed(caps.iter().fold(0, |highest, &cap| cap.max(highest))) {
            return None;
        }
        Some(deficits.map(|deficit| need(widen(deficit))))
    }
}
