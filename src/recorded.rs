//! Holds what the C tests and the fuzzer got from the library against the oracles.

use crate::entity::ENTRANCE;
use crate::roam::tests::case::Case;
use crate::sweep::tests::case::Case as SweptCase;
use crate::{Movement, Room, Step, UNREACHABLE};
use std::fs::File;
use std::io::{BufRead, BufReader};

/// `tests/c/levels_check.c` writes the file, with a line of numbers for each level.
#[test]
#[ignore = "the test scripts run it, with DUNGEON_RECORD"]
fn answers_recorded_in_c_match_the_oracles() {
    // An hour of fuzzing records more than fits in memory.
    let record = BufReader::new(File::open(std::env::var("DUNGEON_RECORD").unwrap()).unwrap());
    let mut judged = 0;
    for line in record.lines() {
        judge(&line.unwrap());
        judged += 1;
    }
    assert!(judged >= 100);
}

fn judge(line: &str) {
    let mut numbers = line.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let [rows, cols, start, goal] = [(); 4].map(|_| next() as usize);
    let [flags, wall, max_hp, given] = [(); 4].map(|_| next());
    let mut case = Case {
        keys: [(); 16].map(|_| next() as u8),
        cells: (0..rows * cols).map(|_| next() as i32).collect(),
        rows,
        cols,
        start,
        goal: (flags & 64 == 0).then_some(goal),
        movement: match flags & (8 | 16 | 32) {
            8 => Movement::FourWay,
            16 => Movement::EightWay,
            _ => Movement::EightWayNoCornerCutting,
        },
        max_hp,
        full_hp: flags & 4 != 0,
        wall: (flags & 1 != 0).then_some(wall as i32),
        entities: flags & 256 != 0,
    };
    if flags & 512 != 0 {
        case.start = case.cells.iter().position(|&cell| cell == ENTRANCE).unwrap();
    }
    let swept = (flags & (8 | 16) == 0).then(|| SweptCase {
        cells: case.cells.clone(),
        levels: 1,
        rows,
        cols,
        stride: cols,
        start: (start / cols, start % cols),
        goal: (goal / cols, goal % cols),
        wall: case.wall,
        max_hp,
        full_hp: case.full_hp,
    });
    let least = swept.as_ref().map_or_else(|| case.answer(), |swept| swept.answer(0));
    let cap = if case.full_hp { least.min(case.cap()) } else { case.cap() };
    let answer = match given.min(cap) {
        _ if given == 0 => least,
        hp if hp >= least => hp,
        _ => UNREACHABLE,
    };
    assert_eq!(next(), answer, "{case:?}");
    let map = swept.as_ref().map_or_else(|| case.map(cap), |swept| swept.map(cap));
    assert!(map.iter().all(|&need| need == next()), "{case:?}");
    let steps: Vec<_> = (0..next())
        .map(|_| Step {
            room: Room { row: next() as u32, col: next() as u32 },
            hp_before: next(),
            hp_after: next(),
        })
        .collect();
    if swept.is_none() {
        let (found, marks) = case.audit_by_brute_force();
        let bits = next();
        assert_eq!(
            [found.no_way, found.soft_lock, found.unreached],
            [1, 2, 4].map(|bit| bits & bit != 0),
            "{case:?}"
        );
        assert!(bits >= 0 && marks.iter().all(|&mark| i64::from(mark) == next()), "{case:?}");
    }
    match swept {
        _ if answer == UNREACHABLE => assert_eq!(steps, [], "{case:?}"),
        Some(swept) => assert_eq!(steps, swept.route(&map, answer, cap), "{case:?}"),
        None => {
            assert!(case.replays(&steps, cap), "{case:?}");
            assert!(flags & 1024 == 0 || steps.len() == case.fewest_steps(answer, cap), "{case:?}");
        }
    }
}
