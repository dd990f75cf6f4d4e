//! Playing scenarios. Those of one game, mods and options share one load, which also checks all their `expect`s.

use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::coverage::Coverage;
use super::transcript::{self, Transcript};
use super::{Scenario, Step, question, snapshot};
use crate::check::{self, Probe};
use crate::content::de;
use crate::content::files::Location;
use crate::content::node::{Node, Word};
use crate::diagnostic::{Diagnostic, Error, Result, listing};
use crate::engine::log::Log;
use crate::engine::{Engine, Reader, Workspace};
use crate::game::record::{Halt, Mismatch, MoveRecord, RecordedMove, Witness};
use crate::game::view::{LogLine, Viewer};
use crate::game::{Game, Setup};
use crate::load::Variant;
use crate::rules::{Origin, Ruleset};
use crate::table::ids::{CardId, Thing};

const NEAREST_MOVES: usize = 6;

/// What came of one scenario.
#[derive(Default)]
pub(crate) struct Played {
    /// As far as it got. `None` if it could not start.
    pub game: Option<Game>,
    pub transcript: Transcript,
    /// What went wrong at the first moment when anything did, and the table at that moment.
    pub faults: Vec<Diagnostic>,
    pub failed_table: Option<String>,
    /// Whether a move could not be made.
    pub is_cut_short: bool,
    pub coverage: Coverage,
    /// The earlier edition of the built-in files that it was played under, as it fails under the latest.
    pub fell_back_to: Option<usize>,
}

impl Played {
    fn failed(error: Error) -> Self {
        Self { faults: error.0, ..Self::default() }
    }

    /// Keeps a step's faults, if nothing went wrong after fewer moves. `failed_at` is after how many something first did.
    fn note(&mut self, result: Result<()>, game: &Game, failed_at: &mut Option<usize>) {
        let Err(error) = result else { return };
        if *failed_at.get_or_insert(game.history.len()) == game.history.len() {
            self.faults.extend(error.0);
            self.failed_table = Some(transcript::table(game));
        }
    }

    fn expect(&mut self, game: &Game, probe: &Probe) -> Result<()> {
        let (mut work, mut log) = (Workspace::lend(&game.rules, Engine::Rhai), Log::new(game.setup.trace));
        let reader = &mut Reader::new(&game.rules, &game.table, &mut work).with_log(Some(&mut log));
        let result = question::expect(game, reader, probe);
        let printed = Vec::from_iter(log.take_asides().into_iter().map(|(_, entry)| entry));
        self.transcript.add(LogLine::read_all(&printed, Viewer::Referee));
        self.coverage.add(&log.scripts_run);
        result
    }

    /// How it differs from a snapshot, as far as it got. Empty if it does not.
    pub fn diff(&self, accepted: &str) -> String {
        match &self.game {
            None => String::new(),
            Some(game) if !self.is_cut_short => snapshot::diff(accepted, &self.transcript.whole(game, false)),
            Some(_) => {
                let story = self.transcript.story(false);
                snapshot::diff(&String::from_iter(accepted.split_inclusive('\n').take(story.lines().count())), &story)
            }
        }
    }

    /// What its snapshot should hold.
    pub fn snapshot(&self) -> Option<String> {
        self.game.as_ref().filter(|_| self.faults.is_empty()).map(|game| self.transcript.whole(game, false))
    }
}

/// Plays each file, with `variant` laid over its own mods and options.
pub(crate) fn play_all(files: &[Location], variant: &Variant, trace: bool) -> Vec<Played> {
    let mut played: Vec<_> = files.iter().map(|_| Played::default()).collect();
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for (index, scenario) in files.par_iter().map(Scenario::read).collect::<Vec<_>>().into_iter().enumerate() {
        match scenario {
            Err(error) => played[index] = Played::failed(error),
            Ok(mut scenario) => {
                let more = variant.mods.iter().map(|path| scenario.folder.own(path).absolute());
                let more: Vec<_> = more.filter(|file| !scenario.mods.contains(file)).collect();
                scenario.mods.extend(more);
                scenario.header.options.extend(variant.options.clone());
                let key = format!("{:?}", (&scenario.game, &scenario.mods, &scenario.header.options));
                groups.entry(key).or_default().push((index, scenario));
            }
        }
    }
    let groups = Vec::from_iter(groups.into_values());
    for (index, result) in groups.par_iter().flat_map(|group| play_group(group, trace)).collect::<Vec<_>>() {
        played[index] = result;
    }
    played
}

