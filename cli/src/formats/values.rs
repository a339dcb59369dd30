//! A grid whose numbers are the rooms' own values.

use super::numbers::Grid;
use crate::args::Args;
use crate::level::Level;
use anyhow::Result;

pub fn read(text: &str, args: &Args, notes: &mut Vec<String>) -> Result<Level> {
    let Grid { rows, cols, cells } = Grid::read(text, i32::MAX.into(), args, notes)?;
    if cells.iter().all(|&cell| cell >= 0) {
        notes.push(
            "the grid has no trap. If its numbers are tile ids, say what they mean with --tile"
                .into(),
        );
    }
    Ok(Level {
        name: None,
        rows,
        cols,
        cells: cells.into_iter().map(|cell| cell as i32).collect(),
        wall: args.wall,
        has_legend: false,
        starts: None,
        exits: None,
    })
}
