//! Waiting for a user to save a file.
//!
//! The system watches a folder as it is now, and loses one that is replaced. So paths are kept here, whether or not
//! anything is at them, and the system is told anew after each change.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{ErrorKind, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::read_log::FilesRead;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, Result};

/// What is watched whole of a project. Its other folders may be huge, or be written to by the command itself.
const PROJECT_FOLDERS: [&str; 7] = ["rulesets", "cards", "mods", "decks", "snapshots", "examples", "art"];
/// An editor saves in several steps, which count as one change.
const SETTLING: Duration = Duration::from_millis(120);

/// Collects changes from when it is told of a place, so none is lost while the caller is busy.
pub(crate) struct Watch {
    sender: Sender<()>,
    changes: Mutex<Receiver<()>>,
    watched: Mutex<WatchedPaths>,
}

#[derive(Default)]
struct WatchedPaths {
    /// Files and folders. None is ever dropped, as a folder may be away for a moment.
    targets: BTreeSet<PathBuf>,
    /// The projects, and the folders of places that have none.
    homes: BTreeSet<PathBuf>,
    watcher: Option<RecommendedWatcher>,
}

impl Watch {
    pub fn new() -> Self {
        let (sender, changes) = channel();
        Self { sender, changes: Mutex::new(changes), watched: Mutex::default() }
    }

    /// Also watches these files and folders, the projects that they lie in, and what was read or missed there.
    /// What is built in never changes.
    pub fn add(&self, places: &[Location], files: &FilesRead) -> Result<()> {
        let mut watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        let before = watched.targets.len();
        places.iter().filter(|place| !place.bundled).for_each(|place| watched.add_place(place));
        for (file, hash) in files {
            let file = Location::disk(file).absolute().path;
            // A search for a project looks in every folder up to the root.
            if hash.is_some() || watched.homes.iter().any(|home| file.starts_with(home)) {
                watched.add_target(file);
            }
        }
        if watched.targets.len() == before { Ok(()) } else { watched.tell_system(&self.sender) }
    }

    /// Blocks until something has changed. After an error, what was watched before still is.
    pub fn wait(&self) -> Result<()> {
        let changes = self.changes.lock().unwrap_or_else(PoisonError::into_inner);
        changes.recv().expect("this holds a sender");
        while changes.recv_timeout(SETTLING).is_ok() {}
        self.watched.lock().unwrap_or_else(PoisonError::into_inner).tell_system(&self.sender)
    }
}

impl WatchedPaths {
    fn add_place(&mut self, place: &Location) {
        let path = place.absolute().path;
        let Some(project) = project::workspace_of(&place.absolute()) else {
            self.homes.insert(if path.is_dir() { path.clone() } else { place.absolute().parent().path });
            return self.add_target(path);
        };
        PROJECT_FOLDERS.iter().for_each(|name| self.add_target(project.path.join(name)));
        if path != project.path {
            self.add_target(path);
        }
        self.homes.insert(project.path);
    }

    fn add_target(&mut self, path: PathBuf) {
        if !path.ancestors().any(|above| self.targets.contains(above)) {
            self.targets.insert(path);
        }
    }

    fn tell_system(&mut self, sender: &Sender<()>) -> Result<()> {
        let (sender, targets) = (sender.clone(), self.targets.clone());
        let hear = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| matters(&event, &targets)) {
                _ = sender.send(());
            }
        };
        let failed = |why| Diagnostic::error("file-access", format!("cannot watch for changes: {why}"));
        let mut watcher = notify::recommended_watcher(hear).map_err(failed)?;

        let whole = Vec::from_iter(self.targets.iter().map(PathBuf::as_path).filter(|target| target.is_dir()));
        // Only the folder above hears that a file or a folder is made or replaced.
        let above = self.targets.iter().filter_map(|target| target.ancestors().skip(1).find(|above| above.is_dir()));
        let mut above = BTreeSet::from_iter(above);
        above.retain(|folder| !whole.iter().any(|whole| folder.starts_with(whole)));
        let above = above.into_iter().map(|folder| (folder, RecursiveMode::NonRecursive));
        for (folder, mode) in above.chain(whole.iter().map(|&folder| (folder, RecursiveMode::Recursive))) {
            match watcher.watch(folder, mode) {
                // It has gone since, or one inside it has, which the last watcher has heard.
                Err(why) if matches!(why.kind, ErrorKind::PathNotFound) || !folder.is_dir() => {}
                watching => watching.map_err(failed)?,
            }
        }
        self.watcher = Some(watcher);
        Ok(())
    }
}

fn matters(event: &Event, targets: &BTreeSet<PathBuf>) -> bool {
    let comes_or_goes =
        matches!(event.kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    let is_watched = |path: &PathBuf| match targets.iter().find_map(|target| path.strip_prefix(target).ok()) {
        Some(inside) => !inside.iter().any(is_scratch),
        None => comes_or_goes && targets.iter().any(|target| target.starts_with(path)),
    };
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(is_watched))
}

fn is_scratch(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '~', '#']) || name.ends_with('~') || name.ends_with(".snap")
}
