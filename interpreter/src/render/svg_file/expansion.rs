//! What an SVG file unfolds into. Ten groups that each `use` the one before ten times are a few hundred bytes, and ten
//! thousand million shapes. Markers, patterns, masks, entities and style sheets multiply likewise. This walks the file
//! as the reader will, following every reference, and stops as soon as the sum is too large or the way too deep.
//!
//! Weights are in bytes of path data, each of which takes some 50 ns to read and pass on.

use std::cell::Cell;

use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::StyleSheet;
use svgtypes::{Length, LengthUnit, PathParser, PathSegment};

use super::style_sheet::{self, Property};
use crate::limits;

const ELEMENT_WEIGHT: f64 = 200.;
const GRADIENT_PART_WEIGHT: f64 = 10.;
const CHARACTER_WEIGHT: f64 = 300.;
/// For each character of a text and each span in it, as the reader shapes the whole line anew for every span.
const RESHAPING_WEIGHT: f64 = 20.;
const CURVE_WEIGHT: f64 = 20.;
const STYLE_STEP_WEIGHT: f64 = 0.5;
const EMBEDDED_BYTE_WEIGHT: f64 = 0.2;
/// An arc of any radius that a drawing has is made of fewer curves than this.
const USUAL_ARC_CURVES: f64 = 50.;

const SHAPES: [&str; 10] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan", "textPath"];
const WITH_HREF: [&str; 8] =
    ["use", "pattern", "linearGradient", "radialGradient", "filter", "feImage", "tref", "textPath"];

/// Says what is too much, and where.
pub(super) fn check(document: &Document) -> Result<(), String> {
    let mut by_id: FxHashMap<&str, Vec<Node>> = FxHashMap::default();
    for element in document.descendants() {
        // Where two have one id, some references lead to the first and some to the last.
        if let Some(id) = element.attribute("id") {
            let first_and_last = by_id.entry(id).or_default();
            first_and_last.truncate(1);
            first_and_last.push(element);
        }
    }
    let for_its_size = limits::SVG_REPEATED_PER_BYTE * document.input_text().len() as f64;
    let weight_left = limits::SVG_REPEATED + for_its_size.min(2. * limits::SVG_REPEATED);
    let sheet = style_sheet::of_document(document);
    let mut walk = Unfolding { by_id, sheet, weight_left, open_markers: Vec::new(), depth: 0, copies_deep: 0 };
    walk.visit(document.root_element(), &Inheritance::default())
        .map_err(|(why, element)| format!("{why}, on line {}", document.text_pos_at(element.range().start).row))
}

/// What is wrong, at which element.
type TooMuch<'a, 'input> = (String, Node<'a, 'input>);

struct Unfolding<'a, 'input> {
    by_id: FxHashMap<&'a str, Vec<Node<'a, 'input>>>,
    sheet: StyleSheet<'a>,
    weight_left: f64,
    /// The reader does not put a marker on its own shapes.
    open_markers: Vec<Node<'a, 'input>>,
    depth: usize,
    /// References followed to get here. What is read where it is written is bounded by the file's size already.
    copies_deep: usize,
}

/// What an element has from those around it.
#[derive(Clone, Default)]
struct Inheritance<'a> {
    /// Properties that refer to an element, each with its id.
    references: Vec<Property<'a>>,
    /// The ids that `context-fill` and `context-stroke` may stand for, inside a marker or a copy.
    context: Vec<&'a str>,
    /// No less than the font's size, which a radius may be given in.
    em: f64,
}

