//! The figures of each card, and which cards stand out.

use indexmap::IndexMap;
use serde::Serialize;

use super::choices::{Takings, takings};
use super::counts::{SeriesCounts, sum};
use super::findings::{CARD_RISK, FEWEST, Finding, about};
use super::lift::Lift;
use super::page::{ReportRow, Section, Unit};
use super::report::SimReport;
use super::stats::{Interval, Z95, threshold};
use super::study::Study;
use crate::diagnostic::{counted, names};

/// A smaller lift is not worth a designer's time, however sure it is.
const LIFT_THAT_MATTERS: f64 = 0.05;
/// A study that could miss a lift of this size is too small.
const LIFT_TO_FIND: f64 = 0.15;
/// It is then told how many games would find this one.
const LIFT_TO_AIM_FOR: f64 = 0.10;
/// Where fewer than about 1 result in 20 is an upset, no card could show a lift that matters.
const FEWEST_UPSETS: f64 = 0.045;

#[derive(Serialize)]
pub(crate) struct CardReport {
    pub played: u64,
    pub lift: Interval,
    pub drawn: u64,
    pub name: String,
    /// The shares of games in which any seat drew it, and played it.
    pub drawn_rate: Interval,
    pub played_rate: Interval,
    /// If not, `lift` is from -1 to 1.
    pub has_lift: bool,
    /// Where there are rivals, of the margin over their mean.
    pub score_lift: Option<Interval>,
    pub taken: Option<TakenReport>,
    #[serde(skip)]
    is_piece: bool,
    #[serde(skip)]
    is_of_a_mod: bool,
    #[serde(skip)]
    evidence: Vec<Evidence>,
    /// Between rivals only wins are evidence. These tell the strong cards apart, as a win is a win by any margin.
    #[serde(skip)]
    margins: Vec<Evidence>,
}

#[derive(Serialize)]
pub(crate) struct TakenReport {
    pub times: u64,
    /// The action by which it is mostly taken, or `choose`. `None` if the rules award it.
    by: Option<String>,
    /// The decisions in which that could have taken it, and the share in which it did.
    pub offered: u64,
    pub rate: Option<Interval>,
    /// Of the seats, or teams, that took it.
    pub win_rate: Option<Interval>,
    pub lift: Option<Interval>,
    pub score_lift: Option<Interval>,
}

/// One of a card's lifts.
#[derive(Clone, Copy)]
struct Evidence {
    lift: Lift,
    is_of_taking: bool,
    /// What a lift is measured against: `None` for wins, or else two standard deviations of the score, as the
    /// wins of an even game have half of 1. It is below 0 where the lowest score wins.
    score_scale: Option<f64>,
}

impl Evidence {
    /// As a lift of wins would be.
    fn gain(&self) -> f64 {
        self.lift.estimate / self.score_scale.unwrap_or(1.0)
    }

    fn error(&self) -> f64 {
        self.lift.error / self.score_scale.unwrap_or(1.0).abs()
    }

    /// How many standard errors it lies from zero.
    fn sureness(&self) -> f64 {
        self.gain().abs() / self.error()
    }

    fn is_sure(&self, threshold: f64) -> bool {
        self.sureness() > threshold && self.lift.weight >= FEWEST as f64
    }

    fn show(&self) -> String {
        let figure = match self.score_scale {
            Some(_) => format!("{} in score", Unit::Change.show(self.lift.estimate)),
            None => Unit::Points.show(self.lift.estimate),
        };
        if self.is_of_taking { format!("{figure} when taken") } else { figure }
    }
}

