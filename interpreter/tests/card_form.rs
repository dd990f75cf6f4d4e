//! The card form, as its pages ask the server. `browser/class-cards.test.js` has a whole lesson.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use serde_json::{Value, json};

use crate::client::{Server, send_to};
use crate::serve::{overview, scene};
use crate::support::Project;

const SHEET: &str = "mods/class/cards.csv";

/// Its checks are errors, a deck has three beasts of which one or two are rare, and it has a field of each type.
const ZOO: &str = "players: [2, 3]
zones: { deck: { per: seat, seen_by: nobody } }
setup: for seat in seats { seat.deck.create(if seat.deck_list.is_empty { pool } else { seat.deck_list }); }
actions: { wait: {} }
deck_list:
  beasts: { from: pool, count: 3 }
  rare beasts: { from: 'pool.where(\"rare\", true)', min: 1, max: 2 }
kinds:
  beast:
    fields:
      kilos: { type: decimal, unique: true }
      rare: bool
      points: { type: number, max: 9, formula: card.kilos.floor }
      homes: { several_of: [sea, 'land, dry'], default: sea }
      diet: { one_of: [plants, meat], default: plants }
      litters: { type: numbers, default: [] }
      seen: { type: date, default: 2000-01-01 }
    checks: { a beast weighs something: card.kilos > 0 }
kind: beast
cards:
- { id: fox, kilos: 7, rare: no, copies: 3 }
- { id: lynx, kilos: 8, rare: yes, homes: 'land, dry', diet: meat, litters: 1, seen: 2001-01-01 }
";

/// A server that takes the cards of one collection.
struct Lesson {
    project: Project,
    server: Server,
    /// How the requests about the collection start.
    host: String,
    student: String,
}

impl Lesson {
    fn new() -> Self {
        Self::of(ZOO)
    }

    fn of(rules: &str) -> Self {
        let lesson = Self::serve(Project::with_game(rules));
        let new = json!({ "recipe": { "game": "game" }, "kind": "beast", "name": "Class" });
        assert_eq!(lesson.server.post(&format!("{}/collections", lesson.server.host), &new), (200, json!(1)));
        lesson
    }

    fn serve(project: Project) -> Self {
        let server = Server::start(project.command("serve"));
        let overview = server.ask("GET", &format!("{}/tables", server.host), "").1;
        let key = overview["class_link"].as_str().unwrap().rsplit('/').next().unwrap();
        Self { host: format!("{}/collections/1", server.host), student: format!("/api/make/{key}/1"), project, server }
    }

    fn send_as(&self, sender: &str, author: &str, values: Value, photo: Option<&str>) -> (u16, Value) {
        let form = json!({ "pass": pass(author), "author": author, "values": values, "photo": photo });
        self.server.post(&format!("{sender}/card"), &form)
    }

    fn send(&self, author: &str, values: Value) {
        let (status, answer) = self.send_as(&self.student, author, values, None);
        assert!(status == 200 && answer["kept"] == true, "{answer}");
    }

    /// Each as its field, with `!` if it is an error.
    fn faults(&self, values: Value, photo: Option<&str>) -> Vec<String> {
        let form = json!({ "pass": pass("Nobody"), "values": values, "photo": photo });
        let (status, proof) = self.server.post(&format!("{}/proof", self.student), &form);
        assert_eq!(status, 200, "{proof}");
        let brief = |fault: &Value| {
            format!("{}{}", fault["field"].as_str().unwrap_or("card"), if fault["is_error"] == true { "!" } else { "" })
        };
        proof["faults"].as_array().unwrap().iter().map(brief).collect()
    }

    fn upload(&self, bytes: &[u8]) -> (u16, Value) {
        let head = format!("POST {}/photo HTTP/1.1\r\nHost: {}", self.student, self.server.address);
        let (status, body) = send_to(&self.server.address, &head, bytes).unwrap();
        (status, serde_json::from_str(&body).unwrap())
    }

    fn reviewed(&self) -> Vec<Value> {
        let (status, review) = self.server.ask("GET", &self.host, "");
        assert_eq!(status, 200, "{review}");
        review["cards"].as_array().unwrap().clone()
    }

    fn accept(&self, cards: &[Value]) -> (u16, Value) {
        let seen = Value::from_iter(cards.iter().map(|card| json!([card["pass"], card["revision"]])));
        self.server.post(&self.host, &json!({ "do": "accept", "cards": seen }))
    }

