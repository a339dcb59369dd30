//! The shortest route against a breadth-first search over every room, set of things used and health.

use super::case::Case;
use super::seeds;
use crate::{Error, Movement, Options, Step, UNREACHABLE};
use std::collections::{BTreeSet, HashMap};

impl Case {
    /// The fewest steps that win with this health.
    pub fn fewest_steps(&self, hp: i64, cap: i64) -> usize {
        let (mut most, mut arrivals) = (HashMap::new(), vec![(self.start, BTreeSet::new(), hp)]);
        for steps in 1.. {
            assert!(!arrivals.is_empty(), "{self:?} cannot be won with {hp}");
            for (room, mut used, hp) in std::mem::take(&mut arrivals) {
                let Some(hp) = self.value(room, &used).map(|value| cap.min(hp + value)) else {
                    continue;
                };
                used.extend(self.is_thing(room).then_some(self.whole(room)));
                let most = most.entry((room, used.clone())).or_insert(0);
                if hp > 0 && self.is_goal(room) {
                    return steps;
                } else if hp > *most {
                    *most = hp;
                    arrivals.extend(
                        self.next_rooms(room).into_iter().map(|next| (next, used.clone(), hp)),
                    );
                }
            }
        }
        unreachable!()
    }

    fn steps(&self, options: Options) -> Result<Vec<Step>, Error> {
        crate::route_vec(&self.cells, self.rows, self.cols, &options)
    }
}

#[test]
fn the_shortest_route_matches_brute_force() {
    let (mut shorter, mut too_hard, mut guessed) = (0, 0, 0);
    for mut rng in seeds(25_000) {
        let (rows, cols) = (rng.usize(1..=5), rng.usize(2..=7));
        let case = match rng.u8(0..7) {
            0 => Case::random(&mut rng, rows, cols, 6),
            1 => Case::capped_corridor(&mut rng),
            2 => Case::maze(&mut rng, rows, cols + 4, 8),
            3 => Case::ring(&mut rng),
            _ => Case::with_entities(&mut rng, rows, cols, 9),
        };
        let case =
            if case.entities && rng.u8(0..3) == 0 { case.with_one_ways(&mut rng) } else { case };
        let Some(least) = case.solve(false).unwrap() else {
            assert_eq!(case.steps(case.options().shortest(true)), Ok(vec![]));
            continue;
        };
        let given = [least + rng.i64(1..5), least + least / 2, 1 << 53].map(Some);
        for given in [None].into_iter().chain(given.into_iter().filter(|_| !case.full_hp)) {
            let options = given.map_or(case.options(), |hp| case.options().hp(hp));
            let cap = if case.full_hp { least } else { case.cap() };
            let (hp, what) = (given.unwrap_or(least).min(cap), format_args!("{case:?}, {given:?}"));
            let steps = case.steps(options.shortest(true)).unwrap();
            assert!(steps[0].hp_before == hp && case.replays(&steps, cap), "{what}");
            assert_eq!(steps.len(), case.fewest_steps(hp, cap), "{what}");
            shorter += usize::from(steps.len() < case.steps(options).unwrap().len());

            // Under a limit it is the same or too hard, and an estimate is no longer than the plain route.
            let limited = options.work_limit(rng.u64(1..30) * rng.u64(1..30));
            let (exact, estimate) = (limited.shortest(true), limited.estimate(true));
            match (case.steps(exact), case.steps(exact.estimate(true)), case.steps(estimate)) {
                (Ok(proved), estimate, _) => {
                    assert!(proved.len() == steps.len() && estimate == Ok(proved), "{what}")
                }
                (Err(Error::TooHard), Ok(found), Ok(plain)) => {
                    let hp = plain[0].hp_before;
                    let cap = if case.full_hp { hp } else { cap };
                    assert!(found.len() <= plain.len() && found[0].hp_before == hp, "{what}");
                    assert!(case.replays(&found, cap), "{what}");
                    too_hard += 1;
                    guessed += usize::from(found.len() < plain.len());
                }
                all => {
                    assert!(matches!(all, (_, Err(Error::TooHard), Err(Error::TooHard))), "{what}")
                }
            }
        }
    }
    assert!(shorter > 1000 && too_hard > 500 && guessed > 0, "{shorter}, {too_hard}, {guessed}");
}

#[test]
fn he_walks_past_a_gate_if_that_is_shorter() {
    let case = Case::parse("@0 K0 G0 X / 0 W W 0 / 0 0 0 0");
    assert_eq!(case.rooms_of(&case.steps(case.options().shortest(true)).unwrap()), [0, 1, 2, 3]);
}

#[test]
fn with_no_things_and_the_least_health_it_needs_no_work() {
    for mut rng in seeds(2_000) {
        let case = Case::random(&mut rng, 6, 7, 0);
        let options = case.options().shortest(true).work_limit(1);
        if let Some(least) = case.solve(false).unwrap() {
            assert_eq!(case.steps(options).unwrap().len(), case.fewest_steps(least, UNREACHABLE));
        }
    }
}

#[test]
fn it_changes_nothing_else() {
    let (cells, plain) = ([0, -5, 0, 0, 0, 0], Options::new().goal(0, 2).hp(9));
    let route = |options| crate::route_vec(&cells, 2, 3, &options);
    assert_eq!(route(plain.shortest(true)), route(plain));
    let free = plain.movement(Movement::FourWay).shortest(true).work_limit(1);
    assert_eq!(
        (crate::solve(&cells, 2, 3, &free), route(free)),
        (Ok(Some(9)), Err(Error::TooHard))
    );
}
