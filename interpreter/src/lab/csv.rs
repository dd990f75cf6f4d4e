//! Reports as spreadsheets.

use super::compare::Comparison;
use super::report::SimReport;
use super::stats::Interval;
use crate::content::sheet::write::of_rows;
use crate::diagnostic::printable;

/// A row for each card.
pub(crate) fn of_cards(report: &SimReport) -> String {
    let heading = "id,name,drawn,played,drawn_rate,drawn_low,drawn_high,played_rate,played_low,played_high,\
                   lift,lift_low,lift_high";
    let rows = report.cards.iter().map(|(id, card)| {
        let lift = if card.measured.is_some() { figures(card.lift) } else { Default::default() };
        let counts = [id.clone(), card.name.clone(), card.drawn.to_string(), card.played.to_string()];
        [&counts[..], &figures(card.drawn_rate), &figures(card.played_rate), &lift].concat()
    });
    write(heading, rows)
}

/// A row for each measure of each change.
pub(crate) fn of_differences(comparison: &Comparison) -> String {
    let rows = comparison.changes.iter().flat_map(|change| {
        change.differences.iter().map(|(name, measure)| {
            let sides = [change.name.clone(), name.clone(), measure.before.to_string(), measure.after.to_string()];
            [&sides[..], &figures(measure.difference), &[measure.stands_out.to_string()]].concat()
        })
    });
    write("change,measure,before,after,difference,low,high,stands_out", rows)
}

fn figures(interval: Interval) -> [String; 3] {
    [interval.estimate, interval.low, interval.high].map(|figure| figure.to_string())
}

/// Without the last line's end.
fn write(heading: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let heading = heading.split(',').map(String::from).collect();
    printable(String::from_utf8_lossy(&of_rows(std::iter::once(heading).chain(rows))).trim_end())
}
