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
    /// A world has neither.
    rows: Option<usize>,
    cols: Option<usize>,
    hp: Option<i64>,
    exact: bool,
    route: Vec<Place<'a>>,
    findings: Option<Vec<&'static str>>,
    strands: Vec<Place<'a>>,
    shut: Vec<Place<'a>>,
    unreached: Vec<Place<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<Vec<Place<'a>>>,
}

#[derive(Serialize)]
struct Place<'a>(u32, u32, #[serde(skip_serializing_if = "Option::is_none")] Option<&'a str>);

pub fn write(out: &mut impl Write, file: &str, report: &Report) -> io::Result<()> {
    let (audit, level) = (report.audit.as_ref().ok(), &report.game.level);
    let place = |room: Room| {
        let (map, Room { row, col }) = level.locate(room);
        Place(row, col, level.atlas.is_world.then_some(&map.name))
    };
    let (size, broken) =
        (Some(level.atlas.maps[0].size).filter(|_| !level.atlas.is_world), &level.atlas.broken);
    let rooms = |list: fn(&Audit) -> &[(Room, Content)]| {
        audit.map_or(&[][..], list).iter().map(|&(room, _)| place(room)).collect()
    };
    let line = Line {
        file,
        level: level.name.as_deref(),
        rows: size.map(|[rows, _]| rows),
        cols: size.map(|[_, cols]| cols),
        hp: report.hp(),
        exact: report.is_exact,
        route: report.route.iter().map(|step| place(step.room)).collect(),
        findings: report.findings(),
        strands: rooms(|audit| &audit.strands),
        shut: rooms(|audit| &audit.shut),
        unreached: rooms(|audit| &audit.unreached),
        broken: (level.atlas.is_world || !broken.is_empty())
            .then(|| broken.keys().map(|&index| place(level.room(index))).collect()),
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
