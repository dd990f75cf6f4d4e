//! `sim`, `merge` and `compare`.

use serde_json::Value;

use crate::support::Project;

/// Each seat draws some of forty cards and plays one. The bigger hand tends to win, whatever is in it.
const ALIKE: &str = "
name: Alike
players: 2
options: { bonus: 0 }
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
vars: { luck: { per: seat, start: 0 } }
kinds: { token: { fields: { points: { type: number, default: 0 }, mark: number } } }
kind: token
cards:
- { id: 'card-{mark}', for_each: { mark: [MARKS] } }
actions: { play: { plays: me.hand } }
setup: |
  game.deck.create(pool);
  game.deck.shuffle();
  for seat in seats { seat.luck = roll(); seat.draw(2 * roll() + 2); }
turn: me.act(\"play\"); if game.turn == 2 { finish(); }
score:
  luck: 2 * me.luck + me.hand.len + me.index * options.bonus
  cards: me.hand.sum(\"points\")
";

fn alike() -> Project {
    Project::with_game(&ALIKE.replace("MARKS", &Vec::from_iter((1..=40).map(|mark| mark.to_string())).join(", ")))
}

pub fn json(project: &Project, arguments: &str) -> Value {
    let output = project.run(&format!("{arguments} --json"));
    assert_eq!(output.status, 0, "{}", output.stderr);
    serde_json::from_str(&output.stdout).unwrap()
}

pub fn holds(interval: &Value, figure: f64) -> bool {
    (interval["low"].as_f64().unwrap()..=interval["high"].as_f64().unwrap()).contains(&figure)
}

pub fn kinds(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|finding| finding["kind"].as_str().unwrap()).collect()
}

#[test]
fn the_report_is_the_same_for_any_jobs_and_after_a_merge() {
    let project = alike();
    for sim in ["sim game --games 101 --seed 4 --json", "sim kuhn-poker --games 7 --seats mcts:10,greedy --json"] {
        let whole = project.run(&format!("{sim} --jobs 1")).stdout;
        assert!(whole.starts_with("{\"games\":"), "{whole}");
        assert_eq!(project.run(&format!("{sim} --jobs 5")).stdout, whole);
        for shard in 1..=3 {
            project.write(&format!("{shard}.json"), project.run(&format!("{sim} --shard {shard}/3")).stdout);
        }
        assert_eq!(project.run("merge 3.json 1.json 2.json --json").stdout, whole);
    }
}

#[test]
fn merge_refuses_a_missing_repeated_foreign_altered_or_newer_shard() {
    let project = alike();
    let sim = |file, flags| _ = project.write(file, project.run(&format!("sim game --games 9 --json {flags}")).stdout);
    sim("1.json", "--shard 1/2");
    sim("2.json", "--shard 2/2");
    sim("seed.json", "--shard 2/2 --seed 1");
    sim("whole.json", "");
    project.write("altered.json", project.read("2.json").replace("\"counts\":{\"games\":4", "\"counts\":{\"games\":5"));
    project.write("rulesets/game/ruleset.yaml", project.read("rulesets/game/ruleset.yaml").replace("2 * me", "3 * me"));
    sim("rules.json", "--shard 2/2");
    for (files, words) in [
        ("1.json", "lacks `2/2`"),
        ("1.json 2.json 2.json", "given twice"),
        ("1.json seed.json", "`--seed` is 1, not 0"),
        ("1.json rules.json", "fingerprint"),
        ("1.json altered.json", "has been changed"),
        ("whole.json", "is not a shard"),
    ] {
        let output = project.run(&format!("merge {files}"));
        assert!(output.status == 1 && output.stdout.is_empty() && output.stderr.contains(words), "{output:?}");
        assert!(output.stderr.contains("[wrong-shard]"));
    }
    project.write("newer.json", r#"{"shard": {"format": 2, "counts": "of another shape"}}"#);
    assert!(project.run("merge 1.json newer.json").stderr.contains("[format]: `newer.json` is in format 2"));
}

#[test]
fn random_play_matches_the_known_figures() {
    let report = json(&Project::new(), "sim tic-tac-toe --games 3000");
    assert!(holds(&report["seats"]["p1"]["win_rate"], 737.0 / 1260.0) && holds(&report["draw_rate"], 8.0 / 63.0));
    assert_eq!(kinds(&report), ["seat-advantage"]);
    assert!(holds(&json(&Project::new(), "sim kuhn-poker --games 3000")["seats"]["p1"]["score"], 0.125));
}

#[test]
fn the_bots_beat_random_play() {
    let wins = |arguments: &str| json(&Project::new(), arguments)["seats"]["p2"]["wins"].as_u64().unwrap();
    assert!(wins("sim connect-four --games 6 --seats random,mcts:60") >= 5);
    assert_eq!(wins("sim phylogenome --games 1 --seats random,greedy"), 1);
}

#[test]
fn when_all_cards_are_alike_few_intervals_miss_zero_and_none_is_too_strong() {
    let (project, mut misses) = (alike(), 0);
    for seed in 0..5 {
        let report = json(&project, &format!("sim game --games 400 --seed {seed}"));
        misses += report["cards"].as_object().unwrap().values().filter(|card| !holds(&card["lift"], 0.0)).count();
        assert!(!kinds(&report).contains(&"too-strong"), "{}", report["findings"]);
    }
    assert!((3..=18).contains(&misses), "{misses} of 200");
}

#[test]
fn a_planted_card_tops_the_table_and_an_unplayable_one_is_named() {
    let project = alike();
    let patch = "card-7: { points: 40, name: '=<b>Giant' }, card-9: { when: 'false' }";
    project.write("plant.yaml", format!("format: 1\npatch: {{ cards: {{ {patch} }} }}"));
    let sim = "sim game --games 300 --mod plant.yaml";
    let text = project.run(&format!("{sim} --report page.html")).stdout;
    assert!(text.contains("looks too strong") && text.contains("never played: Card 9."), "{text}");
    assert!(text.split("\nCards").nth(1).unwrap().lines().nth(1).unwrap().starts_with("* =<b>Giant"), "{text}");
    let page = project.read("page.html");
    assert!(
        page.contains("=&lt;b&gt;Giant") && page.contains("<svg") && !page.contains("<b>") && !page.contains("http")
    );
    assert!(project.run(&format!("{sim} --csv")).stdout.contains("\ncard-7,'=<b>Giant,"));
}

#[test]
fn a_game_that_fails_is_counted_with_its_seed_and_the_rest_go_on() {
    let project =
        Project::with_game("name: Odds\nplayers: 1\nactions: { go: 'let n = 6 / (roll() - 1); finish(me);' }");
    let output = project.run("sim game --games 60 --json");
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    let (errors, wins) = (report["errors"].as_u64().unwrap(), report["seats"]["p1"]["wins"].as_u64().unwrap());
    assert!(output.status == 1 && errors > 0 && wins > 0 && errors + wins == 60, "{report}");
    let again = format!("--seed {} --games 1", report["faults"][0]["seeds"][0]);
    assert!(output.stderr.contains(&again) && output.stderr.contains("ruleset.yaml:4"), "{}", output.stderr);
    assert_eq!(project.run(&format!("sim game {again}")).status, 1);
}

#[test]
fn decks_change_seats() {
    let project = alike();
    let ruleset = "format: 1\nname: Decks\nplayers: 2\nzones: { deck: { per: seat, seen_by: nobody } }\n\
        kinds: { k: {} }\ncards: [{ id: good, kind: k }, { id: bad, kind: k }]\n\
        deck_list: { cards: { from: pool, count: 1 } }\nactions: { stop: finish() }\n\
        setup: for seat in seats { seat.deck.create(seat.deck_list); }\nscore: { good: 'me.deck.where(\"id\", \"good\").len' }";
    project.write("rulesets/game/ruleset.yaml", ruleset).write("a.txt", "1 bad").write("b.txt", "1 good");
    let report = json(&project, "sim game --games 20 --deck p1=a.txt --deck p2=b.txt");
    assert_eq!([&report["decks"][0]["wins"], &report["decks"][1]["wins"], &report["seats"]["p1"]["wins"]], [0, 20, 10]);
}

#[test]
fn an_empty_mod_makes_no_difference() {
    let project = alike();
    project.write("empty.yaml", "format: 1\nmod: empty\n");
    let change = &json(&project, "compare game --mod empty.yaml --games 100")["changes"][0];
    let differences = change["differences"].as_object().unwrap();
    assert!(differences.len() > 80 && differences.values().all(|found| found["low"] == 0.0 && found["high"] == 0.0));
    assert_eq!(kinds(change), ["same"]);
}

#[test]
fn each_value_that_is_varied_is_compared_with_the_game_as_it_is() {
    let changes = &json(&alike(), "compare game --vary options.bonus=0,4 --games 200")["changes"];
    assert_eq!(kinds(&changes[0]), ["same"]);
    let (score, wins) = (&changes[1]["differences"]["p2.score"], &changes[1]["differences"]["p2.wins"]);
    // Both sides have the same luck, so none is left in the difference.
    assert_eq!([&score["low"], &score["high"]], [4.0, 4.0]);
    assert!(wins["stands_out"] == true && wins["low"].as_f64() > Some(0.1), "{wins}");
    assert_eq!(changes[1]["rules"][0], "options: bonus from 0 to 4");
}

#[test]
fn an_older_copy_is_compared_card_by_card() {
    let project = alike();
    let now = project.read("rulesets/game/ruleset.yaml");
    project.write("old/rulesets/game/ruleset.yaml", now + "patch: { cards: { card-7: { points: 40 } } }");
    let change = &json(&project, "compare game --against old --games 400")["changes"][0];
    assert_eq!(change["cards"], serde_json::json!({ "card-7": "points removed" }));
    assert!(change["differences"]["cards.card-7.lift"]["high"].as_f64() < Some(-0.2), "{change}");
}

#[test]
fn wrong_usage_is_told_from_wrong_files() {
    let (project, usage) =
        (alike(), ["--seats human,random", "--games 0", "--shard 3/2 --json", "--seats mcts:x,random"]);
    assert_eq!(usage.map(|flags| project.run(&format!("sim game {flags}")).status), [2; 4]);
    assert_eq!(project.run("compare game").status, 2);
    let output = project.run("compare game --vary cards.crd-7.points=1,2");
    assert!(output.status == 1 && output.stderr.contains("did you mean `card-7`?"), "{}", output.stderr);
}

#[cfg(unix)]
#[test]
fn an_interrupt_reports_what_is_done() {
    use std::process::{Command, Stdio};
    let project = alike();
    // The signal must come after the handler is set, so a child that it killed is tried again with more time.
    let output = (0..8).find_map(|attempt| {
        let child = project.command("sim game --games 1000000000 --json").stdout(Stdio::piped()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200 << attempt));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        Some(child.wait_with_output().unwrap()).filter(|output| output.status.success())
    });
    let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert_eq!((&report["interrupted"], kinds(&report)[0]), (&Value::Bool(true), "interrupted"));
}

#[test]
fn a_report_for_a_spreadsheet_is_guarded_and_marked_as_the_cards_are() {
    let project = alike();
    project.write("name.yaml", "format: 1\npatch: { cards: { card-7: { name: ＝Żubr } } }");
    let csv = project.run("sim game --games 40 --mod name.yaml --csv").stdout;
    assert!(csv.starts_with("\u{feff}id,name,") && csv.contains("\ncard-7,'＝Żubr,"), "{csv}");
    assert!(csv.contains(",-0.") && !csv.contains("'-"), "a figure stays a number: {csv}");
}

#[test]
fn a_card_that_no_game_reaches_is_named() {
    let project = alike();
    project.write("out.yaml", "format: 1\npatch: { cards: { card-7: { copies: 0 } } }");
    let report = json(&project, "sim game --games 100 --mod out.yaml");
    let unseen = report["findings"].as_array().unwrap().iter().find(|finding| finding["kind"] == "never-seen");
    assert_eq!(unseen.unwrap()["cards"], serde_json::json!(["card-7"]));
}

#[test]
fn the_interval_of_a_change_of_share_stays_within_the_whole() {
    let report = json(&alike(), "compare game --games 2 --vary bonus=99");
    let wins = &report["changes"][0]["differences"]["p1.wins"];
    assert_eq!((&wins["low"], &wins["high"]), (&serde_json::json!(-1.0), &serde_json::json!(1.0)), "{wins}");
}

#[test]
fn merge_takes_a_folder() {
    let (project, study) = (Project::new(), "sim tic-tac-toe --games 6 --json");
    for shard in 1..=2 {
        project.write(&format!("shards/{shard}.json"), project.run(&format!("{study} --shard {shard}/2")).stdout);
    }
    let merged = project.write("shards/log.txt", "done").run("merge shards --json");
    assert_eq!((merged.status, merged.stdout), (0, project.run(study).stdout));
}
