//! One game and those who sit at it. Its [`Record`] is all that is saved; the rest comes of replaying that.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::edition::{Edition, Recipe};
use super::{random, secret};
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::moves::Move;
use crate::game::progress::{Moment, Waiting};
use crate::game::{Game, Setup};
use crate::limits;
use crate::table::ids::{Cell, Seat, Thing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chair {
    pub name: String,
    /// As `--seats` names it. A person has none.
    pub bot: Option<String>,
    /// The text of a deck list.
    pub deck: Option<String>,
    /// The game waits for this person's deck.
    pub choosing: bool,
}

/// What a host asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Order {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub seats: Vec<Chair>,
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    /// As it was made, to know the same command again.
    pub order: Order,
    pub recipe: Recipe,
    pub seats: Vec<Chair>,
    pub seed: u64,
    /// The secret of each seat's link, and last the spectators'.
    pub keys: Vec<String>,
    pub moves: Vec<String>,
    /// Whether the ruleset's clock is used, and when it runs out. It starts at the first move.
    pub timed: bool,
    pub deadline: Option<SystemTime>,
    pub saved_at: SystemTime,
    /// The host has scored the game as it stood.
    pub stopped: bool,
}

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

#[derive(Clone)]
pub(super) struct Sitting {
    pub record: Record,
    pub edition: Arc<Edition>,
    pub game: Game,
    /// Sent only to the seat that is to move, and good for one move.
    pub ticket: String,
    /// The moves before this one cannot be taken back.
    settled: usize,
    /// The cells of the last move that changed any.
    pub last_cells: Vec<Cell>,
    /// Just before the last move.
    pub last_clock: Moment,
    pub trouble: Option<Trouble>,
}

impl Record {
    pub fn new(order: &Order, edition: &Edition) -> Result<Self> {
        let mut seats = order.seats.clone();
        for chair in &mut seats {
            chair.bot.as_deref().map(bot_named).transpose()?;
            chair.name = tidy_name(&chair.name);
            chair.choosing &= chair.bot.is_none() && !edition.rules.deck_parts.is_empty();
        }
        // When people play, the clock takes the place of some options, unless those are set by hand.
        let mut recipe = order.recipe.clone();
        let is_unset = |key: &String| !order.recipe.options.contains_key(key);
        let has_people = seats.iter().any(|chair| chair.bot.is_none());
        let clock = edition.rules.clock.as_ref().filter(|clock| has_people && clock.options.keys().all(is_unset));
        recipe.options.extend(clock.iter().flat_map(|clock| clock.options.clone()));
        Ok(Self {
            order: order.clone(),
            recipe,
            keys: (0..=seats.len()).map(|_| secret()).collect(),
            seats,
            // Far too many to search for the deal, and few enough digits for any reader of JSON.
            seed: order.seed.unwrap_or_else(|| random() >> 11),
            moves: Vec::new(),
            timed: clock.is_some(),
            deadline: None,
            saved_at: SystemTime::now(),
            stopped: false,
        })
    }

    /// Gives back the time since it was saved, for which the game or the server was stopped.
    pub fn resume_clock(&mut self) {
        let lost = self.saved_at.elapsed().unwrap_or_default();
        (self.deadline, self.saved_at) = (self.deadline.map(|deadline| deadline + lost), SystemTime::now());
    }

    pub fn name(&self, seat: usize) -> String {
        match &self.seats[seat] {
            chair if !chair.name.is_empty() => chair.name.clone(),
            chair if chair.bot.is_some() => format!("Bot {}", seat + 1),
            _ => format!("Player {}", seat + 1),
        }
    }
}

pub(super) fn tidy_name(name: &str) -> String {
    name.trim().chars().filter(|c| !c.is_control()).take(limits::NAME_CHARACTERS).collect()
}

fn bot_named(name: &str) -> Result<Bot> {
    name.parse().map_err(|why: String| Diagnostic::error("wrong-players", why).into())
}

impl Sitting {
    pub fn replay(mut record: Record, edition: Arc<Edition>) -> Result<Self, Trouble> {
        let at = |stage| move |error| Trouble { error, stage };
        let decks = (0..)
            .zip(&record.seats)
            .filter_map(|(seat, chair)| Some((Seat::at(seat).to_string(), chair.deck.clone()?)));
        let (players, decks) = (Some(record.seats.len()), decks.collect());
        let setup = Setup { players, seed: record.seed, decks, ..Setup::default() };
        let game = Game::new(edition.rules.clone(), setup).map_err(at(Stage::SetUp))?;
        let moves = std::mem::take(&mut record.moves);
        let mut sitting = Self {
            last_clock: game.moment(),
            record,
            edition,
            game,
            ticket: secret(),
            settled: 0,
            last_cells: Vec::new(),
            trouble: None,
        };
        for (index, text) in moves.iter().enumerate() {
            sitting.play(text).map_err(at(Stage::Replay(index)))?;
        }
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
        let text = self.game.spell(&chosen);
        let people = Vec::from_iter(self.game.seats().filter(|&seat| self.is_person(seat)));
        let aftermath = self.game.make_watched(chosen, &people)?;
        self.record.moves.push(text);
        if aftermath.is_final {
            self.settled = self.record.moves.len();
        }
        if !aftermath.changed_cells.is_empty() {
            self.last_cells = aftermath.changed_cells;
        }
        (self.ticket, self.last_clock) = (secret(), aftermath.began);
        if let (true, None, Some(clock)) = (self.record.timed, self.record.deadline, &self.game.rules.clock) {
            self.record.deadline = Some(SystemTime::now() + Duration::from_secs(u64::from(clock.minutes) * 60));
        }
        self.trouble.take_if(|trouble| trouble.stage == Stage::Play);
        Ok(())
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.record.seats[seat.index()].bot.is_none()
    }

    /// The index of the move that this seat may take back, with those of bots since.
    pub fn undoable(&self, seat: Seat) -> Option<usize> {
        let (last, (mover, _)) = self.game.moves_made().enumerate().rfind(|&(_, (mover, _))| self.is_person(mover))?;
        (mover == seat && last >= self.settled && !self.record.stopped).then_some(last)
    }

    pub fn rewind(&mut self, moves: usize) -> Result<()> {
        self.game.rewind(moves)?;
        self.record.moves.truncate(moves);
        (self.ticket, self.last_cells, self.last_clock) = (secret(), Vec::new(), self.game.moment());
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
