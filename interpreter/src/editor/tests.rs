//! Every question, on the bundled files as they would be while someone types them.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use serde_json::Value as Json;

use super::Editor;
use super::document::{Document, ScriptPlaces};
use super::keys::{self, Expected};
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::content::names::fold;
use crate::diagnostic::Span;
use crate::load::Variant;
use crate::render::Look;
use crate::rules::Ruleset;
use crate::syntax::tokens::tokens;
use crate::table::rng::Rng;

/// The built-in files as a user's own, and the names of those that an editor would open.
fn bundled() -> (Editor, Vec<String>) {
    let (mut files, mut names) = (MemoryFiles::default(), Vec::new());
    let mut waiting = Vec::from(["rulesets", "cards", "snapshots", "examples"].map(Location::bundled));
    while let Some(next) = waiting.pop() {
        if next.is_file() {
            files.insert(&next.path, next.bytes().unwrap());
            names.extend((next.is_yaml() || next.extension() == "rhai").then(|| format!("/{}", next.path.display())));
        }
        waiting.extend(next.children());
    }
    (Editor::new(Arc::new(files)), names)
}

/// Scenarios are most of the files, and would be most of a sample.
fn is_scenario(file: &str) -> bool {
    file.contains("snapshots")
}

/// Gives the editor with a file typed up to a cursor, and `rest` after that.
fn typing(editor: &Editor, file: &str, typed: &str, rest: &str) -> (Editor, Span) {
    let mut editor = editor.clone();
    editor.edit(file, &format!("{typed}{rest}"));
    let cursor = Span::new(&editor.source(file).unwrap(), typed.len()..typed.len());
    (editor, cursor)
}

/// With every game read once, as it is soon after a project is opened.
static SETTLED: LazyLock<(Editor, Vec<String>)> = LazyLock::new(|| {
    let (mut editor, files) = bundled();
    ["/", "/examples"].iter().for_each(|folder| editor.add_folder(folder));
    for example in Location::bundled("examples/mods").children() {
        editor.add_folder(&format!("/{}", example.path.display()));
    }
    editor.checks.retain(|check| matches!(check.topic, super::checks::Topic::Rules(_)));
    editor.check_all();
    assert!(editor.checks.len() > 12 && editor.faults().is_empty(), "{:?}", editor.faults());
    (editor, files)
});

fn cut_and_ask(cuts: u64) {
    let (editor, files) = &*SETTLED;
    (0..cuts).into_par_iter().for_each(|seed| {
        let mut rng = Rng::new(seed);
        let of_sort = Vec::from_iter(files.iter().filter(|file| is_scenario(file) == (seed % 5 == 0)));
        let file = of_sort[rng.below(of_sort.len())];
        let text = &editor.source(file).unwrap().text;
        let cut = text.floor_char_boundary(rng.below(text.len() + 1));
        // The rest of the file is gone, or the rest of the line, or some letters, or nothing.
        let line_end = cut + text[cut..].find('\n').unwrap_or(0);
        let resumed = [text.len(), line_end, text.ceil_char_boundary(cut + rng.below(200)), cut][rng.below(4)];
        let (mut editor, cursor) = typing(editor, file, &text[..cut], &text[resumed..]);
        let is_in_file = |span: &Span| span.source.name != *file || span.end as usize <= cursor.source.text.len();

        editor.check_edits();
        assert!(editor.faults().values().flatten().all(|fault| fault.span.as_ref().is_some_and(is_in_file)));
        assert!(editor.fixes(&Span::whole(&cursor.source)).iter().all(|fix| is_in_file(&fix.replaces)));
        if let Some(found) = editor.suggestions(&cursor) {
            assert!(found.replaces.end == cursor.start && !found.replaces.text().contains('\n'), "seed {seed}");
        }
        if let Some(call) = editor.signatures(&cursor) {
            assert!(
                call.forms.iter().all(|form| form.parameters.iter().all(|at| form.label.get(at.clone()).is_some()))
            );
        }
        assert!(editor.hover(&cursor).is_none_or(|(span, _)| span.start <= cursor.start && cursor.start <= span.end));
        assert!(editor.definitions(&cursor).iter().all(is_in_file));
        for heading in editor.outline(file).into_iter().flatten() {
            assert!(heading.whole.start <= heading.span.start && heading.span.end <= heading.whole.end, "seed {seed}");
        }
        let colours = editor.colours(file).unwrap_or_default();
        assert!(colours.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start), "seed {seed}");

        // These two read all that the editor knows of, so it is left with the one game.
        editor.folders.clear();
        editor.checks.retain(|check| check.files_read.contains(file));
        let references = editor.references(&cursor, true);
        assert!(references.iter().all(is_in_file));
        if let Ok(places) = editor.rename(&cursor, "renamed") {
            // A sheet's header may spell a field in its own way.
            let is_same_word = |at: &Span| fold(at.text()) == fold(places[0].text());
            assert!(places.len() >= references.len() && places.iter().all(is_same_word), "seed {seed}");
        }
    });
}

