//! The language server, as an editor drives it: diagnostics, completion and what is shown. `lsp_names.rs` has the rest.

use serde_json::{Value, json};

use crate::lsp_client::{CURSOR, LspClient, position};
use crate::support::Project;

pub const RULESET: &str = "rulesets/pond/ruleset.yaml";
pub const RULES: &str = "rulesets/pond/rules.rhai";
pub const CARDS: &str = "cards/pond/cards.yaml";
pub const LOOK: &str = "rulesets/pond/look.yaml";
pub const SCENARIO: &str = "snapshots/pond/first.yaml";
pub const MOD: &str = "mods/richer.yaml";

const FILES: [(&str, &str); 7] = [
    (
        RULESET,
        r#"format: 1
players: 2
sets: [pond]
scripts: [rules.rhai]
options: { hand_size: 2 }
zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  discard: { per: seat, seen_by: all }
  shore: { per: seat, seen_by: all, in_play: true }
vars:
  gold: { per: seat, start: 0 }
signals:
  splash: { seat: seat }
kinds:
  animal:
    fields: { points: number, diet: { one_of: [plants, meat] } }
    effect: card.move_to(me.shore)
  event: {}
actions:
  play: { plays: me.hand }
  rest: { effect: 'earn(me, 1); raise("splash", #{ seat: me });' }
setup: for seat in seats { seat.deck.create(pool); seat.draw(options.hand_size); }
turn: me.act(["play", "rest"])
score:
  animals: me.shore.animal.sum("points")
  gold: me.gold
"#,
    ),
    (
        RULES,
        "// Gives a seat <gold>.\nfn earn(seat, amount) {\n    let total = seat.gold + amount;\n    seat.gold = total;\n}\n",
    ),
    (
        CARDS,
        r#"format: 1
kind: animal
cards:
- id: frog
  name: Frog
  points: 2
  diet: meat
  text: Worth {points}. *Croak* [here](x) <b>
  on: { splash: 'earn(me, card.points)' }
- id: flood
  kind: event
  gain: 3
  args: { target: me.next.shore }
  effect: |
    target.discard();
    earn(me, card.gain);
    me.shore.create("frog");
"#,
    ),
    (LOOK, "format: 1\nkinds:\n  animal: { right: points }\ncards:\n  frog: green\n"),
    (
        SCENARIO,
        "format: 1\ngame: pond\ngiven:\n  zones:\n    p1.hand: [frog]\n    p2.hand: [flood]\n    p2.shore: []\n  \
        vars: { p1.gold: 1 }\nsteps:\n  - p1: play frog\n  - expect: p1.shore.first.points == 2 && p1.gold == 1\n  - p2: rest\n",
    ),
    (
        MOD,
        "format: 1\nfor: pond\nfunctions: |\n  fn earn(seat, amount) { replaced(seat, amount + 1) }\npatch:\n  cards: { frog: { points: 3 } }\n",
    ),
    ("decks/frogs.txt", "# A deck\n2 frog\n1 flood\n"),
];

/// A small project, and the server at work in it.
pub struct Pond {
    pub client: LspClient,
    pub project: Project,
}

impl Pond {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(more: &[(&str, &str)]) -> Self {
        let project = Project::new();
        FILES.iter().chain(more).for_each(|(file, text)| _ = project.write(file, text));
        Self { client: LspClient::start(&project.path(""), Value::Null), project }
    }

    /// The saved text of a file with one part replaced.
    pub fn changed(&self, file: &str, old: &str, new: &str) -> String {
        let text = self.project.read(file);
        assert!(text.contains(old), "{file} has no `{old}`");
        text.replacen(old, new, 1)
    }

    /// Asks at the cursor of an unsaved text, and closes the file again.
    pub fn ask_in(&mut self, method: &str, file: &str, marked: &str, more: Value) -> Result<Value, String> {
        let mut params = self.client.open(file, marked);
        params.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        let answer = self.client.request(&format!("textDocument/{method}"), params.clone());
        self.client.notify("textDocument/didClose", params);
        answer
    }

    /// `marked` is a part of the saved file, with a cursor in it.
    pub fn ask(&mut self, method: &str, file: &str, marked: &str, more: Value) -> Result<Value, String> {
        self.ask_in(method, file, &self.changed(file, &marked.replace(CURSOR, ""), marked), more)
    }

