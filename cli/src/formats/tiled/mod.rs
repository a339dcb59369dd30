//! A Tiled map, as XML or JSON.

mod data;
mod files;
mod model;
mod objects;
mod project;
mod properties;
mod tiles;
pub mod world;
mod xml;

use crate::legend::{Links, Names, Rank};
use crate::limits::{self, Total};
use crate::paint::world::Site;
use crate::paint::{Canvas, Outline, Painter};
use anyhow::{Context, Result, ensure};
pub use files::Files;
use files::Sets;
use kurbo::{Affine, Rect, Size, Vec2};
use model::{Layer, Map, Object, PropertyKind};
use objects::{Instance, Projection};
use project::Types;
use std::collections::HashSet;
use std::path::Path;
use tiles::{collision_shapes, with_collision};

/// The bits above these flip a tile.
pub const ID_BITS: u32 = 0x0FFF_FFFF;

/// What the flip bits do to a tile's picture, around its centre. It is turned over its diagonal first.
pub fn flip(gid: u32) -> Affine {
    let sign = |bit: u32| if gid >> bit & 1 != 0 { -1.0 } else { 1.0 };
    let diagonal =
        if sign(29) < 0.0 { Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]) } else { Affine::IDENTITY };
    diagonal.then_scale_non_uniform(sign(31), sign(30))
}

/// If `site` has a position, the size of a room is still to be filled in.
pub fn read<'a>(
    text: &str,
    folder: &Path,
    mut site: Site,
    files: &mut Files,
    painter: &'a Painter,
) -> Result<Canvas<'a>> {
    let mut map: Map = files::parse(text)?;
    let mut projection = Projection::of(&map)?;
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
        painter.note(format!(
            "the map is infinite, so room 0,0 is the tile at x {}, y {} in Tiled",
            corner[0], corner[1]
        ));
    }
    (site.from_pixels, site.first_room) =
        (projection.of_pixels(), Vec2::new(corner[0] as f64, corner[1] as f64));
    if let Some(position) = &mut site.position {
        ensure!(
            map.orientation == "orthogonal",
            "only orthogonal maps can touch in a .world file: give its maps with --world"
        );
        position.room = Size::new(map.tilewidth, map.tileheight);
        position.origin +=
            Vec2::new(site.first_room.x * map.tilewidth, site.first_room.y * map.tileheight);
    }
    let layers = all_layers(&map.layers);
    let objects = || layers.iter().flat_map(|layer| layer.objects.iter());
    let ids: HashSet<_> = objects().map(|object| object.id.0).collect();
    let (types, mut references) = (files.types(folder)?, Vec::new());
    let first_number = painter.first_number(ids.iter().copied().max().unwrap_or(0).into());
    let number = |id: u32| first_number + u64::from(id);
    for object in objects() {
        let class = object.class.as_deref().or(object.r#type.as_deref()).unwrap_or("");
        let items = types.items(object.properties.0.iter(), class, &["object"])?;
        for item in items.iter().filter(|item| item.kind == PropertyKind::Reference) {
            // 0 refers to nothing.
            let to = item.text.parse().ok().filter(|&to| to != 0);
            references.extend(
                to.map(|to| {
                    (number(object.id.0), item.name, ids.contains(&to).then(|| number(to)))
                }),
            );
        }
    }
    let properties = objects()
        .map(|object| &object.properties)
        .chain(layers.iter().map(|layer| &layer.properties));
    painter.refer_to(
        properties.chain([&map.properties]).flat_map(|properties| properties.files(folder)),
    );
    painter.refer_to(layers.iter().filter_map(|layer| Some(folder.join(layer.image.as_deref()?))));

    let links = Links::new(&references);
    let canvas = Canvas::new(painter, site, size[1], size[0])?;
    let mut reader = Reader {
        map: &map,
        folder,
        files,
        sets,
        types: &types,
        links,
        first_number,
        projection,
        corner,
        canvas,
    };
    if painter.legend.has_switches() {
        reader.visit(&map.layers, Vec2::ZERO, &Names::default(), Reader::note_switches)?;
    }
    reader.visit(&map.layers, Vec2::ZERO, &Names::default(), Reader::paint_layer)?;
    painter.refer_to(reader.files.refers_to.drain(..));
    Ok(reader.canvas)
}

