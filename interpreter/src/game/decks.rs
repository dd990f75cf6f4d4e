//! Deck lists: the text that a player brings, held to the ruleset's limits. A list is read as cards of
//! the pool, in the pool's order, so the order of its lines never changes a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Setup, seat_named};
use crate::content::names::fold;
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, listing, nearest};
use crate::limits;
use crate::rules::{DeckPart, POOL_BASE, Ruleset};
use crate::value::Value;

/// How many of each card, by its index in the ruleset.
pub(crate) type Counts = BTreeMap<usize, usize>;

impl Setup {
    /// Gives a seat the deck that a file lists. It holds for these rules only.
    pub(crate) fn bring(&mut self, rules: &Ruleset, seat: &str, list: &Arc<Source>) -> Result<()> {
        let seat = seat_named(rules.players.most, seat)? as usize;
        let mut lists = self.deck_lists.to_vec();
        lists.resize(lists.len().max(seat + 1), Vec::new());
        lists[seat] = read(rules, list)?;
        self.deck_lists = lists.into();
        Ok(())
    }
}

/// The cards of a whole, legal list.
pub(crate) fn read(rules: &Ruleset, source: &Arc<Source>) -> Result<Vec<Value>> {
    let start = Span::new(source, 0..0);
    if rules.deck_parts.is_empty() {
        let fault = Diagnostic::error("no-deck-lists", format!("{} takes no deck lists", rules.title));
        return Err(fault.help("leave the list out, or declare `deck_list` in the ruleset").into());
    }
    let (counts, mut faults) = read_partial(rules, source);
    // A line that names no card would be told of again as a card too few.
    if faults.iter().all(|fault| fault.code != "unknown-card") {
        faults.extend(standing(rules, &counts).iter().filter_map(|part| Some(part.fault(rules, &counts)?.at(&start))));
    }
    if faults.is_empty() && counts.is_empty() {
        faults.push(Diagnostic::error("deck-size", "this list has no card").at(&start).help(LINE_HELP));
    }
    let copies = |(&face, &count): (&usize, &usize)| (rules.cards[face].in_pool..).take(count);
    if faults.is_empty() { Ok(counts.iter().flat_map(copies).collect()) } else { Err(Error(faults)) }
}

/// The lines of a list that reads back as these cards.
pub(crate) fn lines(rules: &Ruleset, cards: &[Value]) -> Vec<String> {
    let face = |card: &Value| rules.pool_faces[(card - POOL_BASE) as usize] as usize;
    let line = |copies: &[Value]| format!("{} {}", copies.len(), rules.cards[face(&copies[0])].id);
    cards.chunk_by(|a, b| face(a) == face(b)).map(line).collect()
}

const LINE_HELP: &str = "write a count and a card's name or id on each line";

/// What a list holds so far, and the faults of its lines. Its size is for [`standing`] to judge.
pub(crate) fn read_partial(rules: &Ruleset, source: &Arc<Source>) -> (Counts, Vec<Diagnostic>) {
    let (index, mut counts, mut faults) = (Index::new(rules), Counts::new(), Vec::new());
    let place = |text: &str| {
        let start = text.as_ptr() as usize - source.text.as_ptr() as usize;
        Span::new(source, start..start + text.len())
    };
    for line in source.text.lines().map(without_comment).filter(|line| !fold(line).is_empty()) {
        if faults.len() == limits::DECK_LIST_FAULTS {
            break;
        }
        let readings = readings(line);
        let Some((count, name, faces)) = readings.iter().find_map(|&(n, name)| Some((n, name, index.find(name)?)))
        else {
            let name = likeliest_name(&readings);
            faults.extend((!index.is_heading(line)).then(|| unknown_card(rules, name).at(&place(name))));
            continue;
        };
        let &[face] = faces else {
            let ids = Vec::from_iter(faces.iter().map(|&face| &rules.cards[face].id));
            let fault = Diagnostic::error("unknown-card", format!("several cards are called `{name}`"));
            faults.push(fault.at(&place(name)).help(format!("write one of the ids {}", listing(&ids, 12))));
            continue;
        };
        let total = counts.entry(face).or_default();
        *total = total.saturating_add(count).min(limits::POOL + 1);
        faults.extend(excess(rules, face, *total).map(|fault| fault.at(&place(line))));
    }
    counts.retain(|_, count| *count > 0);
    (counts, faults)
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

/// The cards by id and by name, however those are spelt.
struct Index<'a> {
    rules: &'a Ruleset,
    faces: FxHashMap<String, Vec<usize>>,
    ids: FxHashMap<&'a str, [usize; 1]>,
}

