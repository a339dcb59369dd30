//! Tilesets and templates, which can lie in other files of either form.

use super::ID_BITS;
use super::model::{Object, Property, Template, Tile, Tileset};
use super::project::Types;
use super::xml::{self, Root};
use crate::input::Text;
use crate::json;
use crate::legend::{Names, Section};
use anyhow::{Context, Result, bail, ensure};
use kurbo::Size;
use serde::de::DeserializeOwned;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub fn parse<T: Root + DeserializeOwned>(text: &str) -> Result<T> {
    match text.trim_start().chars().next() {
        Some('<') => xml::parse(text),
        Some('{' | '[') | None => json::parse(text),
        _ => bail!("the file is neither XML nor JSON"),
    }
}

/// One tile of a tileset, whose lists are in the order of their ids.
#[derive(Clone, Copy)]
pub struct TileRef<'a> {
    pub set: &'a Tileset,
    id: u32,
}

fn id_of(tile: &Tile) -> Option<u32> {
    tile.id.map(|id| id.0)
}

impl<'a> TileRef<'a> {
    fn find(self, tiles: &'a [Tile]) -> Option<&'a Tile> {
        tiles.binary_search_by_key(&Some(self.id), id_of).ok().map(|at| &tiles[at])
    }

    pub fn class(self) -> &'a str {
        let classes =
            self.find(&self.set.tiles).into_iter().flat_map(|tile| [&tile.class, &tile.r#type]);
        classes.flatten().find(|class| !class.is_empty()).map_or("", |class| class)
    }

    /// Adds its id, and this class. `is_only_set` is as for `Names::numbered`.
    pub fn named(self, names: Names, class: &str, is_only_set: bool) -> Names {
        let set = self.set.name.as_deref().unwrap_or("");
        names.numbered(set, self.id, class, is_only_set, Section::Ids)
    }

    /// Its collision shapes. A point has no size, and blocks nothing.
    pub fn collision(self) -> impl Iterator<Item = &'a Object> {
        let group = self.find(&self.set.tiles).and_then(|tile| tile.objectgroup.as_ref());
        let has_size = |shape: &&Object| {
            !shape.point
                && (shape.width != 0.0
                    || shape.height != 0.0
                    || shape.polygon.len() + shape.polyline.len() > 1)
        };
        group.into_iter().flat_map(|group| group.objects.iter()).filter(has_size)
    }

    pub fn properties(self) -> impl Iterator<Item = &'a Property> {
        let tiles = [self.find(&self.set.tiles), self.find(&self.set.tileproperties)];
        tiles.into_iter().flatten().flat_map(|tile| tile.properties.0.iter())
    }

    /// In a collection of images, each tile has its own.
    pub fn size(self) -> Size {
        let own = self.find(&self.set.tiles).into_iter();
        let mut own =
            own.flat_map(|tile| [(tile.width, tile.height), (tile.imagewidth, tile.imageheight)]);
        let own = own.find(|&(width, height)| width > 0.0 && height > 0.0);
        own.map_or(Size::new(self.set.tilewidth, self.set.tileheight), |(width, height)| {
            Size::new(width.into(), height.into())
        })
    }
}

/// The tilesets of a map or a template, by their first global ids.
pub struct Sets(Vec<(u32, Rc<Tileset>)>);

impl Sets {
    pub fn is_one(&self) -> bool {
        self.0.len() == 1
    }

    /// Whether it is flipped or not.
    pub fn tile(&self, gid: u32) -> Result<TileRef<'_>> {
        let gid = gid & ID_BITS;
        let sets = &self.0[..self.0.partition_point(|&(first, _)| first <= gid)];
        let (first, set) = sets
            .last()
            .with_context(|| format!("the tile with the global id {gid} is in no tileset"))?;
        Ok(TileRef { set, id: gid - first })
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
    sets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<PathBuf, Rc<Base>>,
    /// By the folder of a map.
    types: HashMap<PathBuf, Rc<Types>>,
    /// The pictures of the tilesets, and the files that their tiles name.
    pub refers_to: Vec<PathBuf>,
}

impl Files {
    pub(super) fn types(&mut self, folder: &Path) -> Result<Rc<Types>> {
        if !self.types.contains_key(folder) {
            self.types.insert(folder.into(), Rc::new(Types::find(folder)?));
        }
        Ok(self.types[folder].clone())
    }

    pub fn sets(
        &mut self,
        tilesets: impl IntoIterator<Item = Tileset>,
        folder: &Path,
    ) -> Result<Sets> {
        let load = |tileset: Tileset| Ok((tileset.firstgid.0, self.set(tileset, folder, 0)?));
        let mut sets = tilesets.into_iter().map(load).collect::<Result<Vec<_>>>()?;
        sets.sort_by_key(|&(first, _)| first);
        Ok(Sets(sets))
    }

    fn set(&mut self, mut tileset: Tileset, folder: &Path, depth: usize) -> Result<Rc<Tileset>> {
        let Some(source) = &tileset.source else {
            ensure!(tileset.name.is_some(), "a tileset has neither a name nor a source");
            ensure!(
                tileset.tiles.iter().all(|tile| tile.id.is_some()),
                "a tile of a tileset has no id"
            );
            let images =
                tileset.tiles.iter().map(|tile| &tile.image).chain([&tileset.image]).flatten();
            self.refers_to.extend(images.map(|image| folder.join(&**image)));
            self.refers_to
                .extend(tileset.tiles.iter().flat_map(|tile| tile.properties.files(folder)));
            tileset.tiles.sort_unstable_by_key(id_of);
            tileset.tileproperties.sort_unstable_by_key(id_of);
            return Ok(Rc::new(tileset));
        };
        let path = folder.join(source);
        if !self.sets.contains_key(&path) {
            let set = load(&path, depth)
                .and_then(|(tileset, folder)| self.set(tileset, folder, depth + 1));
            self.sets.insert(path.clone(), set.with_context(|| format!("tileset {source}"))?);
        }
        Ok(self.sets[&path].clone())
    }

    /// The template of `object`, if it has one.
    pub fn base(
        &mut self,
        object: &Object,
        folder: &Path,
        depth: usize,
    ) -> Result<Option<Rc<Base>>> {
        let Some(source) = &object.template else {
            return Ok(None);
        };
        let path = folder.join(&**source);
        if !self.templates.contains_key(&path) {
            let base = load(&path, depth).and_then(|(Template { tileset, object }, folder)| {
                self.refers_to.extend(object.properties.files(folder));
                let (sets, base) =
                    (self.sets(tileset, folder)?, self.base(&object, folder, depth + 1)?);
                Ok(Rc::new(Base { object, sets, base }))
            });
            self.templates
                .insert(path.clone(), base.with_context(|| format!("template {source}"))?);
        }
        Ok(Some(self.templates[&path].clone()))
    }
}

/// Also returns the folder that the file's own paths start from.
fn load<T: Root + DeserializeOwned>(path: &Path, depth: usize) -> Result<(T, &Path)> {
    Ok((parse(&Text::included(path, depth)?)?, path.parent().unwrap_or(path)))
}
