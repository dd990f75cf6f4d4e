//! What may be typed next, in words: lettered options, the items of a list, or a range of numbers.

use std::ops::RangeInclusive;

use super::picker::{DONE, Picker};
use super::style::wrapped;

pub(super) const OPTIONS_SHOWN: usize = 78;

/// Each line after a line break and an indent.
pub(super) fn draw(picker: &Picker) -> String {
    if let Some(numbers) = picker.wide_range() {
        return wrapped(&format!("Type a number: {}.", runs(&numbers)), 2);
    }
    let options = picker.options();
    let keyed = options.iter().take(OPTIONS_SHOWN).enumerate().map(|(index, option)| {
        let option = if picker.items.contains(&index) { format!("[{option}]") } else { option.to_string() };
        format!("{}) {option}", Picker::key(index)).replace(' ', "\u{a0}")
    });
    let more =
        (options.len() > OPTIONS_SHOWN).then(|| format!("and {} more; Tab completes", options.len() - OPTIONS_SHOWN));
    let mut text = wrapped(&Vec::from_iter(keyed.chain(more)).join("   "), 2).replace('\u{a0}', " ");
    if let Some(list) = picker.list() {
        let count = how_many(&list.lengths);
        text += &wrapped(&format!("Pick {count}, then type `{DONE}`. Pick one again to put it back."), 2);
    }
    text
}

pub(super) fn how_many(lengths: &RangeInclusive<usize>) -> String {
    match (*lengths.start(), *lengths.end()) {
        (least, most) if least == most => least.to_string(),
        (0, most) => format!("up to {most}"),
        (least, most) => format!("{least} to {most}"),
    }
}

/// `0 to 9, 20`, of numbers in order.
fn runs(numbers: &[i64]) -> String {
    const RUNS_SHOWN: usize = 6;
    let in_words = |run: &[i64]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let mut runs = Vec::from_iter(numbers.chunk_by(|before, next| before + 1 == *next).map(in_words));
    if runs.len() > RUNS_SHOWN {
        runs.splice(RUNS_SHOWN - 2..runs.len() - 1, ["…".into()]);
    }
    runs.join(", ")
}
