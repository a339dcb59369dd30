//! A level with its options, and a check of all four functions against brute force.

use crate::entity::*;
use crate::problem::Problem;
use crate::shortcuts::Shortcut;
use crate::{EXIT, Movement, Options, Simd, UNREACHABLE, roam};
use fastrand::Rng;

pub const WALL: i32 = 99;

impl Problem {
    pub fn switch_off(&mut self, shortcuts: &[Shortcut]) {
        shortcuts.iter().for_each(|&shortcut| self.shortcuts.switched_off |= 1 << shortcut as u32);
    }
}

/// Rooms are indices of `cells`.
#[derive(Clone, Debug, Default)]
pub struct Case {
    pub cells: Vec<i32>,
    pub rows: usize,
    pub cols: usize,
    pub start: usize,
    /// `None` for the exits.
    pub goal: Option<usize>,
    pub movement: Movement,
    pub max_hp: i64,
    pub full_hp: bool,
    pub wall: Option<i32>,
    pub entities: bool,
    pub keys: [u8; COLOURS],
}

impl Case {
    /// Four ways from the first room to the last, around `WALL`.
    pub fn new(cells: Vec<i32>, rows: usize) -> Self {
        Self {
            cols: cells.len() / rows,
            goal: Some(cells.len() - 1),
            cells,
            rows,
            movement: Movement::FourWay,
            wall: Some(WALL),
            ..Self::default()
        }
    }

    /// `/` ends a row. `W` is a wall and `X` an exit. `M`, `K`, `D`, `G`, `L`, `S`, `T`, `O` and `P` with a
    /// number are a monster, a key, a door, a gate, a gated exit, stairs, a warp, a one-way room and a
    /// part. `@` marks the start and `!` the goal.
    pub fn parse(text: &str) -> Self {
        let words = || text.split_whitespace().filter(|&word| word != "/");
        let cell = |word: &str| {
            let word = word.trim_start_matches(['@', '!']);
            let number = word[1..].parse::<u8>().unwrap_or(0);
            match &word[..1] {
                "W" => WALL,
                "X" => EXIT,
                "M" => monster(number.into()).unwrap(),
                "K" => key(number).unwrap(),
                "D" => door(number).unwrap(),
                "G" => gate(number).unwrap(),
                "L" => gated_exit(number).unwrap(),
                "S" => stairs(number.into()),
                "T" => warp(number.into()),
                "O" => one_way(number / 16, number % 16).unwrap(),
                "P" => part(number).unwrap(),
                _ => word.parse().unwrap(),
            }
        };
        Self {
            start: words().position(|word| word.contains('@')).unwrap(),
            goal: words().position(|word| word.contains('!')),
            entities: true,
            ..Self::new(words().map(cell).collect(), text.split('/').count())
        }
    }

    pub fn random(rng: &mut Rng, rows: usize, cols: usize, most_potions: usize) -> Self {
        let len = rows * cols;
        let (walls, floor) = (rng.u8(0..30), rng.u8(0..70));
        let worst = *rng.choice(&[2, 6, 12, 12, i32::MAX]).unwrap();
        let mut cells: Vec<i32> = (0..len)
            .map(|_| match rng.u8(0..100) {
                roll if roll < walls => WALL,
                roll if roll < walls + floor => 0,
                _ => -1 - rng.i32(0..=worst),
            })
            .collect();
        for _ in 0..rng.usize(0..=2 * most_potions).min(most_potions) {
            cells[rng.usize(..len)] = rng.i32(1..=worst.min(RESERVED - 1));
        }
        let mut room = |usual: usize| if rng.bool() { usual } else { rng.usize(..len) };
        let (start, goal) = (room(0), room(len - 1));
        let goal = (rng.u8(0..4) > 0).then_some(goal);
        for _ in 0..goal.map_or(rng.usize(0..4), |_| 0) {
            cells[rng.usize(..len)] = EXIT;
        }
        let movements = [
            Movement::FourWay,
            Movement::FourWay,
            Movement::EightWay,
            Movement::EightWayNoCornerCutting,
        ];
        Self {
            start,
            goal,
            movement: *rng.choice(&movements).unwrap(),
            max_hp: if rng.bool() { 0 } else { rng.i64(1..=3 * i64::from(worst)) },
            full_hp: rng.u8(0..3) == 0,
            ..Self::new(cells, rows)
        }
    }

