//! Tilesets and templates, which can lie in other files of either form.

use super::ID_BITS;
use super::model::{Object, Template, Tiles, Tileset};
use super::xml::{self, Root};
use crate::canvas::Keys;
use crate::input::{self, Text};
use crate::limits::{self, Budget};
use crate::shape::Point;
use crate::show::printable;
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub fn parse<T: Root + DeserializeOwned>(text: &str, budget: &mut Budget) -> Result<T> {
    match text.trim_start().starts_with('<') {
        true => xml::parse(text, budget),
        false => input::json(text, budget),
    }
}

/// A tileset, ready for looking tiles up.
pub struct Set {
    name: String,
    pub tile_size: Point,
    pub alignment: String,
    classes: HashMap<u32, String>,
}

/// The tilesets of a map or a template, by their first global ids.
pub struct Sets(Vec<(u32, Rc<Set>)>);

impl Sets {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The tileset and the keys of a tile, flipped or not. `is_only_set` is as for `Keys::numbered`.
    pub fn tile(&self, gid: u32, is_only_set: bool) -> Result<(&Set, Keys)> {
        let gid = gid & ID_BITS;
        let sets = &self.0[..self.0.partition_point(|&(first, _)| first <= gid)];
        let (first, set) = sets
            .last()
            .with_context(|| format!("the tile with the global id {gid} is in no tileset"))?;
        let class = set.classes.get(&(gid - first)).map_or("", String::as_str);
        Ok((
            set,
            Keys::numbered(&set.name, gid - first, class, is_only_set),
        ))
    }
}

/// A template's object, the tileset of its tile, and the template that it has in turn.
pub struct Base {
    pub object: Object,
    pub sets: Sets,
    pub base: Option<Rc<Base>>,
}

/// Reads each file once, however many times it is named.
#[derive(Default)]
pub struct Files {
    sets: HashMap<PathBuf, Rc<Set>>,
    templates: HashMap<PathBuf, Rc<Base>>,
}

impl Files {
    pub fn sets(
        &mut self,
        tilesets: impl IntoIterator<Item = Tileset>,
        folder: &Path,
        budget: &mut Budget,
    ) -> Result<Sets> {
        let load = |tileset: Tileset| Ok((tileset.firstgid, self.set(tileset, folder, 0, budget)?));
        let mut sets = tilesets.into_iter().map(load).collect::<Result<Vec<_>>>()?;
        sets.sort_by_key(|&(first, _)| first);
        Ok(Sets(sets))
    }

    fn set(
        &mut self,
        tileset: Tileset,
        folder: &Path,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Rc<Set>> {
        if let Some(source) = &tileset.source {
            let path = folder.join(source);
            if !self.sets.contains_key(&path) {
                let set = load(&path, depth, budget)
                    .and_then(|(tileset, folder)| self.set(tileset, folder, depth + 1, budget));
                self.sets.insert(
                    path.clone(),
                    set.with_context(|| format!("tileset {}", printable(source)))?,
                );
            }
            return Ok(self.sets[&path].clone());
        }
        let tiles: Vec<_> = match tileset.tiles {
            Tiles::List(tiles) => tiles
                .into_iter()
                .map(|tile| (tile.id, tile.class))
                .collect(),
            Tiles::ById(tiles) => tiles
                .into_iter()
                .filter_map(|(id, class)| Some((id.parse().ok()?, class)))
                .collect(),
        };
        Ok(Rc::new(Set {
            name: tileset
                .name
                .context("a tileset has neither a name nor a source")?,
            tile_size: [tileset.tilewidth, tileset.tileheight],
            alignment: tileset.objectalignment,
            classes: tiles
                .iter()
                .filter_map(|(id, class)| Some((*id, class.name()?.into())))
                .collect(),
        }))
    }

    /// The template of `object`, if it has one.
    pub fn base(
        &mut self,
        object: &Object,
        folder: &Path,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Option<Rc<Base>>> {
        let Some(source) = &object.template else {
            return Ok(None);
        };
        let path = folder.join(&**source);
        if !self.templates.contains_key(&path) {
            let base =
                load(&path, depth, budget).and_then(|(Template { tileset, object }, folder)| {
                    let (sets, base) = (
                        self.sets(tileset, folder, budget)?,
                        self.base(&object, folder, depth + 1, budget)?,
                    );
                    Ok(Rc::new(Base { object, sets, base }))
                });
            self.templates.insert(
                path.clone(),
                base.with_context(|| format!("template {}", printable(source)))?,
            );
        }
        Ok(Some(self.templates[&path].clone()))
    }
}

/// Also returns the folder that the file's own paths start from.
fn load<'a, T: Root + DeserializeOwned>(
    path: &'a Path,
    depth: usize,
    budget: &mut Budget,
) -> Result<(T, &'a Path)> {
    limits::check(
        depth + 1,
        limits::INCLUDES,
        "files that include one another",
    )?;
    let text = Text::read(path, budget)?.intact()?;
    Ok((parse(&text, budget)?, path.parent().unwrap_or(path)))
}
