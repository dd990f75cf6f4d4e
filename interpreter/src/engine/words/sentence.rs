//! A sentence as a whole template and the values of its holes, so that it can be put into another language.
//!
//! One that comes from the engine may hold secrets, and two wordings: the transcript's, which is a stored format, and
//! the players'. [`Sentence::seen_by`] leaves only what one player reads.

use std::borrow::Cow;
use std::fmt;

use crate::content::translation::{TemplatePart, Translation, has_words, template_parts, text_key};
use crate::engine::log::Viewer;
use crate::engine::show::capitalised;
use crate::table::ids::{CardId, Cell, Seat, Seats};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence {
    /// As in "It costs {cost}". A brace that is no hole is doubled.
    pub template: Cow<'static, str>,
    pub holes: Vec<(Cow<'static, str>, Filling)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Filling {
    /// A number, or a text that never takes a capital.
    Verbatim(String),
    /// What the files give as a name.
    Name(String),
    /// What the files declare, such as `hit_points`.
    Word(String),
    /// The name of an action.
    Verb(String),
    /// It is written `p1`, and a front end that knows the players' names puts them in.
    Seat(Seat),
    Phrase(Sentence),
    /// With this between each two.
    Joined(Vec<Filling>, &'static str),
    /// Words that give a card away, for the seats that may read them.
    Card(CardId, Seats, Box<Filling>),
    /// Words that point at a cell.
    Cell(Cell, Box<Filling>),
    Twofold(Box<TwoWordings>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TwoWordings {
    pub transcript: Filling,
    pub plain: Filling,
}

/// The template of a sentence that is nothing but one filling.
const ONE_FILLING: &str = "{text}";

impl Sentence {
    pub fn new(template: &'static str) -> Self {
        Self { template: template.into(), holes: Vec::new() }
    }

    pub fn with(mut self, hole: &'static str, filling: impl Into<Filling>) -> Self {
        self.holes.push((hole.into(), filling.into()));
        self
    }

    /// One that is nothing but this.
    pub fn of(filling: impl Into<Filling>) -> Self {
        match filling.into() {
            Filling::Phrase(sentence) => sentence,
            filling => Self::new(ONE_FILLING).with("text", filling),
        }
    }

    /// A text of the files that has no holes.
    pub fn quoting(text: &str) -> Self {
        let mut sentence = Self::new("");
        sentence.push_text(text);
        sentence
    }

    pub(super) fn push_text(&mut self, text: &str) {
        self.template.to_mut().push_str(&text.replace('{', "{{").replace('}', "}}"));
    }

    /// The hole is named after the script that fills it.
    pub(super) fn push_hole(&mut self, script: &str, filling: Filling) {
        let words = script.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let mut name = Vec::from_iter(words).join(".");
        if self.hole(&name).is_some_and(|other| *other != filling) {
            name = format!("{name}.{}", self.holes.len());
        }
        self.template.to_mut().push_str(&format!("{{{name}}}"));
        self.holes.push((name.into(), filling));
    }

    pub fn hole(&self, name: &str) -> Option<&Filling> {
        self.holes.iter().find(|(hole, _)| hole == name).map(|(_, filling)| filling)
    }

    /// This, and then another.
    pub fn and(self, next: Self) -> Self {
        Self::new("{first} {second}").with("first", self).with("second", next)
    }

    /// The players' wording of one that has two, still with its secrets.
    pub fn for_players(&self) -> &Self {
        match self.hole("text") {
            Some(Filling::Twofold(both)) if let Filling::Phrase(plain) = &both.plain => plain,
            _ => self,
        }
    }

    /// In the players' wording, and with no card that the viewer does not know.
    pub fn seen_by(&self, viewer: Viewer) -> Self {
        let mut holes =
            Vec::from_iter(self.holes.iter().map(|(hole, filling)| (hole.clone(), filling.seen_by(viewer))));
        if self.template == ONE_FILLING && holes.len() == 1 {
            Self::of(holes.remove(0).1)
        } else {
            Self { template: self.template.clone(), holes }
        }
    }

    /// For a player. `label` gives what a look calls a declared word, or else that word.
    pub fn labelled(&self, label: &dyn Fn(&str) -> String, translation: &Translation) -> String {
        let translation = Some(translation).filter(|translation| !translation.entries.is_empty());
        let mut writer = SentenceWriter { text: String::new(), wording: Wording::Plain(label, translation) };
        writer.sentence(self);
        writer.text
    }

    /// For a player, where there is no look.
    pub fn translated(&self, translation: &Translation) -> String {
        self.labelled(&str::to_string, translation)
    }

    /// With no viewer, the cards that it names are left out.
    pub(in crate::engine) fn transcribed(&self, viewer: Option<Viewer>) -> String {
        let mut writer = SentenceWriter { text: String::new(), wording: Wording::Transcript(viewer) };
        writer.sentence(self);
        writer.text
    }

    /// Every filling in it, each before those inside it.
    pub fn fillings(&self) -> impl Iterator<Item = &Filling> {
        let mut waiting = Vec::from_iter(self.holes.iter().rev().map(|(_, filling)| filling));
        std::iter::from_fn(move || {
            let filling = waiting.pop()?;
            match filling {
                Filling::Phrase(inner) => waiting.extend(inner.holes.iter().rev().map(|(_, filling)| filling)),
                Filling::Joined(items, _) => waiting.extend(items.iter().rev()),
                Filling::Twofold(both) => waiting.extend([&both.plain, &both.transcript]),
                Filling::Card(_, _, inner) | Filling::Cell(_, inner) => waiting.push(inner),
                Filling::Verbatim(_) | Filling::Name(_) | Filling::Word(_) | Filling::Verb(_) | Filling::Seat(_) => {}
            }
            Some(filling)
        })
    }

    /// Each with the seats that may read its name here.
    pub fn cards(&self) -> impl Iterator<Item = (CardId, Seats)> {
        self.fillings().filter_map(|filling| match filling {
            Filling::Card(card, seen, _) => Some((*card, *seen)),
            _ => None,
        })
    }

    /// The card that the transcript's wording starts with.
    pub(in crate::engine) fn opening_card(&self) -> Option<CardId> {
        let opening_hole = self.template.strip_prefix('{')?.split('}').next()?;
        let mut first = self.hole(opening_hole)?;
        while let Filling::Twofold(both) = first {
            first = &both.transcript;
        }
        match first {
            Filling::Card(card, ..) => Some(*card),
            Filling::Phrase(inner) => inner.opening_card(),
            _ => None,
        }
    }

    /// The same as `cards`, with the words for each in place of the card.
    pub(in crate::engine) fn transcribed_cards(&self) -> impl Iterator<Item = (Seats, String)> {
        self.fillings().filter_map(|filling| match filling {
            Filling::Card(_, seen, words) => Some((*seen, Self::of(Filling::clone(words)).transcribed(None))),
            _ => None,
        })
    }

    /// Lets more seats read the name of each card.
    pub fn reveal(&mut self, knowers: &impl Fn(CardId) -> Seats) {
        self.holes.iter_mut().for_each(|(_, filling)| filling.reveal(knowers));
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.translated(&Translation::default()))
    }
}

impl Filling {
    pub fn figure(figure: impl ToString) -> Self {
        Self::Verbatim(figure.to_string())
    }

    pub fn word(word: &str) -> Self {
        Self::Word(word.into())
    }

    pub fn verb(verb: &str) -> Self {
        Self::Verb(verb.into())
    }

    pub fn phrase(template: &'static str) -> Self {
        Self::Phrase(Sentence::new(template))
    }

    pub fn twofold(transcript: impl Into<Self>, plain: impl Into<Self>) -> Self {
        Self::Twofold(Box::new(TwoWordings { transcript: transcript.into(), plain: plain.into() }))
    }

    pub fn hidden_card() -> Self {
        Self::phrase("a card")
    }

    /// "a, b and c"
    pub fn all_of(items: Vec<Self>) -> Self {
        Self::series(items, "{others} and {last}")
    }

    /// "a, b or c"
    pub fn any_of(items: Vec<Self>) -> Self {
        Self::series(items, "{others} or {last}")
    }

    fn series(mut items: Vec<Self>, template: &'static str) -> Self {
        match items.pop() {
            None => Self::phrase("none"),
            Some(only) if items.is_empty() => only,
            Some(last) => Sentence::new(template).with("others", Self::Joined(items, ", ")).with("last", last).into(),
        }
    }

    fn seen_by(&self, viewer: Viewer) -> Self {
        match self {
            Self::Phrase(inner) => Self::Phrase(inner.seen_by(viewer)),
            Self::Joined(items, gap) => Self::Joined(items.iter().map(|item| item.seen_by(viewer)).collect(), gap),
            Self::Card(_, seen, _) if !viewer.is_among(*seen) => Self::hidden_card(),
            Self::Card(_, _, inner) | Self::Cell(_, inner) => inner.seen_by(viewer),
            Self::Twofold(both) => both.plain.seen_by(viewer),
            Self::Verbatim(_) | Self::Name(_) | Self::Word(_) | Self::Verb(_) | Self::Seat(_) => self.clone(),
        }
    }

    fn reveal(&mut self, knowers: &impl Fn(CardId) -> Seats) {
        match self {
            Self::Card(card, seen, _) => *seen |= knowers(*card),
            Self::Phrase(inner) => inner.reveal(knowers),
            Self::Joined(items, _) => items.iter_mut().for_each(|item| item.reveal(knowers)),
            Self::Twofold(both) => {
                both.transcript.reveal(knowers);
                both.plain.reveal(knowers);
            }
            Self::Verbatim(_) | Self::Name(_) | Self::Word(_) | Self::Verb(_) | Self::Seat(_) | Self::Cell(..) => {}
        }
    }
}

impl From<Sentence> for Filling {
    fn from(sentence: Sentence) -> Self {
        Self::Phrase(sentence)
    }
}

impl From<Seat> for Filling {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

#[derive(Clone, Copy)]
enum Wording<'l> {
    Transcript(Option<Viewer>),
    Plain(&'l dyn Fn(&str) -> String, Option<&'l Translation>),
}

struct SentenceWriter<'l> {
    text: String,
    wording: Wording<'l>,
}

impl SentenceWriter<'_> {
    fn sentence(&mut self, sentence: &Sentence) {
        let mut template = &*sentence.template;
        if let Wording::Plain(_, Some(translation)) = self.wording {
            if sentence.holes.is_empty() {
                return self.words(&translation.say(&template.replace("{{", "{").replace("}}", "}")));
            }
            // "the hand" comes before "the {name}", as a word may change those around it.
            let for_one_word = sentence.holes.iter().find_map(|(hole, filling)| match filling {
                Filling::Word(word) if has_words(template) => {
                    translation.find(&template.replace(&format!("{{{hole}}}"), word))
                }
                _ => None,
            });
            template = for_one_word.or(translation.find(template)).unwrap_or(template);
        }
        for part in template_parts(template) {
            match part {
                TemplatePart::Text(words) => self.words(words),
                TemplatePart::Hole(name) => {
                    // A translation may spell it in another case.
                    let alike = || sentence.holes.iter().find(|(hole, _)| text_key(hole) == text_key(name));
                    if let Some(filling) = sentence.hole(name).or_else(|| alike().map(|(_, filling)| filling)) {
                        self.filling(filling);
                    }
                }
            }
        }
    }

    /// With a capital, if they start a sentence.
    fn words(&mut self, words: &str) {
        let follows_sentence = matches!(self.wording, Wording::Plain(..)) && self.text.ends_with(". ");
        if self.text.is_empty() || follows_sentence { self.text += &capitalised(words) } else { self.text += words }
    }

    fn filling(&mut self, filling: &Filling) {
        match (filling, self.wording) {
            (Filling::Verbatim(text), Wording::Plain(_, Some(translation))) => self.text += &translation.say(text),
            (Filling::Verbatim(text), _) => self.text += text,
            (Filling::Name(name), Wording::Plain(_, Some(translation))) => self.words(&translation.say(name)),
            (Filling::Name(name), _) => self.words(name),
            (Filling::Verb(verb), Wording::Plain(_, Some(translation)))
                if let Some(text) = translation.find_verb(verb) =>
            {
                self.words(text)
            }
            (Filling::Word(word), Wording::Plain(label, Some(translation))) => {
                self.words(&translation.say(&spaced(&label(word))))
            }
            (Filling::Word(word) | Filling::Verb(word), Wording::Transcript(_)) => self.words(&word.replace('_', " ")),
            (Filling::Word(word) | Filling::Verb(word), Wording::Plain(label, _)) => self.words(&spaced(&label(word))),
            (Filling::Seat(seat), _) => self.text += &seat.to_string(),
            (Filling::Phrase(inner), _) => self.sentence(inner),
            (Filling::Joined(items, gap), _) => {
                for (index, item) in items.iter().enumerate() {
                    self.text += if index > 0 { gap } else { "" };
                    self.filling(item);
                }
            }
            (Filling::Card(..), Wording::Transcript(None)) => {}
            (Filling::Card(_, seen, _), Wording::Transcript(Some(viewer))) if !viewer.is_among(*seen) => {
                self.filling(&Filling::hidden_card());
            }
            (Filling::Card(_, _, inner) | Filling::Cell(_, inner), _) => self.filling(inner),
            (Filling::Twofold(both), Wording::Transcript(_)) => self.filling(&both.transcript),
            (Filling::Twofold(both), Wording::Plain(..)) => self.filling(&both.plain),
        }
    }
}

/// "food production" for `food-production`. What is not written as a declared word stays as it is.
fn spaced(word: &str) -> String {
    let is_declared = word.starts_with(char::is_lowercase) && !word.contains(' ');
    if is_declared { word.replace(['_', '-'], " ") } else { word.into() }
}
