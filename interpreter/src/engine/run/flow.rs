//! The course of a game: set-up, the opening, turns, the ending and who wins.

use crate::content::spec::Wins;
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::log::{LineKind, Log};
use crate::engine::moves::{Move, Question};
use crate::engine::stop::{Outcome, Stop, fault};
use crate::engine::{ListOf, Reader, Run, Workspace};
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
        let Some(seat) = self.table.begin_turn() else { return Err(self.finish(None, None)) };
        self.mover = Some(seat);
        self.work.budget.charge(TURN_STEPS)?;
        self.reset_for_turn();
        self.record(LineKind::Turn, Seats::EVERYONE, |reader| {
            vec![format!("Turn {}: {seat}.", reader.table.turn()).into()]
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
            self.say(|_| vec![format!("{seat} is out.").into()]);
        }
    }

    pub fn end(&mut self) -> Outcome<()> {
        self.run_ending()?;
        let ending = self.table.ending();
        if ending.winners.is_none() {
            let winners = Some(self.read(best_seats)?);
            self.table.set_ending(Ending { winners, ..ending });
        }
        self.table.set_phase(Phase::Over);
        self.say(|reader| vec![verdict(reader).into()]);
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
        Ok(self.legal_moves(question)?.pop().expect("never empty"))
    }

    /// Each seat's parts of the score if the game ended now: after the ruleset's `ending`, played on a copy. The log
    /// hears of the scoring, and not of an ending that has not happened.
    pub fn standings(rules: &Ruleset, table: &Table, log: Option<&mut Log>) -> Outcome<Vec<Vec<Value>>> {
        let ended = after_ending(rules, table);
        let mut work = Workspace::new(rules);
        let mut reader = Reader::new(rules, ended.as_ref().unwrap_or(table), &mut work).with_log(log);
        table.seats().map(|seat| reader.score_parts(seat)).collect()
    }

    /// Each seat's score if the game ended now.
    pub fn final_scores(&mut self) -> Outcome<Vec<Value>> {
        if self.table.phase() != Phase::Over && self.rules.flow.ending.is_some() {
            let standings = Self::standings(self.rules, &self.table, None)?;
            return Ok(standings.iter().map(|parts| parts.iter().sum()).collect());
        }
        self.read(|reader| reader.table.seats().map(|seat| reader.score(seat)).collect())
    }
}

/// `None` if there is no ending still to come, or if it fails: it need not make sense before its time.
fn after_ending(rules: &Ruleset, table: &Table) -> Option<Table> {
    const MOST_ANSWERS: u32 = 500;
    if table.phase() == Phase::Over || rules.flow.ending.is_none() {
        return None;
    }
    let mut player = |run: &mut Run, question: &Question| match run.table.decisions() - table.decisions() {
        ..MOST_ANSWERS => run.last_legal_move(question),
        _ => Err(Stop::Asked),
    };
    let mut run = Run::new(rules, table.clone()).with_player(&mut player);
    run.run_ending().ok()?;
    Some(run.table)
}

fn best_seats(reader: &mut Reader) -> Outcome<Seats> {
    let flow = &reader.rules.flow;
    if let Some(script) = flow.winners {
        let winners = reader.call(script, reader.table.active_seat(), &[])?;
        return Ok(reader.seat_set(ListOf::of(winners)));
    }
    let mut standings = Vec::new();
    for seat in reader.table.playing() {
        let score = i128::from(reader.score(seat)?);
        let mut standing = vec![if flow.wins == Wins::Lowest { -score } else { score }];
        for &tiebreak in &flow.tiebreak {
            standing.push(reader.call(tiebreak, seat, &[])?.into());
        }
        standings.push((standing, seat));
    }
    let best = standings.iter().map(|(standing, _)| standing).max();
    Ok(standings.iter().filter(|(standing, _)| Some(standing) == best).map(|&(_, seat)| seat).collect())
}

fn verdict(reader: &Reader) -> String {
    let reason = reader.table.ending().reason.map_or(String::new(), |reason| format!(" ({})", reader.text(reason)));
    let winners = Vec::from_iter(reader.table.winners().map(|seat| seat.to_string()));
    match winners.as_slice() {
        [] => format!("The game is over{reason}: nobody wins."),
        [winner] => format!("The game is over{reason}: {winner} wins."),
        [others @ .., last] => format!("The game is over{reason}: {} and {last} share the win.", others.join(", ")),
    }
}
