//! Splits text into titles, and rows of cells.

use super::cell::{self, FRACTION, Thousands};
use crate::formats::Skips;
use crate::limits;
use anyhow::{Result, bail, ensure};

/// Row numbers and a header come on top of the rooms.
const MOST_CELLS: usize = limits::ROOMS * 8 / 7;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Web pages pad with no-break spaces.
const SPACES: [char; 2] = [' ', '\u{A0}'];
const QUOTES: [char; 2] = ['"', '\''];
const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];
const BREAKS: [char; 2] = ['\r', '\n'];

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub line: u32,
    pub len: usize,
    pub separator: Option<char>,
    pub starts_empty: bool,
}

#[derive(Default)]
pub struct Table {
    /// The first two rows, and the first later one that differs from the second.
    pub rows: Vec<Row>,
    pub row_count: usize,
    /// A tile id with its flip bits wraps around.
    pub cells: Vec<i32>,
    pub has_brackets: bool,
    pub titles: usize,
    /// The last title, split as the first row is.
    pub header: Option<Row>,
}

#[derive(Default)]
struct Scanner<'a> {
    rest: &'a str,
    line: u32,
    largest: i64,
    skip_cols: usize,
    table: Table,
    row: Row,
    /// Cells of this row so far, the skipped and the empty ones too.
    col: usize,
    /// Met since the last cell or the start of the row, and the kind last met.
    separators: usize,
    pending: Option<char>,
    /// The kind that the file has used between two cells.
    usual: Option<char>,
    /// Open brackets, whether they have nested, and whether the outer one of those has closed.
    depth: u8,
    is_nested: bool,
    is_closed: bool,
    thousands: Thousands,
}

pub fn scan(text: &str, largest: i64, skips: Skips) -> Result<Table> {
    let skip_cols = skips.skip_cols.unwrap_or(0);
    let mut scanner = Scanner { rest: text, line: 1, largest, skip_cols, ..Scanner::default() };
    let starts_a_number = |pair: &&[u8]| !pair[0].is_ascii_digit() && pair[1].is_ascii_digit();
    let numbers = 1 + text.as_bytes().windows(2).filter(starts_a_number).count();
    scanner.table.cells = limits::reserved(numbers.min(MOST_CELLS + 1))?;
    for _ in 0..skips.skip_rows.unwrap_or(0).min(text.len()) {
        scanner.take_line();
        scanner.take_break();
    }
    let (mut title, mut checked_line) = (None, 0);
    while !scanner.rest.is_empty() {
        if checked_line == scanner.line {
            scanner.take_next()?;
            continue;
        }
        checked_line = scanner.line;
        let line = scanner.this_line();
        if is_comment(line) {
            scanner.take_line();
        } else if scanner.table.cells.is_empty()
            && scanner.depth == 0
            && !scanner.take_declaration()
            && is_title(line)
        {
            title = Some(scanner.take_line());
            scanner.table.titles += 1;
        }
    }
    ensure!(scanner.depth == 0, "line {}: the file ends inside '['", scanner.line);
    scanner.end_row();
    if let Some(fault) = scanner.thousands.fault() {
        bail!("{fault}");
    }
    let separator = scanner.table.rows.first().and_then(|row| row.separator);
    scanner.table.header =
        title.zip(separator).map(|(title, separator)| split_header(title, separator));
    Ok(scanner.table)
}

/// A spreadsheet's `#N/A` or `#####` stands for a cell, and dropping its row would change the level.
fn is_comment(line: &str) -> bool {
    let first = line.trim_start().split(ends_cell).next().unwrap_or("");
    let has_more_cells = line.trim_start()[first.len()..].starts_with(SEPARATORS);
    let is_error = first == "#N/A"
        || first.ends_with(['!', '?']) && !first.contains(char::is_lowercase)
        || has_more_cells && first.starts_with("###");
    first.starts_with('#') && !is_error
}

/// It has words and no number. "col1" is a word, but "(1)" and "$1" might not be.
fn is_title(line: &str) -> bool {
    let mut words = line
        .split(ends_cell)
        .map(|word| word.trim_start_matches(QUOTES))
        .filter(|word| !word.is_empty())
        .peekable();
    words.peek().is_some()
        && words.all(|word| {
            word.starts_with(char::is_alphabetic) || !word.contains(|c: char| c.is_ascii_digit())
        })
}

fn split_header(title: &str, separator: char) -> Row {
    let is_empty = |cell: &str| cell.trim().trim_matches(QUOTES).is_empty();
    let mut cells =
        title.trim_end().split(separator).filter(|cell| separator != ' ' || !cell.is_empty());
    let starts_empty = cells.next().is_some_and(is_empty);
    Row { len: 1 + cells.count(), starts_empty, ..Row::default() }
}

fn ends_cell(c: char) -> bool {
    SEPARATORS.contains(&c) || [SPACES, OPENING, CLOSING, BREAKS].as_flattened().contains(&c)
}

