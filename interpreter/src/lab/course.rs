//! The course of a game: the scores, the lead and the ruleset's measures, as each round ends.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::counting::GameResult;
use super::counts::{Absorb, Moments, SideCounts, merge_fields, slot};
use super::findings::{FEWEST, Finding};
use super::page::{ReportRow, Section, Trend, Unit};
use super::stats::Interval;
use super::study::Study;
use crate::content::spec::Wins;
use crate::engine::{Outcome, Run};
use crate::limits;
use crate::rules::Ruleset;
use crate::table::Phase;
use crate::table::ids::{Seat, Seats, Thing};
use crate::value::Value;

/// A leader at half time who wins more often than this has left the others little to play for.
const RUNAWAY: f64 = 0.85;

/// For each of the ruleset's measures, its value for each seat.
pub(super) type Measured = Vec<Vec<Value>>;

/// One game, after one round.
pub(super) struct RoundEnd {
    /// By seat, as if the game ended now. Empty if there is no score, or it cannot be worked out yet.
    scores: Vec<Value>,
    playing: Seats,
    measures: Measured,
}

/// To be called after each turn. Scripts run on copies of the table, so following a game cannot change it.
pub(super) fn follow(run: &Run, rounds: &mut Vec<RoundEnd>) -> Outcome<()> {
    let (rules, table) = (run.rules, &run.table);
    let has_round_ended = table.phase() == Phase::Over || table.has_everyone_had_a_turn();
    if table.round() == 0 || !has_round_ended {
        return Ok(());
    }
    let mut scores = Vec::new();
    if !rules.flow.score.is_empty() {
        // A score need not make sense before the end.
        let standings = Run::standings(rules, run.engine(), table, None).unwrap_or_default();
        scores.extend(standings.iter().map(|parts| parts.iter().sum::<Value>()));
    }
    // The game may be ended between two rounds, which gives the last one twice.
    rounds.truncate(table.round() as usize - 1);
    rounds.push(RoundEnd { scores, playing: table.playing().collect(), measures: measures(run)? });
    Ok(())
}

pub(super) fn measures(run: &Run) -> Outcome<Measured> {
    let mut measured = Measured::new();
    for &(_, script) in &run.rules.flow.measures {
        let mut copy = Run::new(run.rules, run.engine(), &run.table);
        let values = run.table.seats().map(|seat| copy.read(|reader| reader.call(script, seat, &[])));
        measured.push(values.collect::<Outcome<_>>()?);
        copy.recycle();
    }
    Ok(measured)
}

/// How far the best side is ahead of the next.
struct Lead {
    /// `None` if they are level.
    leader: Option<Seats>,
    margin: Value,
}

