//! Asks the library about one level.

mod game;
mod rules;
mod why;

pub use game::Game;
pub use rules::{Moves, Rules};

use crate::level::{Content, Level};
use anyhow::Result;
use dungeon::{Error, Options, Room, Step, UNREACHABLE};
use game::exact_or_estimate;
use std::collections::HashSet;

/// The most health that the library can be asked about.
const MOST_HP: i64 = 1 << 53;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Winnable,
    Unsettled,
    NotWinnable,
}

pub struct Report {
    pub game: Game,
    pub is_exact: bool,
    /// Empty if none was found.
    pub route: Vec<Step>,
    pub verdict: Verdict,
    pub why_no_route: Option<String>,
    /// The health of `--hp`, and the room of the route in which that runs out.
    pub death: Option<(i64, Room)>,
    pub heat: Option<Heat>,
    pub notes: Vec<String>,
}

pub struct Heat {
    pub needs: Vec<i64>,
    pub is_exact: bool,
    /// If there is no route: the rooms that the start can walk to, up to where the goal's side begins.
    pub is_cut_off: Vec<bool>,
}

impl Report {
    pub fn new(level: Level, rules: &Rules, wants_heat: bool) -> Result<Self> {
        let game = Game::new(level, rules)?;
        let (route, is_exact) = match game.start {
            Some(_) => exact_or_estimate(game.options, |options| game.route(options))?,
            None => (Vec::new(), true),
        };
        let mut report = Self {
            notes: why::locks_without_keys(&game),
            game,
            is_exact,
            route,
            verdict: Verdict::Winnable,
            why_no_route: None,
            death: None,
            heat: None,
        };
        report.verdict = report.judge(rules.hp)?;
        if report.route.is_empty() {
            report.why_no_route = Some(why::no_route(&report.game, is_exact)?);
        } else if let Some(hp) = rules.hp.filter(|_| report.verdict != Verdict::Winnable) {
            report.death = report.runs_out(hp).map(|room| (hp, room));
        }
        report.heat = wants_heat.then(|| report.heat()).transpose()?;
        Ok(report)
    }

    pub fn hp(&self) -> Option<i64> {
        self.route.first().map(|step| step.hp_before)
    }

    /// Each step, with what he finds there: floor, if he has used that up.
    pub fn finds(&self) -> impl Iterator<Item = (Step, Content)> {
        let (level, mut entered) = (&self.game.level, HashSet::new());
        self.route.iter().map(move |&step| match level.content(level.index(step.room)) {
            lasting @ (Content::Value(..=0) | Content::Stairs) => (step, lasting),
            content => (step, if entered.insert(step.room) { content } else { Content::Value(0) }),
        })
    }

    /// Where the least health is too hard, the health of `--hp` may still be settled by itself.
    fn judge(&mut self, most: Option<i64>) -> Result<Verdict, Error> {
        let most = match (self.hp(), most) {
            (Some(hp), most) if most.is_none_or(|most| hp <= most) => return Ok(Verdict::Winnable),
            (_, most) if self.is_exact || most == Some(0) => return Ok(Verdict::NotWinnable),
            (_, Some(most @ ..=MOST_HP)) => most,
            _ => return Ok(Verdict::Unsettled),
        };
        let given = self.game.options.full_hp(false).max_hp(self.game.cap_with(most)).hp(most);
        Ok(match self.game.route(&given) {
            Err(Error::TooHard) => Verdict::Unsettled,
            Ok(route) if route.is_empty() => Verdict::NotWinnable,
            route => {
                self.route = route?;
                Verdict::Winnable
            }
        })
    }

    fn runs_out(&self, mut hp: i64) -> Option<Room> {
        let cap = self.game.cap_with(hp);
        let dies = |(_, content): &(Step, Content)| {
            let was_dead = hp <= 0;
            hp = cap.min(match *content {
                Content::Value(value) => hp + i64::from(value),
                Content::Monster(damage) => hp - i64::from(damage),
                _ => hp,
            });
            was_dead || hp <= 0
        };
        self.finds().find(dies).map(|(step, _)| step.room)
    }

    fn heat(&self) -> Result<Heat, Error> {
        let game = &self.game;
        let options = game.options.full_hp(game.full_hp && game.start.is_some());
        let (mut needs, is_exact) = exact_or_estimate(options, |options| game.needs(options))?;
        if needs.is_empty() {
            // Only the start can be too hard for an estimate, and a start on a goal never is.
            let goal = game.goals.first().copied().unwrap_or_default();
            needs = game.needs(&options.full_hp(false).estimate(true).start(goal.row, goal.col))?;
        }
        let is_cut_off = match game.start.filter(|_| self.route.is_empty() && self.is_exact) {
            Some(start) => side_of(start, game, &needs)?,
            None => vec![false; needs.len()],
        };
        Ok(Heat { needs, is_exact, is_cut_off })
    }
}

/// It is the map of the way back to `start`, on a level that is floor wherever there is no need. Locks
/// end it, and stairs carry it on.
fn side_of(start: Room, game: &Game, needs: &[i64]) -> Result<Vec<bool>, Error> {
    let level = &game.level;
    let cell = |(index, &need): (usize, &i64)| match level.content(index) {
        Content::Wall | Content::Door(_) | Content::Gate(_) => 1,
        Content::Stairs if need == UNREACHABLE => level.cells[index],
        _ => i32::from(need != UNREACHABLE),
    };
    let cells: Vec<_> = needs.iter().enumerate().map(cell).collect();
    let goal = game.goals.first().copied().unwrap_or(level.room(cells.len() - 1));
    let back = Options::new()
        .movement(game.moves.movement())
        .entities(level.has_entities)
        .wall(1)
        .start(goal.row, goal.col)
        .goal(start.row, start.col);
    let mut needs = vec![0; cells.len()];
    dungeon::hp_map(&cells, level.rows, level.cols, &back, &mut needs)?;
    Ok(needs.into_iter().map(|need| need != UNREACHABLE).collect())
}
