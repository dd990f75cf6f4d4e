//! A designer's own bot: scripts that rate a move or a position.

use super::ScriptId;

#[derive(Debug)]
pub(crate) struct Strategy {
    /// By action. Each takes that action's arguments.
    pub moves: Vec<Option<ScriptId>>,
    /// Of the table after a move, for `me`.
    pub position: Option<ScriptId>,
}

/// The players that every game has.
pub(crate) const BUILT_IN_PLAYERS: [&str; 4] = ["human", "random", "greedy", "mcts"];
