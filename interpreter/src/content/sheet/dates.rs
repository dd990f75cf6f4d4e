//! Dates as people spell them. Whether `03/04/2001` is in March is for the rest of its column to say.

use crate::value::{Value, parse_date, show_date};

/// Where the year, the month and the day stand among three numbers.
type Order = [usize; 3];

const DAY_FIRST: Order = [2, 1, 0];
const MONTH_FIRST: Order = [2, 0, 1];
const YEAR_FIRST: Order = [0, 1, 2];

/// A year of two digits is read as spreadsheets read it: from this one to 99 years later.
pub(super) const CENTURY_START: Value = 1930;

/// How each month's name starts in English, German, French, Spanish, Italian and Dutch.
const MONTHS: [&str; 12] = [
    "jan jän ene gen",
    "feb fév fev",
    "mar mär mrz maa mrt",
    "apr avr abr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug aoû aou ago",
    "sep set",
    "oct okt ott",
    "nov",
    "dec dez déc dic",
];

/// The orders that every date of a column can be read in.
#[derive(Clone, Debug)]
pub(super) struct Orders(Vec<Order>);

impl Default for Orders {
    fn default() -> Self {
        Self(vec![DAY_FIRST, MONTH_FIRST, YEAR_FIRST])
    }
}

impl Orders {
    pub fn learn(&mut self, text: &str) {
        let Some(spelt) = DateParts::new(text) else { return };
        let (_, first_digits) = spelt.parts[0];
        // A month's name, or a whole year at the start, tells nothing of how the other dates are ordered.
        if spelt.month_at.is_some() || first_digits >= 4 {
            return;
        }
        if Self::default().0.iter().any(|&order| spelt.date(order).is_some()) {
            self.0.retain(|&order| spelt.date(order).is_some());
        }
    }
}

pub(super) enum DateReading {
    /// As `2001-02-15`, and whether its century was left out.
    Date(String, bool),
    Either(String, String),
    NoDate,
}

pub(super) fn read(text: &str, column: &Orders) -> DateReading {
    let Some(spelt) = DateParts::new(text) else { return DateReading::NoDate };
    let mut orders = Orders::default().0;
    orders.retain(|&order| spelt.date(order).is_some());
    let mut prefer = |is_likely: &dyn Fn(&Order) -> bool| {
        if orders.iter().any(is_likely) {
            orders.retain(is_likely);
        }
    };
    if spelt.month_at.is_none() {
        prefer(&|order| column.0.contains(order));
    }
    // Nobody writes `01/02/03` with the year first, or `03.04.2001` with the month first.
    prefer(&|&order| order != YEAR_FIRST || (text.contains('-') && spelt.month_at.is_none()));
    prefer(&|&order| order == DAY_FIRST || !spelt.dotted);
    let mut dates: Vec<_> = orders.iter().filter_map(|&order| spelt.date(order)).collect();
    dates.dedup();
    match dates[..] {
        [] => DateReading::NoDate,
        [date] => {
            let [year_at, _, _] = orders[0];
            let (_, year_digits) = spelt.parts[year_at];
            DateReading::Date(show_date(date), year_digits == 2)
        }
        [one, other, ..] => DateReading::Either(show_date(one), show_date(other)),
    }
}

struct DateParts {
    /// Each number, with how many digits it has.
    parts: [(Value, usize); 3],
    /// Which of them was a month's name.
    month_at: Option<usize>,
    dotted: bool,
}

impl DateParts {
    fn new(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        let day = match lower.split_once(':') {
            Some((before, _)) => before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['t', ' ']),
            None => &lower,
        };
        let mut words: Vec<_> = day.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.retain(|word| !["of", "de", "the"].contains(word));
        match words[..] {
            [all] if all.len() == 8 && all.is_ascii() => words = vec![&all[..4], &all[4..6], &all[6..]],
            [weekday, _, _, _] if weekday.chars().all(char::is_alphabetic) => words = words[1..].to_vec(),
            _ => {}
        }
        let words: [&str; 3] = words.try_into().ok()?;
        let (mut parts, mut month_at) = ([(0, 0); 3], None);
        for (at, word) in words.into_iter().enumerate() {
            let digits = ["st", "nd", "rd", "th", "er"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
            parts[at] = match digits.parse() {
                Ok(number) => (number, digits.len()),
                Err(_) if month_at.is_some() => return None,
                Err(_) => {
                    month_at = Some(at);
                    let month =
                        MONTHS.iter().position(|starts| starts.split(' ').any(|start| word.starts_with(start)))?;
                    (month as Value + 1, 1)
                }
            };
        }
        Some(Self { parts, month_at, dotted: day.contains('.') })
    }

    fn date(&self, order: Order) -> Option<Value> {
        let [year, (month, month_digits), (day, day_digits)] = order.map(|at| self.parts[at]);
        let year = match year {
            (year, 4) => year,
            (year, 2) => CENTURY_START + (year - CENTURY_START).rem_euclid(100),
            _ => return None,
        };
        let is_month_misplaced = self.month_at.is_some_and(|at| at != order[1]);
        if is_month_misplaced || month_digits > 2 || day_digits > 2 {
            return None;
        }
        parse_date(&format!("{year:04}-{month}-{day}"))
    }
}
