//! A game that can wait for its players. It is its rules, its seed and its moves: undo, saves and taking back a
//! failed move are all replay.

mod advance;
pub(crate) mod aftermath;
pub(crate) mod agreement;
mod checkpoints;
pub(crate) mod contents;
pub(crate) mod decks;
pub(crate) mod fingerprint;
mod gift;
mod given;
pub(crate) mod header;
pub(crate) mod progress;
pub(crate) mod readings;
mod reason;
pub(crate) mod record;
mod refusal;
pub(crate) mod save;
mod typed_move;
pub(crate) mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::content::node::Node;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::log::Entry;
use crate::engine::moves::{Choice, Move, Question};
use crate::engine::show::spell;
use crate::engine::words::Retelling;
use crate::engine::{Engine, Reader, Run, Stop, Workspace};
use crate::rules::places::seat_named;
use crate::rules::{Ruleset, ScriptId};
use crate::table::Table;
use crate::table::ids::{CardId, Seat, Thing};
use crate::value::Value;
pub(crate) use advance::TurnSoFar;
use checkpoints::Checkpoints;

// A seed's streams of random numbers, beside the one that set-up draws from.
/// The table's, once `given` has been laid over it.
const STREAM_AFTER_GIVEN: u64 = 1;
/// For random players and audits, which must not draw from the table's.
pub(crate) const STREAM_OF_PLAYERS: u64 = 2;

/// How a game starts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The fewest that the game allows, if not given.
    pub players: Option<usize>,
    /// Fixes every shuffle and roll.
    pub seed: u64,
    /// The text of a deck list, for each seat (`p1`) that brings one.
    pub decks: BTreeMap<String, String>,
    /// Each seat's deck list once it is read, as cards of the pool.
    pub(crate) deck_lists: Arc<[Vec<CardId>]>,
    pub(crate) given: Option<Node>,
    /// Whether the news holds each signal, trigger and modifier.
    pub(crate) trace: bool,
    /// Whether a turn that ends with one of the ruleset's invariants broken is a fault.
    pub(crate) checks_invariants: bool,
    /// Whether the run that `begin` gives counts the cards drawn and played.
    pub(crate) tally: bool,
}

impl Setup {
    /// The table, set up and ready for the opening.
    pub(crate) fn table(&self, rules: &Ruleset) -> Result<Table> {
        let begin = |engine| self.begin(rules, engine, self.seed).map(|run| *run.table);
        match Engine::for_people() {
            Engine::Compiled => begin(Engine::Compiled).or_else(|_| begin(Engine::Rhai)),
            Engine::Rhai => begin(Engine::Rhai),
        }
    }

    /// A run on that table, as another seed would have it.
    pub(crate) fn begin<'a>(&self, rules: &'a Ruleset, engine: Engine, seed: u64) -> Result<Run<'a>> {
        self.begin_on(Run::bare(rules, engine), seed)
    }

    /// `run` is on a table before set-up.
    pub(crate) fn begin_on<'a>(&self, mut run: Run<'a>, seed: u64) -> Result<Run<'a>> {
        let rules = run.rules;
        let players = self.players.unwrap_or(rules.players.least);
        if !rules.players.range().contains(&players) {
            let message = format!("{} is for {} players, not {players}", rules.title, rules.players);
            return Err(Diagnostic::error("wrong-players", message).help(format!("seat {}", rules.players)).into());
        }
        if self.deck_lists.len() > players {
            let last = Seat::at(self.deck_lists.len() - 1);
            seat_named(players, &last.to_string()).map_err(|fault| fault.note("it is given a deck list"))?;
        }
        let given = self.given.as_ref().map(given::Given::read).transpose()?;
        run.table.seat(players, seed, &self.deck_lists);
        run.tally = self.tally.then(Default::default);
        if let Some(given) = &given {
            run.table.fix_rolls(given.rolls());
        }
        run.set_up().map_err(|stop| {
            Error::from(stop).map(|fault| fault.note(format!("this happened in set-up, with seed {seed}")))
        })?;
        if let Some(given) = given {
            given.apply(&mut run, seed)?;
        }
        Ok(run)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        error.0.into_iter().find(Diagnostic::is_error).map_or(Self::Asked, Self::from)
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Fault(fault) => (*fault).into(),
            Stop::Asked | Stop::Finished => {
                Diagnostic::error("script-failed", "a script stopped where none may").into()
            }
        }
    }
}

/// One decision that has been made.
#[derive(Clone, Debug)]
pub(crate) struct Made {
    pub seat: Seat,
    pub text: String,
    pub chosen: Move,
}

/// The decision that the game is waiting for.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub question: Question,
    pub moves: Vec<Move>,
}

/// What has led to the decision, with nothing hidden.
#[derive(Clone, Debug, Default)]
struct Backdrop {
    /// The card whose script asks.
    asker: Option<CardId>,
    stakes: Option<Arc<Retelling>>,
    /// The line of the move that is being carried out.
    open_move: Option<Entry>,
}

