//! What `print` makes for the shops and for Tabletop Simulator.

use resvg::tiny_skia::Pixmap;
use serde_json::{Value, json};

use crate::pdf::Pdf;
use crate::print::{game, herd, succeed};
use crate::support::Project;

const LOOK: &str = "rulesets/game/look.yaml";

fn pixels(project: &Project, file: &str) -> (usize, usize) {
    let size = imagesize::size(project.path(file)).unwrap();
    (size.width, size.height)
}

#[test]
fn each_shop_gets_pictures_of_its_own_size() {
    let project = game("- { id: elk }");
    for (flags, size) in [
        ("gamecrafter", (825, 1125)),
        ("makeplayingcards", (822, 1122)),
        ("tgc --size mini", (600, 825)),
        ("mpc --size 1.75x1.25in", (447, 597)),
    ] {
        let output = succeed(&project, &format!("print game -o out --shop {flags}"));
        assert!(output.stdout.contains(&format!("{} × {} pixels", size.0, size.1)), "{output:?}");
        assert_eq!((pixels(&project, "out/elk.png"), pixels(&project, "out/_back.png")), (size, size));
    }
    let refusal = project.run("print game -o out --shop mpc --size 70x70").stderr;
    assert!(refusal.contains("[wrong-size]") && refusal.contains("2.75x4.75in"), "{refusal}");
}

#[test]
fn an_order_has_its_quantities_and_a_proof_and_keeps_to_the_safe_zone() {
    let project = game("- { id: elk, name: =Elk, copies: 7 }\n- { id: hail, kind: storm }");
    project.write(LOOK, "format: 1\nkinds: { beast: black, storm: { back: { title: Weather } } }");
    assert_eq!(succeed(&project, "print game -o out --shop tgc --size mini").stderr, "");
    let quantities = "face,back,quantity,name\nelk.png,_back.png,7,'=Elk\nhail.png,_back-2.png,1,Hail\n";
    assert_eq!(project.read("out/quantities.csv"), quantities);
    let proof = Pdf::read(&project.path("out/proof.pdf"));
    assert_eq!((proof.pages.len(), proof.pages[3].whole.text.trim()), (4, "Weather"));

    // Outside the safe zone, 75 pixels in, there is nothing but the frame.
    let elk = Pixmap::load_png(project.path("out/elk.png")).unwrap();
    for (index, pixel) in elk.pixels().iter().enumerate() {
        let is_inside = (74..526).contains(&(index % 600)) && (74..751).contains(&(index / 600));
        assert!(is_inside || (pixel.red(), pixel.alpha()) == (0, 255), "at {}, {}", index % 600, index / 600);
    }
}

#[test]
fn text_of_a_template_that_a_shop_may_cut_is_a_warning() {
    let project = game("- { id: elk, text: Grazes }");
    project.write(LOOK, "format: 1\nkinds: { beast: { template: t.svg } }");
    for (inside, strays) in [
        (r#"<text x="1" y="9" font-size="4">{name}</text>"#, true),
        (r#"<rect id="text-box" x="9" y="0" width="40" height="20"/>"#, true),
        (
            r#"<text x="8" y="12" font-size="4">{name}</text><rect id="text-box" x="9" y="9" width="54" height="79"/>"#,
            false,
        ),
    ] {
        let template = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{inside}</svg>"#);
        project.write("rulesets/game/t.svg", template);
        let warnings = succeed(&project, "print game -o out --shop tgc --size 1.25x1.75in").stderr;
        assert_eq!(warnings.contains("[near-edge]: the card `elk`"), strays, "{inside}\n{warnings}");
    }
}

fn saved_objects(project: &Project) -> Vec<Value> {
    let saved: Value = serde_json::from_str(&project.read("out/saved-object.json")).unwrap();
    saved["ObjectStates"].as_array().unwrap().clone()
}

#[test]
fn the_saved_object_has_a_deck_for_each_back() {
    let project = herd();
    project.write(LOOK, "format: 1\nkinds: { storm: { back: { title: Weather } } }");
    succeed(&project, "print game -o out --format tts --dpi 10 --hosted-at https://example.invalid/herd");
    let [deck, single] = &saved_objects(&project)[..] else { panic!("two objects") };
    assert_eq!((&deck["Name"], &deck["DeckIDs"]), (&json!("DeckCustom"), &json!(Vec::from_iter(100..110))));
    assert_eq!(deck["ContainedObjects"][7]["Nickname"], "Yak");
    let sheet = &deck["CustomDeck"]["1"];
    assert_eq!(sheet["FaceURL"], "https://example.invalid/herd/sheet-1.png");
    assert_eq!((&sheet["NumWidth"], &sheet["NumHeight"]), (&json!(6), &json!(2)));
    assert_eq!((&single["Name"], &single["CardID"]), (&json!("Card"), &json!(200)));
    assert_eq!(single["CustomDeck"]["2"]["BackURL"], "https://example.invalid/herd/_back-2.png");
}

#[test]
fn the_saved_object_has_the_board_and_a_bag_of_each_piece() {
    let project = Project::new();
    succeed(&project, "print connect-four -o out --format tts --dpi 10");
    let objects = saved_objects(&project);
    assert_eq!(Vec::from_iter(objects.iter().map(|object| &object["Name"])), ["Custom_Tile", "Bag", "Bag"]);
    assert_eq!(objects[1]["ContainedObjects"].as_array().unwrap().len(), 21);
    let board = objects[0]["CustomImage"]["ImageURL"].as_str().unwrap();
    assert!(board.starts_with("file:///") && board.ends_with("/out/_board.png"), "{board}");
}
