//! Finds the cells of two strips in the caller's buffer.

use super::guards::Guards;
use super::{PAIR, STRIP};
use crate::sweep::frame::View;
use crate::vector::lanes::{QUAD, is_sse2};
use crate::vector::prefetch::prefetch;
use fearless_simd::{i16x8, i16x16, i32x4, i32x8, prelude::*, u8x32};

/// The low half of a vector has the second strip. If the level is one strip `ALONE`, the low half has
/// that. It may then have fewer than 8 columns, and a row is loaded as two quads that overlap.
pub(super) struct Pair<'a, S: Simd, const ALONE: bool> {
    /// Each strip's cells from its first to its last. They have one length, and so one bounds check.
    halves: [&'a [i32]; 2],
    /// The index of the next row. It wraps, and is out of bounds after the last row. Being 32 bits
    /// wide keeps the compiler from making a copy of it for each unrolled step.
    next: u32,
    row_step: u32,
    /// From a cell to its place in the next pair.
    next_pair: usize,
    /// Cells in a row of a strip.
    len: usize,
    /// Moves each strip's first column to its last lane, unless it is there already.
    order: Option<u8x32<S>>,
}

impl<'a, S: Simd, const ALONE: bool> Pair<'a, S, ALONE> {
    #[inline(always)]
    pub fn new(token: S, view: &View<'a>, first: usize) -> Self {
        let frame = view.frame;
        let len = if ALONE { frame.cols } else { STRIP };
        // A strip that would leave the level loads its last 8 columns instead, and skips some.
        let (low, high) = ((first + STRIP).min(frame.cols - len), first.min(frame.cols - len));
        let span = (frame.rows - 1) * frame.row_step.unsigned_abs();
        let row_0 = if frame.row_step < 0 { span } else { 0 };
        let half = |col: usize| &view.cells[frame.run(0, col, len) - row_0..][..span + len];
        // In a pair, a shuffle that changes nothing costs less than a branch around it.
        let is_in_order = ALONE && !frame.mirrored && len == STRIP;
        let order = (!is_in_order && !is_sse2(token.level())).then(
            #[inline(always)]
            || {
                let bytes = u8x32::from_fn(
                    token,
                    #[inline(always)]
                    |byte| byte as u8,
                );
                let splat = |shift: usize| u8x32::splat(token, shift as u8);
                let shift = match ALONE {
                    true => (bytes & 8).simd_eq(0).select(splat(len), splat(0)),
                    false => bytes.simd_lt(16).select(splat(low), splat(high)),
                };
                ((bytes + shift + shift) & 15) ^ if frame.mirrored { 14 } else { 0 }
            },
        );
        Self {
            halves: [half(low), half(high)],
            next: row_0 as u32,
            row_step: frame.row_step as u32,
            next_pair: if frame.mirrored { PAIR } else { PAIR.wrapping_neg() },
            len,
            order,
        }
    }

    /// The next row, with each strip's first column in its last lane. Outside the level, cells of 0
    /// leave a dead lane dead.
    #[inline(always)]
    pub fn next_cells(&mut self, token: S, guards: Option<&Guards<S>>) -> i16x16<S> {
        let at = self.next as usize;
        self.next = self.next.wrapping_add(self.row_step);
        let row = |half: usize| self.halves[half].get(at..at.wrapping_add(self.len));
        let (Some(low), Some(high)) = (row(0), row(1)) else {
            return i16x16::splat(token, 0);
        };
        let cells = if ALONE {
            let quad = |at: usize| i32x4::from_slice(token, &high[at..][..QUAD]);
            let (first, last) = marked(guards, quad(0).combine(quad(self.len - QUAD))).split();
            first.saturating_narrow(last).combine(i16x8::splat(token, 0))
        } else {
            prefetch(token, low, self.next_pair);
            let (low, high) = (i32x8::from_slice(token, low), i32x8::from_slice(token, high));
            marked(guards, low).saturating_narrow(marked(guards, high))
        };
        match self.order {
            Some(order) => cells.swizzle_dyn_within_blocks(order),
            None => cells,
        }
    }
}

#[inline(always)]
fn marked<S: Simd>(guards: Option<&Guards<S>>, cells: i32x8<S>) -> i32x8<S> {
    match guards {
        Some(guards) => guards.mark_walls(cells),
        None => cells,
    }
}
