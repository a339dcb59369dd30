//! The route with the fewest steps that a health survives. It is an A* search over rooms and things used.
//!
//! ```text
//! find the things that matter                                           (things)
//! find the steps and the damage that lie ahead of each room at least    (ahead)
//! take the visit whose steps so far and ahead are fewest, until one is at a goal:
//!     skip it if he has been there in no more steps, and no worse off
//!     make each move after which he may still survive, and still beat the plain route
//! ```

mod ahead;
mod things;

use super::game::{Game, Ground};
use super::rooms::Rooms;
use crate::entity::COLOURS;
use crate::roam::budget::{Budget, QUEUEING};
use crate::roam::graph::queue::Queue;
use crate::roam::graph::states::States;
use crate::roam::graph::{NONE, OUT};
use crate::roam::level::Level;
use crate::roam::rules::{Kind, Knight, Node};
use crate::roam::search::Question;
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, Room, Step};
use ahead::Ahead;
use things::Things;

/// The most bytes of visits, and of sets. With their spare capacity and the two tables of states, they stay
/// below the 512 MiB that the header promises.
const CEILING: usize = 48 << 20;

/// The searches that are tried in turn. Each gets two thirds of the work that is left.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Exact,
    /// Nothing hurts, so there are far fewer states. If he survives its route anyway, that is the shortest.
    WithoutHealth,
    /// Each step ahead counts twice, which leads to a goal far sooner, but proves nothing.
    Estimate,
}

/// He has entered this node of `Rooms`.
#[derive(Clone, Copy)]
struct Visit {
    id: u32,
    set: u32,
    hp: i64,
    moves: u32,
    /// The visit that he came from.
    before: u32,
}

/// What follows from a set of things used.
#[derive(Clone, Copy)]
struct Set {
    keys: [i32; COLOURS],
    healing_left: i64,
    fought: i64,
    layer: usize,
    /// If it has one more monster or door than another set: that set.
    without_blocker: Option<u32>,
}

struct Search<'a> {
    rooms: &'a Rooms,
    things: &'a Things,
    ahead: &'a Ahead,
    cap: i64,
    /// Only a route of fewer moves is of interest.
    to_beat: u32,
    method: Method,
    sets: Vec<Set>,
    /// The bits of each set, one after the other. `numbers` has 1 more than the index of each.
    bits: Vec<u64>,
    numbers: States,
    /// The most health with which he has gone on from each node and set.
    healths: States,
    visits: Vec<Visit>,
    queue: Queue,
}

/// Takes the plain route, which says what health he has.
pub fn shortest(level: &Level, plain: Vec<Step>) -> Result<Vec<Step>, Error> {
    let (ground, question) = (Ground::of(level), Question::of(level.grid.problem));
    let (hp, last) = (plain[0].hp_before, plain[plain.len() - 1]);
    // Without things the least health allows only the least damage, and the plain route is the shortest such.
    let is_one_leg =
        level.graph.things.is_empty() && level.grid.parts.iter().all(|part| part.node.is_floor());
    if is_one_leg && last.hp_before == ground.node(last.room).need(1) {
        return Ok(plain);
    }
    let (knight, mut budget) = (Knight::new(hp, question.keys), question.budget());
    let cap = ground.problem.cap_for(hp);
    let mut rooms = Rooms::new(&level.grid)?;
    let things = things::fill(&mut rooms, level, &knight, cap, plain.len())?;
    let ahead =
        Ahead::new(&rooms, &knight, things.most_hp, !ground.has_large_things(), &mut budget)?;
    let search = |method, budget: &mut Budget| {
        let search = Search {
            rooms: &rooms,
            things: &things,
            ahead: &ahead,
            cap,
            to_beat: (plain.len() - 1).try_into().unwrap_or(NONE),
            method,
            sets: Vec::new(),
            bits: Vec::new(),
            numbers: States::default(),
            healths: States::default(),
            visits: Vec::new(),
            queue: Queue::default(),
        };
        search.run(rooms.id(ground.start), &knight, budget)
    };
    let estimate = question.estimate.then_some(Method::Estimate);
    for method in [Method::Exact, Method::WithoutHealth].into_iter().chain(estimate) {
        let allowance = budget.left() - budget.left() / 3;
        match budget.lend(allowance, |lent| search(method, lent)) {
            Err(Error::TooHard) => {}
            Err(error) => return Err(error),
            Ok(None) => return Ok(plain),
            Ok(Some(backwards)) => {
                let route = backwards.iter().rev().filter_map(|&id| rooms.room(id));
                if let Some(steps) = played(Game::new(ground, hp)?, route)? {
                    return Ok(steps);
                }
                debug_assert!(method == Method::WithoutHealth, "a shortest route was dropped");
            }
        }
    }
    if question.estimate { Ok(plain) } else { Err(Error::TooHard) }
}

/// `None` unless he survives.
fn played(mut game: Game, rooms: impl Iterator<Item = Room>) -> Result<Option<Vec<Step>>, Error> {
    for room in rooms {
        if game.enter(room)?.is_none() {
            return Ok(None);
        }
    }
    Ok(Some(game.steps))
}

