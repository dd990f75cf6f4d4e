//! `cardwright sim`

use clap::Args;

use super::Done;
use super::flags::{TableFlags, VariantFlags};
use super::lab::{JobFlags, ReportFlags, game_count};
use crate::lab::csv;
use crate::lab::report::SimReport;
use crate::lab::shard::{Shard, ShardReport};
use crate::lab::study::Study;

/// Let bots play many games, and report on the game's balance.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright sim phylogenome --games 1000 --report balance.html\n  \
                        cardwright sim connect-four --games 50 --seats mcts:200,greedy")]
pub(super) struct Sim {
    /// A game's name, or the path of its folder
    game: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = game_count())]
    games: u64,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    jobs: JobFlags,
    #[command(flatten)]
    output: ReportFlags,
    /// Play only shard I of N, counted from 1, for `merge` to join
    #[arg(long, value_name = "I/N", requires = "json")]
    shard: Option<Shard>,
}

impl Sim {
    pub fn run(self) -> Done {
        let series = self.table.series(self.variant.load(&self.game)?)?;
        let study = Study::of(&series, self.games, self.table.deck_names(series.bots.len()));
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let due = shard.size(self.games);
        let counts = self.jobs.with_workers(due, |workers| series.run(self.games, shard, workers))?;
        let mut report = SimReport::new(&study, &counts, due);
        let page = report.page(&study, &counts);
        report.shard = self.shard.map(|shard| ShardReport::new(shard, study, counts));
        self.output.show(&page, &report, || csv::of_cards(&report), &report.faults)
    }
}
