//! What the look's cues say, as lines for beneath the table.

use indexmap::IndexSet;

use super::style::{BOLD, folded, line};
use crate::diagnostic::Error;
use crate::game::view::{CueMark, CueSite, Filling, Ground, Layout, Sentence, Spot, View};
use crate::rules::Ruleset;
use crate::rules::cues::{Cue, CueForm};

/// A longer list is cut short unless the whole table is asked for.
const MARKS_SHOWN: usize = 12;

/// A line for each figure and each warning. With `whole`, one for every cue, explained.
pub(super) fn draw(view: View, layout: &Layout, whole: bool) -> String {
    let (rules, shown, mut lines) = (view.rules(), view.cues(), Vec::new());
    for marks in shown.marks.chunk_by(|a, b| a.cue == b.cue) {
        let cue = &rules.cues.all[marks[0].cue];
        if !(whole || cue.warns || cue.form == CueForm::Figure) {
            continue;
        }
        let items = IndexSet::<_>::from_iter(marks.iter().map(|mark| mark_in_words(rules, layout, mark)));
        let mut items = Vec::from_iter(items.into_iter().filter(|item| !item.is_empty()));
        if !whole && items.len() > MARKS_SHOWN {
            let more = items.split_off(MARKS_SHOWN).len();
            items.push(format!("and {more} more"));
        }
        lines.push(cue_in_words(rules, cue, &items));
    }
    if !shown.faults.is_empty() {
        lines.push(Error(shown.faults).render(true));
    }
    lines.join("\n")
}

fn cue_in_words(rules: &Ruleset, cue: &Cue, items: &[String]) -> String {
    let mut words = rules.say(&cue.label);
    if !items.is_empty() {
        words += &format!(": {}", items.join("; "));
    }
    if let Some(text) = &cue.text {
        words += &format!(". {}", rules.say(text));
    }
    if cue.warns { format!("{BOLD}{}{BOLD:#}", folded(&line(&format!("! {words}")))) } else { folded(&line(&words)) }
}

fn mark_in_words(rules: &Ruleset, layout: &Layout, mark: &CueMark) -> String {
    let card = |spot: &Spot| {
        let name = layout.card_at(spot).and_then(|card| card.name(rules)).unwrap_or("a card");
        let placed = match spot.ground {
            Ground::Cell(cell) => Sentence::new("{card} on {cell}").with("cell", Filling::figure(cell.name(rules))),
            Ground::Zone(zone) => Sentence::new("{card} in {zone}").with("zone", Filling::figure(zone.phrase(rules))),
        };
        placed.with("card", Filling::figure(name)).translated(rules.translation())
    };
    let value = mark.value.as_ref().map(|text| rules.say(&text.filled(|_, value| value.plain(rules))));
    let subject = match &mark.on {
        CueSite::Game => return value.unwrap_or_default(),
        CueSite::Seat(seat) => seat.to_string(),
        CueSite::Cell(cell) => cell.name(rules),
        CueSite::Card(spot) => card(spot),
        CueSite::Link { from, to } => format!("{} → {}", card(from), card(to)),
    };
    value.map_or(subject.clone(), |value| format!("{subject} ({value})"))
}
