//! Brute force over each room and set of things used. It shares no code with the library.

use super::case::Case;
use crate::{EXIT, Movement, Step, UNREACHABLE};
use std::collections::{BTreeSet, VecDeque};

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Wall,
    /// Floor, an exit, or a trap.
    Lasting(i64),
    Stairs,
    Warp,
    /// The directions in, and out.
    OneWay(i32, i32),
    /// A potion or a monster.
    Once(i64),
    Key(usize),
    Door(usize),
    Gate(usize),
}
use Content::*;

impl Case {
    pub fn cap(&self) -> i64 {
        if self.max_hp == 0 { UNREACHABLE } else { self.max_hp }
    }

    /// The room that a chain of parts ends in, or else this one.
    pub fn whole(&self, room: usize) -> usize {
        match self.cells[room] {
            cell if Some(cell) == self.wall => room,
            0x6800_0001 => self.whole(room - self.cols),
            0x6800_0002 => self.whole(room + self.cols),
            0x6800_0004 => self.whole(room - 1),
            0x6800_0008 => self.whole(room + 1),
            _ => room,
        }
    }

    pub fn content(&self, room: usize) -> Content {
        let cell = self.cells[self.whole(room)];
        let colour = cell as usize % 16;
        match cell >> 24 {
            _ if Some(cell) == self.wall => Wall,
            _ if cell <= 0 => Lasting(cell.into()),
            _ if cell == EXIT && self.goal.is_none() => Lasting(0),
            _ if cell < 1 << 30 => Once(cell.into()),
            0x50..=0x5F => Once((0x5000_0000 - cell).into()),
            0x61 => Key(colour),
            0x62 => Door(colour),
            0x63 | 0x64 => Gate(colour),
            0x65 => Stairs,
            0x66 => OneWay(cell >> 4 & 15, cell & 15),
            0x67 => Warp,
            0x69 => Lasting(0),
            _ => panic!("{cell:x}"),
        }
    }

    pub fn is_thing(&self, room: usize) -> bool {
        !matches!(self.content(room), Wall | Lasting(_) | Stairs | Warp | OneWay(..))
    }

    pub fn is_goal(&self, room: usize) -> bool {
        let cell = self.cells[room];
        self.goal.map_or(cell == EXIT || cell >> 24 == 0x64, |goal| goal == room)
    }

    /// What entering adds to his health once he has used these things, or `None` if he may not enter.
    pub fn value(&self, room: usize, used: &BTreeSet<usize>) -> Option<i64> {
        let count = |content| used.iter().filter(|&&room| self.content(room) == content).count();
        match self.content(room) {
            Wall => None,
            Lasting(value) => Some(value),
            _ if used.contains(&self.whole(room)) => Some(0),
            Once(value) => Some(value),
            Door(c) | Gate(c) => {
                (usize::from(self.keys[c]) + count(Key(c)) > count(Door(c))).then_some(0)
            }
            Key(_) | Stairs | Warp | OneWay(..) => Some(0),
        }
    }

    pub fn next_rooms(&self, room: usize) -> Vec<usize> {
        let (row, col) = (room / self.cols, room % self.cols);
        let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
        let clear = |r: usize, c: usize| {
            !matches!(self.content(r * self.cols + c), Wall | Door(_) | Gate(_) | OneWay(..))
        };
        let around =
            near(row, self.rows).flat_map(move |r| near(col, self.cols).map(move |c| (r, c)));
        let legal = |&(r, c): &(usize, usize)| match self.movement {
            _ if r == row || c == col => true,
            Movement::EightWayNoCornerCutting => clear(r, col) && clear(row, c),
            movement => movement == Movement::EightWay,
        };
        let allowed = |&(r, c): &(usize, usize)| {
            let direction = match (r as i32 - row as i32, c as i32 - col as i32) {
                (-1, 0) => 1,
                (1, 0) => 2,
                (0, -1) => 4,
                (0, 1) => 8,
                _ => 0,
            };
            match (self.content(room), self.content(r * self.cols + c)) {
                (Warp, _) => false,
                (OneWay(_, outs), _) if outs & direction == 0 => false,
                (_, OneWay(ins, _)) => ins & direction != 0,
                _ => true,
            }
        };
        let others = if matches!(self.content(room), Stairs | Warp) { self.cells.len() } else { 0 };
        let stairs = 0x6500_0000 | self.cells[room] & 0xFFFF;
        let by_stairs = (0..others).filter(|&other| self.cells[other] == stairs);
        let all =
            around.filter(legal).filter(allowed).map(|(r, c)| r * self.cols + c).chain(by_stairs);
        all.filter(|&next| next != room && self.content(next) != Wall).collect()
    }

