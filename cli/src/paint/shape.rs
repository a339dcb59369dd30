//! Which rooms an object covers.

use super::fence;
use crate::limits::{self, Total};
use anyhow::{Result, ensure};
use kurbo::{Affine, Ellipse, Line, PathEl, Point, Rect, Shape as _, Vec2};

/// In the object's own pixels.
#[derive(Clone)]
pub enum Outline {
    Rectangle(Rect),
    Ellipse(Rect),
    Capsule(Rect),
    Polygon(Vec<Point>),
    /// A polyline, or a single point. It has no inside.
    Line(Vec<Point>),
}

pub struct Shape {
    pub outline: Outline,
    /// To columns and rows.
    pub to_rooms: Affine,
}

/// Looking a little to the right of a point and below it makes a top or a left edge count, and a bottom
/// or a right edge not. The two differ, so that a diagonal edge is settled too.
const NUDGE: Vec2 = Vec2::new(1e-6, 1e-7);

/// A length in rooms that is only a rounding error.
pub(super) const SLIVER: f64 = 1e-5;

/// A row and a column.
type Cell = (u32, u32);

impl Shape {
    /// In reading order: the rooms whose centres lie inside, and those that a line, or the middle line of a
    /// thin shape, passes through. If there are none, the one that holds its own centre.
    pub fn rooms(&self, rows: usize, cols: usize) -> Result<Vec<Cell>> {
        let (frame, sides) = self.frame();
        let bounds = self.bounds();
        let corners = if bounds.is_finite() && self.to_rooms.is_finite() {
            self.corners(frame)
        } else {
            Vec::new()
        };
        ensure!(
            !corners.is_empty() && corners.iter().all(|corner| corner.is_finite()),
            "its place or size is not a number"
        );
        let map = Rect::new(0.0, 0.0, cols as f64, rows as f64);
        let seen = bounds.expand().intersect(map);
        let tests = (seen.width() + 1.0) * (seen.height() + 1.0);
        limits::take(Total::Coverage, (tests as usize).saturating_mul(sides))?;

        let edges = edges_of(&corners);
        let mut rooms = Vec::new();
        let line = match self.outline {
            Outline::Line(_) => corners,
            Outline::Polygon(_) => fence::middle_of_polygon(&edges)?,
            _ => fence::middle_of_frame(frame, self.to_rooms),
        };
        if !line.is_empty() {
            let passed = passed(&edges_of(&line)[..line.len() - 1], map, |_| NUDGE);
            rooms = joined(passed, line.first() == line.last());
        }
        if !matches!(self.outline, Outline::Line(_)) {
            centres_inside(&edges, seen, &mut rooms);
        }
        if rooms.is_empty() {
            rooms.extend(room_at(self.to_rooms * frame.center() + NUDGE, map));
        }
        rooms.sort_unstable();
        rooms.dedup();
        Ok(rooms)
    }

    /// The rooms that it covers by at least half, other than those of `known`, which are in order.
    pub fn half_covered(&self, known: &[Cell], rows: usize, cols: usize) -> Result<Vec<Cell>> {
        if let Outline::Line(_) = self.outline {
            return Ok(Vec::new());
        }
        let edges = edges_of(&self.corners(self.frame().0));
        let nudge = NUDGE.x * area(&edges).signum();
        let inwards = |edge: Vec2| edge.normalize().turn_90() * nudge;
        let mut rooms = passed(&edges, Rect::new(0.0, 0.0, cols as f64, rows as f64), inwards);
        rooms.sort_unstable();
        rooms.dedup();
        rooms.retain(|room| known.binary_search(room).is_err());
        limits::take(Total::Coverage, rooms.len().saturating_mul(edges.len()))?;
        rooms.retain(|&room| share_of(room, &edges) > 0.5 - SLIVER);
        Ok(rooms)
    }

    /// For a shape outside the map: the rooms at the edge that it touches.
    pub fn rooms_touched(&self, rows: usize, cols: usize) -> Vec<Cell> {
        let bounds = self.bounds();
        let along = |from: f64, to: f64, len: usize| {
            let (len, touches) = (len as f64, from <= len as f64 + SLIVER && to >= -SLIVER);
            let first = (from + SLIVER).floor().clamp(0.0, len - 1.0);
            let end = (to - SLIVER).ceil().clamp(first + 1.0, len);
            first as u32..if touches { end as u32 } else { 0 }
        };
        let cols = along(bounds.x0, bounds.x1, cols);
        along(bounds.y0, bounds.y1, rows)
            .flat_map(|row| cols.clone().map(move |col| (row, col)))
            .collect()
    }

    /// In columns and rows.
    pub fn bounds(&self) -> Rect {
        self.to_rooms.transform_rect_bbox(self.frame().0)
    }

    /// The box around it in its own pixels, and half its sides.
    fn frame(&self) -> (Rect, usize) {
        match &self.outline {
            Outline::Rectangle(frame) | Outline::Ellipse(frame) | Outline::Capsule(frame) => {
                (*frame, 1)
            }
            Outline::Polygon(points) | Outline::Line(points) => {
                let frames = points.iter().map(|&point| Rect::from_points(point, point));
                (frames.reduce(|a, b| a.union(b)).unwrap_or_default(), points.len().div_ceil(2))
            }
        }
    }

