//! Cards that check themselves: formulas, checks, unique fields and other spellings.

use serde_json::{Value, json};

use crate::support::Project;

const AUTHORS: &str = "Common name,Scientific name,Sequencing generation,First publication date,Genome size (Mb),\
    Coding genes,Unique chromosomes";

fn cards(project: &Project, game: &str) -> Vec<Value> {
    let output = project.run(&format!("cards {game} --json"));
    assert_eq!(output.status, 0, "{}", output.stderr);
    serde_json::from_str(&output.stdout).unwrap()
}

/// The exit status, and each fault as its severity, code, line and column.
fn faults(project: &Project, game: &str) -> (i32, Vec<String>) {
    let output = project.run(&format!("check {game} --json"));
    let brief = |line: &str| {
        let fault: Value = serde_json::from_str(line).unwrap();
        let [severity, code] = ["severity", "code"].map(|key| fault[key].as_str().unwrap());
        format!("{severity} {code} {}:{}", fault["line"], fault["column"])
    };
    (output.status, output.stdout.lines().map(brief).collect())
}

fn beasts(kind: &str, cards: &str) -> Project {
    Project::with_game(&format!(
        "players: 1\nactions: {{ wait: {{}} }}\nkinds:\n  beast: {kind}\nkind: beast\ncards: {cards}"
    ))
}

#[test]
fn the_authors_columns_make_a_whole_species() {
    let project = Project::new();
    project.write("class.csv", format!("{AUTHORS}\nOak,Quercus robur,second,18 June 2018,750,25800,12"));
    assert_eq!(faults(&project, "phylogenome --mod class.csv"), (0, vec![]));
    let oak = cards(&project, "phylogenome --mod class.csv").pop().unwrap();
    let values = ["name", "latin", "generation", "scale", "points", "move"].map(|key| oak[key].clone());
    assert_eq!(json!(values), json!(["Oak", "Quercus robur", 2, 4, 2, 2]));
}

#[test]
fn the_formulas_give_what_each_built_in_species_says() {
    let project = Project::new();
    let species = Vec::from_iter(cards(&project, "phylogenome").into_iter().filter(|card| card["kind"] == "species"));
    let row =
        |(number, card): (usize, &Value)| format!("\nCopy {number},L{number},1,2000-01-01,{},1,1", card["genome_mb"]);
    project.write(
        "copies.csv",
        String::from_iter([AUTHORS.into()].into_iter().chain(species.iter().enumerate().map(row))),
    );
    let all = cards(&project, "phylogenome --mod copies.csv");
    assert_eq!(species.len(), 45);
    for (card, copy) in species.iter().zip(&all[all.len() - species.len()..]) {
        let figures = |card: &Value| ["scale", "points", "move"].map(|key| card[key].clone());
        assert_eq!(figures(copy), figures(card), "{}", card["id"]);
    }
}

#[test]
fn an_unsound_species_gets_a_warning_at_each_cell_and_still_plays() {
    let project = Project::new();
    project.write("class.csv", format!("{AUTHORS},Points\nYeti,HOMO  sapiens,Third,2099-01-01,3000,-20,23,99"));
    let expected = ["not-unique 2:2", "unsound-card 2:4", "unsound-card 2:6", "unsound-card 2:8"];
    assert_eq!(faults(&project, "phylogenome --mod class.csv"), (0, expected.map(|at| format!("warning {at}")).into()));
    let told = project.run("check phylogenome --mod class.csv");
    let genes = "[unsound-card]: `Yeti` breaks the rule that a species has at least one gene";
    assert!([genes, "[not-unique]", "the rule reads this too"].iter().all(|words| format!("{told:?}").contains(words)));

    project.write("strict.yaml", "format: 1\npatch: { kinds: { species: { only_warn: false } } }");
    assert_eq!(faults(&project, "phylogenome --mod class.csv --mod strict.yaml").0, 1);
    project.write(
        "lax.yaml",
        "format: 1\npatch: { kinds: { species: { checks: { a species has at least one gene: ~ } } } }",
    );
    assert_eq!(faults(&project, "phylogenome --mod class.csv --mod lax.yaml").1.len(), 3);
}

