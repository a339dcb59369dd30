//! The public functions. Each checks its arguments, and hands them to a solver.
//!
//! Those with an output are `#[inline]`, which keeps a second copy of them out of the C library.

use crate::problem::Problem;
use crate::{Error, Findings, Options, Step, UNREACHABLE};

/// The least starting health that gets from the top-left room to the bottom-right one.
///
/// ```
/// assert_eq!(dungeon::min_hp(&[i32::MIN], 1, 1), Ok(2_147_483_649));
/// assert_eq!(dungeon::min_hp(&[], 0, 0), Err(dungeon::Error::Empty));
/// ```
pub fn min_hp(cells: &[i32], rows: usize, cols: usize) -> Result<i64, Error> {
    checked::solve(&Problem::new(rows, cols, &Options::new())?, cells)
}

/// The least starting health under `options`, or `None` if no route can be survived.
///
/// ```
/// use dungeon::{Options, solve};
///
/// assert_eq!(solve(&[10, -8], 1, 2, &Options::new()), Ok(Some(1)));
/// assert_eq!(solve(&[10, -8], 1, 2, &Options::new().max_hp(8)), Ok(None));
/// assert_eq!(solve(&[10, -8], 1, 2, &Options::new().full_hp(true)), Ok(Some(9)));
/// ```
pub fn solve(
    cells: &[i32],
    rows: usize,
    cols: usize,
    options: &Options,
) -> Result<Option<i64>, Error> {
    checked::solve(&Problem::new(rows, cols, options)?, cells).map(reachable)
}

/// Writes every room of a best route to `steps` and returns their number, or 0 if there is none.
///
/// Towards the goal, `rows + cols - 1` steps always suffice. With free movement a route can be longer:
/// see [`route_vec`]. The choice among equal routes is the same on every CPU.
///
/// ```
/// let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
/// let mut steps = [dungeon::Step::default(); 5];
/// assert_eq!(dungeon::route(&cells, 3, 3, &dungeon::Options::new(), &mut steps), Ok(5));
/// assert_eq!(steps.map(|step| step.hp_before), [7, 5, 2, 5, 6]);
/// ```
#[inline]
pub fn route(
    cells: &[i32],
    rows: usize,
    cols: usize,
    options: &Options,
    steps: &mut [Step],
) -> Result<usize, Error> {
    checked::route(&Problem::new(rows, cols, options)?, cells, steps)
}

/// The same route in a new `Vec`, which is empty if there is none.
///
/// ```
/// let options = dungeon::Options::new().start(0, 1).movement(dungeon::Movement::FourWay);
/// let steps = dungeon::route_vec(&[5, 0, -5, 0], 1, 4, &options).unwrap();
/// assert!(steps.iter().map(|step| step.room.col).eq([1, 0, 1, 2, 3]));
/// ```
#[inline]
pub fn route_vec(
    cells: &[i32],
    rows: usize,
    cols: usize,
    options: &Options,
) -> Result<Vec<Step>, Error> {
    checked::route_vec(&Problem::new(rows, cols, options)?, cells)
}

/// Writes to `need`, for each room, the least health to enter it with and reach the goal, or
/// [`UNREACHABLE`]. Returns what [`solve`] does.
///
/// The map has `rows * cols` values without padding. It is filled even if the start is unreachable.
///
/// ```
/// let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
/// let mut need = [0; 9];
/// assert_eq!(dungeon::hp_map(&cells, 3, 3, &dungeon::Options::new(), &mut need), Ok(Some(7)));
/// assert_eq!(need, [7, 5, 2, 6, 11, 5, 1, 1, 6]);
/// ```
#[inline]
pub fn hp_map(
    cells: &[i32],
    rows: usize,
    cols: usize,
    options: &Options,
    need: &mut [i64],
) -> Result<Option<i64>, Error> {
    checked::hp_map(&Problem::new(rows, cols, options)?, cells, need).map(reachable)
}

/// Solves `answers.len()` levels of one shape, and returns how many have a route.
///
/// Level `k` starts at `cells[k * rows * stride]`. Its answer is that of [`solve`],
/// with [`UNREACHABLE`] for `None`. A level that is too hard gets [`UNDECIDED`](crate::UNDECIDED),
/// and is not counted.
///
/// ```
/// let mut answers = [0; 2];
/// let options = dungeon::Options::new().wall(99);
/// assert_eq!(dungeon::solve_batch(&[-1, -2, -1, 99], 1, 2, &options, &mut answers), Ok(1));
/// assert_eq!(answers, [4, dungeon::UNREACHABLE]);
/// ```
#[inline]
pub fn solve_batch(
    cells: &[i32],
    rows: usize,
    cols: usize,
    options: &Options,
    answers: &mut [i64],
) -> Result<usize, Error> {
    checked::solve_batch(&Problem::new(rows, cols, options)?, cells, answers)
}

