//! The same seeds before and after a change. Both sides of each game fall in the same batch, and a
//! difference's interval comes from leaving out one batch at a time (the jackknife). So luck that the two
//! sides share cancels out, for a lift as for a win rate.

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::counts::{Absorb, Moments, SeriesCounts, slot, sum};
use super::findings::{self, Finding, MARGIN_TO_AIM_FOR, WIDEST_MARGIN};
use super::page::{Page, ReportRow, Section, Unit};
use super::report::{FaultReport, SimReport, endings, games};
use super::series::Series;
use super::stats::{Interval, Z95, rounded, student, threshold};
use super::study::Study;
use super::{Workers, choices, wins};
use crate::content::changes::{changed_cards, changed_rules};
use crate::diagnostic::names;
use crate::table::ids::{Seat, Thing};

const BATCHES: u64 = 40;
/// The chance that luck makes any main measure stand out, and any measure of a card that has not changed.
const MAIN_RISK: f64 = 0.05;
const OTHER_RISK: f64 = 0.01;
/// With fewer batches nothing is claimed.
const FEWEST_BATCHES: usize = 10;

/// Serialised, this is `compare --json`.
#[derive(Serialize)]
pub(crate) struct Comparison {
    pub games: u64,
    /// On all sides.
    pub errors: u64,
    pub interrupted: bool,
    pub changes: Vec<Change>,
    pub faults: Vec<FaultReport>,
    #[serde(skip)]
    is_out_of_time: bool,
}

#[derive(Serialize)]
pub(crate) struct Change {
    pub name: String,
    /// What differs in the files: each card's id with how it does, and the ruleset's keys.
    pub cards: IndexMap<String, String>,
    pub rules: Vec<String>,
    pub differences: IndexMap<String, Difference>,
    pub findings: Vec<Finding>,
}

#[derive(Serialize)]
pub(crate) struct Difference {
    pub before: f64,
    pub after: f64,
    #[serde(flatten)]
    pub difference: Interval,
    pub stands_out: bool,
    #[serde(skip)]
    measure: Measure,
}

#[derive(Clone)]
struct Measure {
    label: String,
    unit: Unit,
    /// The id of the card that it is about.
    card: Option<String>,
    value: f64,
}

type Measures = IndexMap<String, Measure>;

/// One version of the game, measured on all its games and without each batch in turn.
struct Side {
    whole: Measures,
    partial: Vec<Measures>,
}

/// The first series is the one that the others are compared with. Each has its name.
pub(crate) fn compare(all: &[(String, Series)], decks: &[String], asked: u64, workers: &Workers) -> Comparison {
    // The games of a round of deck swaps stay together.
    let round = all[0].1.setups.len() as u64;
    let mut batches: Vec<Vec<SeriesCounts>> = workers.total(asked, |batches: &mut Vec<Vec<SeriesCounts>>, game| {
        let mut sides = vec![SeriesCounts::default(); all.len()];
        all.iter().zip(&mut sides).for_each(|((_, series), counts)| series.play(game, workers, counts));
        if sides.iter().all(|counts| counts.games == 1) {
            slot(batches, (game / round % BATCHES) as usize).absorb(&sides);
        }
    });
    batches.retain(|sides| !sides.is_empty());

    // With many values this is slow enough to keep somebody who has pressed Ctrl-C waiting.
    let measure = |(index, (_, series)): (usize, &(String, Series))| {
        let study = Study::of(series, asked, decks.into());
        let batches = Vec::from_iter(batches.iter().map(|sides| &sides[index]));
        let counts = sum(batches.iter().copied());
        let partial = without_each(&study, &SeriesCounts::default(), &batches);
        (SimReport::new(&study, &counts, asked), Side { whole: measures(&study, &counts), partial })
    };
    let sides: Vec<_> = workers.in_pool(|| all.par_iter().enumerate().map(measure).collect());

    let mut comparison =
        Comparison { games: 0, errors: 0, interrupted: false, changes: vec![], faults: vec![], is_out_of_time: false };
    let mut before = None;
    for ((name, series), (report, side)) in all.iter().zip(sides) {
        comparison.games = report.games;
        comparison.interrupted = report.interrupted;
        comparison.errors += report.errors;
        comparison.faults.extend(report.faults.into_iter().map(|fault| FaultReport {
            message: format!("{name}: {}", fault.message),
            rendered: format!("{name}:\n{}", fault.rendered),
            ..fault
        }));
        let Some(before) = &before else {
            before = Some(side);
            continue;
        };
        let (old, new) = (&all[0].1.rules.origin.content, &series.rules.origin.content);
        let (cards, rules) = (changed_cards(old, new), changed_rules(old, new));
        let mut change =
            Change { name: name.clone(), differences: differences(before, &side), cards, rules, findings: vec![] };
        change.judge(batches.len(), report.games, all.len() - 1);
        comparison.changes.push(change);
    }
    comparison
}

