//! The calls of the Python package. `dungeon/__init__.py` documents them, and hands over each level as
//! a C-ordered array of `int32`.

mod causes;
mod cells;
mod draw;
mod entities;
mod fit;
mod numbers;
mod rules;

use causes::{TooHardError, bad_cell, exception};
use cells::Level;
use dungeon::{Error, UNDECIDED, UNREACHABLE, mark};
use fit::{fit, needs_movement};
use numpy::{Element, PyArray1, PyReadonlyArray2, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rules::{FREE, Rules};
use std::time::{Duration, Instant};

type Grid<'py> = PyReadonlyArray2<'py, i32>;
type Grids<'py> = PyReadonlyArray3<'py, i32>;
type Options<'py> = Bound<'py, PyDict>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Rooms = Vec<(usize, usize)>;

/// A batch towards the goal goes in parts of about this many cells, which stay in the cache for their check.
const SWEPT_CELLS: usize = 1 << 16;
/// A multiple of the levels that one vector takes.
const SWEPT_LEVELS: usize = 16;
/// Taking the GIL back can mean a wait for another thread, so it is not done more often.
const BETWEEN_SIGNALS: Duration = Duration::from_millis(100);

fn zeroes<T: Clone + Default>(len: usize) -> PyResult<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(len).map_err(|_| PyMemoryError::new_err("out of memory"))?;
    values.resize(len, T::default());
    Ok(values)
}

#[inline]
fn float(hp: i64) -> PyResult<f64> {
    match hp {
        ..=0x20_0000_0000_0000 => Ok(hp as f64),
        UNREACHABLE => Ok(f64::INFINITY),
        UNDECIDED => Ok(f64::NAN),
        _ => Err(PyOverflowError::new_err("a health above 2^53 is too large for a float64")),
    }
}

fn level_of<'a>(grid: &'a Grid, rules: &Rules) -> PyResult<Level<'a>> {
    Ok(Level {
        cells: grid.as_slice()?,
        rows: grid.shape()[0],
        cols: grid.shape()[1],
        wall: rules.wall,
    })
}

/// Refuses entities and exits without a `movement`. `level` may hold several, from the `first` of a batch on.
fn check_movement(level: Level, rules: &Rules, first: Option<usize>, call: &str) -> PyResult<()> {
    let Some(index) = needs_movement(level.cells, rules) else { return Ok(()) };
    let rooms = level.rows * level.cols;
    let cause = format!(
        "an entity or an exit, which needs {call}{FREE}. To count it as a potion, give movement='toward_goal'"
    );
    Err(bad_cell(level, first.map(|first| first + index / rooms), (Some(index % rooms), cause)))
}

/// Makes a call of the library, without the GIL. `call` gets the level as it is handed over.
fn ask<T: Send>(
    grid: &Grid,
    rules: &Rules,
    call: impl FnOnce(Level, &dungeon::Options) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let level = level_of(grid, rules)?;
    grid.py().detach(|| {
        check_movement(level, rules, None, "")?;
        let (cells, wall, options) = fit(level, rules);
        call(Level { cells: &cells, wall, ..level }, &options)
            .map_err(|error| exception(error, level, rules, None))
    })
}

/// An answer for each level, without the GIL. `fill` gets the index of a part's first level, and its cells.
fn in_parts<'py, T: Element + Copy + Default>(
    levels: &Grids<'py>,
    part: usize,
    mut fill: impl FnMut(usize, &[i32], &mut [T]) -> PyResult<()> + Send,
) -> PyResult<Array<'py, T>> {
    let (py, cells, shape) = (levels.py(), levels.as_slice()?, levels.shape());
    let (mut answers, rooms) = (zeroes(shape[0])?, shape[1] * shape[2]);
    let mut parts = (0..).step_by(part).zip(answers.chunks_mut(part)).peekable();
    while parts.peek().is_some() {
        py.detach(|| {
            let begun = Instant::now();
            for (first, answers) in parts.by_ref() {
                fill(first, &cells[first * rooms..][..answers.len() * rooms], answers)?;
                if begun.elapsed() > BETWEEN_SIGNALS {
                    break;
                }
            }
            PyResult::Ok(())
        })?;
        py.check_signals()?;
    }
    Ok(PyArray1::from_vec(py, answers))
}

