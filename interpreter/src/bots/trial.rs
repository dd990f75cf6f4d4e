//! Trying a move on a game that the seat cannot tell from the true one. This is a bot's only way to look ahead.

use std::cell::Cell;

use smallvec::{SmallVec, smallvec};

use super::Situation;
use crate::content::spec::Wins;
use crate::engine::moves::{Move, Question, Spelling};
use crate::engine::{Engine, FreshDeal, Outcome, Run, Stop};
use crate::table::Phase;
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;

/// What dealing and replaying the turn are taken to cost, in effort.
const OVERHEAD: i64 = 400;

/// How a trial left one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) struct Payoff {
    /// Its share of the win; an even share if the game is not over.
    pub win: f64,
    /// How far its score is ahead of the best of the others.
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
    engine: Engine,
    /// With what it was dealt from, as many moves meet the same one.
    last_deal: Option<(Rng, FreshDeal)>,
    /// The effort of all trials.
    pub work: i64,
    /// Compiled code has given up in one, so nothing that they have shown counts.
    pub needs_referee: bool,
}

impl<'s> Trials<'s> {
    pub fn new(situation: &'s Situation, engine: Engine) -> Self {
        Self { situation, engine, last_deal: None, work: 0, needs_referee: false }
    }

    pub fn seat(&self) -> usize {
        self.situation.seat.index()
    }

    /// Makes one of the decision's moves in the deal that `deal` gives, and lets `sequel` play on.
    pub fn run(&mut self, index: usize, deal: Rng, sequel: Sequel) -> Payoffs {
        let Situation { rules, so_far, moves, .. } = self.situation;
        if self.needs_referee {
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
                self.last_deal = Some((deal.clone(), FreshDeal::new(run, question.seat, deal.clone())));
            }
            self.last_deal.iter().try_for_each(|(_, dealt)| run.take_deal(dealt))?;
            let Some(blind) = tried.words.iter().position(|word| word.spelling == Spelling::FaceDown) else {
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
    let (even, is_solo) = (even_share(run), run.table.players() == 1);
    let sign = if run.rules.flow.wins == Wins::Lowest { -1.0 } else { 1.0 };
    let scores: SmallVec<[f64; 4]> = run.final_scores()?.into_iter().map(|score| sign * score as f64).collect();
    let payoff = |seat: Seat| {
        let others = (0..).zip(&scores).filter(|&(other, _)| other != seat.index()).map(|(_, &score)| score);
        let win = if !is_over {
            even * f64::from(run.table.is_playing(seat))
        } else if winners.is_empty() && !is_solo {
            even
        } else if winners.contains(seat) {
            1.0 / winners.len() as f64
        } else {
            0.0
        };
        Payoff { win, lead: scores[seat.index()] - others.reduce(f64::max).unwrap_or(0.0) }
    };
    Ok(run.table.seats().map(payoff).collect())
}
