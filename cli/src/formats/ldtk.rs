//! An LDtk project. Only the fields that place things are read.

use crate::args::Args;
use crate::canvas::{Brushes, Canvas, Keys, Painter};
use crate::input::{self, Text};
use crate::level::Level;
use crate::limits;
use crate::shape::{Matrix, Outline, Point, Shape, corners};
use crate::show::printable;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::HashMap;
use std::num::NonZeroU32;
use std::path::Path;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    default_grid_size: NonZeroU32,
    defs: Definitions,
    #[serde(default)]
    levels: Vec<Place>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    #[serde(default)]
    int_grid_values: Vec<Value>,
}

#[derive(Deserialize)]
struct Value {
    value: u32,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct World {
    identifier: String,
    levels: Vec<Place>,
}

/// A level, as LDtk has it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    identifier: String,
    px_wid: u32,
    px_hei: u32,
    layer_instances: Option<Vec<Layer>>,
    external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    cols: usize,
    #[serde(rename = "__cHei")]
    rows: usize,
    #[serde(rename = "__gridSize")]
    grid_size: NonZeroU32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    layer_def_uid: i64,
    #[serde(default)]
    int_grid_csv: Vec<u32>,
    #[serde(default)]
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__pivot")]
    pivot: Point,
    px: Point,
    width: f64,
    height: f64,
}

struct Reader<'a> {
    folder: &'a Path,
    default_grid_size: NonZeroU32,
    /// By layer and value.
    identifiers: HashMap<(i64, u32), &'a str>,
}

pub fn read(
    text: &str,
    folder: &Path,
    args: &Args,
    painter: &mut Painter,
) -> Result<Vec<Result<Level>>> {
    let project: Project = input::json(text, &mut painter.budget)?;
    let mut identifiers = HashMap::new();
    for layer in &project.defs.layers {
        for Value { value, identifier } in &layer.int_grid_values {
            identifiers.insert((layer.uid, *value), identifier.as_deref().unwrap_or(""));
        }
    }
    let reader = Reader {
        folder,
        default_grid_size: project.default_grid_size,
        identifiers,
    };

    let in_worlds = project
        .worlds
        .iter()
        .flat_map(|world| world.levels.iter().map(|place| (&*world.identifier, place)));
    let all: Vec<_> = project
        .levels
        .iter()
        .map(|place| ("", place))
        .chain(in_worlds)
        .collect();
    let is_wanted = |(world, place): &&(&str, &Place)| {
        let is_named = |name: &str| {
            name == place.identifier || name.split_once('/') == Some((world, &place.identifier))
        };
        args.level.as_deref().is_none_or(is_named)
    };
    let wanted: Vec<_> = all.iter().filter(is_wanted).collect();
    let names = || {
        all.iter()
            .map(|(_, place)| printable(&place.identifier))
            .collect::<Vec<_>>()
            .join(", ")
    };
    ensure!(!all.is_empty(), "it has no levels");
    ensure!(
        !wanted.is_empty(),
        "it has no level '{}', only: {}",
        printable(args.level.as_deref().unwrap_or("")),
        names()
    );
    ensure!(
        args.png.is_none() || wanted.len() == 1,
        "--png draws one level, so choose one with --level: {}",
        names()
    );

    let level = |(_, place): &(&str, &Place)| {
        reader
            .level(place, 0, painter)
            .with_context(|| format!("level {}", printable(&place.identifier)))
    };
    Ok(wanted.into_iter().map(level).collect())
}

