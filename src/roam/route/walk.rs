//! Walks a plan room by room.

use super::leg::{Area, Legs, Then};
use super::nearer::Course;
use super::plan::{Game, Plan};
use super::trim::Trimmer;
use crate::roam::budget::Budget;
use crate::roam::level::Level;
use crate::roam::rules::Kind;
use crate::roam::search::Question;
use crate::roam::search::win::Win;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, Room, UNREACHABLE};

/// A walk can lead over things that make others needless, and then it is trimmed and walked again.
const MOST_WALKS: usize = 8;

pub struct Walker<'a> {
    level: &'a Level<'a>,
    /// The rooms of each thing and goal.
    areas: Vec<Area>,
    trimmer: Trimmer<'a>,
    legs: Legs<'a>,
}

impl<'a> Walker<'a> {
    pub fn new(level: &'a Level) -> Result<Self, Error> {
        let (grid, graph) = (&level.grid, &level.graph);
        let mut areas = filled_vec(graph.nodes.len(), Area::EMPTY)?;
        for room in grid.all_but_floor()? {
            let area = &mut areas[grid.node(grid.spot(room)) as usize];
            *area = area.with(Area(room, room));
        }
        Ok(Self { level, areas, trimmer: Trimmer::new(graph)?, legs: Legs::new(grid)? })
    }

    /// All the rooms from the start, which he has entered.
    pub fn rooms(&mut self, mut game: Game, mut plan: Plan) -> Result<Vec<Room>, Error> {
        let mut rooms = filled_vec(1, self.level.grid.start)?;
        self.trimmer.budget = Question::of(self.level.grid.problem).budget_on(game.graph);
        self.trimmer.trim(&game, &mut plan, &|_| true)?;
        let mut rest = self.choose_first_stop(&game, &mut plan)?;
        if !rest.is_empty() {
            let course = Course::new(game.graph, &plan)?;
            for room in self.leg(&game, &course, rooms[0])?.into_iter().rev() {
                let id = self.node(room);
                rooms.try_push(room)?;
                if game.enter(id).is_thing() {
                    plan.drain(..usize::from(id == plan[1].id));
                    plan[0] = game.stop(id, 0);
                    break;
                }
            }
        }
        let here = rooms[rooms.len() - 1];
        // He may have come upon another thing first.
        if rest.first() != Some(&here) {
            rest = self.settle(&game, Some(here), &mut plan)?;
        }
        rooms.try_reserve_exact(rest.len())?;
        rooms.extend(&rest[1..]);
        Ok(rooms)
    }

    /// Returns the rooms from that stop on, or none if he can go straight to a goal.
    fn choose_first_stop(&mut self, game: &Game, plan: &mut Plan) -> Result<Vec<Room>, Error> {
        let mut course = Course::new(game.graph, plan)?;
        course.effort = i64::MAX;
        if course.take_nearer(game, self.level.grid.start, &mut self.legs, &mut self.trimmer)? {
            let first = course.plan[1].id;
            let rest = self.settle(game, None, &mut course.plan)?;
            // The rest of the way may show that he can do without it.
            if course.plan[1].id == first && !rest.is_empty() {
                *plan = course.plan;
                return Ok(rest);
            }
        }
        self.settle(game, None, plan)
    }

    /// Walks and trims until nothing changes. Without a room to start from, he begins on the first stop.
    fn settle(
        &mut self,
        game: &Game,
        from: Option<Room>,
        plan: &mut Plan,
    ) -> Result<Vec<Room>, Error> {
        let (mut work, mut walks) =
            (Question::of(self.level.grid.problem).budget_on(game.graph).left(), 0);
        let mut is_on_the_way = filled_vec(game.graph.nodes.len(), false)?;
        loop {
            let mut course = Course::new(game.graph, plan)?;
            if from.is_none() && course.is_last_leg() {
                return Ok(Vec::new());
            } else if walks > 0 || from.is_some() {
                course.effort = 0;
            }
            let (rooms, mut walked) = self.walk(game.copy()?, from, &mut course)?;
            (walks, self.trimmer.budget) = (walks + 1, Budget::new(work));
            for stop in walked.iter().filter(|stop| !course.has(stop.id)) {
                is_on_the_way[stop.id as usize] = true;
            }
            for turn in rooms.windows(3).filter(|rooms| rooms[0] == rooms[2]) {
                is_on_the_way[self.node(turn[1]) as usize] = false;
            }
            // What he picks up on his way anyway goes last, so that it can stand in for the rest.
            let is_settled = walks == MOST_WALKS
                || !course.plan[1..].iter().any(|stop| stop.node.is_prize())
                || !self.trimmer.trim(game, &mut walked, &|id| !is_on_the_way[id as usize])?;
            if is_settled {
                *plan = course.plan;
                return Ok(rooms);
            }
            self.trimmer.trim(game, &mut walked, &|_| true)?;
            (*plan, work) = (walked, self.trimmer.budget.left());
        }
    }

