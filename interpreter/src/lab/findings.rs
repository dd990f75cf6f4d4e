//! What stands out in a report, in plain words.

use serde::Serialize;

use super::lift::Lift;
use super::page::Unit;
use super::report::{CardReport, SimReport, games};
use super::stats::{Interval, threshold};
use crate::diagnostic::{counted, names};

/// The chance that any card at all is called too strong or too weak by luck, and that any seat or deck is favoured.
const CARD_RISK: f64 = 0.01;
const SEAT_RISK: f64 = 0.05;
/// A smaller lift is not worth a designer's time, however sure it is.
const LIFT_THAT_MATTERS: f64 = 0.05;
/// A study that could miss a lift of this size is too small.
const LIFT_TO_FIND: f64 = 0.15;
/// Games, or seats, below which nothing is claimed.
const FEWEST: u64 = 10;

#[derive(Serialize)]
pub(crate) struct Finding {
    pub kind: &'static str,
    pub text: String,
    /// The ids of the cards that it is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<String>,
}

impl Finding {
    pub(super) fn new(kind: &'static str, text: String) -> Self {
        Self { kind, text, cards: Vec::new() }
    }
}

pub(super) fn of(report: &SimReport) -> Vec<Finding> {
    let finished = report.games.saturating_sub(report.errors);
    let mut found = Vec::from_iter(report.interrupted.then(|| interrupted(report.games)));
    for fault in &report.faults {
        let seed = fault.seeds.first().copied().unwrap_or_default();
        let text = format!("{} failed, the first with seed {seed}: {}.", games(fault.games), fault.message);
        found.push(Finding::new("failed", text));
    }
    if finished < FEWEST {
        found.push(Finding::new("too-few", format!("Too few games to tell anything: {finished} finished.")));
        return found;
    }
    let is_one_bot = report.seats.values().all(|seat| seat.bot == report.seats[0].bot);
    let seats = report.seats.iter().map(|(name, seat)| match is_one_bot {
        true => (name.clone(), seat.wins),
        false => (format!("{name} ({})", seat.bot), seat.wins),
    });
    found.extend(advantage(if is_one_bot { "seat" } else { "player" }, seats.collect(), finished));
    found.extend(advantage("deck", report.decks.iter().map(|d| (d.name.clone(), d.wins)).collect(), finished));
    if report.draw_rate.low > 0.25 {
        let share = Unit::Share.show(report.draw_rate.estimate);
        found.push(Finding::new("many-draws", format!("{share} of the games have no sole winner.")));
    }
    found.extend(lifts(report, finished));
    found.extend(never_played(report, finished));
    found.extend(never_seen(report, finished));
    let is_idle =
        |part: &&String| report.seats.values().all(|seat| seat.parts.get(*part) == Some(&Interval::default()));
    let idle: Vec<_> = report.seats.values().take(1).flat_map(|seat| seat.parts.keys()).filter(is_idle).collect();
    if !idle.is_empty() {
        found.push(Finding::new("never-scored", format!("Nobody ever scored for {}.", names(idle))));
    }
    found
}

pub(super) fn interrupted(played: u64) -> Finding {
    Finding::new("interrupted", format!("Stopped early, after {}.", games(played)))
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
    Some(if share.estimate - even > threshold(SEAT_RISK, compared) * error && decided >= FEWEST {
        match (noun, best) {
            ("seat", 0) => Finding::new("seat-advantage", format!("The first seat has an advantage: {figures}.")),
            ("seat", _) => Finding::new("seat-advantage", format!("A later seat has an advantage: {figures}.")),
            _ => Finding::new("stronger", format!("One {noun} is stronger: {figures}.")),
        }
    } else if share.margin() > 0.05 {
        let more = about(finished, share.margin() / 0.03);
        Finding::new("too-few", format!("Too few games to tell if a {noun} is favoured: {figures}. Try {more}."))
    } else {
        Finding::new("even", format!("No {noun} is clearly favoured: {figures}."))
    })
}

