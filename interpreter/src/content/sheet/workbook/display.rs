//! A workbook's numbers, and how their formats show them: 0.5 as `50%`, 7 as `007`, 36937 as a date.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rustc_hash::FxHashMap;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::too_large;
use crate::content::sheet::tab::{Cell, Stored};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// As in Excel.
const LONGEST_CODE: usize = 255;
/// No spreadsheet keeps more, and `ssfmt` overflows on many more.
const MOST_DIGITS: usize = 15;
/// From 1 January 1000 to 31 December 9999, in days from 30 December 1899.
const DAYS_OF_DATES: std::ops::Range<f64> = -328_716.0..2_958_466.0;
const DAYS_BEFORE_1904: f64 = 1462.;

/// The formats of an XLSX or an XLS. A cell has a style, and a style the number of a format.
#[derive(Default)]
pub(super) struct DisplayFormats {
    /// The workbook counts days from 1904, as Excel for Mac once did.
    pub from_1904: bool,
    /// The number of each style's format.
    styles: Vec<u32>,
    /// `None` for one that cannot be understood.
    parsed: FxHashMap<u32, Option<NumberFormat>>,
}

impl DisplayFormats {
    pub fn declare(&mut self, id: u32, code: &str) -> Result<(), Diagnostic> {
        if self.parsed.len() == limits::WORKBOOK_FORMATS {
            return Err(too_large(format!("{} formats for numbers", limits::WORKBOOK_FORMATS)));
        }
        self.parsed.insert(id, parse(code));
        Ok(())
    }

    pub fn add_style(&mut self, id: u32) {
        self.styles.push(id);
        if let Some(code) = ssfmt::format_code_from_id(id).filter(|_| !is_local_date(id)) {
            self.parsed.entry(id).or_insert_with(|| parse(code));
        }
    }

    pub fn cell(&self, number: f64, style: usize) -> Cell {
        let id = self.styles.get(style).copied().unwrap_or(0);
        let format = self.parsed.get(&id).and_then(Option::as_ref);
        let is_date = format.map_or(is_local_date(id), counts_days);
        let days = if self.from_1904 { number + DAYS_BEFORE_1904 } else { number };
        let is_time_of_day = (0.0..1.0).contains(&number);
        let cell = if is_date && !is_time_of_day && DAYS_OF_DATES.contains(&days) {
            Cell::new(&date(days), Stored::Text)
        } else {
            number_cell(number)
        };
        // Excel has no way to show a date before 1900, so ours stands.
        let can_show = number.abs() < 1e15 && (!is_date || (number >= 0. && DAYS_OF_DATES.contains(&days)));
        match format.filter(|_| can_show).and_then(|format| self.show(number, format)) {
            Some(shown) => cell.shown_as(&shown),
            None => cell,
        }
    }

    fn show(&self, number: f64, format: &NumberFormat) -> Option<String> {
        let date_system = if self.from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        catch_unwind(AssertUnwindSafe(|| format.try_format(number, &options).ok())).ok()?
    }
}

fn parse(code: &str) -> Option<NumberFormat> {
    let shows_it_plainly = code.eq_ignore_ascii_case("general") || code == "@";
    let digits = |section: &str| section.matches(|c: char| c.is_ascii_digit() || "#?".contains(c)).count();
    if shows_it_plainly || code.len() > LONGEST_CODE || code.split(';').any(|section| digits(section) > MOST_DIGITS) {
        return None;
    }
    catch_unwind(|| NumberFormat::parse(code).ok()).ok()?
}

/// Built-in formats that show a date in the way of the reader's country, which we do not know.
fn is_local_date(id: u32) -> bool {
    matches!(id, 14 | 22 | 27..=36 | 50..=58)
}

/// Whether it shows a date or a time, and not a length of time such as `[h]:mm`.
fn counts_days(format: &NumberFormat) -> bool {
    let is_elapsed = |part: &ssfmt::ast::FormatPart| matches!(part, ssfmt::ast::FormatPart::Elapsed(_));
    format.sections().first().is_some_and(|first| first.has_date_parts() && !first.parts.iter().any(is_elapsed))
}

/// A spreadsheet shows 15 digits, and so hides that 0.1 + 0.2 is not quite 0.3.
pub(super) fn number_cell(number: f64) -> Cell {
    let rounded = if number.fract() == 0. && number.abs() < 1e15 {
        number
    } else {
        format!("{number:.14e}").parse().unwrap_or(number)
    };
    Cell::new(&rounded.to_string(), Stored::Number)
}

pub(super) fn truth_cell(truth: bool) -> Cell {
    Cell::new(&truth.to_string(), Stored::Text).shown_as(if truth { "TRUE" } else { "FALSE" })
}

/// As `2001-02-15`, from the days since 30 December 1899.
fn date(days: f64) -> String {
    // A time within half a millisecond of midnight is shown as the next day.
    let mut days = (days + 0.5 / 86_400_000.).floor() as i64;
    // Excel takes 1900 for a leap year, so its first two months are a day off. Earlier dates are not Excel's.
    if (1..60).contains(&days) {
        days += 1;
    }
    // Years are counted from March here, which puts the leap day last. 400 of them are 146,097 days.
    let since_year_0 = days + 693_899;
    let (era, day_of_era) = (since_year_0 / 146_097, since_year_0 % 146_097);
    let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let months_from_march = (5 * day_of_year + 2) / 153;
    let day = day_of_year - (153 * months_from_march + 2) / 5 + 1;
    let month = (months_from_march + 2) % 12 + 1;
    let year = era * 400 + year_of_era + i64::from(month <= 2);
    format!("{year:04}-{month:02}-{day:02}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_dates_before_and_after_1900() {
        let days = [-328_716., -14_646., -1., 1., 59., 61., 36_585.75, 36_937., 2_958_465.];
        let dates =
            "1000-01-01 1859-11-24 1899-12-29 1900-01-01 1900-02-28 1900-03-01 2000-02-29 2001-02-15 9999-12-31";
        assert_eq!(days.map(date).join(" "), dates);
    }

    #[test]
    fn a_number_keeps_its_value_and_how_it_is_shown() {
        for (code, number, value, shown) in [
            ("0%", 0.5, "0.5", "50%"),
            ("000", 7., "7", "007"),
            ("+0;-0;0", 2., "2", "+2"),
            ("0 \"gold\"", 3., "3", "3 gold"),
            ("\"$\"#,##0.00", 1234.5, "1234.5", "$1,234.50"),
            ("h:mm", 0.0625, "0.0625", "1:30"),
            ("[h]:mm", 1.5, "1.5", "36:00"),
            ("m/d", 36_937., "2001-02-15", "2/15"),
            ("d mmm yyyy", -14_646., "1859-11-24", "1859-11-24"),
            ("0.000000000000000000000000", 0.5, "0.5", "0.5"),
            ("General", 0.1 + 0.2, "0.3", "0.3"),
        ] {
            let mut formats = DisplayFormats::default();
            formats.declare(164, code).unwrap();
            formats.add_style(164);
            let cell = formats.cell(number, 0);
            assert_eq!((&*cell.text, cell.shown()), (value, shown), "{code}");
        }
    }
}
