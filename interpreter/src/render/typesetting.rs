//! Setting text in a box: breaking it into lines, shrinking it to fit, and drawing each line.

use std::ops::Range;

use super::drawing::{Area, Drawing, Element, Letters};
use super::font::{Emphasis, is_unseen};
use super::shaping::{Cluster, RunContent, SYMBOL_WIDTH, ShapedParagraph, ShapedText};
use super::text::{Rich, Sign};
use super::{Color, Look};
use crate::limits;

/// From one baseline to the next, in ems.
pub(crate) const LEADING: f32 = 1.24;

/// How text is set in a box.
#[derive(Clone, Copy)]
pub(crate) struct Typesetting {
    pub size: f32,
    /// The size that it may shrink to.
    pub least: f32,
    pub color: Color,
    /// Where it lies in the room left over: 0 is left or top, and 1 is right or bottom. A paragraph that runs from
    /// right to left takes 0 to mean the side on which it starts.
    pub across: f32,
    pub down: f32,
}

impl Typesetting {
    pub fn centred(size: f32, color: Color) -> Self {
        Self { size, least: size * 0.5, color, across: 0.5, down: 0.5 }
    }

    pub fn left(size: f32, color: Color) -> Self {
        Self { across: 0., ..Self::centred(size, color) }
    }

    pub fn right(size: f32, color: Color) -> Self {
        Self { across: 1., ..Self::centred(size, color) }
    }
}

/// The part of a paragraph that is on one line.
pub(crate) struct TextLine<'a> {
    paragraph: &'a ShapedParagraph,
    /// Indexes of the paragraph's clusters.
    clusters: Range<usize>,
    /// Whether it ends in the middle of a word that is wider than any line.
    splits_a_word: bool,
}

impl TextLine<'_> {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.paragraph.clusters[self.clusters.clone()].iter().map(|cluster| cluster.width).sum()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.paragraph.right_to_left
    }

    fn shorten_to(&mut self, width: f32) {
        let fitting = count_fitting(&self.paragraph.clusters[self.clusters.clone()], width);
        self.clusters.end = self.clusters.start + fitting;
    }
}

fn count_fitting(clusters: &[Cluster], width: f32) -> usize {
    let mut used = 0.;
    for (index, cluster) in clusters.iter().enumerate() {
        used += cluster.width;
        if used > width + 0.001 {
            return index;
        }
    }
    clusters.len()
}

impl ShapedParagraph {
    /// The longest line from this cluster on, and where the next one starts. Spaces at a break belong to neither.
    fn line_from(&self, start: usize, width: f32) -> (TextLine<'_>, usize) {
        let rest = &self.clusters[start..];
        let line =
            |length: usize, splits_a_word| TextLine { paragraph: self, clusters: start..start + length, splits_a_word };
        let fitting = count_fitting(rest, width).max(1);
        if fitting >= rest.len() {
            return (line(rest.len(), false), self.clusters.len());
        }
        let reach = fitting + rest[fitting..].iter().take_while(|cluster| cluster.is_space).count();
        let last_break = (1..=reach).rev().find(|&at| at == rest.len() || rest[at].may_start_a_line);
        let Some(next) = last_break else { return (line(fitting, true), start + reach) };
        let spaces = rest[..next].iter().rev().take_while(|cluster| cluster.is_space).count();
        (line(next - spaces, false), start + next)
    }
}

impl ShapedText {
    /// Lines of at most `width` ems.
    pub fn wrap(&self, width: f32) -> Vec<TextLine<'_>> {
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            let mut start = 0;
            loop {
                let (line, next) = paragraph.line_from(start, width);
                lines.push(line);
                if next == paragraph.clusters.len() {
                    break;
                }
                start = next;
            }
        }
        lines
    }

    /// Of its widest paragraph on one line, in ems.
    pub fn width(&self) -> f32 {
        self.wrap(f32::MAX).iter().map(TextLine::width).fold(0., f32::max)
    }

    pub fn is_right_to_left(&self) -> bool {
        self.paragraphs.first().is_some_and(|paragraph| paragraph.right_to_left)
    }

    pub(super) fn height(&self, width: f32, size: f32) -> f32 {
        self.wrap(width / size).len() as f32 * size * LEADING
    }
}

/// Text made ready for a box.
pub(super) struct BoxedText<'a> {
    written: &'a Rich,
    pub shaped: ShapedText,
    /// Whether it went on past what any box holds.
    is_cut: bool,
}

impl Look {
    /// On one line, in ems.
    pub(super) fn measure(&self, text: &Rich) -> f32 {
        self.boxed(text).shaped.width()
    }

