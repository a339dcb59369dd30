//! Names and places LDtk's entities.

use super::model::{Entity, Field, Layer, Reference};
use crate::json::text_of;
use crate::legend::{Links, Names};
use crate::limits;
use crate::paint::{Figure, Outline, Shape};
use anyhow::Result;
use kurbo::{Affine, Point, Rect};
use serde_json::value::RawValue;
use std::collections::HashMap;

impl Field {
    /// Its value, or each value of its array.
    pub fn values(&self) -> Result<Vec<&RawValue>> {
        let values: Vec<&RawValue> = match self.value.as_deref() {
            Some(list) if list.get().starts_with('[') => serde_json::from_str(list.get())?,
            value => value.into_iter().collect(),
        };
        limits::check_memory(values.len().saturating_mul(256 + 2 * self.name.len()), 0)?;
        Ok(values)
    }
}

fn reference(value: &RawValue) -> Option<Reference> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

/// The entities of a level are numbered from 1, in the order given.
pub fn links<'a>(entities: impl Iterator<Item = &'a Entity> + Clone) -> Result<Links> {
    let numbers: HashMap<_, _> = entities
        .clone()
        .zip(1..)
        .filter_map(|(entity, number)| Some((entity.iid.as_ref()?, number)))
        .collect();
    let mut references = Vec::new();
    for (entity, from) in entities.zip(1..) {
        for field in entity.field_instances.iter() {
            for to in field.values()?.into_iter().filter_map(reference) {
                references.push((
                    from,
                    &*field.name,
                    numbers.get(&to.entity_iid).copied().unwrap_or(from),
                ));
            }
        }
    }
    Ok(Links::new(&references))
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
            names = values.fold(names, |names, value| names.property(&field.name, &text_of(value)));
        }
        Ok(names)
    }

    pub fn figure(&self, layer: &Layer, to_rooms: Affine) -> Figure {
        let corner =
            (self.px.0 - self.pivot.0 * self.width, self.px.1 - self.pivot.1 * self.height);
        let outline = Outline::Rectangle(Rect::from_origin_size(corner, (self.width, self.height)));
        let size = f64::from(layer.grid_size.get());
        let place = self.cell.map(|(col, row)| Point::new((col + 0.5) * size, (row + 0.5) * size));
        Figure { shape: Shape { outline, to_rooms }, is_upright: self.pivot.1 == 1.0, place }
    }
}
