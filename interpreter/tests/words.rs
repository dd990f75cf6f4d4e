//! What players read: the reasons for refusals, questions, the log and the result.

use cardwright::{Game, Ruleset, Setup, Variant};
use serde_json::{Value, json};

use crate::support::{GAMES, Project, repository};

/// The reason for each of some moves, after others have been made. `; ` separates them.
fn reasons(project: &Project, game: &str, given: Value, made: &str, refused: &str) -> Vec<String> {
    let mut calls = vec![("start", json!({ "game": game, "seed": 1, "given": given }))];
    let moves = made.split("; ").chain(refused.split("; ")).filter(|text| !text.is_empty());
    calls.extend(moves.map(|text| ("move", json!({ "move": text }))));
    let replies = project.rpc(&calls);
    let (before, last) = replies.split_at(replies.len() - refused.split("; ").count());
    assert!(before.iter().all(|reply| reply["error"].is_null()), "{before:?}");
    last.iter().map(|reply| reply["error"]["data"]["reason"].as_str().unwrap_or("it is legal").into()).collect()
}

fn lines(game: &Game, seat: &str, key: &str) -> Vec<String> {
    serde_json::from_value(game.view(seat).unwrap()[key].take()).unwrap()
}

const SHOP: &str = r#"
players: 2
boards:
  board: { square: [3, 3] }
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  discard: { seen_by: all }
vars:
  gold: { per: seat, start: 3 }
  bonus: { start: 7, seen_by: nobody }
kinds:
  ware: { fields: { cost: number } }
kind: ware
cards:
- { id: tin-cup, name: Tin cup, cost: 1 }
- { id: gold-ring, name: Gold ring, cost: 5 }
setup: for seat in seats { seat.hand.create(pool); } game.deck.create(pool);
"#;

fn shop(rest: &str) -> Project {
    Project::with_game(&format!("{SHOP}{}", rest.trim_start_matches('\n')))
}

#[test]
fn the_three_rules_for_a_site_read_differently() {
    let given = json!({ "zones": { "p1.hand": ["quinoa", "haemophilus-influenzae", "human"] } });
    let refused = "play quinoa; play human 5,5; play human 0,-2; play human 0,0";
    let read = reasons(&Project::new(), "phylogenome", given, "play haemophilus-influenzae 0,-1", refused);
    assert_eq!(read[0], "Quinoa is generation 3, and you are at 1.");
    assert_eq!(read[1], "A species must be joined to a Progress card.");
    assert_eq!(read[2], "Neighbours' scales may differ by 1 at most, and Haemophilus influenzae is scale 1.");
    assert_eq!(read[3], "That cell is taken.");
}

#[test]
fn two_lists_with_nothing_in_common_are_explained_by_the_words_on_both() {
    let project = shop(
        r#"
actions:
  put:
    args:
      cell: (board.row(1) & board.row(3).because("It goes in row 3.")).because("No cell is in both rows.")
    effect: me.hand.first.move_to(cell)
  wait: {}
"#,
    );
    let read = reasons(&project, "game", json!({}), "", "put; put a1");
    assert!(read[0].ends_with("No cell is in both rows."), "{read:?}");
    assert_eq!(read[1], "It goes in row 3.");
}

#[test]
fn a_rule_with_no_words_is_read_out_plainly() {
    let project = shop(
        r#"
actions:
  put:
    args: { ware: me.hand.filter(|ware| ware.cost <= me.gold), cell: board.cell("a1").reach(1).empty }
    effect: ware.move_to(cell)
  wait: { when: '!game.discard.is_empty' }
  count: { args: { sum: 1..=me.gold } }
"#,
    );
    let refused = "put gold-ring; put tin-cup a2; put tin-cup c3; wait; count 4";
    let expected = [
        "It costs 5 gold, and you have 3.",
        "That cell is taken.",
        "That is too far: it is 4 away, and the most is 1.",
        "The discard is empty.",
        "The number must be from 1 to 3.",
    ];
    assert_eq!(reasons(&project, "game", Value::Null, "put tin-cup a2", refused), expected);
}

#[test]
fn an_action_that_no_first_choice_completes_has_no_legal_move_and_offers_none() {
    let project = shop(
        r#"
actions:
  pay:
    args:
      sum: [1, 2, 3]
      ware: me.hand.at_least("cost", 9 + sum).because("You hold nothing so dear.")
  wait: {}
"#,
    );
    let read = reasons(&project, "game", Value::Null, "", "pay");
    assert_eq!(read, ["There is no legal move with “pay” now. You hold nothing so dear."]);
    let for_designer = project.play(2, 0, "").play("pay").unwrap_err().to_string();
    assert!(for_designer.contains("no legal move") && !for_designer.contains("choose from"), "{for_designer}");
    let typed = project.run_with("play game --seats human,human", "pay\n").stdout;
    assert!(typed.contains("There is no legal move") && !typed.contains("choose from"), "{typed}");
}

