//! A question in words: what is asked, by which card, what is at stake, and what on the table it is about.

use super::sight::Sight;
use super::{Detail, Filling, Sentence, Spot, View};
use crate::engine::moves::{Asks, Question};
use crate::game::Backdrop;
use crate::rules::types::Type;
use crate::rules::{Argument, Ruleset};
use crate::table::ids::{CardId, Cell};
use crate::value::Value;

#[derive(Debug, PartialEq)]
pub(crate) struct Asking {
    /// `None` for an ordinary move, which a front end announces in its own way.
    pub heading: Option<Sentence>,
    /// The author's words, or else the text of the card that asks or is answered.
    pub stakes: Option<Sentence>,
    /// Those cards, as indexes of `rules.cards`.
    pub faces: Vec<usize>,
    pub concerned: Vec<Concern>,
}

/// Something on the table that a question is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Concern {
    Card(Spot),
    Cell(Cell),
}

impl Asking {
    pub fn in_full(&self) -> Sentence {
        let heading = self.heading.clone().unwrap_or(Sentence::new("It is your move."));
        self.stakes.iter().cloned().fold(heading, Sentence::and)
    }
}

/// The author's question for an argument, or else one from what sort of thing it is.
pub(crate) fn question_for(rules: &Ruleset, argument: &Argument) -> Sentence {
    match &argument.text {
        Some(text) => Sentence::quoting(text),
        None if &*argument.name == "card" && argument.several.is_none() => Sentence::new("Which card?"),
        None if argument.several.is_some() => Sentence::new("Which ones?"),
        None => which(rules, &argument.ty),
    }
}

fn which(rules: &Ruleset, ty: &Type) -> Sentence {
    Sentence::new(match ty {
        Type::Card(which) if let Some(kind) = which.kind() => {
            return Sentence::new("Which {kind}?").with("kind", Filling::word(&rules.kinds.keys()[kind]));
        }
        Type::Cell => "Where?",
        Type::Seat => "Which player?",
        Type::Zone => "Which pile?",
        Type::Number | Type::Decimal => "Which number?",
        Type::Bool => "Yes or no?",
        _ => "Which one?",
    })
}

impl View<'_> {
    /// `None` unless the viewer is to move, or is the referee.
    pub fn asking(self) -> Option<Asking> {
        let question = &self.game.decision.as_ref()?.question;
        if !self.may_know_what_is_asked_of(question.seat) {
            return None;
        }
        Some(
            self.game
                .read(|reader| Sight::new(reader, self.viewer, Detail::Stored).asking(question, &self.game.backdrop)),
        )
    }
}

impl Sight<'_, '_> {
    fn asking(&self, question: &Question, backdrop: &Backdrop) -> Asking {
        let (reader, asker) = (&*self.reader, backdrop.asker.filter(|&card| self.knows(card)));
        let by_asker = |asked: Sentence| match asker {
            Some(card) => {
                Sentence::new("{card} asks: {question}").with("card", reader.name_card(card)).with("question", asked)
            }
            None => asked,
        };
        let heading = match &question.asks {
            Asks::Action { .. } => asker.map(|_| by_asker(Sentence::new("What will you do?"))),
            Asks::Value { ty, .. } if asker.is_some() => Some(by_asker(which(reader.rules, ty))),
            Asks::Value { verb, ty, .. } => {
                let asked = Sentence::new("{verb}: {question}").with("verb", Filling::verb(reader.text(*verb)));
                Some(asked.with("question", which(reader.rules, ty)))
            }
            Asks::Reaction { signal, values } => {
                Some(self.what_is_answered(*signal, values, backdrop).and(Sentence::new("Will you answer it?")))
            }
        };
        let named = heading.iter().flat_map(Sentence::cards).filter(|&(_, seen)| self.viewer.is_among(seen));
        let first = named.map(|(card, _)| card).next();
        let of_author = backdrop.stakes.as_ref().filter(|stakes| self.viewer.is_among(stakes.audience));
        let stakes = of_author.map(|stakes| stakes.sentence.clone()).or_else(|| self.text_of(first?));
        Asking {
            concerned: self.concerned(heading.iter().chain(&stakes)),
            faces: first.iter().map(|&card| reader.rules.face_of(reader.table, card)).collect(),
            heading: heading.map(|heading| heading.seen_by(self.viewer)),
            stakes: stakes.map(|stakes| stakes.seen_by(self.viewer)),
        }
    }

    fn text_of(&self, card: CardId) -> Option<Sentence> {
        let covered = super::covered_fields(self.reader, self.viewer, card);
        let text = super::covered_text(self.reader.rules, self.reader.face(card), &covered);
        let sentence = Sentence::new("{card}: {text}").with("card", self.reader.name_card(card));
        (!text.is_empty()).then(|| sentence.with("text", Sentence::quoting(&text)))
    }

    /// The playing of a card with all that was chosen for it, or else the signal with its values.
    fn what_is_answered(&self, signal: usize, values: &[Value], backdrop: &Backdrop) -> Sentence {
        let rules = self.reader.rules;
        let is_of_playing = rules.kinds.values().any(|kind| kind.announce == Some(signal));
        let made = backdrop.open_move.as_ref().filter(|entry| is_of_playing && entry.is_for(self.viewer));
        if let Some(line) = made.map(|entry| entry.sentence.for_players())
            && let (Some(seat), Some(Filling::Phrase(made))) = (line.hole("seat"), line.hole("move"))
            && let Some(card) = made.hole("card")
        {
            let played = |template| Sentence::new(template).with("seat", seat.clone()).with("card", card.clone());
            return match made.hole("choices") {
                Some(choices) => played("{seat} plays {card}, and chooses {choices}.").with("choices", choices.clone()),
                None => played("{seat} plays {card}."),
            };
        }
        let members: &[_] = if let Type::Record(members) = &rules.signals[signal].ty { members } else { &[] };
        let values =
            Vec::from_iter(members.iter().zip(values).map(|((_, ty), &value)| self.reader.name_value(value, ty)));
        let sentence = Sentence::new(if values.is_empty() { "{signal}." } else { "{signal}: {values}." });
        sentence
            .with("signal", Filling::word(&rules.signals.keys()[signal]))
            .with("values", Filling::Joined(values, ", "))
    }

    fn concerned<'s>(&self, sentences: impl Iterator<Item = &'s Sentence>) -> Vec<Concern> {
        let mut concerned = Vec::new();
        for filling in sentences.flat_map(Sentence::fillings) {
            let concern = match *filling {
                // To mark a hidden card would tell where it has gone.
                Filling::Card(card, ..) if self.knows(card) => self.spot(card).map(Concern::Card),
                Filling::Cell(cell, _) => Some(Concern::Cell(cell)),
                _ => None,
            };
            concerned.extend(concern.filter(|concern| !concerned.contains(concern)));
        }
        concerned
    }
}