    fn accept_all(&self) {
        assert_eq!(self.accept(&self.reviewed()), (200, Value::Null));
    }

    /// As the command line reads the mod.
    fn card(&self, id: &str) -> Value {
        let output = self.project.run("cards game --mod mods/class --json");
        let cards: Vec<Value> = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        cards.into_iter().find(|card| card["id"] == id).unwrap_or_default()
    }

    fn files_in(&self, folder: &str) -> usize {
        std::fs::read_dir(self.project.path(folder)).unwrap().count()
    }
}

fn pass(author: &str) -> String {
    format!("{author:->20}")
}

fn beast(name: &str, kilos: &str) -> Value {
    json!({ "name": name, "kilos": kilos })
}

/// With a comment that says whose it is.
fn photograph(width: u32) -> Vec<u8> {
    let mut jpeg = Vec::new();
    JpegEncoder::new(&mut jpeg).encode(&vec![90; width as usize * 8 * 3], width, 8, ExtendedColorType::Rgb8).unwrap();
    [&jpeg[..2], b"\xff\xfe\0\x08author", &jpeg[2..]].concat()
}

#[test]
fn a_field_of_each_type_goes_from_the_form_to_the_game() {
    let lesson = Lesson::new();
    let values = json!({ "name": "=Öl-Käfer", "kilos": "2,5", "rare": "yes", "homes": "sea\nland, dry", "diet": "meat",
        "litters": "3 4", "seen": "2020-02-29", "text": "Worth {points}.\n\"Shy\", too.", "credit": "Me" });
    lesson.send("Ana", values);
    lesson.send("Ben", json!({ "name": "🦊", "kilos": "1.234", "homes": "" }));
    lesson.accept_all();
    let card = lesson.card("öl-käfer");
    let values = ["name", "kilos", "rare", "points", "homes", "diet", "litters", "seen", "text"].map(|key| &card[key]);
    let text = "Worth 2.\n\"Shy\", too.";
    assert_eq!(
        json!(values),
        json!(["=Öl-Käfer", 2.5, true, 2, ["sea", "land, dry"], "meat", [3, 4], "2020-02-29", text])
    );
    assert_eq!(json!([&lesson.card("card")["kilos"], &lesson.card("card")["homes"]]), json!([1.234, []]));
    assert!(lesson.project.read(SHEET).contains(",'=Öl-Käfer,"));
}

#[test]
fn each_fault_is_told_at_its_field_and_an_error_keeps_the_card_out() {
    let lesson = Lesson::new();
    assert_eq!(lesson.faults(json!({}), None), ["name!", "kilos!"]);
    assert_eq!(lesson.faults(beast("Vole", "0"), None), ["kilos!"]);
    assert_eq!(lesson.faults(beast("Vole", "7"), None), ["kilos!"]);
    assert_eq!(lesson.faults(beast("Elk", "500"), None), ["card!"]);
    assert_eq!(lesson.faults(beast(&"a".repeat(201), "1"), None), ["name!"]);
    assert_eq!(lesson.faults(beast("FOX", "1"), None), ["name"]);
    let slips = json!({ "name": "Vole", "kilos": "0", "diet": "tea", "seen": "2021-02-29", "text": "{legs}" });
    assert_eq!(lesson.faults(slips, None), ["diet!", "seen!", "text!", "kilos!"]);

    assert_eq!(lesson.send_as(&lesson.student, "Ana", beast("Vole", "0"), None).1["kept"], false);
    assert_eq!(lesson.reviewed(), [""; 0]);
}

