//! Reading a move's arguments off its text one by one, which finds the first that is wrong.

use smallvec::SmallVec;

use super::view::{covered_fields, covered_text};
use crate::diagnostic::{Diagnostic, counted, listing, nearest};
use crate::engine::log::Viewer;
use crate::engine::moves::{MoveWord, Spelling, Values};
use crate::engine::show::spell_word;
use crate::engine::{Outcome, Reader};
use crate::rules::{Action, Argument, ScriptId, Several};
use crate::table::ids::{CardId, Seat, Thing};
use crate::value::Value;

pub(super) const CHOICES_SHOWN: usize = 12;

pub(super) fn illegal(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("illegal-move", message)
}

/// What is left of `text` after some whole words.
pub(super) fn after<'t>(text: &'t str, words: &str) -> Option<&'t str> {
    let rest = text.get(words.len()..).filter(|_| text[..words.len()].eq_ignore_ascii_case(words))?;
    (rest.is_empty() || rest.starts_with(' ')).then(|| rest.trim_start())
}

/// A cell may always be named with its board. A route, an edge or a corner may go by any of its names.
pub(super) fn after_word<'t>(reader: &Reader, text: &'t str, word: &MoveWord) -> Option<&'t str> {
    let by_another_name = || {
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        let cell = word.spelling.cell(reader.table, word.value).filter(|_| word.spelling == Spelling::Cell)?;
        let bare = first.rsplit_once('.').is_none() && !word.with_board;
        let named = if bare { cell.board().cell_named(reader.rules, first) } else { reader.rules.cell_named(first) };
        (named == Some(cell) && cell.shape(reader.rules).network.is_some()).then(|| rest.trim_start())
    };
    [word, &MoveWord { with_board: true, ..word.clone() }]
        .iter()
        .find_map(|word| after(text, &spell_word(reader.rules, reader.table, word)))
        .or_else(by_another_name)
}

/// What is left of `text` after one item of a list, from its `+` if another follows.
fn after_item<'t>(reader: &Reader, text: &'t str, word: &MoveWord) -> Option<&'t str> {
    let ends = text.match_indices('+').map(|(end, _)| end);
    let joined = ends.into_iter().find(|&end| after_word(reader, text[..end].trim_end(), word) == Some(""));
    joined.map(|end| &text[end..]).or_else(|| after_word(reader, text, word))
}

fn source(reader: &Reader, script: ScriptId) -> String {
    reader.rules.scripts[script].source.text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn unmet(reader: &Reader, subject: &str, condition: ScriptId) -> Diagnostic {
    let message = match source(reader, condition).as_str() {
        "false" => format!("{subject} cannot be played"),
        condition => format!("{subject} needs `{condition}`, which does not hold"),
    };
    illegal(message).at(&reader.rules.scripts[condition].source.span)
}

/// `None` if all is well so far.
type Objection = Option<Diagnostic>;

/// A move as far as it has been read.
pub(super) struct TypedMove<'t> {
    pub seat: Seat,
    pub rest: &'t str,
    pub words: SmallVec<[MoveWord; 3]>,
}

