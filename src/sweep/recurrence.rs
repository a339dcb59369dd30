//! Deficits, and the recurrence on 32-bit lanes. A lane holds 0 to `i32::MAX`, or `DEAD_LANE`.

use crate::UNREACHABLE;
use crate::problem::Rules;
use crate::vector::lanes::Lanes;
use fearless_simd::prelude::*;
use std::marker::PhantomData;

/// All ones, so it keeps its meaning when cut to 32 bits, and it loses every unsigned `min`.
pub(super) const DEAD: u64 = u64::MAX;

#[inline(always)]
pub(super) fn need(deficit: u64) -> i64 {
    if deficit == DEAD {
        UNREACHABLE
    } else {
        deficit as i64 + 1
    }
}

pub(super) const DEAD_LANE: i32 = DEAD as i32;

/// The greatest deficit in a lane that a cap of `max_hp` allows.
#[inline(always)]
pub(super) fn lane_limit(max_hp: i64) -> i32 {
    (max_hp - 1).min(i32::MAX.into()) as i32
}

/// Whether the rules can kill a room before it overflows a lane.
#[inline(always)]
pub(super) fn needs_guards(rules: Rules) -> bool {
    rules.wall.is_some() || fits_lane(rules.max_hp)
}

#[inline(always)]
fn fits_lane(max_hp: i64) -> bool {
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

    /// Whether the results are void. Under a cap that fits in a lane, an overflow is rightly dead.
    #[inline(always)]
    pub fn overflowed(&self, max_hp: i64) -> bool {
        !fits_lane(max_hp) && self.overflow.simd_lt(0).any_true()
    }

    /// Returns the rooms' deficits, and the lanes whose best next room is the one below.
    #[cfg_attr(optimized, inline(always))]
    pub fn step(&mut self, right: V, below: V, cell: V, limit: V) -> (V, V::Mask) {
        let next = right
            .cast_unsigned()
            .min(below.cast_unsigned())
            .cast_signed();
        // Equals max(0, next - cell), but always fits in 32 bits, so an overflow shows in the sign.
        let mut deficit = next.max(cell) - cell;
        if GUARDED {
            // Each of the three has its sign set if the room is dead.
            let wall = cell
                .simd_eq(self.wall)
                .select(cell.filled(-1), cell.filled(0));
            self.overflow |= deficit & !wall;
            deficit |= ((limit - deficit) | (next | wall)) >> 31;
        } else {
            self.overflow |= deficit;
        }
        (deficit, next.simd_eq(below))
    }
}
