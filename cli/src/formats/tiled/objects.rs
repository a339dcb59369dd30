//! Names and places Tiled's objects.

use super::files::{Base, Sets, TileRef};
use super::model::{Corner, Map, Object};
use super::project::Types;
use super::properties;
use super::{ID_BITS, flip};
use crate::legend::{Names, Rank};
use crate::paint::{Figure, Outline, Shape};
use anyhow::{Result, bail, ensure};
use kurbo::{Affine, Point, Rect, Size, Vec2};

/// How a map's pixels become columns and rows.
#[derive(Clone, Copy)]
pub struct Projection {
    is_isometric: bool,
    /// Offsets, rotations and images are on the screen, but the places and sizes of objects are not.
    to_screen: Affine,
    pub to_rooms: Affine,
}

impl Projection {
    pub fn of(map: &Map) -> Result<Self> {
        let (width, height) = (map.tilewidth, map.tileheight);
        ensure!(width > 0.0 && height > 0.0, "its tilewidth and tileheight must be above 0");
        let (is_isometric, slope) = (map.orientation == "isometric", width / height / 2.0);
        let to_screen = match map.orientation.as_str() {
            "orthogonal" => Affine::IDENTITY,
            "oblique" => Affine::skew(map.skewx / height, map.skewy / width),
            "isometric" => Affine::new([slope, 0.5, -slope, 0.5, 0.0, 0.0]),
            other => {
                bail!("{other} maps are not supported, only orthogonal, isometric and oblique ones")
            }
        };
        let across = if is_isometric { height } else { width };
        let to_rooms = Affine::scale_non_uniform(1.0 / across, 1.0 / height) * to_screen.inverse();
        Ok(Self { is_isometric, to_screen, to_rooms })
    }

    /// From the places of objects to columns and rows.
    pub fn of_pixels(self) -> Affine {
        self.to_rooms * self.to_screen
    }

    /// What a flip or a turn on the screen does among the rooms.
    pub fn in_rooms(self, on_screen: Affine) -> Affine {
        if on_screen == Affine::IDENTITY {
            on_screen
        } else {
            self.to_rooms * on_screen * self.to_rooms.inverse()
        }
    }

    /// A tile object's image, around its origin.
    fn image(self, tile: TileRef, size: Size) -> Rect {
        let alignment = tile.set.objectalignment.as_str();
        let along = |start, end| {
            0.5 - 0.5 * f64::from(alignment.contains(start))
                + 0.5 * f64::from(alignment.contains(end))
        };
        let (x, y) = match alignment {
            "" | "unspecified" => (if self.is_isometric { 0.5 } else { 0.0 }, 1.0),
            _ => (along("left", "right"), along("top", "bottom")),
        };
        Rect::from_origin_size((-x * size.width, -y * size.height), size)
    }
}

/// An object, and then each template that it inherits from.
pub struct Instance<'a> {
    chain: Vec<&'a Object>,
    /// With its global id, which has its flips.
    pub tile: Option<(TileRef<'a>, u32)>,
}

impl<'a> Instance<'a> {
    pub fn new(object: &'a Object, sets: &'a Sets, base: Option<&'a Base>) -> Result<Self> {
        let bases = std::iter::successors(base, |base| base.base.as_deref());
        let chain =
            std::iter::once((object, sets)).chain(bases.map(|base| (&base.object, &base.sets)));
        let with_tile = chain.clone().find(|(object, _)| object.gid.0 & ID_BITS != 0);
        Ok(Self {
            tile: with_tile
                .map(|(object, sets)| sets.tile(object.gid.0).map(|tile| (tile, object.gid.0)))
                .transpose()?,
            chain: chain.map(|(object, _)| object).collect(),
        })
    }

