//! All functions against brute force, on seeded random levels.

pub mod audit;
mod bound;
pub mod case;
mod hard;
mod hints;
mod mazes;
mod oracle;
mod shortcuts;
mod shortest;
mod work;
mod worked;

use case::Case;
use fastrand::Rng;
use std::ops::RangeInclusive;

/// `DUNGEON_SEEDS=n` multiplies the number of levels by n.
fn seeds(count: u64) -> impl Iterator<Item = Rng> {
    let times = std::env::var("DUNGEON_SEEDS").map_or(1, |times| times.parse().unwrap());
    (0..count * times).map(Rng::with_seed)
}

fn check_all(count: u64, generate: impl Fn(&mut Rng) -> Case) {
    let side_trips = seeds(count).filter(|rng| generate(&mut rng.clone()).check()).count();
    assert!(side_trips <= seeds(count).count().div_ceil(500), "{side_trips}");
    println!("{side_trips} of {} have a side trip", seeds(count).count());
}

fn shape(
    rng: &mut Rng,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> (usize, usize) {
    (rng.usize(rows), rng.usize(cols))
}

#[test]
fn levels_with_potions_match_brute_force() {
    check_all(31_500, |rng| {
        let is_larger = rng.u8(..21) == 0;
        let (rows, cols) =
            if is_larger { shape(rng, 2..=7, 5..=9) } else { shape(rng, 1..=4, 1..=6) };
        Case::random(rng, rows, cols, if is_larger { 10 } else { 6 })
    });
}

#[test]
fn levels_with_entities_match_brute_force() {
    for (count, rows, cols, things) in [(30_000, 1..=4, 2..=6, 7), (1_000, 2..=4, 5..=8, 12)] {
        check_all(count, |rng| {
            let (rows, cols) = shape(rng, rows.clone(), cols.clone());
            Case::with_entities(rng, rows, cols, things)
        });
    }
}

#[test]
fn levels_with_one_way_rooms_and_large_things_match_brute_force() {
    check_all(25_000, |rng| {
        let (rows, cols) = shape(rng, 1..=4, 2..=6);
        Case::with_entities(rng, rows, cols, 7).with_one_ways(rng)
    });
    check_all(8_000, |rng| Case::capped_corridor(rng).with_one_ways(rng));
    check_all(8_000, Case::ring);
}

#[test]
fn capped_corridors_match_brute_force() {
    check_all(15_000, Case::capped_corridor);
}

#[test]
fn mazes_with_chokes_match_brute_force() {
    check_all(6_000, |rng| {
        let (rows, cols) = shape(rng, 1..=5, 5..=11);
        Case::maze(rng, rows, cols, 7)
    });
}

/// Rooms are handled 64 at a time.
#[test]
fn wide_levels_match_brute_force() {
    check_all(600, |rng| {
        let (rows, cols) = (rng.usize(1..=6), 64 * rng.usize(1..=2) + rng.usize(0..5) - 2);
        match rng.bool() {
            true => Case::random(rng, rows, cols, 2),
            false => Case::with_entities(rng, rows, cols, 3).with_one_ways(rng),
        }
    });
}

/// Tiles have 8 x 8 rooms.
#[test]
fn levels_of_many_tiles_match_brute_force() {
    check_all(500, |rng| {
        let (rows, cols) = shape(rng, 7..=18, 7..=18);
        match rng.u8(0..3) {
            0 => Case::random(rng, rows, cols, 0),
            1 => Case::random(rng, rows, cols, 2),
            _ => Case::with_entities(rng, rows, cols, 3),
        }
    });
}
