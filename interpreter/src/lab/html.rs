//! A page as one HTML file, with its charts as inline SVG. It runs no script and fetches nothing.

use super::page::{Chart, Page, ReportRow, Section, Unit};
use super::report::games;
use super::stats::Interval;
use crate::render::escape;

const STYLE: &str = include_str!("report.css");
const BAR_WIDTH: f64 = 240.0;
const MOST_BINS: i128 = 40;

pub(crate) fn render(page: &Page) -> String {
    let (title, subtitle) = (escape(&page.title), escape(&page.subtitle));
    let findings = each(&page.findings, |text| format!("<li>{}</li>", escape(text)));
    // A long table goes last, so that it does not push the charts out of sight.
    let (long, short): (Vec<_>, Vec<_>) = page.sections.iter().partition(|section| section.rows.len() > 20);
    let (short, charts, long) = (each(short, table), each(&page.charts, histograms), each(long, table));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<p class=\"note\">{subtitle}</p>\n\
         <ul>\n{findings}</ul>\n{short}{charts}{long}\
         <p class=\"note\">Every range, whisker and ± is a 95% interval. Made with Cardwright.</p>\n</html>\n"
    )
}

fn each<T>(items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> String {
    items.into_iter().map(|item| line(item) + "\n").collect()
}

fn table(section: &Section) -> String {
    // Bars of one unit share a scale.
    let reach = |unit: Unit| {
        let bars = section.rows.iter().filter_map(|row| row.bar).filter(|&(_, other)| other == unit);
        bars.map(|(interval, _)| interval.low.abs().max(interval.high.abs())).fold(1e-9, f64::max)
    };
    let (points, changes) = (reach(Unit::Points), reach(Unit::Change));
    let row = |row: &ReportRow| {
        let cell = |column| format!("<td>{}</td>", escape(row.cells.get(column).map_or("", String::as_str)));
        let cells: String = (0..section.headings.len()).map(cell).collect();
        let bar = row.bar.map_or(String::new(), |(interval, unit)| match unit {
            Unit::Points => bar(interval, -points, points),
            Unit::Change => bar(interval, -changes, changes),
            Unit::Share | Unit::Number => bar(interval, 0.0, 1.0),
        });
        format!("<tr{}>{cells}<td class=\"bar\">{bar}</td></tr>", if row.stands_out { " class=\"out\"" } else { "" })
    };
    let headings: String = section.headings[1..].iter().map(|text| format!("<th>{}</th>", escape(text))).collect();
    format!(
        "<section><h2>{}</h2><p class=\"note\">{}</p>\n<table><tr><th></th>{headings}<th></th></tr>\n{}</table></section>",
        escape(&section.headings[0]),
        section.note,
        each(&section.rows, row)
    )
}

/// A bar from zero to the estimate, and a whisker over the interval.
fn bar(interval: Interval, least: f64, most: f64) -> String {
    let x = |value: f64| (value - least) / (most - least) * BAR_WIDTH;
    let [zero, end, low, high] = [0.0, interval.estimate, interval.low, interval.high].map(x);
    format!(
        "<svg viewBox=\"-1 0 {} 18\" aria-hidden=\"true\"><rect class=\"track\" y=\"3\" width=\"{BAR_WIDTH}\" height=\"12\"/>\
         <rect class=\"s{}\" x=\"{:.1}\" y=\"3\" width=\"{:.1}\" height=\"12\"/>\
         <path class=\"axis\" d=\"M{zero:.1} 0v18\"/><path d=\"M{low:.1} 6v6m0-3H{high:.1}m0-3v6\"/></svg>",
        BAR_WIDTH + 2.0,
        u8::from(end < zero),
        zero.min(end),
        (end - zero).abs()
    )
}

fn histograms(chart: &Chart) -> String {
    let values = || chart.series.iter().flat_map(|(_, values)| values.keys()).map(|&value| i128::from(value));
    let (least, most) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let step = (most - least) / MOST_BINS + 1;
    let bins = ((most - least) / step + 1) as usize;
    let binned = chart.series.iter().map(|(name, values)| {
        let mut counts = vec![0; bins];
        values.iter().for_each(|(&value, count)| counts[((i128::from(value) - least) / step) as usize] += count);
        (name, counts)
    });
    let binned: Vec<(&String, Vec<u64>)> = binned.collect();
    let tallest = binned.iter().flat_map(|(_, counts)| counts).copied().max().unwrap_or(1).max(1);
    let width = 720.0 / bins.max(12) as f64;
    let figure = |(series, (name, counts)): (usize, &(&String, Vec<u64>))| {
        let column = |(bin, &count): (usize, &u64)| {
            let (x, height) = (bin as f64 * width + 20.0, count as f64 / tallest as f64 * 90.0);
            let (first, middle) = (least + bin as i128 * step, x + width / 2.0 - 1.0);
            let span = if step == 1 { first.to_string() } else { format!("{first} to {}", first + step - 1) };
            let label = format!("<text x=\"{middle:.1}\" y=\"108\">{first}</text>");
            format!(
                "<rect class=\"s{}\" x=\"{x:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{height:.1}\">\
                 <title>{span}: {}</title></rect>{}",
                series % 4,
                92.0 - height,
                width - 2.0,
                games(count),
                if bin % bins.div_ceil(14) == 0 { &label } else { "" }
            )
        };
        format!(
            "<figure><figcaption>{0}</figcaption><svg viewBox=\"0 0 760 112\" role=\"img\" aria-label=\"{1} {0}\">\n\
             {2}<path class=\"axis\" d=\"M18 92.5h724\"/></svg></figure>",
            escape(name),
            escape(&chart.title),
            each(counts.iter().enumerate(), column)
        )
    };
    format!(
        "<section><h2>{}</h2><p class=\"note\">The tallest column is {}.</p>\n{}</section>",
        escape(&chart.title),
        games(tallest),
        each(binned.iter().enumerate(), figure)
    )
}
