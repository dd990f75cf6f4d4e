//! A card drawn from a project's own SVG. Each `{field}` is replaced by its value. A shape with the id `field-box` is
//! a place where that field is wrapped and shrunk to fit, and so is the frame of a flowed text.

use std::sync::Arc;

use resvg::usvg;

use super::card::{Finish, LEAST_TEXT_MM, TEXT_SIZE};
use super::drawing::{Area, Drawing, Element};
use super::facts::Now;
use super::font::Emphasis;
use super::picture::{Picture, unreadable};
use super::svg::escape;
use super::svg_file::flows::{self, FLOW_ID, Unflowed};
use super::svg_file::parse_xml;
use super::text::Rich;
use super::typesetting::Typesetting;
use super::{Color, Look};
use crate::content::names::placeholders;
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::game::view::covered_text;
use crate::limits;
use crate::rules::Ruleset;

/// What any card may be asked for, beside its fields.
const COMMON: [&str; 3] = ["text", "credit", "color"];

pub(super) struct Template {
    source: Arc<Source>,
    unflowed: Unflowed,
}

impl Template {
    pub fn new(source: Arc<Source>) -> Self {
        let unflowed = match parse_xml(&source.name, &source.text) {
            Ok(document) => flows::take_out(&document, |words| placeholders(words).next().is_some()),
            // `check` reports it, unless filling it in mends it.
            Err(_) => Unflowed { svg: source.text.clone(), texts: Vec::new() },
        };
        Self { source, unflowed }
    }

    fn fill(&self, text: &str, value_of: impl Fn(&str) -> String) -> Result<String, Diagnostic> {
        let (mut filled, mut copied) = (String::new(), 0);
        for (start, name) in placeholders(text) {
            filled.extend([&text[copied..start], &value_of(name)]);
            copied = start + name.len() + 2;
            if filled.len() > limits::FILLED_TEMPLATE_BYTES {
                let why = format!("with a card's values it is more than {} MB", limits::FILLED_TEMPLATE_BYTES >> 20);
                return Err(unreadable(&self.source.name, why).help("shorten the values, or use each slot less often"));
            }
        }
        Ok(filled + &text[copied..])
    }

    fn picture(&self, look: &Look, rules: &Ruleset, card: usize, now: &Now) -> Result<Picture, Diagnostic> {
        let filled = self.fill(&self.unflowed.svg, |name| escape(&value(look, rules, card, now, name)))?;
        Picture::from_svg(&self.source.name, &filled, &look.svg_reader)
    }

    /// `cards` are all that use it.
    pub fn check(&self, look: &Look, rules: &Ruleset, cards: &[usize]) -> Vec<Diagnostic> {
        let fields =
            cards.iter().flat_map(|&card| &rules.cards[card].values).map(|&(field, _)| &*rules.fields[field].name);
        let known: indexmap::IndexSet<_> = fields.chain(COMMON).collect();
        let unknown = placeholders(&self.source.text).filter(|(_, name)| !known.contains(name)).map(|(start, name)| {
            let fault = Diagnostic::error("unknown-field", format!("there is no field `{name}` to print here"));
            let fault = fault.at(&Span::new(&self.source, start..start + name.len() + 2));
            match name {
                "picture" => fault.help("draw a rectangle where the picture goes, and give it the id `picture-box`"),
                _ => fault.suggest(name, &known),
            }
        });
        let faults: Vec<_> = unknown.collect();
        if !faults.is_empty() {
            return faults;
        }
        match self.picture(look, rules, cards[0], &Now::default()) {
            Ok(picture) => picture.warnings().to_vec(),
            Err(fault) => vec![fault],
        }
    }

    /// Fails if this card's values make the file unreadable.
    pub fn draw(
        &self,
        look: &Look,
        rules: &Ruleset,
        card: usize,
        now: &Now,
        finish: Finish,
    ) -> Result<Drawing, Diagnostic> {
        let picture = Arc::new(self.picture(look, rules, card, now)?);
        let (mut drawing, area) = finish.blank(&rules.say(&rules.cards[card].name), look.color_of(rules, card, now));
        drawing.items.push(Element::Picture(picture.clone(), area));
        let scale = (area.width / picture.width, area.height / picture.height);
        let mut face = TemplateFace { template: self, look, rules, card, now, finish, drawing, area, scale };
        if let Some(file) = picture.svg_file() {
            face.drawing.missing.extend(&file.missing);
            face.fill_in(file.tree.root())?;
        }
        Ok(face.drawing)
    }
}

/// One card being drawn over its template.
struct TemplateFace<'a> {
    template: &'a Template,
    look: &'a Look,
    rules: &'a Ruleset,
    card: usize,
    now: &'a Now,
    finish: Finish,
    drawing: Drawing,
    /// The card, without its bleed.
    area: Area,
    /// From the template's units to the drawing's, across and down.
    scale: (f32, f32),
}