#[test]
fn a_student_sets_no_script_no_path_and_no_other_card() {
    let lesson = Lesson::new();
    let values = json!({ "name": "Fox", "kilos": "1", "id": "lynx", "kind": "piece", "copies": "99", "points": "9",
        "effect": "finish()", "on.turn_began": "finish()", "picture": "../../rulesets/game/ruleset.yaml" });
    lesson.send("Ana", values);
    lesson.accept_all();
    let sheet = lesson.project.read(SHEET);
    assert!(!["finish", "ruleset", "99", "lynx"].iter().any(|sent| sheet.contains(sent)), "{sheet}");
    assert_eq!([&lesson.card("fox")["points"], &lesson.card("fox-2")["points"]], [7, 1]);

    assert_eq!(lesson.faults(beast("Vole", "2"), Some("../host.json")), ["picture!"]);
    assert_eq!(lesson.send_as(&lesson.student, "Ana", beast("Changed", "1"), None).0, 422);
    let class_key = lesson.student.split('/').nth(3).unwrap();
    assert_eq!(lesson.server.ask("GET", &format!("/api/host/{class_key}/collections/1"), "").0, 403);
    assert_eq!(lesson.server.ask("GET", "/api/make/0123/1/form", "").0, 403);
    let news = |author| lesson.server.post(&format!("/api/make/{class_key}"), &json!([pass(author)])).1["cards"].take();
    assert_eq!((&news("Ana")[0]["state"], news("Ben")), (&json!("accepted"), json!([])));

    lesson.server.post(&format!("{}/open", lesson.host), &json!(false));
    assert_eq!(lesson.send_as(&lesson.student, "Ben", beast("Vole", "2"), None).0, 422);
    assert_eq!(lesson.upload(&photograph(8)).0, 422);
}

#[test]
fn the_host_accepts_only_what_they_saw_and_only_one_of_two_that_clash() {
    let lesson = Lesson::new();
    lesson.send("Ana", beast("Vole", "1"));
    let seen = lesson.reviewed();
    lesson.send("Ana", beast("Something rude", "1"));
    assert!(lesson.accept(&seen).1["error"].as_str().unwrap().contains("has just been changed"));

    lesson.send("Ben", beast("Shrew", "1"));
    let both = lesson.reviewed();
    assert_eq!(json!([both.len(), both[0]["faults"], both[1]["faults"][0]["field"]]), json!([2, [], "kilos"]));
    assert_eq!(lesson.accept(&both).0, 422);
    assert_eq!(lesson.project.read(SHEET).lines().count(), 1);
    assert_eq!(lesson.accept(&both[1..]).0, 200);
    assert_eq!(lesson.reviewed()[0]["faults"][0]["field"], "kilos");
}

#[test]
fn what_the_host_wrote_in_the_sheet_outlasts_the_next_card() {
    let lesson = Lesson::new();
    lesson.send("Ana", beast("Vole", "1"));
    lesson.accept_all();
    let as_excel_saves_it =
        b"Our cards;;;;;\r\nID;Name;Kilos;Rare;Copies;# Mark\r\nvole;W\xfchlmaus;1,5;nein;2;B+\r\n;Fox;6,5;;;\r\n";
    lesson.project.write(SHEET, as_excel_saves_it);
    assert_eq!(lesson.reviewed()[0]["form"]["values"]["name"], "Wühlmaus");

    lesson.send("Ben", beast("Shrew", "1.234"));
    lesson.accept_all();
    assert_eq!(
        lesson.send_as(&lesson.host, "Ana", json!({ "name": "Vole", "kilos": "1.5", "points": "4" }), None).0,
        200
    );
    let (vole, sheet) = (lesson.card("vole"), lesson.project.read(SHEET));
    let figures = [&vole["points"], &vole["copies"], &lesson.card("fox")["kilos"], &lesson.card("shrew")["kilos"]];
    assert_eq!(json!(figures), json!([4, 2, 6.5, 1.234]));
    assert!(sheet.contains("Our cards") && sheet.contains(",B+"), "{sheet}");

    lesson.project.write(SHEET, "id,name,kilos,rare\nvole,Vole,heavy,no");
    let told = |sender: &str| lesson.server.ask("GET", &format!("{sender}/form"), "").1["error"].to_string();
    assert!(told(&lesson.host).contains("row 2") && !told(&lesson.student).contains("heavy"));
}

#[test]
fn a_photograph_is_written_anew_and_goes_when_its_card_does() {
    let lesson = Lesson::new();
    let photo = lesson.upload(&photograph(4000)).1.as_str().unwrap().to_string();
    assert_eq!(lesson.send_as(&lesson.student, "Ana", beast("Vole", "1"), Some(&photo)).1["kept"], true);
    assert_eq!(lesson.send_as(&lesson.student, "Ben", beast("Shrew", "2"), Some(&photo)).0, 422);
    lesson.accept_all();
    let kept = std::fs::read(lesson.project.path(&format!("mods/class/pictures/{photo}"))).unwrap();
    assert_eq!(imagesize::blob_size(&kept).unwrap().width, 2000);
    assert!(!kept.windows(6).any(|part| part == b"author"));

    lesson.server.post(&lesson.host, &json!({ "do": "return", "pass": pass("Ana"), "note": "Why a vole?" }));
    assert_eq!((lesson.card("vole"), lesson.files_in("mods/class/pictures")), (Value::Null, 0));
    lesson.server.post(&lesson.host, &json!({ "do": "delete", "pass": pass("Ana") }));
    assert_eq!(lesson.files_in(".cardwright/tables/photos"), 0);
}