    /// In columns and rows.
    fn corners(&self, frame: Rect) -> Vec<Point> {
        // Relative to its size, so that a huge curve has no more corners than a small one.
        let tolerance = frame.size().max_side().max(1.0) * 1e-5;
        let path = match &self.outline {
            Outline::Polygon(points) | Outline::Line(points) => {
                return points.iter().map(|&point| self.to_rooms * point).collect();
            }
            Outline::Ellipse(_) if frame.area() > 0.0 => {
                Ellipse::from_rect(frame).to_path(tolerance)
            }
            Outline::Capsule(_) => {
                frame.to_rounded_rect(frame.size().min_side() / 2.0).to_path(tolerance)
            }
            _ => frame.to_path(tolerance),
        };
        let mut corners = Vec::new();
        if frame.area().is_finite() {
            kurbo::flatten(path, tolerance, |element: PathEl| {
                corners.extend(element.end_point().map(|point| self.to_rooms * point))
            });
        }
        corners
    }
}

fn edges_of(corners: &[Point]) -> Vec<Line> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| Line::new(a, b)).collect()
}

/// Its sign says on which side of an edge the inside lies.
pub(super) fn area(edges: &[Line]) -> f64 {
    edges.iter().map(|edge| (edge.p0 - edges[0].p0).cross(edge.p1 - edges[0].p0) / 2.0).sum()
}

/// How much of a room is inside. It is the area of the outline, once that has been pressed into the room.
fn share_of((row, col): Cell, edges: &[Line]) -> f64 {
    let corner = Vec2::new(col.into(), row.into());
    let under = |edge: &Line| {
        let (from, to) = (edge.p0 - corner, edge.p1 - corner);
        // Between the places where it crosses the room's sides, the pressed edge is straight.
        let cut = |from: f64, to: f64, side: f64| {
            if from == to { 0.0 } else { ((side - from) / (to - from)).clamp(0.0, 1.0) }
        };
        let mut cuts = [0.0, 1.0]
            .map(|side| [side, cut(from.x, to.x, side), cut(from.y, to.y, side)])
            .concat();
        cuts.sort_by(f64::total_cmp);
        let at = |cut: f64| {
            Vec2::new(from.lerp(to, cut).x.clamp(0.0, 1.0), from.lerp(to, cut).y.clamp(0.0, 1.0))
        };
        cuts.windows(2).map(|ends| at(ends[0]).cross(at(ends[1])) / 2.0).sum::<f64>()
    };
    edges.iter().map(under).sum::<f64>().abs()
}

fn room_at(point: Point, map: Rect) -> Option<Cell> {
    map.contains(point).then_some((point.y as u32, point.x as u32))
}

/// By the even-odd rule, a row at a time.
fn centres_inside(edges: &[Line], seen: Rect, rooms: &mut Vec<Cell>) {
    for row in seen.y0 as u32..seen.y1 as u32 {
        let y = f64::from(row) + 0.5 + NUDGE.y;
        let crossing = edges.iter().filter(|edge| (edge.p0.y > y) != (edge.p1.y > y));
        let x_of = |Line { p0, p1 }: &Line| p0.x + (y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x);
        let mut crossings: Vec<_> = crossing.map(x_of).collect();
        crossings.sort_by(f64::total_cmp);
        for ends in crossings.as_chunks::<2>().0 {
            let [first, end] =
                ends.map(|x| (x - 0.5 - NUDGE.x).ceil().clamp(seen.x0, seen.x1) as u32);
            rooms.extend((first..end).map(|col| (row, col)));
        }
    }
}

/// The rooms that the edges pass through, in order. `side` moves an edge off the lines of the grid.
fn passed(edges: &[Line], map: Rect, side: impl Fn(Vec2) -> Vec2) -> Vec<Cell> {
    let mut rooms = Vec::new();
    for &Line { p0, p1 } in edges {
        // How far along it crosses each line of the grid.
        let cuts = |from: f64, to: f64, last: f64| {
            let lines = from.min(to).ceil() as u32..from.max(to).ceil().min(last + 1.0) as u32;
            lines.map(move |line| (f64::from(line) - from) / (to - from))
        };
        let mut cuts: Vec<_> =
            cuts(p0.x, p1.x, map.x1).chain(cuts(p0.y, p1.y, map.y1)).chain([0.0, 1.0]).collect();
        cuts.sort_by(f64::total_cmp);
        let pieces = cuts.windows(2).filter(|ends| (ends[1] - ends[0]) * p0.distance(p1) > SLIVER);
        rooms.extend(pieces.filter_map(|ends| {
            room_at(p0.lerp(p1, ends[0].midpoint(ends[1])) + side(p1 - p0), map)
        }));
    }
    rooms
}

/// Where a line goes through a corner of the grid, adds the lower room beside it, so that no diagonal
/// move slips through.
fn joined(mut rooms: Vec<Cell>, is_closed: bool) -> Vec<Cell> {
    rooms.extend(rooms.first().copied().filter(|_| is_closed));
    for at in 1..rooms.len() {
        let (upper, lower) = (rooms[at - 1].min(rooms[at]), rooms[at - 1].max(rooms[at]));
        if lower.0 - upper.0 == 1 && lower.1.abs_diff(upper.1) == 1 {
            rooms.push((lower.0, upper.1));
        }
    }
    rooms
}
