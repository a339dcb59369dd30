//! A level with potions or keys. One pass gives two bounds on the least health, which often meet.
//!
//! ```text
//! start  -4   3   -5   goal         To get past the -5 he has taken 9, and found at most 3 + 2.
//!   2     #   #    #    #           So he needs 5 at least. Both potions lie on his way: 5 is enough.
//! ```
//!
//! The lower bound gives him every potion and key that any flood has found so far. The upper one follows
//! a single way: he takes all the prizes of each region that he comes through, and no others.

use super::{TileSpot, Tiles, bit, spots};
use crate::entity::COLOURS;
use crate::roam::graph::NONE;
use crate::roam::graph::queue::Queue;
use crate::roam::rules::{Colours, Kind, Knight, Node};
use crate::scratch::{TryPush, sort_by_key};
use crate::{Error, Room, UNREACHABLE};
use std::ops::Range;

#[derive(Default)]
pub struct Settled {
    /// What a solve gives.
    pub hp: i64,
    /// If he wins, the regions on his way from the last to the first. Each has the room that he crosses to get
    /// there, if any, and its range of `prizes`.
    pub regions: Vec<(Option<Room>, Range<usize>)>,
    pub prizes: Vec<Room>,
}

/// What he has after a way, whatever health he starts with.
#[derive(Clone, Copy)]
struct Progress {
    /// The least starting health that has survived so far, or `UNREACHABLE`.
    need: i64,
    /// His health is the starting health plus `gain`, or `ceiling` if the cap has left him less.
    gain: i64,
    ceiling: i64,
    keys: [u8; COLOURS],
}

impl Progress {
    #[inline(always)]
    fn may_enter(&self, node: Node) -> bool {
        self.need != UNREACHABLE && (!node.is_lock() || self.keys[node.slot()] > 0)
    }

    #[inline(always)]
    fn enter(&mut self, node: Node, cap: i64, is_full_bar: bool) {
        let (is_shut, keys) = (!self.may_enter(node), &mut self.keys[node.slot()]);
        *keys = keys.saturating_add_signed(node.keys_gained() as i8);
        self.gain = (self.gain + node.value).min(if is_full_bar { 0 } else { i64::MAX });
        self.ceiling = self.ceiling.saturating_add(node.value).min(cap);
        self.need =
            if is_shut || self.ceiling < 1 { UNREACHABLE } else { self.need.max(1 - self.gain) };
    }
}

/// The free rooms on one side of a room that he has crossed.
struct Region {
    /// Once he has taken all its prizes.
    progress: Progress,
    crossed: TileSpot,
    /// The region that he came from.
    before: u32,
    /// Where its prizes start in the list of all.
    first_prize: u32,
}

struct Survey {
    regions: Vec<Region>,
    /// Only a route needs them listed.
    prizes: Option<Vec<Room>>,
    /// Touched rooms with their regions, by the damage to get past them.
    queue: Queue<(TileSpot, u32)>,
    /// How many of those the upper bound's ways can enter.
    hopeful: usize,
    /// Touched locks whose key no flood has found.
    shut: Vec<(TileSpot, u32)>,
    /// All that the floods have found.
    healing: i64,
    colours: Colours,
    /// On the way to the regions that are being flooded.
    damage: i64,
}

impl Survey {
    fn prize_count(&self) -> u32 {
        self.prizes.as_ref().map_or(0, |prizes| prizes.len() as u32)
    }
}

