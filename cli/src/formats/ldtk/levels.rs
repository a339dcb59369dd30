//! Chooses a project's levels, and finds the references that they have in common.

use super::model::{Layer, Place, Project};
use super::{Reader, entities};
use crate::input::Text;
use crate::json::{self, List};
use crate::legend::Links;
use crate::paint::world::{Position, Site, any_touch};
use crate::paint::{Canvas, Painter};
use anyhow::{Context, Result, anyhow, ensure};
use kurbo::{Point, Size};
use std::path::Path;

/// `wanted` is one level's name, or `WORLD/NAME`. `file` tells it from the other files of a world.
pub fn read<'a, T>(
    text: &str,
    (folder, file): (&Path, usize),
    wanted: Option<&str>,
    painter: &'a Painter,
    finish: impl Fn(Canvas<'a>) -> Result<T>,
) -> Result<Vec<(String, Result<T>)>> {
    let project: Project = json::parse(text)?;
    let (reader, all) = (Reader::new(&project, folder)?, listed(&project, file));
    ensure!(!all.is_empty(), "it has no levels");
    let images = project.defs.tilesets.iter().map(|set| &set.rel_path);
    let images = images.chain(all.iter().map(|level| &level.place.bg_rel_path));
    painter.refer_to(images.flatten().map(|image| folder.join(image)));

    let is_wanted = |level: &Listed| {
        let name = &*level.place.identifier;
        wanted.is_none_or(|wanted| {
            wanted == name || wanted.split_once('/') == Some((level.world, name))
        })
    };
    let names = || Vec::from_iter(all.iter().map(|level| &*level.place.identifier)).join(", ");
    ensure!(
        all.iter().any(is_wanted),
        "it has no level '{}', only: {}",
        wanted.unwrap_or(""),
        names()
    );

    let size = |place: &Place| Size::new(place.px_wid.into(), place.px_hei.into());
    let frames =
        Vec::from_iter(all.iter().map(|level| level.position.map(|at| (at, size(level.place)))));
    let mut inline = all.iter().filter_map(|level| level.place.layer_instances.as_deref());
    let is_linked = all.len() > 1 && (any_touch(&frames) || inline.any(refers_out));

    // A switch in another level still makes a gate in this one.
    let are_together = painter.is_world || painter.legend.has_switches();
    let mut levels = Vec::new();
    for group in all
        .chunks(if are_together { all.len() } else { 1 })
        .filter(|group| group.iter().any(is_wanted))
    {
        let mut paint = || {
            let own_files = group
                .iter()
                .map(|level| own_file(level.place, folder, 0).with_context(|| level.title()));
            let own_files = own_files.collect::<Result<Vec<_>>>()?;
            let inline = group.iter().map(|level| level.place.layer_instances.as_deref());
            let layers =
                Vec::from_iter(inline.zip(&own_files).map(|(inline, own)| inline.unwrap_or(own)));
            let (links, mut first) = links(&layers, &reader, painter)?;
            for (level, layers) in group.iter().zip(layers) {
                if is_wanted(level) {
                    let (name, leads_elsewhere) =
                        (&level.place.identifier, is_linked || all.len() > 1 && refers_out(layers));
                    let site = Site {
                        name: name.clone(),
                        is_level: true,
                        position: level.position,
                        leads_elsewhere,
                        ..Site::default()
                    };
                    let canvas = painter.noting_on(name, || {
                        reader.paint(level.place, layers, site, (&links, first), painter)
                    });
                    levels.push((
                        name.clone(),
                        canvas.and_then(&finish).with_context(|| level.title()),
                    ));
                }
                first += entities::of(layers).count() as u64;
            }
            anyhow::Ok(())
        };
        if let Err(error) = paint() {
            levels.push((group[0].place.identifier.clone(), Err(error)));
        }
    }
    Ok(levels)
}

struct Listed<'a> {
    world: &'a str,
    place: &'a Place,
    /// The size of a room is still to be filled in.
    position: Option<Position>,
}

impl Listed<'_> {
    fn title(&self) -> String {
        format!("level {}", self.place.identifier)
    }
}

fn listed(project: &Project, file: usize) -> Vec<Listed<'_>> {
    let worlds =
        project.worlds.iter().map(|world| (&*world.identifier, &world.world_layout, &world.levels));
    let mut all = Vec::new();
    for (at, (world, layout, places)) in
        [("", &project.world_layout, &project.levels)].into_iter().chain(worlds).enumerate()
    {
        let has_positions = matches!(layout.as_deref(), Some("Free" | "GridVania"));
        all.extend(places.iter().map(|place| {
            let origin =
                place.world_x.zip(place.world_y).filter(|_| has_positions).map(Point::from);
            let position = origin.map(|origin| Position {
                space: (file, at, place.world_depth),
                origin,
                room: Size::ZERO,
            });
            Listed { world, place, position }
        }));
    }
    all
}

/// The layers of a level that has a file of its own, and else none.
fn own_file(place: &Place, folder: &Path, depth: usize) -> Result<List<Layer>> {
    if place.layer_instances.is_some() {
        return Ok(List::default());
    }
    let file = place
        .external_rel_path
        .as_ref()
        .ok_or(anyhow!("it has no layers, and no file of its own"))?;
    let place = Text::included(&folder.join(file), depth).and_then(|text| json::parse(&text));
    let layers = |mut place: Place| {
        place.layer_instances.take().map_or_else(|| own_file(&place, folder, depth + 1), Ok)
    };
    place.and_then(layers).with_context(|| file.clone())
}

/// Also returns the number of the first entity.
fn links(levels: &[&[Layer]], reader: &Reader, painter: &Painter) -> Result<(Links, u64)> {
    let all = || levels.iter().flat_map(|layers| entities::of(layers));
    let first = 1 + painter.first_number(all().count() as u64);
    let mut links = Links::new(&entities::references(all().map(|(_, entity)| entity), first)?);
    if painter.legend.has_switches() {
        for ((layer, entity), number) in all().zip(first..) {
            links.note_switch(number, reader.names(entity, layer)?, painter.legend);
        }
    }
    Ok((links, first))
}

fn refers_out(layers: &[Layer]) -> bool {
    let references = entities::references(entities::of(layers).map(|(_, entity)| entity), 0);
    references.is_ok_and(|all| all.iter().any(|(_, _, to)| to.is_none()))
}
