//! A report as a PNG. Nothing in it is told by hue alone.

use super::scene::{BLACK, Colour, Ground, Mark, NO_WAY, Scene, WHITE};
use super::{headline, is_jump};
use crate::escape::printable;
use crate::level::Content;
use crate::limits;
use crate::solve::Report;
use anyhow::{Context, Result};
use dungeon::Room;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Circle, Line, PrimitiveStyle, PrimitiveStyleBuilder, Rectangle,
};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};
use std::convert::Infallible;

const MARGIN: i32 = 20;
const TOP: i32 = 50;
const KEY_HEIGHT: i32 = 203;
const LEAST_WIDTH: i32 = 920;
const JUMP: Colour = [255, 60, 200];
const FONT: &MonoFont = &ascii::FONT_8X13;

pub fn encoded(report: &Report) -> Result<Vec<u8>> {
    let maps = &report.game.level.atlas.maps;
    let [rows, cols] = [0, 1]
        .map(|axis| maps.iter().map(|map| map.shown_at[axis] + map.size[axis]).fold(0, usize::max));
    limits::check(
        rows.saturating_mul(cols),
        4 * limits::ROOMS,
        "rooms in a picture, with the gaps between its maps",
    )?;
    limits::check(rows.max(cols), limits::PICTURE_SIDE, "rooms along a side of a picture")?;
    let scene = Scene::new(report).context("there is no heat map")?;
    let (rows, cols) = (rows as i32, cols as i32);
    let side = (1200 / cols).min(1000 / rows).clamp(1, 56);
    let size = Size::new(
        LEAST_WIDTH.max(cols * side + 2 * MARGIN) as u32,
        (TOP + rows * side + KEY_HEIGHT) as u32,
    );
    let mut picture =
        Picture { size, pixels: vec![WHITE; size.width as usize * size.height as usize] };

    picture.text(
        &headline(report),
        Point::new(MARGIN, TOP / 2),
        &ascii::FONT_10X20,
        BLACK,
        Alignment::Left,
    );
    picture.level(&scene, side);
    picture.key(&scene, TOP + rows * side + 28);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

pub(super) struct Picture {
    size: Size,
    pixels: Vec<Colour>,
}

pub(super) fn rgb([r, g, b]: Colour) -> Rgb888 {
    Rgb888::new(r, g, b)
}

pub(super) fn outlined(fill: Colour, edge: Colour, width: u32) -> PrimitiveStyle<Rgb888> {
    PrimitiveStyleBuilder::new()
        .fill_color(rgb(fill))
        .stroke_color(rgb(edge))
        .stroke_width(width)
        .build()
}

impl Picture {
    fn level(&mut self, scene: &Scene, side: i32) {
        let (report, level) = (scene.report, scene.level);
        let at = |[row, col]: [usize; 2]| {
            Point::new(MARGIN + col as i32 * side, TOP + row as i32 * side)
        };
        let corner = |room: Room| {
            let (map, Room { row, col }) = level.locate(room);
            at([map.shown_at[0] + row as usize, map.shown_at[1] + col as usize])
        };
        let centre = |room: Room| corner(room) + Point::new_equal(side / 2);
        let rooms = || level.rooms_of_maps().map(|index| level.room(index));
        for room in rooms() {
            self.ground(scene.ground(level.index(room)), corner(room), side);
        }
        let pen = PrimitiveStyle::with_stroke(rgb(JUMP), 2);
        for map in level.atlas.maps.iter().filter(|_| level.atlas.is_world) {
            let size = Size::new(map.size[1] as u32, map.size[0] as u32) * side as u32;
            self.put(
                &Rectangle::new(at(map.shown_at), size)
                    .into_styled(PrimitiveStyle::with_stroke(rgb(NO_WAY), 1)),
            );
        }
        for &[from, to] in &level.atlas.jumps {
            self.put(&Line::new(centre(level.room(from)), centre(level.room(to))).into_styled(pen));
        }
        let (jumps, walks): (Vec<_>, Vec<_>) =
            report.route.windows(2).partition(|pair| is_jump(pair[0].room, pair[1].room));
        let line = |pair: &&[dungeon::Step]| Line::new(centre(pair[0].room), centre(pair[1].room));
        let width = (side as u32 / 8).clamp(2, 4);
        self.route(&walks.iter().map(line).collect::<Vec<_>>(), width);
        for dot in jumps.iter().flat_map(|pair| line(pair).points().step_by(9)) {
            self.route(&[Line::new(dot, dot)], width);
        }

        for room in rooms().filter(|_| side >= 5) {
            let (index, at) = (level.index(room), centre(room));
            let number = match level.content(index) {
                Content::Value(value) if value != 0 => format!("{value:+}"),
                Content::Monster(damage) => format!("-{damage}"),
                _ => String::new(),
            };
            if side >= 40 && (1..=side).contains(&(8 * number.len() as i32)) {
                // On a patch of its own, since the route may pass here.
                let (ground, at) = (scene.ground(index), at - Point::new(0, side / 2 - 9));
                let patch = Rectangle::with_center(at, Size::new(8 * number.len() as u32, 13));
                self.put(&patch.into_styled(PrimitiveStyle::with_fill(rgb(ground.colour()))));
                self.text(&number, at, FONT, ground.ink(), Alignment::Center);
            }
            let mark = scene.marks[index];
            self.mark(
                scene,
                mark,
                at,
                if mark.is_entity() { side.clamp(8, 24) } else { side.min(26) * 2 / 3 },
            );
        }
        for (room, mark) in scene.ends() {
            // Beside an entity, and not over it.
            let is_shared = scene.marks[level.index(room)].is_entity() && mark != Mark::Death;
            let at = centre(room) + Point::new_equal(if is_shared { 14 } else { 0 });
            self.mark(scene, mark, at, side.clamp(16, 22));
        }
        for (room, mark) in scene.findings() {
            self.mark(scene, mark, centre(room) + Point::new(1, -1) * (side / 3).max(8), 13);
        }
        for map in level.atlas.maps.iter().filter(|_| level.atlas.is_world) {
            let patch = Rectangle::new(
                at(map.shown_at),
                Size::new(8 * map.name.chars().count() as u32 + 4, 14),
            );
            self.put(&patch.into_styled(PrimitiveStyle::with_fill(rgb(WHITE))));
            self.text(
                &printable(&map.name),
                at(map.shown_at) + Point::new(2, 6),
                FONT,
                BLACK,
                Alignment::Left,
            );
        }
    }

    fn key(&mut self, scene: &Scene, top: i32) {
        const BAR: i32 = 300;
        if let Some((low, high)) = scene.range {
            self.text(
                scene.heat_title(),
                Point::new(MARGIN + BAR + 16, top),
                FONT,
                BLACK,
                Alignment::Left,
            );
            for x in 0..BAR {
                let share = if low < high { f64::from(x) / f64::from(BAR - 1) } else { 0.0 };
                let colour = PrimitiveStyle::with_fill(rgb(Ground::Heat(share).colour()));
                self.put(
                    &Rectangle::new(Point::new(MARGIN + x, top - 9), Size::new(1, 18))
                        .into_styled(colour),
                );
            }
            for (x, need, alignment) in [(0, low, Alignment::Left), (BAR, high, Alignment::Right)] {
                self.text(
                    &need.to_string(),
                    Point::new(MARGIN + x, top + 20),
                    FONT,
                    BLACK,
                    alignment,
                );
            }
        }

        let mut at = Point::new(MARGIN + 9, top + 58);
        let mut label = |picture: &mut Self, name: &str| {
            if at.x + 8 * name.len() as i32 + 16 > LEAST_WIDTH - MARGIN {
                at = Point::new(MARGIN + 9, at.y + 28);
            }
            let here = at;
            picture.text(name, here + Point::new(16, 0), FONT, BLACK, Alignment::Left);
            at.x += 8 * name.len() as i32 + 40;
            here
        };
        for mark in [Mark::Start, Mark::Goal, Mark::Route, Mark::Trap, Mark::Potion]
            .into_iter()
            .chain(scene.rare_marks())
            .chain(
                [Mark::Strands, Mark::Shut, Mark::Unreached]
                    .into_iter()
                    .filter(|&mark| scene.findings().any(|found| found.1 == mark)),
            )
        {
            let at = label(self, mark.look().1);
            self.mark(scene, mark, at, if mark.is_entity() { 20 } else { 16 });
        }
        for (ground, name) in [
            (Ground::Wall, "wall"),
            (Ground::NoWay, "no way to the exit"),
            (Ground::CutOff, "cut off with the start"),
            (Ground::DependsOnTheWay, "depends on his way there"),
            (Ground::Unknown, "too hard to tell"),
        ] {
            if scene.has(ground) {
                let at = label(self, name);
                self.ground(ground, at - Point::new_equal(9), 18);
            }
        }
        let mut note = String::new();
        if !scene.level.colours.is_empty() {
            note = format!("Colours: {}. ", scene.colour_key());
        }
        if scene.marks.contains(&Mark::Stairs) || scene.marks.contains(&Mark::Warp) {
            note += "Dots are a move by stairs or a warp. ";
        }
        if !scene.level.atlas.jumps.is_empty() {
            note += "Thin lines are links between maps. ";
        }
        if scene.usual != 0 {
            note += &format!("Rooms of {}, the commonest value, have no mark.", scene.usual);
        }
        self.text(&note, Point::new(MARGIN, at.y + 28), FONT, BLACK, Alignment::Left);
    }

    /// Rooms that have no heat are hatched, so that they cannot be taken for a shade of it.
    fn ground(&mut self, ground: Ground, corner: Point, side: i32) {
        let colour = ground.colour();
        let pixels = Rectangle::new(corner, Size::new_equal(side as u32)).points().map(|at| {
            let is_hatched = match ground {
                Ground::NoWay => (at.x + at.y) % 6 == 0,
                Ground::CutOff => at.x % 5 == 0 && at.y % 5 == 0,
                Ground::DependsOnTheWay => at.y % 6 == 0 && at.x % 6 < 3,
                _ => false,
            };
            let is_edge = side >= 12 && (at.x == corner.x || at.y == corner.y);
            Pixel(
                at,
                rgb(colour.map(|value| {
                    if is_hatched {
                        value / 2
                    } else if is_edge {
                        value - value / 8
                    } else {
                        value
                    }
                })),
            )
        });
        let Ok(()) = self.draw_iter(pixels);
    }

    pub(super) fn route(&mut self, lines: &[Line], width: u32) {
        for (colour, width) in [(BLACK, width + 2), (WHITE, width)] {
            for line in lines {
                self.put(&line.into_styled(PrimitiveStyle::with_stroke(rgb(colour), width)));
                self.put(
                    &Circle::with_center(line.end, width)
                        .into_styled(PrimitiveStyle::with_fill(rgb(colour))),
                );
            }
        }
    }

    pub(super) fn text(
        &mut self,
        text: &str,
        at: Point,
        font: &MonoFont,
        colour: Colour,
        alignment: Alignment,
    ) {
        let style = TextStyleBuilder::new().alignment(alignment).baseline(Baseline::Middle).build();
        self.put(&Text::with_text_style(text, at, MonoTextStyle::new(font, rgb(colour)), style));
    }

    pub(super) fn put(&mut self, thing: &impl Drawable<Color = Rgb888>) {
        let Ok(_) = thing.draw(self);
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let frame = self.bounding_box();
        for Pixel(at, colour) in pixels.into_iter().filter(|pixel| frame.contains(pixel.0)) {
            self.pixels[at.y as usize * self.size.width as usize + at.x as usize] =
                [colour.r(), colour.g(), colour.b()];
        }
        Ok(())
    }
}
