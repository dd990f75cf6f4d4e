//! Holds a list to its copy in each release's `lists`, which no test rewrites. A snapshot alone would not do, as updating
//! the snapshots accepts a lost line along with the new ones. The library's own tests use this file too.

use std::collections::BTreeSet;
use std::path::Path;

/// The frozen folder of each release, oldest first.
pub const RELEASES: [&str; 2] = ["interpreter/tests/format-1", "interpreter/tests/release-2"];

/// Panics if `today` lacks a line of a released list of this name. Releases from before the list was kept lack it.
pub fn assert_nothing_lost(list: &str, today: &str) {
    let files =
        RELEASES.map(|release| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("{release}/lists/{list}.txt")));
    let first = files.iter().position(|file| file.exists()).unwrap_or_else(|| panic!("no release has the {list}"));
    for file in &files[first..] {
        let released = std::fs::read_to_string(file).unwrap_or_default();
        assert!(!released.trim().is_empty(), "{} is missing", file.display());
        let lost = lost_lines(&released, today);
        assert!(lost.is_empty(), "these {list} were released, and must stay as they were:\n{}", lost.join("\n"));
    }
}

fn lost_lines(released: &str, today: &str) -> Vec<String> {
    entries(released).difference(&entries(today)).cloned().collect()
}

/// An indented line goes with the heading above it, so that one command's `--json` does not stand in for another's.
fn entries(list: &str) -> BTreeSet<String> {
    let mut entries = BTreeSet::new();
    let mut heading = "";
    for line in list.lines() {
        if line.starts_with(' ') {
            entries.extend(claims(line.trim()).iter().map(|claim| format!("{heading} {claim}")));
        } else {
            heading = line;
            entries.insert(line.to_string());
        }
    }
    entries
}

/// Each value that a flag takes is a claim of its own, so that `--paper <PAPER> a4 letter = a4` may gain another.
fn claims(line: &str) -> Vec<String> {
    let Some((flag, rest)) = line.split_once("> ").filter(|_| line.starts_with("--")) else { return vec![line.into()] };
    let (values, default) = rest.split_once('=').unwrap_or((rest, ""));
    let values = values.split_whitespace().map(|value| format!("{flag}> {value}"));
    values.chain([format!("{flag}> ={default}")]).collect()
}

#[test]
fn a_flag_may_gain_a_value_and_neither_lose_one_nor_change_its_default() {
    let lost = |today: &str| lost_lines("print\n  --paper <P> a b = a", &format!("print\n  --paper <P> {today}"));
    assert_eq!(lost("a b c = a"), [""; 0]);
    assert_eq!(lost("a c = a"), ["print --paper <P> b"]);
    assert_eq!(lost("a b = b"), ["print --paper <P> = a"]);
}

#[test]
fn a_list_may_gain_lines_and_neither_lose_nor_move_one() {
    let released = "list\n  --json\ncheck\n  --json\n";
    assert_eq!(lost_lines(released, "new\ncheck\n  --deep\n  --json\nlist\n  --json\n"), [""; 0]);
    assert_eq!(lost_lines(released, "list\ncheck\n  --json\n"), ["list --json"]);
    assert_eq!(lost_lines(released, "list\n  --json\n"), ["check", "check --json"]);
}
