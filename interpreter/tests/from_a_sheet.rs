//! From a sheet alone to printed cards, and to a project.

use serde_json::{Value, json};

use crate::support::{Project, repository};

const UNTIDY: &str = "Our game,,,,,,,,
#,Card,Type,Cost,ATK,Flavor,Effect,Qty,Notes
,UNITS,,,,,,,
1,Imp,Unit,1,2,Small.,Haste\\nPay {G} or {cost}.,2,too good?
2,Oak,unit ,3,X,,,x3,
3,Strike+,Spell,0,-,,Deal 4.,,
4,Strike+,Spell,2,-,,Deal 6.,1,
,Total,,6,,,,7,
";

/// The project `game` made from a sheet, its cards, and what `new` printed.
fn started_from(file: &str, contents: impl AsRef<[u8]>) -> (Project, Value, String) {
    let project = Project::new();
    let output = project.write(file, contents).run(&format!("new game --from {file}"));
    assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{}", output.stdout);
    assert_eq!(project.run("check game").stdout, "Checked game: 0 errors, 0 warnings.\n");
    let cards = serde_json::from_str(&project.run("cards game --json").stdout).unwrap();
    (project, cards, output.stdout)
}

#[test]
fn headers_in_a_teachers_words_are_understood() {
    let (_, cards, _) = started_from("cells.csv", "Name,How many?,What it does\nWall,4,Protects\n");
    assert_eq!((&cards[0]["copies"], &cards[0]["text"]), (&json!(4), &json!("Protects")));
}

#[test]
fn an_untidy_sheet_gives_its_cards_and_says_how() {
    let (project, cards, said) = started_from("cards.csv", UNTIDY);
    let expected = json!([
        { "id": "imp", "name": "Imp", "kind": "unit", "copies": 2, "cost": 1, "atk": "2", "text": "Haste\nPay {G} or 1.\n*Small.*" },
        { "id": "oak", "name": "Oak", "kind": "unit", "copies": 3, "cost": 3, "atk": "X" },
        { "id": "strike-plus", "name": "Strike+", "kind": "spell", "copies": 1, "cost": 0, "text": "Deal 4." },
        { "id": "strike-plus-2", "name": "Strike+", "kind": "spell", "copies": 1, "cost": 2, "text": "Deal 6." },
    ]);
    assert_eq!(cards, expected);
    for guess in ["copies from `Qty`", "`Notes` is left out", "rows 3 and 8 are left out", "`Cost` (number)"] {
        assert!(said.contains(guess), "{said}");
    }
    assert_eq!(project.read("game/cards/game/cards.csv"), UNTIDY);
    assert!(project.read("game/rulesets/game/look.yaml").contains("left: cost"));
}

#[test]
fn printing_a_sheet_gives_the_cards_of_the_project_that_it_would_start() {
    let (project, ..) = started_from("cards.csv", UNTIDY);
    assert!(project.run("print cards.csv -o a.pdf").stdout.contains("Wrote a.pdf: 7 cards, 1 page."));
    project.run("print cards.csv --format svg -o direct");
    project.run("print game --format svg -o through");
    assert!(project.read("direct/imp.svg").contains("Haste"));
    assert_eq!(project.read("direct/imp.svg"), project.read("through/imp.svg"));

    project.write("later.csv", UNTIDY.replace("Deal 6", "Deal 5"));
    assert!(project.run("print later.csv --against cards.csv -o b.pdf").stdout.contains("Wrote b.pdf: 1 card,"));
}

#[test]
fn cards_are_moved_by_hand_on_the_new_table() {
    let (project, ..) = started_from("cards.csv", "Title,Count\nImp,20\n");
    let mut calls = vec![("start", json!({ "game": "game", "players": 2 }))];
    let moves = "draw,lay imp a1,turn-up b1,move imp a1 b1,take imp b1,give imp p2,return imp,shuffle,gain,end";
    calls.extend(moves.split(',').map(|text| ("move", json!({ "move": text }))));
    let replies = project.rpc(&calls);
    assert!(replies.iter().all(|reply| reply["error"].is_null()), "{replies:?}");
    assert_eq!(replies.last().unwrap()["result"]["seat"], "p2");
}

#[test]
fn cards_need_no_name_and_headers_no_latin_letters() {
    let (_, cards, _) = started_from("Questions.csv", "Prompt,Сила,Match\nWhy?,1,x\nWhy?,2,\n");
    let card = |n: u8| {
        json!({ "id": format!("question-{n}"), "name": format!("Question {n}"), "kind": "question", "copies": 1,
            "field": n, "match_value": n == 1, "text": "Why?" })
    };
    assert_eq!(cards, json!([card(1), card(2)]));
}

#[test]
fn units_and_sums_are_no_cards() {
    let (_, cards, _) =
        started_from("a.csv", "Name,Cost,Remarks\n,(gold),\nImp,1,ok\nOak,2,\nAsh,3,\nTotal: 3 cards,,\n");
    assert_eq!(cards[0], json!({ "id": "imp", "name": "Imp", "kind": "a", "copies": 1, "cost": 1 }));
    assert_eq!(cards.as_array().unwrap().len(), 3);
}

