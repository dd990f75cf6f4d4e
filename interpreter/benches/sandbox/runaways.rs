//! For each function of the API that takes a list or a text, and each operator on them, a ruleset that calls it without
//! end on the largest that a game can make. A new function gets its rulesets from its signature alone.

/// Up to two large values for each word of a signature, of different makes.
fn samples(word: &str) -> Option<&'static [&'static str]> {
    Some(match word {
        "list" | "numbers" | "options" | "anything" => &["scattered", "few"],
        "cards" => &["placed", "repeated_cards"],
        "models" => &["pool", "ids"],
        "cells" => &["board.cells", "repeated_cells"],
        "seats" => &["repeated_seats"],
        "text" => &["long_text"],
        "values" => &["scattered", "7"],
        "ids" => &["ids"],
        "actions" => &["actions"],
        "marks" => &["marks"],
        "directions" => &["directions"],
        _ => return None,
    })
}

/// For the words that are neither lists nor texts.
fn plain(word: &str) -> &'static str {
    match word {
        "number" | "value" | "item" => "200",
        "field" | "ordered_field" | "printed_field" => "\"size\"",
        "key" | "amount" | "closure" => "|n| n * 7919 % 1000003",
        "test" | "test_count" | "test_all" => "|n| true",
        "test_any" => "|n| false",
        // It is out, so nothing that asks it gives the scripts a new budget.
        "seat" => "p2",
        "card" => "board.first",
        "cell" => "board.centre",
        "zone" => "game.deck",
        "board" => "board",
        "direction" => "\"east\"",
        "ability" => "\"tough\"",
        "signal_name" => "\"ping\"",
        "payload" => "#{ all: scattered }",
        other => panic!("the sandbox benchmark has no sample of a `{other}`"),
    }
}

const OPERATORS: &[&str] = &[
    "scattered + scattered",
    "scattered - scattered",
    "scattered & scattered",
    "scattered == scattered",
    "-1 in scattered",
    "repeated_cards + placed",
    "repeated_cards - placed",
    "repeated_cards & board.cells",
    "repeated_cards == placed",
    "scattered[0] = 1",
    "scattered.push(1)",
    "scattered.map(|n| n) + [0.5]",
    "0..400000",
    "for n in scattered {}",
    "repeated_seats.hand",
    "repeated_seats.map(|seat| game.deck)",
    "pool.where(\"tags\", scattered)",
    "pool.values(\"tags\")",
    "pool.sorted(\"size\")",
    "pool.sample(199000)",
    "repeated_cards.dot",
    "board.dot",
    "board.filled",
    "board.empty",
    "in_play",
    "p1.cards",
    "game.deck.shuffle()",
    "`${placed}`",
    "`${repeated_cells}`",
    "long_text + \"\"",
    "debug([ids, ids, ids])",
    "game.kept = placed.top(49 + roll() % 2)",
    "game.row = scattered.top(50 + roll() % 2)",
    "game.note = if game.note == long_text { \"\" } else { long_text }",
];

/// Each with the call that it repeats.
pub fn rulesets() -> Vec<(String, String)> {
    let mut calls: Vec<String> = cardwright::for_benchmarks::api_usages().flat_map(calls_of).collect();
    calls.extend(OPERATORS.iter().map(|call| call.to_string()));
    calls.dedup();
    calls.into_iter().map(|call| (call.clone(), ruleset(&call))).collect()
}