impl<'a> Inheritance<'a> {
    fn with(&self, properties: &[Property<'a>]) -> Self {
        let is_kept = |name: &str| {
            let mut values = properties.iter().filter(|(own, _)| *own == name).map(|(_, value)| value).peekable();
            let is_unset = values.peek().is_none();
            let is_asked_for = values.any(|value| value.contains("inherit"));
            is_asked_for || (is_unset && is_for_shapes(name))
        };
        let mut references = Vec::from_iter(self.references.iter().copied().filter(|(name, _)| is_kept(name)));
        let mut em = self.em.max(16.);
        for &(name, value) in properties {
            if name != "href" {
                references.extend(ids_in(value).map(|id| (name, id)));
            }
            if value.starts_with("context-") {
                references.extend(self.context.iter().map(|&id| (name, id)));
            }
            if name == "font-size" {
                em = em.max(largest_length(value, em, em));
            }
        }
        Self { references, context: self.context.clone(), em }
    }

    fn paints(&self) -> Vec<&'a str> {
        self.references.iter().filter(|(name, _)| matches!(*name, "fill" | "stroke")).map(|&(_, id)| id).collect()
    }
}

/// Such a property passes down to each shape. Any other applies once, to the element that has it.
fn is_for_shapes(name: &str) -> bool {
    matches!(name, "fill" | "stroke" | "marker" | "marker-start" | "marker-mid" | "marker-end")
}

/// The `a` of each `url(#a)` or `url("#a")`.
fn ids_in(value: &str) -> impl Iterator<Item = &str> {
    value.split("url(").skip(1).filter_map(|rest| {
        let rest = rest.trim_start();
        let target = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split(quote).next()?.trim(),
            _ => rest.split([' ', ')']).next()?,
        };
        target.strip_prefix('#')
    })
}

impl<'a, 'input> Unfolding<'a, 'input> {
    fn charge(&mut self, weight: f64, element: Node<'a, 'input>) -> Result<(), TooMuch<'a, 'input>> {
        self.weight_left -= weight;
        if self.weight_left > 0. { Ok(()) } else { Err(("it unfolds into too many shapes".into(), element)) }
    }

    fn properties(&mut self, element: Node<'a, 'input>) -> Result<Vec<Property<'a>>, TooMuch<'a, 'input>> {
        let allowed = (self.weight_left / STYLE_STEP_WEIGHT) as u64 + 1;
        let steps_left = Cell::new(allowed);
        let properties = style_sheet::all_properties(element, &self.sheet, &steps_left);
        let charged = self.charge((allowed - steps_left.get()) as f64 * STYLE_STEP_WEIGHT, element);
        charged.map_err(|_| ("its style sheet takes too long to apply".into(), element))?;
        Ok(properties)
    }

    fn visit(&mut self, element: Node<'a, 'input>, outer: &Inheritance<'a>) -> Result<(), TooMuch<'a, 'input>> {
        if self.depth > limits::SVG_DEPTH {
            let why = format!("it nests more than {} elements, or refers to itself in a circle", limits::SVG_DEPTH);
            return Err((why, element));
        }
        let (tag, properties) = (element.tag_name().name(), self.properties(element)?);
        let inheritance = outer.with(&properties);
        if self.copies_deep > 0 {
            self.charge(weight_of_copy(element, &properties), element)?;
        }
        self.charge(weight_of_outlines(element, inheritance.em) + inheritance.references.len() as f64, element)?;

        self.depth += 1;
        if tag == "marker" {
            self.open_markers.push(element);
        }
        for &(name, id) in &inheritance.references {
            let times = match name {
                _ if is_for_shapes(name) && !SHAPES.contains(&tag) => 0,
                "marker" | "marker-mid" => corners(element),
                _ => 1,
            };
            self.follow(id, times, None, &inheritance)?;
        }
        for &(name, value) in &properties {
            if name == "href"
                && WITH_HREF.contains(&tag)
                && let Some(id) = value.trim().strip_prefix('#')
            {
                self.follow(id, 1, Some(element), &inheritance)?;
            }
        }
        for child in element.children().filter(Node::is_element) {
            self.visit(child, &inheritance)?;
        }
        if tag == "marker" {
            self.open_markers.pop();
        }
        self.depth -= 1;
        Ok(())
    }

    /// The element that refers to the id has `users_own`. It is the `linker` too, if it does so by an `href`.
    fn follow(
        &mut self,
        id: &str,
        times: usize,
        linker: Option<Node>,
        users_own: &Inheritance<'a>,
    ) -> Result<(), TooMuch<'a, 'input>> {
        let targets = self.by_id.get(id).filter(|_| times > 0).cloned().unwrap_or_default();
        for target in targets {
            if self.open_markers.contains(&target) {
                continue;
            }
            // A copy made by `use` inherits from its user, and any other from where it is written.
            let mut inheritance = if linker.is_some_and(|linker| linker.has_tag_name("use")) {
                users_own.clone()
            } else {
                self.inherited_by(target)?
            };
            inheritance.context = users_own.paints();
            if let Some(quoting) = linker.filter(|linker| linker.has_tag_name("tref")) {
                let siblings = quoting.prev_siblings().count() as f64;
                self.charge(
                    characters(target.descendants()) * (CHARACTER_WEIGHT + siblings * RESHAPING_WEIGHT),
                    target,
                )?;
            }
            let before = self.weight_left;
            self.copies_deep += 1;
            self.visit(target, &inheritance)?;
            self.copies_deep -= 1;
            self.charge((before - self.weight_left) * (times - 1) as f64, target)?;
        }
        Ok(())
    }

    fn inherited_by(&mut self, element: Node<'a, 'input>) -> Result<Inheritance<'a>, TooMuch<'a, 'input>> {
        let mut inheritance = Inheritance::default();
        if !is_part_of_a_gradient(element) {
            let ancestors = Vec::from_iter(element.ancestors().skip(1).filter(Node::is_element));
            for ancestor in ancestors.into_iter().rev() {
                let properties = self.properties(ancestor)?;
                self.charge(1. + properties.len() as f64, element)?;
                inheritance = inheritance.with(&properties);
            }
        }
        Ok(inheritance)
    }
}

