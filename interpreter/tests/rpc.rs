//! The contract of `cardwright rpc`.

use serde_json::{Value, json};

use crate::support::Project;

fn start(game: &str) -> (&'static str, Value) {
    ("start", json!({ "game": game, "seed": 3 }))
}

#[test]
fn a_status_has_the_shape_of_the_contract() {
    let replies = Project::new().rpc(&[start("connect-four")]);
    let moves = Vec::from_iter((1..=7).map(|column| format!("drop {column}")));
    let status = json!({ "seat": "p1", "moves": moves, "over": false, "scores": { "p1": 0, "p2": 0 }, "winners": [] });
    assert_eq!(replies, [json!({ "jsonrpc": "2.0", "id": 1, "result": status })]);
}

#[test]
fn a_bad_request_leaves_the_game_as_it_was() {
    let bad = [
        ("move", json!({ "move": "play nothing 9,9" })),
        ("move", json!({ "move": "end", "seat": "p2" })),
        ("move", json!({ "mvoe": "end" })),
        ("move", json!({ "move": "designer-gives maize p1" })),
        ("view", json!({ "seat": "p3" })),
        ("fly", json!({})),
        ("load", json!({ "save": "format: 1\ngame: [" })),
        ("start", json!({ "game": "phylogenom" })),
        ("start", json!({ "game": "phylogenome", "players": 3 })),
        ("start", json!({ "game": "phylogenome", "options": { "hand_size": "many" } })),
        ("start", json!({ "game": "phylogenome", "given": { "zones": { "p1.hand": ["dodo"] } } })),
        ("start", json!({ "game": "phylogenome", "given": { "cells": { "999,0": ["maize"] } } })),
        ("start", json!({ "game": "phylogenome", "given": { "vars": { "p9.placed": 1 } } })),
    ];
    let mut calls = vec![
        start("phylogenome"),
        ("move", json!({ "move": "end" })),
        ("move", json!({ "move": "end" })),
        ("save", json!({})),
    ];
    calls.extend(bad.iter().cloned());
    calls.push(("save", json!({})));
    let replies = Project::new().rpc(&calls);
    replies[4..4 + bad.len()].iter().for_each(|reply| assert!(reply["error"]["message"].is_string(), "{reply}"));
    assert_eq!(replies.last().unwrap()["result"], replies[3]["result"]);
    assert!(replies[3]["result"]["save"].is_string());
}

#[test]
fn the_protocol_is_json_rpc() {
    let lines = [
        "not json",
        "",
        r#"{"id":1,"method":"undo"}"#,
        r#"{"jsonrpc":"2.0","id":"a","method":"undo"}"#,
        r#"{"jsonrpc":"2.0","method":"start","params":{"game":"tic-tac-toe"}}"#,
        r#"[{"jsonrpc":"2.0","id":2,"method":"undo"},{"jsonrpc":"2.0","id":3,"method":"move","params":7}]"#,
    ];
    let output = Project::new().run_with("rpc", &lines.join("\r\n"));
    let replies: Vec<Value> = output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let told = |reply: &Value| json!([reply["id"], reply["error"]["code"], reply["error"]["data"]["code"]]);
    let all = [&replies[0], &replies[1], &replies[2], &replies[3][0], &replies[3][1]].map(told);
    let expected = json!([
        [null, -32700, null],
        [1, -32600, null],
        ["a", -32000, "no-game"],
        [2, -32000, "nothing-to-undo"],
        [3, -32602, null]
    ]);
    assert_eq!((json!(all), replies.len()), (expected, 4));
}

#[test]
fn given_replaces_only_what_it_names_and_a_view_is_shaped_like_it() {
    let fox = json!([{ "card": "arctic-fox", "owner": "p2" }, { "card": "publication", "owner": "p1" }]);
    let given = json!({ "zones": { "p1.hand": ["maize"], "p1.deck": ["e-coli", "human"] }, "cells": { "2,0": fox }, "vars": { "idle_turns": 1 } });
    let replies = Project::new()
        .rpc(&[("start", json!({ "game": "phylogenome", "given": given })), ("view", json!({ "seat": "p1" }))]);
    let view = &replies[1]["result"];
    assert_eq!(
        view["zones"]["p1.hand"],
        json!([{ "card": "maize", "owner": "p1" }, { "card": "e-coli", "owner": "p1" }])
    );
    assert_eq!((&view["zones"]["p1.deck"], &view["zones"]["p2.hand"]), (&json!([{}]), &json!([{}, {}, {}, {}, {}])));
    assert_eq!((&view["cells"]["2,0"], &view["cells"]["0,0"][0]["card"]), (&fox, &json!("progress")));
    assert_eq!((&view["vars"]["idle_turns"], &view["log"]), (&json!(1), &json!(["Turn 1: p1.", "p1 draws E. coli."])));
}