    fn offered(&mut self, file: &str, old: &str, new: &str) -> Vec<String> {
        let list = self.ask_in("completion", file, &self.changed(file, old, new), Value::Null).unwrap();
        list["items"].as_array().into_iter().flatten().map(|item| item["label"].as_str().unwrap().into()).collect()
    }

    fn hover(&mut self, file: &str, marked: &str) -> String {
        self.ask("hover", file, marked, Value::Null).unwrap()["contents"]["value"].as_str().unwrap_or_default().into()
    }
}

/// The bytes of a text that a range of the protocol covers.
pub fn bytes(text: &str, range: &Value) -> std::ops::Range<usize> {
    let offset = |wanted: &Value| {
        let mut offsets = text.char_indices().map(|(at, _)| at).chain([text.len()]);
        offsets.find(|&at| position(text, at) == *wanted).unwrap_or_else(|| panic!("{wanted} is not in {text}"))
    };
    offset(&range["start"])..offset(&range["end"])
}

fn has(offered: &[String], names: &str) -> bool {
    names.split(' ').all(|name| offered.iter().any(|known| known == name))
}

#[test]
fn a_slip_is_underlined_exactly_after_any_text_in_any_style_of_script() {
    let scripts = [
        "effect: say(\"é🐸\"); me.gld += 1;",
        "effect: 'say(\"it''s é🐸 g l d\"); me.gld += 1;'",
        r#"effect: "say(\"\u00e9\U0001F438\x67 \\n\");\nme.gld += 1;""#,
        "effect: \"say(\\\"é\\\"); \\\n      me.\\x67old += me.gld;\"",
        "effect: |\n      say(\"é🐸\"); // gld\n      say(\"🐸\"); me.gld += 1;",
        "effect: >\n      \"é\" == \"🐸\" || true;\n      me.gld += 1;",
    ];
    let mut pond = Pond::new();
    for (script, line_end) in scripts.iter().flat_map(|script| [(script, "\n"), (script, "\r\n")]) {
        let text = pond.changed(RULESET, "effect: card.move_to(me.shore)", script).replace('\n', line_end);
        pond.client.open(RULESET, &text);
        let found = pond.client.wait_for(RULESET, |all| !all.is_empty());
        let slip = text.rfind("gld").unwrap();
        assert_eq!((found.len(), bytes(&text, &found[0]["range"])), (1, slip..slip + 3), "{script}: {found:?}");
        assert_eq!(found[0]["message"], "a seat has no property `gld`\nhelp: did you mean `gold`?");

        let document = json!({ "uri": pond.client.uri(RULESET) });
        let at_slip = json!({ "textDocument": document, "position": position(&text, slip + 1) });
        let offered = pond.client.request("textDocument/completion", at_slip.clone()).unwrap();
        assert_eq!(offered["items"][0]["label"], "gold", "{script}");
        assert_eq!(bytes(&text, &offered["items"][0]["textEdit"]["range"]), slip..slip + 1);

        let asked =
            json!({ "textDocument": document, "range": found[0]["range"], "context": { "diagnostics": found } });
        let actions = pond.client.request("textDocument/codeAction", asked).unwrap();
        let edit = &actions[0]["edit"]["changes"][pond.client.uri(RULESET)][0];
        pond.client.replace(RULESET, &edit["range"]["start"], &edit["range"]["end"], edit["newText"].as_str().unwrap());
        pond.client.wait_for(RULESET, <[Value]>::is_empty);
        let hover = pond.client.request("textDocument/hover", at_slip).unwrap();
        assert_eq!(bytes(&text.replace("me.gld", "me.gold"), &hover["range"]), slip..slip + 4, "{script}");
    }
}

