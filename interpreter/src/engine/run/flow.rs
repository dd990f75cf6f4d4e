//! The course of a game: set-up, the opening, turns, the ending and who wins.

use std::cmp::Ordering;

use smallvec::SmallVec;

use crate::content::spec::Wins;
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::log::{LineKind, Log, Viewer};
use crate::engine::moves::{Move, Question};
use crate::engine::stop::{Outcome, Stop, fault};
use crate::engine::words::{Filling, Sentence};
use crate::engine::{Engine, Glance, ListOf, Reader, Run, SecretWatch, Workspace};
use crate::rules::{Ruleset, ScriptId, signal};
use crate::table::ids::{Seat, Seats, Thing};
use crate::table::{Ending, Phase, Table};
use crate::value::Value;

const TURN_STEPS: usize = 50;

impl Run<'_> {
    pub fn set_up(&mut self) -> Outcome<()> {
        match self.run_optional(self.rules.flow.setup) {
            Err(Stop::Finished) => Err(fault("the game finished during `setup`", "finish in a turn instead")),
            result => result,
        }
    }

    /// Plays to the end, or until the player has no answer.
    pub fn play_on(&mut self) -> Outcome<()> {
        while self.table.phase() != Phase::Over {
            self.step()?;
        }
        Ok(())
    }

    /// Plays the opening or one turn. No script is running between steps, so the table is then the whole game.
    pub fn step(&mut self) -> Outcome<()> {
        let mark = self.work.heap.len();
        let result = match self.table.phase() {
            Phase::Opening => self.run_optional(self.rules.flow.opening),
            _ => self.turn(),
        };
        self.work.heap.truncate(mark);
        match result {
            Ok(()) => {
                self.table.set_phase(Phase::Turns);
                Ok(())
            }
            Err(Stop::Finished) => self.end(),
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
            if self.call(*script, self.table.active_seat(), &[])? == 0 {
                let message = format!("the invariant `{name}` does not hold after turn {}", self.table.turn());
                let fault = Diagnostic::error("broken-invariant", message);
                return Err(fault.at(&self.rules.scripts[*script].source.span).into());
            }
        }
        Ok(())
    }

    fn run_optional(&mut self, script: Option<ScriptId>) -> Outcome<()> {
        if let Some(script) = script {
            self.call(script, self.table.active_seat(), &[])?;
        }
        Ok(())
    }

    fn turn(&mut self) -> Outcome<()> {
        let last_mover = self.table.active_seat();
        let Some(seat) = self.table.begin_turn() else { return Err(self.finish(None, None)) };
        if self.rules.bulk.counts_repetitions {
            // The first position counts as left by the seat before the first to move.
            let left_by = match self.table.turn() {
                1 => self.table.playing_from(seat).next_back().unwrap_or(last_mover),
                _ => last_mover,
            };
            let position = self.read(|reader| reader.position_after(left_by));
            self.table.note_position(position);
        }
        self.mover = Some(seat);
        self.work.budget.exert(TURN_STEPS);
        self.work.budget.check()?;
        if self.rules.bulk.resets_each_turn {
            self.reset_for_turn();
        }
        self.record(LineKind::Turn, Seats::EVERYONE, |reader| {
            Sentence::new("Turn {number}: {seat}.")
                .with("number", Filling::figure(reader.table.turn()))
                .with("seat", seat)
        });
        self.raise(signal::TURN_BEGAN, &[seat.value()])?;
        match self.rules.flow.turn {
            Some(turn) => self.call(turn, seat, &[])?,
            None => self.act(seat, ListOf::of(self.rules.flow.default_turn))?,
        };
        self.raise(signal::TURN_ENDED, &[seat.value()]).map(drop)
    }

    /// `reason` is a text.
    pub(in crate::engine) fn finish(&mut self, winners: Option<Seats>, reason: Option<Value>) -> Stop {
        self.table.set_ending(Ending { winners, reason });
        Stop::Finished
    }

    pub(in crate::engine) fn eliminate(&mut self, seat: Seat) {
        if self.table.is_playing(seat) {
            self.table.eliminate(seat);
            self.say(|_| Sentence::new("{seat} is out.").with("seat", seat));
        }
    }

    pub fn end(&mut self) -> Outcome<()> {
        self.run_ending()?;
        let ending = self.table.ending();
        let winners = self.read(|reader| {
            let named = ending.winners.map_or_else(|| best_seats(reader), Ok)?;
            reader.with_teammates(named)
        })?;
        self.table.set_ending(Ending { winners: Some(winners), ..ending });
        let teams = if self.rules.teams.is_empty() { SmallVec::new() } else { self.read(|reader| reader.teams())? };
        self.table.set_phase(Phase::Over);
        let entry = self.record(LineKind::Effect, Seats::EVERYONE, |reader| verdict(reader, &teams, ending.reason));
        if let Some(entry) = entry {
            self.retell_ending(entry, ending.winners.is_some(), |reader| verdict(reader, &teams, None));
        }
        Ok(())
    }

    /// The ending may name the winners, unless they are named already, as by a concession.
    fn run_ending(&mut self) -> Outcome<()> {
        let before = self.table.ending();
        let result = self.run_optional(self.rules.flow.ending);
        if before.winners.is_some() {
            self.table.set_ending(before);
        }
        if matches!(result, Err(Stop::Finished)) { Ok(()) } else { result }
    }

    /// For an ending that nobody is there to answer.
    pub fn last_legal_move(&mut self, question: &Question) -> Outcome<Move> {
        self.read(|reader| reader.legal_move(question, |count| count - 1))
    }

    /// Each seat's parts of the score if the game ended now: after the ruleset's `ending`, played on a copy. The log
    /// hears of the scoring, and not of an ending that has not happened.
    pub fn standings(
        rules: &Ruleset,
        engine: Engine,
        table: &Table,
        mut log: Option<&mut Log>,
    ) -> Outcome<Vec<Vec<Value>>> {
        engine.or_referee(|engine| {
            with_ending(rules, engine, table, None, |ended| {
                let mut work = Workspace::lend(rules, engine);
                let mut reader = Reader::new(rules, &ended.table, &mut work).with_log(log.as_deref_mut());
                table.seats().map(|seat| Ok(reader.score_parts(seat)?.into_vec())).collect()
            })
        })
    }

    /// For each seat and each part of `standings`, what working it out reads that a viewer does not know.
    pub fn glances_of_score(rules: &Ruleset, table: &Table, viewer: Viewer) -> Outcome<Vec<Vec<Glance>>> {
        with_ending(rules, Engine::Rhai, table, Some(SecretWatch::new(viewer).frozen_at(table)), |ended| {
            ended.read(|reader| {
                let of_ending = reader.take_glance();
                let mut of_part = |part, seat| {
                    reader.points(part, seat)?;
                    let mut glance = reader.take_glance();
                    glance.add(&of_ending);
                    Ok(glance)
                };
                table.seats().map(|seat| rules.flow.score.iter().map(|part| of_part(part, seat)).collect()).collect()
            })
        })
    }

    /// Each seat's score if the game ended now.
    pub fn final_scores(&mut self) -> Outcome<Scores> {
        let scores = |run: &mut Run| run.read(|reader| reader.table.seats().map(|seat| reader.score(seat)).collect());
        if self.table.phase() == Phase::Over || self.rules.flow.ending.is_none() {
            return scores(self);
        }
        self.engine().or_referee(|engine| with_ending(self.rules, engine, &self.table, None, scores))
    }
}

