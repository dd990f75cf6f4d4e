//! The figures of one study. Serialised, this is `sim --json`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::counts::{SeatCounts, SeriesCounts};
use super::findings::{self, Finding};
use super::lift::Lift;
use super::page::{Chart, Page, ReportRow, Section, Unit};
use super::seed_of;
use super::shard::ShardReport;
use super::stats::Interval;
use super::study::Study;
use crate::table::ids::{Seat, Thing};

#[derive(Serialize)]
pub(crate) struct SimReport {
    pub games: u64,
    pub decisions: i128,
    pub errors: u64,
    pub draws: u64,
    pub seats: IndexMap<String, SeatReport>,
    pub cards: IndexMap<String, CardReport>,
    pub game: String,
    pub seed: u64,
    pub draw_rate: Interval,
    pub length: Length,
    /// By reason, commonest first.
    pub endings: IndexMap<String, EndingRate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<DeckReport>,
    pub faults: Vec<FaultReport>,
    pub findings: Vec<Finding>,
    /// Whether fewer games were played than were asked for.
    pub interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<ShardReport>,
}

#[derive(Serialize)]
pub(crate) struct SeatReport {
    pub wins: u64,
    pub bot: String,
    pub win_rate: Interval,
    pub score: Interval,
    pub parts: IndexMap<String, Interval>,
}

#[derive(Serialize)]
pub(crate) struct CardReport {
    pub played: u64,
    pub lift: Interval,
    pub drawn: u64,
    pub name: String,
    /// The shares of games in which any seat drew it, and played it.
    pub drawn_rate: Interval,
    pub played_rate: Interval,
    #[serde(skip)]
    pub(super) measured: Option<Lift>,
}

#[derive(Serialize)]
pub(crate) struct Length {
    pub turns: Interval,
    pub decisions: Interval,
}

#[derive(Serialize)]
pub(crate) struct EndingRate {
    pub games: u64,
    pub rate: Interval,
}

#[derive(Serialize)]
pub(crate) struct DeckReport {
    pub name: String,
    pub wins: u64,
    pub win_rate: Interval,
}

#[derive(Serialize)]
pub(crate) struct FaultReport {
    pub message: String,
    pub games: u64,
    /// Of the first few.
    pub seeds: Vec<u64>,
    #[serde(skip)]
    pub rendered: String,
}

impl SimReport {
    /// `asked` is how many games these counts were meant to hold.
    pub fn new(study: &Study, counts: &SeriesCounts, asked: u64) -> Self {
        let rate = |count| Interval::share(count, counts.finished());
        let (unseated, lifts) = (SeatCounts::default(), counts.hands.lifts());
        let seat = |(index, bot): (usize, &String)| {
            let SeatCounts { wins, score, parts } = counts.seats.get(index).unwrap_or(&unseated);
            let parts = study.parts.iter().cloned().zip(parts.iter().map(Interval::mean)).collect();
            let (bot, win_rate, score) = (bot.clone(), rate(*wins), Interval::mean(&score.moments));
            (Seat::at(index).to_string(), SeatReport { wins: *wins, bot, win_rate, score, parts })
        };
        let card = |(face, (id, name)): (u32, &(String, String))| {
            let (uses, measured) = (counts.cards.get(&face).copied().unwrap_or_default(), lifts.get(&face).copied());
            let card = CardReport {
                played: uses.played.times,
                lift: Lift::interval(measured),
                drawn: uses.drawn.times,
                name: name.clone(),
                drawn_rate: rate(uses.drawn.games),
                played_rate: rate(uses.played.games),
                measured,
            };
            (id.clone(), card)
        };
        let deck = |(index, name): (usize, &String)| {
            let wins = counts.deck_wins.get(index).copied().unwrap_or(0);
            DeckReport { name: name.clone(), wins, win_rate: rate(wins) }
        };
        let mut faults: Vec<_> = counts.faults.values().collect();
        faults.sort_by_key(|fault| fault.games.first());
        let faults = faults.into_iter().map(|fault| FaultReport {
            message: fault.summary.clone(),
            games: fault.count,
            seeds: fault.games.iter().map(|&game| seed_of(study.seed, game)).collect(),
            rendered: fault.rendered.clone(),
        });
        let mut report = Self {
            games: counts.games,
            decisions: counts.decisions.sum,
            errors: counts.errors,
            draws: counts.draws,
            seats: study.bots.iter().enumerate().map(seat).collect(),
            cards: (0..).zip(&study.cards).map(card).collect(),
            game: study.game.clone(),
            seed: study.seed,
            draw_rate: rate(counts.draws),
            length: Length {
                turns: Interval::mean(&counts.turns.moments),
                decisions: Interval::mean(&counts.decisions),
            },
            endings: endings(counts).map(|(reason, games)| (reason, EndingRate { games, rate: rate(games) })).collect(),
            decks: study.decks.iter().enumerate().map(deck).collect(),
            faults: faults.collect(),
            findings: Vec::new(),
            interrupted: counts.games < asked,
            shard: None,
        };
        report.findings = findings::of(&report);
        report
    }

