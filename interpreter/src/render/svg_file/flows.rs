//! Text that a drawing program flows into a frame. The renderer draws none of it, as it is no part of SVG 1.1. In a
//! template it is taken out and set as a box is; anywhere else it is a warning.

use std::fmt::Write;
use std::ops::Range;

use roxmltree::{Document, Node};

use super::style_sheet::own_properties;
use crate::diagnostic::Diagnostic;
use crate::render::escape;

/// With a number after it, the id of the group that stands in for a flowed text. That holds its frame, then one unseen
/// letter in its style, so that the reader works out their place, size and colour.
pub(in crate::render) const FLOW_ID: &str = "cardwright-flow-";

/// A template without its flowed texts, and the words of each.
pub(in crate::render) struct Unflowed {
    pub svg: String,
    pub texts: Vec<String>,
}

/// `has_slots` tells the texts that differ by card.
pub(in crate::render) fn take_out(document: &Document, has_slots: impl Fn(&str) -> bool) -> Unflowed {
    let source = document.input_text();
    let mut unflowed = Unflowed { svg: String::new(), texts: Vec::new() };
    let mut copied = 0;
    for element in document.descendants() {
        let Range { start, end } = element.range();
        // What an entity brings in is written earlier in the file, and cannot be replaced here.
        if start < copied.max(document.root_element().range().start) {
            continue;
        }
        let Some(frame) = frame_of(element, &has_slots) else { continue };
        unflowed.svg.push_str(&source[copied..start]);
        unflowed.svg.push_str(&stand_in(element, frame, unflowed.texts.len()));
        // Later lines keep their numbers, for errors.
        unflowed.svg.extend(source[start..end].matches('\n'));
        unflowed.texts.push(words(element));
        copied = end;
    }
    unflowed.svg.push_str(&source[copied..]);
    unflowed
}

/// The shape that an element's text flows into, if it is ours to set.
fn frame_of<'a, 'input>(element: Node<'a, 'input>, has_slots: impl Fn(&str) -> bool) -> Option<Node<'a, 'input>> {
    let by_id = |id: &str| element.document().descendants().find(|node| node.attribute("id") == Some(id));
    let frame = match element.tag_name().name() {
        "flowRoot" => element.children().find(|child| child.has_tag_name("flowRegion"))?.first_element_child()?,
        // Newer programs also write out each line in its place, which holds unless a card changes the words.
        "text" => {
            let (_, shape) = own_properties(element).into_iter().find(|&(name, _)| name == "shape-inside")?;
            if !has_slots(&words(element)) {
                return None;
            }
            by_id(shape.split_once('#')?.1.split([')', '"', '\'']).next()?)?
        }
        _ => return None,
    };
    let href = frame.attributes().find(|attribute| attribute.name() == "href");
    match href {
        Some(href) => by_id(href.value().strip_prefix('#')?),
        None => Some(frame),
    }
}

fn stand_in(element: Node, frame: Node, number: usize) -> String {
    const STYLE: [&str; 9] =
        ["style", "class", "fill", "font-size", "font-weight", "font-style", "text-anchor", "display", "visibility"];
    const GEOMETRY: [&str; 12] = ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d", "points", "transform"];
    let first_words = element.descendants().find(|node| node.is_text() && !own_text(*node).trim().is_empty());
    let inner = first_words.into_iter().flat_map(|words| words.ancestors().skip(1).take_while(|&up| up != element));
    let mut letter = String::from(r#"<tspan visibility="hidden">x</tspan>"#);
    for part in inner {
        letter = format!("<tspan{}>{letter}</tspan>", attributes(part, &STYLE));
    }
    format!(
        r#"<g id="{FLOW_ID}{number}"{}{}><{}{} fill="none" stroke="none"/><text>{letter}</text></g>"#,
        attributes(element, &STYLE),
        attributes(element, &["transform"]),
        frame.tag_name().name(),
        attributes(frame, &GEOMETRY),
    )
}

fn attributes(element: Node, names: &[&str]) -> String {
    let mut written = String::new();
    for &name in names {
        if let Some(value) = element.attribute(name) {
            _ = write!(written, r#" {name}="{}""#, escape(value));
        }
    }
    written
}

fn own_text<'a>(node: Node<'a, '_>) -> &'a str {
    if node.is_text() { node.text().unwrap_or("") } else { "" }
}

/// With a line for each paragraph.
fn words(element: Node) -> String {
    let all_text = |node: Node| node.descendants().map(own_text).collect::<String>();
    let paragraphs = Vec::from_iter(element.descendants().filter(|node| node.has_tag_name("flowPara")).map(all_text));
    if paragraphs.is_empty() { all_text(element).trim().into() } else { paragraphs.join("\n") }
}

/// A warning for the first text that the renderer will pass over.
pub(super) fn left_out(name: &str, document: &Document) -> Vec<Diagnostic> {
    let has_a_stand_in = |element: Node| {
        element.parent_element().is_some_and(|parent| parent.has_tag_name("switch"))
            && (element.has_attribute("requiredFeatures") || element.has_attribute("requiredExtensions"))
            && element.next_sibling_element().is_some()
    };
    let is_passed_over = |element: &Node| {
        matches!(element.tag_name().name(), "flowRoot" | "textArea" | "foreignObject")
            && !has_a_stand_in(*element)
            && element.descendants().any(|node| !own_text(node).trim().is_empty())
    };
    let warning = |element: Node| {
        let line = document.text_pos_at(element.range().start).row;
        let opening: String = words(element).trim().chars().take(24).collect();
        Diagnostic::warning("left-out", format!("the flowed text on line {line} of `{name}` cannot be drawn"))
            .note(format!("what is left out: {opening}…"))
            .help("turn it into plain text in your drawing program; in Inkscape, with Text > Convert to Text")
    };
    document.descendants().find(is_passed_over).map(warning).into_iter().collect()
}
