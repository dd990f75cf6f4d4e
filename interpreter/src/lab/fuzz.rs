//! Playing odd games in search of faults, and shrinking each to a few moves.
//!
//! A game is first played straight through, which is fast. Its moves are then typed into a [`Game`] as a
//! scenario would type them, and audited. What counts is what that finds, so `test` finds the same.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::counts::{Absorb, merge_fields};
use super::series::fault_kind;
use super::{Workers, seed_of};
use crate::diagnostic::{Diagnostic, Error};
use crate::engine::moves::{Choice, Move, Question};
use crate::engine::show::{CONCEDE, spell};
use crate::engine::{Engine, Outcome, Run, Stop};
use crate::game::{Game, STREAM_OF_PLAYERS, Setup};
use crate::limits;
use crate::rules::Ruleset;
use crate::scenario::audit::{self, Audit};
use crate::scenario::write::WrittenStep;
use crate::table::ids::Thing;
use crate::table::rng::Rng;

/// After so many decisions every habit gives way to random play, since a stubborn player can spin out a sound game.
const ODD_DECISIONS: u32 = 300;
const ENDLESS: &str = "endless";

#[derive(Default)]
pub(crate) struct Hunt {
    pub games: u64,
    pub decisions: u64,
    /// By kind.
    pub faults: BTreeMap<String, Sightings>,
}
merge_fields!(Hunt { games, decisions, faults });

/// The games that had one fault.
#[derive(Default)]
pub(crate) struct Sightings {
    pub games: u64,
    pub shortest: Option<Case>,
}

impl Absorb for Sightings {
    fn absorb(&mut self, other: &Self) {
        self.games += other.games;
        let cases = self.shortest.iter().chain(&other.shortest);
        self.shortest = cases.min_by_key(|case| (case.moves.len(), case.setup.seed)).cloned();
    }
}

/// One way to a fault.
#[derive(Clone)]
pub(crate) struct Case {
    pub setup: Setup,
    /// Each seat and its move.
    pub moves: Vec<WrittenStep>,
    pub fault: Diagnostic,
    /// The `audit` step that shows the fault, if no move does.
    audit: Option<Audit>,
}

impl Case {
    pub fn steps(&self) -> Vec<WrittenStep> {
        self.moves.iter().cloned().chain(self.audit.map(|audit| ("audit".into(), audit.name().into()))).collect()
    }

    /// Where a game was when it was given up does not tell one endless game from another.
    fn kind(&self) -> String {
        if self.audit == Some(Audit::Ending) { ENDLESS.into() } else { fault_kind(&self.fault) }
    }
}

/// If `setup` does not say how many play, the games go through every number.
pub(crate) fn hunt(rules: &Arc<Ruleset>, setup: &Setup, games: u64, workers: &Workers) -> Hunt {
    let tables: Vec<_> = rules.players.range().filter(|&players| players >= setup.deck_lists.len()).collect();
    let mut hunt: Hunt = workers.total(games, |hunt: &mut Hunt, game| {
        let players = setup.players.or(tables.get(game as usize % tables.len().max(1)).copied());
        let setup = Setup { players, seed: seed_of(setup.seed, game), checks_invariants: true, ..setup.clone() };
        let mut played = play_oddly(rules, Engine::for_playouts(), &setup);
        if played.has_failed && Engine::for_playouts() == Engine::Compiled {
            played = play_oddly(rules, Engine::Rhai, &setup);
        }
        let OddGame { moves, endless, .. } = played;
        hunt.games += 1;
        hunt.decisions += moves.len() as u64;
        let audited = if endless.is_some() { &moves[..ODD_DECISIONS as usize] } else { &moves };
        let with_twins = game < GAMES_WITH_TWINS || game.is_multiple_of(TWINS_EVERY as u64);
        let mut cases = examine(rules, &setup, audited, with_twins.then_some(Audit::Twins));
        if let Some(fault) = endless {
            cases.push(Case { setup, moves, fault, audit: Some(Audit::Ending) });
        }
        let mut first_of_kind = BTreeMap::new();
        for case in cases {
            first_of_kind.entry(case.kind()).or_insert(case);
        }
        for (kind, case) in first_of_kind {
            hunt.faults.entry(kind).or_default().absorb(&Sightings { games: 1, shortest: Some(case) });
        }
    });
    for case in hunt.faults.values_mut().flat_map(|sightings| &mut sightings.shortest) {
        shrink(rules, case, workers);
    }
    hunt
}