    /// Only as much is shaped as a box could hold, however long the text is.
    pub(super) fn boxed<'a>(&self, text: &'a Rich) -> BoxedText<'a> {
        let mut symbol_bytes = 0;
        let affordable = text.0.iter().take(limits::BOX_CHARACTERS).take_while(|sign| {
            if let Sign::Symbol(index) = sign {
                symbol_bytes += self.symbols[*index].bytes();
            }
            symbol_bytes <= limits::BOX_SYMBOL_BYTES
        });
        let kept = affordable.count();
        BoxedText { written: text, shaped: self.fonts.shape(&text.0[..kept]), is_cut: kept < text.0.len() }
    }

    pub fn shape(&self, text: &Rich) -> ShapedText {
        self.fonts.shape(&text.0)
    }

    /// As large as fits. What does not fit at the least size is cut short, and noted in the drawing.
    pub fn write(&self, drawing: &mut Drawing, text: &Rich, area: Area, setting: Typesetting) {
        self.write_boxed(drawing, &self.boxed(text), area, setting);
    }

    pub(super) fn write_boxed(&self, drawing: &mut Drawing, text: &BoxedText, area: Area, setting: Typesetting) {
        let room_at = |size: f32| (area.height / (size * LEADING) + 0.2) as usize;
        let mut size = setting.size;
        let mut lines = text.shaped.wrap(area.width / size);
        while size > setting.least && (lines.len() > room_at(size) || lines.iter().any(|line| line.splits_a_word)) {
            size = (size * 0.95).max(setting.least);
            lines = text.shaped.wrap(area.width / size);
        }
        let room = room_at(size).max(1);
        let is_cut = text.is_cut || lines.len() > room;
        if is_cut {
            drawing.cut.push(text.written.opening());
            lines.truncate(room);
        }

        let count = lines.len();
        let top = area.y + (area.height - count as f32 * size * LEADING) * setting.down;
        for (index, mut line) in lines.into_iter().enumerate() {
            let ends_in_dots = is_cut && index + 1 == count;
            let dots =
                if ends_in_dots { self.shape(&Rich::new("…", Emphasis::PLAIN)) } else { ShapedText::default() };
            if ends_in_dots {
                line.shorten_to(area.width / size - dots.width());
            }
            let across = if line.is_right_to_left() && setting.across == 0. { 1. } else { setting.across };
            let mut x = area.x + (area.width - (line.width() + dots.width()) * size) * across;
            let y = top + (index as f32 * LEADING + 0.97) * size;
            let mut parts = dots.wrap(f32::MAX);
            parts.insert(if line.is_right_to_left() { parts.len() } else { 0 }, line);
            for part in parts {
                self.write_line(drawing, &part, (x, y), size, setting.color);
                x += part.width() * size;
            }
        }
    }

    /// `x` is its left end whichever way it runs, and `y` is the baseline.
    pub fn write_line(&self, drawing: &mut Drawing, line: &TextLine, (mut x, y): (f32, f32), size: f32, color: Color) {
        let paragraph = line.paragraph;
        let bytes = paragraph.bytes_of(line.clusters.clone());
        // Runs that differ only in their script are one text, to be searched and copied whole.
        let mut first_joinable = drawing.items.len();
        for run in paragraph.runs_from_the_left(bytes.clone()) {
            match &run.content {
                RunContent::Symbol(index) => {
                    let area = Area::around((x + size * SYMBOL_WIDTH / 2., y - size * 0.36), size, size);
                    self.symbols[*index].draw(drawing, area, color);
                    x += SYMBOL_WIDTH * size;
                    first_joinable = drawing.items.len();
                }
                RunContent::Glyphs(font, _) => {
                    let part = run.bytes.start.max(bytes.start)..run.bytes.end.min(bytes.end);
                    let (text, glyphs) = (paragraph.text[part.clone()].to_string(), run.glyphs_of(part));
                    for empty_box in glyphs.iter().filter(|glyph| glyph.id == 0) {
                        let characters = text[empty_box.text.clone()].chars();
                        drawing.missing.extend(characters.filter(|&c| !font.has(c) && !is_unseen(c)));
                    }
                    let right_to_left = run.level.is_rtl();
                    let letters = Letters { text, glyphs, right_to_left, font: font.clone(), x, y, size, color };
                    x += letters.width();
                    match drawing.items[first_joinable..].last_mut() {
                        Some(Element::Text(before)) if before.is_continued_by(&letters) => before.append(letters),
                        _ if letters.glyphs.is_empty() => {}
                        _ => drawing.items.push(Element::Text(letters)),
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
