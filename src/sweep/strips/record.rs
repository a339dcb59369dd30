//! How the strips write down turns and needs.

use super::{HALF, Layout, STRIP, timetable};
use crate::UNREACHABLE;
use crate::output::Slot;
use crate::sweep::frame::Frame;
use crate::sweep::record::{Needs, Turns};
use crate::sweep::slack::{DEAD, PLAIN, WAY_OUT};
use fearless_simd::{i64x4, prelude::*};
use std::hint::select_unpredictable;

pub(in crate::sweep) trait StripRecord {
    const WRITES_TURNS: bool = false;
    const WRITES_NEEDS: bool = false;

    /// Two bytes for each step. They have a bit for each column whose turn is horizontal,
    /// with the nearest in the highest.
    #[inline(always)]
    fn turns(&mut self) -> &mut [[u8; 2]] {
        &mut []
    }

    /// Writes the strip whose first column is `first`. Each of its rows has the farthest column first.
    #[inline(always)]
    fn needs<S: Simd, V: SimdInt<S, Element = i16>, const GUARD: u8>(
        &mut self,
        _first: usize,
        _rows: impl FnMut() -> Option<V>,
    ) {
    }
}

impl StripRecord for () {}

#[inline(always)]
pub(in crate::sweep) const fn turn_bytes(rows: usize, cols: usize) -> usize {
    2 * if cols <= STRIP { rows + 2 * STRIP } else { timetable::steps(rows, cols) }
}

impl StripRecord for Turns<'_> {
    const WRITES_TURNS: bool = true;

    #[inline(always)]
    fn turns(&mut self) -> &mut [[u8; 2]] {
        self.bytes.as_chunks_mut().0
    }
}

const ODD_COLUMNS: u32 = 0x5555;

/// Gives the turns along the route, from the start on: `true` for a vertical one. It must be told when he is
/// in the goal's row, where a living room with no slack ties with the dead one below.
#[inline(always)]
pub(in crate::sweep) fn follow(turns: &Turns, layout: Layout) -> impl FnMut(bool) -> bool {
    let (all, Frame { rows, cols, .. }) = (turns.bytes.as_chunks().0, turns.frame);
    let bits_of = move |step: usize| u32::from(u16::from_ne_bytes(all[step]));
    let col = cols - 1;
    let mut step = match layout {
        Layout::OneColumn => rows - 1 + col,
        Layout::TwoColumns => rows - 1 + col / 2,
        Layout::Stream => timetable::step_of(rows, rows - 1, col),
    };
    // The bit of his column. A move to the next column doubles it.
    let mut lane: u32 = 1 << (STRIP - 1 - col % STRIP);
    let mut past_half = if col % STRIP < HALF { 1 << STRIP } else { 1 << HALF };
    let mut bits = bits_of(step);
    // Within half a strip a move goes back by one step or none, so no load waits for the turn before it.
    move |is_in_goals_row| {
        if layout == Layout::Stream && lane == past_half {
            (step, lane, past_half) = match lane == 1 << HALF {
                true => (step - 1, lane, 1 << STRIP),
                false => (
                    step.wrapping_add(1) + timetable::step_of(rows, 0, STRIP - 1)
                        - timetable::step_of(rows, 0, STRIP),
                    1,
                    1 << HALF,
                ),
            };
        }
        let here = if layout == Layout::TwoColumns { bits } else { bits_of(step) };
        let horizontal = select_unpredictable(is_in_goals_row, !0, here) & lane;
        let stays = layout == Layout::TwoColumns && horizontal & ODD_COLUMNS != 0;
        if layout == Layout::TwoColumns {
            bits = select_unpredictable(stays, bits, bits_of(step.saturating_sub(1)));
        }
        (step, lane) = (step.wrapping_sub(usize::from(!stays)), lane + horizontal);
        horizontal == 0
    }
}

impl<T: Slot<i64>> StripRecord for Needs<'_, T> {
    const WRITES_NEEDS: bool = true;

    #[cfg_attr(optimized, inline(always))]
    fn needs<S: Simd, V: SimdInt<S, Element = i16>, const GUARD: u8>(
        &mut self,
        first: usize,
        mut rows: impl FnMut() -> Option<V>,
    ) {
        let (frame, map) = (self.frame, &mut *self.map);
        let width = V::LEN.min(frame.cols - first);
        let mut at = frame.run(0, first, width);
        macro_rules! write_rows {
            ($width:expr, $len:literal, $($start:expr),*) => {
                while let Some(slack) = rows() {
                    let (slack, skipped) = if frame.mirrored { (slack.reverse(), 0) } else { (slack, V::LEN - $width) };
                    let mut needs = V::splat(slack.token(), WAY_OUT.wrapping_add(1)) - slack;
                    if GUARD != PLAIN {
                        needs = slack.simd_eq(DEAD).select(V::splat(slack.token(), -1), needs);
                    }
                    let (needs, map) = (&needs.as_slice()[skipped..][..$width], &mut map[at..][..$width]);
                    $(write::<S, GUARD, $len>(slack.token(), &needs[$start..], &mut map[$start..]);)*
                    at = at.wrapping_add_signed(frame.row_step);
                }
            };
        }
        // Pieces of a fixed size, which may overlap, are faster than a loop.
        match width {
            13.. => write_rows!(width, 4, 0, 4, 8, width - 4),
            9.. => write_rows!(width, 4, 0, 4, width - 4),
            4.. => write_rows!(width, 4, 0, width - 4),
            _ => write_rows!(width, 1, 0, width / 2, width - 1),
        }
    }
}

/// With a guard, a dead room's need is -1. Without one, a need takes all 16 bits.
#[inline(always)]
fn write<S: Simd, const GUARD: u8, const LEN: usize>(
    token: S,
    needs: &[i16],
    map: &mut [impl Slot<i64>],
) {
    let needs = &needs[..LEN];
    let needs = i64x4::from_fn(
        token,
        #[inline(always)]
        |i| match GUARD {
            PLAIN => i64::from(needs[i % LEN] as u16),
            _ => i64::from(needs[i % LEN]) & UNREACHABLE,
        },
    );
    map[..LEN].iter_mut().zip(*needs).for_each(|(slot, need)| slot.set(need));
}
