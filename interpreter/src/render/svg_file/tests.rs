use super::*;
use crate::render::font::Fonts;

fn read(inside: &str) -> Result<SvgFile, Diagnostic> {
    let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{inside}</svg>");
    SvgReader::new(Fonts::default().database()).read("a.svg", &svg)
}

#[track_caller]
fn assert_refused(inside: &str, why: &str) {
    let Err(fault) = read(inside) else { panic!("it was accepted: {inside}") };
    assert!(fault.code == "wrong-picture" && fault.message.contains(why), "{}", fault.message);
}

/// Twelve elements `a1` to `a12`, in each of which `#below` stands for the one before.
fn tower(tag: &str, attributes: &str, shape: &str) -> String {
    let level = |n: usize| {
        let shapes = shape.replace("#below", &format!("#a{}", n - 1)).repeat(10);
        format!("<{tag} id='a{n}' {attributes}>{shapes}</{tag}>")
    };
    format!("<defs>{}</defs>", (1..=12).map(level).collect::<String>())
}

fn filtered(region: &str, steps: &str) -> String {
    format!("<filter id='f' {region}>{steps}</filter><rect width='90' height='90' filter='url(#f)'/>")
}

#[test]
fn references_that_multiply_are_refused_whatever_they_go_through() {
    let with = |property: &str| format!("<path d='M0 0H9V9z' {property}/>");
    for (tag, attributes, shape) in [
        ("g", "", "<use href='#below'/>".into()),
        ("pattern", "width='1' height='1'", with("fill='url(#below)'")),
        ("mask", "", with("style='mask: url(\"#below\")'")),
        ("clipPath", "clipPathUnits='objectBoundingBox'", with("clip-path='url(#below)'")),
        ("marker", "", format!("<g marker-mid='url(#below)'>{}</g>", with(""))),
        ("filter", "", "<feImage href='#below'/>".into()),
    ] {
        assert_refused(&tower(tag, attributes, &shape), "too many shapes, on line 1");
    }
    let rules: String = (1..=12).map(|n| format!("#a{n} path {{ marker: url(#a{}) }}", n - 1)).collect();
    assert_refused(&format!("<style>{rules}</style>{}", tower("marker", "", &with(""))), "too many shapes");
}

#[test]
fn references_in_a_circle_or_a_long_chain_are_refused() {
    let ring = |element: &str| -> String {
        let link = |(own, next)| element.replace("OWN", own).replace("NEXT", next);
        [("a", "b"), ("b", "c"), ("c", "d"), ("d", "b")].map(link).concat()
    };
    assert_refused(&ring("<linearGradient id='OWN' href='#NEXT'/>"), "in a circle");
    assert_refused(&ring("<mask id='OWN'><rect width='9' height='9' mask='url(#NEXT)'/></mask>"), "in a circle");
    let chain: String = (0..500).map(|n| format!("<clipPath id='c{n}' clip-path='url(#c{})'/>", n + 1)).collect();
    assert_refused(&chain, "nests more than 100");
    assert_refused(&format!("{}{}", "<g a='/>'>".repeat(20_000), "</g>".repeat(20_000)), "nests more than 100");
}

#[test]
fn entities_and_selectors_that_multiply_are_refused() {
    let svg = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>{}</svg>", "x".repeat(10_000), "&a;".repeat(10_000));
    assert!(parse_xml("a.svg", &svg).unwrap_err().message.contains("entities"));
    let as_illustrator_writes = "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;'/>";
    assert!(parse_xml("a.svg", as_illustrator_writes).is_ok());

    let (selector, groups) = ("g ".repeat(30), ["<g>".repeat(80), "</g>".repeat(80)].concat());
    assert_refused(&format!("<style>a {selector} {{ fill: red }}</style>{groups}"), "style sheet");
}

#[test]
fn vast_arcs_are_refused() {
    assert_refused("<path d='M0 0A1e60 1e60 0 1 1 1e50 0'/>", "too many shapes");
    assert_refused("<path d='M0 0A1 1 0 1 1 1e60 0'/>", "too many shapes");
    assert_refused("<circle r='1e37'/>", "too many shapes");
    assert_refused("<g font-size='1e20'><circle r='1e17em'/></g>", "too many shapes");
    assert!(arcs_are_too_large("M0 0A1e60 1e60 0 1 1 1e50 0") && !arcs_are_too_large("M0 50a50 50 0 1 0 100 0"));
}

#[test]
fn what_would_take_long_to_draw_is_refused_and_named() {
    let kernel = format!("<feConvolveMatrix order='100' kernelMatrix='{}'/>", "1 ".repeat(10_000));
    for steps in ["<feMorphology radius='40'/>", "<feTurbulence baseFrequency='1' numOctaves='99999'/>", &kernel] {
        assert_refused(&filtered("", steps), "its filters would take too long");
    }
    assert_refused(&filtered("", &"<feGaussianBlur stdDeviation='1'/>".repeat(500)), "its filters");
    assert_refused(&filtered("x='-500' y='-500' width='1000' height='1000'", "<feFlood/>"), "its filters");
    assert_refused(
        "<pattern id='p' width='1e4' height='1e4'><rect width='9' height='9'/></pattern>\
         <rect width='9' height='9' fill='url(#p)'/>",
        "its patterns",
    );
    assert_refused("<path d='M0 0L99 99' stroke='red' stroke-width='50' stroke-dasharray='1e-4'/>", "its dashed lines");
    let veiled = "<g opacity='.5'><rect width='900' height='900'/><rect width='9' height='9'/></g>";
    assert_refused(&veiled.repeat(200), "see-through groups");
}