#[test]
fn every_question_is_answered_wherever_a_file_is_cut() {
    cut_and_ask(12);
}

#[test]
#[ignore = "takes a minute"]
fn every_question_is_answered_at_many_more_cuts() {
    cut_and_ask(std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap()));
}

/// Deletes what follows one in so many dots, up to the end of its line, and sees whether the name is offered.
fn offered_after_dots(one_in: usize) {
    let (editor, files) = &*SETTLED;
    let mut names = Vec::new();
    for file in files {
        let Some((sort, _)) = editor.identify(file) else { panic!("{file} is not taken for ours") };
        for script in Document::of(&editor.source(file).unwrap(), sort).scripts() {
            let (places, tokens) = (ScriptPlaces::of(&script), tokens(&script.text, &(0..script.text.len())));
            let follows_dot = |three: &&[crate::syntax::tokens::Token]| {
                three[0].text != "." && three[1].text == "." && three[2].text.starts_with(char::is_alphabetic)
            };
            names.extend(tokens.windows(3).filter(follows_dot).map(|three| places.locate(&three[2].at).unwrap()));
        }
    }
    Rng::new(1).shuffle(&mut names);
    names.truncate(names.len() / one_in);
    let is_missed = |name: &&Span| {
        let (before, after) = name.source.text.split_at(name.start as usize);
        let (editor, cursor) = typing(editor, &name.source.name, before, &after[after.find('\n').unwrap_or(0)..]);
        editor.suggestions(&cursor).is_none_or(|found| found.all.iter().all(|offered| offered.name != name.text()))
    };
    let missed: Vec<_> = names.par_iter().filter(is_missed).map(|name| format!("{name} {}", name.text())).collect();
    println!("{} of {} names are offered; not {missed:#?}", names.len() - missed.len(), names.len());
    assert!(names.len() >= 100 && missed.len() * 100 <= names.len());
}

#[test]
fn the_name_that_follows_a_dot_is_offered() {
    offered_after_dots(15);
}

#[test]
#[ignore = "takes a minute"]
fn the_name_that_follows_every_dot_is_offered() {
    offered_after_dots(1);
}

/// The fixed keys of the map that one value may be, through the schema's references and alternatives.
fn shapes<'s>(schema: &'s Json, root: &'s Json, found: &mut Vec<&'s Json>) {
    found.push(schema);
    let referred = schema["$ref"].as_str().and_then(|path| root.pointer(&path[1..]));
    let alternatives = schema["anyOf"].as_array().into_iter().flatten();
    referred.into_iter().chain(alternatives).chain(schema.get("items")).for_each(|inner| shapes(inner, root, found));
}

fn compare_keys(expected: Expected, schema: &Json, root: &Json, path: &str, differences: &mut Vec<String>) {
    let mut all = Vec::new();
    shapes(schema, root, &mut all);
    if let (Expected::Named(_, value), Some(inner)) = (expected, all.iter().find_map(|s| s.get("additionalProperties")))
    {
        compare_keys(*value, inner, root, &format!("{path}.*"), differences);
    }
    let (Expected::Keys(_), Some(keys)) = (expected, all.iter().find_map(|shape| shape["properties"].as_object()))
    else {
        return;
    };
    let ours = BTreeSet::from_iter(expected.fixed_keys().map(|(key, ..)| *key));
    let theirs = BTreeSet::from_iter(keys.keys().map(String::as_str));
    // The schema lets any key be removed, and the loader only those that hold things by name.
    differences
        .extend(ours.symmetric_difference(&theirs).filter(|_| path != ".remove").map(|key| format!("{path}.{key}")));
    for (key, value, _) in expected.fixed_keys().filter(|(key, ..)| theirs.contains(key)) {
        compare_keys(*value, &keys[*key], root, &format!("{path}.{key}"), differences);
    }
}

