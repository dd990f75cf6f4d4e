//! Trying a move on a game that the seat cannot tell from the true one. This is a bot's only way to look ahead.

use std::cell::Cell;

use smallvec::{SmallVec, smallvec};

use super::Situation;
use super::imagination::World;
use crate::content::spec::Wins;
use crate::diagnostic::Diagnostic;
use crate::engine::moves::{Choice, Move, Question, Spelling};
use crate::engine::{Engine, FreshDeal, Outcome, Run, Stop};
use crate::rules::ScriptId;
use crate::rules::strategy::Strategy;
use crate::table::Phase;
use crate::table::ids::{Seat, Seats, Thing};
use crate::table::rng::Rng;
use crate::value::DECIMAL_ONE;

/// What dealing and replaying the turn are taken to cost, in effort.
const OVERHEAD: i64 = 400;

/// How a trial left one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) struct Payoff {
    /// Its team's share of the win; an even share if the game is not over.
    pub win: f64,
    /// How far its team's best score is ahead of the best of the others.
    pub lead: f64,
    /// What the designer's bot makes of it.
    pub rating: f64,
}

impl std::ops::AddAssign for Payoff {
    fn add_assign(&mut self, other: Self) {
        self.win += other.win;
        self.lead += other.lead;
        self.rating += other.rating;
    }
}

pub(super) type Payoffs = SmallVec<[Payoff; 4]>;

/// Answers after the move being tried, given the effort of the trial so far. `Stop::Asked` ends the trial.
pub(super) type Sequel<'a> = &'a mut dyn FnMut(&mut Run, &Question, i64) -> Outcome<Move>;

pub(super) struct Trials<'s> {
    pub situation: &'s Situation<'s>,
    /// None if a fresh deal of the true game hides all that is secret.
    worlds: &'s [World],
    pub strategy: Option<&'s Strategy>,
    pub fault_in_rating: Option<Diagnostic>,
    engine: Engine,
    /// With what it was dealt from, as many moves meet the same one.
    last_deal: Option<(Rng, FreshDeal)>,
    /// The effort of all trials.
    pub work: i64,
    /// Compiled code has given up in one, so nothing that they have shown counts.
    pub needs_referee: bool,
}

impl<'s> Trials<'s> {
    pub fn new(situation: &'s Situation, worlds: &'s [World], strategy: Option<&'s Strategy>, engine: Engine) -> Self {
        Self {
            situation,
            worlds,
            strategy,
            fault_in_rating: None,
            engine,
            last_deal: None,
            work: 0,
            needs_referee: false,
        }
    }

    pub fn seat(&self) -> usize {
        self.situation.seat.index()
    }

    /// Makes one of the decision's moves in the deal that `deal` gives, and lets `sequel` play on.
    pub fn run(&mut self, index: usize, deal: Rng, sequel: Sequel) -> Payoffs {
        let (position, players) = (self.strategy.and_then(|own| own.position), self.situation.so_far.start.players());
        let decide = |run: &mut Run, question: &Question, moves: &[Move]| as_dealt(run, question, &moves[index]);
        let rated = self.imagine(deal, decide, sequel, |run| {
            let payoffs = payoffs(run).ok()?;
            Some(with_ratings(run, position, payoffs))
        });
        // A script may fail in a deal that could not arise, which says nothing about the move.
        let even = Payoff { win: 1.0 / players.max(2) as f64, ..Payoff::default() };
        rated.and_then(|rated| self.unless_rating_failed(rated)).unwrap_or_else(|| smallvec![even; players])
    }

    /// Shows `rate` the decision and its moves in that deal. A fault of `rate` is one of the designer's bot.
    pub fn survey(&mut self, deal: Rng, rate: impl FnOnce(&mut Run, &[Move]) -> Outcome<()>) {
        let mut rated = Ok(());
        let decide = |run: &mut Run, _: &Question, moves: &[Move]| {
            rated = rate(run, moves);
            Err(Stop::Asked)
        };
        self.imagine(deal, decide, &mut |_, _, _| Err(Stop::Asked), |_| Some(()));
        self.unless_rating_failed(rated);
    }

    fn unless_rating_failed<T>(&mut self, rated: Outcome<T>) -> Option<T> {
        self.needs_referee |= rated.is_err() && self.engine == Engine::Compiled;
        if let (Err(Stop::Fault(fault)), None) = (&rated, &self.fault_in_rating) {
            self.fault_in_rating = Some(Diagnostic::clone(fault));
        }
        rated.ok()
    }

