//! Chooses a file's format, and reads its levels.

mod ldtk;
mod numbers;
mod text_map;
mod tile_ids;
mod tiled;
mod values;

use crate::args::{Args, Format};
use crate::canvas::Painter;
use crate::input::Text;
use crate::legend::Legend;
use crate::level::Level;
use crate::limits::Budget;
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// One bad level of a project leaves the others readable.
pub fn read(
    path: &Path,
    args: &Args,
    legend: Option<&Legend>,
    notes: &mut Vec<String>,
) -> Result<Vec<Result<Level>>> {
    let mut budget = Budget::default();
    let text = Text::read(path, &mut budget)?;
    let format = args
        .format
        .unwrap_or_else(|| guess(path, &text.text, legend.is_some()));
    let (folder, skips) = (
        path.parent().unwrap_or(path),
        args.skip_rows.or(args.skip_cols).is_some(),
    );
    ensure!(
        args.level.is_none() || format == Format::Ldtk,
        "--level is only for LDtk projects"
    );
    ensure!(
        !skips || !matches!(format, Format::Tiled | Format::Ldtk),
        "--skip-rows and --skip-cols are only for grids and text maps"
    );

    let no_legend = Legend::default();
    let mut painter = Painter::new(legend.unwrap_or(&no_legend), args.wall, budget, notes);
    let levels = match format {
        Format::Values => {
            ensure!(
                legend.is_none(),
                "a grid of values takes no legend: for tile ids, give --format ids"
            );
            vec![Ok(values::read(&text.text, args, painter.notes)?)]
        }
        Format::Ids => vec![Ok(tile_ids::read(&text.text, args, &mut painter)?)],
        Format::Text => vec![Ok(text_map::read(&text.intact()?, args, &mut painter)?)],
        Format::Tiled => vec![Ok(
            tiled::read(&text.intact()?, folder, &mut painter).context("Tiled map")?
        )],
        Format::Ldtk => {
            ldtk::read(&text.intact()?, folder, args, &mut painter).context("LDtk project")?
        }
    };
    painter.note_unused_keys();
    Ok(levels)
}

fn guess(path: &Path, text: &str, has_legend: bool) -> Format {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let start = text.trim_start();
    let is_object = start
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
    // Standard input has no name, and would pass for a text map.
    let is_json =
        is_object && (extension == "json" || extension.is_empty() && start.contains("\"layers\""));
    match extension.as_str() {
        "ldtk" => Format::Ldtk,
        "tmx" | "tmj" => Format::Tiled,
        _ if is_json && text.contains("\"jsonVersion\"") => Format::Ldtk,
        _ if is_json || start.starts_with("<?xml") || start.starts_with("<map ") => Format::Tiled,
        _ if !has_legend => Format::Values,
        "csv" | "tsv" | "json" => Format::Ids,
        _ => Format::Text,
    }
}
