//! Building a move one argument at a time, from the legal moves alone, so that no choice is a dead end. A list
//! is the exception: its items are picked freely, and only making the move tells whether the rules take it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use crate::game::view::{CardPointer, ListPointer, MoveView, Pointer, QuestionView, Sentence, WordView};

#[derive(Clone, Default)]
pub(super) struct Picker {
    /// Shared with the copy that completes a line. `None` where no move is wanted.
    question: Option<Arc<QuestionView>>,
    /// The words picked so far, the verb first.
    pub picked: Vec<String>,
    /// The items picked so far for the list that comes next, by their places among its items.
    pub items: Vec<usize>,
}

/// Ends a list.
pub(super) const DONE: &str = "done";
/// The list with no items.
const NO_ITEMS: &str = "none";

/// A word that may come next.
struct NextWord<'q> {
    text: &'q str,
    /// `None` for a verb.
    argument: Option<&'q WordView>,
}

impl<'q> NextWord<'q> {
    fn list(&self) -> Option<&'q ListPointer> {
        match &self.argument?.points_at {
            Pointer::List(list) => Some(list),
            _ => None,
        }
    }
}

impl Picker {
    pub fn new(question: Option<QuestionView>) -> Self {
        Self { question: question.map(Arc::new), ..Self::default() }
    }

    /// What follows the picked words in each move that starts with them: `None` in one that ends there.
    fn continuations(&self) -> impl Iterator<Item = Option<NextWord<'_>>> {
        self.question.iter().flat_map(move |question| {
            let continuation = move |known| {
                let mut words = words_of(question, known);
                let fits = self
                    .picked
                    .iter()
                    .all(|picked| words.next().is_some_and(|word| word.list().is_some() || word.text == picked));
                fits.then(|| words.next())
            };
            question.moves.iter().filter_map(continuation)
        })
    }

    /// The list that comes next, if one does.
    pub fn list(&self) -> Option<&ListPointer> {
        self.continuations().next()??.list()
    }

    /// What may come next. For a list that is each item, with its copies.
    pub fn options(&self) -> Vec<&str> {
        if let Some(list) = self.list() {
            return list.items.iter().map(|item| item.text.as_str()).collect();
        }
        let next = self.continuations().flatten().map(|word| word.text);
        next.collect::<IndexSet<_>>().into_iter().collect()
    }

    /// Whether the picked words are a move, to which nothing can be added.
    pub fn is_whole(&self) -> bool {
        self.continuations().all(|next| next.is_none())
    }

    /// In order, if the options are numbers and too many to list.
    pub fn wide_range(&self) -> Option<Vec<i64>> {
        const NUMBERS_LISTED: usize = 16;
        let number = |next: NextWord| match next.argument?.points_at {
            Pointer::Number(number) => Some(number),
            _ => None,
        };
        let numbers: BTreeSet<_> = self.continuations().flatten().map(number).collect::<Option<_>>()?;
        (numbers.len() > NUMBERS_LISTED).then(|| numbers.into_iter().collect())
    }

    /// The options that name a card, with that card.
    pub fn cards(&self) -> impl Iterator<Item = (&str, &CardPointer)> {
        let mut cards = IndexMap::new();
        for word in self.continuations().flatten().filter_map(|next| next.argument).flat_map(WordView::choices) {
            if let Pointer::Card(card) = &word.points_at {
                cards.insert(word.text.as_str(), card);
            }
        }
        cards.into_iter()
    }

    /// The cards among the picked words.
    pub fn picked_cards(&self) -> Vec<&CardPointer> {
        let words = self.question.iter().flat_map(|question| &question.words);
        let cards = words.filter(|word| self.picked.contains(&word.text)).filter_map(|word| match &word.points_at {
            Pointer::Card(card) => Some(card),
            _ => None,
        });
        cards.collect()
    }

    /// Picks words off a line for as long as they fit, and returns the rest of it. A list is its items joined by `+`.
    pub fn take<'t>(&mut self, mut line: &'t str) -> &'t str {
        while let Some((word, length)) = self.next_word(line) {
            self.picked.push(word);
            self.items.clear();
            line = line[length..].trim_start();
        }
        line
    }

    /// As a move spells it, and how much of the line it takes.
    fn next_word(&self, line: &str) -> Option<(String, usize)> {
        if let Some(length) = self.length_of_next_word(line) {
            return Some((line[..length].into(), length));
        }
        let number = line.split(' ').next()?;
        Some((self.card_numbered(number)?.into(), number.len()))
    }

    /// `p1.hand.2` for `2`, unless another card that may be picked has that number too.
    fn card_numbered(&self, number: &str) -> Option<&str> {
        let has_it = |text: &&str| text.rsplit_once('.').is_some_and(|(_, position)| position == number);
        let mut cards = self.cards().map(|(text, _)| text).filter(has_it);
        cards.next().filter(|_| cards.next().is_none())
    }

    fn length_of_next_word(&self, line: &str) -> Option<usize> {
        match self.list() {
            Some(list) => read_list(list, line).map(|(_, rest)| line[..line.len() - rest.len()].trim_end().len()),
            None => self.options().into_iter().filter(|word| starts_with_word(line, word, &[' '])).map(str::len).max(),
        }
    }

    /// Picks each item that a line names by its text, letter or number, or puts it back if it has been picked.
    /// Returns false, and changes nothing, if something is no item.
    pub fn toggle(&mut self, mut line: &str) -> bool {
        let (options, mut items) = (self.options(), self.items.clone());
        while !line.is_empty() {
            let word = line.split([' ', '+']).next().unwrap_or_default();
            let stands_for =
                |&index: &usize| Self::key(index) == word || self.card_numbered(word) == Some(options[index]);
            let (item, length) = if let Some(item) = longest_named(options.iter().copied(), line, &items) {
                (item, options[item].len())
            } else if let Some(item) = (0..options.len()).find(stands_for) {
                (item, word.len())
            } else {
                return false;
            };
            match items.iter().position(|&picked| picked == item) {
                Some(at) => _ = items.remove(at),
                None => items.push(item),
            }
            line = line[length..].trim_start_matches([' ', '+']);
        }
        self.items = items;
        true
    }

    /// The list as it is so far.
    pub fn items_joined(&self) -> String {
        let options = self.options();
        Vec::from_iter(self.items.iter().map(|&item| options[item])).join("+")
    }

    pub fn end_list(&mut self) {
        let joined = self.items_joined();
        self.picked.push(if self.items.is_empty() { NO_ITEMS.into() } else { joined });
        self.items.clear();
    }

    /// Drops the last item or word. A list that has been ended is taken up again, with its items.
    pub fn back(&mut self) {
        if self.items.pop().is_none()
            && let Some(word) = self.picked.pop()
        {
            self.items = self.list().and_then(|list| read_list(list, &word)).map_or(Vec::new(), |(items, _)| items);
        }
    }

    /// Goes back to the last list among the picked words. Returns false if there is none.
    pub fn back_to_list(&mut self) -> bool {
        while !self.picked.is_empty() {
            self.back();
            if self.list().is_some() {
                return true;
            }
        }
        false
    }

    /// The name of the argument that is being picked.
    pub fn argument(&self) -> Option<&str> {
        self.continuations().next()??.argument?.argument.as_deref()
    }

    /// The question for the argument that is being picked.
    pub fn asking_for(&self) -> Option<&Sentence> {
        let next = self.continuations().next().flatten()?;
        next.argument?.asks.as_ref()
    }

    /// The letter or letters that pick an option. Letters, as a number may be an argument itself.
    pub fn key(index: usize) -> String {
        crate::table::geometry::column_letters(index as i64)
    }
}

