//! Reading a typed move, and telling its designer why one is refused: by the condition or argument that fails, and by
//! the card whose modifier is behind it.

use smallvec::SmallVec;

use super::reason::Hindrance;
use super::typed_move::{CHOICES_SHOWN, RefusedMove, TypedMove, after, after_word, illegal};
use super::{Decision, Game};
use crate::diagnostic::{Diagnostic, Result, listing};
use crate::engine::log::Viewer;
use crate::engine::moves::{Asks, Choice, Move, Question};
use crate::engine::show::{CONCEDE, GIVES, spell};
use crate::engine::words::Sentence;
use crate::engine::{Outcome, Reader};
use crate::limits;
use crate::table::ids::{CardId, Seat};

/// Of a refused move, as much as is quoted or compared with the legal ones.
const CHARACTERS_READ: usize = 200;

/// A move with a list is read word by word instead, as its items may come in any order.
fn matching<'m>(reader: &Reader, moves: &'m [Move], text: &str) -> Option<&'m Move> {
    let reads_as = |known: &&Move| {
        let rest = after(text, reader.text(known.verb));
        let is_whole =
            |rest| known.words.iter().try_fold(rest, |rest, word| after_word(reader, rest, word)) == Some("");
        !known.has_list() && rest.is_some_and(is_whole)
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
        let unlisted = unlisted_moves(reader, seat)?;
        if let Some(known) = matching(reader, &unlisted, text) {
            return Ok(known.clone());
        }
        if let Some(gift) = after(text, reader.text(GIVES)) {
            return self.gift(gift);
        }
        let mut refusal = match self.word_by_word(reader, decision, text)? {
            Ok(composed) => return Ok(composed),
            Err(refusal) => refusal.fault,
        };
        if let Some(cards) = culprits(reader, &decision.question, text) {
            refusal.message = format!("{cards}: {}", refusal.message);
        }
        let shown: String = text.chars().take(CHARACTERS_READ).collect();
        Err(Diagnostic { message: format!("{seat} cannot `{shown}`: {}", refusal.message), ..refusal }.into())
    }

    /// The legal moves that are most like a refused one.
    pub(crate) fn nearest_moves(&self, text: &str, count: usize) -> Vec<String> {
        let text: String = text.chars().take(CHARACTERS_READ).collect();
        let mut moves = self.moves();
        moves.sort_by_cached_key(|known| strsim::osa_distance(known, &text));
        moves.truncate(count);
        moves
    }

    /// Reads a move that is not listed. It is refused, unless it has a list that is not among the examples.
    pub(super) fn word_by_word(
        &self,
        reader: &mut Reader,
        decision: &Decision,
        text: &str,
    ) -> Outcome<Result<Move, RefusedMove>> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let (rules, seat) = (reader.rules, decision.question.seat);
        let mut typed = TypedMove { seat, rest, words: SmallVec::new(), listed: None };
        let start = match &decision.question.asks {
            Asks::Action { actions, .. } => {
                let named = rules.actions.iter().enumerate().find(|(index, (name, action))| {
                    name.eq_ignore_ascii_case(verb) && (action.unlisted || actions.contains(index))
                });
                named.map(|(index, (_, action))| (Choice::Action(index), action.verb))
            }
            _ => {
                let starts_it = |known: &&Move| {
                    let rest = after(text, reader.text(known.verb)).filter(|_| known.has_list());
                    rest.is_some_and(|rest| after_word(reader, rest, &known.words[0]).is_some())
                };
                let example = decision.moves.iter().find(starts_it);
                typed.words.extend(example.map(|known| known.words[0].clone()));
                example.map(|known| (known.choice, known.verb))
            }
        };
        let Some((choice, verb)) = start else {
            return Ok(Err(RefusedMove {
                fault: self.not_an_answer(reader, decision, text),
                hindrance: Hindrance::NoAnswer,
            }));
        };
        if matches!(choice, Choice::Action(action) if !rules.actions[action].unlisted) {
            typed.listed = Some(decision.moves.iter().filter(|known| known.choice == choice).collect());
        }
        let refusal = match (choice, &decision.question.asks) {
            (Choice::React(reaction), Asks::Reaction { values, .. }) => {
                typed.follow_reaction(reader, reaction, values)?
            }
            (Choice::Action(action), _) => typed.follow_action(reader, &rules.actions[action])?,
            _ => None,
        };
        let chosen = Move { choice, verb, words: typed.words };
        Ok(match refusal {
            Some(refusal) => Err(refusal),
            None if typed.rest.is_empty() && chosen.has_list() => Ok(chosen),
            None => {
                let fault = illegal(format!("`{}` is more than the move takes", typed.rest)).help("leave it out");
                Err(RefusedMove::saying(fault, Sentence::new("That is more than the move takes.")))
            }
        })
    }

    fn not_an_answer(&self, reader: &Reader, decision: &Decision, text: &str) -> Diagnostic {
        let verb = text.split(' ').next().unwrap_or(text);
        let mut verbs: Vec<_> = decision.moves.iter().map(|known| reader.text(known.verb).to_string()).collect();
        verbs.dedup();
        if verbs.iter().any(|known| known == verb) {
            illegal("that is not one of the answers")
                .help(format!("choose from {}", listing(&self.nearest_moves(text, CHOICES_SHOWN), CHOICES_SHOWN)))
        } else {
            illegal(format!("a move now starts with {}", listing(&verbs, CHOICES_SHOWN))).suggest(verb, &verbs)
        }
    }
}

/// Those that are accepted whatever is asked, and never offered.
fn unlisted_moves(reader: &mut Reader, seat: Seat) -> Outcome<Vec<Move>> {
    let rules = reader.rules;
    let actions = (0..rules.actions.len()).filter(|&action| rules.actions[action].unlisted).collect();
    let question = Question { seat, asks: Asks::Action { actions, sealed: None }, is_private: false };
    let mut moves = reader.some_moves(&question, limits::LEGAL_MOVES)?;
    moves.push(Move::bare(Choice::Concede, CONCEDE));
    Ok(moves)
}

/// "Wall on c3 forbids it", if the move would be legal but for some cards' modifiers.
fn culprits(reader: &mut Reader, question: &Question, text: &str) -> Option<String> {
    const CARDS_TRIED: usize = 40;
    let is_legal_without = |reader: &mut Reader, cards: &[CardId]| {
        reader.mute(cards.to_vec());
        reader.some_moves(question, limits::LEGAL_MOVES).is_ok_and(|moves| matching(reader, &moves, text).is_some())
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
        None if suspects.len() > 1 && is_legal_without(reader, &suspects) => suspects,
        None => return None,
    };
    // Several may each forbid it: keep those that are needed.
    for suspect in cards.clone() {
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