    /// Replays the turn up to the decision, deals, and plays on. `None` if a script fails, or nobody waits any more.
    fn imagine<T>(
        &mut self,
        deal: Rng,
        decide: impl FnOnce(&mut Run, &Question, &[Move]) -> Outcome<Move>,
        sequel: Sequel,
        judge: impl FnOnce(&mut Run) -> Option<T>,
    ) -> Option<T> {
        self.work += OVERHEAD;
        if self.needs_referee || self.situation.is_stopped() {
            return None;
        }
        let Situation { rules, so_far, moves, .. } = *self.situation;
        let world = (!self.worlds.is_empty()).then(|| &self.worlds[deal.clone().split().below(self.worlds.len())]);
        let (so_far, moves) = world.map_or((so_far, moves), |world| (&world.so_far, &world.moves));
        // Effort counts from the decision on, as the replay may begin in an earlier turn or not.
        let (mut decide, replayed) = (Some(decide), Cell::new(None));
        let effort = |run: &Run| (run.effort() - replayed.get().unwrap_or(run.effort())) as i64;
        let mut player = |run: &mut Run, question: &Question| {
            let Some(decide) = decide.take() else { return sequel(run, question, effort(run)) };
            replayed.set(Some(run.effort()));
            if self.last_deal.as_ref().is_none_or(|(last, _)| *last != deal) {
                let fresh = FreshDeal::new(rules, &run.table, question.seat, deal.clone());
                let is_dealt = world.is_some_and(|world| world.is_dealt);
                self.last_deal = Some((deal.clone(), if is_dealt { fresh.keeping_faces() } else { fresh }));
            }
            self.last_deal.iter().try_for_each(|(_, dealt)| run.take_deal(dealt))?;
            decide(run, question, moves)
        };
        so_far.resume(rules, self.engine, &mut player, |run, outcome| {
            let judged = if matches!(outcome, Err(Stop::Fault(_))) { None } else { judge(run) };
            self.needs_referee |= judged.is_none() && self.engine == Engine::Compiled;
            self.work += effort(run);
            judged
        })
    }
}

/// What follows a face-down card in a move may depend on its face, which a fresh deal has changed.
fn as_dealt(run: &mut Run, question: &Question, tried: &Move) -> Outcome<Move> {
    let blind = tried.words.iter().position(|word| word.spelling == Spelling::FaceDown);
    let Some(blind) = blind.filter(|_| !tried.has_list()) else { return Ok(tried.clone()) };
    let mut alike = run.legal_moves(question)?;
    alike.retain(|other| other.choice == tried.choice && other.words.starts_with(&tried.words[..=blind]));
    alike.iter().find(|other| *other == tried).or(alike.first()).cloned().ok_or(Stop::Asked)
}

/// 0 for a move that the bot does not rate.
pub(super) fn rating_of_move(run: &mut Run, strategy: &Strategy, seat: Seat, rated: &Move) -> Outcome<f64> {
    let Choice::Action(action) = rated.choice else { return Ok(0.0) };
    strategy.moves[action].map_or(Ok(0.0), |script| Ok(run.rate(script, seat, rated)? as f64 / DECIMAL_ONE as f64))
}

/// `position` is the script by which a designer's bot rates one.
fn with_ratings(run: &mut Run, position: Option<ScriptId>, mut payoffs: Payoffs) -> Outcome<Payoffs> {
    let Some(script) = position else { return Ok(payoffs) };
    for seat in run.table.seats() {
        payoffs[seat.index()].rating = run.call(script, seat, &[])? as f64 / DECIMAL_ONE as f64;
    }
    Ok(payoffs)
}

/// As if the game ended now.
pub(super) fn payoffs(run: &mut Run) -> Outcome<Payoffs> {
    let is_over = run.table.phase() == Phase::Over;
    let winners = run.table.ending().winners.unwrap_or_default();
    let sign = if run.rules.flow.wins == Wins::Lowest { -1.0 } else { 1.0 };
    let scores: SmallVec<[f64; 4]> = run.final_scores()?.into_iter().map(|score| sign * score as f64).collect();
    let sides = run.read(|reader| reader.sides())?;
    let best = |seats: Seats| (seats & run.table.seated()).each().map(|seat| scores[seat.index()]).reduce(f64::max);
    // Nobody can lead in a score that is the same for all, so they raise it together.
    let uses_me = |script: ScriptId| run.rules.scripts[script].profile.uses_me;
    let is_shared = !run.rules.flow.score.iter().any(|part| uses_me(part.points) || part.when.is_some_and(uses_me));
    let winning_sides = sides.iter().filter(|&&side| !(side & winners).is_empty()).count();
    let even = 1.0 / sides.len().max(2) as f64;
    let mut payoffs = smallvec![Payoff::default(); scores.len()];
    for &side in &sides {
        let win = if !is_over {
            even * f64::from(side.each().any(|seat| run.table.is_playing(seat)))
        } else if winning_sides == 0 && sides.len() > 1 {
            even
        } else if (side & winners).is_empty() {
            0.0
        } else {
            1.0 / winning_sides as f64
        };
        let lead = best(side).unwrap_or(0.0) - best(!side).filter(|_| !is_shared).unwrap_or(0.0);
        side.each().for_each(|seat| payoffs[seat.index()] = Payoff { win, lead, rating: 0.0 });
    }
    Ok(payoffs)
}
