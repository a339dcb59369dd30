//! Makes one level of one or more painted maps.
//!
//! | module | job |
//! | --- | --- |
//! | `layout` | lays the maps on one canvas, side by side where they touch and apart where they do not |
//! | `switches` | turns switches into keys for their gates |
//! | `links` | finds where each warp and each flight of stairs leads |
//! | `passages` | paints those as the library can hold them |

mod layout;
mod links;
mod passages;
mod switches;

pub use layout::{Position, any_touch};

use super::Canvas;
use crate::atlas::{Atlas, Map};
use crate::legend::{Meaning, Target};
use crate::level::Level;
use crate::limits;
use anyhow::{Context, Result};
use kurbo::{Affine, Vec2};

/// What a reader knows of a map, besides its rooms.
#[derive(Clone, Default)]
pub struct Site {
    pub name: String,
    /// It is one level of a project, and results carry its name.
    pub is_level: bool,
    /// Turns the editor's pixels into columns and rows.
    pub from_pixels: Affine,
    /// The editor's x and y of its first room.
    pub first_room: Vec2,
    /// `None` if it touches no other map.
    pub position: Option<Position>,
    /// Its file has links to other maps.
    pub leads_elsewhere: bool,
}

/// `start` names the map of a world in which he starts.
pub fn level(mut maps: Vec<Canvas>, start: Option<&str>) -> Result<Level> {
    limits::check(maps.len(), limits::MAPS, "maps")?;
    let painter = maps.first().context("the world has no maps")?.painter;
    let sites = Vec::from_iter(maps.iter().map(|map| map.site.clone()));
    let sizes = Vec::from_iter(maps.iter().map(|map| [map.rows, map.cols]));
    let (size, placed) = layout::arrange(&sites, &sizes)?;
    let mut atlas = Atlas::new(placed, painter.is_world)?;
    atlas.leads_elsewhere = sites[0].leads_elsewhere && !painter.is_world;
    let find = |name: &str| {
        atlas
            .find(name)
            .with_context(|| format!("the world has no map '{name}', only: {}", atlas.names()))
    };
    let start = start.map(find).transpose()?;

    let mut has_places = false;
    for map in &mut maps {
        for decision in &mut map.decisions {
            if let Meaning::Stairs(Target::Place { map: name, .. })
            | Meaning::Warp(Target::Place { map: name, .. }) = &mut decision.meaning
            {
                name.get_or_insert_with(|| map.site.name.clone());
                has_places = true;
            }
        }
    }
    // Most maps stand alone and say where their stairs lead in words, which the library takes as they are.
    let is_joined = painter.is_world || has_places;
    let mut canvas = if is_joined { pasted(maps, &atlas.maps, size)? } else { maps.remove(0) };
    let name = (sites[0].is_level && !painter.is_world).then(|| sites[0].name.clone());
    let mut level = Level {
        name,
        rows: canvas.rows,
        cols: canvas.cols,
        atlas,
        has_legend: true,
        ..Level::default()
    };
    level.atlas.owners = owners(&level)?;

    canvas.check_all_are_named(&level)?;
    switches::wire(&mut canvas, &mut level)?;
    links::match_words(&mut canvas, &mut level);
    if is_joined {
        let links = links::resolve(&mut canvas, &mut level, &sites)?;
        passages::paint(links, &mut canvas, &mut level)?;
    }
    canvas.finish(level, start)
}

fn pasted<'a>(
    maps: Vec<Canvas<'a>>,
    placed: &[Map],
    [rows, cols]: [usize; 2],
) -> Result<Canvas<'a>> {
    let cols = cols.max(passages::PORCH);
    limits::check(
        rows.saturating_mul(cols),
        limits::ROOMS,
        "rooms, with the gaps between maps that touch",
    )?;
    let mut canvas = Canvas::new(maps[0].painter, Site::default(), rows, cols)?;
    (0..rows * cols).for_each(|index| canvas.leave_out(index / cols, index % cols));
    maps.into_iter().zip(placed).try_for_each(|(map, placed)| canvas.paste(map, placed.corner))?;
    Ok(canvas)
}

fn owners(level: &Level) -> Result<Vec<u16>> {
    let mut owners = Vec::new();
    if level.atlas.maps.len() > 1 {
        owners = limits::reserved(level.indices().len())?;
        owners.resize(level.indices().len(), 0);
        for (map, owner) in level.atlas.maps.iter().zip(0..) {
            level.rows_of(map).for_each(|row| owners[row].fill(owner));
        }
    }
    Ok(owners)
}