#[test]
fn what_is_no_picture_or_too_large_is_refused_and_loose_ones_are_bounded() {
    let lesson = Lesson::new();
    let mut vast = photograph(8);
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].fill(0xf0);
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg"/>"#;
    for (bytes, why) in
        [(&svg[..], "not a JPEG"), (&[], "not a JPEG"), (&vast, "million pixels"), (&vast[..30], "damaged")]
    {
        let (status, answer) = lesson.upload(bytes);
        assert!(status == 422 && answer["error"].as_str().unwrap().contains(why), "{answer}");
    }
    assert_eq!(lesson.upload(&vec![0; (16 << 20) + 1]).0, 413);

    let used = lesson.upload(&photograph(8)).1;
    lesson.send_as(&lesson.student, "Ana", beast("Vole", "1"), used.as_str());
    (0..250).for_each(|n| _ = lesson.project.write(&format!(".cardwright/tables/photos/{n:032}.png"), ""));
    lesson.upload(&photograph(8));
    assert_eq!((lesson.files_in(".cardwright/tables/photos"), &lesson.reviewed()[0]["faults"]), (201, &json!([])));
}

#[test]
fn a_table_shows_a_projects_photograph_small_and_without_its_notes() {
    let project = Project::with_game(&ZOO.replace("copies: 3", "copies: 3, picture: fox.jpg"));
    project.write("rulesets/game/fox.jpg", photograph(4000));
    let server = Server::start(project.command("serve"));
    let links = server.open(&json!({ "game": "game", "seats": [{}, {}] }), 1);
    let svg = server.ask("GET", &format!("{}/art?as=face&id=fox", links[0][2]), "").1;
    let encoded = svg.as_str().unwrap().split_once("image/jpeg;base64,").unwrap().1.split('"').next().unwrap();
    let shown = BASE64_STANDARD.decode(encoded).unwrap();
    assert_eq!(imagesize::blob_size(&shown).unwrap().width, 2000);
    assert!(!shown.windows(6).any(|part| part == b"author"));
}

#[test]
fn every_accepted_card_is_dealt_or_no_table_is_opened() {
    let lesson = Lesson::new();
    for (number, author) in (1..).zip(["Ana", "Ben", "Cai", "Dee", "Eve"]) {
        lesson.send(author, json!({ "name": author, "kilos": number.to_string(), "rare": "yes" }));
    }
    lesson.accept_all();
    let deal = |names: &[&str], players| {
        lesson.server.post(&format!("{}/deal", lesson.host), &json!({ "names": names, "players": players }))
    };
    for (names, players, why) in
        [(&["Ana"][..], 2, "No deck has room"), (&["Ana", "ana"], 2, "twice"), (&["Ana"], 0, "2 to 3")]
    {
        assert!(deal(names, players).1["error"].as_str().unwrap().contains(why));
    }
    assert_eq!(deal(&["eve", "", "Zed", "Ana"], 2), (200, json!([1, 2])));
    let stored = |number| {
        serde_json::from_str::<Value>(&lesson.project.read(&format!(".cardwright/tables/table-{number}.json")))
    };
    let seats = [1, 2].map(|number| stored(number).unwrap()["seats"].as_array().unwrap().clone()).concat();
    let holds = |seat: &Value, id: &str| seat["deck"].as_str().unwrap().contains(&format!("1 {id}"));
    assert!(holds(&seats[0], "eve") && holds(&seats[2], "ana") && seats[3]["bot"].is_string(), "{seats:?}");
    assert!(["ben", "cai", "dee"].iter().all(|id| seats.iter().any(|seat| holds(seat, id))), "{seats:?}");
}

#[test]
fn a_card_that_no_deck_may_hold_is_not_put_down_to_too_few_players() {
    let lesson = Lesson::of(&ZOO.replace("from: pool, count", "from: 'pool.filter(|beast| beast.kilos < 9)', count"));
    lesson.send("Ana", beast("Elk", "9"));
    lesson.accept_all();
    let answer = lesson.server.post(&format!("{}/deal", lesson.host), &json!({ "names": ["Ana"], "players": 2 })).1;
    assert!(answer["error"].as_str().unwrap().contains("take no card like “Elk”"), "{answer}");
}

