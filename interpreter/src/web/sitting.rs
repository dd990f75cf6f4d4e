//! One game and those who sit at it. Its [`TableRecord`] is all that is saved; the rest comes of replaying that.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::kit::Kit;
use super::record::TableRecord;
use super::secret;
use super::trail::Trail;
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::moves::Move;
use crate::game::aftermath::BeforeMove;
use crate::game::progress::Waiting;
use crate::game::record::{Halt, Mismatch, MoveRecord};
use crate::game::{Game, Setup};
use crate::limits;
use crate::table::ids::{Seat, Thing};

/// Why the files as they now are cannot be played.
#[derive(Clone, Debug)]
pub(super) struct Trouble {
    pub error: Error,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// Reading the files, which tells nothing of any game.
    Load,
    SetUp,
    /// Making a move under the rules that are in use.
    Play,
    /// Replaying the move of this index.
    Replay(usize),
}

impl Trouble {
    fn of_halt(halt: Halt, record: &MoveRecord, is_edited: bool) -> Self {
        let what_happens = halt.explain(record).0;
        let fault = if is_edited {
            Diagnostic::error("save-differs", format!("{what_happens}, as the rules or cards have changed"))
                .help("undo the edit, or take it and go back to before that move")
        } else {
            Diagnostic::error("damaged-save", format!("this table's file has been edited: {what_happens}"))
                .help("put back a copy of it, or serve it with the Cardwright that wrote it")
        };
        match halt {
            Halt::SetUpDiffers => Self { error: fault.into(), stage: Stage::SetUp },
            Halt::At(index, Mismatch::Illegal(error) | Mismatch::ScriptFails(error)) => {
                Self { error, stage: Stage::Replay(index) }
            }
            Halt::At(index, _) => Self { error: fault.into(), stage: Stage::Replay(index) },
        }
    }
}

#[derive(Clone)]
pub(super) struct Sitting {
    pub record: TableRecord,
    pub kit: Arc<Kit>,
    pub game: Game,
    /// Sent only to the seat that is to move, and good for one move.
    pub ticket: String,
    pub trail: Trail,
    pub trouble: Option<Trouble>,
}

pub(super) fn tidy_name(name: &str) -> String {
    name.trim().chars().filter(|c| !c.is_control()).take(limits::NAME_CHARACTERS).collect()
}

pub(super) fn bot_named(name: &str) -> Result<Bot> {
    name.parse().map_err(|why: String| Diagnostic::error("wrong-players", why).into())
}

impl Sitting {
    /// Under the rules that it was played with, a record must hold in every way. Under edited ones its moves may turn
    /// out differently, as that is what an edit is for, but each must still be legal and the same seat's.
    pub fn replay(mut record: TableRecord, kit: Arc<Kit>) -> Result<Self, Trouble> {
        let decks = (0..)
            .zip(&record.seats)
            .filter_map(|(seat, chair)| Some((Seat::at(seat).to_string(), chair.deck.clone()?)));
        let (players, decks) = (Some(record.seats.len()), decks.collect());
        let setup = Setup { players, seed: record.seed, decks, ..Setup::default() };
        let mut game = Game::new(kit.rules.clone(), setup).map_err(|error| Trouble { error, stage: Stage::SetUp })?;

        let is_edited = record.under.content != kit.under.content;
        let moves = if is_edited { record.played.without_fingerprints() } else { std::mem::take(&mut record.played) };
        let (people, mut trail, mut before) = (record.people(), Trail::at_start(&game), None);
        let mut follow = |game: &Game| {
            if let Some(before) = before.replace(BeforeMove::of(game)) {
                trail.follow(&before, game, &people);
            }
        };
        game.replay(&moves, Some(&mut follow)).map_err(|halt| Trouble::of_halt(halt, &moves, is_edited))?;

        record.played = game.record();
        record.under = kit.under.clone();
        let mut sitting = Self { record, kit, game, ticket: secret(), trail, trouble: None };
        sitting.start_clock();
        Ok(sitting)
    }

    pub fn play(&mut self, text: &str) -> Result<()> {
        self.make(self.game.find(text)?)
    }

    /// `chosen` must answer the decision.
    pub fn make(&mut self, chosen: Move) -> Result<()> {
        if self.game.is_over() {
            return Ok(());
        }
        let (before, index) = (BeforeMove::of(&self.game), self.game.moves_made().len());
        self.game.make(chosen)?;
        self.record.played.moves.push(self.game.recorded_move(index));
        self.trail.follow(&before, &self.game, &self.record.people());
        self.ticket = secret();
        self.start_clock();
        self.trouble.take_if(|trouble| trouble.stage == Stage::Play);
        Ok(())
    }

    /// Once a move has been made, and unless it runs already.
    fn start_clock(&mut self) {
        let is_due = self.record.timed && self.record.deadline.is_none() && !self.record.played.moves.is_empty();
        if is_due && let Some(clock) = &self.game.rules.clock {
            self.record.deadline = Some(SystemTime::now() + Duration::from_secs(u64::from(clock.minutes) * 60));
        }
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.record.seats[seat.index()].bot.is_none()
    }

    /// The index of the move that this seat may take back, with those of bots since.
    pub fn undoable(&self, seat: Seat) -> Option<usize> {
        let (last, (mover, _)) = self.game.moves_made().enumerate().rfind(|&(_, (mover, _))| self.is_person(mover))?;
        (mover == seat && last >= self.trail.settled && !self.record.stopped).then_some(last)
    }

    pub fn rewind(&mut self, moves: usize) -> Result<()> {
        self.game.rewind(moves)?;
        self.record.played.moves.truncate(moves);
        self.trail = Trail { settled: self.trail.settled, ..Trail::at_start(&self.game) };
        self.ticket = secret();
        Ok(())
    }

    pub fn is_gathering(&self) -> bool {
        self.record.seats.iter().any(|chair| chair.choosing)
    }

    /// Who is being asked, while the game is being played.
    pub fn question(&self) -> Option<Waiting> {
        self.game.waiting().filter(|_| !self.record.stopped && !self.is_gathering())
    }

    pub fn bot_to_move(&self) -> Option<Bot> {
        bot_named(self.record.seats[self.question()?.seat.index()].bot.as_ref()?).ok()
    }

    /// While a bot is asked to react the table is not shown, as a pause would tell what it holds.
    pub fn is_discreet(&self) -> bool {
        let is_reaction = self.question().is_some_and(|question| question.is_reaction);
        is_reaction && self.bot_to_move().is_some() && !self.is_stuck()
    }

    /// Whether a script has failed since the last move.
    pub fn is_stuck(&self) -> bool {
        self.trouble.as_ref().is_some_and(|trouble| trouble.stage == Stage::Play)
    }

    /// While the clock runs.
    pub fn time_left(&self) -> Option<Duration> {
        let deadline = self.record.deadline.filter(|_| self.record.timed && self.question().is_some())?;
        Some(deadline.duration_since(SystemTime::now()).unwrap_or_default())
    }

    /// Who has won, or would have when the host stopped the game. `None` while it goes on.
    pub fn winners(&self) -> Option<Vec<String>> {
        if self.game.is_over() {
            return Some(self.game.winners());
        } else if !self.record.stopped {
            return None;
        }
        Some(self.game.winners_if_stopped().iter().map(Seat::to_string).collect())
    }
}
