use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::content::project;
use crate::game::view::{Ground, Viewer};
use crate::game::{Game, Setup, fingerprint};
use crate::load::Variant;
use crate::render::Look;
use crate::rules::Ruleset;

fn p1() -> Viewer {
    Viewer::Seat(Seat::at(0))
}

fn built_in(name: &str) -> Arc<Ruleset> {
    Ruleset::load(name, &Variant::default()).unwrap()
}

/// A game that extends a built-in one, with a look of its own and perhaps a mod's.
fn with_look(base: &str, look: &str, look_of_mod: Option<&str>) -> Arc<Ruleset> {
    let (mut files, mut variant) = (MemoryFiles::default(), Variant::default());
    files.insert("rulesets/game/ruleset.yaml", format!("format: 1\nextends: {base}"));
    files.insert("rulesets/game/look.yaml", format!("format: 1\n{look}"));
    if let Some(look) = look_of_mod {
        files.insert("mods/more/mod.yaml", "format: 1\nmod: More");
        files.insert("mods/more/look.yaml", format!("format: 1\n{look}"));
        variant.mods.push("mods/more".into());
    }
    Ruleset::load_named("game", &variant, &Location::working_directory(Arc::new(files))).unwrap()
}

fn start(rules: &Arc<Ruleset>, seed: u64) -> Game {
    Game::new(rules.clone(), Setup { seed, ..Setup::default() }).unwrap()
}

/// Plays a move that looks random, and that is one of those `preferred` if there are any. False once the game is over.
fn play_any(game: &mut Game, preferred: impl Fn(&str) -> bool) -> bool {
    let mut moves = game.moves();
    if moves.iter().any(|text| preferred(text)) {
        moves.retain(|text| preferred(text));
    }
    let turn = format!("{} {}", game.setup.seed, game.moves_made().count());
    let chosen = moves.get(fingerprint::of_text(&turn) as usize % moves.len().max(1));
    chosen.map(|text| game.play(text).unwrap()).is_some()
}

fn marks(game: &Game, viewer: Viewer, label: &str) -> Vec<CueMark> {
    assert!(game.rules.cues.all.iter().any(|cue| &*cue.label == label), "there is no cue `{label}`");
    let shown = game.seen_by(viewer).cues();
    shown.marks.into_iter().filter(|mark| &*game.rules.cues.all[mark.cue].label == label).collect()
}

fn values(game: &Game, viewer: Viewer, label: &str) -> Vec<String> {
    let texts = marks(game, viewer, label).into_iter().filter_map(|mark| mark.value);
    texts.map(|text| text.filled(|_, value| value.plain(&game.rules))).collect()
}

fn number(game: &Game, label: &str, position: usize) -> i64 {
    let Datum::Number(number) = marks(game, p1(), label)[position].value.as_ref().unwrap().values[0] else { panic!() };
    number
}

fn cells_badged(game: &Game, label: &str) -> BTreeSet<String> {
    let cell = |mark: CueMark| match mark.on {
        CueSite::Card(Spot { ground: Ground::Cell(cell), .. }) => cell.name(&game.rules),
        other => panic!("{other:?} is not on a board"),
    };
    marks(game, Viewer::Spectator, label).into_iter().map(cell).collect()
}

fn cells_filled(game: &Game) -> BTreeSet<String> {
    game.view("p1").unwrap()["cells"].as_object().unwrap().keys().cloned().collect()
}

fn variable(game: &Game, name: &str) -> i64 {
    game.view("p1").unwrap()["vars"][name].as_i64().unwrap()
}

#[test]
fn every_cue_of_the_built_in_games_is_sound_in_play() {
    for folder in project::games_in_reach(&Location::bundled("")) {
        let rules = built_in(&folder.name());
        assert!(rules.cues.faults.is_empty(), "{:?}", rules.cues.faults);
        let merged = rules.origin.content.look.merged.as_ref();
        let sections =
            ["figures", "tints", "badges", "links"].map(|key| merged.and_then(|look| look.get(key)?.entries()));
        let written: usize = sections.into_iter().flatten().map(|section| section.len()).sum();
        assert_eq!(rules.cues.all.len(), written, "{} leaves out a cue that it inherits", rules.name());
        let mut game = start(&rules, 1);
        for _ in 0..if written == 0 { 0 } else { 70 } {
            let faults = game.seen_by(p1()).cues().faults;
            assert!(faults.is_empty(), "{faults:?}");
            if !play_any(&mut game, |_| false) {
                break;
            }
        }
    }
}

