use super::*;
use crate::load::Variant;
use crate::rules::Ruleset;

fn look() -> Look {
    Look::load(&Ruleset::load("tic-tac-toe", &Variant::default()).unwrap()).unwrap()
}

/// In a box of 100 by 100 at size 4.
fn written(text: &str) -> Drawing {
    let (look, area) = (look(), Area::sized(100., 100.));
    let mut drawing = Drawing::new(area);
    look.write(&mut drawing, &look.markup(text, Emphasis::PLAIN), area, Typesetting::left(4., Color::INK));
    drawing
}

fn runs(drawing: &Drawing) -> Vec<&Letters> {
    drawing
        .items
        .iter()
        .filter_map(|item| if let Element::Text(letters) = item { Some(letters) } else { None })
        .collect()
}

/// What each glyph stands for, as an eye meets them from the left.
fn from_the_left(text: &str) -> String {
    let drawing = written(text);
    let mut runs = runs(&drawing);
    runs.sort_by(|a, b| a.x.total_cmp(&b.x));
    runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| &run.text[glyph.text.clone()])).collect()
}

fn glyph_ids(text: &str) -> Vec<u16> {
    runs(&written(text)).iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id).collect()
}

fn wrapped(text: &str, ems: f32) -> Vec<String> {
    let look = look();
    let shaped = look.shape(&look.markup(text, Emphasis::PLAIN));
    let text_of = |line: &TextLine| line.paragraph.text[line.paragraph.bytes_of(line.clusters.clone())].to_string();
    shaped.wrap(ems).iter().map(text_of).collect()
}

#[test]
fn each_part_of_a_line_runs_in_its_own_direction() {
    assert_eq!(from_the_left("אבג"), "גבא");
    assert_eq!(from_the_left("אב 12 גד."), ".דג 12 בא");
    assert_eq!(from_the_left("Say אב **גד** now"), "Say דג בא now");
    assert_eq!(from_the_left("\u{200f}Elk אב").replace('\u{200f}', ""), "בא Elk");
}

#[test]
fn brackets_face_the_other_way_in_text_from_right_to_left() {
    assert_eq!(glyph_ids("(א)"), [glyph_ids("("), glyph_ids("א"), glyph_ids(")")].concat());
}

#[test]
fn a_paragraph_from_right_to_left_starts_at_the_right_and_so_do_its_symbols() {
    let drawing = written("אב [star]\nab");
    let [hebrew, latin] = runs(&drawing)[..] else { panic!("two runs") };
    assert!((hebrew.x + hebrew.width() - 100.).abs() < 0.01 && latin.x.abs() < 0.01);
    let Element::Fill(star, _) = &drawing.items[0] else { panic!("the star is leftmost") };
    assert!(star.bounds().right() <= hebrew.x);
}

#[test]
fn arabic_letters_join_unless_a_non_joiner_parts_them() {
    // Unicode has a character for each form: final, medial and initial.
    assert_eq!(glyph_ids("ببب"), [glyph_ids("\u{fe90}"), glyph_ids("\u{fe92}"), glyph_ids("\u{fe91}")].concat());
    assert_eq!(glyph_ids("لا"), glyph_ids("\u{fefb}"));
    assert_eq!(glyph_ids("ب\u{200c}ب"), glyph_ids("ب").repeat(2));
    assert!(written("ب\u{200c}ب \u{2067}ب\u{2069}").missing.is_empty());
}

#[test]
fn an_accent_typed_apart_sits_on_its_letter() {
    assert_eq!(glyph_ids("e\u{301}"), glyph_ids("é"));
    assert_eq!(wrapped("q\u{301}q\u{301}", 0.1), ["q\u{301}", "q\u{301}"]);
}

#[test]
fn lines_break_where_each_script_lets_them() {
    assert_eq!(wrapped("one two  three\n\nhalf-way", 3.), ["one", "two", "three", "", "half-", "way"]);
    assert_eq!(wrapped("אבג דהו", 2.), ["אבג", "דהו"]);
    assert_eq!(wrapped("pay 2[star] now", 2.7), ["pay", "2□", "now"]);
    assert_eq!(wrapped("aaa\u{200b}bbb", 2.5), ["aaa\u{200b}", "bbb"]);
    // The built-in font lacks these scripts, so a Chinese character gets an em, and a Thai one its empty box.
    let empty_box = look().measure(&Rich::new("ภ", Emphasis::PLAIN));
    assert_eq!(wrapped("山川草。木", 3.1), ["山川", "草。木"]);
    assert_eq!(wrapped("ภาษาไทย", 5.1 * empty_box), ["ภาษา", "ไทย"]);
}

#[test]
fn emphasis_may_start_anywhere_in_a_script_without_spaces() {
    assert_eq!(wrapped("山**川**草 a*b*c", 99.), ["山川草 a*b*c"]);
}

#[test]
fn text_from_right_to_left_is_cut_short_at_its_left() {
    let drawing = written(&"אבג ".repeat(5000));
    let [.., dots, last_line] = runs(&drawing)[..] else { panic!("many runs") };
    assert!(dots.text == "…" && dots.x >= 0. && dots.x < last_line.x && drawing.cut.len() == 1);
}

#[test]
fn text_beyond_what_any_box_holds_is_noted_even_if_it_takes_no_room() {
    let drawing = written(&format!("a{}b", "\u{200d}".repeat(limits::BOX_CHARACTERS)));
    assert_eq!(drawing.cut.len(), 1);
}

#[test]
fn any_mixture_of_scripts_and_controls_can_be_set() {
    let parts = [
        "א", "ب", "ل", "ا", "क", "्", "ि", "ไ", "่", "f", "i", "1", " ", "\n", "(", "\u{301}", "\u{200d}", "\u{200b}",
        "\u{202e}", "\u{2067}", "\u{2069}", "[star]", "**", "山", "👩",
    ];
    let (look, mut rng) = (look(), crate::table::rng::Rng::new(1));
    for _ in 0..300 {
        let text: String = (0..12).map(|_| parts[rng.below(parts.len())]).collect();
        let area = Area::sized(8., 100.);
        let mut drawing = Drawing::new(area);
        look.write(&mut drawing, &look.markup(&text, Emphasis::PLAIN), area, Typesetting::left(4., Color::INK));
        for run in runs(&drawing) {
            assert!(run.glyphs.iter().all(|glyph| run.text.get(glyph.text.clone()).is_some()), "{text:?}");
        }
    }
}