#[test]
fn the_keys_that_are_offered_are_those_of_the_schemas() {
    let schemas = crate::schema::files(&Ruleset::load("hearts", &Variant::default()).unwrap());
    let mut differences = Vec::new();
    for ((_, schema), expected) in schemas.iter().zip([keys::RULESET, keys::CARD_FILE, keys::MOD, keys::SCENARIO]) {
        let schema: Json = serde_json::from_str(schema).unwrap();
        compare_keys(expected, &schema, &schema, "", &mut differences);
        if let Some(card) = schema.pointer("/definitions/card/properties").and_then(Json::as_object) {
            assert_eq!(
                BTreeSet::from_iter(card.keys().map(String::as_str)),
                keys::CARD.fixed_keys().map(|key| key.0).collect()
            );
        }
    }
    assert_eq!(differences, [""; 0]);
}

/// A look's reader lists the keys that it knows when it meets one that is like none.
#[test]
fn the_keys_that_are_offered_in_a_look_are_those_that_it_reads() {
    fn compare(expected: Expected, wrap: &dyn Fn(&str) -> String) {
        if let Expected::Named(_, value) = expected {
            return compare(*value, &|inner| wrap(&format!("{{ mark: {inner} }}")));
        }
        let count = expected.fixed_keys().filter(|(key, ..)| !["format", "extends"].contains(key)).count();
        if count == 0 {
            return;
        }
        let mut files = MemoryFiles::default();
        files.insert("rulesets/game/ruleset.yaml", "format: 1\nextends: hearts");
        files.insert("rulesets/game/look.yaml", wrap("{ qqqqqqqq: 1 }").replacen('{', "{ format: 1,", 1));
        let rules = Ruleset::load_named("game", &Variant::default(), &Location::working_directory(Arc::new(files)));
        let faults = Look::load(&rules.unwrap()).err().unwrap().0;
        let help =
            faults.iter().find(|fault| fault.code == "unknown-key").and_then(|fault| fault.help.clone()).unwrap();
        let listed = Vec::from_iter(help.split('`').skip(1).step_by(2));
        let more: usize =
            help.rsplit('`').next().unwrap().trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0);
        assert_eq!(listed.len() + more, count, "{help}");
        assert!(listed.iter().all(|key| expected.fixed_keys().any(|(known, ..)| known == key)), "{help}");
        for (key, value, _) in expected.fixed_keys() {
            compare(*value, &|inner| wrap(&format!("{{ {key}: {inner} }}")));
        }
    }
    compare(keys::LOOK, &str::to_string);
}

#[test]
fn a_fault_moves_with_its_line_until_it_is_checked_again() {
    let mut files = MemoryFiles::default();
    let (file, text) = ("/game/ruleset.yaml", "format: 1\nplayers: 2\nturn: me.drow(1)\n");
    files.insert(file, text);
    let mut editor = Editor::new(Arc::new(files));
    editor.open(file, text);
    editor.check_all();
    let late = editor.clone();
    editor.edit(file, &format!("# é\n{text}"));
    let span = editor.faults()[file][0].span.clone().unwrap();
    assert_eq!((span.text(), span.line_and_column()), ("drow", (4, 10)));

    // Findings from before the last edit are not taken.
    let mut editor = late;
    editor.files_changed();
    let begun = editor.next_check().unwrap();
    editor.edit(file, &text.replace("me.drow(1)", "finish()"));
    editor.finish(begun.run());
    assert!(editor.faults().is_empty() && editor.next_check().is_some());
}

#[test]
fn a_slip_in_a_large_game_is_found_before_the_whole_is_checked() {
    let card = |n| format!("- {{ id: card-{n}, kind: spell, cost: 1, effect: me.life += {n} }}\n");
    let (file, text) = ("/cards/many.yaml", format!("format: 1\ncards:\n{}", String::from_iter((0..400).map(card))));
    let mut files = MemoryFiles::default();
    files.insert("/rulesets/big/ruleset.yaml", "format: 1\nextends: skirmish\nsets: [many]");
    files.insert(file, text.as_str());
    let mut editor = Editor::new(Arc::new(files));
    editor.open(file, &text);
    editor.finish(editor.next_check().unwrap().run());

    editor.edit(file, &text.replace("me.life += 300", "'me.hand.create(\"card-399\"); me.lfie += 1'"));
    editor.check_edits();
    let found = Vec::from_iter(editor.faults().into_values().flatten().map(|fault| fault.message));
    assert_eq!(found, ["a seat has no property `lfie`"]);
    assert!(editor.checks[0].is_stale());
}
