//! A grid whose numbers are the rooms' own values.

use super::Skips;
use super::numbers::Grid;
use crate::atlas::{Atlas, Map};
use crate::level::{Board, Level};
use anyhow::Result;

pub fn read(text: &str, skips: Skips, wall: Option<i32>, notes: &mut Vec<String>) -> Result<Level> {
    let Grid { rows, cols, cells } = Grid::read(text, i32::MAX.into(), skips, notes)?;
    if cells.iter().all(|&cell| cell >= 0) {
        notes.push(
            "the grid has no trap. If its numbers are tile ids, say what they mean with --tile"
                .into(),
        );
    }
    let atlas = Atlas::new(vec![Map { size: [rows, cols], ..Map::default() }], false)?;
    Ok(Level {
        rows,
        cols,
        atlas,
        board: Board { cells, ..Board::default() },
        wall,
        ..Level::default()
    })
}