impl TypedMove<'_> {
    pub fn follow_action(&mut self, reader: &mut Reader, action: &Action) -> Outcome<Objection> {
        if let Some(condition) = reader.failed_condition(&action.play, self.seat, &[])? {
            return Ok(Some(unmet(reader, &format!("`{}`", reader.text(action.verb)), condition)));
        }
        let refusal = self.follow(reader, &action.play.arguments, Values::new())?;
        if refusal.is_some() || !action.plays_card {
            return Ok(refusal);
        }
        let card = CardId::of(self.words[0].value);
        if !Viewer::Seat(self.seat).is_among(reader.table.knowers(card)) {
            return Ok(Some(illegal("that face-down card cannot be played like this")));
        }
        let face = reader.face(card);
        let refusal = match &face.play {
            None => Some(
                illegal(format!("{} is only played as a reaction", face.name)).help("you will be asked when it can be"),
            ),
            Some(play) => match reader.failed_card_condition(play, self.seat, card, 0)? {
                Some(condition) => Some(unmet(reader, &face.name, condition)),
                None => self.follow(reader, &play.arguments, Values::from_slice(&[card.value(), 0]))?,
            },
        };
        let text = covered_text(reader.rules, face, &covered_fields(reader, Viewer::Seat(self.seat), card));
        let with_text = |refusal: Diagnostic| refusal.note(format!("{}: {text}", face.name));
        Ok(if text.is_empty() { refusal } else { refusal.map(with_text) })
    }

    /// The first word is the card, which can answer `signal`, and is yet to be read off the text.
    pub fn follow_reaction(&mut self, reader: &mut Reader, reaction: usize, signal: &[Value]) -> Outcome<Objection> {
        self.rest = after_word(reader, self.rest, &self.words[0]).unwrap_or_default();
        let values = Values::from_slice(&[self.words[0].value, reader.list(signal.iter().copied())?]);
        self.follow(reader, &reader.face(CardId::of(values[0])).reactions[reaction].play.arguments, values)
    }

    fn follow(&mut self, reader: &mut Reader, arguments: &[Argument], mut values: Values) -> Outcome<Objection> {
        for argument in arguments {
            let refusal = match argument.several {
                Some(several) => self.follow_list(reader, argument, several, &mut values)?,
                None => self.follow_one(reader, argument, &mut values)?,
            };
            if refusal.is_some() {
                return Ok(refusal);
            }
        }
        Ok(None)
    }

    fn follow_one(&mut self, reader: &mut Reader, argument: &Argument, values: &mut Values) -> Outcome<Objection> {
        let choices = reader.choices(self.seat, argument, values)?;
        let Some((word, rest)) = choices.iter().find_map(|word| Some((word, after_word(reader, self.rest, word)?)))
        else {
            return Ok(Some(not_among(reader, argument, &choices, self.rest)));
        };
        values.push(word.value);
        self.words.push(word.clone());
        self.rest = rest;
        Ok(None)
    }

    fn follow_list(
        &mut self,
        reader: &mut Reader,
        argument: &Argument,
        several: Several,
        values: &mut Values,
    ) -> Outcome<Objection> {
        let choices = reader.choices_for_list(self.seat, argument, several, values)?;
        let (name, span) = (&argument.name, &reader.rules.scripts[argument.from].source.span);
        let counts = match self.count_items(reader, argument, &choices.things(reader)) {
            Ok(counts) => counts,
            Err(refusal) => return Ok(Some(refusal.at(span))),
        };
        let length = counts.iter().sum();
        if !choices.lengths.contains(&length) {
            let wanted = match (*choices.lengths.start(), *choices.lengths.end()) {
                (least, most) if least > most => {
                    return Ok(Some(illegal(format!("there are too few to pick for the {name}")).at(span)));
                }
                (least, most) if least == most => counted(least, "item"),
                (least, most) => format!("{least} to {most} items"),
            };
            let refusal = illegal(format!("the {name} must have {wanted}, and has {length}"));
            return Ok(Some(refusal.at(span).help("join the items with `+`")));
        }
        let words = choices.list(reader, &counts);
        values.push(reader.value_of(&words)?);
        self.words.extend(words);
        let is_met = reader.holds(several.when, self.seat, values)?;
        Ok(several.when.filter(|_| !is_met).map(|when| unmet(reader, &format!("the {name}"), when)))
    }

    /// How often each of some things is named, where each is given as its copies.
    fn count_items(
        &mut self,
        reader: &Reader,
        argument: &Argument,
        things: &[Vec<MoveWord>],
    ) -> Result<Vec<usize>, Diagnostic> {
        let mut counts = vec![0; things.len()];
        if let Some(rest) = after(self.rest, "none") {
            self.rest = rest;
            return Ok(counts);
        }
        loop {
            let named = things
                .iter()
                .enumerate()
                .filter_map(|(thing, copies)| Some((thing, after_item(reader, self.rest, &copies[0])?)));
            let Some((thing, rest)) = named.min_by_key(|(_, rest)| rest.len()) else {
                let firsts = Vec::from_iter(things.iter().map(|copies| copies[0].clone()));
                return Err(not_among(reader, argument, &firsts, self.rest.split('+').next().unwrap_or_default()));
            };
            counts[thing] += 1;
            if counts[thing] > things[thing].len() {
                let (item, there) = (spell_word(reader.rules, reader.table, &things[thing][0]), things[thing].len());
                return Err(illegal(format!("`{item}` can be picked only {}", counted(there, "time"))));
            }
            self.rest = rest.strip_prefix('+').map_or(rest, str::trim_start);
            if !rest.starts_with('+') {
                return Ok(counts);
            }
        }
    }
}

/// `text` starts with what was given for the argument.
fn not_among(reader: &Reader, argument: &Argument, choices: &[MoveWord], text: &str) -> Diagnostic {
    let spelt: Vec<_> = choices.iter().map(|word| spell_word(reader.rules, reader.table, word)).collect();
    let length = spelt.first().map_or(1, |known| known.split(' ').count());
    let (name, wrong) = (&argument.name, text.split(' ').take(length).collect::<Vec<_>>().join(" "));
    let rule = source(reader, argument.from);
    let role = match argument.several {
        Some(_) => format!("in the {name}, whose items must be among `{rule}`"),
        None => format!("the {name}, which must be one of `{rule}`"),
    };
    let refusal = match () {
        () if spelt.is_empty() => illegal(format!("nothing can be {role}")),
        () if wrong.is_empty() => illegal(format!("the {name} is missing")),
        () => illegal(format!("`{wrong}` cannot be {role}")),
    };
    let refusal = match nearest(&wrong, spelt.iter().map(String::as_str)).filter(|_| wrong.len() > 5) {
        Some(meant) => refusal.help(format!("did you mean `{meant}`?")),
        None if spelt.is_empty() => refusal,
        None => refusal.help(format!("choose from {}", listing(&spelt, CHOICES_SHOWN))),
    };
    refusal.at(&reader.rules.scripts[argument.from].source.span)
}
