//! The score as far as it depends on no card that the viewer has not seen.

use super::View;
use crate::engine::{Engine, Run};
use crate::table::Table;
use crate::table::ids::{Seat, Seats, Thing};
use crate::table::rng::Rng;

/// How many deals must agree on a figure for it to be shown.
const DEALS: u64 = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct ScoreView {
    /// For each of `rules.flow.score`, each seat's points: `None` where they depend on a hidden card.
    pub parts: Vec<Vec<Option<i64>>>,
}

impl ScoreView {
    pub fn total(&self, seat: Seat) -> Option<i64> {
        self.parts.iter().map(|points| points[seat.index()]).sum()
    }
}

/// Each seat's points for each part, or `None` if a script failed.
type Standings = Option<Vec<Vec<i64>>>;

impl View<'_> {
    /// Until the end it is worked out on deals that the viewer cannot tell from the true one, which is dear.
    pub fn score(self) -> ScoreView {
        let guesses = match self.table_with_secrets() {
            Some(table) => (0..DEALS).map(|deal| self.standings_after_redeal(&table, deal)).collect(),
            None => vec![Some(self.game.standings.clone())],
        };
        let points = |part| self.seats().map(|seat| agreed(&guesses, seat, part)).collect();
        ScoreView { parts: (0..self.rules().flow.score.len()).map(points).collect() }
    }

    /// The table with every seat knowing just what the viewer does. `None` if nothing is kept from the viewer.
    fn table_with_secrets(self) -> Option<Table> {
        if self.game.is_over() {
            return None;
        }
        let knows = |card| self.viewer.is_among(self.game.table.knowers(card));
        if self.game.table.cards().all(knows) {
            return None;
        }
        let mut table = self.game.table.clone();
        for card in table.cards() {
            table.set_seen(card, if knows(card) { Seats::EVERYONE } else { Seats::NOBODY });
        }
        Some(table)
    }

    fn standings_after_redeal(self, table: &Table, deal: u64) -> Standings {
        let mut run = Run::new(self.rules(), Engine::Rhai, table);
        run.redeal(Seat::at(0), Rng::new(deal)).ok()?;
        Run::standings(self.rules(), Engine::Rhai, &run.table, None).ok()
    }
}

fn agreed(guesses: &[Standings], seat: Seat, part: usize) -> Option<i64> {
    let points = |guess: &Standings| Some(guess.as_ref()?[seat.index()][part]);
    let first = points(guesses.first()?);
    if guesses.iter().all(|guess| points(guess) == first) { first } else { None }
}
