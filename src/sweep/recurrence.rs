//! Deficits, and the recurrence on 32-bit lanes. Lanes compare as unsigned.

use crate::UNREACHABLE;
use crate::problem::Rules;
use crate::vector::lanes::Lanes;
use fearless_simd::prelude::*;
use std::marker::PhantomData;

/// All ones, so it keeps its meaning when cut to 32 bits, and it loses every unsigned `min`.
pub(super) const DEAD: u64 = u64::MAX;

#[inline(always)]
pub(super) fn need(deficit: u64) -> i64 {
    if deficit == DEAD { UNREACHABLE } else { deficit as i64 + 1 }
}

pub(super) const DEAD_LANE: i32 = DEAD as i32;

/// The lowest lane that is dead under a cap of `max_hp`.
#[inline(always)]
pub(super) fn lane_limit(max_hp: i64) -> i32 {
    max_hp.min(1 << 31) as i32
}

/// Whether the rules can kill a room before it overflows a lane.
#[inline(always)]
pub(super) fn needs_guards(rules: Rules) -> bool {
    rules.wall.is_some() || fits_lane(rules.max_hp)
}

#[inline(always)]
pub(super) fn fits_lane(max_hp: i64) -> bool {
    max_hp - 1 <= i32::MAX.into()
}

/// A lane's deficit in 64 bits. Extending the sign keeps `DEAD`.
#[inline(always)]
pub(super) fn widen(deficit: i32) -> u64 {
    deficit as u64
}

pub(super) struct Recurrence<S, V, const GUARDED: bool> {
    wall: V,
    /// The sign bit of a lane is set once a deficit in it has outgrown 31 bits.
    pub overflow: V,
    token: PhantomData<S>,
}

impl<S: Simd, V: Lanes<S>, const GUARDED: bool> Recurrence<S, V, GUARDED> {
    /// Without a wall, the worst trap stands in for one. That is only right under a cap that fits a lane.
    #[inline(always)]
    pub fn new(zero: V, rules: Rules) -> Self {
        Self {
            wall: zero.filled(rules.wall.unwrap_or(i32::MIN)),
            overflow: zero,
            token: PhantomData,
        }
    }

    /// That voids the results, unless the cap fits a lane: then an overflow is rightly dead.
    #[inline(always)]
    pub fn overflowed(&self) -> bool {
        self.overflow.simd_lt(0).any_true()
    }

    /// Returns the rooms' deficits, and the lanes whose best next room is the one below.
    ///
    /// A deficit above the cap is left as it is, since it loses to any living one. So the guards need
    /// only look at `next`, and do not wait for the deficit.
    #[cfg_attr(optimized, inline(always))]
    pub fn step(&mut self, right: V, below: V, cell: V, limit: V) -> (V, V::Mask) {
        let next = right.cast_unsigned().min(below.cast_unsigned()).cast_signed();
        // Equals max(0, next - cell), but always fits in 32 bits, so an overflow shows in the sign.
        let deficit = next.max(cell) - cell;
        let dead = Self::dead(next, cell.simd_eq(self.wall).select(cell.filled(0), limit));
        self.overflow |= deficit & !dead;
        (deficit | dead, next.simd_eq(below))
    }

    /// Makes `DEAD_LANE` of each result of `step` that is above the cap.
    #[inline(always)]
    pub fn capped(deficit: V, limit: V) -> V {
        deficit | Self::dead(deficit, limit)
    }

    #[inline(always)]
    fn dead(deficit: V, limit: V) -> V {
        let is_dead = deficit.cast_unsigned().simd_ge(limit.cast_unsigned());
        is_dead.select(limit.filled(if GUARDED { DEAD_LANE } else { 0 }), limit.filled(0))
    }
}