#[test]
fn words_that_read_a_secret_give_way_to_plainer_ones() {
    let project = shop(
        r#"
actions:
  peek: { when: '(me.gold > 5).because(`The bonus is ${game.bonus}.`)' }
  draw:
    effect: me.hand.first.move_to(game.deck).because(`${me} hides ${me.hand.first}.`)
"#,
    );
    assert_eq!(reasons(&project, "game", Value::Null, "", "peek"), ["That cannot be done now."]);
    let game = project.play(2, 0, "draw");
    assert!(lines(&game, "p1", "story")[2].starts_with("p1 hides "));
    assert_eq!(lines(&game, "p2", "story")[2], "A card goes to the deck.");
}

#[test]
fn a_scenario_matches_the_rule_without_its_words_or_else_the_words() {
    let project =
        shop("actions:\n  wait: {}\n  buy: { when: '(me.gold > 5).because(\"Too poor.\") && game.turn > 0' }");
    let steps = "- { illegal: buy, because: me.gold > 5 && game.turn }\n- { illegal: buy, because: too poor }";
    project.write("snapshots/game/it.yaml", format!("format: 1\ngame: game\nsteps:\n{steps}\n"));
    let output = project.run("test --update");
    assert_eq!(output.status, 0, "{}{}", output.stdout, output.stderr);
}

#[test]
fn the_story_has_the_authors_words_and_one_line_for_like_events_and_the_log_has_neither() {
    let project = shop(
        r#"
actions:
  drop: { effect: me.hand.discard() }
  sell: { effect: 'sell(me.hand.cards, 2)' }
  stop: { effect: 'finish("stopped").because(`${me} has had enough.`)' }
score: { all: 4 }
tiebreak: me.gold.because(`${me} has more gold.`)
functions: |
  fn sell(wares, only_for_words) {
      let sorted = wares.sorted("cost");
      sorted.discard().because(`${me} sells ${sorted}.`);
      me.gold += 1.because(`That brings {${only_for_words}}.`);
  }
"#,
    );
    let game = project.play(2, 0, "drop; sell; stop");
    let story = lines(&game, "p1", "story");
    assert!(story[2].contains(" and ") && story[2].ends_with(" are discarded."), "{story:?}");
    assert_eq!(story[5..7], ["p2 sells Tin cup and Gold ring.", "That brings {2}."]);
    let verdict = "The game is over: p2 wins. p1 has had enough. The score is level at 4. p2 has more gold.";
    assert_eq!(story.last().unwrap(), verdict);
    let log = lines(&game, "p1", "log");
    assert_eq!(log[6..9], ["Tin cup is discarded.", "Gold ring is discarded.", "p2's gold: 4."]);
    assert_eq!(log.last().unwrap(), "The game is over (stopped): p2 wins.");
}

#[test]
fn a_move_is_told_once_where_a_line_names_all_that_was_chosen() {
    let project = shop(
        r#"
actions:
  put: { args: { ware: me.hand, cell: board.empty }, effect: me.gold -= 1; ware.move_to(cell); }
  pay: { args: { sum: [1, 2] }, effect: 'me.gold -= sum.because(`${me} pays ${sum}.`)' }
  beg: { args: { sum: [1, 2] }, effect: 'me.gold += sum.because(`${me} is in luck.`)' }
  drop: { args: { ware: me.hand }, effect: ware.move_to(board.empty.first) }
"#,
    );
    let game = project.play(2, 0, "put tin-cup b2; pay 2; beg 1; drop tin-cup");
    let mut story = lines(&game, "p1", "story");
    story.retain(|line| !line.starts_with("Turn "));
    let told = ["p1: Tin cup is placed on b2.", "p1's gold: 2.", "p2 pays 2.", "p1: beg 1", "p1 is in luck."];
    assert_eq!(story[..5], told);
    assert_eq!(story[5], "p2: drop Tin cup");
}

#[test]
fn a_move_is_told_by_its_actions_log_which_keeps_secrets_and_leaves_the_transcript() {
    let project = shop(
        r#"
actions:
  wait: { log: "{me} waits." }
  drop: { args: { ware: me.hand }, log: "{me} drops {ware}.", effect: ware.discard() }
  hide: { args: { ware: me.hand }, log: "{me} hides {ware}.", effect: ware.move_to(game.deck) }
  play: { plays: me.hand }
"#,
    );
    let game = project.play(2, 0, "wait; drop tin-cup; hide gold-ring; play gold-ring");
    let moves = |seat, key| Vec::from_iter(lines(&game, seat, key).into_iter().filter(|line| line.starts_with('p')));
    assert_eq!(moves("p1", "story"), ["p1 waits.", "p2 drops Tin cup.", "p1 hides Gold ring.", "p2 plays Gold ring."]);
    assert_eq!(moves("p2", "story")[2], "p1: hide a card");
    assert_eq!(moves("p1", "log")[..2], ["p1: wait", "p2: drop tin-cup"]);
}

