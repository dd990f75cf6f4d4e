//! What must hold of any game, whatever its rules: secrets are kept, a replay and both engines agree, and it can end.
//! `fuzz` looks for games that fail these checks, and a scenario's `audit` step makes one again.

use serde::Deserialize;

use super::twins;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::engine::log::{Entry, Log, Viewer, Voice};
use crate::engine::moves::Question;
use crate::engine::show::spell;
use crate::engine::{Engine, Outcome, Reader, Run, Stop, Workspace};
use crate::game::agreement::Playthrough;
use crate::game::readings::readings;
use crate::game::{Game, STREAM_OF_PLAYERS, Setup};
use crate::limits;
use crate::rules::Ruleset;
use crate::rules::types::Type;
use crate::table::Table;
use crate::table::ids::{CardId, Seat};
use crate::table::rng::Rng;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Audit {
    /// The last move, or the start, told no seat the name of a card that is hidden from it.
    Secrets,
    /// Games that differ only in what a seat cannot know give it the same view, log, moves and refusals, and its
    /// bot the same move.
    Twins,
    /// The moves so far give the same table when played straight through.
    Replay,
    /// Random play from here ends.
    Ending,
    /// The moves so far give the same game under both engines.
    Engines,
}

impl Audit {
    /// As a step spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Secrets => "secrets",
            Self::Twins => "twins",
            Self::Replay => "replay",
            Self::Ending => "ending",
            Self::Engines => "engines",
        }
    }

    pub fn check(self, game: &Game) -> Result<()> {
        let fault = match self {
            Self::Secrets => leak(previous(game).as_ref().map(|before| &before.table), game),
            Self::Twins => twins_differ(game),
            Self::Replay => replay_differs(game),
            Self::Ending => endless(game),
            Self::Engines => engines_differ(game),
        };
        fault.map_or(Ok(()), |fault| Err(fault.into()))
    }
}

fn previous(game: &Game) -> Option<Game> {
    let mut before = game.clone();
    before.undo().ok().map(|()| before)
}

pub(crate) fn twins_differ(game: &Game) -> Option<Diagnostic> {
    twins_look_different(game).or_else(|| twins::bot_differs(game))
}

pub(crate) fn twins_look_different(game: &Game) -> Option<Diagnostic> {
    twins::decision_differs(game).or_else(|| twins_read_different_logs(game))
}

fn twins_read_different_logs(game: &Game) -> Option<Diagnostic> {
    let has_own_words = game.news.iter().any(|entry| entry.voice == Voice::Said);
    // A game whose only secrets are cards in zones may well announce their total.
    if !has_own_words || !game.rules.secrecy.goes_beyond_zones() {
        return None;
    }
    let (seat, line) = twins::log_differs(&previous(game)?, game)?;
    let fault = Diagnostic::error("leak", format!("{seat} can tell a secret from its log"))
        .note(format!("it reads: {line}"))
        .help("everyone reads `say`; if they are meant to learn this, write `seats.tell(…)`");
    Some(Diagnostic { span: likely_source(game, &line), ..fault })
}

/// Whether a run was stopped for going on too long.
pub(crate) fn is_endless(run: &Run, fault: &Diagnostic) -> bool {
    fault.code == "limit" && run.table.decisions() >= limits::DECISIONS
}

pub(crate) fn endless(game: &Game) -> Option<Diagnostic> {
    let mut rng = Rng::stream(game.setup.seed, STREAM_OF_PLAYERS);
    let mut player = |run: &mut Run, question: &Question| run.random_move(question, &mut rng);
    game.resume(&mut player, |run, outcome| match outcome {
        Err(Stop::Fault(fault)) if is_endless(run, &fault) => Some(*fault),
        _ => None,
    })
}

