//! `look.yaml`, pictures and templates, as `check` and `print` see them.

use resvg::tiny_skia::Color;

use crate::print::{game, png, print, succeed};
use crate::support::Project;

const LOOK: &str = "rulesets/game/look.yaml";

fn svg(inside: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{inside}</svg>"#)
}

/// The severity, code, file's name and line of all that `check` finds.
pub fn faults(project: &Project, target: &str) -> String {
    let brief = |line: &str| {
        let fault: serde_json::Value = serde_json::from_str(line).unwrap();
        let file = fault["file"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap();
        format!("{} {} {file}:{}", fault["severity"], fault["code"], fault["line"]).replace('"', "")
    };
    Vec::from_iter(project.run(&format!("check {target} --json")).stdout.lines().map(brief)).join("; ")
}

#[test]
fn check_points_at_each_mistake_in_a_look() {
    let project = game("- { id: elk }");
    for (look, code) in [
        ("kinds: { beats: red }", "unknown-name"),
        ("kinds: { beast: { left: sise } }", "unknown-name"),
        ("cards: { elk: { symbol: moon } }", "unknown-name"),
        ("boards: { board: red }", "unknown-name"),
        ("compass: { wind: star }", "unknown-name"),
        ("kinds: { beast: { colour: red } }", "unknown-key"),
        ("kinds: { beast: reddish }", "wrong-value"),
        ("back: #aa0000", "wrong-value"),
        ("size: huge", "wrong-value"),
        ("symbols: { moon: sircle }", "wrong-symbol"),
        ("font: look.yaml", "wrong-font"),
        ("back: { picture: look.yaml }", "wrong-picture"),
        ("kinds: { beast: { template: none.svg } }", "missing-file"),
        ("extends: nothing", "unknown-game"),
    ] {
        project.write(LOOK, format!("format: 1\n{look}\n"));
        assert_eq!(faults(&project, "game"), format!("error {code} look.yaml:2"), "{look}");
    }
}

#[test]
fn a_look_is_inherited_and_a_mod_changes_only_what_it_names() {
    let project = game("- { id: elk }\n- { id: yak }");
    project.write(LOOK, "format: 1\nkinds: { beast: { color: red, label: Grazer } }\ncards: { yak: blue }");
    project.write("rulesets/more/ruleset.yaml", "format: 1\nextends: game\nremove: { cards: [yak] }");
    project
        .write("mods/green/mod.yaml", "format: 1")
        .write("mods/green/look.yaml", "format: 1\nkinds: { beast: lime }");
    succeed(&project, "print more --mod mods/green --format svg -o out");
    let elk = project.read("out/elk.svg");
    assert!(elk.contains(">Grazer<") && elk.contains("#00ff00") && !elk.contains("#ff0000"), "{elk}");
}

#[test]
fn unconfirmed_figures_are_marked_and_others_are_not() {
    let project = Project::new();
    succeed(&project, "print phylogenome --only methanogenic-archaeon,arctic-fox --format svg -o out");
    let doubtful = project.read("out/methanogenic-archaeon.svg");
    assert!(doubtful.contains(">1996-08-23?<") && doubtful.contains(">1775<") && doubtful.contains("confirmed"));
    assert!(!project.read("out/arctic-fox.svg").contains('?'));
}

#[test]
fn a_missing_picture_is_a_warning_and_a_damaged_one_an_error() {
    let project = game("- { id: elk, picture: elk.png }");
    assert_eq!(faults(&project, "game"), "warning missing-picture ruleset.yaml:10");
    let (pdf, warnings) = print(&project, "");
    assert!(pdf.panels().len() == 1 && warnings.contains("[missing-picture]"), "{warnings}");
    project.write("rulesets/game/elk.png", &png(Color::BLACK)[..50]);
    assert_eq!(faults(&project, "game"), "error wrong-picture ruleset.yaml:10");
}

#[test]
fn a_picture_outside_the_project_is_refused() {
    let elsewhere = Project::new();
    elsewhere.write("private.png", png(Color::BLACK));
    let folder = elsewhere.path("").file_name().unwrap().display().to_string();
    for name in [elsewhere.path("private.png").display().to_string(), format!("../../../{folder}/private.png")] {
        let project = game(&format!("- {{ id: elk, picture: '{name}' }}"));
        assert_eq!(faults(&project, "game"), "error outside-folder ruleset.yaml:10");
        assert_eq!(project.run("print game -o out.pdf").status, 1);
    }
    #[cfg(unix)]
    {
        let project = game("- { id: elk, picture: link.png }");
        std::os::unix::fs::symlink(elsewhere.path("private.png"), project.path("rulesets/game/link.png")).unwrap();
        assert_eq!(faults(&project, "game"), "error outside-folder ruleset.yaml:10");
    }
}

#[test]
fn an_svg_pulls_in_nothing_and_passes_on_no_script() {
    let project = game("- { id: elk, picture: art.svg }");
    project.write("rulesets/game/other.png", png(Color::BLACK));
    for link in ["other.png", "https://example.invalid/a.png"] {
        project.write("rulesets/game/art.svg", svg(&format!(r#"<image width="9" height="9" href="{link}"/>"#)));
        assert_eq!(faults(&project, "game"), "error outside-link ruleset.yaml:10");
        assert!(project.run("print game -o out.pdf").stderr.contains("[outside-link]"));
    }
    project.write("rulesets/game/art.svg", svg(&"<g>".repeat(50_000)));
    assert_eq!(faults(&project, "game"), "error wrong-picture ruleset.yaml:10");

    let active = r#"<script>alert(1)</script><use href="other.svg#a"/><rect width="9" height="9" onclick="alert(1)"/>"#;
    project.write("rulesets/game/art.svg", svg(active));
    succeed(&project, "print game -o out --format svg");
    let card = project.read("out/elk.svg");
    let encoded = card.split("base64,").nth(1).unwrap().split('"').next().unwrap();
    let inner = String::from_utf8(base64::Engine::decode(&base64::prelude::BASE64_STANDARD, encoded).unwrap()).unwrap();
    assert!(inner.contains("<path") && !inner.contains("alert") && !inner.contains("other.svg"), "{inner}");
}

#[test]
fn a_template_has_its_slots_filled_and_its_boxes_wrapped() {
    let text = "It grazes all day long, and at night it walks for miles to find more grass.";
    let project = game(&format!("- {{ id: elk, name: '<Elk & co>', size: 4, text: '{text}', picture: a.png }}"));
    project
        .write(LOOK, "format: 1\nkinds: { beast: { template: beast.svg } }")
        .write("rulesets/game/a.png", png(Color::BLACK));
    let boxes = r#"<rect id="text-box" x="5" y="50" width="50" height="30" fill="none"/><rect id="picture-box" width="20" height="20"/>"#;
    let template = |slots: &str| project.write("rulesets/game/beast.svg", svg(&format!("{boxes}\n{slots}")));
    template(r#"<text x="5" y="30" font-size="4">{name}:{size}</text>"#);
    succeed(&project, "print game -o out --format svg");
    let card = project.read("out/elk.svg");
    assert!(card.contains(">It grazes") && card.contains("grass.<") && !card.contains(text), "{card}");
    let (pdf, warnings) = print(&project, "");
    assert!(pdf.text().contains(text) && pdf.images == 1 && warnings.is_empty(), "{warnings}");

    template(r#"<text x="5" y="30" font-size="40">{name}</text>"#);
    assert!(print(&project, "").1.contains("what does not fit: <Elk & co>"));
    template("<text>{sise}</text>");
    assert_eq!(faults(&project, "game"), "error unknown-field beast.svg:2");
    template(r#"<image width="9" height="9" href="{id}.png"/>"#);
    assert_eq!(faults(&project, "game"), "error outside-link look.yaml:2");
}

#[test]
fn flowed_text_in_a_template_is_wrapped_in_its_frame_and_its_style() {
    let text = "It grazes all day long, and at night it walks for miles.";
    let project = game(&format!("- {{ id: elk, name: '*Elk*', text: '{text}' }}"));
    project.write(LOOK, "format: 1\nkinds: { beast: { template: beast.svg } }");
    let frame = r#"<rect id="frame" x="2" y="10" width="25" height="30"/>"#;
    let style = r#"transform="scale(2)" style="font-size:2px;fill:#123456;shape-inside:url(#frame)""#;
    for flowed in [
        format!("<flowRoot {style}><flowRegion>{frame}</flowRegion><flowPara>{{name}}: {{text}}</flowPara></flowRoot>"),
        format!(r#"<defs>{frame}</defs><text {style}><tspan x="2" y="12">{{name}}: {{text}}</tspan></text>"#),
    ] {
        project.write("rulesets/game/beast.svg", svg(&flowed));
        let (pdf, warnings) = print(&project, "");
        assert_eq!((pdf.text().trim(), &*warnings), (&*format!("*Elk*: {text}"), ""));
        succeed(&project, "print game -o out --format svg");
        let card = project.read("out/elk.svg");
        assert_eq!(card.matches(r#"<text x="4" "#).count(), 3, "{card}");
        assert_eq!(card.matches(r##"font-size="4" fill="#123456""##).count(), 3, "{card}");
    }
}

#[test]
fn what_an_svg_picture_cannot_show_is_a_warning() {
    let project = game("- { id: elk, picture: art.svg }");
    project
        .write("rulesets/game/art.svg", svg(r#"<flowRoot><flowPara>Elk</flowPara></flowRoot><text y="9">山</text>"#));
    assert_eq!(faults(&project, "game"), "warning left-out ruleset.yaml:10");
    assert!(print(&project, "").1.contains("U+5C71` in the card `elk`"));
}

#[test]
fn a_card_whose_values_spoil_its_template_is_named() {
    let project = game("- { id: elk }\n- { id: yak, size: 400 }");
    project.write(LOOK, "format: 1\nkinds: { beast: { template: beast.svg } }");
    let filter = r#"<filter id="f"><feTurbulence numOctaves="{size}{size}{size}" baseFrequency="1"/></filter>"#;
    project.write("rulesets/game/beast.svg", svg(&format!(r#"{filter}<rect width="1" height="1" filter="url(#f)"/>"#)));
    let (_, warnings) = print(&project, "--only yak");
    assert!(warnings.contains("[left-out]: the card `yak`") && warnings.contains("its filters"), "{warnings}");
}

#[test]
fn a_small_svg_that_would_stall_the_program_is_refused_before_it_is_drawn() {
    let project = game("- { id: elk, picture: art.svg }");
    let filter =
        r#"<filter id="f"><feMorphology radius="40"/></filter><rect width="63" height="88" filter="url(#f)"/>"#;
    project.write("rulesets/game/art.svg", svg(filter));
    assert_eq!(faults(&project, "game"), "error wrong-picture ruleset.yaml:10");

    let project = game(&format!("- {{ id: elk, text: {} }}", "x".repeat(100_000)));
    project.write(LOOK, "format: 1\nkinds: { beast: { template: beast.svg } }");
    project.write("rulesets/game/beast.svg", svg(&"{text}".repeat(50_000)));
    assert_eq!(faults(&project, "game"), "error wrong-picture look.yaml:2");
}

#[test]
fn a_filter_that_reaches_far_past_its_picture_is_drawn() {
    let project = game("- { id: elk, picture: art.svg }");
    let steps = r#"<feFlood flood-color="red"/><feComposite operator="arithmetic" k2="1" in2="SourceGraphic"/>"#;
    let filter = format!(r#"<filter id="f" x="-3" y="0" width="7" height="1">{steps}</filter>"#);
    project.write("rulesets/game/art.svg", svg(&format!(r#"{filter}<rect width="63" height="88" filter="url(#f)"/>"#)));
    succeed(&project, "print game -o out --format png --dpi 20");
    let middle = resvg::tiny_skia::Pixmap::load_png(project.path("out/elk.png")).unwrap().pixel(25, 28).unwrap();
    assert_eq!((middle.red(), middle.green()), (255, 0));
}
