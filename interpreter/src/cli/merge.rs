//! `cardwright merge`

use std::path::PathBuf;

use clap::Args;

use super::Done;
use super::lab::ReportFlags;
use crate::content::files::Location;
use crate::lab::report::SimReport;
use crate::lab::{csv, shard};

/// Join the shards of a study into the report that one machine would have made.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright sim hearts --shard 1/2 --json > 1.json\n  \
                        cardwright sim hearts --shard 2/2 --json > 2.json\n  cardwright merge 1.json 2.json")]
pub(super) struct Merge {
    /// What each `sim --shard I/N --json` printed, in any order; a folder stands for its `.json` files
    #[arg(required = true, value_name = "FILE")]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: ReportFlags,
}

impl Merge {
    pub fn run(self) -> Done {
        let files = self.shards.iter().map(Location::disk).flat_map(shards_at);
        let (study, counts) = shard::merge(files.map(|file| file.source()))?;
        let report = SimReport::new(&study, &counts, study.games);
        self.output.show(&report.page(&study, &counts), &report, || csv::of_cards(&report), &report.faults)
    }
}

/// The shells of Windows expand no `*`.
fn shards_at(place: Location) -> Vec<Location> {
    if !place.is_folder() {
        return vec![place];
    }
    place.children().into_iter().filter(|file| file.extension() == "json").collect()
}