#[test]
fn a_whole_card_with_the_id_of_another_mods_card_is_not_merged_in_silence() {
    let project = Project::new();
    project.write("pond.csv", format!("{AUTHORS}\nFrog,Rana temporaria,3rd,2021-10-22,4111,23000,13"));
    project.write("class.csv", format!("{AUTHORS},id\nFrog,Rana temporaria,3rd,2021-10-22,4100,22000,13,frog"));
    assert_eq!(faults(&project, "phylogenome --mod pond.csv"), (0, vec![]));
    assert_eq!(faults(&project, "phylogenome --mod pond.csv --mod class.csv").1, ["warning same-name 2:8"]);
}

#[test]
fn new_cards_under_other_headers_are_not_taken_for_misspelt_ones() {
    let project = Project::new();
    let headers = AUTHORS.replace("Scientific name", "Latin name").replace("Coding genes", "No. of genes");
    project.write("pond.csv", format!("{headers}\nCommon toad,Bufo bufo,Third,2021-10-20,5045,21500,11"));
    let expected = ["warning unused-column 1:2", "warning unused-column 1:6", "error missing-field 1:1"];
    assert_eq!(faults(&project, "phylogenome --mod pond.csv").1, expected);
    let told = format!("{:?}", project.run("check phylogenome --mod pond.csv"));
    assert!(
        told.contains("did you mean `genes`?") && told.contains("not read: `Latin name`, `No. of genes`"),
        "{told}"
    );
}

#[test]
fn an_event_of_words_alone_is_a_warning_and_a_species_is_not() {
    let project = Project::new();
    project.write("events.csv", "Name,Text,effect\nRun-off,Discard a species.,\nTrip,Draw a card.,me.draw(1)");
    assert_eq!(faults(&project, "phylogenome --mod events.csv"), (0, vec!["warning text-only 2:1".into()]));
    let told = format!("{:?}", project.run("check phylogenome --mod events.csv"));
    assert!(told.contains("[text-only]: `Run-off` has words but no script"), "{told}");
    project.write("pond.csv", format!("{AUTHORS},Text\nFrog,Rana temporaria,Third,2021-10-22,4111,23000,13,It hops."));
    assert_eq!(faults(&project, "phylogenome --mod pond.csv"), (0, vec![]));
}

#[test]
fn the_sheets_of_the_teachers_page_are_sound_and_a_study_shows_their_cards() {
    let (project, page) = (Project::new(), include_str!("../../docs/teachers.md"));
    for (file, first_header) in [("pond.tsv", "| Common name |"), ("events.tsv", "| Name | Text |")] {
        let table = page[page.find(first_header).unwrap()..].lines().take_while(|line| !line.is_empty());
        let rows =
            table.filter(|line| !line.starts_with("|-")).map(|line| line[1..].replace('`', "").replace('|', "\t"));
        project.write(file, Vec::from_iter(rows).join("\n"));
    }
    let game = "phylogenome --mod pond.tsv --mod events.tsv";
    assert_eq!(faults(&project, game), (0, vec![]));
    let report = project.run(&format!("sim {game} --games 20")).stdout;
    for wanted in ["more; `--all`", "Water flea", "Heron", "Run-off", "Drought", "Blight", "Field trip"] {
        assert!(report.contains(wanted), "{wanted}\n{report}");
    }
}

#[test]
fn a_whole_card_with_a_known_name_is_not_merged_in_silence() {
    let project = Project::new();
    let row = "Koala,Koala novus,Third,2020-01-01,3000,20000,9";
    project.write("class.csv", format!("{AUTHORS}\n{row}"));
    assert_eq!(faults(&project, "phylogenome --mod class.csv"), (0, vec!["warning same-name 2:1".into()]));
    assert!(
        format!("{:?}", project.run("check phylogenome --mod class.csv")).contains("[same-name]: this row is a whole")
    );
    project.write("class.csv", format!("{AUTHORS},id\n{row},koala"));
    assert_eq!(faults(&project, "phylogenome --mod class.csv"), (0, vec![]));
    project.write("class.csv", "Name,Genes,Chromosomes\nKoala,20000,9");
    assert_eq!(faults(&project, "phylogenome --mod class.csv"), (0, vec![]));
}

#[test]
fn a_column_that_names_the_field_comes_before_another_spelling() {
    let project = Project::new();
    project.write("class.csv", "Common name,Name,Genes\nDrop bear,Koala,20000");
    assert_eq!(faults(&project, "phylogenome --mod class.csv"), (0, vec!["warning unused-column 1:1".into()]));
}