impl Reader<'_> {
    fn level(&self, place: &Place, depth: usize, painter: &mut Painter) -> Result<Level> {
        let Some(layers) = &place.layer_instances else {
            let file = place
                .external_rel_path
                .as_ref()
                .context("it has no layers, and no file of its own")?;
            limits::check(
                depth + 1,
                limits::INCLUDES,
                "files that include one another",
            )?;
            let text =
                Text::read(&self.folder.join(file), &mut painter.budget).and_then(Text::intact);
            let place = text.and_then(|text| input::json(&text, &mut painter.budget));
            return place
                .and_then(|place| self.level(&place, depth + 1, painter))
                .with_context(|| printable(file));
        };

        let grids = || layers.iter().filter(|layer| layer.kind == "IntGrid");
        let grid_count = grids().count();
        let finest = grids().min_by_key(|layer| layer.grid_size);
        let size = finest
            .map_or(self.default_grid_size, |layer| layer.grid_size)
            .get();
        let [rows, cols] =
            [place.px_hei, place.px_wid].map(|pixels| pixels.div_ceil(size) as usize);
        limits::check(rows.saturating_mul(cols), limits::ROOMS, "rooms")?;
        painter
            .budget
            .take_tiles((rows * cols).saturating_mul(grid_count.max(1)))?;
        let mut canvas = painter.canvas(rows, cols)?;

        let (size, mut has_value) = (f64::from(size), vec![false; rows * cols]);
        for layer in layers.iter().rev() {
            // The rooms are the finest layer's cells, wherever that has been moved.
            let [x, y] = finest.map_or([0.0; 2], |finest| [finest.offset_x, finest.offset_y]);
            let offset = [layer.offset_x - x, layer.offset_y - y];
            let painted = match layer.kind.as_str() {
                "IntGrid" => self.paint_grid(
                    layer,
                    size,
                    offset,
                    grid_count == 1,
                    &mut has_value,
                    &mut canvas,
                ),
                _ => paint_entities(layer, size, offset, &mut canvas),
            };
            painted.with_context(|| format!("layer '{}'", printable(&layer.name)))?;
        }
        // 0 stands for no value, so it names only the rooms that have none in any layer.
        let mut brushes = Brushes::default();
        for index in (0..rows * cols).filter(|&index| finest.is_some() && !has_value[index]) {
            let brush = brushes.get(0, &mut canvas, || Ok(Keys::plain("0")))?;
            canvas.paint_below(index / cols, index % cols, brush);
        }
        canvas.finish(Some(place.identifier.clone()))
    }

    /// Each room takes the cell that holds its centre. `size` is a room's side in pixels.
    fn paint_grid(
        &self,
        layer: &Layer,
        size: f64,
        offset: Point,
        is_only: bool,
        has_value: &mut [bool],
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (len, rows, cols) = (layer.int_grid_csv.len(), layer.rows, layer.cols);
        ensure!(
            rows.checked_mul(cols) == Some(len),
            "intGridCsv has {len} values, for {cols} x {rows} cells"
        );
        let cell = |room: usize, axis: usize| {
            let cell =
                ((room as f64 + 0.5) * size - offset[axis]) / f64::from(layer.grid_size.get());
            (0.0..[cols, rows][axis] as f64)
                .contains(&cell)
                .then_some(cell as usize)
        };
        let mut brushes = Brushes::default();
        for (index, has_value) in has_value.iter_mut().enumerate() {
            let (row, col) = (index / canvas.cols, index % canvas.cols);
            let value = cell(row, 1)
                .zip(cell(col, 0))
                .map_or(0, |(y, x)| layer.int_grid_csv[y * cols + x]);
            if value != 0 {
                let name = || {
                    self.identifiers
                        .get(&(layer.layer_def_uid, value))
                        .unwrap_or(&"")
                };
                let brush = brushes.get(value, canvas, || {
                    Ok(Keys::numbered(&layer.name, value, name(), is_only))
                })?;
                canvas.paint(row, col, brush);
                *has_value = true;
            }
        }
        Ok(())
    }
}

fn paint_entities(layer: &Layer, size: f64, offset: Point, canvas: &mut Canvas) -> Result<()> {
    for entity in &layer.entity_instances {
        let shape = Shape {
            outline: Outline::Rectangle,
            points: &corners([entity.width, entity.height], entity.pivot),
            to_rooms: Matrix::scale(1.0 / size, 1.0 / size),
            origin: [0, 1].map(|axis| (entity.px[axis] + offset[axis]) / size),
        };
        canvas
            .paint_shape(&shape, Keys::plain(&entity.name))
            .with_context(|| format!("entity '{}'", printable(&entity.name)))?;
    }
    Ok(())
}