/// What can happen to any player, if nothing hurts. It needs free movement.
///
/// Given `marks`, it writes a [`mark`](crate::mark) for each of the `rows * cols` rooms. The findings and
/// the marks `REACHED` and `SHUT` are exact, or the level is too hard. If the work runs out after that,
/// some `STRANDS` may be missing, but a soft lock has at least one.
///
/// ```
/// use dungeon::{Movement, Options, entity, mark};
///
/// // He has one key, and the door on the left wastes it.
/// let cells = [0, entity::door(0)?, 0, entity::key(0)?, entity::door(0)?, 0];
/// let options = Options::new().movement(Movement::FourWay).entities(true).start(0, 2);
/// let mut marks = [0; 6];
/// assert!(dungeon::audit(&cells, 1, 6, &options, Some(&mut marks))?.soft_lock);
/// assert_eq!(marks[1], mark::REACHED | mark::STRANDS);
/// # Ok::<(), dungeon::Error>(())
/// ```
#[inline]
pub fn audit(
    cells: &[i32],
    rows: usize,
    cols: usize,
    options: &Options,
    marks: Option<&mut [u8]>,
) -> Result<Findings, Error> {
    checked::audit(&Problem::new(rows, cols, options)?, cells, marks)
}

fn reachable(need: i64) -> Option<i64> {
    (need != UNREACHABLE).then_some(need)
}

/// The same calls for a checked shape and options, and for outputs that may be uninitialised.
pub(crate) mod checked {
    use crate::output::{Slot, claim};
    use crate::problem::Problem;
    use crate::scratch::filled_vec;
    use crate::{Error, Findings, Step, UNREACHABLE, roam, sweep};

    /// Inlined whole, so that a caller with fixed options pays for none: it shows on small levels.
    /// Lending only copies of the problem keeps it in registers.
    #[inline(always)]
    pub fn solve(problem: &Problem, cells: &[i32]) -> Result<i64, Error> {
        let cells = problem.trim(cells, 1)?;
        match problem.moves_freely() {
            true => roam::solve(&{ *problem }, cells),
            false => sweep::solve(problem, cells),
        }
    }

    #[inline(always)]
    pub fn route(
        problem: &Problem,
        cells: &[i32],
        steps: &mut [impl Slot<Step>],
    ) -> Result<usize, Error> {
        let cells = problem.trim(cells, 1)?;
        match problem.moves_freely() {
            true => copied(&roam::route(&{ *problem }, cells)?, steps),
            false => sweep::route(problem, cells, steps),
        }
    }

    fn copied(route: &[Step], steps: &mut [impl Slot<Step>]) -> Result<usize, Error> {
        for (slot, &step) in claim(steps, route.len())?.iter_mut().zip(route) {
            slot.set(step);
        }
        Ok(route.len())
    }

    #[inline]
    pub fn route_vec(problem: &Problem, cells: &[i32]) -> Result<Vec<Step>, Error> {
        let cells = problem.trim(cells, 1)?;
        if problem.moves_freely() {
            return roam::route(problem, cells);
        }
        let mut steps = filled_vec(problem.rows + problem.cols - 1, Step::default())?;
        let count = sweep::route(problem, cells, &mut steps)?;
        steps.truncate(count);
        Ok(steps)
    }

    pub fn count_steps(problem: &Problem, cells: &[i32]) -> Result<usize, Error> {
        if problem.moves_freely() {
            return Ok(route_vec(problem, cells)?.len());
        }
        let Problem { start, goal, .. } = problem;
        let moves = start.row.abs_diff(goal.row) as usize + start.col.abs_diff(goal.col) as usize;
        Ok(if solve(problem, cells)? == UNREACHABLE { 0 } else { moves + 1 })
    }

    #[inline(always)]
    pub fn hp_map(
        problem: &Problem,
        cells: &[i32],
        map: &mut [impl Slot<i64>],
    ) -> Result<i64, Error> {
        let cells = problem.trim(cells, 1)?;
        let map = claim(map, problem.rows * problem.cols)?;
        match problem.moves_freely() {
            true => roam::hp_map(&{ *problem }, cells, map),
            false => sweep::hp_map(problem, cells, map),
        }
    }

    pub fn audit(
        problem: &Problem,
        cells: &[i32],
        marks: Option<&mut [impl Slot<u8>]>,
    ) -> Result<Findings, Error> {
        if !problem.moves_freely() {
            return Err(Error::Options);
        }
        let marks = marks.map(|marks| claim(marks, problem.rows * problem.cols)).transpose()?;
        roam::audit(problem, problem.trim(cells, 1)?, marks.unwrap_or_default())
    }

    pub fn solve_batch(
        problem: &Problem,
        cells: &[i32],
        answers: &mut [impl Slot<i64>],
    ) -> Result<usize, Error> {
        let cells = problem.trim(cells, answers.len())?;
        match problem.moves_freely() {
            _ if answers.is_empty() => Ok(0),
            true => roam::solve_batch(problem, cells, answers),
            false => sweep::solve_batch(problem, cells, answers),
        }
    }
}
