//! The steps of the wavefront: a band of rows, each lane lagging behind the one below it.
//!
//! A room waits on its right neighbour, so a row cannot be vectorised. Rooms on a slant can. These
//! are the steps at which 8 lanes settle their first rooms:
//!
//! ```text
//! lane 0    .. 19 18 17 16    -> the carried row, for the next band
//! lane 1    .. 17 16 15 14
//! lane 2    .. 15 14 13 12
//! lane 3    .. 13 12 11 10
//! lane 4    ..  9  8  7  6
//! lane 5    ..  7  6  5  4
//! lane 6    ..  5  4  3  2
//! lane 7    ..  3  2  1  0    <- the carried row, from the last band
//! ```
//!
//! `right` is a lane's own last result. `below` is the next lane's result of two steps ago, or
//! four where it has to leave its quad, which is slower. Both delays take the slide off the
//! critical path. A band of `DEPTH` 2 gives each lane two adjacent rows, in two vectors, and so
//! slides half as often.

use crate::problem::Rules;
use crate::sweep::frame::Frame;
use crate::sweep::recurrence::{DEAD_LANE, Recurrence, fits_lane, lane_limit};
use crate::vector::lanes::{Lanes, QUAD, unroll};
use fearless_simd::prelude::*;

pub(super) const LANES: usize = 8;

/// The columns by which the `n`th lane from the bottom trails the first.
#[inline(always)]
pub(super) const fn lag(n: usize) -> usize {
    2 * (n + n / QUAD)
}

/// Steps beyond the last column that a band can take.
pub(in crate::sweep) const OVERRUN: usize = lag(LANES - 1) + QUAD;

/// The outcome of four steps of a band of depth 1. Its first row is in the last lane.
pub(in crate::sweep) struct Block<S: Simd, V: Lanes<S>> {
    /// The band's first row.
    pub(super) row: usize,
    /// The first step, which is the column of that row.
    pub(super) step: usize,
    pub(super) mirrored: bool,
    /// Rooms can be dead.
    pub(super) guarded: bool,
    /// Some lanes are outside the level's columns.
    pub(super) edge: bool,
    /// The lanes that are not.
    pub(super) inside: [V::Mask; QUAD],
    /// The lanes whose best next room is the one below.
    pub(super) vertical: [V::Mask; QUAD],
    pub(super) deficits: [V; QUAD],
}

pub(super) struct Band<S, V, const GUARDED: bool, const DEPTH: usize> {
    recurrence: Recurrence<S, V, GUARDED>,
    pub step: usize,
    /// Each row's latest deficit.
    right: [V; DEPTH],
    /// Each lane's upper row over the last block.
    recent: [V; QUAD],
    limit: V,
    frame: Frame,
    row: usize,
}

impl<S: Simd, V: Lanes<S>, const GUARDED: bool, const DEPTH: usize> Band<S, V, GUARDED, DEPTH> {
    /// Steps until the top lane starts. Column `c` of the carried row is at `carry[RAMP + c]`.
    const RAMP: usize = lag(V::LEN - 1);

    #[inline(always)]
    pub fn new(zero: V, frame: Frame, rules: Rules, row: usize) -> Self {
        let dead = zero.filled(DEAD_LANE);
        Self {
            recurrence: Recurrence::new(zero, rules),
            step: 0,
            right: [dead; DEPTH],
            recent: [dead; QUAD],
            limit: zero.filled(lane_limit(rules.max_hp)),
            frame,
            row,
        }
    }

    /// The latest deficit of the band's row `i`.
    #[inline(always)]
    pub fn latest(&self, i: usize) -> i32 {
        // Indexing a copy leaves the band itself in registers.
        let right = self.right;
        Recurrence::<S, V, GUARDED>::capped(right[i % DEPTH], self.limit)[V::LEN - 1 - i / DEPTH]
    }

    /// Whether the results are void. Lanes past the band's row `top` hold nothing of the level.
    #[inline(always)]
    pub fn overflowed(mut self, top: usize, max_hp: i64) -> bool {
        let in_use = V::from_fn(
            self.limit.token(),
            #[inline(always)]
            |lane| (V::LEN - 1 - lane) as i32,
        )
        .simd_le((top / DEPTH) as i32);
        let overflow = &mut self.recurrence.overflow;
        *overflow = in_use.select(*overflow, overflow.filled(0));
        !fits_lane(max_hp) && self.recurrence.overflowed()
    }

    /// Takes four steps over `cells`, which are in memory order. At an `EDGE`, lanes outside the
    /// level keep their value, whatever they loaded.
    #[cfg_attr(optimized, inline(always))]
    pub fn advance<const EDGE: bool>(
        &mut self,
        cells: [[V; QUAD]; DEPTH],
        carry: &mut [i32],
    ) -> Block<S, V> {
        let token = self.limit.token();
        let carry = &mut carry[self.step..self.step + Self::RAMP + QUAD];
        let lags = V::from_fn(
            token,
            #[inline(always)]
            |lane| lag(V::LEN - 1 - lane) as i32,
        );
        let cols = V::splat(token, self.frame.cols as i32).cast_unsigned();
        let all = V::Mask::splat(token, true);
        let mut block = Block {
            row: self.row,
            step: self.step,
            mirrored: self.frame.mirrored,
            guarded: GUARDED,
            edge: EDGE,
            inside: [all; QUAD],
            vertical: [all; QUAD],
            deficits: cells[0],
        };
        unroll!(j in QUAD => {
            if EDGE {
                let col = V::splat(token, self.step as i32) - lags + j as i32;
                block.inside[j] = col.cast_unsigned().simd_lt(cols);
            }
            let (inside, overflow) = (block.inside[j], self.recurrence.overflow);
            let mut below = slid(self.recent[(j + 2) % QUAD], self.recent[j], carry[Self::RAMP + j]);
            for (right, cells) in self.right.iter_mut().zip(&cells) {
                let cell = cells[self.frame.place(j, QUAD)];
                (below, block.vertical[j]) = self.recurrence.step(*right, below, cell, self.limit);
                below = inside.select(below, *right);
                *right = below;
            }
            self.recurrence.overflow = inside.select(self.recurrence.overflow, overflow);
            self.recent[j] = below;
            block.deficits[j] = Recurrence::<S, V, GUARDED>::capped(below, self.limit);
            // Reading a lane of `below` itself makes the compiler keep it in pieces.
            carry[j] = (below | 0)[0];
        });
        self.step += QUAD;
        block
    }
}

/// What lies below each lane: `near` within a quad, `far` from the next quad, and then `carried`.
#[cfg_attr(optimized, inline(always))]
fn slid<S: Simd, V: Lanes<S>>(near: V, far: V, carried: i32) -> V {
    near.slide_within_blocks::<1>(far.slide::<QUAD>(carried))
}
