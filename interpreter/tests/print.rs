//! `cardwright print`, with each PDF read back.

use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap};

use crate::pdf::{Panel, Pdf};
use crate::support::{GAMES, Output, Project};

const RULES: &str = "
name: Herd
players: 2
actions: { rest: 'if pool.beast.first.size < pool.len { finish(); }' }
kinds:
  beast: { fields: { size: { type: number, default: 1 } } }
  storm: {}
kind: beast
cards:
";

/// A game with these cards, which are beasts unless they say otherwise.
pub fn game(cards: &str) -> Project {
    Project::with_game(&format!("{RULES}{}\n", cards.trim()))
}

pub fn herd() -> Project {
    game("- { id: elk, copies: 7, size: 4 }\n- { id: yak, copies: 3 }\n- { id: hail, kind: storm, text: All run. }")
}

pub fn succeed(project: &Project, arguments: &str) -> Output {
    let output = project.run(arguments);
    assert_eq!(output.status, 0, "{}", output.stderr);
    output
}

/// The cards alone, and the warnings.
pub fn print(project: &Project, flags: &str) -> (Pdf, String) {
    let output = succeed(project, &format!("print game -o out.pdf --no-rules {flags}"));
    (Pdf::read(&project.path("out.pdf")), output.stderr)
}

pub fn png(color: Color) -> Vec<u8> {
    let mut picture = Pixmap::new(30, 20).unwrap();
    picture.fill(color);
    picture.encode_png().unwrap()
}

/// The first word of each card.
fn names(pdf: &Pdf) -> String {
    Vec::from_iter(pdf.panels().iter().filter_map(|card| card.text.split(' ').next())).join(" ")
}

#[track_caller]
pub fn assert_size(panel: &Panel, (width, height): (f32, f32)) {
    assert!((panel.width - width).abs() < 0.01 && (panel.height - height).abs() < 0.01, "{panel:?}");
}

#[test]
fn every_bundled_game_prints_all_its_cards_and_its_rules_without_a_warning() {
    GAMES.par_iter().for_each(|name| {
        let project = Project::new();
        assert_eq!(succeed(&project, &format!("print {name} -o out.pdf")).stderr, "");
        let text = Pdf::read(&project.path("out.pdf")).text().replace("- ", "-");
        let cards: Vec<serde_json::Value> =
            serde_json::from_str(&project.run(&format!("cards {name} --json")).stdout).unwrap();
        if text.contains(": pieces") {
            let is_open = *name == "meadows";
            assert!(is_open || text.contains("c3") || text.contains("Skerry"), "{name} has a board with named cells");
        } else {
            cards.iter().for_each(|card| assert!(text.contains(card["name"].as_str().unwrap()), "{name} lacks {card}"));
        }
    });
}

#[test]
fn pages_and_cards_have_their_exact_sizes() {
    let project = herd();
    for (flags, paper, card, on_a_page) in [
        ("", (210., 297.), (63., 88.), 9),
        ("--paper letter", (215.9, 279.4), (63., 88.), 9),
        ("--size bridge", (210., 297.), (57., 88.), 9),
        ("--size mini", (210., 297.), (44., 63.), 11),
        ("--size 90x50.5", (210., 297.), (90., 50.5), 10),
        ("--size 2.5x3.5in --paper A3", (297., 420.), (63.5, 88.9), 11),
        ("--paper 6x4in --upright", (101.6, 152.4), (63., 88.), 1),
        ("--bleed 1/8in --upright", (210., 297.), (69.35, 94.35), 6),
        ("--bleed 3", (210., 297.), (69., 94.), 6),
    ] {
        let (pdf, warnings) = print(&project, flags);
        assert_eq!((pdf.panels().len(), pdf.pages[0].panels.len(), &*warnings), (11, on_a_page, ""), "{flags}");
        pdf.pages.iter().for_each(|page| assert_size(&page.whole, paper));
        pdf.panels().iter().for_each(|panel| assert_size(panel, card));
    }
}

