//! What a seat is asked, and its legal moves as words that point at things.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::sight::Sight;
use super::{Datum, Detail, KnownCard, Sentence, Spot, View, question_for};
use crate::content::spec::Spelt;
use crate::engine::Choices;
use crate::engine::moves::{Asks, Choice, Joint, Move, MoveWord, NO_SIGNAL, Spelling, Values};
use crate::engine::show::spell_word;
use crate::game::Decision;
use crate::rules::types::Type;
use crate::rules::{Argument, ScriptId};
use crate::table::ids::{CardId, Cell, Thing, ZoneId};
use crate::value::Value;

#[derive(Debug, PartialEq)]
pub(crate) struct QuestionView {
    pub asked: Asked,
    /// Thousands of moves may share a few words, so each is here once.
    pub words: Vec<WordView>,
    /// The legal moves in their order, but with one for all that differ only in what is picked for a list.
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
    /// Whether to answer a signal that was raised with these values.
    Reaction {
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
    /// As it is typed. For a list, that is one example.
    pub text: String,
    /// The name of the argument. What `choose` asks for has none.
    pub argument: Option<String>,
    /// What the player is asked, where this is one of the answers to an argument.
    pub asks: Option<Sentence>,
    /// What a player would call it. A list has no name.
    pub name: Option<Sentence>,
    pub points_at: Pointer,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Pointer {
    Card(CardPointer),
    Cell(Cell),
    Zone(ZoneId),
    Number(i64),
    Text,
    Other,
    List(ListPointer),
}

/// An argument for which several things are picked. Their texts are joined by `+`, and `none` is typed for no items.
/// The rules may refuse a list for more than its length, which only trying the move tells.
#[derive(Debug, PartialEq)]
pub(crate) struct ListPointer {
    /// Each can be picked once. Copies have the same text.
    pub items: Vec<WordView>,
    pub lengths: RangeInclusive<usize>,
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

impl WordView {
    /// What can be picked for a list. Any other word is the only choice of itself.
    pub fn choices(&self) -> &[Self] {
        match &self.points_at {
            Pointer::List(list) => &list.items,
            _ => std::slice::from_ref(self),
        }
    }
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
        let mut listed = FxHashMap::<(Value, Option<&str>, Option<ScriptId>), Vec<(&MoveWord, usize)>>::default();
        // The place of each list, by the words before it; and the moves that have one.
        let (mut lists, mut with_lists) = (FxHashMap::default(), FxHashSet::default());
        for known in &decision.moves {
            let mut indexes = Vec::new();
            for (place, argument) in known.arguments().enumerate() {
                let (word, name) = (&argument[0], self.argument_name(known, place));
                if word.joint != Joint::Alone {
                    indexes.push(*lists.entry((known.choice, indexes.clone())).or_insert_with(|| {
                        words.push(self.list(decision, known, place));
                        words.len() - 1
                    }));
                    continue;
                }
                let alike = listed
                    .entry((word.value, name, self.argument(known, place).map(|argument| argument.from)))
                    .or_default();
                if let Some(&(_, index)) = alike.iter().find(|(other, _)| *other == word) {
                    indexes.push(index);
                } else {
                    alike.push((word, words.len()));
                    indexes.push(words.len());
                    words.push(self.word(word, name, self.argument(known, place)));
                }
            }
            if !known.has_list() || with_lists.insert((known.choice, indexes.clone())) {
                moves.push(MoveView { verb: self.reader.text(known.verb).into(), words: indexes });
            }
        }
        QuestionView { asked: self.asked(&decision.question.asks), words, moves }
    }

    /// The argument at this place of a legal move, which is a list.
    fn list(&mut self, decision: &Decision, known: &Move, place: usize) -> WordView {
        let (rules, table, name) = (self.reader.rules, self.reader.table, self.argument_name(known, place));
        let argument = self.argument(known, place);
        let example = known.arguments().nth(place).unwrap_or_default();
        let text = Vec::from_iter(example.iter().map(|word| spell_word(rules, table, word))).join("+");
        let points_at = self.choices_for_list(decision, known, place).map_or(Pointer::Other, |choices| {
            let items = choices.things(self.reader).concat();
            let items = items.iter().map(|item| self.word(item, name, argument)).collect();
            Pointer::List(ListPointer { items, lengths: choices.lengths })
        });
        let asks = argument.map(|argument| question_for(rules, argument));
        WordView { text, argument: name.map(String::from), asks, name: None, points_at }
    }

    fn choices_for_list(&mut self, decision: &Decision, known: &Move, place: usize) -> Option<Choices> {
        let (argument, mut values) = (self.argument(known, place)?, Values::new());
        for earlier in known.arguments().take(place) {
            values.push(self.reader.value_of(earlier).ok()?);
        }
        // A card's scripts take the signal second, after the card itself.
        match (known.choice, &decision.question.asks) {
            (_, Asks::Reaction { values: signal, .. }) => values.insert(1, self.reader.list(signal.clone()).ok()?),
            (Choice::Action(action), _) if self.reader.rules.actions[action].plays_card => values.insert(1, NO_SIGNAL),
            _ => {}
        }
        self.reader.choices_for_list(decision.question.seat, argument, argument.several?, &values).ok()
    }

    fn asked(&self, asks: &Asks) -> Asked {
        match asks {
            Asks::Action { actions, sealed } => {
                Asked::Action { actions: actions.to_vec(), is_sealed: sealed.is_some() }
            }
            Asks::Value { .. } => Asked::Value,
            Asks::Reaction { signal, values } => {
                let members: &[_] = match &self.reader.rules.signals[*signal].ty {
                    Type::Record(members) => members,
                    _ => &[],
                };
                let values = members.iter().zip(values).map(|((_, ty), &value)| self.datum(value, ty));
                Asked::Reaction { values: values.collect() }
            }
        }
    }

    /// What the argument at this place after a move's verb is for.
    fn argument_name(&self, known: &Move, place: usize) -> Option<&'g str> {
        match known.choice {
            Choice::React(_) if place == 0 => Some("card"),
            _ => Some(&self.argument(known, place)?.name),
        }
    }

    fn argument(&self, known: &Move, place: usize) -> Option<&'g Argument> {
        let actions = &self.reader.rules.actions;
        let played = || self.reader.face(CardId::of(known.words[0].value));
        match known.choice {
            Choice::Action(action) if !actions[action].plays_card || place == 0 => {
                actions[action].play.arguments.get(place)
            }
            Choice::Action(_) => played().play.as_ref()?.arguments.get(place - 1),
            Choice::React(reaction) => played().reactions[reaction].play.arguments.get(place.checked_sub(1)?),
            _ => None,
        }
    }

    fn word(&mut self, word: &MoveWord, called: Option<&str>, argument: Option<&Argument>) -> WordView {
        let points_at = match word.spelling {
            Spelling::Card(_) | Spelling::FaceDown => Pointer::Card(self.card_pointer(word)),
            Spelling::Cell => Pointer::Cell(Cell::of(word.value)),
            Spelling::Zone => Pointer::Zone(ZoneId::of(word.value)),
            Spelling::Number => Pointer::Number(word.value),
            Spelling::Text => Pointer::Text,
            _ => Pointer::Other,
        };
        let text = spell_word(self.reader.rules, self.reader.table, word);
        let asks = argument.map(|argument| question_for(self.reader.rules, argument));
        let name = Some(Sentence::of(self.reader.name_choice(word)).seen_by(self.viewer));
        WordView { text, argument: called.map(String::from), asks, name, points_at }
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
