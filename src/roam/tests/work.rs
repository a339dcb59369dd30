//! What a limit of work does to an answer. `tests/growth` counts the effort of whole calls.

use super::case::{Case, WALL};
use super::hard::side_rooms;
use crate::problem::Problem;
use crate::roam::{level::Level, search::Question, search::answer};
use crate::{Error, UNDECIDED, UNREACHABLE};

/// Open floor with chests. Each has a potion of 6 behind a trap of 1. The goal takes what half of them
/// give.
fn chests(side: usize, spacing: usize) -> Case {
    let (mut cells, mut count) = (vec![0; side * side], 0);
    for row in (2..side - 5).step_by(spacing) {
        for col in (2..side - 3).step_by(spacing) {
            for (row, middle) in (row..).zip([WALL, 6, -1]) {
                cells[row * side + col..][..3].copy_from_slice(&[WALL, middle, WALL]);
            }
            count += 1;
        }
    }
    cells[side * side - 1] = -2 * count;
    Case::new(cells, side)
}

#[test]
fn greedy_play_wins_within_any_limit() {
    let case = chests(256, 8);
    let options = case.options().work_limit(1).hp(2);
    assert_eq!(crate::solve(&case.cells, 256, 256, &options), Ok(Some(2)));
    assert_eq!(case.solve(false), Ok(Some(2)));
}

#[test]
fn a_search_overdraws_its_budget_by_a_few_floods_at_most() {
    let hard = side_rooms();
    for limit in [10_000, 1_000_000] {
        let options = hard.options().work_limit(limit).estimate(true);
        let problem = Problem::new(hard.rows, hard.cols, &options).unwrap();
        let level = Level::new(&problem, &hard.cells).unwrap();
        let left = answer(&level.graph, level.start, Question::of(&problem)).unwrap().work_left;
        assert!((-4 * level.graph.size() as i64..=0).contains(&left), "{left}");
        let steps = crate::route_vec(&hard.cells, hard.rows, hard.cols, &options).unwrap();
        assert!(hard.replays(&steps, UNREACHABLE));
    }
}

#[test]
fn a_set_limit_holds_for_few_things_and_for_each_level_of_a_batch() {
    let case = Case::parse("K0 -2 @0 G0 -2 K1 / W W G1 W W W / W W !0 W W W");
    let (cells, mut answers) = (case.cells.repeat(50), [0; 50]);
    for (limit, answer) in [(1, UNDECIDED), (2000, 9), (u64::MAX, 9)] {
        let options = case.options().work_limit(limit);
        crate::solve_batch(&cells, 3, 6, &options, &mut answers).unwrap();
        assert_eq!(answers, [answer; 50]);
    }
}

#[test]
fn under_any_limit_an_answer_is_safe_and_has_its_route() {
    for mut rng in super::seeds(10_000) {
        let case = Case::with_entities(&mut rng, 3, 6, 7);
        let case = if rng.bool() { case.with_one_ways(&mut rng) } else { case };
        let (least, limit) = (case.answer(), rng.u64(1..20) * rng.u64(1..20));
        let options = case.options().work_limit(limit);
        let options =
            if case.full_hp || rng.bool() { options } else { options.hp(rng.i64(-2..20)) };
        let exact = crate::solve(&case.cells, 3, 6, &options);
        let unlimited = crate::solve(&case.cells, 3, 6, &options.work_limit(0));
        assert!(exact == unlimited || exact == Err(Error::TooHard), "{case:?}");

        let (options, mut need) = (options.estimate(true), [0; 18]);
        let Ok(estimate) = crate::solve(&case.cells, 3, 6, &options) else {
            assert_eq!(crate::route_vec(&case.cells, 3, 6, &options), Err(Error::TooHard));
            assert_eq!(crate::hp_map(&case.cells, 3, 6, &options, &mut need), exact);
            continue;
        };
        assert_eq!(estimate.is_some(), unlimited.unwrap().is_some(), "{case:?}");
        assert!(
            estimate.unwrap_or(UNREACHABLE) >= least && exact.is_err() | (exact == Ok(estimate))
        );
        let steps = crate::route_vec(&case.cells, 3, 6, &options).unwrap();
        assert_eq!(steps.first().map(|step| step.hp_before), estimate, "{case:?}");
        let cap = estimate.filter(|_| case.full_hp).unwrap_or(case.cap());
        assert!(steps.is_empty() || case.replays(&steps, cap), "{case:?}");
        assert_eq!(crate::hp_map(&case.cells, 3, 6, &options, &mut need), Ok(estimate));
        for (need, least) in need.into_iter().zip(case.map(cap)) {
            let is_safe = need >= least && (need == UNREACHABLE) == (least == UNREACHABLE);
            assert!(is_safe || need == UNDECIDED, "{case:?}");
        }
    }
}

/// On these the search once crossed a key without a stop, and then listed it as a later one.
#[test]
fn a_route_survives_when_its_tidying_runs_out_of_work() {
    for text in ["@0 K0 M1 0 / D0 1 M1 !0", "D0 S0 M1 S1 W S0 K0 2 -1 @S0 W S1 !0"] {
        let case = Case::parse(text);
        for limit in 1..200 {
            let options = case.options().work_limit(limit).estimate(true);
            let hp = crate::solve(&case.cells, case.rows, case.cols, &options);
            let steps = crate::route_vec(&case.cells, case.rows, case.cols, &options);
            assert_eq!(steps.as_ref().map(|steps| Some(steps[0].hp_before)), hp.as_ref().copied());
            assert!(steps.iter().all(|steps| case.replays(steps, UNREACHABLE)), "{text}, {limit}");
        }
    }
}
