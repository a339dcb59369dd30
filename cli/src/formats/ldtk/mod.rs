//! An LDtk project.

mod model;

use super::Levels;
use crate::input::Text;
use crate::json::{self, List, text_of};
use crate::legend::{Names, Section};
use crate::level::Level;
use crate::limits::{self, Total};
use crate::paint::{Brushes, Canvas, Outline, Painter, Shape};
use anyhow::{Context, Result, ensure};
use kurbo::{Affine, Rect, Vec2};
use model::{Entity, Layer, Place, Project};
use serde_json::value::RawValue;
use std::collections::HashMap;
use std::path::Path;

struct Reader<'a> {
    folder: &'a Path,
    default_grid_size: u32,
    /// By layer and value.
    identifiers: HashMap<(i64, u32), &'a str>,
    /// Each tileset, tile and tag, in order.
    tile_tags: List<(i64, u32, &'a str)>,
    entity_tags: HashMap<&'a str, &'a [String]>,
}

/// `wanted` is one level's name, or `WORLD/NAME`.
pub fn read(
    text: &str,
    folder: &Path,
    wanted: Option<&str>,
    painter: &mut Painter,
) -> Result<Levels> {
    let project: Project = json::parse(text)?;
    let reader = Reader::new(&project, folder)?;
    let in_worlds = project
        .worlds
        .iter()
        .flat_map(|world| world.levels.iter().map(|place| (&*world.identifier, place)));
    let all: Vec<_> = project.levels.iter().map(|place| ("", place)).chain(in_worlds).collect();
    ensure!(!all.is_empty(), "it has no levels");

    let mut levels = Vec::new();
    for &(world, place) in &all {
        let name = &place.identifier;
        if wanted
            .is_none_or(|wanted| wanted == name || wanted.split_once('/') == Some((world, name)))
        {
            levels.push((
                name.clone(),
                reader.level(place, 0, painter).with_context(|| format!("level {name}")),
            ));
        }
    }
    let names: Vec<_> = all.iter().map(|(_, place)| &*place.identifier).collect();
    ensure!(
        !levels.is_empty(),
        "it has no level '{}', only: {}",
        wanted.unwrap_or(""),
        names.join(", ")
    );
    Ok(levels)
}

impl<'a> Reader<'a> {
    fn new(project: &'a Project, folder: &'a Path) -> Result<Self> {
        let (defs, mut identifiers, mut tile_tags) =
            (&project.defs, HashMap::new(), List::default());
        for layer in defs.layers.iter() {
            for value in layer.int_grid_values.iter() {
                identifiers
                    .insert((layer.uid, value.value), value.identifier.as_deref().unwrap_or(""));
            }
        }
        for set in defs.tilesets.iter() {
            for tag in set.enum_tags.iter() {
                tag.tile_ids
                    .iter()
                    .try_for_each(|&id| tile_tags.push((set.uid, id, &*tag.enum_value_id)))?;
            }
        }
        tile_tags.sort_unstable();
        Ok(Self {
            folder,
            default_grid_size: project.default_grid_size.get(),
            identifiers,
            tile_tags,
            entity_tags: defs
                .entities
                .iter()
                .map(|entity| (&*entity.identifier, &*entity.tags))
                .collect(),
        })
    }

    fn level(&self, place: &Place, depth: usize, painter: &mut Painter) -> Result<Level> {
        let Some(layers) = &place.layer_instances else {
            let file = place
                .external_rel_path
                .as_ref()
                .context("it has no layers, and no file of its own")?;
            let place =
                Text::included(&self.folder.join(file), depth).and_then(|text| json::parse(&text));
            return place
                .and_then(|place| self.level(&place, depth + 1, painter))
                .with_context(|| file.clone());
        };

        // The rooms are the finest IntGrid layer's cells, wherever that has been moved.
        let grids = || layers.iter().filter(|layer| layer.kind == "IntGrid");
        let (grid_count, finest) = (grids().count(), grids().min_by_key(|layer| layer.grid_size));
        let size = finest.map_or(self.default_grid_size, |layer| layer.grid_size.get());
        let in_rooms = [place.px_hei, place.px_wid].map(|pixels| pixels.div_ceil(size) as usize);
        let [rows, cols] = finest.map_or(in_rooms, |layer| [layer.rows, layer.cols]);
        limits::check(rows.saturating_mul(cols), limits::ROOMS, "rooms")?;
        limits::take(Total::Tiles, (rows * cols).saturating_mul(grid_count.max(1)))?;
        let (mut canvas, mut has_value) =
            (Canvas::new(painter, rows, cols)?, vec![false; rows * cols]);

        let offset = |layer: &Layer| Vec2::new(layer.offset_x, layer.offset_y);
        for layer in layers.iter().rev() {
            let moved = offset(layer) - finest.map_or(Vec2::ZERO, offset);
            let to_rooms = Affine::translate(moved).then_scale(1.0 / f64::from(size));
            let mut paint = || {
                self.paint_tiles(layer, to_rooms, &mut canvas)?;
                if layer.kind == "IntGrid" {
                    let is_aligned = moved == Vec2::ZERO
                        && (layer.grid_size.get(), layer.rows, layer.cols) == (size, rows, cols);
                    let to_rooms = (!is_aligned).then_some(to_rooms);
                    self.paint_grid(layer, to_rooms, grid_count == 1, &mut has_value, &mut canvas)?;
                }
                layer.entity_instances.iter().try_for_each(|entity| {
                    self.paint_entity(entity, layer, to_rooms, &mut canvas)
                        .with_context(|| format!("entity '{}'", entity.name))
                })
            };
            paint().with_context(|| format!("layer '{}'", layer.name))?;
        }
        // 0 stands for no value, so it names only the rooms that have none in any layer.
        let mut brushes = Brushes::default();
        for index in (0..rows * cols).filter(|&index| finest.is_some() && !has_value[index]) {
            let brush = brushes.get((), &mut canvas, || Ok(Names::symbol("0")))?;
            canvas.paint_below(index / cols, index % cols, brush);
        }
        canvas.finish(Some(place.identifier.clone()))
    }

