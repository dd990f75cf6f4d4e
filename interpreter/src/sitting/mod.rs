//! One game and those who sit at it, for the page in a browser. The server and the site's worker are both hosts of it.
//! Its [`TableRecord`] is all that is saved; the rest comes of replaying that. All that a seat is sent is made from its
//! view, in `scene`, `painter` and `question`.

pub(crate) mod acts;
mod at_once;
mod boards;
pub(crate) mod catalogue;
mod cues;
mod deck_edit;
pub(crate) mod kit;
mod painter;
mod question;
pub(crate) mod record;
mod refusal;
pub(crate) mod rulings;
pub(crate) mod scene;
mod secrets;
mod spots;
mod stand_ins;
mod tiles;
mod trail;

use std::sync::Arc;
use std::time::Duration;

use web_time::SystemTime;

use crate::bots::Bot;
use crate::content::yaml;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::moves::{Choice, Move};
use crate::game::aftermath::{BeforeMove, Finality};
use crate::game::progress::Waiting;
use crate::game::record::{Halt, Mismatch, MoveRecord};
use crate::game::save::Seating;
use crate::game::view::Sentence;
use crate::game::{Game, Setup};
use crate::limits;
use crate::table::ids::{Seat, Seats, Thing};
use acts::ActResult;
use at_once::AskedAhead;
use kit::{Kit, Recipe};
use record::{Claim, TableOrder, TableRecord};
pub(crate) use refusal::{Refusal, Reply};
pub(crate) use secrets::{is_same, random, random_seed, secret};
use trail::Trail;

/// Why the files as they now are cannot be played.
#[derive(Clone, Debug)]
pub(crate) struct Trouble {
    pub error: Error,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// Reading the files, which tells nothing of any game.
    Load,
    SetUp,
    /// Replaying the move of this index.
    Replay(usize),
}

impl Stage {
    /// The index of the move that no longer holds, if that is the trouble.
    pub fn stale_move(self) -> Option<usize> {
        if let Self::Replay(index) = self { Some(index) } else { None }
    }
}

/// A script that has failed since the last move, under the rules that are in use.
#[derive(Clone)]
pub(crate) struct PlayFault {
    pub error: Error,
    /// The move that was being made.
    pub failed_move: Option<String>,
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
pub(crate) struct Sitting {
    pub record: TableRecord,
    pub kit: Arc<Kit>,
    pub game: Game,
    /// Sent only to the seat that is to move, and good for one move.
    pub ticket: String,
    ahead: Vec<AskedAhead>,
    /// Those whose early answer no longer holds.
    asked_again: Seats,
    trail: Trail,
    pub trouble: Option<Trouble>,
    /// The edited rules that are the trouble, if they load. They are tried again whenever the past changes.
    untaken_edit: Option<Arc<Kit>>,
    pub fault: Option<PlayFault>,
}

pub(crate) fn tidy_name(name: &str) -> String {
    // These set the direction of all that follows them, and so would turn the sentence around a name.
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = name.chars().filter(|&c| !c.is_control() && !steers(c)).collect();
    kept.trim().chars().take(limits::NAME_CHARACTERS).collect()
}

pub(crate) fn bot_named(name: &str) -> Result<Bot> {
    name.parse().map_err(|why: String| Diagnostic::error("wrong-players", why).into())
}

impl Sitting {
    /// A new table. `latest_kit` reads a recipe's files, and is asked again if the clock changes some options.
    pub fn deal(order: &TableOrder, mut latest_kit: impl FnMut(&Recipe) -> Result<Arc<Kit>>) -> Result<Self> {
        let as_ordered = latest_kit(&order.recipe)?;
        let record = TableRecord::new(order, &as_ordered)?;
        let kit = if record.recipe == order.recipe { as_ordered } else { latest_kit(&record.recipe)? };
        Self::replay(record, kit).map_err(|trouble| trouble.error)
    }

    /// Under the rules that it was played with, a record must hold in every way. Under edited ones its moves may turn
    /// out differently, as that is what an edit is for, but each must still be legal and the same seat's.
    pub fn replay(mut record: TableRecord, kit: Arc<Kit>) -> Result<Self, Trouble> {
        let mut setup = Setup { players: Some(record.seats.len()), seed: record.seed, ..Setup::default() };
        for (seat, chair) in record.seats.iter().enumerate() {
            if let Some(list) = &chair.deck {
                setup.decks.insert(Seat::at(seat).to_string(), list.clone());
            }
        }
        let mut game = Game::new(kit.rules.clone(), setup).map_err(|error| Trouble { error, stage: Stage::SetUp })?;

        let is_edited = record.under.content != kit.under.content;
        let moves = if is_edited { record.played.without_fingerprints() } else { std::mem::take(&mut record.played) };
        let people = record.people();
        let mut trail = Trail::at_start(&game);
        let mut before = None;
        // It is called at the start, and after each move.
        let mut follow = |game: &Game| {
            if let Some(before) = before.replace(BeforeMove::of(game)) {
                trail.follow(&before, game, &people);
            }
        };
        game.replay(&moves, Some(&mut follow)).map_err(|halt| Trouble::of_halt(halt, &moves, is_edited))?;

        record.played = game.record();
        record.under = kit.under.clone();
        let mut sitting = Self {
            record,
            kit,
            game,
            ticket: secret(),
            ahead: Vec::new(),
            asked_again: Seats::NOBODY,
            trail,
            trouble: None,
            untaken_edit: None,
            fault: None,
        };
        sitting.start_clock();
        sitting.catch_up();
        Ok(sitting)
    }