/// Twins are dear. They are compared in the first few games and then in one of so many, and likewise for its moves.
const GAMES_WITH_TWINS: u64 = 8;
const TWINS_AT_FIRST: usize = 6;
const TWINS_EVERY: usize = 19;

/// How a seat strays from uniform play, which seldom hoards, stalls or does one thing again and again.
#[derive(Clone, Copy)]
enum Habit {
    Uniform,
    /// Each action is as likely as another, however many moves it has.
    ByAction,
    First,
    Last,
    /// Always the action that comes first in an order of its own.
    Favourite(u64),
}

impl Habit {
    fn pick(rng: &mut Rng) -> Self {
        let favourite = Self::Favourite(rng.below(1 << 30) as u64);
        [Self::Uniform, Self::Uniform, Self::ByAction, Self::ByAction, Self::First, Self::Last, favourite, favourite]
            [rng.below(8)]
    }

    fn choose(self, mut moves: Vec<Move>, rng: &mut Rng) -> Move {
        let order = match self {
            Self::Uniform => return moves.swap_remove(rng.below(moves.len())),
            Self::First => return moves.swap_remove(0),
            Self::Last => return moves.swap_remove(moves.len() - 1),
            Self::ByAction => rng.below(1 << 30) as u64,
            Self::Favourite(order) => order,
        };
        let verb =
            moves.iter().map(|known| known.verb).min_by_key(|&verb| Rng::stream(order, verb as u64).below(1 << 30));
        moves.retain(|known| Some(known.verb) == verb);
        Self::Uniform.choose(moves, rng)
    }
}

struct OddGame {
    /// Up to the end or a fault.
    moves: Vec<WrittenStep>,
    has_failed: bool,
    /// The fault, if it is that the game has no end. `examine` finds any other again.
    endless: Option<Diagnostic>,
}

fn play_oddly(rules: &Ruleset, engine: Engine, setup: &Setup) -> OddGame {
    let rng = &mut Rng::stream(setup.seed, STREAM_OF_PLAYERS);
    let habits: Vec<_> = (0..limits::SEATS).map(|_| Habit::pick(rng)).collect();
    // In half of the games, a seat drops its habit for one move in five.
    let has_lapses = rng.below(2) == 0;
    let unlisted_move_at = rng.below(2 * ODD_DECISIONS as usize) as u32;

    let mut made = Vec::new();
    let mut player = |run: &mut Run, question: &Question| -> Outcome<Move> {
        let moves = run.legal_moves(question)?;
        let decisions = run.table.decisions();
        let is_uniform = decisions >= ODD_DECISIONS || (has_lapses && rng.below(5) == 0);
        let habit = if is_uniform { Habit::Uniform } else { habits[question.seat.index()] };
        let unlisted = if decisions == unlisted_move_at { unlisted_move(run, rng) } else { None };
        let chosen = unlisted.unwrap_or_else(|| habit.choose(moves, rng));
        made.push((question.seat.to_string(), spell(run.rules, &run.table, &chosen)));
        Ok(chosen)
    };
    let Ok(run) = setup.begin(rules, engine, setup.seed) else {
        return OddGame { moves: Vec::new(), has_failed: true, endless: None };
    };
    let mut run = run.with_player(&mut player);
    let fault = match run.play_on() {
        Err(Stop::Fault(fault)) => Some(*fault),
        _ => None,
    };
    let has_failed = fault.is_some();
    let endless = fault.filter(|fault| audit::is_endless(&run, fault));
    drop(run);
    OddGame { moves: made, has_failed, endless }
}

/// A move that is accepted but never listed. Conceding is tried only if the game would go on.
fn unlisted_move(run: &Run, rng: &mut Rng) -> Option<Move> {
    let actions = run.rules.actions.values().enumerate();
    let plain = actions
        .filter(|(_, action)| action.unlisted && action.play.arguments.is_empty() && action.play.conditions.is_empty());
    let mut moves: Vec<_> = plain.map(|(index, action)| Move::bare(Choice::Action(index), action.verb)).collect();
    if run.table.playing().count() > 2 {
        moves.push(Move::bare(Choice::Concede, CONCEDE));
    }
    (!moves.is_empty()).then(|| moves.swap_remove(rng.below(moves.len())))
}

