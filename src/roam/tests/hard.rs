//! Levels that are beyond brute force, and those beyond the search too.

use super::case::{Case, WALL};
use super::seeds;
use crate::{EXIT, Error, Step, UNDECIDED, UNREACHABLE};

impl Case {
    pub fn solve(&self, estimate: bool) -> Result<Option<i64>, Error> {
        crate::solve(&self.cells, self.rows, self.cols, &self.options().estimate(estimate))
    }

    /// The same level with each room moved, into `rows` rows.
    fn moved(&self, rows: usize, to: impl Fn(usize, usize) -> usize) -> Self {
        let to = |room: usize| to(room / self.cols, room % self.cols);
        let mut cells = self.cells.clone();
        (0..cells.len()).for_each(|room| cells[to(room)] = self.cells[room]);
        Self {
            cols: cells.len() / rows,
            cells,
            rows,
            start: to(self.start),
            goal: self.goal.map(to),
            ..*self
        }
    }

    fn without_potions(&self) -> Self {
        let drain = |&cell: &i32| {
            if [WALL, EXIT].contains(&cell) { cell } else { cell.min(0) }
        };
        Self { cells: self.cells.iter().map(drain).collect(), ..*self }
    }

    /// All four functions agree on an estimate, which a route survives. Returns it.
    pub fn check_estimate(&self) -> i64 {
        let (cells, rows, cols, options) =
            (&self.cells, self.rows, self.cols, self.options().estimate(true));
        let answer = match self.solve(true) {
            Err(Error::TooHard) => return UNDECIDED,
            answer => answer.unwrap(),
        };
        let hp = answer.unwrap_or(UNREACHABLE);
        let (mut need, mut batch) = (vec![0; rows * cols], [0]);
        assert_eq!(crate::hp_map(cells, rows, cols, &options, &mut need), Ok(answer));
        assert!(need[self.start] == hp || self.full_hp && need[self.start] < hp);
        crate::solve_batch(cells, rows, cols, &options, &mut batch).unwrap();
        assert_eq!(batch, [hp]);
        let steps = crate::route_vec(cells, rows, cols, &options).unwrap();
        assert_eq!(steps.first().map(|step| step.hp_before), answer);
        assert!(
            steps.is_empty() || self.replays(&steps, if self.full_hp { hp } else { self.cap() }),
            "{self:?}"
        );
        hp
    }
}

#[test]
fn a_transposed_or_mirrored_level_has_the_same_answer() {
    let (mut tried, mut exact) = (0, 0);
    for mut rng in seeds(800) {
        let (rows, cols) = (rng.usize(6..=14), rng.usize(6..=14));
        let case = match rng.bool() {
            true => Case::random(&mut rng, rows, cols, 24),
            false => Case::with_entities(&mut rng, rows, cols, 40),
        };
        let transposed = case.moved(cols, |row, col| col * rows + row);
        let mirrored = case.moved(rows, |row, col| row * cols + cols - 1 - col);
        let answers = [&case, &transposed, &mirrored].map(|case| case.solve(false));
        assert!(answers.iter().all(|hp| matches!(hp, Ok(_) | Err(Error::TooHard))), "{case:?}");
        let estimate = case.check_estimate();
        for (i, hp) in answers.iter().flatten().enumerate() {
            assert_eq!(Some(hp), answers.iter().flatten().next(), "{case:?}");
            assert!(
                estimate >= hp.unwrap_or(UNDECIDED) && (estimate != UNREACHABLE || hp.is_none()),
                "{case:?}, {i}"
            );
        }
        assert!(answers[0] == Err(Error::TooHard) || answers[0] == case.solve(true));
        tried += 1;
        exact += usize::from(answers.iter().all(Result::is_ok));
    }
    assert!(exact * 100 >= tried * 95, "{exact} of {tried}");
}

/// A hall with 40 side rooms. Each holds a potion behind a trap, and the round trip loses 1 health, but
/// gains 3 with the potion behind it. The last trap takes 100, so the answer is 21. Deep pits join
/// the side rooms, so no bound sees that he must come back the same way, and that 20 loses in every order.
pub fn side_rooms() -> Case {
    let (rows, cols) = (5, 82);
    let cell = |room: usize| match (room / cols, room % cols) {
        (0, 80) => -100,
        (0, _) => 0,
        (2, ..79) if room % 2 == 1 => -50,
        (_, col) if col % 2 == 1 || col == 80 => WALL,
        (1, _) => -2,
        (2, _) => 3,
        (3, _) => -1,
        _ => 5,
    };
    Case { goal: Some(81), ..Case::new((0..rows * cols).map(cell).collect(), rows) }
}

#[test]
fn a_level_that_is_too_hard_says_so_and_writes_nothing() {
    let hard = side_rooms();
    let (cells, rows, cols, options) = (&hard.cells, hard.rows, hard.cols, hard.options());
    let (mut steps, mut need) = ([Step::default(); 999], vec![-1; rows * cols]);
    assert_eq!(hard.solve(false), Err(Error::TooHard));
    assert_eq!(crate::route(cells, rows, cols, &options, &mut steps), Err(Error::TooHard));
    assert_eq!(crate::hp_map(cells, rows, cols, &options, &mut need), Err(Error::TooHard));
    assert!(steps == [Step::default(); 999] && need.iter().all(|&need| need == -1));

    let (batch, mut answers) = ([&cells[..], &hard.without_potions().cells].concat(), [0; 2]);
    assert_eq!(crate::solve_batch(&batch, rows, cols, &options, &mut answers), Ok(1));
    assert_eq!(answers, [UNDECIDED, 101]);
    assert_eq!(hard.check_estimate(), 21);
}

#[test]
fn estimates_use_the_potions_of_large_levels() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut cell = |_| {
        if rng.u8(0..100) < 6 { rng.i32(1..20) } else { rng.i32(-9..0) }
    };
    let strewn = Case {
        cells: (0..120 * 120).map(&mut cell).collect(),
        rows: 120,
        cols: 120,
        goal: Some(120 * 120 - 1),
        ..side_rooms()
    };
    let corridor =
        Case { cells: [-3, 2].repeat(3000), rows: 1, cols: 6000, goal: Some(5999), ..side_rooms() };
    assert_eq!(corridor.check_estimate(), 3003);
    for full_hp in [false, true] {
        let case = Case { full_hp, ..strewn.clone() };
        assert!(Some(case.check_estimate()) < case.without_potions().solve(false).unwrap());
    }
}
