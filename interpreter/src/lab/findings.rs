//! What stands out in a report, in plain words.

use serde::Serialize;

use super::choices::unused_actions;
use super::report::{SimReport, games};
use super::stats::Interval;
use super::study::Study;
use crate::diagnostic::names;

/// The chance that any card at all is called too strong or too weak by luck, and that any seat or deck is favoured.
pub(super) const CARD_RISK: f64 = 0.01;
pub(super) const SEAT_RISK: f64 = 0.05;
/// Games, or seats, below which nothing is claimed.
pub(super) const FEWEST: u64 = 10;
/// A win rate with a wider margin calls for more games: enough to give it the narrower one.
pub(super) const WIDEST_MARGIN: f64 = 0.05;
pub(super) const MARGIN_TO_AIM_FOR: f64 = 0.03;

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

pub(super) fn of(report: &SimReport, study: &Study) -> Vec<Finding> {
    let finished = report.finished();
    let mut found = Vec::new();
    if report.interrupted {
        found.push(interrupted(report.games));
    }
    for fault in &report.faults {
        let seed = fault.seeds.first().copied().unwrap_or_default();
        let text = format!("{} failed, the first with seed {seed}: {}.", games(fault.games), fault.message);
        found.push(Finding::new("failed", text));
    }
    if finished < FEWEST {
        found.push(Finding::new("too-few", format!("Too few games to tell anything: {finished} finished.")));
        return found;
    }
    found.extend(report.win_findings());
    found.extend(report.card_findings());
    found.extend(report.skill.as_ref().map(|skill| skill.finding(study.lowest_wins)));
    found.extend(report.course.runaway());
    if finished >= 10 * FEWEST {
        found.extend(unused_actions(&report.actions));
    }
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

/// For a study whose time ran out.
pub(crate) fn out_of_time(played: u64) -> Finding {
    let text = format!("The time allowed {}. To repeat this study, give `--games {played}`.", games(played));
    Finding::new("out-of-time", text)
}

/// The games that would make an interval so many times narrower, as a round number.
pub(super) fn about(played: u64, narrower: f64) -> String {
    let needed = (played as f64 * narrower * narrower).max(1.0) as u64;
    games(needed.next_multiple_of(10_u64.pow(needed.ilog10().min(18))))
}
