//! The class's link. Whoever opens it gives a name, and gets the next seat that nobody has.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indexmap::IndexMap;
use serde::Deserialize;

use super::room::Room;
use super::{PASS_LENGTHS, lock};
use crate::limits;
use crate::sitting::record::{Chair, Claim};
use crate::sitting::{Refusal, Reply, Sitting, is_same, tidy_name};

/// A page that waits for a seat asks again every few seconds. One that stops has left.
const GONE_AFTER: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub(super) struct Arrival {
    name: String,
    /// A secret that the browser makes up and keeps, which leads back to the same seat.
    pass: String,
}

/// Those for whom there is no seat yet: by their passes, each name and when it last asked.
#[derive(Default)]
pub(super) struct WaitingRoom(Mutex<IndexMap<String, (String, Instant)>>);

/// A seat at one of the tables, as it stood when somebody arrived.
struct TableSeat<'a> {
    room: &'a Room,
    sitting: Arc<Sitting>,
    index: usize,
}

impl<'a> TableSeat<'a> {
    /// Of the tables that have no result yet.
    fn all(rooms: &'a [Arc<Room>]) -> Vec<Self> {
        let mut seats = Vec::new();
        for room in rooms {
            let sitting = room.sitting();
            if !sitting.has_result() {
                seats.extend((0..sitting.record.seats.len()).map(|index| Self {
                    room,
                    sitting: sitting.clone(),
                    index,
                }));
            }
        }
        seats
    }

    fn chair(&self) -> &Chair {
        &self.sitting.record.seats[self.index]
    }

    fn is_free(&self) -> bool {
        self.sitting.is_free(self.index)
    }

    fn was_given_to(&self, pass: &str) -> bool {
        matches!(&self.chair().claim, Some(Claim::Pass(known)) if is_same(known, pass))
    }
}

impl WaitingRoom {
    /// The key of the arrival's seat, or `None` while there is none to give. `rooms` are in the order of their numbers.
    pub fn seat(&self, arrival: Arrival, rooms: &[Arc<Room>]) -> Reply<Option<String>> {
        let (name, pass) = (tidy_name(&arrival.name), arrival.pass);
        if name.is_empty() {
            return Err(Refusal::new("Give your name first."));
        } else if !PASS_LENGTHS.contains(&pass.len()) {
            return Err(Refusal::new("Load this page again, and give your name once more."));
        }
        // Held to the end, so that two arrivals never meet at one seat.
        let mut waiting = lock(&self.0);
        let seats = TableSeat::all(rooms);
        if let Some(own) = seats.iter().find(|seat| seat.was_given_to(&pass)) {
            return Ok(Some(own.sitting.record.keys[own.index].clone()));
        }

        let namesakes =
            Vec::from_iter(seats.iter().filter(|seat| seat.chair().name.to_lowercase() == name.to_lowercase()));
        if let Some(taken) = namesakes.iter().find(|seat| !seat.is_free()) {
            return Err(Refusal::new(taken.sitting.game.rules.translation().say_with(
                "Somebody called {name} has a seat already. Add a letter of your last name. \
                If that was you on another device, ask the host for the code of your seat.",
                &name,
            )));
        }
        // A seat that the host has named is kept for whoever gives that name.
        let anybodys = || seats.iter().find(|seat| seat.chair().name.is_empty() && seat.is_free());
        if let Some(seat) = namesakes.first().copied().or_else(anybodys) {
            waiting.shift_remove(&pass);
            return seat.room.claim(seat.index, name, pass);
        }
        waiting.retain(|_, (_, asked)| asked.elapsed() < GONE_AFTER);
        if waiting.len() < limits::WAITING_NAMES || waiting.contains_key(&pass) {
            waiting.insert(pass, (name, Instant::now()));
        }
        Ok(None)
    }

    /// The first to come is first.
    pub fn names(&self) -> Vec<String> {
        let waiting = lock(&self.0);
        waiting.values().filter(|(_, asked)| asked.elapsed() < GONE_AFTER).map(|(name, _)| name.clone()).collect()
    }
}
