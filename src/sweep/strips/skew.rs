//! Delays each lane of a stream of vectors by its lag, and undoes that.

use super::{Lanes16, RAMP, STRIP, lag};
use fearless_simd::{i16x16, prelude::*};

/// Three blends, with the vectors of 1, 2 and 4 steps ago, make up each lag within a strip.
pub(super) struct Skew<S: Simd> {
    one: i16x16<S>,
    two: [i16x16<S>; 2],
    four: [i16x16<S>; 4],
}

impl<S: Simd> Skew<S> {
    /// As if the stream had held only zeroes so far.
    #[inline(always)]
    pub fn new(token: S) -> Self {
        let zero = i16x16::splat(token, 0);
        Self { one: zero, two: [zero; 2], four: [zero; 4] }
    }

    /// `phase` is the step modulo 4. As a constant, it lets the history stay in registers.
    #[inline(always)]
    pub fn next(&mut self, phase: usize, vector: i16x16<S>) -> i16x16<S> {
        let vector = delay::<S, 1>(&mut self.one, vector);
        let vector = delay::<S, 2>(&mut self.two[phase % 2], vector);
        delay::<S, 4>(&mut self.four[phase], vector)
    }
}

/// Delays the low half of a stream of vectors by the lag of a pair's second strip. That is too long
/// for registers, so the last three blocks of four steps lie in memory, the oldest first.
pub(super) struct SecondStrip<'a, S: Simd>(pub [&'a mut [i16x16<S>; 4]; 3]);

impl<S: Simd> SecondStrip<'_, S> {
    #[inline(always)]
    pub fn delay(&mut self, phase: usize, now: i16x16<S>) -> i16x16<S> {
        let then = 3 * 4 + phase - lag(STRIP);
        let delayed = by_lag::<S, STRIP>(now, self.0[then / 4][then % 4]);
        self.0[0][phase] = now;
        if phase == 3 {
            self.0.swap(0, 1);
            self.0.swap(1, 2);
        }
        delayed
    }
}

#[inline(always)]
fn delay<S: Simd, const BIT: usize>(history: &mut i16x16<S>, now: i16x16<S>) -> i16x16<S> {
    by_lag::<S, BIT>(now, std::mem::replace(history, now))
}

/// Takes the lanes whose column has `BIT` from `with`. A pair's first column is in its last lane.
#[inline(always)]
fn by_lag<S: Simd, const BIT: usize>(without: i16x16<S>, with: i16x16<S>) -> i16x16<S> {
    let place_bit = i16x16::from_fn(
        with.token(),
        #[inline(always)]
        |lane| (lane & BIT) as i16,
    );
    place_bit.simd_eq(0).select(with, without)
}

/// Puts each row together again from the steps that settled its rooms.
pub(super) struct Unskew<'a, S: Simd> {
    steps: std::slice::Windows<'a, Lanes16>,
    /// For the next three steps, with the lags of 4 and of the second strip undone.
    ahead: [i16x16<S>; 3],
}

impl<'a, S: Simd> Unskew<'a, S> {
    #[inline(always)]
    pub fn new(token: S, trail: &'a [Lanes16]) -> Self {
        let ahead = [
            Self::join(token, trail),
            Self::join(token, &trail[1..]),
            Self::join(token, &trail[2..]),
        ];
        Self { steps: trail.windows(RAMP + 1), ahead }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<i16x16<S>> {
        let [a, b, c] = self.ahead;
        let d = Self::join(a.token(), &self.steps.next()?[3..]);
        self.ahead = [b, c, d];
        Some(by_lag::<S, 2>(by_lag::<S, 1>(a, b), by_lag::<S, 1>(c, d)))
    }

    #[inline(always)]
    fn join(token: S, steps: &[Lanes16]) -> i16x16<S> {
        let load = |step: usize| i16x16::simd_from(token, steps[step].0);
        let first = by_lag::<S, 4>(load(0), load(4));
        let second = by_lag::<S, 4>(load(lag(STRIP)), load(lag(STRIP + 4)));
        second.split().0.combine(first.split().1)
    }
}