/// By seat.
pub(crate) type Scores = SmallVec<[Value; 4]>;

/// Shows `then` a copy of the table after the ending that is still to come. If that fails, it shows the table as it
/// is: an ending need not make sense before its time.
fn with_ending<T>(
    rules: &Ruleset,
    engine: Engine,
    table: &Table,
    watch: Option<SecretWatch>,
    then: impl FnOnce(&mut Run) -> Outcome<T>,
) -> Outcome<T> {
    const MOST_ANSWERS: u32 = 500;
    let mut player = |run: &mut Run, question: &Question| match run.table.decisions() - table.decisions() {
        ..MOST_ANSWERS => run.last_legal_move(question),
        _ => Err(Stop::Asked),
    };
    let mut run = Run::new(rules, engine, table).with_player(&mut player);
    run.work.watch = watch.map(Box::new);
    let ended = if table.phase() == Phase::Over { Ok(()) } else { run.run_ending() };
    match ended {
        Ok(()) => run.work.budget.renew(),
        Err(fault @ Stop::Fault(_)) if engine == Engine::Compiled => return Err(fault),
        Err(_) => {
            let watch = run.work.watch.take();
            run = Run::new(rules, engine, table);
            run.work.watch = watch;
        }
    }
    let result = then(&mut run);
    run.recycle();
    result
}

fn best_seats(reader: &mut Reader) -> Outcome<Seats> {
    let flow = &reader.rules.flow;
    if let Some(script) = flow.winners {
        let winners = reader.call(script, reader.table.active_seat(), &[])?;
        return Ok(reader.seat_set(ListOf::of(winners)));
    }
    // A standing is the score and then each tie-break, so that the greater is the better. Any beats an empty one.
    let mut best = SmallVec::<[i128; 2]>::new();
    let mut winners = Seats::NOBODY;
    for seat in reader.table.playing() {
        let score = i128::from(reader.score(seat)?);
        let mut standing = SmallVec::from_slice(&[if flow.wins == Wins::Lowest { -score } else { score }]);
        for &tiebreak in &flow.tiebreak {
            standing.push(reader.call(tiebreak, seat, &[])?.into());
        }
        match standing.cmp(&best) {
            Ordering::Greater => {
                best = standing;
                winners = Seats::only(seat);
            }
            Ordering::Equal => winners |= Seats::only(seat),
            Ordering::Less => {}
        }
    }
    Ok(winners)
}

/// `teams` are the seats of each of the ruleset's.
fn verdict(reader: &Reader, teams: &[Seats], reason: Option<Value>) -> Sentence {
    let mut alone = Seats::from_iter(reader.table.winners());
    let mut winners = Vec::new();
    for (team, &seats) in reader.rules.teams.iter().zip(teams) {
        if seats.overlaps(alone) {
            let named = Sentence::new("the team {team} ({seats})").with("team", Filling::Name(team.name.to_string()));
            winners.push(named.with("seats", Filling::Joined(seats.each().map(Filling::Seat).collect(), ", ")).into());
            alone &= !seats;
        }
    }
    winners.extend(alone.each().map(Filling::Seat));
    let outcome = match winners.len() {
        0 => Sentence::new("nobody wins"),
        1 => Sentence::new("{winner} wins").with("winner", winners.remove(0)),
        _ => Sentence::new("{winners} share the win").with("winners", Filling::all_of(winners)),
    };
    let line = match reason.map(|reason| reader.text(reason)) {
        Some(reason) => {
            Sentence::new("The game is over ({reason}): {outcome}.").with("reason", Filling::Name(reason.into()))
        }
        None => Sentence::new("The game is over: {outcome}."),
    };
    line.with("outcome", outcome)
}
