//! The potions that a win relies on, in the order in which they are drunk.

/// A node of a layer. Only a tour's first stop can be other than a potion.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub node: u32,
    /// Taken since the stop before, on a way that passes no later stop.
    pub damage: i64,
    pub healing: i64,
}

#[derive(Default)]
pub(super) struct Tour {
    pub stops: Vec<Stop>,
    /// Taken from the last stop to a goal.
    pub last_damage: i64,
}

impl Tour {
    /// The health needed on leaving each stop, from the last to the first, and then at the start.
    pub fn needs_backwards(&self) -> impl Iterator<Item = i64> {
        let mut stops = self.stops.iter().rev();
        std::iter::successors(Some(1 + self.last_damage), move |need| {
            stops
                .next()
                .map(|stop| (need - stop.healing).max(1) + stop.damage)
        })
    }

    /// The least starting health that survives it, or with `full_hp` the least bar.
    pub fn least_hp(&self, full_hp: bool) -> i64 {
        self.needs_backwards()
            .fold(1, |most, need| if full_hp { most.max(need) } else { need })
    }
}
