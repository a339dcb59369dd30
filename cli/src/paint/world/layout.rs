//! Gives each map a place in the level, and one in the picture.

use super::Site;
use crate::atlas::Map;
use anyhow::{Result, ensure};
use kurbo::{Point, Rect, Size};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Where a map lies in its editor's world, in pixels.
#[derive(Clone, Copy)]
pub struct Position {
    /// Only maps of one space can touch. It is a file, a world in that, and a depth.
    pub space: (usize, usize, i64),
    pub origin: Point,
    pub room: Size,
}

/// Maps that move together, each with its corner. Pairs are rows and columns.
#[derive(Clone, Default)]
struct Block {
    size: [usize; 2],
    maps: Vec<(usize, [usize; 2])>,
}

impl Block {
    fn add(&mut self, other: &Self, corner: [usize; 2]) {
        let moved = |at: [usize; 2]| [0, 1].map(|axis| corner[axis].saturating_add(at[axis]));
        self.size = [0, 1].map(|axis| self.size[axis].max(moved(other.size)[axis]));
        self.maps.extend(other.maps.iter().map(|&(map, at)| (map, moved(at))));
    }

    fn area(&self) -> f64 {
        self.size[0] as f64 * self.size[1] as f64
    }
}

/// Also returns the size of the level.
pub fn arrange(sites: &[Site], sizes: &[[usize; 2]]) -> Result<([usize; 2], Vec<Map>)> {
    let clusters = clusters(sites, sizes)?;
    let (shown, level) = (
        shelved(as_they_lie(&clusters), 2),
        shelved(clusters.into_iter().map(|(block, _)| block).collect(), 1),
    );
    let map = |(site, &size): (&Site, _)| Map { name: site.name.clone(), size, ..Map::default() };
    let mut maps = Vec::from_iter(sites.iter().zip(sizes).map(map));
    level.maps.iter().for_each(|&(map, corner)| maps[map].corner = corner);
    shown.maps.iter().for_each(|&(map, corner)| maps[map].shown_at = corner);
    Ok((level.size, maps))
}

pub fn any_touch(frames: &[Option<(Position, Size)>]) -> bool {
    meetings(frames).next().is_some()
}

/// Each pair of maps that share an edge or more, with what they share.
fn meetings(maps: &[Option<(Position, Size)>]) -> impl Iterator<Item = (usize, usize, Size)> {
    let frame = |(at, map): (usize, &Option<(Position, Size)>)| {
        map.map(|(position, size)| {
            (at, position.space, Rect::from_origin_size(position.origin, size))
        })
    };
    let mut frames = Vec::from_iter(maps.iter().enumerate().filter_map(frame));
    frames.sort_by(|a, b| a.1.cmp(&b.1).then(a.2.x0.total_cmp(&b.2.x0)));
    (0..frames.len()).flat_map(move |first| {
        let (a, space, left) = frames[first];
        let near = frames[first + 1..]
            .iter()
            .take_while(|other| other.1 == space && other.2.x0 <= left.x1);
        let shared = near
            .filter(|other| other.2.overlaps(left))
            .map(|&(b, _, right)| (a, b, left.intersect(right).size()));
        Vec::from_iter(shared.filter(|(_, _, shared)| shared.max_side() > 0.0))
    })
}

