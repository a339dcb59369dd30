//! A Tiled map, as XML or JSON.

mod data;
mod files;
mod model;
mod objects;
mod xml;

use crate::canvas::{Brushes, Painter};
use crate::level::Level;
use crate::limits::Budget;
use crate::shape::Point;
use crate::show::printable;
use anyhow::{Context, Result, bail, ensure};
use files::Files;
use model::{Chunk, Layer, Map, Object};
use objects::Projection;
use std::path::Path;

/// The bits above these flip a tile.
pub const ID_BITS: u32 = 0x0FFF_FFFF;

/// A layer, out of its groups and decoded.
struct Sheet {
    name: String,
    offset: Point,
    patches: Vec<Patch>,
    objects: Vec<Object>,
}

struct Patch {
    corner: [i64; 2],
    width: usize,
    gids: Vec<u32>,
}

impl Sheet {
    /// The column, the row and the global id of each tile.
    fn tiles(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        self.patches.iter().flat_map(
            |Patch {
                 corner,
                 width,
                 gids,
             }| {
                let tiles = gids
                    .iter()
                    .map(|gid| gid & ID_BITS)
                    .enumerate()
                    .filter(|&(_, gid)| gid != 0);
                tiles.map(move |(i, gid)| {
                    (
                        [
                            corner[0] + (i % width) as i64,
                            corner[1] + (i / width) as i64,
                        ],
                        gid,
                    )
                })
            },
        )
    }
}

pub fn read(text: &str, folder: &Path, painter: &mut Painter) -> Result<Level> {
    let map: Map = files::parse(text, &mut painter.budget)?;
    ensure!(
        map.tilewidth > 0.0 && map.tileheight > 0.0,
        "its tilewidth and tileheight must be above 0"
    );
    let mut projection = match map.orientation.as_str() {
        "orthogonal" => Projection::orthogonal(map.tilewidth, map.tileheight),
        "isometric" => Projection::isometric(map.tilewidth, map.tileheight),
        other => bail!(
            "{} maps are not supported, only orthogonal and isometric ones",
            printable(other)
        ),
    };
    let mut files = Files::default();
    let sets = files.sets(map.tilesets, folder, &mut painter.budget)?;
    let mut sheets = Vec::new();
    flatten(map.layers, [0.0; 2], &mut sheets, &mut painter.budget)?;

    let (mut corner, mut size) = ([0; 2], [map.width, map.height]);
    if map.infinite {
        let mut places = sheets.iter().flat_map(Sheet::tiles).map(|(place, _)| place);
        corner = places.next().context("it is infinite, and has no tiles")?;
        let mut last = corner;
        for place in places {
            (corner, last) = (
                [0, 1].map(|axis| corner[axis].min(place[axis])),
                [0, 1].map(|axis| last[axis].max(place[axis])),
            );
        }
        size =
            [0, 1].map(|axis| usize::try_from(last[axis] - corner[axis] + 1).unwrap_or(usize::MAX));
        projection.corner = corner.map(|at| at as f64);
    }

    let (mut canvas, mut brushes) = (painter.canvas(size[1], size[0])?, Brushes::default());
    for sheet in &sheets {
        let layer = || format!("layer '{}'", printable(&sheet.name));
        for ([x, y], gid) in sheet.tiles() {
            let (col, row) = ((x - corner[0]) as usize, (y - corner[1]) as usize);
            ensure!(
                col < size[0] && row < size[1],
                "{}: it has a tile outside the map, at {y},{x}",
                layer()
            );
            let brush = brushes.get(gid, &mut canvas, || Ok(sets.tile(gid, sets.len() == 1)?.1));
            canvas.paint(
                row,
                col,
                brush.with_context(|| format!("{}, room {row},{col}", layer()))?,
            );
        }
        let [across, down] = [
            sheet.offset[0] / map.tilewidth,
            sheet.offset[1] / map.tileheight,
        ];
        if !sheet.patches.is_empty() && across.abs().max(down.abs()) > 0.5 {
            canvas.painter.notes.push(format!(
                "{} has an offset, but its tiles count in their own cells",
                layer()
            ));
        }
        for object in &sheet.objects {
            let base = files.base(object, folder, 0, &mut canvas.painter.budget);
            let painted = base.and_then(|base| {
                objects::paint(
                    object,
                    &sets,
                    base.as_deref(),
                    sheet.offset,
                    projection,
                    &mut canvas,
                )
            });
            painted.with_context(|| format!("{}, object {}", layer(), object.id))?;
        }
    }
    canvas.finish(None)
}

/// From the bottom up. Hidden layers count, since collision layers often are.
fn flatten(
    layers: Vec<Layer>,
    offset: Point,
    sheets: &mut Vec<Sheet>,
    budget: &mut Budget,
) -> Result<()> {
    for mut layer in layers {
        let offset = [offset[0] + layer.offsetx, offset[1] + layer.offsety];
        let place = || format!("layer '{}'", printable(&layer.name));
        ensure!(
            layer.r#type != "tilelayer" || layer.data.is_some() || layer.chunks.is_some(),
            "{}: it has no data",
            place()
        );
        let whole = layer.data.map(|data| Chunk {
            x: 0,
            y: 0,
            width: layer.width,
            height: layer.height,
            data,
        });
        let decode = |Chunk {
                          x,
                          y,
                          width,
                          height,
                          data,
                      }| {
            let gids = data::decode(
                data,
                [width, height],
                &layer.encoding,
                &layer.compression,
                budget,
            )?;
            Ok(Patch {
                corner: [x.into(), y.into()],
                width,
                gids,
            })
        };
        let chunks = layer.chunks.unwrap_or(whole.into_iter().collect());
        let patches = chunks
            .into_iter()
            .map(decode)
            .collect::<Result<_>>()
            .with_context(place)?;
        // Tiled draws lower objects over higher ones, unless the layer keeps them in order.
        if layer.draworder != "index" {
            layer.objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        sheets.push(Sheet {
            name: layer.name,
            offset,
            patches,
            objects: layer.objects,
        });
        flatten(layer.layers, offset, sheets, budget)?;
    }
    Ok(())
}
