//! Cards in spreadsheets, as people save them. The files in `workbooks` were saved by LibreOffice, bar
//! `uncalculated.xlsx`, whose formulas no program has worked out.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::{Output, Project, repository};

const RULESET: &str = "
players: 1
sets: [zoo]
zones: { deck: all }
vars: { luck: { per: seat, start: 0 } }
kinds:
  beast:
    fields:
      legs: number
      body_kg: decimal
      found: date
      wild: bool
      food: { several_of: [small-game, fruit] }
      note: { type: text, default: none }
  omen: {}
abilities:
  thick-hide: { params: [depth], text: 'Hide of {depth}.' }
actions: { play: { plays: game.deck } }
setup: game.deck.create(pool)
";

const CLEAN: &str = "id,name,kind,legs,body_kg,found,wild,food,note
red-fox,Red fox,beast,4,6.5,2001-02-15,true,\"small-game, fruit\",\"Sly,\n\"\"very\"\"\"
żubr,Żubr,beast,4,1234.5,1999-04-03,false,fruit,1.10
";

fn zoo(file: &str, contents: impl AsRef<[u8]>) -> Project {
    let project = Project::with_game(RULESET);
    project.write(&format!("cards/zoo/{file}"), contents);
    project
}

fn cards(project: &Project, flags: &str) -> Value {
    let output = project.run(&format!("cards game --json {flags}"));
    assert_eq!(output.status, 0, "{}", output.stderr);
    serde_json::from_str(&output.stdout).unwrap()
}

fn faults(project: &Project, flags: &str) -> Vec<Value> {
    let output = project.run(&format!("check game --json {flags}"));
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn workbook(name: &str) -> Project {
    zoo(name, std::fs::read(repository().join("interpreter/tests/workbooks").join(name)).unwrap())
}

fn clean() -> Value {
    json!([
        { "id": "red-fox", "name": "Red fox", "kind": "beast", "copies": 1, "legs": 4, "body_kg": 6.5,
          "found": "2001-02-15", "wild": true, "food": ["small-game", "fruit"], "note": "Sly,\n\"very\"" },
        { "id": "żubr", "name": "Żubr", "kind": "beast", "copies": 1, "legs": 4, "body_kg": 1234.5,
          "found": "1999-04-03", "wild": false, "food": ["fruit"], "note": "1.10" },
    ])
}

/// The values that a column of these cells is read as, or the code of the first error.
fn column(delimiter: char, field: &str, cells: &[&str]) -> Result<Vec<Value>, String> {
    let usual = [("legs", "4"), ("body_kg", "1"), ("found", "2001-02-15"), ("wild", "x"), ("food", "fruit")];
    let row = |(index, cell): (usize, &&str)| {
        let cells = usual.map(|(key, usual)| format!("{delimiter}\"{}\"", if key == field { cell } else { usual }));
        format!("b{index}{}\n", cells.concat())
    };
    let header = usual.map(|(key, _)| format!("{delimiter}{key}")).concat();
    let project = zoo("beasts.csv", format!("id{header}\n{}", String::from_iter(cells.iter().enumerate().map(row))));
    let Output { status: 0, stdout, .. } = project.run("cards game --json") else {
        return Err(faults(&project, "")[0]["code"].as_str().unwrap().into());
    };
    Ok(serde_json::from_str::<Vec<Value>>(&stdout).unwrap().iter().map(|card| card[field].clone()).collect())
}

#[test]
fn every_encoding_and_layout_gives_the_same_cards() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let german = "Unsere Tiere;;\n\n;Note;Food;Wild;Found;Body (kg);LEGS; Name ;\n\
        ;\"Sly,\n\"\"very\"\"\";Small game | Fruit;WAHR;15.02.2001;6,5;4,0;Red fox;\n;;;;\n\
        ;1.10;FRUIT;;03.04.1999;1.234,50;4;Żubr;\n";
    let typed = "name, legs, body kg, found, wild, food, note\n\
        Red fox, 4.0, 6.50, \"Feb 15, 2001\", yes, \"small game, fruit\", \"Sly,\n\"\"very\"\"\"\n\
        Żubr, 4, \"1,234.5\", 3rd April 1999, no, fruit, 1.10";
    let forms: [(&str, Vec<u8>); 10] = [
        ("all.csv", CLEAN.into()),
        ("all.CSV", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        ("all.csv", utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes)),
        ("all.csv", utf16(CLEAN, u16::to_be_bytes)),
        ("Beasts.csv", german.into()),
        ("my beasts 2.csv", format!("sep=;\r\n{german}").into()),
        ("beast.tsv", german.replace(';', "\t").into()),
        ("beasts.csv", typed.into()),
        ("untitled.csv", typed.into()),
        ("good omens.csv", typed.into()),
    ];
    for (index, (file, bytes)) in forms.into_iter().enumerate() {
        let project = zoo(file, bytes);
        assert_eq!((cards(&project, ""), faults(&project, "")), (clean(), Vec::new()), "form {index}");
    }
    assert_eq!(cards(&zoo("omens.csv", b"name\nM\xe4rz \x96 Sturm\n"), "")[0]["name"], "März – Sturm");
}

