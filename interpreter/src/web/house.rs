//! All the tables of one server.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rayon::prelude::*;
use serde_json::{Value as Json, json};

use super::kit::{Kit, Kits, Recipe};
use super::record::{TableOrder, TableRecord};
use super::room::Room;
use super::sitting::{Sitting, Stage, Trouble};
use super::store::{self, TableStore};
use super::{Refusal, Reply, lock, scene};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::disk::watch::Watch;
use crate::game::view::Viewer;
use crate::limits;

pub(crate) struct HouseSettings {
    pub host_key: String,
    /// How every link starts: `http://127.0.0.1:8420`.
    pub address: String,
    /// The name or address by which other machines find this one, if they may.
    pub shared_as: Option<String>,
    pub bot_pause: Duration,
    /// What the command line named, which the lobby offers first.
    pub featured: Option<Recipe>,
    /// Tells whoever started the server.
    pub warn: fn(&Error),
}

pub(crate) struct House {
    pub settings: HouseSettings,
    store: TableStore,
    runtime: tokio::runtime::Handle,
    tables: Mutex<Tables>,
    /// The places of each recipe that has a thread waiting for edits.
    watched: Mutex<Vec<Vec<Location>>>,
}

#[derive(Default)]
struct Tables {
    open: BTreeMap<u32, Arc<Room>>,
    /// Those that were saved and cannot be replayed with the files as they are. They wait for an edit.
    asleep: BTreeMap<u32, Sleeper>,
}

struct Sleeper {
    /// `None` if its file cannot be read.
    record: Option<TableRecord>,
    error: Error,
    stale_move: Option<usize>,
}

impl House {
    /// Takes up the tables that the store holds.
    pub fn new(settings: HouseSettings, store: TableStore, runtime: tokio::runtime::Handle) -> Arc<Self> {
        store.drop_unused_rules();
        let house = Arc::new(Self { settings, store, runtime, tables: Mutex::default(), watched: Mutex::default() });
        let mut kits = Kits::default();
        for (number, record) in house.store.records() {
            match record {
                Ok(record) => {
                    house.watch(&record.recipe);
                    house.take_up(number, record, &mut kits);
                }
                Err(error) => {
                    (house.settings.warn)(&error);
                    house.put_to_sleep(number, Sleeper { record: None, error, stale_move: None });
                }
            }
        }
        house
    }

    /// Under the files as they are. If it cannot be played so, it goes on under the rules that it keeps, as it would
    /// have if the server had been running at the edit.
    fn take_up(&self, number: u32, mut record: TableRecord, kits: &mut Kits) {
        record.resume_clock();
        let kit = kits.of_table(&record).map_err(|error| Trouble { error, stage: Stage::Load });
        let sitting = match kit.and_then(|kit| Sitting::replay(record.clone(), kit)) {
            Ok(sitting) => sitting,
            Err(trouble) => match self.replay_as_kept(&record) {
                Some(sitting) => Sitting { trouble: Some(trouble), ..sitting },
                None => {
                    let stale_move = if let Stage::Replay(index) = trouble.stage { Some(index) } else { None };
                    return self
                        .put_to_sleep(number, Sleeper { record: Some(record), error: trouble.error, stale_move });
                }
            },
        };
        if sitting.record.under != record.under {
            self.tell_of_other_outcome(number, &record, &sitting);
            if let Err(error) = store::write_table(&self.store.file(number), &sitting) {
                (self.settings.warn)(&error);
            }
        }
        self.seat(&mut lock(&self.tables), number, sitting);
    }

    fn replay_as_kept(&self, record: &TableRecord) -> Option<Sitting> {
        let kit = Kit::as_kept(&record.recipe, &self.store.kept_rules(record)?, &Location::disk("")).ok()?;
        Sitting::replay(record.clone(), kit).ok()
    }