/// With free movement: one call for each level. One that is too hard gets `undecided`.
fn one_by_one<'py, T: Element + Copy + Default>(
    levels: &Grids<'py>,
    rules: &Rules,
    undecided: T,
    call: impl Fn(&[i32], usize, usize, &dungeon::Options) -> Result<PyResult<T>, Error> + Sync,
) -> PyResult<Array<'py, T>> {
    let (rows, cols) = (levels.shape()[1], levels.shape()[2]);
    in_parts(levels, 1, |first, cells, answer| {
        let level = Level { cells, rows, cols, wall: rules.wall };
        let (cells, _, options) = fit(level, rules);
        answer[0] = match call(&cells, rows, cols, &options) {
            Ok(answer) => answer?,
            Err(Error::TooHard) => undecided,
            Err(error) => return Err(exception(error, level, rules, Some(first))),
        };
        Ok(())
    })
}

#[pymodule]
mod _native {
    use super::*;

    #[pymodule_export]
    use super::TooHardError;

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        entities::add_to(module)
    }

    #[pyfunction]
    fn min_hp(grid: Grid) -> PyResult<i64> {
        let rules = Rules::default();
        let level = level_of(&grid, &rules)?;
        grid.py().detach(|| {
            check_movement(level, &rules, None, "solve in place of min_hp, with ")?;
            dungeon::min_hp(level.cells, level.rows, level.cols)
                .map_err(|error| exception(error, level, &rules, None))
        })
    }

    #[pyfunction]
    fn solve(grid: Grid, options: Options) -> PyResult<Option<i64>> {
        ask(&grid, &Rules::for_a_solve(&options)?, |level, options| {
            dungeon::solve(level.cells, level.rows, level.cols, options)
        })
    }

    /// Four numbers a step.
    #[pyfunction]
    fn route<'py>(grid: Grid<'py>, options: Options) -> PyResult<Array<'py, i64>> {
        let rules = Rules::for_a_route(&options)?;
        let steps = ask(&grid, &rules, |level, options| {
            dungeon::route_vec(level.cells, level.rows, level.cols, options)
        })?;
        // In place of endless health, he has the least that survives this route.
        let lowest = steps.iter().map(|step| step.hp_before.min(step.hp_after)).min();
        let spare = lowest.filter(|_| rules.is_endless()).map_or(0, |lowest| lowest - 1);
        let numbers = steps.iter().flat_map(|step| {
            [
                step.room.row.into(),
                step.room.col.into(),
                step.hp_before - spare,
                step.hp_after - spare,
            ]
        });
        Ok(PyArray1::from_iter(grid.py(), numbers))
    }

    #[pyfunction]
    fn hp_map<'py>(grid: Grid<'py>, options: Options) -> PyResult<Array<'py, f64>> {
        let (mut needs, mut floats) = (zeroes(grid.len())?, zeroes(grid.len())?);
        let rules = Rules::for_a_route(&options)?;
        ask(&grid, &rules, |level, options| {
            dungeon::hp_map(level.cells, level.rows, level.cols, options, &mut needs)
        })?;
        if rules.is_dead() {
            needs.fill(UNREACHABLE);
        }
        to_floats(&needs, &mut floats)?;
        Ok(PyArray1::from_vec(grid.py(), floats))
    }

    #[pyfunction]
    fn solve_batch<'py>(levels: Grids<'py>, options: Options) -> PyResult<Array<'py, f64>> {
        let (rules, rows, cols) =
            (Rules::for_a_solve(&options)?, levels.shape()[1], levels.shape()[2]);
        if rules.moves_freely() {
            return one_by_one(&levels, &rules, f64::NAN, |cells, rows, cols, options| {
                Ok(float(dungeon::solve(cells, rows, cols, options)?.unwrap_or(UNREACHABLE)))
            });
        }
        let part = (SWEPT_CELLS / (rows * cols).max(1)).max(1).next_multiple_of(SWEPT_LEVELS);
        let mut needs = zeroes(part)?;
        in_parts(&levels, part, |first, cells, answers| {
            let (needs, level) =
                (&mut needs[..answers.len()], Level { cells, rows, cols, wall: rules.wall });
            dungeon::solve_batch(cells, rows, cols, &rules.options, needs)
                .map_err(|error| exception(error, level, &rules, None))?;
            check_movement(level, &rules, Some(first), "")?;
            to_floats(needs, answers)
        })
    }

    /// The three findings, the rooms that are reached, and those that are shut, strand him or are out of reach.
    #[pyfunction]
    fn audit<'py>(
        grid: Grid<'py>,
        options: Options,
    ) -> PyResult<([bool; 3], Array<'py, bool>, [Rooms; 3])> {
        let (mut marks, cols) = (zeroes(grid.len())?, grid.shape()[1]);
        let (found, out_of_reach) =
            ask(&grid, &Rules::for_an_audit(&options)?, |level, options| {
                let found =
                    dungeon::audit(level.cells, level.rows, level.cols, options, Some(&mut marks))?;
                let is_reached = |index: usize| marks[index] & mark::REACHED != 0;
                Ok((
                    found,
                    if found.unreached { level.out_of_reach(is_reached) } else { Vec::new() },
                ))
            })?;
        let with = |bit| marks.iter().map(move |mark| mark & bit != 0);
        let rooms = |bit| {
            (0..).zip(with(bit)).filter(|room| room.1).map(|(i, _)| (i / cols, i % cols)).collect()
        };
        Ok((
            [found.no_way, found.soft_lock, found.unreached],
            PyArray1::from_iter(grid.py(), with(mark::REACHED)),
            [rooms(mark::SHUT), rooms(mark::STRANDS), out_of_reach],
        ))
    }

    #[pyfunction]
    fn draw(grid: Grid, route: Vec<(i64, i64)>, options: Options) -> PyResult<String> {
        let rules = Rules::read(&options)?;
        let level @ Level { rows, cols, .. } = level_of(&grid, &rules)?;
        let inside = |(row, col): (i64, i64)| match (usize::try_from(row), usize::try_from(col)) {
            (Ok(row), Ok(col)) if row < rows && col < cols => Ok((row, col)),
            _ => Err(PyValueError::new_err(format!(
                "route: row {row}, col {col} is outside the level, which is {rows} x {cols}"
            ))),
        };
        let route = route.into_iter().map(inside).collect::<PyResult<_>>()?;
        Ok(crate::draw::draw(level, rules.movement.is_none() || rules.moves_freely(), &route))
    }

    /// For each level a bit for each finding, in the order of `audit`, and a fourth if it is too hard.
    #[pyfunction]
    fn audit_batch<'py>(levels: Grids<'py>, options: Options) -> PyResult<Array<'py, u8>> {
        one_by_one(&levels, &Rules::for_an_audit(&options)?, 8, |cells, rows, cols, options| {
            let found = dungeon::audit(cells, rows, cols, options, None)?;
            Ok(Ok(u8::from(found.no_way)
                | u8::from(found.soft_lock) << 1
                | u8::from(found.unreached) << 2))
        })
    }

    /// The library's version: "MAJOR.MINOR.PATCH".
    #[pyfunction]
    fn version() -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    /// The instruction set in use, such as "avx2" or "neon".
    #[pyfunction]
    fn simd() -> &'static str {
        dungeon::Simd::best().name()
    }
}

fn to_floats(needs: &[i64], floats: &mut [f64]) -> PyResult<()> {
    for (&need, slot) in needs.iter().zip(floats) {
        *slot = float(need)?;
    }
    Ok(())
}