    /// Each room's need with everything in place. Sets with more used are worked out first.
    pub fn map(&self, cap: i64) -> Vec<i64> {
        let rooms = || 0..self.cells.len();
        let things: Vec<_> =
            rooms().filter(|&room| self.is_thing(room) && self.whole(room) == room).collect();
        let next_rooms: Vec<_> = rooms().map(|room| self.next_rooms(room)).collect();
        let before = |room| rooms().filter(|&from| next_rooms[from].contains(&room)).collect();
        let earlier_rooms: Vec<Vec<_>> = rooms().map(before).collect();
        let mut needs = vec![vec![UNREACHABLE; self.cells.len()]; 1 << things.len()];
        for set in (0..needs.len()).rev() {
            let used = (0..things.len()).filter(|thing| set >> thing & 1 != 0);
            let used = used.map(|thing| things[thing]).collect();
            let values: Vec<_> = rooms().map(|room| self.value(room, &used)).collect();
            let mut stale: VecDeque<_> = rooms().collect();
            while let Some(room) = stale.pop_front() {
                let bit = things.binary_search(&self.whole(room)).map_or(0, |thing| 1 << thing);
                let onwards = next_rooms[room].iter().map(|&next| needs[set | bit][next]).min();
                let to_leave = if self.is_goal(room) { Some(1) } else { onwards };
                let to_leave = to_leave.filter(|&need| need != UNREACHABLE);
                let (Some(to_leave), Some(value)) = (to_leave, values[room]) else {
                    continue;
                };
                let need = (to_leave - value).max(1);
                if need <= cap && need < needs[set][room] {
                    needs[set][room] = need;
                    stale.extend(&earlier_rooms[room]);
                }
            }
        }
        needs.swap_remove(0)
    }

    /// The least health, or the least bar.
    pub fn answer(&self) -> i64 {
        let need = self.map(self.cap())[self.start];
        if !self.full_hp || need == UNREACHABLE {
            return need;
        }
        let (mut dies, mut lives) = (need - 1, self.cap());
        while lives - dies > 1 {
            let bar = dies.midpoint(lives).min(2 * dies + 1);
            match self.map(bar)[self.start] {
                UNREACHABLE => dies = bar,
                _ => lives = bar,
            }
        }
        lives
    }

    pub fn rooms_of(&self, steps: &[Step]) -> Vec<usize> {
        let room = |step: &Step| step.room.row as usize * self.cols + step.room.col as usize;
        steps.iter().map(room).collect()
    }

    /// His health after each room, if they are a legal win from the start that ends at the first goal.
    fn play(&self, rooms: &[usize], mut hp: i64, cap: i64) -> Option<Vec<i64>> {
        let is_legal = hp <= cap
            && rooms[0] == self.start
            && rooms.iter().position(|&room| self.is_goal(room)) == Some(rooms.len() - 1)
            && rooms.windows(2).all(|pair| self.next_rooms(pair[0]).contains(&pair[1]));
        let mut used = BTreeSet::new();
        let enter = |&room: &usize| {
            hp = cap.min(hp + self.value(room, &used)?);
            used.extend(self.is_thing(room).then_some(self.whole(room)));
            (is_legal && hp > 0).then_some(hp)
        };
        rooms.iter().map(enter).collect()
    }

    fn has_used(&self, thing: usize, rooms: &[usize]) -> bool {
        rooms.iter().any(|&room| self.whole(room) == self.whole(thing))
    }

    pub fn replays(&self, steps: &[Step], cap: i64) -> bool {
        let after = steps.iter().map(|step| step.hp_after).collect();
        self.play(&self.rooms_of(steps), steps[0].hp_before, cap) == Some(after)
            && steps.windows(2).all(|pair| pair[0].hp_after == pair[1].hp_before)
    }

    /// Whether he leaves a room to fetch a potion or a key and comes back to it, although he wins
    /// without that trip and never comes that way again.
    pub fn has_a_side_trip(&self, steps: &[Step], cap: i64) -> bool {
        let rooms = self.rooms_of(steps);
        let mut trips = (0..rooms.len()).flat_map(|back| (0..back).map(move |off| (off, back)));
        trips.any(|(off, back)| {
            let rest = || [&rooms[..off], &rooms[back..]].concat();
            let is_fetched = |&room: &usize| {
                matches!(self.content(room), Key(_) | Once(1..)) && !self.has_used(room, &rest())
            };
            rooms[off] == rooms[back]
                && rooms[off..back].iter().any(is_fetched)
                && self.play(&rest(), steps[0].hp_before, cap).is_some()
        })
    }

    /// Whether each way from one thing to the next, or to the goal, takes the least damage and then
    /// the fewest steps, of those that enter no other unused thing or goal.
    pub fn legs_are_best(&self, steps: &[Step]) -> bool {
        let rooms = self.rooms_of(steps);
        let ends_leg = |room: usize, walked: &[usize]| {
            self.is_goal(room) || self.is_thing(room) && !self.has_used(room, walked)
        };
        let damage = |room: usize| -i64::from(self.cells[room].min(0));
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
            let taken = rooms[leg[0] + 1..=leg[1]].iter().map(|&room| damage(room)).sum();
            best[rooms[leg[1]]] == (taken, leg[1] - leg[0])
        })
    }
}
