//! Figures that depend on no card which their viewer has not seen. The browser shows the same ones.

use crate::engine::Run;
use crate::engine::log::Viewer;
use crate::game::Game;
use crate::table::EVERYONE;
use crate::table::rng::Rng;
use crate::value::Value;

/// The table without the modifiers of cards that the viewer does not know.
pub(crate) fn inspect(game: &Game, viewer: Viewer) -> Run<'_> {
    let mut run = game.inspect();
    run.mute(game.table.active.iter().copied().filter(|&card| !viewer.is_among(run.knowers(card))).collect());
    run
}

/// For each part of the score, each seat's points. Until the end they are worked out on deals that the viewer
/// cannot tell from the true one, and are `None` where those disagree.
pub(crate) fn points(game: &Game, viewer: Viewer) -> Vec<Vec<Option<Value>>> {
    const DEALS: u64 = 4;
    let (rules, run) = (&*game.rules, game.inspect());
    let mut blind = game.table.clone();
    for (card, piece) in blind.pieces.iter_mut().enumerate() {
        piece.seen = if viewer.is_among(run.knowers(card as Value)) { EVERYONE } else { 0 };
    }
    let guess = |deal| {
        let mut run = Run::new(rules, blind.clone());
        run.redeal(0, &mut Rng::new(deal)).ok()?;
        Run::standings(rules, &run.table).ok()
    };
    let is_open = game.decision.is_none() || blind.pieces.iter().all(|piece| piece.seen != 0);
    let guesses = if is_open { vec![Some(game.standings.clone())] } else { (0..DEALS).map(guess).collect() };
    let agreed = |seat: usize, part: usize| {
        let mut points = guesses.iter().map(|guess| guess.as_ref().map(|standings| standings[seat][part]));
        let first = points.next().flatten();
        first.filter(|_| points.all(|other| other == first))
    };
    (0..rules.flow.score.len()).map(|part| (0..blind.players).map(|seat| agreed(seat, part)).collect()).collect()
}