/// By id.
pub(super) fn reports(study: &Study, counts: &SeriesCounts) -> IndexMap<String, CardReport> {
    let rate = |count| Interval::share(count, counts.finished());
    let spread = 2.0 * sum(counts.seats.iter().map(|seat| &seat.score.moments)).variance().sqrt();
    let scale = Some(if study.lowest_wins { -spread } else { spread });
    let (lifts, score_lifts) = (counts.hands.lifts(), counts.hands.score_lifts());
    let (taken_lifts, taken_score_lifts) = (counts.takers.lifts(), counts.takers.score_lifts());
    let has_rivals = counts.sides.iter().filter(|side| side.games > 0).count() > 1;
    let mut takings = takings(study, counts);
    let card = |(face, (id, name)): (u32, &(String, String))| {
        let lift = lifts.get(&face).copied();
        let score_lift = score_lifts.get(&face).copied();
        let is_taken = takings.contains_key(&face);
        let taken_lift = if is_taken { taken_lifts.get(&face).copied() } else { None };
        let taken_score_lift = if is_taken { taken_score_lifts.get(&face).copied() } else { None };
        let evidence = [
            lift.map(|lift| Evidence { lift, is_of_taking: false, score_scale: None }),
            score_lift.map(|lift| Evidence { lift, is_of_taking: false, score_scale: scale }),
            taken_lift.map(|lift| Evidence { lift, is_of_taking: true, score_scale: None }),
            taken_score_lift.map(|lift| Evidence { lift, is_of_taking: true, score_scale: scale }),
        ];
        let (takers, wins) = counts.takers.holders(face);
        let taken = takings.remove(&face).map(|Takings { times, by, offered, accepted }| TakenReport {
            times,
            by,
            offered,
            rate: (offered > 0).then(|| Interval::share(accepted, offered)),
            win_rate: (takers > 0).then(|| Interval::share(wins, takers)),
            lift: taken_lift.is_some().then(|| Lift::interval(taken_lift)),
            score_lift: taken_score_lift.map(Lift::of_score),
        });
        let uses = counts.cards.get(&face).copied().unwrap_or_default();
        let (margins, evidence) =
            evidence.into_iter().flatten().partition(|found| has_rivals && found.score_scale.is_some());
        let card = CardReport {
            played: uses.played.times,
            lift: Lift::interval(lift),
            drawn: uses.drawn.times,
            name: name.clone(),
            drawn_rate: rate(uses.drawn.games),
            played_rate: rate(uses.played.games),
            has_lift: lift.is_some(),
            score_lift: score_lift.map(Lift::of_score),
            taken,
            is_piece: study.pieces.contains(&face),
            is_of_a_mod: study.added.contains(&face),
            evidence,
            margins,
        };
        (id.clone(), card)
    };
    (0..).zip(&study.cards).map(card).collect()
}

impl CardReport {
    /// Not just now and then, as by a card that searches the deck.
    fn is_often_taken(&self) -> bool {
        self.taken.as_ref().is_some_and(|taken| 10 * taken.times >= self.drawn)
    }

    fn is_seen(&self) -> bool {
        self.drawn + self.played > 0 || self.taken.is_some()
    }
}

impl SimReport {
    fn do_wins_vary(&self) -> bool {
        self.upsets >= FEWEST_UPSETS * self.finished() as f64
    }