#[test]
fn a_hidden_tab_is_left_out_of_a_new_project() {
    let workbook = std::fs::read(repository().join("interpreter/tests/workbooks/shown.xlsx")).unwrap();
    let (_, cards, said) = started_from("zoo.xlsx", workbook);
    assert_eq!(cards.as_array().unwrap().len(), 4);
    assert_eq!([&cards[2]["kind"], &cards[2]["home"], &cards[0]["found"]], ["beast", "pond", "1859-11-24"]);
    assert!(said.contains("`Old beasts` is left out, as it is hidden"), "{said}");
}

#[test]
fn pictures_are_found_beside_the_sheet_and_copied() {
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
    let project = Project::new();
    project.write("in/a.csv", "Name,Image\nImp,imp.svg\nOak,art/oak.svg\n");
    project.write("in/art/imp.svg", picture).write("in/art/oak.svg", picture);
    assert_eq!(project.run("print in/a.csv -o a.pdf").stderr, "");
    assert_eq!(project.run("new game --from in/a.csv").stderr, "");
    assert_eq!([project.read("game/cards/game/imp.svg"), project.read("game/cards/game/art/oak.svg")], [picture; 2]);
}

#[test]
fn a_fault_is_shown_in_the_users_own_sheet_and_nothing_is_made() {
    let project = Project::new();
    let said = project.write("a.csv", "Name,Qty\nImp,2\nOak,1\nAsh,lots\n").run("new game --from a.csv").stderr;
    assert!(said.contains("--> a.csv, row 4, column B (`Qty`)"), "{said}");
    assert!(!project.path("game").exists());
    let said = project.write("b.csv", "What is in the box?\nWho put it there?\n").run("print b.csv -o b.pdf").stderr;
    assert!(said.contains("it has no row of headers"), "{said}");
}

#[test]
fn a_described_column_or_file_that_is_renamed_is_missed() {
    let (project, ..) = started_from("a.csv", "Name,Qty\nImp,2\n");
    project.write("game/cards/game/a.csv", "Name,Amount\nImp,2\n");
    assert!(project.run("check game").stderr.contains("the sheet has no column `Qty`"));
    std::fs::rename(project.path("game/cards/game/a.csv"), project.path("game/cards/game/b.csv")).unwrap();
    assert!(project.run("check game").stderr.contains("this set has no tab or file `a`"));
}

#[test]
fn a_project_that_only_prints_has_no_unused_cards() {
    let ruleset = "players: 1\nactions: { pass: {} }\nkinds: { a: {} }\ncards: [{ id: c, kind: a }]\n";
    assert_eq!(Project::with_game(ruleset).run("check").stderr, "");
    assert!(Project::with_game(&format!("{ruleset}setup: debug(1)")).run("check").stderr.contains("[unused-card]"));
}

#[test]
fn what_is_not_printed_as_it_stands_is_told() {
    let sheet = "Card,Cost,Farbe,Effect\nOgre,4,Rot,Pay {Cost}.\n# 1 Fan,1,Rot,Cheer.\nElf,2,Blau,-\nImp,1,Rot,Run.\nOak,3,Blau,Grow.\n";
    let (project, cards, said) = started_from("cards.csv", sheet);
    assert_eq!(cards[0]["text"], "Pay 4.");
    assert!(said.contains("row 3 is left out") && said.contains("are read as empty, in 1 cell"), "{said}");
    assert!(project.read("game/rulesets/game/look.yaml").contains("rot: \"#b22222\""));
}

#[test]
fn one_picture_that_is_still_to_do_leaves_the_others_in() {
    let (project, dot) = (Project::new(), "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    project
        .write("rose.svg", dot)
        .write("bee.svg", dot)
        .write("cards.csv", "Name,Art\nRose,rose.svg\nBee,bee.svg\nLily,TODO\n");
    let output = project.run("print cards.csv -o cards.pdf");
    assert!(output.status == 0 && output.stdout.contains("picture from `Art`"), "{output:?}");
    assert!(output.stderr.contains("TODO"), "{output:?}");
}

#[test]
fn pictures_pasted_into_a_workbook_are_told_of() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let row = |text: &str| format!("<table-row><table-cell value-type='string'><p>{text}</p></table-cell></table-row>");
    let content = format!("<spreadsheet><table name='Cards'>{}{}</table></spreadsheet>", row("Name"), row("Rose"));
    for (path, bytes) in [("content.xml", content.as_bytes()), ("Pictures/1.png", b"")] {
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, bytes).unwrap();
    }
    let (_, cards, said) = started_from("cards.ods", zip.finish().unwrap().into_inner());
    assert!(cards[0]["name"] == "Rose" && said.contains("Pictures pasted into the workbook are left out"), "{said}");
}
