//! Bringing a game up to its history, and on from there for as long as moves keep coming.
//!
//! Rhai cannot put a script aside, so a script that waits for an answer stays on the stack. Whoever has the next move
//! at hand gives it there, and the script goes on. Otherwise the script is abandoned, and the next move runs the
//! turn again from its start with the answers so far.

use std::cell::RefCell;

use super::checkpoints::Checkpoint;
use super::{Backdrop, Decision, Game, Made, fingerprint, reproduction};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::log::{Entry, Log, Viewer};
use crate::engine::moves::{Move, Question};
use crate::engine::{Engine, Outcome, Player, Run, Stop, Tape};
use crate::rules::Ruleset;
use crate::rules::tree::Occasion;
use crate::stack;
use crate::table::{Phase, Table};

/// In bytes.
const STACK_FOR_NEXT_MOVE: usize = 512 << 10;

/// Is shown a game, and may give a move that answers its decision.
pub(crate) type NextMove<'a> = &'a mut dyn FnMut(&Game) -> Option<Move>;

/// What it takes to come back to a decision.
#[derive(Default)]
pub(crate) struct TurnSoFar {
    /// The table before the turn, or before an earlier one.
    pub start: Table,
    pub answers: Vec<Move>,
    /// What chance decides in it, if that is not left to the table.
    pub tape: Option<Box<Tape>>,
}

impl TurnSoFar {
    /// Replays the answers on a copy, and plays on for as long as `player` answers.
    pub fn resume<T>(
        &self,
        rules: &Ruleset,
        engine: Engine,
        player: &mut dyn Player,
        then: impl FnOnce(&mut Run, Outcome<()>) -> T,
    ) -> T {
        let mut answers = self.answers.iter();
        let mut player = |run: &mut Run, question: &Question| match answers.next() {
            Some(answer) => Ok(answer.clone()),
            None => player.decide(run, question),
        };
        let mut run = Run::new(rules, engine, &self.start).with_player(&mut player);
        run.tape.clone_from(&self.tape);
        let outcome = run.play_on();
        let result = then(&mut run, outcome);
        run.recycle();
        result
    }
}

impl Game {
    /// `chosen` must answer the decision.
    pub(crate) fn make(&mut self, chosen: Move) -> Result<()> {
        let mut chosen = Some(chosen);
        self.play_on(&mut |_| chosen.take())
    }

    /// Makes the moves that `next` gives, without running any turn twice. It is shown the game now, and again after
    /// each move. If a script fails, the game stands just before that move.
    pub(crate) fn play_on(&mut self, next: NextMove) -> Result<()> {
        let Some(first) = next(self) else { return Ok(()) };
        if !self.add_to_history(first) {
            return Ok(());
        }
        self.advance(next).inspect_err(|_| {
            self.checkpoints.keep_before(self.history.len());
            self.history.pop();
        })
    }

    /// Goes back to when only so many moves had been made.
    pub(crate) fn rewind(&mut self, moves: usize) -> Result<()> {
        let undone = self.history.split_off(moves);
        self.advance(&mut |_| None).inspect_err(|_| self.history.extend(undone))
    }

    /// Replays this turn up to the decision, which `player` then answers, and plays on for as long as it does. The
    /// game itself stays as it is.
    pub(crate) fn resume<T>(&self, player: &mut dyn Player, then: impl FnOnce(&mut Run, Outcome<()>) -> T) -> T {
        self.this_turn().resume(&self.rules, Engine::Rhai, player, then)
    }

    pub(crate) fn this_turn(&self) -> TurnSoFar {
        let start = self.checkpoints.latest();
        let answers = self.history[start.moves()..].iter().map(|made| made.chosen.clone()).collect();
        TurnSoFar { start: start.table.clone(), answers, tape: None }
    }

    /// False if the game is over.
    fn add_to_history(&mut self, chosen: Move) -> bool {
        let Some(decision) = &self.decision else { return false };
        self.history.push(Made { seat: decision.question.seat, text: self.spell(&chosen), chosen });
        true
    }

    /// Starts before the last move of the history, so that the news has what that caused. All that shows of the game
    /// changes only once a decision, or the end, has been reached.
    pub(super) fn advance(&mut self, next: NextMove) -> Result<()> {
        // What `debug` and the trace print depends on what is cached, which is the referee's to say.
        let tells_of_scripts = self.setup.trace || self.rules.bulk.has_debug;
        let tries_compiled = Engine::for_people() == Engine::Compiled && !tells_of_scripts;
        if tries_compiled && self.advance_with(Engine::Compiled, next).is_ok() {
            return Ok(());
        }
        self.advance_with(Engine::Rhai, next)
    }

