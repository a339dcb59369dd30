//! A call's arguments, checked once, as plain data.

use crate::entity::COLOURS;
use crate::shortcuts::Shortcuts;
use crate::{EXIT, Error, Movement, Options, Room, Simd, UNREACHABLE};

/// Keeps every health value below `i64::MAX`: a route has under 2^32 rooms of at most 2^31 each.
/// With free movement a route can pass every room, so there it limits their number.
const MAX_SIDE: usize = i32::MAX as usize;

/// The most health that can be given: what a double still holds exactly.
const MAX_GIVEN_HP: i64 = 1 << 53;

/// What, besides the edges of the level, can make a room unreachable.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub wall: Option<i32>,
    /// `UNREACHABLE` for no cap.
    pub max_hp: i64,
}

impl Rules {
    #[inline(always)]
    pub fn capped(self, max_hp: i64) -> Self {
        Self { max_hp, ..self }
    }

    /// Whether there is a wall value or a cap.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.wall.is_some() || self.max_hp != UNREACHABLE
    }
}

/// A level's shape and rules, known to be valid. It holds no cells, so it serves a whole batch.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
    pub start: Room,
    pub goal: Room,
    pub rules: Rules,
    pub full_hp: bool,
    pub movement: Movement,
    /// The rooms of `EXIT` are the goals, and `goal` is not.
    pub exits: bool,
    pub estimate: bool,
    pub shortest: bool,
    pub entities: bool,
    /// The room of `ENTRANCE` is the start, and `start` is not.
    pub entrance: bool,
    pub keys: [u8; COLOURS],
    /// The one health to try, which is within the cap. It is 0 for a dead player.
    pub hp: Option<i64>,
    /// 0 for the default.
    pub work_limit: u64,
    pub simd: Simd,
    pub shortcuts: Shortcuts,
    /// Traps, potions and monsters are floor, as an audit has it.
    pub ignores_health: bool,
}

impl Problem {
    #[inline(always)]
    pub fn new(rows: usize, cols: usize, options: &Options) -> Result<Self, Error> {
        check_sides(rows, cols)?;
        let stride = match options.stride {
            0 => cols,
            stride if (cols..=MAX_SIDE).contains(&stride) => stride,
            _ => return Err(Error::Options),
        };
        let max_hp = match options.max_hp {
            ..0 => return Err(Error::Options),
            0 => UNREACHABLE,
            max_hp => max_hp,
        };
        let Options { movement, exits, estimate, entities, entrance, keys, .. } = *options;
        let hp = match options.hp {
            None => None,
            Some(hp @ ..=MAX_GIVEN_HP) if !options.full_hp => Some(hp.clamp(0, max_hp)),
            _ => return Err(Error::Options),
        };
        let is_free = movement != Movement::TowardGoal;
        if (exits || estimate || entities) && !is_free
            || !entities && (entrance || keys != [0; COLOURS])
            || entrance && options.start != Room::default()
            || exits && (options.goal.is_some() || options.wall == Some(EXIT))
        {
            return Err(Error::Options);
        } else if is_free && rows.saturating_mul(cols) > MAX_SIDE {
            return Err(Error::TooLarge);
        }
        let last = Room { row: rows as u32 - 1, col: cols as u32 - 1 };
        let (start, goal) = (options.start, options.goal.unwrap_or(last));
        if start.row.max(goal.row) > last.row || start.col.max(goal.col) > last.col {
            return Err(Error::OutOfBounds);
        }
        Ok(Self {
            rows,
            cols,
            stride,
            start,
            goal,
            rules: Rules { wall: options.wall, max_hp },
            full_hp: options.full_hp,
            movement,
            exits,
            estimate,
            shortest: options.shortest,
            entities,
            entrance,
            keys,
            hp,
            work_limit: options.work_limit,
            simd: options.simd.unwrap_or_else(Simd::best),
            shortcuts: Shortcuts::default(),
            ignores_health: false,
        })
    }

    #[inline(always)]
    pub fn moves_freely(&self) -> bool {
        self.movement != Movement::TowardGoal
    }

    #[inline(always)]
    pub fn cell(&self, cells: &[i32], room: Room) -> i32 {
        cells[room.row as usize * self.stride + room.col as usize]
    }

    /// The cap that a route or a map follows, given the problem's answer.
    #[inline(always)]
    pub fn cap_for(&self, answer: i64) -> i64 {
        let bar = if self.full_hp { answer } else { UNREACHABLE };
        bar.min(self.rules.max_hp)
    }

    /// How many cells lie from the first of `levels` levels to the last.
    #[inline(always)]
    pub fn span(&self, levels: usize) -> Result<usize, Error> {
        if levels == 0 {
            return Ok(0);
        }
        levels
            .checked_mul(self.rows)
            .and_then(|rows| (rows - 1).checked_mul(self.stride)?.checked_add(self.cols))
            .ok_or(Error::TooLarge)
    }

    /// Cuts `cells` down to the span of `levels` levels.
    #[inline(always)]
    pub fn trim<'a>(&self, cells: &'a [i32], levels: usize) -> Result<&'a [i32], Error> {
        cells.get(..self.span(levels)?).ok_or(Error::Buffer)
    }
}

#[inline(always)]
pub(crate) fn check_sides(rows: usize, cols: usize) -> Result<(), Error> {
    if (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&cols) {
        Ok(())
    } else if rows == 0 || cols == 0 {
        Err(Error::Empty)
    } else {
        Err(Error::TooLarge)
    }
}

/// The answer for a level that needs `least`, if a health is given.
#[inline(always)]
pub(crate) fn verdict(given: Option<i64>, least: i64) -> i64 {
    // With a plain `map_or` the compiler may compare the unset value of a `None`, which Valgrind reports.
    let (most, answer) = given.map_or((UNREACHABLE, i64::MIN), |hp| (hp, hp));
    if least <= most { least.max(answer) } else { UNREACHABLE }
}