#[test]
fn each_author_can_start_with_their_card_in_hand_also_in_a_game_with_no_deck_lists() {
    let dealing_one = |setup: &str| {
        let (kinds, zones) = (ZOO.split_once("kinds:").unwrap().1, "zones: { hand: { per: seat, seen_by: holder } }");
        Lesson::of(&format!("players: 2\n{zones}\nsetup: {setup}\nactions: {{ wait: {{}} }}\nkinds:{kinds}"))
    };
    let deal = |lesson: &Lesson| {
        for (number, author) in (1..).zip(["Ana", "Ben", "Cai"]) {
            lesson.send(author, beast(&format!("Pet of {author}"), &number.to_string()));
        }
        lesson.accept_all();
        let deal = json!({ "names": ["Cai", "Ana", "Ben", "Zed"], "players": 2, "in_hand": true });
        lesson.server.post(&format!("{}/deal", lesson.host), &deal)
    };
    let lesson = dealing_one("for seat in seats { seat.hand.create(pool.sample(1)); }");
    assert_eq!(deal(&lesson), (200, json!([1, 2])));
    let tables = overview(&lesson.server)["tables"].take();
    for (table, seat, card) in [(0, 0, "pet-of-cai"), (0, 1, "pet-of-ana"), (1, 0, "pet-of-ben")] {
        let link = format!("/api/table/{}", tables[table]["links"][seat].as_str().unwrap());
        assert!(scene(&lesson.server, &link)["play"]["zones"].to_string().contains(card), "{card}");
    }

    let lesson = dealing_one("for seat in seats { seat.hand.create(\"fox\"); }");
    assert!(deal(&lesson).1["error"].as_str().unwrap().contains("everyone at the table of Cai"));
    assert_eq!(overview(&lesson.server)["tables"], json!([]));
}

#[test]
fn what_a_kill_leaves_of_a_sheet_or_a_photograph_is_gone_after_the_next_start() {
    let Lesson { project, server, .. } = Lesson::new();
    drop(server);
    let folders = ["mods/class", "mods/class/pictures", ".cardwright/tables/photos"];
    let drafts = folders.map(|folder| format!("{folder}/.cardwright-draft-aB3dE5"));
    for draft in &drafts {
        project.write(draft, "half");
    }
    let lesson = Lesson::serve(project);
    assert_eq!(drafts.map(|draft| lesson.project.path(&draft).exists()), [false; 3]);
}

#[test]
fn awkward_words_stay_as_they_were_typed_while_later_cards_are_accepted() {
    let lesson = Lesson::new();
    let words = ["=1+1", "'=A1", "#N/A", "# note", "~", "null", "[a, b]", "a;=b", "-", "\"\"", "007", "a: b"];
    for (number, word) in (1..).zip(words) {
        let values = json!({ "name": word, "kilos": format!("1.{number:02}"), "text": word });
        lesson.send(&format!("Student {number}"), values);
        lesson.accept_all();
    }
    for key in ["name", "text"] {
        let kept = Vec::from_iter(lesson.reviewed().iter().map(|card| card["form"]["values"][key].clone()));
        assert_eq!(kept, words, "{key}");
    }
}

#[test]
fn cards_outlast_the_server_and_the_mod_outlasts_its_collection() {
    let lesson = Lesson::new();
    lesson.send("Ana", beast("Vole", "1"));
    let Lesson { project, server, .. } = lesson;
    drop(server);
    let lesson = Lesson::serve(project);
    lesson.accept_all();
    assert_eq!(lesson.server.ask("DELETE", &lesson.host, "").0, 200);

    lesson.project.write("mods/mine.yaml", "format: 1");
    let start = |name: &str, kind: &str| {
        let new = json!({ "recipe": { "game": "game" }, "kind": kind, "name": name });
        lesson.server.post(&format!("{}/collections", lesson.server.host), &new).0
    };
    assert_eq!([start("mine", "beast"), start("..", "beast"), start("new", "bird")], [422; 3]);
    assert_eq!((start("class", "beast"), &lesson.card("vole")["name"]), (200, &json!("Vole")));
}
