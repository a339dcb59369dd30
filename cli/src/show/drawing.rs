//! A level in characters, with its heat in colour or in shades.

use super::scene::{BLACK, Colour, Ground, MONSTER, Mark, NO_WAY, Scene, WHITE};
use crate::escape::printable;
use crate::level::{Content, Level};
use crate::solve::Report;
use anstyle::{Effects, Style};
use std::collections::HashMap;
use std::io::{self, Write};

const WIDTH: usize = 128;
const MOST_ROWS: usize = 300;
/// Up to this many rooms a side, a drawing has the numbers if they fit.
const SMALL: usize = 20;
/// From the lowest need to the highest.
const SHADES: [char; 5] = [' ', '.', ',', ':', ';'];

pub fn fits(level: &Level) -> bool {
    let rows: usize = level.atlas.maps.iter().map(|map| map.size[0]).sum();
    largest(level)[1] <= WIDTH && rows <= MOST_ROWS * if level.atlas.is_world { 2 } else { 1 }
}

/// The most rows and the most columns that any of its maps has.
fn largest(level: &Level) -> [usize; 2] {
    [0, 1].map(|axis| level.atlas.maps.iter().map(|map| map.size[axis]).fold(0, usize::max))
}

pub fn write(out: &mut impl Write, report: &Report, colour: bool) -> io::Result<()> {
    let level = &report.game.level;
    let [rows, cols] = largest(level);
    let Some(scene) = Scene::new(report).filter(|_| fits(level)) else {
        let what =
            if level.atlas.is_world { "the world".into() } else { format!("{rows} x {cols}") };
        return writeln!(out, "{what} is too large to draw here: try --png");
    };
    let ends = scene.ends().map(|(room, mark)| (level.index(room), mark)).collect();
    let drawing = Drawing { scene, ends, colour };
    let highest = drawing.scene.range.map(|(_, high)| high.to_string());
    let labels = level.rooms_of_maps().map(|index| drawing.label(index));
    let width = labels.chain(highest).map(|label| label.len()).fold(1, usize::max);
    if rows.max(cols) > SMALL || cols * (width + 2) > WIDTH {
        drawing.in_characters(out)
    } else {
        drawing.in_numbers(out, width)
    }
}

struct Drawing<'a> {
    scene: Scene<'a>,
    ends: HashMap<usize, Mark>,
    colour: bool,
}

