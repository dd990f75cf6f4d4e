//! Who wins: seats, teams and decks, or everyone together.

use indexmap::IndexMap;
use serde::Serialize;

use super::counts::{SeriesCounts, SideCounts};
use super::findings::{FEWEST, Finding, MARGIN_TO_AIM_FOR, SEAT_RISK, WIDEST_MARGIN, about};
use super::page::{ReportRow, Section, Unit};
use super::report::SimReport;
use super::stats::{Interval, threshold};
use super::study::Study;
use crate::diagnostic::names;
use crate::table::ids::{Seat, Thing};

/// Of the games in which it had a seat.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct TeamReport {
    pub games: u64,
    pub wins: u64,
    pub win_rate: Interval,
}

/// Rivals who won together.
#[derive(Serialize)]
pub(crate) struct SharedWins {
    seats: Vec<String>,
    games: u64,
    rate: Interval,
}

/// Each team that played, and each seat that played alone.
pub(super) fn sides(study: &Study, counts: &SeriesCounts) -> Vec<(String, TeamReport)> {
    let names = study.teams.iter().cloned().chain((0..study.bots.len()).map(|seat| Seat::at(seat).to_string()));
    let report = |&SideCounts { games, wins }| TeamReport { games, wins, win_rate: Interval::share(wins, games) };
    names.zip(counts.sides.iter().map(report)).filter(|(_, side)| side.games > 0).collect()
}

pub(super) fn teams(study: &Study, counts: &SeriesCounts) -> IndexMap<String, TeamReport> {
    let played = counts.sides.iter().take(study.teams.len()).filter(|side| side.games > 0).count();
    sides(study, counts).into_iter().take(played).collect()
}

/// The commonest first.
pub(super) fn shared(study: &Study, counts: &SeriesCounts) -> Vec<SharedWins> {
    const MOST: usize = 20;
    let report = |(&winners, &games): (&u32, &u64)| {
        let seats = (0..study.bots.len()).filter(|seat| winners >> seat & 1 == 1);
        let seats = seats.map(|seat| Seat::at(seat).to_string()).collect();
        SharedWins { seats, games, rate: Interval::share(games, counts.finished()) }
    };
    let mut all = Vec::from_iter(counts.shared_wins.iter().map(report));
    all.sort_by_key(|shared| std::cmp::Reverse(shared.games));
    all.truncate(MOST);
    all
}

impl SimReport {
    pub(super) fn has_rivals(&self) -> bool {
        self.seats.len() > 1 && self.sides.len() != 1
    }

    pub(super) fn win_findings(&self) -> Vec<Finding> {
        let finished = self.finished();
        if !self.has_rivals() {
            return Vec::from_iter(self.seats.values().next().map(|seat| together(seat.wins, finished)));
        }
        if self.draws == finished {
            return vec![self.never_decided()];
        }
        let is_one_bot = self.seats.values().all(|seat| seat.bot == self.seats[0].bot);
        let mut found = Vec::new();
        if !self.teams.is_empty() {
            found.extend(self.team_advantage());
        } else if is_one_bot {
            let seats = self.seats.iter().map(|(name, seat)| (name.clone(), seat.wins));
            found.extend(advantage("seat", seats.collect(), finished));
        } else {
            let players = self.seats.iter().map(|(name, seat)| (format!("{name} ({})", seat.bot), seat.wins));
            found.extend(advantage("player", players.collect(), finished));
        }
        // Partners' decks win together, so they have no even share to be held to.
        if self.teams.is_empty() {
            found.extend(advantage("deck", self.decks.iter().map(|d| (d.name.clone(), d.wins)).collect(), finished));
        }
        if self.draw_rate.low > 0.25 {
            let share = Unit::Share.show(self.draw_rate.estimate);
            found.push(Finding::new("many-draws", format!("{share} of the games have no sole winner.")));
        }
        found
    }

    /// Sides that come and go have no even share either.
    fn team_advantage(&self) -> Option<Finding> {
        if self.sides.iter().all(|(_, side)| side.games == self.finished()) {
            let rivals = self.sides.iter().map(|(name, side)| (name.clone(), side.wins));
            return advantage("team", rivals.collect(), self.finished());
        }
        let rates =
            self.teams.iter().map(|(name, team)| format!("{name} {}", Unit::Share.show(team.win_rate.estimate)));
        Some(Finding::new("win-rate", format!("Wins by team, of the games that each was in: {}.", names(rates))))
    }

