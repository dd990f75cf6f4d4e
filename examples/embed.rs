//! Plays a game through the library: `cargo run --example embed`.

use cardwright::{Error, Game, Ruleset, Setup, Variant};

fn main() -> Result<(), Error> {
    let mut variant = Variant::default();
    variant.options.insert("hand_size".into(), 7.into());
    let rules = Ruleset::load("phylogenome", &variant)?;

    let mut setup = Setup::default();
    setup.seed = 42;
    let mut game = Game::new(rules, setup)?;

    // Each seat takes the first move that is offered. Yours would look at `game.view(&seat)`.
    while let Some(seat) = game.seat() {
        let chosen = game.moves().remove(0);
        println!("{seat}: {chosen}");
        game.play(&chosen)?;
    }
    println!("Scores: {:?}. Winners: {}.", game.scores(), game.winners().join(", "));
    Ok(())
}
