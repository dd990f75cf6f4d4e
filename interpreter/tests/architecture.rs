//! The shape of the source: imports point one way, and the engine knows no game.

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
