//! The command line.

use clap::{Parser, ValueEnum, value_parser};
use dungeon::{Movement, Room};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  dungeon level.csv
      A grid of values: negative for traps, positive for potions.
  dungeon map.tmx
      Lists the map's tiles and objects, ready to paste into a legend.
  dungeon map.tmx --legend legend.txt --png heat.png
  dungeon map.txt --tile '#=wall' --tile '^=-3' --tile @=start --tile '>=exit' --other 0
  dungeon world.ldtk --legend legend.txt --other 0 --hp 20 --json
      For CI: fails unless every level can be won with 20 health.

Exit status: 0 if every level is winnable, 1 if one is not, 2 for bad input or unwritable output,
and 3 if there is only an estimate and it does not settle the question.";

/// Finds the least health that a knight needs to cross a level of traps and potions.
#[derive(Parser)]
#[command(name = "dungeon", version, after_help = EXAMPLES)]
pub struct Args {
    /// Tiled, LDtk or text maps, or grids of numbers; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// How the knight moves [default: toward for a grid of values, 4 with a legend]
    #[arg(long, help_heading = "Rules")]
    pub moves: Option<Moves>,
    /// The first room, counted from 0 [default: the legend's start, or top-left]
    #[arg(long, value_name = "ROW,COL", value_parser = room, help_heading = "Rules")]
    pub start: Option<Room>,
    /// The last room [default: the legend's exits, or bottom-right]
    #[arg(long, value_name = "ROW,COL", value_parser = room, help_heading = "Rules")]
    pub goal: Option<Room>,
    /// Rooms of this value cannot be entered
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "Rules"
    )]
    pub wall: Option<i32>,
    /// Health never exceeds this; 0 for no cap
    #[arg(long, value_name = "N", value_parser = value_parser!(i64).range(0..), allow_negative_numbers = true, help_heading = "Rules")]
    pub max_hp: Option<i64>,
    /// Find the least full bar that he starts with and cannot heal past
    #[arg(long, help_heading = "Rules")]
    pub full_hp: bool,

    /// What a tile or object means: a number, wall, start or exit; repeatable
    #[arg(
        long,
        value_name = "KEY=MEANING",
        allow_hyphen_values = true,
        help_heading = "Reading"
    )]
    pub tile: Vec<String>,
    /// A file with one KEY=MEANING a line; --tile overrides it
    #[arg(long, value_name = "FILE", help_heading = "Reading")]
    pub legend: Option<PathBuf>,
    /// The meaning of rooms that the legend does not name
    #[arg(
        long,
        value_name = "MEANING",
        allow_negative_numbers = true,
        help_heading = "Reading"
    )]
    pub other: Option<String>,
    /// One level of an LDtk project, as NAME or WORLD/NAME [default: each in turn]
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    pub level: Option<String>,
    /// For when the guess from the file's name is wrong
    #[arg(long, help_heading = "Reading")]
    pub format: Option<Format>,
    /// Leave out the first N lines of a grid or a text map
    #[arg(long, value_name = "N", help_heading = "Reading")]
    pub skip_rows: Option<usize>,
    /// Leave out the first N cells of each of its rows
    #[arg(long, value_name = "N", help_heading = "Reading")]
    pub skip_cols: Option<usize>,

    /// Fail if a level needs more health than this
    #[arg(long, value_name = "N", value_parser = value_parser!(i64).range(0..), allow_negative_numbers = true, help_heading = "Results")]
    pub hp: Option<i64>,
    /// Print one JSON object a level, one a line
    #[arg(long, help_heading = "Results")]
    pub json: bool,
    /// Draw the heat map and the route into this file
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub png: Option<PathBuf>,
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
    pub fn movement(self) -> Movement {
        match self {
            Self::Toward => Movement::TowardGoal,
            Self::Four => Movement::FourWay,
            Self::Eight => Movement::EightWay,
            Self::EightNoCorners => Movement::EightWayNoCornerCutting,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Values,
    Ids,
    Text,
    #[value(aliases = ["tmx", "tmj"])]
    Tiled,
    Ldtk,
}

fn room(text: &str) -> Result<Room, &'static str> {
    let parse = |(row, col): (&str, &str)| {
        Some(Room {
            row: row.trim().parse().ok()?,
            col: col.trim().parse().ok()?,
        })
    };
    text.split_once(',')
        .and_then(parse)
        .ok_or("write a row and a column, counted from 0, such as 3,12")
}
