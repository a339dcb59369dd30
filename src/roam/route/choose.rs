//! Which of an errand's prizes he goes for, if he needs only some.
//!
//! He takes those nearest to where he goes next. That spares him a trip to a far key when another lies on his
//! way, and it does not depend on where he stands now.

use super::game::Game;
use super::leg::{Entering, Legs};
use crate::roam::budget::Budget;
use crate::roam::rules::{Kind, Knight, Node};
use crate::scratch::TryPush;
use crate::{Error, Room, UNREACHABLE};

/// If he needs more than this, he does better to go from each to the nearest of all.
const MOST_CHOSEN: usize = 8;

/// A knight who comes to some prizes, and must leave with `need`.
pub struct Choice<'a> {
    pub game: &'a Game<'a>,
    pub knight: Knight,
    pub need: &'a Knight,
}

impl Choice<'_> {
    /// Whether he can do without any of these prizes that are of use to him.
    pub fn is_open(&self, prizes: &[Room]) -> bool {
        let nodes = prizes.iter().map(|&room| self.game.node(room));
        let mut wanted =
            nodes.filter(|&node| node.is_prize() && self.knight.wants(node, self.need));
        let mut with_all = self.knight;
        wanted.clone().for_each(|node| with_all.enter(node, UNREACHABLE));
        wanted.any(|node| self.can_spare(&with_all, node))
    }

    fn can_spare(&self, knight: &Knight, prize: Node) -> bool {
        match prize.kind {
            Kind::Key => knight.keys[prize.slot()] > self.need.keys[prize.slot()],
            _ => knight.hp - prize.value >= self.need.hp,
        }
    }

    /// Enough of the prizes, from those nearest to a room and within so much damage of it. `take` says whether a
    /// room's prize is on offer, and only once. `None` if that takes many, or one-way moves hide them.
    pub fn nearest(
        mut self,
        (from, most): (Room, i64),
        legs: &mut Legs,
        mut take: impl FnMut(Room) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Room>>, Error> {
        let (mut chosen, mut pushed, mut path) = (Vec::new(), Ok(()), Vec::new());
        let entering = &mut |room| {
            let node = self.game.node(room);
            if node.is_prize() && self.knight.wants(node, self.need) && take(room) {
                self.knight.enter(node, UNREACHABLE);
                pushed = chosen.try_push(room);
                if self.knight.has(self.need) || chosen.len() == MOST_CHOSEN || pushed.is_err() {
                    return Entering::Ends;
                }
            }
            Entering::Costs(if node.is_goal { UNREACHABLE } else { 0 })
        };
        legs.find(from, most, entering, &mut path, budget)?;
        pushed?;
        // A large potion can make up for small ones that were nearer. He passes those on its path anyway.
        chosen.reverse();
        chosen.retain(|&room| {
            let node = self.game.node(room);
            let is_spare = node.kind == Kind::Potion
                && self.can_spare(&self.knight, node)
                && !path.contains(&room);
            self.knight.hp -= if is_spare { node.value } else { 0 };
            !is_spare
        });
        Ok(self.knight.has(self.need).then_some(chosen))
    }
}