#[test]
fn every_tab_of_a_workbook_is_read_with_its_dates_and_formulas() {
    let mut expected = clean();
    expected.as_array_mut().unwrap().push(json!({ "id": "storm", "name": "Storm", "kind": "omen", "copies": 1 }));
    for name in ["zoo.xlsx", "zoo.ods"] {
        let project = workbook(name);
        assert_eq!((cards(&project, ""), faults(&project, "")), (expected.clone(), Vec::new()), "{name}");
        let replies = project.rpc(&[
            ("start", json!({ "game": "game" })),
            ("move", json!({ "move": "play storm" })),
            ("view", json!({ "seat": "p1" })),
        ]);
        assert_eq!(replies[2]["result"]["vars"]["p1.luck"], 1, "{replies:?}");
    }
}

#[test]
fn an_error_names_the_sheet_the_row_and_the_column() {
    let project = workbook("slip.xlsx");
    let fault = &faults(&project, "")[0];
    assert_eq!([&fault["sheet"], &fault["line"], &fault["column"]], [&json!("Beasts"), &json!(6), &json!(3)]);
    let said = project.run("check").stderr;
    assert!(said.contains("slip.xlsx, sheet `Beasts`, row 6, column C (`Legs`)\n"), "{said}");

    let fault = &faults(&zoo("omens.csv", "name,effect\n\nA,\"// one\nme.luck += 1\"\nB,me.lukc += 1\n"), "")[0];
    assert_eq!(
        [&fault["line"], &fault["column"], &fault["help"]],
        [&json!(4), &json!(2), &json!("did you mean `luck`?")]
    );
}

#[test]
fn a_column_decides_how_its_numbers_are_spelt() {
    let numbers = |values: Value| Ok(values.as_array().unwrap().clone());
    assert_eq!(column(';', "body_kg", &["1,234", "0,5", "2.500"]), numbers(json!([1.234, 0.5, 2500])));
    assert_eq!(column(',', "body_kg", &["1,234", "0.5", "1.2E+3"]), numbers(json!([1234, 0.5, 1200])));
    assert_eq!(column(';', "legs", &["4.242", "1 000", "−3,0"]), numbers(json!([4242, 1000, -3])));
    assert_eq!(column(',', "legs", &["6,000", "3.0"]), numbers(json!([6000, 3])));
    assert_eq!(column(',', "body_kg", &["1,234"]), Err("ambiguous-value".into()));
    assert_eq!(column(';', "legs", &["3.000"]), Err("ambiguous-value".into()));
    assert_eq!(column(',', "legs", &["2.5"]), Err("wrong-value".into()));
}

#[test]
fn a_column_decides_which_is_the_day() {
    let dates = |dates: &[&str]| Ok(Vec::from_iter(dates.iter().map(|date| json!(date))));
    assert_eq!(column(',', "found", &["03/04/2001", "25/12/2001"]), dates(&["2001-04-03", "2001-12-25"]));
    assert_eq!(column(',', "found", &["3/4/01", "12/25/99"]), dates(&["2001-03-04", "1999-12-25"]));
    let plain =
        ["2001/04/03", "20010403", "3-Apr-01", "Tuesday, April 3, 2001", "2001-04-03T10:30:00Z", "3. April 2001"];
    assert_eq!(column(',', "found", &plain), dates(&["2001-04-03"; 6]));
    for cells in [&["03/04/2001", "2001-12-25"][..], &["03/04/2001", "25/12/2001", "12/25/2001"], &["36984"]] {
        assert_eq!(column(',', "found", cells), Err("ambiguous-value".into()), "{cells:?}");
    }
    assert_eq!(column(',', "found", &["30/02/2001"]), Err("wrong-value".into()));
}