pub(crate) fn replay_differs(game: &Game) -> Option<Diagnostic> {
    let mut history = game.history.iter();
    let mut player = |run: &mut Run, question: &Question| {
        let (moves, made) = (run.legal_moves(question)?, history.next().ok_or(Stop::Asked)?);
        // A typed move is the first that fits, so the last will show up two that read the same.
        let listed = moves.into_iter().rfind(|known| spell(run.rules, &run.table, known) == made.text);
        Ok(listed.unwrap_or(made.chosen.clone()))
    };
    let mut run = game.setup.begin(&game.rules, Engine::Rhai, game.setup.seed).ok()?.with_player(&mut player);
    let outcome = run.play_on();

    let is_same = !matches!(outcome, Err(Stop::Fault(_))) && run.table.is_same_game_as(&game.table);
    (!is_same).then(|| differing_replay("played straight through, these moves give another game".into()))
}

pub(crate) fn engines_differ(game: &Game) -> Option<Diagnostic> {
    let [referee, compiled] = [Engine::Rhai, Engine::Compiled].map(|engine| {
        let mut history = game.history.iter();
        Playthrough::of(&game.rules, engine, &game.setup, |_| Some(history.next()?.chosen.clone()))
    });
    referee.difference(&compiled)
}

pub(crate) fn differing_replay(message: String) -> Diagnostic {
    Diagnostic::error("replay-differs", message)
        .help("look for two moves that read the same; if there are none, this is a fault in Cardwright")
}

/// A text of the ruleset's making that names a card which its reader has not seen.
struct Suspect {
    seat: Seat,
    card: CardId,
    text: String,
}

/// A secret that the last move gave away. `before` is the table before it, or `None` at the start.
pub(crate) fn leak(before: Option<&Table>, game: &Game) -> Option<Diagnostic> {
    let suspects = suspects(&game.rules, before, &game.table, &game.news);
    if suspects.is_empty() {
        return None;
    }
    // A name may be there by chance, so the text must also change when the card does.
    let Suspect { seat, card, text } = match previous(game) {
        Some(before) => suspects.into_iter().find(|suspect| follows_card(&before, game, suspect))?,
        None => suspects.into_iter().find(|suspect| follows_deal(game, suspect))?,
    };
    let message = format!("{seat} is told of {}, which it has not seen", game.read(|reader| reader.describe(card)));
    let fault = Diagnostic::error("leak", message)
        .note(format!("it reads: {text}"))
        .help("every seat reads `say` and the variables; leave the card out, or `show_to` it first");
    Some(Diagnostic { span: likely_source(game, &text), ..fault })
}

fn suspects(rules: &Ruleset, before: Option<&Table>, table: &Table, news: &[Entry]) -> Vec<Suspect> {
    let mut found = Vec::new();
    for seat in table.seats() {
        let is_unseen = |table: &Table, card: CardId| table.piece(card).is_none_or(|piece| !piece.seen.contains(seat));
        let was_shown = |card: CardId| news.iter().any(|entry| entry.shows(Viewer::Seat(seat), card));
        let stayed_hidden =
            |&card: &CardId| is_unseen(table, card) && before.is_none_or(|table| is_unseen(table, card));
        let hidden: Vec<_> = table.cards().filter(stayed_hidden).collect();
        if hidden.is_empty() {
            continue;
        }
        for text in told(rules, before, table, news, seat) {
            let named =
                hidden.iter().filter(|&&card| names(rules, &text, rules.face_of(table, card)) && !was_shown(card));
            found.extend(named.map(|&card| Suspect { seat, card, text: text.clone() }));
        }
    }
    found
}

/// The news without the cards that the engine itself names, and the texts that variables have taken on.
fn told(rules: &Ruleset, before: Option<&Table>, table: &Table, news: &[Entry], seat: Seat) -> Vec<String> {
    let (old, new) = (before.map(|table| texts(rules, table, seat)), texts(rules, table, seat));
    let changed = new.into_iter().filter(|text| old.as_ref().is_none_or(|old| !old.contains(text)));
    news.iter().filter_map(|entry| entry.own_words(Viewer::Seat(seat))).chain(changed).collect()
}