#[test]
fn a_costly_picture_gets_fewer_pixels_and_a_warning() {
    let file = read(&filtered("", "<feMorphology radius='1.5'/>")).unwrap();
    assert_eq!(file.safe_scale, 6.);
    assert!(file.warnings[0].message.contains("only 600 pixels"), "{:?}", file.warnings);
    assert_eq!((file.affordable_scale(48.), file.affordable_scale(2.)), (6., 2.));
}

#[test]
fn what_drawings_really_hold_is_drawn_in_full() {
    let definitions = "<style>path { marker-end: url(#tip) }</style>\
        <marker id='tip'><path d='M0 0L3 1L0 2z'/></marker>\
        <linearGradient id='sky'><stop stop-color='blue'/><stop offset='1' stop-color='white'/></linearGradient>\
        <pattern id='dots' width='4' height='4' patternUnits='userSpaceOnUse'><circle id='dot' r='1'/></pattern>\
        <filter id='shadow'><feGaussianBlur in='SourceAlpha' stdDeviation='2'/><feOffset dx='1'/>\
        <feMerge><feMergeNode/><feMergeNode in='SourceGraphic'/></feMerge></filter>";
    let shapes = "<rect width='100' height='100' fill='url(#sky)' filter='url(#shadow)'/>\
        <a href='#top' id='top'><rect width='100' height='100' fill='url(#dots)'/></a>\
        <path d='M0 0L99 99' stroke='red' stroke-dasharray='1 1'/><text y='9'>Title</text>";
    let file = read(&format!("{definitions}{shapes}{}", "<use href='#dot'/>".repeat(3000))).unwrap();
    assert!(file.warnings.is_empty() && file.missing.is_empty());
    assert_eq!((file.safe_scale, file.affordable_scale(40.)), (12., 40.));
}

#[test]
fn text_that_will_not_be_drawn_is_noted() {
    let flowed = |words: &str| format!("\n<flowRoot><flowRegion/><flowPara>{words}</flowPara></flowRoot>");
    let warnings = read(&flowed("Lost words")).unwrap().warnings;
    assert!(warnings[0].message.contains("line 2") && warnings[0].notes[0].contains("Lost words"), "{warnings:?}");
    assert!(read(&flowed("")).unwrap().warnings.is_empty());
    assert_eq!(read("<foreignObject><p>Words</p></foreignObject>").unwrap().warnings.len(), 1);
    let with_stand_in = "<switch><foreignObject requiredFeatures='x'><p>A</p></foreignObject><text>A</text></switch>";
    assert!(read(with_stand_in).unwrap().warnings.is_empty());
    assert_eq!(read("<text y='9'>a山</text>").unwrap().missing, ['山'].into());
}

#[test]
fn text_and_paints_that_multiply_are_refused() {
    assert_refused(&format!("<text>{}</text>", "<tspan>ab</tspan>".repeat(5000)), "too many shapes");
    let quotes = "<tref href='#t'/>".repeat(300);
    assert_refused(&format!("<g id='t'>{}</g><text>{quotes}</text>", "word ".repeat(2000)), "too many shapes");
    let pattern = format!("<pattern id='p' width='1' height='1'>{}</pattern>", "<rect/>".repeat(300));
    let marked = format!("<path fill='url(#p)' marker-mid='url(#m)' d='M0 0{}'/>", "h1".repeat(9000));
    assert_refused(&format!("{pattern}<marker id='m'><rect fill='context-fill'/></marker>{marked}"), "too many shapes");
}

#[test]
fn absurd_sizes_are_refused() {
    assert_refused("<g transform='scale(1e30)'><rect width='9' height='9'/></g>", "too large or too far away");
    let speck = "<svg xmlns='http://www.w3.org/2000/svg' width='1e-38' height='1e-38'/>";
    let fault = SvgReader::new(Fonts::default().database()).read("a.svg", speck).err().unwrap();
    assert!(fault.message.contains("absurdly"));
}

#[test]
fn a_filter_that_the_pdf_writer_would_enlarge_is_kept_from_it() {
    let needs_pixels =
        |group: &str| read(&format!("<g {group}>{}</g>", filtered("", "<feOffset/>"))).unwrap().needs_pixels_in_pdf;
    assert!(needs_pixels("transform='scale(.01)' opacity='.5'") && needs_pixels("transform='scale(1 .01)'"));
    assert!(!needs_pixels("transform='scale(.01)'") && !needs_pixels("opacity='.5'"));
}