fn is_part_of_a_gradient(element: Node) -> bool {
    matches!(element.tag_name().name(), "stop" | "linearGradient" | "radialGradient")
}

fn weight_of_copy(element: Node, properties: &[Property]) -> f64 {
    let own = if is_part_of_a_gradient(element) { GRADIENT_PART_WEIGHT } else { ELEMENT_WEIGHT };
    let of_property = |&(name, value): &Property| {
        let each_byte = if matches!(name, "d" | "points") { 1. } else { EMBEDDED_BYTE_WEIGHT };
        1. + value.len() as f64 * each_byte
    };
    own + element.children().count() as f64 + properties.iter().map(of_property).sum::<f64>()
}

/// Letters and vast arcs become many curves, wherever they stand.
fn weight_of_outlines(element: Node, em: f64) -> f64 {
    match element.tag_name().name() {
        "text" => {
            let starts_a_line =
                |node: &Node| node.has_tag_name("tspan") && (node.has_attribute("x") || node.has_attribute("y"));
            let is_a_span = |node: &Node| node.has_tag_name("tref") || (node.is_text() && characters([*node]) > 0.);
            let (lines, spans) = (element.descendants().filter(starts_a_line), element.descendants().filter(is_a_span));
            let further_spans = spans.count().saturating_sub(lines.count()) as f64;
            (characters(element.descendants()) + further_spans) * (CHARACTER_WEIGHT + further_spans * RESHAPING_WEIGHT)
        }
        "path" => unusual_curves(element.attribute("d").unwrap_or("")) * CURVE_WEIGHT,
        "circle" | "ellipse" | "rect" => {
            let radii = ["r", "rx", "ry"].into_iter().filter_map(|name| element.attribute(name));
            let radius = radii.map(|radius| largest_length(radius, em, view_size(element))).fold(0., f64::max);
            curves_beyond_the_usual(radius) * CURVE_WEIGHT
        }
        _ => 0.,
    }
}

fn characters<'a, 'input: 'a>(nodes: impl IntoIterator<Item = Node<'a, 'input>>) -> f64 {
    let texts = nodes.into_iter().filter(Node::is_text).filter_map(|node| node.text());
    texts.map(|text| text.trim().chars().count()).sum::<usize>() as f64
}

