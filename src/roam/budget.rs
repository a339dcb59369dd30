//! The work that a call may still do.
//!
//! Every loop of free movement either passes over the level once, or charges a budget and ends soon after
//! that is spent. This is what keeps a call's time linear in its rooms and its limit of work.

/// The work for queueing a node. Looking along an edge is 1.
pub const QUEUEING: usize = 4;

pub struct Budget {
    /// It falls below 0 if the last charge was too much.
    left: i64,
}

impl Budget {
    pub fn new(work: i64) -> Self {
        Self { left: work }
    }

    /// Also for a job that passes over the level only once.
    pub fn unlimited() -> Self {
        Self::new(i64::MAX)
    }

    #[inline]
    pub fn charge(&mut self, work: usize) {
        self.left -= work as i64;
    }

    #[inline]
    pub fn left(&self) -> i64 {
        self.left
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.left <= 0
    }

    /// Gives a job a budget of its own, and is charged what that uses.
    #[inline]
    pub fn lend<T>(&mut self, allowance: i64, job: impl FnOnce(&mut Self) -> T) -> T {
        let mut lent = Self::new(allowance);
        let result = job(&mut lent);
        self.left -= allowance - lent.left;
        result
    }

    /// The same, with half of what is left.
    #[inline]
    pub fn lend_half<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        self.lend(self.left / 2, job)
    }
}
