//! The moves of a game as saves, stored tables and scenarios hold them, and the one way to make them again.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::diagnostic::Error;
use crate::engine::moves::Move;

/// Tells one state of a game from another. It is written as six hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Fingerprint(u32);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:06x}", self.0)
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        fingerprint.to_string()
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        u32::from_str_radix(&text, 16).map(Self).map_err(|_| format!("`{text}` is not a fingerprint"))
    }
}

/// A replay holds a move to whatever is known of it.
#[derive(Clone, Debug)]
pub(crate) struct RecordedMove {
    /// Who made it, as in `p1`. A save leaves this out, as the fingerprint before it covers who is to move.
    pub seat: Option<String>,
    pub text: String,
    /// The game just after it. A scenario has its snapshot for this.
    pub outcome: Option<Fingerprint>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MoveRecord {
    /// The game before its first move.
    pub start: Option<Fingerprint>,
    pub moves: Vec<RecordedMove>,
}

/// Why a replay did not reach the end of its record.
#[derive(Debug)]
pub(crate) enum Halt {
    SetUpDiffers,
    /// The game stands just before the move of this index.
    At(usize, Mismatch),
}

#[derive(Debug)]
pub(crate) enum Mismatch {
    /// The decision is now that of this seat.
    OtherSeat(String),
    Illegal(Error),
    ScriptFails(Error),
    TurnsOutDifferently,
}

/// Sees a game at the start of a replay, and after each move that holds.
pub(crate) type Witness<'a> = Option<&'a mut dyn FnMut(&Game)>;

impl MoveRecord {
    /// For a replay under rules that are meant to change how the moves turn out, though not whose they are.
    pub fn without_fingerprints(&self) -> Self {
        let moves = self.moves.iter().map(|made| RecordedMove { outcome: None, ..made.clone() });
        Self { start: None, moves: moves.collect() }
    }

    /// The fewest moves after which the two games are known to differ.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let differ = |pair| matches!(pair, (Some(own), Some(others)) if own != others);
        self.fingerprints().zip(other.fingerprints()).position(differ)
    }

    /// Holds a game to what is known of it after so many of these moves.
    fn check_outcome(&self, game: &Game, made: usize) -> Result<(), Halt> {
        let (recorded, halt) = match made {
            0 => (self.start, Halt::SetUpDiffers),
            _ => (self.moves[made - 1].outcome, Halt::At(made - 1, Mismatch::TurnsOutDifferently)),
        };
        match recorded {
            Some(recorded) if recorded != game.fingerprint_after(game.history.len()) => Err(halt),
            _ => Ok(()),
        }
    }

    /// The game's own move for the one of this index. `None` after the last.
    fn find_move(&self, game: &Game, index: usize) -> Result<Option<Move>, Halt> {
        let Some(recorded) = self.moves.get(index) else { return Ok(None) };
        if let (Some(seat), Some(due)) = (&recorded.seat, game.seat())
            && *seat != due
        {
            return Err(Halt::At(index, Mismatch::OtherSeat(due)));
        }
        match game.find(&recorded.text) {
            Ok(chosen) => Ok(Some(chosen)),
            Err(error) if error.code() == "illegal-move" => Err(Halt::At(index, Mismatch::Illegal(error))),
            Err(error) => Err(Halt::At(index, Mismatch::ScriptFails(error))),
        }
    }

    /// At the start, and after each move.
    pub fn fingerprints(&self) -> impl Iterator<Item = Option<Fingerprint>> {
        std::iter::once(self.start).chain(self.moves.iter().map(|made| made.outcome))
    }
}

impl Halt {
    /// As in "move 3, `bet`, is illegal", and the fault behind that, if there is one.
    pub fn explain(&self, record: &MoveRecord) -> (String, Option<&Error>) {
        let Self::At(index, mismatch) = self else {
            return ("the set-up turns out differently, before move 1".into(), None);
        };
        let RecordedMove { seat, text, .. } = &record.moves[*index];
        let (verdict, fault) = match mismatch {
            Mismatch::OtherSeat(due) => {
                (format!("was {}'s, and now it is {due} to move", seat.as_deref().unwrap_or_default()), None)
            }
            Mismatch::Illegal(fault) => ("is illegal".into(), Some(fault)),
            Mismatch::ScriptFails(fault) => ("makes a script fail".into(), Some(fault)),
            Mismatch::TurnsOutDifferently => ("turns out differently".into(), None),
        };
        (format!("move {}, `{text}`, {verdict}", index + 1), fault)
    }
}

impl Game {
    /// All its moves, with all that is known of them.
    pub(crate) fn record(&self) -> MoveRecord {
        let moves = (0..self.history.len()).map(|index| self.recorded_move(index));
        MoveRecord { start: Some(self.fingerprint_after(0)), moves: moves.collect() }
    }

    pub(crate) fn recorded_move(&self, index: usize) -> RecordedMove {
        let made = &self.history[index];
        let outcome = Some(self.fingerprint_after(index + 1));
        RecordedMove { seat: Some(made.seat.to_string()), text: made.text.clone(), outcome }
    }

    /// Of the game when so many moves had been made.
    pub(super) fn fingerprint_after(&self, moves: usize) -> Fingerprint {
        Fingerprint(self.outcomes[moves])
    }

    /// Makes the moves of a record from where the game stands, for as long as they hold.
    pub(crate) fn replay(&mut self, record: &MoveRecord, mut witness: Witness) -> Result<(), Halt> {
        let first = self.history.len();
        let mut halt = None;
        let played = self.play_on(&mut |game| {
            let made = game.history.len() - first;
            let next = record.check_outcome(game, made).and_then(|()| {
                if let Some(witness) = &mut witness {
                    witness(game);
                }
                record.find_move(game, made)
            });
            next.unwrap_or_else(|reason| {
                halt = Some(reason);
                None
            })
        });
        let failed = |game: &Game, error| Halt::At(game.history.len() - first, Mismatch::ScriptFails(error));
        played.map_err(|error| failed(self, error))?;
        if let Some(Halt::At(_, Mismatch::TurnsOutDifferently)) = halt {
            self.undo().map_err(|error| failed(self, error))?;
        }
        halt.map_or(Ok(()), Err)
    }
}
