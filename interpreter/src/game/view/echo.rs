//! A move and the line that says the same become one: "p1: place Stone, g2" and "Stone is placed on g2."

use super::{Filling, LineKind, Sentence, StoryLine, Viewer};
use crate::table::ids::Cell;

/// The engine's lines that can stand for a move. Each names last where the card has gone.
pub(super) const ARRIVALS: [&str; 3] =
    ["{card} is placed on {cell}.", "{card} moves to {cell}.", "{card} is attached to {host}."];
pub(super) const CARD_ON_CELL: &str = "{card} on {cell}";

/// What a line names to its reader.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum ThingNamed {
    /// An open board's cell may have another name in each line.
    Cell(Cell),
    Words(Filling),
}

/// In order, and without the verb of a move. A card that is named with its cell counts as that cell.
pub(super) fn mentions(sentence: &Sentence, viewer: Viewer) -> Vec<ThingNamed> {
    let is_placed = sentence.template == CARD_ON_CELL;
    let holes = sentence.holes.iter().filter(|(hole, _)| hole != "verb" && !(is_placed && hole == "card"));
    holes.flat_map(|(_, filling)| mentions_in(filling, viewer)).collect()
}

fn mentions_in(filling: &Filling, viewer: Viewer) -> Vec<ThingNamed> {
    match filling {
        Filling::Cell(cell, _) => vec![ThingNamed::Cell(*cell)],
        Filling::Card(_, seen, _) if !viewer.is_among(*seen) => vec![ThingNamed::Words(Filling::hidden_card())],
        Filling::Card(_, _, inner) => mentions_in(inner, viewer),
        Filling::Twofold(both) => mentions_in(&both.plain, viewer),
        Filling::Phrase(inner) => mentions(inner, viewer),
        Filling::Joined(items, _) => items.iter().flat_map(|item| mentions_in(item, viewer)).collect(),
        _ => vec![ThingNamed::Words(filling.clone())],
    }
}

pub(super) fn without_echoes(lines: Vec<StoryLine>) -> Vec<StoryLine> {
    let mut kept = Vec::<StoryLine>::new();
    // The last move, until it has been told.
    let mut untold = None;
    for line in lines {
        if line.kind != LineKind::Effect {
            untold = (line.kind == LineKind::Move).then_some(kept.len());
        } else if let Some(at) = untold
            && let Some(sentence) = retold(&kept[at], &line, at + 1 == kept.len())
        {
            kept[at].sentence = sentence;
            untold = None;
            continue;
        }
        kept.push(line);
    }
    kept
}

/// The move in the words of one of its effects, if that names all that was chosen.
fn retold(made: &StoryLine, effect: &StoryLine, is_next: bool) -> Option<Sentence> {
    let seat = made.mover?;
    let (mover, chosen) = made.mentions.split_first()?;
    if chosen.is_empty() || !chosen.iter().all(|choice| effect.mentions.contains(choice)) {
        return None;
    }
    if effect.is_said {
        return (is_next && effect.mentions.first() == Some(mover)).then(|| effect.sentence.clone());
    }
    let is_arrival = ARRIVALS.contains(&&*effect.sentence.template) && chosen.contains(effect.mentions.last()?);
    is_arrival.then(|| Sentence::new("{seat}: {move}").with("seat", seat).with("move", effect.sentence.clone()))
}
