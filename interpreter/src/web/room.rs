//! One table while the server runs. Every change is made on a copy, saved, and only then shown; so a
//! move that was acknowledged is on disk, and one that failed has left no trace.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use serde::Deserialize;
use tokio::sync::{Notify, watch};

use super::kit::{Kit, Kits};
use super::record::TableRecord;
use super::sitting::{Sitting, Stage, Trouble, tidy_name};
use super::{Refusal, Reply, is_same, lock, question, secret, store};
use crate::diagnostic::{Result, Source};
use crate::game::decks;
use crate::game::view::Viewer;
use crate::table::ids::{Seat, Thing};

pub(super) struct Room {
    pub number: u32,
    pub file: PathBuf,
    state: Mutex<Arc<Sitting>>,
    /// What the browsers are shown. Reading it waits for no script.
    pub shown: watch::Sender<Arc<Sitting>>,
    changed: Notify,
    closed: AtomicBool,
}

/// What a seat may do.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(super) enum Act {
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

/// What the host may do at a table.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(super) enum Ruling {
    Give {
        card: String,
        seat: String,
    },
    Stop,
    Resume,
    /// Starts without the decks that have not been chosen.
    Start,
    /// Takes the files as they are, and keeps so many moves.
    Rewind {
        moves: usize,
    },
}

impl Room {
    pub fn new(number: u32, file: PathBuf, sitting: Sitting) -> Arc<Self> {
        let sitting = Arc::new(sitting);
        let (state, shown) = (Mutex::new(sitting.clone()), watch::Sender::new(sitting));
        Arc::new(Self { number, file, state, shown, changed: Notify::new(), closed: AtomicBool::new(false) })
    }

    pub fn sitting(&self) -> Arc<Sitting> {
        self.shown.borrow().clone()
    }

    /// Whose link this is.
    pub fn viewer(&self, key: &str) -> Option<Viewer> {
        let record = &self.shown.borrow().record;
        let index = record.keys.iter().position(|known| is_same(known, key))?;
        Some(if index < record.seats.len() { Viewer::Seat(Seat::at(index)) } else { Viewer::Spectator })
    }

    fn change(&self, change: impl FnOnce(&mut Sitting) -> Reply<()>) -> Reply<()> {
        let mut state = lock(&self.state);
        if self.closed.load(Ordering::Relaxed) {
            return Err(Refusal::forbidden("The host has closed this table."));
        }
        let mut next = Sitting::clone(&state);
        if next.record.stopped {
            next.record.resume_clock();
        }
        change(&mut next)?;
        next.record.saved_at = std::time::SystemTime::now();
        store::write_table(&self.file, &next).map_err(|error| {
            let message = format!("Nothing was changed, as the game could not be saved: {}", error.summary());
            Refusal(StatusCode::INSUFFICIENT_STORAGE, message)
        })?;
        *state = Arc::new(next);
        if !state.is_discreet() {
            self.shown.send_replace(state.clone());
        }
        self.changed.notify_one();
        Ok(())
    }

    pub fn close(&self) -> std::io::Result<()> {
        let state = lock(&self.state);
        store::remove(&self.file)?;
        self.closed.store(true, Ordering::Relaxed);
        self.shown.send_replace(state.clone());
        self.changed.notify_one();
        Ok(())
    }

    pub fn act(&self, seat: Seat, act: Act) -> Reply<()> {
        let stale = || Refusal(StatusCode::CONFLICT, "The game has moved on since this was shown.".into());
        let mut failed = false;
        self.change(|sitting| {
            let done = match act {
                Act::Move { ticket, text } => {
                    if sitting.question().is_none_or(|question| question.seat != seat) {
                        return Err(Refusal::forbidden("It is not your move."));
                    } else if !is_same(&sitting.ticket, &ticket) {
                        return Err(stale());
                    }
                    sitting.make(question::find(&sitting.game, &text).map_err(Refusal::new)?)
                }
                Act::Undo { ticket } => {
                    let last = sitting.undoable(seat).ok_or_else(|| Refusal::new("No move can be taken back."))?;
                    if ticket != question::undo_ticket(sitting, seat) {
                        return Err(stale());
                    }
                    sitting.rewind(last)
                }
                Act::Rename { name } => {
                    sitting.record.seats[seat.index()].name = tidy_name(&name);
                    Ok(())
                }
                Act::Deck { list } => return choose_deck(sitting, seat.index(), list),
            };
            failed = !note_fault(sitting, done);
            Ok(())
        })?;
        if failed { Err(Refusal::new("A script failed, so the move was not made.")) } else { Ok(()) }
    }