    /// Each level has its own mix of things, in one or two colours.
    pub fn with_entities(rng: &mut Rng, rows: usize, cols: usize, most_things: usize) -> Self {
        let mut case = Self::random(rng, rows, cols, 0);
        let (colours, worst) = (rng.u8(1..=2), rng.u32(2..=9));
        let kinds: Vec<_> = (0..rng.usize(2..=8)).map(|_| rng.u8(0..7)).collect();
        for _ in 0..rng.usize(1..=2 * most_things).min(most_things) {
            let colour = 15 * rng.u8(..colours);
            case.cells[rng.usize(..rows * cols)] = match rng.choice(&kinds).unwrap() {
                0 => Ok(rng.u32(1..=worst + 3) as i32),
                1 => monster(rng.u32(0..=worst)),
                2 | 3 => key(colour),
                4 => door(colour),
                5 => gate(colour),
                _ if case.goal.is_none() => gated_exit(colour),
                _ => monster(rng.u32(1..=worst)),
            }
            .unwrap();
        }
        for _ in 0..rng.usize(0..12).saturating_sub(7) {
            case.cells[rng.usize(..rows * cols)] = stairs(u16::MAX * rng.u16(0..2));
        }
        case.keys[0] = rng.u8(0..6).saturating_sub(3);
        case.entities = true;
        case
    }

    /// Adds one-way rooms, warps, large things and an entrance.
    pub fn with_one_ways(mut self, rng: &mut Rng) -> Self {
        let (len, cols, directions) = (self.cells.len(), self.cols, [UP, DOWN, LEFT, RIGHT]);
        for _ in 0..rng.usize(0..=len / 3) {
            let direction = *rng.choice(&directions).unwrap();
            self.cells[rng.usize(..len)] = match rng.u8(0..10) {
                0..3 => one_way(direction, direction).unwrap(),
                3..6 => one_way(ANY_WAY, direction).unwrap(),
                6..8 => one_way(rng.u8(0..16), rng.u8(0..16)).unwrap(),
                8 => warp(u16::MAX * rng.u16(0..2)),
                _ => stairs(0),
            };
        }
        if rng.u8(0..4) == 0 {
            self.cells[self.start] = ENTRANCE;
        }
        let mut is_taken = vec![false; len];
        for _ in 0..rng.usize(0..2) * rng.usize(0..len) {
            let (room, way) = (rng.usize(..len), rng.usize(..4));
            let next = [room.wrapping_sub(cols), room + cols, room.wrapping_sub(1), room + 1][way];
            if next < len
                && (way < 2 || next / cols == room / cols)
                && (self.is_thing(next) && self.cells[next] >> 24 != 0x64 || self.cells[next] == 0)
                && !is_taken[room]
            {
                self.cells[room] = part(directions[way]).unwrap();
                (is_taken[room], is_taken[next]) = (true, true);
            }
        }
        self
    }

    /// A ring of corridor with ledges in it, and a spur. What is free to take is then often not free to
    /// come back from.
    pub fn ring(rng: &mut Rng) -> Self {
        let cols = rng.usize(3..=5);
        let mut case = Self::with_entities(rng, 4, cols, 8);
        case.cells.iter_mut().filter(|cell| **cell == WALL).for_each(|cell| *cell = 0);
        case.cells[cols + 1..2 * cols - 1].fill(WALL);
        case.cells[3 * cols + 1..].fill(WALL);
        for (room, direction) in
            [(1, RIGHT), (2 * cols - 1, DOWN), (2 * cols + 1, LEFT), (cols, UP)]
        {
            if rng.bool() {
                case.cells[room] = one_way(direction, direction).unwrap();
            }
        }
        Self { start: 0, goal: case.goal.map(|_| 3 * cols), ..case }
    }

    /// A corridor with pockets, in which a low cap makes the order of fights and potions matter.
    pub fn capped_corridor(rng: &mut Rng) -> Self {
        let (cols, traps) = (rng.usize(5..=8), rng.usize(0..=2));
        let room = |rng: &mut Rng| match rng.usize(0..9) {
            0..3 => rng.i32(2..=8),
            3..6 => monster(rng.u32(1..=8)).unwrap(),
            roll if roll < 6 + traps => rng.i32(-2..=-1),
            _ => 0,
        };
        let mut cells = vec![WALL; 3 * cols];
        cells[cols..2 * cols].fill_with(|| room(rng));
        for _ in 0..rng.usize(1..=3) {
            cells[2 * cols * rng.usize(0..2) + rng.usize(..cols - 1)] = room(rng);
        }
        cells[2 * cols - 1] = monster(rng.u32(5..=16)).unwrap();
        let full_hp = rng.u8(0..3) == 0;
        Self {
            start: cols + rng.usize(..cols - 1),
            goal: Some(2 * cols - 1),
            max_hp: if full_hp { 0 } else { rng.i64(10..=22) },
            full_hp,
            entities: true,
            ..Self::new(cells, 3)
        }
    }

