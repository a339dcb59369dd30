//! One JSON object a level, on one line.

use crate::escape::is_obeyed;
use crate::level::Content;
use crate::solve::{Audit, Report};
use dungeon::Room;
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
    findings: Option<Vec<&'static str>>,
    strands: Vec<[u32; 2]>,
    shut: Vec<[u32; 2]>,
    unreached: Vec<[u32; 2]>,
}

pub fn write(out: &mut impl Write, file: &str, report: &Report) -> io::Result<()> {
    let audit = report.audit.as_ref().ok();
    let rooms = |list: fn(&Audit) -> &[(Room, Content)]| {
        audit.map_or(&[][..], list).iter().map(|(room, _)| [room.row, room.col]).collect()
    };
    let line = Line {
        file,
        level: report.game.level.name.as_deref(),
        rows: report.game.level.rows,
        cols: report.game.level.cols,
        hp: report.hp(),
        exact: report.is_exact,
        route: report.route.iter().map(|step| [step.room.row, step.room.col]).collect(),
        findings: audit.map(Audit::findings),
        strands: rooms(|audit| &audit.strands),
        shut: rooms(|audit| &audit.shut),
        unreached: rooms(|audit| &audit.unreached),
    };
    // JSON itself lets these through.
    for piece in serde_json::to_string(&line)?.split_inclusive(is_obeyed) {
        match piece.char_indices().next_back().filter(|&(_, c)| is_obeyed(c)) {
            Some((at, c)) => write!(out, "{}\\u{:04x}", &piece[..at], u32::from(c))?,
            None => out.write_all(piece.as_bytes())?,
        }
    }
    writeln!(out)
}