#[test]
fn naming_a_cell_skips_the_opening_and_dice_fix_the_first_rolls() {
    let given = json!({ "cells": { "p1.planet.c3": ["city"], "p2.planet.c3": ["water"] }, "dice": [2, 2, 2, 2, 5] });
    let replies = Project::new().rpc(&[("start", json!({ "game": "world-builder", "given": given }))]);
    assert_eq!(replies[0]["result"]["moves"], json!(["split 2 2", "split 2 5"]));
}

#[test]
fn scores_before_the_end_leave_out_what_the_ending_would_clear() {
    let scores = |cell: &str| {
        let start = json!({ "game": "ice-age", "given": { "cells": { cell: ["dwarf-birch"] } } });
        Project::new().rpc(&[("start", start)])[0]["result"]["scores"]["p1"].clone()
    };
    assert_eq!((scores("-1,0"), scores("-5,0")), (json!(2), json!(0)));
}

#[test]
fn an_unlisted_move_is_accepted_at_any_decision() {
    let replies = Project::new().rpc(&[start("evolution"), ("move", json!({ "move": "time-up" }))]);
    assert!(!replies[0].to_string().contains("time-up"));
    assert_eq!((&replies[1]["result"]["seat"], &replies[1]["result"]["winners"]), (&json!(null), &json!(["p1", "p2"])));
}

#[test]
fn a_refusal_has_a_code() {
    let project = Project::new();
    project.write("other.yaml", "format: 1\nmod: other\nfor: hearts\n");
    let code = |key: &str, value: Value| {
        let replies = project.rpc(&[("start", json!({ "game": "tic-tac-toe", key: value }))]);
        replies[0]["error"]["data"]["code"].clone()
    };
    assert_eq!(code("players", json!(3)), "wrong-players");
    assert_eq!(code("options", json!({ "size": 4 })), "wrong-option");
    assert_eq!(code("mods", json!(["other.yaml"])), "wrong-game");
    assert_eq!(code("given", json!({ "cells": { "d4": ["mark"] } })), "unknown-cell");
    assert_eq!(code("given", json!({ "cells": { "a1": [{ "card": "mark", "owner": "p3" }] } })), "unknown-seat");
    let replies = project.rpc(&[start("tic-tac-toe"), ("move", json!({ "move": "mark d4" }))]);
    assert_eq!(replies[1]["error"]["data"]["code"], "illegal-move");
}

#[test]
fn an_id_or_params_of_the_wrong_type_are_refused() {
    let requests = [
        json!({ "jsonrpc": "2.0", "id": { "a": 1 }, "method": "save" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "save", "params": 5 }),
    ];
    let output = Project::new().run_with("rpc", &requests.map(|request| format!("{request}\n")).concat());
    let replies = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let found = Value::from_iter(replies.map(|reply| json!([reply["id"], reply["error"]["code"]])));
    assert_eq!(found, json!([[null, -32600], [2, -32602]]));
}

#[test]
fn a_save_keeps_a_tiny_decimal_and_a_unicode_line_separator() {
    let project = Project::with_game("players: 1\noptions: { word: x, tiny: 0.5 }\nactions: { wait: {} }\n");
    let start = json!({ "game": "game", "options": { "word": "a\u{2028}b\u{2029} mark0;", "tiny": 0.000001 } });
    let saved = project.rpc(&[("start", start), ("save", json!({}))])[1]["result"].clone();
    assert!(saved["save"].as_str().unwrap().contains(r#"word: "a\Lb\P mark0;""#), "{saved}");
    assert_eq!(project.rpc(&[("load", saved.clone()), ("save", json!({}))])[1]["result"], saved);
}
