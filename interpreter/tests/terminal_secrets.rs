//! Secrets, teams, lists and rows in `play`.

use crate::support::Project;

fn play(project: &Project, seats: &str, typed: &str) -> String {
    let output = project.run_with(&format!("play game --seed 1 --seats {seats}"), typed);
    assert_eq!(output.status, 0, "{}", output.stderr);
    output.stdout
}

const SHOP: &str = "players: 1
zones: { hand: { per: seat, seen_by: holder }, till: all }
kinds: { coin: { fields: { worth: number } } }
cards: [{ id: 'c{worth}', kind: coin, for_each: { worth: [1, 2, 3] } }]
setup: me.hand.create(pool); me.hand.create(\"c1\");
actions:
  buy:
    args: { pay: { from: me.hand, min: 1, max: 3, when: pay.sum(\"worth\") == 4 } }
    effect: pay.move_to(game.till)
  swap: { args: { give: { from: me.hand, max: 2 }, tip: 0..=500 } }";

#[test]
fn a_list_is_picked_put_back_and_kept_when_it_is_refused() {
    let typed = "buy\ndone\nc1 c1\nc3\ndone\nb\ndone\nswap\nc2\ndone\nback\nback\ndone\n250\nquit\n";
    insta::assert_snapshot!(play(&Project::with_game(SHOP), "human", typed));
}

#[test]
fn a_list_is_typed_whole_in_any_order_and_the_help_says_how() {
    let shown = play(&Project::with_game(SHOP), "human", "help\nswap c3+c1\n7\nswap none 500\nbuy c2 + c1+c1\n");
    let expected = ["buy <pay+…>", "Join several", "p1: swap c1+c3 7", "p1: swap none 500", "p1: buy c1+c1+c2"];
    assert_eq!(expected.iter().find(|text| !shown.contains(**text)), None, "{shown}");
}

#[test]
fn partners_hands_clues_secret_dice_and_rows_of_zones_are_drawn() {
    let project = Project::with_game(
        "players: 4
teams: { Us: [p1, p3], Them: [p2, p4] }
zones:
  hand: { per: seat, seen_by: others }
  stash: { per: team, seen_by: holder }
  pile: { seen_by: all, count: 2, only_top: true }
boards: { field: { square: [2, 1], seen_by: owner } }
vars: { points: { per: team, start: 3 }, dice: { type: dice, per: seat, seen_by: holder } }
kinds: { lamp: { fields: { colour: { one_of: [red, blue] } } } }
cards: [{ id: '{colour}', kind: lamp, for_each: [colour] }]
setup: |
  for seat in seats { seat.hand.create(pool); seat.stash.create(\"red\"); seat.dice = [2, 5]; }
  game.pile_1.create(pool);
  p1.stash.create(\"red\").move_to(field.cell(1, 1));
  p2.stash.create(\"blue\").move_to(field.cell(2, 1));
  for seat in [p1, p2] { seat.hand.reveal_which(\"colour\", \"red\"); }
actions: { win: finish(me) }
score: { points: me.points }",
    );
    insta::assert_snapshot!(play(&project, "human,random,random,random", "win\n"));
}

#[test]
fn a_row_has_its_captions_and_a_covered_field_is_never_shown() {
    let project = Project::with_game(
        "players: 1
zones: { line: all, quiz: { seen_by: all, covers: [year] } }
kinds: { event: { fields: { year: number } } }
cards:
- { id: fire, kind: event, year: 1666 }
- { id: flood, kind: event, year: 1953, text: 'It was in {year}.' }
setup: game.line.create(\"fire\"); game.quiz.create(\"flood\");
actions: { put: { args: { card: game.quiz, at: 0..=game.line.len }, effect: 'card.move_to(game.line, at)' } }",
    );
    project.write("rulesets/game/look.yaml", "format: 1\nrows: { line: { gaps: put, caption: year } }");
    let shown = play(&project, "human", "table\nput\nquit\n");
    let expected = ["  0 Fire  1666\n", "and 1 is the end", "year ?", "It was in ?."];
    assert!(expected.iter().all(|text| shown.contains(text)) && !shown.contains("1953"), "{shown}");
}

#[test]
fn a_look_names_a_rows_zone_actions_and_caption_rightly() {
    let project = Project::with_game(SHOP);
    project.write("rulesets/game/look.yaml", "format: 1\nrows: { til: { gaps: [by], caption: wroth, ends: [Low] } }");
    let output = project.run("check game");
    let told = output.stdout + output.stderr.as_str();
    let expected = ["no zone `til`", "no action `by`", "no field or option `wroth`", "a row has two `ends`"];
    assert_eq!(expected.iter().find(|text| !told.contains(**text)), None, "{told}");
}

#[test]
fn a_card_that_its_holder_cannot_see_is_picked_by_its_number() {
    let project = Project::with_game(
        "players: 1
zones: { hand: { per: seat, seen_by: others }, pile: all }
pieces: [stone]
setup: me.hand.create(\"stone\", 4);
actions:
  lay: { args: { card: me.hand, tip: [1, 2] }, effect: card.move_to(game.pile) }
  drop: { args: { cards: { from: me.hand, min: 1 } }, effect: cards.move_to(game.pile) }",
    );
    let shown = play(&project, "human", "lay 3 1\ndrop\n1 3\ndone\n");
    let expected = ["p1: lay p1.hand.3 1", "p1: drop p1.hand.1+p1.hand.3"];
    assert_eq!(expected.iter().find(|text| !shown.contains(**text)), None, "{shown}");
}

const NIGHT: &str = "players: 3
vars: { prey: { per: seat, start: 0, seen_by: holder } }
actions: { wait: {}, hunt: { secret: true, args: { at: [77, 88] }, effect: me.prey = at } }
turn: p2.act(\"hunt\"); p1.act(\"wait\");";

#[test]
fn a_secret_move_is_not_told_by_the_log_or_by_taking_it_back() {
    let project = Project::with_game(NIGHT);
    let alone = play(&project, "human,random,random", "wait\nundo\nquit\n");
    assert!(!["hunt", "77", "88", "has chosen"].iter().any(|told| alone.contains(told)), "{alone}");

    let shared = play(&project, "human,human,random", "hunt 77\nundo\nquit\n");
    let (for_p2, for_p1) = shared.split_once("Pass the keyboard to p1.").expect(&shared);
    let (for_p1, _) = for_p1.split_once("Pass the keyboard to p2.").expect(&shared);
    assert!(for_p2.contains("p2 chooses in secret") && !for_p1.contains("77"), "{shared}");
}