#[test]
fn the_species_that_are_badged_are_those_that_the_end_of_the_turn_discards() {
    let games = [
        ("phylogenome", "Lost when this turn ends", "end"),
        ("ice-age", "Starves when this turn ends", "pass"),
        ("ice-age-solo", "Starves when this turn ends", "pass"),
    ];
    for (name, label, end) in games {
        let (rules, mut lost) = (built_in(name), 0);
        for seed in 0..40 {
            let mut game = start(&rules, seed);
            // A Cyberattack would strike as the next turn begins.
            let is_wanted = |text: &str| {
                ["play", "move", "done"].iter().any(|verb| text.starts_with(verb)) && !text.contains("cyberattack")
            };
            while lost < 4 && game.moves_made().count() < 60 && play_any(&mut game, is_wanted) {
                if number_of_actions(&game) != Some(1) || !game.moves().contains(&end.into()) {
                    continue;
                }
                let (badged, before) = (cells_badged(&game, label), cells_filled(&game));
                game.play(end).unwrap();
                if !game.is_over() {
                    assert_eq!(&before - &cells_filled(&game), badged, "{name} with seed {seed}");
                    lost += badged.len();
                }
            }
        }
        assert!(lost >= 4, "{name} lost only {lost}");
    }
}

/// `None` while a seat is asked for something other than an action.
fn number_of_actions(game: &Game) -> Option<i64> {
    let is_action = game.moves().iter().any(|text| text.starts_with("drop ") || text.starts_with("discard "));
    is_action.then(|| number(game, "Actions left", 0))
}

#[test]
fn a_turn_ends_when_its_actions_left_are_spent() {
    for (name, verb) in [("phylogenome", "discard"), ("ice-age", "drop")] {
        let mut game = start(&built_in(name), 1);
        for (seat, left) in [("p1", 3), ("p1", 2), ("p1", 1), ("p2", 3)] {
            assert_eq!((game.seat().unwrap().as_str(), number_of_actions(&game)), (seat, Some(left)));
            play_any(&mut game, |text| text.starts_with(verb));
        }
    }
}

#[test]
fn photosynthesis_charges_the_price_and_gives_the_light_that_it_shows() {
    let mut game = start(&built_in("photosynthesis"), 3);
    let (mut bought, mut shaded) = (0, 0);
    while let Some(seat) = game.seat() {
        let (round, light) = (variable(&game, "round"), variable(&game, &format!("{seat}.light")));
        if let Some(buy) = game.moves().into_iter().find(|text| text.starts_with("buy") && round % 3 == 0) {
            let layout = game.seen_by(p1()).layout(Detail::Stored);
            let is_it = |mark: &CueMark| {
                let CueSite::Card(spot) = &mark.on else { return false };
                let card = layout.card_at(spot).unwrap().known.as_ref().unwrap();
                buy.ends_with(&*card.printed(&game.rules).id) && card.owner.unwrap().to_string() == seat
            };
            let price =
                number(&game, "Price in light", marks(&game, p1(), "Price in light").iter().position(is_it).unwrap());
            game.play(&buy).unwrap();
            assert_eq!(variable(&game, &format!("{seat}.light")), light - price);
            bought += 1;
        } else if game.moves() == ["end"] && round < 18 {
            assert_eq!(values(&game, p1(), "Round"), [format!("{round} of 18")]);
            let expected = (variable(&game, "p1.light") + number(&game, "Next round", 0)).min(20);
            let cells = |game: &Game, label| {
                BTreeSet::from_iter(marks(game, p1(), label).iter().map(|m| format!("{:?}", m.on)))
            };
            let (shade, unlit) = (cells(&game, "Shade next round"), marks(&game, p1(), "No light next round").len());
            game.play("end").unwrap();
            if variable(&game, "round") > round {
                assert_eq!((variable(&game, "p1.light"), cells(&game, "Shade now")), (expected, shade));
                shaded += unlit;
            }
        } else {
            play_any(&mut game, |text| text != "end");
        }
    }
    assert!(bought > 3 && shaded > 3, "{bought} bought, {shaded} shaded");
}

