//! Reading a move's arguments off its text one by one, which finds the first that is wrong.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::reason::Hindrance;
use super::view::{covered_fields, covered_text};
use crate::diagnostic::{Diagnostic, counted, listing, nearest};
use crate::engine::log::Viewer;
use crate::engine::moves::{Move, MoveWord, NO_SIGNAL, Spelling, Values};
use crate::engine::show::spell_word;
use crate::engine::words::{Filling, Sentence};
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
        let bare = !first.contains('.') && !word.with_board;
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
    let mut ends = text.match_indices('+').map(|(end, _)| end);
    let joined = ends.find(|&end| after_word(reader, text[..end].trim_end(), word) == Some(""));
    joined.map(|end| &text[end..]).or_else(|| after_word(reader, text, word))
}

/// A rule on one line, without the words that it has for players.
fn source(reader: &Reader, script: ScriptId) -> String {
    let script = &reader.rules.scripts[script];
    let mut is_quoted = vec![true; script.source.text.len()];
    for bytes in script.tree.words.iter().flat_map(|words| &words.unquoted) {
        is_quoted[bytes.clone()].fill(false);
    }
    let rule = String::from_iter(script.source.text.char_indices().filter(|&(at, _)| is_quoted[at]).map(|(_, c)| c));
    rule.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Why a move is refused: for its designer, and as a start on the words for a player.
pub(super) struct RefusedMove {
    pub fault: Diagnostic,
    pub hindrance: Hindrance,
}

impl RefusedMove {
    pub fn saying(fault: Diagnostic, sentence: Sentence) -> Self {
        Self { fault, hindrance: Hindrance::Said(sentence) }
    }

    fn unmet(reader: &Reader, subject: &str, script: ScriptId, values: &[Value], card: Option<CardId>) -> Self {
        let message = match source(reader, script).as_str() {
            "false" => format!("{subject} cannot be played"),
            condition => format!("{subject} needs `{condition}`, which does not hold"),
        };
        Self {
            fault: illegal(message).at(&reader.rules.scripts[script].source.span),
            hindrance: Hindrance::Condition { script, values: values.into(), card },
        }
    }
}

/// `None` if all is well so far.
type Objection = Option<RefusedMove>;

/// A move as far as it has been read.
pub(super) struct TypedMove<'t> {
    pub seat: Seat,
    pub rest: &'t str,
    pub words: SmallVec<[MoveWord; 3]>,
    /// The listed moves that start with its verb. `None` where some that are legal may not be listed.
    pub listed: Option<Vec<&'t Move>>,
}

