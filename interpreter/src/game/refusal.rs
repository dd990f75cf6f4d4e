//! Reading a typed move, and saying why one is refused: by the condition or argument that fails, and by
//! the card whose modifier is behind it.

use super::{Decision, Game};
use crate::diagnostic::{Diagnostic, Result, listing, nearest};
use crate::engine::log::Viewer;
use crate::engine::moves::{Asks, Choice, Move, MoveWord, Question, Values};
use crate::engine::show::{CONCEDE, GIVES, spell, spell_word};
use crate::engine::{Outcome, Reader};
use crate::rules::{Argument, Play, ScriptId};
use crate::table::ids::{CardId, Seat, Thing};

const CHOICES_SHOWN: usize = 12;

fn illegal(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("illegal-move", message)
}

/// What is left of `text` after some whole words.
fn after<'t>(text: &'t str, words: &str) -> Option<&'t str> {
    let rest = text.get(words.len()..).filter(|_| text[..words.len()].eq_ignore_ascii_case(words))?;
    (rest.is_empty() || rest.starts_with(' ')).then(|| rest.trim_start())
}

/// A cell may always be named with its board.
fn after_word<'t>(reader: &Reader, text: &'t str, word: &MoveWord) -> Option<&'t str> {
    [word, &MoveWord { with_board: true, ..word.clone() }]
        .iter()
        .find_map(|word| after(text, &spell_word(reader.rules, reader.table, word)))
}

fn matching<'m>(reader: &Reader, moves: &'m [Move], text: &str) -> Option<&'m Move> {
    let reads_as = |known: &&Move| {
        let rest = after(text, reader.text(known.verb));
        rest.and_then(|rest| known.words.iter().try_fold(rest, |rest, word| after_word(reader, rest, word))) == Some("")
    };
    let alike: Vec<_> = moves.iter().filter(reads_as).collect();
    alike.iter().find(|known| spell(reader.rules, reader.table, known) == text).or(alike.first()).copied()
}

impl Game {
    /// The move that a line of text names, if it can be made now.
    pub(crate) fn find(&self, text: &str) -> Result<Move> {
        let text = &text.split_whitespace().collect::<Vec<_>>().join(" ");
        let decision =
            self.decision.as_ref().ok_or_else(|| illegal("the game is over").help("undo, or start another"))?;
        self.read(|reader| self.find_answer(reader, decision, text))
    }

    fn find_answer(&self, reader: &mut Reader, decision: &Decision, text: &str) -> Result<Move> {
        let seat = decision.question.seat;
        let respelt = Vec::from_iter(text.split(' ').map(|word| self.rules.origin.content.id_in_use(word))).join(" ");
        if let Some(known) =
            matching(reader, &decision.moves, text).or_else(|| matching(reader, &decision.moves, &respelt))
        {
            return Ok(known.clone());
        }
        let actions = (0..self.rules.actions.len()).filter(|&action| self.rules.actions[action].unlisted).collect();
        let mut unlisted = reader.some_moves(
            &Question { seat, asks: Asks::Action { actions, sealed: false } },
            crate::limits::LEGAL_MOVES,
        )?;
        unlisted.push(Move::bare(Choice::Concede, CONCEDE));
        if let Some(known) = matching(reader, &unlisted, text) {
            return Ok(known.clone());
        }
        if let Some(gift) = after(text, reader.text(GIVES)) {
            return self.gift(gift);
        }
        let mut refusal = self.reason(reader, decision, text)?;
        if let Some(cards) = culprits(reader, &decision.question, text) {
            refusal.message = format!("{cards}: {}", refusal.message);
        }
        let shown: String = text.chars().take(200).collect();
        Err(Diagnostic { message: format!("{seat} cannot `{shown}`: {}", refusal.message), ..refusal }.into())
    }

    /// The legal moves that are most like a refused one.
    pub(crate) fn nearest_moves(&self, text: &str, count: usize) -> Vec<String> {
        let (mut moves, text) = (self.moves(), text.chars().take(200).collect::<String>());
        moves.sort_by_cached_key(|known| strsim::osa_distance(known, &text));
        moves.truncate(count);
        moves
    }