    /// An edit may change how moves that have been made turn out, but never unsaid.
    fn tell_of_other_outcome(&self, number: u32, before: &TableRecord, now: &Sitting) {
        let what = match before.played.first_difference(&now.record.played) {
            None => return,
            Some(0) => "the set-up".into(),
            Some(moves) => format!("move {moves}"),
        };
        let message = format!("table {number} has taken the edited rules, under which {what} turns out differently");
        let warning = Diagnostic::warning("rules-changed", message).help("to have it as it was, undo the edit");
        (self.settings.warn)(&warning.into());
    }

    fn put_to_sleep(&self, number: u32, sleeper: Sleeper) {
        lock(&self.tables).asleep.insert(number, sleeper);
    }

    fn seat(&self, tables: &mut Tables, number: u32, sitting: Sitting) {
        let room = Room::new(number, self.store.file(number), sitting);
        self.runtime.spawn(room.clone().attend(self.settings.bot_pause));
        tables.asleep.remove(&number);
        tables.open.insert(number, room);
    }

    /// Opens tables that are alike but for their deals, unless the order fixes the seed. Returns their numbers.
    pub fn open(self: &Arc<Self>, order: &TableOrder, count: usize) -> Result<Vec<u32>> {
        let has_room = |tables: &Tables| {
            let fault = Diagnostic::error("limit", format!("a server may have {} tables", limits::TABLES));
            let is_full = count > limits::TABLES.saturating_sub(tables.open.len() + tables.asleep.len());
            if is_full { Err(fault.help("close some that are finished")) } else { Ok(()) }
        };
        has_room(&lock(&self.tables))?;
        let mut kits = Kits::default();
        let deal = |_| {
            let record = TableRecord::new(order, &*kits.latest(&order.recipe)?)?;
            let kit = kits.latest(&record.recipe)?;
            Sitting::replay(record, kit).map_err(|trouble| trouble.error)
        };
        let sittings = (0..count).map(deal).collect::<Result<Vec<_>>>()?;
        self.watch(&order.recipe);
        let mut tables = lock(&self.tables);
        has_room(&tables)?;
        let first = tables.open.keys().chain(tables.asleep.keys()).max().map_or(1, |last| last + 1);
        let place = |(number, sitting): (u32, Sitting)| {
            store::write_table(&self.store.file(number), &sitting)?;
            self.seat(&mut tables, number, sitting);
            Ok(number)
        };
        (first..).zip(sittings).map(place).collect()
    }

    /// The names and links of the unfinished table that the same order opened, or else of a new one.
    pub fn open_or_resume(self: &Arc<Self>, order: &TableOrder) -> Result<Vec<(String, String)>> {
        let is_it = |room: &Arc<Room>| room.sitting().record.order == *order && room.sitting().winners().is_none();
        let number = match self.rooms().into_iter().rfind(is_it) {
            Some(room) => room.number,
            None => self.open(order, 1)?[0],
        };
        let record = &lock(&self.tables).open[&number].sitting().record;
        let people = (0..record.seats.len()).filter(|&seat| record.seats[seat].bot.is_none());
        let named = people.map(|seat| (record.name(seat), seat)).chain([("Spectators".into(), record.seats.len())]);
        Ok(named.map(|(name, index)| (name, self.link(&record.keys[index]))).collect())
    }

    pub fn link(&self, key: &str) -> String {
        format!("{}/at/{key}", self.settings.address)
    }

    fn rooms(&self) -> Vec<Arc<Room>> {
        lock(&self.tables).open.values().cloned().collect()
    }

    pub(super) fn room(&self, number: u32) -> Reply<Arc<Room>> {
        lock(&self.tables).open.get(&number).cloned().ok_or_else(|| Refusal::new("That table is not open."))
    }

