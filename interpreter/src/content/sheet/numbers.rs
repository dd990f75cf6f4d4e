//! Numbers as spreadsheets spell them: `1,234.5`, `1.234,5`, `1 234,5`, `1.2E+3`.

/// Which decimal marks the cells of a column, or of a tab, prove to be in use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct DecimalMarks {
    point: bool,
    comma: bool,
}

impl DecimalMarks {
    pub fn learn(&mut self, text: &str) {
        match (with_mark(text, '.', ','), with_mark(text, ',', '.')) {
            (Some(_), None) => self.point = true,
            (None, Some(_)) => self.comma = true,
            _ => {}
        }
    }

    pub fn or(self, wider: Self) -> Self {
        if self == Self::default() { wider } else { self }
    }
}

/// The number in plain digits, or the text as it was if it is no number, or else the two that it could be.
pub(super) fn read(text: &str, marks: DecimalMarks, is_whole: bool, semicolons: bool) -> Result<String, [String; 2]> {
    let (by_point, by_comma) = match (with_mark(text, '.', ','), with_mark(text, ',', '.')) {
        (Some(by_point), Some(by_comma)) if by_point != by_comma => (by_point, by_comma),
        (by_point, by_comma) => return Ok(by_point.or(by_comma).unwrap_or_else(|| text.into())),
    };
    match (marks.point, marks.comma) {
        (true, false) => Ok(by_point),
        (false, true) => Ok(by_comma),
        (false, false) if !semicolons && (is_whole || text.contains('.')) => Ok(by_point),
        _ if is_whole && !text.ends_with("000") => Ok(text.replace(['.', ','], "")),
        _ => Err([by_point, by_comma]),
    }
}

/// The digits of `3rd`.
pub(super) fn of_ordinal(text: &str) -> Option<&str> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| text.strip_suffix(ending))?;
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

pub(super) fn is_number(text: &str) -> bool {
    with_mark(text, '.', ',').is_some() || with_mark(text, ',', '.').is_some()
}

fn with_mark(text: &str, mark: char, grouping: char) -> Option<String> {
    let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let sign = if text.starts_with(['-', '−']) { "-" } else { "" };
    let (digits, exponent) = unsigned.split_once(['e', 'E']).map_or((unsigned, None), |(a, b)| (a, Some(b)));
    let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
    let groups: Vec<_> = whole.split([grouping, ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let whole = groups.concat();
    let all_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if !all_digits || whole.len() + fraction.len() == 0 || (groups.len() > 1 && !is_grouped) {
        return None;
    }
    let plain = match fraction.trim_end_matches('0') {
        "" => format!("{sign}{whole:0>1}"),
        fraction => format!("{sign}{whole:0>1}.{fraction}"),
    };
    match exponent {
        Some(exponent) => Some(format!("{plain}e{exponent}").parse::<f64>().ok()?.to_string()),
        None => Some(plain),
    }
}
