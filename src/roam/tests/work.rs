//! A call's effort follows the rooms and the limit of work. It is counted, and never timed.

use super::QUEUED;
use super::case::{Case, WALL};
use super::hard::side_rooms;
use crate::{Error, Movement, UNDECIDED, UNREACHABLE};
use fastrand::Rng;

fn effort<R>(call: impl FnOnce() -> R) -> (R, u64) {
    QUEUED.set(0);
    (call(), QUEUED.get())
}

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
fn a_route_past_chests_takes_linear_effort() {
    let [small, large] = [256, 810].map(|side| {
        let case = chests(side, 32);
        let (steps, effort) = effort(|| crate::route_vec(&case.cells, side, side, &case.options()));
        assert!(case.replays(&steps.unwrap(), UNREACHABLE));
        effort
    });
    assert!(large <= 15 * small, "{small} and {large}");
}

/// Both the guesses at a full bar and the flood that heals fully repeat, so they must count as work.
#[test]
fn a_full_bar_on_wild_cells_keeps_to_the_limit() {
    let (side, mut rng) = (100, Rng::with_seed(1));
    let case = Case {
        movement: Movement::EightWay,
        full_hp: true,
        ..Case::new((0..side * side).map(|_| rng.i32(..).min(rng.i32(..1 << 30))).collect(), side)
    };
    for limit in [1, 100_000, 1_000_000] {
        let options = case.options().estimate(true).work_limit(limit);
        let (answer, effort) = effort(|| crate::solve(&case.cells, side, side, &options));
        assert!(answer.unwrap().is_some());
        assert!(effort <= 4 * (side * side) as u64 + limit / 4, "{effort} for {limit}");
    }
}

#[test]
fn effort_follows_the_limit() {
    let hard = side_rooms();
    let (cells, rows, cols) = (&hard.cells, hard.rows, hard.cols);
    for limit in [10_000, 1_000_000] {
        // Queueing a node is 4 steps of work.
        let (options, most) = (hard.options().work_limit(limit), limit / 4 + 2000);
        let (answer, solving) = effort(|| crate::solve(cells, rows, cols, &options));
        assert!(answer == Err(Error::TooHard) && (most / 10..=most).contains(&solving));

        let (mut need, options) = (vec![0; rows * cols], options.estimate(true));
        let (map, mapping) = effort(|| crate::hp_map(cells, rows, cols, &options, &mut need));
        assert!(map == crate::solve(cells, rows, cols, &options) && map.is_ok());
        assert!(mapping <= 3 * most);
        let steps = crate::route_vec(cells, rows, cols, &options).unwrap();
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
