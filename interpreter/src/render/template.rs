//! A card drawn from a project's own SVG. Each `{field}` is replaced by its value, and a shape with the id
//! `field-box` is a place where that field is wrapped and shrunk to fit.

use std::sync::Arc;

use resvg::usvg;

use super::card::{Finish, LEAST_TEXT_MM, TEXT_SIZE};
use super::drawing::{Area, Drawing, Element};
use super::facts::Now;
use super::font::Emphasis;
use super::picture::{Picture, PictureData};
use super::svg::escape;
use super::text::{Rich, Typesetting};
use super::{Color, Look};
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::rules::Ruleset;

/// What any card may be asked for, beside its fields.
const COMMON: [&str; 3] = ["text", "credit", "color"];

pub(super) struct Template(pub Arc<Source>);

impl Template {
    /// Each `{name}`, with where its brace stands. A rule of a style sheet is not one, as it holds a colon.
    fn slots(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.text.match_indices('{').filter_map(|(start, _)| {
            let rest = &self.0.text[start + 1..];
            let (name, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
            (name.starts_with(char::is_alphabetic) && after.starts_with('}')).then_some((start, name))
        })
    }

    fn fill(&self, look: &Look, rules: &Ruleset, card: usize, now: &Now) -> Result<Picture, Diagnostic> {
        let (mut filled, mut copied) = (String::new(), 0);
        for (start, name) in self.slots() {
            filled.extend([&self.0.text[copied..start], &escape(&value(look, rules, card, now, name))]);
            copied = start + name.len() + 2;
        }
        Picture::from_svg(&self.0.name, &(filled + &self.0.text[copied..]), &look.font_database)
    }

    /// `cards` are all that use it.
    pub fn check(&self, look: &Look, rules: &Ruleset, cards: &[usize]) -> Vec<Diagnostic> {
        let fields =
            cards.iter().flat_map(|&card| &rules.cards[card].values).map(|&(field, _)| &*rules.fields[field].name);
        let known: indexmap::IndexSet<_> = fields.chain(COMMON).collect();
        let unknown = self.slots().filter(|(_, name)| !known.contains(name)).map(|(start, name)| {
            let fault = Diagnostic::error("unknown-field", format!("there is no field `{name}` to print here"));
            let fault = fault.at(&Span::new(&self.0, start..start + name.len() + 2));
            match name {
                "picture" => fault.help("draw a rectangle where the picture goes, and give it the id `picture-box`"),
                _ => fault.suggest(name, &known),
            }
        });
        let faults: Vec<_> = unknown.collect();
        let tried = || self.fill(look, rules, cards[0], &Now::default()).err().into_iter().collect();
        if faults.is_empty() { tried() } else { faults }
    }

    /// `None` if this card's values make the file unreadable.
    pub fn draw(&self, look: &Look, rules: &Ruleset, card: usize, now: &Now, finish: Finish) -> Option<Drawing> {
        let picture = Arc::new(self.fill(look, rules, card, now).ok()?);
        let PictureData::Svg(tree) = &picture.content else { return None };
        let (mut drawing, area) = finish.blank(&rules.cards[card].name, look.color_of(rules, card));
        let (across, down) = (area.width / picture.width, area.height / picture.height);
        let place = |at: usvg::Rect| Area::new(at.x() * across, at.y() * down, at.width() * across, at.height() * down);
        drawing.items.push(Element::Picture(picture.clone(), area));
        let least = (LEAST_TEXT_MM / finish.scale()).min(TEXT_SIZE);
        let mut groups = vec![tree.root()];
        while let Some(group) = groups.pop() {
            for node in group.children() {
                let at = place(node.abs_bounding_box());
                match (node, node.id().strip_suffix("-box")) {
                    (_, Some("picture")) => look.art(&mut drawing, rules, card, at, finish.save_ink),
                    (_, Some(name)) => {
                        let ink = ink_on(node);
                        let plain = || value(look, rules, card, now, name);
                        let (text, setting) = match name {
                            "text" => (
                                look.rules_text(&rules.cards[card]),
                                Typesetting { down: 0., ..Typesetting::left(TEXT_SIZE, ink) },
                            ),
                            "name" => (Rich::new(&plain(), Emphasis::BOLD), Typesetting::centred(4.6, ink)),
                            _ => (look.markup(&plain(), Emphasis::PLAIN), Typesetting::centred(TEXT_SIZE, ink)),
                        };
                        look.write(&mut drawing, &text, at.inset(0.8, 0.4), Typesetting { least, ..setting });
                    }
                    (usvg::Node::Group(inner), _) => groups.push(inner),
                    (usvg::Node::Text(text), _) => {
                        let words: String = text.chunks().iter().map(usvg::TextChunk::text).collect();
                        let lacking = |&c: &char| !c.is_control() && !look.fonts.for_char(c, Emphasis::PLAIN).has(c);
                        drawing.missing.extend(words.chars().filter(lacking));
                        let runs_off = at.x < area.x - 0.5 || at.right() > area.right() + 0.5;
                        drawing.cut.extend(runs_off.then(|| words.chars().take(24).chain(['…']).collect()));
                    }
                    _ => {}
                }
            }
        }
        Some(drawing)
    }
}

/// What can be read on a box's own colour.
fn ink_on(node: &usvg::Node) -> Color {
    let usvg::Node::Path(path) = node else { return Color::INK };
    match path.fill().map(usvg::Fill::paint) {
        Some(usvg::Paint::Color(color)) => Color([color.red, color.green, color.blue]).ink(),
        _ => Color::INK,
    }
}

fn value(look: &Look, rules: &Ruleset, card: usize, now: &Now, name: &str) -> String {
    match (look.fact(rules, card, now, name), name) {
        (Some(fact), _) => fact.was.iter().fold(fact.text(), |text, was| format!("{text} (was {was})")),
        (None, "text") => rules.cards[card].text.clone(),
        (None, "credit") => rules.cards[card].credit.as_deref().unwrap_or("").into(),
        (None, "color") => look.color_of(rules, card).to_string(),
        _ => String::new(),
    }
}
