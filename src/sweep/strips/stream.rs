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
use super::timetable::{FAR, RAMP, period, step_of, steps};
use super::unskew::Unskew;
use super::{BLOCK, HALF, STRIP};
use crate::scratch::{STACK_SIDE, Stack};
use crate::sweep::skew::Skew;
use crate::sweep::slack::{self, CAPPED, DEAD, PLAIN, SlackRecurrence, WAY_OUT};
use crate::vector::lanes::{first_lane, unroll};
use crate::vector::prefetch::prefetch;
use fearless_simd::{i16x16, i32x8, mask16x16, prelude::*, u8x16, u8x32};
use std::cell::Cell;
use std::ops::Range;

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

/// The lanes, between two steps.
struct Stream<'a, S: Simd, const GUARD: u8> {
    area: Area<'a>,
    near: Half<GUARD>,
    far: Half<GUARD>,
    /// Gives each column of a row its lane.
    shuffle: u8x32<S>,
    skew: Skew<i16x16<S>>,
    recurrence: SlackRecurrence<i16x16<S>, GUARD>,
    /// The results of the last step, and of the one before it.
    lanes: i16x16<S>,
    earlier: i16x16<S>,
    /// Each step takes a carry from the last strip, and leaves one for the next. They are the same values, a
    /// strip apart. Each is in the low half of 32 bits, which are quicker to move.
    taken: &'a [[Cell<i32>; BLOCK]],
    left: &'a [[Cell<i32>; BLOCK]],
}

#[cfg_attr(optimized, inline(always))]
pub(super) fn sweep<S: Simd, R: StripRecord, const GUARD: u8>(
    token: S,
    area: &Area,
    record: &mut R,
) -> Option<u64> {
    let (area, mut carry) = (*area, Stack::new());
    let to_next_strip = period(area.rows) - RAMP;
    let carry = carry.first(
        steps(area.rows, area.cols) + to_next_strip,
        &[0; steps(STACK_SIDE, STACK_SIDE) + STACK_SIDE],
    );
    carry[0] = WAY_OUT.into();
    let carry = Cell::from_mut(carry).as_slice_of_cells();
    let [mut near, far] =
        [0, HALF].map(|next_col| Half::<GUARD> { at: usize::MAX, next_col, gap: FAR, potion: 0 });
    let stream = Stream {
        shuffle: u8x32::block_splat(near.restart(&area).simd_into(token)),
        area,
        near,
        far,
        skew: Skew::new(i16x16::splat(token, 0)),
        recurrence: SlackRecurrence::new(token, area.limit),
        lanes: i16x16::splat(token, DEAD),
        earlier: i16x16::splat(token, DEAD),
        taken: carry.as_chunks().0,
        left: carry[to_next_strip..].as_chunks().0,
    };
    let lanes = if R::WRITES_NEEDS { stream.map(record) } else { stream.solve(record) }?;
    Some(slack::deficit::<GUARD>(lanes[area.cols.wrapping_neg() % STRIP]))
}

