//! Paints a layer's tiles, and the collision shapes of any tile.

use super::files::TileRef;
use super::model::Layer;
use super::objects::outline_of;
use super::{Reader, flip, properties};
use crate::legend::{Names, Rank};
use crate::paint::{Brush, Canvas, Shape};
use anyhow::{Context, Result, ensure};
use kurbo::{Affine, Rect, Size, Vec2};
use std::collections::btree_map::{BTreeMap, Entry};

/// A tile of one layer, with its flips.
struct Stamp {
    /// For its own cell, or `None` if that only has its picture.
    brush: Option<Brush>,
    /// Collision shapes that reach beyond its cell, as they lie if that is the first room.
    shapes: Option<(Brush, Vec<Shape>)>,
}

/// The brush for a thing with collision shapes, and whether it is those that give it its meaning.
pub fn with_collision(
    canvas: &mut Canvas,
    names: Names,
    tile: TileRef,
    turn: Affine,
) -> Result<(Brush, bool)> {
    let names = if tile.collision().next().is_some() { names.tag("collision") } else { names };
    let brush = canvas.brush(names, turn)?;
    Ok((brush, canvas.decision(brush).is_some_and(|(name, _)| name == "tag:collision")))
}

/// A tile's collision shapes, if its picture is flipped as `gid` says and then fills `frame`.
pub fn collision_shapes(tile: TileRef, gid: u32, frame: Rect, to_rooms: Affine) -> Vec<Shape> {
    let size = if tile.size().area() > 0.0 { tile.size() } else { frame.size() };
    let to_frame = Affine::scale_non_uniform(1.0 / size.width, 1.0 / size.height)
        .then_translate(Vec2::new(-0.5, -0.5));
    let to_frame = (flip(gid) * to_frame)
        .then_scale_non_uniform(frame.width(), frame.height())
        .then_translate(frame.center().to_vec2());
    let shapes = tile.collision().map(|shape| {
        let place = Affine::rotate(shape.rotation.unwrap_or(0.0).to_radians())
            .then_translate(Vec2::new(shape.x, shape.y));
        let outline = outline_of(std::iter::once(shape), Size::new(shape.width, shape.height));
        Shape { outline, to_rooms: to_rooms * to_frame * place }
    });
    shapes.collect()
}

impl Reader<'_, '_> {
    pub(super) fn paint_tiles(&mut self, layer: &Layer, names: &Names) -> Result<()> {
        let (mut stamps, mut overhanging) = (BTreeMap::new(), Vec::new());
        layer.each_tile(|[x, y], gid| {
            let (col, row) = ((x - self.corner[0]) as usize, (y - self.corner[1]) as usize);
            ensure!(
                col < self.canvas.cols && row < self.canvas.rows,
                "it has a tile outside the map, at {y},{x}"
            );
            let stamp = match stamps.entry(gid) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(self.stamp(gid, names).with_context(|| format!("room {row},{col}"))?)
                }
            };
            overhanging.extend(stamp.shapes.is_some().then_some((gid, row as u32, col as u32)));
            self.canvas.decorate(row, col);
            stamp.brush.map_or(Ok(()), |brush| self.canvas.paint(row, col, brush))
        })?;
        // These come last, so that the floor beside them does not cover them.
        for (gid, row, col) in overhanging {
            if let Some((brush, shapes)) = &stamps[&gid].shapes {
                for Shape { outline, to_rooms } in shapes {
                    let to_rooms = to_rooms.then_translate(Vec2::new(col.into(), row.into()));
                    self.canvas.paint_figure(
                        &Shape { outline: outline.clone(), to_rooms }.into(),
                        *brush,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn stamp(&mut self, gid: u32, names: &Names) -> Result<Stamp> {
        let tile = self.sets.tile(gid)?;
        let names = tile.named(names.clone(), tile.class(), self.sets.is_one());
        let items = self.types.items(tile.properties(), tile.class(), &["tile"])?;
        let names = properties::named(names, &items, Rank::Property);
        let turn = self.projection.in_rooms(flip(gid));
        let (brush, is_by_shapes) = with_collision(&mut self.canvas, names.clone(), tile, turn)?;
        if !is_by_shapes || self.map.orientation != "orthogonal" {
            return Ok(Stamp { brush: Some(brush), shapes: None });
        }

        // A picture stands on the bottom-left corner of its cell.
        let cell = Size::new(self.map.tilewidth, self.map.tileheight);
        let size = if tile.set.tilerendersize == "grid" || tile.size().area() == 0.0 {
            cell
        } else {
            tile.size()
        };
        let size =
            if flip(gid).as_coeffs()[0] == 0.0 { Size::new(size.height, size.width) } else { size };
        let offset = &tile.set.tileoffset;
        let frame = Rect::from_origin_size((offset.x, offset.y + cell.height - size.height), size);
        let shapes = collision_shapes(
            tile,
            gid,
            frame,
            Affine::scale_non_uniform(1.0 / cell.width, 1.0 / cell.height),
        );
        let is_in_its_cell = |shape: &Shape| {
            Rect::new(-0.25, -0.25, 1.25, 1.25).contains_rect(shape.bounds())
                && Rect::new(0.0, 0.0, 1.0, 1.0)
                    .inflate(0.01, 0.01)
                    .contains(shape.bounds().center())
        };
        if shapes.iter().all(is_in_its_cell) {
            return Ok(Stamp { brush: Some(brush), shapes: None });
        }
        let without_shapes = self.canvas.brush(names, turn)?;
        Ok(Stamp {
            brush: self.canvas.decision(without_shapes).map(|_| without_shapes),
            shapes: Some((brush, shapes)),
        })
    }
}
