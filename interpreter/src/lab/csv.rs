//! Reports as spreadsheets.

use super::compare::Comparison;
use super::report::Report;
use super::stats::Interval;

/// A row for each card.
pub(crate) fn of_cards(report: &Report) -> String {
    let heading = "id,name,drawn,played,drawn_rate,drawn_low,drawn_high,played_rate,played_low,played_high,\
                   lift,lift_low,lift_high";
    let rows = report.cards.iter().map(|(id, card)| {
        let lift = if card.measured.is_some() { figures(card.lift) } else { Default::default() };
        let counts = [text(id), text(&card.name), card.drawn.to_string(), card.played.to_string()];
        [&counts[..], &figures(card.drawn_rate), &figures(card.played_rate), &lift].concat()
    });
    write(heading, rows)
}

/// A row for each measure of each change.
pub(crate) fn of_differences(comparison: &Comparison) -> String {
    let rows = comparison.changes.iter().flat_map(|change| {
        change.differences.iter().map(|(name, measure)| {
            let sides = [text(&change.name), text(name), measure.before.to_string(), measure.after.to_string()];
            [&sides[..], &figures(measure.difference), &[measure.stands_out.to_string()]].concat()
        })
    });
    write("change,measure,before,after,difference,low,high,stands_out", rows)
}

fn figures(interval: Interval) -> [String; 3] {
    [interval.estimate, interval.low, interval.high].map(|figure| figure.to_string())
}

/// Kept from being taken for a formula.
fn text(text: &str) -> String {
    let text = crate::diagnostic::printable(text);
    if text.starts_with(['=', '+', '-', '@', '\t']) { format!("'{text}") } else { text }
}

fn write(heading: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(format!("{heading}\n").into_bytes());
    rows.for_each(|row| writer.write_record(row).expect("rows of one length, written to memory"));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).trim_end().into()
}