    /// Returns his rooms, and all the things that he used in them.
    fn walk(
        &mut self,
        mut game: Game,
        from: Option<Room>,
        course: &mut Course,
    ) -> Result<(Vec<Room>, Plan), Error> {
        let mut walked = Win { stops: collected(course.plan[..1].iter().copied())? };
        let (mut rooms, mut traps) = (Vec::new(), 0);
        let mut leg = match from {
            Some(from) => {
                rooms.try_push(from)?;
                Vec::new()
            }
            None => {
                traps = self.jump(&mut game, course)?;
                filled_vec(1, self.a_room_of(course.next().id))?
            }
        };
        loop {
            while let Some(room) = leg.pop() {
                let id = self.node(room);
                let is_new = !walked.stops[walked.stops.len() - 1].node.is_goal;
                let node = game.enter(id);
                rooms.try_push(room)?;
                if is_new {
                    walked.pass(id, node, &mut traps)?;
                }
                course.arrive_at(id);
                // Once it is dead, the best way may cross it twice.
                if node.kind == Kind::Monster
                    && self.areas[id as usize].0 != self.areas[id as usize].1
                {
                    break;
                }
            }
            let (here, problem) = (rooms[rooms.len() - 1], self.level.grid.problem);
            if if problem.exits { game.node(self.node(here)).is_goal } else { here == problem.goal }
            {
                return Ok((rooms, walked.stops));
            }
            course.take_nearer(&game, here, &mut self.legs, &mut self.trimmer)?;
            leg = self.leg(&game, course, here)?;
        }
    }

    /// Takes the damage of the first leg, and returns it. The rest of the walk must not count on the
    /// prizes on that leg: from some rooms he passes them, and from others he does not.
    fn jump(&mut self, game: &mut Game, course: &Course) -> Result<i64, Error> {
        let (ways, mut target) = (&mut self.trimmer.ways, [course.next().id].into_iter());
        let traps = ways.find(
            course.plan[0].id,
            &mut target,
            UNREACHABLE,
            &|id| course.toll(game, id),
            &mut Budget::unlimited(),
        )?;
        let traps = traps.expect("a plan has its legs");
        ways.path.iter().filter(|&&id| !course.has(id)).for_each(|&id| game.lose_prize(id));
        for &id in ways.path.iter().filter(|&&id| id != course.next().id) {
            if game.node(id).kind == Kind::Gate {
                game.enter(id);
            }
        }
        game.knight.hp -= traps;
        Ok(traps)
    }

    /// The way to the course's next stop, from its last room back.
    fn leg(&mut self, game: &Game, course: &Course, from: Room) -> Result<Vec<Room>, Error> {
        let (graph, here, goal) = (game.graph, self.node(from), self.level.grid.problem.goal);
        // A goal that is part of a large thing lies a few steps inside it.
        let is_inside_goal = graph.node(here).is_goal;
        let is_target = |id: u32| match course.is_last_leg() {
            true => graph.node(id).is_goal && game.knight.can_open(game.node(id)),
            false => id == course.next().id,
        };
        let next = [course.next().id];
        let targets = if course.is_last_leg() { &graph.goals[..] } else { &next };
        let mut targets = targets.iter().copied().filter(|&id| is_target(id) && !is_inside_goal);
        let area = match is_inside_goal {
            true => Area(goal, goal),
            false => {
                targets.clone().fold(Area::EMPTY, |area, id| area.with(self.areas[id as usize]))
            }
        };
        let (ways, limit) = (&mut self.trimmer.ways, if is_inside_goal { 0 } else { UNREACHABLE });
        ways.find(
            here,
            &mut targets,
            limit,
            &|id| course.toll(game, id),
            &mut Budget::unlimited(),
        )?;
        let rooms = self.legs.flood(
            from,
            area,
            |id| if is_target(id) { 0 } else { course.toll(game, id) },
            |id| ways.ahead_of(id),
            |room, id, _| {
                let has_arrived = if is_inside_goal { room == goal } else { is_target(id) };
                Ok(if has_arrived { Then::End } else { Then::GoOn })
            },
        )?;
        assert!(!rooms.is_empty(), "a plan has its legs");
        Ok(rooms)
    }

    fn node(&self, room: Room) -> u32 {
        self.level.grid.node(self.level.grid.spot(room))
    }

    fn a_room_of(&self, id: u32) -> Room {
        let Area(first, last) = self.areas[id as usize];
        let mut rooms = (first.col..=last.col).map(|col| Room { col, ..first });
        rooms.find(|&room| self.level.grid.node_of(room) == Some(id)).unwrap_or(first)
    }
}
