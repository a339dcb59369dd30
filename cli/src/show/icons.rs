//! The shapes of the marks in a picture.

use super::picture::{Picture, outlined, rgb};
use super::scene::{BLACK, MONSTER, Mark, Scene, WHITE};
use embedded_graphics::mono_font::ascii;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Circle, CornerRadiiBuilder, Line, PrimitiveStyle, Rectangle, RoundedRectangle, Triangle,
};
use embedded_graphics::text::Alignment;

const WARNING: [u8; 3] = [255, 225, 0];

impl Picture {
    pub(super) fn mark(&mut self, scene: &Scene, mark: Mark, at: Point, side: i32) {
        let (half, size, edge) = (side / 2, side as u32, u32::from(side >= 6));
        let offset = |x: i32, y: i32| at + Point::new(x, y);
        let block = |left, top, right, bottom| {
            Rectangle::with_corners(offset(left, top), offset(right, bottom))
        };
        let fill = match mark.colour() {
            Some(colour) => outlined(scene.hue(colour), BLACK, edge),
            None => outlined(WHITE, BLACK, edge),
        };
        let mut letter = mark.colour().map(|colour| (scene.letter(colour), at));
        match mark {
            Mark::Trap => self.put(
                &Triangle::new(offset(0, -half), offset(-half, half), offset(half, half))
                    .into_styled(outlined(BLACK, WHITE, edge)),
            ),
            Mark::Potion => self.put(&Circle::with_center(at, size).into_styled(fill)),
            Mark::Monster => {
                let style = outlined(MONSTER, WHITE, edge);
                for side in [-half, half] {
                    self.put(
                        &Triangle::new(
                            offset(side, -half),
                            offset(side * 3 / 4, half / 3),
                            offset(0, -half / 3),
                        )
                        .into_styled(style),
                    );
                }
                self.put(
                    &Circle::with_center(offset(0, half / 4), size * 4 / 5).into_styled(style),
                );
            }
            Mark::Key(_) => {
                self.put(&block(half / 2, 0, half, half / 2 + 1).into_styled(fill));
                self.put(&block(0, -half / 5, half + 2, half / 5).into_styled(fill));
                self.put(
                    &Circle::with_center(offset(-half / 2, 0), size * 3 / 4).into_styled(fill),
                );
                letter = letter.map(|(letter, _)| (letter, offset(-half / 2, 0)));
            }
            Mark::Door(_) => {
                let arch = CornerRadiiBuilder::new().top(Size::new_equal(size * 2 / 5)).build();
                self.put(
                    &RoundedRectangle::new(block(-half * 4 / 5, -half, half * 4 / 5, half), arch)
                        .into_styled(fill),
                );
            }
            Mark::Gate(_) => {
                self.put(&block(-half, -half, half, half).into_styled(fill));
                self.put(&block(-half * 3 / 5, -half, half * 3 / 5, half).into_styled(fill));
            }
            Mark::Stairs => {
                for step in 0..3 {
                    self.put(
                        &block(
                            -half + step * side / 3,
                            half - (step + 1) * side / 3,
                            half,
                            half - step * side / 3,
                        )
                        .into_styled(fill),
                    );
                }
            }
            Mark::Warp => {
                for size in [size, size * 2 / 3, size / 3] {
                    self.put(&Circle::with_center(at, size).into_styled(fill));
                }
            }
            Mark::Ledge(way) | Mark::Conveyor(way) => {
                let ahead = Point::from([(0, -1), (0, 1), (-1, 0), (1, 0)][way.ilog2() as usize]);
                let point = |along: i32, across: i32| {
                    at + ahead * along + Point::new(ahead.y, ahead.x) * across
                };
                // A ledge is a bar with an arrow off it, and a conveyor an arrow with a tail.
                let (from, width) =
                    if mark == Mark::Ledge(way) { (-half / 2, half) } else { (-half, half / 4) };
                self.put(
                    &Rectangle::with_corners(point(from, -width), point(0, width))
                        .into_styled(fill),
                );
                self.put(
                    &Triangle::new(point(half, 0), point(0, -half * 2 / 3), point(0, half * 2 / 3))
                        .into_styled(fill),
                );
            }
            Mark::Strands | Mark::Shut | Mark::Unreached => {
                self.put(&block(-half, -half, half, half).into_styled(outlined(WARNING, BLACK, 1)));
                self.text(
                    &mark.look().0.to_string(),
                    at,
                    &ascii::FONT_8X13_BOLD,
                    BLACK,
                    Alignment::Center,
                );
            }
            Mark::Start => {
                self.put(&Circle::with_center(at, size + 2).into_styled(outlined(WHITE, BLACK, 2)));
                letter = Some(('S', at));
            }
            Mark::Goal => {
                self.put(
                    &Rectangle::with_center(at, Size::new_equal(size))
                        .into_styled(outlined(WHITE, BLACK, 2)),
                );
                letter = Some(('E', at));
            }
            Mark::Death => {
                for (colour, width) in [(WHITE, 7), (BLACK, 3)] {
                    for x in [-half, half] {
                        self.put(
                            &Line::new(offset(x, -half), offset(-x, half))
                                .into_styled(PrimitiveStyle::with_stroke(rgb(colour), width)),
                        );
                    }
                }
            }
            Mark::Route => self.route(&[Line::new(offset(-half, 0), offset(half, 0))], 3),
            Mark::Nothing => {}
        }
        if let Some((letter, at)) = letter.filter(|_| side >= 16) {
            self.text(&letter.to_string(), at, &ascii::FONT_8X13_BOLD, BLACK, Alignment::Center);
        }
    }
}