    /// Replays the game under the files as they now are. If that fails, the last good version plays on.
    pub fn take_edit(&mut self, kit: Result<Arc<Kit>>) {
        self.untaken_edit = None;
        match kit {
            Err(error) => self.trouble = Some(Trouble { error, stage: Stage::Load }),
            Ok(kit) if Arc::ptr_eq(&kit, &self.kit) => self.trouble = None,
            Ok(kit) => match Self::replay(self.record.clone(), kit.clone()) {
                Ok(replayed) => *self = replayed,
                Err(trouble) => {
                    self.trouble = Some(trouble);
                    self.untaken_edit = Some(kit);
                }
            },
        }
    }

    /// Whether `take_edit` would change nothing.
    pub fn has_met(&self, kit: &Result<Arc<Kit>>) -> bool {
        match (kit, &self.trouble) {
            (Ok(kit), None) => Arc::ptr_eq(kit, &self.kit),
            (Ok(kit), Some(_)) => self.untaken_edit.as_ref().is_some_and(|untaken| Arc::ptr_eq(kit, untaken)),
            (Err(error), Some(trouble)) => error.to_string() == trouble.error.to_string(),
            (Err(_), None) => false,
        }
    }

    fn retry_edit(&mut self) {
        if let Some(kit) = self.untaken_edit.clone() {
            self.take_edit(Ok(kit));
        }
    }

    /// With another record, under the same rules and with the same trouble in the files.
    pub fn start_over(&mut self, record: TableRecord) -> Result<(), Trouble> {
        let replayed = Self::replay(record, self.kit.clone())?;
        *self = Self { trouble: self.trouble.take(), untaken_edit: self.untaken_edit.take(), ..replayed };
        self.retry_edit();
        Ok(())
    }

    /// As `make`, but a script's fault is kept for the designer.
    pub fn attempt(&mut self, chosen: Move) -> ActResult {
        let text = self.game.spell(&chosen);
        if let Err(error) = self.make(chosen) {
            self.note_fault(error, Some(text));
            return ActResult::ScriptFailed;
        }
        ActResult::Done
    }

    pub fn note_fault(&mut self, error: Error, failed_move: Option<String>) {
        self.fault = Some(PlayFault { error, failed_move });
    }

    /// Plays the clock's action, if time is up.
    pub fn call_time(&mut self) {
        let Some(clock) = &self.game.rules.clock else {
            // An edit has taken the clock away.
            self.record.timed = false;
            return;
        };
        if !self.is_time_up() {
            return;
        }
        let action = clock.action.to_string();
        if let Err(error) = self.play(&action) {
            self.note_fault(error, Some(action));
        }
        self.record.timed = false;
    }

    pub fn play(&mut self, text: &str) -> Result<()> {
        self.make(self.game.find(text)?)
    }

    /// `chosen` must answer the decision.
    pub fn make(&mut self, chosen: Move) -> Result<()> {
        self.make_alone(chosen)?;
        self.catch_up();
        Ok(())
    }