#[test]
fn a_quick_fix_changes_only_the_slip() {
    let mut pond = Pond::new();
    for (file, right, wrong) in [
        (RULESET, "sum(\"points\")", "sum(\"pionts\")"),
        (RULESET, "gold: me.gold", "gold: gold"),
        (RULESET, "seen_by: nobody", "sen_by: nobody"),
        (CARDS, "{points}", "{ponts}"),
        (CARDS, "diet: meat", "diet: meet"),
        (SCENARIO, "[frog]", "[forg]"),
        (LOOK, "right: points", "right: pints"),
    ] {
        let mut text = pond.changed(file, right, wrong);
        let document = pond.client.open(file, &text)["textDocument"].take();
        let found = pond.client.wait_for(file, |all| !all.is_empty());
        let asked = json!({ "textDocument": document, "range": found[0]["range"], "context": { "diagnostics": [] } });
        let actions = pond.client.request("textDocument/codeAction", asked).unwrap();
        let edit = &actions[0]["edit"]["changes"][pond.client.uri(file)][0];
        text.replace_range(bytes(&text, &edit["range"]), edit["newText"].as_str().unwrap());
        assert_eq!(text, pond.project.read(file));
        pond.client.open(file, &text);
        pond.client.wait_for(file, <[Value]>::is_empty);
    }
}

#[test]
fn an_edit_shows_its_faults_in_files_that_are_not_open() {
    let mut pond = Pond::new();
    pond.client.open(RULESET, &pond.changed(RULESET, "  gold: { per", "  coins: { per"));
    assert_eq!(pond.client.wait_for(RULES, |all| !all.is_empty())[0]["code"], "unknown-property");
    pond.client.open(RULESET, &pond.changed(RULESET, "card.move_to(me.shore)", "me.gold += 1; card.move_to(me.shore)"));
    pond.client.wait_for(RULES, <[Value]>::is_empty);
    assert_eq!(pond.client.wait_for(SCENARIO, |all| !all.is_empty())[0]["code"], "expect-failed");

    // A sheet is saved by another program.
    pond.project.write("cards/pond/more.csv", "id,kind,points,diet\nnewt,animal,1,meat\ntoad,animal,many,meat\n");
    pond.client.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    let found = pond.client.wait_for("cards/pond/more.csv", |all| !all.is_empty());
    assert_eq!(found[0]["range"]["start"]["line"], 2);
    assert!(found[0]["message"].as_str().unwrap().contains("row 3, column C"), "{found:?}");
}

#[test]
fn what_follows_a_dot_depends_on_the_type_also_in_half_typed_text() {
    let mut pond = Pond::new();
    let of_seat = pond.offered(RULES, "seat.gold = total;", "if total > 1 && seat.§");
    assert!(has(&of_seat, "gold hand draw next") && !has(&of_seat, "points"), "{of_seat:?}");
    let in_closure = pond.offered(CARDS, "'earn(me, card.points)' }", "'me.shore.animal.any(|a| a.§");
    assert!(has(&in_closure, "points diet owner") && !has(&in_closure, "gain"), "{in_closure:?}");
    assert!(has(&pond.offered(CARDS, "card.gain);", "card.§"), "gain name"));
    assert_eq!(pond.offered(RULESET, "options.hand_size", "options.§"), ["hand_size"]);
    assert!(has(&pond.offered(CARDS, "'earn(me, card.points)'", "{ when: signal.§ }"), "seat cancel"));
    assert!(has(&pond.offered(SCENARIO, "p1.shore.first.points", "p2.§"), "shore gold"));
    assert!(has(&pond.offered(MOD, "replaced(seat, amount + 1)", "seat.§"), "shore gold"));
    assert!(has(&pond.offered(CARDS, "target.discard();", "let a = ;\n    §"), "target card me earn pool if"));
    // Nothing calls the function yet, no card has the ability, and another line is not YAML.
    assert!(has(&pond.offered(RULES, "// Gives", "fn worth(animal) { animal.§\n// Gives"), "points"));
    assert!(has(&pond.offered(CARDS, "cards:", "abilities:\n  shy:\n    effect: me.§\ncards:"), "gold"));
    assert!(has(&pond.offered(RULESET, "gold: me.gold", "other: 'me\n  gold: me.§"), "gold"));
    assert_eq!(pond.offered(RULES, "a seat", "a seat.§"), [""; 0]);
}

#[test]
fn the_scripts_of_a_look_are_checked_completed_and_explained() {
    let look = "format: 1\nbadges:\n  Worth: { cards: me.shore.animal, value: card.points }\n";
    let mut pond = Pond::with(&[(LOOK, look)]);
    let of_card = pond.offered(LOOK, "card.points", "card.§");
    assert!(has(&of_card, "points diet") && !has(&of_card, "gain"), "{of_card:?}");
    assert!(pond.hover(LOOK, "me.sho§re").contains("shore"));
    pond.client.open(LOOK, &look.replace("points", "pionts"));
    let found = pond.client.wait_for(LOOK, |all| !all.is_empty());
    assert_eq!((&found[0]["code"], &found[0]["range"]["start"]["line"]), (&json!("unknown-field"), &json!(2)));
}

