//! Strips on 16 lanes, each of which runs straight into the next, so that a level has only one ramp.
//!
//! ```text
//! lane      0  1  2  3  4  5  6  7     8  9 10 11 12 13 14 15
//! lag      16 15 14 13 12 11 10  9     7  6  5  4  3  2  1  0
//! ```
//!
//! The far half lags by one step more than it must, so that the slow move between a vector's halves delays
//! nothing. It reads its rows that much later, through an index of its own.
//!
//! Between two strips come rows that are not in the level. Huge potions fill each lane's slack, and then
//! one huge trap takes all of it. That leaves the lane dead, as it must be below the goal's row.

use super::area::{Area, IN_ORDER};
use super::record::StripRecord;
use super::skew::{Skew, Unskew};
use super::slack::{self, CAPPED, DEAD, PLAIN, SlackRecurrence, WALLED, WAY_OUT};
use super::timetable::{FAR, RAMP, period, step_of, steps};
use super::{BLOCK, HALF, STRIP};
use crate::scratch::{STACK_SIDE, Stack};
use crate::vector::lanes::unroll;
use crate::vector::prefetch::prefetch;
use fearless_simd::{i16x16, i32x8, prelude::*, u8x16, u8x32};
use std::cell::Cell;

/// Reads the cells of one half of each strip.
struct Half<const GUARD: u8> {
    at: usize,
    /// Where it starts again, and after how many rows outside the level.
    next_col: usize,
    gap: usize,
    /// It is 0 before the first strip, whose lanes start dead.
    potion: i32,
}

impl<const GUARD: u8> Half<GUARD> {
    /// `last` is the last index of a whole run. The bounds check is also the test for the level's edge.
    #[inline(always)]
    fn next<S: Simd>(
        &mut self,
        area: &Area,
        last: usize,
        wall: i32x8<S>,
        set_shuffle: impl FnOnce([u8; 16]),
    ) -> i32x8<S> {
        #[cold]
        fn is_rare() {}
        let at = self.at;
        if at <= last {
            self.at = at.wrapping_add_signed(area.row_step as isize);
            return slack::load::<_, _, GUARD>(&area.cells[at..at + HALF], wall);
        }
        is_rare();
        let mut cell = self.potion;
        self.gap -= 1;
        if self.gap == 0 {
            cell = if GUARD == PLAIN { -cell } else { slack::WALL.into() };
            set_shuffle(self.restart(area));
        }
        i32x8::splat(wall.token(), cell)
    }

    #[inline(always)]
    fn restart(&mut self, area: &Area) -> [u8; 16] {
        let (start, skip) = area.run(self.next_col, HALF);
        *self = Self {
            at: area.first_row as usize + start,
            next_col: self.next_col + STRIP,
            gap: period(area.rows) - area.rows,
            potion: WAY_OUT.into(),
        };
        area.shuffle(&IN_ORDER, skip)
    }
}

