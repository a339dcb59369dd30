//! An LDtk project. This paints one level of it.

mod entities;
mod levels;
mod model;

pub use levels::read;

use crate::json::{List, text_of};
use crate::legend::{Links, Names, Section};
use crate::limits::{self, Total};
use crate::paint::world::Site;
use crate::paint::{Brush, Brushes, Canvas, Outline, Painter, Shape};
use anyhow::{Context, Result, ensure};
use kurbo::{Affine, Rect, Size, Vec2};
use model::{Entity, Layer, Place, Project};
use std::collections::{HashMap, HashSet};
use std::path::Path;

struct Reader<'a> {
    folder: &'a Path,
    default_grid_size: u32,
    /// By layer and value.
    identifiers: HashMap<(i64, u32), &'a str>,
    /// A bare number names one of these, and no tile.
    grid_values: HashSet<u32>,
    tilesets: HashMap<i64, &'a str>,
    /// Each tileset, tile and tag, in order.
    tile_tags: List<(i64, u32, &'a str)>,
    entity_tags: HashMap<&'a str, &'a [String]>,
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
            grid_values: identifiers.keys().flat_map(|&(_, value)| [value, 0]).collect(),
            tilesets: defs.tilesets.iter().map(|set| (set.uid, &*set.identifier)).collect(),
            identifiers,
            tile_tags,
            entity_tags: defs
                .entities
                .iter()
                .map(|entity| (&*entity.identifier, &*entity.tags))
                .collect(),
        })
    }

    /// `first` is the number that `links` has for its first entity.
    fn paint<'p>(
        &self,
        place: &Place,
        layers: &[Layer],
        mut site: Site,
        (links, first): (&Links, u64),
        painter: &'p Painter,
    ) -> Result<Canvas<'p>> {
        // The rooms are the cells of the finest IntGrid layer, wherever that has been moved.
        let grids = || layers.iter().filter(|layer| layer.kind == "IntGrid");
        let (grid_count, finest) = (grids().count(), grids().min_by_key(|layer| layer.grid_size));
        // Entities are often placed on a finer grid than the tiles that he walks on.
        let any = finest
            .or(layers.iter().min_by_key(|layer| (layer.kind == "Entities", layer.grid_size)));
        let size = any.map_or(self.default_grid_size, |layer| layer.grid_size.get());
        let in_rooms = [place.px_hei, place.px_wid].map(|pixels| pixels.div_ceil(size) as usize);
        let [rows, cols] = finest.map_or(in_rooms, |layer| [layer.rows, layer.cols]);
        limits::check(rows.saturating_mul(cols), limits::ROOMS, "rooms")?;
        limits::take(Total::Tiles, (rows * cols).saturating_mul(grid_count.max(1)))?;
        let offset = |layer: &Layer| Vec2::new(layer.offset_x, layer.offset_y);
        let to_rooms = |layer: &Layer| {
            Affine::translate(offset(layer) - finest.map_or(Vec2::ZERO, offset))
                .then_scale(1.0 / f64::from(size))
        };
        let first_room = finest.map_or(Vec2::ZERO, offset);
        site.from_pixels = Affine::translate(-first_room).then_scale(1.0 / f64::from(size));
        if let Some(position) = &mut site.position {
            (position.origin, position.room) =
                (position.origin + first_room, Size::new(size.into(), size.into()));
        }
        let mut canvas = Canvas::new(painter, site, rows, cols)?;

        // 0 stands for no value, so it names only the rooms that have none in any layer.
        let mut has_value = vec![grid_count == 0; rows * cols];
        for layer in grids() {
            let marked = layer.each_value(to_rooms(layer), [rows, cols], |_, cell| {
                let rooms = match cell {
                    Cell::Room(row, col) => vec![(row as u32, col as u32)],
                    Cell::Area(shape) => shape.rooms(rows, cols)?,
                };
                rooms
                    .into_iter()
                    .for_each(|(row, col)| has_value[row as usize * cols + col as usize] = true);
                Ok(())
            });
            marked.with_context(|| format!("layer '{}'", layer.name))?;
        }
        let mut brushes = Brushes::default();
        for index in (0..rows * cols).filter(|&index| !has_value[index]) {
            let brush =
                brushes.get((), &mut canvas, || Ok((Names::symbol("0"), Affine::IDENTITY)))?;
            canvas.paint(index / cols, index % cols, brush)?;
        }

        let mut numbers = first..;
        for layer in layers.iter().rev() {
            let mut paint = || {
                self.paint_tiles(layer, to_rooms(layer), &mut canvas)?;
                self.paint_grid(layer, to_rooms(layer), grid_count == 1, &mut canvas)?;
                layer.entity_instances.iter().zip(&mut numbers).try_for_each(|(entity, number)| {
                    self.paint_entity(
                        entity,
                        layer,
                        |names| links.named(number, names),
                        to_rooms(layer),
                        &mut canvas,
                    )
                    .with_context(|| {
                        format!("entity '{}' at x {}, y {}", entity.name, entity.px.0, entity.px.1)
                    })
                })
            };
            paint().with_context(|| format!("layer '{}'", layer.name))?;
        }
        Ok(canvas)
    }

    fn paint_grid(
        &self,
        layer: &Layer,
        to_rooms: Affine,
        is_only: bool,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let mut brushes = Brushes::default();
        layer.each_value(to_rooms, [canvas.rows, canvas.cols], |value, cell| {
            let brush = brushes.get(value, canvas, || {
                let name = self.identifiers.get(&(layer.layer_def_uid, value)).unwrap_or(&"");
                let names = Names::default().layer(&layer.name);
                Ok((
                    names.numbered(&layer.name, value, name, is_only, Section::Classes),
                    Affine::IDENTITY,
                ))
            })?;
            cell.paint(brush, canvas)
        })
    }

    /// The tiles of an IntGrid layer only dress its values, and spill into the cells around them. So the
    /// layer's name is not theirs, and they count only if they have a tag or the legend has their id.
    fn paint_tiles(&self, layer: &Layer, to_rooms: Affine, canvas: &mut Canvas) -> Result<()> {
        let (mut brushes, set) = (
            Brushes::default(),
            layer.tileset.and_then(|uid| self.tilesets.get(&uid)).map_or("", |set| set),
        );
        for tile in layer.auto_layer_tiles.iter().chain(layer.grid_tiles.iter()) {
            let before = |id: u64| {
                self.tile_tags.partition_point(|&(set, tile, _)| {
                    (Some(set), tile.into()) < (layer.tileset, id)
                })
            };
            let tags = &self.tile_tags[before(tile.id.into())..before(u64::from(tile.id) + 1)];
            let brush = brushes.get((tile.id, tile.flips), canvas, || {
                let names = tags.iter().fold(Names::default(), |names, tag| names.tag(tag.2));
                let names = if layer.kind == "IntGrid" { names } else { names.layer(&layer.name) };
                let names = match self.grid_values.contains(&tile.id) {
                    true => names.in_set(set, tile.id),
                    false => {
                        names.numbered(set, tile.id, "", self.tilesets.len() < 2, Section::Ids)
                    }
                };
                let sign = |bit: u8| if tile.flips & bit != 0 { -1.0 } else { 1.0 };
                Ok((names, Affine::scale_non_uniform(sign(1), sign(2))))
            })?;
            if layer.kind != "IntGrid" || !tags.is_empty() || canvas.decision(brush).is_some() {
                layer.cell(tile.px, to_rooms, [canvas.rows, canvas.cols]).paint(brush, canvas)?;
            }
        }
        Ok(())
    }

    fn names(&self, entity: &Entity, layer: &Layer) -> Result<Names> {
        entity.names(layer, self.entity_tags.get(&*entity.name).unwrap_or(&&[][..]))
    }

    fn paint_entity(
        &self,
        entity: &Entity,
        layer: &Layer,
        with_links: impl Fn(Names) -> Names,
        to_rooms: Affine,
        canvas: &mut Canvas,
    ) -> Result<()> {
        for field in entity.field_instances.iter().filter(|field| field.kind.contains("FilePath")) {
            canvas
                .painter
                .refer_to(field.values()?.into_iter().map(|file| self.folder.join(text_of(&file))));
        }
        let brush = canvas.brush(with_links(self.names(entity, layer)?), Affine::IDENTITY)?;
        canvas.paint_object(&entity.figure(layer, to_rooms), brush)
    }
}