impl Search<'_> {
    /// The nodes of a route from the goal back to the start, or `None` if none beats the plain one.
    fn run(
        mut self,
        start: u32,
        knight: &Knight,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u32>>, Error> {
        let graph = &self.rooms.graph;
        let keys = knight.keys.map(|count| count as i32);
        self.sets.try_push(Set {
            keys,
            healing_left: self.things.healing,
            fought: 0,
            layer: 0,
            without_blocker: None,
        })?;
        self.bits = filled_vec(self.things.count.div_ceil(64), 0)?;
        self.enter(
            start,
            Visit { id: start, set: 0, hp: knight.hp, moves: 0, before: NONE },
            budget,
        )?;
        while let Some((_, at)) = self.queue.pop() {
            let visit = self.visits[at as usize];
            if graph.node(visit.id).is_goal {
                return self.way_back(at).map(Some);
            } else if self.is_beaten(visit, budget) {
                continue;
            }
            self.healths.raise(visit.id, &[visit.set.into()], visit.hp)?;
            for next in graph.beside(visit.id, OUT) {
                let moves = visit.moves + u32::from(self.rooms.room(next).is_some());
                self.enter(next, Visit { moves, before: at, ..visit }, budget)?;
                let of_sets = size_of_val(&self.sets[..]) + size_of_val(&self.bits[..]);
                if budget.is_spent() || of_sets.max(size_of_val(&self.visits[..])) > CEILING {
                    return Err(Error::TooHard);
                }
            }
        }
        Ok(None)
    }

    /// Queues a visit to this node, unless that is sure to be of no use. `visit` has what he brings.
    #[inline]
    fn enter(&mut self, id: u32, mut visit: Visit, budget: &mut Budget) -> Result<(), Error> {
        budget.charge(1);
        let (mut node, mut bit) = (self.rooms.graph.node(id), self.things.bits[id as usize]);
        let counts_health = self.method != Method::WithoutHealth;
        let is_used = |bit| self.bits_of(visit.set)[bit as usize / 64] >> (bit % 64) & 1 != 0;
        if bit != NONE && is_used(bit) || !counts_health && node.value != 0 {
            node = Node::default();
            bit = NONE;
        }
        let (is_new, mut set) = (bit != NONE, self.sets[visit.set as usize]);
        if node.is_lock() && set.keys[node.slot()] == 0 {
            return Ok(());
        }
        visit.id = id;
        visit.hp = self.cap.min(visit.hp + node.value);
        if is_new {
            set = self.after(visit.set, node);
        }
        let Some(steps) = self.ahead.steps(id, set.layer) else { return Ok(()) };
        let may_survive =
            visit.hp > 0 && visit.hp + set.healing_left > self.ahead.damage(id, set.fought);
        if counts_health && !may_survive || visit.moves.saturating_add(steps) >= self.to_beat {
            return Ok(());
        } else if is_new {
            visit.set = self.with_thing(visit.set, bit, set, budget)?;
        }
        if !self.is_beaten(visit, budget) {
            budget.charge(QUEUEING);
            let weight = if self.method == Method::Estimate { 2 } else { 1 };
            let key = i64::from(visit.moves) + weight * i64::from(steps);
            self.queue.push(key, self.visits.len() as u32)?;
            self.visits.try_push(visit)?;
        }
        Ok(())
    }

    /// Whether he has gone on from this node before, in no more steps and no worse off. He is no worse off with a
    /// door still shut and its key in hand, or with a monster still alive and the health for that fight.
    #[inline]
    fn is_beaten(&self, visit: Visit, budget: &mut Budget) -> bool {
        let Set { fought, healing_left, .. } = self.sets[visit.set as usize];
        let earlier = |&set: &u32| self.sets[set as usize].without_blocker;
        std::iter::successors(Some(visit.set), earlier).any(|set| {
            budget.charge(1);
            let hp = visit.hp + fought - self.sets[set as usize].fought;
            // Under a cap it can pay to fight first, and drink afterwards.
            let can_wait = hp == visit.hp || healing_left <= self.cap - hp;
            can_wait && hp <= self.healths.of(visit.id, &[set.into()])
        })
    }

    fn after(&self, old: u32, thing: Node) -> Set {
        let mut set = self.sets[old as usize];
        set.without_blocker = matches!(thing.kind, Kind::Monster | Kind::Door).then_some(old);
        set.keys[thing.slot()] += thing.keys_gained() as i32;
        set.healing_left -= thing.value.max(0);
        set.fought += if thing.kind == Kind::Monster { thing.damage() } else { 0 };
        set.layer = self.ahead.layer_after(thing, set.layer);
        set
    }

    fn bits_of(&self, set: u32) -> &[u64] {
        let words = self.things.count.div_ceil(64);
        &self.bits[set as usize * words..][..words]
    }

    /// The index of the set that has one more thing than an old one.
    fn with_thing(
        &mut self,
        old: u32,
        bit: u32,
        set: Set,
        budget: &mut Budget,
    ) -> Result<u32, Error> {
        let (words, first) = (self.bits_of(old).len(), self.bits.len());
        budget.charge(QUEUEING + words);
        self.bits.try_reserve(words)?;
        self.bits.extend_from_within(old as usize * words..(old as usize + 1) * words);
        self.bits[first + bit as usize / 64] |= 1 << (bit % 64);
        match self.numbers.of(0, &self.bits[first..]) {
            0 => {
                self.sets.try_push(set)?;
                self.numbers.raise(0, &self.bits[first..], self.sets.len() as i64)?;
                Ok(self.sets.len() as u32 - 1)
            }
            number => {
                self.bits.truncate(first);
                Ok(number as u32 - 1)
            }
        }
    }

    fn way_back(&self, mut at: u32) -> Result<Vec<u32>, Error> {
        let mut ids = Vec::new();
        while let Some(visit) = self.visits.get(at as usize) {
            ids.try_push(visit.id)?;
            at = visit.before;
        }
        Ok(ids)
    }
}
