//! `cardwright play`

use std::hash::BuildHasher;

use clap::Args;

use super::flags::{TableFlags, VariantFlags};
use super::{Done, Failure};
use crate::bots::Bot;
use crate::game::Game;
use crate::terminal::session::Session;

/// Play in the terminal, against a bot unless you say otherwise.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  cardwright play phylogenome\n  cardwright play hearts --seats human,human,random,random"
)]
pub(super) struct Play {
    /// A game's name, or the path of its folder
    game: String,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
    /// Show each signal, trigger and modifier
    #[arg(long)]
    trace: bool,
}

impl Play {
    pub fn run(self) -> Done {
        let mut rules = self.variant.load(&self.game)?;
        let mut seats: Vec<_> = self.table.seats.iter().map(|seat| seat.0).collect();
        if seats.is_empty() {
            seats = (0..rules.players.least).map(|seat| (seat > 0).then_some(Bot::OPPONENT)).collect();
        }
        // When people play, the clock takes the place of some options, unless those are set by hand.
        let is_unset = |key: &String| !rules.origin.options.contains_key(key);
        let clock = rules.clock.clone().filter(|clock| seats.contains(&None) && clock.options.keys().all(is_unset));
        if let Some(clock) = &clock {
            rules =
                rules.with_options(rules.origin.options.clone().into_iter().chain(clock.options.clone()).collect())?;
        }
        let fresh_seed = std::hash::RandomState::new().hash_one(()) % 1_000_000;
        let setup = crate::game::Setup { trace: self.trace, ..self.table.setup(&rules, fresh_seed)? };
        let game = Game::new(rules, setup)?;
        if Session::new(game, seats, clock).run()? { Ok(()) } else { Err(Failure::Reported) }
    }
}
