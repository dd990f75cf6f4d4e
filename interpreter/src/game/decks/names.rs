//! Which card a line of a deck list names, and how many of it.

use crate::content::names::{CardFinder, composed, id_drops_part_of};
use crate::limits;
use crate::rules::Ruleset;

/// How many `#` or `//` of a line are tried as parts of a name.
const MARKS_IN_A_NAME: usize = 5;
const PARTS_OF_A_PRINTING: usize = 4;

pub(super) struct DeckIndex<'a> {
    pub rules: &'a Ruleset,
    finder: CardFinder,
}

/// A line as a count and a name, with the cards that have that name.
pub(super) struct CountedName<'l> {
    pub count: usize,
    pub name: &'l str,
    pub faces: Vec<usize>,
}

impl<'a> DeckIndex<'a> {
    pub fn new(rules: &'a Ruleset) -> Self {
        Self { rules, finder: CardFinder::new(rules.cards.values().map(|card| (&*card.id, Some(&*card.name)))) }
    }

    /// An id comes first, unless it is the rest of a longer name and another card has just that name.
    fn called(&self, name: &str) -> Vec<usize> {
        let name = &*composed(name);
        let by_id = self.rules.cards.get_full(self.rules.origin.content.id_in_use(name));
        match by_id {
            Some((face, _, card)) if !id_drops_part_of(&card.name, name) => vec![face],
            Some((face, ..)) if self.finder.with_exact_name(name).is_empty() => vec![face],
            _ => self.finder.called(name).to_vec(),
        }
    }

    pub fn find(&self, name: &str) -> Vec<usize> {
        let called = self.called(name);
        if called.is_empty() { self.finder.nearly_called(name).to_vec() } else { called }
    }

    /// A card's id, or its name if the id would be read as another card.
    pub fn unmistakable(&self, face: usize) -> &str {
        let card = &self.rules.cards[face];
        if self.called(&card.id) == [face] { &card.id } else { &card.name }
    }

    /// The cards that a whole line names, even if it looks like a remark or holds one.
    pub fn read_line<'l>(&self, line: &'l str) -> Option<CountedName<'l>> {
        if line.len() > limits::DECK_LINE_BYTES {
            return self.read_plain(without_remark(line));
        }
        if !self.finder.with_exact_name(line).is_empty() {
            return Some(CountedName { count: 1, name: line, faces: self.called(line) });
        }
        let marks = Vec::from_iter(remark_starts(line).take(MARKS_IN_A_NAME));
        if marks.first().is_some_and(|&first| first > 0) {
            for end in [line.len()].into_iter().chain(marks[1..].iter().rev().copied()) {
                let found = first_reading(without_bullet(&line[..end]), |name| self.called(name));
                if found.is_some() {
                    return found;
                }
            }
        }
        self.read_plain(without_remark(line))
    }

    fn read_plain<'l>(&self, line: &'l str) -> Option<CountedName<'l>> {
        if line.is_empty() || line.len() > limits::DECK_LINE_BYTES {
            return None;
        }
        first_reading(line, |name| self.called(name)).or_else(|| first_reading(line, |name| self.find(name)))
    }
}

/// The first reading under which `find` has a card: of the line as it is, or else without the card's printing.
fn first_reading<'l>(line: &'l str, find: impl Fn(&str) -> Vec<usize>) -> Option<CountedName<'l>> {
    let mut as_written = readings(line);
    // A star may stand between a count and a name, but at the end it is part of `Strike*` or of `*F*`.
    if let Some(&(count, name)) = as_written.get(1).filter(|_| line.ends_with('*')) {
        let start = name.as_ptr() as usize - line.as_ptr() as usize;
        as_written.insert(1, (count, &line[start..]));
    }
    let mut trimmed = Vec::new();
    // Programs that name a printing put the count first, and any number after the name is the printing's.
    for &(count, name) in as_written.iter().filter(|(_, name)| line.trim_end_matches('"').ends_with(name)) {
        trimmed.extend(without_printing(name).into_iter().map(|name| (count, name)));
    }
    // `Newt (PND) 12` is the twelfth card of a set, and not twelve cards.
    as_written.iter().chain(&trimmed).find_map(|&(count, name)| {
        let faces = find(name);
        (!faces.is_empty()).then_some(CountedName { count, name, faces })
    })
}

/// A name with less and less of what says which printing it is, as in `Newt (PND) 12 *F*`, `[PND:7] Newt` and `Newt PND 3`.
pub(super) fn without_printing(name: &str) -> Vec<&str> {
    let mut shorter = Vec::new();
    let mut rest = name;
    if let Some((_, after)) = rest.strip_prefix('[').and_then(|inside| inside.split_once(']')) {
        rest = after.trim_start();
        shorter.push(rest);
    }
    while shorter.len() < PARTS_OF_A_PRINTING
        && let Some(before) = before_printing(rest)
    {
        rest = before.trim_end();
        shorter.push(rest);
    }
    shorter
}

fn before_printing(name: &str) -> Option<&str> {
    let (before, last) = name.rsplit_once(char::is_whitespace)?;
    let is_finish = matches!(last, "*F*" | "*E*" | "PH");
    if is_finish || in_brackets(last).is_some_and(is_set_code) {
        return Some(before);
    }

    // Or else a set and the card's number in it.
    let is_number = last.len() <= 10 && last.contains(|c: char| c.is_ascii_digit());
    let (before, set) = before.trim_end().rsplit_once(char::is_whitespace)?;
    let is_set = match in_brackets(set) {
        Some(code) => is_set_code(&code.to_uppercase()),
        None => is_set_code(set),
    };
    (is_set && is_number).then_some(before)
}

/// `PND`, of `(PND)` or `[PND]`.
fn in_brackets(word: &str) -> Option<&str> {
    let between = |open: char, close: char| word.strip_prefix(open)?.strip_suffix(close);
    between('(', ')').or_else(|| between('[', ']'))
}

/// `PND`, `M21`, `PR-SV` or `PND:7`.
fn is_set_code(word: &str) -> bool {
    let code = word.split(':').next().unwrap_or(word);
    (2..=8).contains(&code.len())
        && code.contains(|c: char| c.is_ascii_uppercase())
        && code.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || "-_".contains(c))
}

/// Where a `#` or a `//` may start a remark, from the left.
fn remark_starts(line: &str) -> impl Iterator<Item = usize> {
    let starts_remark = move |&at: &usize| {
        let (before, rest) = line.split_at(at);
        // `Room #5` is a name.
        let is_number = at > 0 && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let is_mark = rest.starts_with("//") || (rest.starts_with('#') && !is_number);
        is_mark && before.chars().next_back().is_none_or(char::is_whitespace)
    };
    line.match_indices(['#', '/']).map(|(at, _)| at).filter(starts_remark)
}

pub(super) fn without_remark(line: &str) -> &str {
    without_bullet(&line[..remark_starts(line).next().unwrap_or(line.len())])
}

fn without_bullet(line: &str) -> &str {
    line.trim().trim_start_matches(['-', '*', '•']).trim_start()
}

/// Each count and name that a line could stand for: as a bare name, which may hold digits, then with a
/// count before it, then after it; each also without the `x` of `2x`.
pub(in crate::game) fn readings(line: &str) -> Vec<(usize, &str)> {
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
pub(in crate::game) fn likeliest_name<'l>(readings: &[(usize, &'l str)]) -> &'l str {
    match readings {
        [_bare, (_, without_count), _, ..] => without_count,
        _ => readings[0].1,
    }
}
