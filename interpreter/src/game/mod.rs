//! A game that can wait for its players. It is its seed and its moves: at a question the scripts are
//! abandoned, and the next move runs them again from the start of the turn with the answers so far.

pub(crate) mod aftermath;
pub(crate) mod contents;
pub(crate) mod decks;
pub(crate) mod fingerprint;
mod gift;
mod given;
pub(crate) mod header;
pub(crate) mod progress;
pub(crate) mod readings;
pub(crate) mod record;
mod refusal;
pub(crate) mod save;
pub(crate) mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::content::node::Node;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::log::{Entry, Log};
use crate::engine::moves::{Choice, Move, Question};
use crate::engine::show::spell;
use crate::engine::{Outcome, Player, Run, Stop};
use crate::rules::{Ruleset, ScriptId};
use crate::table::{Phase, Table, only, seat_name};
use crate::value::Value;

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
    pub(crate) deck_lists: Arc<[Vec<Value>]>,
    pub(crate) given: Option<Node>,
    /// Whether the news holds each signal, trigger and modifier.
    pub(crate) trace: bool,
    /// Whether a turn that ends with one of the ruleset's invariants broken is a fault.
    pub(crate) checks_invariants: bool,
    /// Whether the run that `begin` gives counts the cards drawn and played.
    pub(crate) tally: bool,
}

impl Setup {
    /// A run whose table is set up and ready for the opening.
    pub(crate) fn begin<'a>(&self, rules: &'a Ruleset) -> Result<Run<'a>> {
        let players = self.players.unwrap_or(rules.players.least);
        if !rules.players.range().contains(&players) {
            let message = format!("{} is for {} players, not {players}", rules.title, rules.players);
            return Err(Diagnostic::error("wrong-players", message).help(format!("seat {}", rules.players)).into());
        }
        if let Some(last) = self.deck_lists.len().checked_sub(1) {
            seat_named(players, &seat_name(last as Value)).map_err(|fault| fault.note("it is given a deck list"))?;
        }
        let given = self.given.as_ref().map(given::Given::read).transpose()?.unwrap_or_default();
        let mut run = Run::bare(rules, players, self.seed, self.deck_lists.clone());
        run.tally = self.tally.then(Default::default);
        run.table.fixed_rolls = given.rolls();
        run.set_up().map_err(|stop| {
            Error::from(stop).map(|fault| fault.note(format!("this happened in set-up, with seed {}", self.seed)))
        })?;
        given.apply(&mut run, self.seed)?;
        Ok(run)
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
    pub seat: Value,
    pub text: String,
    pub chosen: Move,
}

/// The decision that the game is waiting for.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub question: Question,
    pub moves: Vec<Move>,
}

/// The table between two turns, when no script is running.
#[derive(Clone, Debug)]
struct Checkpoint {
    table: Table,
    moves: usize,
    log: usize,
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
    pub(crate) log: Vec<Entry>,
    /// What the last move caused, with the designer's traces and `debug` lines.
    pub(crate) news: Vec<Entry>,
    /// Each seat's score by its parts, if the game ended now.
    pub(crate) standings: Vec<Vec<Value>>,
    /// The scripts that ran from the start of the turn to this decision.
    pub(crate) scripts_run: FxHashSet<ScriptId>,
    /// A fingerprint of the table before the first move, and after each.
    outcomes: Vec<u32>,
    start: Table,
    checkpoint: Checkpoint,
}

/// Gives the answers already made, then leaves the rest to another player.
struct Replay<'a> {
    answers: std::slice::Iter<'a, Made>,
    then: &'a mut dyn Player,
    /// Where the log stood at the last answer.
    news_from: usize,
}

impl Player for Replay<'_> {
    fn decide(&mut self, run: &mut Run, question: &Question) -> Outcome<Move> {
        let Some(made) = self.answers.next() else { return self.then.decide(run, question) };
        self.news_from = run.log.as_ref().map_or(0, |log| log.entries.len());
        if made.chosen.has_built_text() {
            let moves = run.legal_moves(question)?;
            return Ok(moves
                .into_iter()
                .find(|known| spell(run.rules, &run.table, known) == made.text)
                .unwrap_or(made.chosen.clone()));
        }
        Ok(made.chosen.clone())
    }
}

impl Game {
    /// Sets up and plays on to the first decision.
    pub fn new(rules: Arc<Ruleset>, mut setup: Setup) -> Result<Self> {
        for (seat, list) in std::mem::take(&mut setup.decks) {
            setup.bring(&rules, &seat, &Source::new(format!("deck of {seat}"), &list))?;
        }
        let start = setup.begin(&rules)?.into_table();
        let checkpoint = Checkpoint { table: start.clone(), moves: 0, log: 0 };
        let (history, log, news, standings, scripts_run, outcomes) = Default::default();
        let table = start.clone();
        let mut game = Self {
            rules,
            setup,
            history,
            table,
            decision: None,
            log,
            news,
            standings,
            scripts_run,
            outcomes,
            start,
            checkpoint,
        };
        game.advance(game.checkpoint.clone())?;
        Ok(game)
    }

    /// The seat to move, until the game is over.
    pub fn seat(&self) -> Option<String> {
        self.decision.as_ref().map(|decision| seat_name(decision.question.seat))
    }

    /// Every legal move, as `play` takes it.
    pub fn moves(&self) -> Vec<String> {
        self.decision.iter().flat_map(|decision| &decision.moves).map(|known| self.spell(known)).collect()
    }

