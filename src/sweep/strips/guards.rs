//! Walls and the cap, on 16-bit lanes.

use super::ZERO_LANE;
use crate::problem::Rules;
use fearless_simd::{i16x16, i32x8, mask16x16, prelude::*};

/// A wall's cell, once narrowed. No room survives it, nor the trap just above it.
const WALL: i16 = i16::MIN;
const WORST_TRAP: i32 = WALL as i32 + 1;

pub(super) struct Guards<S: Simd> {
    wall: i32x8<S>,
    /// What a cell that equals `wall` becomes.
    instead: i32x8<S>,
    /// The lowest lane that is dead.
    limit: i16x16<S>,
}

impl<S: Simd> Guards<S> {
    #[inline(always)]
    pub fn new(token: S, rules: Rules) -> Self {
        let (wall, instead) = rules.wall.map_or((i32::MIN, WORST_TRAP), |wall| (wall, WALL.into()));
        Self {
            wall: i32x8::splat(token, wall),
            instead: i32x8::splat(token, instead),
            limit: i16x16::splat(token, ZERO_LANE + rules.max_hp.min(i16::MAX.into()) as i16),
        }
    }

    /// Readies cells for narrowing. A wall's value need not fit in 16 bits, so it is tested first.
    #[inline(always)]
    pub fn mark_walls(&self, cells: i32x8<S>) -> i32x8<S> {
        cells.simd_eq(self.wall).select(self.instead, cells.max(WORST_TRAP))
    }

    /// It does not wait for the room's own deficit, and so adds little to a step's delay.
    #[inline(always)]
    pub fn survives(&self, next: i16x16<S>, cells: i16x16<S>) -> mask16x16<S> {
        next.simd_lt(self.limit.saturating_add(cells))
    }

    #[inline(always)]
    pub fn is_wall(&self, cells: i16x16<S>) -> mask16x16<S> {
        cells.simd_eq(WALL)
    }
}
