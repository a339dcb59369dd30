//! A grid of tile ids, such as Tiled's CSV export.

use super::Skips;
use super::numbers::Grid;
use super::tiled::{ID_BITS, flip};
use crate::legend::Names;
use crate::paint::world::Site;
use crate::paint::{Brushes, Canvas, Painter};
use anyhow::Result;
use kurbo::Affine;

pub fn read<'a>(text: &str, skips: Skips, site: Site, painter: &'a Painter) -> Result<Canvas<'a>> {
    let grid = Grid::read(text, u32::MAX.into(), skips, &mut painter.notes.borrow_mut())?;
    let (mut canvas, mut brushes) =
        (Canvas::new(painter, site, grid.rows, grid.cols)?, Brushes::default());
    for (index, &cell) in grid.cells.iter().enumerate() {
        // Flip bits make a number hugely negative. A slightly negative one, such as the -1 for
        // empty, is itself.
        let is_itself = (-(1 << 27)..0).contains(&cell);
        let brush = brushes.get(cell, &mut canvas, || {
            Ok(match is_itself {
                true => (Names::id(cell.into()), Affine::IDENTITY),
                false => (Names::id((cell as u32 & ID_BITS).into()), flip(cell as u32)),
            })
        })?;
        canvas.paint(index / grid.cols, index % grid.cols, brush)?;
    }
    Ok(canvas)
}
