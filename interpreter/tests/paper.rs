//! How cards lie on the pages of a PDF.

use crate::pdf::Panel;
use crate::print::{assert_size, game, herd, print, succeed};

#[track_caller]
fn assert_near(got: &[f32], wanted: &[f32]) {
    assert!(got.len() == wanted.len() && got.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 0.01), "{got:?}");
}

#[test]
fn cards_are_turned_where_that_saves_a_page() {
    let project = game("- { id: elk, copies: 9 }");
    let (turned, _) = print(&project, "--paper letter --bleed");
    assert_eq!((turned.pages.len(), turned.pages[0].panels.len(), turned.panels()[0].heading), (2, 6, Some('>')));
    assert_size(turned.panels()[0], (94., 69.));
    assert_eq!(print(&project, "--paper letter --bleed --upright").0.pages.len(), 3);
    // Too wide for the paper unless it is turned.
    assert_size(print(&project, "--size 250x100").0.panels()[0], (100., 250.));
    let (few, _) = print(&game("- { id: elk, copies: 4 }"), "--paper letter --bleed");
    assert_eq!(few.panels()[0].heading, Some('^'));
}

#[test]
fn a_back_is_behind_its_face_and_the_same_way_up_however_the_paper_is_flipped() {
    let project = game("- { id: elk, copies: 7 }");
    for (flags, face_heading, back_heading) in [
        ("--flip long", '^', '^'),
        ("--flip short", '^', 'v'),
        ("--flip long --bleed", '>', '<'),
        ("--flip short --bleed", '>', '>'),
    ] {
        let (pdf, _) = print(&project, &format!("--backs --back-offset -1,0.5 {flags}"));
        assert_eq!((pdf.pages.len(), pdf.panels().len()), (2, 14));
        for (face, back) in pdf.pages[0].panels.iter().zip(&pdf.pages[1].panels) {
            let &Panel { x, y, width, height, .. } = face;
            let (x, y) = if flags.contains("short") { (x, 297. - y - height) } else { (210. - x - width, y) };
            assert_near(&[back.x, back.y], &[x - 1., y + 0.5]);
            assert_eq!((face.heading, back.heading), (Some(face_heading), Some(back_heading)), "{flags}");
        }
    }
    assert!(succeed(&project, "print game -o a.pdf --backs --flip short").stdout.contains("on the short edge"));
}

#[test]
fn to_be_folded_a_back_meets_its_face_with_no_bleed_between() {
    let (pdf, _) = print(&herd(), "--fold --bleed 2");
    assert_eq!((pdf.pages.len(), pdf.panels().len()), (3, 11));
    for card in pdf.panels() {
        assert_size(card, (88. + 4., 2. * 63. + 4.));
        assert!(card.text.trim().ends_with("Herd") && !card.text.starts_with("Herd"), "{card:?}");
    }
}

#[test]
fn one_card_a_page_has_trim_and_bleed_boxes_and_no_other_pages() {
    let project = herd();
    succeed(&project, "print game -o out.pdf --one-per-page --bleed --backs");
    let pdf = crate::pdf::Pdf::read(&project.path("out.pdf"));
    assert_eq!((pdf.pages.len(), pdf.pages[1].whole.text.trim()), (22, "Herd"));
    for page in &pdf.pages {
        assert_size(&page.whole, (69., 94.));
        assert_near(&page.trim_box, &[3., 3., 66., 91.]);
        assert_near(&page.bleed_box, &[0., 0., 69., 94.]);
    }
    assert!(succeed(&project, "print connect-four -o out.pdf --one-per-page").stdout.starts_with("Nothing to print"));
}

#[test]
fn flags_that_would_have_no_effect_are_wrong_usage() {
    let project = herd();
    for flags in [
        "-o a.pdf --flip short",
        "-o a.pdf --back-offset 1,1",
        "-o a.pdf --backs --back-offset 99,0",
        "-o a.pdf --backs --fold",
        "-o a.pdf --paper 3x5",
        "-o a.pdf --one-per-page --paper a3",
        "-o a.pdf --shop mpc",
        "-o a.pdf --hosted-at https://example.invalid",
        "-o out --format png --fold",
        "-o out --shop mpc --bleed 2",
    ] {
        assert_eq!(project.run(&format!("print game {flags}")).status, 2, "{flags}");
    }
}
