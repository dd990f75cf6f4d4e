//! The rulings of `docs/cards.md` on timing and secrecy, each on the smallest game that shows it.

use serde_json::{Value, json};

use crate::support::Project;

const RULES: &str = r#"
players: [2, 3]
boards: { board: { square: [3, 3] } }
zones:
  deck: { per: seat, seen_by: nobody, reshuffle: vault }
  hand: { per: seat, seen_by: holder }
  vault: { per: seat, seen_by: holder }
  discard: { per: seat, seen_by: all }
  table: { per: seat, seen_by: all, in_play: true }
vars:
  trail: { type: numbers }
  open: true
kinds:
  thing:
    fields: { worth: { type: number, default: 1 } }
    announce: played
    effect: card.move_to(me.table)
signals: { played: { seat: seat, card: thing }, ping: {} }
actions:
  play: { plays: me.hand }
  ping: raise("ping")
  stash: { args: { card: me.hand }, effect: card.move_to(me.vault) }
  steal: { args: { card: me.next.hand }, effect: card.move_to(me.hand) }
  peek: me.next.hand.show_to(me)
  mix: me.hand.shuffle()
  wipe: in_play.discard()
  some: game.trail = me.choose_any("take", [1, 2, 3])
  poll: game.trail += me.next.choose("say", [7, 8])
  vote: { args: { n: [1, 2] }, effect: game.trail += n }
  ballot: seats.act_together("vote")
  wait: {}
score: { worth: me.table.sum("worth") }
setup: pool.len()
kind: thing
cards:
- { id: gem }
- { id: rock }
- { id: veto, when: false, reacts: { to: played, when: signal.seat != me, effect: signal.cancel() } }
"#;

struct Table {
    replies: Vec<Value>,
    views: Vec<Value>,
}

impl Table {
    /// Three seats, with more `cards`, after some moves.
    fn after(cards: &str, start: Value, moves: &str) -> Self {
        let project = Project::with_game(&format!("{RULES}{}\n", cards.trim()));
        let mut params = json!({ "game": "game", "players": 3 });
        params.as_object_mut().unwrap().extend(start.as_object().unwrap().clone());
        let mut calls = vec![("start", params)];
        calls.extend(moves.split("; ").filter(|text| !text.is_empty()).map(|text| ("move", json!({ "move": text }))));
        calls.extend(["p1", "p2", "p3"].map(|seat| ("view", json!({ "seat": seat }))));
        let mut replies = project.rpc(&calls);
        let views = replies.split_off(replies.len() - 3).into_iter().map(|reply| reply["result"].clone()).collect();
        replies[..replies.len() - 1]
            .iter()
            .for_each(|reply| assert!(reply["error"].is_null(), "{}", reply["error"]["data"]["text"]));
        Self { replies, views }
    }

    fn with(cards: &str, zones: Value, moves: &str) -> Self {
        Self::after(cards, json!({ "given": { "zones": zones } }), moves)
    }

    fn status(&self) -> &Value {
        let last = self.replies.last().unwrap();
        assert!(last["error"].is_null(), "{}", last["error"]["data"]["text"]);
        &last["result"]
    }

    fn error(&self) -> &str {
        self.replies.last().unwrap()["error"]["data"]["text"].as_str().expect("an error")
    }

    fn trail(&self) -> &Value {
        self.status();
        &self.views[0]["vars"]["trail"]
    }

    fn log(&self, seat: usize) -> String {
        self.views[seat - 1]["log"].to_string()
    }

    fn zone(&self, seat: usize, zone: &str) -> Vec<&str> {
        self.views[seat - 1]["zones"][zone]
            .as_array()
            .unwrap()
            .iter()
            .map(|card| card["card"].as_str().unwrap_or("?"))
            .collect()
    }
}

#[test]
fn triggers_run_oldest_first_unless_they_give_an_order() {
    let cards = "
- { id: a, on: { ping: game.trail += 1 } }
- { id: b, on: { ping: game.trail += 2 } }
- { id: c, on: { ping: { effect: game.trail += 3, order: -1 } } }";
    assert_eq!(Table::with(cards, json!({ "p1.table": ["b", "a", "c"] }), "ping").trail(), &json!([3, 2, 1]));
}

