//! What has happened, as one player reads it: in the author's words where there are any, and with like events as one line.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::echo::{ThingNamed, mentions, without_echoes};
use super::{Filling, LineKind, Sentence, View, Viewer};
use crate::engine::log::{Entry, Voice};
use crate::engine::words::Retelling;
use crate::table::ids::{Seat, Seats};

const DRAW: &str = "{seat} draws {card}.";

/// The lines that become one where they differ only in `{card}`, each with its template for several `{cards}`.
const PLURALS: [(&str, &str); 9] = [
    (DRAW, "{seat} draws {cards}."),
    ("{seat} sees {card}.", "{seat} sees {cards}."),
    ("{card} is discarded.", "{cards} are discarded."),
    ("{card} goes to {zone}.", "{cards} go to {zone}."),
    ("{card} leaves the game.", "{cards} leave the game."),
    ("{card} is turned face up.", "{cards} are turned face up."),
    ("{card} is turned face down.", "{cards} are turned face down."),
    ("{card} is hidden from {seats}.", "{cards} are hidden from {seats}."),
    ("{card} now belongs to {owner}.", "{cards} now belong to {owner}."),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoryLine {
    pub kind: LineKind,
    pub sentence: Sentence,
    /// A move as it is typed, after its seat.
    pub typed: Option<String>,
    /// It is in a script's own words.
    pub is_said: bool,
    /// Whose move it is.
    pub mover: Option<Seat>,
    /// Who draws, if it tells of a draw.
    pub drawer: Option<Seat>,
    pub(super) mentions: Vec<ThingNamed>,
}

/// A line to which like ones may yet be added.
struct Gathering {
    line: StoryLine,
    cause: Option<Sentence>,
    cards: Vec<Filling>,
}

impl View<'_> {
    pub fn story(self) -> Vec<StoryLine> {
        without_echoes(story(&self.game.log, self.viewer))
    }

    /// What was logged between two readings of `Game::log_length`. Each move has a line of its own, to be shown as typed.
    pub fn story_between(self, lengths: Range<usize>) -> Vec<StoryLine> {
        story(&self.game.log[lengths], self.viewer)
    }

    /// A move that the viewer can make now, or else one that it has made and that is not yet carried out.
    pub fn own_move(self, text: &str) -> Option<Sentence> {
        let (game, seat) = (self.game, self.seat()?);
        let chosen = match game.waiting()?.seat == seat {
            true => game.find(text).ok()?,
            false => game.history.iter().rfind(|made| made.seat == seat && made.text == text)?.chosen.clone(),
        };
        Some(game.read(|reader| reader.name_move(&chosen)).seen_by(self.viewer))
    }

    /// Who has won and why, once the game is over.
    pub fn verdict(self) -> Option<Sentence> {
        let last = self.game.log.last().filter(|_| self.game.is_over())?;
        Some(story(std::slice::from_ref(last), self.viewer).pop()?.sentence)
    }

    /// The same without who has won, for a front end that has said so already.
    pub fn why_over(self) -> Option<Sentence> {
        without_winners(&self.verdict()?)
    }
}

/// A verdict is the engine's sentence, with any others after it.
fn without_winners(verdict: &Sentence) -> Option<Sentence> {
    let (Some(Filling::Phrase(first)), Some(Filling::Phrase(second))) = (verdict.hole("first"), verdict.hole("second"))
    else {
        return Some(Sentence::new("The game is over: {reason}.").with("reason", verdict.hole("reason")?.clone()));
    };
    Some(match without_winners(first) {
        Some(first) => first.and(second.clone()),
        None => second.clone(),
    })
}

fn story(entries: &[Entry], viewer: Viewer) -> Vec<StoryLine> {
    let (mut lines, mut retold) = (Vec::<Gathering>::new(), FxHashSet::default());
    let retellings = retellings(entries, viewer);
    for entry in entries.iter().filter(|entry| entry.is_for(viewer)) {
        let key = entry.retelling.as_ref().map(Arc::as_ptr);
        let retelling = key.and_then(|key| retellings.get(&key));
        if retelling.is_some() && !retold.insert(key) {
            continue;
        }
        let sentence = retelling.unwrap_or(&entry.sentence);
        // Only the engine's line for a move is sure to name the mover and all that was chosen.
        let in_full = if entry.kind == LineKind::Move { &entry.sentence } else { sentence };
        let cause = entry.cause(viewer).map(|cause| Sentence::of(cause.clone()).seen_by(viewer));
        let line = StoryLine {
            kind: entry.kind,
            sentence: sentence.seen_by(viewer),
            typed: if entry.kind == LineKind::Move { entry.read(viewer) } else { None },
            is_said: retelling.is_some() || entry.voice != Voice::Engine,
            mover: match (entry.kind, in_full.for_players().hole("seat")) {
                (LineKind::Move, Some(&Filling::Seat(seat))) => Some(seat),
                _ => None,
            },
            drawer: match sentence.for_players().hole("seat") {
                Some(&Filling::Seat(seat)) if sentence.for_players().template == DRAW => Some(seat),
                _ => None,
            },
            // What a card has done cannot stand for a move.
            mentions: if cause.is_none() { mentions(in_full, viewer) } else { Vec::new() },
        };
        let cards = Vec::from_iter(line.sentence.hole("card").cloned());
        match lines.last_mut() {
            Some(last) if last.cause == cause && last.is_like(&line) => last.cards.extend(cards),
            _ => lines.push(Gathering { line, cause, cards }),
        }
    }
    // With no words, an author keeps something out of the story.
    lines.into_iter().filter(|line| !line.line.sentence.template.is_empty()).map(Gathering::finish).collect()
}