    fn reason(&self, reader: &mut Reader, decision: &Decision, text: &str) -> Outcome<Diagnostic> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let (rules, seat) = (reader.rules, decision.question.seat);
        let mut verbs: Vec<_> = decision.moves.iter().map(|known| reader.text(known.verb).to_string()).collect();
        verbs.dedup();
        let offered = match &decision.question.asks {
            Asks::Action { actions, .. } => {
                rules.actions.get_full(verb).filter(|(index, _, action)| action.unlisted || actions.contains(index))
            }
            _ => None,
        };
        let Some((_, _, action)) = offered else {
            return Ok(if verbs.iter().any(|known| known == verb) {
                illegal("that is not one of the answers")
                    .help(format!("choose from {}", listing(&self.nearest_moves(text, CHOICES_SHOWN), CHOICES_SHOWN)))
            } else {
                illegal(format!("a move now starts with {}", listing(&verbs, CHOICES_SHOWN))).suggest(verb, &verbs)
            });
        };
        if let Some(condition) = reader.failed_condition(&action.play, seat, &[])? {
            return Ok(unmet(reader, &format!("`{verb}`"), condition));
        }
        let mut values = Values::new();
        let mut rest = match follow(reader, seat, &action.play.arguments, &mut values, rest)? {
            Ok(rest) => rest,
            Err(refusal) => return Ok(refusal),
        };
        if action.plays_card {
            let card = CardId::of(values[0]);
            let face = reader.face(card);
            if !Viewer::Seat(seat).is_among(reader.table.knowers(card)) {
                return Ok(illegal("that face-down card cannot be played like this"));
            }
            let with_text = |refusal: Diagnostic| {
                if face.text.is_empty() { refusal } else { refusal.note(format!("{}: {}", face.name, face.text)) }
            };
            let Some(play): Option<&Play> = face.play.as_ref() else {
                return Ok(with_text(
                    illegal(format!("{} is only played as a reaction", face.name))
                        .help("you will be asked when it can be"),
                ));
            };
            if let Some(condition) = reader.failed_card_condition(play, seat, card, 0)? {
                return Ok(with_text(unmet(reader, &face.name, condition)));
            }
            rest = match follow(reader, seat, &play.arguments, &mut Values::from_slice(&[card.value(), 0]), rest)? {
                Ok(rest) => rest,
                Err(refusal) => return Ok(with_text(refusal)),
            };
        }
        Ok(illegal(format!("`{rest}` is more than the move takes")).help("leave it out"))
    }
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

/// Reads arguments off `text`, and gives what is left of it or the refusal.
fn follow<'t>(
    reader: &mut Reader,
    seat: Seat,
    arguments: &[Argument],
    values: &mut Values,
    mut text: &'t str,
) -> Outcome<Result<&'t str, Diagnostic>> {
    for argument in arguments {
        let choices = reader.choices(seat, argument, values)?;
        if let Some((word, rest)) = choices.iter().find_map(|word| Some((word, after_word(reader, text, word)?))) {
            values.push(word.value);
            text = rest;
            continue;
        }
        let spelt: Vec<_> = choices.iter().map(|word| spell_word(reader.rules, reader.table, word)).collect();
        let length = spelt.first().map_or(1, |known| known.split(' ').count());
        let (name, wrong) = (&argument.name, text.split(' ').take(length).collect::<Vec<_>>().join(" "));
        let rule = source(reader, argument.from);
        let refusal = match () {
            () if spelt.is_empty() => illegal(format!("nothing can be the {name}, which must be one of `{rule}`")),
            () if wrong.is_empty() => illegal(format!("the {name} is missing")),
            () => illegal(format!("`{wrong}` cannot be the {name}, which must be one of `{rule}`")),
        };
        let refusal = match nearest(&wrong, spelt.iter().map(String::as_str)).filter(|_| wrong.len() > 5) {
            Some(meant) => refusal.help(format!("did you mean `{meant}`?")),
            None if spelt.is_empty() => refusal,
            None => refusal.help(format!("choose from {}", listing(&spelt, CHOICES_SHOWN))),
        };
        return Ok(Err(refusal.at(&reader.rules.scripts[argument.from].source.span)));
    }
    Ok(Ok(text))
}

/// "Wall on c3 forbids it", if the move would be legal but for some cards' modifiers.
fn culprits(reader: &mut Reader, question: &Question, text: &str) -> Option<String> {
    const CARDS_TRIED: usize = 40;
    let is_legal_without = |reader: &mut Reader, cards: &[CardId]| {
        reader.mute(cards.to_vec());
        reader
            .some_moves(question, crate::limits::LEGAL_MOVES)
            .is_ok_and(|moves| matching(reader, &moves, text).is_some())
    };
    let suspects: Vec<_> = reader
        .table
        .active()
        .iter()
        .copied()
        .filter(|&card| !reader.face(card).modifiers.is_empty())
        .take(CARDS_TRIED)
        .collect();
    let mut cards = match suspects.iter().find(|&&card| is_legal_without(reader, &[card])) {
        Some(&card) => vec![card],
        None => Some(suspects.clone()).filter(|all| all.len() > 1 && is_legal_without(reader, all))?,
    };
    // Several may each forbid it: keep those that are needed.
    for suspect in cards.clone().into_iter().filter(|_| suspects.len() > 1) {
        let others: Vec<_> = cards.iter().copied().filter(|&card| card != suspect).collect();
        if !others.is_empty() && is_legal_without(reader, &others) {
            cards = others;
        }
    }
    let is_known = |card: CardId| Viewer::Seat(question.seat).is_among(reader.table.knowers(card));
    let names: Vec<_> =
        cards.iter().map(|&card| if is_known(card) { reader.describe(card) } else { "a hidden card".into() }).collect();
    Some(format!("{} {} it", names.join(" and "), if names.len() == 1 { "forbids" } else { "forbid" }))
}
