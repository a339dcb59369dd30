//! The ways in which free movement saves work. None changes an answer, so a test can switch each off.
//! The paths are under `roam`.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortcut {
    /// `tiles`
    Tiles,
    /// `level/edges.rs`
    FewerEdges,
    /// `audit/few.rs`
    ListsFewThings,
    /// `search/prune.rs`
    Bypasses,
    Rivals,
    /// `search/solver.rs`
    Zones,
    LocksFirst,
    UncappedFirst,
    /// `search/first_win.rs`
    Guesses,
    /// The files of these names in `search/trial`.
    Gather,
    GuardedPotions,
    Losses,
    Streaks,
    /// `search/trial/play.rs`
    GatesAsFloor,
    /// `search/bound`, `trial/effort.rs` and `needs::at_least_under_cap`
    Bound,
    BoundOnDemand,
    BoundUnderCap,
    /// `route/walk.rs`
    OneEndFirst,
}

/// Those that are in use: all of them, unless a test asks otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shortcuts {
    /// A bit for each.
    pub(crate) switched_off: u32,
}

impl Shortcuts {
    #[inline(always)]
    pub(crate) fn has(self, shortcut: Shortcut) -> bool {
        self.switched_off >> shortcut as u32 & 1 == 0
    }
}
