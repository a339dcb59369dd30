//! Finds a band's cells in the caller's buffer, each row at its lagging column.
//!
//! Lanes that are outside the level load whatever lies there, as long as it is within the buffer.

use super::band::{LANES, lag};
use crate::sweep::frame::{Frame, View};
use crate::vector::lanes::{Lanes, QUAD, each_lane, unroll};
use crate::vector::prefetch::{LINE, prefetch};
use crate::vector::transpose::gather;
use fearless_simd::Simd;

/// Cache lines to prefetch at the start of each row.
const LEAD: usize = 4;

/// Stands in for the buffer during a block that would reach past one of its ends.
pub(super) type Clipped = Option<[[i32; QUAD]; 2 * LANES]>;

/// The rows of one band, `DEPTH` to a lane.
#[derive(Clone, Copy)]
pub(super) struct Feed<'a, const DEPTH: usize> {
    cells: &'a [i32],
    frame: Frame,
    first: usize,
    /// The band's last row, counted from its first. Lanes past it repeat it.
    top: usize,
}

/// The cells of the steps from `start` to `end`. All its rows have one length, so that a block
/// takes one bounds check and not one for each row.
pub(super) struct Window<'a, const DEPTH: usize> {
    rows: [[&'a [i32]; LANES]; DEPTH],
    mirrored: bool,
    start: usize,
    pub end: usize,
}

impl<'a, const DEPTH: usize> Feed<'a, DEPTH> {
    #[inline(always)]
    pub fn new(view: &View<'a>, first: usize, top: usize) -> Self {
        let (cells, frame) = (view.cells, view.frame);
        Self { cells, frame, first, top }
    }

    /// Whole blocks from step `start` on: as far as `end` if the buffer reaches, and at least one.
    #[cfg_attr(optimized, inline(always))]
    pub fn window<S: Simd, V: Lanes<S>>(
        self,
        start: usize,
        end: usize,
        clipped: &'a mut Clipped,
    ) -> Window<'a, DEPTH> {
        // The band's first and last rows are the nearest to the ends of the buffer, as long as
        // a row has the `QUAD` columns by which one lane can lag the next.
        let reach = self.reach(0, start).min(self.reach(self.top, start));
        let mut len = reach.min(end - start + QUAD - 1) / QUAD * QUAD;
        let mut rows: [[&[i32]; LANES]; DEPTH] = [[&[]; LANES]; DEPTH];
        if len == 0 {
            len = QUAD;
            let runs = clipped.insert([[0; QUAD]; 2 * LANES]);
            for (i, run) in runs[..V::LEN * DEPTH].iter_mut().enumerate() {
                *run = self.clip(self.index(i, start, QUAD));
            }
            unroll!(k in DEPTH => {
                each_lane!(n in V => { rows[k][n] = &runs[n * DEPTH + k]; });
            });
        } else {
            unroll!(k in DEPTH => {
                each_lane!(n in V => {
                    let at = self.index(n * DEPTH + k, start, len);
                    rows[k][n] = &self.cells[at..at + len];
                });
            });
        }
        for rows in &mut rows {
            each_lane!(n in V => { rows[n] = &rows[n][..len]; });
        }
        Window { rows, mirrored: self.frame.mirrored, start, end: start + len }
    }

    /// A CPU follows a row by itself once it is under way, but does not foresee the band after
    /// next. It drops prefetches that come in a burst, so each of the first blocks asks for a row.
    #[inline(always)]
    pub fn look_ahead<S: Simd, V: Lanes<S>>(self, zero: V, step: usize) {
        let height = V::LEN * DEPTH;
        if step < height * QUAD {
            let row = self.first + 2 * height + step / QUAD;
            for line in 0..LEAD {
                prefetch(zero.token(), self.cells, self.frame.run(row, line * LINE, 1));
            }
        }
    }

    /// The lowest index that the band's row `i` loads in the `len` steps from `step` on.
    #[inline(always)]
    fn index(self, i: usize, step: usize, len: usize) -> usize {
        let i = i.min(self.top);
        self.frame.run(self.first + i, step.wrapping_sub(lag(i / DEPTH)), len)
    }

    /// For how many steps from `step` on the band's row `i` stays within the buffer.
    #[inline(always)]
    fn reach(self, i: usize, step: usize) -> usize {
        match self.index(i, step, 1) {
            at if at >= self.cells.len() => 0,
            at if self.frame.mirrored => self.cells.len() - at,
            at => at + 1,
        }
    }

    /// A run from any index, with 0 for whatever lies outside the buffer.
    #[inline(always)]
    fn clip(self, at: usize) -> [i32; QUAD] {
        match self.cells.get(at..).and_then(|rest| rest.first_chunk()) {
            Some(run) => *run,
            None => std::array::from_fn(|j| *self.cells.get(at.wrapping_add(j)).unwrap_or(&0)),
        }
    }
}

impl<const DEPTH: usize> Window<'_, DEPTH> {
    /// The cells of the four steps from `step` on, in memory order.
    #[cfg_attr(optimized, inline(always))]
    pub fn block<S: Simd, V: Lanes<S>>(&self, zero: V, step: usize) -> [[V; QUAD]; DEPTH] {
        let at = if self.mirrored { step - self.start } else { self.end - QUAD - step };
        let mut cells = [[zero; QUAD]; DEPTH];
        unroll!(k in DEPTH => {
            cells[k] = gather(zero, #[inline(always)] |lane| &self.rows[k][V::LEN - 1 - lane][at..at + QUAD]);
        });
        cells
    }
}
