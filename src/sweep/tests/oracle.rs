//! What the answers should be, found by playing. It shares no code with the library.

use super::case::{Case, Place};
use crate::{Room, Step, UNREACHABLE};

/// More health than any test level can take.
const PLENTY: i64 = 1 << 48;

/// Up to this `rows + cols`, every route is tried.
const SMALL: usize = 9;

/// The least health from 1 to `most` that `survives`.
fn least(most: i64, survives: impl Fn(i64) -> bool) -> i64 {
    let (mut dies, mut lives) = (0, 1);
    while !survives(lives) {
        if lives == most.min(PLENTY) {
            return UNREACHABLE;
        }
        (dies, lives) = (lives, (lives << 8).min(most).min(PLENTY));
    }
    while lives - dies > 1 {
        let hp = dies.midpoint(lives);
        *(if survives(hp) { &mut lives } else { &mut dies }) = hp;
    }
    lives
}

/// `from` to `to`, both included, in either direction.
fn walk(from: usize, to: usize) -> impl Iterator<Item = usize> {
    (0..=from.abs_diff(to)).map(move |i| if from < to { from + i } else { from - i })
}

impl Case {
    pub fn cap(&self) -> i64 {
        if self.max_hp == 0 { i64::MAX } else { self.max_hp }
    }

    pub fn answer(&self, level: usize) -> i64 {
        least(self.cap(), |hp| {
            let cap = if self.full_hp { hp } else { self.cap() };
            match self.rows + self.cols <= SMALL {
                true => self.some_route_survives(level, self.start, hp, cap),
                false => self.survives_forwards(level, hp, cap),
            }
        })
    }

    /// The first level's map: by trying every route if it is small, else by the recurrence.
    pub fn map(&self, cap: i64) -> Vec<i64> {
        let far = |start: usize, goal: usize, side: usize| if goal < start { side - 1 } else { 0 };
        let far_row = far(self.start.0, self.goal.0, self.rows);
        let far_col = far(self.start.1, self.goal.1, self.cols);
        let mut map = vec![UNREACHABLE; self.rows * self.cols];
        for row in walk(self.goal.0, far_row) {
            for col in walk(self.goal.1, far_col) {
                let here = (row, col);
                let next = self.next_rooms(here).map(|(r, c)| map[r * self.cols + c]).min();
                map[row * self.cols + col] = match (self.cell(0, here), next.unwrap_or(1)) {
                    _ if self.rows + self.cols <= SMALL => {
                        least(cap, |hp| self.some_route_survives(0, here, hp, cap))
                    }
                    (Some(cell), next) if next != UNREACHABLE && next - cell <= cap => {
                        (next - cell).max(1)
                    }
                    _ => UNREACHABLE,
                };
            }
        }
        map
    }

    /// Plays the first level by its `map`: to the next room that needs less, and in a tie vertically.
    pub fn route(&self, map: &[i64], mut hp: i64, cap: i64) -> Vec<Step> {
        let need = |&(row, col): &Place| map[row * self.cols + col];
        let rooms =
            std::iter::successors(Some(self.start), |&room| self.next_rooms(room).min_by_key(need));
        let step = |(row, col): Place| {
            let hp_before = hp;
            hp = self.enter(0, (row, col), hp, cap).expect("he survives");
            let room = Room { row: row as u32, col: col as u32 };
            Step { room, hp_before, hp_after: hp }
        };
        rooms.map(step).collect()
    }

    fn cell(&self, level: usize, (row, col): Place) -> Option<i64> {
        let cell = self.cells[(level * self.rows + row) * self.stride + col];
        (Some(cell) != self.wall).then_some(cell.into())
    }

    /// The knight's health on leaving a room, if he does.
    fn enter(&self, level: usize, room: Place, hp: i64, cap: i64) -> Option<i64> {
        Some(cap.min(hp + self.cell(level, room)?)).filter(|&hp| hp > 0)
    }

    fn next_rooms(&self, (row, col): Place) -> impl Iterator<Item = Place> {
        let vertical = walk(row, self.goal.0).nth(1).map(|row| (row, col));
        let horizontal = walk(col, self.goal.1).nth(1).map(|col| (row, col));
        vertical.into_iter().chain(horizontal)
    }

    fn some_route_survives(&self, level: usize, room: Place, hp: i64, cap: i64) -> bool {
        self.enter(level, room, hp, cap).is_some_and(|hp| {
            room == self.goal
                || self.next_rooms(room).any(|next| self.some_route_survives(level, next, hp, cap))
        })
    }

    /// For a known starting health, the healthiest way into a room is the best one.
    fn survives_forwards(&self, level: usize, hp: i64, cap: i64) -> bool {
        let mut best = vec![None; self.cols];
        best[self.start.1] = Some(hp);
        for row in walk(self.start.0, self.goal.0) {
            let mut beside = None;
            for col in walk(self.start.1, self.goal.1) {
                beside =
                    best[col].max(beside).and_then(|hp| self.enter(level, (row, col), hp, cap));
                best[col] = beside;
            }
        }
        best[self.goal.1].is_some()
    }
}
