//! The values of entities.

use crate::numbers::{a_colour, whole};
use dungeon::entity::{self, ANY_WAY, COLOURS, MAX_DAMAGE};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("EXIT", dungeon::EXIT)?;
    module.add("ENTRANCE", entity::ENTRANCE)?;
    module.add("COLOURS", COLOURS)?;
    module.add("UP", entity::UP)?;
    module.add("DOWN", entity::DOWN)?;
    module.add("LEFT", entity::LEFT)?;
    module.add("RIGHT", entity::RIGHT)?;
    module.add("ANY_WAY", ANY_WAY)?;
    [
        wrap_pyfunction!(monster, module),
        wrap_pyfunction!(key, module),
        wrap_pyfunction!(door, module),
        wrap_pyfunction!(gate, module),
        wrap_pyfunction!(gated_exit, module),
        wrap_pyfunction!(stairs, module),
        wrap_pyfunction!(one_way, module),
        wrap_pyfunction!(warp, module),
        wrap_pyfunction!(part, module),
    ]
    .into_iter()
    .try_for_each(|function| module.add_function(function?))
}

/// `whole` has checked each number before.
fn out_of_range(_: dungeon::Error) -> PyErr {
    PyValueError::new_err("a number is out of range")
}

/// Hurts by `damage` the first time that he enters it.
#[pyfunction]
fn monster(damage: &Bound<PyAny>) -> PyResult<i32> {
    entity::monster(whole(damage, "damage", 0, MAX_DAMAGE)?).map_err(out_of_range)
}

/// He picks it up. Colours count from 0.
#[pyfunction]
fn key(colour: &Bound<PyAny>) -> PyResult<i32> {
    entity::key(a_colour(colour)?).map_err(out_of_range)
}

/// Needs a key of its colour, and uses it up.
#[pyfunction]
fn door(colour: &Bound<PyAny>) -> PyResult<i32> {
    entity::door(a_colour(colour)?).map_err(out_of_range)
}

/// Needs a key of its colour, which he keeps.
#[pyfunction]
fn gate(colour: &Bound<PyAny>) -> PyResult<i32> {
    entity::gate(a_colour(colour)?).map_err(out_of_range)
}

/// A gate that is also an exit.
#[pyfunction]
fn gated_exit(colour: &Bound<PyAny>) -> PyResult<i32> {
    entity::gated_exit(a_colour(colour)?).map_err(out_of_range)
}

/// All stairs with the same `id` are neighbours.
#[pyfunction]
fn stairs(id: &Bound<PyAny>) -> PyResult<i32> {
    whole(id, "id", 0, u16::MAX).map(entity::stairs)
}

/// He enters it only by a move in one of the directions `ins`, and leaves it only by one of `outs`.
/// A ledge is `one_way(DOWN, DOWN)`.
#[pyfunction]
fn one_way(ins: &Bound<PyAny>, outs: &Bound<PyAny>) -> PyResult<i32> {
    entity::one_way(whole(ins, "ins", 0, ANY_WAY)?, whole(outs, "outs", 0, ANY_WAY)?)
        .map_err(out_of_range)
}

/// His only moves from it are to the stairs of its `id`.
#[pyfunction]
fn warp(id: &Bound<PyAny>) -> PyResult<i32> {
    whole(id, "id", 0, u16::MAX).map(entity::warp)
}

/// It belongs to the same thing as its neighbour in this direction.
#[pyfunction]
fn part(direction: &Bound<PyAny>) -> PyResult<i32> {
    entity::part(whole(direction, "direction", 0, ANY_WAY)?).map_err(|_| {
        PyValueError::new_err(format!("direction: {direction} is not UP, DOWN, LEFT or RIGHT"))
    })
}
