//! A designer's own bots, and games that every bot must get right: fair ones, sealed moves and a shared score.

use serde_json::Value;

use crate::support::Project;

fn study(project: &Project, seats: &str, games: u32) -> Value {
    let output = project.run(&format!("sim game --games {games} --seats {seats} --json"));
    serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn score(report: &Value, seat: &str) -> f64 {
    report["seats"][seat]["score"]["estimate"].as_f64().unwrap()
}

const SAVING: &str = "
players: 2
vars: { gold: { per: seat, start: 0 }, points: { per: seat, start: 0 } }
actions:
  work: { args: { hours: 1..=3 }, effect: me.gold += hours }
  spend: { when: me.gold > 0, effect: me.points += me.gold * me.gold; me.gold = 0; }
turn: me.act([\"work\", \"spend\"]); if game.turn == 8 { finish(); }
score: { points: me.points }
bots:
  idler: { moves: { work: -hours, spend: -5 } }
  saver: { moves: { work: hours, spend: 'if game.round == 4 { 10 } else { 0 }' } }
  miser: me.gold
  broken: { moves: { work: 1 / (hours - 2) } }";

#[test]
fn a_designers_bot_follows_its_ratings_of_moves_or_of_positions() {
    let project = Project::with_game(&SAVING.replace("me.points }", "me.points, gold: me.gold }"));
    let (by_moves, by_position) = (study(&project, "idler,saver", 2), study(&project, "saver,miser", 2));
    assert_eq!([score(&by_moves, "p1"), score(&by_moves, "p2")], [4.0, 81.0]);
    assert_eq!(by_position["seats"]["p2"]["bot"], "miser");
    assert!(score(&by_position, "p2") >= 12.0 && score(&by_position, "p1") == 81.0, "{by_position}");
    assert_eq!(score(&study(&project, "mcts:40+saver,idler", 2), "p1"), 81.0);
}

#[test]
fn with_no_luck_a_search_sees_a_payoff_at_the_far_end_of_the_game() {
    let rules = "
players: 1
vars: { trees: { per: seat, start: 0 }, points: { per: seat, start: 0 } }
actions:
  fell: { when: game.turn == 1, effect: me.points += 5 }
  plant: { when: game.turn == 1, effect: me.trees += 1 }
  rest: { when: game.turn > 1, effect: 'for day in 0..500 { me.trees = max(me.trees, day - 500); }' }
turn: me.act([\"fell\", \"plant\", \"rest\"]); if game.turn == 30 { me.points += 50 * me.trees; finish(); }
score: { points: me.points }";
    let project = Project::with_game(rules);
    assert_eq!(["greedy", "mcts:16"].map(|bot| score(&study(&project, bot, 1), "p1")), [5.0, 50.0]);
}

#[test]
fn a_bot_that_is_unknown_or_fails_is_named() {
    let project = Project::with_game(SAVING);
    for command in ["sim game --seats savr,random", "play game --seats human,mcts+savr"] {
        let said = project.run(command).stderr;
        assert!(said.contains("`savr` is not a player of game") && said.contains("did you mean `saver`?"), "{said}");
    }
    let output = project.run("sim game --games 2 --seats broken,random");
    assert!(output.status != 0 && format!("{output:?}").contains("division by zero"), "{output:?}");
}

#[test]
fn a_designers_bot_cannot_peek() {
    let rules = "players: 1\nvars: { die: { start: 0, seen_by: nobody } }\nsetup: game.die = roll()\n\
        actions: { guess: { args: { face: 1..=6 }, effect: 'if face == game.die { finish(me); } finish([]);' } }\n\
        bots: { cheat: { moves: { guess: 'if face == game.die { 1 } else { 0 }' } } }";
    let wins = study(&Project::with_game(rules), "cheat", 60)["seats"]["p1"]["wins"].as_u64().unwrap();
    assert!((2..=20).contains(&wins), "{wins}");
}

#[test]
fn every_bot_has_even_results_in_games_that_are_fair_by_symmetry() {
    let draft = "zones: { deck: { seen_by: nobody }, hand: { per: seat, seen_by: holder }, kept: { per: seat, seen_by: all } }\n\
        kinds: { gem: { fields: { worth: number } } }\ncards: [{ id: 'gem-{worth}', kind: gem, for_each: { worth: 1..=30 } }]\n\
        setup: game.deck.create(pool); game.deck.shuffle(); seats.draw(3);\nscore: { gems: me.kept.sum(\"worth\") }\n\
        actions: { pick: { args: { gem: me.hand }, effect: gem.move_to(me.kept) } }\n\
        turn: seats.act_together(\"pick\"); seats.pass_round(\"hand\"); if game.turn == 2 { finish(); }";
    let guessing = "vars: { named: { per: seat, start: 0 } }\nactions: { name: { args: { number: 1..=3 }, effect: me.named = number } }\n\
        turn: seats.act_together(\"name\"); finish(seats.filter(|seat| seat.named % 3 + 1 == seat.next.named));";
    for rules in [draft, guessing] {
        let project = Project::with_game(&format!("players: 3\n{rules}"));
        for bot in ["random", "greedy", "mcts:16"] {
            let report = study(&project, &[bot; 3].join(","), 36);
            let wins = ["p1", "p2", "p3"].map(|seat| report["seats"][seat]["wins"].as_f64().unwrap());
            let mean = wins.iter().sum::<f64>() / 3.0;
            // Chance passes 13.8 once in a thousand.
            let chi_squared: f64 = wins.iter().map(|wins| (wins - mean).powi(2) / mean).sum();
            assert!(mean > 5.0 && chi_squared < 13.8, "{bot}: {wins:?}");
        }
    }
}

#[test]
fn bots_see_what_a_sealed_move_is_worth_and_raise_a_shared_score() {
    let take = "actions: { take: { args: { n: 1..=9 }, effect: HOLDER.points += n } }\nscore: { points: HOLDER.points }\nplayers: 2\n";
    let sealed =
        take.replace("HOLDER", "me") + "vars: { points: { per: seat } }\nturn: seats.act_together(\"take\"); finish();";
    let shared =
        take.replace("HOLDER", "game") + "vars: { points: 0 }\nturn: me.act(\"take\"); if game.turn == 2 { finish(); }";
    for (rules, best) in [(sealed, 9.0), (shared, 18.0)] {
        for seats in ["greedy,greedy", "mcts:200,mcts:200"] {
            let report = study(&Project::with_game(&rules), seats, 3);
            assert_eq!([score(&report, "p1"), score(&report, "p2")], [best; 2], "{seats}");
        }
    }
}

#[test]
fn greedy_spends_what_scores_only_as_leftovers_and_keeps_what_scores_in_full() {
    let rules = "players: 1\nvars: { coins: { per: seat, start: 6 }, mills: { per: seat } }
actions: { build: { when: me.coins >= 6, effect: me.coins -= 6; me.mills += 1; }, end: {} }
turn: while me.act([\"build\", \"end\"]) != \"end\" {} me.coins += 6; if game.turn == 2 { finish(); }
measures: { mills: me.mills }\n";
    for (coins, mills) in [("me.coins / 3", 2.0), ("me.coins", 0.0)] {
        let report = study(&Project::with_game(&format!("{rules}score: {{ coins: {coins} }}")), "greedy", 4);
        assert_eq!(report["measures"]["mills"]["p1"]["estimate"], mills, "{coins}");
    }
}

#[test]
fn greedy_gives_ending_the_turn_no_credit_for_what_comes_anyway() {
    let rules = "players: 1\nvars: { points: { per: seat } }
actions: { work: { when: me.points == 0, effect: me.points += 1 }, end: {} }
turn: while me.act([\"work\", \"end\"]) != \"end\" {} me.points += 5; if game.turn == 2 { finish(); }
score: { points: me.points }";
    assert_eq!(score(&study(&Project::with_game(rules), "greedy", 4), "p1"), 11.0);
}

#[test]
fn greedy_buys_a_dear_card_that_scores_only_once_it_is_played() {
    let project = Project::with_game(
        "players: 1\nzones: { market: { seen_by: all }, bought: { per: seat, seen_by: all } }
vars: { coins: { per: seat, start: 8, reset: turn } }
kinds: { ware: { fields: { cost: number, points: number } } }
cards: [{ id: boat, kind: ware, cost: 7, points: 4 }, { id: tower, kind: ware, cost: 8, points: 0 }]
actions:
  buy:
    args: { ware: 'game.market.at_most(\"cost\", me.coins)' }
    effect: me.coins -= ware.cost; ware.move_to(me.bought);
  end: {}
setup: game.market.create(pool)
turn: while me.act([\"buy\", \"end\"]) != \"end\" {} finish();
score: { points: me.bought.sum(\"points\") }
measures: { spent: me.bought.sum(\"cost\") }",
    );
    assert_eq!(study(&project, "greedy", 4)["measures"]["spent"]["p1"]["estimate"], 8.0);
}
