//! Places Tiled's objects.

use super::files::{Base, Sets};
use super::model::{Corner, Object};
use crate::canvas::{Canvas, Keys};
use crate::shape::{Matrix, Outline, Point, Shape, corners};
use anyhow::Result;

/// How a map's pixels become columns and rows.
#[derive(Clone, Copy)]
pub struct Projection {
    is_isometric: bool,
    /// For the places and sizes of objects.
    from_objects: Matrix,
    /// For offsets, rotations and images.
    from_screen: Matrix,
    /// The column and the row of the first room.
    pub corner: Point,
}

impl Projection {
    pub fn orthogonal(width: f64, height: f64) -> Self {
        let scale = Matrix::scale(1.0 / width, 1.0 / height);
        Self {
            is_isometric: false,
            from_objects: scale,
            from_screen: scale,
            corner: [0.0; 2],
        }
    }

    pub fn isometric(width: f64, height: f64) -> Self {
        Self {
            is_isometric: true,
            from_objects: Matrix::scale(1.0 / height, 1.0 / height),
            from_screen: Matrix([[1.0 / width, 1.0 / height], [-1.0 / width, 1.0 / height]]),
            corner: [0.0; 2],
        }
    }

    /// Where a tile object's origin lies in its image.
    fn pivot(self, alignment: &str) -> Point {
        let along = |start, end| {
            if alignment.contains(start) {
                0.0
            } else if alignment.contains(end) {
                1.0
            } else {
                0.5
            }
        };
        match alignment {
            "" | "unspecified" => [if self.is_isometric { 0.5 } else { 0.0 }, 1.0],
            _ => [along("left", "right"), along("top", "bottom")],
        }
    }
}

/// `offset` is that of the object's layer and its groups.
pub fn paint(
    object: &Object,
    sets: &Sets,
    base: Option<&Base>,
    offset: Point,
    projection: Projection,
    canvas: &mut Canvas,
) -> Result<()> {
    // The object, and then each template that it inherits from.
    let bases = std::iter::successors(base, |base| base.base.as_deref());
    let chain: Vec<_> = [(object, sets)]
        .into_iter()
        .chain(bases.map(|base| (&base.object, &base.sets)))
        .collect();
    let objects = || chain.iter().map(|&(object, _)| object);

    let tile = chain
        .iter()
        .find_map(|&(object, own)| Some(own.tile(object.gid?, sets.len() == 1)))
        .transpose()?;
    let class = objects()
        .flat_map(|object| [&object.class, &object.r#type])
        .flatten()
        .find(|class| !class.is_empty());
    let name = objects().find_map(|object| object.name.as_deref());
    let (set, keys) = tile.map_or((None, Keys::default()), |(set, keys)| (Some(set), keys));
    let keys = keys
        .or_first(class.map_or("", |class| class))
        .or_first(name.unwrap_or(""));

    let given = [
        objects().find_map(|object| object.width),
        objects().find_map(|object| object.height),
    ];
    let size = [0, 1].map(|axis| {
        given[axis]
            .filter(|&side| side != 0.0)
            .or(set.map(|set| set.tile_size[axis]))
            .unwrap_or(0.0)
    });
    let points = |corners: &[Corner]| corners.iter().map(|&Corner { x, y }| [x, y]).collect();
    let filled = |outline| (outline, corners(size, [0.0; 2]).to_vec());
    let own_shape = objects().find_map(|object| match object {
        Object {
            polygon: Some(corners),
            ..
        } if !corners.is_empty() => Some((Outline::Polygon, points(corners))),
        Object {
            polyline: Some(corners),
            ..
        } if !corners.is_empty() => Some((Outline::Line, points(corners))),
        Object { point: true, .. } => Some((Outline::Line, vec![[0.0; 2]])),
        Object { ellipse: true, .. } => Some(filled(Outline::Ellipse)),
        Object { capsule: true, .. } => Some(filled(Outline::Capsule)),
        _ => None,
    });

    let Projection {
        from_objects,
        from_screen,
        corner,
        ..
    } = projection;
    let rotated = from_screen.after(Matrix::rotation(
        objects().find_map(|object| object.rotation).unwrap_or(0.0),
    ));
    let ((outline, points), to_rooms) = match set {
        Some(set) => {
            // An isometric tile's image touches the centres of four neighbours with its corners.
            let inset = if projection.is_isometric { 0.01 } else { 0.0 };
            let [low, high] = corners(size, projection.pivot(&set.alignment));
            (
                (
                    Outline::Rectangle,
                    vec![low.map(|at| at + inset), high.map(|at| at - inset)],
                ),
                rotated,
            )
        }
        None => (
            own_shape.unwrap_or(filled(Outline::Rectangle)),
            rotated.after(from_screen.inverse()).after(from_objects),
        ),
    };
    let (place, offset) = (
        from_objects.apply([object.x, object.y]),
        from_screen.apply(offset),
    );
    let origin = [0, 1].map(|axis| place[axis] + offset[axis] - corner[axis]);
    canvas.paint_shape(
        &Shape {
            outline,
            points: &points,
            to_rooms,
            origin,
        },
        keys,
    )
}