#[test]
fn names_are_offered_inside_quotes() {
    let mut pond = Pond::new();
    let sum = "me.shore.animal.sum(\"points\")";
    assert!(has(&pond.offered(RULESET, sum, "me.shore.animal.where(\"§"), "points diet id"));
    assert_eq!(pond.offered(RULESET, sum, "me.shore.where(\"diet\", \"§\").len"), ["plants", "meat"]);
    assert_eq!(pond.offered(CARDS, "\"frog\");", "\"§"), ["frog", "flood"]);
    assert!(has(&pond.offered(RULESET, "\"splash\"", "\"§\""), "splash"));
    assert_eq!(pond.offered(RULESET, "\"rest\"])", "\"§"), ["play", "rest"]);
}

#[test]
fn keys_values_and_the_fields_of_a_text_are_offered() {
    let mut pond = Pond::new();
    let of_card = pond.offered(CARDS, "  diet: meat", "  §");
    assert!(has(&of_card, "diet copies effect") && !has(&of_card, "points"), "{of_card:?}");
    assert_eq!(
        pond.offered(RULESET, "in_play: true", "§"),
        ["shows", "covers", "only_top", "count", "in_play", "reshuffle"]
    );
    assert_eq!(pond.offered(RULESET, "score:", "inva§\nscore:"), ["invariants"]);
    assert_eq!(
        pond.offered(RULESET, "seen_by: holder }", "seen_by: §"),
        ["all", "holder", "others", "nobody", "owner"]
    );
    assert_eq!(pond.offered(CARDS, "diet: meat", "diet: §"), ["plants", "meat"]);
    assert!(has(&pond.offered(CARDS, "{ splash", "{ §"), "splash turn_began"));
    assert!(has(&pond.offered(CARDS, "{points}.", "{§"), "points diet name hand_size"));
    assert_eq!(pond.offered(MOD, "frog: { points: 3 }", "§"), ["frog", "flood"]);
    assert!(has(&pond.offered(MOD, "points: 3", "§"), "points diet name"));
    assert!(has(&pond.offered(LOOK, "right: points", "left: §"), "points diet"));
    assert!(has(&pond.offered(SCENARIO, "p2.shore: []", "p2.§"), "p2.shore p2.deck"));
    assert!(has(&pond.offered(SCENARIO, "game: pond", "game: §"), "pond hearts"));
}

#[test]
fn a_step_is_offered_the_moves_that_are_legal_there() {
    let mut pond = Pond::new();
    assert_eq!(pond.offered(SCENARIO, "play frog", "§"), ["play frog", "rest"]);
    assert_eq!(pond.offered(SCENARIO, "p2: rest", "p2: §"), ["play flood frog", "rest"]);
    let text = pond.changed(SCENARIO, "p2: rest", "p2: play fl§");
    let list = pond.ask_in("completion", SCENARIO, &text, Value::Null).unwrap();
    assert_eq!(&text[bytes(&text, &list["items"][0]["textEdit"]["range"])], "play fl");
}

#[test]
fn nothing_pops_up_at_a_sign_that_starts_no_name() {
    let mut pond = Pond::new();
    let typed = json!({ "context": { "triggerKind": 2, "triggerCharacter": "{" } });
    assert_eq!(pond.ask("completion", RULES, "amount) {§", typed.clone()), Ok(Value::Null));
    assert!(pond.ask("completion", CARDS, "Worth {§", typed).unwrap()["items"].is_array());
}

