//! Reports as spreadsheets.

use super::compare::Comparison;
use super::report::SimReport;
use super::stats::Interval;
use crate::content::sheet::write::of_rows;
use crate::diagnostic::printable;

/// A row for each card.
pub(crate) fn of_cards(report: &SimReport) -> String {
    let heading = "id,name,drawn,played,drawn_rate,drawn_low,drawn_high,played_rate,played_low,played_high,\
                   lift,lift_low,lift_high,taken,offered,taken_rate,taken_low,taken_high,\
                   taken_win_rate,taken_win_low,taken_win_high,taken_lift,taken_lift_low,taken_lift_high,\
                   score_lift,score_lift_low,score_lift_high,taken_score_lift,taken_score_lift_low,taken_score_lift_high";
    let rows = report.cards.iter().map(|(id, card)| {
        let counts = [card.name.clone(), card.drawn.to_string(), card.played.to_string()];
        let mut row = [&[id.clone()][..], &counts, &figures(card.drawn_rate), &figures(card.played_rate)].concat();
        row.extend(if_measured(card.has_lift.then_some(card.lift)));
        let taken = card.taken.as_ref();
        row.extend(taken.map_or_else(Default::default, |taken| [taken.times, taken.offered].map(|n| n.to_string())));
        row.extend(if_measured(taken.and_then(|taken| taken.rate)));
        row.extend(if_measured(taken.and_then(|taken| taken.win_rate)));
        row.extend(if_measured(taken.and_then(|taken| taken.lift)));
        row.extend(if_measured(card.score_lift));
        row.extend(if_measured(taken.and_then(|taken| taken.score_lift)));
        row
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

fn if_measured(interval: Option<Interval>) -> [String; 3] {
    interval.map(figures).unwrap_or_default()
}

/// Without the last line's end.
fn write(heading: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let heading = heading.split(',').map(String::from).collect();
    printable(String::from_utf8_lossy(&of_rows(std::iter::once(heading).chain(rows))).trim_end())
}
