//! Brute force over each room and set of potions drunk. It shares no code with the library.

use super::case::{Case, WALL};
use crate::{EXIT, Movement, Step, UNREACHABLE};
use std::collections::{BTreeSet, VecDeque};

impl Case {
    pub fn cap(&self) -> i64 {
        if self.max_hp == 0 {
            UNREACHABLE
        } else {
            self.max_hp
        }
    }

    fn is_goal(&self, room: usize) -> bool {
        self.goal
            .map_or(self.cells[room] == EXIT, |goal| goal == room)
    }

    fn value(&self, room: usize, drunk: bool) -> i64 {
        let is_spent = drunk || self.goal.is_none() && self.is_goal(room);
        i64::from(self.cells[room]).min(if is_spent { 0 } else { i64::MAX })
    }

    fn next_rooms(&self, room: usize) -> impl Iterator<Item = usize> {
        let (row, col) = (room / self.cols, room % self.cols);
        let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
        let open = |row: usize, col: usize| self.cells[row * self.cols + col] != WALL;
        let around =
            near(row, self.rows).flat_map(move |r| near(col, self.cols).map(move |c| (r, c)));
        let legal = move |&(r, c): &(usize, usize)| {
            (r, c) != (row, col)
                && open(r, c)
                && match self.movement {
                    Movement::FourWay => r == row || c == col,
                    Movement::EightWayNoCornerCutting => open(r, col) && open(row, c),
                    _ => true,
                }
        };
        around.filter(legal).map(|(row, col)| row * self.cols + col)
    }

    /// Each room's need with all potions in place. Sets with more drunk are worked out first.
    pub fn map(&self, cap: i64) -> Vec<i64> {
        let rooms = || (0..self.cells.len()).filter(|&room| self.cells[room] != WALL);
        let potions: Vec<_> = rooms()
            .filter(|&room| self.cells[room] > 0 && !self.is_goal(room))
            .collect();
        let next_rooms: Vec<Vec<_>> = (0..self.cells.len())
            .map(|room| self.next_rooms(room).collect())
            .collect();
        let mut needs = vec![vec![UNREACHABLE; self.cells.len()]; 1 << potions.len()];
        for drunk in (0..needs.len()).rev() {
            let mut stale: VecDeque<_> = rooms().collect();
            while let Some(room) = stale.pop_front() {
                let bit = potions.binary_search(&room).map_or(0, |potion| 1 << potion);
                let onwards = next_rooms[room]
                    .iter()
                    .map(|&next| needs[drunk | bit][next])
                    .min();
                let to_leave = if self.is_goal(room) { Some(1) } else { onwards };
                let Some(to_leave) = to_leave.filter(|&need| need != UNREACHABLE) else {
                    continue;
                };
                let need = (to_leave - self.value(room, drunk & bit != 0)).max(1);
                if need <= cap && need < needs[drunk][room] {
                    needs[drunk][room] = need;
                    stale.extend(&next_rooms[room]);
                }
            }
        }
        needs.swap_remove(0)
    }

    pub fn answer(&self) -> i64 {
        let need = self.map(self.cap())[self.start];
        if !self.full_hp || need == UNREACHABLE {
            return need;
        }
        let (mut dies, mut lives) = (
            0,
            self.cap().min(
                1 - self
                    .cells
                    .iter()
                    .map(|&cell| i64::from(cell.min(0)))
                    .sum::<i64>(),
            ),
        );
        while lives - dies > 1 {
            let bar = dies.midpoint(lives);
            *(if self.map(bar)[self.start] == UNREACHABLE {
                &mut dies
            } else {
                &mut lives
            }) = bar;
        }
        lives
    }

    fn rooms_of(&self, steps: &[Step]) -> Vec<usize> {
        steps
            .iter()
            .map(|step| step.room.row as usize * self.cols + step.room.col as usize)
            .collect()
    }

    /// Whether `steps` is a legal game from the start, which ends at the first goal.
    pub fn replays(&self, steps: &[Step], cap: i64) -> bool {
        let (rooms, mut entered, mut hp) =
            (self.rooms_of(steps), BTreeSet::new(), steps[0].hp_before);
        let paid = |(step, &room): (&Step, &usize)| {
            let before = hp;
            hp = cap.min(hp + self.value(room, !entered.insert(room)));
            (step.hp_before, step.hp_after) == (before, hp) && hp > 0 && before <= cap
        };
        rooms[0] == self.start
            && rooms.iter().position(|&room| self.is_goal(room)) == Some(rooms.len() - 1)
            && rooms
                .windows(2)
                .all(|pair| self.next_rooms(pair[0]).any(|next| next == pair[1]))
            && steps.iter().zip(&rooms).all(paid)
    }

    /// Whether each way from one potion to the next, or to the goal, takes the least damage and then
    /// the fewest steps, of those that enter no other full potion or goal.
    pub fn legs_are_best(&self, steps: &[Step]) -> bool {
        let rooms = self.rooms_of(steps);
        let ends_leg = |room: usize, walked: &[usize]| {
            self.is_goal(room) || self.cells[room] > 0 && !walked.contains(&room)
        };
        let damage = |room: usize| -self.value(room, true);
        let mut ends = vec![0];
        ends.extend((1..rooms.len()).filter(|&i| ends_leg(rooms[i], &rooms[..i])));
        ends.windows(2).all(|leg| {
            let mut best = vec![(i64::MAX, 0); self.cells.len()];
            let mut stale = VecDeque::from([rooms[leg[0]]]);
            best[rooms[leg[0]]] = (0, 0);
            while let Some(room) = stale.pop_front() {
                for next in self.next_rooms(room) {
                    let cost = (best[room].0 + damage(next), best[room].1 + 1);
                    if cost < best[next] {
                        best[next] = cost;
                        stale.extend((!ends_leg(next, &rooms[..=leg[0]])).then_some(next));
                    }
                }
            }
            let taken = rooms[leg[0] + 1..=leg[1]]
                .iter()
                .map(|&room| damage(room))
                .sum();
            best[rooms[leg[1]]] == (taken, leg[1] - leg[0])
        })
    }
}
