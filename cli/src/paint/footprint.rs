//! Which of the rooms that an object covers it stands in. A picture is not a footprint.

use super::canvas::{Brush, Canvas, Ground};
use super::{Outline, Shape};
use crate::legend::{Meaning, Target};
use anyhow::Result;
use kurbo::{Affine, Point, Rect};

/// Where an object is, as its editor says.
pub struct Figure {
    pub shape: Shape,
    /// It is a picture that stands on its lower edge, so its top may only be a head.
    pub is_upright: bool,
    /// The point in its pixels at which the editor says that it is, if it does.
    pub place: Option<Point>,
}

/// A row and a column.
type Cell = (u32, u32);

impl From<Shape> for Figure {
    fn from(shape: Shape) -> Self {
        Self { shape, is_upright: false, place: None }
    }
}

impl Figure {
    /// What it stands on: for a picture, no more than a square at its foot.
    fn base(&self, rows: usize, cols: usize) -> Result<Vec<Cell>> {
        match self.shape.outline {
            Outline::Rectangle(frame) if self.is_upright => {
                let in_rooms = |x, y| {
                    (self.shape.to_rooms * Point::new(x, y) - self.shape.to_rooms * Point::ZERO)
                        .length()
                };
                let depth = (frame.width() * in_rooms(1.0, 0.0)).max(1.0) / in_rooms(0.0, 1.0);
                let outline =
                    Outline::Rectangle(Rect { y0: frame.y0.max(frame.y1 - depth), ..frame });
                Shape { outline, ..self.shape }.rooms(rows, cols)
            }
            _ => self.shape.rooms(rows, cols),
        }
    }

    /// The room that the editor names, or else the middle of the lowest row of `rooms`.
    fn one_room(&self, rooms: &[Cell], rows: usize, cols: usize) -> Result<Vec<Cell>> {
        if let Some(place) = self.place {
            let point = Shape {
                outline: Outline::Line(vec![Point::ZERO]),
                to_rooms: self.shape.to_rooms * Affine::translate(place.to_vec2()),
            };
            return point.rooms(rows, cols);
        }
        let lowest = &rooms[rooms.partition_point(|room| room.0 < rooms[rooms.len() - 1].0)..];
        Ok(Vec::from_iter(lowest.get(lowest.len().saturating_sub(1) / 2).copied()))
    }
}

impl Canvas<'_> {
    /// Says whether it is on the map.
    pub fn paint_figure(&mut self, figure: &Figure, brush: Brush) -> Result<bool> {
        let covered = figure.shape.rooms(self.rows, self.cols)?;
        self.check_has_meaning(brush, covered.first().copied())?;
        let kind = &mut self.kinds[brush.0 as usize];
        let (meanings, mut is_on_the_map) = (kind.meanings.clone(), !covered.is_empty());
        kind.rooms += covered.len();
        for &cell in &covered {
            let index = self.index_of(cell);
            let least = if meanings.is_empty() { Ground::Unnamed } else { Ground::Ignored };
            self.rooms[index].0 = self.rooms[index].0.max(least);
        }
        if let Some(object) = self.kinds[brush.0 as usize].names.referred_to() {
            let landing =
                self.footprint(figure, &covered, &Meaning::Stairs(Target::Object(None)))?;
            self.referred_to
                .insert(object, landing.into_iter().map(|cell| self.index_of(cell)).collect());
        }
        self.objects += 1;
        for decision in meanings.rev() {
            let footprint = self.footprint(figure, &covered, self.meaning(decision))?;
            is_on_the_map |= !footprint.is_empty();
            self.decisions[decision as usize].count += usize::from(!footprint.is_empty());
            footprint
                .into_iter()
                .try_for_each(|cell| self.put(self.index_of(cell), decision, self.objects))?;
        }
        Ok(is_on_the_map)
    }

    /// The same, with a note if it is left out.
    pub fn paint_object(&mut self, figure: &Figure, brush: Brush) -> Result<()> {
        if !self.paint_figure(figure, brush)?
            && let Some((name, _)) =
                self.decision(brush).filter(|decision| *decision.1 != Meaning::Ignore)
        {
            let note = format!("a '{name}' lies outside the map, and is left out");
            self.painter.note(note);
        }
        Ok(())
    }

    fn footprint(&self, figure: &Figure, covered: &[Cell], meaning: &Meaning) -> Result<Vec<Cell>> {
        let (rows, cols) = (self.rows, self.cols);
        let open = |rooms: &[Cell]| {
            Vec::from_iter(rooms.iter().copied().filter(|&cell| !self.is_wall(self.index_of(cell))))
        };
        // Only what lies wholly in a wall is meant to be there.
        let open_or_all =
            |rooms: Vec<Cell>| Some(open(&rooms)).filter(|open| !open.is_empty()).unwrap_or(rooms);
        Ok(match meaning {
            _ if meaning.is_exit() && covered.is_empty() => {
                open(&figure.shape.rooms_touched(rows, cols))
            }
            Meaning::Start | Meaning::Key(_) | Meaning::Switch(_) | Meaning::Value(1..) => {
                figure.one_room(&open_or_all(figure.base(rows, cols)?), rows, cols)?
            }
            Meaning::Monster(_)
            | Meaning::Exit
            | Meaning::GatedExit(_)
            | Meaning::Stairs(_)
            | Meaning::Warp(_) => open_or_all(figure.base(rows, cols)?),
            // What half shuts a room must leave no way round it.
            Meaning::Wall | Meaning::Door(_) | Meaning::Gate(_) | Meaning::Switched(_) => {
                let mut half = figure.shape.half_covered(covered, rows, cols)?;
                half.retain(|&cell| {
                    *meaning == Meaning::Wall || !self.ends_as_wall(self.index_of(cell))
                });
                [covered, &half].concat()
            }
            _ => covered.to_vec(),
        })
    }

    fn index_of(&self, (row, col): Cell) -> usize {
        row as usize * self.cols + col as usize
    }
}
