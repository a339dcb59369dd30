//! Why the library has refused a call, in the words of this package. None of it runs for a good call.

use crate::cells::{Cell, Level};
use crate::rules::Rules;
use dungeon::Error;
use pyo3::exceptions::{PyException, PyMemoryError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    dungeon,
    TooHardError,
    PyException,
    "The search reached its limit. Raise `work_limit`, or ask for an `estimate`."
);

/// `in_batch` is the level's place in a batch.
pub fn exception(error: Error, level: Level, rules: &Rules, in_batch: Option<usize>) -> PyErr {
    let cause = match error {
        Error::TooHard => {
            let or = if rules.may_ask_for_an_estimate {
                ", or ask for an estimate with estimate=True"
            } else {
                ""
            };
            return TooHardError::new_err(format!(
                "the level is too hard to settle: raise work_limit{or}"
            ));
        }
        Error::NoMemory => return PyMemoryError::new_err("out of memory"),
        Error::Empty => "the level is empty".into(),
        Error::TooLarge => "the level is too large, or needs more than 2^62 health".into(),
        Error::OutOfBounds => outside(level, rules),
        Error::Options => "wall cannot be EXIT where the exits are the goals".into(),
        _ => return bad_cell(level, in_batch, first_bad_cell(level, rules)),
    };
    PyValueError::new_err(cause)
}

/// Names the room if there is one.
pub fn bad_cell(
    level: Level,
    in_batch: Option<usize>,
    (index, cause): (Option<usize>, String),
) -> PyErr {
    let room =
        index.map(|index| level.room(index)).map(|(row, col)| format!("row {row}, col {col}"));
    let place =
        Vec::from_iter(in_batch.map(|level| format!("level {level}")).into_iter().chain(room));
    PyValueError::new_err(if place.is_empty() {
        cause
    } else {
        format!("{}: {cause}", place.join(", "))
    })
}

fn outside(Level { rows, cols, .. }: Level, rules: &Rules) -> String {
    let start = rules.start.filter(|&(row, col)| row as usize >= rows || col as usize >= cols);
    let name = if start.is_some() { "start" } else { "goal" };
    let (row, col) = start.or(rules.goal).unwrap_or_default();
    format!("{name}: row {row}, col {col} is outside the level, which is {rows} x {cols}")
}

fn first_bad_cell(level: Level, rules: &Rules) -> (Option<usize>, String) {
    let (wholes, mut has_entrance) = (level.wholes(), false);
    let can_have_parts = |whole: usize| match level.cell(whole) {
        Cell::Entrance => rules.start.is_some(),
        Cell::Exit | Cell::GatedExit(_) => rules.goal.is_some(),
        cell => cell.is_thing() || cell == Cell::Value(0),
    };
    for (index, whole) in wholes.into_iter().enumerate() {
        let cause = match level.cell(index) {
            Cell::Wall | Cell::Value(_) => continue,
            Cell::Stray(value) => {
                &format!("{value} is no entity, and too high for a potion with free movement")
            }
            Cell::Exit | Cell::GatedExit(_) if rules.exits == Some(false) => {
                "an exit, which exits=False refuses"
            }
            Cell::Exit => continue,
            _ if rules.entities == Some(false) => "an entity, which entities=False refuses",
            Cell::Entrance if rules.entrance == Some(false) => {
                "an entrance, which entrance=False refuses"
            }
            Cell::Entrance
                if rules.start.is_none() && std::mem::replace(&mut has_entrance, true) =>
            {
                "a second entrance"
            }
            Cell::Part(_) if !whole.is_some_and(can_have_parts) => {
                "a loose part, which leads to no thing"
            }
            _ => continue,
        };
        return (Some(index), cause.into());
    }
    (None, "there is no ENTRANCE, which entrance=True asks for".into())
}
