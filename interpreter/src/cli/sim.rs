//! `cardwright sim`

use clap::Args;
use clap::builder::ArgPredicate;

use super::Done;
use super::flags::{TableFlags, VariantFlags};
use super::lab::{ANY_NUMBER_OF_GAMES, JobFlags, ReportFlags, TimeFlags, game_count};
use crate::bots::Bot;
use crate::lab::report::SimReport;
use crate::lab::shard::{Shard, ShardReport};
use crate::lab::study::Study;
use crate::lab::{csv, findings};

/// Let bots play many games, and report on the game's balance.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright sim phylogenome --games 1000 --report balance.html\n  \
                        cardwright sim connect-four --games 50 --seats mcts:200,greedy")]
pub(super) struct Sim {
    /// A game's name, or the path of its folder
    game: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = game_count())]
    #[arg(default_value_if("minutes", ArgPredicate::IsPresent, ANY_NUMBER_OF_GAMES))]
    games: u64,
    #[command(flatten)]
    time: TimeFlags,
    #[command(flatten)]
    table: TableFlags,
    /// Measure how much skill matters: play the first 200 games again, with this stronger bot in one seat
    #[arg(long, value_name = "BOT")]
    skill: Option<Bot>,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    jobs: JobFlags,
    #[command(flatten)]
    output: ReportFlags,
    /// Play only shard I of N, counted from 1, for `merge` to join
    #[arg(long, value_name = "I/N", requires = "json", conflicts_with = "minutes")]
    shard: Option<Shard>,
}

impl Sim {
    pub fn run(self) -> Done {
        let mut series = self.table.series(self.variant.load(&self.game)?)?;
        series.challenger = self.skill;
        series.follows_games = true;
        let games = self.games;
        let study = Study::of(&series, games, self.table.deck_names(series.bots.len()));
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let due = shard.size(games);
        let counts = self.jobs.with_workers(due, self.time.minutes, |workers| series.run(games, shard, workers))?;
        let is_out_of_time = self.time.ran_out(counts.games, due);
        let mut report = SimReport::new(&study, &counts, if is_out_of_time { counts.games } else { due });
        if is_out_of_time {
            report.findings.insert(0, findings::out_of_time(counts.games));
        }
        let page = report.page(&study, &counts);
        report.shard = self.shard.map(|shard| ShardReport::new(shard, study, counts));
        self.output.show(&page, &report, || csv::of_cards(&report), &report.faults)
    }
}
