//! The rulings of `docs/secrets.md`: what each seat is shown of variables, cards, answers and scores.

use cardwright::Game;
use serde_json::{Value, json};

use crate::support::{Project, log_of};

const CARDS: &str = "
kinds: { tile: { fields: { colour: { one_of: [red, blue] }, rank: { one_of: [low, high] }, year: number } } }
cards:
- { id: a, kind: tile, colour: red, rank: low, year: 1901 }
- { id: b, kind: tile, colour: blue, rank: low, year: 1902 }
- { id: c, kind: tile, colour: red, rank: high, year: 1903 }
";

fn play(rules: &str, moves: &str) -> Game {
    Project::with_game(&format!("players: 3\n{}{CARDS}", rules.trim())).play(3, 1, moves)
}

/// What `p1`, `p2` and `p3` each see of one zone, cell or variable.
fn seen(game: &Game, part: &str, name: &str) -> Value {
    ["p1", "p2", "p3"].iter().map(|seat| game.view(seat).unwrap()[part][name].take()).collect()
}

fn card(id: &str, owner: impl Into<Value>) -> Value {
    json!({ "card": id, "owner": owner.into() })
}

const PURSES: &str = "
vars: { money: { per: seat, start: 5, seen_by: holder }, hat: { per: seat, start: 1, seen_by: others }, code: { start: 7, seen_by: nobody } }
actions:
  earn: me.money += 2
  boast: me.reveal(\"money\")
  whisper: me.reveal(\"money\", p3); game.reveal(\"code\", me);
turn: me.act([\"earn\", \"boast\", \"whisper\"]); me.go_next();";

#[test]
fn a_secret_variable_is_shown_and_logged_only_to_those_who_see_it() {
    let game = play(PURSES, "earn");
    assert_eq!(seen(&game, "vars", "p1.money"), json!([7, {}, {}]));
    assert_eq!(seen(&game, "vars", "p1.hat"), json!([{}, 1, 1]));
    assert_eq!(seen(&game, "vars", "code"), json!([{}, {}, {}]));
    assert_eq!(log_of(&game, "p1")[1..3], ["p1: earn", "p1's money: 7."]);
    assert_eq!(log_of(&game, "p2")[1..3], ["p1: earn", "Turn 2: p1."]);
}

#[test]
fn a_revealed_variable_is_seen_until_it_is_next_set() {
    let game = play(PURSES, "whisper");
    assert_eq!((seen(&game, "vars", "p1.money"), seen(&game, "vars", "code")), (json!([5, {}, 5]), json!([7, {}, {}])));
    assert!(log_of(&game, "p3").contains(&"p1's money: 5.".into()) && log_of(&game, "p2").len() == 3);
    assert_eq!(seen(&play(PURSES, "boast"), "vars", "p1.money"), json!([5, 5, 5]));
    assert_eq!(seen(&play(PURSES, "boast; earn"), "vars", "p1.money"), json!([7, {}, {}]));
}

#[test]
fn nothing_tells_which_cells_hold_a_secret() {
    let rules = "boards: { board: { square: [2, 1] } }\nvars: { mine: { per: cell, start: false, seen_by: nobody } }\n\
        setup: board.cell(1, 1).mine = true\nactions: { dig: { args: { cell: board.cells }, effect: cell.reveal(\"mine\") } }";
    assert_eq!(play(rules, "").view("p1").unwrap()["vars"], json!({}));
    assert_eq!(play(rules, "dig b1").view("p2").unwrap()["vars"], json!({ "b1.mine": false }));
    assert_eq!(play(rules, "dig a1").view("p2").unwrap()["vars"], json!({ "a1.mine": true }));
}

#[test]
fn a_zone_can_show_some_fields_and_cover_others() {
    let rules = "
zones: { hand: { per: seat, seen_by: holder, shows: [colour] }, quiz: { seen_by: all, covers: [year] }, line: all }
setup: p1.hand.create(\"a\"); game.quiz.create(\"b\");
actions: { solve: game.quiz.move_to(game.line), back: game.line.move_to(game.quiz), tip: 'game.quiz.reveal(\"year\", me)' }";
    let (game, red) = (play(rules, ""), json!([{ "learnt": { "colour": { "is": ["red"] } } }]));
    assert_eq!(seen(&game, "zones", "p1.hand"), json!([[card("a", "p1")], red, red]));
    let (covered, whole) = (json!([{ "card": "b", "owner": null, "covered": ["year"] }]), json!([card("b", ())]));
    assert_eq!(seen(&game, "zones", "quiz"), json!([covered, covered, covered]));
    assert_eq!(seen(&play(rules, "tip"), "zones", "quiz"), json!([whole, covered, covered]));
    assert_eq!(seen(&play(rules, "solve; back"), "zones", "quiz"), json!([whole, whole, whole]));
}

#[test]
fn a_pile_that_shows_only_its_top_is_forgotten_beneath() {
    let rules = "zones: { pile: { seen_by: all, only_top: true }, out: nobody }\nsetup: game.pile.create([\"a\", \"b\"])\n\
        actions: { add: game.out.create(\"c\").move_to(game.pile), take: game.pile.first.destroy() }";
    let pile = |moves| play(rules, moves).view("p2").unwrap()["zones"]["pile"].take();
    assert_eq!(pile(""), json!([card("a", ()), {}]));
    assert_eq!(pile("add"), json!([card("c", ()), {}, {}]));
    assert_eq!(pile("take"), json!([card("b", ())]));
}

#[test]
fn a_card_that_went_face_down_under_a_pile_is_seen_when_it_comes_to_the_top() {
    let rules = "zones: { pile: { seen_by: all, only_top: true } }\nsetup: game.pile.create([\"a\", \"b\"])\n\
        actions: { cycle: 'let top = game.pile.first; top.hide_from(seats); top.move_under(game.pile);' }";
    let pile = |moves| play(rules, moves).view("p2").unwrap()["zones"]["pile"].take();
    assert_eq!(pile("cycle; cycle"), json!([card("a", ()), {}]));
}

#[test]
fn a_hint_says_which_cards_have_a_value_and_that_the_others_do_not() {
    let rules = "zones: { hand: { per: seat, seen_by: others } }\nsetup: p2.hand.create([\"a\", \"b\", \"c\"])\n\
        actions: { hint: 'p2.hand.reveal_which(\"colour\", \"red\")', mix: p2.hand.shuffle() }";
    let (game, is_red) = (play(rules, "hint"), json!({ "learnt": { "colour": { "is": ["red"] } } }));
    assert_eq!(
        seen(&game, "zones", "p2.hand")[1],
        json!([is_red, { "learnt": { "colour": { "not": ["red"] } } }, is_red])
    );
    assert_eq!(log_of(&game, "p2")[2], "Colour red in p2's hand: cards 1, 3.");
    assert_eq!(seen(&play(rules, "hint; mix"), "zones", "p2.hand")[1], json!([{}, {}, {}]));
}

const ARMIES: &str = "
boards: { field: { square: [3, 1], seen_by: owner } }
setup: field.cell(1, 1).create(\"a\", p1); field.cell(3, 1).create(\"b\", p2);
actions:
  march: { args: { unit: field.owned_by(me), to: field.empty }, effect: unit.move_to(to) }
  scout: { args: { foe: field.owned_by(me.others) }, effect: foe.show_to(me) }
  regroup: field.owned_by(me).hide_from(me.others)";

#[test]
fn a_face_down_piece_shows_its_owner_and_is_named_by_its_cell() {
    let game = play(ARMIES, "march a1 b1");
    assert_eq!(seen(&game, "cells", "b1"), json!([[card("a", "p1")], [{ "owner": "p1" }], [{ "owner": "p1" }]]));
    assert_eq!(log_of(&game, "p2")[1..3], ["p1: march a1 b1", "A card on a1 moves to b1."]);
    assert!(game.moves().contains(&"scout b1".into()));
    assert_eq!(seen(&play(ARMIES, "scout c1; march c1 b1"), "cells", "b1")[0], json!([card("b", "p2")]));
    assert_eq!(seen(&play(ARMIES, "scout c1; regroup"), "cells", "c1")[0], json!([{ "owner": "p2" }]));
}

#[test]
fn a_card_that_is_laid_face_down_stays_so_until_it_is_shown_or_taken_in_hand() {
    let rules = "zones: { hand: { per: seat, seen_by: holder }, row: all }\nsetup: p1.hand.create(\"a\")
actions:
  lay: { args: { card: me.hand }, effect: card.hide_from(me.others); card.move_to(game.row); }
  flip: game.row.show_to(seats)
  take: game.row.move_to(me.hand)";
    let (game, own) = (play(rules, "lay a"), json!([card("a", "p1")]));
    assert_eq!(seen(&game, "zones", "row"), json!([own, [{}], [{}]]));
    assert_eq!(log_of(&game, "p2")[1..3], ["p1: lay a card", "A card goes to the row."]);
    assert_eq!(seen(&play(rules, "lay a; flip"), "zones", "row"), json!([own, own, own]));
    assert_eq!(seen(&play(rules, "lay a; take"), "zones", "p2.hand")[1], json!([card("a", "p2")]));
}

#[test]
fn a_secret_answer_leaves_no_trace_in_the_others_logs() {
    let rules = "vars: { aim: { type: seat, seen_by: nobody } }
actions: { plot: { secret: true, args: { foe: me.others }, effect: game.aim = foe }, rest: {} }
turn: |
  p2.tell(`You watch ${p2.choose_secretly(\"watch\", seats)}.`);
  p3.act(\"plot\");
  me.act([\"plot\", \"rest\"]);
  seats.act_together(\"plot\");";
    let game = play(rules, "watch p3; plot p1; plot p2; plot p3; plot p1; plot p1");
    let chosen = ["p1 has chosen.", "p2 has chosen.", "p3 has chosen."];
    let middle = [&["p2: watch p3", "You watch p3.", "p1 has chosen."], &chosen[..], &["p2: plot p1"]].concat();
    assert_eq!(log_of(&game, "p2")[1..8], middle);
    assert_eq!(log_of(&game, "p1")[1..6], [&["p1: plot p2"], &chosen[..], &["p1: plot p3"]].concat());
}

/// The line of the terminal's table that has a part of the score, as `p1` sees it at its first move.
fn score_line(rules: &str, part: &str) -> Vec<String> {
    let project = Project::with_game(&format!("players: 2\nactions: {{ wait: {{}} }}\n{}", rules.trim()));
    let shown = project.run_with("play game --seats human,random --seed 3", "score\nquit\n").stdout;
    let line = shown.lines().rfind(|line| line.trim_start().starts_with(part)).unwrap_or_else(|| panic!("{shown}"));
    line.split_whitespace().skip(1).map(String::from).collect()
}

#[test]
fn a_part_of_the_score_is_hidden_exactly_if_it_reads_a_secret() {
    let rules = "
zones: { deck: nobody, hand: { per: seat, seen_by: holder }, built: { per: seat, seen_by: nobody } }
vars: { money: { per: seat, start: 5, seen_by: holder } }
kinds: { coin: { fields: { worth: number } } }
cards: [{ id: dud, kind: coin, worth: 0, copies: 200 }, { id: gem, kind: coin, worth: 9 }]
setup: |
  game.deck.create(pool); game.deck.shuffle(); seats.draw(1);
  for seat in seats { seat.built.create([\"gem\", \"dud\", \"gem\"]); seat.built.shuffle(); }
score:
  cash: me.money
  held: me.hand.sum(\"worth\")
  size: me.hand.len
  whole: me.built.sum(\"worth\")
  topmost: me.built.first.worth
  placed: me.built.sum(\"worth\") + me.built.first.worth";
    let parts = ["cash", "held", "size", "whole", "topmost", "placed"].map(|part| score_line(rules, part).join(" "));
    assert_eq!(parts, ["5 ?", "0 ?", "1 1", "18 18", "? ?", "? ?"]);
}

#[test]
fn a_score_is_hidden_if_the_ending_would_read_a_secret_for_it() {
    let rules = "vars: { stash: { per: seat, start: 4, seen_by: holder }, banked: { per: seat } }\n\
        ending: for seat in seats { seat.reveal(\"stash\"); seat.banked = seat.stash; }\nscore: { banked: me.banked }";
    assert_eq!(score_line(rules, "banked")[1], "?");
}

#[test]
fn a_field_can_be_named_as_the_game_goes() {
    let rules = "zones: { hand: { per: seat, seen_by: holder } }\nsetup: p1.hand.create(pool)\n\
        actions: { call: { args: { field: '[\"colour\", \"rank\"]' }, effect: me.hand.first.reveal(field) } }";
    for (field, value) in [("colour", "red"), ("rank", "low")] {
        let hand = play(rules, &format!("call {field}")).view("p2").unwrap()["zones"]["p1.hand"].to_string();
        assert_eq!(Vec::from_iter(["red", "low"].into_iter().filter(|known| hand.contains(known))), [value], "{hand}");
    }
}
