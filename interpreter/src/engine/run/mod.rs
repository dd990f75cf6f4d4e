//! Changing a table by its rules. Each file here gives a [`Run`] one ability.
//!
//! A run goes on for as long as its [`Player`] answers questions.

mod flow;
mod glimpses;
mod narration;
mod questions;
mod redeal;
mod signals;
mod variables;
mod verbs;

use std::sync::Arc;

use super::log::Log;
use super::moves::{Move, Question};
use super::reader::in_pool;
use super::{Outcome, Reader, Workspace};
use crate::rules::{Card, Ruleset};
use crate::table::ids::{CardId, Seat};
use crate::table::{Piece, Table};
use glimpses::OpenMove;
pub(super) use verbs::UNDER;

/// Whoever answers for the seats: a bot, a replay, or a game that waits for a person.
pub(crate) trait Player {
    /// One of `run.legal_moves(question)`, or an unlisted move.
    fn decide(&mut self, run: &mut Run, question: &Question) -> Outcome<Move>;
}

impl<F: FnMut(&mut Run, &Question) -> Outcome<Move>> Player for F {
    fn decide(&mut self, run: &mut Run, question: &Question) -> Outcome<Move> {
        self(run, question)
    }
}

/// What happened to cards, for reports. Each pair is a seat and a face.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub drawn: Vec<(Seat, usize)>,
    pub played: Vec<(Seat, usize)>,
}

pub(crate) struct Run<'a> {
    pub rules: &'a Ruleset,
    pub table: Table,
    /// `None` in a playout, which builds no text.
    pub log: Option<Log>,
    pub tally: Option<Tally>,
    pub(super) work: Workspace,
    player: Option<&'a mut dyn Player>,
    /// The seat whose move is being carried out, and the card whose script is running.
    mover: Option<Seat>,
    cause: Option<CardId>,
    /// The moves whose effects are running, the outermost first.
    open_moves: Vec<OpenMove>,
    /// For each signal being raised, whether it has been cancelled.
    cancelled: Vec<bool>,
    /// Simultaneous choices made and not yet shown.
    sealed: Vec<(Question, Move)>,
    /// Cards sampled from the pool and not yet created, each with the number of its sample.
    sampled: Vec<(CardId, u16)>,
}

impl<'a> Run<'a> {
    pub fn new(rules: &'a Ruleset, table: Table) -> Self {
        Self {
            rules,
            table,
            log: None,
            tally: None,
            work: Workspace::new(rules),
            player: None,
            mover: None,
            cause: None,
            open_moves: Vec::new(),
            cancelled: Vec::new(),
            sealed: Vec::new(),
            sampled: Vec::new(),
        }
    }

    /// On a table before set-up.
    pub fn bare(rules: &'a Ruleset, players: usize, seed: u64, deck_lists: Arc<[Vec<CardId>]>) -> Self {
        let mut run = Self::new(rules, Table::new(rules.table_size(), players, seed, deck_lists));
        run.reset_vars(|_| true);
        run
    }

    pub fn with_player(mut self, player: &'a mut dyn Player) -> Self {
        self.player = Some(player);
        self
    }

    #[cfg(test)]
    pub fn without_cache(mut self) -> Self {
        self.work.cache.turn_off();
        self
    }

    /// Reads the table as it stands. Texts that `body` builds are kept, as a script may go on to store them.
    #[inline]
    pub fn read<T>(&mut self, body: impl FnOnce(&mut Reader) -> T) -> T {
        self.work.cache.note_changes(self.table.take_changes());
        let result = body(&mut Reader::new(self.rules, &self.table, &mut self.work).with_log(self.log.as_mut()));
        if !self.work.new_texts.is_empty() {
            self.table.keep_texts(self.work.new_texts.drain(..));
        }
        result
    }

    /// Never empty: a decision with no legal move is a fault.
    pub fn legal_moves(&mut self, question: &Question) -> Outcome<Vec<Move>> {
        self.read(|reader| reader.legal_moves(question))
    }

    /// The work done since the last decision.
    pub fn steps_taken(&self) -> usize {
        self.work.budget.taken()
    }

    #[inline]
    pub fn face(&self, card: CardId) -> &'a Card {
        self.rules.printed(&self.table, card)
    }

    /// Fails for a card of the pool.
    fn piece(&self, card: CardId) -> Outcome<&Piece> {
        self.table.piece(card).ok_or_else(|| in_pool(self.face(card)))
    }

    /// Runs a card's script, so that the log and any fault name the card. `part` is as in "the effect".
    fn as_card<T>(
        &mut self,
        card: CardId,
        part: impl std::fmt::Display,
        body: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let outer = self.cause.replace(card);
        let result = body(self);
        self.cause = outer;
        result.map_err(|stop| stop.in_card(self.face(card), part))
    }
}
