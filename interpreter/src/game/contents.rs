//! What a game's box must hold: all that set-up makes for a full table.

use super::Setup;
use crate::engine::Engine;
use crate::rules::Ruleset;
use crate::table::Piece;
use crate::table::ids::Seat;

pub(crate) struct Component {
    /// An index of `rules.cards`.
    pub face: usize,
    pub owner: Option<Seat>,
    /// It was drawn from the pool by chance, so another deal would need another card.
    pub is_by_chance: bool,
}

/// Nothing, if set-up fails.
pub(crate) fn at_set_up(rules: &Ruleset) -> Vec<Component> {
    let setup = Setup { players: Some(rules.players.most), ..Setup::default() };
    let Ok(run) = setup.begin(rules, Engine::Rhai, setup.seed) else { return Vec::new() };
    let component =
        |piece: &Piece| Component { face: piece.face, owner: piece.owner, is_by_chance: piece.sample.is_some() };
    run.table.pieces().iter().map(component).collect()
}
