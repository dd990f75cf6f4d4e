//! Rotating a card, with what stands on it, and flipping one to its other side.

use crate::engine::Run;
use crate::engine::interpreter::Few;
use crate::engine::log::LineKind;
use crate::engine::stop::{Outcome, fault};
use crate::engine::words::{Filling, Sentence};
use crate::rules::tiles::Turning;
use crate::table::Note;
use crate::table::ids::CardId;
use crate::value::Value;

impl Run<'_> {
    /// To be called before a card's rotation is set. Gives what to store.
    pub(super) fn rotate(&mut self, card: CardId, turning: &Turning, rotation: Value) -> Value {
        let (before, after) = (turning.rotation_of(&self.table, card), turning.whole_turns_aside(rotation));
        if let Some(field) = self.rules.part_field {
            self.work.budget.spend(self.table.attached().len() / 16);
            for piece in Few::from_iter(self.table.attached_to(card)) {
                let note = Note::Card { card: piece, field };
                let Some(side) = self.table.note(note).and_then(|part| turning.side_toward(part)) else { continue };
                let side = (turning.printed_side(side, before) + after) % turning.sides.len();
                self.table.set_note(note, turning.sides[side].0);
            }
        }
        after as Value
    }

    pub(in crate::engine) fn flip(&mut self, card: CardId) -> Outcome<()> {
        let rules = self.rules;
        let seen = self.piece(card)?.seen;
        let front = self.face(card);
        let Some(back) = front.other_side.filter(|&back| back != rules.face_of(&self.table, card)) else {
            let help = "give it `other_side:` with a card's id; to turn a card face down, use `hide_from`";
            return Err(fault(format!("{} has no other side", front.name), help));
        };
        self.work.budget.charge(4 + self.table.bulk() / 4)?;
        self.table.set_faces(&[(card, back, None)], |face| rules.cards[face].is_active());
        self.record(LineKind::Effect, self.table.with_spectators(seen), |reader| {
            let line = Sentence::new("{front} is flipped to {back}.").with("front", Filling::figure(&front.name));
            line.with("back", reader.name_card(card))
        });
        Ok(())
    }
}