/// `usage` is as in `cells.reach(steps: number, blocked: cells)`.
fn calls_of(usage: &str) -> Vec<String> {
    let (path, arguments) = usage.trim_end_matches(')').split_once('(').map_or((usage, None), |(a, b)| (a, Some(b)));
    let (receiver, name) = path.split_once('.').map_or((None, path), |(receiver, name)| (Some(receiver), name));
    let written = arguments.unwrap_or_default().split(", ").filter(|argument| !argument.is_empty());
    let words = Vec::from_iter(written.map(|argument| argument.rsplit(' ').next().unwrap()));
    if receiver.iter().chain(&words).all(|word| samples(word).is_none()) && !words.contains(&"payload") {
        return Vec::new();
    }
    let call = |make: usize| {
        let value = |word: &str| samples(word).map_or_else(|| plain(word), |all| all[make % all.len()]);
        let receiver = receiver.map_or(String::new(), |word| format!("{}.", value(word)));
        let values = Vec::from_iter(words.iter().map(|word| value(word))).join(", ");
        format!("{receiver}{name}{}", if arguments.is_some() { format!("({values})") } else { String::new() })
    };
    match name {
        // It ends the game, so it cannot be repeated.
        "finish" => Vec::new(),
        // These need a ruleset of their own, and have one in `tests/hostile.rs`.
        "routes" | "edges" | "corners" | "touching" | "ends" | "joins" | "longest_trail" | "flip" => Vec::new(),
        "supposing" | "table_of" | "pass_round" => Vec::new(),
        "reveal" if words[0] == "variable" => Vec::new(),
        // Its two sets may share no cell.
        "pairs" => vec!["dark.pairs(board.cells - dark)".into()],
        _ => vec![call(0), call(1)],
    }
}

/// The table is filled over several decisions, as one would not have the steps. The call is made in a function that
/// rolls a die, so that its lists are freed and its result is not cached.
fn ruleset(call: &str) -> String {
    let lists = [
        ("scattered", "(0..300000).map(|n| n * 9000011 % 2147483647 * 4096)"),
        ("few", "[5000000, 6000000]"),
        ("placed", "in_play + game.deck"),
        ("repeated_cards", "(0..300000).map(|n| board[n % 100])"),
        ("repeated_cells", "(0..300000).map(|n| board.centre)"),
        ("repeated_seats", "(0..300000).map(|n| p2)"),
        ("dark", "board.cells.filter(|cell| (cell.row + cell.column) % 2 == 0)"),
        ("ids", "(0..300000).map(|n| \"dot\")"),
        ("actions", "(0..300000).map(|n| \"wait\")"),
        ("marks", "(0..300000).map(|n| \"\")"),
        ("directions", "(0..300000).map(|n| \"east\")"),
        ("long_text", "options.long"),
    ];
    let words = Vec::from_iter(call.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let used = Vec::from_iter(lists.into_iter().filter(|(name, _)| words.contains(name)));
    let names = Vec::from_iter(used.iter().map(|(name, _)| *name)).join(", ");
    let made = String::from_iter(used.iter().map(|(name, value)| format!("let {name} = {value}; p1.act(\"wait\"); ")));
    let statement = match call {
        _ if call.starts_with("for ") || call.contains(" = ") || !call.contains(' ') && call.ends_with(')') => {
            call.into()
        }
        _ if call.ends_with(')') && !call.contains(" + ") => call.into(),
        _ => format!("let result = {call}"),
    };
    let (long, tags) = ("x".repeat(1990), Vec::from_iter((0..2000).map(|tag| tag.to_string())).join(","));
    format!(
        r#"players: 2
options: {{ long: {long} }}
boards: {{ board: {{ square: 100, stacks: true, diagonals: true }} }}
zones: {{ deck: nobody, hand: {{ per: seat, seen_by: holder }}, discard: all }}
vars: {{ kept: {{ type: cards }}, row: {{ type: numbers }}, note: "" }}
signals: {{ ping: {{ all: numbers }} }}
abilities: {{ tough: {{}} }}
kinds: {{ dot: {{ fields: {{ size: number, tags: numbers }} }} }}
cards: [{{ id: dot, kind: dot, size: 200, tags: [{tags}], copies: 200000 }}]
actions: {{ wait: {{}} }}
opening: |
  p2.eliminate();
  for row in 1..=8 {{
    board.row(row * 7).create("dot");
    for n in 0..150 {{ board.centre.create("dot"); board.first.create("dot"); }}
    game.deck.create("dot", 1000);
    p2.hand.create("dot", 100);
    p1.act("wait");
  }}
  {made}
  loop {{ once({names}); }}
functions: |
  fn once({names}) {{ roll(); {statement}; }}
"#
    )
}