    /// Makes a move, or says why it cannot be made.
    pub fn play(&mut self, text: &str) -> Result<()> {
        let chosen = self.find(text)?;
        // A referee passes on what its players send, so the designer's move is not theirs to make.
        if chosen.choice == Choice::Gift {
            return Err(Diagnostic::error("illegal-move", "that is not a player's move").help("use `given`").into());
        }
        self.make(chosen)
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
        let winners = self.table.winners.filter(|_| self.decision.is_none()).unwrap_or(0);
        self.table.seats().filter(|&seat| winners & only(seat) != 0).map(seat_name).collect()
    }

    pub(crate) fn spell(&self, known: &Move) -> String {
        spell(&self.rules, &self.table, known)
    }

    /// For reading the table as it stands.
    pub(crate) fn inspect(&self) -> Run<'_> {
        Run::new(&self.rules, self.table.clone())
    }

    pub(crate) fn seat_named(&self, name: &str) -> Result<Value, Diagnostic> {
        seat_named(self.table.players, name)
    }

    /// `chosen` must answer the decision.
    pub(crate) fn make(&mut self, chosen: Move) -> Result<()> {
        let seat = self.decision.as_ref().map_or(0, |decision| decision.question.seat);
        self.history.push(Made { seat, text: self.spell(&chosen), chosen });
        self.advance(self.checkpoint.clone()).inspect_err(|_| drop(self.history.pop()))
    }

    /// Goes back to when only so many moves had been made.
    pub(crate) fn rewind(&mut self, moves: usize) -> Result<()> {
        let undone = self.history.split_off(moves);
        self.advance(Checkpoint { table: self.start.clone(), moves: 0, log: 0 })
            .inspect_err(|_| self.history.extend(undone))
    }

    /// Replays this turn up to the decision, which `player` then answers, and plays on for as long as it does.
    pub(crate) fn resume<T>(&self, player: &mut dyn Player, then: impl FnOnce(&mut Run, Outcome<()>) -> T) -> T {
        let mut replay = Replay { answers: self.history[self.checkpoint.moves..].iter(), then: player, news_from: 0 };
        let mut run = Run::new(&self.rules, self.checkpoint.table.clone()).with_player(&mut replay);
        let outcome = run.play_on();
        then(&mut run, outcome)
    }

    /// Plays the history on from a checkpoint. Nothing is kept unless all goes well.
    fn advance(&mut self, mut checkpoint: Checkpoint) -> Result<()> {
        let mut decision = None;
        let mut wait = |run: &mut Run, question: &Question| {
            decision = Some(Decision { question: question.clone(), moves: run.legal_moves(question)? });
            Err(Stop::Asked)
        };
        let (kept, mut between_turns) = (checkpoint.log, 0);
        let mut replay = Replay { answers: self.history[checkpoint.moves..].iter(), then: &mut wait, news_from: 0 };
        let mut run = Run::new(&self.rules, checkpoint.table.clone()).with_player(&mut replay);
        run.log = Some(Log::new(self.setup.trace));
        let mut outcome = Ok(());
        while outcome.is_ok() && run.table.phase != Phase::Over {
            // Only the last turn to begin is returned to, and a turn that asks nothing may be one of thousands.
            if run.table.decisions as usize > checkpoint.moves {
                (checkpoint.table, checkpoint.moves) = (run.table.clone(), run.table.decisions as usize);
                between_turns = run.log.as_ref().map_or(0, |log| log.entries.len());
            }
            outcome = run.step();
            if outcome.is_ok() && self.setup.checks_invariants {
                outcome = run.check_invariants();
            }
        }
        let (mut log, table) = (run.log.take(), run.into_table());
        let standings = match outcome {
            Ok(()) | Err(Stop::Asked) => Run::logged_standings(&self.rules, &table, &mut log),
            Err(stop) => Err(stop),
        };
        let log = log.unwrap_or_default();
        let news = log.entries[replay.news_from..].to_vec();
        self.standings = standings.map_err(|stop| self.blame(stop.into(), &news))?;

        let is_public = |entry: &&Entry| !entry.is_for_designer();
        checkpoint.log += log.entries[..between_turns].iter().filter(is_public).count();
        self.log.truncate(kept);
        self.log.extend(log.entries.iter().filter(is_public).cloned());
        (self.checkpoint, self.table, self.decision) = (checkpoint, table, decision);
        (self.news, self.scripts_run) = (news, log.scripts_run);
        self.outcomes.truncate(self.history.len());
        self.outcomes.push(fingerprint::of_game(self));
        Ok(())
    }

    /// Adds what the designer needs to see a fault again.
    fn blame(&self, error: Error, news: &[Entry]) -> Error {
        let printed = news.iter().filter(|entry| entry.is_for_designer());
        let printed: Vec<_> = printed.filter_map(|entry| entry.read(crate::engine::log::Viewer::Referee)).collect();
        let moves: Vec<_> = self.history.iter().map(|made| made.text.as_str()).collect();
        error.map(|fault| {
            let fault = printed[printed.len().saturating_sub(10)..].iter().fold(fault, Diagnostic::note);
            fault.note(reproduction(self.setup.seed, &moves))
        })
    }
}

pub(crate) fn reproduction(seed: u64, moves: &[&str]) -> String {
    const MOVES_SHOWN: usize = 400;
    match moves.len() {
        0 => format!("this happens with seed {seed}, before any move"),
        1..=MOVES_SHOWN => format!("this happens with seed {seed} and the moves: {}", moves.join("; ")),
        count => {
            format!("this happens with seed {seed} at move {count}; the last were: {}", moves[count - 20..].join("; "))
        }
    }
}

pub(crate) fn seat_named(players: usize, name: &str) -> Result<Value, Diagnostic> {
    (0..players as Value).find(|&seat| seat_name(seat) == name).ok_or_else(|| {
        let seats = Vec::from_iter((0..players as Value).map(seat_name));
        Diagnostic::error("unknown-seat", format!("there is no seat `{name}`"))
            .help(format!("the seats are {}", seats.join(", ")))
    })
}
