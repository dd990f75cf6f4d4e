//! A deck list in plain text: its cards, the headings among them, and where its sideboard starts.

use std::sync::Arc;

use super::names::{CountedName, DeckIndex, likeliest_name, readings, without_printing, without_remark};
use crate::content::names::fold;
use crate::diagnostic::{Diagnostic, Source, Span, nearest};
use crate::limits;

/// So many of one card.
pub(super) struct DeckEntry {
    pub count: usize,
    pub name: String,
    /// The cards of that name, of which there should be one.
    pub faces: Vec<usize>,
    pub place: Span,
    pub name_place: Span,
}

#[derive(Default)]
pub(super) struct DeckText {
    pub deck: Vec<DeckEntry>,
    pub sideboard: Vec<DeckEntry>,
    pub has_marked_sideboard: bool,
    /// How many entries are above the empty line, in a list that has no heading and one such line among its cards.
    pub only_gap: Option<usize>,
}

impl DeckText {
    pub fn add(&mut self, entry: DeckEntry, in_sideboard: bool) -> Result<(), Diagnostic> {
        if self.deck.len() + self.sideboard.len() == limits::DECK_LIST_LINES {
            let message = format!("a deck list may have {} lines", limits::DECK_LIST_LINES);
            return Err(Diagnostic::error("limit", message)
                .at(&entry.place)
                .help("give each card one line and a count"));
        }
        if in_sideboard {
            self.has_marked_sideboard = true;
            self.sideboard.push(entry);
        } else {
            self.deck.push(entry);
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum DeckSection {
    Deck,
    Sideboard,
    /// A few lines up to an empty one, which name the deck or repeat a card of its sideboard.
    Preface,
}

pub(super) fn read(index: &DeckIndex, source: &Arc<Source>) -> Result<DeckText, Diagnostic> {
    let place = |text: &str| {
        let start = text.as_ptr() as usize - source.text.as_ptr() as usize;
        Span::new(source, start..start + text.len())
    };
    let (mut list, mut section) = (DeckText::default(), DeckSection::Deck);
    let (mut gaps, mut has_headings) = (Vec::new(), false);
    let mut lines = source.text.lines().map(str::trim);
    while let Some(line) = lines.next() {
        if line.is_empty() {
            if section == DeckSection::Preface {
                section = DeckSection::Deck;
            }
            if !list.deck.is_empty() && gaps.last() != Some(&list.deck.len()) {
                gaps.push(list.deck.len());
            }
            continue;
        }
        let marked = line.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("SB:")) && line.len() > 3;
        let line = if marked { line[3..].trim_start() } else { line };
        let plain = without_remark(line);
        let named = match index.read_line(line) {
            Some(named) => named,
            None => {
                let started = section_started_by(index, line);
                section = started.unwrap_or(section);
                if started.is_some() || is_passed_over(index, plain, lines.clone()) {
                    has_headings |= started.is_some() || !plain.is_empty();
                    continue;
                }
                let name = likeliest_name(&readings(plain));
                let name = without_printing(name).pop().unwrap_or(name);
                CountedName { count: leading_count(plain).unwrap_or(1), name, faces: Vec::new() }
            }
        };
        if section != DeckSection::Preface {
            let CountedName { count, name, faces } = named;
            let whole = if plain.len() < name.len() { line } else { plain };
            let entry = DeckEntry { count, name: name.into(), faces, place: place(whole), name_place: place(name) };
            list.add(entry, marked || section == DeckSection::Sideboard)?;
        }
    }
    gaps.retain(|&gap| gap < list.deck.len());
    if gaps.len() == 1 && !has_headings && !list.has_marked_sideboard {
        list.only_gap = Some(gaps[0]);
    }
    Ok(list)
}

/// `Spells (10)` as `spells`.
fn heading_words(line: &str) -> String {
    fold(line.split(['(', ':']).next().unwrap_or(line))
}

/// Whether the game itself has a kind, or a part of a deck, of this name.
fn is_of_the_game(index: &DeckIndex, words: &str) -> bool {
    let parts = index.rules.deck_parts.iter().map(|part| &*part.name);
    let mut known = parts.chain(index.rules.kinds.keys().map(|kind| &**kind)).map(fold);
    known.any(|known| words == known || words.strip_suffix('s') == Some(&known))
}

fn section_started_by(index: &DeckIndex, line: &str) -> Option<DeckSection> {
    // `Sideboard: none yet` is a remark or a slip, and no heading.
    if line.split_once(':').is_some_and(|(_, rest)| without_remark(rest).contains(char::is_alphabetic)) {
        return None;
    }
    let plain = without_remark(line);
    // Some programs write a heading as a remark: `// 15 Sideboard`.
    let words = heading_words(if plain.is_empty() { line.trim_matches(|c: char| !c.is_alphabetic()) } else { plain });
    let is_bare = line.chars().all(char::is_alphabetic);
    match &*words {
        "deck" | "main" | "maindeck" | "mainboard" | "commander" => Some(DeckSection::Deck),
        _ if is_of_the_game(index, &words) => None,
        "sideboard" | "sidedeck" | "maybeboard" => Some(DeckSection::Sideboard),
        "about" | "companion" if is_bare => Some(DeckSection::Preface),
        _ => None,
    }
}

/// Whether a line that names no card is a remark, a heading or a program's own note. `rest` are the lines after it.
fn is_passed_over<'l>(index: &DeckIndex, line: &str, rest: impl Iterator<Item = &'l str>) -> bool {
    let is_rule = fold(line).is_empty();
    let is_banner = line.ends_with("***");
    let is_of_a_program = ["NAME:", "AUTHOR:", "LAYOUT "].iter().any(|start| line.starts_with(start));
    let words = heading_words(line);
    let is_known_heading = words.starts_with("totalcards") || is_of_the_game(index, &words);
    is_rule
        || is_banner
        || is_of_a_program
        || is_known_heading
        || line.ends_with(':')
        || is_counted_heading(index, line, rest)
}

/// `Animals: 4` above lines that start with their counts. It could also be four of a card that is misspelt, so
/// the count must be that of the lines below, or the words like no card's name.
fn is_counted_heading<'l>(index: &DeckIndex, line: &str, rest: impl Iterator<Item = &'l str>) -> bool {
    const LINES_COUNTED: usize = 1_000;
    let split = line.trim_end_matches(')').rsplit_once([':', '(']).or_else(|| line.rsplit_once(" - "));
    let Some((words, Ok(stated))) = split.map(|(words, count)| (words.trim(), count.trim().parse::<usize>())) else {
        return false;
    };
    if leading_count(words).is_some() {
        return false;
    }
    let counts = Vec::from_iter(rest.take(LINES_COUNTED).map_while(|line| leading_count(without_remark(line))));
    let total = counts.iter().fold(0, |total, &count| count.saturating_add(total));
    if counts.is_empty() {
        return stated == 0;
    }
    // Some programs count the lines, and not the cards.
    let adds_up = stated == total || stated == counts.len();
    let is_like_a_card = nearest(words, index.rules.cards.values().map(|card| &*card.name)).is_some();
    if is_like_a_card { adds_up && stated > 1 } else { adds_up || line.contains(':') }
}

fn leading_count(line: &str) -> Option<usize> {
    line[..line.find(|c: char| !c.is_ascii_digit())?].parse().ok()
}
