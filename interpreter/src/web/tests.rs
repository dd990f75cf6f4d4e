use std::sync::Arc;
use std::time::Duration;

use super::attendant;
use super::kits::Kits;
use super::room::Room;
use crate::bots::Bot;
use crate::content::editions::tests::after_edits;
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::game::view::Viewer;
use crate::sitting::Sitting;
use crate::sitting::kit::{Kit, Recipe};
use crate::sitting::record::{Chair, TableOrder, TableRecord};
use crate::sitting::scene::{Trust, scene};
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;

/// A person in the first seat, and in the others bots or people.
fn sit(game: &str, bots: bool) -> Sitting {
    let recipe = Recipe { game: game.into(), ..Recipe::default() };
    let kit = Kits::default().latest(&recipe).unwrap();
    let chair = |seat| Chair { bot: (bots && seat > 0).then(|| "random".into()), ..Chair::default() };
    let order = TableOrder { recipe, seats: (0..kit.rules.players.least).map(chair).collect(), seed: Some(3) };
    Sitting::replay(TableRecord::new(&order, &kit).unwrap(), kit).unwrap()
}

fn move_at_random(sitting: &mut Sitting) {
    if let Some(chosen) = Bot::Random.choose(&sitting.game).unwrap() {
        sitting.make(chosen).unwrap();
    }
}

#[test]
fn a_scene_is_the_same_whatever_the_hidden_cards_are() {
    for game in ["phylogenome", "hearts", "kuhn-poker", "ice-age-duel", "skirmish"] {
        let mut sitting = sit(game, false);
        for deal in 0..12 {
            let mut twin = sitting.clone();
            let mut run =
                crate::engine::Run::new(&sitting.game.rules, crate::engine::Engine::Rhai, &sitting.game.table);
            run.redeal(Seat::at(0), Rng::new(deal)).unwrap();
            twin.game.table = *run.table;
            for viewer in [Viewer::Seat(Seat::at(0)), Viewer::Spectator] {
                assert_eq!(
                    scene(&twin, 1, viewer, Trust::Player),
                    scene(&sitting, 1, viewer, Trust::Player),
                    "{game}, move {deal}"
                );
            }
            move_at_random(&mut sitting);
        }
    }
}

#[test]
fn undo_goes_back_over_bots_and_never_over_another_person() {
    for (bots, expected) in [(true, Some(0)), (false, None)] {
        let mut sitting = sit("tic-tac-toe", bots);
        sitting.play("mark a1").unwrap();
        assert_eq!((sitting.undoable(Seat::at(0)).ok(), sitting.undoable(Seat::at(1)).ok()), (Some(0), None));
        sitting.play("mark b2").unwrap();
        assert_eq!(sitting.undoable(Seat::at(0)).ok(), expected);
    }
}

#[test]
fn undo_stops_at_a_card_drawn_or_a_die_rolled() {
    let mut sitting = sit("phylogenome", true);
    sitting.play("end").unwrap();
    assert_eq!(sitting.undoable(Seat::at(0)).ok(), Some(0), "only the bot has drawn");
    sitting.rewind(0).unwrap();
    let discard = sitting.game.moves().into_iter().find(|text| text.starts_with("discard")).unwrap();
    sitting.play(&discard).unwrap();
    assert_eq!(sitting.undoable(Seat::at(0)).ok(), None);

    let mut sitting = sit("world-builder", true);
    move_at_random(&mut sitting);
    assert_eq!(sitting.undoable(Seat::at(0)).ok(), None);
}

#[test]
fn only_the_seat_that_is_asked_to_react_knows_it() {
    let mut sitting = sit("phylogenome", false);
    for text in ["designer-gives nobel-prize p2", "designer-gives out-of-order p1", "play out-of-order p2"] {
        sitting.play(text).unwrap();
    }
    let play = |viewer| scene(&sitting, 1, viewer, Trust::Player)["play"].clone();
    assert_eq!(play(Viewer::Seat(Seat::at(1)))["question"]["cards"][0], "out-of-order");
    for other in [play(Viewer::Seat(Seat::at(0))), play(Viewer::Spectator)] {
        assert!(other["to_move"].is_null() && other["question"].is_null() && other["undo"].is_null());
    }
    assert!(!play(Viewer::Spectator).to_string().to_lowercase().contains("nobel"));
}

