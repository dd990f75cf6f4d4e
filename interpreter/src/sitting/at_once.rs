//! Asking several people at once, though the game takes their moves in seat order.
//!
//! Each later person is asked on a copy of the game, on which stand-ins have been played for the seats before. So what
//! they are shown owes nothing to those seats' answers. Their own is held in the record until its turn comes.

use std::sync::Arc;

use super::acts::ActResult;
use super::record::EarlyAnswer;
use super::{Sitting, question, secret};
use crate::engine::moves::Move;
use crate::game::Game;
use crate::game::view::{Sentence, Viewer};
use crate::table::ids::{Seat, Seats, Thing};

/// A person who answers with the seat that the game is waiting for, and after it.
#[derive(Clone)]
pub(super) struct AskedAhead {
    seat: Seat,
    /// As it will stand when they are asked.
    game: Arc<Game>,
    /// It stays the same while others answer, so that nobody's picks are lost.
    ticket: String,
}

/// What one seat is being asked.
pub(super) struct OpenQuestion<'s> {
    /// A game that is waiting for this seat.
    pub game: &'s Game,
    pub ticket: &'s str,
    /// The seat had answered, and that answer no longer holds.
    pub is_repeated: bool,
}

impl AskedAhead {
    fn is_at(&self, seat: usize, moves_before: usize) -> bool {
        self.seat.index() == seat && self.game.moves_made().len() == moves_before
    }

    fn takes(&self, early: &EarlyAnswer) -> bool {
        self.is_at(early.seat, early.after) && question::offered(&self.game, &early.text).is_some()
    }
}

impl Sitting {
    pub(super) fn question_for(&self, seat: Seat) -> Option<OpenQuestion<'_>> {
        let is_repeated = self.asked_again.contains(seat);
        if self.question()?.seat == seat {
            return Some(OpenQuestion { game: &self.game, ticket: &self.ticket, is_repeated });
        }
        let ahead = self.ahead.iter().find(|ahead| ahead.seat == seat && self.early_answer(seat).is_none())?;
        Some(OpenQuestion { game: &ahead.game, ticket: &ahead.ticket, is_repeated })
    }

    pub fn early_answer(&self, seat: Seat) -> Option<&str> {
        self.record.early.iter().find(|early| early.seat == seat.index()).map(|early| &*early.text)
    }

    /// The early answer, as the log will have it.
    pub fn early_answer_in_words(&self, seat: Seat) -> Option<Sentence> {
        let ahead = self.ahead.iter().find(|ahead| ahead.seat == seat)?;
        ahead.game.seen_by(Viewer::Seat(seat)).own_move(self.early_answer(seat)?)
    }

    /// The seats that have yet to choose in a sealed round. Nobody, if it is a secret who is asked.
    pub fn still_choosing(&self) -> Seats {
        let round = self.question().filter(|waiting| waiting.is_sealed && !waiting.is_private);
        let asked = round.map_or(Seats::NOBODY, |waiting| Seats::only(waiting.seat) | waiting.later);
        asked.each().filter(|&seat| self.early_answer(seat).is_none()).collect()
    }

    /// Makes or holds the answer to `question_for(seat)`.
    pub fn answer(&mut self, seat: Seat, chosen: Move) -> ActResult {
        self.asked_again &= !Seats::only(seat);
        let Some(AskedAhead { game, .. }) = self.ahead.iter().find(|ahead| ahead.seat == seat) else {
            return self.attempt(chosen);
        };
        let early = EarlyAnswer { seat: seat.index(), after: game.moves_made().len(), text: game.spell(&chosen) };
        self.record.early.push(early);
        ActResult::Done
    }

    /// For when the question that they answered is gone.
    pub fn drop_early_answers(&mut self) {
        self.record.early.clear();
        self.ahead.clear();
    }

    /// After any change to the game: plays the early answers that are due, and finds who is now asked ahead.
    pub fn catch_up(&mut self) {
        self.play_due_answers();
        self.find_asked_ahead();
        self.drop_stale_answers();
        let first = self.game.waiting().map(|waiting| waiting.seat);
        let asked = Seats::from_iter(first.into_iter().chain(self.ahead.iter().map(|ahead| ahead.seat)));
        self.asked_again &= asked;
    }

    fn play_due_answers(&mut self) {
        while let Some(early) = self.take_due_answer() {
            let Some(chosen) = question::offered(&self.game, &early.text) else {
                self.ask_again(early.seat);
                continue;
            };
            if let Err(error) = self.make_alone(chosen) {
                self.note_fault(error, Some(early.text));
                self.ask_again(early.seat);
            }
        }
    }

    /// Whoever was asked ahead already keeps their ticket, also once the game has come to them.
    fn find_asked_ahead(&mut self) {
        let before = std::mem::take(&mut self.ahead);
        let ticket_of = |seat: Seat, game: &Game| {
            let known = before.iter().find(|ahead| ahead.is_at(seat.index(), game.moves_made().len()));
            known.map(|ahead| ahead.ticket.clone())
        };
        if let Some(ticket) = self.game.waiting().and_then(|waiting| ticket_of(waiting.seat, &self.game)) {
            self.ticket = ticket;
        }
        for (seat, game) in self.games_ahead() {
            let ticket = ticket_of(seat, &game).unwrap_or_else(secret);
            self.ahead.push(AskedAhead { seat, game, ticket });
        }
    }

    fn drop_stale_answers(&mut self) {
        for early in std::mem::take(&mut self.record.early) {
            if self.ahead.iter().any(|ahead| ahead.takes(&early)) {
                self.record.early.push(early);
            } else {
                self.ask_again(early.seat);
            }
        }
    }

    fn take_due_answer(&mut self) -> Option<EarlyAnswer> {
        let due = (self.game.waiting()?.seat.index(), self.game.moves_made().len());
        let index = self.record.early.iter().position(|early| (early.seat, early.after) == due)?;
        Some(self.record.early.remove(index))
    }

    /// With a new ticket, as the page has spent the last.
    fn ask_again(&mut self, seat: usize) {
        let Some(seat) = self.game.seats().nth(seat) else { return };
        self.asked_again |= Seats::only(seat);
        for ahead in self.ahead.iter_mut().filter(|ahead| ahead.seat == seat) {
            ahead.ticket = secret();
        }
    }

    /// Each later person of the round, with a game that is waiting for them.
    fn games_ahead(&self) -> Vec<(Seat, Arc<Game>)> {
        let Some(first) = self.game.waiting() else { return Vec::new() };
        let people = Seats::from_iter(self.record.people());
        let mut unasked = if first.is_reaction { !Seats::only(first.seat) } else { first.later };
        let mut games = Vec::new();
        let mut last: Option<Arc<Game>> = None;
        while !(unasked & people).is_empty() {
            let Some(game) = last.as_deref().unwrap_or(&self.game).asking_the_next().map(Arc::new) else { break };
            let Some(seat) = game.waiting().map(|next| next.seat).filter(|&seat| unasked.contains(seat)) else { break };
            unasked &= !Seats::only(seat);
            if people.contains(seat) {
                games.push((seat, game.clone()));
            }
            last = Some(game);
        }
        games
    }
}
