//! What is needed of Tiled's files, in the shape of its JSON. `xml` builds the same from its XML.

use crate::json::{self, List, Whole, text_of};
use crate::limits::{self, Total};
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, Error};
use serde_json::value::{RawValue, Value};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
pub struct Map {
    pub orientation: String,
    pub width: Whole<usize>,
    pub height: Whole<usize>,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub skewx: f64,
    #[serde(default)]
    pub skewy: f64,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub tilesets: List<Tileset>,
    pub layers: List<Layer>,
    #[serde(default)]
    pub properties: Properties,
}

/// A tileset, or with `source` a reference to the file that has it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: Whole<u32>,
    pub source: Option<String>,
    pub name: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Corner,
    pub objectalignment: String,
    /// With `grid`, a tile layer draws each tile in the size of a cell.
    pub tilerendersize: String,
    pub image: Option<Box<str>>,
    #[serde(deserialize_with = "tiles")]
    pub tiles: List<Tile>,
    /// Before Tiled 1.2, the tiles' properties lay apart from them.
    #[serde(deserialize_with = "tile_properties")]
    pub tileproperties: List<Tile>,
}

/// Tiled 1.9 wrote `class`, and the versions before and after it write `type`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: Option<Whole<u32>>,
    pub class: Option<Box<str>>,
    pub r#type: Option<Box<str>>,
    pub properties: Properties,
    /// In a collection of images: the part of its image that it shows, and the whole.
    pub width: f32,
    pub height: f32,
    pub imagewidth: f32,
    pub imageheight: f32,
    pub image: Option<Box<str>>,
    pub objectgroup: Option<Collision>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Collision {
    pub objects: List<Object>,
}

#[derive(Default)]
pub struct Properties(pub List<Property>);

impl Properties {
    pub fn new(list: List<Property>) -> anyhow::Result<Self> {
        limits::check(list.len(), limits::PROPERTIES, "properties of one thing")?;
        Ok(Self(list))
    }

    pub fn files(&self, folder: &Path) -> Vec<PathBuf> {
        let (mut pending, mut files) = (Vec::from_iter(self.0.iter()), Vec::new());
        while let Some(property) = pending.pop() {
            files.extend(
                (property.kind == PropertyKind::File).then(|| folder.join(&*property.value)),
            );
            pending.extend(&property.parts);
        }
        files
    }
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(try_from = "SavedProperty")]
pub struct Property {
    pub name: Box<str>,
    pub kind: PropertyKind,
    /// Its class or its enum, if it has one.
    pub type_name: Box<str>,
    pub value: Box<str>,
    /// The items of a list, or the members of a class that are set.
    pub parts: Box<[Property]>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum PropertyKind {
    /// JSON saves the members of a class without their types.
    #[default]
    Unknown,
    Text,
    Int,
    Reference,
    File,
    Class,
    List,
}

impl PropertyKind {
    pub fn of(kind: &str) -> Self {
        match kind {
            "int" => Self::Int,
            "object" => Self::Reference,
            "file" => Self::File,
            "class" => Self::Class,
            "list" => Self::List,
            _ => Self::Text,
        }
    }
}

impl Property {
    fn from_json(
        name: &str,
        kind: PropertyKind,
        type_name: &str,
        value: &Value,
    ) -> anyhow::Result<Self> {
        let member =
            |(name, value): (&String, _)| Self::from_json(name, PropertyKind::Unknown, "", value);
        let item = |item: &Value| {
            let text = |key: &str| item[key].as_str().unwrap_or("");
            let value = if item.is_object() { &item["value"] } else { item };
            Self::from_json("", PropertyKind::of(text("type")), text("propertytype"), value)
        };
        let (kind, text, parts) = match value {
            Value::Object(members) => {
                (PropertyKind::Class, String::new(), List::collect(members.iter().map(member))?)
            }
            Value::Array(items) => {
                (PropertyKind::List, String::new(), List::collect(items.iter().map(item))?)
            }
            value => (kind, text_of(value), List::default()),
        };
        let parts = parts.into_iter().collect();
        Ok(Self { name: name.into(), kind, type_name: type_name.into(), value: text.into(), parts })
    }
}

#[derive(Deserialize)]
struct SavedProperty {
    #[serde(default)]
    name: String,
    #[serde(default)]
    r#type: String,
    #[serde(alias = "propertyType")]
    propertytype: Option<String>,
    value: Option<Box<RawValue>>,
}

impl TryFrom<SavedProperty> for Property {
    type Error = anyhow::Error;

