//! A deal in which each player starts with a card of their own making. It is found by trying seeds, so it is one that
//! the game's own rules could have given, and its saves are like any other.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::diagnostic::{Result, Source};
use crate::game::view::{Detail, Ground, Viewer};
use crate::game::{Game, Setup};
use crate::limits;
use crate::rules::Ruleset;
use crate::sitting::random_seed;
use crate::sitting::record::Chair;
use crate::table::ids::{Seat, Thing, ZoneId};

/// The host is waiting, and a game's set-up may be slow.
const LONGEST_SEARCH: Duration = Duration::from_secs(20);

/// `made` has the faces that each seat's player made. `None` if no such deal turns up.
pub(super) fn seed_for(rules: &Arc<Ruleset>, chairs: &[Chair], made: &[Vec<usize>]) -> Result<Option<u64>> {
    let mut setup = Setup { players: Some(chairs.len()), ..Setup::default() };
    for (seat, chair) in (0..).zip(chairs) {
        if let Some(list) = &chair.deck {
            setup.bring(rules, &Seat::at(seat).to_string(), &Source::new(format!("deck of {}", chair.name), list))?;
        }
    }
    let began = Instant::now();
    for _ in (0..limits::DEALS_TRIED).take_while(|_| began.elapsed() < LONGEST_SEARCH) {
        let seed = random_seed();
        // Not the set-up alone, as some games deal their hands after it.
        let game = Game::new(rules.clone(), Setup { seed, ..setup.clone() })?;
        if (0..).zip(made).all(|(seat, faces)| faces.is_empty() || holds_one_of(&game, Seat::at(seat), faces)) {
            return Ok(Some(seed));
        }
    }
    Ok(None)
}

fn holds_one_of(game: &Game, seat: Seat, faces: &[usize]) -> bool {
    let Some(hand) = ZoneId::hand_of(&game.rules, seat) else { return false };
    let layout = game.seen_by(Viewer::Seat(seat)).layout(Detail::Stored);
    let mut held = layout.cards_in(Ground::Zone(hand)).iter().filter_map(|card| card.known.as_ref());
    held.any(|card| faces.contains(&card.face))
}
