//! The rules that the command line sets.

use crate::atlas::Map;
use crate::legend::word;
use crate::level::Level;
use anyhow::{Context, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use dungeon::{Movement, Room};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct Rules {
    /// How the knight moves [default: toward for a grid of values, 4 with a legend]
    #[arg(long)]
    pub moves: Option<Moves>,
    /// The first room, counted from 0 [default: the legend's start, or top-left]
    #[arg(long, value_name = "[MAP:]ROW,COL", value_parser = room)]
    pub start: Option<Address>,
    /// The last room [default: the legend's exits, or bottom-right]
    #[arg(long, value_name = "[MAP:]ROW,COL", value_parser = room)]
    pub goal: Option<Address>,
    /// Health never exceeds this; 0 for no cap
    #[arg(long, value_name = "N", value_parser = value_parser!(i64).range(0..), allow_negative_numbers = true)]
    pub max_hp: Option<i64>,
    /// Find the least full bar that he starts with and cannot heal past
    #[arg(long)]
    pub full_hp: bool,
    /// Keys that he starts with; repeatable
    #[arg(long, value_name = "[COLOUR=]N", value_parser = keys)]
    pub keys: Vec<(String, u8)>,
    /// Fail if a level needs more health than this
    #[arg(long, value_name = "N", value_parser = value_parser!(i64).range(0..), allow_negative_numbers = true)]
    pub hp: Option<i64>,
    /// The steps that the search may take for an answer [default: ten million]
    #[arg(long, value_name = "N")]
    pub work: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Moves {
    Toward,
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
    #[value(name = "8-no-corners")]
    EightNoCorners,
}

impl Moves {
    /// `None` unless he moves eight ways.
    pub fn cuts_corners(self) -> Option<bool> {
        matches!(self, Self::Eight | Self::EightNoCorners).then_some(self == Self::Eight)
    }

    pub fn movement(self) -> Movement {
        match self {
            Self::Toward => Movement::TowardGoal,
            Self::Four => Movement::FourWay,
            Self::Eight => Movement::EightWay,
            Self::EightNoCorners => Movement::EightWayNoCornerCutting,
        }
    }
}

/// A room as the user writes it.
#[derive(Clone)]
pub struct Address {
    map: Option<String>,
    room: Room,
}

impl Address {
    /// `option` is the one that gave it.
    pub fn find(&self, level: &Level, option: &str) -> anyhow::Result<Room> {
        let (atlas, Room { row, col }) = (&level.atlas, self.room);
        let map = match &self.map {
            Some(name) => atlas.find(name).with_context(|| {
                format!("{option}: there is no map '{name}', only: {}", atlas.names())
            })?,
            None if atlas.maps.len() == 1 => 0,
            None => bail!(
                "{option} needs its map in a world, such as {}:{row},{col}",
                atlas.maps[0].name
            ),
        };
        let Map { size: [rows, cols], corner, .. } = atlas.maps[map];
        ensure!(
            (row as usize) < rows && (col as usize) < cols,
            "{option} {row},{col} is outside the {}, which has {rows} rows and {cols} columns counted from 0",
            if atlas.is_world { "map" } else { "level" }
        );
        Ok(Room { row: row + corner[0] as u32, col: col + corner[1] as u32 })
    }
}

fn room(text: &str) -> Result<Address, &'static str> {
    let (map, text) =
        text.rsplit_once(':').map_or((None, text), |(map, text)| (Some(map.into()), text));
    let parse = |(row, col): (&str, &str)| {
        Some(Room { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? })
    };
    text.split_once(',')
        .and_then(parse)
        .map(|room| Address { map, room })
        .ok_or("write a row and a column, counted from 0, such as 3,12")
}

fn keys(text: &str) -> Result<(String, u8), &'static str> {
    let (colour, count) = text.rsplit_once('=').unwrap_or(("", text));
    let count =
        count.trim().parse().map_err(|_| "write a count from 0 to 255, such as 2 or red=1")?;
    Ok((word(colour), count))
}
