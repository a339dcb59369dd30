//! What is needed of an LDtk project: the fields that name and place things.

use crate::json::List;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::num::NonZeroU32;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    pub default_grid_size: NonZeroU32,
    pub defs: Definitions,
    pub world_layout: Option<String>,
    #[serde(default)]
    pub levels: List<Place>,
    #[serde(default)]
    pub worlds: List<World>,
}

#[derive(Deserialize)]
pub struct Definitions {
    pub layers: List<LayerDefinition>,
    #[serde(default)]
    pub tilesets: List<Tileset>,
    #[serde(default)]
    pub entities: List<EntityDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    #[serde(default)]
    pub int_grid_values: List<Value>,
}

#[derive(Deserialize)]
pub struct Value {
    pub value: u32,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tileset {
    pub uid: i64,
    #[serde(default)]
    pub identifier: String,
    pub rel_path: Option<String>,
    #[serde(default)]
    pub enum_tags: List<Tag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tag {
    pub enum_value_id: String,
    pub tile_ids: List<u32>,
}

/// Older versions have the tags only here.
#[derive(Deserialize)]
pub struct EntityDefinition {
    pub identifier: String,
    #[serde(default)]
    pub tags: List<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct World {
    pub identifier: String,
    pub world_layout: Option<String>,
    pub levels: List<Place>,
}

/// A level, as LDtk has it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub identifier: String,
    pub world_x: Option<f64>,
    pub world_y: Option<f64>,
    #[serde(default)]
    pub world_depth: i64,
    pub px_wid: u32,
    pub px_hei: u32,
    pub layer_instances: Option<List<Layer>>,
    pub bg_rel_path: Option<String>,
    pub external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub cols: usize,
    #[serde(rename = "__cHei")]
    pub rows: usize,
    #[serde(rename = "__gridSize")]
    pub grid_size: NonZeroU32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: f64,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    #[serde(default)]
    pub int_grid_csv: List<u32>,
    #[serde(default)]
    pub grid_tiles: List<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: List<Tile>,
    #[serde(default)]
    pub entity_instances: List<Entity>,
}

#[derive(Deserialize)]
pub struct Tile {
    pub px: (f64, f64),
    #[serde(rename = "t", default)]
    pub id: u32,
    /// 1 across, and 2 down.
    #[serde(rename = "f", default)]
    pub flips: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub name: String,
    pub iid: Option<String>,
    /// Its column and row among the cells of its own layer.
    #[serde(rename = "__grid")]
    pub cell: Option<(f64, f64)>,
    #[serde(rename = "__pivot")]
    pub pivot: (f64, f64),
    #[serde(rename = "__tags")]
    pub tags: Option<List<String>>,
    pub px: (f64, f64),
    pub width: f64,
    pub height: f64,
    #[serde(default)]
    pub field_instances: List<Field>,
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type", default)]
    pub kind: String,
    #[serde(rename = "__value")]
    pub value: Option<Box<RawValue>>,
}
