//! The language server: going to a definition, finding references, and renaming.

use serde_json::{Value, json};

use crate::lsp::{CARDS, LOOK, MOD, Pond, RULES, RULESET, SCENARIO, bytes};

impl Pond {
    /// Each as the file's name and the line, counted from 1.
    fn places(&mut self, method: &str, file: &str, marked: &str) -> String {
        let found = self.ask(method, file, marked, json!({ "context": { "includeDeclaration": false } })).unwrap();
        let place = |location: &Value| {
            let file = self.client.file(location["uri"].as_str().unwrap());
            format!("{}:{}", file.rsplit('/').next().unwrap(), location["range"]["start"]["line"].as_u64().unwrap() + 1)
        };
        Vec::from_iter(found.as_array().into_iter().flatten().map(place)).join(" ")
    }

    /// Saves the edits, and gives how many there were.
    fn rename(&mut self, file: &str, marked: &str, new: &str) -> Result<usize, String> {
        let edit = self.ask("rename", file, marked, json!({ "newName": new }))?;
        let mut count = 0;
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            let file = self.client.file(uri);
            let mut text = self.project.read(&file);
            for edit in edits.as_array().unwrap().iter().rev() {
                text.replace_range(bytes(&text, &edit["range"]), edit["newText"].as_str().unwrap());
                count += 1;
            }
            self.project.write(&file, text);
        }
        Ok(count)
    }

    fn assert_sound(&self) {
        for command in ["check", "test --update"] {
            let output = self.project.run(command);
            assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{}", output.stdout);
        }
    }
}

#[test]
fn a_name_leads_to_its_definition_from_every_sort_of_file() {
    let mut pond = Pond::new();
    for (file, marked, defined) in [
        (CARDS, "ea§rn(me, card.gain)", "rules.rhai:2"),
        (MOD, "fn ea§rn", "rules.rhai:2 richer.yaml:4"),
        (RULES, "= to§tal", "rules.rhai:3"),
        (RULES, "+ amo§unt", "rules.rhai:2"),
        (RULES, "seat.go§ld", "ruleset.yaml:12"),
        (CARDS, "tar§get.discard", "cards.yaml:13"),
        (CARDS, "card.ga§in", "cards.yaml:12"),
        (CARDS, "{poi§nts}", "ruleset.yaml:17"),
        (CARDS, "me§at", "ruleset.yaml:17"),
        (CARDS, "spl§ash", "ruleset.yaml:14"),
        (RULESET, "\"re§st\"", "ruleset.yaml:22"),
        (LOOK, "fr§og", "cards.yaml:4"),
        (MOD, "fr§og", "cards.yaml:4"),
        (SCENARIO, "p2.sho§re", "ruleset.yaml:10"),
        (SCENARIO, "play fr§og", "cards.yaml:4"),
        (SCENARIO, "first.poi§nts", "ruleset.yaml:17"),
        (RULESET, "seat.dr§aw", ""),
    ] {
        assert_eq!(pond.places("definition", file, marked), defined, "{marked}");
    }
}

#[test]
fn a_definition_in_a_built_in_game_opens_a_copy_that_leads_on() {
    let file = "mods/house.yaml";
    let mut pond = Pond::with(&[(file, "format: 1\nfor: phylogenome\nscore: { more: variety(me) }\n")]);
    let found = pond.ask("definition", file, "vari§ety", Value::Null).unwrap();
    let copy = std::fs::read_to_string(pond.client.file(found[0]["uri"].as_str().unwrap())).unwrap();
    assert!(copy[bytes(&copy, &found[0]["range"]).start..].starts_with("variety(seat) { species_of(seat)"));

    let position = crate::lsp_client::position(&copy, copy.find("species_of(seat).values").unwrap());
    let asked = json!({ "textDocument": { "uri": found[0]["uri"] }, "position": position });
    let next = pond.client.request("textDocument/definition", asked).unwrap();
    assert!(copy[bytes(&copy, &next[0]["range"]).start..].starts_with("species_of(seat) {"));
    assert!(pond.rename(file, "vari§ety", "range").unwrap_err().contains("built-in game"));
}

