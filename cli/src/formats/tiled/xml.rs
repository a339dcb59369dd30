//! Reads Tiled's XML into the model.

use super::model::{
    Chunk, Collision, Corner, CustomType, Data, Layer, Map, Object, ObjectTypes, Properties,
    Property, PropertyKind, Template, Tile, Tileset,
};
use crate::json::List;
use crate::limits::{self, Total};
use anyhow::{Context, Result, anyhow, ensure};
use roxmltree::{Document, Node, ParsingOptions};
use std::str::FromStr;

/// What the parser keeps for an element or a text, and for an attribute.
const NODE_BYTES: usize = 80;
const ATTRIBUTE_BYTES: usize = 72;
/// The parser compares each attribute of an element with all the others.
const ATTRIBUTES: usize = 256;

/// A file's outermost element.
pub trait Root: Sized {
    const NAME: &str;

    fn read(element: Element) -> Result<Self>;
}

pub fn parse<T: Root>(text: &str) -> Result<T> {
    ensure!(!text.contains("<!ENTITY"), "it declares XML entities, which Tiled never does");
    let listed =
        ["<object ", "<object/", "<object>", "<property "].map(|tag| text.matches(tag).count());
    limits::check(listed.iter().sum(), limits::ELEMENTS, "elements, objects and corners")?;
    for tag in text.split('<') {
        let attributes = tag
            .split('=')
            .skip(1)
            .filter(|value| value.trim_start().starts_with(['"', '\'']))
            .count();
        limits::check(attributes, ATTRIBUTES, "attributes of an element")?;
        let nodes = usize::from(!tag.starts_with('/')) + usize::from(!tag.ends_with('>'));
        limits::take(Total::Memory, nodes * NODE_BYTES + attributes * ATTRIBUTE_BYTES)?;
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options)?;
    let root = Element(document.root_element());
    ensure!(root.name() == T::NAME, "this is a <{}>, and not a <{}>", root.name(), T::NAME);
    T::read(root)
}

#[derive(Clone, Copy)]
pub struct Element<'a>(Node<'a, 'a>);

impl<'a> Element<'a> {
    fn name(self) -> &'a str {
        self.0.tag_name().name()
    }

    fn fault(self, what: &str) -> anyhow::Error {
        let line = self.0.document().text_pos_at(self.0.range().start).row;
        anyhow!("line {line}: <{}> {what}", self.name())
    }

    fn get<T: FromStr>(self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            text.parse().map_err(|_| self.fault(&format!("cannot have {name}=\"{text}\"")))
        };
        self.0.attribute(name).map(parse).transpose()
    }

    fn or_default<T: FromStr + Default>(self, name: &str) -> Result<T> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    fn need<T: FromStr>(self, name: &str) -> Result<T> {
        self.get(name)?.ok_or_else(|| self.fault(&format!("has no {name}")))
    }

    fn boxed(self, name: &str) -> Option<Box<str>> {
        self.0.attribute(name).map(Box::from)
    }

    fn children(self, names: &'a [&str]) -> impl Iterator<Item = Self> {
        self.0.children().map(Self).filter(|child| names.contains(&child.name()))
    }

    fn child(self, name: &str) -> Option<Self> {
        self.0.children().map(Self).find(|child| child.name() == name)
    }

    fn list<T>(self, names: &'a [&str], read: impl Fn(Self) -> Result<T>) -> Result<List<T>> {
        List::collect(
            self.children(names)
                .map(|child| limits::take(Total::Elements, 1).and_then(|()| read(child))),
        )
    }

    fn text(self) -> String {
        self.0.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
    }

    fn layers(self) -> Result<List<Layer>> {
        limits::check(self.0.ancestors().count(), limits::NESTING, "levels of nesting")?;
        self.list(&["layer", "objectgroup", "imagelayer", "group"], Self::layer)
    }

    fn layer(self) -> Result<Layer> {
        let mut layer = Layer {
            name: self.or_default("name")?,
            class: self.or_default("class")?,
            image: self.image(),
            x: self.or_default("x")?,
            y: self.or_default("y")?,
            offsetx: self.or_default("offsetx")?,
            offsety: self.or_default("offsety")?,
            width: self.or_default("width")?,
            height: self.or_default("height")?,
            draworder: self.or_default("draworder")?,
            properties: self.properties()?,
            objects: self.list(&["object"], Self::object)?,
            layers: self.layers()?,
            ..Layer::default()
        };
        if let Some(data) = self.child("data") {
            (layer.encoding, layer.compression) =
                (data.or_default("encoding")?, data.or_default("compression")?);
            layer.data = data.data(&layer.encoding)?;
            layer.chunks = data.list(&["chunk"], |chunk| {
                Ok(Chunk {
                    x: chunk.need("x")?,
                    y: chunk.need("y")?,
                    width: chunk.need("width")?,
                    height: chunk.need("height")?,
                    data: chunk.data(&layer.encoding)?.unwrap_or(Data::Gids(Vec::new())),
                })
            })?;
        }
        Ok(layer)
    }

    /// `None` if it has no tiles of its own.
    fn data(self, encoding: &str) -> Result<Option<Data>> {
        let text = self.text();
        if !text.trim().is_empty() {
            return Ok(Some(Data::Text(text)));
        }
        let gids: Vec<_> =
            self.children(&["tile"]).map(|tile| tile.or_default("gid")).collect::<Result<_>>()?;
        ensure!(
            gids.is_empty() || encoding.is_empty(),
            self.fault("has both an encoding and <tile>s")
        );
        Ok((!gids.is_empty()).then_some(Data::Gids(gids)))
    }

    /// Or an item of a list.
    fn property(self) -> Result<Property> {
        limits::check(self.0.ancestors().count(), limits::NESTING, "levels of nesting")?;
        let (kind, parts) = match (self.child("properties"), self.child("item")) {
            (Some(_), _) => (PropertyKind::Class, self.properties()?.0),
            (_, Some(_)) => (PropertyKind::List, self.list(&["item"], Self::property)?),
            _ => (PropertyKind::of(self.0.attribute("type").unwrap_or("")), List::default()),
        };
        Ok(Property {
            name: self.boxed("name").unwrap_or_default(),
            kind,
            type_name: self.boxed("propertytype").unwrap_or_default(),
            value: self
                .boxed("value")
                .or(self.boxed("default"))
                .unwrap_or_else(|| self.text().trim().into()),
            parts: parts.into_iter().collect(),
        })
    }

    fn image(self) -> Option<Box<str>> {
        self.child("image")?.boxed("source")
    }

    fn properties(self) -> Result<Properties> {
        let list = self.child("properties").map(|all| all.list(&["property"], Self::property));
        Properties::new(list.transpose()?.unwrap_or_default())
    }

    fn object(self) -> Result<Object> {
        Ok(Object {
            id: self.or_default("id")?,
            name: self.boxed("name"),
            class: self.boxed("class"),
            r#type: self.boxed("type"),
            x: self.or_default("x")?,
            y: self.or_default("y")?,
            width: self.or_default("width")?,
            height: self.or_default("height")?,
            rotation: self.get("rotation")?,
            gid: self.or_default("gid")?,
            template: self.boxed("template"),
            properties: self.properties()?,
            ellipse: self.child("ellipse").is_some(),
            capsule: self.child("capsule").is_some(),
            point: self.child("point").is_some(),
            polygon: self.corners("polygon")?,
            polyline: self.corners("polyline")?,
        })
    }

    fn corners(self, name: &str) -> Result<List<Corner>> {
        let Some(shape) = self.child(name) else {
            return Ok(List::default());
        };
        let corner = |pair: &str| {
            limits::take(Total::Elements, 1)?;
            let corner = pair
                .split_once(',')
                .and_then(|(x, y)| Some(Corner { x: x.parse().ok()?, y: y.parse().ok()? }));
            corner.ok_or_else(|| shape.fault("has points that are not pairs such as 3,4"))
        };
        List::collect(shape.need::<String>("points")?.split_whitespace().map(corner))
    }

    fn tile(self) -> Result<Tile> {
        let of_image = |name| self.child("image").map_or(Ok(0.0), |image| image.or_default(name));
        let shapes = |group: Self| {
            group.list(&["object"], Self::object).map(|objects| Collision { objects })
        };
        Ok(Tile {
            id: Some(self.need("id")?),
            class: self.boxed("class"),
            r#type: self.boxed("type"),
            properties: self.properties()?,
            width: self.or_default("width")?,
            height: self.or_default("height")?,
            imagewidth: of_image("width")?,
            imageheight: of_image("height")?,
            image: self.image(),
            objectgroup: self.child("objectgroup").map(shapes).transpose()?,
        })
    }
}

