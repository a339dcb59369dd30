//! A grid of tile ids, such as Tiled's CSV export.

use super::Skips;
use super::numbers::Grid;
use super::tiled::ID_BITS;
use crate::legend::Names;
use crate::level::Level;
use crate::paint::{Brushes, Canvas, Painter};
use anyhow::Result;

pub fn read(text: &str, skips: Skips, painter: &mut Painter) -> Result<Level> {
    let grid = Grid::read(text, u32::MAX.into(), skips, &mut painter.notes)?;
    let (mut canvas, mut brushes) =
        (Canvas::new(painter, grid.rows, grid.cols)?, Brushes::default());
    for (index, &cell) in grid.cells.iter().enumerate() {
        // Flip bits make a number hugely negative. A slightly negative one, such as the -1 for
        // empty, is itself.
        let id = if (-(1 << 27)..0).contains(&cell) { cell } else { cell & i64::from(ID_BITS) };
        let brush = brushes.get(id, &mut canvas, || Ok(Names::id(id)))?;
        canvas.paint(index / grid.cols, index % grid.cols, brush);
    }
    canvas.finish(None)
}
