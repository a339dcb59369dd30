//! Finds the cells of two strips in the caller's buffer.

use super::{STRIP, lag};
use crate::sweep::frame::View;
use fearless_simd::{i16x16, i32x8, prelude::*, u8x32};

/// The low half of a vector has the second strip.
pub(super) struct Pair<'a, S: Simd> {
    /// For each half: the strip's cells from its first to its last, and the index of its next row.
    /// That wraps, and is out of bounds before row 0. Being 32 bits wide also keeps the compiler
    /// from making a copy of it for each unrolled step.
    halves: [(&'a [i32], u32); 2],
    row_step: u32,
    /// Moves each strip's first column to its last lane, if it is not there already.
    order: Option<u8x32<S>>,
}

impl<'a, S: Simd> Pair<'a, S> {
    #[inline(always)]
    pub fn new(token: S, view: &View<'a>, first: usize) -> Self {
        let (frame, row_step) = (view.frame, view.frame.row_step as u32);
        // A strip that would leave the level loads its last 8 columns instead, and skips some.
        let (low, high) = (
            (first + STRIP).min(frame.cols - STRIP),
            first.min(frame.cols - STRIP),
        );
        let span = (frame.rows - 1) * frame.row_step.unsigned_abs();
        let row_0 = if frame.row_step < 0 { span } else { 0 };
        let half = |col: usize, delay: usize| {
            let cells = &view.cells[frame.run(0, col, STRIP) - row_0..][..span + STRIP];
            (
                cells,
                (row_0 as u32).wrapping_sub(row_step.wrapping_mul(delay as u32)),
            )
        };
        let order = (frame.mirrored || (low | high) % STRIP != 0).then(
            #[inline(always)]
            || {
                let bytes = u8x32::from_fn(
                    token,
                    #[inline(always)]
                    |byte| byte as u8,
                );
                let shift = bytes.simd_lt(16).select(
                    u8x32::splat(token, low as u8),
                    u8x32::splat(token, high as u8),
                );
                ((bytes + shift + shift) & 15) ^ if frame.mirrored { 14 } else { 0 }
            },
        );
        Self {
            halves: [half(low, lag(STRIP)), half(high, 0)],
            row_step,
            order,
        }
    }

    /// The row that one half starts next. Outside the level, cells of 0 leave a dead lane dead.
    #[inline(always)]
    pub fn next_row(&mut self, token: S, half: usize) -> i32x8<S> {
        let (cells, next) = &mut self.halves[half];
        let at = std::mem::replace(next, next.wrapping_add(self.row_step)) as usize;
        match cells.get(at..at.wrapping_add(STRIP)) {
            Some(row) => i32x8::from_slice(token, row),
            None => i32x8::splat(token, 0),
        }
    }

    #[inline(always)]
    pub fn in_order(&self, cells: i16x16<S>) -> i16x16<S> {
        match self.order {
            Some(order) => cells.swizzle_dyn_within_blocks(order),
            None => cells,
        }
    }
}
