//! Deck lists: the text that a player brings, held to the ruleset's limits. A list is read as cards of
//! the pool, in the pool's order, so the order of its lines never changes a game.

pub(crate) mod around;
mod exports;
mod names;
mod sections;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Setup;
use crate::content::names::fold;
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, SuggestionRation, counted, listing, nearest};
use crate::limits;
use crate::rules::places::seat_named;
use crate::rules::{DeckPart, Ruleset};
use crate::table::ids::{CardId, Thing};
use names::DeckIndex;
pub(super) use names::{likeliest_name, readings};
use sections::{DeckEntry, DeckText};

/// How many of each card, by its index in the ruleset.
pub(crate) type Counts = BTreeMap<usize, usize>;

impl Setup {
    /// Gives a seat the deck that a file lists. It holds for these rules only.
    pub(crate) fn bring(&mut self, rules: &Ruleset, seat: &str, list: &Arc<Source>) -> Result<()> {
        let seat = seat_named(rules.players.most, seat)?.index();
        let mut lists = self.deck_lists.to_vec();
        lists.resize(lists.len().max(seat + 1), Vec::new());
        lists[seat] = read(rules, list)?;
        self.deck_lists = lists.into();
        Ok(())
    }
}

/// The cards of a whole, legal list.
pub(crate) fn read(rules: &Ruleset, source: &Arc<Source>) -> Result<Vec<CardId>> {
    let start = Span::new(source, 0..0);
    if rules.deck_parts.is_empty() {
        let fault = Diagnostic::error("no-deck-lists", format!("{} takes no deck lists", rules.title));
        return Err(fault.help("leave the list out, or declare `deck_list` in the ruleset").into());
    }
    let (counts, mut faults) = read_partial(rules, source);
    // A line that names no card would be told of again as a card too few.
    if faults.iter().all(|fault| fault.code == "deck-copies") {
        faults.extend(standing(rules, &counts).iter().filter_map(|part| Some(part.fault(rules, &counts)?.at(&start))));
    }
    if faults.is_empty() && counts.is_empty() {
        faults.push(Diagnostic::error("deck-size", "this list has no card").at(&start).help(LINE_HELP));
    }
    if faults.is_empty() { Ok(cards_in_pool(rules, &counts)) } else { Err(Error(faults)) }
}

fn cards_in_pool(rules: &Ruleset, counts: &Counts) -> Vec<CardId> {
    counts.iter().flat_map(|(&face, &count)| rules.cards[face].copies_in_pool(count)).collect()
}

/// The lines of a list that reads back as these cards.
pub(crate) fn lines(rules: &Ruleset, cards: &[CardId]) -> Vec<String> {
    let face = |card: &CardId| rules.face_in_pool(*card).expect("a deck list holds cards of the pool");
    let index = DeckIndex::new(rules);
    let line = |copies: &[CardId]| format!("{} {}", copies.len(), index.unmistakable(face(&copies[0])));
    cards.chunk_by(|a, b| face(a) == face(b)).map(line).collect()
}

const LINE_HELP: &str = "write a count and a card's name or id on each line";

/// What a list holds so far, and the faults of its lines. Its size is for [`standing`] to judge.
pub(crate) fn read_partial(rules: &Ruleset, source: &Arc<Source>) -> (Counts, Vec<Diagnostic>) {
    let _ration = SuggestionRation::start();
    let list = match read_text(rules, source) {
        Ok(list) => list,
        Err(fault) => return (Counts::new(), vec![fault]),
    };
    let (mut counts, mut faults) = (Counts::new(), Vec::new());
    for entry in list.deck {
        if faults.len() == limits::DECK_LIST_FAULTS {
            break;
        }
        let name = &entry.name;
        match entry.faces[..] {
            [] => {
                let mut fault = unknown_card(rules, name).at(&entry.name_place);
                fault.notes.extend(source.encoding_warning().map(|warning| warning.message));
                faults.push(fault);
            }
            [face] => {
                let total = add(&mut counts, face, entry.count);
                faults.extend(excess(rules, face, total).map(|fault| fault.at(&entry.place)));
            }
            ref several => {
                let ids = Vec::from_iter(several.iter().map(|&face| &rules.cards[face].id));
                let fault = Diagnostic::error("unknown-card", format!("several cards are called `{name}`"));
                faults.push(fault.at(&entry.name_place).help(format!("write one of the ids {}", listing(&ids, 12))));
            }
        }
    }
    counts.retain(|_, count| *count > 0);
    (counts, faults)
}

/// Gives the card's new count.
fn add(counts: &mut Counts, face: usize, more: usize) -> usize {
    let total = counts.entry(face).or_default();
    *total = total.saturating_add(more).min(limits::POOL + 1);
    *total
}

fn read_text(rules: &Ruleset, source: &Arc<Source>) -> Result<DeckText, Diagnostic> {
    let index = DeckIndex::new(rules);
    let mut list = match exports::read(&index, source) {
        Some(exported) => exported?,
        None => sections::read(&index, source)?,
    };
    // Some programs put nothing but an empty line before a sideboard, and some people put one between the
    // parts of a deck. So it is a sideboard only if the deck is whole without it, and too large with it.
    if let Some(gap) = gap_after_whole_deck(rules, &list)
        && !is_whole(rules, &list.deck)
    {
        list.sideboard = list.deck.split_off(gap);
        list.only_gap = None;
    }
    Ok(list)
}