#[test]
fn a_log_that_names_no_argument_is_reported_and_left_out() {
    let project =
        shop("actions:\n  drop: { args: { ware: me.hand }, log: '{me} drops {wear}.', effect: ware.discard() }");
    let output = project.run("check game");
    let said = format!("{}{}", output.stdout, output.stderr);
    assert!(said.contains("warning[unknown-hole]") && said.contains("`ware`"), "{said}");
    assert_eq!(lines(&project.play(2, 0, "drop tin-cup"), "p1", "story")[1], "p1: drop Tin cup");
}

#[test]
fn a_name_that_is_reworded_in_english_is_still_to_be_translated() {
    let listed = Project::new().run("words world-builder --only game").stdout;
    assert!(listed.contains("\"smalls\": \"\"") && listed.contains("{me} settles {alien}"), "{listed}");
}

#[test]
fn a_list_that_is_cleared_is_in_the_log_and_not_in_the_story() {
    let rules = "players: 1\nvars: { pair: { type: dice } }\nactions: { go: { effect: 'game.pair = [1, 2]; game.pair = [];' } }";
    let game = Project::with_game(rules).play(1, 0, "go");
    assert!(lines(&game, "p1", "log").contains(&"Pair: none.".into()));
    assert_eq!(lines(&game, "p1", "story")[2..], ["Pair: 1, 2.", "Turn 2: p1."]);
}

#[test]
fn a_cell_beside_one_of_two_like_cards_says_whose() {
    let rules = r#"
players: 2
boards: { board: { open: square } }
cards: [{ id: home, name: Home, kind: home }]
kinds: { home: {} }
setup: for seat in seats { board.cell(seat.index, 0).create("home", seat); }
actions: { point: { args: { cell: board.filled.around.empty } } }
"#;
    let game = Project::with_game(rules).play(2, 0, "point 1,1");
    assert_eq!(lines(&game, "p1", "story")[1], "p1: point the cell below p2's Home");
}

#[test]
fn a_card_that_where_leaves_out_has_the_wrong_value() {
    let project = shop("actions:\n  sell: { args: { ware: 'me.hand.where(\"cost\", [1, 2])' } }");
    let read = reasons(&project, "game", Value::Null, "", "sell gold-ring");
    assert_eq!(read, ["Gold ring has the wrong cost for this: 5, not 1 or 2."]);
}

#[test]
fn words_that_fail_or_never_end_leave_the_game_as_it_is() {
    let project = shop(
        r#"
actions:
  fail: { effect: 'me.gold += 1.because(`${game.discard.first.cost}`)' }
  hang: { effect: 'me.gold += 1.because({ let n = 0; while n >= 0 { n += 1; } `${n}` })' }
"#,
    );
    let story = lines(&project.play(2, 0, "fail; hang"), "p1", "story");
    assert_eq!([&story[2], &story[5]], ["p1's gold: 4.", "p2's gold: 4."]);
}

#[test]
fn a_slip_in_because_is_reported() {
    for (script, message) in [
        ("me.draw(1).because(`${roll()}`)", "the text of `because` may only read"),
        ("me.draw(1).because(3)", "`because` takes"),
        ("me.draw(1).because()", "`because` takes one text"),
        ("me.draw(1).because(|card| \"x\")", "this is no list of choices"),
    ] {
        let output = shop(&format!("actions:\n  go:\n    effect: {script}\n")).run("check");
        let said = format!("{}{}", output.stdout, output.stderr);
        assert!(output.status != 0 && said.contains(message) && said.contains("ruleset.yaml:"), "{said}");
    }
}

#[test]
fn a_mod_can_build_on_choices_that_have_a_question() {
    let project = Project::new();
    project.write(
        "mods/no-edge/mod.yaml",
        "format: 1\npatch:\n  actions:\n    drop:\n      args:\n        column: replaced() - [1]\n",
    );
    let replies = project.rpc(&[("start", json!({ "game": "connect-four", "mods": ["mods/no-edge"] }))]);
    assert_eq!(replies[0]["result"]["moves"][0], "drop 2", "{replies:?}");
}