    fn advance_with(&mut self, engine: Engine, next: NextMove) -> Result<()> {
        self.checkpoints.keep_before(self.history.len());
        let (rules, start) = (self.rules.clone(), self.checkpoints.latest().clone());
        let (log, checks_invariants) = (Log::new(self.setup.trace), self.setup.checks_invariants);
        let advance =
            Advance { game: self, next, log_before: start.log, copied: 0, unsettled: Vec::new(), news_from: 0 };
        let advance = RefCell::new(advance);
        let mut player = |run: &mut Run, question: &Question| advance.borrow_mut().answer(run, question);
        let mut run = Run::new(&rules, engine, &start.table).with_player(&mut player);
        run.log = Some(log);
        let mut play_to_the_end = || {
            while run.table.phase() != Phase::Over {
                advance.borrow_mut().before_turn(&run);
                run.step()?;
                if checks_invariants {
                    run.check_invariants()?;
                }
            }
            advance.borrow_mut().show(&mut run, None).map(drop)
        };
        match play_to_the_end() {
            Ok(()) | Err(Stop::Asked) => Ok(()),
            Err(stop) => Err(advance.borrow().game.blame(stop.into(), log_of(&mut run))),
        }
    }

    /// Adds what the designer needs to see a fault again.
    fn blame(&self, error: Error, log: &mut Log) -> Error {
        const ASIDES_SHOWN: usize = 10;
        let asides = log.take_asides();
        let last = &asides[asides.len().saturating_sub(ASIDES_SHOWN)..];
        let moves: Vec<_> = self.history.iter().map(|made| made.text.as_str()).collect();
        error.map(|fault| {
            let printed = last.iter().filter_map(|(_, entry)| entry.read(Viewer::Referee));
            printed.fold(fault, Diagnostic::note).note(reproduction(self.setup.seed, &moves))
        })
    }
}

/// Keeps a game in step with one run. Every index is one of the run's own log.
struct Advance<'g, 'n> {
    game: &'g mut Game,
    next: NextMove<'n>,
    /// How long the game's log was when the run began.
    log_before: usize,
    /// How many entries the game has been given.
    copied: usize,
    /// Those of them that may yet read otherwise, as their moves were not over.
    unsettled: Vec<usize>,
    /// Where the log stood at the last answer.
    news_from: usize,
}

impl Advance<'_, '_> {
    fn before_turn(&mut self, run: &Run) {
        // Only the first turn to begin after a move is returned to, as one that asks nothing may be one of thousands.
        if run.table.decisions() as usize > self.game.checkpoints.latest().moves() {
            let log = self.log_before + run.log.as_ref().map_or(0, |log| log.entries.len());
            self.game.checkpoints.add(Checkpoint { table: Table::clone(&run.table), log });
        }
    }

    fn answer(&mut self, run: &mut Run, question: &Question) -> Outcome<Move> {
        let index = run.table.decisions() as usize;
        if index == self.game.history.len() {
            let decision = Decision { question: question.clone(), moves: run.legal_moves(question)? };
            let chosen = self.show(run, Some(decision))?.ok_or(Stop::Asked)?;
            self.game.add_to_history(chosen);
        }
        let log = log_of(run);
        log.take_asides();
        self.news_from = log.entries.len();
        Ok(self.game.history[index].chosen.clone())
    }

    /// Lets the game stand where the run does, and asks for the next move.
    fn show(&mut self, run: &mut Run, decision: Option<Decision>) -> Outcome<Option<Move>> {
        let (table, open_lines) = run.as_it_stands();
        let (rules, engine) = (run.rules, run.engine());
        let open_move = open_lines.first().map(|(_, entry)| entry.clone());
        let backdrop = Backdrop { asker: run.acting().card, stakes: run.words_for(Occasion::Question), open_move };
        let log = log_of(run);
        self.game.standings = Run::standings(rules, engine, &table, Some(log))?;
        self.copy_log(log, open_lines);
        let game = &mut *self.game;
        game.news = with_asides(&game.log[self.log_before..], self.news_from, log.take_asides());
        game.scripts_run.clone_from(&log.scripts_run);
        game.table = table;
        game.decision = decision;
        game.backdrop = backdrop;
        game.outcomes.truncate(game.history.len());
        game.outcomes.push(fingerprint::of_game(game));
        // The scripts that are waiting may have taken most of the stack.
        Ok(stack::with_room(STACK_FOR_NEXT_MOVE, || (self.next)(game)))
    }

    fn copy_log(&mut self, log: &Log, open_lines: Vec<(usize, Entry)>) {
        let copy = &mut self.game.log;
        copy.truncate(self.log_before + self.copied);
        copy.extend_from_slice(&log.entries[self.copied..]);
        self.copied = log.entries.len();
        for index in self.unsettled.drain(..) {
            copy[self.log_before + index] = log.entries[index].clone();
        }
        for (index, entry) in open_lines {
            copy[self.log_before + index] = entry;
            self.unsettled.push(index);
        }
    }
}

fn log_of<'r>(run: &'r mut Run) -> &'r mut Log {
    run.log.get_or_insert_default()
}

/// The entries from one on, with the designer's lines where they belong.
fn with_asides(entries: &[Entry], first: usize, asides: Vec<(usize, Entry)>) -> Vec<Entry> {
    let mut merged = Vec::new();
    let mut next = first;
    for (position, aside) in asides {
        merged.extend_from_slice(&entries[next..position]);
        merged.push(aside);
        next = position;
    }
    merged.extend_from_slice(&entries[next..]);
    merged
}