    /// Without the early answers that follow it.
    pub fn make_alone(&mut self, chosen: Move) -> Result<()> {
        let Some(waiting) = self.game.waiting() else { return Ok(()) };
        let is_reacting = waiting.is_reaction && chosen.choice != Choice::Decline;
        let (before, index) = (BeforeMove::of(&self.game), self.game.moves_made().len());
        self.game.make(chosen)?;
        if is_reacting {
            // The later seats were asked as if nobody had.
            self.drop_early_answers();
        }
        self.record.played.moves.push(self.game.recorded_move(index));
        self.trail.follow(&before, &self.game, &self.record.people());
        self.ticket = secret();
        self.start_clock();
        self.fault = None;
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

    /// Who made it, and its index.
    pub fn last_move_of_a_person(&self) -> Option<(Seat, usize)> {
        self.game
            .moves_made()
            .map(|(mover, _)| mover)
            .zip(0..self.record.played.moves.len())
            .rfind(|&(mover, _)| self.is_person(mover))
    }

    /// The index of the move that this seat may take back, with those of bots since; or else why it may not.
    pub fn undoable(&self, seat: Seat) -> Result<usize, Sentence> {
        let movers = || self.game.moves_made().map(|(mover, _)| mover);
        if self.has_result() {
            return Err(Sentence::new("The game is over."));
        } else if self.could_undo_tell_who_is_asked() {
            return Err(Sentence::new("In this game no move can be taken back, as that could give a secret away."));
        }
        let own = movers().rposition(|mover| mover == seat).ok_or(Sentence::new("You have not made a move yet."))?;
        // Whatever came first is the reason, as it may be a secret that somebody has answered since.
        let another = movers().skip(own + 1).position(|mover| self.is_person(mover)).map(|later| own + 1 + later);
        if let Some(&(index, finality)) = self.trail.finalities.iter().find(|&&(index, _)| index >= own)
            && another.is_none_or(|another| index < another)
        {
            Err(finality.sentence())
        } else if another.is_some() || !self.record.early.is_empty() {
            Err(Sentence::new("Another player has moved since."))
        } else if own < self.trail.settled {
            Err(Finality::Ruling.sentence())
        } else {
            Ok(own)
        }
    }

    /// Whether the offer to undo could go because a seat has answered in private. The playing of a card that may be
    /// answered is never taken back, so that tells nothing.
    fn could_undo_tell_who_is_asked(&self) -> bool {
        let rules = &self.game.rules;
        let is_of_playing = |signal| rules.kinds.values().any(|kind| kind.announce == Some(signal));
        let mut answered = (0..rules.signals.len()).filter(|&signal| rules.signals[signal].answered);
        rules.secrecy.of_answers || (self.record.people().len() > 1 && !answered.all(is_of_playing))
    }

    pub fn rewind(&mut self, moves: usize) -> Result<()> {
        self.game.rewind(moves)?;
        self.record.played.moves.truncate(moves);
        let finalities = self.trail.finalities.iter().copied().filter(|&(index, _)| index < moves).collect();
        self.trail = Trail { settled: self.trail.settled.min(moves), finalities, ..Trail::at_start(&self.game) };
        self.ticket = secret();
        self.fault = None;
        self.drop_early_answers();
        self.catch_up();
        self.retry_edit();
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

    /// While a bot is asked in private the table is not shown, as a pause would tell what it holds or is.
    pub fn is_discreet(&self) -> bool {
        let is_private = self.question().is_some_and(|question| question.is_private);
        is_private && self.bot_to_move().is_some() && self.fault.is_none()
    }

    /// Whether the class's link may give this seat away. One that has moved belongs to whoever had its code.
    pub fn is_free(&self, seat: usize) -> bool {
        let chair = &self.record.seats[seat];
        let is_unused = match chair.claim {
            Some(Claim::Pass(_)) => false,
            Some(Claim::Vacated) => true,
            None if self.early_answer(Seat::at(seat)).is_some() => false,
            None => self.game.moves_made().all(|(mover, _)| mover.index() != seat),
        };
        is_unused && chair.bot.is_none() && !self.has_result()
    }

    /// Whether the game is over, or the host has scored it.
    pub fn has_result(&self) -> bool {
        self.game.is_over() || self.record.stopped
    }

    /// Whether it was scored before any person had moved. Bots that play alone need only have begun.
    pub fn is_unplayed(&self) -> bool {
        let has_begun = if self.record.people().is_empty() {
            !self.record.played.moves.is_empty()
        } else {
            self.last_move_of_a_person().is_some()
        };
        self.record.stopped && !self.game.is_over() && !has_begun
    }

    /// The text of a save, which seats people and bots as they sit here and has the time that is left.
    pub fn save(&self) -> String {
        let people = self.record.people().iter().map(Seat::to_string).collect();
        let seating = yaml::write(&Seating { people: Some(people), seconds_left: self.seconds_to_save() });
        self.game.save().replacen("\ncontent: ", &format!("\n{seating}content: "), 1)
    }

    /// What is left on the clock, also before it has started and while the table is locked.
    fn seconds_to_save(&self) -> Option<u32> {
        if !self.record.timed || self.game.is_over() {
            return None;
        }
        let Some(deadline) = self.record.deadline else {
            return Some(self.game.rules.clock.as_ref()?.minutes.saturating_mul(60));
        };
        let until = if self.record.stopped { self.record.saved_at } else { SystemTime::now() };
        Some(deadline.duration_since(until).unwrap_or_default().as_secs() as u32)
    }

    pub fn is_time_up(&self) -> bool {
        self.time_left().is_some_and(|left| left.is_zero())
    }

    /// While the clock runs.
    pub fn time_left(&self) -> Option<Duration> {
        let deadline = self.record.deadline.filter(|_| self.record.timed && self.question().is_some())?;
        Some(deadline.duration_since(SystemTime::now()).unwrap_or_default())
    }

    /// Who has won, or would have when the host stopped the game. `None` while it goes on.
    pub fn winners(&self) -> Option<Vec<String>> {
        if self.game.is_over() {
            Some(self.game.winners())
        } else if !self.record.stopped {
            None
        } else if self.is_unplayed() {
            Some(Vec::new())
        } else {
            Some(self.game.winners_if_stopped().iter().map(Seat::to_string).collect())
        }
    }
}
