//! Each file in `errors/` is a broken ruleset, then a line of `# ----`, then what Cardwright must say of it.
//! Run with `INSTA_UPDATE=always` to write the new wording into the files, and read the diff.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::support::{Project, repository};

const DIVIDER: &str = "# ----";

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|entry| if entry.is_dir() { files_under(&entry) } else { vec![entry] }).collect()
}

fn text_under(folder: &str, extensions: &[&str]) -> String {
    let mut files = files_under(&repository().join(folder));
    files.retain(|file| file.extension().is_some_and(|end| extensions.iter().any(|wanted| end == *wanted)));
    files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn each_broken_ruleset_gets_the_message_written_beside_it() {
    let mut changed = Vec::new();
    for file in files_under(&repository().join("interpreter/tests/errors")) {
        let text = std::fs::read_to_string(&file).unwrap();
        let (ruleset, rest) = text.split_once(DIVIDER).unwrap();
        // The divider may name another command than `check`, and after `<` the lines to type.
        let order = rest.lines().next().unwrap_or_default();
        let (command, typed) = order.split_once('<').unwrap_or((order, ""));
        let project = Project::new();
        project.write("rulesets/game/ruleset.yaml", ruleset);
        let output =
            project.run_with(if command.trim().is_empty() { "check game" } else { command }, &typed.replace(';', "\n"));
        let said = format!(
            "{}\nexit status {}",
            output.stderr.trim_end().replace("rulesets\\game\\", "rulesets/game/"),
            output.status
        );
        let said: String = said.lines().map(|line| format!("# {line}").trim_end().to_string() + "\n").collect();
        let expected = format!("{ruleset}{DIVIDER}{order}\n{said}");
        if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
            std::fs::write(&file, &expected).unwrap();
        } else if text != expected {
            changed.push(format!(
                "{}\n{}",
                file.display(),
                similar::TextDiff::from_lines(&text, &expected).unified_diff()
            ));
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

/// Every code that the source raises.
fn codes() -> BTreeSet<String> {
    let source = text_under("interpreter/src", &["rs"]);
    let calls = ["error(", "warning(", "fault("].iter().flat_map(|call| source.split(call).skip(1));
    let first_texts = calls.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split_once("\","));
    let is_code = |text: &&str| text.chars().all(|c| c.is_ascii_lowercase() || c == '-') && !text.is_empty();
    first_texts.map(|(text, _)| text).filter(is_code).map(String::from).collect()
}

/// Programs tell one fault from another by these. One may be added, and none may go.
#[test]
fn released_codes() {
    let lines = Vec::from_iter(codes()).join("\n");
    crate::released::assert_nothing_lost("codes", &lines);
    insta::assert_snapshot!(lines);
}

#[test]
fn every_code_is_in_the_manual_and_has_a_test() {
    let manual = std::fs::read_to_string(repository().join("docs/errors.md")).unwrap();
    let mut tests = text_under("interpreter/tests", &["rs", "yaml", "snap"]);
    // Some can only be brought about from inside.
    for file in files_under(&repository().join("interpreter/src")).iter().filter(|file| file.ends_with("tests.rs")) {
        tests += &std::fs::read_to_string(file).unwrap();
    }
    let is_tested = |code: &&String| tests.contains(&format!("[{code}]")) || tests.contains(&format!("\"{code}\""));
    assert!(codes().contains("unknown-field"));
    assert_eq!(
        Vec::from_iter(codes().iter().filter(|code| !manual.contains(&format!("| `{code}` |")))),
        [""; 0],
        "not in the manual"
    );
    assert_eq!(Vec::from_iter(codes().iter().filter(|code| !is_tested(code))), [""; 0], "not tested");
}

#[test]
fn json_gives_the_place_in_characters_inside_any_scalar() {
    let project = Project::with_game(
        "players: 1\nactions:\n  a: 'say(\"Żubr ''Ω''\"); nope1()'\n  b: \"say(\\\"é\\\"); nope2()\"\n  c: |\n    say(\"ü\");\n      nope3();\n",
    );
    let output = project.run("check game --json");
    let found: Vec<serde_json::Value> = output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let places =
        Vec::from_iter(found.iter().map(|fault| (fault["line"].as_u64().unwrap(), fault["column"].as_u64().unwrap())));
    assert_eq!((output.status, places), (1, vec![(4, 26), (5, 19), (8, 7)]));
    let keys = Vec::from_iter(found[0].as_object().unwrap().keys());
    assert_eq!(keys, ["severity", "code", "message", "file", "line", "column", "help"]);
}

#[test]
fn files_saved_by_notepad_give_the_same_cards() {
    let clean = "format: 1\nplayers: 1\nkinds: { k: { fields: { note: text } } }\nactions: { a: pool.len() }\ncards:\n- { id: c, kind: k, name: Café, note: no }\n- { id: d, kind: k, note: 1.10 }\n";
    let windows = clean.replace('\n', "\r\n");
    let utf16: Vec<u8> = std::iter::once(0xfeff).chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = windows.chars().map(|c| c as u8).collect();
    for saved in [clean.into(), format!("\u{feff}{windows}").into(), utf16, latin] {
        let shown = Project::new().write("rulesets/game/ruleset.yaml", saved).run("cards game --json").stdout;
        assert!(
            [r#""name":"Café""#, r#""note":"no""#, r#""note":"1.10""#].iter().all(|part| shown.contains(part)),
            "{shown}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let output = Project::new().write("taken", "").run_with("play tic-tac-toe --save taken/game.yaml", "quit\n");
    assert!(output.stderr.contains("error[file-access]: cannot write `taken"), "{output:?}");
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let output = Project::new().run(&format!("serve --port {}", taken.local_addr().unwrap().port()));
    assert!(output.status == 1 && output.stderr.contains("error[cannot-listen]"), "{output:?}");
}

#[test]
fn a_guessed_code_page_is_named_at_its_first_letter() {
    let ruleset = "format: 1\r\nplayers: 1\r\nname: Лиса и серый волк\r\nactions: { a: {} }\r\n";
    let project = Project::new();
    project.write("rulesets/game/ruleset.yaml", encoding_rs::WINDOWS_1251.encode(ruleset).0);
    let said = project.run("check game").stderr;
    assert!(said.contains("warning[encoding]: this file is not UTF-8, and is read as windows-1251"), "{said}");
    assert!(said.contains("ruleset.yaml:3:7") && said.contains("name: Лиса и серый волк"), "{said}");
}

#[test]
fn only_a_part_of_a_long_line_or_name_is_echoed() {
    let long = "x".repeat(200_000);
    let project = Project::with_game(&format!("players: 1\nactions: {{ a: {{ text: {long}, {long}: 1 }} }}\n"));
    let said = project.run("check game").stderr;
    assert!(said.contains("[unknown-key]") && said.contains("ruleset.yaml:3:200025\n"), "{:.3000}", said);
    assert!(said.len() < 3000, "{}", said.len());
}

#[test]
fn only_the_first_of_very_many_slips_get_a_suggestion() {
    let ids = Vec::from_iter((0..2000).map(|n| format!("token-{n}"))).join(", ");
    let slips = String::from_iter((0..150).map(|n| format!("    a-slip-that-is-like-no-card-{n}: {{ copies: 2 }}\n")));
    let project = Project::with_game(&format!("players: 1\npieces: [{ids}]\npatch:\n  cards:\n{slips}"));
    let output = project.run("check game --json").stdout;
    let slips = Vec::from_iter(output.lines().filter(|line| line.contains("unknown-target")));
    assert_eq!(slips.len(), 150);
    assert!(slips[0].contains("choose from") && slips[149].contains(r#""help":null"#), "{}", slips[149]);
}