#[test]
fn a_column_that_no_field_takes_gets_one_warning() {
    let project = zoo("omens.csv", "name,copeis,# artist\nA,2,x\nB,3,y\n");
    let found = faults(&project, "");
    assert_eq!(found.len(), 1, "{found:?}");
    assert_eq!([&found[0]["code"], &found[0]["severity"]], ["unused-column", "warning"]);
    assert_eq!(found[0]["help"], "did you mean `copies`?");
}

#[test]
fn a_damaged_sheet_is_refused_with_its_cause() {
    let wide = format!("name{}x\nA\n", ",".repeat(2000));
    for (contents, code, cause) in [
        ("", "sheet-header", "is empty"),
        ("title,legs\nA,4\n", "sheet-header", "no column `id` or `name`"),
        ("name,text\nA,\"open\nB,b\n", "sheet-file", "never closed"),
        ("name,text\nA,one, two\n", "sheet-file", "row 2 has 3 cells"),
        ("PK\u{3}\u{4}and no more", "sheet-file", "cannot be read"),
        ("name,Text,text\nA,a,b\n", "duplicate", "two columns"),
        ("name\nA\na\n", "duplicate", "two rows"),
        ("name,text\n,orphan\n", "missing-key", "neither an `id` nor a `name`"),
        ("name,kind,legs\nA,beast,4\nB,beast,2\n", "missing-field", "no such column"),
        ("name,copies\nA,#REF!\n", "wrong-value", "formula"),
        (&wide, "limit", "columns"),
    ] {
        let found = faults(&zoo("omens.csv", contents), "");
        assert_eq!(found.len(), 1, "{found:?}");
        assert!(found[0]["code"] == code && found[0]["message"].as_str().unwrap().contains(cause), "{found:?}");
    }
    assert_eq!(faults(&workbook("uncalculated.xlsx"), "")[0]["message"], "the formula here has no value: `=2+2`");
}

#[test]
fn as_a_mod_a_row_patches_its_filled_cells_or_adds_a_card() {
    let project = zoo("all.csv", CLEAN);
    project.write(
        "omens.csv",
        "Name,Legs,Abilities,Args.Gain,Effect\nRED FOX,3,Thick hide 2\nNew moon,,,\"[1, 2]\",me.luck += gain\n",
    );
    let (mut fox, found) = (clean()[0].clone(), cards(&project, "--mod omens.csv"));
    (fox["legs"], fox["abilities"]) = (json!(3), json!(["thick-hide 2"]));
    assert_eq!([&found[0], &found[1], &found[2]["id"]], [&fox, &clean()[1], &json!("new-moon")]);
    let status = &project.rpc(&[("start", json!({ "game": "game", "mods": ["omens.csv"] }))])[0]["result"];
    assert!(status["moves"].as_array().unwrap().contains(&json!("play new-moon 2")), "{status}");

    project.write("slip.csv", "id,legs\nred-fx,3\n");
    assert_eq!(faults(&project, "--mod slip.csv")[0]["message"], "there is no card `red-fx` to change");
}

#[test]
fn an_export_changes_nothing_as_a_mod() {
    let project = Project::new();
    for game in ["ice-age", "hearts", "photosynthesis"] {
        let sheet = project.run(&format!("cards {game} --csv")).stdout;
        let again = project.write("all.csv", &sheet).run(&format!("cards {game} --csv --mod all.csv"));
        assert_eq!((again.stdout, again.stderr), (sheet, String::new()), "{game}");
    }
}

#[test]
fn an_export_in_place_of_the_set_plays_the_same_games() {
    for game in ["phylogenome", "skirmish"] {
        let project = Project::new();
        let ask =
            || [format!("cards {game} --json"), format!("sim {game} --games 3 --json")].map(|c| project.run(&c).stdout);
        let (before, sheet) = (ask(), project.run(&format!("cards {game} --csv")).stdout);
        let ruleset = format!("format: 1\nextends: {game}\nremove: {{ sets: [{game}] }}\nsets: [sheet]\n");
        project.write(&format!("rulesets/{game}/ruleset.yaml"), ruleset).write("cards/sheet.csv", sheet);
        let [cards, sim] = ask();
        let sorted = |text: &str| {
            let mut cards: Vec<Value> = serde_json::from_str(text).unwrap();
            cards.sort_by_key(|card| card["id"].to_string());
            cards
        };
        assert_eq!(sorted(&cards), sorted(&before[0]));
        assert_eq!(serde_json::from_str::<Value>(&sim).unwrap(), serde_json::from_str::<Value>(&before[1]).unwrap());
    }
}

