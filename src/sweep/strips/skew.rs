//! Delays each of 8 lanes by its lag, and undoes that. The last lane has none. In a vector of 16 lanes,
//! each half is treated alike.

use super::{HALF, STRIP};
use fearless_simd::prelude::*;
use std::mem::replace;

/// Three blends, with the vectors of 1, 2 and 4 steps ago, make up each lag. Written as plain shifts in an
/// unrolled loop, these histories stay in registers and need few moves.
pub(super) struct Skew<V> {
    one: V,
    two: [V; 2],
    four: [V; 4],
}

impl<S: Simd, V: SimdInt<S, Element = i16> + ExtractToken<S = S>> Skew<V> {
    /// As if it had been given only zeroes so far.
    #[inline(always)]
    pub fn new(token: S) -> Self {
        let zero = V::splat(token, 0);
        Self { one: zero, two: [zero; 2], four: [zero; 4] }
    }

    #[inline(always)]
    pub fn next(&mut self, now: V) -> V {
        let ([a, b], [c, d, e, f]) = (self.two, self.four);
        let one = by_lag::<_, _, 1>(now, replace(&mut self.one, now));
        let two = by_lag::<_, _, 2>(one, a);
        (self.two, self.four) = ([b, one], [d, e, f, two]);
        by_lag::<_, _, 4>(two, c)
    }

    /// Goes on after the last row. Repeating that row lets the compiler drop most blends.
    #[inline(always)]
    pub fn drain(&mut self) -> V {
        self.next(self.one)
    }
}

/// Takes the lanes whose lag has `BIT` from `with`.
#[inline(always)]
fn by_lag<S: Simd, V: SimdInt<S, Element = i16>, const BIT: usize>(without: V, with: V) -> V {
    let bit = V::from_fn(
        with.token(),
        #[inline(always)]
        |lane| (lane & BIT) as i16,
    );
    bit.simd_eq(0).select(with, without)
}

/// Puts each row together again from the steps that settled its rooms. The first 8 lanes lag by `FAR` more.
pub(super) struct Unskew<'a, V, const FAR: usize> {
    steps: std::slice::Windows<'a, [i16; STRIP]>,
    /// For the next three steps, with the lags of 4 and of `FAR` undone.
    ahead: [V; 3],
}

impl<'a, S: Simd, V: SimdInt<S, Element = i16> + ExtractToken<S = S>, const FAR: usize>
    Unskew<'a, V, FAR>
{
    #[inline(always)]
    pub fn new(token: S, trail: &'a [[i16; STRIP]], rows: usize) -> Self {
        let trail = &trail[..rows + FAR + HALF - 1];
        let ahead = [
            Self::join(token, trail),
            Self::join(token, &trail[1..]),
            Self::join(token, &trail[2..]),
        ];
        Self { steps: trail.windows(FAR + HALF), ahead }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<V> {
        let ([a, b, c], d) =
            (self.ahead, Self::join(self.ahead[0].token(), &self.steps.next()?[3..]));
        self.ahead = [b, c, d];
        Some(by_lag::<_, _, 2>(by_lag::<_, _, 1>(a, b), by_lag::<_, _, 1>(c, d)))
    }

    #[inline(always)]
    fn join(token: S, steps: &[[i16; STRIP]]) -> V {
        let [a, b, c, d] = [0, 4, FAR, FAR + 4].map(
            #[inline(always)]
            |step| V::from_slice(token, &steps[step][..V::LEN]),
        );
        by_lag::<_, _, HALF>(by_lag::<_, _, 4>(a, b), by_lag::<_, _, 4>(c, d))
    }
}
