//! Tables, `supposing`, repetitions, rounds, ranges of cards and lent abilities.

use serde_json::json;

use crate::support::{Project, log_of};

#[test]
fn a_table_has_a_value_for_each_key() {
    let rules = r#"
players: 2
boards: { board: { square: [2, 1] } }
options: { prices: { default: { wood: 2, ore: 5 } }, by_size: { default: { 1: 10, 3: 30 } } }
vars:
  goods: { per: seat, start: { wood: 2, ore: 0 } }
  mud: { keys: cell, start: 7 }
  total: 0
actions:
  mine: { args: { ware: me.goods.keys }, effect: 'me.goods[ware] += options.prices[ware]; me.goods.wood -= 1;' }
  dig: game.mud[board.cells.last] *= 2
  tally: |
    let counts = table_of(0);
    let first_seen = table_of(());
    for (roll, index) in [3, 1, 3, 3] { counts[roll] += 1; first_seen[`${roll}`] = seats[index % 2]; }
    let kept = counts;
    counts[1] = 100;
    game.total = kept.keys.sum(|size| kept[size] * options.by_size[size]) + kept[9] + first_seen.values.len;"#;
    let project = Project::with_game(rules);
    project.passes(
        "given: { vars: { p2.goods: { ore: 4 } } }",
        &[
            "p1: mine ore",
            r#"p1.goods.values == [1, 5] && p2.goods["ore"] == 4 && p2.goods.wood == 2"#,
            "p2: dig",
            "board.cells.map(|cell| game.mud[cell]) == [7, 14]",
            "p1: tally",
            "game.total == 3 * 30 + 10 + 2",
        ],
    );
    let game = project.play(2, 0, "mine ore; dig");
    assert_eq!(game.view("p1").unwrap()["vars"]["mud"], json!({ "b1": 14 }));
    assert!(log_of(&game, "p2").contains(&"p1's goods: wood 1, ore 5.".into()));
}

#[test]
fn supposing_changes_a_copy_with_its_triggers_and_leaves_the_game_alone() {
    let rules = r#"
players: 1
zones: { table: { seen_by: all, in_play: true } }
vars: { heat: 0, rolled: 0 }
cards: [{ id: stove, kind: thing, on: { entered: { of: card, effect: 'game.heat += 3; if game.heat > 8 { finish(); }' } } }]
kinds: { thing: {} }
actions:
  light:
    args: { count: '(1..=4).filter(|count| supposing(game.table.create("stove", count), game.heat < 7))' }
    effect: game.table.create("stove", count)
  roll: game.rolled = supposing({ game.heat = roll(); game.heat += 10; }, game.heat) * 0 + roll()
functions: |
  fn deepest(levels) { if levels == 0 { game.heat } else { supposing({ game.heat += levels; }, deepest(levels - 1)) } }
invariants: { nests: deepest(3) == game.heat + 6 }"#;
    let project = Project::with_game(rules);
    assert_eq!(project.play(1, 0, "").moves(), ["light 1", "light 2", "roll"]);
    assert_eq!(project.play(1, 0, "light 1").moves(), ["light 1", "roll"]);
    project.passes(
        "given: { dice: [5] }",
        &["p1: roll", "game.rolled == 5 && game.heat == 0", "p1: light 2", "game.heat == 6"],
    );
}

#[test]
fn a_position_repeats_only_with_the_same_seat_to_move() {
    let rules = r#"
players: 2
vars: { lamp: false, moves: { start: 0, in_position: false }, seen: { type: numbers, in_position: false } }
actions:
  switch: game.lamp = !game.lamp
  pass: {}
  novel: { when: 'supposing({ game.lamp = true; }, game.repetitions == 1)', effect: game.lamp = true }
turn: me.act(["switch", "pass", "novel"]); game.moves += 1; game.seen += [game.repetitions];"#;
    let project = Project::with_game(rules);
    let steps = ["p1: switch", "p2: switch", "p1: pass", "p2: pass", "p1: switch", "game.seen == [1, 2, 1, 3, 2]"];
    project.passes("", &steps);
    assert_eq!(project.play(2, 0, "switch; switch").moves(), ["switch", "pass"]);
    assert_eq!(project.play(2, 0, "switch").moves(), ["switch", "pass", "novel"]);
}

#[test]
fn a_round_ends_when_every_seat_that_plays_has_had_a_turn() {
    let rules = "players: 3\nactions: { pass: {}, again: me.go_next(), oust: me.next.eliminate() }";
    Project::with_game(rules).passes(
        "",
        &[
            "p1: again",
            "p1: pass",
            "game.round == 1 && !game.ends_round",
            "p2: pass",
            "game.round == 1 && game.ends_round",
            "p3: pass",
            "p1: oust",
            "game.round == 2 && game.ends_round",
            "p3: pass",
            "game.round == 3",
        ],
    );
}

#[test]
fn for_each_takes_ranges() {
    let rules = "players: 1\nkinds: { k: { fields: { n: number } } }\nactions: { pass: {} }\ncards:\n\
        - { id: 'a{n}', kind: k, for_each: { n: 1..=13 } }\n- { id: 'b{n}', kind: k, for_each: { n: [0, 20..=22] } }";
    Project::with_game(rules).passes("", &[r#"pool.len == 17 && pool.sum("n") == 91 + 63 && pool.last.id == "b22""#]);
}

#[test]
fn a_lent_ability_brings_its_triggers_and_modifiers() {
    let rules = r#"
players: 2
zones: { table: { per: seat, seen_by: all, in_play: true } }
vars: { gold: { per: seat, start: 0 } }
kinds: { unit: { fields: { strength: number } }, spell: {} }
abilities:
  armour: { params: [more], modifies: { strength: { of: card, to: value + more } } }
  bounty: { on: { turn_began: { of: me, effect: me.gold += 1 }, left: { of: card, effect: me.gold += 10 } } }
cards:
- { id: ox, kind: unit, strength: 1 }
- { id: banner, kind: spell, modifies: { abilities: { of: in_play.unit, when: it.owner != me, lends: [armour 2, bounty] } } }
actions: { lose: { args: { card: me.table }, effect: card.destroy() }, pass: {} }"#;
    Project::with_game(rules).passes(
        "given: { zones: { p1.table: [banner, ox], p2.table: [ox, ox] } }",
        &[
            r#"p1.table.unit.sum("strength") == 1 && p2.table.sum("strength") == 6 && p2.table.first.has("bounty")"#,
            "p1: pass",
            "p1.gold == 0 && p2.gold == 2",
            "p2: lose ox",
            "p2.gold == 12",
            "p1: lose banner",
            r#"p2.gold == 12 && p2.table.sum("strength") == 1"#,
        ],
    );
}

#[test]
fn costs_are_looked_up_by_two_keys_and_a_variable_keeps_to_its_own() {
    let rules = r#"
players: 1
options: { costs: { default: { road: { wood: 1 }, city: { ore: 3, wood: 2 }, moat: { wod: 1 } } } }
vars: { goods: { per: seat, keys: [wood, ore], start: 5 } }
actions:
  build:
    args: { thing: options.costs.keys }
    effect: for ware in options.costs[thing].keys { me.goods[ware] -= options.costs[thing][ware]; }"#;
    let project = Project::with_game(rules);
    project.passes(
        "",
        &["p1: build road", "p1: build city", r#"me.goods.values == [2, 2] && options.costs["road"].ore == 0"#],
    );
    let fault = project.play(1, 0, "").play("build moat").unwrap_err().to_string();
    assert!(fault.contains("`wod` is not a key of `goods`"), "{fault}");
}
