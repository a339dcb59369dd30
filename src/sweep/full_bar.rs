//! The least full bar: the lowest cap under which a level can be survived.

use super::frame::View;
use super::plan::Sweeper;
use crate::problem::Rules;
use crate::{Error, Simd, UNREACHABLE};
use std::convert::Infallible;

/// The least bars, up to `max_hp`, of `N` levels at once. `needs` solves each under a cap of its
/// own, or gives up.
#[inline(always)]
pub(super) fn bisect<const N: usize, GaveUp>(
    max_hp: i64,
    mut needs: impl FnMut([i64; N]) -> Result<[i64; N], GaveUp>,
) -> Result<[i64; N], GaveUp> {
    let mut high = [max_hp; N];
    let mut low = needs(high)?;
    // Survival is monotone in the bar, which lies in `low..=high`. Doubling `low` before
    // bisecting makes the number of solves depend on the bar, not on the cap.
    while (0..N).any(|i| low[i] < high[i]) {
        let bars = std::array::from_fn(|i| match low[i] < high[i] {
            true => low[i].saturating_mul(2).min(low[i].midpoint(high[i])),
            false => 1,
        });
        for (i, need) in needs(bars)?.into_iter().enumerate() {
            match need {
                _ if low[i] >= high[i] => {}
                UNREACHABLE => low[i] = bars[i] + 1,
                _ => high[i] = bars[i],
            }
        }
    }
    Ok(low)
}

#[inline(never)]
pub(super) fn of_level(rules: Rules, sweeper: &mut Sweeper, cells: &[i32]) -> i64 {
    let Ok([bar]) = bisect(rules.max_hp, |[cap]| {
        Ok::<_, Infallible>([sweeper.sweep(cells, rules.capped(cap), &mut ()).need])
    });
    bar
}

#[inline(never)]
pub(super) fn solve(&(view, simd, rules): &(View, Simd, Rules)) -> Result<i64, Error> {
    Ok(of_level(rules, &mut Sweeper::new(view.frame, simd)?, view.cells))
}
