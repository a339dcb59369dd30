//! The command line.

use crate::formats::Reading;
use crate::solve::Rules;
use clap::Parser;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  dungeon level.csv
      A grid of values: negative for traps, positive for potions.
  dungeon map.tmx
      Lists the map's layers, properties, tiles and objects, ready to paste into a legend.
  dungeon map.tmx --legend legend.txt --png heat.png
  dungeon map.txt --tile '#=wall' --tile '^=-3' --tile @=start --tile '>=exit' --other 0
  dungeon map.tmx --tile layer:walls=wall --tile 'Key=key red' --tile 'Door=door red' --other 0
  dungeon world.ldtk --legend legend.txt --other 0 --hp 20 --strict
      For CI: fails unless every level can be won with 20 health, and cannot strand him.
  dungeon --world maps/*.tmx --legend legend.txt --other 0
      Solves all the maps as one game, joined by the legend's warps and stairs.

A name is a class, an object's name, a tile id, a character, layer:NAME, property:NAME,
property:NAME:VALUE or tag:NAME. A meaning is a number, wall, start, exit, ignore, monster N; key,
door, gate, stairs, warp or exit with a word such as red; ledge or conveyor with up, down, left or
right; or switch property:NAME. In a meaning, property:NAME stands for that property's value, and
value for the name's own. A word may have several parts, and this:map, this:name or this:class among
them. A warp may lead to a place: warp MAP at X Y, or warp MAP at pixel X Y.

Exit status: 0 if every level is winnable, 1 if one is not, 2 for bad input or unwritable output,
and 3 if a level is too hard to settle. With --strict, any finding of the audit gives 1.";

/// Finds the least health that a knight needs to cross a level of traps, potions, keys and monsters.
#[derive(Parser)]
#[command(name = "dungeon", version, after_help = EXAMPLES)]
pub struct Args {
    /// Tiled, LDtk or text maps, or grids of numbers; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub reading: Reading,

    /// Also fail if he can get stuck, or cannot reach some thing
    #[arg(long, help_heading = "Results")]
    pub strict: bool,
    /// Print one JSON object a level, one a line
    #[arg(long, help_heading = "Results")]
    pub json: bool,
    /// Draw the heat map and the route into this file, which must be new or a PNG
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub png: Option<PathBuf>,
}