#[test]
fn hovering_shows_types_help_cards_and_tables() {
    let mut pond = Pond::new();
    let shown = [
        (RULES, "let to§tal"),
        (RULESET, "me.shore.ani§mal"),
        (SCENARIO, "shore.fi§rst"),
        (RULESET, "seat.dr§aw"),
        (RULESET, "options.hand§_size"),
        (RULESET, "seen§_by"),
        (CARDS, "ea§rn(me, card.gain)"),
        (CARDS, "tar§get.discard"),
        (CARDS, "create(\"fr§og\")"),
        (SCENARIO, "p§1: play"),
        (SCENARIO, "p2: re§st"),
    ];
    insta::assert_snapshot!(shown.map(|(file, at)| format!("# {at}\n{}\n", pond.hover(file, at))).join("\n"));
    assert_eq!(pond.hover(SCENARIO, "play fr§og"), pond.hover(CARDS, "id: fr§og"));

    let half_typed = pond.changed(RULES, "seat.gold = total;", "seat.§gold = total.");
    let hover = pond.ask_in("hover", RULES, &half_typed, Value::Null).unwrap();
    assert!(hover["contents"]["value"].as_str().unwrap().contains("gold: number"));
}

#[test]
fn a_call_shows_its_signature_and_the_argument_at_the_cursor() {
    let mut pond = Pond::new();
    let mut signature = |file, old, new| {
        let help = pond.ask_in("signatureHelp", file, &pond.changed(file, old, new), Value::Null).unwrap();
        let form = &help["signatures"][help["activeSignature"].as_u64().unwrap() as usize];
        let active = &form["parameters"][help["activeParameter"].as_u64().unwrap() as usize]["label"];
        let (label, [start, end]) =
            (form["label"].as_str().unwrap(), [0, 1].map(|i| active[i].as_u64().unwrap() as usize));
        format!("{}«{}»{}", &label[..start], &label[start..end], &label[end..])
    };
    assert_eq!(
        signature(CARDS, "\"frog\");", "[\"frog\", \"frog\"], §"),
        "zone.create(models, «copies: number») -> cards"
    );
    assert_eq!(signature(CARDS, "card.points)' }", "§"), "fn earn(seat: seat, «amount: number»)");
    assert_eq!(signature(RULES, "seat.gold + amount", "max(§)"), "max(«a: number», b: number) -> number");
}

#[test]
fn a_file_has_an_outline_and_its_scripts_have_colours() {
    fn flat(symbols: &Value) -> String {
        let one = |symbol: &Value| match flat(&symbol["children"]).as_str() {
            "" => symbol["name"].as_str().unwrap().to_string(),
            below => format!("{}({below})", symbol["name"].as_str().unwrap()),
        };
        Vec::from_iter(symbols.as_array().unwrap().iter().map(one)).join(" ")
    }
    let mut pond = Pond::new();
    let mut outline = |file| flat(&pond.ask("documentSymbol", file, "", Value::Null).unwrap());
    assert_eq!(outline(CARDS), "kind cards(frog(splash) flood(target))");
    assert_eq!(outline(MOD), "for functions(earn) patch(frog)");
    assert_eq!(outline(RULES), "earn");

    let text = "format: 1\r\nfor: pond\r\nabout: if 1\r\nturn: \"if me.can(\\\"🐸\\\") { f(1) } // é\"\r\n";
    let tokens = pond.ask_in("semanticTokens/full", MOD, text, Value::Null).unwrap();
    let (mut line, mut column, mut words) = (0, 0, Vec::new());
    for token in serde_json::from_value::<Vec<u64>>(tokens["data"].clone()).unwrap().chunks(5) {
        column = if token[0] == 0 { column + token[1] } else { token[1] };
        line += token[0];
        let [start, end] = [column, column + token[2]].map(|character| json!({ "line": line, "character": character }));
        let tone = "keyword variable property function method number string comment".split(' ').nth(token[3] as usize);
        words.extend(tone.map(|tone| format!("{tone} {}", &text[bytes(text, &json!({ "start": start, "end": end }))])));
    }
    let expected =
        ["keyword if", "variable me", "method can", "string \\\"🐸\\\"", "function f", "number 1", "comment // é"];
    assert_eq!(words, expected);
}

