//! The options as the caller states them; `problem` checks them.

use crate::entity::COLOURS;
use crate::{Room, Simd};

/// How the knight moves.
///
/// All but the first are free movement: a trap hurts each time he enters it, and a potion is drunk
/// the first time. That takes a search, which can end in [`Error::TooHard`](crate::Error::TooHard).
///
/// ```
/// use dungeon::{Movement, Options};
///
/// // He turns back for the potion.
/// let options = Options::new().start(0, 1).movement(Movement::FourWay);
/// assert_eq!(dungeon::solve(&[5, 0, -5, 0], 1, 4, &options), Ok(Some(1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Movement {
    /// Each move takes him one row or one column closer to the goal.
    #[default]
    TowardGoal,
    /// Up, down, left and right, in any order.
    FourWay,
    /// The diagonals too, whatever lies beside them.
    EightWay,
    /// The diagonals too, unless there is a wall, a lock or a one-way room on either side.
    EightWayNoCornerCutting,
}

/// How to read a level, and the rules to play it by.
///
/// ```
/// use dungeon::Options;
///
/// let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
/// let y_up = Options::new().start(2, 0).goal(0, 2);
/// assert_eq!(dungeon::solve(&cells, 3, 3, &y_up), Ok(Some(1)));
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) stride: usize,
    pub(crate) wall: Option<i32>,
    pub(crate) start: Room,
    pub(crate) goal: Option<Room>,
    pub(crate) max_hp: i64,
    pub(crate) full_hp: bool,
    pub(crate) movement: Movement,
    pub(crate) exits: bool,
    pub(crate) estimate: bool,
    pub(crate) shortest: bool,
    pub(crate) entities: bool,
    pub(crate) entrance: bool,
    pub(crate) keys: [u8; COLOURS],
    pub(crate) hp: Option<i64>,
    pub(crate) work_limit: u64,
    pub(crate) simd: Option<Simd>,
}

impl Options {
    /// Top-left to bottom-right, with no padding, walls or cap.
    pub fn new() -> Self {
        Self::default()
    }

    /// Cells from one row to the next: `cols` to `i32::MAX`, or 0 for `cols`.
    pub fn stride(self, stride: usize) -> Self {
        Self { stride, ..self }
    }

    /// Rooms of this value cannot be entered.
    pub fn wall(self, value: i32) -> Self {
        let wall = Some(value);
        Self { wall, ..self }
    }

    /// The first room.
    pub fn start(self, row: u32, col: u32) -> Self {
        let start = Room { row, col };
        Self { start, ..self }
    }

    /// The last room.
    pub fn goal(self, row: u32, col: u32) -> Self {
        let goal = Some(Room { row, col });
        Self { goal, ..self }
    }

    /// Health never exceeds this, and healing past it is lost; 0 for no cap.
    pub fn max_hp(self, max_hp: i64) -> Self {
        Self { max_hp, ..self }
    }

    /// The knight starts with a full bar and cannot heal past it. The answer is the least such
    /// bar. Routes and maps then use that bar as the cap, not `max_hp`.
    pub fn full_hp(self, full_hp: bool) -> Self {
        Self { full_hp, ..self }
    }

    /// How the knight moves.
    pub fn movement(self, movement: Movement) -> Self {
        Self { movement, ..self }
    }

    /// With free movement, and in place of a goal: every room of [`EXIT`](crate::EXIT) is a goal,
    /// and is worth 0.
    pub fn exits(self, exits: bool) -> Self {
        Self { exits, ..self }
    }

    /// With free movement: where the least health is too hard to prove, give one that is enough.
    /// A level on which no win was found, and none was ruled out, is still too hard.
    pub fn estimate(self, estimate: bool) -> Self {
        Self { estimate, ..self }
    }

    /// With free movement: a route has the fewest steps of all that the solve's health survives. If the limit of
    /// work cannot prove that, the route is too hard, or with [`estimate`](Self::estimate) the shortest found.
    /// It changes no other call.
    ///
    /// ```
    /// let options = dungeon::Options::new().movement(dungeon::Movement::FourWay).goal(0, 2).hp(9);
    /// let steps = |options| dungeon::route_vec(&[0, -5, 0, 0, 0, 0], 2, 3, &options).unwrap().len();
    /// assert_eq!([steps(options), steps(options.shortest(true))], [5, 3]);
    /// ```
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// With free movement: cells may be the monsters, keys and other values of [`entity`](crate::entity).
    pub fn entities(self, entities: bool) -> Self {
        Self { entities, ..self }
    }

    /// With entities, and in place of a start: he starts in the level's one
    /// [`ENTRANCE`](crate::entity::ENTRANCE). So each level of a batch has its own start.
    pub fn entrance(self, entrance: bool) -> Self {
        Self { entrance, ..self }
    }

    /// With entities: how many keys of each colour he starts with. It does not switch entities on.
    pub fn keys(self, keys: [u8; COLOURS]) -> Self {
        Self { keys, ..self }
    }

    /// Asks whether this health wins, up to 2^53, in place of the least one. The answer is then this
    /// health or no route. With 0 or less he is dead, and has no route.
    ///
    /// ```
    /// let with = |hp| dungeon::solve(&[-3, -5], 1, 2, &dungeon::Options::new().hp(hp));
    /// assert_eq!([with(8), with(20), with(0)], [Ok(None), Ok(Some(20)), Ok(None)]);
    /// ```
    pub fn hp(self, hp: i64) -> Self {
        Self { hp: Some(hp), ..self }
    }

    /// With free movement: the steps that the search may take for an answer; 0 for the default of ten
    /// million, and `u64::MAX` for no limit. A map takes up to three times as many.
    pub fn work_limit(self, work_limit: u64) -> Self {
        Self { work_limit, ..self }
    }

    /// Uses this instruction set instead of the best one. It changes the speed, never a result.
    pub fn simd(self, simd: Simd) -> Self {
        let simd = Some(simd);
        Self { simd, ..self }
    }
}