    /// The report as it is read, in a terminal or a browser.
    pub fn page(&self, study: &Study, counts: &SeriesCounts) -> Page {
        let sections =
            [self.wins(), self.deck_wins(), self.lengths(), self.scores(study), self.ends(), self.card_section()];
        let scores = self.seats.keys().zip(&counts.seats).map(|(name, seat)| (name.clone(), seat.score.values.clone()));
        let charts = [
            Chart { title: "Turns in a game".into(), series: vec![(String::new(), counts.turns.values.clone())] },
            Chart { title: "Final scores".into(), series: scores.collect() },
        ];
        let has_games = |chart: &Chart| !chart.series.iter().map(|(_, values)| values).all(BTreeMap::is_empty);
        Page {
            title: format!("{}: {}", study.title, games(self.games)),
            subtitle: study.conditions(),
            findings: self.findings.iter().map(|finding| finding.text.clone()).collect(),
            sections: sections
                .into_iter()
                .filter(|section| !section.rows.is_empty() && counts.finished() > 0)
                .collect(),
            charts: charts.into_iter().filter(has_games).collect(),
        }
    }

    fn wins(&self) -> Section {
        let row = |name: String, count: u64, rate| ReportRow::measuring([name, count.to_string()], rate, Unit::Share);
        let seats = self.seats.iter().map(|(name, s)| row(format!("{name} ({})", s.bot), s.wins, s.win_rate));
        let draws = (self.draws > 0).then(|| row("drawn or shared".into(), self.draws, self.draw_rate));
        Section::new(["Wins", "games", "rate", "95% interval"], seats.chain(draws))
    }

    fn deck_wins(&self) -> Section {
        let row = |d: &DeckReport| ReportRow::measuring([d.name.clone(), d.wins.to_string()], d.win_rate, Unit::Share);
        Section::new(["Wins by deck", "games", "rate", "95% interval"], self.decks.iter().map(row))
            .noting("The decks change seats after every game.")
    }

    fn lengths(&self) -> Section {
        let row = |(name, mean): (&str, _)| ReportRow::plain([name.into(), Unit::Number.with_margin(mean)]);
        Section::new(["Length", "mean"], [("turns", self.length.turns), ("decisions", self.length.decisions)].map(row))
    }

    fn scores(&self, study: &Study) -> Section {
        let row = |name: &str, of: &dyn Fn(&SeatReport) -> Interval| {
            let means = self.seats.values().map(|seat| Unit::Number.with_margin(of(seat)));
            ReportRow::plain([name.to_string()].into_iter().chain(means))
        };
        let part = |name: &String| row(name, &|seat| seat.parts.get(name).copied().unwrap_or_default());
        let total = (study.parts.len() > 1).then(|| row("total", &|seat| seat.score));
        let headings = ["Mean score"].into_iter().chain(self.seats.keys().map(String::as_str));
        Section::new(headings, study.parts.iter().map(part).chain(total))
    }

    fn ends(&self) -> Section {
        let told = self.endings.iter().filter(|(reason, _)| self.endings.len() > 1 || *reason != NO_REASON);
        let rows =
            told.map(|(why, end)| ReportRow::measuring([why.clone(), end.games.to_string()], end.rate, Unit::Share));
        Section::new(["Endings", "games", "rate", "95% interval"], rows)
    }

    fn card_section(&self) -> Section {
        let mut cards: Vec<_> = self.cards.iter().filter(|(_, card)| card.drawn + card.played > 0).collect();
        // A card that is seldom drawn can have a wild lift, so it is ranked by what is sure of it.
        let sure = |card: &CardReport| card.lift.estimate * 0.01 + card.lift.low.max(0.0) + card.lift.high.min(0.0);
        cards.sort_by(|(_, a), (_, b)| sure(b).total_cmp(&sure(a)));
        let share = |rate| Unit::Share.with_margin(rate);
        if cards.iter().all(|(_, card)| card.drawn == 0) {
            let row = |(_, card): (_, &CardReport)| {
                ReportRow::measuring([card.name.clone(), card.played.to_string()], card.played_rate, Unit::Share)
            };
            return Section::new(["Cards", "times played", "played in", "95% interval"], cards.into_iter().map(row));
        }
        let row = |(id, card): (&String, &CardReport)| {
            let cells = [card.name.clone(), share(card.drawn_rate), share(card.played_rate)];
            let row = if card.measured.is_some() {
                ReportRow::measuring(cells, card.lift, Unit::Points)
            } else {
                ReportRow::plain(cells)
            };
            ReportRow { stands_out: self.findings.iter().any(|finding| finding.cards.contains(id)), ..row }
        };
        Section::new(["Cards", "drawn in", "played in", "lift", "95% interval"], cards.into_iter().map(row)).noting(
            "Lift is the win rate of seats that drew the card less that of seats that did not, in percentage \
             points, among seats that drew as many cards. The surest gains come first.",
        )
    }
}

const NO_REASON: &str = "no reason given";

pub(super) fn endings(counts: &SeriesCounts) -> impl Iterator<Item = (String, u64)> {
    let name = |reason: &str| if reason.is_empty() { NO_REASON } else { reason }.to_string();
    let mut endings: Vec<_> = counts.endings.0.iter().map(|(reason, &games)| (name(reason), games)).collect();
    endings.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    let others = counts.finished().saturating_sub(counts.endings.0.values().sum());
    endings.into_iter().chain((others > 0).then(|| ("other reasons".into(), others)))
}

pub(super) fn games(count: u64) -> String {
    crate::diagnostic::counted(count as usize, "game")
}