#[test]
fn each_back_lies_behind_its_face_on_a_part_filled_page_too() {
    let project = herd();
    project.write("rulesets/game/look.yaml", "format: 1\nkinds: { storm: { back: { title: Weather } } }");
    for flags in ["--backs", "--backs --paper letter --bleed 1"] {
        let (pdf, _) = print(&project, flags);
        assert_eq!((pdf.pages.len(), pdf.panels().len()), (4, 22));
        for sheet in pdf.pages.chunks(2) {
            for (face, back) in sheet[0].panels.iter().zip(&sheet[1].panels) {
                let turned = sheet[0].whole.width - face.x - face.width;
                assert!((back.x - turned).abs() < 0.01 && (back.y - face.y).abs() < 0.01, "{face:?} {back:?}");
                assert_eq!(back.text.trim(), if face.text.starts_with("Hail") { "Weather" } else { "Herd" });
            }
        }
    }
}

#[test]
fn only_and_deck_pick_cards() {
    let project = herd();
    assert_eq!(names(&print(&project, "--only yak,storm").0), "Yak Yak Yak Hail");
    project.write("list.txt", "2 Elk\n1 hail\n");
    assert_eq!(names(&print(&project, "--deck list.txt").0), "Elk Elk Hail");
    assert_eq!(names(&print(&project, "--deck p1=list.txt --only elk").0), "Elk Elk");
    let output = project.run("print game -o out.pdf --only yack");
    assert!(output.status == 1 && output.stderr.contains("did you mean `yak`?"), "{output:?}");
}

#[test]
fn changed_prints_what_is_new_or_altered_and_further_copies() {
    let project = herd();
    let change = "format: 1\ncards: [{ id: ibex, kind: beast }]\npatch: { cards: { elk: { copies: 8 }, yak: { size: 2 } } }\n\
                  remove: { cards: [hail] }";
    project.write("change.yaml", change);
    let (pdf, remarks) = print(&project, "--mod change.yaml --changed");
    assert_eq!((&*names(&pdf), pdf.pages.len()), ("Elk Yak Yak Yak Ibex", 1));
    assert!(remarks.contains("Take out of the old deck: `Hail`"), "{remarks}");
    project.write("rulesets/game/RULES.md", "Graze.");
    let told =
        |flag: &str| succeed(&project, &format!("print game --mod change.yaml --changed -o new.pdf {flag}")).stdout;
    assert!(told("").contains("1 page") && told("--with-rules").contains("2 pages"), "{}", told("--with-rules"));

    let rules = project.read("rulesets/game/ruleset.yaml");
    project.write("old/rulesets/game/ruleset.yaml", &rules).write("old/rulesets/other/ruleset.yaml", &rules);
    assert_eq!(
        succeed(&project, "print game -o none.pdf --against old").stdout,
        "Nothing to print: no card has changed.\n"
    );
    project.write("rulesets/game/ruleset.yaml", rules.replace("All run.", "All hide."));
    assert_eq!(names(&print(&project, "--against old").0), "Hail");
}

