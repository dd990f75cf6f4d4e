//! Workbooks as their owners see them, and small ones that stand for huge ones. LibreOffice saved `shown.*`.

use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::support::{Project, repository};

const RULESET: &str = "
players: 1
sets: [zoo]
zones: { deck: all }
kinds:
  beast:
    fields:
      home: { one_of: [pond, wood], default: wood }
      legs: { type: number, default: 4 }
      found: { type: date, default: 2000-01-01 }
      note: { type: text, default: '' }
actions: { wait: {} }
setup: game.deck.create(pool)
";

/// The cards of a sheet, and what is said about it.
fn read(file: &str, contents: impl AsRef<[u8]>) -> (Vec<Value>, String) {
    let output = Project::with_game(RULESET).write(&format!("cards/zoo/{file}"), contents).run("cards game --json");
    assert!(matches!(output.status, 0 | 1), "{output:?}");
    (serde_json::from_str(&output.stdout).unwrap_or_default(), output.stderr)
}

fn values(cards: &[Value], field: &str) -> Value {
    cards.iter().map(|card| card[field].clone()).collect()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in parts {
        zip.start_file(*name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn inline(text: &str) -> String {
    format!("<c t='inlineStr'><is><t>{text}</t></is></c>")
}

/// With the columns `name`, `legs` and `note`.
fn xlsx(rows: &str, merges: &str, settings: &str, shared_texts: &str) -> Vec<u8> {
    xlsx_headed(&["name", "legs", "note"].map(inline).concat(), rows, merges, settings, shared_texts)
}

/// It sets one field.
pub fn xlsx_of_one_card(name: &str, key: &str, value: &str) -> Vec<u8> {
    let row = format!("<row>{}</row>", [name, value].map(inline).concat());
    xlsx_headed(&["name", key].map(inline).concat(), &row, "", "", "")
}

fn xlsx_headed(header: &str, rows: &str, merges: &str, settings: &str, shared_texts: &str) -> Vec<u8> {
    zipped(&[
        ("xl/workbook.xml", &format!("<workbook><sheets><sheet name='a' r:id='r'/></sheets>{settings}</workbook>")),
        ("xl/_rels/workbook.xml.rels", "<a><Relationship Id='r' Type='x/worksheet' Target='sheet.xml'/></a>"),
        ("xl/sheet.xml", &format!("<worksheet><sheetData><row>{header}</row>{rows}</sheetData>{merges}</worksheet>")),
        ("xl/sharedStrings.xml", &format!("<sst>{shared_texts}</sst>")),
    ])
}

fn ods_cell(text: &str) -> String {
    format!("<t:table-cell o:value-type='string'><x:p>{text}</x:p></t:table-cell>")
}

fn ods(rows: &str) -> Vec<u8> {
    let header = ["name", "legs"].map(ods_cell).concat();
    zipped(&[("content.xml", &format!("<t:table t:name='a'><t:table-row>{header}</t:table-row>{rows}</t:table>"))])
}

#[test]
fn merged_cells_formats_and_old_dates_read_as_they_are_seen() {
    for name in ["shown.xlsx", "shown.ods", "shown.xls"] {
        let bytes = std::fs::read(repository().join("interpreter/tests/workbooks").join(name)).unwrap();
        let (cards, said) = read(name, bytes);
        assert_eq!(values(&cards, "name"), json!(["Eft", "Toad", "Snail", "Owl & \"co\"", "Dodo"]), "{name}: {said}");
        assert_eq!(values(&cards, "home"), json!(["pond", "pond", "pond", "wood", "wood"]), "{name}");
        assert_eq!(values(&cards, "legs"), json!([4, 4, 0, 2, 2]), "{name}");
        assert_eq!(values(&cards, "note"), json!(["50%", "1:30", "007", "a  b\nc", ""]), "{name}");
        assert_eq!(values(&cards[..2], "found"), json!(["1859-11-24", "2001-02-15"]), "{name}");
        assert!(said.starts_with("warning[hidden-tab]") && said.matches("warning[").count() == 1, "{name}: {said}");
    }
}

#[test]
fn a_card_that_is_two_rows_tall_is_one_card() {
    let rows = format!("<row>{}<c><v>6</v></c></row><row><c r='D3' t='str'><v>x</v></c></row>", inline("Ant"));
    let merges = "<mergeCell ref='A2:A3'/><mergeCell ref='B2:B1048576'/>";
    assert_eq!(values(&read("a.xlsx", xlsx(&rows, merges, "", "")).0, "legs"), json!([6]));
}

#[test]
fn a_text_is_its_runs_without_its_reading_aid() {
    let text = "<si><r><t xml:space='preserve'>a &amp; </t></r><r><t>b_x000A_c</t></r><rPh><t>no</t></rPh></si>";
    let rows = format!("<row>{}<c r='C2' t='s'><v>0</v></c></row>", inline("Ant"));
    assert_eq!(values(&read("a.xlsx", xlsx(&rows, "", "", text)).0, "note"), json!(["a & b\nc"]));
}

#[test]
fn a_formula_that_was_never_worked_out_is_an_error() {
    let row = |name: &str, value: u8| format!("<row>{}<c><f>2+3</f><v>{value}</v></c></row>", inline(name));
    let asks = "<calcPr fullCalcOnLoad='1'/>";
    let uncalculated = format!("<t:table-row>{}<t:table-cell t:formula='of:=2+3'/></t:table-row>", ods_cell("Ant"));
    for (name, bytes) in [("a.xlsx", xlsx(&row("Ant", 0), "", asks, "")), ("a.ods", ods(&uncalculated))] {
        assert!(read(name, bytes).1.contains("the formula here has no value: `=2+3`"), "{name}");
    }
    // A 0 is believed where nothing asks for the work, or where other formulas have values.
    assert_eq!(values(&read("a.xlsx", xlsx(&row("Ant", 0), "", "", "")).0, "legs"), json!([0]));
    let both = [row("Ant", 0), row("Bee", 5)].concat();
    assert_eq!(values(&read("a.xlsx", xlsx(&both, "", asks, "")).0, "legs"), json!([0, 5]));
}

#[test]
fn a_failed_formula_is_an_error_in_any_language() {
    for failure in ["#ERROR!", "Err:502", "#SPILL!", "#WERT!", "#¡VALOR!", "#ЗНАЧ!"] {
        for sheet in [format!("name,note\nEft,{failure}\n"), format!("id,note\n{failure},a\n")] {
            assert!(read("a.csv", &sheet).1.contains("the formula here has no value"), "{sheet}");
        }
    }
    assert_eq!(values(&read("a.csv", "name,note\nA,#1!\nB,'#N/A\n").0, "note"), json!(["#1!", "#N/A"]));
}

#[test]
fn a_small_workbook_cannot_stand_for_a_huge_one() {
    let megabyte = "a".repeat(1_000_000);
    let far = "<t:table-row t:number-rows-repeated='4000000000'/>";
    let filled = "<t:table-cell o:value='1' t:number-columns-repeated='4000000000'/>";
    let repeated = format!("<t:table-row t:number-rows-repeated='4000000000'>{}</t:table-row>", ods_cell(&megabyte));
    let often = "<row><c t='s'><v>0</v></c></row>".repeat(100);
    for (name, bytes) in [
        ("a.ods", ods(&format!("{far}<t:table-row>{}</t:table-row>", ods_cell("x")))),
        ("a.ods", ods(&format!("<t:table-row>{filled}</t:table-row>"))),
        ("a.ods", ods(&repeated)),
        ("a.xlsx", xlsx(&often, "", "", &format!("<si><t>{megabyte}</t></si>"))),
        ("a.xlsx", xlsx("", "", "", &format!("<si><t>{megabyte}{megabyte}</t></si>"))),
        ("a.xlsx", xlsx("", "", "", &format!("<si>{}</si>", format!("<r><t>{megabyte}</t></r>").repeat(2)))),
    ] {
        let said = read(name, bytes).1;
        assert!(said.starts_with("error[limit]"), "{said:.500}");
    }
    assert!(read("a.xlsx", xlsx(&"<a>".repeat(1000), "", "", "")).1.contains("nest too deeply"));
}