    fn try_from(saved: SavedProperty) -> anyhow::Result<Self> {
        let value = saved.value.as_deref().map(json::tree).transpose()?.unwrap_or_default();
        let type_name = saved.propertytype.unwrap_or_default();
        Self::from_json(&saved.name, PropertyKind::of(&saved.r#type), &type_name, &value)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub class: String,
    pub image: Option<Box<str>>,
    /// In tiles.
    pub x: Whole<i32>,
    pub y: Whole<i32>,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    pub width: Whole<usize>,
    pub height: Whole<usize>,
    pub data: Option<Data>,
    /// On an infinite map.
    pub chunks: List<Chunk>,
    pub draworder: String,
    pub properties: Properties,
    pub objects: List<Object>,
    pub layers: List<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: Whole<i32>,
    pub y: Whole<i32>,
    pub width: Whole<usize>,
    pub height: Whole<usize>,
    pub data: Data,
}

#[derive(Deserialize)]
#[serde(try_from = "Box<RawValue>")]
pub enum Data {
    Gids(Vec<u32>),
    /// In the layer's encoding.
    Text(String),
}

/// An untagged enum would first copy each number into 32 bytes.
impl TryFrom<Box<RawValue>> for Data {
    type Error = String;

    fn try_from(raw: Box<RawValue>) -> Result<Self, String> {
        let gids = |gids: Vec<Whole<u32>>| Self::Gids(gids.into_iter().map(|gid| gid.0).collect());
        let data = match raw.get().starts_with('"') {
            true => serde_json::from_str(raw.get()).map(Self::Text),
            false => serde_json::from_str(raw.get()).map(gids),
        };
        data.map_err(|_| "a layer's data is neither text nor a list of tile ids".into())
    }
}

/// What it leaves out, or leaves empty, comes from its template.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: Whole<u32>,
    pub name: Option<Box<str>>,
    pub class: Option<Box<str>>,
    pub r#type: Option<Box<str>>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: Option<f64>,
    pub gid: Whole<u32>,
    pub template: Option<Box<str>>,
    pub properties: Properties,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: List<Corner>,
    pub polyline: List<Corner>,
}

#[derive(Default, Deserialize)]
pub struct Corner {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

/// What is needed of a `.tiled-project`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    #[serde(default)]
    pub property_types: List<CustomType>,
    #[serde(default)]
    pub object_types_file: String,
}

/// The classes of objects and tiles, as Tiled kept them before 1.9.
#[derive(Deserialize)]
pub struct ObjectTypes(pub List<CustomType>);

/// A class, or an enum.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct CustomType {
    pub name: String,
    pub r#type: String,
    #[serde(alias = "properties")]
    pub members: Properties,
    /// What can have the class, such as `object` or `property`. Without the list, anything can.
    pub use_as: Option<List<String>>,
    pub values: Option<List<String>>,
    pub values_as_flags: bool,
}

/// What a `BTreeMap` takes for a short key.
const ENTRY_BYTES: usize = 128;

/// Before Tiled 1.2, what is now a list was an object with a key for each item.
fn list_or_object<'de, D: Deserializer<'de>, T: DeserializeOwned, V: DeserializeOwned>(
    deserializer: D,
    item: impl Fn(String, V) -> anyhow::Result<T>,
) -> Result<List<T>, D::Error> {
    let json = <&RawValue>::deserialize(deserializer)?.get();
    if json.starts_with('{') {
        let entries = json.matches(':').count();
        limits::take(Total::Memory, entries * ENTRY_BYTES).map_err(Error::custom)?;
    }
    let from_entry =
        |(key, value): (String, &RawValue)| item(key, serde_json::from_str(value.get())?);
    let list = match json.as_bytes()[0] {
        b'{' => serde_json::from_str(json)
            .map_err(Into::into)
            .and_then(|entries: BTreeMap<_, _>| List::collect(entries.into_iter().map(from_entry))),
        b'n' => Ok(List::default()),
        _ => serde_json::from_str(json).map_err(Into::into),
    };
    list.map_err(Error::custom)
}

fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<List<Tile>, D::Error> {
    list_or_object(deserializer, |id, tile: Tile| Ok(Tile { id: id.parse().ok(), ..tile }))
}

fn tile_properties<'de, D: Deserializer<'de>>(deserializer: D) -> Result<List<Tile>, D::Error> {
    list_or_object(deserializer, |id, properties| {
        Ok(Tile { id: id.parse().ok(), properties, ..Tile::default() })
    })
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let property = |name: String, value: Box<RawValue>| {
            Property::from_json(&name, PropertyKind::Text, "", &json::tree(&value)?)
        };
        Self::new(list_or_object(deserializer, property)?).map_err(Error::custom)
    }
}
