//! What is needed of Tiled's files, in the shape of its JSON. `xml` builds the same from its XML.

use crate::json::{List, Whole, text_of};
use crate::limits::{self, Total};
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, Error};
use serde_json::value::RawValue;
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

    /// The values of this kind, each with its property's name.
    pub fn of_kind(&self, kind: PropertyKind) -> impl Iterator<Item = (&str, &str)> {
        let values =
            self.0.iter().flat_map(|property| property.each().map(|item| (&*property.name, item)));
        values.filter(move |(_, item)| item.kind == kind).map(|(name, item)| (name, &*item.value))
    }

    pub fn files(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        self.of_kind(PropertyKind::File).map(|(_, file)| folder.join(file))
    }
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(try_from = "SavedProperty")]
pub struct Property {
    pub name: String,
    pub kind: PropertyKind,
    pub value: String,
    /// Of a list.
    pub items: Vec<Property>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum PropertyKind {
    #[default]
    Plain,
    /// An enum's value, or several with commas between them.
    Flags,
    Reference,
    File,
}

impl PropertyKind {
    pub fn of(kind: &str, has_own_type: bool) -> Self {
        match kind {
            "object" => Self::Reference,
            "file" => Self::File,
            "" | "string" if has_own_type => Self::Flags,
            _ => Self::Plain,
        }
    }
}

impl Property {
    /// Itself, or if it is a list each of its items.
    pub fn each(&self) -> impl Iterator<Item = &Self> {
        self.items.iter().chain(self.items.is_empty().then_some(self))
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

    fn try_from(
        SavedProperty { name, r#type, propertytype, value }: SavedProperty,
    ) -> anyhow::Result<Self> {
        let item = |item: SavedProperty| Self {
            kind: PropertyKind::of(&item.r#type, item.propertytype.is_some()),
            value: item.value.as_deref().map(text_of).unwrap_or_default(),
            ..Self::default()
        };
        let list = value.as_deref().filter(|_| r#type == "list");
        let items = list.map(|list| serde_json::from_str::<List<_>>(list.get())).transpose()?;
        let items = items.into_iter().flatten().map(item).collect();
        Ok(Self {
            name,
            items,
            ..item(SavedProperty { name: String::new(), r#type, propertytype, value })
        })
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
    pub property_types: List<Class>,
}

/// Or an enum, which has no members.
#[derive(Deserialize)]
pub struct Class {
    pub name: String,
    #[serde(default)]
    pub members: Properties,
}

/// What a `BTreeMap` takes for a short key.
const ENTRY_BYTES: usize = 128;

/// Before Tiled 1.2, what is now a list was an object with a key for each item.
fn list_or_object<'de, D: Deserializer<'de>, T: DeserializeOwned, V: DeserializeOwned>(
    deserializer: D,
    item: impl Fn(String, V) -> T,
) -> Result<List<T>, D::Error> {
    let json = <&RawValue>::deserialize(deserializer)?.get();
    if json.starts_with('{') {
        let entries = json.matches(':').count();
        limits::take(Total::Memory, entries * ENTRY_BYTES).map_err(Error::custom)?;
    }
    let from_entry =
        |(key, value): (String, &RawValue)| Ok(item(key, serde_json::from_str(value.get())?));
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
    list_or_object(deserializer, |id, tile: Tile| Tile { id: id.parse().ok(), ..tile })
}

fn tile_properties<'de, D: Deserializer<'de>>(deserializer: D) -> Result<List<Tile>, D::Error> {
    list_or_object(deserializer, |id, properties| Tile {
        id: id.parse().ok(),
        properties,
        ..Tile::default()
    })
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let property = |name, value: Box<RawValue>| Property {
            name,
            value: text_of(&value),
            ..Property::default()
        };
        Self::new(list_or_object(deserializer, property)?).map_err(Error::custom)
    }
}