    /// Adds its names to those of its layer. Its class replaces its tile's.
    pub fn named(&self, names: Names, types: &Types, is_only_set: bool) -> Result<Names> {
        let first = |texts: &mut dyn Iterator<Item = &'a Option<Box<str>>>| {
            texts.flatten().find(|text| !text.is_empty()).map(|text| &**text)
        };
        let tile = self.tile.map(|(tile, _)| tile);
        let own_class =
            first(&mut self.chain.iter().flat_map(|object| [&object.class, &object.r#type]));
        let tile_class = tile
            .filter(|tile| own_class.is_none_or(|own| own == tile.class()))
            .map_or("", TileRef::class);
        let names = names
            .own(first(&mut self.chain.iter().map(|object| &object.name)).unwrap_or(""))
            .class(own_class.unwrap_or(""));
        let own = self.chain.iter().flat_map(|object| object.properties.0.iter());
        let own = own.chain(tile.into_iter().flat_map(TileRef::properties));
        let uses = if tile_class.is_empty() { &["object"][..] } else { &["object", "tile"] };
        let items = types.items(own, own_class.unwrap_or(tile_class), uses)?;
        let names = properties::named(names, &items, Rank::Property);
        Ok(tile.into_iter().fold(names, |names, tile| tile.named(names, tile_class, is_only_set)))
    }

    fn rotation(&self) -> Affine {
        Affine::rotate(
            self.chain.iter().find_map(|object| object.rotation).unwrap_or(0.0).to_radians(),
        )
    }

    /// How it is flipped and turned among the rooms.
    pub fn turn(&self, projection: Projection) -> Affine {
        projection.in_rooms(self.rotation() * flip(self.tile.map_or(0, |(_, gid)| gid)))
    }

    /// `offset` is that of its layer and the groups around it.
    pub fn figure(&self, offset: Vec2, projection: Projection) -> Figure {
        let (object, objects) = (self.chain[0], || self.chain.iter());
        let tile_size = self.tile.map_or(Size::ZERO, |(tile, _)| tile.size());
        let side = |of: fn(&Object) -> f64, usual| {
            objects().map(|object| of(object)).find(|&side| side != 0.0).unwrap_or(usual)
        };
        let size = Size::new(
            side(|object| object.width, tile_size.width),
            side(|object| object.height, tile_size.height),
        );
        let origin = projection.to_screen * Point::new(object.x, object.y) + offset;
        let to_rooms = projection.to_rooms * self.rotation().then_translate(origin.to_vec2());

        let Some((tile, _)) = self.tile else {
            let outline = outline_of(objects().copied(), size);
            return Shape { outline, to_rooms: to_rooms * projection.to_screen }.into();
        };
        let image = projection.image(tile, size);
        let outline = if projection.is_isometric {
            // It stands just above the middle of its lower edge. Its tileset's offset is there to put the
            // picture's feet on that point.
            Outline::Line(vec![Point::new(image.center().x, image.y1 - 0.01)])
        } else {
            let stretch = |side: f64, usual: f64| if usual > 0.0 { side / usual } else { 1.0 };
            let Corner { x, y } = tile.set.tileoffset;
            let moved = Vec2::new(
                x * stretch(size.width, tile_size.width),
                y * stretch(size.height, tile_size.height),
            );
            Outline::Rectangle(image.abs() + moved)
        };
        Figure { shape: Shape { outline, to_rooms }, is_upright: true, place: None }
    }
}

/// The first shape that an object or one of its templates has.
pub fn outline_of<'a>(mut chain: impl Iterator<Item = &'a Object>, size: Size) -> Outline {
    chain
        .find_map(|object| own_outline(object, size.to_rect()))
        .unwrap_or(Outline::Rectangle(size.to_rect()))
}

fn own_outline(object: &Object, frame: Rect) -> Option<Outline> {
    let points =
        |corners: &[Corner]| corners.iter().map(|corner| Point::new(corner.x, corner.y)).collect();
    match object {
        _ if !object.polygon.is_empty() => Some(Outline::Polygon(points(&object.polygon))),
        _ if !object.polyline.is_empty() => Some(Outline::Line(points(&object.polyline))),
        Object { point: true, .. } => Some(Outline::Line(vec![Point::ZERO])),
        Object { ellipse: true, .. } => Some(Outline::Ellipse(frame.abs())),
        Object { capsule: true, .. } => Some(Outline::Capsule(frame.abs())),
        _ => None,
    }
}