impl TemplateFace<'_> {
    fn value(&self, name: &str) -> String {
        value(self.look, self.rules, self.card, self.now, name)
    }

    fn place(&self, node: &usvg::Node) -> Area {
        let (at, (across, down)) = (node.abs_bounding_box(), self.scale);
        Area::new(at.x() * across, at.y() * down, at.width() * across, at.height() * down)
    }

    fn fill_in(&mut self, group: &usvg::Group) -> Result<(), Diagnostic> {
        for node in group.children() {
            let place = self.place(node);
            match (node, node.id().strip_suffix("-box")) {
                (_, Some("picture")) => {
                    self.look.art(&mut self.drawing, self.rules, self.card, self.now, place, self.finish.save_ink);
                }
                (_, Some(name)) => self.field_box(name, place, ink_on(node)),
                (usvg::Node::Group(inner), _) if inner.id().starts_with(FLOW_ID) => self.flowed_text(inner)?,
                (usvg::Node::Group(inner), _) => self.fill_in(inner)?,
                (usvg::Node::Text(text), _) => self.check_text(text, place),
                _ => {}
            }
        }
        Ok(())
    }

    fn field_box(&mut self, name: &str, place: Area, ink: Color) {
        let (text, setting) = match name {
            "text" => (
                self.look.rules_text(self.rules, &self.rules.cards[self.card], self.now),
                Typesetting { down: 0., ..Typesetting::left(TEXT_SIZE, ink) },
            ),
            "name" => (Rich::new(&self.value(name), Emphasis::BOLD), Typesetting::centred(4.6, ink)),
            _ => (self.look.markup(&self.value(name), Emphasis::PLAIN), Typesetting::centred(TEXT_SIZE, ink)),
        };
        self.write(&text, place.inset(0.8, 0.4), setting);
    }

    /// Upright, in the size, colour, emphasis and alignment of its first words.
    fn flowed_text(&mut self, stand_in: &usvg::Group) -> Result<(), Diagnostic> {
        let number = stand_in.id()[FLOW_ID.len()..].parse::<usize>().ok();
        let Some(words) = number.and_then(|number| self.template.unflowed.texts.get(number)) else { return Ok(()) };
        // A name is printed exactly as written, stars and all.
        let marked_up = |name: &str| match name {
            "name" => self.value(name).replace('*', "\\*").replace('[', "\\["),
            _ => self.value(name),
        };
        let words = self.template.fill(words, marked_up)?;
        let [frame, usvg::Node::Text(sample)] = stand_in.children() else {
            if !words.trim().is_empty() {
                self.drawing.cut.push(Rich::new(&words, Emphasis::PLAIN).opening());
            }
            return Ok(());
        };
        let Some((chunk, span)) = sample.chunks().first().and_then(|chunk| Some((chunk, chunk.spans().first()?)))
        else {
            return Ok(());
        };
        let size = span.font_size().get() * sample.abs_transform().get_scale().1 * self.scale.1;
        let color = match span.fill().map(usvg::Fill::paint) {
            Some(usvg::Paint::Color(color)) => Color([color.red, color.green, color.blue]),
            _ => Color::INK,
        };
        let across = match chunk.anchor() {
            usvg::TextAnchor::Start => 0.,
            usvg::TextAnchor::Middle => 0.5,
            usvg::TextAnchor::End => 1.,
        };
        let italic = span.font().style() != usvg::FontStyle::Normal;
        let text = self.look.markup(&words, Emphasis { bold: span.font().weight() >= 600, italic });
        let setting = Typesetting { across, down: 0., ..Typesetting::left(size.min(self.area.height), color) };
        self.write(&text, self.place(frame), setting);
        Ok(())
    }

    fn write(&mut self, text: &Rich, place: Area, setting: Typesetting) {
        let least = (LEAST_TEXT_MM / self.finish.scale()).min(TEXT_SIZE);
        let first_item = self.drawing.items.len();
        self.look.write(&mut self.drawing, text, place, Typesetting { least, ..setting });
        let strays = |item: &Element| match item {
            Element::Text(letters) => letters.outline().is_some_and(|outline| !self.is_safe(outline.bounds())),
            _ => false,
        };
        if self.finish.safe_margin > 0. && self.drawing.items[first_item..].iter().any(strays) {
            self.drawing.near_edge.push(text.opening());
        }
    }

    fn is_safe(&self, ink: usvg::Rect) -> bool {
        let margin = self.finish.safe_margin / self.finish.scale();
        self.area.inset(margin, margin).contains(Area::new(ink.x(), ink.y(), ink.width(), ink.height()))
    }

    /// The renderer draws it on one line, wherever that leads.
    fn check_text(&mut self, text: &usvg::Text, place: Area) {
        let words: String = text.chunks().iter().map(usvg::TextChunk::text).collect();
        let opening = Rich::new(&words, Emphasis::PLAIN).opening();
        let to_drawing = text.abs_transform().post_scale(self.scale.0, self.scale.1);
        let ink = text.flattened().bounding_box().transform(to_drawing);
        if place.x < self.area.x - 0.5 || place.right() > self.area.right() + 0.5 {
            self.drawing.cut.push(opening);
        } else if self.finish.safe_margin > 0. && ink.is_some_and(|ink| !self.is_safe(ink)) {
            self.drawing.near_edge.push(opening);
        }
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
        (Some(fact), _) => fact.past().iter().fold(fact.text(), |text, was| format!("{text} ({was})")),
        (None, "text") => rules.say(&covered_text(rules, &rules.cards[card], &now.covered)),
        (None, "credit") => rules.cards[card].credit.as_deref().unwrap_or("").into(),
        (None, "color") => look.color_of(rules, card, now).to_string(),
        _ => String::new(),
    }
}