    pub fn options(&self) -> Options {
        let place = |room: usize| ((room / self.cols) as u32, (room % self.cols) as u32);
        let (row, col) = place(self.start);
        let entrance = self.entities && self.cells[self.start] == ENTRANCE;
        let options =
            if entrance { Options::new().entrance(true) } else { Options::new().start(row, col) }
                .movement(self.movement)
                .max_hp(self.max_hp)
                .full_hp(self.full_hp)
                .entities(self.entities)
                .keys(self.keys);
        let options = self.wall.map_or(options, |wall| options.wall(wall));
        self.goal.map(place).map_or(options.exits(true), |(row, col)| options.goal(row, col))
    }

    /// Says whether any of its routes has a side trip, which a few may.
    pub fn check(&self) -> bool {
        std::panic::catch_unwind(|| self.check_all()).unwrap_or_else(|_| panic!("{self:?}"))
    }

    fn check_all(&self) -> bool {
        let mut has_a_side_trip = false;
        let (rows, cols, hp) = (self.rows, self.cols, self.answer());
        let answer = Some(hp).filter(|&hp| hp != UNREACHABLE);
        let cap = answer.filter(|_| self.full_hp).unwrap_or(self.cap());
        let map = self.map(cap);
        // Two copies, with a potion between the rows that no route may drink.
        let padded = self.cells.chunks(cols).flat_map(|row| row.iter().chain(&[1000]));
        let cells: Vec<i32> = padded.clone().chain(padded).copied().collect();
        let options = self.options().stride(cols + 1);

        // The tiles must agree with the graph, on each instruction set.
        let problem = |options: Options, on_tiles: bool| {
            let mut problem = Problem::new(rows, cols, &options).unwrap();
            // A level this small would seldom earn its bound, or a search from both ends.
            if !on_tiles {
                problem.switch_off(&[
                    Shortcut::Tiles,
                    Shortcut::BoundOnDemand,
                    Shortcut::OneEndFirst,
                ]);
            }
            problem
        };
        for (simd, on_tiles) in Simd::available().flat_map(|simd| [(simd, false), (simd, true)]) {
            assert_eq!(roam::solve(&problem(options.simd(simd), on_tiles), &cells), Ok(hp));
        }
        // The least health, and then healths around it.
        let given = [hp - 1, hp, hp.saturating_add(hp / 2 + 2)].map(|hp| Some(hp.min(1 << 53)));
        let given = given.into_iter().filter(|_| !self.full_hp);
        for (i, given) in [None].into_iter().chain(given).enumerate() {
            let answer =
                given.map_or(answer, |given| Some(given.min(cap)).filter(|&has| has >= hp));
            let options = given.map_or(options, |hp| options.hp(hp)).estimate(i % 2 == 1);
            let what = format_args!("{self:?} with {given:?}");
            let (mut need, mut answers) = (vec![0; rows * cols], [0; 2]);
            let result = crate::solve_batch(&cells, rows, cols, &options, &mut answers);
            let batch = (Ok(2 * answer.iter().len()), [answer.unwrap_or(UNREACHABLE); 2]);
            assert_eq!((result, answers), batch, "{what}");
            for problem in [false, true].map(|on_tiles| problem(options, on_tiles)) {
                let result = roam::hp_map(&problem, &cells, &mut need);
                assert_eq!((result, &need), (Ok(answer.unwrap_or(UNREACHABLE)), &map), "{what}");
                let steps = roam::route(&problem, &cells).unwrap();
                assert_eq!(steps.first().map(|step| step.hp_before), answer, "{what}");
                if !steps.is_empty() {
                    let what = format_args!("{what}: {:?}", self.rooms_of(&steps));
                    assert!(self.replays(&steps, cap), "{what}");
                    assert!(self.legs_are_best(&steps), "{what}");
                    has_a_side_trip |= self.has_a_side_trip(&steps, cap);
                }
            }
        }
        has_a_side_trip
    }
}
