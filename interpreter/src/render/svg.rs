//! A drawing as SVG.

use std::fmt::{self, Write};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use resvg::tiny_skia::{Path, PathSegment, Point, Transform};

use super::drawing::{Area, Drawing, Element, Letters};

const FAMILY: &str = "'DejaVu Sans Condensed','Helvetica Neue',Arial,'DejaVu Sans',sans-serif";

impl Drawing {
    /// It fills whatever holds it.
    pub fn to_svg(&self) -> String {
        self.svg("")
    }

    /// The same for drawings that look the same.
    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.to_svg())
    }

    /// `attributes` go on the root.
    pub fn svg(&self, attributes: &str) -> String {
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {attributes} viewBox=\"{}\" role=\"img\" aria-label=\"{}\" \
             font-family=\"{FAMILY}\" stroke-linejoin=\"round\" stroke-linecap=\"round\">",
            view_box(self.view),
            escape(&self.title)
        );
        write_items(&mut svg, self).expect("a string takes any text");
        svg + "</svg>"
    }
}

fn write_items(svg: &mut String, drawing: &Drawing) -> fmt::Result {
    for item in &drawing.items {
        match item {
            Element::Fill(path, color) => write!(svg, r#"<path fill="{color}" d="{}"/>"#, data(path))?,
            Element::Stroke(path, color, width) => {
                write!(svg, r#"<path fill="none" stroke="{color}" stroke-width="{}" d="{}"/>"#, n(*width), data(path))?
            }
            Element::Text(letters) => write_letters(svg, letters)?,
            Element::Picture(picture, area) => {
                let Transform { sx, ky, kx, sy, tx, ty } = picture.onto(*area);
                let matrix = format!("{sx} {ky} {kx} {sy} {tx} {ty}");
                let own = place(Area::sized(picture.width, picture.height));
                write!(svg, r#"<image {own} transform="matrix({matrix})" href="{}"/>"#, picture.data_url())?
            }
            Element::Inset(inner, area) => {
                // The style keeps a page's rules for its own `svg` elements from resizing this one.
                let size = format!("width:{}px;height:{}px;overflow:hidden", n(area.width), n(area.height));
                write!(svg, r#"<svg {} viewBox="{}" style="{size}">"#, place(*area), view_box(inner.view))?;
                write_items(svg, inner)?;
                svg.push_str("</svg>");
            }
        }
    }
    Ok(())
}

/// A viewer will not have a project's own font, and may order or join a script differently, so such text is drawn as
/// shapes under unseen, selectable text. It may lack our font too, so each run is held to its width as laid out.
fn write_letters(svg: &mut String, letters: &Letters) -> fmt::Result {
    let Letters { text, font, right_to_left, x, y, size, color, .. } = letters;
    let as_shapes = !font.built_in || *right_to_left;
    if as_shapes && let Some(path) = letters.outline() {
        write!(svg, r#"<path fill="{color}" d="{}"/>"#, data(&path))?;
    }
    let (x, y, length, size) = (n(*x), n(*y), n(letters.width()), n(*size));
    write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{color}" textLength="{length}""#)?;
    svg.push_str(r#" lengthAdjust="spacingAndGlyphs" text-rendering="geometricPrecision" xml:space="preserve""#);
    if font.style.bold {
        svg.push_str(r#" font-weight="bold""#);
    }
    if font.style.italic {
        svg.push_str(r#" font-style="italic""#);
    }
    if *right_to_left {
        svg.push_str(r#" direction="rtl" text-anchor="end""#);
    }
    if as_shapes {
        svg.push_str(r#" fill-opacity="0""#);
    }
    write!(svg, ">{}</text>", escape(text))
}

/// Safe in the text and the attributes of SVG and HTML, and without the characters that XML forbids.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            c => escaped.push(c),
        }
    }
    escaped
}

/// A number to two places, which keeps a file short.
fn n(number: f32) -> f32 {
    (number * 100.).round() / 100.
}

fn view_box(area: Area) -> String {
    format!("{} {} {} {}", n(area.x), n(area.y), n(area.width), n(area.height))
}

fn place(area: Area) -> String {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(n);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none""#)
}

fn data(path: &Path) -> String {
    let mut data = String::new();
    let mut add = |verb: char, points: &[Point]| {
        data.push(verb);
        points.iter().for_each(|point| _ = write!(data, "{} {} ", n(point.x), n(point.y)));
    };
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => add('M', &[to]),
            PathSegment::LineTo(to) => add('L', &[to]),
            PathSegment::QuadTo(handle, to) => add('Q', &[handle, to]),
            PathSegment::CubicTo(first, second, to) => add('C', &[first, second, to]),
            PathSegment::Close => add('Z', &[]),
        }
    }
    data
}
