//! The calls of the Python package. `dungeon/__init__.py` documents them, and hands over each level as
//! a C-ordered array of `int32`.

mod entities;
mod numbers;
mod rules;

use dungeon::{Error, UNDECIDED, UNREACHABLE, mark};
use numpy::{Element, PyArray1, PyReadonlyArray2, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::{PyException, PyMemoryError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rules::Rules;
use std::time::{Duration, Instant};

type Level<'py> = PyReadonlyArray2<'py, i32>;
type Levels<'py> = PyReadonlyArray3<'py, i32>;
type Options<'py> = Bound<'py, PyDict>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Rooms = Vec<(usize, usize)>;

/// A batch towards the goal goes in parts of about this many cells, which stay in the cache for their check.
const SWEPT_CELLS: usize = 1 << 16;
/// A multiple of the levels that one vector takes.
const SWEPT_LEVELS: usize = 16;
/// A batch with free movement looks at the clock after this many levels.
const SEARCHED_LEVELS: usize = 8;
/// Taking the GIL back can mean a wait for another thread, so it is not done more often.
const BETWEEN_SIGNALS: Duration = Duration::from_millis(100);

pyo3::create_exception!(
    dungeon,
    TooHardError,
    PyException,
    "The search reached its limit. Raise `work_limit`, or ask for an `estimate`."
);

fn exception(error: Error) -> PyErr {
    match error {
        Error::TooHard => TooHardError::new_err(error.to_string()),
        Error::NoMemory => PyMemoryError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

fn zeroes<T: Clone + Default>(len: usize) -> PyResult<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(len).map_err(|error| exception(error.into()))?;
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

/// Makes a call of the library, without the GIL.
fn ask<T: Send>(
    level: &Level,
    rules: &Rules,
    call: impl FnOnce(&[i32], usize, usize, &dungeon::Options) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let (cells, rows, cols) = (level.as_slice()?, level.shape()[0], level.shape()[1]);
    level.py().detach(|| {
        rules.check(cells)?;
        let (cells, options) = rules.for_level(cells);
        call(&cells, rows, cols, &options).map_err(exception)
    })
}

/// An answer for each level, without the GIL. `fill` gets the index of a part's first level, and its cells.
fn in_parts<'py, T: Element + Copy + Default>(
    levels: &Levels<'py>,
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
    levels: &Levels<'py>,
    rules: &Rules,
    undecided: T,
    call: impl Fn(&[i32], usize, usize, &dungeon::Options) -> Result<PyResult<T>, Error> + Sync,
) -> PyResult<Array<'py, T>> {
    let (rows, cols) = (levels.shape()[1], levels.shape()[2]);
    in_parts(levels, SEARCHED_LEVELS, |first, cells, answers| {
        for (k, answer) in answers.iter_mut().enumerate() {
            let (cells, options) = rules.for_level(&cells[k * rows * cols..][..rows * cols]);
            *answer = match call(&cells, rows, cols, &options) {
                Ok(answer) => answer?,
                Err(Error::TooHard) => undecided,
                Err(error @ Error::Cell) => {
                    return Err(PyValueError::new_err(format!("level {}: {error}", first + k)));
                }
                Err(error) => return Err(exception(error)),
            };
        }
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
    fn solve(level: Level, options: Options) -> PyResult<Option<i64>> {
        ask(&level, &Rules::read(&options)?, dungeon::solve)
    }

    /// Four numbers a step.
    #[pyfunction]
    fn route<'py>(level: Level<'py>, options: Options) -> PyResult<Array<'py, i64>> {
        let steps = ask(&level, &Rules::read(&options)?, dungeon::route_vec)?;
        let numbers = steps.iter().flat_map(|step| {
            [step.room.row.into(), step.room.col.into(), step.hp_before, step.hp_after]
        });
        Ok(PyArray1::from_iter(level.py(), numbers))
    }

    #[pyfunction]
    fn hp_map<'py>(level: Level<'py>, options: Options) -> PyResult<Array<'py, f64>> {
        let (mut needs, mut floats) = (zeroes(level.len())?, zeroes(level.len())?);
        ask(&level, &Rules::read(&options)?, |cells, rows, cols, options| {
            dungeon::hp_map(cells, rows, cols, options, &mut needs)
        })?;
        to_floats(&needs, &mut floats)?;
        Ok(PyArray1::from_vec(level.py(), floats))
    }

    #[pyfunction]
    fn solve_batch<'py>(levels: Levels<'py>, options: Options) -> PyResult<Array<'py, f64>> {
        let (rules, rows, cols) = (Rules::read(&options)?, levels.shape()[1], levels.shape()[2]);
        if rules.moves_freely() {
            return one_by_one(&levels, &rules, f64::NAN, |cells, rows, cols, options| {
                Ok(float(dungeon::solve(cells, rows, cols, options)?.unwrap_or(UNREACHABLE)))
            });
        }
        let part = (SWEPT_CELLS / (rows * cols).max(1)).max(1).next_multiple_of(SWEPT_LEVELS);
        let mut needs = zeroes(part)?;
        in_parts(&levels, part, |_, cells, answers| {
            let needs = &mut needs[..answers.len()];
            dungeon::solve_batch(cells, rows, cols, &rules.options, needs).map_err(exception)?;
            rules.check(cells)?;
            to_floats(needs, answers)
        })
    }

    /// The three findings, the rooms that are reached, and the lists of those that are shut or strand him.
    #[pyfunction]
    fn audit<'py>(
        level: Level<'py>,
        options: Options,
    ) -> PyResult<([bool; 3], Array<'py, bool>, Rooms, Rooms)> {
        let (mut marks, cols) = (zeroes(level.len())?, level.shape()[1]);
        let found = ask(&level, &Rules::for_an_audit(&options)?, |cells, rows, cols, options| {
            dungeon::audit(cells, rows, cols, options, Some(&mut marks))
        })?;
        let with = |bit| marks.iter().map(move |mark| mark & bit != 0);
        let rooms = |bit| {
            (0..).zip(with(bit)).filter(|room| room.1).map(|(i, _)| (i / cols, i % cols)).collect()
        };
        Ok((
            [found.no_way, found.soft_lock, found.unreached],
            PyArray1::from_iter(level.py(), with(mark::REACHED)),
            rooms(mark::SHUT),
            rooms(mark::STRANDS),
        ))
    }

    /// For each level a bit for each finding, in the order of `audit`, and a fourth if it is too hard.
    #[pyfunction]
    fn audit_batch<'py>(levels: Levels<'py>, options: Options) -> PyResult<Array<'py, u8>> {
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