#[test]
fn yaml_that_is_not_ours_gets_no_word() {
    let foreign = [
        (".github/workflows/ci.yaml", "name: CI\nsteps:\n  - effect: me.§\nbroken: [\n"),
        ("rulesets/lint/ruleset.yaml", "extends: spectral:oas\nrules: { a: §b }\n"),
        ("snapshots/pipeline.yaml", "steps:\n  - script: §make\n"),
        ("mods/other.yaml", "format: json\nfor: §all\n"),
        ("rulesets/pond/notes.yaml", "cards:\n  - id: §frog\n"),
        ("tools/other.rhai", "import \"a\" as §b;\n"),
    ];
    let mut pond = Pond::with(&foreign);
    let more = json!({ "context": { "includeDeclaration": true, "triggerKind": 1 }, "newName": "x" });
    let methods = "completion hover definition references prepareRename rename documentSymbol semanticTokens/full";
    for (file, text) in foreign {
        for method in methods.split(' ') {
            assert_eq!(pond.ask_in(method, file, text, more.clone()), Ok(Value::Null), "{method} in {file}");
        }
        pond.client.open(file, text);
    }
    // Scenarios are checked last.
    pond.client.open(SCENARIO, &pond.changed(SCENARIO, "== 2", "== 3"));
    pond.client.wait_for(SCENARIO, |all| !all.is_empty());
    assert_eq!(Vec::from_iter(pond.client.diagnostics.keys()), [SCENARIO]);
}

#[test]
fn keys_are_left_to_the_yaml_server_where_it_has_a_schema() {
    let mut pond = Pond::new();
    pond.client = LspClient::start(&pond.project.path(""), json!({ "besideYamlServer": true }));
    assert_eq!(pond.offered(RULESET, "format: 1", "format: 1\ninva§"), ["invariants"]);
    assert_eq!(pond.offered(RULESET, "format: 1", "# yaml-language-server: $schema=a.json\nformat: 1\ninva§"), [""; 0]);
}

#[test]
fn a_large_game_is_answered_for_cards_that_its_abridgement_leaves_out() {
    let card = |n| format!("- id: newt-{n}\n  points: {n}\n  diet: meat\n  effect: me.gold += {n}\n");
    let many = format!("format: 1\nkind: animal\ncards:\n{}", String::from_iter((0..400).map(card)));
    let (file, many) = ("cards/pond/many.yaml", many.replace("me.gold += 7\n", "me.gld += 7\n"));
    let mut pond = Pond::with(&[(file, &many)]);
    let mut cursor = pond.client.open(file, &many.replace("+= 300", "+= §300"));
    pond.client.wait_for(file, |all| all.len() == 1);

    pond.client.replace(file, &cursor["position"], &cursor["position"], "me.hand.create(\"newt-399\").lne + ");
    let found = pond.client.wait_for(file, |all| all.len() == 2);
    assert_eq!(Vec::from_iter(found.iter().map(|fault| fault["range"]["start"]["line"].clone())), [34, 1206]);
    cursor["position"]["character"] = "  effect: me.gold += me.hand.create(\"newt-39".len().into();
    let offered = pond.client.request("textDocument/completion", cursor.clone()).unwrap();
    assert!(offered["items"].as_array().unwrap().iter().any(|item| item["label"] == "newt-391"));
    let hover = pond.client.request("textDocument/hover", cursor.clone()).unwrap();
    assert!(hover["contents"]["value"].as_str().unwrap().contains("points: 399"));
    assert_eq!(pond.client.request("textDocument/definition", cursor).unwrap()[0]["range"]["start"]["line"], 1599);
}

#[test]
fn odd_messages_are_survived_and_the_server_exits_when_told() {
    let mut pond = Pond::new();
    let mut cursor = pond.client.open(RULES, "fn f() { \"🐸\" }");
    let (far, inside) = (json!({ "line": 99, "character": 99 }), json!({ "line": 0, "character": 11 }));
    pond.client.replace(RULES, &far, &inside, "é");
    pond.client.replace(RULES, &inside, &inside, "\r");
    pond.client.replace("never-opened.yaml", &far, &far, "x");
    pond.client.notify("textDocument/didOpen", json!(7));
    cursor["position"] = far;
    assert_eq!(pond.client.request("textDocument/hover", cursor.clone()), Ok(Value::Null));
    cursor["textDocument"]["uri"] = "untitled:1".into();
    assert_eq!(pond.client.request("textDocument/completion", cursor), Ok(Value::Null));
    assert!(pond.client.request("textDocument/hover", json!([])).is_err());
    assert!(pond.client.request("textDocument/formatting", json!({})).is_err());

    assert_eq!(pond.client.request("shutdown", Value::Null), Ok(Value::Null));
    pond.client.notify("exit", Value::Null);
    assert!(pond.client.server.wait().unwrap().success());
}