    fn never_decided(&self) -> Finding {
        let text = match self.shared_wins.first() {
            Some(SharedWins { seats, rate, .. }) => format!(
                "No game had a sole winner: {} won {} of them together. If they are partners, declare `teams`.",
                names(seats),
                Unit::Share.show(rate.estimate)
            ),
            None => "Nobody won any game.".into(),
        };
        Finding::new("many-draws", text)
    }

    pub(super) fn win_sections(&self) -> [Section; 3] {
        const MOST_SHARED: usize = 4;
        let row = |name: String, count: u64, rate| ReportRow::measuring([name, count.to_string()], rate, Unit::Share);
        let section = |title, rows: Vec<_>| Section::new([title, "games", "rate", "95% interval"], rows);
        let mut rows = Vec::new();
        // Where all wins are shared, 0% for each seat would tell of losses that never were.
        let are_all_shared = self.draws == self.finished() && !self.shared_wins.is_empty();
        if !are_all_shared && (self.has_rivals() || self.teams.is_empty()) {
            rows.extend(self.seats.iter().map(|(name, s)| row(format!("{name} ({})", s.bot), s.wins, s.win_rate)));
        }
        if self.draws > 0 {
            rows.push(row("drawn or shared".into(), self.draws, self.draw_rate));
        }
        let is_worth_a_row =
            |shared: &&SharedWins| are_all_shared || (shared.rate.estimate >= 0.05 && self.seats.len() > 2);
        for shared in self.shared_wins.iter().filter(is_worth_a_row).take(MOST_SHARED) {
            rows.push(row(format!("won by {} together", names(&shared.seats)), shared.games, shared.rate));
        }
        let teams = self.teams.iter().map(|(name, team)| row(name.clone(), team.wins, team.win_rate));
        let decks = self.decks.iter().map(|deck| row(deck.name.clone(), deck.wins, deck.win_rate));
        [
            section("Wins by team", teams.collect()),
            section("Wins", rows),
            section("Wins by deck", decks.collect()).noting("The decks change seats after every game."),
        ]
    }
}

/// Of a co-operative game, or a solitaire.
fn together(wins: u64, finished: u64) -> Finding {
    let rate = Interval::share(wins, finished);
    let advice = match wins {
        0 => " Stronger bots may do better: try `--seats` with `mcts:200`.",
        _ if wins == finished => " A game with no rivals is lost only where the rules say so, as with `finish([])`.",
        _ => "",
    };
    let (share, range) = (Unit::Share.show(rate.estimate), Unit::Share.range(rate));
    Finding::new("win-rate", format!("{share} of the games are won ({range}).{advice}"))
}

/// Whether one of some rivals wins more than an even share of the games that have a sole winner.
fn advantage(noun: &str, rivals: Vec<(String, u64)>, finished: u64) -> Option<Finding> {
    let decided: u64 = rivals.iter().map(|(_, wins)| wins).sum();
    let (best, (name, wins)) = rivals.iter().enumerate().max_by_key(|(_, (_, wins))| wins)?;
    if rivals.len() < 2 || decided == 0 {
        return None;
    }
    let (even, share) = (1.0 / rivals.len() as f64, Interval::share(*wins, decided));
    let error = (even * (1.0 - even) / decided as f64).sqrt();
    let figures = format!(
        "{name} wins {} of the decided games ({}), where {} would be even",
        Unit::Share.show(share.estimate),
        Unit::Share.range(share),
        Unit::Share.show(even)
    );
    // Of two rivals, one's excess is the other's lack, so there is one comparison.
    let compared = if rivals.len() == 2 { 1 } else { rivals.len() };
    let is_favoured = decided >= FEWEST && share.estimate - even > threshold(SEAT_RISK, compared) * error;
    let are_few = share.margin() > WIDEST_MARGIN;
    Some(if is_favoured {
        let doubt = if are_few { " These are few games, so play more before you change a rule." } else { "" };
        match (noun, best) {
            ("seat", 0) => {
                Finding::new("seat-advantage", format!("The first seat has an advantage: {figures}.{doubt}"))
            }
            ("seat", _) => Finding::new("seat-advantage", format!("A later seat has an advantage: {figures}.{doubt}")),
            _ => Finding::new("stronger", format!("One {noun} is stronger: {figures}.{doubt}")),
        }
    } else if are_few {
        let more = about(finished, share.margin() / MARGIN_TO_AIM_FOR);
        Finding::new("too-few", format!("Too few games to tell if a {noun} is favoured: {figures}. Try {more}."))
    } else {
        Finding::new("even", format!("No {noun} is clearly favoured: {figures}."))
    })
}
