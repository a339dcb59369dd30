//! Seeded random levels, and a check of all four functions against the oracles.

use crate::{Options, Simd, UNREACHABLE};
use fastrand::Rng;
use std::ops::RangeInclusive;

pub type Place = (usize, usize);

#[derive(Clone, Debug)]
pub struct Case {
    pub cells: Vec<i32>,
    pub levels: usize,
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
    pub start: Place,
    pub goal: Place,
    pub wall: Option<i32>,
    pub max_hp: i64,
    pub full_hp: bool,
}

/// Within 2 of 2^15 or 2^16, with either sign.
fn near_16_bits(rng: &mut Rng) -> i32 {
    [-1 << 16, -1 << 15, 1 << 15, 1 << 16][rng.usize(..4)] + rng.i32(-2..=2)
}

/// Ties, ordinary levels, sums on either side of 2^15 and 2^31, and the extremes.
pub fn random_cells(rng: &mut Rng, len: usize, route_len: usize) -> Vec<i32> {
    let brink = (i32::MAX as usize / route_len) as i32;
    let extremes = [i32::MIN, i32::MIN + 1, -1, 0, 1, i32::MAX];
    let narrow_brink = (i16::MAX as usize / route_len) as i32;
    let kind = rng.u8(0..15);
    let cell = |_| match kind {
        0 => rng.i32(-1..=1),
        1..=3 => rng.i32(-1000..400),
        4 => -brink - rng.i32(0..=1),
        5 => rng.i32(-brink..=0).saturating_mul(3),
        6 if rng.u32(0..len as u32) < 2 => extremes[rng.usize(..6)],
        6 => rng.i32(-9..9),
        7 => extremes[rng.usize(..6)],
        8 => rng.i32(..),
        9 | 10 => rng.i32(-100..40),
        11 => -narrow_brink - rng.i32(0..=1),
        12 if rng.u32(0..len as u32) >= 4 => rng.i32(-2..=2),
        12 | 13 => near_16_bits(rng),
        _ => rng.i32(-narrow_brink..=narrow_brink).saturating_mul(8),
    };
    (0..len).map(cell).collect()
}

impl Case {
    /// Levels without options.
    pub fn plain(cells: Vec<i32>, rows: usize, cols: usize) -> Self {
        Self {
            levels: cells.len() / (rows * cols),
            cells,
            rows,
            cols,
            stride: cols,
            start: (0, 0),
            goal: (rows - 1, cols - 1),
            wall: None,
            max_hp: 0,
            full_hp: false,
        }
    }

    pub fn random(rng: &mut Rng, rows: usize, cols: usize, levels: usize) -> Self {
        let stride = match rng.u8(0..8) {
            0 => cols.next_multiple_of(512),
            1..=3 => cols + rng.usize(1..9),
            _ => cols,
        };
        let len = (levels * rows - 1) * stride + cols;
        let mut cells = random_cells(rng, len, rows + cols - 1);
        let wall = rng.bool().then(|| {
            [i32::MIN, -1, 0, i32::MAX, near_16_bits(rng), near_16_bits(rng)][rng.usize(..6)]
        });
        let walls_in_100 = [0, 2, 10][rng.usize(..3)];
        for (i, cell) in cells.iter_mut().enumerate() {
            if i % stride >= cols {
                *cell = rng.i32(..);
            } else if rng.u8(0..100) < walls_in_100 {
                *cell = wall.unwrap_or(*cell);
            }
        }
        let mut ends = |side: usize| match rng.u8(0..8) {
            0..=2 => (0, side - 1),
            3..=5 => (side - 1, 0),
            _ => (rng.usize(..side), rng.usize(..side)),
        };
        let (down, across) = (ends(rows), ends(cols));
        let mut case = Self {
            cells,
            levels,
            rows,
            cols,
            stride,
            start: (down.0, across.0),
            goal: (down.1, across.1),
            wall,
            max_hp: 0,
            full_hp: true,
        };
        // The caps that matter are those near the least bar, and near the size of a lane.
        let bar = case.answer(0).min(1 << 40);
        case.max_hp = match rng.u8(0..12) {
            0..=2 => (bar + rng.i64(-1..=1)).max(1),
            3 => rng.i64(1..=2 * bar),
            4 => (1 << 31) + rng.i64(-1..=1),
            6 | 7 => near_16_bits(rng).abs().into(),
            5 => i64::MAX - rng.i64(0..=1),
            _ => 0,
        };
        case.full_hp = rng.u8(0..4) == 0;
        case
    }

    pub fn options(&self) -> Options {
        let options = Options::new()
            .stride(self.stride)
            .start(self.start.0 as u32, self.start.1 as u32)
            .goal(self.goal.0 as u32, self.goal.1 as u32)
            .max_hp(self.max_hp)
            .full_hp(self.full_hp);
        self.wall.map_or(options, |wall| options.wall(wall))
    }

    /// Holds the public functions to the oracles on each instruction set, and then each kernel.
    pub fn check(&self, seed: u64) {
        let (cells, rows, cols) = (&self.cells, self.rows, self.cols);
        let answers: Vec<i64> = (0..self.levels).map(|level| self.answer(level)).collect();
        let solvable = answers.iter().filter(|&&hp| hp != UNREACHABLE).count();
        let answer = Some(answers[0]).filter(|&answer| answer != UNREACHABLE);
        let cap = answer.filter(|_| self.full_hp).unwrap_or(self.cap());
        let map = self.map(cap);
        let route = answer.map_or(Vec::new(), |hp| self.route(&map, hp, cap));

        for options in Simd::available().map(|simd| self.options().simd(simd)) {
            let what = format!("seed {seed}, {rows} x {cols}, {options:?}");
            let mut batch = vec![-1; self.levels];
            let result = crate::solve_batch(cells, rows, cols, &options, &mut batch);
            assert_eq!((result, &batch), (Ok(solvable), &answers), "{what}");
            assert_eq!(crate::solve(cells, rows, cols, &options), Ok(answer), "{what}");

            let mut need = vec![-1; rows * cols + 1];
            let result = crate::hp_map(cells, rows, cols, &options, &mut need);
            assert_eq!((result, need.pop()), (Ok(answer), Some(-1)), "{what}");
            assert_eq!(need, map, "{what}");
            assert_eq!(crate::route_vec(cells, rows, cols, &options).unwrap(), route, "{what}");
        }
        self.check_kernels(seed, cap, &map, &route);
        self.check_per_lane(seed);
    }
}

/// Checks `count` random cases within the given sizes.
pub fn check_random(count: u64, [rows, cols, levels]: [RangeInclusive<usize>; 3]) {
    for seed in 0..count {
        let mut rng = Rng::with_seed(seed);
        let [rows, cols, levels] = [&rows, &cols, &levels].map(|range| rng.usize(range.clone()));
        Case::random(&mut rng, rows, cols, levels).check(seed);
    }
}
