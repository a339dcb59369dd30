//! Walks a plan room by room.
//!
//! ```text
//! for each errand that is not done already:
//!     go to its monster or its lock
//!     or choose among its prizes, and go to the nearest of those until he has enough
//! go to the nearest goal
//! ```

use super::choose::Choice;
use super::game::{Game, Ground};
use super::leg::{Entering, Legs};
use super::plan::{Errand, Plan, Task};
use super::rooms::Rooms;
use crate::problem::verdict;
use crate::roam::budget::Budget;
use crate::roam::graph::NONE;
use crate::roam::graph::ways::Ways;
use crate::roam::level::grid::Grid;
use crate::roam::rules::{Kind, Knight, Node};
use crate::scratch::{TryPush, filled_vec};
use crate::shortcuts::Shortcut;
use crate::{Error, Room, Step, UNREACHABLE};

/// A leg that crosses a trap first floods all the floor around him, and one that takes stairs visits every
/// flight. Once the legs have come to each room this often, such a leg is searched from both its ends instead.
/// Choosing among prizes gets as much, and is skipped after that.
const PASSES: i64 = 3;

/// Where a leg ends.
#[derive(Clone, Copy)]
enum Aim<'a> {
    Goal,
    /// In any room of the thing in this one.
    Thing(Room),
    /// At any prize of this errand that he still wants, such as the one in this room.
    Prize(Room, &'a Knight),
}

/// Why a walk has ended early.
enum Stuck {
    /// The plan is wrong: a leg has no way, or breaks a rule.
    Plan,
    Error(Error),
}

impl From<Error> for Stuck {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

struct Walker<'a> {
    game: Game<'a>,
    legs: Legs<'a>,
    /// Made when they are first needed.
    both_ends: Option<(Rooms, Ways)>,
    for_legs: Budget,
    for_choices: Budget,
    /// The errand that he is on, and for each prize's `id` the errand that it is kept for, or `NONE`.
    errand: u32,
    kept_for: Vec<u32>,
    /// The most damage between him and that errand.
    damage: i64,
    /// Of the leg that was found last.
    path: Vec<Room>,
}

/// The steps of a plan, or `None` if it does not win.
pub fn follow(ground: Ground, hp: i64, plan: &Plan) -> Result<Option<Vec<Step>>, Error> {
    let mut walker = Walker::new(ground, hp)?;
    match walker.follow(plan) {
        Ok(()) => Ok(Some(walker.game.steps)),
        Err(Stuck::Plan) => Ok(None),
        Err(Stuck::Error(error)) => Err(error),
    }
}

/// If nothing can help him, a route is a single leg, and its damage gives the least health.
pub fn unaided(ground: Ground) -> Result<Vec<Step>, Error> {
    let Ground { problem, start, .. } = ground;
    let most = problem.hp.unwrap_or(problem.rules.max_hp);
    let mut walker = Walker::new(ground, most)?;
    if Some(problem.cell(ground.cells, start)) == problem.rules.wall {
        return Ok(Vec::new());
    }
    let first = ground.node(start);
    walker.damage = most - first.need(1);
    if walker.damage < 0 || !walker.game.knight.can_open(first) {
        return Ok(Vec::new());
    }
    let mut least = first.need(1);
    if !first.is_goal {
        let Some(damage) = walker.find(Aim::Goal)? else { return Ok(Vec::new()) };
        least += damage + ground.node(walker.path[walker.path.len() - 1]).damage();
    }
    if least > most {
        return Ok(Vec::new());
    }
    walker.game.start_with(verdict(problem.hp, least));
    let walked = walker.enter(start).and_then(|_| walker.walk(Aim::Goal));
    match walked {
        Err(Stuck::Error(error)) => Err(error),
        Err(Stuck::Plan) => unreachable!("the health is what this very way needs"),
        Ok(()) => Ok(walker.game.steps),
    }
}

impl<'a> Walker<'a> {
    fn new(ground: Ground<'a>, hp: i64) -> Result<Self, Error> {
        let Ground { problem, cells, level, .. } = ground;
        let has_passes = problem.shortcuts.has(Shortcut::OneEndFirst);
        let work = PASSES * problem.rows as i64 * problem.cols as i64;
        Ok(Self {
            game: Game::new(ground, hp)?,
            legs: Legs::new(problem, cells, level.map(|level| &level.grid))?,
            both_ends: None,
            for_legs: Budget::new(if has_passes { work } else { 0 }),
            for_choices: Budget::new(work),
            errand: 0,
            kept_for: Vec::new(),
            damage: 0,
            path: Vec::new(),
        })
    }