    /// Without `to_rooms`, its cells are the rooms.
    fn paint_grid(
        &self,
        layer: &Layer,
        to_rooms: Option<Affine>,
        is_only: bool,
        has_value: &mut [bool],
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (len, rows, cols) = (layer.int_grid_csv.len(), layer.rows, layer.cols);
        ensure!(
            rows.checked_mul(cols) == Some(len),
            "intGridCsv has {len} values, for {cols} x {rows} cells"
        );
        let (size, mut brushes) = (f64::from(layer.grid_size.get()), Brushes::default());
        for (index, &value) in
            layer.int_grid_csv.iter().enumerate().filter(|&(_, &value)| value != 0)
        {
            let brush = brushes.get(value, canvas, || {
                let name = self.identifiers.get(&(layer.layer_def_uid, value)).unwrap_or(&"");
                Ok(Names::default().layer(&layer.name).numbered(
                    &layer.name,
                    value,
                    name,
                    is_only,
                    Section::Classes,
                ))
            })?;
            let (row, col) = (index / cols, index % cols);
            let Some(to_rooms) = to_rooms else {
                canvas.paint(row, col, brush);
                has_value[index] = true;
                continue;
            };
            for (row, col) in canvas.paint_shape(
                &cell(layer, (col as f64 * size, row as f64 * size), to_rooms),
                brush,
            )? {
                has_value[row as usize * canvas.cols + col as usize] = true;
            }
        }
        Ok(())
    }

    /// The tiles of an IntGrid layer only dress its values, and spill into the cells around them. So the
    /// layer's name is not theirs.
    fn paint_tiles(&self, layer: &Layer, to_rooms: Affine, canvas: &mut Canvas) -> Result<()> {
        let mut brushes = Brushes::default();
        for tile in layer.auto_layer_tiles.iter().chain(layer.grid_tiles.iter()) {
            let before = |id: u64| {
                self.tile_tags.partition_point(|&(set, tile, _)| {
                    (Some(set), tile.into()) < (layer.tileset, id)
                })
            };
            let tags = &self.tile_tags[before(tile.id.into())..before(u64::from(tile.id) + 1)];
            if layer.kind == "IntGrid" && tags.is_empty() {
                continue;
            }
            let brush = brushes.get(tile.id, canvas, || {
                let names = tags.iter().fold(Names::default(), |names, tag| names.tag(tag.2));
                Ok(if layer.kind == "IntGrid" { names } else { names.layer(&layer.name) })
            })?;
            canvas.paint_shape(&cell(layer, tile.px, to_rooms), brush)?;
        }
        Ok(())
    }

    fn paint_entity(
        &self,
        entity: &Entity,
        layer: &Layer,
        to_rooms: Affine,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let mut names = Names::default().layer(&layer.name).class(&entity.name);
        let tags = entity.tags.as_deref().or(self.entity_tags.get(&*entity.name).copied());
        for tag in tags.unwrap_or(&[]) {
            names = names.tag(tag);
        }
        for field in entity.field_instances.iter() {
            // Each value of an array counts.
            let values: Vec<&RawValue> = match field.value.as_deref() {
                Some(list) if list.get().starts_with('[') => serde_json::from_str(list.get())?,
                value => value.into_iter().collect(),
            };
            limits::check_memory(values.len().saturating_mul(256 + 2 * field.name.len()), 0)?;
            names = values
                .iter()
                .fold(names, |names, value| names.property(&field.name, &text_of(value)));
        }
        let ((x, y), size) = (entity.px, (entity.width, entity.height));
        let frame = Rect::from_origin_size(
            (x - entity.pivot.0 * size.0, y - entity.pivot.1 * size.1),
            size,
        );
        canvas.paint_object(&Shape { outline: Outline::Rectangle(frame), to_rooms }, names)
    }
}

fn cell(layer: &Layer, corner: (f64, f64), to_rooms: Affine) -> Shape {
    let size = f64::from(layer.grid_size.get());
    let outline = Outline::Rectangle(Rect::from_origin_size(corner, (size, size)));
    Shape { outline, to_rooms }
}