fn lifts(report: &SimReport, finished: u64) -> Vec<Finding> {
    let mut cards: Vec<(&String, &CardReport, Lift)> =
        report.cards.iter().filter_map(|(id, card)| Some((id, card, card.measured?))).collect();
    if cards.is_empty() {
        return Vec::new();
    }
    let (compared, threshold) = (counted(cards.len(), "card"), threshold(CARD_RISK, cards.len()));
    cards.sort_by(|a, b| b.2.estimate.abs().total_cmp(&a.2.estimate.abs()));
    let mut found = Vec::new();
    for (kind, sign, verdict) in [("too-strong", 1.0, "too strong"), ("too-weak", -1.0, "weak")] {
        let stands_out = |(.., lift): &&(_, _, Lift)| {
            sign * lift.estimate > LIFT_THAT_MATTERS.max(threshold * lift.error) && lift.weight >= FEWEST as f64
        };
        let named: Vec<_> = cards.iter().filter(stands_out).collect();
        let shown = named.iter().map(|(_, card, lift)| format!("{} ({})", card.name, Unit::Points.show(lift.estimate)));
        let (shown, looks) = (names(shown), if named.len() == 1 { "looks" } else { "look" });
        let text = format!("{shown} {looks} {verdict}, even allowing for the {compared} compared.");
        let cards = named.iter().map(|(id, ..)| id.to_string()).collect();
        found.extend((!named.is_empty()).then_some(Finding { kind, text, cards }));
    }
    cards.sort_by(|a, b| a.2.error.total_cmp(&b.2.error));
    let smallest = threshold * cards[cards.len() / 2].2.error;
    let points = (smallest.clamp(LIFT_THAT_MATTERS, 1.0) * 100.0).round();
    if smallest > LIFT_TO_FIND {
        let (more, rest) = (about(finished, smallest / 0.10), if found.is_empty() { "" } else { "other " });
        let text = format!(
            "Too few games to judge most {rest}cards: only a lift of {points} points would stand out. \
             Try {more} to see one of 10."
        );
        found.push(Finding::new("too-few", text));
    } else if found.is_empty() {
        let text = format!("No card stands out among the {compared} compared; a lift of about {points} points would.");
        found.push(Finding::new("even", text));
    }
    found
}

fn never_played(report: &SimReport, finished: u64) -> Option<Finding> {
    let is_idle =
        |card: &CardReport| card.played == 0 && card.drawn_rate.estimate * finished as f64 >= 2.0 * FEWEST as f64;
    let idle: Vec<_> = report.cards.iter().filter(|(_, card)| is_idle(card)).collect();
    let text = format!("Often drawn but never played: {}.", names(idle.iter().map(|(_, card)| &card.name)));
    let cards = idle.iter().map(|(id, _)| id.to_string()).collect();
    // In some games cards are only held.
    let matters = !idle.is_empty() && report.cards.values().any(|card| card.played > 0);
    matters.then_some(Finding { kind: "never-played", text, cards })
}

/// Such cards have no row in the table, so they would go unnoticed.
fn never_seen(report: &SimReport, finished: u64) -> Option<Finding> {
    let (unseen, seen): (Vec<_>, Vec<_>) = report.cards.iter().partition(|(_, card)| card.drawn + card.played == 0);
    let text =
        format!("Never drawn or played, and so not judged: {}.", names(unseen.iter().map(|(_, card)| &card.name)));
    let cards = unseen.iter().map(|(id, _)| id.to_string()).collect();
    // Where few cards pass through a hand, the others are not meant to.
    let matters = !unseen.is_empty() && unseen.len() <= seen.len() && finished >= 10 * FEWEST;
    matters.then_some(Finding { kind: "never-seen", text, cards })
}

/// The games that would make an interval so many times narrower, as a round number.
pub(super) fn about(played: u64, narrower: f64) -> String {
    let needed = (played as f64 * narrower * narrower).max(1.0) as u64;
    games(needed.next_multiple_of(10_u64.pow(needed.ilog10().min(18))))
}
