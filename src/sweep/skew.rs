//! Delays each lane of a run of 8 or 4 by its lag. The last lane has none, and each before it one more.

use fearless_simd::prelude::*;
use std::mem::replace;

/// Three blends, with the vectors of 1, 2 and 4 steps ago, make up each lag. Written as plain shifts in an
/// unrolled loop, these histories stay in registers and need few moves.
#[derive(Clone, Copy)]
pub(super) struct Skew<V> {
    one: V,
    two: [V; 2],
    four: [V; 4],
}

impl<V: Copy> Skew<V> {
    /// As if it had been given only `zero` so far.
    #[inline(always)]
    pub fn new(zero: V) -> Self {
        Self { one: zero, two: [zero; 2], four: [zero; 4] }
    }

    /// `blend(bit, now, earlier)` takes the lanes whose lag has that bit from `earlier`.
    #[inline(always)]
    pub fn next_by(&mut self, now: V, blend: impl Fn(usize, V, V) -> V) -> V {
        let ([a, b], [c, d, e, f]) = (self.two, self.four);
        let one = blend(1, now, replace(&mut self.one, now));
        let two = blend(2, one, a);
        (self.two, self.four) = ([b, one], [d, e, f, two]);
        blend(4, two, c)
    }
}

impl<S: Simd, V: SimdInt<S, Element = i16> + ExtractToken<S = S>> Skew<V> {
    #[inline(always)]
    pub fn next(&mut self, now: V) -> V {
        self.next_by(
            now,
            #[inline(always)]
            |bit, now, earlier| by_lag(bit, now, earlier),
        )
    }

    /// Goes on after the last row. Repeating that row lets the compiler drop most blends.
    #[inline(always)]
    pub fn drain(&mut self) -> V {
        self.next(self.one)
    }
}

/// Takes the lanes whose lag has `bit` from `with`.
#[inline(always)]
pub(super) fn by_lag<S: Simd, V: SimdInt<S, Element = i16>>(bit: usize, without: V, with: V) -> V {
    let bits = V::from_fn(
        with.token(),
        #[inline(always)]
        |lane| (lane & bit) as i16,
    );
    bits.simd_eq(0).select(with, without)
}
