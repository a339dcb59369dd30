//! A Tiled map, as XML or JSON.

mod data;
mod files;
mod model;
mod objects;
mod xml;

use crate::legend::Names;
use crate::level::Level;
use crate::limits::{self, Total};
use crate::paint::{Brushes, Canvas, Painter};
use anyhow::{Context, Result, ensure};
use files::{Files, Sets};
use kurbo::{Rect, Vec2};
use model::{Layer, Map};
use objects::{Instance, Projection};
use std::path::Path;

/// The bits above these flip a tile.
pub const ID_BITS: u32 = 0x0FFF_FFFF;

pub fn read(text: &str, folder: &Path, painter: &mut Painter) -> Result<Level> {
    let mut map: Map = files::parse(text)?;
    let mut projection = Projection::of(&map)?;
    let mut files = Files::default();
    let sets = files.sets(std::mem::take(&mut map.tilesets), folder)?;

    let (mut corner, mut size) = ([0; 2], [map.width.0, map.height.0]);
    let rooms = if map.infinite { 0 } else { size[0].saturating_mul(size[1]) };
    limits::check(rooms, limits::ROOMS, "rooms")?;
    prepare(&mut map.layers, rooms)?;
    if map.infinite {
        let bounds = bounds(&map.layers)?.context("it is infinite, and has no tiles")?;
        (corner, size) = (
            [bounds.x0 as i64, bounds.y0 as i64],
            [bounds.width() as usize, bounds.height() as usize],
        );
        projection.to_rooms = projection.to_rooms.then_translate(-bounds.origin().to_vec2());
    }
    let canvas = Canvas::new(painter, size[1], size[0])?;
    let mut reader = Reader { map: &map, folder, files, sets, projection, corner, canvas };
    reader.paint(&map.layers, Vec2::ZERO, &Names::default())?;
    reader.canvas.finish(None)
}

impl Layer {
    fn place(&self) -> String {
        format!("layer '{}'", self.name)
    }

    /// Its own data and its chunks, each with its first column and row and its size.
    fn patches(&self) -> impl Iterator<Item = (&model::Data, [i64; 2], [usize; 2])> {
        let whole = self.data.iter().map(|data| (data, [0, 0], [self.width.0, self.height.0]));
        let chunks = self
            .chunks
            .iter()
            .map(|chunk| (&chunk.data, [chunk.x.0, chunk.y.0], [chunk.width.0, chunk.height.0]));
        let moved = |at: i32, by: i32| i64::from(at) + i64::from(by);
        whole
            .chain(chunks)
            .map(move |(data, [x, y], size)| (data, [moved(x, self.x.0), moved(y, self.y.0)], size))
    }

    /// Gives the column, the row and the global id of each tile. One patch at a time is decoded.
    fn each_tile(&self, mut visit: impl FnMut([i64; 2], u32) -> Result<()>) -> Result<()> {
        for (data, [x, y], size) in self.patches() {
            let gids = data::decode(data, size, &self.encoding, &self.compression)?;
            for (i, gid) in
                gids.iter().map(|gid| gid & ID_BITS).enumerate().filter(|&(_, gid)| gid != 0)
            {
                visit([x + (i % size[0]) as i64, y + (i / size[0]) as i64], gid)?;
            }
        }
        Ok(())
    }
}

/// Checks the layers' sizes before any is decoded, and puts their objects in order.
fn prepare(layers: &mut [Layer], rooms: usize) -> Result<()> {
    for layer in layers {
        let check = |(_, _, [width, height]): (_, _, [usize; 2])| {
            let tiles = width.saturating_mul(height);
            limits::check(tiles, limits::ROOMS, "rooms")?;
            limits::take(Total::Tiles, tiles)?;
            limits::check_memory(12 * tiles, rooms)
        };
        layer.patches().try_for_each(check).with_context(|| layer.place())?;
        // Tiled draws lower objects over higher ones, unless the layer keeps them in order.
        if layer.draworder != "index" {
            layer.objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        prepare(&mut layer.layers, rooms)?;
    }
    Ok(())
}

/// Of all tiles.
fn bounds(layers: &[Layer]) -> Result<Option<Rect>> {
    let mut all: Option<Rect> = None;
    let mut add = |more: Rect| all = Some(all.map_or(more, |all| all.union(more)));
    for layer in layers {
        let add_tile = |[x, y]: [i64; 2], _| {
            add(Rect::from_origin_size((x as f64, y as f64), (1.0, 1.0)));
            Ok(())
        };
        layer.each_tile(add_tile).with_context(|| layer.place())?;
        bounds(&layer.layers)?.into_iter().for_each(&mut add);
    }
    Ok(all)
}

struct Reader<'m, 'p, 'a> {
    map: &'m Map,
    folder: &'m Path,
    files: Files,
    sets: Sets,
    projection: Projection,
    /// The column and the row of the first room.
    corner: [i64; 2],
    canvas: Canvas<'p, 'a>,
}

impl Reader<'_, '_, '_> {
    /// From the bottom up. Hidden layers count, since collision layers often are. `offset` and `names`
    /// are those of the groups around them.
    fn paint(&mut self, layers: &[Layer], offset: Vec2, names: &Names) -> Result<()> {
        for layer in layers {
            let offset = offset + Vec2::new(layer.offsetx, layer.offsety);
            let add = |names: Names, property: &model::Property| {
                names.layer_property(&property.name, &property.value)
            };
            let names = layer.properties.0.iter().fold(names.clone().layer(&layer.name), add);
            limits::take(Total::NameBytes, names.bytes())?;
            self.paint_tiles(layer, &names).with_context(|| layer.place())?;
            let is_moved = offset.x.abs() > self.map.tilewidth / 2.0
                || offset.y.abs() > self.map.tileheight / 2.0;
            if is_moved && layer.patches().next().is_some() {
                let note = format!(
                    "{} has an offset, but its tiles count in their own cells",
                    layer.place()
                );
                self.canvas.painter.notes.push(note);
            }
            for object in layer.objects.iter() {
                let painted = self.files.base(object, self.folder, 0).and_then(|base| {
                    let object = Instance::new(object, &self.sets, base.as_deref())?;
                    let names = object.named(names.clone(), self.sets.is_one());
                    self.canvas.paint_object(&object.shape(offset, self.projection), names)
                });
                painted.with_context(|| format!("{}, object {}", layer.place(), object.id.0))?;
            }
            self.paint(&layer.layers, offset, &names)?;
        }
        Ok(())
    }

    fn paint_tiles(&mut self, layer: &Layer, names: &Names) -> Result<()> {
        let (canvas, mut brushes) = (&mut self.canvas, Brushes::default());
        layer.each_tile(|[x, y], gid| {
            let (col, row) = ((x - self.corner[0]) as usize, (y - self.corner[1]) as usize);
            ensure!(
                col < canvas.cols && row < canvas.rows,
                "it has a tile outside the map, at {y},{x}"
            );
            let brush = brushes.get(gid, canvas, || {
                let tile = self.sets.tile(gid)?;
                let names = tile.named(names.clone(), self.sets.is_one());
                Ok(tile
                    .properties()
                    .fold(names, |names, property| names.property(&property.name, &property.value)))
            });
            canvas.paint(row, col, brush.with_context(|| format!("room {row},{col}"))?);
            Ok(())
        })
    }
}
