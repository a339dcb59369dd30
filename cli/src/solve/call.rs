//! One reading of a game, as the library takes it.

use super::Game;
use crate::level::{Board, Content};
use dungeon::entity::gated_exit;
use dungeon::{EXIT, Error, Findings, Movement, Options, Step};
use std::borrow::Cow;
use std::collections::BTreeSet;

pub struct Call<'a> {
    game: &'a Game,
    board: &'a Board,
    cells: Cow<'a, [i32]>,
    pub options: Options,
}

impl Game {
    /// The reading that is reported. If the level has doubts, it is the worst.
    pub fn call(&self) -> Call<'_> {
        Call::new(self, &self.level.board, false)
    }

    pub fn call_at_best(&self) -> Call<'_> {
        Call::new(
            self,
            self.level.doubts.as_ref().map_or(&self.level.board, |doubts| &doubts.at_best),
            true,
        )
    }

    /// The truth if nothing hurts or heals, where the library can hold that.
    pub fn call_without_health(&self) -> Option<Call<'_>> {
        let board = self
            .level
            .doubts
            .as_ref()
            .map_or(Some(&self.level.board), |doubts| doubts.without_health.as_ref())?;
        let limits_moves = |content| matches!(content, Content::Ledge(_) | Content::Conveyor(_));
        self.guarded_exits(board)
            .all(|(_, guard)| !limits_moves(guard))
            .then(|| Call::new(self, board, true))
    }

    /// One goal can lie on anything. Of several, each takes its room's value, and only a lock goes with it.
    pub fn guarded_exits(&self, board: &Board) -> impl Iterator<Item = (usize, Content)> {
        let exits =
            self.goals.iter().filter(|_| self.goals.len() > 1).map(|&goal| self.level.index(goal));
        exits
            .map(|index| (index, self.level.content_on(board, index)))
            .filter(|&(_, content)| is_guard(content))
    }
}

fn is_guard(content: Content) -> bool {
    matches!(
        content,
        Content::Value(..0) | Content::Monster(1..) | Content::Ledge(_) | Content::Conveyor(_)
    )
}

impl<'a> Call<'a> {
    /// Of a guarded exit it keeps the exit if `is_kind`, and else the guard.
    fn new(game: &'a Game, board: &'a Board, is_kind: bool) -> Self {
        let keys =
            std::array::from_fn(|colour| game.keys[colour].saturating_add(board.keys[colour]));
        let (level, options) = (&game.level, game.options.keys(keys));
        let mut cells = Cow::from(&board.cells);
        let options = match game.goals[..] {
            [goal] => options.goal(goal.row, goal.col),
            [] if game.moves == super::Moves::Toward => {
                options.movement(Movement::FourWay).exits(true)
            }
            _ => options.exits(true),
        };
        if game.goals.len() > 1 {
            // Whoever enters a large thing with an exit in it has won.
            let exits: BTreeSet<_> =
                game.goals.iter().map(|&goal| board.whole(level.index(goal))).collect();
            let parts = board
                .wholes
                .iter()
                .filter(|(_, whole)| exits.contains(whole))
                .map(|(part, _)| part);
            for &index in exits.iter().chain(parts) {
                cells.to_mut()[index] = match level.content_on(board, index) {
                    Content::Door(colour) | Content::Gate(colour) => {
                        gated_exit(colour).unwrap_or(EXIT)
                    }
                    content if content == Content::Wall || is_guard(content) && !is_kind => {
                        continue;
                    }
                    _ => EXIT,
                };
            }
        }
        Self { game, board, cells, options }
    }

    pub fn content(&self, index: usize) -> Content {
        self.game.level.content_on(self.board, index)
    }

    pub fn whole(&self, index: usize) -> usize {
        self.board.whole(index)
    }

    /// The same, with floor in place of some things.
    pub fn without(mut self, is_gone: impl Fn(Content) -> bool) -> Self {
        for index in self.game.level.indices() {
            if is_gone(self.content(index)) {
                let is_exit = self.cells[index] == EXIT
                    || gated_exit(self.cells[index] as u8) == Ok(self.cells[index]);
                self.cells.to_mut()[index] = if is_exit { EXIT } else { 0 };
            }
        }
        self
    }

    pub fn solve(&self, options: &Options) -> Result<Option<i64>, Error> {
        dungeon::solve(&self.cells, self.game.level.rows, self.game.level.cols, options)
    }

    pub fn route(&self, options: &Options) -> Result<Vec<Step>, Error> {
        dungeon::route_vec(&self.cells, self.game.level.rows, self.game.level.cols, options)
    }

    /// With estimates, and so without the start's answer, which may be too hard even for one.
    pub fn needs(&self, options: &Options) -> Result<(Vec<i64>, bool), Error> {
        let map = |options: &Options| {
            let mut needs = vec![0; self.cells.len()];
            dungeon::hp_map(
                &self.cells,
                self.game.level.rows,
                self.game.level.cols,
                options,
                &mut needs,
            )
            .map(|_| needs)
        };
        let (needs, is_exact) = exact_or_estimate(*options, map)?;
        if !needs.is_empty() {
            return Ok((needs, is_exact));
        }
        // A start on a goal is never too hard.
        let goal = self.game.goals.first().copied().unwrap_or_default();
        Ok((map(&options.full_hp(false).estimate(true).start(goal.row, goal.col))?, false))
    }

    pub fn audit(&self) -> Result<(Findings, Vec<u8>), Error> {
        let (level, mut marks) = (&self.game.level, vec![0; self.cells.len()]);
        Ok((
            dungeon::audit(&self.cells, level.rows, level.cols, &self.options, Some(&mut marks))?,
            marks,
        ))
    }
}

/// Also returns whether the result is exact. It is empty if there is not even an estimate.
pub fn exact_or_estimate<T: Default>(
    options: Options,
    call: impl Fn(&Options) -> Result<T, Error>,
) -> Result<(T, bool), Error> {
    match call(&options) {
        Err(Error::TooHard) => match call(&options.estimate(true)) {
            Err(Error::TooHard) => Ok((T::default(), false)),
            estimate => Ok((estimate?, false)),
        },
        result => Ok((result?, true)),
    }
}
