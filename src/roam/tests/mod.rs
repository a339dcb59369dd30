//! All four functions against brute force, on seeded random levels.

mod case;
mod hard;
mod oracle;

use crate::{EXIT, Movement};
use case::{Case, WALL as W};
use fastrand::Rng;
use std::cell::Cell;

thread_local! {
    /// Levels that brute force can solve are too small to get this shortcut by themselves.
    pub(super) static ALWAYS_SUM_UP_TRAPS: Cell<bool> = const { Cell::new(false) };
}

/// `DUNGEON_SEEDS=n` multiplies the number of levels by n.
fn seeds(count: u64) -> impl Iterator<Item = Rng> {
    let times = std::env::var("DUNGEON_SEEDS").map_or(1, |times| times.parse().unwrap());
    (0..count * times).map(Rng::with_seed)
}

#[test]
fn small_levels_match_brute_force() {
    for mut rng in seeds(30_000) {
        let (rows, cols) = (rng.usize(1..=4), rng.usize(1..=6));
        Case::random(&mut rng, rows, cols, 6).check();
    }
}

#[test]
fn levels_of_many_potions_match_brute_force() {
    for mut rng in seeds(1_500) {
        let (rows, cols) = (rng.usize(2..=7), rng.usize(5..=9));
        Case::random(&mut rng, rows, cols, 10).check();
    }
}

/// Rooms are handled 64 at a time.
#[test]
fn wide_levels_match_brute_force() {
    for mut rng in seeds(300) {
        let (rows, cols) = (
            rng.usize(1..=6),
            64 * rng.usize(1..=2) + rng.usize(0..5) - 2,
        );
        Case::random(&mut rng, rows, cols, 2).check();
    }
}

/// Levels on which a tempting shortcut gives a wrong answer.
#[test]
fn counterexamples() {
    let levels: [(&[i32], usize, usize, i64, i64); 5] = [
        // A potion that is free to reach from a trap, but not to come back from.
        (&[1, -5, 9, -8, 0], 1, 1, 0, 6),
        // A round trip that only pays for itself later.
        (
            &[
                0, 0, -3, 0, -5, 6, W, 3, W, -2, -5, 0, -1, W, -6, 0, 3, 0, -6, EXIT,
            ],
            4,
            10,
            0,
            6,
        ),
        // Under a cap, a free potion must be saved for later.
        (&[0, -3, 0, -4, EXIT, W, W, 5, W, W], 2, 0, 5, 4),
        // The nearer goal ends the route, so the potion behind it is no help.
        (&[-3, 0, EXIT, 9], 1, 0, 0, 4),
        // The start is a dead end, beside the only potion.
        (&[-2, 0, 4, W, -5, W, W, EXIT, W], 3, 0, 0, 4),
    ];
    for (mut cells, rows, start, max_hp, answer) in
        levels.map(|l| (l.0.to_vec(), l.1, l.2, l.3, l.4))
    {
        if !cells.contains(&EXIT) {
            *cells.last_mut().unwrap() = EXIT;
        }
        let cols = cells.len() / rows;
        let case = Case {
            cells,
            rows,
            cols,
            start,
            goal: None,
            movement: Movement::FourWay,
            max_hp,
            full_hp: false,
        };
        assert_eq!(case.answer(), answer, "{case:?}");
        case.check();
    }
}
