//! Which rooms an object covers.

use crate::limits::Budget;
use anyhow::{Result, ensure};

pub type Point = [f64; 2];

/// A linear map of the plane, by rows.
#[derive(Clone, Copy)]
pub struct Matrix(pub [Point; 2]);

impl Matrix {
    pub fn scale(x: f64, y: f64) -> Self {
        Self([[x, 0.0], [0.0, y]])
    }

    /// Clockwise on a screen, where y points down.
    pub fn rotation(degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self([[cos, -sin], [sin, cos]])
    }

    pub fn apply(self, [x, y]: Point) -> Point {
        self.0.map(|[a, b]| a * x + b * y)
    }

    /// First `other`, and then this.
    pub fn after(self, other: Self) -> Self {
        let [[a, b], [c, d]] = other.0;
        Self(self.0.map(|[x, y]| [x * a + y * c, x * b + y * d]))
    }

    pub fn inverse(self) -> Self {
        let [[a, b], [c, d]] = self.0;
        Self([[d, -b], [-c, a]].map(|row| row.map(|value| value / (a * d - b * c))))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Polygon,
    /// These three fill the box around the points.
    Rectangle,
    Ellipse,
    Capsule,
    /// It has no inside.
    Line,
}

pub struct Shape<'a> {
    pub outline: Outline,
    /// In the object's own pixels.
    pub points: &'a [Point],
    /// From those to columns and rows, and where the object's origin lies in them.
    pub to_rooms: Matrix,
    pub origin: Point,
}

/// Looking a little to the right of a room's centre and below it makes a top or a left edge count,
/// and a bottom or a right edge not. The two differ, so that a diagonal edge is settled too.
const NUDGE: Point = [1e-6, 1e-7];

impl Shape<'_> {
    /// As rows and columns: those whose centres lie inside, or else the one that holds its own centre.
    pub fn rooms(&self, rows: usize, cols: usize, budget: &mut Budget) -> Result<Vec<(u32, u32)>> {
        let place = |point: Point| {
            let [x, y] = self.to_rooms.apply(point);
            [x + self.origin[0], y + self.origin[1]]
        };
        let (low, high) = bounds(self.points.iter().copied());
        let (first, last) = bounds(
            [low, [low[0], high[1]], [high[0], low[1]], high]
                .map(place)
                .into_iter(),
        );
        ensure!(
            self.points
                .iter()
                .chain([&first, &last, &self.origin])
                .flatten()
                .all(|value| value.is_finite()),
            "its place or size is not a number"
        );

        let range = |axis: usize, len: usize| {
            first[axis] as u32..(last[axis].ceil() as u32).min(len as u32)
        };
        let (row_range, col_range) = (range(1, rows), range(0, cols));
        let tests = (row_range.len() * col_range.len()).max(1);
        budget.take_coverage(tests.saturating_mul(self.points.len().div_ceil(2)))?;

        let (mut rooms, to_own) = (Vec::new(), self.to_rooms.inverse());
        for row in row_range {
            for col in col_range.clone() {
                let centre = [0, 1].map(|axis| {
                    f64::from([col, row][axis]) + 0.5 + NUDGE[axis] - self.origin[axis]
                });
                if self.contains(to_own.apply(centre), low, high) {
                    rooms.push((row, col));
                }
            }
        }
        let [x, y] = place([0, 1].map(|axis| low[axis].midpoint(high[axis])));
        let (col, row) = (x + NUDGE[0], y + NUDGE[1]);
        if rooms.is_empty()
            && (0.0..rows as f64).contains(&row)
            && (0.0..cols as f64).contains(&col)
        {
            rooms.push((row as u32, col as u32));
        }
        Ok(rooms)
    }

    fn contains(&self, point: Point, low: Point, high: Point) -> bool {
        let half = [0, 1].map(|axis| (high[axis] - low[axis]) / 2.0);
        let [x, y] = [0, 1].map(|axis| (point[axis] - low[axis] - half[axis]).abs());
        match self.outline {
            Outline::Rectangle => x < half[0] && y < half[1],
            Outline::Ellipse => (x / half[0]).hypot(y / half[1]) < 1.0,
            Outline::Capsule => {
                let radius = half[0].min(half[1]);
                (x - half[0] + radius)
                    .max(0.0)
                    .hypot((y - half[1] + radius).max(0.0))
                    < radius
            }
            Outline::Polygon => {
                let ([x, y], ends) = (point, self.points.iter().cycle().skip(1));
                let crosses = |&(a, b): &(&Point, &Point)| {
                    (a[1] > y) != (b[1] > y)
                        && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
                };
                self.points.iter().zip(ends).filter(crosses).count() % 2 == 1
            }
            Outline::Line => false,
        }
    }
}

fn bounds(points: impl Iterator<Item = Point>) -> (Point, Point) {
    points.fold(
        ([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]),
        |(low, high), [x, y]| {
            (
                [low[0].min(x), low[1].min(y)],
                [high[0].max(x), high[1].max(y)],
            )
        },
    )
}

/// Two corners of a box whose origin lies at `pivot`, from 0 to 1 across it and down it.
pub fn corners(size: Point, pivot: Point) -> [Point; 2] {
    [0.0, 1.0].map(|end| [0, 1].map(|axis| (end - pivot[axis]) * size[axis]))
}
