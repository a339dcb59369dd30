//! Names and places LDtk's entities.

use super::model::{Entity, Field, Layer};
use crate::json::{self, text_of};
use crate::legend::{Names, Rank, Value};
use crate::limits;
use crate::paint::{Figure, Outline, Shape};
use anyhow::Result;
use kurbo::{Affine, Point, Rect};
use serde_json::Value as Json;
use std::collections::HashMap;

impl Field {
    /// Its value, or each value of its array.
    pub fn values(&self) -> Result<Vec<Json>> {
        let values = match self.value.as_deref().map(json::tree).transpose()? {
            Some(Json::Array(values)) => values,
            value => value.into_iter().collect(),
        };
        limits::check_memory(values.len().saturating_mul(256 + 2 * self.name.len()), 0)?;
        Ok(values)
    }
}

fn reference(value: &Json) -> Option<&str> {
    value["entityIid"].as_str()
}

impl Layer {
    /// The middle of one of its cells, in its own pixels.
    fn middle(&self, (col, row): (f64, f64)) -> Point {
        let size = f64::from(self.grid_size.get());
        Point::new((col + 0.5) * size, (row + 0.5) * size)
    }

    /// Where the value of a Point lies in the level.
    fn point(&self, value: &Json) -> Option<Value> {
        let Point { x, y } = self.middle(value["cx"].as_f64().zip(value["cy"].as_f64())?);
        Some(Value::Point([x + self.offset_x, y + self.offset_y].map(|pixel| pixel.floor() as i32)))
    }
}

/// In the order in which they are painted.
pub fn of(layers: &[Layer]) -> impl Iterator<Item = (&Layer, &Entity)> + Clone {
    layers
        .iter()
        .rev()
        .flat_map(|layer| layer.entity_instances.iter().map(move |entity| (layer, entity)))
}

/// The entities are numbered from `first`, in the order given.
pub fn references<'a>(
    entities: impl Iterator<Item = &'a Entity> + Clone,
    first: u64,
) -> Result<Vec<(u64, &'a str, Option<u64>)>> {
    let with_iid = |(entity, number): (&'a Entity, u64)| Some((entity.iid.as_deref()?, number));
    let numbers: HashMap<_, _> = entities.clone().zip(first..).filter_map(with_iid).collect();
    let mut references = Vec::new();
    for (entity, from) in entities.zip(first..) {
        for field in entity.field_instances.iter() {
            for to in field.values()?.iter().filter_map(reference) {
                references.push((from, &*field.name, numbers.get(to).copied()));
            }
        }
    }
    Ok(references)
}

impl Entity {
    /// All but its references. `usual_tags` are those of its definition.
    pub fn names(&self, layer: &Layer, usual_tags: &[String]) -> Result<Names> {
        let names = Names::default().layer(&layer.name).class(&self.name);
        let mut names = self
            .tags
            .as_deref()
            .unwrap_or(usual_tags)
            .iter()
            .fold(names, |names, tag| names.tag(tag));
        for field in self.field_instances.iter() {
            let values = field.values()?.into_iter().filter(|value| reference(value).is_none());
            names = values.fold(names, |names, value| {
                names.property(&field.name, &text_of(&value), Rank::Property, layer.point(&value))
            });
        }
        Ok(names)
    }

    pub fn figure(&self, layer: &Layer, to_rooms: Affine) -> Figure {
        let corner =
            (self.px.0 - self.pivot.0 * self.width, self.px.1 - self.pivot.1 * self.height);
        let outline = Outline::Rectangle(Rect::from_origin_size(corner, (self.width, self.height)));
        let place = self.cell.map(|cell| layer.middle(cell));
        Figure { shape: Shape { outline, to_rooms }, is_upright: self.pivot.1 == 1.0, place }
    }
}
