//! A report for the terminal.

use super::{Ground, Mark, Scene, headline, printable};
use crate::args::Moves;
use crate::level::Level;
use crate::solve::Report;
use dungeon::Room;
use std::io::{self, Write};

const WIDTH: usize = 128;
const MOST_ROWS: usize = 300;
/// Up to this many rooms a side, a drawing has the numbers if they fit.
const SMALL: usize = 20;

pub fn fits(level: &Level) -> bool {
    level.cols <= WIDTH && level.rows <= MOST_ROWS
}

/// `heading` is the file's name, if the run has more levels than this one.
pub fn write(
    out: &mut impl Write,
    heading: Option<&str>,
    report: &Report,
    colour: bool,
) -> io::Result<()> {
    let level = &report.level;
    if let Some(file) = heading {
        let name = level
            .name
            .as_ref()
            .map_or(String::new(), |name| format!(", level {}", printable(name)));
        writeln!(out, "== {}{name}", printable(file))?;
    }
    writeln!(
        out,
        "{}\n{}\n{}\n",
        headline(report),
        rules(report),
        outcome(report)
    )?;
    match Scene::new(report).filter(|_| fits(level)) {
        Some(scene) => Drawing {
            out: &mut *out,
            scene,
            colour,
        }
        .draw()?,
        None => writeln!(
            out,
            "{} x {} is too large to draw here: try --png",
            level.rows, level.cols
        )?,
    }
    heading.map_or(Ok(()), |_| writeln!(out))
}

fn place(Room { row, col }: Room) -> String {
    format!("{row},{col}")
}

fn rules(report: &Report) -> String {
    let moves = match report.moves {
        Moves::Toward => "toward the goal",
        Moves::Four => "4 ways",
        Moves::Eight => "8 ways",
        Moves::EightNoCorners => "8 ways, no corner cutting",
    };
    let goal = match report.goals[..] {
        [] => "none".into(),
        [goal] => place(goal),
        _ => format!("any of {} exits", report.goals.len()),
    };
    let cap = match (report.max_hp, report.full_hp) {
        (None, false) => "none".into(),
        (None, true) => "the starting health".into(),
        (Some(cap), false) => cap.to_string(),
        (Some(cap), true) => format!("the starting health, at most {cap}"),
    };
    format!(
        "movement: {moves}; start: {}; goal: {goal}; cap: {cap}",
        report.start.map_or("none".into(), place)
    )
}

fn outcome(report: &Report) -> String {
    let is_wall = |room: Room| report.level.is_wall(report.level.index(room));
    let why = match (
        report.route.iter().min_by_key(|step| step.hp_after),
        report.start,
    ) {
        (Some(lowest), _) => {
            return format!(
                "lowest health: {} at {}, on a route of {} rooms",
                lowest.hp_after,
                place(lowest.room),
                report.route.len()
            );
        }
        (_, None) => "no room is the legend's start: give --start",
        _ if report.goals.is_empty() => "no room is the legend's exit: give --goal",
        (_, Some(start)) if is_wall(start) => "the start is a wall",
        _ if report.goals.iter().copied().all(is_wall) => "the goal is a wall",
        _ if report.max_hp.is_some() => "walls or the cap cut the start off",
        _ => "walls cut the start off",
    };
    format!("no route: {why}")
}

struct Drawing<'a, W> {
    out: &'a mut W,
    scene: Scene<'a>,
    colour: bool,
}

