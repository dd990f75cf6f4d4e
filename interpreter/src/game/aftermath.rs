//! What one move did, as far as a sitting cares: whether it can fairly be taken back, and where to look.

use super::progress::{Moment, Waiting};
use super::{Game, TurnSoFar};

use crate::engine::log::Viewer;
use crate::engine::moves::{Choice, Move, Question};
use crate::engine::words::Sentence;
use crate::engine::{Engine, Run, SecretWatch, Stop};
use crate::rules::Ruleset;
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing};
use crate::table::{Piece, Table};

pub(crate) struct Aftermath {
    /// `None` if the move can fairly be taken back.
    pub finality: Option<Finality>,
    /// The cells that a card has left or entered.
    pub changed_cells: Vec<Cell>,
    /// Just before the move.
    pub began: Moment,
}

/// Why taking a move back would be unfair, or would tell a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finality {
    Sealed,
    /// A concession, or a move of the clock or of the designer.
    Ruling,
    Answerable,
    CardsSeen,
    Chance,
    SecretProbed,
}

impl Finality {
    pub fn sentence(self) -> Sentence {
        Sentence::new(match self {
            Self::Sealed => "A choice that was made in secret stands.",
            Self::Ruling => "What has happened since cannot be taken back.",
            Self::Answerable => "A card has been played that others had the chance to answer, so it stands.",
            Self::CardsSeen => "You have seen new cards since, so the move stands.",
            Self::Chance => "Something has been rolled or shuffled since, so the move stands.",
            Self::SecretProbed => "What came of the move depended on something hidden, so it stands.",
        })
    }
}

/// What must be known of a game before a move, to tell afterwards what the move did.
pub(crate) struct BeforeMove {
    table: Table,
    pub waiting: Option<Waiting>,
    began: Moment,
    /// Only in a game that hides more than cards in zones.
    turn: Option<TurnSoFar>,
}

impl BeforeMove {
    pub fn of(game: &Game) -> Self {
        let turn = game.rules.secrecy.goes_beyond_zones().then(|| game.this_turn());
        Self { table: game.table.clone(), waiting: game.waiting(), began: game.moment(), turn }
    }

    /// `game` has had one move made since. `people` are the seats that would remember what the move shows them, as a
    /// bot does not.
    pub fn aftermath(&self, game: &Game, people: &[Seat]) -> Aftermath {
        let mover = self.waiting.iter().map(|waiting| waiting.seat).collect();
        let people: Seats = people.iter().copied().collect();
        let binding = game.history.last().and_then(|made| self.binding(&game.rules, &made.chosen));
        Aftermath {
            finality: binding
                .or_else(|| taught(&self.table, &game.table, mover, people))
                .or_else(|| self.has_probed_secret(game, people).then_some(Finality::SecretProbed)),
            changed_cells: changed_cells(&self.table, &game.table),
            began: self.began,
        }
    }

    /// Whether what came of a person's move depended on something that they did not know, or gave them a look at it.
    fn has_probed_secret(&self, game: &Game, people: Seats) -> bool {
        let mover = self.waiting.map(|waiting| waiting.seat).filter(|&seat| people.contains(seat));
        let (Some(turn), Some(mover)) = (&self.turn, mover) else { return false };
        let mut last = game.history.last();
        let mut player = |run: &mut Run, _: &Question| {
            let made = last.take().ok_or(Stop::Asked)?;
            let watch = SecretWatch::new(Viewer::Seat(mover)).frozen_at(&self.table);
            run.read(|reader| reader.start_watch(watch));
            Ok(made.chosen.clone())
        };
        turn.resume(&game.rules, Engine::Rhai, &mut player, |run, _| {
            !run.read(|reader| reader.take_glance()).is_empty()
        })
    }

    /// Whether a move stands whatever comes of it. One that could be answered does, or the offer to undo it
    /// would tell whether anybody was asked.
    fn binding(&self, rules: &Ruleset, chosen: &Move) -> Option<Finality> {
        match chosen.choice {
            _ if self.waiting.is_some_and(|waiting| waiting.is_sealed) => Some(Finality::Sealed),
            Choice::Concede | Choice::Gift => Some(Finality::Ruling),
            Choice::Action(index) if rules.actions[index].unlisted => Some(Finality::Ruling),
            Choice::Action(index) if rules.actions[index].plays_card => {
                self.may_be_answered(rules, CardId::of(chosen.words[0].value)).then_some(Finality::Answerable)
            }
            _ => None,
        }
    }

    fn may_be_answered(&self, rules: &Ruleset, card: CardId) -> bool {
        let kind = &rules.kinds[rules.printed(&self.table, card).kind];
        kind.announce.is_some_and(|signal| rules.signals[signal].answered)
    }
}

/// Whether chance was used, or a person has seen a card that was not the mover's own to show.
fn taught(before: &Table, now: &Table, mover: Seats, people: Seats) -> Option<Finality> {
    let is_learnt = |(was, is): (&Piece, &Piece)| {
        let is_new_to_a_person = !(is.seen & !was.seen & people).is_empty();
        let was_the_movers_to_show = !(was.seen & mover & people).is_empty();
        is_new_to_a_person && !was_the_movers_to_show
    };
    if before.pieces().iter().zip(now.pieces()).any(is_learnt) {
        return Some(Finality::CardsSeen);
    }
    (now.rng() != before.rng()).then_some(Finality::Chance)
}

fn changed_cells(before: &Table, now: &Table) -> Vec<Cell> {
    let mut cells = Vec::new();
    for card in now.cards() {
        let (from, to) = (before.cell_of(card), now.cell_of(card));
        if from != to {
            cells.extend([from, to].into_iter().flatten());
        }
    }
    cells
}