impl<'a> Index<'a> {
    fn new(rules: &'a Ruleset) -> Self {
        let mut index = Self { rules, faces: FxHashMap::default(), ids: FxHashMap::default() };
        for (face, card) in rules.cards.values().enumerate() {
            index.ids.insert(&card.id, [face]);
            for spelling in [&card.id, &card.name] {
                let faces = index.faces.entry(fold(spelling)).or_default();
                faces.extend((faces.last() != Some(&face)).then_some(face));
            }
        }
        index
    }

    fn find(&self, name: &str) -> Option<&[usize]> {
        self.ids.get(name).map(|face| &face[..]).or_else(|| self.faces.get(&fold(name)).map(|faces| &faces[..]))
    }

    /// `Deck`, `Spells (10)`, or any words before a colon.
    fn is_heading(&self, line: &str) -> bool {
        let words = fold(line.split(['(', ':']).next().unwrap_or(line));
        let parts = self.rules.deck_parts.iter().map(|part| &*part.name);
        let mut known = parts.chain(self.rules.kinds.keys().map(|kind| &**kind)).chain(["deck", "main deck"]).map(fold);
        line.ends_with(':') || known.any(|known| words == known || words.strip_suffix('s') == Some(&known))
    }
}

fn without_comment(line: &str) -> &str {
    let starts_remark = |at: usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let marks = line.match_indices('#').chain(line.match_indices("//")).map(|(at, _)| at);
    // `Room #5` is a name.
    let is_number = |at: usize| at > 0 && line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let end = marks.filter(|&at| starts_remark(at) && !is_number(at)).min().unwrap_or(line.len());
    line[..end].trim().trim_start_matches(['-', '*', '•']).trim_start()
}

/// Each count and name that a line could stand for: as a bare name, which may hold digits, then with a
/// count before it, then after it; each also without the `x` of `2x`.
pub(super) fn readings(line: &str) -> Vec<(usize, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ",;:×*\"".contains(c);
    let count = |digits: &str| digits.parse().unwrap_or(usize::MAX);
    let mut readings = vec![(1, line)];
    let front = line.trim_start_matches('"');
    let rest = front.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < front.len() {
        let (count, name) = (count(&front[..front.len() - rest.len()]), rest.trim_matches(is_gap));
        let bare = name.strip_prefix(['x', 'X']).filter(|bare| bare.starts_with(is_gap));
        readings.extend([(count, bare.unwrap_or(name).trim_matches(is_gap)), (count, name)]);
    }
    let back = line.trim_end_matches([')', '"']);
    let rest = back.trim_end_matches(|c: char| c.is_ascii_digit());
    if rest.len() < back.len() {
        let (count, name) = (count(&back[rest.len()..]), rest.trim_matches(|c| is_gap(c) || c == '('));
        let bare = name.strip_suffix(['x', 'X']).filter(|bare| bare.ends_with(|c| is_gap(c) || c == '('));
        readings.extend([(count, bare.unwrap_or(name).trim_matches(|c| is_gap(c) || c == '(')), (count, name)]);
    }
    readings
}

/// The name to complain of when no reading is a card: without its count, if it has one.
pub(super) fn likeliest_name<'l>(readings: &[(usize, &'l str)]) -> &'l str {
    readings[usize::from(readings.len() > 2)].1
}