/// The author's words that the viewer may read. Each card in them must have been known to it before the call, or be named
/// to it by one of the lines that they stand for.
fn retellings(entries: &[Entry], viewer: Viewer) -> FxHashMap<*const Retelling, Sentence> {
    let mut sentences = FxHashMap::default();
    let mut shown = FxHashMap::<_, FxHashSet<_>>::default();
    for entry in entries.iter().filter(|entry| entry.is_for(viewer)) {
        if let Some(retelling) = entry.retelling.as_ref().filter(|retelling| viewer.is_among(retelling.audience)) {
            let named = entry.sentence.cards().filter(|&(_, seen)| viewer.is_among(seen)).map(|(card, _)| card);
            shown.entry(Arc::as_ptr(retelling)).or_default().extend(named);
            sentences.entry(Arc::as_ptr(retelling)).or_insert_with(|| retelling.sentence.clone());
        }
    }
    sentences.retain(|key, sentence| {
        sentence.reveal(&|card| if shown[key].contains(&card) { Seats::EVERYONE } else { Seats::NOBODY });
        sentence.cards().all(|(_, seen)| viewer.is_among(seen))
    });
    sentences
}

impl Gathering {
    fn plural(&self) -> Option<&'static str> {
        let both = PLURALS.iter().find(|(singular, _)| *singular == self.line.sentence.template)?;
        Some(both.1)
    }

    fn is_like(&self, next: &StoryLine) -> bool {
        let (own, other) = (&self.line.sentence, &next.sentence);
        self.plural().is_some()
            && own.template == other.template
            && own.holes.iter().all(|(hole, filling)| hole == "card" || other.hole(hole) == Some(filling))
    }

    fn finish(self) -> StoryLine {
        let (plural, mut line) = (self.plural(), self.line);
        if self.cards.len() > 1
            && let Some(plural) = plural
        {
            line.sentence.template = plural.into();
            line.sentence.holes.retain(|(hole, _)| hole != "card");
            line.sentence = line.sentence.with("cards", counted(self.cards));
        }
        if let Some(cause) = self.cause {
            line.sentence = Sentence::new("{line} ({card})").with("line", line.sentence).with("card", cause);
        }
        line
    }
}

/// "Wolf, Seed ×2 and 3 cards". Of many, the first few are named.
fn counted(cards: Vec<Filling>) -> Filling {
    const MOST_NAMED: usize = 13;
    let mut alike = IndexMap::<String, (Filling, usize)>::new();
    for card in cards {
        alike.entry(Sentence::of(card.clone()).to_string()).or_insert((card, 0)).1 += 1;
    }
    let unnamed: usize = alike.values().skip(MOST_NAMED).map(|(_, count)| count).sum();
    let name = |(card, count): (Filling, usize)| match count {
        1 => card,
        _ if card == Filling::hidden_card() => {
            Sentence::new("{count} cards").with("count", Filling::figure(count)).into()
        }
        _ => Sentence::new("{card} ×{count}").with("card", card).with("count", Filling::figure(count)).into(),
    };
    let mut names = Vec::from_iter(alike.into_values().take(MOST_NAMED).map(name));
    if unnamed > 0 {
        names.push(Sentence::new("{count} more").with("count", Filling::figure(unnamed)).into());
    }
    Filling::all_of(names)
}

#[cfg(test)]
mod tests {
    use include_dir::{Dir, include_dir};

    use super::PLURALS;
    use crate::game::view::echo::{ARRIVALS, CARD_ON_CELL};

    fn holds(folder: &Dir, text: &str) -> bool {
        let mut sources = folder.files().filter_map(|file| file.contents_utf8());
        sources.any(|source| source.contains(text)) || folder.dirs().any(|inner| holds(inner, text))
    }

    /// Lines are told apart by their templates, so one that the engine rewords must be reworded here too.
    #[test]
    fn each_template_that_the_story_looks_for_is_one_that_the_engine_writes() {
        static ENGINE: Dir = include_dir!("$CARGO_MANIFEST_DIR/interpreter/src/engine");
        let singulars = PLURALS.map(|(singular, _)| singular);
        for template in singulars.into_iter().chain(ARRIVALS).chain([CARD_ON_CELL]) {
            assert!(holds(&ENGINE, &format!("\"{template}\"")), "the engine never says `{template}`");
        }
    }
}
