//! Which health the next trial is for, and how much of the work it gets.
//!
//! To prove a loss takes far more work than to find a win, so this is no plain bisection. It tries the
//! health just below the best win, where a single loss ends the search. Only while it keeps winning does it
//! take longer strides: with a best win of 100 it may try 99, 98, 96 and then 92.
//!
//! A lower bound is often the answer itself. So when one is found, a few probes come first: short trials
//! at the bound and a little above it.

/// A probe gets a twenty-fifth of the work that is left. Any other trial gets a quarter, so that some is
/// left for another health if it runs out. If there is no other health to try, it gets all.
const PROBE_SHARE: i64 = 25;
const TRIAL_SHARE: i64 = 4;

/// The least health lies from `low` to `enough`.
pub struct Bracket {
    /// Less than this loses, or is not asked about.
    pub low: i64,
    /// It wins, unless it is more than he may start with.
    pub enough: i64,
    /// Each health below this has lost, or has run out of work.
    untried: i64,
    /// How far below `enough` the next trial lies.
    stride: i64,
    has_won: bool,
    /// How far above `low` the next probe lies, while there are probes to make.
    probe: Option<i64>,
}

impl Bracket {
    pub fn new(low: i64, enough: i64) -> Self {
        Self { low, enough, untried: low, stride: 1, has_won: false, probe: None }
    }

    pub fn is_closed(&self) -> bool {
        self.low >= self.enough
    }

    /// No health below `bound` wins.
    pub fn raise_to(&mut self, bound: i64) {
        if bound > self.low {
            self.low = bound;
            self.untried = self.untried.max(bound);
            self.probe = Some(0);
        }
    }

    /// The health for the next trial, and its part of the work that is left.
    pub fn next_trial(&mut self, work: i64) -> (i64, i64) {
        let highest = self.enough - 1;
        self.probe = self.probe.filter(|above| self.low + above < highest);
        if let Some(above) = self.probe {
            (self.low + above, work / PROBE_SHARE)
        } else if self.untried >= highest {
            (highest, work)
        } else {
            let middle = self.untried.midpoint(highest);
            (middle.max(self.enough - self.stride), work / TRIAL_SHARE)
        }
    }

    /// The trial found a win, which needs this health.
    pub fn won_with(&mut self, hp: i64) {
        self.stride = if self.has_won { (self.enough - hp).saturating_mul(2) } else { 1 };
        self.enough = hp;
        self.has_won = true;
        self.probe = None;
    }

    pub fn lost_with(&mut self, hp: i64) {
        self.low = hp + 1;
        self.untried = self.untried.max(hp + 1);
        self.stride = 1;
        self.probe = self.probe.map(|above| 2 * above + 1);
    }

    /// The trial ran out of work. Says whether another health is worth a try.
    pub fn gave_up_on(&mut self, hp: i64) -> bool {
        let highest = self.enough - 1;
        if let Some(above) = &mut self.probe {
            *above = 3 * *above + 1;
        } else if self.untried >= highest {
            return false;
        } else if hp == highest {
            // With less health there are fewer choices, so a better win may be easier to find.
            self.stride = i64::MAX;
        } else {
            self.untried = hp + 1;
            self.stride = 1;
        }
        true
    }
}
