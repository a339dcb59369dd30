//! The rules that the command line sets.

use crate::legend::word;
use clap::{Args, ValueEnum, value_parser};
use dungeon::{Movement, Room};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct Rules {
    /// How the knight moves [default: toward for a grid of values, 4 with a legend]
    #[arg(long)]
    pub moves: Option<Moves>,
    /// The first room, counted from 0 [default: the legend's start, or top-left]
    #[arg(long, value_name = "ROW,COL", value_parser = room)]
    pub start: Option<Room>,
    /// The last room [default: the legend's exits, or bottom-right]
    #[arg(long, value_name = "ROW,COL", value_parser = room)]
    pub goal: Option<Room>,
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
    pub fn movement(self) -> Movement {
        match self {
            Self::Toward => Movement::TowardGoal,
            Self::Four => Movement::FourWay,
            Self::Eight => Movement::EightWay,
            Self::EightNoCorners => Movement::EightWayNoCornerCutting,
        }
    }
}

fn room(text: &str) -> Result<Room, &'static str> {
    let parse = |(row, col): (&str, &str)| {
        Some(Room { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? })
    };
    text.split_once(',')
        .and_then(parse)
        .ok_or("write a row and a column, counted from 0, such as 3,12")
}

fn keys(text: &str) -> Result<(String, u8), &'static str> {
    let (colour, count) = text.rsplit_once('=').unwrap_or(("", text));
    let count =
        count.trim().parse().map_err(|_| "write a count from 0 to 255, such as 2 or red=1")?;
    Ok((word(colour), count))
}