/// Where one of a layer's cells lies.
enum Cell {
    Room(usize, usize),
    Area(Shape),
}

impl Cell {
    fn paint(self, brush: Brush, canvas: &mut Canvas) -> Result<()> {
        match self {
            Self::Room(row, col) => canvas.paint(row, col, brush),
            Self::Area(shape) => canvas.paint_figure(&shape.into(), brush).map(drop),
        }
    }
}

impl Layer {
    fn cell(&self, corner: (f64, f64), to_rooms: Affine, [rows, cols]: [usize; 2]) -> Cell {
        let size = f64::from(self.grid_size.get());
        let frame = Rect::from_origin_size(corner, (size, size));
        let in_rooms = to_rooms.transform_rect_bbox(frame);
        let room = Rect::from_origin_size(in_rooms.origin().round(), (1.0, 1.0));
        let is_that_room =
            (in_rooms.origin() - room.origin()).length() + (in_rooms.width() - 1.0).abs() < 1e-6;
        match is_that_room && Rect::new(0.0, 0.0, cols as f64, rows as f64).contains_rect(room) {
            true => Cell::Room(room.y0 as usize, room.x0 as usize),
            false => Cell::Area(Shape { outline: Outline::Rectangle(frame), to_rooms }),
        }
    }

    /// Gives each value of an IntGrid other than 0.
    fn each_value(
        &self,
        to_rooms: Affine,
        shape: [usize; 2],
        mut visit: impl FnMut(u32, Cell) -> Result<()>,
    ) -> Result<()> {
        let (len, rows, cols, size) =
            (self.int_grid_csv.len(), self.rows, self.cols, f64::from(self.grid_size.get()));
        let is_whole = self.kind != "IntGrid" && len == 0 || rows.checked_mul(cols) == Some(len);
        ensure!(is_whole, "intGridCsv has {len} values, for {cols} x {rows} cells");
        for (index, &value) in
            self.int_grid_csv.iter().enumerate().filter(|&(_, &value)| value != 0)
        {
            visit(
                value,
                self.cell(
                    ((index % cols) as f64 * size, (index / cols) as f64 * size),
                    to_rooms,
                    shape,
                ),
            )?;
        }
        Ok(())
    }
}
