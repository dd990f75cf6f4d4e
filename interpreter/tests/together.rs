//! The rulings of `docs/together.md`: teams, moves at once, and several things in one move; and rows of zones.

use cardwright::Game;
use serde_json::json;

use crate::support::{Project, log_of};

fn play(rules: &str, players: usize, moves: &str) -> Game {
    Project::with_game(&format!("players: [{players}, 5]\n{}", rules.trim())).play(players, 1, moves)
}

fn ids(game: &Game, seat: &str, zone: &str) -> String {
    let view = game.view(seat).unwrap();
    let cards = view["zones"][zone].as_array().unwrap_or_else(|| panic!("{view}")).iter();
    Vec::from_iter(cards.map(|card| card["card"].as_str().unwrap_or("?"))).join(" ")
}

const PARTNERS: &str = "
teams: { Us: [p1, p3], Them: [p2, p4] }
zones: { stash: { per: team, seen_by: holder } }
vars: { points: { per: team, start: 0 }, plan: { per: team, start: 1, seen_by: holder } }
pieces: [gem]
actions:
  gain: me.points += 1 + me.rivals.len * 10 + me.team.len * 100
  hoard: me.stash.create(\"gem\"); me.plan = seats.stash.len;
  stop: finish()
  win: finish(me)
score: { points: me.points }";

#[test]
fn partners_share_their_variables_zones_and_wins() {
    let game = play(PARTNERS, 4, "gain; hoard; gain; hoard; stop");
    assert_eq!((game.scores(), game.winners()), (vec![442, 0, 442, 0], vec!["p1".into(), "p3".into()]));
    assert_eq!([ids(&game, "p4", "p2.stash"), ids(&game, "p3", "p2.stash")], ["gem gem", "? ?"]);
    assert_eq!(
        game.view("p4").unwrap()["vars"],
        json!({ "p1.points": 442, "p2.points": 0, "p1.plan": {}, "p2.plan": 2 })
    );
    let log = log_of(&game, "p1");
    assert!(log.contains(&"Us's points: 442.".into()), "{log:?}");
    assert_eq!(log.last().unwrap(), "The game is over: the team Us (p1, p3) wins.");
    assert_eq!(play(PARTNERS, 4, "gain; win").winners(), ["p2", "p4"]);
}

#[test]
fn a_team_may_be_short_and_a_seat_may_be_in_none() {
    assert_eq!(play(PARTNERS, 3, "gain; gain").scores(), [211, 121, 211]);
    assert_eq!(play(PARTNERS, 5, "gain; gain; gain; gain; win").winners(), ["p5"]);
}

#[test]
fn a_team_concedes_as_one() {
    assert_eq!(play(PARTNERS, 4, "concede").winners(), ["p2", "p4"]);
    let crew = "teams: { Crew: all }\nactions: { win: finish(me), lose: 'finish([])' }";
    assert_eq!(play(crew, 3, "win").winners(), ["p1", "p2", "p3"]);
    for lost in ["lose", "concede"].map(|text| play(crew, 3, text)) {
        assert!(lost.seat().is_none() && lost.winners().is_empty());
    }
}

#[test]
fn a_side_that_a_script_gives_wins_together_with_its_fallen() {
    let rules = "teams: { Wolves: 'seats.filter(|seat| seat.wolf)', Village: seats }
vars: { wolf: { per: seat, start: false, seen_by: holder } }
setup: p2.wolf = true; p3.wolf = true;
actions: { hang: p3.eliminate(), win: finish(me) }";
    assert_eq!(play(rules, 4, "hang; win").winners(), ["p2", "p3"]);
    assert_eq!(play(rules, 4, "win").winners(), ["p1", "p4"]);
}

#[test]
fn who_will_gives_those_that_did_not_pass_in_the_order_of_the_list() {
    let rules = "vars: { doubters: { type: seats } }\nactions: { doubt: {} }\nturn: game.doubters = p2.others.who_will(\"doubt\")";
    assert_eq!(play(rules, 4, "").moves(), ["doubt", "pass"]);
    assert_eq!(log_of(&play(rules, 4, "doubt; pass"), "p4")[1..], ["p1 has chosen.", "p3 has chosen."]);
    assert_eq!(play(rules, 4, "doubt; pass; doubt").view("p1").unwrap()["vars"]["doubters"], json!(["p4", "p1"]));
}

#[test]
fn hands_are_passed_round_in_one_line() {
    let rules = "zones: { hand: { per: seat, seen_by: holder } }\npieces: [a, b, c, d]
setup: p1.hand.create([\"a\", \"b\"]); p2.hand.create(\"c\"); p3.hand.create(\"d\");
actions: { left: seats.pass_round(\"hand\"), right: seats.reversed.pass_round(\"hand\") }";
    let hands = |game: &Game| ["p1", "p2", "p3"].map(|seat| ids(game, seat, &format!("{seat}.hand")));
    let game = play(rules, 3, "left");
    assert_eq!(hands(&game), ["d", "a b", "c"]);
    assert_eq!(log_of(&game, "p1")[2..4], ["Each hand is passed on: p1 to p2, p2 to p3, p3 to p1.", "Turn 2: p2."]);
    assert_eq!([ids(&game, "p1", "p2.hand"), ids(&game, "p3", "p2.hand")], ["a b", "? ?"]);
    assert_eq!(hands(&play(rules, 3, "right")), ["c", "d", "a b"]);
}

#[test]
fn a_card_goes_to_a_position_and_a_row_of_zones_is_a_list() {
    let rules =
        "zones: { pile: { seen_by: all, count: 3 }, slot: { per: seat, seen_by: all, count: 2 } }\npieces: [a, b, c, d]
setup: game.pile_1.create([\"a\", \"b\", \"c\"]); game.pile[2].create(\"d\");
actions:
  put: { args: { card: game.pile_1.cards + game.pile_3.cards, at: -1..=9 }, effect: 'card.move_to(game.pile_1, at)' }
  keep: { args: { slot: me.slot }, effect: game.pile.last.move_to(slot) }";
    let pile = |moves| ids(&play(rules, 2, moves), "p1", "pile_1");
    let piles = ["put d 1", "put d 9", "put d -1", "put a 1", "put c 1"].map(pile);
    assert_eq!(piles, ["a d b c", "a b c d", "d a b c", "b a c", "a c b"]);
    assert_eq!(ids(&play(rules, 2, "keep p1.slot_2"), "p2", "p1.slot_2"), "d");
}

const MARKET: &str = "
zones: { hand: { per: seat, seen_by: holder }, till: all }
vars: { kept: { type: numbers } }
kinds: { coin: { fields: { worth: number } } }
cards: [{ id: 'c{worth}', kind: coin, for_each: { worth: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18] } }]
setup: for seat in seats { seat.hand.create(pool); seat.hand.create(\"c1\", 2); }
actions:
  buy:
    args:
      price: [3, 40]
      pay: { from: me.hand, min: 1, max: 5, when: pay.sum(\"worth\") == price }
    effect: pay.move_to(game.till)
  keep: { args: { dice: { from: [6, 6, 2], max: 2 } }, effect: game.kept = dice }
  swap:
    args:
      give: { from: me.hand, count: 2 }
      take: { from: me.next.hand, min: 1, when: take.len <= give.len }
    effect: give.move_to(me.next.hand); take.move_to(me.hand);";

#[test]
fn a_list_is_offered_by_example_and_any_that_fits_is_legal_in_any_order() {
    let game = play(MARKET, 2, "");
    let listed = |start: &str| Vec::from_iter(game.moves().into_iter().filter(|text| text.starts_with(start)));
    assert!(["c3", "c1+c2", "c1+c1+c1"].iter().all(|pay| listed("buy 3 ").contains(&format!("buy 3 {pay}"))));
    assert_eq!((listed("buy 3 ").len(), listed("buy 40 ").len()), (3, 24));
    assert_eq!(listed("keep"), ["keep none", "keep 6", "keep 6+6", "keep 2", "keep 6+2"]);
    assert!(listed("swap").len() <= 24 && !listed("buy").contains(&"buy 40 c6+c7+c8+c9+c10".into()));
    for text in game.moves() {
        game.clone().play(&text).unwrap();
    }
    let game = play(MARKET, 2, "buy 40 c10+c9 + c6+C7+c8");
    assert_eq!(
        (ids(&game, "p2", "till"), &log_of(&game, "p2")[1]),
        ("c6 c7 c8 c9 c10".into(), &"p1: buy 40 c6+c7+c8+c9+c10".into())
    );
    assert_eq!(play(MARKET, 2, "keep 2+6").view("p1").unwrap()["vars"]["kept"], json!([6, 2]));
    assert!(ids(&play(MARKET, 2, "swap c5+c4 p2.hand.9+p2.hand.7"), "p1", "p1.hand").starts_with("c7 c9 c1 c2 c3 c6"));
}

#[test]
fn a_list_is_refused_with_its_reason() {
    let refusals = [
        ("buy 3 c1+c3", "the pay needs `pay.sum(\"worth\") == price`"),
        ("buy 3 none", "the pay must have 1 to 5 items, and has 0"),
        ("buy 3 c1+gold", "`gold` cannot be in the pay"),
        ("buy 3 c1+", "the pay is missing"),
        ("keep 2+2", "`2` can be picked only 1 time"),
        ("keep 6 2", "`2` is more than the move takes"),
        ("swap c1 p2.hand.1", "the give must have 2 items, and has 1"),
    ];
    let mut game = play(MARKET, 2, "");
    for (text, reason) in refusals {
        let error = game.play(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn a_played_card_and_a_reaction_can_take_a_list() {
    let rules = "zones: { hand: { per: seat, seen_by: holder } }\nvars: { total: 0 }\nsignals: { cast: { seat: seat, card: card } }
kinds: { spell: { announce: cast } }
cards:
- { id: bolt, kind: spell, args: { powers: { from: 1..=9, count: 3 } }, effect: game.total += powers.sum() }
- { id: ward, kind: spell, reacts: { to: cast, args: { cut: { from: 1..=9, min: 2 } }, effect: game.total -= 100 * cut.sum() } }
setup: p1.hand.create(\"bolt\"); p2.hand.create(\"ward\");
actions: { play: { plays: me.hand }, wait: {} }";
    let game = play(rules, 2, "play bolt 9+8+7; play ward 9+4+1");
    assert_eq!(game.view("p1").unwrap()["vars"]["total"], 24 - 1400);
}