#[test]
fn the_card_that_is_badged_as_highest_takes_the_trick() {
    let (mut game, mut tricks) = (start(&built_in("spades"), 2), 0);
    let badged_seat = |game: &Game| {
        let CueSite::Card(spot) = marks(game, p1(), "Highest").pop()?.on else { return None };
        Some(game.seen_by(p1()).layout(Detail::Stored).card_at(&spot)?.owner?.to_string())
    };
    for _ in 0..50 {
        let (badged, last) = (badged_seat(&game), game.seat());
        play_any(&mut game, |_| true);
        if badged.is_some() && badged_seat(&game).is_none() {
            assert!([badged.clone(), last].contains(&game.seat()));
            tricks += usize::from(badged == game.seat());
        }
    }
    assert!(tricks > 4, "{tricks}");
}

#[test]
fn the_seat_that_is_said_to_lose_a_turn_loses_it() {
    let (rules, mut lost) = (built_in("evolution"), 0);
    for seed in 0..6 {
        let mut game = start(&rules, seed);
        while let Some(seat) = game.seat().filter(|_| game.moves_made().count() < 60) {
            let stuck = marks(&game, p1(), "Loses a turn").len();
            assert_eq!(cells_badged(&game, "In quicksand").len(), stuck);
            let is_move = game.moves().iter().any(|text| text.starts_with("move"));
            if game.moves_made().count() < 8 || !is_move {
                play_any(&mut game, |text| text.contains("quicksand"));
                continue;
            }
            play_any(&mut game, |text| text.starts_with("move"));
            if game.seat() == Some(seat) {
                assert_eq!(stuck, 1, "with seed {seed}");
                lost += 1;
            }
        }
    }
    assert!(lost > 0);
}

#[test]
fn a_check_is_badged_and_linked_to_its_cause() {
    let mut game = start(&built_in("chess"), 0);
    for text in ["move e2 e4", "move f7 f6"] {
        game.play(text).unwrap();
    }
    assert!(game.seen_by(p1()).cues().marks.is_empty());
    game.play("move d1 h5").unwrap();
    assert_eq!(cells_badged(&game, "Check"), ["e8".to_string()].into());
    let [CueMark { on: CueSite::Link { from, .. }, .. }] = &marks(&game, p1(), "Attacks the king")[..] else {
        panic!()
    };
    assert!(matches!(from.ground, Ground::Cell(cell) if cell.name(&game.rules) == "h5"));
}

#[test]
fn a_cue_that_reads_a_secret_shows_nothing_to_those_who_do_not_know_it() {
    let look = r#"
figures:
  Rank: { value: me.hand.first.rank, per: seat }
  Has the king: { when: 'me.hand.first.id == "king"', per: seat }
  Lacks the king: { when: 'me.hand.first.id != "king"', per: seat }
  Own: '`the ${me.hand.first}`'
  Left over: game.deck.first.rank
  Fails on a king: 'if p2.hand.first.id == "king" { 1 / (seats.len - 2) } else { 0 }'
badges:
  Held: seats.hand
  Best: seats.hand.highest("rank")
  Against: { cards: p1.hand, value: p2.hand.first.rank }
links:
  Faces: { from: p1.hand, to: p2.hand }
"#;
    let rules = with_look("kuhn-poker", look, None);
    assert!(rules.cues.faults.is_empty(), "{:?}", rules.cues.faults);
    let games = Vec::from_iter((0..24).map(|seed| start(&rules, seed)));
    let hand =
        |game: &Game, seat: &str| game.view(seat).unwrap()["zones"][format!("{seat}.hand")][0]["card"].to_string();
    assert_eq!(BTreeSet::from_iter(games.iter().map(|game| (hand(game, "p1"), hand(game, "p2")))).len(), 6);
    let shown = |game: &Game, viewer| format!("{:?}", game.seen_by(viewer).cues());
    for game in &games {
        let twin =
            games.iter().find(|twin| hand(twin, "p1") == hand(game, "p1") && hand(twin, "p2") != hand(game, "p2"));
        assert_eq!(shown(game, p1()), shown(twin.unwrap(), p1()));
        assert_eq!(shown(game, Viewer::Spectator), shown(&games[0], Viewer::Spectator));
        assert_eq!(values(game, p1(), "Rank"), [hand(game, "p1").trim_matches('"')]);
        let counts = |viewer| ["Own", "Held", "Best", "Faces"].map(|label| marks(game, viewer, label).len());
        assert_eq!([p1(), Viewer::Spectator, Viewer::Referee].map(counts), [[1, 1, 0, 0], [0; 4], [0, 2, 1, 1]]);
    }
}