/// Halving keeps the merging to n log n.
fn without_each(study: &Study, rest: &SeriesCounts, batches: &[&SeriesCounts]) -> Vec<Measures> {
    if batches.len() <= 1 {
        return batches.iter().map(|_| measures(study, rest)).collect();
    }
    let (first, second) = batches.split_at(batches.len() / 2);
    let half = |(open, kept): (&[&SeriesCounts], &[&SeriesCounts])| {
        without_each(study, &sum(kept.iter().copied().chain([rest])), open)
    };
    [(first, second), (second, first)].into_iter().flat_map(half).collect()
}

/// By the keys of `--json`.
fn measures(study: &Study, counts: &SeriesCounts) -> Measures {
    let mut all = Measures::new();
    let mut add = |key: String, label: String, unit, card: Option<&String>, value: f64| {
        all.insert(key, Measure { label, unit, card: card.cloned(), value });
    };
    let rate = |count: u64| count as f64 / counts.finished().max(1) as f64;
    let mean = Moments::mean;
    let seats = || (0..study.bots.len()).map(|seat| (Seat::at(seat).to_string(), counts.seats.get(seat)));
    for (name, seat) in seats() {
        add(format!("{name}.wins"), format!("{name} wins"), Unit::Share, None, rate(seat.map_or(0, |seat| seat.wins)));
    }
    for (name, team) in wins::teams(study, counts) {
        add(format!("teams.{name}.wins"), format!("{name} wins"), Unit::Share, None, rate(team.wins));
    }
    for (index, name) in study.decks.iter().enumerate() {
        let wins = rate(counts.deck_wins.get(index).copied().unwrap_or(0));
        add(format!("decks.{}.wins", index + 1), format!("{name} wins"), Unit::Share, None, wins);
    }
    add("draws".into(), "drawn or shared".into(), Unit::Share, None, rate(counts.draws));
    add("errors".into(), "failed".into(), Unit::Share, None, counts.errors as f64 / counts.games.max(1) as f64);
    for (reason, games) in endings(counts) {
        add(format!("endings.{reason}"), format!("ending: {reason}"), Unit::Share, None, rate(games));
    }
    add("turns".into(), "turns".into(), Unit::Number, None, mean(&counts.turns.moments));
    add("decisions".into(), "decisions".into(), Unit::Number, None, mean(&counts.decisions));
    for (name, seat) in seats().filter(|_| !study.parts.is_empty()) {
        let score = seat.map_or(0.0, |seat| mean(&seat.score.moments));
        add(format!("{name}.score"), format!("{name} score"), Unit::Number, None, score);
    }
    for (index, part) in study.parts.iter().enumerate().filter(|_| study.parts.len() > 1) {
        let points = mean(&sum(counts.seats.iter().filter_map(|seat| seat.parts.get(index))));
        add(format!("parts.{part}"), format!("score for {part}"), Unit::Number, None, points);
    }
    for (name, seats) in study.measures.iter().zip(&counts.course.measures) {
        add(format!("measures.{name}"), format!("{name} at the end"), Unit::Number, None, mean(&sum(seats)));
    }
    let actions = choices::actions(study, counts);
    for (name, action) in actions.iter().filter(|_| actions.len() > 1) {
        add(format!("actions.{name}"), format!("uses of {name}"), Unit::Number, None, rate(action.used));
    }
    let takings = choices::takings(study, counts);
    for (face, lift) in counts.takers.lifts().into_iter().filter(|(face, _)| takings.contains_key(face)) {
        let (id, name) = &study.cards[face as usize];
        add(
            format!("cards.{id}.taken_lift"),
            format!("{name}: lift when taken"),
            Unit::Points,
            Some(id),
            lift.estimate,
        );
    }
    let lifts = counts.hands.lifts();
    for (face, uses) in &counts.cards {
        let (id, name) = &study.cards[*face as usize];
        add(format!("cards.{id}.played"), format!("{name}: played in"), Unit::Share, Some(id), rate(uses.played.games));
        if let Some(lift) = lifts.get(face) {
            add(format!("cards.{id}.lift"), format!("{name}: lift"), Unit::Points, Some(id), lift.estimate);
        }
    }
    all
}