impl Tiles<'_> {
    /// `None` if the bounds leave the question open. Unless it `wants_way`, it gives only the health.
    pub fn bounds(&mut self, wants_way: bool) -> Result<Option<Settled>, Error> {
        let (problem, start) = (self.problem, self.spot(self.start));
        let (cap, colours) = (problem.rules.max_hp, Knight::new(0, problem.keys).colours());
        let mut survey = Survey {
            regions: Vec::new(),
            prizes: wants_way.then(Vec::new),
            queue: Queue::default(),
            hopeful: 0,
            shut: Vec::new(),
            healing: 0,
            colours,
            damage: 0,
        };
        let (most, mut least) = (problem.hp.unwrap_or(cap), 1);
        let progress = Progress { need: 1, gain: 0, ceiling: cap, keys: problem.keys };
        let mut ended = self.explore(&mut survey, start, (start, NONE), progress)?;
        while least <= most && !ended {
            let Some((damage, (crossed, before))) = survey.queue.pop() else { break };
            if survey.hopeful == 0 {
                return Ok(None);
            }
            survey.damage = damage;
            least = least.max(damage + 1 - survey.healing);
            let (node, mut progress) =
                (self.node(crossed)?, survey.regions[before as usize].progress);
            survey.hopeful -= usize::from(progress.may_enter(node));
            progress.enter(node, cap, problem.full_hp);
            if node.is_goal {
                let first_prize = survey.prize_count();
                survey.regions.try_push(Region { progress, crossed, before, first_prize })?;
                ended = true;
                break;
            }
            let (mut sides, mut count) = ([0; 8], 0);
            self.around(
                crossed,
                #[inline(always)]
                |tiles, at, rooms| {
                    for spot in spots(at, rooms & tiles.all[at].unseen) {
                        sides[count] = spot;
                        count += 1;
                    }
                },
            );
            for &first in &sides[..count] {
                ended = ended || self.explore(&mut survey, first, (crossed, before), progress)?;
            }
        }
        let Some(last) = survey.regions.last().filter(|_| ended && least <= most) else {
            return Ok(Some(Settled { hp: UNREACHABLE, ..Settled::default() }));
        };
        let hp = problem.hp.unwrap_or(least);
        if last.progress.need > hp {
            return Ok(None);
        }
        let (mut regions, mut id) = (Vec::new(), survey.regions.len() - 1);
        while let Some(region) = survey.regions.get(id).filter(|_| wants_way) {
            let end =
                survey.regions.get(id + 1).map_or(survey.prize_count(), |next| next.first_prize);
            let crossed = (region.before != NONE).then(|| self.room(region.crossed));
            regions.try_push((crossed, region.first_prize as usize..end as usize))?;
            id = region.before as usize;
        }
        Ok(Some(Settled { hp, regions, prizes: survey.prizes.unwrap_or_default() }))
    }

    /// Floods the region of a room, if that is new. Says whether it has a goal that costs nothing.
    fn explore(
        &mut self,
        survey: &mut Survey,
        first: TileSpot,
        (crossed, before): (TileSpot, u32),
        progress: Progress,
    ) -> Result<bool, Error> {
        if self.all[first / 64].unseen & bit(first) == 0 {
            return Ok(false);
        }
        let (problem, id, colours) = (self.problem, survey.regions.len() as u32, survey.colours);
        let mut region = Region { progress, crossed, before, first_prize: survey.prize_count() };
        self.seed(first / 64, bit(first));
        let goes_on = self.flood(
            #[inline(always)]
            |tiles, at, filled, touched| {
                for spot in spots(at, filled & tiles.all[at].prizes) {
                    let prize = tiles.node(spot)?;
                    region.progress.enter(prize, problem.rules.max_hp, problem.full_hp);
                    if let Some(prizes) = &mut survey.prizes {
                        prizes.try_push(tiles.room(spot))?;
                    }
                    survey.healing += prize.value;
                    survey.colours |= if prize.kind == Kind::Key { prize.colours() } else { 0 };
                }
                Ok(!tiles.has_free_goal(at, touched))
            },
        )?;
        survey.regions.try_push(region)?;
        if !goes_on {
            return Ok(true);
        } else if id == 0 {
            // A hint must not depend on where in the first region he stands.
            sort_by_key(&mut self.touched, |&at| at);
        }
        if survey.colours != colours {
            for lock in std::mem::take(&mut survey.shut) {
                self.wait(survey, lock)?;
            }
        }
        self.take_touched(
            #[inline(always)]
            |tiles, spot| tiles.wait(survey, (spot, id)),
        )?;
        Ok(false)
    }

    #[inline(always)]
    fn wait(&self, survey: &mut Survey, touched: (TileSpot, u32)) -> Result<(), Error> {
        let node = self.node(touched.0)?;
        if !node.opens_to(survey.colours) {
            return survey.shut.try_push(touched);
        }
        survey.hopeful += usize::from(survey.regions[touched.1 as usize].progress.may_enter(node));
        survey.queue.push(survey.damage + node.damage(), touched)
    }
}
