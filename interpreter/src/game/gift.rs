//! `designer-gives CARD SEAT`: the move that puts any card into a hand. Like `concede` it is accepted and never
//! listed, so a game in which a card was tried is still its set-up and its moves.

use super::Game;
use crate::content::spec::Spelt;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::moves::{Choice, Move, MoveWord, Spelling};
use crate::engine::show::GIVES;
use crate::table::ids::Thing;

impl Game {
    /// `arguments` are a card's id and a seat.
    pub(crate) fn gift(&self, arguments: &str) -> Result<Move> {
        let illegal = |message: String| Diagnostic::error("illegal-move", message);
        if self.rules.known_zones.hand.is_none() {
            return Err(illegal("this game has no `hand` to put a card into".into()).into());
        }
        let (id, seat) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let unknown = || illegal(format!("there is no card `{id}`")).suggest(id, self.rules.cards.keys());
        let card = self.rules.cards.get(id).ok_or_else(unknown)?.in_pool;
        let seat = self.seat_named(seat)?;
        let words = smallvec::smallvec![
            MoveWord::new(card.value(), Spelling::Card(Spelt::Id)),
            MoveWord::new(seat.value(), Spelling::Seat)
        ];
        Ok(Move { choice: Choice::Gift, verb: GIVES, words })
    }
}
