//! `cardwright sim`

use clap::Args;

use super::flags::{TableFlags, VariantFlags};
use super::output::print;
use super::{Done, Failure};
use crate::lab;
use crate::table::seat_name;

/// Let bots play many games, and count what happens.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright sim phylogenome --games 1000")]
pub(super) struct Sim {
    /// A game's name, or the path of its folder
    game: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
    /// Print one object, the same for any number of jobs
    #[arg(long)]
    json: bool,
}

impl Sim {
    pub fn run(self) -> Done {
        if self.table.seats.iter().any(|seat| seat.0.is_none()) {
            return Err(Failure::Usage("`sim` seats bots only; to take a seat yourself, use `play`".into()));
        }
        let rules = self.variant.load(&self.game)?;
        let setup = self.table.setup(&rules, 0)?;
        setup.begin(&rules).err().filter(|error| error.code() == "wrong-players").map_or(Ok(()), Err)?;
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0).into()).build();
        let counts = threads.map_err(std::io::Error::other)?.install(|| lab::simulate(&rules, &setup, self.games));
        if self.json {
            print(counts.to_json(&rules))?;
        } else {
            print(format_args!(
                "{} games, {} decisions, {} errors, {} draws",
                counts.games, counts.decisions, counts.errors, counts.draws
            ))?;
            (0..)
                .zip(&counts.wins)
                .try_for_each(|(seat, wins)| print(format_args!("{} won {wins}", seat_name(seat))))?;
        }
        counts.first_error.map_or(Ok(()), |(seed, error)| {
            Err(Failure::Files(error.map(|fault| fault.note(format!("in the game with seed {seed}")))))
        })
    }
}