/// What a player must never read: a bit of script, an id, or a seat's code as a part of a longer one. A bare `p1` is how the
/// terminal calls a seat, and the page puts a name in its place.
fn jargon(text: &str, ids: &[String]) -> Option<String> {
    let of_script =
        ["`", "()", "[", "{", "_", "==", "&&", "||", "<", ">", "$"].into_iter().find(|mark| text.contains(mark));
    let is_code = |word: &&str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        let is_member = word.split_once('.').is_some_and(|(_, member)| member.starts_with(char::is_alphabetic));
        let is_call = word.contains('(');
        is_member || is_call || ids.iter().any(|id| id == word)
    };
    of_script.or_else(|| text.split(' ').find(is_code)).map(String::from)
}

/// Calls that play a game at random, and try wrong moves made of the words of right ones. With them come those words.
fn stumbling_through(name: &str) -> (Vec<(&'static str, Value)>, Vec<String>) {
    const MOVES: usize = 100;
    let mut game = Game::new(Ruleset::load(name, &Variant::default()).unwrap(), Setup::default()).unwrap();
    let mut state = 7_usize;
    let mut below = |count: usize| {
        state = state * 48271 % 2_147_483_647;
        state % count
    };
    let mut calls = vec![("start", json!({ "game": name }))];
    let (mut verbs, mut words) = (Vec::<String>::new(), Vec::<String>::new());
    for step in 0..MOVES {
        let (Some(seat), moves) = (game.seat(), game.moves()) else { break };
        for known in moves.iter().step_by(1 + moves.len() / 20) {
            let mut parts = known.split([' ', '+']).map(String::from);
            verbs.extend(parts.next().filter(|verb| !verbs.contains(verb)));
            words.extend(parts);
        }
        if step < 12 || step % 6 == 0 {
            calls.push(("view", json!({ "seat": seat })));
            for attempt in 0..4 {
                let mut wrong = Vec::from_iter(moves[below(moves.len())].split(' '));
                wrong.truncate(1 + below(wrong.len()));
                if attempt == 0 {
                    wrong = vec![&verbs[below(verbs.len())]];
                }
                match attempt {
                    1 if step == 0 => wrong.push("nonsense"),
                    _ => wrong.extend(words.get(below(words.len() + 1 + words.len() / 4)).map(String::as_str)),
                }
                let wrong = wrong.join(" ");
                if !moves.contains(&wrong) && game.clone().play(&wrong).is_err() {
                    calls.push(("move", json!({ "move": wrong })));
                }
            }
        }
        // Whatever ends a game at once is listed last.
        let chosen = &moves[below(moves.len() - usize::from(moves.last().unwrap() == "stop"))];
        game.play(chosen).unwrap();
        calls.push(("move", json!({ "move": chosen })));
    }
    while game.seat().is_some() && game.play("concede").is_ok() {
        calls.push(("move", json!({ "move": "concede" })));
    }
    calls.push(("view", json!({ "seat": "p1" })));
    (calls, words)
}

#[test]
fn no_script_id_or_seat_code_is_in_what_a_player_reads() {
    for slip in ["one of `sites(me, card)`", "on p1.planet.d4", "play nobel-prize now", "Call genome_mb."] {
        assert!(jargon(slip, &["nobel-prize".into()]).is_some(), "{slip}");
    }
    for name in GAMES {
        let (calls, mut ids) = stumbling_through(name);
        // An id of one word cannot be told from that word.
        ids.retain(|word| word.contains(['-', ',']) && word.parse::<i64>().is_err());
        ids.sort();
        ids.dedup();
        let replies = Project::new().rpc(&calls);
        let refusals =
            Vec::from_iter(replies.iter().filter_map(|reply| reply.get("error")).map(|error| &error["data"]["reason"]));
        let questions =
            replies.iter().filter_map(|reply| reply["result"].get("question")).filter(|question| !question.is_null());
        let story = replies.last().unwrap()["result"]["story"].as_array().unwrap();
        assert!(!refusals.is_empty(), "{name}");
        assert!(story.last().unwrap().as_str().unwrap().starts_with("The game is over"), "{name}");
        if repository().join("rulesets").join(name).is_dir() {
            let is_bare = |line: &str| line.get(2..4) == Some(": ") && !line.ends_with('.');
            let bare = story.iter().filter_map(Value::as_str).find(|line| is_bare(line) && !line.ends_with("concede"));
            assert_eq!(bare, None, "{name}: a move reads as a command");
        }
        for text in refusals.into_iter().chain(questions).chain(story) {
            let text = text.as_str().unwrap_or_else(|| panic!("{name}: a refusal has no reason"));
            assert_eq!(jargon(text, &ids), None, "{name}: {text}");
        }
    }
}