#[cfg_attr(optimized, inline(always))]
pub(super) fn sweep<S: Simd, R: StripRecord, const GUARD: u8>(
    token: S,
    area: &Area,
    record: &mut R,
) -> Option<u64> {
    let (area, period) = (&{ *area }, period(area.rows));
    let Area { cells, rows, cols, .. } = *area;
    if GUARD != CAPPED && area.seems_to_overflow(GUARD == WALLED) {
        return None;
    }
    // For a map, the trail has the lanes of each step since the strip began.
    let (mut trail, mut carry) = (Stack::new(), Stack::new());
    let len = if R::WRITES_NEEDS { period + RAMP + BLOCK } else { 0 };
    let trail = trail.first(len, &[[DEAD; STRIP]; self::period(STACK_SIDE) + RAMP + BLOCK]);
    // Each step's carry is in the low half of 32 bits, which are quicker to move.
    let carry = carry.first(
        steps(rows, cols) + period - RAMP,
        &[0i32; steps(STACK_SIDE, STACK_SIDE) + STACK_SIDE],
    );
    carry[0] = WAY_OUT.into();
    let carry = Cell::from_mut(carry).as_slice_of_cells();
    let (taken, left) =
        (carry.as_chunks::<BLOCK>().0, carry[period - RAMP..].as_chunks::<BLOCK>().0);

    let [mut near, mut far] =
        [0, HALF].map(|next_col| Half::<GUARD> { at: usize::MAX, next_col, gap: FAR, potion: 0 });
    let mut shuffle = u8x32::block_splat(near.restart(area).simd_into(token));
    let (mut recurrence, mut skew) =
        (SlackRecurrence::<i16x16<S>, GUARD>::new(token, area.limit), Skew::new(token));
    let ([mut lanes, mut earlier], mut recent) =
        ([i16x16::splat(token, DEAD); 2], [[DEAD; STRIP]; BLOCK]);
    let wall = i32x8::splat(token, area.wall);
    let next_strip = if area.mirrored { STRIP } else { STRIP.wrapping_neg() };
    // A map pauses after each strip to write it, and a tall level to look for an overflow.
    let pauses = R::WRITES_NEEDS || GUARD != CAPPED && rows > 64;
    let (mut done, mut first) = (0, 0);
    while first < cols {
        let began = first / STRIP * period;
        let end =
            if pauses { left.len().min((began + rows + RAMP).div_ceil(BLOCK)) } else { left.len() };
        let kept = if R::WRITES_NEEDS {
            trail[done * BLOCK - began..].as_chunks_mut::<BLOCK>().0
        } else {
            &mut []
        };
        let (turns, last) =
            (record.turns().as_chunks_mut::<BLOCK>().0, cells.len().checked_sub(HALF)?);
        for (block, (taken, left)) in taken[done..end].iter().zip(&left[done..end]).enumerate() {
            unroll!(i in BLOCK => {
                prefetch(token, cells, far.at.wrapping_add(next_strip));
                let far = far.next(area, last, wall, #[inline(always)] |new| shuffle = u8x16::simd_from(token, new).combine(shuffle.split().1));
                let near = near.next(area, last, wall, #[inline(always)] |new| shuffle = shuffle.split().0.combine(new));
                let row = far.saturating_narrow(near).swizzle_dyn_within_blocks(shuffle);
                let carried: i16x16<S> = i32x8::splat(token, taken[i].get()).bitcast();
                let right = lanes.slide_within_blocks::<1>(earlier.slide::<HALF>(carried));
                let (settled, is_horizontal) = recurrence.settle(right, lanes, skew.next(row));
                (earlier, lanes) = (lanes, settled);
                left[i].set((lanes.bitcast::<i32x8<S>>() | 0)[0]);
                *(if R::WRITES_NEEDS { &mut kept[block][i] } else { &mut recent[i] }) = *lanes;
                if R::WRITES_TURNS {
                    turns[done + block][i] = (is_horizontal.to_bitmask() as u16).to_ne_bytes();
                }
            });
        }
        if recurrence.overflowed(STRIP.saturating_sub(cols)) {
            return None;
        } else if R::WRITES_NEEDS {
            let mut settled = Unskew::<i16x16<S>, FAR>::new(token, trail, rows);
            record.needs::<S, _, GUARD>(
                first,
                #[inline(always)]
                || settled.next(),
            );
        }
        (done, first) = (end, if pauses { first + STRIP } else { cols });
        if R::WRITES_NEEDS && first < cols {
            trail.copy_within(period..period + RAMP + 1, 0);
        }
    }
    let last = step_of(rows, rows - 1, cols - 1);
    let lanes = if R::WRITES_NEEDS {
        &trail[last - (cols - 1) / STRIP * period]
    } else {
        &recent[last % BLOCK]
    };
    Some(slack::deficit::<GUARD>(lanes[cols.wrapping_neg() % STRIP]))
}
