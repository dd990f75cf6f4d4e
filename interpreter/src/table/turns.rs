//! How far a game has got: whose turn it is, who is out, and how it ended.

use super::ids::{Seat, Seats, Thing};
use super::{Table, aspects};
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opening,
    Turns,
    Over,
}

/// What `finish` was told.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ending {
    /// The scores decide if it named nobody.
    pub winners: Option<Seats>,
    /// A text.
    pub reason: Option<Value>,
}

impl Table {
    pub fn players(&self) -> usize {
        self.players
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        (0..self.players).map(Seat::at)
    }

    /// Out or not.
    pub fn seated(&self) -> Seats {
        Seats::first(self.players)
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        !self.out.contains(seat)
    }

    pub fn playing(&self) -> impl Iterator<Item = Seat> + use<> {
        self.playing_from(Seat::at(0))
    }

    /// The seats still playing, going round from `first`.
    #[inline]
    pub fn playing_from(&self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        let (players, out) = (self.players, self.out);
        let wrapped = move |seat: usize| Seat::at(if seat < players { seat } else { seat - players });
        let first = if first.index() < players { first.index() } else { first.index() % players.max(1) };
        (first..first + players).map(wrapped).filter(move |&seat| !out.contains(seat))
    }

    /// The next seat that is playing, which may be this one again.
    #[inline]
    pub fn playing_after(&self, seat: Seat) -> Option<Seat> {
        self.first_playing_from(seat.index() + 1)
    }

    #[inline]
    fn first_playing_from(&self, index: usize) -> Option<Seat> {
        let playing = self.seated() & !self.out;
        (playing & !Seats::first(index)).lowest().or(playing.lowest())
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Turns begun.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Rounds begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// In this round, of those still playing.
    #[inline]
    pub fn has_everyone_had_a_turn(&self) -> bool {
        self.had_turn_in_round.includes(self.seated() & !self.out)
    }

    pub fn positions(&self) -> &[u64] {
        &self.positions
    }

    pub fn note_position(&mut self, hash: u64) {
        self.positions.push(hash);
        self.changed |= aspects::TURN;
    }

    pub fn decisions(&self) -> u32 {
        self.decisions
    }

    pub fn active_seat(&self) -> Seat {
        self.active_seat
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// In seat order.
    pub fn winners(&self) -> impl Iterator<Item = Seat> + use<> {
        let winners = self.ending.winners.unwrap_or_default();
        self.seats().filter(move |&seat| winners.contains(seat))
    }

    /// Returns whose it is. With nobody left to play, no turn begins.
    #[inline]
    pub fn begin_turn(&mut self) -> Option<Seat> {
        let seat = match self.next_seat.take() {
            Some(named) => self.first_playing_from(named.index())?,
            None if self.turn == 0 => self.first_playing_from(self.active_seat.index())?,
            None => self.playing_after(self.active_seat)?,
        };
        if self.turn == 0 || self.has_everyone_had_a_turn() {
            self.round += 1;
            self.had_turn_in_round = Seats::NOBODY;
        }
        self.had_turn_in_round |= Seats::only(seat);
        self.active_seat = seat;
        self.turn += 1;
        self.changed |= aspects::TURN;
        Some(seat)
    }

    pub fn eliminate(&mut self, seat: Seat) {
        self.out |= Seats::only(seat);
        self.changed |= aspects::PLAY;
    }

    // No script can read what the rest set.

    pub fn set_next_seat(&mut self, seat: Seat) {
        self.next_seat = Some(seat);
    }

    pub fn set_phase(&mut self, phase: Phase) {
        self.phase = phase;
    }

    pub fn set_ending(&mut self, ending: Ending) {
        self.ending = ending;
    }

    pub fn count_decision(&mut self) {
        self.decisions += 1;
    }
}
