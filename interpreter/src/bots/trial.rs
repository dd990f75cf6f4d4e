//! Trying a move on a game that the seat cannot tell from the true one. This is a bot's only way to look ahead.

use std::cell::Cell;

use smallvec::{SmallVec, smallvec};

use super::Situation;
use super::imagination::World;
use crate::content::spec::Wins;
use crate::engine::moves::{Move, Question, Spelling};
use crate::engine::{Engine, FreshDeal, Outcome, Run, Stop};
use crate::table::Phase;
use crate::table::ids::{Seats, Thing};
use crate::table::rng::Rng;

/// What dealing and replaying the turn are taken to cost, in effort.
const OVERHEAD: i64 = 400;

/// How a trial left one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) struct Payoff {
    /// Its team's share of the win; an even share if the game is not over.
    pub win: f64,
    /// How far its team's best score is ahead of the best of the others.
    pub lead: f64,
}

impl std::ops::AddAssign for Payoff {
    fn add_assign(&mut self, other: Self) {
        self.win += other.win;
        self.lead += other.lead;
    }
}

pub(super) type Payoffs = SmallVec<[Payoff; 4]>;

/// Answers after the move being tried, given the effort of the trial so far. `Stop::Asked` ends the trial.
pub(super) type Sequel<'a> = &'a mut dyn FnMut(&mut Run, &Question, i64) -> Outcome<Move>;

pub(super) struct Trials<'s> {
    pub situation: &'s Situation<'s>,
    /// None if a fresh deal of the true game hides all that is secret.
    worlds: &'s [World],
    engine: Engine,
    /// With what it was dealt from, as many moves meet the same one.
    last_deal: Option<(Rng, FreshDeal)>,
    /// The effort of all trials.
    pub work: i64,
    /// Compiled code has given up in one, so nothing that they have shown counts.
    pub needs_referee: bool,
}

impl<'s> Trials<'s> {
    pub fn new(situation: &'s Situation, worlds: &'s [World], engine: Engine) -> Self {
        Self { situation, worlds, engine, last_deal: None, work: 0, needs_referee: false }
    }

    pub fn seat(&self) -> usize {
        self.situation.seat.index()
    }

    /// Makes one of the decision's moves in the deal that `deal` gives, and lets `sequel` play on.
    pub fn run(&mut self, index: usize, deal: Rng, sequel: Sequel) -> Payoffs {
        let Situation { rules, so_far, moves, .. } = *self.situation;
        let world = (!self.worlds.is_empty()).then(|| &self.worlds[deal.clone().split().below(self.worlds.len())]);
        let (so_far, moves) = world.map_or((so_far, moves), |world| (&world.so_far, &world.moves));
        if self.needs_referee || self.situation.is_stopped() {
            self.work += OVERHEAD;
            return smallvec![Payoff::default(); so_far.start.players()];
        }
        // Effort counts from the decision on, as the replay may begin in an earlier turn or not.
        let (mut tried, replayed) = (Some(&moves[index]), Cell::new(None));
        let effort = |run: &Run| (run.effort() - replayed.get().unwrap_or(run.effort())) as i64;
        let mut player = |run: &mut Run, question: &Question| {
            let Some(tried) = tried.take() else { return sequel(run, question, effort(run)) };
            replayed.set(Some(run.effort()));
            if self.last_deal.as_ref().is_none_or(|(last, _)| *last != deal) {
                let fresh = FreshDeal::new(rules, &run.table, question.seat, deal.clone());
                let is_dealt = world.is_some_and(|world| world.is_dealt);
                self.last_deal = Some((deal.clone(), if is_dealt { fresh.keeping_faces() } else { fresh }));
            }
            self.last_deal.iter().try_for_each(|(_, dealt)| run.take_deal(dealt))?;
            let Some(blind) =
                tried.words.iter().position(|word| word.spelling == Spelling::FaceDown).filter(|_| !tried.has_list())
            else {
                return Ok(tried.clone());
            };
            // What follows a face-down card may depend on its face, which has just changed.
            let mut alike = run.legal_moves(question)?;
            alike.retain(|other| other.choice == tried.choice && other.words.starts_with(&tried.words[..=blind]));
            alike.iter().find(|other| *other == tried).or(alike.first()).cloned().ok_or(Stop::Asked)
        };
        so_far.resume(rules, self.engine, &mut player, |run, outcome| {
            let payoffs = if matches!(outcome, Err(Stop::Fault(_))) { None } else { payoffs(run).ok() };
            self.needs_referee |= payoffs.is_none() && self.engine == Engine::Compiled;
            self.work += OVERHEAD + effort(run);
            // A script may fail in a deal that could not arise, which says nothing about the move.
            payoffs.unwrap_or_else(|| smallvec![Payoff { win: even_share(run), lead: 0.0 }; run.table.players()])
        })
    }
}

fn even_share(run: &Run) -> f64 {
    1.0 / run.table.players().max(2) as f64
}

/// As if the game ended now.
fn payoffs(run: &mut Run) -> Outcome<Payoffs> {
    let is_over = run.table.phase() == Phase::Over;
    let winners = run.table.ending().winners.unwrap_or_default();
    let sign = if run.rules.flow.wins == Wins::Lowest { -1.0 } else { 1.0 };
    let scores: SmallVec<[f64; 4]> = run.final_scores()?.into_iter().map(|score| sign * score as f64).collect();
    let sides = run.read(|reader| reader.sides())?;
    let best = |seats: Seats| (seats & run.table.seated()).each().map(|seat| scores[seat.index()]).reduce(f64::max);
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
        let lead = best(side).unwrap_or(0.0) - best(!side).unwrap_or(0.0);
        side.each().for_each(|seat| payoffs[seat.index()] = Payoff { win, lead });
    }
    Ok(payoffs)
}
