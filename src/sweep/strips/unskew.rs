//! Undoes the lags of `Skew`, for a map. In a vector of 16 lanes, each half is treated alike.

use super::{HALF, STRIP};
use crate::sweep::skew::by_lag;
use fearless_simd::prelude::*;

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
        Some(by_lag(2, by_lag(1, a, b), by_lag(1, c, d)))
    }

    #[inline(always)]
    fn join(token: S, steps: &[[i16; STRIP]]) -> V {
        let [a, b, c, d] = [0, 4, FAR, FAR + 4].map(
            #[inline(always)]
            |step| V::from_slice(token, &steps[step][..V::LEN]),
        );
        by_lag(HALF, by_lag(4, a, b), by_lag(4, c, d))
    }
}
