//! The course of a game: set-up, the opening, turns, the ending and the score.

use std::sync::Arc;

use super::log::{Kind, Log};
use super::moves::Question;
use super::{Outcome, Run, Stop, fault};
use crate::content::spec::Wins;
use crate::diagnostic::Span;
use crate::rules::{Ruleset, ScriptId, signal};
use crate::table::{Phase, Seats, Table, aspects, only, seat_name};
use crate::value::{NONE, Value};

impl<'a> Run<'a> {
    /// A table before set-up.
    pub fn bare(rules: &'a Ruleset, players: usize, seed: u64, deck_lists: Arc<[Vec<Value>]>) -> Self {
        let table = Table { deck_lists, ..Table::new(players, seed, rules.zones.len(), rules.boards.len()) };
        let mut run = Self::new(rules, table);
        run.reset_vars(true);
        run
    }

    pub fn set_up(&mut self) -> Outcome<()> {
        match self.run_optional(self.rules.flow.setup) {
            Err(Stop::Finished) => Err(fault("the game finished during `setup`", "finish in a turn instead")),
            result => result,
        }
    }

    /// Plays to the end, or until the player has no answer.
    pub fn play_on(&mut self) -> Outcome<()> {
        while self.table.phase != Phase::Over {
            self.step()?;
        }
        Ok(())
    }

    /// Plays the opening or one turn. No script is running between steps, so the table is then the whole game.
    pub fn step(&mut self) -> Outcome<()> {
        let mark = self.heap.len();
        let result = match self.table.phase {
            Phase::Opening => self.run_optional(self.rules.flow.opening),
            _ => self.turn(),
        };
        self.heap.truncate(mark);
        match result {
            Err(Stop::Finished) => self.end(),
            Ok(()) => {
                self.table.phase = Phase::Turns;
                Ok(())
            }
            // A turn with no script has no line to blame.
            Err(Stop::Fault(fault)) if fault.span.is_none() && fault.labels.is_empty() => {
                Err(fault.at(&Span::new(&self.rules.origin.content.files[0].1, 0..0)).into())
            }
            Err(stop) => Err(stop),
        }
    }

    /// What the ruleset says is true between any two turns.
    pub fn check_invariants(&mut self) -> Outcome<()> {
        for (name, script) in &self.rules.flow.invariants {
            if self.call(*script, self.table.active_seat, &[])? == 0 {
                let message = format!("the invariant `{name}` does not hold after turn {}", self.table.turn);
                let fault = crate::diagnostic::Diagnostic::error("broken-invariant", message);
                return Err(fault.at(&self.rules.scripts[*script].source.span).into());
            }
        }
        Ok(())
    }

    fn run_optional(&mut self, script: Option<ScriptId>) -> Outcome<()> {
        script.map_or(Ok(()), |script| self.call(script, self.table.active_seat, &[]).map(drop))
    }

    fn turn(&mut self) -> Outcome<()> {
        let table = &mut self.table;
        let due = match std::mem::replace(&mut table.next_seat, NONE) {
            NONE => table.active_seat + Value::from(table.turn > 0),
            named => named,
        };
        let Some(seat) = table.playing_from(due).next() else { return Err(self.finish(None, NONE)) };
        (table.active_seat, self.mover) = (seat, seat);
        table.turn += 1;
        table.changed |= aspects::TURN;
        self.charge(50)?;
        self.reset_vars(false);
        self.record(Kind::Turn, |run| vec![format!("Turn {}: {}.", run.table.turn, seat_name(seat)).into()]);
        self.raise(signal::TURN_BEGAN, &[seat], &[])?;
        match self.rules.flow.turn {
            Some(turn) => self.call(turn, seat, &[])?,
            None => self.act(seat, self.rules.flow.default_turn)?,
        };
        self.raise(signal::TURN_ENDED, &[seat], &[]).map(drop)
    }

    pub(super) fn finish(&mut self, winners: Option<Seats>, reason: Value) -> Stop {
        (self.table.winners, self.table.reason) = (winners, reason);
        Stop::Finished
    }

    pub(super) fn eliminate(&mut self, seat: Value) {
        if self.table.is_playing(seat) {
            self.table.out |= only(seat);
            self.table.changed |= aspects::PLAY;
            self.say(|_| vec![format!("{} is out.", seat_name(seat)).into()]);
        }
    }

    pub fn end(&mut self) -> Outcome<()> {
        self.run_ending()?;
        if self.table.winners.is_none() {
            self.table.winners = Some(self.best_seats()?);
        }
        self.table.phase = Phase::Over;
        self.say(|run| vec![run.outcome_sentence().into()]);
        Ok(())
    }