fn differences(before: &Side, after: &Side) -> IndexMap<String, Difference> {
    // What one side lacks never happened there, bar a lift, which is then unknown.
    let is_known = |key: &String, measure: &Measure| {
        let is_lift = measure.unit == Unit::Points;
        !is_lift || (before.whole.contains_key(key) && after.whole.contains_key(key))
    };
    let value = |measures: &Measures, key: &String| measures.get(key).map_or(0.0, |measure| measure.value);
    let batches = before.partial.len() as f64;
    let difference = |(key, measure): (&String, &Measure)| {
        let partial: Vec<f64> =
            before.partial.iter().zip(&after.partial).map(|(b, a)| value(a, key) - value(b, key)).collect();
        let mean = partial.iter().sum::<f64>() / batches.max(1.0);
        let variance = partial.iter().map(|one| (one - mean).powi(2)).sum::<f64>() * (batches - 1.0) / batches.max(1.0);
        let (before, after) = (value(&before.whole, key), value(&after.whole, key));
        let difference =
            Interval::around(after - before, student(Z95, (batches - 1.0).max(1.0)) * variance.abs().sqrt());
        let (before, after, measure) = (rounded(before), rounded(after), measure.clone());
        (key.clone(), Difference { before, after, difference, stands_out: false, measure })
    };
    let gone = before.whole.iter().filter(|(key, _)| !after.whole.contains_key(*key));
    after.whole.iter().chain(gone).filter(|(key, measure)| is_known(key, measure)).map(difference).collect()
}

impl Change {
    /// Whether a measure is of the whole game or of a changed card, which are what was asked about.
    fn is_main(cards: &IndexMap<String, String>, difference: &Difference) -> bool {
        difference.measure.card.as_ref().is_none_or(|id| cards.contains_key(id))
    }

    /// `versions` is how many changes are compared with the same game.
    fn judge(&mut self, batches: usize, played: u64, versions: usize) {
        if batches >= FEWEST_BATCHES {
            self.mark_what_stands_out(batches, versions);
        }
        self.findings.extend(self.movements());
        self.findings.extend(self.caveat(batches, played));
        // Last, as the findings go by the whole margin.
        self.cut_intervals_to_what_is_possible();
    }

    /// Allows for the number of measures in its table, and of versions tried.
    fn mark_what_stands_out(&mut self, batches: usize, versions: usize) {
        let freedom = batches.max(2) as f64 - 1.0;
        // A measure that luck does not move is no chance for luck to mislead.
        let open = || self.differences.values().filter(|found| found.difference.margin() > 0.0);
        let main = open().filter(|found| Self::is_main(&self.cards, found)).count();
        let others = open().count() - main;
        for found in self.differences.values_mut() {
            let (risk, compared) =
                if Self::is_main(&self.cards, found) { (MAIN_RISK, main) } else { (OTHER_RISK, others) };
            let wider = student(threshold(risk, compared.max(1) * versions), freedom) / student(Z95, freedom);
            found.stands_out = found.difference.estimate.abs() > found.difference.margin() * wider;
        }
    }

    /// What has risen, and what has fallen.
    fn movements(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        let tell = |found: &Difference| {
            let (unit, label) = (found.measure.unit, &found.measure.label);
            format!("{label} ({} to {})", unit.show(found.before), unit.show(found.after))
        };
        for (kind, verb, sign) in [("rose", "Up", 1.0), ("fell", "Down", -1.0)] {
            let moved = self.differences.values().filter(|d| d.stands_out && d.difference.estimate * sign > 0.0);
            let mut moved: Vec<_> = moved.collect();
            moved.sort_by_key(|found| !Self::is_main(&self.cards, found));
            let text = format!("{verb} by more than luck explains: {}.", names(moved.iter().copied().map(tell)));
            if !moved.is_empty() {
                findings.push(Finding::new(kind, text));
            }
        }
        findings
    }