/// The groups of maps that touch, each with the position of its corner.
fn clusters(sites: &[Site], sizes: &[[usize; 2]]) -> Result<Vec<(Block, Option<Position>)>> {
    let frame = |(site, &[rows, cols]): (&Site, &[usize; 2])| {
        site.position
            .map(|at| (at, Size::new(cols as f64 * at.room.width, rows as f64 * at.room.height)))
    };
    let frames = Vec::from_iter(sites.iter().zip(sizes).map(frame));
    let in_rooms = |from: Point, to: Position| {
        [(to.origin.y - from.y) / to.room.height, (to.origin.x - from.x) / to.room.width]
    };
    let mut beside = vec![Some(Vec::new()); sites.len()];
    for (a, b, shared) in meetings(&frames) {
        let names = format!("the maps '{}' and '{}'", sites[a].name, sites[b].name);
        let (Some(first), Some(second)) = (sites[a].position, sites[b].position) else { continue };
        ensure!(
            shared.width < first.room.width || shared.height < first.room.height,
            "{names} overlap"
        );
        ensure!(
            first.room == second.room
                && in_rooms(first.origin, second).iter().all(|rooms| rooms.fract() == 0.0),
            "{names} {}, but their grids do not line up",
            if shared.area() > 0.0 { "overlap a little" } else { "touch" }
        );
        beside[a].iter_mut().for_each(|all| all.push(b));
        beside[b].iter_mut().for_each(|all| all.push(a));
    }
    let mut clusters = Vec::new();
    for first in 0..sites.len() {
        let (mut members, mut pending) = (Vec::new(), vec![first]);
        while let Some(map) = pending.pop() {
            if let Some(more) = beside[map].take() {
                members.push(map);
                pending.extend(more);
            }
        }
        let corner =
            members.iter().filter_map(|&map| sites[map].position).reduce(|a, b| Position {
                origin: Point::new(a.origin.x.min(b.origin.x), a.origin.y.min(b.origin.y)),
                ..a
            });
        let mut block = Block::default();
        for &map in &members {
            let at = corner
                .zip(sites[map].position)
                .map_or([0.0; 2], |(corner, own)| in_rooms(corner.origin, own));
            block.add(
                &Block { size: sizes[map], maps: vec![(map, [0, 0])] },
                at.map(|rooms| rooms.round() as usize),
            );
        }
        clusters.extend((!members.is_empty()).then_some((block, corner)));
    }
    Ok(clusters)
}

/// A block for each space, less the empty bands between its maps. Maps that are scattered so widely that
/// the picture would be mostly empty stay apart.
fn as_they_lie(clusters: &[(Block, Option<Position>)]) -> Vec<Block> {
    let (mut blocks, mut spaces) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (block, position) in clusters {
        match position {
            Some(position) => spaces.entry(position.space).or_default().push((block, position)),
            None => blocks.push(block.clone()),
        }
    }
    for members in spaces.into_values() {
        let pixels = members.iter().map(|(_, at)| at.room.min_side()).fold(f64::MAX, f64::min);
        let mut corners = vec![[0; 2]; members.len()];
        for axis in [0, 1] {
            let start = |member: usize| {
                [members[member].1.origin.y, members[member].1.origin.x][axis] / pixels
            };
            let mut order = Vec::from_iter(0..members.len());
            order.sort_by(|&a, &b| start(a).total_cmp(&start(b)));
            let (mut left_out, mut end) = (start(order[0]), start(order[0]));
            for member in order {
                left_out += (start(member) - end - 2.0).max(0.0);
                corners[member][axis] = (start(member) - left_out).ceil() as usize;
                end = end.max(start(member) + members[member].0.size[axis] as f64);
            }
        }
        let mut whole = Block::default();
        members.iter().zip(corners).for_each(|((block, _), corner)| whole.add(block, corner));
        match whole.area()
            <= 1e4 + 16.0 * members.iter().map(|(block, _)| block.area()).sum::<f64>()
        {
            true => blocks.push(whole),
            false => blocks.extend(members.into_iter().map(|(block, _)| block.clone())),
        }
    }
    blocks
}

/// In rows that make about a square, with the tallest first.
fn shelved(mut blocks: Vec<Block>, gap: usize) -> Block {
    blocks.sort_by_key(|block| Reverse(block.size[0]));
    let side = (2.0 * blocks.iter().map(Block::area).sum::<f64>()).sqrt() as usize;
    let width = blocks.iter().map(|block| block.size[1]).fold(side, usize::max);
    let (mut all, mut at) = (Block::default(), [0, 0]);
    for block in blocks {
        if at[1] + block.size[1] > width {
            at = [all.size[0] + gap, 0];
        }
        all.add(&block, at);
        at[1] += block.size[1] + gap;
    }
    all
}