#[test]
fn a_text_comes_as_its_words_and_its_values() {
    let game =
        start(&with_look("tic-tac-toe", "figures: { Next: '`turn ${game.turn}, for ${game.active}`' }", None), 0);
    let text = marks(&game, p1(), "Next").remove(0).value.unwrap();
    assert_eq!(&*text.words, ["turn ", ", for ", ""]);
    assert_eq!(text.values, [Datum::Number(1), Datum::Seat(Seat::at(0))]);
}

#[test]
fn a_cue_that_fails_in_play_is_told_of_and_the_others_are_shown() {
    let look = "figures:\n  First: board.first.name\n  Turn: game.turn\n  Endless: loop {} 1\n  Late: game.turn";
    let mut game = start(&with_look("tic-tac-toe", look, None), 0);
    let shown = game.seen_by(p1()).cues();
    let faults =
        Vec::from_iter(shown.faults.iter().map(|fault| (fault.code, fault.span.as_ref().unwrap().line_and_column().0)));
    assert_eq!((faults, shown.marks.len()), (vec![("script-failed", 3), ("limit", 5)], 1));
    game.play("mark b2").unwrap();
    assert_eq!(marks(&game, p1(), "First").len(), 1);
}

#[test]
fn too_many_cues_or_marks_meet_a_limit() {
    let many: String = (0..=limits::CUES).map(|number| format!("\n  F{number}: game.turn")).collect();
    let faults = Look::load(&with_look("tic-tac-toe", &format!("figures:{many}"), None)).err().unwrap().0;
    assert_eq!(Vec::from_iter(faults.iter().map(|fault| fault.code)), ["limit"]);
    let game = start(&with_look("phylogenome", "tints: { Far: board.progress.reach(40) }", None), 0);
    assert_eq!(game.seen_by(p1()).cues().faults[0].code, "limit");
}

#[test]
fn a_look_with_errors_in_its_scripts_is_refused_and_the_rules_are_not() {
    let look = r#"figures:
  Slip: game.trun
  Again: { value: wrong(1), per: card }
  Twice: wrong(1)
  Bare: { instead_of: nothing }
  Sound: { value: game.turn, instead_of: nothing }
tints:
  Number: game.turn
  Pale: { cells: board.empty, color: pail, symbol: moon }
badges:
  Dice: { cards: board.cards, value: roll() }
links:
  Loose: board.cards
functions: |
  fn wrong(count) { count + board }
"#;
    let rules = with_look("tic-tac-toe", look, None);
    assert_eq!(Vec::from_iter(rules.cues.all.iter().map(|cue| &*cue.label)), ["Sound", "Pale"]);
    insta::assert_snapshot!(Look::load(&rules).err().unwrap().to_string());
    assert!(rules.warnings.is_empty() && play_any(&mut start(&rules, 0), |_| true));
}

#[test]
fn a_mod_adds_changes_and_hides_cues() {
    let look = "figures: { A: twice(1), B: '2', C: '3' }\nfunctions: fn twice(n) { 2 * n }";
    let more = "figures: { B: replaced() + twice(5), C: { when: false }, D: '4' }";
    let game = start(&with_look("tic-tac-toe", look, Some(more)), 0);
    assert_eq!(["A", "B", "C", "D"].map(|label| values(&game, p1(), label).concat()), ["2", "12", "", "4"]);
}

#[test]
fn an_inherited_cue_that_no_longer_fits_is_left_out_and_a_borrowed_one_always() {
    let rules = with_look("tic-tac-toe", "figures: { Gone: game.gold, Turn: game.turn }", Some("seats: [red]"));
    assert!(Look::load(&rules).is_ok());
    assert_eq!(rules.cues.all.len(), 1);
    assert!(with_look("tic-tac-toe", "extends: phylogenome-timeline", None).cues.all.is_empty());
}

#[test]
fn cues_are_no_part_of_a_save() {
    let [plain, cued] = ["", "figures: { Word: '\"new\"' }"].map(|look| {
        let mut game = start(&with_look("hearts", look, None), 0);
        (0..20).for_each(|_| assert!(play_any(&mut game, |_| true)));
        game.save()
    });
    assert_eq!(plain, cued);
}

#[test]
fn the_built_in_looks_suit_the_first_edition_too() {
    let here = Location::bundled("").in_edition(1);
    for folder in project::games_in_reach(&here) {
        let rules = Ruleset::load_folder(&folder, Vec::new(), Default::default()).unwrap();
        assert!(rules.cues.faults.is_empty(), "{:?}", rules.cues.faults);
    }
}
