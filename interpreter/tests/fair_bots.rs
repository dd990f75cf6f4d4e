//! A bot does no better than chance at a secret until it has evidence, and then it uses the evidence.

use serde_json::Value;

use crate::support::Project;

const GAMES: u64 = 60;
const DICE: &str = "kinds: { die: { fields: { pips: number } } }
cards: [{ id: 'die-{pips}', kind: die, for_each: { pips: [1, 2, 3, 4, 5, 6] } }]\n";
const GUESS: &str = "finish(if p1.choose(\"guess\", 1..=6) == SECRET { p1 } else { p2 })";

/// Of `greedy` as `p1`, which wins by guessing `secret` in a turn that starts with `before`.
fn wins(declarations: &str, before: &str, secret: &str) -> u64 {
    let turn = format!("turn: |\n  {before}\n  {};", GUESS.replace("SECRET", secret));
    wins_in(&format!("players: 2\n{DICE}{declarations}\n{turn}"), "greedy,random")
}

fn wins_in(rules: &str, seats: &str) -> u64 {
    let output = Project::with_game(rules).run(&format!("sim game --games {GAMES} --seats {seats} --json"));
    let report: Value = serde_json::from_str(&output.stdout).expect(&output.stderr);
    assert_eq!(report["errors"], 0, "{report}");
    report["seats"]["p1"]["wins"].as_u64().unwrap()
}

/// One in six comes to 10, and to more than this once in a thousand runs.
const BY_CHANCE: u64 = 20;

#[test]
fn no_bot_guesses_a_hidden_die_wherever_it_is_kept() {
    let (cup, var) = ("zones: { cup: nobody, tray: all }\n", "vars: { die: { seen_by: nobody } }\n");
    let deal = "game.cup.create(pool); game.cup.shuffle();";
    let ways = [
        ("", "let die = roll();", "die"),
        ("", "let die = (1..=6).sample(1)[0];", "die"),
        (&format!("{var}setup: game.die = roll()"), "", "game.die"),
        (var, "game.die = p2.choose_secretly(\"hide\", 1..=6);", "game.die"),
        (&format!("{cup}setup: {deal}"), "let die = game.cup.first.pips;", "die"),
        (&format!("{cup}{var}setup: {deal} game.die = game.cup.first.pips;"), "", "game.die"),
        (&format!("{cup}setup: game.cup.create(pool.where(\"pips\", roll()))"), "", "game.cup.first.pips"),
        (cup, "game.tray.create(pool).move_to(game.cup); game.cup.shuffle(); let die = game.cup.first.pips;", "die"),
        (
            "zones: { quiz: { seen_by: all, covers: [pips] } }\nsetup: game.quiz.create(pool.sample(1))",
            "",
            "game.quiz.first.pips",
        ),
        (
            "boards: { field: { square: 1, seen_by: owner } }\nsetup: field.cells.create(pool.sample(1), p2)",
            "",
            "field.cards.first.pips",
        ),
    ];
    for (declarations, before, secret) in ways {
        let wins = wins(declarations, before, secret);
        assert!(wins <= BY_CHANCE, "{wins} wins with {declarations} {before}");
    }
}

#[test]
fn no_bot_guesses_a_die_by_the_branch_that_asks_it() {
    let arms = Vec::from_iter((1..=6).map(|pips| format!("{pips} => {},", GUESS.replace("SECRET", &pips.to_string()))));
    let rules = format!("players: 2\nturn: |\n  switch roll() {{ {} _ => finish([]) }}", arms.join(" "));
    assert!(wins_in(&rules, "greedy,random") <= BY_CHANCE);
}

#[test]
fn a_bot_uses_what_it_has_been_shown_told_or_can_work_out() {
    let var = "vars: { die: { seen_by: nobody } }\n";
    let hand = "zones: { hand: { per: seat, seen_by: others } }\nsetup: p1.hand.create(pool.sample(1))";
    let ways = [
        (var, "game.die = roll(); game.reveal(\"die\", p1);", "game.die"),
        (var, "game.die = roll(); p1.tell(`Twice it is ${game.die * 2}.`);", "game.die"),
        (hand, "p1.hand.reveal(\"pips\");", "p1.hand.first.pips"),
        (hand, "for pips in 1..=5 { p1.hand.reveal_which(\"pips\", pips); }", "p1.hand.first.pips"),
        (var, "game.die += p2.choose(\"add\", 1..=3); game.die += p2.choose(\"add\", 0..=3);", "game.die"),
    ];
    for (declarations, before, secret) in ways {
        assert_eq!(wins(declarations, before, secret), GAMES, "{before}");
    }
}

#[test]
fn a_bot_that_knows_a_total_does_not_know_its_parts() {
    let before = "game.dice = roll(2); seats.tell(`They make ${game.dice.sum()}.`);";
    // The best guess is right 11 times in 36.
    let wins = wins("vars: { dice: { type: dice, seen_by: nobody } }", before, "game.dice[0]");
    assert!((9..=30).contains(&wins), "{wins}");
}

#[test]
fn no_bot_finds_the_wolf_from_a_night_that_tells_it_nothing() {
    let night = "turn: |
  for wolf in seats.filter(|seat| IS_WOLF) { game.prey = wolf.choose_secretly(\"stalk\", wolf.others); }
  let seat = p1.choose(\"accuse\", p1.others);
  finish(if IS_WOLF { p1 } else { p2 });";
    let as_variable =
        "vars: { wolf: { per: seat, start: false, seen_by: holder }, prey: { type: seat, seen_by: nobody } }
setup: p1.others.sample(1).first.wolf = true";
    let as_card = "zones: { deck: nobody, hand: { per: seat, seen_by: holder } }\npieces: [wolf, sheep]
vars: { prey: { type: seat, seen_by: nobody } }
setup: game.deck.create(\"wolf\"); game.deck.create(\"sheep\", 5); game.deck.shuffle(); p1.others.draw(1);";
    for (roles, is_wolf) in [(as_variable, "seat.wolf"), (as_card, "!seat.hand.where(\"id\", \"wolf\").is_empty")] {
        let rules = format!("players: 7\n{roles}\n{}", night.replace("IS_WOLF", is_wolf));
        let wins = wins_in(&rules, &format!("greedy{}", ",random".repeat(6)));
        assert!(wins <= BY_CHANCE, "{wins} wins with {roles}");
    }
}

#[test]
fn a_bot_plays_for_its_team() {
    let rules = "players: 4\nteams: { Us: [p1, p3], Them: [p2, p4] }\nvars: { points: { per: seat } }\nscore: { points: me.points }
turn: p1.choose(\"give\", p1.others).points += 1; finish();";
    let output = Project::with_game(rules).run("sim game --games 20 --seats greedy,random,random,random --json");
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!([&report["seats"]["p1"]["wins"], &report["seats"]["p3"]["wins"]], [20, 20], "{report}");
}