    pub fn obey(&self, ruling: Ruling) -> Reply<()> {
        self.change(|sitting| {
            let done = match ruling {
                Ruling::Give { .. } if sitting.question().is_none() => {
                    return Err(Refusal::new("No game is going on."));
                }
                Ruling::Give { card, seat } => {
                    sitting.game.gift(&format!("{card} {seat}")).and_then(|gift| sitting.make(gift))
                }
                Ruling::Stop | Ruling::Resume => {
                    (sitting.record.stopped, sitting.ticket) = (matches!(ruling, Ruling::Stop), secret());
                    Ok(())
                }
                Ruling::Start => {
                    sitting.record.seats.iter_mut().for_each(|chair| chair.choosing = false);
                    Ok(())
                }
                Ruling::Rewind { moves } => Kits::default().of_table(&sitting.record).and_then(|kit| {
                    let mut record = sitting.record.clone();
                    record.played.moves.truncate(moves);
                    record.stopped = false;
                    if moves == 0 {
                        (record.timed, record.deadline) = (record.timed || record.deadline.is_some(), None);
                    }
                    *sitting = Sitting::replay(record, kit).map_err(|trouble| trouble.error)?;
                    Ok(())
                }),
            };
            done.map_err(Refusal::for_host)
        })
    }

    /// Replays the game under new rules. If that fails, the last good ones play on. `on_taken` is shown the record
    /// as it was, and the table as it now is.
    pub fn reload(&self, kit: Result<Arc<Kit>>, on_taken: impl FnOnce(&TableRecord, &Sitting)) {
        // If the disk fails, the next move will say so.
        _ = self.change(|sitting| {
            let kit = kit.map_err(|error| Trouble { error, stage: Stage::Load });
            match kit.and_then(|kit| Sitting::replay(sitting.record.clone(), kit)) {
                Ok(replayed) => {
                    on_taken(&sitting.record, &replayed);
                    *sitting = replayed;
                }
                Err(trouble) => sitting.trouble = Some(trouble),
            }
            Ok(())
        });
    }

    /// Plays the bots and runs the clock until the table is closed. A bot thinks on a thread of its own, with
    /// no lock held, and moves no sooner than `pause` after the last move.
    pub async fn attend(self: Arc<Self>, pause: Duration) {
        while !self.closed.load(Ordering::Relaxed) {
            let (room, sitting) = (self.clone(), tokio::task::block_in_place(|| lock(&self.state).clone()));
            let time_left = sitting.time_left();
            let is_time_up = time_left.is_some_and(|left| left.is_zero());
            let Some(bot) = sitting.bot_to_move().filter(|_| !is_time_up && !sitting.is_stuck()) else {
                if !is_time_up || !matches!(tokio::task::spawn_blocking(move || room.call_time()).await, Ok(Ok(()))) {
                    let wait = time_left.filter(|_| !is_time_up).unwrap_or(Duration::from_secs(60));
                    _ = tokio::time::timeout(wait, self.changed.notified()).await;
                }
                continue;
            };
            let ready = std::time::Instant::now() + if sitting.is_discreet() { Duration::ZERO } else { pause };
            let moved = tokio::task::spawn_blocking(move || {
                let chosen = bot.choose(&sitting.game);
                std::thread::sleep(ready.saturating_duration_since(std::time::Instant::now()));
                room.change(|now| {
                    if now.ticket == sitting.ticket {
                        let made = chosen.and_then(|chosen| chosen.map_or(Ok(()), |chosen| now.make(chosen)));
                        note_fault(now, made);
                    }
                    Ok(())
                })
            });
            if !matches!(moved.await, Ok(Ok(()))) {
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }

    fn call_time(&self) -> Reply<()> {
        self.change(|sitting| {
            let action = sitting.game.rules.clock.as_ref().map(|clock| clock.action.to_string());
            let played = action.filter(|_| sitting.question().is_some()).map_or(Ok(()), |action| sitting.play(&action));
            sitting.record.timed = false;
            note_fault(sitting, played);
            Ok(())
        })
    }
}

/// Keeps a script's fault for the host. Returns whether there was none.
fn note_fault(sitting: &mut Sitting, done: Result<()>) -> bool {
    done.map_err(|error| sitting.trouble = Some(Trouble { error, stage: Stage::Play })).is_ok()
}

fn choose_deck(sitting: &mut Sitting, seat: usize, list: Option<String>) -> Reply<()> {
    if !sitting.record.seats[seat].choosing {
        return Err(Refusal::new("Your deck has been chosen."));
    }
    if let Some(list) = &list {
        decks::read(&sitting.game.rules, &Source::new("the list", list))
            .map_err(|error| Refusal::new(error.summary()))?;
    }
    let mut record = sitting.record.clone();
    (record.seats[seat].deck, record.seats[seat].choosing) = (list, false);
    // No move has been made, and the deck is meant to change the set-up.
    record.played = Default::default();
    *sitting = Sitting::replay(record, sitting.kit.clone())
        .map_err(|_| Refusal::new("The game cannot be set up with this deck."))?;
    Ok(())
}
