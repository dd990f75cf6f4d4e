//! Reading tables' kits from the disk, and sharing them.

use std::sync::{Arc, Mutex, Weak};

use super::lock;
use crate::content::files::Location;
use crate::content::kept::KeptRules;
use crate::diagnostic::Result;
use crate::disk::read_log::{FilesRead, ReadLog};
use crate::sitting::kit::{Kit, Recipe};
use crate::sitting::record::{PlayedUnder, TableRecord};

/// Where an edit could change a recipe.
pub(super) fn places_of(recipe: &Recipe) -> Vec<Location> {
    let here = Location::disk("");
    // A game that has gone may come back, by its path or by its name.
    let gone = |_| vec![here.own(&recipe.game), here.own("rulesets")];
    let game = recipe.folder(&here).map_or_else(gone, |folder| vec![folder]);
    game.into_iter().chain(recipe.mod_places(&here)).filter(|place| !place.bundled).collect()
}

/// Reads the files of each recipe and edition once, for all the tables that are opened or reloaded together.
#[derive(Default)]
pub(super) struct Kits {
    loaded: Vec<(Recipe, usize, Result<Arc<Kit>>)>,
    kept: Vec<(Recipe, PlayedUnder, Option<Arc<Kit>>)>,
    /// Where an edit could change any of them.
    pub places: Vec<Location>,
    pub files: FilesRead,
}

/// All that decides what a kit is.
#[derive(PartialEq)]
struct KitSource {
    recipe: Recipe,
    under: PlayedUnder,
    files: FilesRead,
}

/// The kit in use that was made of the same files, or else this one. So tables share it whenever they were opened, and
/// the saving of some other file disturbs none of them.
fn share(kit: Arc<Kit>, source: KitSource) -> Arc<Kit> {
    static IN_USE: Mutex<Vec<(KitSource, Weak<Kit>)>> = Mutex::new(Vec::new());
    let mut in_use = lock(&IN_USE);
    in_use.retain(|(_, kit)| kit.strong_count() > 0);
    let known = in_use.iter().find(|(known, _)| *known == source).and_then(|(_, kit)| kit.upgrade());
    known.unwrap_or_else(|| {
        in_use.push((source, Arc::downgrade(&kit)));
        kit
    })
}

impl Kits {
    /// For a new table.
    pub fn latest(&mut self, recipe: &Recipe) -> Result<Arc<Kit>> {
        self.in_edition(recipe, Location::disk("").latest_edition())
    }

    /// For a table that has been begun.
    pub fn of_table(&mut self, record: &TableRecord) -> Result<Arc<Kit>> {
        self.in_edition(&record.recipe, record.under.edition)
    }

    /// For a table that goes on under the rules that it keeps, which `read` gives if they are there.
    pub fn as_kept(&mut self, record: &TableRecord, read: impl FnOnce() -> Option<KeptRules>) -> Option<Arc<Kit>> {
        let (recipe, under) = (&record.recipe, &record.under);
        if let Some((_, _, kit)) = self.kept.iter().find(|known| known.0 == *recipe && known.1 == *under) {
            return kit.clone();
        }
        let kit = read().and_then(|kept| Kit::as_kept(recipe, &kept, &Location::disk("")).ok());
        self.kept.push((recipe.clone(), under.clone(), kit.clone()));
        kit
    }

    fn in_edition(&mut self, recipe: &Recipe, edition: usize) -> Result<Arc<Kit>> {
        if let Some((_, _, kit)) = self.loaded.iter().find(|known| known.0 == *recipe && known.1 == edition) {
            return kit.clone();
        }
        let (kit, files) = ReadLog::record(|here| Kit::load(recipe, edition, here));
        self.places.extend(places_of(recipe));
        self.files.extend(files.clone());
        let kit = kit.map(|kit| {
            let under = kit.under.clone();
            share(kit, KitSource { recipe: recipe.clone(), under, files })
        });
        self.loaded.push((recipe.clone(), edition, kit.clone()));
        kit
    }
}