    /// The ending may name the winners, unless they are named already, as by a concession.
    fn run_ending(&mut self) -> Outcome<()> {
        let named = self.table.winners.map(|winners| (Some(winners), self.table.reason));
        let result = self.run_optional(self.rules.flow.ending);
        (self.table.winners, self.table.reason) = named.unwrap_or((self.table.winners, self.table.reason));
        if matches!(result, Err(Stop::Finished)) { Ok(()) } else { result }
    }

    fn best_seats(&mut self) -> Outcome<Seats> {
        let flow = &self.rules.flow;
        if let Some(script) = flow.winners {
            let winners = self.call(script, self.table.active_seat, &[])?;
            return Ok(self.seat_set(winners));
        }
        let mut standings = Vec::new();
        for seat in self.table.playing_from(0) {
            let score = i128::from(self.score(seat)?);
            let tiebreak = flow.tiebreak.iter().map(|&script| self.call(script, seat, &[]));
            let tiebreak = tiebreak.collect::<Outcome<Vec<_>>>()?;
            standings.push(((if flow.wins == Wins::Lowest { -score } else { score }, tiebreak), seat));
        }
        let best = standings.iter().map(|(standing, _)| standing).max();
        Ok(standings.iter().filter(|(standing, _)| Some(standing) == best).map(|&(_, seat)| only(seat)).sum())
    }

    pub(super) fn seat_set(&self, seats: Value) -> Seats {
        self.heap.get(&seats).iter().fold(0, |set, &seat| set | only(seat))
    }

    /// The points for each part of the score, as the table stands.
    pub fn score_parts(&mut self, seat: Value) -> Outcome<Vec<Value>> {
        let rules = self.rules;
        let points = |part: &crate::rules::ScorePart| {
            if self.holds(part.when, seat, &[])? { self.call(part.points, seat, &[]) } else { Ok(0) }
        };
        let parts: Vec<Value> = rules.flow.score.iter().map(points).collect::<Outcome<_>>()?;
        super::arithmetic::total(parts.iter().copied()).map(|_| parts)
    }

    pub fn score(&mut self, seat: Value) -> Outcome {
        Ok(self.score_parts(seat)?.iter().sum())
    }

    /// Each seat's parts if the game ended now: after the ruleset's `ending`, played on a copy.
    pub fn standings(rules: &Ruleset, table: &Table) -> Outcome<Vec<Vec<Value>>> {
        Self::logged_standings(rules, table, &mut None)
    }

    /// The log hears of the scoring, and not of an ending that has not happened.
    pub fn logged_standings(rules: &Ruleset, table: &Table, log: &mut Option<Log>) -> Outcome<Vec<Vec<Value>>> {
        const ANSWERS: u32 = 500;
        let mut last_move = |run: &mut Run, question: &Question| match run.table.decisions - table.decisions {
            ..ANSWERS => Ok(run.legal_moves(question)?.pop().expect("never empty")),
            _ => Err(Stop::Asked),
        };
        let mut run = Run::new(rules, table.clone()).with_player(&mut last_move);
        // An ending need not make sense before its time.
        if table.phase != Phase::Over && run.run_ending().is_err() {
            run = Run::new(rules, table.clone());
        }
        run.log = log.take();
        let standings = table.seats().map(|seat| run.score_parts(seat)).collect();
        *log = run.log.take();
        standings
    }

    /// Each seat's score if the game ended now.
    pub fn final_scores(&mut self) -> Outcome<Vec<Value>> {
        if self.table.phase != Phase::Over && self.rules.flow.ending.is_some() {
            // The ending may ask, and this run's player has left.
            return Ok(Self::standings(self.rules, &self.table)?.iter().map(|parts| parts.iter().sum()).collect());
        }
        self.table.seats().map(|seat| self.score(seat)).collect()
    }

    fn outcome_sentence(&self) -> String {
        let winners = self.table.seats().filter(|&seat| self.table.winners.unwrap_or(0) & only(seat) != 0);
        let winners: Vec<_> = winners.map(seat_name).collect();
        let reason =
            if self.table.reason == NONE { String::new() } else { format!(" ({})", self.text(self.table.reason)) };
        match winners.as_slice() {
            [] => format!("The game is over{reason}: nobody wins."),
            [winner] => format!("The game is over{reason}: {winner} wins."),
            [others @ .., last] => format!("The game is over{reason}: {} and {last} share the win.", others.join(", ")),
        }
    }
}
