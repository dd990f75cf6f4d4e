//! What our own benchmarks time and the API does not offer. It is no part of the API, and may change at any time.

use crate::bots::Bot;
use crate::engine::moves::Question;
use crate::engine::{Engine, Run};
use crate::game::{Game, Setup};
use crate::rules::Ruleset;
use crate::table::rng::Rng;

/// Plays one uniform random game, and gives its number of decisions.
pub fn playout(rules: &Ruleset, seed: u64) -> u32 {
    let mut rng = Rng::stream(seed, 2);
    let mut player = |run: &mut Run, question: &Question| run.random_move(question, &mut rng);
    let mut run = Setup::default().begin(rules, Engine::Compiled, seed).expect("set-up works").with_player(&mut player);
    run.play_on().expect("the game ends");
    run.table.decisions()
}

/// Works the legal moves out afresh, and counts them.
pub fn legal_moves(game: &Game) -> usize {
    game.decision
        .as_ref()
        .and_then(|decision| game.read(|reader| reader.legal_moves(&decision.question)).ok())
        .map_or(0, |moves| moves.len())
}

/// Each function of the script API, as in `list.top(count: number)`.
pub fn api_usages() -> impl Iterator<Item = &'static str> {
    crate::engine::api::API.functions.iter().map(|function| function.usage())
}

/// Copies the state, as a search does.
pub fn clone_table(game: &Game) -> impl Sized {
    game.table.clone()
}

pub fn search(game: &Game, iterations: u32) -> impl Sized {
    Bot::Mcts(Some(iterations)).choose(game).expect("the search works")
}

/// Saves a game in a file each time that it is called, as `play --save` does.
#[cfg(feature = "disk")]
pub fn saver(game: &Game, file: &std::path::Path) -> impl FnMut(&Game) + use<> {
    use crate::content::files::Location;
    use crate::game::save::{SaveDestination, Seating};

    let mut destination = SaveDestination::new(game, Location::disk(file));
    move |game| destination.save(game, &Seating::default()).expect("the file can be written")
}