    /// `None` if some card has a lift of wins, or there are no cards.
    pub(super) fn why_no_lift(&self) -> Option<&'static str> {
        let has_lift = |card: &CardReport| card.evidence.iter().any(|found| found.score_scale.is_none());
        if self.cards.is_empty() || self.cards.values().any(has_lift) {
            None
        } else if self.cards.values().all(|card| card.drawn == 0 && card.taken.is_none()) {
            Some("no card is drawn into a `hand`, or taken by a move")
        } else if self.upsets == 0.0 {
            Some("seats with as many cards always had the same result")
        } else {
            Some("every card was had by all the seats that can be compared, or by none")
        }
    }

    pub(super) fn card_findings(&self) -> Vec<Finding> {
        let mut found = self.lift_findings();
        found.extend(self.never_played());
        found.extend(self.never_taken());
        found.extend(self.never_seen());
        found
    }

    fn lift_findings(&self) -> Vec<Finding> {
        let judged = Vec::from_iter(self.cards.iter().filter(|(_, card)| !card.evidence.is_empty()));
        let compared = counted(judged.len(), "card");
        let threshold = threshold(CARD_RISK, judged.iter().map(|(_, card)| card.evidence.len()).sum());
        let stands_out = |found: &&Evidence| found.gain().abs() > LIFT_THAT_MATTERS && found.is_sure(threshold);
        let mut named = Vec::from_iter(judged.iter().filter_map(|&(id, card)| {
            let surest =
                card.evidence.iter().filter(stands_out).max_by(|a, b| a.sureness().total_cmp(&b.sureness()))?;
            Some((id, card, surest))
        }));
        named.sort_by(|(.., one), (.., other)| other.gain().abs().total_cmp(&one.gain().abs()));
        let mut found = Vec::new();
        for (kind, sign, verdict) in [("too-strong", 1.0, "too strong"), ("too-weak", -1.0, "weak")] {
            let named = Vec::from_iter(named.iter().filter(|(.., surest)| sign * surest.gain() > 0.0));
            if !named.is_empty() {
                let shown = names(named.iter().map(|(_, card, surest)| format!("{} ({})", card.name, surest.show())));
                let looks = if named.len() == 1 { "looks" } else { "look" };
                let mut text = format!("{shown} {looks} {verdict}, even allowing for the {compared} compared.");
                if sign > 0.0 && named.len() > 1 {
                    found.extend(self.strongest(named.iter().map(|(id, ..)| *id)));
                }
                if sign > 0.0 && named.len() > 2 && 4 * named.len() > judged.len() {
                    text += " With so many, they may only be the dear ones: a lift does not allow for a card's price.";
                }
                found.push(Finding { kind, text, cards: named.iter().map(|(id, ..)| id.to_string()).collect() });
            }
        }
        found.extend(self.what_could_be_missed(threshold, found.is_empty()));
        found
    }

    /// One of the strong cards, if it surely adds twice as much to the score as any other card seems to.
    fn strongest<'s>(&'s self, strong: impl Iterator<Item = &'s String>) -> Option<Finding> {
        // An error below the estimate, so that a rare card's luck counts for little.
        let modest = |found: &Evidence| found.gain() - found.error();
        let best_margin = |id: &'s String| {
            let margins = self.cards[id].margins.iter().filter(|found| found.lift.weight >= FEWEST as f64);
            Some((id, margins.max_by(|a, b| modest(a).total_cmp(&modest(b)))?))
        };
        let (id, best) = strong.filter_map(best_margin).max_by(|a, b| modest(a.1).total_cmp(&modest(b.1)))?;
        let others = self.cards.keys().filter(|other| *other != id).filter_map(best_margin);
        let (other, next) = others.max_by(|a, b| modest(a.1).total_cmp(&modest(b.1)))?;
        let text = format!(
            "{} is far ahead of every other card: {}, where the next is {} with {}.",
            self.cards[id].name,
            best.show(),
            self.cards[other].name,
            Unit::Change.show(next.lift.estimate)
        );
        let is_far_ahead = best.gain() - Z95 * best.error() > 2.0 * next.gain().max(0.0);
        is_far_ahead.then(|| Finding { kind: "strongest", text, cards: vec![id.clone()] })
    }

    /// Silence about the cards is good news only if the study could have found something.
    fn what_could_be_missed(&self, threshold: f64, is_silent: bool) -> Option<Finding> {
        let is_telling = |found: &&Evidence| found.score_scale.is_none() == self.do_wins_vary();
        // A draft shows what a card does when it is taken, however precise the lift of being passed it.
        let mut tests = Vec::from_iter(self.cards.values().filter_map(|card| {
            let usual = |found: &&Evidence| found.is_of_taking == card.is_often_taken();
            card.evidence.iter().filter(is_telling).max_by_key(usual)
        }));
        tests.sort_by(|a, b| a.error().total_cmp(&b.error()));
        let Some(typical) = tests.get(tests.len() / 2) else {
            let has_cards = self.cards.values().any(|card| card.drawn > 0 || card.taken.is_some());
            let why = self.why_no_lift().unwrap_or("nearly every game had the same result");
            return (has_cards && is_silent)
                .then(|| Finding::new("unmeasured", format!("No card can be judged: {why}.")));
        };
        let smallest = threshold * typical.error();
        let size = |gain: f64| match typical.score_scale {
            Some(scale) => format!("{} in score", Unit::Number.show(gain.max(LIFT_THAT_MATTERS) * scale.abs())),
            None => format!("{} points", (gain.clamp(LIFT_THAT_MATTERS, 1.0) * 100.0).round()),
        };
        if smallest > LIFT_TO_FIND {
            let more = about(self.finished(), smallest / LIFT_TO_AIM_FOR);
            let rest = if is_silent { "" } else { "other " };
            let text = format!(
                "Too few games to judge most {rest}cards: only a lift of {} would stand out. Try {more} to see one of {}.",
                size(smallest),
                size(LIFT_TO_AIM_FOR)
            );
            return Some(Finding::new("too-few", text));
        }
        let compared = counted(tests.len(), "card");
        let mut text =
            format!("No card stands out among the {compared} compared; a lift of about {} would.", size(smallest));
        let left_out = self.cards.values().filter(|card| card.is_seen()).count().saturating_sub(tests.len());
        if left_out > 0 {
            text += &format!(" Another {} could not be judged.", counted(left_out, "card"));
        }
        if let Some((card, largest)) = self.largest_sure_gain(threshold) {
            text += &format!(" The nearest is {} ({}), and that is not luck.", card.name, largest.show());
        }
        is_silent.then(|| Finding::new("even", text))
    }

    /// A long study can be sure of a lift that is too small to call. Weak bots may be all that keeps it small.
    fn largest_sure_gain(&self, threshold: f64) -> Option<(&CardReport, &Evidence)> {
        let all = self.cards.values().flat_map(|card| card.evidence.iter().map(move |found| (card, found)));
        let sure = all.filter(|(_, found)| found.gain() > 0.0 && found.is_sure(threshold));
        sure.max_by(|a, b| a.1.gain().total_cmp(&b.1.gain()))
    }

    /// Names the cards that fit, if any do.
    fn finding_about(&self, kind: &'static str, words: &str, fits: impl Fn(&CardReport) -> bool) -> Option<Finding> {
        let cards = Vec::from_iter(self.cards.iter().filter(|(_, card)| fits(card)));
        let text = format!("{words}: {}.", names(cards.iter().map(|(_, card)| &card.name)));
        (!cards.is_empty()).then(|| Finding { kind, text, cards: cards.iter().map(|(id, _)| id.to_string()).collect() })
    }

    fn never_played(&self) -> Option<Finding> {
        let is_idle = |card: &CardReport| {
            card.played == 0 && card.drawn_rate.estimate * self.finished() as f64 >= 2.0 * FEWEST as f64
        };
        // In some games cards are only held.
        if self.cards.values().all(|card| card.played == 0) {
            return None;
        }
        self.finding_about("never-played", "Often drawn but never played", is_idle)
    }

    fn never_taken(&self) -> Option<Finding> {
        let all = || self.cards.values().filter_map(|card| card.taken.as_ref());
        let offers: u64 = all().map(|taken| taken.offered).sum();
        let accepted: f64 = all().filter_map(|taken| Some(taken.rate?.estimate * taken.offered as f64)).sum();
        let expected = |taken: &TakenReport| taken.offered as f64 * accepted / offers.max(1) as f64;
        let is_shunned = |taken: &TakenReport| taken.times == 0 && expected(taken) >= 2.0 * FEWEST as f64;
        self.finding_about("never-taken", "Often offered but never taken", |card| {
            card.taken.as_ref().is_some_and(is_shunned)
        })
    }

    /// Such cards have no row in a table, so they would go unnoticed.
    fn never_seen(&self) -> Option<Finding> {
        let found = self.finding_about("never-seen", "Never drawn or played, and so not judged", |card| {
            !card.is_seen() && !card.is_piece
        })?;
        // Where few cards pass through a hand, the others are not meant to.
        (2 * found.cards.len() <= self.cards.len() && self.finished() >= 10 * FEWEST).then_some(found)
    }

    pub(super) fn card_sections(&self) -> [Section; 2] {
        let mut sections = [self.drawn_section(), self.taken_section()];
        if 2 * self.cards.values().filter(|card| card.is_often_taken()).count() > self.cards.len() {
            sections.reverse();
        }
        sections
    }

    /// Whether the tables give lifts of the score, as wins tell nothing.
    fn is_judged_by_score(&self) -> bool {
        let has_score_lift = |card: &CardReport| card.evidence.iter().any(|found| found.score_scale.is_some());
        !self.do_wins_vary() && self.cards.values().any(has_score_lift)
    }

    /// `cells` gives those before the lift, for each card that has a row.
    fn lift_rows(&self, of_taking: bool, cells: impl Fn(&CardReport) -> Option<Vec<String>>) -> Vec<ReportRow> {
        let by_score = self.is_judged_by_score();
        let mut rows = Vec::new();
        for (id, card) in &self.cards {
            let Some(mut cells) = cells(card) else { continue };
            let fits = |found: &&Evidence| found.is_of_taking == of_taking && found.score_scale.is_some() == by_score;
            let found = card.evidence.iter().find(fits);
            let row = match found {
                Some(found) if by_score => ReportRow::measuring(cells, found.lift.of_score(), Unit::Change),
                Some(found) => ReportRow::measuring(cells, Lift::interval(Some(found.lift)), Unit::Points),
                None => {
                    cells.push("unknown".into());
                    ReportRow::plain(cells)
                }
            };
            // A card that is seldom had can have a wild lift, so it is ranked by what is sure of it.
            let sure = found.map_or(0.0, |found| {
                let gain = Interval::around(found.gain(), Z95 * found.error());
                // The estimate itself only breaks ties.
                gain.estimate * 0.01 + gain.low.max(0.0) + gain.high.min(0.0)
            });
            let stands_out = self.findings.iter().any(|finding| finding.cards.contains(id));
            rows.push((sure, ReportRow { stands_out, is_of_a_mod: card.is_of_a_mod, ..row }));
        }
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn taken_section(&self) -> Section {
        let share = |rate: Option<Interval>| rate.map_or("unknown".into(), |rate| Unit::Share.with_margin(rate));
        let rows = self.lift_rows(true, |card| {
            let taken = card.taken.as_ref()?;
            let (by, rate) = match &taken.by {
                Some(by) => (by.clone(), share(taken.rate)),
                None => ("the rules".into(), "no offer".into()),
            };
            Some(vec![card.name.clone(), by, rate, share(taken.win_rate)])
        });
        let (lift, note) = match self.is_judged_by_score() {
            true => (
                "score lift",
                "Score lift is how much more was scored when the card was taken, among games in which as many cards were.",
            ),
            false => (
                "lift",
                "Wins are of the seats that took the card. Lift is how many percentage points more they won than others that took as many cards.",
            ),
        };
        Section::new(["Taken", "by", "when offered", "wins", lift, "95% interval"], rows).noting(note)
    }

    fn drawn_section(&self) -> Section {
        if self.cards.values().all(|card| card.drawn == 0) {
            let row = |card: &CardReport| {
                ReportRow::measuring([card.name.clone(), card.played.to_string()], card.played_rate, Unit::Share)
            };
            let rows = self.cards.values().filter(|card| card.played > 0).map(row);
            return Section::new(["Cards", "times played", "played in", "95% interval"], rows);
        }
        let rows = self.lift_rows(false, |card| {
            let [drawn, played] = [card.drawn_rate, card.played_rate].map(|rate| Unit::Share.with_margin(rate));
            (card.drawn + card.played > 0).then(|| vec![card.name.clone(), drawn, played])
        });
        let (lift, note) = match self.is_judged_by_score() {
            true => (
                "score lift",
                "Score lift is how much more was scored when the card was drawn, among games in which as many cards were.",
            ),
            false => (
                "lift",
                "Lift is the win rate of seats that drew the card less that of seats that did not, in percentage \
                 points, among seats that drew as many cards. The surest gains come first.",
            ),
        };
        Section::new(["Cards", "drawn in", "played in", lift, "95% interval"], rows).noting(note)
    }
}
