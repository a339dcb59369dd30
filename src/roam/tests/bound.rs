//! The lower bound by itself.

use super::case::Case;
use super::seeds;
use crate::UNREACHABLE;
use crate::problem::Problem;
use crate::roam::budget::Budget;
use crate::roam::level::Level;
use crate::roam::rules::Knight;
use crate::roam::search::Question;
use crate::roam::search::bound::Bound;
use crate::roam::search::reduce::{Detail, Reduced, Starts};

/// Without prices, with them, and then under the cap as well.
fn bounds(case: &Case, detail: Detail) -> Option<[i64; 3]> {
    let problem = Problem::new(case.rows, case.cols, &case.options()).unwrap();
    let level = Level::new(&problem, &case.cells).unwrap();
    let Reduced { graph, of } =
        Reduced::new(&level.graph, detail, Starts::One(level.start?), &Question::of(&problem))
            .unwrap();
    let (start, knight, work) =
        (of[level.start? as usize], Knight::new(0, case.keys), &mut Budget::unlimited());
    let mut bound = Bound::new(&graph, start, knight, work).unwrap()?;
    let free = bound.least_hp();
    bound.set_prices(work).unwrap();
    let priced = bound.least_hp();
    bound.set_cap(if detail == Detail::Potions { case.cap() } else { UNREACHABLE }, work).unwrap();
    Some([free, priced, bound.least_hp()])
}

#[test]
fn the_bound_is_never_above_brute_force() {
    let (mut winnable, mut met) = (0, 0);
    for mut rng in seeds(40_000) {
        let (rows, cols) = (rng.usize(1..=4), rng.usize(3..=7));
        let case = match rng.u8(0..5) {
            0 => Case::random(&mut rng, rows, cols, 7),
            1 => Case::capped_corridor(&mut rng),
            2 => Case::ring(&mut rng),
            _ => Case::with_entities(&mut rng, rows, cols, 9),
        };
        let case = Case {
            full_hp: false,
            ..if case.entities && rng.bool() { case.with_one_ways(&mut rng) } else { case }
        };
        let right = case.answer();
        for bounds in [Detail::Zones, Detail::Potions]
            .map(|detail| bounds(&case, detail))
            .into_iter()
            .flatten()
        {
            assert!(bounds.iter().all(|&bound| bound <= right), "{bounds:?} for {right}: {case:?}");
            winnable += usize::from(right != UNREACHABLE && right > 1);
            met += usize::from(bounds[2] == right && right > 1);
        }
    }
    assert!(2 * met > winnable, "{met} of {winnable}");
}

#[test]
fn worked_examples() {
    for (text, expected) in [
        // The one that explains the bound.
        ("W W 3 W W W / 9 M2 M4 @0 M10 !0", [5, 5]),
        // Only a price makes him pay for the key.
        ("K0 M7 @0 D0 M1 !0", [2, 9]),
        // He comes back over the trap.
        ("9 -3 @0 M10 !0", [8, 8]),
    ] {
        assert_eq!(bounds(&Case::parse(text), Detail::Zones).unwrap()[..2], expected, "{text}");
    }
}

#[test]
fn levels_that_break_tempting_shortcuts() {
    for (text, hp) in [
        // A branch that loses health may have to be interrupted.
        ("K0 M10 @0 M50 25 D0 !0", 51),
        // A guard whose potion pays is not worth a fight if there is a way round.
        ("@0 M5 10 / 0 W 0 / 0 M1 0 / !M15 W W", 7),
    ] {
        let case = Case::parse(text);
        assert_eq!(case.answer(), hp);
        case.check();
    }
}
