//! The figures of one study. Serialised, this is `sim --json`.

use indexmap::IndexMap;
use serde::Serialize;

use super::cards::{self, CardReport};
use super::choices::{self, ActionReport};
use super::counts::{SeatCounts, SeriesCounts};
use super::course::CourseReport;
use super::findings::{self, Finding};
use super::seed_of;
use super::shard::ShardReport;
use super::skill::SkillReport;
use super::stats::Interval;
use super::study::Study;
use super::wins::{self, SharedWins, TeamReport};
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
    pub teams: IndexMap<String, TeamReport>,
    pub shared_wins: Vec<SharedWins>,
    pub actions: IndexMap<String, ActionReport>,
    #[serde(flatten)]
    pub course: CourseReport,
    pub skill: Option<SkillReport>,
    /// Each figure that these games cannot give, and why.
    pub unmeasured: IndexMap<&'static str, &'static str>,
    /// The teams, and the seats that are in none.
    #[serde(skip)]
    pub(super) sides: Vec<(String, TeamReport)>,
    /// About how many results were not the usual one for their seat.
    #[serde(skip)]
    pub(super) upsets: f64,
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
        let unseated = SeatCounts::default();
        let seat = |(index, bot): (usize, &String)| {
            let SeatCounts { wins, score, parts } = counts.seats.get(index).unwrap_or(&unseated);
            let parts = study.parts.iter().cloned().zip(parts.iter().map(Interval::mean)).collect();
            let (bot, win_rate, score) = (bot.clone(), rate(*wins), Interval::mean(&score.moments));
            (Seat::at(index).to_string(), SeatReport { wins: *wins, bot, win_rate, score, parts })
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
            cards: cards::reports(study, counts),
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
            teams: wins::teams(study, counts),
            shared_wins: wins::shared(study, counts),
            actions: choices::actions(study, counts),
            course: CourseReport::new(study, &counts.course),
            skill: study.challenger.as_ref().and_then(|bot| SkillReport::new(bot, &counts.skill)),
            unmeasured: IndexMap::new(),
            sides: wins::sides(study, counts),
            upsets: counts.hands.upsets().max(counts.takers.upsets()),
            shard: None,
        };
        report.findings = findings::of(&report, study);
        report.unmeasured = report.gaps(study);
        report
    }

    pub(super) fn finished(&self) -> u64 {
        self.games.saturating_sub(self.errors)
    }

    fn gaps(&self, study: &Study) -> IndexMap<&'static str, &'static str> {
        let why_no_skill = match study.challenger {
            Some(_) => "no game with the stronger bot was finished",
            None => "name a stronger bot, as with `--skill mcts:50`",
        };
        let gaps = [
            ("score", study.parts.is_empty().then_some("the ruleset has no `score`")),
            ("lift", self.why_no_lift()),
            ("lead", self.course.why_no_lead(study, self.has_rivals())),
            ("skill", self.skill.is_none().then_some(why_no_skill)),
        ];
        gaps.into_iter().filter_map(|(figure, why)| Some((figure, why?))).collect()
    }
}

pub(super) const NO_REASON: &str = "no reason given";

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
