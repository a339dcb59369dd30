//! From Python's numbers to those of the library.

use dungeon::entity::COLOURS;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// A whole float counts too, since maps and batches give floats.
pub fn whole<T>(value: &Bound<PyAny>, name: &str, least: T, most: T) -> PyResult<T>
where
    T: Into<i64> + TryFrom<i64>,
{
    let (least, most) = (least.into(), most.into());
    let from_float = || value.extract().ok().filter(|n: &f64| n.fract() == 0.0).map(|n| n as i64);
    let number = value.extract().ok().or_else(from_float).filter(|n| (least..=most).contains(n));
    number.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
        PyValueError::new_err(format!(
            "{name}: {value:?} is not a whole number from {least} to {most}"
        ))
    })
}

pub fn a_colour(value: &Bound<PyAny>) -> PyResult<u8> {
    whole(value, "colour", 0, COLOURS as u8 - 1)
}
