//! A map of one character a room.

use crate::args::Args;
use crate::canvas::{Brushes, Keys, Painter};
use crate::input::lines;
use crate::level::Level;
use anyhow::Result;

pub fn read(text: &str, args: &Args, painter: &mut Painter) -> Result<Level> {
    // Empty lines around the map are not rows of it.
    let lines = || {
        lines(text.trim_end_matches(['\r', '\n']))
            .skip(args.skip_rows.unwrap_or(0))
            .skip_while(|line| line.is_empty())
    };
    let skipped = args.skip_cols.unwrap_or(0);
    let cols = lines()
        .map(|line| line.chars().skip(skipped).count())
        .max()
        .unwrap_or(0);
    let is_blank = |line: &str| line.trim_matches(' ').is_empty();
    let ends_in_space = |line: &str| {
        line.chars()
            .skip(skipped)
            .nth(cols.saturating_sub(1))
            .is_none_or(|key| key == ' ')
    };
    if cols > 0
        && (lines().take(1).chain(lines().last()).any(is_blank) || lines().all(ends_in_space))
    {
        painter.notes.push(
            "a row or a column at the map's edge has only spaces, which count as rooms".into(),
        );
    }
    let (mut canvas, mut brushes) = (painter.canvas(lines().count(), cols)?, Brushes::default());
    for (row, line) in lines().enumerate() {
        for (col, key) in (0..cols).zip(line.chars().skip(skipped).chain(std::iter::repeat(' '))) {
            let brush = brushes.get(u32::from(key), &mut canvas, || {
                Ok(Keys::plain(&key.to_string()))
            })?;
            canvas.paint(row, col, brush);
        }
    }
    canvas.finish(None)
}
