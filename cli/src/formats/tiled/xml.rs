//! Reads Tiled's XML into the model.

use super::model::{
    Chunk, Class, Corner, Data, Layer, Map, Object, Template, Tile, Tiles, Tileset,
};
use crate::limits::{self, Budget};
use crate::show::printable;
use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::str::FromStr;

/// An element's tag. What lies within it is read by `Document::child`, or else skipped.
pub struct Element<'a> {
    tag: BytesStart<'a>,
    /// Of its children; `None` if it has no content.
    depth: Option<usize>,
}

impl Element<'_> {
    fn name(&self) -> &str {
        self.tag.name().0
    }

    fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let Some(attribute) = self.tag.try_get_attribute(name)? else {
            return Ok(None);
        };
        let text = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        let value = text.parse().map_err(|_| {
            anyhow!(
                "<{}> cannot have {name}=\"{}\"",
                self.name(),
                printable(&text)
            )
        });
        value.map(Some)
    }

    fn or_default<T: FromStr + Default>(&self, name: &str) -> Result<T> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    fn need<T: FromStr>(&self, name: &str) -> Result<T> {
        self.get(name)?
            .with_context(|| format!("<{}> has no {name}", self.name()))
    }

    fn boxed(&self, name: &str) -> Result<Option<Box<str>>> {
        Ok(self.get::<String>(name)?.map(String::into_boxed_str))
    }
}

pub struct Document<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    /// The text met since this was last cleared.
    text: String,
    is_infinite: bool,
    budget: &'a mut Budget,
}

/// A file's outermost element.
pub trait Root: Sized {
    const NAME: &str;

    fn read<'a>(element: &Element<'a>, document: &mut Document<'a>) -> Result<Self>;
}

pub fn parse<T: Root>(text: &str, budget: &mut Budget) -> Result<T> {
    let mut document = Document {
        reader: Reader::from_str(text),
        depth: 0,
        text: String::new(),
        is_infinite: false,
        budget,
    };
    let root = document.next(0).and_then(|root| {
        let root = root.context("the file has no XML element")?;
        ensure!(
            root.name() == T::NAME,
            "this is a <{}>, and not a <{}>",
            printable(root.name()),
            T::NAME
        );
        let value = T::read(&root, &mut document)?;
        ensure!(
            document.next(0)?.is_none(),
            "something comes after the <{}>",
            T::NAME
        );
        Ok(value)
    });
    let read = text
        .bytes()
        .take(document.reader.buffer_position() as usize);
    root.with_context(|| format!("line {}", 1 + read.filter(|&byte| byte == b'\n').count()))
}

