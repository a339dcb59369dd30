//! No shortcut changes an answer.

use super::case::Case;
use super::seeds;
use crate::problem::Problem;
use crate::shortcuts::Shortcut;
use crate::{Error, roam};

#[test]
fn each_shortcut_can_be_switched_off() {
    let (count, mut compared, mut tried) = (Shortcut::OneEndFirst as u32 + 1, 0, 0);
    for mut rng in seeds(1_500) {
        let (rows, cols) = (rng.usize(3..=7), rng.usize(4..=8));
        let case = match rng.u8(0..4) {
            0 => Case::random(&mut rng, rows, cols, 12),
            1 => Case::capped_corridor(&mut rng),
            2 => Case::with_entities(&mut rng, rows, cols, 16),
            _ => Case::with_entities(&mut rng, rows, cols, 16).with_one_ways(&mut rng),
        };
        let solve = |switched_off| {
            let options = case.options().work_limit(200_000);
            let mut problem = Problem::new(case.rows, case.cols, &options).unwrap();
            problem.shortcuts.switched_off = switched_off;
            roam::solve(&problem, &case.cells)
        };
        let with_all = solve(0);
        for switched_off in (0..count).map(|shortcut| 1 << shortcut).chain([!0]) {
            let answers = [with_all, solve(switched_off)];
            tried += 1;
            if !answers.contains(&Err(Error::TooHard)) {
                assert_eq!(answers[0], answers[1], "{switched_off:b}, {case:?}");
                compared += 1;
            }
        }
    }
    assert!(compared * 100 > tried * 98, "{compared} of {tried}");
}
