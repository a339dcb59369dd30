//! Chooses a file's format, and reads its levels.

mod ldtk;
mod numbers;
mod text_map;
mod tile_ids;
mod tiled;
mod values;

use crate::input::Text;
use crate::legend::Legend;
use crate::level::Level;
use crate::limits;
use crate::paint::Painter;
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use serde::{Deserialize, de::IgnoredAny};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// What a tile, an object, a layer or a property means; repeatable
    #[arg(long, value_name = "NAME=MEANING", allow_hyphen_values = true)]
    pub tile: Vec<String>,
    /// A file with one NAME=MEANING a line; --tile overrides it
    #[arg(long, value_name = "FILE")]
    pub legend: Option<PathBuf>,
    /// The meaning of rooms that the legend does not name
    #[arg(long, value_name = "MEANING", allow_negative_numbers = true)]
    pub other: Option<String>,
    /// Rooms of this value cannot be entered
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    wall: Option<i32>,
    /// Where a map's names are listed, list the rare tile ids too
    #[arg(long)]
    all_names: bool,
    /// One level of an LDtk project, as NAME or WORLD/NAME [default: each in turn]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// For when the guess from the file's name is wrong
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    skips: Skips,
}

#[derive(Args, Clone, Copy)]
struct Skips {
    /// Leave out the first N lines of a grid or a text map
    #[arg(long, value_name = "N")]
    skip_rows: Option<usize>,
    /// Leave out the first N cells of each of its rows
    #[arg(long, value_name = "N")]
    skip_cols: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Values,
    Ids,
    Text,
    #[value(aliases = ["tmx", "tmj"])]
    Tiled,
    Ldtk,
}

/// Each level with its name, if it has one. One bad level of a project leaves the others readable.
pub type Levels = Vec<(String, Result<Level>)>;

/// Also returns the notes on the file, and the files that it refers to.
pub fn read(
    path: &Path,
    reading: &Reading,
    legend: Option<&Legend>,
) -> (Result<Levels>, Vec<String>, Vec<PathBuf>) {
    limits::start_file();
    let no_legend = Legend::default();
    let mut painter = Painter::new(legend.unwrap_or(&no_legend), reading.wall, reading.all_names);
    let levels = read_with(path, reading, legend.is_some(), &mut painter);
    let refers_to = std::mem::take(&mut painter.refers_to);
    (levels, painter.into_notes(), refers_to)
}

fn read_with(
    path: &Path,
    reading: &Reading,
    has_legend: bool,
    painter: &mut Painter,
) -> Result<Levels> {
    let (text, folder, skips) = (Text::read(path)?, path.parent().unwrap_or(path), reading.skips);
    let format = reading.format.map_or_else(|| guess(path, &text.text, has_legend), Ok)?;
    ensure!(reading.level.is_none() || format == Format::Ldtk, "--level is only for LDtk projects");
    ensure!(
        skips.skip_rows.or(skips.skip_cols).is_none()
            || !matches!(format, Format::Tiled | Format::Ldtk),
        "--skip-rows and --skip-cols are only for grids and text maps"
    );
    let level = match format {
        Format::Values if has_legend => {
            bail!("a grid of values takes no legend: for tile ids, give --format ids")
        }
        Format::Values => values::read(&text.text, skips, reading.wall, &mut painter.notes)?,
        Format::Ids => tile_ids::read(&text.text, skips, painter)?,
        Format::Text => text_map::read(&text.intact()?, skips, reading.format.is_none(), painter)?,
        Format::Tiled => tiled::read(&text.intact()?, folder, painter).context("Tiled map")?,
        Format::Ldtk => {
            return ldtk::read(&text.intact()?, folder, reading.level.as_deref(), painter)
                .context("LDtk project");
        }
    };
    Ok(vec![(String::new(), Ok(level))])
}

fn guess(path: &Path, text: &str, has_legend: bool) -> Result<Format> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Top {
        json_version: Option<IgnoredAny>,
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let start = text.trim_start();
    let is_json = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let is_ldtk = || serde_json::from_str(text).is_ok_and(|top: Top| top.json_version.is_some());
    Ok(match extension.as_str() {
        "ldtk" => Format::Ldtk,
        "tmx" | "tmj" => Format::Tiled,
        "ldtkl" => bail!("this is one level of an LDtk project: give the .ldtk file, with --level"),
        "tsx" | "tsj" | "tx" | "tj" | "world" | "tiled-project" => {
            bail!("this file of Tiled's is not a map: give a .tmx or .tmj file")
        }
        // Without a legend, a script can hold a plain grid of values.
        "lua" | "js" if has_legend || text.contains("tilewidth") => {
            bail!("Tiled's .{extension} export cannot be read: give the .tmx or .tmj file")
        }
        _ if is_json && is_ldtk() => Format::Ldtk,
        _ if is_json || start.starts_with("<?xml") || start.starts_with("<map ") => Format::Tiled,
        _ if !has_legend => Format::Values,
        "csv" | "tsv" | "json" => Format::Ids,
        _ => Format::Text,
    })
}
