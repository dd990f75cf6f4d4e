//! Lengths as people write them: `3`, `3mm`, `0.5 cm`, `1/8in`, `2.5x3.5"`. All come out as millimetres.

pub(crate) const MM_PER_INCH: f32 = 25.4;

const UNITS: [(&str, f32); 6] =
    [("mm", 1.), ("cm", 10.), ("inches", MM_PER_INCH), ("inch", MM_PER_INCH), ("in", MM_PER_INCH), ("\"", MM_PER_INCH)];

/// The number, and the millimetres of its unit if it names one.
fn number_and_unit(text: &str) -> Option<(f32, Option<f32>)> {
    let text = text.trim().to_lowercase();
    let named = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
    let (digits, unit) = named.unwrap_or((&text, None));
    let number = |digits: &str| digits.trim().parse::<f32>().ok();
    let value = match digits.split_once('/') {
        Some((above, below)) => number(above)? / number(below)?,
        None => number(digits)?,
    };
    value.is_finite().then_some((value, unit))
}

pub(crate) fn parse_length(text: &str) -> Option<f32> {
    let (number, unit) = number_and_unit(text)?;
    Some(number * unit.unwrap_or(1.))
}

/// Two lengths with one of the separators between them. A unit on one alone holds for both.
pub(crate) fn parse_lengths(text: &str, separators: &[char]) -> Option<(f32, f32)> {
    let (first, second) = text.split_once(separators)?;
    let ((first, first_unit), (second, second_unit)) = (number_and_unit(first)?, number_and_unit(second)?);
    let shared_unit = second_unit.or(first_unit).unwrap_or(1.);
    Some((first * first_unit.unwrap_or(shared_unit), second * shared_unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_in_millimetres_unless_it_names_a_unit() {
        for (text, millimetres) in [("3", 3.), ("3mm", 3.), (" 0.5 CM", 5.), ("1/8in", 3.175), ("-1\"", -25.4)] {
            assert_eq!(parse_length(text), Some(millimetres), "{text}");
        }
        for text in ["", "in", "nan", "inf", "1/0", "3 feet"] {
            assert_eq!(parse_length(text), None, "{text}");
        }
        assert_eq!(parse_lengths("2x4in", &['x']), Some((50.8, 101.6)));
        assert_eq!(parse_lengths("2in x 40mm", &['x']), Some((50.8, 40.)));
    }
}