impl<W: Write> Drawing<'_, W> {
    fn draw(&mut self) -> io::Result<()> {
        let (level, heat) = (&self.scene.report.level, self.scene.heat);
        let values = (0..level.cells.len())
            .filter(|&index| !level.is_wall(index))
            .map(|index| level.cells[index].into());
        let numbers = values.chain(self.scene.range.map(|(_, high)| high));
        let width = numbers
            .map(|number: i64| number.to_string().len())
            .max()
            .unwrap_or(1);
        if level.rows.max(level.cols) > SMALL || level.cols * (width + 2) > WIDTH {
            return self.draw_characters();
        }

        writeln!(self.out, "level, with the route in brackets:")?;
        let mut on_route = vec![false; level.cells.len()];
        self.scene
            .report
            .route
            .iter()
            .for_each(|step| on_route[level.index(step.room)] = true);
        self.grid(false, |index, ground, _| match (ground, on_route[index]) {
            (Ground::Wall, _) => "#".repeat(width + 2),
            (_, true) => format!("[{:width$}]", level.cells[index]),
            (_, false) => format!(" {:width$} ", level.cells[index]),
        })?;
        writeln!(self.out, "\n{}:", self.scene.heat_title())?;
        self.grid(self.colour, |index, ground, _| match ground {
            Ground::Wall => "#".repeat(width + 2),
            Ground::Heat(_) => format!(" {:width$} ", heat.needs[index]),
            _ => format!(" {:>width$} ", symbol(ground)),
        })?;
        self.key(Vec::new())
    }

    /// Without colour the heat is a shade, beside the room's mark if there is space for both.
    fn draw_characters(&mut self) -> io::Result<()> {
        let (is_wide, colour) = (2 * self.scene.report.level.cols <= WIDTH, self.colour);
        self.grid(colour, |_, ground, mark| {
            let below = if colour && matches!(ground, Ground::Heat(_)) {
                ' '
            } else {
                symbol(ground)
            };
            let above = match mark {
                Mark::Start => 'S',
                Mark::Goal => 'E',
                Mark::Route => '*',
                Mark::Trap if is_wide || colour => '^',
                Mark::Potion if is_wide || colour => '+',
                _ => below,
            };
            let second = if mark == Mark::Route { '*' } else { below };
            [above, second][..1 + usize::from(is_wide)].iter().collect()
        })?;

        let mut entries = vec!["S start", "E exit", "* route", "# wall"];
        entries.extend(["^ trap", "+ potion"].iter().filter(|_| is_wide || colour));
        self.key(entries)?;
        if let Some((low, high)) = self.scene.range {
            write!(self.out, "{}: {low} [", self.scene.heat_title())?;
            for ground in (0..10).map(|digit| Ground::Heat(f64::from(digit) / 9.0)) {
                self.room(
                    colour,
                    ground,
                    &if colour {
                        "  ".into()
                    } else {
                        symbol(ground).to_string()
                    },
                )?;
            }
            writeln!(self.out, "{}] {high}", if colour { RESET } else { "" })?;
        }
        if self.scene.usual != 0 && (is_wide || colour) {
            writeln!(
                self.out,
                "rooms of {}, the commonest value, are not marked",
                self.scene.usual
            )?;
        }
        Ok(())
    }

    fn key(&mut self, mut entries: Vec<&str>) -> io::Result<()> {
        entries.extend(
            self.scene
                .has(Ground::CutOff)
                .then_some("! cut off with the start"),
        );
        entries.extend(
            self.scene
                .has(Ground::NoWay)
                .then_some("x no way to the goal"),
        );
        if entries.is_empty() {
            Ok(())
        } else {
            writeln!(self.out, "\n{}", entries.join("   "))
        }
    }

    fn grid(
        &mut self,
        colour: bool,
        text: impl Fn(usize, Ground, Mark) -> String,
    ) -> io::Result<()> {
        let Level { rows, cols, .. } = self.scene.report.level;
        for row in 0..rows {
            for index in row * cols..(row + 1) * cols {
                let ground = self.scene.ground(index);
                let mark = self.scene.marks[index];
                let on_route = matches!(mark, Mark::Route | Mark::Start | Mark::Goal);
                let text = text(index, ground, mark);
                let text = if colour && on_route {
                    format!("{REVERSE}{text}{RESET}")
                } else {
                    text
                };
                self.room(colour, ground, &text)?;
            }
            writeln!(self.out, "{}", if colour { RESET } else { "" })?;
        }
        Ok(())
    }

    /// In the 256 colours that nearly every terminal has.
    fn room(&mut self, colour: bool, ground: Ground, text: &str) -> io::Result<()> {
        if colour {
            let ink = if ground == Ground::Wall {
                super::NO_WAY
            } else {
                ground.ink()
            };
            let [ink, paper] = [ink, ground.colour()]
                .map(|[r, g, b]| anstyle_lossy::rgb_to_xterm((r, g, b).into()).0);
            write!(self.out, "\x1b[38;5;{ink};48;5;{paper}m")?;
        }
        self.out.write_all(text.as_bytes())
    }
}

/// From the lowest need to the highest.
const SHADES: [char; 5] = [' ', '.', ',', ':', ';'];

const REVERSE: &str = "\x1b[1;7m";
const RESET: &str = "\x1b[0m";

fn symbol(ground: Ground) -> char {
    match ground {
        Ground::Wall => '#',
        Ground::NoWay => 'x',
        Ground::CutOff => '!',
        Ground::Heat(share) => SHADES[(share * (SHADES.len() - 1) as f64).round() as usize],
    }
}