impl<'a> Document<'a> {
    /// The next element at `depth`, until their parent ends.
    fn next(&mut self, depth: usize) -> Result<Option<Element<'a>>> {
        while self.depth >= depth {
            let is_child = self.depth == depth;
            match self
                .reader
                .read_event()
                .map_err(|error| anyhow!("{error}"))?
            {
                Event::Start(tag) => {
                    self.depth += 1;
                    limits::check(self.depth, limits::NESTING, "levels of nesting")?;
                    if is_child {
                        return Ok(Some(Element {
                            tag,
                            depth: Some(self.depth),
                        }));
                    }
                }
                Event::Empty(tag) if is_child => return Ok(Some(Element { tag, depth: None })),
                Event::End(_) => self.depth -= 1,
                Event::Text(text) if is_child => self.text.push_str(&text),
                Event::CData(text) if is_child => self.text.push_str(&text),
                Event::Eof if self.depth == 0 => break,
                Event::Eof => bail!("the file ends inside an element"),
                _ => {}
            }
        }
        Ok(None)
    }

    fn child(&mut self, parent: &Element) -> Result<Option<Element<'a>>> {
        parent.depth.map_or(Ok(None), |depth| self.next(depth))
    }

    /// For an element that becomes part of the model, and so takes memory.
    fn counted_child(&mut self, parent: &Element) -> Result<Option<Element<'a>>> {
        self.budget.take_elements(1)?;
        self.child(parent)
    }

    fn layer(&mut self, element: &Element) -> Result<Option<Layer>> {
        let kind = match element.name() {
            "layer" => "tilelayer",
            kind @ ("objectgroup" | "group") => kind,
            _ => return Ok(None),
        };
        let mut layer = Layer {
            name: element.or_default("name")?,
            r#type: kind.into(),
            offsetx: element.or_default("offsetx")?,
            offsety: element.or_default("offsety")?,
            width: element.or_default("width")?,
            height: element.or_default("height")?,
            draworder: element.or_default("draworder")?,
            ..Layer::default()
        };
        while let Some(child) = self.counted_child(element)? {
            match child.name() {
                "data" => {
                    (layer.encoding, layer.compression) = (
                        child.or_default("encoding")?,
                        child.or_default("compression")?,
                    );
                    let mut chunks = Vec::new();
                    layer.data = Some(self.data(&child, &layer.encoding, &mut chunks)?);
                    layer.chunks = self.is_infinite.then_some(chunks);
                }
                "object" => layer.objects.push(self.object(&child)?),
                _ => layer.layers.extend(self.layer(&child)?),
            }
        }
        Ok(Some(layer))
    }

    fn data(&mut self, element: &Element, encoding: &str, chunks: &mut Vec<Chunk>) -> Result<Data> {
        let mut gids = Vec::new();
        self.text.clear();
        while let Some(child) = self.child(element)? {
            if child.name() == "tile" {
                gids.push(child.or_default("gid")?);
            } else if child.name() == "chunk" {
                self.budget.take_elements(1)?;
                let data = self.data(&child, encoding, chunks)?;
                chunks.push(Chunk {
                    x: child.need("x")?,
                    y: child.need("y")?,
                    width: child.need("width")?,
                    height: child.need("height")?,
                    data,
                });
            }
        }
        Ok(if encoding.is_empty() {
            Data::Gids(gids)
        } else {
            Data::Text(std::mem::take(&mut self.text))
        })
    }

    fn object(&mut self, element: &Element) -> Result<Object> {
        let mut object = Object {
            id: element.or_default("id")?,
            name: element.boxed("name")?,
            class: element.boxed("class")?,
            r#type: element.boxed("type")?,
            x: element.or_default("x")?,
            y: element.or_default("y")?,
            width: element.get("width")?,
            height: element.get("height")?,
            rotation: element.get("rotation")?,
            gid: element.get("gid")?,
            template: element.boxed("template")?,
            ..Object::default()
        };
        while let Some(child) = self.child(element)? {
            match child.name() {
                "ellipse" => object.ellipse = true,
                "capsule" => object.capsule = true,
                "point" => object.point = true,
                "polygon" => object.polygon = Some(self.corners(&child)?),
                "polyline" => object.polyline = Some(self.corners(&child)?),
                _ => {}
            }
        }
        Ok(object)
    }

    fn corners(&mut self, element: &Element) -> Result<Box<[Corner]>> {
        let points: String = element.need("points")?;
        self.budget
            .take_elements(points.split_whitespace().count())?;
        let corner = |(x, y): (&str, &str)| {
            Some(Corner {
                x: x.parse().ok()?,
                y: y.parse().ok()?,
            })
        };
        let corners = points
            .split_whitespace()
            .map(|pair| pair.split_once(',').and_then(corner));
        corners
            .collect::<Option<_>>()
            .context("its points are not pairs such as 3,4")
    }
}

impl Root for Map {
    const NAME: &str = "map";

    fn read<'a>(element: &Element<'a>, document: &mut Document<'a>) -> Result<Self> {
        let mut map = Self {
            orientation: element.need("orientation")?,
            width: element.need("width")?,
            height: element.need("height")?,
            tilewidth: element.need("tilewidth")?,
            tileheight: element.need("tileheight")?,
            infinite: element.or_default::<u8>("infinite")? != 0,
            tilesets: Vec::new(),
            layers: Vec::new(),
        };
        document.is_infinite = map.infinite;
        while let Some(child) = document.counted_child(element)? {
            match child.name() {
                "tileset" => map.tilesets.push(Tileset::read(&child, document)?),
                _ => map.layers.extend(document.layer(&child)?),
            }
        }
        Ok(map)
    }
}

impl Root for Tileset {
    const NAME: &str = "tileset";

    fn read<'a>(element: &Element<'a>, document: &mut Document<'a>) -> Result<Self> {
        let mut tiles = Vec::new();
        while let Some(tile) = document.counted_child(element)? {
            if tile.name() == "tile" {
                let class = Class {
                    class: tile.get("class")?,
                    r#type: tile.get("type")?,
                };
                tiles.push(Tile {
                    id: tile.need("id")?,
                    class,
                });
            }
        }
        Ok(Self {
            firstgid: element.or_default("firstgid")?,
            source: element.get("source")?,
            name: element.get("name")?,
            tilewidth: element.or_default("tilewidth")?,
            tileheight: element.or_default("tileheight")?,
            objectalignment: element.or_default("objectalignment")?,
            tiles: Tiles::List(tiles),
        })
    }
}

impl Root for Template {
    const NAME: &str = "template";

    fn read<'a>(element: &Element<'a>, document: &mut Document<'a>) -> Result<Self> {
        let (mut tileset, mut object) = (None, None);
        while let Some(child) = document.counted_child(element)? {
            match child.name() {
                "tileset" => tileset = Some(Tileset::read(&child, document)?),
                "object" => object = Some(document.object(&child)?),
                _ => {}
            }
        }
        Ok(Self {
            tileset,
            object: object.context("the template has no object")?,
        })
    }
}
