//! One table while the server runs. Every change is made on a copy, saved, and only then shown; so a
//! move that was acknowledged is on disk, and one that failed has left no trace.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::SystemTime;

use axum::http::StatusCode;
use serde_json::Value as Json;
use tokio::sync::watch;

use super::kits::Kits;
use super::{lock, results, store};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::moves::Move;
use crate::game::view::Viewer;
use crate::sitting::acts::Act;
use crate::sitting::kit::Kit;
use crate::sitting::record::{Claim, TableRecord};
use crate::sitting::rulings::Ruling;
use crate::sitting::{Refusal, Reply, Sitting, is_same};
use crate::table::ids::{Seat, Thing};

pub(super) struct Room {
    pub number: u32,
    pub file: PathBuf,
    /// Held for the whole of a change.
    changing: Mutex<()>,
    /// Reading it waits for no script.
    pub latest: watch::Sender<Arc<Sitting>>,
    /// What the browsers are shown, which lags while a bot is asked in private.
    pub shown: watch::Sender<Arc<Sitting>>,
    /// The lobby asks again and again, and a score is dear to work out.
    last_summary: Mutex<(Weak<Sitting>, Json)>,
    closed: AtomicBool,
    warn: fn(&Error),
}

impl Room {
    /// `warn` tells whoever started the server.
    pub fn new(number: u32, file: PathBuf, sitting: Sitting, warn: fn(&Error)) -> Arc<Self> {
        let sitting = Arc::new(sitting);
        Arc::new(Self {
            number,
            file,
            changing: Mutex::default(),
            latest: watch::Sender::new(sitting.clone()),
            shown: watch::Sender::new(sitting),
            last_summary: Mutex::default(),
            closed: AtomicBool::new(false),
            warn,
        })
    }

    pub fn sitting(&self) -> Arc<Sitting> {
        self.shown.borrow().clone()
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(Ordering::SeqCst)
    }

    pub fn summary(&self) -> Json {
        let sitting = self.sitting();
        let (made_of, summary) = &mut *lock(&self.last_summary);
        if made_of.as_ptr() != Arc::as_ptr(&sitting) {
            *summary = results::summary(&sitting, self.number);
            *made_of = Arc::downgrade(&sitting);
        }
        summary.clone()
    }

    /// Whose link this is.
    pub fn viewer(&self, key: &str) -> Option<Viewer> {
        let record = &self.latest.borrow().record;
        let index = record.keys.iter().position(|known| is_same(known, key))?;
        Some(if index < record.seats.len() { Viewer::Seat(Seat::at(index)) } else { Viewer::Spectator })
    }

    fn change<T>(&self, change: impl FnOnce(&mut Sitting) -> Reply<T>) -> Reply<T> {
        let _changing = lock(&self.changing);
        if self.is_closed() {
            return Err(Refusal::forbidden("The host has closed this table."));
        }
        let before = self.latest.borrow().clone();
        let (next, result) = before.changed(change)?;
        store::write_table(&self.file, &next).map_err(unsaved)?;
        self.tell_terminal(&before, &next);
        let next = Arc::new(next);
        if !next.is_discreet() {
            self.shown.send_replace(next.clone());
        }
        self.latest.send_replace(next);
        Ok(result)
    }

    fn tell_terminal(&self, before: &Sitting, now: &Sitting) {
        if let Some(warning) = other_outcome(self.number, &before.record, &now.record) {
            (self.warn)(&warning);
        }
        if let (None, Some(fault)) = (&before.fault, &now.fault) {
            (self.warn)(&fault.error.clone().map(|fault| fault.note(format!("this is at table {}", self.number))));
        }
    }

    pub fn close(&self) -> std::io::Result<()> {
        let _changing = lock(&self.changing);
        store::remove(&self.file)?;
        self.closed.store(true, Ordering::SeqCst);
        // Wakes the browsers, the bots and the clock, to find it closed.
        self.shown.send_modify(|_| {});
        self.latest.send_modify(|_| {});
        Ok(())
    }

    pub fn act(&self, seat: Seat, act: Act) -> Reply<()> {
        self.change(|sitting| sitting.act(seat, act))?.reply()
    }

    pub fn obey(&self, ruling: Ruling) -> Reply<()> {
        self.change(|sitting| ruling.apply(sitting, &|record| Kits::default().of_table(record)))
    }

    /// Gives a seat to one who came by the class's link, and returns its key. `None` if it is no longer free.
    pub fn claim(&self, seat: usize, name: String, pass: String) -> Reply<Option<String>> {
        self.change(|sitting| {
            if !sitting.is_free(seat) {
                return Ok(None);
            }
            let chair = &mut sitting.record.seats[seat];
            chair.name = name;
            chair.claim = Some(Claim::Pass(pass));
            Ok(Some(sitting.record.keys[seat].clone()))
        })
    }

    /// Goes on under the files as they now are. A table that has been scored keeps its result.
    pub fn reload(&self, kit: Result<Arc<Kit>>) {
        let now = self.latest.borrow().clone();
        if now.has_met(&kit) || now.record.stopped {
            return;
        }
        // If the disk fails, the next move will say so.
        _ = self.change(|sitting| {
            if !sitting.record.stopped {
                sitting.take_edit(kit);
            }
            Ok(())
        });
    }

    /// `ticket` is that of the decision which the bot thought about.
    pub fn move_bot(&self, ticket: &str, chosen: Result<Option<Move>>) -> Reply<()> {
        self.change(|sitting| {
            sitting.move_bot(ticket, chosen);
            Ok(())
        })
    }

    /// Plays the clock's action if time is up. Until then it saves how far the clock has run, and wakes no browser.
    pub fn keep_time(&self) -> Reply<()> {
        if self.latest.borrow().is_time_up() {
            return self.change(|sitting| {
                sitting.call_time();
                Ok(())
            });
        }
        let _changing = lock(&self.changing);
        let now = self.latest.borrow().clone();
        if self.is_closed() || now.time_left().is_none() {
            return Ok(());
        }
        store::write(&self.file, &TableRecord { saved_at: SystemTime::now(), ..now.record.clone() }).map_err(unsaved)
    }
}

fn unsaved(error: Error) -> Refusal {
    let message = format!("Nothing was changed, as the game could not be saved: {}", error.summary());
    Refusal(StatusCode::INSUFFICIENT_STORAGE, message)
}

/// A warning, if there is need of one. An edit may change how moves that have been made turn out, but never unsaid.
pub(super) fn other_outcome(number: u32, before: &TableRecord, now: &TableRecord) -> Option<Error> {
    if before.under == now.under {
        return None;
    }
    let what = match before.played.first_difference(&now.played)? {
        0 => "the set-up".into(),
        moves => format!("move {moves}"),
    };
    let message = format!("table {number} has taken the edited rules, under which {what} turns out differently");
    Some(Diagnostic::warning("rules-changed", message).help("to have it as it was, undo the edit").into())
}