/// One game in progress. A move that is refused, or whose script fails, leaves it as it was.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) setup: Setup,
    pub(crate) history: Vec<Made>,
    /// As it stands at the decision, which may be in the middle of an effect.
    pub(crate) table: Table,
    pub(crate) decision: Option<Decision>,
    backdrop: Backdrop,
    pub(crate) log: Vec<Entry>,
    /// What the last move caused, with the designer's traces and `debug` lines.
    pub(crate) news: Vec<Entry>,
    /// Each seat's score by its parts, if the game ended now.
    pub(crate) standings: Vec<Vec<Value>>,
    /// Scripts that have run, among them all from the last move to this decision.
    pub(crate) scripts_run: FxHashSet<ScriptId>,
    /// A fingerprint of the table before the first move, and after each.
    outcomes: Vec<u32>,
    checkpoints: Checkpoints,
}

impl Game {
    /// Sets up and plays on to the first decision.
    pub fn new(rules: Arc<Ruleset>, mut setup: Setup) -> Result<Self> {
        for (seat, list) in std::mem::take(&mut setup.decks) {
            setup.bring(&rules, &seat, &Source::new(format!("deck of {seat}"), &list))?;
        }
        let table = setup.table(&rules)?;
        let mut game = Self {
            rules,
            setup,
            history: Vec::new(),
            checkpoints: Checkpoints::at_start(table.clone()),
            table,
            decision: None,
            backdrop: Backdrop::default(),
            log: Vec::new(),
            news: Vec::new(),
            standings: Vec::new(),
            scripts_run: FxHashSet::default(),
            outcomes: Vec::new(),
        };
        game.advance(&mut |_| None)?;
        Ok(game)
    }

    /// The seat to move, until the game is over.
    pub fn seat(&self) -> Option<String> {
        self.decision.as_ref().map(|decision| decision.question.seat.to_string())
    }

    /// Every legal move, as `play` takes it.
    pub fn moves(&self) -> Vec<String> {
        self.decision.iter().flat_map(|decision| &decision.moves).map(|known| self.spell(known)).collect()
    }

    /// Makes a move, or says why it cannot be made.
    pub fn play(&mut self, text: &str) -> Result<()> {
        self.make(self.find_players_move(text)?)
    }

    /// A referee passes on what its players send, so the designer's move is not theirs to make.
    pub(crate) fn find_players_move(&self, text: &str) -> Result<Move> {
        let chosen = self.find(text)?;
        if chosen.choice == Choice::Gift {
            return Err(Diagnostic::error("illegal-move", "that is not a player's move").help("use `given`").into());
        }
        Ok(chosen)
    }

    /// As `play`, but `designer-gives` is a move too.
    pub(crate) fn play_as_designer(&mut self, text: &str) -> Result<()> {
        self.make(self.find(text)?)
    }

    /// Takes back the last decision.
    pub fn undo(&mut self) -> Result<()> {
        let nothing = || Diagnostic::error("nothing-to-undo", "no move has been made");
        self.rewind(self.history.len().checked_sub(1).ok_or_else(nothing)?)
    }

    /// Each seat's score in seat order; before the end, what it would be if the game ended now.
    pub fn scores(&self) -> Vec<i64> {
        self.standings.iter().map(|parts| parts.iter().sum()).collect()
    }

    /// Everyone who won or shares the win. Nobody has before the end.
    pub fn winners(&self) -> Vec<String> {
        self.table.winners().filter(|_| self.is_over()).map(|seat| seat.to_string()).collect()
    }

    pub(crate) fn spell(&self, known: &Move) -> String {
        spell(&self.rules, &self.table, known)
    }

    /// Reads the table as it stands.
    pub(crate) fn read<T>(&self, body: impl FnOnce(&mut Reader) -> T) -> T {
        body(&mut Reader::new(&self.rules, &self.table, &mut Workspace::lend(&self.rules, Engine::Rhai)))
    }

    pub(crate) fn seat_named(&self, name: &str) -> Result<Seat, Diagnostic> {
        seat_named(self.table.players(), name)
    }
}

/// How every note of [`reproduction`] starts.
pub(crate) const REPRODUCTION: &str = "this happens with seed";

/// A fault's note on how to see it again.
pub(crate) fn reproduction(seed: u64, moves: &[&str]) -> String {
    const MOST_IN_FULL: usize = 400;
    const LAST_SHOWN: usize = 20;
    match moves.len() {
        0 => format!("{REPRODUCTION} {seed}, before any move"),
        1..=MOST_IN_FULL => format!("{REPRODUCTION} {seed} and the moves: {}", moves.join("; ")),
        count => {
            let last = moves[count - LAST_SHOWN..].join("; ");
            format!("{REPRODUCTION} {seed} at move {count}; the last were: {last}")
        }
    }
}
