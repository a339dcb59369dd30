//! From keyword arguments to the library's options.

use crate::numbers::{a_colour, whole};
use dungeon::entity::COLOURS;
use dungeon::{Movement, Options};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};

/// The most that a float holds exactly, and the most health that the library takes.
const EXACT: i64 = 1 << 53;

pub const FREE: &str = "free movement, such as movement='four_way'";

/// The options, and what was given of those that the level can decide.
#[derive(Default)]
pub struct Rules {
    pub options: Options,
    pub movement: Option<Movement>,
    pub wall: Option<i32>,
    pub start: Option<(u32, u32)>,
    pub goal: Option<(u32, u32)>,
    pub entities: Option<bool>,
    pub entrance: Option<bool>,
    pub exits: Option<bool>,
    /// `i64::MAX` for infinity.
    hp: Option<i64>,
    max_hp: Option<i64>,
    full_hp: bool,
    estimate: bool,
    has_keys: bool,
    pub may_ask_for_an_estimate: bool,
}

impl Rules {
    /// Checks each option by itself.
    pub fn read(given: &Bound<PyDict>) -> PyResult<Self> {
        let mut rules = Self::default();
        for (name, value) in given.iter().filter(|(_, value)| !value.is_none()) {
            rules.set(name.cast::<PyString>()?.to_str()?, &value)?;
        }
        Ok(rules)
    }

    fn set(&mut self, name: &str, value: &Bound<PyAny>) -> PyResult<()> {
        match name {
            "movement" => self.movement = Some(movement(value)?),
            "wall" => self.wall = Some(whole(value, name, i32::MIN, i32::MAX)?),
            "start" => self.start = Some(room(value, name)?),
            "goal" => self.goal = Some(room(value, name)?),
            "entities" => self.entities = Some(switch(value, name)?),
            "entrance" => self.entrance = Some(switch(value, name)?),
            "exits" => self.exits = Some(switch(value, name)?),
            "hp" => {
                self.hp = Some(whole_or_infinite(value, name, -EXACT, EXACT)?.unwrap_or(i64::MAX))
            }
            "max_hp" => self.max_hp = whole_or_infinite(value, name, 0, i64::MAX)?,
            "full_hp" => self.full_hp = switch(value, name)?,
            "estimate" => self.estimate = switch(value, name)?,
            "shortest" => self.options = self.options.shortest(switch(value, name)?),
            "keys" => {
                let keys = keys(value)?;
                self.has_keys = keys != [0; COLOURS];
                self.options = self.options.keys(keys);
            }
            "work_limit" => {
                let steps = whole_or_infinite(value, name, 1, i64::MAX)?;
                self.options =
                    self.options.work_limit(steps.map_or(u64::MAX, |steps| steps as u64));
            }
            _ => return Err(PyTypeError::new_err(format!("there is no option {name}"))),
        }
        Ok(())
    }

    /// For a route or a map. It also checks that the options go together.
    pub fn for_a_route(given: &Bound<PyDict>) -> PyResult<Self> {
        let mut rules = Self::read(given)?;
        if let Some(conflict) = rules.conflict() {
            return Err(PyValueError::new_err(conflict));
        }
        let mut options = rules
            .options
            .movement(rules.movement.unwrap_or_default())
            .entities(rules.entities.unwrap_or(rules.moves_freely()))
            .entrance(rules.entrance == Some(true))
            .exits(rules.exits == Some(true))
            .estimate(rules.estimate)
            .full_hp(rules.full_hp)
            .max_hp(rules.max_hp.unwrap_or(0));
        options = rules.wall.map_or(options, |wall| options.wall(wall));
        options = rules.start.map_or(options, |(row, col)| options.start(row, col));
        options = rules.goal.map_or(options, |(row, col)| options.goal(row, col));
        rules.options = match rules.hp {
            _ if rules.is_dead() => {
                options.max_hp(1).full_hp(false).hp(0).estimate(rules.moves_freely())
            }
            Some(hp) => options.hp(hp.min(EXACT)),
            None => options,
        };
        rules.may_ask_for_an_estimate = !rules.estimate;
        Ok(rules)
    }

    /// If endless health wins, the answer cannot be infinity, which means no route. So it is one that is enough.
    pub fn for_a_solve(given: &Bound<PyDict>) -> PyResult<Self> {
        let rules = Self::for_a_route(given)?;
        if !rules.is_endless() {
            return Ok(rules);
        }
        let given = given.copy()?;
        given.del_item("hp")?;
        given.set_item("estimate", rules.moves_freely())?;
        Self::for_a_route(&given)
    }

    pub fn for_an_audit(given: &Bound<PyDict>) -> PyResult<Self> {
        if !Self::read(given)?.moves_freely() {
            return Err(PyValueError::new_err(format!("an audit needs {FREE}")));
        }
        Ok(Self { may_ask_for_an_estimate: false, ..Self::for_a_route(given)? })
    }

    pub fn moves_freely(&self) -> bool {
        self.movement.unwrap_or_default() != Movement::TowardGoal
    }

    /// A cap of 0 leaves him no health in any room.
    pub fn is_dead(&self) -> bool {
        self.max_hp == Some(0)
    }

    pub fn is_endless(&self) -> bool {
        self.hp == Some(i64::MAX) && self.max_hp.is_none()
    }

    fn conflict(&self) -> Option<String> {
        let [entities, entrance, exits] =
            [self.entities, self.entrance, self.exits].map(|on| on == Some(true));
        let first_on =
            |names: &[(&'static str, bool)]| names.iter().find(|name| name.1).map(|name| name.0);
        let of_entities = first_on(&[("entrance", entrance), ("keys", self.has_keys)]);
        let of_free_movement =
            first_on(&[("exits", exits), ("estimate", self.estimate), ("entities", entities)]);
        if let Some(name) = of_free_movement.or(of_entities).filter(|_| !self.moves_freely()) {
            return Some(format!("{name} needs {FREE}"));
        } else if let Some(name) = of_entities.filter(|_| self.entities == Some(false)) {
            return Some(format!("{name} needs entities, which is False"));
        }
        let pair = first_on(&[
            ("start and entrance", self.start.is_some() && entrance),
            ("goal and exits", self.goal.is_some() && exits),
            ("hp and full_hp", self.hp.is_some() && self.full_hp),
        ]);
        pair.map(|pair| format!("{pair} do not go together: give one of them"))
    }
}

/// `None` for infinity.
fn whole_or_infinite(
    value: &Bound<PyAny>,
    name: &str,
    least: i64,
    most: i64,
) -> PyResult<Option<i64>> {
    let is_infinite = value.extract().is_ok_and(|number: f64| number == f64::INFINITY);
    (!is_infinite).then(|| whole(value, name, least, most)).transpose()
}

fn wrong_type(value: &Bound<PyAny>, name: &str, wanted: &str) -> PyErr {
    PyTypeError::new_err(format!("{name}: {value:?} is not {wanted}"))
}

fn switch(value: &Bound<PyAny>, name: &str) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(value, name, "True or False"))
}

fn room(value: &Bound<PyAny>, name: &str) -> PyResult<(u32, u32)> {
    let [row, col]: [Bound<PyAny>; 2] = value
        .extract()
        .map_err(|_| wrong_type(value, name, "a (row, col) pair. For x and y, pass (y, x)"))?;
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
