//! Building a move one argument at a time, from the legal moves alone, so that no choice is a dead end.

use indexmap::{IndexMap, IndexSet};

use crate::engine::Run;
use crate::engine::moves::{Choice, Move};
use crate::engine::show::{spell_word, text};
use crate::game::Game;
use crate::value::Value;

/// The legal moves as their verbs and arguments.
#[derive(Clone, Default)]
pub(super) struct Picker {
    moves: Vec<Vec<String>>,
    /// The words picked so far.
    pub picked: Vec<String>,
}

impl Picker {
    pub fn new(game: &Game) -> Self {
        let words = |known: &Move| {
            let arguments = known.words.iter().map(|word| spell_word(&game.rules, &game.table, word));
            std::iter::once(text(&game.rules, &game.table, known.verb).into()).chain(arguments).collect()
        };
        Self {
            moves: game.decision.iter().flat_map(|decision| &decision.moves).map(words).collect(),
            picked: Vec::new(),
        }
    }

    /// What may come next.
    pub fn options(&self) -> Vec<&str> {
        let next = self.moves.iter().filter_map(|words| words.strip_prefix(self.picked.as_slice())?.first());
        next.map(String::as_str).collect::<IndexSet<_>>().into_iter().collect()
    }

    /// The options that name a card, with that card.
    pub fn cards<'p>(&'p self, game: &Game) -> impl Iterator<Item = (&'p str, Value)> {
        let moves = self.moves.iter().zip(game.decision.iter().flat_map(|decision| &decision.moves));
        let card = |(words, known): (&'p Vec<String>, &Move)| {
            let next = words.strip_prefix(self.picked.as_slice())?.first()?;
            Some((next.as_str(), known.words[self.picked.len().checked_sub(1)?].card()?))
        };
        moves.filter_map(card).collect::<IndexMap<_, _>>().into_iter()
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
    pub fn asking_for(&self, game: &Game) -> Option<String> {
        let index = self.moves.iter().position(|words| words.starts_with(&self.picked))?;
        let known = &game.decision.as_ref()?.moves[index];
        argument_name(&game.inspect(), known, self.picked.len().checked_sub(1)?).map(String::from)
    }

    /// The letter or letters that pick an option. Letters, as a number may be an argument itself.
    pub fn key(index: usize) -> String {
        crate::table::geometry::column_letters(index as i64)
    }
}

/// What the word at this place after a move's verb is for.
pub(crate) fn argument_name<'r>(run: &Run<'r>, known: &Move, place: usize) -> Option<&'r str> {
    let (play, place) = match known.choice {
        Choice::Action(action) if !run.rules.actions[action].plays_card => (&run.rules.actions[action].play, place),
        Choice::Action(_) | Choice::React(_) if place == 0 => return Some("card"),
        Choice::Action(_) => (run.face(known.words[0].value).play.as_ref()?, place - 1),
        Choice::React(reaction) => (&run.face(known.words[0].value).reactions[reaction].play, place - 1),
        _ => return None,
    };
    Some(&play.arguments.get(place)?.name)
}
