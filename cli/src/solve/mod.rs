//! Asks the library about one level.

mod audit;
mod call;
mod game;
mod heat;
mod rules;
mod why;

pub use audit::{Audit, NoAudit};
pub use game::Game;
pub use heat::Heat;
pub use rules::{Moves, Rules};

use crate::level::Content;
use anyhow::{Result, bail};
use call::exact_or_estimate;
use dungeon::{Error, Room, Step};
use std::collections::{BTreeMap, HashSet};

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
    /// Some room holds two things, so that all but the least health is that of the worst reading.
    pub has_doubts: bool,
    pub audit: Result<Audit, NoAudit>,
    /// Empty if none was found.
    pub route: Vec<Step>,
    /// What he finds at each step: floor, if he has used that up.
    finds: Vec<Content>,
    pub verdict: Verdict,
    pub why_no_route: Option<String>,
    /// The health of `--hp`, and the room of the route in which that runs out.
    pub death: Option<(i64, Room)>,
    pub heat: Option<Heat>,
    pub notes: Vec<String>,
}

impl Report {
    pub fn new(game: Game, rules: &Rules, wants_heat: bool) -> Result<Self> {
        let call = game.call();
        let (route, is_exact) = match game.start {
            Some(_) => exact_or_estimate(call.options, |options| call.route(options))?,
            None => (Vec::new(), true),
        };
        let mut report = Self {
            notes: why::locks_without_keys(&game),
            audit: Audit::of(&game)?,
            game,
            is_exact,
            has_doubts: false,
            route,
            finds: Vec::new(),
            verdict: Verdict::Winnable,
            why_no_route: None,
            death: None,
            heat: None,
        };
        report.settle_doubts()?;
        report.verdict = report.judge(rules.hp)?;
        report.shorten_route()?;
        report.retell_route();
        if report.route.is_empty() {
            report.why_no_route = Some(why::no_route(&report)?);
        } else if let Some(hp) = rules.hp.filter(|_| report.verdict != Verdict::Winnable) {
            report.death = report.runs_out(hp).map(|room| (hp, room));
        }
        report.heat = wants_heat.then(|| Heat::of(&report)).transpose()?;
        Ok(report)
    }

    /// The verdict on his health, and then on the audit too.
    pub fn strict_verdict(&self) -> Verdict {
        self.verdict.max(match self.findings() {
            None if self.game.level.atlas.broken.is_empty() => Verdict::Unsettled,
            Some(findings) if findings.is_empty() => Verdict::Winnable,
            _ => Verdict::NotWinnable,
        })
    }

    /// The route is that of the worst reading. It stands only if the best one needs as much health.
    fn settle_doubts(&mut self) -> Result<()> {
        let (game, level) = (&self.game, &self.game.level);
        let with_exit = |(index, guard)| (index, format!("an exit and a {}", level.noun(guard)));
        let mut rooms: BTreeMap<_, _> = game.guarded_exits(&level.board).map(with_exit).collect();
        rooms.extend(level.doubts.iter().flat_map(|doubts| doubts.rooms.iter().cloned()));
        let on_stairs = |goal: &&Room| {
            game.goals.len() > 1 && level.content(level.index(**goal)) == Content::Stairs
        };
        if let Some(&goal) = game.goals.iter().find(on_stairs) {
            bail!(level.two_things(goal, "an exit and stairs"));
        }
        let Some(first) = rooms.first_key_value().filter(|_| game.start.is_some()) else {
            return Ok(());
        };
        let at_best = game.call_at_best();
        let (route, is_exact) =
            exact_or_estimate(at_best.options, |options| at_best.route(options))?;
        if self.is_exact && is_exact && route.first().map(|step| step.hp_before) != self.hp() {
            let on_route =
                route.iter().find_map(|step| rooms.get_key_value(&level.index(step.room)));
            let (&index, names) = on_route.unwrap_or(first);
            bail!(level.two_things(level.room(index), names));
        }
        let (count, room) = (rooms.len(), level.place(level.room(*first.0)));
        self.notes.push(format!("{count} room(s) hold two things, first {} at {room}. The route counts only what harms him there", first.1));
        (self.has_doubts, self.is_exact) = (true, self.is_exact && is_exact);
        Ok(())
    }

    pub fn hp(&self) -> Option<i64> {
        self.route.first().map(|step| step.hp_before)
    }

    pub fn finds(&self) -> impl Iterator<Item = (Step, Content)> {
        self.route.iter().copied().zip(self.finds.iter().copied())
    }

    /// Puts the route in the rooms of the maps, and works out what he finds on it.
    fn retell_route(&mut self) {
        let (level, mut entered, mut pressed) = (&self.game.level, HashSet::new(), HashSet::new());
        let retell = |step: Step| {
            let index = level.index(step.room);
            let (content, room) =
                (level.visible(index, level.content(index)), level.atlas.spares.get(&index));
            // The way from a porch to a neighbour of its portal is no step of its own.
            if content == Content::Warp
                && room.is_some_and(|&room| level.content(room) != Content::Warp)
            {
                return None;
            }
            let is_used = match content {
                Content::Key(colour) if level.is_switch(colour) => !pressed.insert(colour),
                _ => content.is_thing() && !entered.insert(level.board.whole(index)),
            };
            let room = room.map_or(step.room, |&room| level.room(room));
            Some((Step { room, ..step }, if is_used { Content::Value(0) } else { content }))
        };
        (self.route, self.finds) =
            std::mem::take(&mut self.route).into_iter().filter_map(retell).unzip();
    }

    /// What is wrong with the level, as the JSON has it. `None` if the audit could not tell.
    pub fn findings(&self) -> Option<Vec<&'static str>> {
        let broken = (!self.game.level.atlas.broken.is_empty()).then_some("broken link");
        Some(self.audit.as_ref().ok()?.findings().into_iter().chain(broken).collect())
    }

    /// Where the least health is too hard, the health of `--hp` may still be settled by itself.
    fn judge(&mut self, most: Option<i64>) -> Result<Verdict, Error> {
        let most = match (self.hp(), most) {
            (Some(hp), most) if most.is_none_or(|most| hp <= most) => return Ok(Verdict::Winnable),
            (_, most) if self.is_exact || most == Some(0) => return Ok(Verdict::NotWinnable),
            (_, Some(most @ ..=MOST_HP)) => most,
            _ => return Ok(Verdict::Unsettled),
        };
        let call = self.game.call();
        let given = call.options.full_hp(false).max_hp(self.game.cap_with(most)).hp(most);
        Ok(match call.route(&given) {
            Err(Error::TooHard) => Verdict::Unsettled,
            Ok(route) if route.is_empty() && self.has_doubts => Verdict::Unsettled,
            Ok(route) if route.is_empty() => Verdict::NotWinnable,
            route => {
                self.route = route?;
                Verdict::Winnable
            }
        })
    }

    /// Swaps the route for the shortest that can be found with the same health.
    fn shorten_route(&mut self) -> Result<(), Error> {
        let is_free = self.game.moves != Moves::Toward;
        if let Some(hp @ ..=MOST_HP) = self.hp().filter(|_| is_free) {
            let call = self.game.call();
            let given = call.options.full_hp(false).max_hp(self.game.cap_with(hp)).hp(hp);
            match call.route(&given.shortest(true).estimate(true)) {
                Ok(route) if route.len() < self.route.len() => self.route = route,
                Ok(_) | Err(Error::TooHard) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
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
}