impl RoundEnd {
    /// `None` without two sides that have scores. A side stands where its best seat does.
    fn lead(&self, wins: Wins, sides: &[(usize, Seats)]) -> Option<Lead> {
        let standing = |seat: Seat| {
            let score = *self.scores.get(seat.index())?;
            Some(if wins == Wins::Lowest { score.saturating_neg() } else { score })
        };
        let of_side = |&(_, side): &(_, Seats)| Some(((side & self.playing).each().filter_map(standing).max()?, side));
        let mut standings = Vec::from_iter(sides.iter().filter_map(of_side));
        standings.sort_by_key(|&(standing, _)| standing);
        let [.., (second, _), (first, leader)] = standings[..] else { return None };
        Some(Lead { leader: (first > second).then_some(leader), margin: first.saturating_sub(second) })
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CourseCounts {
    rounds: Vec<RoundCounts>,
    /// Of the side that was alone in the lead when half the rounds had been played.
    early_leader: SideCounts,
    /// At the end of every game: by measure, then by seat.
    pub measures: Vec<Vec<Moments>>,
}
merge_fields!(CourseCounts { rounds, early_leader, measures });

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct RoundCounts {
    games: u64,
    scores: Vec<Moments>,
    lead: Moments,
    /// Of the side that was alone in the lead, in the games that went on.
    leader: SideCounts,
    measures: Vec<Vec<Moments>>,
}
merge_fields!(RoundCounts { games, scores, lead, leader, measures });

fn add_each(moments: &mut Vec<Moments>, values: &[Value]) {
    values.iter().enumerate().for_each(|(seat, &value)| slot(moments, seat).add(value));
}

fn add_measures(moments: &mut Vec<Vec<Moments>>, measured: &Measured) {
    measured.iter().enumerate().for_each(|(measure, values)| add_each(slot(moments, measure), values));
}

impl CourseCounts {
    pub(super) fn add(&mut self, rules: &Ruleset, rounds: &[RoundEnd], at_end: &Measured, result: &GameResult) {
        add_measures(&mut self.measures, at_end);
        let lead = |round: &RoundEnd| round.lead(rules.flow.wins, &result.sides);
        let outcome = |leader: Seats| SideCounts { games: 1, wins: u64::from(leader == result.winners) };
        for (index, round) in rounds.iter().enumerate().take(limits::REPORTED_ROUNDS) {
            let counts = slot(&mut self.rounds, index);
            counts.games += 1;
            add_each(&mut counts.scores, &round.scores);
            add_measures(&mut counts.measures, &round.measures);
            let Some(Lead { leader, margin }) = lead(round) else { continue };
            counts.lead.add(margin);
            let goes_on = index + 1 < rounds.len();
            if goes_on && let Some(leader) = leader {
                counts.leader.absorb(&outcome(leader));
            }
        }
        let half_time = rounds[..rounds.len() / 2].last();
        if let Some(Lead { leader: Some(leader), .. }) = half_time.and_then(lead) {
            self.early_leader.absorb(&outcome(leader));
        }
    }
}

type SeatMeans = IndexMap<String, Interval>;

#[derive(Serialize)]
pub(crate) struct CourseReport {
    /// At the end of the game.
    pub measures: IndexMap<String, SeatMeans>,
    pub rounds: Vec<RoundReport>,
    pub early_leader: Option<LeaderReport>,
}

/// Of the games that reached the round.
#[derive(Serialize)]
pub(crate) struct RoundReport {
    round: usize,
    games: u64,
    scores: SeatMeans,
    lead: Option<Interval>,
    leader: Option<LeaderReport>,
    measures: IndexMap<String, SeatMeans>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct LeaderReport {
    games: u64,
    win_rate: Interval,
}

impl LeaderReport {
    fn new(SideCounts { games, wins }: SideCounts) -> Option<Self> {
        (games > 0).then(|| Self { games, win_rate: Interval::share(wins, games) })
    }
}

fn by_seat(moments: &[Moments]) -> SeatMeans {
    moments.iter().enumerate().map(|(seat, moments)| (Seat::at(seat).to_string(), Interval::mean(moments))).collect()
}

impl CourseReport {
    pub(super) fn new(study: &Study, counts: &CourseCounts) -> Self {
        let named = |all: &[Vec<Moments>]| study.measures.iter().cloned().zip(all.iter().map(|m| by_seat(m))).collect();
        let round = |(index, round): (usize, &RoundCounts)| RoundReport {
            round: index + 1,
            games: round.games,
            scores: by_seat(&round.scores),
            lead: (round.lead.count > 0).then(|| Interval::mean(&round.lead)),
            leader: LeaderReport::new(round.leader),
            measures: named(&round.measures),
        };
        Self {
            measures: named(&counts.measures),
            rounds: counts.rounds.iter().enumerate().map(round).collect(),
            early_leader: LeaderReport::new(counts.early_leader),
        }
    }

    /// `None` if the lead was measured.
    pub(super) fn why_no_lead(&self, study: &Study, has_rivals: bool) -> Option<&'static str> {
        if self.early_leader.is_some() {
            None
        } else if !has_rivals {
            Some("there are no rivals")
        } else if study.parts.is_empty() {
            Some("the ruleset has no `score`")
        } else if self.rounds.len() < 2 {
            Some("no game was seen to last two rounds")
        } else {
            Some("no side was ever ahead on `score` at half time")
        }
    }

    pub(super) fn runaway(&self) -> Option<Finding> {
        let rate = self.early_leader.filter(|leader| leader.win_rate.low > RUNAWAY)?.win_rate;
        let (share, range) = (Unit::Share.show(rate.estimate), Unit::Share.range(rate));
        let text = format!("Games are decided early: the leader at half time wins {share} of them ({range}).");
        Some(Finding::new("runaway-leader", text))
    }

    /// Those that enough games reached for a mean to be worth showing.
    fn common_rounds(&self) -> &[RoundReport] {
        let fewest = self.rounds.first().map_or(0, |first| (first.games / 50).max(FEWEST));
        &self.rounds[..self.rounds.partition_point(|round| round.games >= fewest)]
    }

    pub(super) fn sections(&self) -> [Section; 3] {
        let seats = self.measures.values().take(1).flat_map(|seats| seats.keys().map(String::as_str));
        let measure = |(name, seats): (&String, &SeatMeans)| {
            ReportRow::plain([name.clone()].into_iter().chain(seats.values().map(|&m| Unit::Number.with_margin(m))))
        };
        let leader = self.early_leader.map(|leader| {
            ReportRow::measuring(["ahead at half time".into(), leader.games.to_string()], leader.win_rate, Unit::Share)
        });
        [
            Section::new(["Measures at the end"].into_iter().chain(seats), self.measures.iter().map(measure)),
            Section::new(["The early leader", "games", "wins", "95% interval"], leader),
            self.round_section(),
        ]
    }

    fn round_section(&self) -> Section {
        const MOST_ROWS: usize = 8;
        let rounds = self.common_rounds();
        let mean = |seats: &SeatMeans| {
            let total: f64 = seats.values().map(|mean| mean.estimate).sum();
            (!seats.is_empty()).then(|| Unit::Number.show(total / seats.len() as f64))
        };
        let mut columns: Vec<(&str, Vec<Option<String>>)> = vec![
            ("score", rounds.iter().map(|round| mean(&round.scores)).collect()),
            ("lead", rounds.iter().map(|round| Some(Unit::Number.show(round.lead?.estimate))).collect()),
            (
                "leader wins",
                rounds.iter().map(|round| round.leader_wins().map(|r| Unit::Share.with_margin(r))).collect(),
            ),
        ];
        for name in self.measures.keys() {
            columns.push((name, rounds.iter().map(|round| round.measures.get(name).and_then(mean)).collect()));
        }
        columns.retain(|(_, cells)| cells.iter().any(Option::is_some));
        let row = |(index, round): (usize, &RoundReport)| {
            let cells = columns.iter().map(|(_, cells)| cells[index].clone().unwrap_or("unknown".into()));
            ReportRow::plain([format!("round {}", round.round), round.games.to_string()].into_iter().chain(cells))
        };
        let shown = rounds.iter().enumerate().step_by(rounds.len().div_ceil(MOST_ROWS).max(1));
        let rows = shown.filter(|_| rounds.len() > 1 && !columns.is_empty()).map(row);
        Section::new(["By round", "games"].into_iter().chain(columns.iter().map(|&(name, _)| name)), rows)
            .noting("Means of all seats as the round ends, in the games that reached it.")
    }

    pub(super) fn trends(&self) -> Vec<Trend> {
        let rounds = self.common_rounds();
        let line = |of: &dyn Fn(&RoundReport) -> Option<Interval>| {
            Vec::from_iter(rounds.iter().filter_map(|round| Some((round.round, of(round)?))))
        };
        let of_seats = |title: String, of: &dyn Fn(&RoundReport) -> Option<&SeatMeans>| {
            let seats = rounds.last().and_then(of).into_iter().flat_map(|seats| seats.keys());
            let mut lines = Vec::from_iter(seats.map(|s| (s.clone(), line(&|round| of(round)?.get(s).copied()))));
            if lines.len() > 1 && lines.iter().all(|(_, points)| *points == lines[0].1) {
                lines = vec![("every seat".into(), lines.swap_remove(0).1)];
            }
            Trend { title, unit: Unit::Number, lines }
        };
        let single =
            |title: &str, unit, points| Trend { title: title.into(), unit, lines: vec![(String::new(), points)] };
        let mut trends = vec![
            of_seats("Score by round".into(), &|round| Some(&round.scores)),
            single("The lead over the next best, by round", Unit::Number, line(&|round| round.lead)),
            single("How often the leader after a round goes on to win", Unit::Share, line(&RoundReport::leader_wins)),
        ];
        for name in self.measures.keys() {
            trends.push(of_seats(format!("{name} by round"), &|round| round.measures.get(name)));
        }
        trends.retain(|trend| trend.lines.iter().any(|(_, points)| points.len() > 1));
        trends
    }
}

impl RoundReport {
    fn leader_wins(&self) -> Option<Interval> {
        self.leader.filter(|leader| leader.games >= FEWEST).map(|leader| leader.win_rate)
    }
}