impl Root for Map {
    const NAME: &str = "map";

    fn read(map: Element) -> Result<Self> {
        Ok(Self {
            orientation: map.need("orientation")?,
            width: map.need("width")?,
            height: map.need("height")?,
            tilewidth: map.need("tilewidth")?,
            tileheight: map.need("tileheight")?,
            skewx: map.or_default("skewx")?,
            skewy: map.or_default("skewy")?,
            infinite: map.or_default::<u8>("infinite")? != 0,
            tilesets: map.list(&["tileset"], Tileset::read)?,
            layers: map.layers()?,
            properties: map.properties()?,
        })
    }
}

impl Root for Tileset {
    const NAME: &str = "tileset";

    fn read(set: Element) -> Result<Self> {
        let offset =
            |name| set.child("tileoffset").map_or(Ok(0.0), |offset| offset.or_default(name));
        Ok(Self {
            firstgid: set.or_default("firstgid")?,
            source: set.get("source")?,
            name: set.get("name")?,
            tilewidth: set.or_default("tilewidth")?,
            tileheight: set.or_default("tileheight")?,
            tileoffset: Corner { x: offset("x")?, y: offset("y")? },
            objectalignment: set.or_default("objectalignment")?,
            tilerendersize: set.or_default("tilerendersize")?,
            image: set.image(),
            tiles: set.list(&["tile"], Element::tile)?,
            tileproperties: List::default(),
        })
    }
}

impl Root for Template {
    const NAME: &str = "template";

    fn read(template: Element) -> Result<Self> {
        Ok(Self {
            tileset: template.child("tileset").map(Tileset::read).transpose()?,
            object: template.child("object").context("the template has no object")?.object()?,
        })
    }
}

impl Root for ObjectTypes {
    const NAME: &str = "objecttypes";

    fn read(all: Element) -> Result<Self> {
        let class = |class: Element| {
            let members = Properties::new(class.list(&["property"], Element::property)?)?;
            Ok(CustomType { name: class.need("name")?, members, ..CustomType::default() })
        };
        all.list(&["objecttype"], class).map(Self)
    }
}
