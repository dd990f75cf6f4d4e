//! Changing a table by its rules. Each file here gives a [`Run`] one ability.
//!
//! A run goes on for as long as its [`Player`] answers questions.

mod fitting;
mod flow;
mod glimpses;
mod knowledge;
mod narration;
mod questions;
mod redeal;
mod signals;
mod supposing;
mod tally;
mod tape;
mod turning;
mod variables;
mod verbs;

use super::log::Log;
use super::moves::{Move, Question};
use super::reader::in_pool;
use super::{Engine, LentWorkspace, Outcome, Reader, Workspace};
use crate::rules::{Card, Ruleset};
use crate::table::ids::{CardId, Seat};
use crate::table::rng::Rng;
use crate::table::{Piece, Table};
use glimpses::OpenMove;
pub(crate) use redeal::FreshDeal;
pub(crate) use tally::{Tally, Way};
pub(crate) use tape::{Draw, Tape};
pub(super) use verbs::{Destinations, UNDER};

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

/// What a run is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Acting {
    /// The one whose script is running.
    pub card: Option<CardId>,
    /// How many moves are being carried out inside one another.
    open_moves: usize,
}

pub(crate) struct Run<'a> {
    pub rules: &'a Ruleset,
    pub table: Box<Table>,
    /// `None` in a playout, which builds no text.
    pub log: Option<Log>,
    pub tally: Option<Box<Tally>>,
    pub tape: Option<Box<Tape>>,
    pub(super) work: LentWorkspace,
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
    /// On a copy of a table.
    pub fn new(rules: &'a Ruleset, engine: Engine, table: &Table) -> Self {
        let mut work = Workspace::lend(rules, engine);
        let table = match work.idle_table.take() {
            Some(mut idle) => {
                idle.copy_from(table);
                idle
            }
            None => Box::new(table.clone()),
        };
        Self {
            rules,
            table,
            log: None,
            tally: None,
            tape: None,
            work,
            player: None,
            mover: None,
            cause: None,
            open_moves: Vec::new(),
            cancelled: Vec::new(),
            sealed: Vec::new(),
            sampled: Vec::new(),
        }
    }

    /// On a table before set-up, which is yet to be seated.
    pub fn bare(rules: &'a Ruleset, engine: Engine) -> Self {
        let mut run = Self::new(rules, engine, &rules.blank_table);
        run.reset_vars(|_| true);
        run
    }

    /// Lets the next run have the memory of this one's table.
    pub fn recycle(mut self) {
        self.work.idle_table = Some(self.table);
    }

    pub fn engine(&self) -> Engine {
        self.work.engine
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
    #[inline(always)]
    pub fn read<T>(&mut self, body: impl FnOnce(&mut Reader) -> T) -> T {
        let work = &mut *self.work;
        work.cache.note_changes(self.table.take_changes());
        let result = body(&mut Reader::new(self.rules, &self.table, work).with_log(self.log.as_mut()));
        if !work.new_texts.is_empty() {
            self.table.keep_texts(work.new_texts.drain(..));
        }
        result
    }

    /// Never empty: a decision with no legal move is a fault.
    pub fn legal_moves(&mut self, question: &Question) -> Outcome<Vec<Move>> {
        self.read(|reader| reader.legal_moves(question))
    }

    /// Uniform over whole moves.
    #[inline]
    pub fn random_move(&mut self, question: &Question, rng: &mut Rng) -> Outcome<Move> {
        self.read(|reader| reader.legal_move(question, |count| rng.below(count)))
    }

    /// Since the last decision.
    pub fn steps_taken(&self) -> u64 {
        self.work.budget.taken()
    }

    /// The work done since the run began, which is the same under both engines.
    pub fn effort(&self) -> u64 {
        self.work.budget.effort()
    }

    #[inline]
    pub fn face(&self, card: CardId) -> &'a Card {
        self.rules.printed(&self.table, card)
    }

    /// Fails for a card of the pool.
    fn piece(&self, card: CardId) -> Outcome<&Piece> {
        self.table.piece(card).ok_or_else(|| in_pool(self.face(card)))
    }

    pub fn acting(&self) -> Acting {
        Acting { card: self.cause, open_moves: self.open_moves.len() }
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
