//! Rulesets that try to hang the program, exhaust it, or reach outside it.

/// Each with its name and some words of the error that stops it.
pub fn rulesets() -> Vec<(&'static str, String, &'static str)> {
    let game = |rest: &str| format!("players: 1\nzones: {{ table: {{ seen_by: all, in_play: true }} }}\n{rest}\n");
    let script = |script: &str| game(&format!("pieces: [dot]\nactions:\n  go: |\n    {script}"));
    let with_functions = |call: &str, functions: &str| format!("{}functions: |\n  {functions}\n", script(call));
    let aliases = (1..12).map(|n| format!("  a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", ")));
    let doubling = (0..40).map(|n| format!("fn f{n}(x) {{ f{}([x]) + f{0}(#{{ a: x }}) }} ", n + 1));
    let cards = "signals: { ping: {}, pong: {} }\nkinds: { k: {} }\nsetup: game.table.create(pool)\nactions: { go: raise(\"ping\") }\ncards:\n\
        - { id: tweedledum, kind: k, on: { ping: raise(\"pong\") } }\n- { id: tweedledee, kind: k, on: { pong: raise(\"ping\") } }";
    let large = "boards: { grid: { square: [40, 40], edges: true }, ring: { places: 8000, routes: ring } }\n\
        vars: { mine: { per: cell, seen_by: nobody } }\nkinds: { k: {} }\ncards: [{ id: a, kind: k, other_side: a2 }, { id: a2, kind: k }]";
    let on_large = |call: &str| {
        game(&format!("{large}\nactions:\n  go: |\n    grid.cells.top(500).create(\"a\"); loop {{ {call} }}"))
    };
    vec![
        ("every trail", on_large("let a = grid.edges.longest_trail;"), "steps"),
        (
            "endless routes",
            on_large("let a = ring.routes.joins(ring.cells[0], ring.cells.routes.ends.last);"),
            "error[limit]",
        ),
        ("endless corners", on_large("let a = grid.cells.corners.edges.touching;"), "error[limit]"),
        ("endless distances", on_large("let a = ring.cell(1, 1).distance(ring.cell(4000, 1));"), "steps"),
        ("endless flips", on_large("grid.flip()"), "error[limit]"),
        ("endless reveals", on_large("grid.cells.reveal(\"mine\")"), "error[limit]"),
        ("endless supposing", on_large("let a = supposing(grid.first.destroy(), game.repetitions);"), "steps"),
        ("supposing in supposing", with_functions("debug(f())", "fn f() { supposing(roll(), 1 + f()) }"), "8 deep"),
        ("growing table", script("let all = table_of(0); for n in 0..999999 { all[n] = n; }"), "error[limit]"),
        ("import", script(r#"import "secrets" as s;"#), "reserves the word `import`"),
        ("eval", script(r#"eval("1")"#), "reserves the word `eval`"),
        ("function pointer", script(r#"Fn("go").curry(1)"#), "reserves the word `Fn`"),
        ("try", script("try { loop {} } catch {}"), "reserves the word `try`"),
        ("sleep", script("sleep(1000)"), "no function `sleep`"),
        ("clock", script("timestamp()"), "no function `timestamp`"),
        ("pad", script(r#""a".pad(9, "")"#), "no method `pad`"),
        ("replace", script(r#""a".replace("a", "aa")"#), "no method `replace`"),
        ("to_json", script("#{ a: 1 }.to_json()"), "no method `to_json`"),
        ("stored closure", script("let f = |x| x;"), "error[syntax]"),
        ("endless loop", script("loop {}"), "steps"),
        ("endless loop of work", script("while true { (0..1000).sum(); }"), "error[limit]"),
        ("endless loop in a closure", script("[2, 1].sorted(|n| { while n > 0 {} n })"), "steps"),
        ("nested closures", script("let n = 0..9999; n.map(|a| n.count(|b| n.any(|c| a + b + c < 0)))"), "steps"),
        ("endless talk", script("loop { say(\"on and on\"); }"), "steps"),
        ("endless recursion", with_functions("f(1)", "fn f(n) { f(n + 1) + 1 }"), "1000 deep"),
        ("recursion through a closure", with_functions("f(1)", "fn f(n) { [n].sum(|m| f(m + 1)) }"), "1000 deep"),
        (
            "branching recursion",
            with_functions("f(60)", "fn f(n) { roll(); if n > 0 { f(n - 1); f(n - 1); } }"),
            "steps",
        ),
        ("cards that trigger each other", game(cards), "of Tweedledee"),
        ("a turn that asks nothing", game("turn: let n = 1;"), "steps"),
        ("a text that doubles", script(r#"let s = "ab"; loop { s += s; }"#), "texts"),
        ("a list that doubles", script("let a = [1]; loop { a += a; }"), "a list may hold"),
        ("a huge range", script("(0..9000000000000).len()"), "a list may hold"),
        ("a list in a list in a list", script("let a = [1]; loop { a = [a]; }"), "error[type-mismatch]"),
        (
            "types that double",
            with_functions("f0(1)", &(doubling.collect::<String>() + "fn f40(x) { 1 }")),
            "error[limit]",
        ),
        ("endless pieces", script(r#"loop { game.table.create("dot"); }"#), "error[limit]"),
        ("endless moves", game("actions: { go: { args: { a: 0..999, b: 0..999, c: 0..999 } } }"), "legal moves"),
        ("endless dead ends", game("actions: { go: { args: { a: 0..999, b: 0..999, c: 0..999, d: 0..0 } } }"), "steps"),
        ("a list that is written out again and again", script("let l = 0..100; loop { let s = `${l}`; }"), "steps"),
        (
            "a tall script that calls itself",
            with_functions("f(1)", &format!("fn f(n) {{ f(n){} }}", " + n".repeat(240))),
            "levels in all",
        ),
        (
            "tall scripts inside branches",
            script(
                &(0..9)
                    .fold("1".into(), |inner, _| format!("if true {{ ({inner}){} }} else {{ 0 }}", " + 1".repeat(99))),
            ),
            "levels or links",
        ),
        (
            "tall functions that call one another",
            with_functions(
                "f0(1)",
                &String::from_iter(
                    (0..90).map(|n| format!("fn f{n}(x) {{ f{}(x){} }} ", (n + 1) % 90, " + x".repeat(200))),
                ),
            ),
            "levels in all",
        ),
        (
            "many functions that call one another",
            with_functions(
                "f0(9)",
                &String::from_iter((0..40).map(|n| {
                    let calls = Vec::from_iter((0..40).map(|other| format!("f{other}(x + 1)"))).join(" + ");
                    format!("fn f{n}(x) {{ if x == 0 {{ return []; }} {calls} }} ")
                })),
            ),
            "error[limit]",
        ),
        ("nested brackets", script(&format!("{}1{}", "(".repeat(10_000), ")".repeat(10_000))), "may nest"),
        ("nested conditions", script(&"if ".repeat(10_000)), "may nest"),
        ("nested comments", script(&"/* ".repeat(10_000)), "may nest"),
        ("a long chain", script(&format!("say(`${{1{}}}`)", " + 1".repeat(10_000))), "levels or links"),
        ("a long chain of signs", script(&format!("{}true", "! ".repeat(10_000))), "levels or links"),
        ("nested YAML", game(&format!("about: {}{}", "[".repeat(10_000), "]".repeat(10_000))), "error["),
        ("an alias bomb", game(&format!("options:\n  a0: &a0 [x, x]\n{}", aliases.collect::<String>())), "aliases"),
        (
            "aliases of a long text",
            game(&format!("about: &a {}\noptions: {{ a: [{}] }}", "x".repeat(100_000), ["*a"; 50_000].join(","))),
            "aliases",
        ),
        ("a huge board", game("boards: { b: { square: [100000, 100000] } }"), "cells across"),
        ("too many seats", "extends: tic-tac-toe\nplayers: 99\n".into(), "from 1 to 16"),
    ]
}
