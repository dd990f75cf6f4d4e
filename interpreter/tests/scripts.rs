//! What scripts compute: the dialect, and the API on the kinds of game that we do not ship.

use serde_json::json;

use crate::support::Project;

const RULES: &str = r#"
players: 2
options: { prices: { default: { low: 1, high: [2, 3] } }, rate: 1.5 }
boards:
  board: { square: [4, 3] }
  hex: { hex: 1 }
  king: { square: [3, 3], diagonals: true, stacks: true }
zones: { pile: all, hand: { per: seat, seen_by: all } }
vars:
  seeds: { per: cell, start: 4 }
  row: [1, 2, 3]
  gold: { per: seat, start: 0 }
kinds:
  man:
    fields: { size: { one_of: [small, big] }, born: date, worth: number }
    vars: { wounds: 0 }
kind: man
cards:
- { id: ant, size: small, born: 2001-02-03, worth: 1, copies: 2 }
- { id: ox, size: big, born: 1999-12-31, worth: 5 }
setup: |
  for name in ["a1", "b1", "c1", "a3"] { board.cell(name).create("ant", p1); }
  board.cell("d1").create("ox", p2);
  game.pile.create(pool);
functions: |
  fn factorial(n) { if n < 2 { 1 } else { n * factorial(n - 1) } }
  fn is_even(n) { if n == 0 { return true; } is_odd(n - 1) }
  fn is_odd(n) { n != 0 && is_even(n - 1) }
  fn twice(x) { x + x }
  fn pick(wide) { if wide { return game.pile; } game.pile.first }
actions:
"#;

/// Each line is `script => value`, and runs as an action's effect.
fn assert_values(table: &str) {
    let cases: Vec<_> = table.trim().lines().map(|line| line.trim().rsplit_once(" => ").unwrap()).collect();
    let action = |(index, (script, _)): (usize, &(&str, &str))| {
        let (before, value) = script.rsplit_once(" ;; ").unwrap_or(("", script));
        format!("  a{index}: |\n    {before}\n    let result = {value};\n    say(`${{result}}`)\n")
    };
    let project = Project::with_game(&format!("{RULES}{}", cases.iter().enumerate().map(action).collect::<String>()));
    let mut calls = vec![("start", json!({ "game": "game" }))];
    for index in 0..cases.len() {
        calls.extend([
            ("move", json!({ "move": format!("a{index}") })),
            ("view", json!({ "seat": "p1" })),
            ("undo", json!({})),
        ]);
    }
    let replies = project.rpc(&calls);
    replies
        .iter()
        .for_each(|reply| assert!(reply["error"].is_null(), "{}", reply["error"]["data"]["text"].as_str().unwrap()));
    for (index, (script, expected)) in cases.iter().enumerate() {
        let log = replies[2 + 3 * index]["result"]["log"].as_array().unwrap();
        assert_eq!(log[log.len() - 2], *expected, "{script}");
    }
}

#[test]
fn the_dialect_computes_as_rhai_does() {
    assert_values(
        r#"
        1 + 2 * 3 - 7 / 2 % 2 => 6
        -7 / 2 => -3
        !(1 < 2) || 2 in [1, 2] && 3 !in 1..3 => true
        factorial(10) => 3628800
        [is_even(10), is_odd(10)] => [true, false]
        `${twice(2)} ${twice("a")} ${twice([1])}` => 4 aa [1, 1]
        let n = 0; while n < 10 { n += 3; if n == 6 { continue; } } ;; n => 12
        let n = 0; loop { n += 1; if n > 4 { break; } } ;; n => 5
        let all = []; for (x, i) in [5, 6] { all.push(x * i); } ;; all => [0, 6]
        let all = [[1, 2], [3]]; all[0][1] += 5; ;; all => [[1, 7], [3]]
        let a = [1]; let b = a; b.push(2); a.push(3); ;; [a, b] => [[1, 3], [1, 2]]
        let r = #{ n: 1, ok: true }; r.n += 1; r.ok = !r.ok; ;; r => #{ n: 2, ok: false }
        switch 3 { 1 | 2 => "few", 3 => "three", _ => "many" } => three
        let x = 1; { let x = 2; } ;; x => 1
        [3, 1, 3][-1] => 3
        [3, 1, 3] - 3 => [1, 3]
        options.prices.high[1] => 3
        options.rate * 3 + 1 => 5.5
        (options.rate / 4).floor => 0
        let x = 1; x += 0.5; ;; x => 1.5
        [true, false].filter(|b| b).len => 1
        [pick(true).len, pick(false).len] => [3, 1]
        "#,
    );
}

