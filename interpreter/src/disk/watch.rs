//! Waiting for a user to save a file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, Result};

/// What is watched of a project. Its other folders may be huge, or be written to by the command itself.
const PROJECT_FOLDERS: [&str; 6] = ["rulesets", "cards", "mods", "decks", "snapshots", "examples"];
/// An editor saves in several steps, which count as one change.
const SETTLING: Duration = Duration::from_millis(120);

/// Collects changes from when it is made, so none is lost while the caller is busy.
pub(crate) struct Watch {
    changes: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// Watches these files and folders, and the projects that they lie in. What is built in never changes.
    pub fn new(places: &[Location]) -> Result<Self> {
        let mut paths = Vec::new();
        for place in places.iter().filter(|place| !place.bundled) {
            let (path, project) = (place.absolute().path, project::workspace_of(place));
            paths.extend(project.iter().flat_map(|project| PROJECT_FOLDERS.map(|name| project.path.join(name))));
            paths.extend(project.is_none_or(|project| project.path != path).then_some(path));
        }
        paths.retain(|path| path.exists());
        paths.sort();
        paths.dedup_by(|inner, outer| inner.starts_with(outer));

        let (sender, changes) = channel();
        let watched = paths.clone();
        let hear = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|p| matters(p, &watched))) {
                _ = sender.send(());
            }
        };
        let failed = |why| Diagnostic::error("file-access", format!("cannot watch for changes: {why}"));
        let mut watcher = notify::recommended_watcher(hear).map_err(failed)?;
        for path in &paths {
            // Editors replace a file, which only its folder hears of.
            match path.parent().filter(|_| path.is_file()) {
                Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
                None => watcher.watch(path, RecursiveMode::Recursive),
            }
            .map_err(failed)?;
        }
        Ok(Self { changes, _watcher: watcher })
    }

    /// Blocks until something has changed. False if nothing ever will.
    pub fn wait(&self) -> bool {
        let changed = self.changes.recv().is_ok();
        while self.changes.recv_timeout(SETTLING).is_ok() {}
        changed
    }
}

fn matters(path: &Path, watched: &[PathBuf]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_scratch = name.starts_with(['.', '~', '#']) || name.ends_with('~') || name.ends_with(".snap");
    !is_scratch && watched.iter().any(|watched| path.starts_with(watched))
}
