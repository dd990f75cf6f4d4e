//! What the host may do at a table.

use std::sync::Arc;

use http::StatusCode;
use serde::Deserialize;

use super::kit::Kit;
use super::record::{Chair, Claim, TableRecord};
use super::{Refusal, Reply, Sitting, Stage, secret};
use crate::bots::Bot;
use crate::diagnostic::Result;

/// Reads a table's files as they now are.
type KitReader<'a> = &'a dyn Fn(&TableRecord) -> Result<Arc<Kit>>;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Ruling {
    Give {
        card: String,
        seat: String,
    },
    /// Scores the game as it stands, and locks the table.
    Stop,
    Resume,
    /// Starts without the decks that have not been chosen.
    Start,
    /// Takes the files as they are, and keeps so many moves.
    Rewind {
        moves: usize,
    },
    /// Drops the move that an edit has made illegal, and those after it, if the table is still as the host saw it.
    TakeEdit {
        stale_move: usize,
        dropped: usize,
    },
    /// Takes back the last move of a person in a finished game, which no seat may.
    Reopen,
    /// Ends the seat's link, and offers the seat to the class again.
    FreeSeat {
        seat: usize,
    },
    SeatBot {
        seat: usize,
    },
}

impl Ruling {
    pub fn apply(self, sitting: &mut Sitting, read_kit: KitReader) -> Reply<()> {
        match self {
            Self::Give { .. } if sitting.question().is_none() => return Err(Refusal::new("No game is going on.")),
            Self::Give { card, seat } => {
                let gift = sitting.game.gift(&format!("{card} {seat}"));
                gift.and_then(|gift| sitting.make(gift)).map_err(Refusal::for_host)?;
            }
            Self::Stop => {
                sitting.record.stopped = true;
                sitting.ticket = secret();
                sitting.trouble = None;
            }
            Self::Resume => resume(sitting, read_kit),
            Self::Start => sitting.record.seats.iter_mut().for_each(|chair| chair.choosing = false),
            Self::Rewind { moves } => rewind(sitting, moves, read_kit)?,
            Self::TakeEdit { stale_move, dropped } => {
                let is_stale = sitting.trouble.as_ref().is_some_and(|now| now.stage == Stage::Replay(stale_move));
                if !is_stale || sitting.record.played.moves.len() - stale_move != dropped {
                    let message = "The game has moved on since this was shown, so no move was dropped.";
                    return Err(Refusal(StatusCode::CONFLICT, message.into()));
                }
                rewind(sitting, stale_move, read_kit)?;
            }
            Self::Reopen => {
                let last = sitting.last_move_of_a_person().filter(|_| sitting.game.is_over());
                let (_, last) = last.ok_or_else(|| Refusal::new("There is no ending to take back."))?;
                sitting.rewind(last).map_err(Refusal::for_host)?;
                resume(sitting, read_kit);
            }
            Self::FreeSeat { seat } => vacate(sitting, seat)?.claim = Some(Claim::Vacated),
            Self::SeatBot { seat } => {
                if seat < sitting.record.seats.len() && !sitting.is_free(seat) {
                    return Err(Refusal::new("Somebody has that seat."));
                }
                let chair = vacate(sitting, seat)?;
                chair.bot = Some(Bot::OPPONENT.to_string());
                chair.choosing = false;
            }
        }
        Ok(())
    }
}

/// With the edits that were made while the table was locked.
fn resume(sitting: &mut Sitting, read_kit: KitReader) {
    sitting.record.stopped = false;
    sitting.ticket = secret();
    sitting.take_edit(read_kit(&sitting.record));
}

fn rewind(sitting: &mut Sitting, moves: usize, read_kit: KitReader) -> Reply<()> {
    let kit = read_kit(&sitting.record).map_err(Refusal::for_host)?;
    let mut record = sitting.record.clone();
    record.played.moves.truncate(moves);
    record.early.clear();
    record.stopped = false;
    if moves == 0 {
        // A clock that has run out is no longer `timed`, and is wound up again too.
        record.timed |= record.deadline.is_some();
        record.deadline = None;
    }
    *sitting = Sitting::replay(record, kit).map_err(|trouble| Refusal::for_host(trouble.error))?;
    Ok(())
}

/// Takes a person's name and link from a seat.
fn vacate(sitting: &mut Sitting, seat: usize) -> Reply<&mut Chair> {
    if sitting.has_result() {
        return Err(Refusal::new("This table has its result, so its seats stay as they are."));
    }
    let chair = sitting.record.seats.get_mut(seat).filter(|chair| chair.bot.is_none());
    let chair = chair.ok_or_else(|| Refusal::new("That is no person's seat."))?;
    chair.name.clear();
    sitting.record.keys[seat] = secret();
    Ok(chair)
}