#[test]
fn lists_and_cards_are_picked_and_ordered() {
    assert_values(
        r#"
        [3, 1, 2].sorted(|n| -n) => [3, 2, 1]
        [[2, 9].max(), [2, 9].min(), [2, 9].sum(), [2, 9].index_of(9), [2, 9].count(|n| n > 5)] => [9, 2, 11, 1, 1]
        [[1].all(|n| n > 1), [1, 2].any(|n| n > 1), 1 in [1]] => [false, true, true]
        [1, 2, 1].distinct.reversed => [2, 1]
        game.pile.highest("size") => [Ox]
        game.pile.lowest("born").first.born.year => 1999
        game.pile.at_least("born", "2000-01-01").len => 2
        game.pile.except("id", "ant").first.size > "small" => true
        game.pile.values("size") => [small, big]
        game.pile.map(|c| c.worth * 2) => [2, 2, 10]
        board.filter(|c| c.adjacent.any(|n| n.worth > c.worth)).cells => [board.c1]
        let c = board.first; c.wounds += 2; ;; board.sum("wounds") => 2
        let c = board.first; c.wounds = 2; c.move_to(me.hand); ;; c.wounds => 0
        game.pile.first.move_under(game.pile); game.pile.last.attach_to(board.last); ;; board.having("ant") => [Ox]
        game.pile.top(2).move_to(p2.hand); ;; seats.hand.map(|c| c.owner) => [p2, p2]
        [me.next, me.previous, me.others.first] == [p2] => true
        let c = board.last; c.destroy(); ;; [board.len, me.hand.len] => [4, 0]
        let c = board.last; c.destroy(); c.move_to(me.hand); ;; me.hand.first => Ox
        me.gold += 3; game.row[0] = me.gold; ;; game.row => [3, 2, 3]
        "#,
    );
}

#[test]
fn a_script_reaches_any_cell_neighbour_direction_and_counter() {
    assert_values(
        r#"
        board.cell(2, 3) => board.b3
        [board.cell("a1").distance(king.cell("c3")), king.cell("a1").distance(board.cell("c3"))] => [4, 2]
        [board.cell(5, 1) == (), board.cell("a1").step("north") == (), board.cell("b2").card == ()] => [true, true, true]
        board.cell("a1").step("south-east") => board.b2
        hex.centre.step("south-east") => hex.b3
        [hex.centre.around.len, king.centre.around.len, board.cell("b2").around.len] => [6, 8, 4]
        board.cell("a1").rays("east", 9, board.owned_by(p2)).cards.len => 3
        board.cell("a3").rays(board.directions, 1) => [board.b3, board.a2]
        board.owned_by(p1).groups.map(|g| g.len) => [3, 1]
        board.row(1).first.flood(board.owned_by(p1)).len => 3
        board.cell("a2").flood(board.empty).len => 7
        board.cell("a2").reach(2, board.filled) => [board.b2, board.c2, board.b3]
        [board.owned_by(p1).has_line(3), board.owned_by(p1).has_line(4)] => [true, false]
        (board.cards & board.column(1)).cells => [board.a1, board.a3]
        board.row(2).pairs(board.filled) => 4
        board.longest_path("worth") => 2
        king.centre.create(["ant", "ox"], me); ;; king.centre.cards => [Ant, Ox]
        let pit = board.cell("a2"); for next in pit.rays("east", pit.seeds) { next.seeds += 1; } pit.seeds = 0; ;; board.row(2).map(|c| c.seeds) => [0, 5, 5, 5]
        "#,
    );
}
