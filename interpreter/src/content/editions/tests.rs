//! The guard that no built-in rules are lost, and the command that keeps them.

use std::process::Command;

use super::*;
use crate::content::encoding::decode;
use crate::content::files::Location;
use crate::content::{changes, project, yaml};
use crate::diagnostic::Source;
use crate::game::fingerprint;

const KEEP_COMMAND: &str = "cargo test --lib keep_edition -- --ignored";

/// Looks, prose, deck lists and scenarios change no game that has been begun.
fn holds_rules(path: &str) -> bool {
    let (file, within) = (Location::bundled(path), path.trim_start_matches("examples/"));
    let is_in_a_game = ["rulesets/", "cards/", "mods/"].iter().any(|folder| within.starts_with(folder));
    let is_read = project::holds_cards(&file) || file.extension() == "rhai";
    is_in_a_game && is_read && !["look.yaml", "scenario.yaml"].contains(&&*file.name())
}

/// As in a save's hash, YAML's comments and layout do not count.
fn fingerprint_of(path: &str, contents: &[u8]) -> String {
    let source = Source::new(path, &decode(contents));
    let number = match yaml::parse(&source) {
        Ok(document) if Location::bundled(path).is_yaml() => fingerprint::of_text(&changes::written(&document)),
        _ => fingerprint::of_text(&source.text),
    };
    format!("{number:016x}")
}

fn fingerprints(files: &MemoryFiles) -> BTreeMap<String, String> {
    let rules = files.all().filter(|(path, _)| holds_rules(path));
    rules.map(|(path, contents)| (path.into(), fingerprint_of(path, contents))).collect()
}

fn fingerprint_of_all(fingerprints: &BTreeMap<String, String>) -> String {
    format!("{:016x}", fingerprint::of_text(&serde_json::to_string(fingerprints).unwrap()))
}

/// The paths of `files` that `others` lacks, or holds something else under.
fn differing<'a>(files: &'a BTreeMap<String, String>, others: &BTreeMap<String, String>) -> Vec<&'a String> {
    files.keys().filter(|&path| files.get(path) != others.get(path)).collect()
}

#[test]
fn the_built_in_rules_have_not_changed_since_an_edition_was_last_kept() {
    let (indexed, now) = (EditionIndex::built_in().latest, fingerprints(&Editions::released().latest));
    let changed =
        std::collections::BTreeSet::from_iter([differing(&indexed, &now), differing(&now, &indexed)].concat());
    assert!(changed.is_empty(), "{changed:?} changed, so saves need the rules as they were. Run `{KEEP_COMMAND}`.");
}

#[test]
fn every_earlier_edition_is_as_it_was_when_it_was_kept() {
    for (number, indexed) in (FIRST_EDITION..).zip(EditionIndex::built_in().earlier) {
        let now = fingerprint_of_all(&fingerprints(Editions::released().files(number)));
        assert_eq!(now, indexed.fingerprint, "edition {number} has changed; put back the files of `editions`");
    }
}

fn git(arguments: &[&str]) -> Vec<u8> {
    let output = Command::new("git").args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "git {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// It starts from the last commit of the index, so running it again before the next commit makes no further edition.
#[test]
#[ignore = "a command, which writes to `editions`"]
fn keep_edition() {
    let index_path = format!("editions/{INDEX_FILE}");
    let commit = String::from_utf8(git(&["log", "-1", "--format=%H", "--", &index_path])).unwrap();
    let committed = |path: &str| git(&["show", &format!("{}:{path}", commit.trim())]);
    let mut index: EditionIndex = serde_json::from_slice(&committed(&index_path)).unwrap();
    let now = fingerprints(&Editions::released().latest);

    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = repository.join(format!("editions/{}", FIRST_EDITION + index.earlier.len()));
    if folder.exists() {
        std::fs::remove_dir_all(&folder).unwrap();
    }
    for path in differing(&index.latest, &now) {
        let (contents, file) = (committed(path), folder.join(path));
        assert_eq!(fingerprint_of(path, &contents), index.latest[path], "`{path}` was committed without its edition");
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, contents).unwrap();
    }
    if now != index.latest {
        let lacks = now.keys().filter(|&path| !index.latest.contains_key(path)).cloned().collect();
        index.earlier.push(IndexedEdition { fingerprint: fingerprint_of_all(&index.latest), lacks });
        index.latest = now;
    }
    std::fs::write(repository.join(index_path), serde_json::to_string_pretty(&index).unwrap() + "\n").unwrap();
}

/// The editions of a later program, which has one more for each of these edits to a built-in file. An edit is a
/// path, a text in that file and what replaces it; a file that is not there is added.
pub(crate) fn after_edits(edits: &[(&str, &str, &str)]) -> &'static Editions {
    let mut editions = Editions::read();
    for &(path, from, to) in edits {
        let mut earlier = EarlierEdition { differing: Default::default(), lacks: Vec::new(), whole: OnceLock::new() };
        let old = editions.latest.all().find(|(known, _)| *known == path).map(|(_, contents)| decode(contents));
        match old {
            Some(old) => {
                assert!(old.contains(from), "`{path}` has no `{from}`");
                editions.latest.insert(path, old.replace(from, to));
                earlier.differing.insert(path, old);
            }
            None => {
                editions.latest.insert(path, to);
                earlier.lacks.push(path.into());
            }
        }
        editions.earlier.push(earlier);
    }
    Box::leak(Box::new(editions))
}

#[test]
fn an_edition_has_each_file_as_it_was_then() {
    let path = "cards/new/set.yaml";
    let editions =
        after_edits(&[(path, "", "one"), (path, "one", "two"), ("cards/other.yaml", "", ""), (path, "two", "3")]);
    let file = Location::bundled(path).with_editions(editions);
    let text = |age| file.in_edition(file.latest_edition() - age).source().ok().map(|source| source.text.clone());
    assert_eq!([0, 1, 2, 3].map(text), ["3", "two", "two", "one"].map(|text| Some(text.into())));
    assert_eq!(text(4), None);
    assert!(!file.in_edition(file.latest_edition() - 4).parent().is_folder());
}
