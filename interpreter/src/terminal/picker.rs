//! Building a move one argument at a time, from the legal moves alone, so that no choice is a dead end.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use crate::game::view::{CardPointer, MoveView, Pointer, QuestionView, WordView};

#[derive(Clone, Default)]
pub(super) struct Picker {
    /// Shared with the copy that completes a line. `None` where no move is wanted.
    question: Option<Arc<QuestionView>>,
    /// The words picked so far, the verb first.
    pub picked: Vec<String>,
}

/// A word that may come next.
struct NextWord<'q> {
    text: &'q str,
    /// `None` for a verb.
    argument: Option<&'q WordView>,
}

impl Picker {
    pub fn new(question: Option<QuestionView>) -> Self {
        Self { question: question.map(Arc::new), picked: Vec::new() }
    }

    /// What follows the picked words in each move that starts with them: `None` in one that ends there.
    fn continuations(&self) -> impl Iterator<Item = Option<NextWord<'_>>> {
        self.question.iter().flat_map(move |question| {
            let continuation = move |known| {
                let mut words = words_of(question, known);
                let fits = self.picked.iter().all(|picked| words.next().is_some_and(|word| word.text == picked));
                fits.then(|| words.next())
            };
            question.moves.iter().filter_map(continuation)
        })
    }

    /// What may come next.
    pub fn options(&self) -> Vec<&str> {
        let next = self.continuations().flatten().map(|word| word.text);
        next.collect::<IndexSet<_>>().into_iter().collect()
    }

    /// The options that name a card, with that card.
    pub fn cards(&self) -> impl Iterator<Item = (&str, &CardPointer)> {
        let mut cards = IndexMap::new();
        for word in self.continuations().flatten().filter_map(|next| next.argument) {
            if let Pointer::Card(card) = &word.points_at {
                cards.insert(word.text.as_str(), card);
            }
        }
        cards.into_iter()
    }

    /// Picks words off a line for as long as they fit, and returns the rest of it.
    pub fn take<'t>(&mut self, mut line: &'t str) -> &'t str {
        let is_whole = |line: &str, word: &str| {
            line.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        while let Some(word) =
            self.options().into_iter().filter(|word| is_whole(line, word)).max_by_key(|word| word.len())
        {
            line = line[word.len()..].trim_start();
            self.picked.push(word.to_string());
        }
        line
    }

    /// The name of the argument that is being picked.
    pub fn asking_for(&self) -> Option<&str> {
        let next = self.continuations().next().flatten()?;
        next.argument?.argument.as_deref()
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
