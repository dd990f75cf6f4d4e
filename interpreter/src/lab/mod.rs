//! Many games between bots, and what they add up to. Only counts are kept, so the result is the same
//! however the games are shared between threads.

use rayon::prelude::*;
use serde_json::{Map, Value as Json, json};

use crate::bots::random_move;
use crate::diagnostic::{Error, Result};
use crate::game::Setup;
use crate::rules::Ruleset;
use crate::script::moves::Question;
use crate::script::{Run, Tally};
use crate::table::rng::Rng;
use crate::table::seat_name;

#[derive(Default)]
pub(crate) struct Counts {
    pub games: u64,
    pub decisions: u64,
    pub errors: u64,
    pub draws: u64,
    /// By seat, and by card.
    pub wins: Vec<u64>,
    pub played: Vec<u64>,
    /// The failed game with the lowest seed.
    pub first_error: Option<(u64, Error)>,
}

impl Counts {
    fn add(mut self, other: Self) -> Self {
        for (own, more) in [(&mut self.wins, other.wins), (&mut self.played, other.played)] {
            own.resize(own.len().max(more.len()), 0);
            own.iter_mut().zip(more).for_each(|(own, more)| *own += more);
        }
        Self {
            games: self.games + other.games,
            decisions: self.decisions + other.decisions,
            errors: self.errors + other.errors,
            draws: self.draws + other.draws,
            first_error: self.first_error.into_iter().chain(other.first_error).min_by_key(|(seed, _)| *seed),
            ..self
        }
    }

    pub fn to_json(&self, rules: &Ruleset) -> Json {
        let seats: Map<_, _> =
            (0..).zip(&self.wins).map(|(seat, wins)| (seat_name(seat), json!({ "wins": wins }))).collect();
        let cards: Map<_, _> = rules
            .cards
            .keys()
            .zip(&self.played)
            .map(|(id, played)| (id.to_string(), json!({ "played": played })))
            .collect();
        json!({ "games": self.games, "decisions": self.decisions, "errors": self.errors, "draws": self.draws, "seats": seats, "cards": cards })
    }
}

/// Game `n` has the seed `setup.seed + n`.
pub(crate) fn simulate(rules: &Ruleset, setup: &Setup, games: u64) -> Counts {
    let players = setup.players.unwrap_or(rules.players.least);
    let empty = || Counts { wins: vec![0; players], played: vec![0; rules.cards.len()], ..Counts::default() };
    let count = |mut counts: Counts, index: u64| {
        let setup = Setup { seed: setup.seed.wrapping_add(index), ..setup.clone() };
        counts.games += 1;
        if let Err(error) = play(rules, &setup, &mut counts) {
            counts = counts.add(Counts { errors: 1, first_error: Some((setup.seed, error)), ..Counts::default() });
        }
        counts
    };
    (0..games).into_par_iter().fold(empty, count).reduce(empty, Counts::add)
}

fn play(rules: &Ruleset, setup: &Setup, counts: &mut Counts) -> Result<()> {
    let mut rng = Rng::stream(setup.seed, 2);
    let mut player = |run: &mut Run, question: &Question| random_move(run, question, &mut rng);
    let mut run = setup.begin(rules)?.with_player(&mut player);
    run.tally = Some(Tally::default());
    run.play_on()?;
    counts.decisions += u64::from(run.table.decisions);
    run.tally.iter().flat_map(|tally| &tally.played).for_each(|&(_, face)| counts.played[face as usize] += 1);
    match run.table.winners.unwrap_or(0) {
        winner if winner.count_ones() == 1 => counts.wins[winner.trailing_zeros() as usize] += 1,
        _ => counts.draws += u64::from(run.table.players > 1),
    }
    Ok(())
}