fn texts(rules: &Ruleset, table: &Table, seat: Seat) -> Vec<String> {
    let is_text = |ty: &Type| matches!(ty.item().unwrap_or(ty), Type::Text(_));
    let mut work = Workspace::lend(rules, Engine::Rhai);
    let reader = &mut Reader::new(rules, table, &mut work);
    let mut readings = readings(reader);
    readings.retain(|found| found.is_known_to(reader, Viewer::Seat(seat)));
    let readings = readings.into_iter().map(|found| (found.name, found.value, &rules.vars[found.var].ty));
    let known = table.cards().filter(|&card| table.seen_by(card).contains(seat));
    let of_cards = known.flat_map(|card| table.card_notes(card));
    let of_cards =
        of_cards.map(|(field, value)| (rules.fields[field].name.to_string(), value, &rules.fields[field].ty));
    let all = readings.chain(of_cards).filter(|(.., ty)| is_text(ty));
    all.map(|(name, value, ty)| format!("{name} = {}", reader.show(value, ty))).collect()
}

fn names(rules: &Ruleset, text: &str, face: usize) -> bool {
    let card = &rules.cards[face];
    text.contains(&*card.name) || text.contains(&*card.id)
}

/// Makes the last move again with another face on the card, to see if a text then names that one.
fn follows_card(before: &Game, game: &Game, suspect: &Suspect) -> bool {
    const FACES_TRIED: usize = 4;
    let (rules, &Suspect { seat, card, .. }) = (&*game.rules, suspect);
    let Some(kind) = before.table.piece(card).map(|piece| rules.cards[piece.face].kind) else {
        return false;
    };
    let true_texts = told(rules, Some(&before.table), &game.table, &game.news, seat);
    let follows = |face: usize| {
        let mut last = game.history.last();
        let mut player = |run: &mut Run, _: &Question| -> Outcome<_> {
            let made = last.take().ok_or(Stop::Asked)?;
            let sample = run.table.piece(card).and_then(|piece| piece.sample);
            run.table.set_faces(&[(card, face, sample)], |face| rules.cards[face].is_active());
            run.log = Some(Log::new(false));
            Ok(made.chosen.clone())
        };
        before.resume(&mut player, |run, _| {
            let news = run.log.take().unwrap_or_default().entries;
            let texts = told(rules, Some(&before.table), &run.table, &news, seat);
            let is_hidden = !run.table.seen_by(card).contains(seat);
            is_hidden && texts.iter().any(|text| names(rules, text, face) && !true_texts.contains(text))
        })
    };
    let is_other = |&face: &usize| rules.cards[face].kind == kind && !names(rules, &suspect.text, face);
    (0..rules.cards.len()).filter(is_other).take(FACES_TRIED).any(follows)
}

/// Before any move there is none to make again, so other deals must each name a hidden card, in other words.
fn follows_deal(game: &Game, suspect: &Suspect) -> bool {
    const DEALS_TRIED: u64 = 12;
    let mut has_other_words = false;
    for offset in 1..=DEALS_TRIED {
        let setup = Setup { seed: game.setup.seed.wrapping_add(offset), ..game.setup.clone() };
        let Ok(other) = Game::new(game.rules.clone(), setup) else { return false };
        let mut found = suspects(&other.rules, None, &other.table, &other.news);
        found.retain(|found| found.seat == suspect.seat);
        if found.is_empty() {
            return false;
        }
        has_other_words |= found.iter().all(|found| found.text != suspect.text);
    }
    has_other_words
}

/// Of the lines that say something or set something, the one with the most words of the text.
fn likely_source(game: &Game, text: &str) -> Option<Span> {
    let words = |text: &str| Vec::from_iter(text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase));
    let told: Vec<_> = words(text).into_iter().filter(|word| word.len() > 1).collect();
    let lines = game.rules.scripts.iter().enumerate().flat_map(|(id, script)| {
        let (source, has_run) = (&script.source, game.scripts_run.contains(&id));
        let lines = source.text.lines().map(str::trim).filter(|line| line.contains("say(") || line.contains("= "));
        lines.map(move |line| (source, has_run, line))
    });
    let (source, _, line) = lines.max_by_key(|&(_, has_run, line)| {
        (words(line).iter().filter(|word| told.contains(word)).count(), has_run, line.contains("say("))
    })?;
    let start = line.as_ptr() as usize - source.text.as_ptr() as usize;
    Some(source.locate(start..start + line.len()))
}