/// With those in groups.
fn all_layers(layers: &[Layer]) -> Vec<&Layer> {
    layers.iter().flat_map(|layer| [layer].into_iter().chain(all_layers(&layer.layers))).collect()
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

    /// Gives the column, the row and the global id of each tile, with its flip bits. One patch at a time is decoded.
    fn each_tile(&self, mut visit: impl FnMut([i64; 2], u32) -> Result<()>) -> Result<()> {
        for (data, [x, y], size) in self.patches() {
            let gids = data::decode(data, size, &self.encoding, &self.compression)?;
            for (i, gid) in gids.into_iter().enumerate().filter(|&(_, gid)| gid & ID_BITS != 0) {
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
    for layer in all_layers(layers) {
        let add = |[x, y]: [i64; 2], _| {
            let tile = Rect::from_origin_size((x as f64, y as f64), (1.0, 1.0));
            all = Some(all.map_or(tile, |all| all.union(tile)));
            Ok(())
        };
        layer.each_tile(add).with_context(|| layer.place())?;
    }
    Ok(all)
}

struct Reader<'m, 'a> {
    map: &'m Map,
    folder: &'m Path,
    files: &'m mut Files,
    sets: Sets,
    types: &'m Types,
    links: Links,
    /// What `links` adds to the id of an object.
    first_number: u64,
    projection: Projection,
    /// The column and the row of the first room.
    corner: [i64; 2],
    canvas: Canvas<'a>,
}

impl Reader<'_, '_> {
    /// From the bottom up. Hidden layers count, since collision layers often are. `offset` and `names`
    /// are those of the groups around them.
    fn visit(
        &mut self,
        layers: &[Layer],
        offset: Vec2,
        names: &Names,
        job: fn(&mut Self, &Layer, Vec2, &Names) -> Result<()>,
    ) -> Result<()> {
        for layer in layers {
            let offset = offset + Vec2::new(layer.offsetx, layer.offsety);
            let own = self.types.items(layer.properties.0.iter(), &layer.class, &["layer"])?;
            let names = names.clone().layer(&layer.name).layer_class(&layer.class);
            let names = own.iter().fold(names, |names, item| names.without_property(item.name));
            let names = properties::named(names, &own, Rank::Layer);
            limits::take(Total::NameBytes, names.bytes())?;
            job(self, layer, offset, &names)?;
            self.visit(&layer.layers, offset, &names, job)?;
        }
        Ok(())
    }

    fn note_switches(&mut self, layer: &Layer, _: Vec2, names: &Names) -> Result<()> {
        for object in layer.objects.iter() {
            let base = self.files.base(object, self.folder, 0)?;
            let names = Instance::new(object, &self.sets, base.as_deref())?.named(
                names.clone(),
                self.types,
                self.sets.is_one(),
            )?;
            self.links.note_switch(
                self.first_number + u64::from(object.id.0),
                names,
                self.canvas.painter.legend,
            );
        }
        Ok(())
    }

    fn paint_layer(&mut self, layer: &Layer, offset: Vec2, names: &Names) -> Result<()> {
        self.paint_tiles(layer, names).with_context(|| layer.place())?;
        let is_moved =
            offset.x.abs() > self.map.tilewidth / 2.0 || offset.y.abs() > self.map.tileheight / 2.0;
        if is_moved && layer.patches().next().is_some() {
            let note =
                format!("{} has an offset, but its tiles count in their own cells", layer.place());
            self.canvas.painter.note(note);
        }
        for object in layer.objects.iter() {
            let painted = self.paint_object(object, offset, names);
            painted.with_context(|| format!("{}, object {}", layer.place(), object.id.0))?;
        }
        Ok(())
    }

    fn paint_object(&mut self, object: &Object, offset: Vec2, names: &Names) -> Result<()> {
        let base = self.files.base(object, self.folder, 0)?;
        let instance = Instance::new(object, &self.sets, base.as_deref())?;
        let names = instance.named(names.clone(), self.types, self.sets.is_one())?;
        let (names, turn) = (
            self.links.named(self.first_number + u64::from(object.id.0), names),
            instance.turn(self.projection),
        );
        let figure = instance.figure(offset, self.projection);
        let Some((tile, gid)) = instance.tile else {
            let brush = self.canvas.brush(names, turn)?;
            return self.canvas.paint_object(&figure, brush);
        };
        match (with_collision(&mut self.canvas, names, tile, turn)?, &figure.shape.outline) {
            ((brush, true), &Outline::Rectangle(frame)) => {
                for (row, col) in figure.shape.rooms(self.canvas.rows, self.canvas.cols)? {
                    self.canvas.decorate(row as usize, col as usize);
                }
                let mut shapes =
                    collision_shapes(tile, gid, frame, figure.shape.to_rooms).into_iter();
                shapes.try_for_each(|shape| self.canvas.paint_object(&shape.into(), brush))
            }
            ((brush, _), _) => self.canvas.paint_object(&figure, brush),
        }
    }
}