#[test]
fn a_name_stays_text_in_every_format() {
    let name = r#"<b>Żubr & "Ω"</b>"#;
    let project = game(&format!("- {{ id: zubr, name: '{name}', text: 'Зубр, 2 * 3 * 4 and **bold** *[star]* [x]' }}"));
    let (pdf, warnings) = print(&project, "");
    assert!(pdf.text().starts_with(name) && pdf.text().contains("Зубр, 2 * 3 * 4 and bold"), "{}", pdf.text());
    assert!(!pdf.text().contains("star") && pdf.text().contains("[x]") && warnings.is_empty(), "{warnings}");
    succeed(&project, "print game -o out --format svg");
    let svg = project.read("out/zubr.svg");
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some(name)));
    assert!(svg.contains(r#"width="63mm" height="88mm""#) && svg.contains(r#"font-weight="bold">bold<"#));
}

#[test]
fn long_text_shrinks_and_text_that_cannot_fit_names_its_card() {
    let words = |count| Vec::from_iter((0..count).map(|n| format!("word{}", n % 10))).join(" ");
    let project = game(&format!("- {{ id: long, text: {} }}\n- {{ id: endless, text: {} }}", words(100), words(900)));
    let (pdf, warnings) = print(&project, "");
    assert!(pdf.panels()[0].text.contains(&words(100)));
    assert!(pdf.panels()[1].text.trim().ends_with('…') && pdf.panels()[1].smallest_text > 1.75);
    assert!(warnings.contains("warning[text-overflow]: the card `endless`"), "{warnings}");
    assert!(!warnings.contains("`long`"), "{warnings}");
}

#[test]
fn a_sheet_keeps_its_line_breaks_and_names_pictures_beside_itself() {
    let project = herd();
    project.write("mods/new/cards.csv", "id,kind,text,picture\r\nibex,beast,\"Climb.\r\nThen rest.\",ibex.png\r\n");
    project.write("mods/new/ibex.png", png(Color::BLACK));
    assert_eq!(succeed(&project, "print game --mod mods/new/cards.csv --changed --format svg -o out").stderr, "");
    let svg = project.read("out/ibex.svg");
    assert!(svg.contains(">Climb.<") && svg.contains(">Then rest.<") && svg.contains("data:image/png"), "{svg}");
}

#[test]
fn a_character_that_no_font_has_is_a_warning_until_the_project_brings_one() {
    let project = game("- { id: elk, name: Elk ⌒ }");
    let (_, warnings) = print(&project, "");
    assert!(
        warnings.contains("[missing-glyph]") && warnings.contains("U+2312") && warnings.contains("`elk`"),
        "{warnings}"
    );
    project.write("rulesets/game/mono.ttf", dejavu::sans_mono::regular());
    project.write("rulesets/game/look.yaml", "format: 1\nfont: mono.ttf");
    let (pdf, warnings) = print(&project, "");
    assert!(warnings.is_empty() && pdf.text().starts_with("Elk ⌒"), "{warnings}");
}

#[test]
fn a_picture_is_stored_once_however_it_is_named() {
    let project = game("- { id: elk, copies: 5, picture: art/a.png }\n- { id: yak, picture: ../../art/a.png }");
    project.write("art/a.png", png(Color::BLACK));
    let (pdf, warnings) = print(&project, "");
    assert_eq!((pdf.images, &*warnings), (1, ""));
    assert_eq!(print(&project, "--save-ink").0.images, 0);
}

#[test]
fn a_fixed_board_comes_with_its_pieces_the_rules_and_the_credits() {
    let project = Project::new();
    assert!(succeed(&project, "print photosynthesis -o out.pdf").stdout.contains("80 pieces"));
    let pdf = Pdf::read(&project.path("out.pdf"));
    assert!(pdf.pages[2].whole.text.contains("19, 18, 18, 17, 17 22, 21, 20"), "the options are listed");
    // A sun beside the trees, none of them wider than a cell, of which there are seven across and the sun's places.
    assert_eq!((pdf.pages[0].panels.len(), pdf.pages[1].panels.len()), (1, 81));
    assert!(pdf.pages[1].panels.iter().all(|piece| piece.width < pdf.pages[0].panels[0].width / 8.));

    let project = game("- { id: elk, credit: Drawn by the class }");
    project
        .write("rulesets/game/RULES.md", "# Herd\n\n1. Take **turns**.\n\n| Move | Cost |\n|--|--|\n| rest | free |\n");
    succeed(&project, "print game -o out.pdf");
    let text = &Pdf::read(&project.path("out.pdf")).pages[1].whole.text;
    assert_eq!(text, "Herd 1. Take turns . Move Cost rest free Credits Drawn by the class : Elk ");
}

#[test]
fn pictures_of_cards_and_deck_sheets_have_their_sizes() {
    let project = game("- { id: elk, copies: 70, picture: a.png }");
    project.write("rulesets/game/a.png", png(Color::from_rgba8(200, 0, 0, 255)));
    succeed(&project, "print game -o png --format png --dpi 50");
    let elk = Pixmap::load_png(project.path("png/elk.png")).unwrap();
    assert_eq!((elk.width(), elk.height(), elk.pixel(62, 70).unwrap().red()), (124, 173, 200));

    let output = succeed(&project, "print game -o tts --format tts --dpi 10");
    assert!(output.stdout.contains("Face sheet-1.png, Back _back.png, Width 9, Height 4, Number 35"), "{output:?}");
    assert!(output.stdout.contains("Face sheet-2.png, Back _back.png, Width 9, Height 4, Number 35"), "{output:?}");
    let sheet = Pixmap::load_png(project.path("tts/sheet-1.png")).unwrap();
    assert_eq!((sheet.width(), sheet.height()), (223, 139));
}

#[test]
fn flags_that_make_no_sense_are_wrong_usage() {
    let project = herd();
    for flags in
        ["-o out", "-o a.pdf --format png", "-o a.pdf --changed", "-o a.pdf --size 0x9", "-o a.pdf --bleed nan"]
    {
        assert_eq!(project.run(&format!("print game {flags}")).status, 2, "{flags}");
    }
    assert!(project.run("print game -o a.pdf --size 250x250").stderr.contains("error[wrong-size]"));
    assert!(!project.path("a.pdf").exists());
}

#[test]
fn a_deck_sheet_has_no_seams_between_its_cards() {
    let project = game("- { id: elk, copies: 5 }");
    succeed(&project, "print game -o tts --format tts --dpi 33");
    assert!(Pixmap::load_png(project.path("tts/sheet-1.png")).unwrap().pixels().iter().all(|pixel| pixel.is_opaque()));
}

#[test]
fn a_picture_that_cannot_be_decoded_is_an_error_and_not_a_blank() {
    let project = game("- { id: elk, picture: a.png }");
    let mut picture = png(Color::BLACK);
    picture[43] ^= 0xff;
    let output = project.write("rulesets/game/a.png", picture).run("print game -o png --format png --dpi 20");
    assert!(output.status == 1 && output.stderr.contains("[wrong-picture]"), "{output:?}");
}

#[test]
fn a_large_picture_is_averaged_as_it_shrinks() {
    let (project, mut stripes) = (game("- { id: elk, picture: a.png }"), Pixmap::new(600, 600).unwrap());
    stripes.fill(Color::WHITE);
    stripes.pixels_mut().iter_mut().step_by(2).for_each(|pixel| *pixel = Color::BLACK.premultiply().to_color_u8());
    project.write("rulesets/game/a.png", stripes.encode_png().unwrap());
    succeed(&project, "print game -o png --format png --dpi 50");
    let elk = Pixmap::load_png(project.path("png/elk.png")).unwrap();
    assert!((40..80).all(|x| elk.pixel(x, 70).unwrap().red().abs_diff(128) < 8));
}

#[test]
fn every_card_gets_a_file_of_its_own_on_any_system() {
    let project = game("- { id: elk }\n- { id: Elk }\n- { id: con }\n- { id: _back }");
    succeed(&project, "print game -o out --format svg");
    for name in ["elk", "Elk_2", "con_2", "_back", "_back_2"] {
        assert!(project.path(&format!("out/{name}.svg")).is_file(), "{name}");
    }
}

#[test]
fn text_from_right_to_left_is_printed_so_and_stays_text() {
    let project = game("- { id: lamp, name: Lamp, text: אבג }");
    let (pdf, warnings) = print(&project, "");
    assert!(pdf.text().contains("גבא") && warnings.is_empty(), "glyphs from the left: {}", pdf.text());
    succeed(&project, "print game -o out --format svg");
    assert!(project.read("out/lamp.svg").contains(r#"direction="rtl" text-anchor="end" fill-opacity="0">אבג<"#));
}

#[test]
fn a_fallback_font_sets_only_what_the_others_lack() {
    let project = game("- { id: elk, name: Elk ⌒ }");
    project.write("rulesets/game/mono.ttf", dejavu::sans_mono::regular());
    project.write("rulesets/game/look.yaml", "format: 1\nfont: { fallback: mono.ttf }");
    assert_eq!(succeed(&project, "print game -o out --format svg").stderr, "");
    let svg = project.read("out/elk.svg");
    assert!(svg.contains(r#"font-weight="bold">Elk <"#) && svg.contains(r#"fill-opacity="0">⌒<"#), "{svg}");
}

#[test]
fn the_rules_show_their_pictures_and_addresses_or_say_what_is_left_out() {
    let project = game("- { id: elk }");
    let rules = "Lay ![the table](set%20up.png) out.\n\n<img src=\"b.png\">\n\n![A lost map](map.png)\n\n\
                 ![](https://example.invalid/a.png) See [the site](https://example.invalid).\n";
    project.write("rulesets/game/RULES.md", rules);
    project.write("rulesets/game/set up.png", png(Color::BLACK)).write("rulesets/game/b.png", png(Color::WHITE));
    let warnings = succeed(&project, "print game -o out.pdf").stderr;
    let pdf = Pdf::read(&project.path("out.pdf"));
    assert_eq!((pdf.images, warnings.matches("warning[left-out]").count()), (2, 2), "{warnings}");
    assert!(warnings.contains("RULES.md:5") && warnings.contains("RULES.md:7"), "{warnings}");
    assert_eq!(pdf.pages[1].whole.text, "Lay  out. A lost map See the site (https://example.invalid). ");
}

#[test]
fn a_webp_picture_prints_in_every_format() {
    let mut webp = Vec::new();
    let half_red = [200, 0, 0, 128].repeat(6);
    image_webp::WebPEncoder::new(&mut webp).encode(&half_red, 3, 2, image_webp::ColorType::Rgba8).unwrap();
    let project = game("- { id: elk, picture: a.webp }");
    project.write("rulesets/game/a.webp", &webp);
    assert!(print(&project, "").0.images > 0);
    succeed(&project, "print game -o out --format svg");
    assert!(project.read("out/elk.svg").contains("data:image/webp"));
    succeed(&project, "print game -o out --format png --dpi 50");
    let over_paper = Pixmap::load_png(project.path("out/elk.png")).unwrap().pixel(62, 70).unwrap();
    assert!(over_paper.red().abs_diff(226) < 4 && over_paper.blue().abs_diff(123) < 6, "{over_paper:?}");

    let output = project.write("rulesets/game/a.webp", &webp[..webp.len() - 4]).run("check game");
    assert!(output.stderr.contains("it is cut short"), "{output:?}");
}

#[test]
fn a_png_file_shows_what_an_svg_renderer_makes_of_the_same_card() {
    let project = game("- { id: elk, size: 4, picture: a.png, text: 'It **grazes** by the river, אבג.' }");
    let mut picture = Pixmap::new(90, 20).unwrap();
    for (index, pixel) in picture.data_mut().chunks_mut(4).enumerate() {
        pixel.copy_from_slice(&[(index % 90 * 2) as u8, (index / 90 * 12) as u8, 0, 255]);
    }
    project.write("rulesets/game/a.png", picture.encode_png().unwrap());
    // With a font of its own, the SVG file holds its text as shapes.
    project.write("rulesets/game/own.ttf", dejavu::sans::regular());
    project.write("rulesets/game/look.yaml", "format: 1\nfont: own.ttf");
    succeed(&project, "print game -o out --format svg");
    succeed(&project, "print game -o out --format png --dpi 100");
    let ours = Pixmap::load_png(project.path("out/elk.png")).unwrap();
    let tree = resvg::usvg::Tree::from_str(&project.read("out/elk.svg"), &Default::default()).unwrap();
    let mut theirs = Pixmap::new(ours.width(), ours.height()).unwrap();
    let (across, down) = (ours.width() as f32 / tree.size().width(), ours.height() as f32 / tree.size().height());
    resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(across, down), &mut theirs.as_mut());
    let far_apart = ours.data().iter().zip(theirs.data()).filter(|(a, b)| a.abs_diff(**b) > 100).count();
    assert!(far_apart < 600, "{far_apart}");
}
