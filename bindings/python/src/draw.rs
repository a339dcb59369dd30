//! A level as text.

use crate::cells::{Cell, Level};
use dungeon::entity::ANY_WAY;
use std::collections::HashSet;

/// Without `entities`, every value but the wall is a number.
pub fn draw(level: Level, entities: bool, route: &HashSet<(usize, usize)>) -> String {
    let word = |index| {
        let cell = level.cell(index);
        let word = word(if entities || cell == Cell::Wall {
            cell
        } else {
            Cell::Value(level.cells[index])
        });
        if route.contains(&level.room(index)) {
            format!("*{}", word.trim_matches('.'))
        } else {
            word
        }
    };
    let words: Vec<_> = (0..level.cells.len()).map(word).collect();
    let width = words.iter().map(String::len).max().unwrap_or(0);
    let line =
        |row: &[String]| Vec::from_iter(row.iter().map(|word| format!("{word:>width$}"))).join(" ");
    Vec::from_iter(words.chunks(level.cols.max(1)).map(line)).join("\n")
}

fn word(cell: Cell) -> String {
    match cell {
        Cell::Wall => "#".into(),
        Cell::Value(0) => ".".into(),
        Cell::Value(value) | Cell::Stray(value) => format!("{value:+}"),
        Cell::Monster(damage) => format!("M{damage}"),
        Cell::Key(colour) => format!("K{colour}"),
        Cell::Door(colour) => format!("D{colour}"),
        Cell::Gate(colour) => format!("G{colour}"),
        Cell::GatedExit(colour) => format!("X{colour}"),
        Cell::Stairs(id) => format!("S{id}"),
        Cell::Warp(id) => format!("W{id}"),
        Cell::OneWay(ANY_WAY, outs) => format!(":{}", arrows(outs)),
        Cell::OneWay(ins, outs) => format!("{}:{}", arrows(ins), arrows(outs)),
        Cell::Part(direction) => format!("P{}", arrows(direction)),
        Cell::Entrance => "@".into(),
        Cell::Exit => "X".into(),
    }
}

fn arrows(directions: u8) -> String {
    (0..)
        .zip("^v<>".chars())
        .filter(|(bit, _)| directions >> bit & 1 != 0)
        .map(|arrow| arrow.1)
        .collect()
}
