//! A grid of whole numbers, as people type it and as spreadsheets and scripts save it.

mod cell;
mod scan;

use super::Skips;
use crate::limits;
use anyhow::{Result, bail, ensure};
use scan::{Row, Table};

pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<i32>,
}

impl Grid {
    /// Its cells lie from `i32::MIN` to `largest`.
    pub fn read(text: &str, largest: i64, skips: Skips, notes: &mut Vec<String>) -> Result<Self> {
        let Table { rows, mut row_count, cells: mut all, has_brackets, titles, header } =
            scan::scan(text, largest, skips)?;
        ensure!(
            !rows.is_empty(),
            "the file is empty, or has no numbers. For a text map, give --tile"
        );
        if titles > 0 {
            notes.push(format!("skipped {titles} title or header line(s)"));
        }
        let (mut rows, mut cells) = (&rows[..], &all[..]);
        let (first, line) = (&cells[..rows[0].len], rows[0].line);
        let cols = rows.get(1).unwrap_or(&rows[0]).len;
        let has_row_numbers = |cells: &[i32]| {
            skips.skip_cols.is_none() && cols > 1 && counts_up(cells.iter().step_by(cols))
        };

        // The first row may be a header of column numbers, or the size.
        let below = &cells[first.len()..];
        let is_header = match rows[0].starts_empty {
            true => {
                has_row_numbers(below)
                    || skips.skip_cols.is_some_and(|skipped| skipped > 0) && !below.is_empty()
            }
            false => {
                first.len() + 1 == cols
                    && counts_up(first.iter())
                    && row_count > 2
                    && has_row_numbers(below)
            }
        };
        let size = [row_count as i32 - 1, cols as i32];
        let is_size = skips.skip_rows.is_none()
            && (first == size
                || first == [size[1], size[0]]
                || first == [size[0]] && size[0] == size[1]);
        let is_size_for_sure = is_size && first.len() != cols;
        let may_be_header = skips.skip_rows.is_none()
            && row_count > 1
            && cols > 1
            && first.len() == cols
            && header.is_none_or(|header| header.len != cols)
            && counts_up(first.iter());
        let what = if is_size { "size line" } else { "header" };
        if is_header || is_size_for_sure {
            notes.push(format!("line {line}: skipped the {what}"));
            (rows, row_count, cells) = (&rows[1..], row_count - 1, below);
        } else if (is_size && cols == 2 || may_be_header) && !has_brackets {
            check_rows(rows)?;
            bail!(
                "line {line} may be a {what}: give --skip-rows {line} to leave it out, or --skip-rows 0 to read it as cells"
            );
        }
        let cols = check_rows(rows)?;

        let is_labelled = header
            .is_some_and(|header| header.starts_empty || header.len + 1 == cols && row_count > 1);
        let mut skipped = 0;
        if has_row_numbers(cells) && (is_labelled || is_header && !is_size_for_sure) {
            notes.push(
                "skipped the first column, which numbers the rows. To keep it, give --skip-cols 0"
                    .into(),
            );
            skipped = 1;
        } else if has_row_numbers(cells) && row_count > 2 {
            notes.push(
                "the first column is read as cells. If it numbers the rows, give --skip-cols 1"
                    .into(),
            );
        }
        limits::check(row_count * (cols - skipped), limits::ROOMS, "rooms")?;
        all.drain(..all.len() - row_count * cols);
        let mut columns = (0..cols).cycle();
        all.retain(|_| columns.next() >= Some(skipped));
        Ok(Self { rows: row_count, cols: cols - skipped, cells: all })
    }
}

/// From 0 or 1.
fn counts_up<'a>(mut values: impl Iterator<Item = &'a i32>) -> bool {
    match values.next() {
        Some(&from @ 0..=1) => values.zip(from + 1..).all(|(&value, count)| value == count),
        _ => false,
    }
}

/// Returns the number of columns.
fn check_rows(rows: &[Row]) -> Result<usize> {
    let first = &rows[0];
    for Row { line, len, separator, starts_empty } in rows {
        if *starts_empty {
            bail!("line {line}, cell 1: the cell is empty");
        } else if *len != first.len {
            bail!("line {line}: ragged row: it has {len} cells, and the first has {}", first.len);
        } else if separator.is_some() && first.separator.is_some() && *separator != first.separator
        {
            bail!(
                "line {line}: this row has a second kind of separator: is it a fraction, or thousands?"
            );
        }
    }
    Ok(first.len)
}