#[test]
fn yaml_from_notepad_keeps_its_texts() {
    let card = |id, note| {
        format!("- {{ id: {id}, legs: 1, body_kg: 1, found: 2001-02-15, wild: no, food: [], note: {note} }}\r\n")
    };
    let text = format!("\u{feff}format: 1\r\nkind: beast\r\ncards:\r\n{}{}", card("a", "no"), card("b", "1.10"));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let found = cards(&zoo("beasts.yaml", bytes), "");
        assert_eq!([&found[0]["note"], &found[1]["note"]], ["no", "1.10"]);
    }
}

#[test]
fn a_sheet_laid_out_for_another_program_gets_advice() {
    for (sheet, code, help) in [
        ("name,Qty\nA,3\n", "unused-column", "rename it `copies`"),
        ("name,Description\nA,Look.\n", "unused-column", "rename it `text`"),
        ("Title,text\nA,Look.\n", "sheet-header", "rename it `name`"),
        ("name,Effect\nA,Look at the top card.\n", "syntax", "rename it `text`"),
        ("name,text\nA,Look.\\nThen draw.\nB,a\\nb\n", "typed-line-break", "Alt+Enter"),
    ] {
        let found = faults(&zoo("omens.csv", sheet), "");
        assert!(found.len() == 1 && found[0]["code"] == code, "{found:?}");
        assert!(found[0]["help"].as_str().unwrap().contains(help), "{found:?}");
    }
}

#[test]
fn a_backslash_prints_braces() {
    assert_eq!(cards(&zoo("omens.csv", "name,text\nA,Pay \\{G} for {name}.\n"), "")[0]["text"], "Pay {G} for A.");
    let said = zoo("omens.csv", "name,text\nA,Pay {G}.\n").run("check").stderr;
    assert!(said.contains("write `\\{G}`"), "{said}");
}

#[test]
fn text_that_multiplies_is_stopped() {
    let (long, often) = ("x".repeat(20_000), "{o}".repeat(20_000));
    let hundred = format!("{:?}", Vec::from_iter(0..100));
    for card in [
        format!("{{ id: c, kind: a, text: '{often}' }}"),
        format!("{{ id: c, name: '{often}', kind: a, for_each: {{ o: [{long}] }} }}"),
        format!("{{ id: 'c{{m}}-{{n}}', kind: a, text: {long}, for_each: {{ m: {hundred}, n: {hundred} }} }}"),
    ] {
        let ruleset = format!("players: 1\noptions: {{ o: {long} }}\nkinds: {{ a: {{}} }}\ncards: [{card}]");
        assert!(Project::with_game(&ruleset).run("check").stderr.contains("error[limit]"), "{card:.40}");
    }
}

#[test]
fn an_export_holds_no_escape_and_no_formula_after_another_separator() {
    let original = zoo("a.yaml", r#"{ format: 1, cards: [{ id: a, kind: omen, text: "x;=1+1\t@y\n+z \e[31m" }] }"#);
    let sheet = original.run("cards game --csv").stdout;
    assert!(["\x1b", ";=", "\t@", "\n+"].iter().all(|danger| !sheet.contains(danger)), "{sheet:?}");
    assert_eq!(cards(&zoo("all.csv", sheet), ""), cards(&original, ""));
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_exported_as_text_and_reads_back(texts in prop::collection::vec(r#"([-=+@'"\[#,;a1é│]([-=+@'",; \na1]{0,6}[-=+@'"\]a1])?)?"#, 40)) {
        let card = |(index, text): (usize, &String)| json!({
            "id": format!("b{index}"), "name": "B", "kind": "beast", "legs": -2, "body_kg": 1.125, "found": "2001-02-15",
            "wild": false, "food": [], "note": text, "own": text, "text": "<{own}>",
        });
        let texts = Vec::from_iter(texts.into_iter().filter(|text| text != "'"));
        let original = zoo("all.yaml", json!({ "format": 1, "cards": Vec::from_iter(texts.iter().enumerate().map(card)) }).to_string());
        let sheet = original.run("cards game --csv").stdout;
        for record in csv::Reader::from_reader(sheet.as_bytes()).records() {
            prop_assert!(record.unwrap().iter().all(|cell| cell == "-2" || !cell.trim_start().starts_with(['=', '+', '-', '@'])));
        }
        prop_assert_eq!(cards(&zoo("all.csv", sheet), ""), cards(&original, ""));
    }
}
