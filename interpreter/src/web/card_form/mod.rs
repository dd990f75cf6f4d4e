//! A class makes its own cards. A student fills in a [form](crate::form) and sends it (`sending`). The host accepts the
//! card into a mod's sheet (`review`), and deals those (`dealing`).
//!
//! The sheet has the last word on an accepted card, so that the host may also edit it there. All that a student sends
//! becomes cells of declared fields, or a picture under a name of ours (`photos`).

mod collection;
mod dealing;
mod first_hands;
mod photos;
mod review;
mod routes;
mod sending;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

use super::{lock, store};
use crate::content::files::Location;
use crate::diagnostic::Error;
use crate::disk::sweep_drafts;
use crate::form::class_mod::{self, PICTURES_FOLDER};
use crate::form::proof::Proof;
use crate::sitting::{Refusal, Reply};
use collection::Collection;
use photos::PhotoStore;
pub(super) use routes::{host_routes, student_routes};

/// Requests that may load a game or decode a photograph at one time, so that the tables are not kept waiting.
const HEAVY_REQUESTS: usize = 2;
/// Photographs that may be on their way in, each of which is held in memory.
const UPLOADS: usize = 8;

/// All the collections of one server, each in a file beside the tables.
pub(super) struct Collections {
    folder: PathBuf,
    photos: PhotoStore,
    by_number: Mutex<BTreeMap<u32, Arc<Collection>>>,
    /// Held through a whole change, so that reading need not wait for one.
    changing: Mutex<()>,
    /// What the host was last shown, and of which collection, for the pictures that their page then asks for.
    reviewed: Mutex<Option<(u32, Arc<Proof>)>>,
    heavy: Arc<Semaphore>,
    uploads: Semaphore,
}

impl Collections {
    pub fn open(folder: &Path, warn: fn(&Error)) -> Self {
        let mut by_number = BTreeMap::new();
        for file in Location::disk(folder).children() {
            let name = file.name();
            let number = name.strip_prefix("collection-").and_then(|rest| rest.strip_suffix(".json")?.parse().ok());
            let Some(number) = number else { continue };
            match store::read::<Collection>(&file) {
                Ok(collection) => {
                    sweep_mod(&collection.name);
                    by_number.insert(number, Arc::new(collection));
                }
                Err(error) => warn(&error),
            }
        }
        Self {
            folder: folder.into(),
            photos: PhotoStore::open(folder),
            by_number: Mutex::new(by_number),
            changing: Mutex::default(),
            reviewed: Mutex::default(),
            heavy: Semaphore::new(HEAVY_REQUESTS).into(),
            uploads: Semaphore::new(UPLOADS),
        }
    }

    fn all(&self) -> BTreeMap<u32, Arc<Collection>> {
        lock(&self.by_number).clone()
    }

    fn get(&self, number: u32) -> Reply<Arc<Collection>> {
        lock(&self.by_number).get(&number).cloned().ok_or_else(|| Refusal::new("These cards are no longer collected."))
    }

    /// The one that the class's link leads to.
    fn taking_cards(&self) -> Option<(u32, Arc<Collection>)> {
        self.all().into_iter().find(|(_, collection)| collection.is_open)
    }

    fn file(&self, number: u32) -> PathBuf {
        self.folder.join(format!("collection-{number}.json"))
    }

    /// Whoever calls it holds `changing`.
    fn keep(&self, number: u32, mut collection: Collection) -> Result<(), Error> {
        collection.revision += 1;
        store::write(&self.file(number), &collection)?;
        lock(&self.by_number).insert(number, Arc::new(collection));
        Ok(())
    }

    /// Removes the photographs that a change has left without a card, once it is safely stored.
    fn drop_photos<'a>(&self, before: impl IntoIterator<Item = &'a str>) {
        let all = self.all();
        let is_used = |name: &str| all.values().any(|collection| collection.photos().any(|used| used == name));
        before.into_iter().filter(|name| !is_used(name)).for_each(|name| self.photos.remove(name));
    }
}

/// Deletes what a killed server left half written, as no further card may come to do that.
fn sweep_mod(name: &str) {
    let folder = class_mod::folder_of(name, &Location::disk(""));
    sweep_drafts(&folder.path);
    sweep_drafts(&folder.join(PICTURES_FOLDER).path);
}
