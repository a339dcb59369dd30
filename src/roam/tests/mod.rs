//! All four functions against brute force, on seeded random levels.

pub mod case;
mod hard;
mod oracle;
mod work;
mod worked;

use case::Case;
use fastrand::Rng;
use std::cell::Cell;

thread_local! {
    /// Entries of all queues, whether or not they count as work. It stands in for time.
    pub(super) static QUEUED: Cell<u64> = const { Cell::new(0) };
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

#[test]
fn small_levels_with_entities_match_brute_force() {
    for mut rng in seeds(30_000) {
        let (rows, cols) = (rng.usize(1..=4), rng.usize(2..=6));
        Case::with_entities(&mut rng, rows, cols, 7).check();
    }
}

#[test]
fn levels_of_many_entities_match_brute_force() {
    for mut rng in seeds(1_000) {
        let (rows, cols) = (rng.usize(2..=4), rng.usize(5..=8));
        Case::with_entities(&mut rng, rows, cols, 12).check();
    }
}

#[test]
fn capped_corridors_match_brute_force() {
    seeds(15_000).for_each(|mut rng| Case::capped_corridor(&mut rng).check());
}

/// Rooms are handled 64 at a time.
#[test]
fn wide_levels_match_brute_force() {
    for mut rng in seeds(300) {
        let (rows, cols) = (rng.usize(1..=6), 64 * rng.usize(1..=2) + rng.usize(0..5) - 2);
        Case::random(&mut rng, rows, cols, 2).check();
        Case::with_entities(&mut rng, rows, cols, 3).check();
    }
}