impl TypedMove<'_> {
    pub fn follow_action(&mut self, reader: &mut Reader, action: &Action) -> Outcome<Objection> {
        if let Some(condition) = reader.failed_condition(&action.play, self.seat, &[])? {
            let subject = format!("`{}`", reader.text(action.verb));
            return Ok(Some(RefusedMove::unmet(reader, &subject, condition, &[], None)));
        }
        let refusal = self.follow(reader, &action.play.arguments, Values::new())?;
        if refusal.is_some() || !action.plays_card {
            return Ok(refusal);
        }
        let card = CardId::of(self.words[0].value);
        if !Viewer::Seat(self.seat).is_among(reader.table.knowers(card)) {
            let sentence = Sentence::new("That face-down card cannot be played like this.");
            return Ok(Some(RefusedMove::saying(illegal("that face-down card cannot be played like this"), sentence)));
        }
        let (face, values) = (reader.face(card), Values::from_slice(&[card.value(), NO_SIGNAL]));
        let mut refusal = match &face.play {
            None => {
                let fault = illegal(format!("{} is only played as a reaction", face.name));
                let sentence =
                    Sentence::new("{card} is played in answer to something. You will be asked when it can be.");
                Some(RefusedMove::saying(
                    fault.help("you will be asked when it can be"),
                    sentence.with("card", reader.name_card(card)),
                ))
            }
            Some(play) => match reader.failed_card_condition(play, self.seat, card, NO_SIGNAL)? {
                Some(condition) => Some(RefusedMove::unmet(reader, &face.name, condition, &values, Some(card))),
                None => self.follow(reader, &play.arguments, values)?,
            },
        };
        let text = covered_text(reader.rules, face, &covered_fields(reader, Viewer::Seat(self.seat), card));
        if !text.is_empty()
            && let Some(refusal) = &mut refusal
        {
            refusal.fault.notes.push(format!("{}: {text}", face.name));
        }
        Ok(refusal)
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
            return Ok(Some(self.not_a_choice(reader, argument, &choices, values)));
        };
        values.push(word.value);
        self.words.push(word.clone());
        self.rest = rest;
        Ok(None)
    }

    /// Offers only the choices with which the move can be completed.
    fn not_a_choice(&self, reader: &Reader, argument: &Argument, choices: &[MoveWord], values: &Values) -> RefusedMove {
        let going_on = self.listed.iter().flatten().filter(|known| known.words.starts_with(&self.words));
        let next =
            FxHashSet::from_iter(going_on.filter_map(|known| known.words.get(self.words.len()).map(identity(reader))));
        let is_open = |word: &&MoveWord| self.listed.is_none() || next.contains(&identity(reader)(word));
        let open = Vec::from_iter(choices.iter().filter(is_open).cloned());
        if !open.is_empty() || choices.is_empty() {
            let fault = not_among(reader, argument, &open, self.rest);
            return RefusedMove { fault, hindrance: self.hindrance(argument, values, !open.is_empty()) };
        }
        let mut fault = not_among(reader, argument, choices, self.rest);
        fault.message += &format!(", and there is no legal move with any {}", argument.name);
        fault.help = None;
        let spelt = choices.iter().map(|word| spell_word(reader.rules, reader.table, word));
        let hindrance = match self.rest.is_empty() {
            true => Hindrance::DeadEnd { choices: spelt.take(CHOICES_SHOWN).collect() },
            false => self.hindrance(argument, values, false),
        };
        RefusedMove { fault, hindrance }
    }

    fn hindrance(&self, argument: &Argument, values: &Values, has_choices: bool) -> Hindrance {
        match self.rest.split('+').next().unwrap_or_default().trim() {
            "" if has_choices => Hindrance::Unfinished(argument.clone()),
            typed => Hindrance::Choice { argument: argument.clone(), values: values.clone(), typed: typed.into() },
        }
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
        let counts = match self.count_items(reader, argument, &choices.things(reader), values) {
            Ok(counts) => counts,
            Err(refusal) => return Ok(Some(RefusedMove { fault: refusal.fault.at(span), ..*refusal })),
        };
        let length = counts.iter().sum();
        if !choices.lengths.contains(&length) {
            let (least, most) = (*choices.lengths.start(), *choices.lengths.end());
            let (wanted, template) = match least.cmp(&most) {
                Ordering::Greater => {
                    let fault = illegal(format!("there are too few to pick for the {name}")).at(span);
                    return Ok(Some(RefusedMove::saying(fault, Sentence::new("There are too few to pick from."))));
                }
                Ordering::Equal => (counted(least, "item"), "Pick {least}. You have picked {count}."),
                Ordering::Less => {
                    (format!("{least} to {most} items"), "Pick {least} to {most}. You have picked {count}.")
                }
            };
            let fault = illegal(format!("the {name} must have {wanted}, and has {length}"));
            let sentence =
                Sentence::new(template).with("least", Filling::figure(least)).with("most", Filling::figure(most));
            let sentence = sentence.with("count", Filling::figure(length));
            return Ok(Some(RefusedMove::saying(fault.at(span).help("join the items with `+`"), sentence)));
        }
        let words = choices.list(reader, &counts);
        values.push(reader.value_of(&words)?);
        self.words.extend(words);
        self.listed = None;
        if let Some(when) = several.when
            && !reader.holds(Some(when), self.seat, values)?
        {
            return Ok(Some(RefusedMove::unmet(reader, &format!("the {name}"), when, values, None)));
        }
        Ok(None)
    }

    /// How often each of some things is named, where each is given as its copies.
    fn count_items(
        &mut self,
        reader: &Reader,
        argument: &Argument,
        things: &[Vec<MoveWord>],
        values: &Values,
    ) -> Result<Vec<usize>, Box<RefusedMove>> {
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
                let fault = not_among(reader, argument, &firsts, self.rest.split('+').next().unwrap_or_default());
                return Err(Box::new(RefusedMove {
                    fault,
                    hindrance: self.hindrance(argument, values, !things.is_empty()),
                }));
            };
            counts[thing] += 1;
            if counts[thing] > things[thing].len() {
                let (item, there) = (spell_word(reader.rules, reader.table, &things[thing][0]), things[thing].len());
                let fault = illegal(format!("`{item}` can be picked only {}", counted(there, "time")));
                let sentence = Sentence::new("There is no further {item} to pick.");
                return Err(Box::new(RefusedMove::saying(
                    fault,
                    sentence.with("item", reader.name_choice(&things[thing][0])),
                )));
            }
            self.rest = rest.strip_prefix('+').map_or(rest, str::trim_start);
            if !rest.starts_with('+') {
                return Ok(counts);
            }
        }
    }
}

fn identity(reader: &Reader) -> impl Fn(&MoveWord) -> Value {
    |word| word.identity(reader.rules, reader.table)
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
    let refusal = illegal(if spelt.is_empty() {
        format!("nothing can be {role}")
    } else if wrong.is_empty() {
        format!("the {name} is missing")
    } else {
        format!("`{wrong}` cannot be {role}")
    });
    let refusal = match nearest(&wrong, spelt.iter().map(String::as_str)).filter(|_| wrong.len() > 5) {
        Some(meant) => refusal.help(format!("did you mean `{meant}`?")),
        None if spelt.is_empty() => refusal,
        None => refusal.help(format!("choose from {}", listing(&spelt, CHOICES_SHOWN))),
    };
    refusal.at(&reader.rules.scripts[argument.from].source.span)
}