impl<S: Simd, const GUARD: u8> Stream<'_, S, GUARD> {
    /// Writes the turns, if the record has any. Returns the lanes of the step that settles the farthest room.
    #[cfg_attr(optimized, inline(always))]
    fn solve<R: StripRecord>(mut self, record: &mut R) -> Option<[i16; STRIP]> {
        let (Area { rows, cols, .. }, turns) =
            (self.area, record.turns().as_chunks_mut::<BLOCK>().0);
        // A tall level pauses after each strip, so that an overflow wastes little.
        let last_strip = (cols - 1) / STRIP;
        let (mut strip, mut done) = (if GUARD != CAPPED && rows > 64 { 0 } else { last_strip }, 0);
        let mut recent = [[DEAD; STRIP]; BLOCK];
        while strip <= last_strip {
            let end = self.blocks_through(strip);
            self.run(
                done..end,
                #[inline(always)]
                |block, i, lanes, is_horizontal| {
                    recent[i] = *lanes;
                    if R::WRITES_TURNS {
                        turns[done + block][i] = (is_horizontal.to_bitmask() as u16).to_ne_bytes();
                    }
                },
            )?;
            (strip, done) = (strip + 1, end);
        }
        Some(recent[step_of(rows, rows - 1, cols - 1) % BLOCK])
    }

    /// The same for a map, which pauses after each strip to write it.
    #[cfg_attr(optimized, inline(always))]
    fn map(mut self, record: &mut impl StripRecord) -> Option<[i16; STRIP]> {
        let (Area { rows, cols, .. }, mut trail) = (self.area, Stack::new());
        // It has the lanes of each step since the strip began.
        let trail = trail.first(
            period(rows) + RAMP + BLOCK,
            &[[DEAD; STRIP]; period(STACK_SIDE) + RAMP + BLOCK],
        );
        let (mut strip, mut done) = (0, 0);
        loop {
            let (began, end) = (strip * period(rows), self.blocks_through(strip));
            let kept = trail[done * BLOCK - began..].as_chunks_mut::<BLOCK>().0;
            self.run(
                done..end,
                #[inline(always)]
                |block, i, lanes, _| kept[block][i] = *lanes,
            )?;
            let mut settled = Unskew::<i16x16<S>, FAR>::new(self.lanes.token(), trail, rows);
            record.needs::<S, _, GUARD>(
                strip * STRIP,
                #[inline(always)]
                || settled.next(),
            );
            (strip, done) = (strip + 1, end);
            if strip * STRIP >= cols {
                return Some(trail[step_of(rows, rows - 1, cols - 1) - began]);
            }
            // The next strip began during this one's ramp.
            trail.copy_within(period(rows)..period(rows) + RAMP + 1, 0);
        }
    }

    /// The blocks that it takes to settle this strip and all before it.
    #[inline(always)]
    fn blocks_through(&self, strip: usize) -> usize {
        self.left
            .len()
            .min((strip * period(self.area.rows) + self.area.rows + RAMP).div_ceil(BLOCK))
    }

    /// Gives up on an overflow. `keep` gets each step: its block among these, its place in that, its lanes,
    /// and the lanes whose better next room is the one to the right.
    #[cfg_attr(optimized, inline(always))]
    fn run(
        &mut self,
        blocks: Range<usize>,
        mut keep: impl FnMut(usize, usize, i16x16<S>, mask16x16<S>),
    ) -> Option<()> {
        let (token, area) = (self.lanes.token(), &self.area);
        let (wall, last) = (i32x8::splat(token, area.wall), area.cells.len().checked_sub(HALF)?);
        let next_strip = if area.mirrored { STRIP } else { STRIP.wrapping_neg() };
        for (block, (taken, left)) in
            self.taken[blocks.clone()].iter().zip(&self.left[blocks]).enumerate()
        {
            unroll!(i in BLOCK => {
                prefetch(token, area.cells, self.far.at.wrapping_add(next_strip));
                let shuffle = &mut self.shuffle;
                let far = self.far.next(area, last, wall, #[inline(always)] |new| *shuffle = u8x16::simd_from(token, new).combine(shuffle.split().1));
                let near = self.near.next(area, last, wall, #[inline(always)] |new| *shuffle = shuffle.split().0.combine(new));
                let cells = self.skew.next(far.saturating_narrow(near).swizzle_dyn_within_blocks(*shuffle));
                // The last lane of the near half takes the carry, and that of the far half the near half's first.
                let carried: i16x16<S> = i32x8::splat(token, taken[i].get()).bitcast();
                let right = self.lanes.slide_within_blocks::<1>(self.earlier.slide::<HALF>(carried));
                let (settled, is_horizontal) = self.recurrence.settle(right, self.lanes, cells);
                (self.earlier, self.lanes) = (self.lanes, settled);
                left[i].set(first_lane(settled.bitcast::<i32x8<S>>()));
                keep(block, i, settled, is_horizontal);
            });
        }
        (!self.recurrence.overflowed(STRIP.saturating_sub(area.cols))).then_some(())
    }
}
