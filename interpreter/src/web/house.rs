//! All the tables of one server.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rayon::prelude::*;
use serde_json::{Value as Json, json};

use super::address::ServerAddress;
use super::card_form::Collections;
use super::joining::{Arrival, WaitingRoom};
use super::kits::{self, Kits};
use super::room::{self, Room};
use super::store::{self, TableStore};
use super::{attendant, lock, results};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::disk::watch::Watch;
use crate::game::view::Viewer;
use crate::limits;
use crate::sitting::kit::{self, Recipe};
use crate::sitting::record::{TableOrder, TableRecord};
use crate::sitting::rulings::Ruling;
use crate::sitting::{Refusal, Reply, Sitting, Stage, Trouble};

pub(crate) struct HouseSettings {
    pub host_key: String,
    pub class_key: String,
    pub address: ServerAddress,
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
    waiting: WaitingRoom,
    pub(super) collections: Collections,
    /// The files of every table.
    watch: Watch,
}

#[derive(Default)]
struct Tables {
    open: BTreeMap<u32, Arc<Room>>,
    /// Those that were saved and cannot be replayed with the files as they are. They wait for an edit.
    asleep: BTreeMap<u32, Sleeper>,
}

impl Tables {
    fn need_room_for(&self, count: usize) -> Result<()> {
        if count > limits::TABLES.saturating_sub(self.open.len() + self.asleep.len()) {
            let fault = Diagnostic::error("limit", format!("a server may have {} tables", limits::TABLES));
            return Err(fault.help("close some that are finished").into());
        }
        Ok(())
    }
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
        let house = Arc::new(Self {
            collections: Collections::open(&store.folder, settings.warn),
            settings,
            store,
            runtime,
            tables: Mutex::default(),
            waiting: WaitingRoom::default(),
            watch: Watch::new(),
        });
        let mut kits = Kits::default();
        for (number, record) in house.store.records() {
            match record {
                Ok(record) => house.take_up(number, record, &mut kits),
                Err(error) => {
                    (house.settings.warn)(&error);
                    house.put_to_sleep(number, Sleeper { record: None, error, stale_move: None });
                }
            }
        }
        house.watch_files_of(&kits);
        let watcher = house.clone();
        std::thread::spawn(move || watcher.reload_after_each_save());
        house
    }

    fn take_up(&self, number: u32, mut record: TableRecord, kits: &mut Kits) {
        record.resume_clock();
        let sitting = match self.replay(&record, kits) {
            Ok(sitting) => sitting,
            Err(Trouble { error, stage }) => {
                return self
                    .put_to_sleep(number, Sleeper { record: Some(record), error, stale_move: stage.stale_move() });
            }
        };
        if sitting.record.under != record.under {
            if let Some(warning) = room::other_outcome(number, &record, &sitting.record) {
                (self.settings.warn)(&warning);
            }
            if let Err(error) = store::write_table(&self.store.file(number), &sitting) {
                (self.settings.warn)(&error);
            }
        }
        self.seat(&mut lock(&self.tables), number, sitting);
    }

    /// Under the files as they are. If it cannot be played so, or has been scored, it goes on under the rules that it
    /// keeps, as it would have if the server had been running at the edit.
    fn replay(&self, record: &TableRecord, kits: &mut Kits) -> Result<Sitting, Trouble> {
        let kit = kits.of_table(record);
        let mut as_kept = || {
            let kit = kits.as_kept(record, || self.store.kept_rules(record))?;
            Sitting::replay(record.clone(), kit).ok()
        };
        let is_edited = !kit.as_ref().is_ok_and(|kit| kit.under == record.under);
        if record.stopped
            && is_edited
            && let Some(scored) = as_kept()
        {
            return Ok(scored);
        }
        let as_edited = match kit.clone() {
            Ok(kit) => Sitting::replay(record.clone(), kit),
            Err(error) => Err(Trouble { error, stage: Stage::Load }),
        };
        if as_edited.is_err()
            && let Some(mut sitting) = as_kept()
        {
            sitting.take_edit(kit);
            return Ok(sitting);
        }
        as_edited
    }

    fn put_to_sleep(&self, number: u32, sleeper: Sleeper) {
        lock(&self.tables).asleep.insert(number, sleeper);
    }

    fn seat(&self, tables: &mut Tables, number: u32, sitting: Sitting) {
        let room = Room::new(number, self.store.file(number), sitting, self.settings.warn);
        self.runtime.spawn(attendant::play_bots(room.clone(), self.settings.bot_pause));
        self.runtime.spawn(attendant::run_clock(room.clone()));
        tables.asleep.remove(&number);
        tables.open.insert(number, room);
    }

    /// Opens tables that are alike but for their deals, unless the order fixes the seed. Returns their numbers.
    pub fn open(&self, order: &TableOrder, count: usize) -> Result<Vec<u32>> {
        lock(&self.tables).need_room_for(count)?;
        let mut kits = Kits::default();
        let deal = |_| Sitting::deal(order, |recipe| kits.latest(recipe));
        let sittings = (0..count).map(deal).collect::<Result<Vec<_>>>()?;
        self.watch_files_of(&kits);
        let mut tables = lock(&self.tables);
        // Others may have been opened while these were dealt.
        tables.need_room_for(count)?;
        let first = tables.open.keys().chain(tables.asleep.keys()).max().map_or(1, |last| last + 1);
        let place = |(number, sitting): (u32, Sitting)| {
            store::write_table(&self.store.file(number), &sitting)?;
            self.seat(&mut tables, number, sitting);
            Ok(number)
        };
        (first..).zip(sittings).map(place).collect()
    }

    /// The number of the last table that such an order opened, whatever state it is in, unless its game is over.
    pub fn unfinished(&self, is_wanted: impl Fn(&TableOrder) -> bool) -> Option<u32> {
        let tables = lock(&self.tables);
        let is_it = |sitting: &Sitting| is_wanted(&sitting.record.order) && !sitting.game.is_over();
        let open = tables.open.values().filter(|room| is_it(&room.sitting())).map(|room| room.number);
        let asleep = tables.asleep.iter().filter(|(_, one)| one.record.iter().any(|record| is_wanted(&record.order)));
        open.chain(asleep.map(|(&number, _)| number)).max()
    }

    /// The names and links of a table's people and spectators. The terminal is told what is amiss with its files.
    pub fn introduce(&self, number: u32) -> Vec<(String, String)> {
        let tables = lock(&self.tables);
        let sitting = tables.open.get(&number).map(|room| room.sitting());
        let (record, amiss) = match (&sitting, tables.asleep.get(&number)) {
            (Some(sitting), _) => {
                let trouble = sitting.trouble.as_ref().map(|trouble| trouble.error.clone());
                (&sitting.record, trouble.or_else(|| kit::warnings_of(&sitting.kit.rules, &sitting.kit.look)))
            }
            (_, Some(Sleeper { record: Some(record), error, .. })) => (record, Some(error.clone())),
            _ => return Vec::new(),
        };
        if let Some(error) = amiss {
            (self.settings.warn)(&error);
        }
        let people = (0..record.seats.len()).filter(|&seat| record.seats[seat].bot.is_none());
        let named = people.map(|seat| (record.name(seat), seat)).chain([("Spectators".into(), record.seats.len())]);
        named.map(|(name, index)| (name, self.link(&record.keys[index]))).collect()
    }

    pub fn link(&self, key: &str) -> String {
        format!("{}/at/{key}", self.settings.address.base())
    }

    /// The one link that seats whoever opens it.
    pub fn class_link(&self) -> String {
        format!("{}/join/{}", self.settings.address.base(), self.settings.class_key)
    }

    /// The key of a seat for one who came by the class's link. `None` while no seat is free.
    pub(super) fn welcome(&self, arrival: Arrival) -> Reply<Option<String>> {
        self.waiting.seat(arrival, &self.rooms())
    }

    /// Scores and locks every table. One that cannot be saved does not hold up the rest.
    pub(super) fn score_all(&self) -> Reply<()> {
        let unlocked = self.rooms().into_iter().filter(|room| !room.sitting().record.stopped);
        let outcomes = Vec::from_iter(unlocked.map(|room| room.obey(Ruling::Stop)));
        outcomes.into_iter().collect()
    }

    /// That of the newest table, or with none that of the game which the command line named.
    pub(super) fn class_language(&self) -> Option<serde_json::Value> {
        let rules = match self.rooms().last() {
            Some(room) => room.sitting().game.rules.clone(),
            None => self.settings.featured.as_ref()?.rules(&Location::disk("")).ok()?,
        };
        crate::sitting::scene::language(&rules)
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
            if keys.any(|known| crate::sitting::is_same(known, key)) {
                let message = "This game is saved, and waits for the host to mend its files.";
                return Refusal(axum::http::StatusCode::SERVICE_UNAVAILABLE, message.into());
            }
            Refusal::forbidden("This link leads to no table. Ask the host for yours.")
        })
    }

    /// Also deletes its file.
    pub(super) fn close(&self, number: u32) -> Reply<()> {
        let removed = match self.room(number) {
            Ok(room) => room.close(),
            Err(_) => store::remove(&self.store.file(number)),
        };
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

    fn watch_files_of(&self, kits: &Kits) {
        if let Err(error) = self.watch.add(&kits.places, &kits.files) {
            (self.settings.warn)(&error);
        }
    }

    fn reload_after_each_save(&self) -> ! {
        loop {
            if let Err(error) = self.watch.wait() {
                (self.settings.warn)(&error);
            }
            self.reload();
        }
    }

    /// A table whose own files are as they were is left alone.
    fn reload(&self) {
        let mut kits = Kits::default();
        let editable =
            self.rooms().into_iter().filter(|room| !kits::places_of(&room.sitting().record.recipe).is_empty());
        let work = Vec::from_iter(editable.map(|room| (kits.of_table(&room.sitting().record), room)));
        // Before anybody sees the edit, as their next may be to a file that it names.
        self.watch_files_of(&kits);
        work.into_par_iter().for_each(|(kit, room)| room.reload(kit));
        let asleep = Vec::from_iter(lock(&self.tables).asleep.iter().map(|(&number, s)| (number, s.record.clone())));
        for (number, record) in asleep {
            if let Some(record) = record {
                self.take_up(number, record, &mut kits);
            }
        }
        self.watch_files_of(&kits);
    }

    /// For the host.
    pub(super) fn overview(&self) -> Json {
        let asleep = |(number, Sleeper { record, error, stale_move }): (&u32, &Sleeper)| {
            let dropped = record.as_ref().zip(*stale_move).map(|(record, index)| record.played.moves.len() - index);
            json!({ "number": number, "detail": error.to_string(), "stale_move": stale_move, "dropped": dropped })
        };
        let asleep = Json::from_iter(lock(&self.tables).asleep.iter().map(asleep));
        json!({
            "address": self.settings.address.base(),
            "shared": self.settings.address.is_shared(),
            "class_link": self.class_link(),
            "waiting": self.waiting.names(),
            "tables": Json::from_iter(self.rooms().iter().map(|room| room.summary())),
            "asleep": asleep,
        })
    }

    /// As CSV, with a row for each seat of every table.
    pub(super) fn results(&self) -> String {
        let mut by_table = BTreeMap::new();
        for (&number, Sleeper { record, error, .. }) in &lock(&self.tables).asleep {
            by_table.insert(number, results::rows_of_damaged(record.as_ref(), error, number));
        }
        for room in self.rooms() {
            by_table.insert(room.number, results::rows(&room.sitting(), room.number));
        }
        results::csv(by_table.into_values().flatten())
    }
}