/// The faults met in making the moves. One that is not legal is passed over, whichever seat it was written for.
/// The audits `twins` and `ending` are made only if they are named as `dear_audit`.
fn examine(rules: &Arc<Ruleset>, setup: &Setup, moves: &[WrittenStep], dear_audit: Option<Audit>) -> Vec<Case> {
    let case = |moves: &[WrittenStep], fault, audit| Case { setup: setup.clone(), moves: moves.into(), fault, audit };
    let failed = |moves: &[WrittenStep], error: Error| {
        error.0.into_iter().find(Diagnostic::is_error).map(|fault| case(moves, fault, None))
    };
    let mut game = match Game::new(rules.clone(), setup.clone()) {
        Ok(game) => game,
        Err(error) => return Vec::from_iter(failed(&[], error)),
    };
    let (mut made, mut cases) = (Vec::new(), Vec::new());
    cases.extend(audit::leak(None, &game).map(|fault| case(&[], fault, Some(Audit::Secrets))));
    let compare_twins = |game: &Game, made: &[WrittenStep], cases: &mut Vec<Case>| {
        let is_due = made.len() < TWINS_AT_FIRST || made.len().is_multiple_of(TWINS_EVERY) || made.len() == moves.len();
        if dear_audit != Some(Audit::Twins) || !is_due || !cases.is_empty() {
            return;
        }
        // A bot replays the whole game many times for one move.
        let is_early = made.len() <= TWINS_EVERY;
        let fault = if is_early { audit::twins_differ(game) } else { audit::twins_look_different(game) };
        cases.extend(fault.map(|fault| case(made, fault, Some(Audit::Twins))));
    };
    compare_twins(&game, &made, &mut cases);
    for (_, text) in moves {
        let Some(seat) = game.seat() else { break };
        let before = game.table.clone();
        made.push((seat, text.clone()));
        let error = match game.play(text) {
            Ok(()) => {
                if cases.len() < limits::LEAKS_IN_A_GAME
                    && let Some(fault) = audit::leak(Some(&before), &game)
                {
                    cases.push(case(&made, fault, Some(Audit::Secrets)));
                }
                compare_twins(&game, &made, &mut cases);
                continue;
            }
            Err(error) if error.code() != "illegal-move" => error,
            Err(_) if game.moves().contains(text) => {
                audit::differing_replay(format!("`{text}` is listed, but is refused when it is typed")).into()
            }
            Err(_) => {
                made.pop();
                continue;
            }
        };
        cases.extend(failed(&made, error));
        return cases;
    }
    cases.extend(audit::replay_differs(&game).map(|fault| case(&made, fault, Some(Audit::Replay))));
    cases.extend(audit::engines_differ(&game).map(|fault| case(&made, fault, Some(Audit::Engines))));
    if dear_audit == Some(Audit::Ending) {
        cases.extend(audit::endless(&game).map(|fault| case(&made, fault, Some(Audit::Ending))));
    }
    cases
}

/// Leaves out runs of moves, long ones first, for as long as the same fault comes of the rest.
fn shrink(rules: &Arc<Ruleset>, case: &mut Case, workers: &Workers) {
    let (kind, setup, audit) = (case.kind(), case.setup.clone(), case.audit);
    // To tell that a game is endless, it is played on at random from the last move.
    let plays_on = kind == ENDLESS;
    let mut budget = limits::SHRINKING_MOVES;
    let mut attempt = |moves: &[WrittenStep]| {
        let cost = 1 + moves.len() + if plays_on { limits::DECISIONS as usize / 10 } else { 0 };
        if cost > budget || workers.is_stopped() {
            return None;
        }
        budget -= cost;
        examine(rules, &setup, moves, audit).into_iter().find(|found| found.kind() == kind)
    };
    if plays_on {
        let mut lengths = [0].into_iter().chain((0..case.moves.len().ilog2()).map(|power| 1 << power));
        match lengths.find_map(|length| attempt(&case.moves[..length])) {
            Some(shorter) => *case = shorter,
            None => return,
        }
    }
    loop {
        let length = case.moves.len();
        let halves = std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 4);
        for size in halves.chain([4, 3, 2, 1]) {
            let mut start = 0;
            while start + size <= case.moves.len() {
                match attempt(&[&case.moves[..start], &case.moves[start + size..]].concat()) {
                    Some(shorter) => *case = shorter,
                    None => start += if size > 4 { size } else { 1 },
                }
            }
        }
        if case.moves.len() == length {
            return;
        }
    }
}
