//! The shape of the source: imports point one way, and the engine knows no game.

use std::collections::BTreeMap;

use crate::errors::files_under;
use crate::support::repository;

/// Each file of the program with its top module, less its tests and the examples of `--help`.
fn sources() -> Vec<(String, String, String)> {
    let root = repository().join("interpreter/src");
    let is_program = |name: &str| {
        !["tests", "fuzz_targets", "snapshots", "lib.rs", "main.rs"].iter().any(|part| name.contains(part))
    };
    let source = |file: std::path::PathBuf| {
        let name = file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let text = std::fs::read_to_string(&file).ok().filter(|_| is_program(&name))?;
        let lines =
            text.split("#[cfg(test)]\nmod tests {").next()?.lines().filter(|line| !line.contains("cardwright "));
        Some((name.split(['/', '.']).next()?.to_string(), name, lines.collect::<Vec<_>>().join("\n")))
    };
    files_under(&root).into_iter().filter_map(source).collect()
}

#[test]
fn a_module_imports_only_from_those_above_it_in_lib_rs() {
    let lib = std::fs::read_to_string(repository().join("interpreter/src/lib.rs")).unwrap();
    let order = Vec::from_iter(
        lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')),
    );
    let rank = |module: &str| order.iter().position(|known| *known == module).unwrap_or_else(|| panic!("{module}"));
    let mut upward = Vec::new();
    for (module, name, text) in sources() {
        let used = text
            .split("crate::")
            .skip(1)
            .filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        upward.extend(
            used.filter(|used| !used.is_empty() && rank(used) > rank(&module))
                .map(|used| format!("{name} uses {used}")),
        );
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn no_word_of_any_game_is_in_the_engine() {
    let words = "phylogenome species genome nobel cyberattack photosynthesis mammoth quicksand bush monster planet landscape \
        alien meadow skirmish creature mana hearts spades kuhn tic-tac-toe connect-four ice-age evolution world-builder";
    let mut found = Vec::new();
    for (_, name, text) in sources() {
        let text = text.to_lowercase();
        let has = |word: &&str| text.split(|c: char| !c.is_alphanumeric() && c != '-').any(|own| own == *word);
        // A page of paper has a landscape too.
        let is_of_a_game = |word: &&str| *word != "landscape" || !name.starts_with("print/");
        found.extend(words.split_whitespace().filter(has).filter(is_of_a_game).map(|word| format!("{name}: {word}")));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (_, file, text) in sources().into_iter().filter(|(_, file, _)| file.ends_with(".rs")) {
        // An indented one belongs to a trait or a function.
        for line in text.lines().filter(|line| !line.starts_with([' ', '/'])) {
            let mut words = line.split(|c: char| !c.is_alphanumeric());
            if words.any(|word| ["struct", "enum", "trait", "type"].contains(&word)) {
                homes.entry(words.next().unwrap_or_default().to_string()).or_default().push(file.clone());
            }
        }
    }
    assert_eq!(homes["Table"], ["table/mod.rs"]);
    homes.retain(|name, files| name.starts_with(char::is_uppercase) && files.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}

const FRONT_ENDS: [&str; 10] =
    ["terminal/", "web/", "sitting/", "form/", "site/", "rpc/", "print/", "render/", "cli/", "scenario/transcript.rs"];

/// What a line of a front end uses that only the view may.
fn ways_past_the_view(line: &str) -> Vec<String> {
    const NAMES: [&str; 9] = ["Run", "Reader", "Table", "Heap", "Asks", "Spelling", "CardId", "NONE", "inspect"];
    const FIELDS_OF_A_GAME: [&str; 6] = ["table", "decision", "history", "log", "news", "standings"];
    let outside_quotes: String = line.split('"').step_by(2).collect();
    let code = outside_quotes.split("//").next().unwrap_or_default();
    // Markdown has tables too.
    let code = code.replace("Tag::Table", "").replace("TagEnd::Table", "");

    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let names = code.split(|c| !is_in_name(c)).filter(|name| NAMES.contains(name));
    let mut found = Vec::from_iter(names.map(String::from));
    for (dot, _) in code.match_indices('.') {
        let (owner, rest) = (&code[..dot], &code[dot + 1..]);
        let field = rest.split(|c| !is_in_name(c)).next().unwrap_or_default();
        let is_call = rest[field.len()..].starts_with('(');
        if FIELDS_OF_A_GAME.contains(&field) && !is_call && !owner.ends_with("self") {
            found.push(format!(".{field}"));
        }
    }
    found
}

#[test]
fn front_ends_read_a_game_only_through_its_view() {
    assert_eq!(ways_past_the_view("let run = Run::new(rules, self.game.table.clone());"), ["Run", ".table"]);
    let mut found = Vec::new();
    for front_end in FRONT_ENDS {
        let is_its_rust = |name: &str| name.starts_with(front_end) && name.ends_with(".rs");
        let files = Vec::from_iter(sources().into_iter().filter(|(_, name, _)| is_its_rust(name)));
        assert!(!files.is_empty(), "there is no {front_end}");
        for (_, name, text) in files {
            found.extend(text.lines().flat_map(ways_past_the_view).map(|used| format!("{name} uses {used}")));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_server_takes_nothing_from_the_terminal() {
    let borrowers = sources().into_iter().filter(|(module, _, text)| module == "web" && text.contains("terminal::"));
    assert_eq!(Vec::from_iter(borrowers.map(|(_, name, _)| name)), [""; 0]);
}
