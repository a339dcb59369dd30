//! Small levels on vectors, one level a lane. The lanes are independent, so none has to lag.

use super::frame::{Frame, View};
use super::recurrence::{DEAD_LANE, Recurrence, fits_lane, lane_limit, need, needs_guards, widen};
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
pub(super) fn takes(frame: &Frame) -> bool {
    frame.cols <= TILE || frame.rows <= THIN
}

/// Sweeps groups of up to `GROUP` levels of one shape.
#[repr(C, align(64))]
pub(super) struct PerLane {
    /// The last row of a tile.
    carry: [[i32; GROUP]; QUAD + TILE],
    /// The last column of a tile. A level of one tile only needs its last row's.
    edge: [[i32; GROUP]; THIN],
    vectors: Vectors,
    /// Cells from one level to the next.
    pitch: usize,
    rules: Rules,
}

impl PerLane {
    #[inline(always)]
    pub fn new(vectors: Vectors, pitch: usize, rules: Rules) -> Self {
        Self { carry: [[0; GROUP]; QUAD + TILE], edge: [[0; GROUP]; THIN], vectors, pitch, rules }
    }

    /// The needs of the `count` levels from `view` on, each under its own cap. `None` if 32 bits
    /// did not suffice.
    pub fn sweep(
        &mut self,
        view: &View,
        count: usize,
        caps: &[i64; GROUP],
    ) -> Option<[i64; GROUP]> {
        with_lanes!(self.vectors, zero => self.sweep_on(zero, view, count, caps))
    }

    /// The same, on vectors like `zero`.
    #[inline(always)]
    pub fn sweep_on<S: Simd, V: Lanes<S>>(
        &mut self,
        zero: V,
        view: &View,
        count: usize,
        caps: &[i64; GROUP],
    ) -> Option<[i64; GROUP]> {
        let fitting = caps.iter().filter(|&&cap| fits_lane(cap)).count();
        if self.rules.wall.is_none() && (1..GROUP).contains(&fitting) {
            // One group's caps lie on both sides of 2^31.
            return None;
        }
        let guarded = needs_guards(self.rules.capped(caps[0]));
        let limits = caps.map(lane_limit);
        for tile in (0..view.frame.cols).step_by(TILE) {
            macro_rules! variant {
                ($guarded:literal, $narrow:literal) => {
                    self.sweep_tile::<_, _, $guarded, $narrow>(zero, view, tile, count, &limits)
                };
            }
            let overflowed = match (guarded, view.frame.cols < QUAD) {
                (false, false) => variant!(false, false),
                (false, true) => variant!(false, true),
                (true, false) => variant!(true, false),
                (true, true) => variant!(true, true),
            };
            if overflowed && fitting < GROUP {
                return None;
            }
        }
        let deficits = self.edge[(view.frame.rows - 1) % THIN];
        Some(deficits.map(|deficit| need(widen(deficit))))
    }

    /// Returns whether a lane overflowed. In a `NARROW` level no run of four fits in a row, so each
    /// cell is loaded by itself.
    #[cfg_attr(optimized, inline(always))]
    fn sweep_tile<S: Simd, V: Lanes<S>, const GUARDED: bool, const NARROW: bool>(
        &mut self,
        zero: V,
        view: &View,
        tile: usize,
        count: usize,
        limits: &[i32; GROUP],
    ) -> bool {
        let (frame, token, pitch) = (view.frame, zero.token(), self.pitch);
        let (dead, end) = (zero.filled(DEAD_LANE), frame.cols.min(tile + TILE));
        let mut recurrence = Recurrence::<S, V, GUARDED>::new(zero, self.rules);
        for first in (0..GROUP).step_by(V::LEN).take_while(|&first| first < count) {
            let limit = V::from_slice(token, &limits[first..][..V::LEN]);
            // Cutting the levels to one length here leaves one bounds check a block.
            let len = view.cells.len() - (count - 1) * pitch;
            let mut levels: [&[i32]; GROUP] = [&[]; GROUP];
            each_lane!(lane in V => {
                // Past the last level, lanes repeat it.
                let at = (first + lane).min(count - 1) * pitch;
                levels[lane] = &view.cells[at..][..len];
            });
            let mut ahead = (first + GROUP)
                .wrapping_mul(pitch)
                .wrapping_add((tile * frame.rows).wrapping_mul(V::LEN));
            for row in 0..frame.rows {
                // Nothing lies below the goal's row, and the way out is to the right of the goal.
                let no_below = if row == 0 { dead } else { zero };
                let edge = &mut self.edge[row % THIN][first..][..V::LEN];
                let mut right = if tile == 0 { !no_below } else { V::from_slice(token, edge) };
                macro_rules! settle {
                    ($carry:expr, $cells:expr) => {
                        let slots = &mut $carry[..V::LEN];
                        let below = V::from_slice(token, slots) | no_below;
                        (right, _) = recurrence.step(right, below, $cells, limit);
                        right.store_slice(slots);
                    };
                }
                for done in (tile..end).step_by(if NARROW { 1 } else { QUAD }) {
                    if NARROW {
                        let at = frame.run(row, done, 1);
                        let cells = V::from_fn(
                            token,
                            #[inline(always)]
                            |lane| levels[lane][at],
                        );
                        settle!(self.carry[done], cells);
                        continue;
                    }
                    // The last block overlaps the one before it, and skips the steps they share.
                    let col = done.min(frame.cols - QUAD);
                    let at = frame.run(row, col, QUAD);
                    let [a, b, c, d] = gather(
                        zero,
                        #[inline(always)]
                        |lane| &levels[lane][at..at + QUAD],
                    );
                    let cells = if frame.mirrored { [a, b, c, d] } else { [d, c, b, a] };
                    for _ in 0..V::LEN * QUAD / LINE {
                        prefetch(token, view.cells, ahead);
                        ahead = ahead.wrapping_add(LINE);
                    }
                    // An overlapping block can begin in the tile before. The `min` saves a bounds check.
                    let carry = &mut self.carry[(col + QUAD - tile).min(TILE)..][..QUAD];
                    unroll!(j in QUAD => {
                        if col + j >= done {
                            settle!(carry[j], cells[j]);
                        }
                    });
                }
                Recurrence::<S, V, GUARDED>::capped(right, limit).store_slice(edge);
            }
        }
        recurrence.overflowed()
    }
}