/// No less than the length comes to, where `whole` is what it may be a percentage of.
fn largest_length(text: &str, em: f64, whole: f64) -> f64 {
    const LARGEST_UNIT: f64 = 96.;
    let Ok(Length { number, unit }) = text.parse() else { return 0. };
    number.abs()
        * match unit {
            LengthUnit::None | LengthUnit::Px => 1.,
            LengthUnit::Em | LengthUnit::Ex => em,
            LengthUnit::Percent => whole / 100.,
            _ => LARGEST_UNIT,
        }
}

/// The largest number in the size of any view around the element, if it has a percentage to measure by that.
fn view_size(element: Node) -> f64 {
    if !element.attributes().any(|attribute| attribute.value().ends_with('%')) {
        return 0.;
    }
    let sizes = element.ancestors().flat_map(|view| ["viewBox", "width", "height"].map(|name| view.attribute(name)));
    let numbers = sizes.flatten().flat_map(|size| size.split([' ', ',']).take(16));
    numbers.map(|number| largest_length(number, 16., 100.)).fold(0., f64::max)
}

/// An arc is matched to a tenth of a unit, however large it is, which takes the sixth root of its radius in curves.
fn curves_beyond_the_usual(radius: f64) -> f64 {
    ((11. * radius).powf(1. / 6.) - USUAL_ARC_CURVES).max(0.)
}

fn unusual_curves(path_data: &str) -> f64 {
    if !path_data.contains(['a', 'A']) {
        return 0.;
    }
    let (mut reach, mut curves) = (0_f64, 0.);
    for segment in PathParser::from(path_data).map_while(Result::ok) {
        let (x, y) = end_of(segment);
        reach = reach.max(x.abs()).max(y.abs());
        if let PathSegment::EllipticalArc { rx, ry, .. } = segment {
            let (least, most) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
            // An ellipse too small to reach the arc's end grows until it does. One with no width is a line.
            if least > 1e-5 {
                curves += curves_beyond_the_usual(most * (reach / least).max(1.));
            }
        }
    }
    curves
}

fn end_of(segment: PathSegment) -> (f64, f64) {
    match segment {
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. }
        | PathSegment::EllipticalArc { x, y, .. } => (x, y),
        PathSegment::HorizontalLineTo { x, .. } => (x, 0.),
        PathSegment::VerticalLineTo { y, .. } => (0., y),
        PathSegment::ClosePath { .. } => (0., 0.),
    }
}

/// For a path that stands alone, as a symbol's does.
pub(in crate::render) fn arcs_are_too_large(path_data: &str) -> bool {
    unusual_curves(path_data) > 0.
}

/// Where a marker may be put. An arc or a round shape becomes several curves.
fn corners(element: Node) -> usize {
    const OF_A_ROUND_SHAPE: usize = 8;
    let is_arc = |segment: &PathSegment| matches!(segment, PathSegment::EllipticalArc { .. });
    let segments = PathParser::from(element.attribute("d").unwrap_or("")).map_while(Result::ok);
    let of_path: usize = segments.map(|segment| if is_arc(&segment) { OF_A_ROUND_SHAPE } else { 1 }).sum();
    let of_points = svgtypes::PointsParser::from(element.attribute("points").unwrap_or("")).count();
    (of_path + of_points).max(OF_A_ROUND_SHAPE)
}

/// Asked before the XML is parsed. The parser bounds entities within entities, but not their length or their uses.
pub(super) fn entities_are_too_large(xml: &str) -> bool {
    const WITHIN_ONE_ENTITY: usize = 256;
    let (mut longest, mut multiple) = (0, 1);
    for (start, _) in xml.match_indices("<!ENTITY").take(limits::SVG_ENTITIES + 1) {
        let Some(opening) = xml[start..].find(['"', '\'']) else { continue };
        let (quote, rest) = xml[start + opening..].split_at(1);
        let value = rest.split(quote).next().unwrap_or(rest);
        longest = longest.max(value.len());
        if value.contains('&') {
            multiple = WITHIN_ONE_ENTITY;
        }
    }
    if longest == 0 {
        return false;
    }
    let unfolded = longest.saturating_mul(multiple).saturating_mul(xml.matches('&').count());
    unfolded as u64 > limits::FILE_BYTES || xml.matches("<!ENTITY").count() > limits::SVG_ENTITIES
}
