//! What is needed of Tiled's files, in the shape of its JSON. `xml` builds the same from its XML.

use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct Map {
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

/// A tileset, or with `source` a reference to the file that has it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: String,
    pub tiles: Tiles,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "the tiles of a tileset, each with an id")]
pub enum Tiles {
    List(Vec<Tile>),
    /// Before Tiled 1.2.
    ById(BTreeMap<String, Class>),
}

impl Default for Tiles {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Deserialize)]
pub struct Tile {
    pub id: u32,
    #[serde(flatten)]
    pub class: Class,
}

/// Tiled 1.9 wrote `class`, and the versions before and after it write `type`.
#[derive(Default, Deserialize)]
pub struct Class {
    pub class: Option<String>,
    pub r#type: Option<String>,
}

impl Class {
    pub fn name(&self) -> Option<&str> {
        [&self.class, &self.r#type]
            .into_iter()
            .flatten()
            .map(String::as_str)
            .find(|name| !name.is_empty())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub r#type: String,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    pub width: usize,
    pub height: usize,
    pub data: Option<Data>,
    /// In place of `data`, on an infinite map.
    pub chunks: Option<Vec<Chunk>>,
    pub draworder: String,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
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
        let data = match raw.get().starts_with('"') {
            true => serde_json::from_str(raw.get()).map(Self::Text),
            false => serde_json::from_str(raw.get()).map(Self::Gids),
        };
        data.map_err(|_| "a layer's data is neither text nor a list of tile ids".into())
    }
}

/// What it leaves out comes from its template.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: u32,
    pub name: Option<Box<str>>,
    pub class: Option<Box<str>>,
    pub r#type: Option<Box<str>>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub template: Option<Box<str>>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: Option<Box<[Corner]>>,
    pub polyline: Option<Box<[Corner]>>,
}

#[derive(Deserialize)]
pub struct Corner {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}