    /// The table that a link leads to, and as whom.
    pub(super) fn admit(&self, key: &str) -> Reply<(Arc<Room>, Viewer)> {
        let tables = lock(&self.tables);
        let found = tables.open.values().find_map(|room| Some((room.clone(), room.viewer(key)?)));
        found.ok_or_else(|| {
            let mut keys = tables.asleep.values().flat_map(|sleeper| &sleeper.record).flat_map(|record| &record.keys);
            if keys.any(|known| super::is_same(known, key)) {
                let message = "This game is saved, and waits for the host to mend its files.";
                return Refusal(axum::http::StatusCode::SERVICE_UNAVAILABLE, message.into());
            }
            Refusal::forbidden("This link leads to no table. Ask the host for yours.")
        })
    }

    /// Also deletes its file.
    pub(super) fn close(&self, number: u32) -> Reply<()> {
        let room = self.room(number).ok();
        let removed = room.map_or_else(|| store::remove(&self.store.file(number)), |room| room.close());
        removed.map_err(|why| Refusal::new(format!("Its file cannot be deleted: {why}")))?;
        let mut tables = lock(&self.tables);
        tables.open.remove(&number);
        tables.asleep.remove(&number);
        Ok(())
    }

    /// Takes up a sleeping table from before the move that no longer holds.
    pub(super) fn wake(&self, number: u32) -> Reply<()> {
        let found =
            lock(&self.tables).asleep.get(&number).and_then(|asleep| asleep.record.clone().zip(asleep.stale_move));
        let (mut record, moves) = found.ok_or_else(|| Refusal::new("That table waits for its files to be mended."))?;
        record.played.moves.truncate(moves);
        store::write(&self.store.file(number), &record).map_err(Refusal::for_host)?;
        self.take_up(number, record, &mut Kits::default());
        Ok(())
    }

    /// From now on, reloads the tables of this recipe whenever one of its files is saved.
    fn watch(self: &Arc<Self>, recipe: &Recipe) {
        let (places, mut watched) = (recipe.places(), lock(&self.watched));
        if places.is_empty() || watched.contains(&places) {
            return;
        }
        watched.push(places.clone());
        let (house, recipe) = (self.clone(), recipe.clone());
        match Watch::new(&places) {
            Ok(watch) => drop(std::thread::spawn(move || {
                while watch.wait() {
                    // An editor may have the game's own file away for a moment, and then it has no places.
                    house.reload(|other| {
                        (other.game == recipe.game && other.mods == recipe.mods) || other.places() == places
                    });
                }
            })),
            Err(error) => (self.settings.warn)(&error),
        }
    }

    fn reload(&self, is_affected: impl Fn(&Recipe) -> bool) {
        let mut kits = Kits::default();
        let rooms = self.rooms().into_iter().filter(|room| is_affected(&room.sitting().record.recipe));
        let work = Vec::from_iter(rooms.map(|room| (kits.of_table(&room.sitting().record), room)));
        work.into_par_iter().for_each(|(kit, room)| {
            room.reload(kit, |before, now| self.tell_of_other_outcome(room.number, before, now));
        });
        let asleep = Vec::from_iter(lock(&self.tables).asleep.iter().map(|(&number, s)| (number, s.record.clone())));
        for (number, record) in asleep {
            if let Some(record) = record.filter(|record| is_affected(&record.recipe)) {
                self.take_up(number, record, &mut kits);
            }
        }
    }

    /// For the host.
    pub(super) fn overview(&self) -> Json {
        let asleep = |(number, Sleeper { error, stale_move, .. }): (&u32, &Sleeper)| {
            let detail = error.to_string();
            json!({ "number": number, "detail": detail, "stale_move": stale_move })
        };
        let asleep = Json::from_iter(lock(&self.tables).asleep.iter().map(asleep));
        json!({
            "address": self.settings.address,
            "shared": self.settings.shared_as.is_some(),
            "tables": Json::from_iter(self.rooms().iter().map(|room| scene::summary(&room.sitting(), room.number))),
            "asleep": asleep,
        })
    }
}
