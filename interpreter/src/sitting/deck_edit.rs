//! Adding a card to a deck list, or taking one out. The list is its owner's text, so only one line of it changes:
//! remarks, a sideboard and lines with slips all stay.

use crate::content::names::fold;
use crate::diagnostic::Source;
use crate::game::decks::{self, Counts};
use crate::rules::Ruleset;

/// Each is tried by reading the whole list.
const LINES_TRIED: usize = 12;

/// With one more of a card, or one fewer. `None` if no one line can do that, as in a program's export.
pub(super) fn with_one(rules: &Ruleset, list: &str, face: usize, is_added: bool) -> Option<String> {
    let read = |list: &str| decks::read_partial(rules, &Source::new("the list", list)).0;
    let (card, mut wanted) = (&rules.cards[face], read(list));
    let step = |count: usize| if is_added { count + 1 } else { count.saturating_sub(1) };
    let held = wanted.get(&face).copied().unwrap_or(0);
    if step(held) == held || (is_added && held >= card.copies as usize) {
        return Some(list.into());
    }
    wanted.insert(face, step(held));
    wanted.retain(|_, count| *count > 0);

    let lines = Vec::from_iter(list.lines());
    let spliced = |replaced: std::ops::Range<usize>, line: Option<String>| {
        let lines =
            lines[..replaced.start].iter().copied().chain(line.as_deref()).chain(lines[replaced.end..].to_vec());
        lines.map(|line| format!("{line}\n")).collect::<String>()
    };
    let names = [fold(&card.name), fold(&card.id)];
    let recounted = |index: usize| {
        let line = lines[index].trim();
        let count = *read(line).get(&face)?;
        let changed = match line.strip_prefix(&count.to_string()) {
            Some(rest) => format!("{}{rest}", step(count)),
            None => {
                let (entry, remark) = line.split_at(line.find(" #").unwrap_or(line.len()));
                // As in `Fox` or `Fox x2`. Whatever else the line held would be lost.
                let is_count = |rest: &str| rest.chars().all(|c| c == 'x' || c.is_ascii_digit());
                names.iter().find(|name| fold(entry).strip_prefix(*name).is_some_and(is_count))?;
                format!("{} {}{remark}", step(count), name_in_a_list(rules, face))
            }
        };
        Some(spliced(index..index + 1, (step(count) > 0).then_some(changed)))
    };
    let may_name_it = |index: &usize| names.iter().any(|name| fold(lines[*index]).contains(name));
    let changed = (0..lines.len()).filter(may_name_it).take(LINES_TRIED).filter_map(recounted);
    // After the last card, or else at the top, where no sideboard has begun.
    let end = lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
    let new_line = |at: usize| spliced(at..at, Some(format!("1 {}", name_in_a_list(rules, face))));
    let added = [end, 0].into_iter().filter(|_| is_added).map(new_line);
    changed.chain(added).find(|edited| read(edited) == wanted)
}

/// The cards that a list holds, and nothing else of it.
pub(super) fn plain_list(rules: &Ruleset, counts: &Counts) -> String {
    counts.iter().map(|(&face, count)| format!("{count} {}\n", rules.cards[face].id)).collect()
}

/// Its name, or its id if several cards have that name.
fn name_in_a_list(rules: &Ruleset, face: usize) -> &str {
    let card = &rules.cards[face];
    let by_name = decks::read_partial(rules, &Source::new("the list", &format!("1 {}", card.name))).0;
    if by_name.contains_key(&face) { &card.name } else { &card.id }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Variant;

    #[test]
    fn only_the_line_of_the_card_changes() {
        let rules = Ruleset::load("skirmish", &Variant::default()).unwrap();
        let change = |list, is_added| with_one(&rules, list, rules.cards.get_index_of("scout").unwrap(), is_added);
        for (before, is_added, after) in [
            ("", true, "1 Scout\n"),
            ("# mine\n2 Scuot\n1x scout # fast\n", true, "# mine\n2 Scuot\n2x scout # fast\n"),
            ("Scout # fast\n3 Nobody", true, "2 Scout # fast\n3 Nobody\n"),
            ("2 Scuot\n1 Scout\n", false, "2 Scuot\n"),
            ("2 Scuot", false, "2 Scuot"),
            ("2 Scuot\nSideboard\n1 Scout\n", true, "1 Scout\n2 Scuot\nSideboard\n1 Scout\n"),
        ] {
            assert_eq!(change(before, is_added).as_deref(), Some(after), "{before}");
        }
        let export = r#"<cockatrice_deck><zone name="main"><card number="2" name="Scout"/></zone></cockatrice_deck>"#;
        assert_eq!(change(export, false), None);
    }
}