#[test]
fn references_are_found_in_the_whole_project() {
    let mut pond = Pond::new();
    let uses = "cards.yaml:6 cards.yaml:8 cards.yaml:9 richer.yaml:6 look.yaml:3 ruleset.yaml:26 first.yaml:11";
    assert_eq!(pond.places("references", RULESET, "{ poi§nts: number"), uses);
    // The part of the score that is called `gold` is another thing.
    assert_eq!(
        pond.places("references", RULES, "seat.go§ld"),
        "rules.rhai:3 rules.rhai:4 ruleset.yaml:27 first.yaml:8 first.yaml:11"
    );
}

#[test]
fn a_rename_reaches_every_use_and_the_game_still_passes() {
    let mut pond = Pond::new();
    // Edits are placed by lines and UTF-16 units in files that are not open, too.
    pond.project.write(CARDS, pond.project.read(CARDS).replace("Worth", "🐸 é").replace('\n', "\r\n"));
    for (file, marked, new, edits) in [
        (RULES, "fn ea§rn", "reward", 5),
        (RULES, "let to§tal", "sum", 2),
        (RULES, "(se§at", "player", 3),
        (RULES, "player.go§ld", "coins", 6),
        (LOOK, "poi§nts", "worth", 8),
        (RULESET, "  sho§re:", "bank", 7),
        (RULESET, "\"spl§ash\"", "ripple", 3),
        (SCENARIO, "play fr§og", "tree-frog", 7),
        (CARDS, "{ tar§get", "victim", 2),
        (CARDS, "card.ga§in", "prize", 2),
        (RULESET, "hand§_size", "dealt", 2),
        (RULESET, "  ani§mal:", "beast", 4),
        (RULESET, "  re§st:", "take-a-nap", 3),
    ] {
        assert_eq!(pond.rename(file, marked, new), Ok(edits), "{marked}");
    }
    pond.assert_sound();
    assert_eq!(pond.project.read("decks/frogs.txt"), "# A deck\n2 tree-frog\n1 flood\n");
    assert!(pond.project.read(RULESET).contains("  gold: me.coins"));
}

#[test]
fn a_rename_reaches_the_scripts_of_a_look() {
    let look = "format: 1\nfigures:\n  Purse: { value: '`${me.gold} coins`', per: seat, instead_of: gold }\n";
    let mut pond = Pond::with(&[(LOOK, look)]);
    assert_eq!(pond.places("definition", LOOK, "me.go§ld"), "ruleset.yaml:12");
    pond.rename(RULES, "seat.go§ld", "silver").unwrap();
    assert_eq!(pond.project.read(LOOK), look.replace("gold", "silver"));
    pond.assert_sound();
}

#[test]
fn a_rename_reaches_the_reasons_that_scenarios_give_for_refusals() {
    let mut pond = Pond::new();
    for folder in ["rulesets", "cards", "snapshots"] {
        pond.project.copy(&format!("{folder}/phylogenome"));
    }
    let ruleset = "rulesets/phylogenome/ruleset.yaml";
    pond.rename(ruleset, "  t§o: (from", "onto").unwrap();
    pond.rename(ruleset, "events_per§_turn", "ration").unwrap();
    assert!(pond.project.read("snapshots/phylogenome/moving.yaml").contains("because: cannot be the onto"));
    pond.assert_sound();
}

#[test]
fn a_rename_follows_games_that_share_files_and_no_others() {
    let extension = "format: 1\nextends: pond\nscore: { again: me.gold }\n";
    let other = "format: 1\nplayers: 1\nvars: { gold: { per: seat } }\nactions: { dig: me.gold += 1 }\n";
    let mut pond = Pond::with(&[("rulesets/lake/ruleset.yaml", extension), ("rulesets/mine/ruleset.yaml", other)]);
    assert_eq!(pond.rename(RULES, "seat.go§ld", "coins"), Ok(7));
    assert_eq!(pond.project.read("rulesets/lake/ruleset.yaml"), extension.replace("gold", "coins"));
    assert_eq!(pond.project.read("rulesets/mine/ruleset.yaml"), other);
    pond.assert_sound();
}