impl Drawing<'_> {
    /// What a room holds, in a few characters.
    fn label(&self, index: usize) -> String {
        let mark = self.scene.marks[index];
        match self.scene.level.visible(index, self.scene.level.content(index)) {
            Content::Wall => String::new(),
            Content::Value(value) => value.to_string(),
            Content::Monster(damage) => format!("M{damage}"),
            _ => [mark.look().0].into_iter().chain(self.scene.second_character(mark)).collect(),
        }
    }

    fn in_numbers(&self, out: &mut impl Write, width: usize) -> io::Result<()> {
        writeln!(out, "level, with the route in brackets:")?;
        self.grid(out, false, |index, ground| match (ground, self.scene.on_route[index]) {
            (Ground::Wall, _) => "#".repeat(width + 2),
            (_, true) => format!("[{:>width$}]", self.label(index)),
            (_, false) => format!(" {:>width$} ", self.label(index)),
        })?;
        if !self.scene.has(Ground::Plain) {
            writeln!(out, "\n{}:", self.scene.heat_title())?;
            self.grid(out, self.colour, |index, ground| match ground {
                Ground::Wall => "#".repeat(width + 2),
                Ground::Heat(_) => format!(" {:width$} ", self.scene.heat.needs[index]),
                _ => format!(" {:>width$} ", symbol(ground)),
            })?;
        }
        self.key(
            out,
            self.scene.rare_marks().into_iter().filter(|mark| mark.is_entity()),
            Vec::new(),
        )
    }

    /// Without colour the heat is a shade, beside the room's mark if there is space for both.
    fn in_characters(&self, out: &mut impl Write) -> io::Result<()> {
        let (scene, colour) = (&self.scene, self.colour);
        let is_wide = 2 * largest(scene.level)[1] <= WIDTH;
        self.grid(out, colour, |index, ground| {
            let below =
                if colour && matches!(ground, Ground::Heat(_)) { ' ' } else { symbol(ground) };
            let (own, on_route) = (scene.marks[index], scene.on_route[index]);
            let first = match self.ends.get(&index) {
                Some(end) => end.look().0,
                None if own.is_entity() => own.look().0,
                None if on_route => '*',
                None if own != Mark::Nothing && (is_wide || colour) => own.look().0,
                None => below,
            };
            let is_passed = on_route && !self.ends.contains_key(&index);
            let second = scene.second_character(own).unwrap_or(if is_passed { '*' } else { below });
            [first, second][..1 + usize::from(is_wide)].iter().collect()
        })?;

        let values = [Mark::Trap, Mark::Potion].into_iter().filter(|_| is_wide || colour);
        let marks = [Mark::Start, Mark::Goal, Mark::Route]
            .into_iter()
            .chain(values)
            .chain(scene.rare_marks());
        self.key(out, marks, vec!["# wall"])?;
        if let Some((low, high)) = scene.range {
            write!(out, "{}: {low} [", scene.heat_title())?;
            for ground in (0..10).map(|digit| Ground::Heat(f64::from(digit) / 9.0)) {
                let style = style(ground.ink(), ground.colour());
                if colour {
                    write!(out, "{style}  {style:#}")?
                } else {
                    write!(out, "{}", symbol(ground))?
                }
            }
            writeln!(out, "] {high}")?;
        }
        if scene.usual != 0 && (is_wide || colour) {
            writeln!(out, "rooms of {}, the commonest value, are not marked", scene.usual)?;
        }
        Ok(())
    }

    fn key(
        &self,
        out: &mut impl Write,
        marks: impl Iterator<Item = Mark>,
        mut grounds: Vec<&str>,
    ) -> io::Result<()> {
        grounds.extend(self.scene.has(Ground::CutOff).then_some("! cut off with the start"));
        grounds.extend(self.scene.has(Ground::NoWay).then_some("x no way to the goal"));
        grounds.extend(
            self.scene.has(Ground::DependsOnTheWay).then_some("~ depends on his way there"),
        );
        grounds.extend(self.scene.has(Ground::Unknown).then_some("? too hard to tell"));
        let marks = marks.map(Mark::look).map(|(symbol, name)| format!("{symbol} {name}"));
        let entries: Vec<_> = marks.chain(grounds.into_iter().map(String::from)).collect();
        if !entries.is_empty() {
            writeln!(out, "\n{}", entries.join("   "))?;
        }
        if !self.scene.level.colours.is_empty() {
            writeln!(out, "colours: {}", self.scene.colour_key())?;
        }
        Ok(())
    }

    fn grid(
        &self,
        out: &mut impl Write,
        colour: bool,
        text: impl Fn(usize, Ground) -> String,
    ) -> io::Result<()> {
        let level = self.scene.level;
        for map in &level.atlas.maps {
            if level.atlas.is_world {
                writeln!(out, "{}:", printable(&map.name))?;
            }
            for row in level.rows_of(map) {
                for index in row {
                    let ground = self.scene.ground(index);
                    let style = if colour { self.style_of(index, ground) } else { Style::new() };
                    write!(out, "{style}{}{style:#}", text(index, ground))?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn style_of(&self, index: usize, ground: Ground) -> Style {
        let mark = self.scene.marks[index];
        match mark.colour() {
            Some(colour) => style(BLACK, self.scene.hue(colour)).bold(),
            None if mark == Mark::Monster => style(WHITE, MONSTER).bold(),
            None if self.scene.on_route[index] || self.ends.contains_key(&index) => {
                style(ground.ink(), ground.colour()) | Effects::BOLD | Effects::INVERT
            }
            None => {
                style(if ground == Ground::Wall { NO_WAY } else { ground.ink() }, ground.colour())
            }
        }
    }
}

/// In the 256 colours that nearly every terminal has.
fn style(ink: Colour, paper: Colour) -> Style {
    let [ink, paper] = [ink, paper].map(|[r, g, b]| anstyle_lossy::rgb_to_xterm((r, g, b).into()));
    ink.on(paper)
}

fn symbol(ground: Ground) -> char {
    match ground {
        Ground::Wall => '#',
        Ground::Plain => ' ',
        Ground::NoWay => 'x',
        Ground::CutOff => '!',
        Ground::DependsOnTheWay => '~',
        Ground::Unknown => '?',
        Ground::Heat(share) => SHADES[(share * (SHADES.len() - 1) as f64).round() as usize],
    }
}
