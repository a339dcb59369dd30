//! A level with its options, and a check of all four functions against brute force.

use super::ALWAYS_SUM_UP_TRAPS;
use crate::{EXIT, Movement, Options, Simd, UNREACHABLE};
use fastrand::Rng;

pub const WALL: i32 = 99;

/// Rooms are indices of `cells`.
#[derive(Clone, Debug)]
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
}

impl Case {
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
            cells[rng.usize(..len)] = rng.i32(1..=worst);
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
            cells,
            rows,
            cols,
            start,
            goal,
            movement: *rng.choice(&movements).unwrap(),
            max_hp: if rng.bool() {
                0
            } else {
                rng.i64(1..=3 * i64::from(worst))
            },
            full_hp: rng.u8(0..3) == 0,
        }
    }

    pub fn options(&self) -> Options {
        let place = |room: usize| ((room / self.cols) as u32, (room % self.cols) as u32);
        let (row, col) = place(self.start);
        let options = Options::new()
            .movement(self.movement)
            .wall(WALL)
            .start(row, col)
            .max_hp(self.max_hp)
            .full_hp(self.full_hp);
        self.goal
            .map(place)
            .map_or(options.exits(true), |(row, col)| options.goal(row, col))
    }

    pub fn check(&self) {
        let (rows, cols, hp) = (self.rows, self.cols, self.answer());
        let answer = Some(hp).filter(|&hp| hp != UNREACHABLE);
        let cap = answer.filter(|_| self.full_hp).unwrap_or(self.cap());
        let map = self.map(cap);
        // Two copies, with a potion between the rows that no route may drink.
        let padded = self
            .cells
            .chunks(cols)
            .flat_map(|row| row.iter().chain(&[1000]));
        let cells: Vec<i32> = padded.clone().chain(padded).copied().collect();
        let options = self.options().stride(cols + 1);

        for simd in Simd::available() {
            assert_eq!(
                crate::solve(&cells, rows, cols, &options.simd(simd)),
                Ok(answer),
                "{self:?}"
            );
        }
        for sum_up_traps in [false, true] {
            ALWAYS_SUM_UP_TRAPS.set(sum_up_traps);
            let (options, what) = (
                options.estimate(sum_up_traps),
                format_args!("{self:?}, {sum_up_traps}"),
            );
            let (mut need, mut answers) = (vec![0; rows * cols], [0; 2]);
            let result = crate::hp_map(&cells, rows, cols, &options, &mut need);
            assert_eq!((result, &need), (Ok(answer), &map), "{what}");
            let result = crate::solve_batch(&cells, rows, cols, &options, &mut answers);
            assert_eq!(
                (result, answers),
                (Ok(2 * answer.iter().len()), [hp; 2]),
                "{what}"
            );
            let steps = crate::route_vec(&cells, rows, cols, &options).unwrap();
            assert_eq!(steps.first().map(|step| step.hp_before), answer, "{what}");
            assert!(
                steps.is_empty() || self.replays(&steps, cap) && self.legs_are_best(&steps),
                "{what}: {steps:?}"
            );
        }
        ALWAYS_SUM_UP_TRAPS.set(false);
    }
}