    fn follow(&mut self, plan: &Plan) -> Result<(), Stuck> {
        let ground = self.game.ground;
        if !plan.prizes.is_empty() {
            self.kept_for = filled_vec(ground.ids(), NONE)?;
        }
        for (errand, Errand { task, .. }) in (0..).zip(&plan.errands) {
            if let Task::Fetch { prizes, counted, .. } = task {
                self.keep(&plan.prizes[prizes.start..][..*counted], errand);
            }
        }
        self.enter(ground.start)?;
        for Errand { damage, task } in &plan.errands {
            self.damage += damage;
            match task {
                Task::Use(room) if self.game.node(*room).is_thing() => {
                    self.go(Aim::Thing(*room))?
                }
                Task::Use(_) => {}
                Task::Fetch { prizes, need, way_on, .. } => {
                    self.fetch(&plan.prizes[prizes.clone()], need, *way_on)?
                }
            }
            self.errand += 1;
        }
        self.damage += plan.last_damage;
        // A large thing with the goal in it is used in the first of its rooms that he enters.
        let is_goal_large = ground.has_large_things() && !ground.problem.exits;
        if is_goal_large && !self.game.is_won && self.game.node(ground.problem.goal).is_thing() {
            self.go(Aim::Thing(ground.problem.goal))?;
        }
        if self.game.is_won { Ok(()) } else { self.go(Aim::Goal) }
    }

    fn fetch(&mut self, prizes: &[Room], need: &Knight, way_on: (Room, i64)) -> Result<(), Stuck> {
        let (ground, errand) = (self.game.ground, self.errand);
        if self.on_arrival().has(need) {
            return Ok(());
        }
        self.keep(prizes, errand);
        let choice = Choice { game: &self.game, knight: self.on_arrival(), need };
        let mut chosen = None;
        if !self.for_choices.is_spent() && choice.is_open(prizes) {
            let take = |room| {
                let slot = &mut self.kept_for[ground.id(room)];
                *slot == errand && std::mem::replace(slot, NONE) == errand
            };
            chosen = choice.nearest(way_on, &mut self.legs, take, &mut self.for_choices)?;
            self.keep(prizes, NONE);
            self.keep(chosen.as_deref().unwrap_or(prizes), errand);
        }
        let prizes = chosen.as_deref().unwrap_or(prizes);
        for &room in prizes.iter().rev() {
            while self.wants(room, need) {
                self.go(Aim::Prize(room, need))?;
            }
        }
        Ok(())
    }

    fn keep(&mut self, prizes: &[Room], errand: u32) {
        prizes.iter().for_each(|&room| self.kept_for[self.game.ground.id(room)] = errand);
    }

    /// What he has at least, once he has come to his errand.
    fn on_arrival(&self) -> Knight {
        Knight { hp: self.game.knight.hp - self.damage, ..self.game.knight }
    }

    #[inline]
    fn wants(&self, room: Room, need: &Knight) -> bool {
        let node = self.game.node(room);
        node.is_prize() && self.on_arrival().wants(node, need)
    }

    fn go(&mut self, aim: Aim) -> Result<(), Stuck> {
        let has_stairs =
            self.game.ground.level.is_some_and(|level| !level.grid.stairs.flights.is_empty());
        let is_dear = self.for_legs.is_spent() && (self.damage > 0 || has_stairs);
        let found = match aim {
            Aim::Thing(room) | Aim::Prize(room, _) if is_dear => {
                self.find_from_both_ends(aim, room)?
            }
            _ => self.find(aim)?,
        };
        self.damage = found.ok_or(Stuck::Plan)?;
        self.walk(aim)
    }

    /// Leaves the best leg in `path`, and returns its damage.
    fn find(&mut self, aim: Aim) -> Result<Option<i64>, Error> {
        let rules = LegRules {
            game: &self.game,
            aim,
            errand: self.errand,
            kept_for: &self.kept_for,
            knight: self.on_arrival(),
        };
        let entering = &mut |room| rules.entering(room);
        self.legs.find(self.game.here(), self.damage, entering, &mut self.path, &mut self.for_legs)
    }