#[test]
fn modifiers_apply_oldest_first_unless_they_give_an_order_and_end_with_their_card() {
    let cards = "
- { id: plus, worth: 0, modifies: { worth: { when: it.id == \"gem\", to: value + 2 } } }
- { id: times, worth: 0, modifies: { worth: value * 10 } }
- { id: late, worth: 0, modifies: { worth: { to: value * 10, order: 1 } } }";
    let score = |table, moves| {
        Table::with(cards, json!({ "p1.table": table, "p1.hand": ["gem"] }), moves).status()["scores"]["p1"].clone()
    };
    assert_eq!(score(json!(["plus", "times"]), "play gem"), 30);
    assert_eq!(score(json!(["times", "plus"]), "play gem"), 12);
    assert_eq!(score(json!(["late", "plus"]), "play gem"), 30);
    assert_eq!(score(json!(["plus", "times"]), "wipe; wait; wait; play gem"), 1);
}

#[test]
fn a_condition_is_tested_at_the_signal_and_again_before_the_trigger() {
    let cards = "
- { id: flip, on: { ping: 'game.open = !game.open' } }
- { id: if-open, on: { ping: { when: game.open, effect: game.trail += 1 } } }
- { id: if-shut, on: { ping: { when: '!game.open', effect: game.trail += 2 } } }";
    assert_eq!(Table::with(cards, json!({ "p1.table": ["flip", "if-open", "if-shut"] }), "ping").trail(), &json!([]));
}

#[test]
fn a_card_that_arrives_during_a_signal_does_not_hear_it() {
    let cards = "
- { id: maker, on: { ping: me.table.create(\"ear\") } }
- { id: ear, on: { ping: game.trail += 1 } }";
    assert_eq!(Table::with(cards, json!({ "p1.table": ["maker"] }), "ping; ping").trail(), &json!([1]));
}

#[test]
fn every_card_of_a_set_moves_before_any_trigger_runs() {
    let cards = "- { id: a, on: { left: { of: card, effect: game.trail += in_play.len } } }";
    assert_eq!(Table::with(cards, json!({ "p1.table": ["a", "gem", "a"] }), "wipe").trail(), &json!([0, 0]));
}

#[test]
fn modifiers_in_a_circle_are_an_error_that_names_the_cards() {
    let cards = "- { id: mirror, modifies: { worth: value + card.worth } }";
    let table = Table::with(cards, json!({ "p1.hand": ["mirror"] }), "play mirror");
    assert!(
        table.error().contains("error[limit]") && table.error().contains("modifier on `worth` of Mirror"),
        "{}",
        table.error()
    );
    assert_eq!(table.zone(1, "p1.hand"), ["mirror"], "the move is rolled back");
    assert!(table.error().contains("seed 0 and the moves: play mirror"));
}

#[test]
fn seats_are_asked_to_react_in_turn_once_each_and_a_reaction_can_be_answered() {
    let hands = json!({ "p1.hand": ["gem", "veto"], "p2.hand": ["veto", "veto"], "p3.hand": ["veto"] });
    let asked = Table::with("", hands.clone(), "play gem");
    assert_eq!((&asked.status()["seat"], &asked.status()["moves"]), (&json!("p2"), &json!(["play veto", "pass"])));
    assert_eq!(asked.zone(3, "pending"), ["gem"]);
    assert_eq!(Table::with("", hands.clone(), "play gem; pass").status()["seat"], "p3");
    assert_eq!(Table::with("", hands.clone(), "play gem; pass; play veto; pass; pass").zone(2, "p1.discard"), ["gem"]);
    assert_eq!(Table::with("", hands, "play gem; pass; play veto; play veto; pass; pass").zone(2, "p1.table"), ["gem"]);
}

#[test]
fn a_declined_reaction_is_in_no_other_log() {
    let table = Table::with("", json!({ "p1.hand": ["gem"], "p2.hand": ["veto"] }), "play gem; pass");
    assert!(table.log(2).contains("p2: pass") && !table.log(1).contains("pass") && !table.log(3).contains("pass"));
}

#[test]
fn always_ask_asks_every_other_seat_that_holds_a_card() {
    let start = json!({ "options": { "always_ask": true }, "given": { "zones": { "p1.hand": ["gem", "rock"], "p3.hand": ["rock"] } } });
    let table = Table::after("", start, "play gem");
    assert_eq!((&table.status()["seat"], &table.status()["moves"]), (&json!("p3"), &json!(["pass"])));
}

#[test]
fn a_seen_card_stays_known_until_it_is_shuffled_or_mixed_by_a_hidden_choice() {
    let known = |moves| Table::with("", json!({ "p2.hand": ["gem", "rock"] }), moves).zone(1, "p2.hand").join(" ");
    assert_eq!(known("wait"), "? ?");
    assert_eq!(known("peek"), "gem rock");
    assert_eq!(known("peek; play gem"), "rock");
    assert_eq!(known("peek; mix"), "? ?");
    assert_eq!(known("peek; stash gem"), "?");
}

#[test]
fn others_learn_that_a_hidden_card_was_chosen_and_not_which() {
    let table = Table::with("", json!({ "p2.hand": ["gem", "rock"] }), "peek; stash gem");
    assert!(table.log(2).contains("p2: stash gem"));
    assert!(
        table.log(1).contains("p2: stash a card") && table.log(1).contains("A card goes to p2's vault"),
        "{}",
        table.log(1)
    );
    assert!(!table.log(3).to_lowercase().contains("gem"));
}

#[test]
fn a_card_that_the_chooser_cannot_see_is_spelt_by_its_position() {
    let table = Table::with("", json!({ "p2.hand": ["gem", "gem"] }), "");
    let moves = table.status()["moves"].to_string();
    assert!(
        moves.contains("steal p2.hand.1") && moves.contains("steal p2.hand.2") && !moves.contains("gem"),
        "{moves}"
    );
}

#[test]
fn simultaneous_choices_are_asked_in_seat_order_and_hidden_until_all_are_made() {
    let halfway = Table::with("", json!({}), "wait; ballot; vote 2; vote 1");
    assert_eq!((halfway.trail(), &halfway.status()["seat"]), (&json!([]), &json!("p3")));
    assert!(!halfway.log(3).contains("vote"));
    assert_eq!(Table::with("", json!({}), "wait; ballot; vote 2; vote 1; vote 1").trail(), &json!([2, 1, 1]));
}

#[test]
fn any_number_are_chosen_one_at_a_time() {
    assert_eq!(Table::with("", json!({}), "some; take 2").status()["moves"], json!(["take 1", "take 3", "done"]));
    assert_eq!(Table::with("", json!({}), "some; take 3; take 1; done").trail(), &json!([3, 1]));
}

#[test]
fn choosing_any_number_stops_by_itself_at_the_most() {
    let cards = "- { id: two, effect: 'game.trail = me.choose_any(\"take\", [1, 2, 3], 2)' }";
    let after = |moves| Table::with(cards, json!({ "p1.hand": ["two"] }), moves);
    assert_eq!(after("play two; take 3; take 1").trail(), &json!([3, 1]));
    assert_eq!(after("play two; take 3; done").trail(), &json!([3]));
}

#[test]
fn a_card_with_a_reaction_keeps_the_effect_of_its_kind() {
    let cards = "- { id: moat, reacts: { to: ping, effect: game.trail += 1 } }";
    let table = Table::with(cards, json!({ "p1.hand": ["moat", "veto"] }), "play moat");
    assert_eq!(table.zone(1, "p1.table"), ["moat"]);
    assert!(Table::with(cards, json!({ "p1.hand": ["veto"] }), "play veto").error().contains("Veto cannot be played"));
}

#[test]
fn a_trigger_that_holds_anywhere_hears_only_the_signals_that_carry_its_card() {
    let cards = "
- { id: echo, on: { played: { anywhere: true, effect: game.trail += signal.card.worth } }, worth: 7 }
- { id: mute, on: { played: game.trail += 2 } }";
    let trail =
        |moves| Table::with(cards, json!({ "p1.hand": ["echo", "mute"], "p2.hand": ["gem"] }), moves).trail().clone();
    assert_eq!(trail("play mute"), json!([]));
    assert_eq!(trail("play echo"), json!([7]));
    assert_eq!(trail("play echo; play gem"), json!([7, 1]));
}

#[test]
fn a_draw_reshuffles_only_once_the_deck_has_run_out() {
    let cards = "- { id: dig, effect: me.draw(2) }";
    let dug =
        |deck| Table::with(cards, json!({ "p1.hand": ["dig"], "p1.deck": deck, "p1.vault": ["3 rock"] }), "play dig");
    let (short, enough) = (dug(json!(["gem"])), dug(json!(["gem x2"])));
    assert_eq!((short.zone(1, "p1.hand"), short.zone(1, "p1.deck")), (vec!["gem", "rock"], vec!["?", "?"]));
    assert!(short.log(2).contains("vault goes to p1's deck.") && !short.log(2).contains("Rock"), "{}", short.log(2));
    assert_eq!((enough.zone(1, "p1.hand"), enough.zone(1, "p1.vault").len()), (vec!["gem", "gem"], 3));
}

#[test]
fn a_seat_that_concedes_is_skipped_even_when_it_owes_an_answer() {
    let table = Table::with("", json!({}), "poll; concede");
    assert_eq!((table.trail(), &table.status()["seat"]), (&json!([7]), &json!("p3")));
    assert!(!table.status()["moves"].to_string().contains("concede"));
    assert_eq!(Table::with("", json!({}), "concede; concede").status()["winners"], json!(["p3"]));
}

#[test]
fn a_refusal_names_the_card_that_forbids_the_move() {
    let cards = "
- { id: toll, when: card.worth < 2 }
- { id: tax, modifies: { worth: value + 5 } }";
    let table = Table::with(cards, json!({ "p1.hand": ["toll"], "p2.table": ["tax"] }), "play toll");
    assert!(table.error().contains("Tax in p2's table forbids it: Toll needs `card.worth < 2`"), "{}", table.error());
}

#[test]
fn a_number_that_overflows_is_an_error_at_its_operator() {
    let table = Table::with(
        "- { id: big, effect: game.trail += 9223372036854775807 + game.turn }",
        json!({ "p1.hand": ["big"] }),
        "play big",
    );
    assert!(table.error().contains("overflow") && table.error().contains("ruleset.yaml:39:56"), "{}", table.error());
}

#[test]
fn a_game_that_does_not_end_is_stopped_and_counted_as_an_error() {
    let output = Project::with_game("players: 2\nactions: { wait: {} }").run("sim game --games 1 --json");
    let counts: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!((output.status, &counts["errors"], &counts["draws"]), (1, &json!(1), &json!(0)));
    assert!(output.stderr.contains("has not ended after 20000 decisions"), "{}", output.stderr);
}

#[test]
fn a_trigger_cannot_hold_anywhere_if_its_signal_carries_no_card() {
    let card = "- { id: ear, on: { ping: { anywhere: true, effect: game.trail += 1 } } }";
    let output = Project::with_game(&format!("{RULES}{card}")).run("check");
    assert!(output.status == 1 && output.stderr.contains("`ping` is not about a card"), "{output:?}");
}

#[test]
fn a_seat_that_is_put_out_does_not_make_its_sealed_move() {
    let cards = "- { id: gun, effect: me.next.eliminate() }\n- { id: duel, effect: seats.act_together(\"play\") }";
    let hands = json!({ "p1.hand": ["duel", "gun"], "p2.hand": ["gem"], "p3.hand": ["rock"] });
    let table = Table::with(cards, hands, "play duel; play gun; play gem; play rock");
    assert_eq!((table.zone(1, "p2.table"), table.zone(1, "p3.table")), (vec![], vec!["rock"]));
}

#[test]
fn a_bot_that_is_asked_while_moves_are_sealed_cannot_read_them() {
    let project = Project::with_game(
        r#"
players: 2
vars: { bid: { per: seat }, guess: 0 }
actions: { bid: { args: { n: 1..=9 }, effect: 'me.bid = n; if me == p1 { game.guess = me.choose("guess", 1..=9); }' } }
turn: seats.act_together("bid"); finish(if game.guess == p2.bid { p1 } else { p2 });"#,
    );
    let report: Value =
        serde_json::from_str(&project.run("sim game --games 40 --seats greedy,random --json").stdout).unwrap();
    assert!(report["errors"] == 0 && report["seats"]["p1"]["wins"].as_u64().unwrap() < 15, "{report}");
}

#[test]
fn a_kept_argument_wins_over_the_api() {
    let cards = "- { id: flag, args: { row: [2, 3] }, on: { ping: game.trail += card.row } }";
    assert_eq!(Table::with(cards, json!({ "p1.hand": ["flag"] }), "play flag 3; ping").trail(), &json!([3]));
}

/// The last reply to some moves in a game of its own.
fn last_reply(rules: &str, moves: &[&str]) -> Value {
    let mut calls = vec![("start", json!({ "game": "game" }))];
    calls.extend(moves.iter().map(|text| ("move", json!({ "move": text }))));
    Project::with_game(&format!("players: 2\n{}", rules.trim())).rpc(&calls).pop().unwrap()
}

#[test]
fn a_face_down_card_is_named_by_no_refusal_and_no_move() {
    let rules = r#"
zones: { deck: nobody }
kinds: { thing: {} }
cards: [{ id: gem, kind: thing, text: Shiny., when: 'false', copies: 3 }]
setup: game.deck.create(pool)
actions:
  play: { plays: game.deck.top(1) }
  hide: let card = game.deck.last; card.attach_to(game.deck.first); me.choose("pick", card);"#;
    let refusal = last_reply(rules, &["play deck.1"]).to_string();
    assert!(refusal.contains("face-down") && !refusal.contains("Gem") && !refusal.contains("Shiny"), "{refusal}");
    assert_eq!(last_reply(rules, &["hide"])["result"]["moves"], json!(["pick hidden.1"]));
}

#[test]
fn the_ending_does_not_undo_a_concession_or_stop_a_game_before_its_time() {
    let conceded = last_reply("actions: { wait: {} }\nending: finish(seats)", &["concede"]);
    assert_eq!(conceded["result"]["winners"], json!(["p2"]));
    for ending in ["me.choose(\"keep\", in_play)", "while me.act([\"stop\", \"wait\"]) != \"stop\" {}"] {
        let rules = format!("actions: {{ stop: {{}}, wait: {{}} }}\nscore: {{ base: 3 }}\nending: '{ending}'");
        assert_eq!(last_reply(&rules, &["wait"])["result"]["scores"]["p1"], 3, "{ending}");
    }
}

#[test]
fn set_up_offers_no_reaction() {
    let rules = "
zones: { hand: { per: seat, seen_by: holder }, table: { seen_by: all, in_play: true } }
kinds: { thing: {} }
cards: [{ id: trap, kind: thing, reacts: { to: entered, effect: signal.card.destroy() } }]
setup: me.hand.create(pool); game.table.create(pool);
actions: { wait: {} }";
    assert_eq!(last_reply(rules, &[])["result"]["moves"], json!(["wait"]));
}

#[test]
fn kinds_that_share_a_field_keep_its_order_and_must_agree_on_what_it_is() {
    let rules = |score| {
        format!(
            "
zones: {{ pile: all }}
kinds:
  hut: {{ fields: {{ size: {{ one_of: [small, large] }}, power: number }} }}
  tower: {{ fields: {{ size: {{ one_of: [small, medium, large, huge] }} }}, vars: {{ power: 2 }} }}
cards: [{{ id: mid, kind: tower, size: medium }}, {{ id: big, kind: tower, size: large }}]
setup: game.pile.create(pool)
actions: {{ wait: {{}} }}
score: {{ all: '{score}' }}"
        )
    };
    let score = |script| last_reply(&rules(script), &[])["result"]["scores"]["p1"].clone();
    assert_eq!(score(r#"game.pile.highest("size").where("id", "big").len"#), 1);
    assert_eq!(score(r#"game.pile.tower.sum("power")"#), 4);
    for script in [r#"game.pile.sum("power")"#, "game.pile.first.power"] {
        assert!(last_reply(&rules(script), &[]).to_string().contains("declare it differently"), "{script}");
    }
}

#[test]
fn cards_in_one_cell_give_it_once() {
    let cards = "- { id: count, effect: game.trail += in_play.cells.len }";
    let given = json!({ "given": { "zones": { "p1.hand": ["count"] }, "cells": { "a1": ["gem", "rock"] } } });
    assert_eq!(Table::after(cards, given, "play count").trail(), &json!([1]));
}
