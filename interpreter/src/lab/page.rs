//! A report laid out for reading. The terminal and the browser show the same page.

use std::collections::BTreeMap;

use super::stats::Interval;
use crate::value::Value;

pub(crate) struct Page {
    pub title: String,
    pub subtitle: String,
    pub findings: Vec<String>,
    pub sections: Vec<Section>,
    /// Each a figure that is missing, and why.
    pub unmeasured: Vec<String>,
    pub trends: Vec<Trend>,
    pub charts: Vec<Chart>,
}

/// A table. Its first heading is its title.
pub(crate) struct Section {
    pub headings: Vec<String>,
    pub rows: Vec<ReportRow>,
    pub note: &'static str,
}

pub(crate) struct ReportRow {
    pub cells: Vec<String>,
    /// What a browser draws beside it.
    pub bar: Option<(Interval, Unit)>,
    pub stands_out: bool,
    /// Whoever tries a mod looks for its cards, so a table that is cut short keeps them.
    pub is_of_a_mod: bool,
}

/// Histograms on one axis: each a name, and the games for each value.
pub(crate) struct Chart {
    pub title: String,
    pub series: Vec<(String, BTreeMap<Value, u64>)>,
}

/// Lines on one pair of axes: each a name, and a figure for each round.
pub(crate) struct Trend {
    pub title: String,
    pub unit: Unit,
    pub lines: Vec<(String, Vec<(usize, Interval)>)>,
}

impl Section {
    pub(super) fn new<'a>(
        headings: impl IntoIterator<Item = &'a str>,
        rows: impl IntoIterator<Item = ReportRow>,
    ) -> Self {
        Self { headings: headings.into_iter().map(String::from).collect(), rows: rows.into_iter().collect(), note: "" }
    }

    pub(super) fn noting(self, note: &'static str) -> Self {
        Self { note, ..self }
    }
}

impl ReportRow {
    pub(super) fn plain(cells: impl IntoIterator<Item = String>) -> Self {
        Self { cells: cells.into_iter().collect(), bar: None, stands_out: false, is_of_a_mod: false }
    }

    /// The cells, then an estimate and its interval.
    pub(super) fn measuring(cells: impl IntoIterator<Item = String>, interval: Interval, unit: Unit) -> Self {
        let cells = cells.into_iter().chain([unit.show(interval.estimate), unit.range(interval)]);
        Self { bar: Some((interval, unit)), ..Self::plain(cells) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    /// Of 1, shown as a percentage.
    Share,
    /// A difference of shares, in percentage points.
    Points,
    Number,
    /// A difference of numbers.
    Change,
}

impl Unit {
    pub(super) fn show(self, value: f64) -> String {
        // Adding 0 turns the -0 of a small loss into 0.
        let tenths = (value * 1000.0).round() / 10.0 + 0.0;
        let hundredths = (value * 100.0).round() / 100.0 + 0.0;
        match self {
            Self::Share => format!("{tenths:.1}%"),
            Self::Points => format!("{tenths:+.1}"),
            Self::Number => format!("{hundredths:.2}"),
            Self::Change => format!("{hundredths:+.2}"),
        }
    }

    pub(super) fn range(self, interval: Interval) -> String {
        format!("{} to {}", self.show(interval.low), self.show(interval.high))
    }

    pub(super) fn with_margin(self, interval: Interval) -> String {
        format!("{} ± {}", self.show(interval.estimate), self.show(interval.margin()).trim_end_matches('%'))
    }

    /// The unit of a difference between two of these.
    pub(super) fn of_difference(self) -> Self {
        if matches!(self, Self::Share | Self::Points) { Self::Points } else { Self::Change }
    }
}
