//! A page as one HTML file, with its charts as inline SVG. It runs no script and fetches nothing.

use super::page::{Chart, Page, ReportRow, Section, Trend, Unit};
use super::report::games;
use super::stats::{Interval, rounded};
use crate::render::escape;

const STYLE: &str = include_str!("report.css");
const BAR_WIDTH: f64 = 240.0;
/// The classes `s0`, `s1` and so on of the style sheet.
const COLOURS: usize = 6;
const MOST_BINS: i128 = 40;

pub(crate) fn render(page: &Page) -> String {
    let (title, subtitle) = (escape(&page.title), escape(&page.subtitle));
    let findings = each(&page.findings, |text| format!("<li>{}</li>", escape(text)));
    // A long table goes last, so that it does not push the charts out of sight.
    let (long, short): (Vec<_>, Vec<_>) = page.sections.iter().partition(|section| section.rows.len() > 20);
    let (short, charts, long) = (each(short, table), each(&page.charts, histograms), each(long, table));
    let trends = each(&page.trends, line_chart);
    let mut gaps = each(&page.unmeasured, |text| format!("<p class=\"note\">{}</p>", escape(text)));
    if !gaps.is_empty() {
        gaps = format!("<section><h2>Not measured</h2>\n{gaps}</section>\n");
    }
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<p class=\"note\">{subtitle}</p>\n\
         <ul>\n{findings}</ul>\n{short}{trends}{charts}{long}{gaps}\
         <p class=\"note\">Every range, whisker, band and ± is a 95% interval. Made with Cardwright.</p>\n</html>\n"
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

/// Each line has a band over its intervals.
fn line_chart(trend: &Trend) -> String {
    const LEFT: f64 = 56.0;
    const RIGHT: f64 = 740.0;
    const TOP: f64 = 10.0;
    const BOTTOM: f64 = 170.0;
    let points = || trend.lines.iter().flat_map(|(_, points)| points);
    let last = points().map(|&(round, _)| round).max().unwrap_or(0).max(2);
    let ticks = match trend.unit {
        Unit::Share => vec![0.0, 0.25, 0.5, 0.75, 1.0],
        _ => ticks(points().map(|(_, y)| y.low).fold(0.0, f64::min), points().map(|(_, y)| y.high).fold(0.0, f64::max)),
    };
    let (least, most) = (ticks[0], ticks[ticks.len() - 1]);
    let x = |round: usize| LEFT + (round - 1) as f64 / (last - 1) as f64 * (RIGHT - LEFT);
    let y = |value: f64| BOTTOM - (value - least) / (most - least) * (BOTTOM - TOP);
    let grid = each(&ticks, |&tick| {
        let label = if trend.unit == Unit::Share { format!("{}%", tick * 100.0) } else { rounded(tick).to_string() };
        let y = y(tick);
        format!(
            "<path class=\"grid\" d=\"M{LEFT} {y:.1}H{RIGHT}\"/><text class=\"tick\" x=\"48\" y=\"{:.1}\">{label}</text>",
            y + 4.0
        )
    });
    let rounds =
        each((1..=last).step_by(last.div_ceil(20)), |n| format!("<text x=\"{:.1}\" y=\"188\">{n}</text>", x(n)));
    let lines = each(trend.lines.iter().enumerate(), |(index, (name, points))| {
        let at = |round: usize, value: f64| format!("{:.1},{:.1} ", x(round), y(value));
        let middle: String = points.iter().map(|(round, figure)| at(*round, figure.estimate)).collect();
        let above = points.iter().map(|(round, figure)| at(*round, figure.high));
        let band: String = above.chain(points.iter().rev().map(|(round, figure)| at(*round, figure.low))).collect();
        let dots = each(points, |&(round, figure)| {
            let (x, y, shown) = (x(round), y(figure.estimate), trend.unit.with_margin(figure));
            format!(
                "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"2.5\"><title>{} round {round}: {shown}</title></circle>",
                escape(name)
            )
        });
        format!(
            "<g class=\"line s{}\"><polygon points=\"{band}\"/><polyline points=\"{middle}\"/>\n{dots}</g>",
            index % COLOURS
        )
    });
    let named = trend.lines.iter().enumerate().filter(|(_, (name, _))| !name.is_empty());
    let key =
        each(named, |(index, (name, _))| format!("<span class=\"s{}\">●</span> {}", index % COLOURS, escape(name)));
    format!(
        "<section><h2>{0}</h2><p class=\"note\">{key}</p>\n<svg viewBox=\"0 0 760 194\" role=\"img\" aria-label=\"{0}\">\n\
         {grid}{rounds}{lines}</svg></section>",
        escape(&trend.title)
    )
}

/// Two or more round numbers, evenly spaced, that reach past both ends.
fn ticks(least: f64, most: f64) -> Vec<f64> {
    let steps = (0..16).flat_map(|power| [1, 2, 5].map(|digit| (digit * 10_i64.pow(power)) as f64 / 100.0));
    let step = steps.take_while(|step| step * 2.0 < most - least).last().unwrap_or(1.0);
    let (first, last) = ((least / step).floor() as i64, (most / step).ceil() as i64);
    (first..=last.max(first + 1)).map(|tick| tick as f64 * step).collect()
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
                series % COLOURS,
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