impl<'a> Scanner<'a> {
    fn this_line(&self) -> &'a str {
        self.rest.split(BREAKS).next().unwrap_or("")
    }

    fn take_line(&mut self) -> &'a str {
        let line = self.this_line();
        self.rest = &self.rest[line.len()..];
        line
    }

    fn take_break(&mut self) -> bool {
        let rest = self.rest.strip_prefix("\r\n").or(self.rest.strip_prefix(BREAKS));
        self.rest = rest.unwrap_or(self.rest);
        self.line += u32::from(rest.is_some());
        rest.is_some()
    }

    /// Takes what stands before the brackets in `int level[2][2] = {{` or `Input: name = [[`.
    fn take_declaration(&mut self) -> bool {
        let line = self.this_line();
        let Some(equals) = line
            .find('=')
            .filter(|_| line.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '_'))
        else {
            return false;
        };
        let opens_grid = |&at: &usize| {
            let rest = self.rest[at..].trim_start().strip_prefix(OPENING);
            rest.is_some_and(|rest| rest.trim_start().starts_with(OPENING))
        };
        let brackets = line.match_indices(OPENING).map(|(at, _)| at).filter(|&at| at > equals);
        let grid = brackets.chain([line.len()]).find(opens_grid);
        self.rest = &self.rest[grid.unwrap_or(0)..];
        grid.is_some()
    }

    /// Takes one thing: a line break, a space, a separator, a bracket or a cell.
    fn take_next(&mut self) -> Result<()> {
        if self.take_break() {
            // Within [[..],[..]] only brackets end rows, so that it can be pretty-printed.
            if self.depth < 2 {
                self.end_row();
            }
            return Ok(());
        }
        let (next, line) = (self.rest.chars().next().unwrap_or(' '), self.line);
        // A tab within brackets, or in a file with another separator, is only layout.
        let other = |kind: Option<char>| kind.is_some_and(|kind| kind != '\t');
        let is_layout =
            next == '\t' && (self.depth > 0 || other(self.usual) || other(self.pending));
        if SPACES.contains(&next) || is_layout || next == ')' && self.is_closed {
        } else if SEPARATORS.contains(&next) {
            (self.pending, self.separators) = (Some(next), self.separators + 1);
        } else if OPENING.contains(&next) {
            ensure!(self.depth < 2, "line {line}: brackets nest past the limit of 2");
            self.depth += 1;
            self.table.has_brackets = true;
            self.is_nested |= self.depth == 2;
            self.end_row();
        } else if CLOSING.contains(&next) {
            ensure!(self.depth > 0, "line {line}: '{next}' closes nothing");
            self.depth -= 1;
            self.is_closed = self.depth == 0 && self.is_nested;
            self.end_row();
        } else {
            return self.take_cell(next);
        }
        self.rest = &self.rest[next.len_utf8()..];
        Ok(())
    }

    fn take_cell(&mut self, first: char) -> Result<()> {
        let closing = Some(first).filter(|first| QUOTES.contains(first)).and_then(|quote| {
            let at = 1 + self.rest[1..].find([quote, '\r', '\n'])?;
            self.rest[at..].starts_with(quote).then_some(at)
        });
        let quoted = closing.map_or(0, |at| at + 1);
        let len = quoted + self.rest[quoted..].find(ends_cell).unwrap_or(self.rest.len() - quoted);
        let text = &self.rest[..len];
        self.rest = &self.rest[len..];
        let inner = if quoted == len { text[1..len - 1].trim_matches(SPACES) } else { text };
        if inner.is_empty() {
            return Ok(()); // Only a cell after it makes that an error.
        }

        let (line, is_first) = (self.line, self.col == 0);
        let empty = self.separators.saturating_sub(usize::from(!is_first));
        let separator = (!is_first).then_some(self.pending.unwrap_or(' '));
        // A header's first cell may be empty. The grid knows whether this row is one.
        let is_header = is_first && empty == 1 && self.table.rows.is_empty();
        self.row.starts_empty |= is_header;
        let last_empty = self.col + empty;
        ensure!(
            empty == 0 || is_header || last_empty <= self.skip_cols,
            "line {line}, cell {}: the cell is empty",
            self.col.max(self.skip_cols) + 1
        );
        (self.col, self.separators, self.pending) = (last_empty + 1, 0, None);
        if self.col <= self.skip_cols {
            return Ok(());
        }

        let col = self.col;
        let place = || format!("line {line}, cell {col}");
        let refusal = |why: &str| {
            let shown: String = text.chars().take(32).collect();
            anyhow::anyhow!("{}: '{shown}' {why}", place())
        };
        let Some(number) = cell::parse(inner) else {
            let is_fraction = cell::parse(&inner.replace([',', '.', ' ', '\u{A0}'], "")).is_some();
            let hint = if self.table.rows.is_empty() {
                ". For a text map give --tile, and for a title --skip-rows"
            } else {
                ""
            };
            return Err(refusal(&if is_fraction {
                FRACTION.into()
            } else {
                format!("is not a whole number{hint}")
            }));
        };
        let value = number as i64;
        if number.is_finite() && number.fract() != 0.0 {
            return Err(refusal(FRACTION));
        } else if !(i32::MIN.into()..=self.largest).contains(&value) {
            return Err(refusal("is outside the range of int"));
        } else if self.is_closed {
            return Err(refusal("comes after the level's closing bracket"));
        } else if separator.is_some_and(|kind| *self.row.separator.get_or_insert(kind) != kind) {
            // Or else "1,5;2,5" and "1 000,2 000" would pass for four cells.
            return Err(refusal(
                "follows a second kind of separator: is it a fraction, or thousands?",
            ));
        }
        self.usual = separator.filter(|&kind| kind != ' ' || self.row.len > 1).or(self.usual);
        self.thousands.see(inner, separator, place);
        (self.row.line, self.row.len) = (line, self.row.len + 1);
        self.table.cells.push(value as i32);
        limits::check(
            self.table.cells.len().saturating_sub(MOST_CELLS - limits::ROOMS),
            limits::ROOMS,
            "rooms",
        )
    }

    fn end_row(&mut self) {
        let row = std::mem::take(&mut self.row);
        if row.len > 0 {
            self.table.row_count += 1;
            match self.table.rows[..] {
                [_, second] if (second.len, second.separator) == (row.len, row.separator) => {}
                [_, _, _] => {}
                _ => self.table.rows.push(row),
            }
        }
        (self.col, self.separators, self.pending) = (0, 0, None);
    }
}