fn words_of<'q>(question: &'q QuestionView, known: &'q MoveView) -> impl Iterator<Item = NextWord<'q>> {
    let arguments = question.words_of(known).map(|word| NextWord { text: &word.text, argument: Some(word) });
    std::iter::once(NextWord { text: &known.verb, argument: None }).chain(arguments)
}

fn starts_with_word(line: &str, word: &str, separators: &[char]) -> bool {
    line.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.starts_with(separators))
}

/// The item that a line starts with. Of copies, it is one that is not `taken`, if there is one.
fn longest_named<'i>(items: impl Iterator<Item = &'i str>, line: &str, taken: &[usize]) -> Option<usize> {
    let named = items.enumerate().filter(|(_, text)| starts_with_word(line, text, &[' ', '+']));
    named.min_by_key(|(index, text)| (Reverse(text.len()), taken.contains(index))).map(|(index, _)| index)
}

/// The items that a line starts with, and the rest of it. `None` if it does not start with such a list.
fn read_list<'t>(list: &ListPointer, mut line: &'t str) -> Option<(Vec<usize>, &'t str)> {
    if starts_with_word(line, NO_ITEMS, &[' ']) {
        return Some((Vec::new(), &line[NO_ITEMS.len()..]));
    }
    let mut items = Vec::new();
    loop {
        let item = longest_named(list.items.iter().map(|item| item.text.as_str()), line, &items)?;
        if items.contains(&item) {
            return None;
        }
        items.push(item);
        line = line[list.items[item].text.len()..].trim_start();
        match line.strip_prefix('+') {
            Some(rest) => line = rest.trim_start(),
            None => return Some((items, line)),
        }
    }
}