#[test]
fn the_clock_takes_the_place_of_the_turn_limit_and_starts_with_the_first_move() {
    let mut sitting = sit("evolution", true);
    assert_eq!((sitting.record.recipe.options["turn_limit"].as_i64(), sitting.time_left()), (Some(0), None));
    move_at_random(&mut sitting);
    let night = Duration::from_secs(8 * 3600);
    (sitting.record.saved_at, sitting.record.deadline) =
        (sitting.record.saved_at - night, sitting.record.deadline.map(|deadline| deadline - night));
    assert!(sitting.time_left().unwrap().is_zero());
    sitting.record.resume_clock();
    assert!(!sitting.time_left().unwrap().is_zero(), "the clock stands while the server is down");
}

#[test]
fn the_bots_of_a_closed_table_stop() {
    let folder = tempfile::tempdir().unwrap();
    let mut sitting = sit("connect-four", true);
    sitting.record.seats.iter_mut().for_each(|chair| chair.bot = Some("mcts:20".into()));
    let room = Room::new(1, folder.path().join("table-1.json"), sitting, |error| panic!("{error}"));
    tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
        let bots = tokio::spawn(attendant::play_bots(room.clone(), Duration::ZERO));
        room.latest.subscribe().changed().await.unwrap();
        room.close().unwrap();
        // The wait is bounded only so that a failure ends.
        tokio::time::timeout(Duration::from_secs(60), bots).await.unwrap().unwrap();
    });
    assert!(!room.sitting().game.is_over() && !room.file.exists());
}

#[test]
fn a_stored_table_goes_on_under_its_edition() {
    let edits = [("cards/phylogenome/species.yaml", "points: ", "points: 1")];
    let later = Location::disk("").among(Arc::new(MemoryFiles::default())).with_editions(after_edits(&edits));
    let of_first_release = include_str!("../../tests/format-1/tables/table-1.json");
    let resume = |stored: &str| {
        let record: TableRecord = serde_json::from_str(stored).unwrap();
        let kit = Kit::load(&record.recipe, record.under.edition, &later).unwrap();
        Sitting::replay(record, kit).unwrap()
    };
    let sitting = resume(of_first_release);
    let standings: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/format-1/tables/standings.json")).unwrap();
    let last_outcome = sitting.record.played.fingerprints().last().flatten().unwrap();
    assert!(standings["table-1"]["outcomes"].as_str().unwrap().ends_with(&format!("{last_outcome}]")));
    assert_eq!(resume(&serde_json::to_string(&sitting.record).unwrap()).game.save(), sitting.game.save());
}

#[test]
fn a_finished_trick_is_shown_until_the_viewer_moves_and_bots_wait_for_it() {
    let (mut sitting, pause) = (sit("hearts", false), Duration::from_secs(1));
    let showing = |sitting: &Sitting, seat: Seat| sitting.game.seen_by(Viewer::Seat(seat)).showing();
    let plays = |sitting: &Sitting| -> Vec<(Option<Seat>, String)> {
        let moves = sitting.game.moves_made();
        moves.filter_map(|(seat, text)| Some((Some(seat), text.strip_prefix("play ")?.into()))).collect()
    };
    while plays(&sitting).len() < 4 {
        assert_eq!(showing(&sitting, Seat::at(0)), None);
        assert!(sitting.time_to_look(pause) <= pause);
        move_at_random(&mut sitting);
    }
    let leader = sitting.game.waiting().unwrap().seat;
    let cards = showing(&sitting, leader).unwrap().cards;
    let shown = cards.iter().map(|card| (card.owner, sitting.game.rules.cards[card.face].id.to_string()));
    assert_eq!(Vec::from_iter(shown), plays(&sitting));
    assert!(sitting.time_to_look(pause) > pause);

    move_at_random(&mut sitting);
    let next = sitting.game.waiting().unwrap().seat;
    assert_eq!(showing(&sitting, leader), None);
    assert_eq!(showing(&sitting, next).unwrap().cards, cards);
    assert_eq!(sitting.time_to_look(pause), pause);
}
