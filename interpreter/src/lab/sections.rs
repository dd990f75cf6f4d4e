//! The figures of one study, laid out as a page.

use std::collections::BTreeMap;

use super::choices::action_section;
use super::counts::SeriesCounts;
use super::page::{Chart, Page, ReportRow, Section, Unit};
use super::report::{NO_REASON, SeatReport, SimReport, games};
use super::stats::Interval;
use super::study::Study;

impl SimReport {
    /// The report as it is read, in a terminal or a browser.
    pub fn page(&self, study: &Study, counts: &SeriesCounts) -> Page {
        let mut sections = Vec::from(self.win_sections());
        sections.extend(self.skill.as_ref().map(|skill| skill.section()));
        sections.extend([self.lengths(), self.scores(study), self.ends(), action_section(&self.actions)]);
        sections.extend(self.course.sections());
        sections.extend(self.card_sections());
        let scores = self.seats.keys().zip(&counts.seats).map(|(name, seat)| (name.clone(), seat.score.values.clone()));
        let charts = [
            Chart { title: "Turns in a game".into(), series: vec![(String::new(), counts.turns.values.clone())] },
            Chart { title: "Final scores".into(), series: scores.collect() },
        ];
        let has_games = |chart: &Chart| !chart.series.iter().map(|(_, values)| values).all(BTreeMap::is_empty);
        Page {
            title: format!("{}: {}", study.title, games(self.games)),
            subtitle: study.conditions(),
            findings: self.findings.iter().map(|finding| finding.text.clone()).collect(),
            sections: sections
                .into_iter()
                .filter(|section| !section.rows.is_empty() && counts.finished() > 0)
                .collect(),
            unmeasured: self.unmeasured.iter().map(|(figure, why)| format!("{figure}: {why}")).collect(),
            trends: self.course.trends(),
            charts: charts.into_iter().filter(has_games).collect(),
        }
    }

    fn lengths(&self) -> Section {
        let row = |(name, mean): (&str, _)| ReportRow::plain([name.into(), Unit::Number.with_margin(mean)]);
        Section::new(["Length", "mean"], [("turns", self.length.turns), ("decisions", self.length.decisions)].map(row))
    }

    fn scores(&self, study: &Study) -> Section {
        let row = |name: &str, of: &dyn Fn(&SeatReport) -> Interval| {
            let means = self.seats.values().map(|seat| Unit::Number.with_margin(of(seat)));
            ReportRow::plain([name.to_string()].into_iter().chain(means))
        };
        let part = |name: &String| row(name, &|seat| seat.parts.get(name).copied().unwrap_or_default());
        let total = (study.parts.len() > 1).then(|| row("total", &|seat| seat.score));
        let headings = ["Mean score"].into_iter().chain(self.seats.keys().map(String::as_str));
        Section::new(headings, study.parts.iter().map(part).chain(total))
    }

    fn ends(&self) -> Section {
        let told = self.endings.iter().filter(|(reason, _)| self.endings.len() > 1 || *reason != NO_REASON);
        let rows =
            told.map(|(why, end)| ReportRow::measuring([why.clone(), end.games.to_string()], end.rate, Unit::Share));
        Section::new(["Endings", "games", "rate", "95% interval"], rows)
    }
}
