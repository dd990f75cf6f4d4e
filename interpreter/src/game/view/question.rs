//! What a seat is asked, and its legal moves as words that point at things.

use rustc_hash::FxHashMap;

use super::sight::Sight;
use super::{Datum, Detail, KnownCard, Spot, View};
use crate::content::spec::Spelt;
use crate::engine::moves::{Asks, Choice, Move, MoveWord, Spelling};
use crate::engine::show::spell_word;
use crate::game::Decision;
use crate::rules::types::Type;
use crate::table::ids::{CardId, Cell, Thing};
use crate::value::Value;

#[derive(Debug, PartialEq)]
pub(crate) struct QuestionView {
    pub asked: Asked,
    /// Thousands of moves may share a few words, so each is here once.
    pub words: Vec<WordView>,
    pub moves: Vec<MoveView>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Asked {
    /// One of these of `rules.actions`. A sealed one is hidden until every seat has chosen.
    Action {
        actions: Vec<usize>,
        is_sealed: bool,
    },
    Value,
    /// Whether to answer this of `rules.signals`, which was raised with these values.
    Reaction {
        signal: usize,
        values: Vec<Datum>,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) struct MoveView {
    pub verb: String,
    /// Indexes of the question's `words`.
    pub words: Vec<usize>,
}

/// One argument of a move.
#[derive(Debug, PartialEq)]
pub(crate) struct WordView {
    /// As it is typed.
    pub text: String,
    /// The name of the argument. What `choose` asks for has none.
    pub argument: Option<String>,
    pub points_at: Pointer,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Pointer {
    Card(CardPointer),
    Cell(Cell),
    Number(i64),
    Text,
    Other,
}

#[derive(Debug, PartialEq)]
pub(crate) struct CardPointer {
    /// `None` for a card that is chosen face down.
    pub known: Option<KnownCard>,
    /// `None` for a card that is not on the table, such as one of the pool.
    pub spot: Option<Spot>,
    /// The others that read the same, any of which would do as well.
    pub copies: Vec<Spot>,
}

impl QuestionView {
    pub fn words_of<'q>(&'q self, known: &'q MoveView) -> impl Iterator<Item = &'q WordView> {
        known.words.iter().map(|&index| &self.words[index])
    }
}

impl View<'_> {
    /// `None` unless the viewer is to move, or is the referee.
    pub fn question(self, detail: Detail) -> Option<QuestionView> {
        let decision = self.game.decision.as_ref()?;
        if !self.may_know_what_is_asked_of(decision.question.seat) {
            return None;
        }
        Some(self.game.read(|reader| Sight::new(reader, self.viewer, detail).question(decision)))
    }
}

impl<'g> Sight<'_, 'g> {
    fn question(mut self, decision: &Decision) -> QuestionView {
        let (mut words, mut moves) = (Vec::new(), Vec::new());
        // The words so far that stand for each value of each argument, with their places in `words`.
        let mut listed = FxHashMap::<(Value, Option<&str>), Vec<(&MoveWord, usize)>>::default();
        for known in &decision.moves {
            let mut indexes = Vec::new();
            for (place, word) in known.words.iter().enumerate() {
                let argument = self.argument_name(known, place);
                let alike = listed.entry((word.value, argument)).or_default();
                if let Some(&(_, index)) = alike.iter().find(|(other, _)| *other == word) {
                    indexes.push(index);
                } else {
                    alike.push((word, words.len()));
                    indexes.push(words.len());
                    words.push(self.word(word, argument));
                }
            }
            moves.push(MoveView { verb: self.reader.text(known.verb).into(), words: indexes });
        }
        QuestionView { asked: self.asked(&decision.question.asks), words, moves }
    }

    fn asked(&self, asks: &Asks) -> Asked {
        match asks {
            Asks::Action { actions, sealed } => Asked::Action { actions: actions.to_vec(), is_sealed: *sealed },
            Asks::Value { .. } => Asked::Value,
            Asks::Reaction { signal, values } => {
                let members: &[_] = match &self.reader.rules.signals[*signal].ty {
                    Type::Record(members) => members,
                    _ => &[],
                };
                let values = members.iter().zip(values).map(|((_, ty), &value)| self.datum(value, ty));
                Asked::Reaction { signal: *signal, values: values.collect() }
            }
        }
    }

    /// What the word at this place after a move's verb is for.
    fn argument_name(&self, known: &Move, place: usize) -> Option<&'g str> {
        let actions = &self.reader.rules.actions;
        let played = || self.reader.face(CardId::of(known.words[0].value));
        let (play, place) = match known.choice {
            Choice::Action(action) if !actions[action].plays_card => (&actions[action].play, place),
            Choice::Action(_) | Choice::React(_) if place == 0 => return Some("card"),
            Choice::Action(_) => (played().play.as_ref()?, place - 1),
            Choice::React(reaction) => (&played().reactions[reaction].play, place - 1),
            _ => return None,
        };
        Some(&play.arguments.get(place)?.name)
    }

    fn word(&mut self, word: &MoveWord, argument: Option<&str>) -> WordView {
        let points_at = match word.spelling {
            Spelling::Card(_) | Spelling::FaceDown => Pointer::Card(self.card_pointer(word)),
            Spelling::Cell => Pointer::Cell(Cell::of(word.value)),
            Spelling::Number => Pointer::Number(word.value),
            Spelling::Text => Pointer::Text,
            _ => Pointer::Other,
        };
        let text = spell_word(self.reader.rules, self.reader.table, word);
        WordView { text, argument: argument.map(String::from), points_at }
    }

    fn card_pointer(&mut self, word: &MoveWord) -> CardPointer {
        let card = CardId::of(word.value);
        let (known, spot) = (self.known_card(card), self.spot(card));
        let mut copies = Vec::new();
        if let (Some(spot), Spelling::Card(Spelt::Id)) = (&spot, word.spelling) {
            let id = &self.reader.face(card).id;
            for (position, other) in self.pile_of(card).into_iter().enumerate() {
                if other != card && self.knows(other) && self.reader.face(other).id == *id {
                    copies.push(spot.beside(position));
                }
            }
        }
        CardPointer { known, spot, copies }
    }
}