fn play_group(group: &[(usize, Scenario)], trace: bool) -> Vec<(usize, Played)> {
    let (_, first) = &group[0];
    let expressions: Vec<_> = group.iter().flat_map(|(_, scenario)| scenario.expressions()).cloned().collect();
    let built = Origin::read(&first.game, first.mods.clone(), first.header.options.clone())
        .and_then(|origin| check::build_with_probes(origin, &expressions));
    let (rules, mut probes) = match built {
        Ok((rules, probes)) => (Arc::new(rules), probes.into_iter()),
        Err(error) => {
            let failed = |scenario: &Scenario| Played::failed(scenario.header.blame(error.clone()));
            return group.iter().map(|(index, scenario)| (*index, failed(scenario))).collect();
        }
    };
    let probes: Vec<Vec<_>> =
        group.iter().map(|(_, s)| probes.by_ref().take(s.expressions().count()).collect()).collect();
    let play = |((index, scenario), probes): (&(usize, Scenario), _)| {
        (*index, scenario.play(rules.clone(), probes, trace).unwrap_or_else(Played::failed))
    };
    group.par_iter().zip(probes).map(play).collect()
}

impl Scenario {
    fn start(&self, rules: Arc<Ruleset>, trace: bool) -> Result<Game> {
        let setup = Setup { trace, checks_invariants: true, ..self.header.setup(&rules, &self.folder)? };
        Game::new(rules, setup).map_err(|error| self.header.blame(error))
    }

    fn play(&self, rules: Arc<Ruleset>, probes: Vec<Result<Probe>>, trace: bool) -> Result<Played> {
        let mut game = self.start(rules, trace)?;
        let mut played = Played::default();
        let mut probes = probes.into_iter();
        let mut steps = self.steps.iter();
        // After a failed assertion the moves go on, so that the snapshot's diff can show what else has changed.
        let mut failed_at = None;
        let mut after_each_move = |game: &Game| {
            played.transcript.record(game);
            played.coverage.record(game);
            for step in steps.by_ref() {
                let result = match step {
                    Step::Move { .. } => break,
                    Step::Illegal { text, because } => be_refused(game, text, because.as_ref()),
                    Step::Winners(seats) => be_won(game, seats),
                    Step::Audit(audit, span) => audit.check(game).map_err(|e| e.map(|f| f.label(span, "in this step"))),
                    Step::Expect(_) => {
                        probes.next().expect("one for each `expect`").and_then(|probe| played.expect(game, &probe))
                    }
                };
                played.note(result, game, &mut failed_at);
            }
        };
        let made = make_moves(&mut game, &self.moves(usize::MAX), Some(&mut after_each_move));
        played.is_cut_short = made.is_err();
        played.note(made, &game, &mut failed_at);
        Ok(Played { game: Some(game), ..played })
    }

    /// Those among the first so many steps, each a seat and a text.
    fn moves(&self, steps: usize) -> Vec<(&Word, &Word)> {
        let mut moves = Vec::new();
        for step in self.steps.iter().take(steps) {
            if let Step::Move { seat, text } = step {
                moves.push((seat, text));
            }
        }
        moves
    }

    /// The game after so many steps, whatever they assert, and the move that could not be made, if any.
    pub fn open(&self, steps: usize, trace: bool, witness: Witness) -> Result<(Game, Option<Error>)> {
        let rules = Ruleset::load_folder(&self.game, self.mods.clone(), self.header.options.clone());
        let mut game = self.start(rules.map_err(|error| self.header.blame(error))?, trace)?;
        let stopped = make_moves(&mut game, &self.moves(steps), witness).err();
        Ok((game, stopped))
    }
}

/// Points at the step first, and then at the rule that refused it or the script that failed.
fn at_step(error: Error, step: &Word) -> Error {
    error.map(|mut fault| match fault.span.take() {
        Some(rule) if fault.code == "illegal-move" => fault.at(&step.span).label(&rule, "the rule"),
        Some(script) => fault.at(&script).label(&step.span, "in this step"),
        None => fault.at(&step.span),
    })
}

