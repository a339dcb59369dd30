//! The ways to show a report, and what they share.

pub mod json;
pub mod picture;
pub mod text;

use crate::solve::{Heat, Report};
use dungeon::UNREACHABLE;
use std::collections::HashMap;

/// Escapes what a terminal would obey: control characters, and marks that reorder text.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

pub type Colour = [u8; 3];

const WALL: Colour = [24, 24, 24];
const NO_WAY: Colour = [125, 125, 125];
const CUT_OFF: Colour = [255, 214, 190];
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Wall,
    /// The goal cannot be reached from here.
    NoWay,
    /// The same, and the start can get here.
    CutOff,
    /// From 0 for the lowest need to 1 for the highest.
    Heat(f64),
}

impl Ground {
    /// Viridis grows lighter all the way, so hue is not needed to read it. Its darkest end would
    /// look like a wall.
    fn colour(self) -> Colour {
        match self {
            Self::Wall => WALL,
            Self::NoWay => NO_WAY,
            Self::CutOff => CUT_OFF,
            Self::Heat(share) => colorous::VIRIDIS
                .eval_continuous(0.2 + 0.8 * share)
                .into_array(),
        }
    }

    /// For what is written on it.
    fn ink(self) -> Colour {
        match self {
            Self::CutOff | Self::Heat(0.45..) => BLACK,
            _ => WHITE,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Nothing,
    Trap,
    Potion,
    Route,
    Goal,
    Start,
}

/// A level as it is drawn.
struct Scene<'a> {
    report: &'a Report,
    heat: &'a Heat,
    /// The lowest need and the highest, if any room has one.
    range: Option<(i64, i64)>,
    /// The commonest value, which goes unmarked even if it is a trap.
    usual: i32,
    marks: Vec<Mark>,
}

impl<'a> Scene<'a> {
    fn new(report: &'a Report) -> Option<Self> {
        let (level, heat) = (&report.level, report.heat.as_ref()?);
        let needs = || {
            heat.needs
                .iter()
                .copied()
                .filter(|&need| need != UNREACHABLE)
        };
        let mut counts = HashMap::new();
        for &cell in level.cells.iter().filter(|&&cell| Some(cell) != level.wall) {
            *counts.entry(cell).or_insert(0usize) += 1;
        }
        let open: usize = counts.values().sum();
        let usual = counts
            .into_iter()
            .find(|&(_, count)| 2 * count > open)
            .map_or(0, |(cell, _)| cell);
        let mark = |&cell: &i32| match cell {
            _ if cell == usual || cell == 0 || Some(cell) == level.wall => Mark::Nothing,
            ..0 => Mark::Trap,
            _ => Mark::Potion,
        };
        let mut marks: Vec<_> = level.cells.iter().map(mark).collect();
        let route = report.route.iter().map(|step| (step.room, Mark::Route));
        let ends = report
            .goals
            .iter()
            .map(|&goal| (goal, Mark::Goal))
            .chain(report.start.map(|start| (start, Mark::Start)));
        route
            .chain(ends)
            .for_each(|(room, mark)| marks[level.index(room)] = mark);
        Some(Self {
            report,
            heat,
            range: needs().min().zip(needs().max()),
            usual,
            marks,
        })
    }

    fn ground(&self, index: usize) -> Ground {
        match (self.heat.needs[index], self.range) {
            _ if self.report.level.is_wall(index) => Ground::Wall,
            _ if self.heat.is_cut_off[index] => Ground::CutOff,
            (UNREACHABLE, _) | (_, None) => Ground::NoWay,
            (need, Some((low, high))) => {
                Ground::Heat((need - low) as f64 / (high - low).max(1) as f64)
            }
        }
    }

    fn has(&self, ground: Ground) -> bool {
        (0..self.marks.len()).any(|index| self.ground(index) == ground)
    }

    fn heat_title(&self) -> &'static str {
        match self.heat.is_exact {
            true => "health needed to enter a room",
            false => "health needed to enter a room (an estimate)",
        }
    }
}

/// The first line of a report.
fn headline(report: &Report) -> String {
    let answer = match (report.hp, report.is_exact) {
        (Some(hp), true) => hp.to_string(),
        (Some(hp), false) => format!("{hp} (an estimate: it is enough, but less may do)"),
        (None, true) => "none, there is no route".into(),
        (None, false) => "unknown (an estimate: no route was found, but there may be one)".into(),
    };
    format!("least starting health: {answer}")
}