/// The list's only empty line, if the entries above it are a legal deck.
fn gap_after_whole_deck(rules: &Ruleset, list: &DeckText) -> Option<usize> {
    let has_limits = !rules.deck_parts.is_empty();
    list.only_gap.filter(|&gap| has_limits && is_whole(rules, &list.deck[..gap]))
}

fn is_whole(rules: &Ruleset, entries: &[DeckEntry]) -> bool {
    let mut counts = Counts::new();
    for entry in entries {
        let [face] = entry.faces[..] else { return false };
        if excess(rules, face, add(&mut counts, face, entry.count)).is_some() {
            return false;
        }
    }
    standing(rules, &counts).iter().all(|part| part.to_add() == 0 && part.to_cut() == 0)
}

/// What a list's owner should know of how it is read: that cards are left out as a sideboard, or may be one.
pub(crate) fn warnings(rules: &Ruleset, source: &Arc<Source>) -> Vec<Diagnostic> {
    let _ration = SuggestionRation::start();
    let Ok(list) = read_text(rules, source) else { return Vec::new() };
    let cards =
        |entries: &[DeckEntry]| counted(entries.iter().fold(0, |n, entry| entry.count.saturating_add(n)), "card");
    let mut warnings = Vec::new();
    if !list.has_marked_sideboard
        && let Some(first) = list.sideboard.first()
    {
        let message = format!(
            "the deck is whole above the empty line, so what follows, {}, is taken for a sideboard",
            cards(&list.sideboard)
        );
        let help = "put the line `Sideboard` before it, or take the empty line out";
        warnings.push(Diagnostic::warning("deck-sideboard", message).at(&first.place).help(help));
    }
    if let Some(gap) = gap_after_whole_deck(rules, &list) {
        let message = format!("what follows the empty line, {}, counts as part of the deck", cards(&list.deck[gap..]));
        let help = "if it is a sideboard, put the line `Sideboard` before it; if not, take the empty line out";
        warnings.push(Diagnostic::warning("deck-sideboard", message).at(&list.deck[gap].place).help(help));
    }
    warnings
}

fn unknown_card(rules: &Ruleset, name: &str) -> Diagnostic {
    let fault = Diagnostic::error("unknown-card", format!("{} has no card `{name}`", rules.title));
    let names = rules.cards.values().map(|card| &*card.name).chain(rules.cards.keys().map(|id| &**id));
    let holds_it = || names.clone().find(|known| name.len() > 3 && fold(known).contains(&fold(name)));
    match nearest(name, names.clone()).or_else(holds_it) {
        Some(meant) => fault.help(format!("did you mean `{meant}`?")),
        None => {
            fault.help(format!("{LINE_HELP}, or `#` before a remark; `cardwright cards {}` shows them", rules.name()))
        }
    }
}

fn excess(rules: &Ruleset, face: usize, count: usize) -> Option<Diagnostic> {
    let card = &rules.cards[face];
    let (name, allowed) = (&card.name, card.copies as usize);
    if count > 0 && !rules.deck_parts.iter().any(|part| part.faces.contains(&face)) {
        return Some(Diagnostic::error("deck-copies", format!("a deck may not hold `{name}`")).help("cut this line"));
    }
    let message = format!("a deck may hold {allowed} of `{name}`, and this one has {count}");
    (count > allowed).then(|| Diagnostic::error("deck-copies", message).help(format!("cut {}", count - allowed)))
}

/// How a list stands against one of the ruleset's limits.
pub(crate) struct Standing<'a> {
    pub part: &'a DeckPart,
    pub held: usize,
}

pub(crate) fn standing<'a>(rules: &'a Ruleset, counts: &Counts) -> Vec<Standing<'a>> {
    let held = |part: &DeckPart| counts.iter().filter(|(face, _)| part.faces.contains(face)).map(|(_, n)| n).sum();
    rules.deck_parts.iter().map(|part| Standing { part, held: held(part) }).collect()
}

impl Standing<'_> {
    pub fn to_add(&self) -> usize {
        self.part.least.saturating_sub(self.held)
    }

    pub fn to_cut(&self) -> usize {
        self.part.most.map_or(0, |most| self.held.saturating_sub(most))
    }

    pub fn fault(&self, rules: &Ruleset, counts: &Counts) -> Option<Diagnostic> {
        let DeckPart { name, least, most, faces } = self.part;
        let names = |keep: &dyn Fn(usize, usize) -> bool| {
            let cards = faces.iter().map(|face| (&rules.cards[*face], counts.get(face).copied().unwrap_or(0)));
            let kept = cards.filter(|&(card, count)| keep(count, card.copies as usize));
            listing(&Vec::from_iter(kept.map(|(card, _)| &card.name)), 8)
        };
        let help = match (self.to_add(), self.to_cut()) {
            (0, 0) => return None,
            (0, cut) => format!("cut {cut} of {}", names(&|count, _| count > 0)),
            (add, _) => format!("add {add} of {}", names(&|count, copies| count < copies)),
        };
        let wanted = match most {
            Some(most) if most == least => least.to_string(),
            Some(most) if *least == 0 => format!("at most {most}"),
            Some(most) => format!("{least} to {most}"),
            None => format!("at least {least}"),
        };
        let message = format!("a deck has {wanted} {name}, and this one has {}", self.held);
        Some(Diagnostic::error("deck-size", message).help(help))
    }
}
