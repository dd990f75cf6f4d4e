//! What seats do at a table, people and bots, and what a person may ask about it.

use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;
use web_time::SystemTime;

use super::{Refusal, Reply, Sitting, is_same, question, tidy_name};
use crate::bots::Bot;
use crate::diagnostic::{Result, Source};
use crate::engine::moves::Move;
use crate::game::decks;
use crate::game::view::Viewer;
use crate::scenario::write::{Keeping, keep};
use crate::table::ids::{Seat, Thing};

/// How many of its usual pauses a bot waits while people read a trick or a reveal.
const PAUSES_TO_READ: u32 = 4;

/// What a seat may do.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Act {
    Move {
        ticket: String,
        text: String,
    },
    Undo {
        ticket: String,
    },
    Rename {
        name: String,
    },
    /// With no list, the game deals its own.
    Deck {
        list: Option<String>,
    },
}

/// What came of an act that was not refused. The sitting is to be kept either way, as it holds the script's fault.
#[must_use]
pub(crate) enum ActResult {
    Done,
    ScriptFailed,
}

impl ActResult {
    pub fn reply(self) -> Reply<()> {
        match self {
            Self::Done => Ok(()),
            Self::ScriptFailed => Err(Refusal::new("A script failed, so the move was not made.")),
        }
    }
}

impl Sitting {
    /// A changed copy, so that a change that fails leaves no trace.
    pub fn changed<T>(&self, change: impl FnOnce(&mut Self) -> Reply<T>) -> Reply<(Self, T)> {
        let mut next = self.clone();
        if next.record.stopped {
            next.record.resume_clock();
        }
        let result = change(&mut next)?;
        next.record.saved_at = SystemTime::now();
        Ok((next, result))
    }

    pub fn act(&mut self, seat: Seat, act: Act) -> Reply<ActResult> {
        let stale = || Refusal(StatusCode::CONFLICT, "The game has moved on since this was shown.".into());
        if self.record.stopped {
            return Err(Refusal::new("The host has scored this table, so it is locked."));
        }
        match act {
            Act::Move { ticket, text } => {
                let asked = self.question_for(seat).ok_or_else(|| Refusal::forbidden("It is not your move."))?;
                if !is_same(asked.ticket, &ticket) {
                    return Err(stale());
                }
                let chosen = question::find(asked.game, &self.kit.look, &text).map_err(Refusal::new)?;
                Ok(self.answer(seat, chosen))
            }
            Act::Undo { ticket } => {
                let last = self.undoable(seat).map_err(|why| Refusal::new(why.to_string()))?;
                if ticket != question::undo_ticket(self, seat) {
                    return Err(stale());
                }
                if let Err(error) = self.rewind(last) {
                    self.note_fault(error, None);
                    return Ok(ActResult::ScriptFailed);
                }
                Ok(ActResult::Done)
            }
            Act::Rename { name } => {
                self.record.seats[seat.index()].name = tidy_name(&name);
                Ok(ActResult::Done)
            }
            Act::Deck { list } => self.choose_deck(seat.index(), list).map(|()| ActResult::Done),
        }
    }

    fn choose_deck(&mut self, seat: usize, list: Option<String>) -> Reply<()> {
        if !self.record.seats[seat].choosing {
            return Err(Refusal::new("Your deck has been chosen."));
        }
        if let Some(list) = &list {
            decks::read(&self.game.rules, &Source::new("the list", list))
                .map_err(|error| Refusal::new(error.summary()))?;
        }
        let mut record = self.record.clone();
        record.seats[seat].deck = list;
        record.seats[seat].choosing = false;
        // No move has been made, and the deck is meant to change the set-up.
        record.played = Default::default();
        self.start_over(record).map_err(|_| Refusal::new("The game cannot be set up with this deck."))
    }

    /// One reason why some moves, whole or begun, cannot be made, with the place of the move that it is about.
    pub fn why_not(&self, viewer: Viewer, moves: &[String]) -> Reply<Option<(usize, String)>> {
        const MOVES_EXPLAINED: usize = 8;
        let asked = self.game.seen_by(viewer).seat().and_then(|seat| self.question_for(seat));
        let game = asked.ok_or_else(|| Refusal::forbidden("It is not your move."))?.game;
        Ok(question::aptest_reason(game, &self.kit.look, &moves[..moves.len().min(MOVES_EXPLAINED)]))
    }

    /// Gives what was done. If a script has just failed, the scenario ends in the move that made it fail.
    pub fn keep_as_scenario(&self, name: &str) -> Reply<String> {
        let failed = self.fault.as_ref().and_then(|fault| fault.failed_move.as_deref());
        match keep(&self.game, name, failed).map_err(Refusal::for_host)? {
            Keeping::Written(words) => Ok(words),
            Keeping::NameRefused(words) => Err(Refusal::new(words)),
        }
    }

    /// The bot that should begin to think, if one should.
    pub fn bot_to_think(&self) -> Option<Bot> {
        self.bot_to_move().filter(|_| self.fault.is_none() && !self.is_time_up())
    }

    /// How long the table stays as the last move left it, before a bot moves. `pause` is the usual time.
    pub fn time_to_look(&self, pause: Duration) -> Duration {
        // Of seats that choose at once, only the last makes anything happen that people need time to see.
        if self.is_discreet() || self.question().is_some_and(|asked| !asked.later.is_empty()) {
            return Duration::ZERO;
        }
        let showing = self.game.seen_by(Viewer::Spectator).showing();
        if showing.is_some_and(|showing| showing.is_new) { pause.saturating_mul(PAUSES_TO_READ) } else { pause }
    }

    /// `ticket` is that of the decision which the bot thought about.
    pub fn move_bot(&mut self, ticket: &str, chosen: Result<Option<Move>>) {
        if self.ticket != ticket || self.is_time_up() {
            return;
        }
        match chosen {
            Ok(Some(chosen)) => _ = self.attempt(chosen),
            Ok(None) => {}
            Err(error) => self.note_fault(error, None),
        }
    }
}
