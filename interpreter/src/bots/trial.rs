//! Trying a move on a game that the seat cannot tell from the true one. This is a bot's only way to look ahead.

use smallvec::SmallVec;

use crate::content::spec::Wins;
use crate::engine::moves::{Move, Question, Spelling};
use crate::engine::{Outcome, Run, Stop};
use crate::game::{Decision, Game};
use crate::table::Phase;
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;

/// What dealing and replaying the turn are taken to cost, in steps.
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

/// Answers after the move being tried, given the steps that the trial has taken. `Stop::Asked` ends the trial.
pub(super) type Sequel<'a> = &'a mut dyn FnMut(&mut Run, &Question, i64) -> Outcome<Move>;

pub(super) struct Trials<'g> {
    pub game: &'g Game,
    pub decision: &'g Decision,
    /// The steps of script that all trials have taken.
    pub work: i64,
}

impl<'g> Trials<'g> {
    pub fn new(game: &'g Game, decision: &'g Decision) -> Self {
        Self { game, decision, work: 0 }
    }

    pub fn seat(&self) -> usize {
        self.decision.question.seat.index()
    }

    /// Makes one of the decision's moves in the deal that `deal` gives, and lets `sequel` play on.
    pub fn run(&mut self, index: usize, mut deal: Rng, sequel: Sequel) -> Payoffs {
        let mut tried = Some(&self.decision.moves[index]);
        let mut work = 0;
        let mut player = |run: &mut Run, question: &Question| {
            let Some(tried) = tried.take() else {
                let answer = sequel(run, question, work + run.steps_taken() as i64)?;
                work += run.steps_taken() as i64;
                return Ok(answer);
            };

            run.redeal(question.seat, &mut deal)?;
            let Some(blind) = tried.words.iter().position(|word| word.spelling == Spelling::FaceDown) else {
                return Ok(tried.clone());
            };
            // What follows a face-down card may depend on its face, which has just changed.
            let mut alike = run.legal_moves(question)?;
            alike.retain(|other| other.choice == tried.choice && other.words.starts_with(&tried.words[..=blind]));
            alike.iter().find(|other| *other == tried).or(alike.first()).cloned().ok_or(Stop::Asked)
        };
        let (payoffs, last_work) = self.game.resume(&mut player, |run, outcome| {
            // A script may fail in a deal that could not arise, which says nothing about the move.
            let payoffs = if matches!(outcome, Err(Stop::Fault(_))) { None } else { payoffs(run).ok() };
            let even = Payoff { win: even_share(run), lead: 0.0 };
            (payoffs.unwrap_or_else(|| run.table.seats().map(|_| even).collect()), run.steps_taken() as i64)
        });
        self.work += OVERHEAD + work + last_work;
        payoffs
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
