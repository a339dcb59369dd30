//! One JSON object a level, on one line.

use crate::solve::Report;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    level: Option<&'a str>,
    rows: usize,
    cols: usize,
    hp: Option<i64>,
    exact: bool,
    route: Vec<[u32; 2]>,
}

pub fn write(out: &mut impl Write, file: &str, report: &Report) -> io::Result<()> {
    let line = Line {
        file,
        level: report.level.name.as_deref(),
        rows: report.level.rows,
        cols: report.level.cols,
        hp: report.hp,
        exact: report.is_exact,
        route: report
            .route
            .iter()
            .map(|step| [step.room.row, step.room.col])
            .collect(),
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}