#[test]
fn a_rename_edits_a_csv_file_where_that_spells_the_name() {
    let file = "cards/pond/more.csv";
    let sheet = "Name;Kind;Points;Diet;Text;Effect\r\n\
        Newt;animal;1;meat;\"Más \"\"points\"\":\r\n{points}\";\"earn(me, card.points); replaced()\"\r\n\
        Toad;animal;2;meat;;\r\n";
    let mut pond = Pond::with(&[(file, sheet)]);
    assert_eq!(pond.rename(LOOK, "poi§nts", "worth"), Ok(11));
    let renamed = sheet.replace("Points", "worth").replace("{points}", "{worth}").replace(".points", ".worth");
    assert_eq!(pond.project.read(file), renamed);
    pond.assert_sound();

    pond.project.write(LOOK, pond.changed(LOOK, "frog", "toad"));
    assert!(pond.rename(LOOK, "to§ad", "bufo").unwrap_err().contains("more.csv, row 3, column A"));
}

#[test]
fn a_rename_that_cannot_reach_a_use_says_so() {
    let ruleset =
        "format: 1\nplayers: 1\nsets: [zoo]\nkinds: { beast: { fields: { legs: number } } }\nactions: { pass: {} }\n";
    let mut pond = Pond::with(&[("rulesets/zoo/ruleset.yaml", ruleset)]);
    let mut workbook = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let row = |cells: [&str; 2]| {
        let cell = |text| {
            format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
        };
        format!("<table:table-row>{}</table:table-row>", cells.map(cell).concat())
    };
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="beast">{}{}</table:table></office:spreadsheet></office:body></office:document-content>"#,
        row(["Name", "Legs"]),
        row(["Ox", "4"])
    );
    for (name, text) in [("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", &content)] {
        workbook.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut workbook, text.as_bytes()).unwrap();
    }
    pond.project.write("cards/zoo/zoo.ods", workbook.finish().unwrap().into_inner());
    let refusal = pond.rename("rulesets/zoo/ruleset.yaml", "le§gs", "feet").unwrap_err();
    assert!(
        refusal.contains("cannot be changed in a spreadsheet") && refusal.contains("zoo.ods, sheet `beast`"),
        "{refusal}"
    );
}

#[test]
fn a_rename_that_would_change_the_game_is_refused() {
    let mut pond = Pond::new();
    for (file, marked, new, reason) in [
        (CARDS, "card.ga§in", "points", "already means something else"),
        (RULES, "seat.go§ld", "hand", "this would follow"),
        (RULES, "seat.go§ld", "my coins", "No script could spell"),
        (RULES, "seat.go§ld", "new", "reserves"),
        (RULESET, "  ha§nd:", "paw", "finds `hand` by that name"),
        (RULESET, "seat.dr§aw", "take", "Cardwright's own"),
        (CARDS, "ca§rd.gain", "this_card", "Cardwright's own"),
    ] {
        let refusal = pond.rename(file, marked, new).unwrap_err();
        assert!(refusal.contains(reason), "{marked}: {refusal}");
    }
    pond.project
        .write(CARDS, pond.changed(CARDS, "me.shore.create(\"frog\")", "let id = \"frog\"; me.shore.create(id)"));
    assert!(pond.rename(LOOK, "fr§og", "toad").unwrap_err().contains("cards.yaml:17"));
    pond.project.write(CARDS, pond.changed(CARDS, "target.discard();", "me.gold +;"));
    assert!(pond.rename(RULES, "seat.go§ld", "coins").unwrap_err().contains("Mend it first"));
}
