//! From keyword arguments to the library's options.

use crate::numbers::{a_colour, whole};
use dungeon::entity::{self, COLOURS, ENTRANCE};
use dungeon::{Movement, Options};
use fearless_simd::{Level, dispatch};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};
use std::borrow::Cow;
use std::sync::LazyLock;

/// The most that a float holds exactly.
const EXACT: i64 = 1 << 53;

/// The lowest entity. He passes it as he does floor.
const HARMLESS_MONSTER: i32 = match entity::monster(0) {
    Ok(cell) => cell,
    Err(_) => unreachable!(),
};

#[derive(Default)]
pub struct Rules {
    pub options: Options,
    movement: Option<Movement>,
    wall: Option<i32>,
    has_start: bool,
    /// Each level may have an entrance or not.
    looks_for_entrance: bool,
}

impl Rules {
    pub fn read(given: &Bound<PyDict>) -> PyResult<Self> {
        let (mut rules, mut entities, mut entrance) = (Self::default(), None, None);
        for (name, value) in given.iter().filter(|(_, value)| !value.is_none()) {
            let (name, options) = (name.cast::<PyString>()?.to_str()?, rules.options);
            rules.options = match name {
                "wall" => {
                    options.wall(*rules.wall.insert(whole(&value, name, i32::MIN, i32::MAX)?))
                }
                "start" => {
                    rules.has_start = true;
                    room(&value, name).map(|(row, col)| options.start(row, col))?
                }
                "goal" => room(&value, name).map(|(row, col)| options.goal(row, col))?,
                "max_hp" => options.max_hp(limit(&value, name)?.unwrap_or(0)),
                "full_hp" => options.full_hp(switch(&value, name)?),
                "movement" => options.movement(*rules.movement.insert(movement(&value)?)),
                "exits" => options.exits(switch(&value, name)?),
                "estimate" => options.estimate(switch(&value, name)?),
                "shortest" => options.shortest(switch(&value, name)?),
                "entities" => options.entities(*entities.insert(switch(&value, name)?)),
                "entrance" => options.entrance(*entrance.insert(switch(&value, name)?)),
                "keys" => options.keys(keys(&value)?),
                "hp" => options.hp(whole(&value, name, -EXACT, EXACT)?),
                "work_limit" => {
                    options.work_limit(limit(&value, name)?.map_or(u64::MAX, |steps| steps as u64))
                }
                _ => return Err(PyTypeError::new_err(format!("there is no option {name}"))),
            };
        }
        let entities = entities.unwrap_or(rules.moves_freely());
        rules.options = rules.options.entities(entities);
        rules.looks_for_entrance = entities && entrance.is_none() && rules.wall != Some(ENTRANCE);
        Ok(rules)
    }

    pub fn for_an_audit(given: &Bound<PyDict>) -> PyResult<Self> {
        Some(Self::read(given)?).filter(Self::moves_freely).ok_or_else(|| {
            PyValueError::new_err("an audit needs free movement, such as movement='four_way'")
        })
    }

    pub fn moves_freely(&self) -> bool {
        self.movement.unwrap_or_default() != Movement::TowardGoal
    }

    /// Towards the goal an entity would count as a huge potion, so that movement must then be asked for.
    pub fn check(&self, cells: &[i32]) -> PyResult<()> {
        let is_entity =
            |&cell: &i32| (HARMLESS_MONSTER..=ENTRANCE).contains(&cell) && Some(cell) != self.wall;
        if self.movement.is_none()
            && any(cells, |cell| cell >= HARMLESS_MONSTER)
            && cells.iter().any(is_entity)
        {
            return Err(PyValueError::new_err(
                "the level has entities, which need free movement, such as movement='four_way'. \
                 To count such values as potions, give movement='toward_goal'",
            ));
        }
        Ok(())
    }

    /// He starts on the level's entrance, unless a start is given. Then the entrance is floor.
    #[inline]
    pub fn for_level<'a>(&self, cells: &'a [i32]) -> (Cow<'a, [i32]>, Options) {
        let has_entrance = self.looks_for_entrance && any(cells, |cell| cell == ENTRANCE);
        match (has_entrance, self.has_start) {
            (false, _) => (cells.into(), self.options),
            (true, false) => (cells.into(), self.options.entrance(true)),
            (true, true) => {
                let floor = if self.wall == Some(0) { HARMLESS_MONSTER } else { 0 };
                let cells = cells.iter().map(|&cell| if cell == ENTRANCE { floor } else { cell });
                (cells.collect(), self.options)
            }
        }
    }
}

/// With no early end, so that it runs in the widest vectors. It would otherwise show beside a solve.
fn any(cells: &[i32], test: impl Fn(i32) -> bool) -> bool {
    static LEVEL: LazyLock<Level> = LazyLock::new(Level::new);
    dispatch!(*LEVEL, _simd => cells.iter().fold(0, |found, &cell| found | i32::from(test(cell))))
        != 0
}

/// `None` for infinity.
fn limit(value: &Bound<PyAny>, name: &str) -> PyResult<Option<i64>> {
    let is_infinite = value.extract().is_ok_and(|limit: f64| limit == f64::INFINITY);
    (!is_infinite).then(|| whole(value, name, 0, i64::MAX)).transpose()
}

fn wrong_type(value: &Bound<PyAny>, name: &str, wanted: &str) -> PyErr {
    PyTypeError::new_err(format!("{name}: {value:?} is not {wanted}"))
}

fn switch(value: &Bound<PyAny>, name: &str) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(value, name, "True or False"))
}

fn room(value: &Bound<PyAny>, name: &str) -> PyResult<(u32, u32)> {
    let [row, col]: [Bound<PyAny>; 2] =
        value.extract().map_err(|_| wrong_type(value, name, "a (row, col) pair"))?;
    Ok((whole(&row, name, 0, u32::MAX)?, whole(&col, name, 0, u32::MAX)?))
}

fn movement(value: &Bound<PyAny>) -> PyResult<Movement> {
    match value.extract().unwrap_or("") {
        "toward_goal" => Ok(Movement::TowardGoal),
        "four_way" => Ok(Movement::FourWay),
        "eight_way" => Ok(Movement::EightWay),
        "eight_way_no_corner_cutting" => Ok(Movement::EightWayNoCornerCutting),
        _ => Err(PyValueError::new_err(format!(
            "movement: {value:?} is not 'toward_goal', 'four_way', 'eight_way' or 'eight_way_no_corner_cutting'"
        ))),
    }
}

fn keys(value: &Bound<PyAny>) -> PyResult<[u8; COLOURS]> {
    let counts = value
        .cast::<PyMapping>()
        .map_err(|_| wrong_type(value, "keys", "a dict of a count for each colour"))?;
    let mut keys = [0; COLOURS];
    for colour in counts.keys()? {
        keys[usize::from(a_colour(&colour)?)] =
            whole(&counts.get_item(&colour)?, "keys", 0, u8::MAX)?;
    }
    Ok(keys)
}
