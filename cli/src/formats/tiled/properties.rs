//! Turns properties into names, with the project's defaults.

use super::model::{Property, PropertyKind};
use super::project::Types;
use crate::legend::{Names, Rank, Value};
use crate::limits::{self, Total};
use anyhow::Result;
use std::collections::{BTreeMap, HashMap};

/// One value of a thing: of a property, of an item of its list, or of a member of its class.
pub struct Item<'a> {
    pub name: &'a str,
    pub kind: PropertyKind,
    pub text: String,
    /// Of an enum: the number that was saved, or else its text.
    choice: Option<&'a str>,
    /// How many classes lie around it.
    depth: usize,
}

impl Item<'_> {
    fn is_off(&self) -> bool {
        self.text.is_empty() || self.choice.is_none() && matches!(&*self.text, "0" | "false")
    }
}

impl Types {
    /// Of properties with one name, the first of `own` counts, and else the default of the class.
    pub fn items<'a>(
        &'a self,
        own: impl Iterator<Item = &'a Property>,
        class: &str,
        uses: &[&str],
    ) -> Result<Vec<Item<'a>>> {
        let mut items = Vec::new();
        self.add_all(own.chain(self.defaults(class, uses)).collect(), 0, &mut items)?;
        // A thing's own property replaces a member of the same name.
        let mut depths = HashMap::new();
        for item in items.iter().filter(|item| !item.is_off()) {
            let depth = depths.entry(item.name).or_insert(item.depth);
            *depth = item.depth.min(*depth);
        }
        items.retain(|item| {
            depths.get(item.name).is_none_or(|&least| match least {
                0 => item.depth == 0,
                _ => item.depth > 0,
            })
        });
        Ok(items)
    }

    /// Returns the word for all of them together.
    fn add_all<'a>(
        &'a self,
        properties: Vec<&'a Property>,
        depth: usize,
        items: &mut Vec<Item<'a>>,
    ) -> Result<String> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        properties
            .into_iter()
            .for_each(|property| by_name.entry(&*property.name).or_default().push(property));
        let mut words = Vec::new();
        for (name, versions) in by_name {
            words.push(format!("{name:?}:{:?}", self.add_one(name, &versions, depth, items)?));
        }
        Ok(words.join(","))
    }

    /// `versions` has the property as it is set, and then as it would be inherited. Returns its word.
    fn add_one<'a>(
        &'a self,
        name: &'a str,
        versions: &[&'a Property],
        depth: usize,
        items: &mut Vec<Item<'a>>,
    ) -> Result<String> {
        limits::check(depth, limits::INCLUDES, "classes in one another")?;
        let (own, mut typed) =
            (versions[0], versions.iter().filter(|version| version.kind != PropertyKind::Unknown));
        let Property { kind, type_name, .. } = match own.kind {
            PropertyKind::Class => typed.find(|version| !version.type_name.is_empty()),
            _ => typed.next(),
        }
        .unwrap_or(&own);
        let (kind, mut choice) = (*kind, None);
        let text = match kind {
            PropertyKind::List => {
                let words = own.parts.iter().map(|item| self.add_one(name, &[item], depth, items));
                return Ok(format!("{:?}", words.collect::<Result<Vec<_>>>()?));
            }
            PropertyKind::Class => {
                let is_alike = |version: &&&Property| {
                    version.type_name.is_empty() || version.type_name == *type_name
                };
                let set = versions.iter().filter(is_alike).flat_map(|version| &version.parts);
                let members = set.chain(self.defaults(type_name, &["property"])).collect();
                format!("{type_name}{{{}}}", self.add_all(members, depth + 1, items)?)
            }
            _ => {
                choice = (!type_name.is_empty()).then_some(&*own.value);
                let as_text =
                    self.enum_text(type_name, &own.value).filter(|_| kind == PropertyKind::Int);
                as_text.unwrap_or_else(|| own.value.to_string())
            }
        };
        // Classes that hold classes can multiply.
        limits::take(Total::NameBytes, name.len() + text.len() + 1)?;
        limits::check(items.len(), limits::PROPERTIES, "properties of one thing")?;
        items.push(Item { name, kind, text: text.clone(), choice, depth });
        Ok(text)
    }
}

/// Flags match by each of their items. `rank` is as for `Names::property`.
pub fn named(names: Names, items: &[Item], rank: Rank) -> Names {
    items.iter().fold(names, |mut names, Item { name, kind, text, choice, .. }| match choice {
        // `Links` has the rest.
        _ if *kind == PropertyKind::Reference => names.exact_property(name, text, rank),
        Some(saved) if !text.is_empty() => {
            for whole in
                [Some(*saved).filter(|saved| saved != text), text.contains(',').then_some(text)]
            {
                names = whole
                    .into_iter()
                    .fold(names, |names, whole| names.exact_property(name, whole, rank));
            }
            text.split(',')
                .fold(names, |names, flag| names.property(name, flag, rank, Some(Value::Plain)))
        }
        _ => names.property(name, text, rank, None),
    })
}