    /// The same, to one room. The two floods meet before either has gone far.
    fn find_from_both_ends(&mut self, aim: Aim, target: Room) -> Result<Option<i64>, Error> {
        let ground = self.game.ground;
        // A point of damage weighs more than all the steps of a leg.
        let weight = (ground.problem.rows * ground.problem.cols) as i64;
        let Some(limit) = (self.damage + 1).checked_mul(weight).filter(|&limit| limit < 1 << 62)
        else {
            return self.find(aim);
        };
        let rules = LegRules {
            game: &self.game,
            aim,
            errand: self.errand,
            kept_for: &self.kept_for,
            knight: self.on_arrival(),
        };
        let (rooms, ways) = match &mut self.both_ends {
            Some(made) => made,
            none => {
                let rooms = match ground.level {
                    Some(level) => Rooms::new(&level.grid)?,
                    None => Rooms::new(&Grid::new(ground.problem, ground.cells)?)?,
                };
                let ways = Ways::new(&rooms.graph)?;
                none.insert((rooms, ways))
            }
        };
        let toll = |id| match rooms.room(id) {
            None => 0,
            Some(room) if self.legs.is_floor(room) => 1,
            Some(room) => match rules.entering(room) {
                Entering::Costs(damage) if damage > self.damage => UNREACHABLE,
                Entering::Costs(damage) => damage * weight + 1,
                Entering::Ends => 1,
            },
        };
        let (from, to) = (rooms.id(self.game.here()), [rooms.id(target)]);
        let found =
            ways.find(&rooms.graph, from, &mut to.into_iter(), limit, &toll, &mut self.for_legs)?;
        self.path.clear();
        for room in ways.path.iter().filter_map(|&id| rooms.room(id)) {
            self.path.try_push(room)?;
            // He may come to another room of a large thing first.
            if ground.id(room) == ground.id(target) {
                break;
            }
        }
        Ok(found.map(|cost| cost / weight))
    }

    /// Walks the last leg that was found. If what he picks up makes its prize needless, he stops at the last
    /// prize before that one.
    fn walk(&mut self, aim: Aim) -> Result<(), Stuck> {
        let path = std::mem::take(&mut self.path);
        let (mut done, last) = (0, path.len().saturating_sub(1));
        let ground = self.game.ground;
        let is_prize =
            |&&room: &&Room| !self.legs.is_floor(room) && self.game.node(room).is_prize();
        let pause = match aim {
            Aim::Prize(_, need) => {
                path[..last].iter().rfind(is_prize).map(|&room| (ground.id(room), need))
            }
            _ => None,
        };
        while let Some(floor) = path[done..].iter().position(|&room| !self.legs.is_floor(room)) {
            let at = done + floor;
            self.game.cross(&path[done..at])?;
            self.damage = (self.damage - self.enter(path[at])?.damage()).max(0);
            done = at + 1;
            if pause.is_some_and(|(prize, need)| {
                ground.id(path[at]) == prize && !self.wants(path[last], need)
            }) {
                break;
            }
        }
        self.path = path;
        Ok(())
    }

    #[inline]
    fn enter(&mut self, room: Room) -> Result<Node, Stuck> {
        let node = self.game.enter(room)?.ok_or(Stuck::Plan)?;
        if node.is_thing() && !node.is_goal {
            self.legs.make_floor(room);
        }
        Ok(node)
    }
}

/// What he may enter on one leg.
struct LegRules<'a> {
    game: &'a Game<'a>,
    aim: Aim<'a>,
    errand: u32,
    kept_for: &'a [u32],
    /// As he arrives.
    knight: Knight,
}

impl LegRules<'_> {
    fn entering(&self, room: Room) -> Entering {
        let (ground, node) = (&self.game.ground, self.game.node(room));
        let kept_for = || self.kept_for.get(ground.id(room)).filter(|&&errand| errand != NONE);
        let ends = match self.aim {
            Aim::Goal => node.is_goal,
            Aim::Thing(thing) => node.is_thing() && ground.id(room) == ground.id(thing),
            Aim::Prize(_, need) => {
                node.is_prize() && kept_for() == Some(&self.errand) && self.knight.wants(node, need)
            }
        };
        let may_pass = match node.kind {
            _ if node.is_goal => false,
            Kind::Door => false,
            // The best way might cross a large one twice, which costs only once.
            Kind::Monster => !ground.has_large_things(),
            Kind::Potion | Kind::Key => kept_for().is_none_or(|&errand| errand <= self.errand),
            _ => true,
        };
        match self.knight.can_open(node) {
            true if ends => Entering::Ends,
            true if may_pass => Entering::Costs(node.damage()),
            _ => Entering::Costs(UNREACHABLE),
        }
    }
}