/// Each move is a seat and a text.
fn make_moves(game: &mut Game, moves: &[(&Word, &Word)], witness: Witness) -> Result<()> {
    let recorded = |(seat, text): &(&Word, &Word)| RecordedMove {
        seat: Some(seat.to_string()),
        text: text.to_string(),
        outcome: None,
    };
    let record = MoveRecord { start: None, moves: moves.iter().map(recorded).collect() };
    let Err(Halt::At(index, mismatch)) = game.replay(&record, witness) else { return Ok(()) };
    let (seat, text) = moves[index];
    game.seat_named(seat).map_err(|fault| fault.at(&seat.span))?;
    let error = match mismatch {
        Mismatch::OtherSeat(due) => {
            Diagnostic::error("illegal-move", format!("it is {due} to move, not {seat}")).into()
        }
        Mismatch::Illegal(error) | Mismatch::ScriptFails(error) => error,
        Mismatch::TurnsOutDifferently => unreachable!("a scenario holds no fingerprint"),
    };
    let nearest = game.nearest_moves(text, NEAREST_MOVES);
    Err(at_step(error, text).map(|fault| match fault.code {
        "illegal-move" if !nearest.is_empty() => {
            fault.note(format!("the nearest legal moves are {}", listing(&nearest, NEAREST_MOVES)))
        }
        _ => fault,
    }))
}

fn be_refused(game: &Game, text: &Word, because: Option<&Word>) -> Result<()> {
    let refusal = match game.find(text) {
        Err(error) if error.code() == "illegal-move" => error.0[0].message.clone(),
        Err(error) => return Err(at_step(error, text)),
        Ok(_) => {
            let message = format!("`{text}` should be illegal, but {} may do it", game.seat().unwrap_or_default());
            return Err(Diagnostic::error("expect-failed", message).at(&text.span).into());
        }
    };
    // A refusal starts by quoting the move, whose own words prove nothing.
    let reason = refusal.split_once("`: ").map_or(&*refusal, |(_, reason)| reason);
    let for_player = || game.reason_against(text).map(|reason| reason.sentence.to_string()).unwrap_or_default();
    let has = |reason: &str, words: &Word| reason.to_lowercase().contains(&words.trim().to_lowercase());
    let Some(words) = because else { return Ok(()) };
    if has(reason, words) || has(&for_player(), words) {
        return Ok(());
    }
    Err(Diagnostic::error("expect-failed", format!("`{text}` is illegal, but for another reason"))
        .at(&words.span)
        .note(format!("the reason is: {reason}"))
        .note(format!("a player reads: {}", for_player()))
        .into())
}

fn be_won(game: &Game, seats: &Node) -> Result<()> {
    let mut expected = Vec::new();
    for seat in de::read::<Vec<Word>>(seats)? {
        expected.push(game.seat_named(&seat).map_err(|fault| fault.at(&seat.span))?);
    }
    expected.sort_unstable();
    let expected = Vec::from_iter(expected.iter().map(ToString::to_string));
    let message = match game.seat() {
        Some(seat) => format!("the game is not over: {seat} is to move"),
        None if game.winners() == expected => return Ok(()),
        None => format!("the winners are [{}]", game.winners().join(", ")),
    };
    Err(Diagnostic::error("expect-failed", message).at(&seats.key_span()).into())
}

/// The zones that set-up fills by chance and `given` leaves as they are.
pub(crate) fn dealt_zones(game: &Game) -> Vec<String> {
    const DEALS_TRIED: u64 = 6;
    let rules = &*game.rules;
    let deal = |offset: u64| {
        let setup = Setup { seed: game.setup.seed.wrapping_add(offset), ..game.setup.clone() };
        let table = setup.table(rules).ok()?;
        let faces = |cards: &[CardId]| Vec::from_iter(cards.iter().map(|&card| rules.face_of(&table, card)));
        Some(Vec::from_iter(table.in_zones().map(|(_, cards)| faces(cards))))
    };
    let deals: Vec<_> = (0..DEALS_TRIED).filter_map(deal).collect();
    let varies = |zone: usize| deals.iter().any(|deal| deal[zone] != deals[0][zone]);
    rules.zone_ids().filter(|zone| varies(zone.index())).map(|zone| zone.name(rules)).collect()
}
