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
use crate::paint::world::{self, Position, Site};
use crate::paint::{Canvas, Painter};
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
    /// Take all the files, or all levels of an LDtk project, as one level. A .world file implies it
    #[arg(long)]
    pub world: bool,
    /// One level of an LDtk project, as NAME or WORLD/NAME, or the map of a world in which he starts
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

pub fn is_world_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("world"))
}

/// Reads one file, or the files of one world. Also returns the notes on them, and the files that they
/// refer to. `cuts_corners` is `None` unless he moves eight ways.
pub fn read(
    paths: &[PathBuf],
    reading: &Reading,
    legend: Option<&Legend>,
    cuts_corners: Option<bool>,
) -> (Result<Levels>, Vec<String>, Vec<PathBuf>) {
    limits::start_file();
    let (no_legend, is_world) = (Legend::default(), reading.world || is_world_file(&paths[0]));
    let painter = Painter::new(
        legend.unwrap_or(&no_legend),
        reading.wall,
        reading.all_names,
        is_world,
        cuts_corners,
    );
    let mut reader = Reader {
        reading,
        has_legend: legend.is_some(),
        painter: &painter,
        tiled_files: Default::default(),
    };
    let levels = match is_world {
        true => reader.world(paths).map(|level| vec![(String::new(), Ok(level))]),
        false => reader.alone(&paths[0]),
    };
    let refers_to = painter.refers_to.take();
    (levels, painter.into_notes(), refers_to)
}

struct Reader<'a> {
    reading: &'a Reading,
    has_legend: bool,
    painter: &'a Painter<'a>,
    tiled_files: tiled::Files,
}

impl<'a> Reader<'a> {
    fn alone(&mut self, path: &Path) -> Result<Levels> {
        let (Reading { skips, wall, level, .. }, text) = (self.reading, Text::read(path)?);
        let format = self.format(path, &text)?;
        ensure!(
            level.is_none() || format == Format::Ldtk,
            "--level is only for LDtk projects and worlds"
        );
        if format == Format::Values && !self.has_legend {
            let level =
                values::read(&text.text, *skips, *wall, &mut self.painter.notes.borrow_mut())?;
            return Ok(vec![(String::new(), Ok(level))]);
        }
        self.maps((path, 0), text, format, None, |canvas| world::level(vec![canvas], None))
    }

    fn world(&mut self, paths: &[PathBuf]) -> Result<Level> {
        let (mut maps, mut rooms) = (Vec::new(), 0);
        for (file, path) in paths.iter().enumerate() {
            let mut add = |path: &Path, text: Result<Text>, position| {
                let text = text?;
                let format = self.format(path, &text)?;
                ensure!(
                    format != Format::Values,
                    "a world needs maps and a legend, and this is a grid of values"
                );
                for (_, map) in self.maps((path, file), text, format, position, Ok)? {
                    maps.push(map?);
                    rooms += maps.last().map_or(0, |map| map.rows * map.cols);
                    limits::check(rooms, limits::ROOMS, "rooms")?;
                }
                Ok(())
            };
            let added = match is_world_file(path) {
                false => add(path, Text::read(path), None),
                true => Text::read(path).and_then(|text| {
                    let listed =
                        tiled::world::maps(&text.intact()?, path.parent().unwrap_or(path))?;
                    listed.into_iter().try_for_each(|(path, origin)| {
                        let position =
                            Position { space: (file, 0, 0), origin, room: Default::default() };
                        add(&path, Text::included(&path, 0).map(Text::from), Some(position))
                            .with_context(|| path.display().to_string())
                    })
                }),
            };
            added.map_err(|error| {
                if paths.len() > 1 { error.context(path.display().to_string()) } else { error }
            })?;
        }
        world::level(maps, self.reading.level.as_deref())
    }

    fn format(&self, path: &Path, text: &Text) -> Result<Format> {
        let Reading { format, skips, .. } = self.reading;
        let format = format.map_or_else(|| guess(path, &text.text, self.has_legend), Ok)?;
        ensure!(
            skips.skip_rows.or(skips.skip_cols).is_none()
                || !matches!(format, Format::Tiled | Format::Ldtk),
            "--skip-rows and --skip-cols are only for grids and text maps"
        );
        Ok(format)
    }

    /// Paints each map of a file, which has this number among the files of its world.
    fn maps<T>(
        &mut self,
        (path, file): (&Path, usize),
        text: Text,
        format: Format,
        position: Option<Position>,
        finish: impl Fn(Canvas<'a>) -> Result<T>,
    ) -> Result<Vec<(String, Result<T>)>> {
        let (painter, skips, folder) =
            (self.painter, self.reading.skips, path.parent().unwrap_or(path));
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let site = Site { name: name.to_string(), position, ..Site::default() };
        ensure!(position.is_none() || format == Format::Tiled, "this is not a Tiled map");
        if format == Format::Ldtk {
            let wanted = self.reading.level.as_deref().filter(|_| !painter.is_world);
            return ldtk::read(&text.intact()?, (folder, file), wanted, painter, finish)
                .context("LDtk project");
        }
        let map = painter.noting_on(&name, || match format {
            Format::Ids => tile_ids::read(&text.text, skips, site, painter).and_then(finish),
            Format::Text => {
                text_map::read(&text.intact()?, skips, self.reading.format.is_none(), site, painter)
                    .and_then(finish)
            }
            Format::Tiled => {
                tiled::read(&text.intact()?, folder, site, &mut self.tiled_files, painter)
                    .and_then(finish)
                    .context("Tiled map")
            }
            _ => bail!("a grid of values takes no legend: for tile ids, give --format ids"),
        })?;
        Ok(vec![(String::new(), Ok(map))])
    }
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
