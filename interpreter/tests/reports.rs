//! What a study says of teams, drafts, actions, rounds and skill, in games whose truth is known.

use serde_json::{Value, json};

use crate::lab::{holds, json, kinds};
use crate::support::Project;

/// Both seats hold every card at some time, or see it taken.
const DRAFT: &str = "
name: Draft
players: 2
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  kept: { per: seat, seen_by: all }
vars: { luck: { per: seat, start: 0 } }
kinds: { token: { fields: { points: { type: number, default: 1 }, mark: number } } }
kind: token
cards: [{ id: 'card-{mark}', for_each: { mark: [1, 2, 3, 4, 5, 6] } }]
actions: { pick: { args: { card: me.hand }, effect: card.move_to(me.kept) } }
setup: game.deck.create(pool); game.deck.shuffle(); for seat in seats { seat.luck = roll(); seat.draw(3); }
turn: seats.act_together(\"pick\"); seats.pass_round(\"hand\"); if game.turn == 3 { finish(); }
score: { luck: me.luck, cards: me.kept.sum(\"points\") }
";

/// Each of two seats draws one card of eight.
const CREW: &str = "
name: Crew
players: 2
teams: { Crew: all }
zones: { deck: { seen_by: nobody }, hand: { per: seat, seen_by: holder } }
vars: { luck: 0 }
kinds: { token: { fields: { points: { type: number, default: 0 }, mark: number } } }
kind: token
cards: [{ id: 'card-{mark}', for_each: { mark: [1, 2, 3, 4, 5, 6, 7, 8] } }]
setup: game.deck.create(pool); game.deck.shuffle(); seats.draw(1); game.luck = roll();
actions: { stop: 'if me.score > 4 { finish(seats); } else { finish([]); }' }
score: { points: game.luck + seats.hand.sum(\"points\") }
";

/// Four rounds, in each of which a seat takes from 1 to 9 gold.
const RACE: &str = "
name: Race
players: 2
vars: { gold: { per: seat, start: 0 } }
actions:
  take: { args: { n: 1..=9 }, effect: me.gold += n }
  retire: { when: me.gold > 99 }
turn: me.act([\"take\", \"retire\"]); if game.turn == 8 { finish(); }
score: { gold: me.gold }
measures: { <b>purse: 2 * me.gold, turns: game.turn }
";

const PLANT: &str = "patch: { cards: { card-2: { points: 9 } } }";

fn named<'r>(report: &'r Value, kind: &str) -> &'r Value {
    let findings = report["findings"].as_array().unwrap();
    &findings.iter().find(|finding| finding["kind"] == kind).unwrap_or_else(|| panic!("{findings:?}"))["cards"]
}

#[test]
fn a_broken_card_in_a_draft_is_found_by_who_takes_it() {
    let project = Project::with_game(&format!("{DRAFT}{PLANT}"));
    let report = json(&project, "sim game --games 300");
    assert_eq!(named(&report, "too-strong"), &json!(["card-2"]));
    let taken = &report["cards"]["card-2"]["taken"];
    assert_eq!(
        (&taken["times"], &taken["by"], &taken["win_rate"]["estimate"]),
        (&json!(300), &json!("pick"), &json!(1.0))
    );
    // It is one of three, and two times in three it is then one of two. The last card is no choice.
    assert!(holds(&taken["rate"], (1.0 / 3.0 + 1.0 / 3.0) / (1.0 + 2.0 / 3.0)), "{taken}");
}

#[test]
fn a_sure_lift_that_is_too_small_to_call_is_still_named() {
    let game = "
players: 1
zones: { deck: { seen_by: nobody }, hand: { per: seat, seen_by: holder } }
kinds: { gem: { fields: { points: { type: number, default: 0 } } } }
cards: [{ id: ruby, name: Ruby, kind: gem, points: 2 }, { id: glass, kind: gem, copies: 5 }]
vars: { luck: { start: 0 } }
setup: 'game.deck.create(pool); game.deck.shuffle(); seats.draw(3); game.luck = roll(1, 100).first;'
turn: finish()
score: { gems: 'me.hand.sum(\"points\") + game.luck' }
";
    let said = Project::with_game(game).run("sim game --games 20000").stdout.replace("\n  ", " ");
    assert!(said.contains("No card stands out") && said.contains("The nearest is Ruby"), "{said}");
}

#[test]
fn a_card_that_steals_makes_no_draft_and_a_piece_is_not_missed() {
    let game = "
players: 2
pieces: [pawn]
zones: { deck: { seen_by: nobody }, hand: { per: seat, seen_by: holder }, kept: { per: seat, seen_by: all } }
kinds: { gem: { effect: card.move_to(me.kept) }, trick: {} }
cards:
- { id: ruby, kind: gem, copies: 12 }
- { id: thief, kind: trick, copies: 6, effect: 'me.next.hand.sample(1).move_to(me.hand)' }
actions: { play: { plays: me.hand } }
setup: 'game.deck.create(pool.gem + pool.trick); game.deck.shuffle(); seats.draw(2); game.deck.create(\"pawn\").destroy();'
turn: me.draw(1); me.act(\"play\"); if game.turn == 10 { finish(); }
score: { gems: me.kept.len }
";
    let report = json(&Project::with_game(game), "sim game --games 200");
    assert!(report["cards"]["ruby"]["taken"].is_null() && report["cards"]["thief"]["played"].as_u64() > Some(200));
    assert!(!kinds(&report).iter().any(|kind| kind.starts_with("never-")), "{}", report["findings"]);
}

#[test]
fn of_two_cards_that_win_the_one_that_wins_by_far_more_is_named() {
    let strongest = |points: u32| {
        let patch = format!("patch: {{ cards: {{ card-2: {{ points: {points} }}, card-3: {{ points: 9 }} }} }}");
        // Of eighteen cards, the two seldom meet.
        let marks = Vec::from_iter((6..=18).map(|mark| mark.to_string())).join(", ");
        let report = json(
            &Project::with_game(&(DRAFT.replace("6]", &format!("{marks}]")) + patch.as_str())),
            "sim game --games 400",
        );
        assert_eq!(named(&report, "too-strong").as_array().unwrap().len(), 2);
        kinds(&report).contains(&"strongest").then(|| named(&report, "strongest").clone())
    };
    assert_eq!([strongest(40), strongest(10)], [Some(json!(["card-2"])), None]);
}

#[test]
fn a_card_that_is_bought_is_taken_and_one_that_is_played_is_not() {
    let shop = DRAFT
        .replace("deck: { seen_by: nobody }", "deck: { seen_by: all }")
        .replace("seat.draw(3)", "seat.draw(1)")
        .replace("actions: {", "actions: { buy: { args: { card: game.deck }, effect: card.move_to(me.hand) },")
        .replace("seats.act_together(\"pick\"); seats.pass_round(\"hand\");", "me.act(\"buy\"); me.act(\"pick\");");
    let report = json(&Project::with_game(&shop), "sim game --games 40 --seats greedy,random");
    let taken = Vec::from_iter(report["cards"].as_object().unwrap().values().map(|card| &card["taken"]));
    assert!(taken.iter().all(|taken| taken["by"] == "buy"), "{taken:?}");
    let total = |key: &str| taken.iter().map(|taken| taken[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!((total("times"), total("offered")), (40 * 3, 40 * (4 + 3 + 2)));
}

#[test]
fn a_card_that_the_rules_award_is_judged_and_one_played_unseen_is_counted() {
    let rules = DRAFT
        .replace("seen_by: holder", "seen_by: others")
        .replace("per: seat, seen_by: all", "per: seat, seen_by: all, in_play: true")
        .replace("seat.draw(3)", "seat.draw(1); game.deck.first.move_to(seat.kept)")
        .replace("card.move_to(me.kept)", "card.show_to(seats)")
        .replace("seats.pass_round(\"hand\"); if game.turn == 3 { finish(); }", "finish();");
    let report = json(&Project::with_game(&format!("{rules}{PLANT}")), "sim game --games 200");
    assert_eq!(
        (named(&report, "too-strong"), &report["cards"]["card-2"]["taken"]["by"]),
        (&json!(["card-2"]), &Value::Null)
    );
    assert_eq!(
        report["cards"].as_object().unwrap().values().map(|card| card["played"].as_u64().unwrap()).sum::<u64>(),
        400
    );
}

#[test]
fn partners_who_always_win_are_never_said_to_lose() {
    let rules =
        DRAFT.replace("players: 2", "players: 3").replace("draw(3)", "draw(2)").replace("turn == 3", "turn == 2");
    let rules = rules.replace("finish()", "finish(seats.filter(|seat| seat.index != 1))");
    let project = Project::with_game(&rules);
    let text = project.run("sim game --games 50").stdout;
    assert!(text.contains("p1 and p3 won 100.0% of them together") && text.contains("No card can be judged"), "{text}");
    assert!(!text.contains("p1 (random)") && !text.contains("No card stands out"), "{text}");

    let report = json(&Project::with_game(&format!("{rules}teams: {{ Odd: [p1, p3] }}")), "sim game --games 50");
    assert_eq!(report["teams"]["Odd"]["wins"], 50);
    assert_eq!(kinds(&report), ["stronger", "unmeasured"]);
    assert!(report["cards"]["card-1"]["has_lift"] == false && report["unmeasured"]["lift"].is_string(), "{report}");
}

#[test]
fn a_crew_has_one_win_rate_and_its_cards_are_judged_by_wins_or_by_score() {
    let report = json(&Project::with_game(CREW), "sim game --games 600");
    assert!(holds(&report["teams"]["Crew"]["win_rate"], 1.0 / 3.0), "{report}");
    assert_eq!(kinds(&report), ["win-rate", "too-few"]);
    let report = json(&Project::with_game(&format!("{CREW}{PLANT}")), "sim game --games 300");
    assert!(named(&report, "too-strong") == &json!(["card-2"]) && holds(&report["cards"]["card-2"]["lift"], 2.0 / 3.0));

    let hopeless = Project::with_game(&format!("{}{PLANT}", CREW.replace("score > 4", "score > 99")));
    let report = json(&hopeless, "sim game --games 300");
    let card = &report["cards"]["card-2"];
    assert_eq!((named(&report, "too-strong"), &card["has_lift"]), (&json!(["card-2"]), &json!(false)));
    assert!(holds(&card["score_lift"], 9.0), "{card}");
}

#[test]
fn actions_measures_and_the_lead_are_followed_round_by_round() {
    let project = Project::with_game(RACE);
    let report = json(&project, "sim game --games 200 --report page.html");
    assert_eq!(
        (&report["actions"]["take"]["used"], &report["actions"]["retire"]["rate"]),
        (&json!(1600), &Value::Null)
    );
    assert!(kinds(&report).contains(&"never-possible"));
    let rounds = report["rounds"].as_array().unwrap();
    let turns = Vec::from_iter(rounds.iter().map(|round| &round["measures"]["turns"]["p1"]["estimate"]));
    assert_eq!(turns, [2.0, 4.0, 6.0, 8.0]);
    assert!(
        holds(&rounds[1]["measures"]["<b>purse"]["p2"], 20.0) && holds(&rounds[0]["lead"], 80.0 / 27.0),
        "{rounds:?}"
    );
    assert_eq!(report["measures"]["<b>purse"], rounds[3]["measures"]["<b>purse"]);
    assert_eq!((&report["early_leader"], &rounds[3]["leader"]), (&rounds[1]["leader"], &Value::Null));
    assert!(holds(&report["early_leader"]["win_rate"], 0.75), "{}", report["early_leader"]);
    let page = project.read("page.html");
    assert!(page.contains("&lt;b&gt;purse by round") && page.contains("<polyline") && !page.contains("<b>"));

    let golf = RACE.replace("me.gold += n", "'if game.turn < 3 { me.gold += 2 * n + me.index; }'") + "wins: lowest";
    let report = json(&Project::with_game(&golf), "sim game --games 50");
    assert!(report["early_leader"]["win_rate"]["estimate"] == 1.0 && kinds(&report).contains(&"runaway-leader"));
}

#[test]
fn a_sample_of_random_games_is_followed_and_every_game_of_bots_that_think() {
    let project = Project::with_game(RACE);
    let followed =
        |seats| json(&project, &format!("sim game --games 240 --seats {seats}"))["rounds"][0]["games"].clone();
    assert_eq!([followed("random,random"), followed("random,greedy")], [203, 240]);
}

#[test]
fn a_measure_is_checked_and_its_fault_has_a_place() {
    for (measure, command, words) in [
        ("me.glod", "check game", "did you mean `gold`?"),
        ("'me.gold = 1; 2'", "check game", "a measure"),
        ("6 / (game.turn - 4)", "sim game --games 1", "zero"),
    ] {
        let output = Project::with_game(&RACE.replace("2 * me.gold", measure)).run(command);
        let printed = format!("{}{}", output.stdout, output.stderr);
        assert!(output.status == 1 && printed.contains(words) && printed.contains("ruleset.yaml:10"), "{printed}");
    }
}

#[test]
fn a_score_that_makes_no_sense_before_the_end_fails_no_game() {
    let project = Project::with_game(&RACE.replace("{ gold: me.gold }", "{ gold: me.gold / (game.turn / 8) }"));
    let report = json(&project, "sim game --games 20");
    assert!(report["early_leader"].is_null() && report["unmeasured"]["lead"].is_string(), "{report}");
}

#[test]
fn skill_is_seen_where_moves_matter_and_not_where_dice_decide() {
    let verdict = |rules: &str| json(&Project::with_game(rules), "sim game --games 40 --skill greedy");
    let report = verdict(RACE);
    assert!(kinds(&report).contains(&"skill") && holds(&report["skill"]["extra_score"], 16.0), "{}", report["skill"]);
    let report = verdict(&RACE.replace("+= n", "+= roll()"));
    assert!(kinds(&report).contains(&"no-skill") && report["skill"]["extra_wins"]["estimate"] == 0.0);
}

#[test]
fn shards_merge_with_every_figure() {
    for rules in [DRAFT, CREW, RACE] {
        let (project, sim) = (Project::with_game(rules), "sim game --games 21 --skill greedy --json");
        for shard in 1..=2 {
            project.write(&format!("{shard}.json"), project.run(&format!("{sim} --shard {shard}/2")).stdout);
        }
        let merged = project.run("merge 2.json 1.json --json");
        assert_eq!((merged.status, merged.stdout), (0, project.run(sim).stdout));
    }
}

#[test]
fn a_study_that_runs_out_of_time_can_be_repeated() {
    let project = Project::with_game(RACE);
    let mut timed = json(&project, "sim game --minutes 0.001 --jobs 3");
    let (games, told) = (timed["games"].clone(), timed["findings"].as_array_mut().unwrap().remove(0));
    assert!(told["text"].as_str().unwrap().contains(&format!("`--games {games}`")), "{told}");
    assert_eq!(timed, json(&project, &format!("sim game --games {games}")));

    let compare = "compare game --vary wins=lowest";
    let timed = json(&project, &format!("{compare} --minutes 0.001 --jobs 3"));
    assert_eq!(timed, json(&project, &format!("{compare} --games {}", timed["games"])));
    let wrong = ["--minutes 0", "--minutes inf", "--minutes 1 --shard 1/2 --json", "--skill human"];
    assert_eq!(wrong.map(|flags| project.run(&format!("sim game {flags}")).status), [2; 4]);
}

#[test]
fn a_star_needs_more_evidence_the_more_values_are_tried() {
    // The option only uses up rolls, so each side has other luck and the same odds.
    let project = Project::with_game(
        "name: Dice\nplayers: 2\noptions: { n: 0 }\nvars: { points: { per: seat, start: 0 } }\n\
         actions: { stop: finish() }\nscore: { points: me.points }\n\
         setup: for i in 0..options.n { roll(); } for seat in seats { seat.points = roll(); }",
    );
    let values = Vec::from_iter((1..=32).map(|n| (2 * n).to_string())).join(",");
    let is_starred = |seed: &u64| {
        let study = project.run(&format!("compare game --vary n={values} --games 40 --seed {seed} --json")).stdout;
        assert!(study.contains("\"stands_out\":false"), "{study}");
        study.contains("\"stands_out\":true")
    };
    assert!((0..8).filter(is_starred).count() <= 1);
}
