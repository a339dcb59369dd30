//! One move from many rooms at once.

use super::{SIDE, Tile, Tiles};
use crate::Movement;

pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

/// The rooms of a tile from which he may move to the left and to the right, first while going up and then
/// while going down.
pub type Diagonals = [[u64; 2]; 2];

/// Where rooms lie after a move to the left or the right: in the tile to the left, the same, and the right.
#[inline(always)]
fn sideways(to_left: u64, to_right: u64) -> [u64; 3] {
    let within = (to_left & !FIRST_COLUMN) >> 1 | (to_right & !LAST_COLUMN) << 1;
    [(to_left & FIRST_COLUMN) << (SIDE - 1), within, (to_right & LAST_COLUMN) >> (SIDE - 1)]
}

/// The rooms one move from these, in the 3 x 3 tiles around theirs.
#[inline(always)]
pub fn spread(rooms: u64, diagonals: Diagonals) -> [[u64; 3]; 3] {
    let [mut up, mut down] = diagonals.map(
        #[inline(always)]
        |[left, right]| sideways(rooms & left, rooms & right),
    );
    (up[1], down[1]) = (up[1] | rooms, down[1] | rooms);
    let flat = sideways(rooms, rooms);
    [
        up.map(
            #[inline(always)]
            |rooms| rooms << (64 - SIDE),
        ),
        [0, 1, 2].map(
            #[inline(always)]
            |i| up[i] >> SIDE | flat[i] | down[i] << SIDE,
        ),
        down.map(
            #[inline(always)]
            |rooms| rooms >> (64 - SIDE),
        ),
    ]
}

/// The straight lines through some rooms of a tile. For 1, 2 and 4 moves, it has the rooms from which he can
/// make that many to the right, and the same downwards.
pub struct Lines([[u64; 3]; 2]);

impl Lines {
    #[inline(always)]
    pub fn through(open: u64) -> Self {
        Self([(open & !LAST_COLUMN, 1), (open, SIDE)].map(
            #[inline(always)]
            |(from, shift)| {
                let one = from & open >> shift;
                let two = one & one >> shift;
                [one, two, two & two >> (2 * shift)]
            },
        ))
    }

    /// All that he can reach by going sideways as far as he likes, and then up or down.
    #[inline(always)]
    pub fn filled(&self, mut rooms: u64) -> u64 {
        for (lines, shift) in self.0.into_iter().zip([1, SIDE]) {
            for (doublings, from) in lines.into_iter().enumerate() {
                rooms |=
                    (rooms & from) << (shift << doublings) | rooms >> (shift << doublings) & from;
            }
        }
        rooms
    }
}

impl Tiles<'_> {
    #[inline(always)]
    pub(super) fn has_diagonals(&self) -> bool {
        self.problem.movement != Movement::FourWay
    }

    #[inline(always)]
    pub(super) fn diagonals<const EIGHT: bool>(&self, at: usize) -> Diagonals {
        if !EIGHT || self.problem.movement == Movement::EightWay {
            return [[if EIGHT { !0 } else { 0 }; 2]; 2];
        }
        let (left, right) = self.left_and_right(at, |tile| tile.clear);
        let (above, below) = self.above_and_below(at, |at| self.all[at].clear);
        [[above & left, above & right], [below & left, below & right]]
    }

    /// Gives each tile around this one, and itself, those of its rooms that `spread` found.
    #[inline(always)]
    pub(super) fn each_part<const EIGHT: bool>(
        width: usize,
        at: usize,
        parts: [[u64; 3]; 3],
        mut take: impl FnMut(usize, u64),
    ) {
        take(at, parts[1][1]);
        take(at - width, parts[0][1]);
        take(at - 1, parts[1][0]);
        take(at + 1, parts[1][2]);
        take(at + width, parts[2][1]);
        if EIGHT && parts[0][0] | parts[0][2] | parts[2][0] | parts[2][2] != 0 {
            take(at - width - 1, parts[0][0]);
            take(at - width + 1, parts[0][2]);
            take(at + width - 1, parts[2][0]);
            take(at + width + 1, parts[2][2]);
        }
    }

    /// The rooms of a tile that are goals, or may lead to an unseen room.
    #[inline(always)]
    pub(super) fn leading_on(&self, at: usize) -> u64 {
        let beside = |at: usize| {
            let (left, right) = self.left_and_right(at, |tile| tile.unseen);
            left | right
        };
        let (above, below) = match self.has_diagonals() {
            true => self.above_and_below(at, |at| self.all[at].unseen | beside(at)),
            false => self.above_and_below(at, |at| self.all[at].unseen),
        };
        above | below | beside(at) | self.all[at].goals
    }

    /// The rooms whose left neighbour is among `rooms`, and those whose right one is.
    #[inline(always)]
    fn left_and_right(&self, at: usize, rooms: fn(&Tile) -> u64) -> (u64, u64) {
        let [left, here, right] = [at - 1, at, at + 1].map(
            #[inline(always)]
            |at| rooms(&self.all[at]),
        );
        (sideways(0, here)[1] | sideways(0, left)[2], sideways(here, 0)[1] | sideways(right, 0)[0])
    }

    #[inline(always)]
    fn above_and_below(&self, at: usize, rooms: impl Fn(usize) -> u64) -> (u64, u64) {
        let [above, here, below] = [rooms(at - self.width), rooms(at), rooms(at + self.width)];
        (here << SIDE | above >> (64 - SIDE), here >> SIDE | below << (64 - SIDE))
    }
}
