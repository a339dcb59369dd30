//! The middle line of a shape that is narrower than a room one way, and longer than one the other.
//! Any other shape has an empty one. All is in columns and rows.

use super::shape::{SLIVER, area};
use crate::limits::{self, Total};
use anyhow::Result;
use kurbo::{Affine, Line, Point, Rect, Vec2};

/// The end of a shape that was placed by hand may stick out by this much, and mean nothing by it.
const SLIP: f64 = 1.0 / 16.0;

fn is_fence(width: f64, length: f64) -> bool {
    width < 1.0 - SLIVER && length > 1.0 + SLIVER
}

fn without_slips(line: Line, width: f64) -> [Point; 2] {
    let slip = (line.p1 - line.p0).normalize() * SLIP.min(width / 2.0);
    [line.p0 + slip, line.p1 - slip]
}

/// For a rectangle, an ellipse or a capsule in this frame.
pub fn middle_of_frame(frame: Rect, to_rooms: Affine) -> Vec<Point> {
    let Point { x, y } = frame.center();
    let across = to_rooms * Line::new((frame.x0, y), (frame.x1, y));
    let down = to_rooms * Line::new((x, frame.y0), (x, frame.y1));
    let (short, long) =
        if across.length() < down.length() { (across, down) } else { (down, across) };
    match is_fence(short.length(), long.length()) {
        true => without_slips(long, short.length()).into(),
        false => Vec::new(),
    }
}

pub fn middle_of_polygon(edges: &[Line]) -> Result<Vec<Point>> {
    let sides = Vec::from_iter(edges.iter().copied().filter(|edge| edge.length() > SLIVER));
    let turns = || {
        let pairs = sides.iter().zip(sides.iter().cycle().skip(1));
        pairs.map(|(a, b)| (a.p1 - a.p0).cross(b.p1 - b.p0))
    };
    let is_convex = turns().all(|turn| turn > -SLIVER) || turns().all(|turn| turn < SLIVER);
    if is_convex && area(edges).abs() > SLIVER {
        middle_of_convex(&sides)
    } else {
        middle_of_bent(&sides)
    }
}

/// A convex shape is narrowest across one of its sides.
fn middle_of_convex(sides: &[Line]) -> Result<Vec<Point>> {
    limits::take(Total::Coverage, sides.len().saturating_mul(sides.len()))?;
    let frames = sides.iter().map(|side| {
        let to_rooms =
            Affine::rotate((side.p1 - side.p0).angle()).then_translate(side.p0.to_vec2());
        let to_side = to_rooms.inverse();
        (sides.iter().fold(Rect::ZERO, |frame, other| frame.union_pt(to_side * other.p0)), to_rooms)
    });
    let narrowest = frames.min_by(|a, b| a.0.height().total_cmp(&b.0.height()));
    Ok(narrowest.map_or(Vec::new(), |(frame, to_rooms)| middle_of_frame(frame, to_rooms)))
}

/// A bent shape is as narrow as the rectangle with its area and its perimeter. Its line goes round once,
/// with each side moved half way to the side that it faces.
fn middle_of_bent(sides: &[Line]) -> Result<Vec<Point>> {
    let (area, half) = (area(sides), sides.iter().map(|side| side.length() / 2.0).sum::<f64>());
    let spread = (half * half - 4.0 * area.abs()).max(0.0).sqrt();
    let (width, mut line) = ((half - spread) / 2.0, Vec::new());
    if !is_fence(width, (half + spread) / 2.0) {
        return Ok(line);
    }
    limits::take(Total::Coverage, sides.len().saturating_mul(sides.len()))?;
    for side in sides {
        let inwards = (side.p1 - side.p0).normalize().turn_90() * area.signum();
        let others = sides.iter().filter(|other| *other != side);
        let depth = others
            .filter_map(|other| distance(side.midpoint(), inwards, other))
            .fold(width, f64::min);
        let moved = *side + inwards * depth / 2.0;
        match side.length() > width + SLIVER {
            true => line.extend(without_slips(moved, width)),
            false => line.push(moved.midpoint()),
        }
    }
    line.extend(line.first().copied());
    Ok(line)
}

/// How far it is from a point to a side, if that lies in this direction.
fn distance(from: Point, way: Vec2, side: &Line) -> Option<f64> {
    let (along, to_side) = (side.p1 - side.p0, side.p0 - from);
    let [distance, share] = [along, way].map(|vector| to_side.cross(vector) / way.cross(along));
    (distance > -SLIVER && (0.0..=1.0).contains(&share)).then_some(distance)
}
