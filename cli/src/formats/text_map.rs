//! A map of one character a room. A character is what a reader sees as one: a grapheme.

use super::Skips;
use crate::input::lines;
use crate::legend::{Names, is_variation_selector};
use crate::limits;
use crate::paint::world::Site;
use crate::paint::{Brushes, Canvas, Painter};
use anyhow::{Result, bail};
use kurbo::Affine;
use std::collections::BTreeSet;
use unicode_segmentation::UnicodeSegmentation;

/// The most characters that a note lists.
const LISTED: usize = 40;

/// In place of a character.
const OUTSIDE: &str = "";

/// `is_guess` says that the user has not called it a text map.
pub fn read<'a>(
    text: &str,
    skips: Skips,
    is_guess: bool,
    site: Site,
    painter: &'a Painter,
) -> Result<Canvas<'a>> {
    let text = text.replace(is_variation_selector, "");
    // Unless spaces are rooms, those at the end of a line are outside the map, like all that follows.
    let has_inner_space = |line: &str| {
        let rest =
            characters(line).skip(skips.skip_cols.unwrap_or(0)).skip_while(|room| *room == " ");
        rest.skip_while(|room| *room != " ").any(|room| room != " ")
    };
    let all_lines = lines(&text).skip(skips.skip_rows.unwrap_or(0));
    let has_spaces = painter.legend.names(" ")
        || all_lines.clone().filter(|line| line.contains(' ')).any(has_inner_space);
    let all_lines =
        all_lines.map(|line| if has_spaces { line } else { line.trim_end_matches(' ') });
    // Empty lines around the map are not rows of it, and nor are those that only indent.
    let is_layout = |line: &str| line.is_empty() || line.contains('\t') && line.trim().is_empty();
    let from_first = all_lines.skip_while(|line| is_layout(line));
    let rows = (1..)
        .zip(from_first.clone())
        .filter(|(_, line)| !is_layout(line))
        .last()
        .map_or(0, |(rows, _)| rows);
    let lines = from_first.take(rows);
    limits::check(rows, limits::ROOMS, "rooms")?;
    if let Some(separator) = separator_of_numbers(lines.clone()).filter(|_| is_guess)
        && !painter.legend.names(&separator.to_string())
    {
        bail!("this may be a grid of tile ids or a text map: give --format ids or --format text");
    }

    let rooms = |line| characters(line).skip(skips.skip_cols.unwrap_or(0));
    let cols = lines.clone().map(|line| rooms(line).count()).max().unwrap_or(0);
    let is_blank = |line: &str| line.trim_matches(' ').is_empty();
    let ends_in_space = |line| rooms(line).nth(cols - 1).is_none_or(|room| room == " ");
    if cols > 0
        && has_spaces
        && (lines.clone().take(1).chain(lines.clone().last()).any(is_blank)
            || lines.clone().all(ends_in_space))
    {
        painter.note(
            "a row or a column at the map's edge has only spaces, which count as rooms".into(),
        );
    }

    let (legend, mut others) = (painter.legend, BTreeSet::new());
    let (mut canvas, mut brushes) = (Canvas::new(painter, site, rows, cols)?, Brushes::default());
    for (row, line) in lines.enumerate() {
        let padding = std::iter::repeat(if has_spaces { " " } else { OUTSIDE });
        for (col, room) in (0..cols).zip(rooms(line).chain(padding)) {
            if room == OUTSIDE {
                canvas.leave_out(row, col);
                continue;
            }
            let brush = brushes.get(room, &mut canvas, || {
                others.extend((!legend.names(room)).then_some(room));
                Ok((Names::symbol(room), Affine::IDENTITY))
            })?;
            canvas.paint(row, col, brush)?;
        }
    }
    // A title above the map, or a misspelt name, shows here.
    if legend.other.is_some() && !others.is_empty() {
        let listed: Vec<_> = others.iter().take(LISTED).map(|room| format!("'{room}'")).collect();
        let more = if others.len() > LISTED { " and more" } else { "" };
        canvas.painter.note(format!("these characters took --other: {}{more}", listed.join(" ")));
    }
    Ok(canvas)
}

/// Graphemes are slow to find, and in ASCII each is a byte.
fn characters(line: &str) -> impl Iterator<Item = &str> {
    let (ascii, rest) = if line.is_ascii() { (line, "") } else { ("", line) };
    ascii.split_inclusive(|_| true).chain(rest.graphemes(true))
}

/// The separator, if all lines hold the same count of numbers, two or more.
fn separator_of_numbers<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    let first = lines.clone().next()?.trim();
    let separator =
        [',', ';', '\t', ' '].into_iter().find(|&separator| first.contains(separator))?;
    let count = |line: &str| {
        let mut cells = line.split(separator).map(str::trim).filter(|cell| !cell.is_empty());
        cells.try_fold(0, |count, cell| cell.parse::<i64>().ok().map(|_| count + 1))
    };
    let cols = count(first).filter(|&cols| cols >= 2);
    let mut rows = lines.filter(|line| !line.trim().is_empty());
    (cols.is_some() && rows.all(|line| count(line) == cols)).then_some(separator)
}
