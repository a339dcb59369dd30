//! One flat level, cut up at random, keeps its answers.

use super::worlds::{LEGEND, Object, tmj};
use super::{Folder, Run, file};
use proptest::prelude::*;
use serde_json::{Value, json};

const SIDE: usize = 6;

/// The health and the audit, with each room where it lies in the flat level. A map is named after its corner.
fn answers(run: &Run) -> Value {
    let line = &run.json()[0];
    let flat = |room: &Value| {
        let corner = room[2].as_str().unwrap_or("00").as_bytes();
        [0, 1].map(|axis| room[axis].as_u64().unwrap() + u64::from(corner[axis] - b'0'))
    };
    let rooms = |name: &str| {
        std::collections::BTreeSet::from_iter(line[name].as_array().unwrap().iter().map(flat))
    };
    json!([line["hp"], line["findings"], rooms("strands"), rooms("shut"), rooms("unreached")])
}

fn level() -> impl Strategy<Value = Vec<String>> {
    let cells = prop::collection::vec(
        prop::sample::select(Vec::from_iter(".........####^^^+mkdv".chars())),
        SIDE * SIDE,
    );
    (cells, 0..SIDE * SIDE, 1..SIDE * SIDE).prop_map(|(mut cells, start, further)| {
        (cells[start], cells[(start + further) % (SIDE * SIDE)]) = ('@', '>');
        cells.chunks(SIDE).map(String::from_iter).collect()
    })
}

fn piece(level: &[String], [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> String {
    Vec::from_iter(level[top..bottom].iter().map(|row| &row[left..right])).join("\n")
}

fn solved(folder: Folder, files: &str, moves: &str) -> Value {
    let legend = format!("{LEGEND}\nP=warp property:map at property:x property:y");
    answers(
        &folder
            .with("legend", legend)
            .run(&format!("{files} --legend legend --other 0 --json --moves {moves}")),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn along_edges_that_touch(level in level(), row in 1..SIDE, cuts in [1..SIDE, 1..SIDE], moves in prop::sample::select(vec!["4", "8", "8-no-corners"])) {
        let (mut folder, mut maps) = (Folder::new(), Vec::new());
        for (rows, cut) in [[0, row], [row, SIDE]].into_iter().zip(cuts) {
            for cols in [[cut, SIDE], [0, cut]] {
                let name = format!("{}{}.tmj", rows[0], cols[0]);
                folder = folder.with(&name, tmj(&piece(&level, rows, cols), &[]));
                maps.push(json!({"fileName": name, "x": 16 * cols[0] as i32 - 40, "y": 16 * rows[0]}));
            }
        }
        let world = folder.with("a.world", json!({"maps": maps}).to_string());
        prop_assert_eq!(solved(world, "a.world", moves), solved(file("a.tmj", tmj(&level.join("\n"), &[])), "a.tmj", moves));
    }

    /// Both maps have the third column, with a portal in each gap of its wall, and each lands on the other.
    #[test]
    fn through_portals_that_land_on_each_other(mut level in level(), gaps in [any::<bool>(); 3]) {
        let mut portals: [Vec<Object>; 2] = Default::default();
        for (row, line) in level.iter_mut().enumerate() {
            let is_gap = row % 2 == 0 && gaps[row / 2];
            line.replace_range(if is_gap { 1..4 } else { 2..3 }, if is_gap { "..." } else { "#" });
            portals[0].extend(is_gap.then(|| ("P", [row, 2], json!({"map": "02", "x": 0, "y": row}))));
            portals[1].extend(is_gap.then(|| ("P", [row, 0], json!({"map": "00", "x": 2, "y": row}))));
        }
        let world = file("00.tmj", tmj(&piece(&level, [0, SIDE], [0, 3]), &portals[0])).with("02.tmj", tmj(&piece(&level, [0, SIDE], [2, SIDE]), &portals[1]));
        let (cut, flat) = (solved(world, "--world 00.tmj 02.tmj", "4"), solved(file("a.tmj", tmj(&level.join("\n"), &[])), "a.tmj", "4"));
        // Only the world has portals that can be out of reach.
        prop_assert_eq!([&cut[0], &cut[2], &cut[3]], [&flat[0], &flat[2], &flat[3]]);
    }
}
