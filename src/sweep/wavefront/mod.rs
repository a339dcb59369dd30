//! One level on vectors: cuts it into bands, and runs each from edge to edge.

mod band;
mod feed;
mod record;

pub(super) use band::OVERRUN;
pub(super) use record::{BandRecord, is_vertical, turn_bytes};

use super::frame::{Frame, View};
use super::recurrence::{DEAD_LANE, needs_guards, widen};
use crate::problem::Rules;
use crate::vector::Isa;
use crate::vector::lanes::{Lanes, QUAD, with_8_lanes};
use band::{Band, lag};
use fearless_simd::prelude::*;
use feed::Feed;

/// Returns the farthest room's deficit, or `None` if 32 bits did not suffice.
#[inline(always)]
pub(super) fn sweep(
    isa: Isa,
    view: View,
    rules: Rules,
    carry: &mut [i32],
    record: &mut impl BandRecord,
) -> Option<u64> {
    match (needs_guards(rules), view.frame.mirrored) {
        (false, false) => sweep_variant::<false, false>(isa, view, rules, carry, record),
        (false, true) => sweep_variant::<false, true>(isa, view, rules, carry, record),
        (true, false) => sweep_variant::<true, false>(isa, view, rules, carry, record),
        (true, true) => sweep_variant::<true, true>(isa, view, rules, carry, record),
    }
}

/// Out of line, so that only the variant that runs takes stack.
#[inline(never)]
fn sweep_variant<const GUARDED: bool, const MIRRORED: bool>(
    isa: Isa,
    view: View,
    rules: Rules,
    carry: &mut [i32],
    record: &mut impl BandRecord,
) -> Option<u64> {
    with_8_lanes!(isa, zero => {
        // Makes the direction a constant in everything inlined here.
        let frame = Frame { mirrored: MIRRORED, ..view.frame };
        sweep_lanes::<_, _, _, GUARDED>(zero, &View { frame, ..view }, rules, carry, record)
    })
}

#[inline(always)]
fn sweep_lanes<S: Simd, V: Lanes<S>, K: BandRecord, const GUARDED: bool>(
    zero: V,
    view: &View,
    rules: Rules,
    carry: &mut [i32],
    record: &mut K,
) -> Option<u64> {
    // Rows that lie about a multiple of 2 KiB apart share a cache set, which holds only 8 of them.
    let crowded = (view.frame.row_step.unsigned_abs() + 2) % 512 <= 4;
    if const { !K::WRITES } && !crowded && view.frame.rows > V::LEN {
        sweep_bands::<S, V, GUARDED, 2>(zero, view, rules, carry, record)
    } else {
        sweep_bands::<S, V, GUARDED, 1>(zero, view, rules, carry, record)
    }
}

#[inline(always)]
fn sweep_bands<S: Simd, V: Lanes<S>, const GUARDED: bool, const DEPTH: usize>(
    zero: V,
    view: &View,
    rules: Rules,
    carry: &mut [i32],
    record: &mut impl BandRecord,
) -> Option<u64> {
    let (rows, cols) = (view.frame.rows, view.frame.cols);
    let (height, ramp) = (V::LEN * DEPTH, lag(V::LEN - 1));
    // Below the goal's row, only the goal has a way out.
    carry[ramp..][..cols].fill(DEAD_LANE);
    carry[ramp] = 0;

    let mut farthest = DEAD_LANE;
    for first in (0..rows).step_by(height) {
        let top = height.min(rows - first) - 1;
        let steps = cols + lag(top / DEPTH);
        let feed = Feed::<DEPTH>::new(view, first, top);
        let mut band = Band::<S, V, GUARDED, DEPTH>::new(zero, view.frame, rules, first);
        while band.step < steps {
            let mut clipped = None;
            let window = feed.window::<S, V>(band.step, steps, &mut clipped);
            while band.step < window.end {
                if band.step < ramp || band.step + QUAD > cols {
                    feed.look_ahead(zero, band.step);
                    record.block(&band.advance::<true>(window.block(zero, band.step), carry));
                    continue;
                }
                while band.step + QUAD <= window.end.min(cols) {
                    feed.look_ahead(zero, band.step);
                    record.block(&band.advance::<false>(window.block(zero, band.step), carry));
                }
            }
        }
        farthest = band.latest(top);
        if band.overflowed(top, rules.max_hp) {
            return None;
        }
    }
    Some(widen(farthest))
}
