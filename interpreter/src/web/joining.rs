//! The class's link. Whoever opens it gives a name, and gets the next seat that nobody has.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indexmap::IndexMap;
use serde::Deserialize;

use super::lock;
use super::room::Room;
use crate::limits;
use crate::sitting::record::Claim;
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

impl WaitingRoom {
    /// The key of the arrival's seat, or `None` while there is none to give. `rooms` are in the order of their numbers.
    pub fn seat(&self, arrival: Arrival, rooms: &[Arc<Room>]) -> Reply<Option<String>> {
        const PASS_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;
        let (name, pass) = (tidy_name(&arrival.name), arrival.pass);
        if name.is_empty() {
            return Err(Refusal::new("Give your name first."));
        } else if !PASS_LENGTHS.contains(&pass.len()) {
            return Err(Refusal::new("Load this page again, and give your name once more."));
        }
        // Held to the end, so that two arrivals never meet at one seat.
        let mut waiting = lock(&self.0);
        let mut tables = Vec::from_iter(rooms.iter().map(|room| (room, room.sitting())));
        tables.retain(|(_, sitting)| !sitting.has_result());
        let seats = || {
            let tables = tables.iter().map(|(room, sitting)| (*room, &**sitting));
            tables.flat_map(|(room, sitting)| (0..sitting.record.seats.len()).map(move |seat| (room, sitting, seat)))
        };
        let has_pass = |sitting: &Sitting, seat: usize| matches!(&sitting.record.seats[seat].claim, Some(Claim::Pass(known)) if is_same(known, &pass));
        if let Some((_, sitting, seat)) = seats().find(|&(_, sitting, seat)| has_pass(sitting, seat)) {
            return Ok(Some(sitting.record.keys[seat].clone()));
        }

        let has_name =
            |sitting: &Sitting, seat: usize| sitting.record.seats[seat].name.to_lowercase() == name.to_lowercase();
        let namesakes = Vec::from_iter(seats().filter(|&(_, sitting, seat)| has_name(sitting, seat)));
        if let Some((_, sitting, _)) = namesakes.iter().find(|&&(_, sitting, seat)| !sitting.is_free(seat)) {
            return Err(Refusal::new(sitting.game.rules.translation().say_with(
                "Somebody called {name} has a seat already. Add a letter of your last name. \
                If that was you on another device, ask the host for the code of your seat.",
                &name,
            )));
        }
        // A seat that the host has named is kept for whoever gives that name.
        let is_anybodys =
            |sitting: &Sitting, seat: usize| sitting.record.seats[seat].name.is_empty() && sitting.is_free(seat);
        let unnamed = seats().filter(|&(_, sitting, seat)| is_anybodys(sitting, seat));
        if let Some((room, _, seat)) = namesakes.into_iter().chain(unnamed).next() {
            waiting.shift_remove(&pass);
            return room.claim(seat, name.clone(), pass);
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