    /// That nothing has moved, or that these games could not show it.
    fn caveat(&self, batches: usize, played: u64) -> Option<Finding> {
        let margin = self.differences.get("p1.wins").map_or(0.0, |wins| wins.difference.margin());
        let (kind, text) = if self.differences.values().all(|found| found.difference == Interval::default()) {
            ("same", "No difference: every figure is the same on both sides.".into())
        } else if batches < FEWEST_BATCHES {
            ("too-few", "Too few games to tell anything.".into())
        } else if margin > WIDEST_MARGIN {
            let (points, more) = ((margin * 100.0).round(), findings::about(played, margin / MARGIN_TO_AIM_FOR));
            ("too-few", format!("Too few games to see a win rate move by under {points} points. Try {more}."))
        } else if self.findings.is_empty() {
            ("even", "No difference is larger than luck explains.".into())
        } else {
            return None;
        };
        Some(Finding::new(kind, text))
    }

    fn cut_intervals_to_what_is_possible(&mut self) {
        for found in self.differences.values_mut() {
            // A share moves by the whole at most, and a lift by twice that.
            let most = match found.measure.unit {
                Unit::Share => 1.0,
                Unit::Points => 2.0,
                Unit::Number | Unit::Change => continue,
            };
            found.difference = found.difference.within(most);
        }
    }

    fn sections(&self) -> [Section; 3] {
        let row = |found: &Difference| {
            let Measure { label, unit, .. } = &found.measure;
            let cells = [label.clone(), unit.show(found.before), unit.show(found.after)];
            ReportRow {
                stands_out: found.stands_out,
                ..ReportRow::measuring(cells, found.difference, unit.of_difference())
            }
        };
        let section =
            |title, rows: Vec<ReportRow>| Section::new([title, "before", "after", "difference", "95% interval"], rows);
        let is_idle = |found: &Difference| {
            let is_always = found.measure.unit == Unit::Share && found.after == 1.0;
            found.before == found.after && (found.after == 0.0 || is_always)
        };
        let of_game = self.differences.values().filter(|found| found.measure.card.is_none() && !is_idle(found));
        let of_cards = self.differences.values().filter(|found| found.measure.card.is_some());
        let of_cards = of_cards.filter(|found| found.stands_out || Self::is_main(&self.cards, found));
        let cards = self.cards.iter().map(|(id, how)| ReportRow::plain([format!("{id}: {how}")]));
        let rules = self.rules.iter().map(|how| ReportRow::plain([how.clone()]));
        [
            Section::new([&*format!("What differs: {}", self.name)], cards.chain(rules)),
            section(&self.name, of_game.map(row).collect()),
            section("Cards", of_cards.map(row).collect()),
        ]
    }
}

impl Comparison {
    /// The games were cut short by a budget, and are the first so many.
    pub fn ran_out_of_time(&mut self) {
        self.interrupted = false;
        self.is_out_of_time = true;
    }

    pub fn page(&self, study: &Study) -> Page {
        let stopped = self.interrupted.then(|| findings::interrupted(self.games).text);
        let timed = self.is_out_of_time.then(|| findings::out_of_time(self.games).text);
        let failed = self.faults.iter().map(|fault| format!("{} failed, {}.", games(fault.games), fault.message));
        let found = self.changes.iter().flat_map(|change| {
            let name = if self.changes.len() > 1 { format!("{}: ", change.name) } else { String::new() };
            change.findings.iter().map(move |finding| format!("{name}{}", finding.text))
        });
        Page {
            title: format!("{}: {} on each side", study.title, games(self.games)),
            subtitle: study.conditions(),
            findings: stopped.into_iter().chain(timed).chain(failed).chain(found).collect(),
            sections: self
                .changes
                .iter()
                .flat_map(Change::sections)
                .filter(|section| !section.rows.is_empty())
                .collect(),
            unmeasured: Vec::new(),
            trends: Vec::new(),
            charts: Vec::new(),
        }
    }
}