#[test]
fn a_mod_may_still_change_the_type_of_a_field_that_a_built_in_check_reads() {
    let project = Project::with_game(
        "players: 1\nactions: { wait: {} }\nsets: [{ set: phylogenome, only: species }]
patch: { kinds: { species: { fields: { published: text, genome_mb: text, points: { default: 1 } } } } }",
    );
    assert_eq!(faults(&project, "game"), (0, vec![]));
}

#[test]
fn a_formula_of_any_type_is_printed_and_found_in_the_pool() {
    let project = beasts(
        "
    fields:
      title: { type: text, formula: '`${card.name} the ${card.size}`' }
      size: { one_of: [small, large], formula: 'if card.kilos > 2.5 { \"large\" } else { \"small\" }' }
      kilos: { type: decimal, formula: card.legs.sum() / 2.0 }
      legs: { type: numbers, formula: '[card.age, card.age + 1]' }
      peers: { type: number, formula: 'pool.where(\"size\", card.size).len' }
      age: number",
        "
- { id: elk, age: 3, text: '{title}: {kilos} kg, {legs}, {peers}' }
- { id: ant, age: 0, size: large, modifies: { age: { anywhere: true, to: 50 } }, text: '{title}: {kilos} kg' }",
    );
    let texts = Vec::from_iter(cards(&project, "game").iter().map(|card| card["text"].clone()));
    assert_eq!(texts, ["Elk the large: 3.5 kg, 3, 4, 2", "Ant the large: 0.5 kg"]);
}

#[test]
fn a_formula_that_cannot_give_a_value_is_an_error() {
    for (fields, code) in [
        ("a: { type: number, formula: card.b }, b: { type: number, formula: card.a }", "formula-circle"),
        ("a: { type: number, formula: card.a + 1 }", "formula-circle"),
        ("a: { type: number, max: 3, formula: 2 + 2 }", "wrong-value"),
        ("a: { type: number, formula: 'pool.len / (pool.len - 1)' }", "script-failed"),
        ("a: { type: number, formula: roll() }", "side-effect"),
        ("a: { type: number, formula: 1, default: 1 }", "wrong-value"),
    ] {
        let (status, faults) = faults(&beasts(&format!("{{ fields: {{ {fields} }} }}"), "[{ id: elk }]"), "game");
        assert!(status == 1 && faults.len() == 1 && faults[0].contains(code), "{fields}: {faults:?}");
    }
}

#[test]
fn checks_that_take_too_long_over_all_the_cards_are_stopped() {
    let project = beasts(
        "{ fields: { n: number }, only_warn: true, checks: { slow: 'let all = 0..400000; all.distinct.len > card.n' } }",
        "[{ id: 'b{n}{m}', for_each: { n: [1, 2, 3, 4, 5, 6, 7, 8, 9], m: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, text: '{m}' }]",
    );
    let (status, faults) = faults(&project, "game");
    assert!(status == 1 && faults.iter().any(|fault| fault.starts_with("error limit")), "{faults:?}");
}

#[test]
fn other_words_stand_for_listed_values_and_slips_in_them_are_errors() {
    let kind = |spellings: &str| {
        let fields = "homes: { several_of: [sea, land] }, legs: { type: number, default: 0 }";
        beasts(
            &format!("{{ fields: {{ {fields} }}, spellings: {{ {spellings} }} }}"),
            "[{ id: seal, legs: 0, homes: [Ocean, land] }]",
        )
    };
    assert_eq!(cards(&kind("homes: { values: { sea: [ocean, water] } }"), "game")[0]["homes"], json!(["sea", "land"]));
    for (spellings, code) in [
        ("homes: { values: { sea: ocean, sky: air } }", "unknown-value"),
        ("homes: { values: { sea: ocean, land: ocean } }", "duplicate"),
        ("homes: { header: Where, values: { sea: ocean } }, legs: where", "duplicate"),
        ("homes: { values: { sea: ocean } }, lges: Feet", "unknown-field"),
    ] {
        let (_, faults) = faults(&kind(spellings), "game");
        assert!(faults.len() == 1 && faults[0].contains(code), "{spellings}: {faults:?}");
    }
}
