//! Setting text: emphasis and symbols on the line, wrapping, and shrinking to fit.

use super::drawing::{Area, Drawing, Element, Letters};
use super::font::Emphasis;
use super::{Color, Look};

/// From one baseline to the next, in ems.
pub(crate) const LEADING: f32 = 1.24;
const SYMBOL_WIDTH: f32 = 1.1;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Char(char, Emphasis),
    /// An index of the look's symbols.
    Symbol(usize),
}

impl Sign {
    fn is(self, wanted: char) -> bool {
        matches!(self, Self::Char(c, _) if c == wanted)
    }
}

/// Text with emphasis, symbols and line breaks.
#[derive(Clone, Default)]
pub(crate) struct Rich(Vec<Sign>);

impl Rich {
    /// Exactly these characters, whatever they look like.
    pub fn new(text: &str, style: Emphasis) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: &str, style: Emphasis) -> Self {
        let seen = |c: &char| !matches!(c, '\r' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}');
        let spaced = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
        self.0.extend(text.chars().filter(seen).map(|c| Sign::Char(spaced(c), style)));
        self
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn opening(&self) -> String {
        let letter = |sign: &Sign| if let Sign::Char(c, _) = sign { Some(*c) } else { None };
        self.0.iter().filter_map(letter).take_while(|&c| c != '\n').take(24).chain(['…']).collect()
    }
}

/// How text is set in a box.
#[derive(Clone, Copy)]
pub(crate) struct Typesetting {
    pub size: f32,
    /// The size that it may shrink to.
    pub least: f32,
    pub color: Color,
    /// Where it lies in the room left over: 0 is left or top, and 1 is right or bottom.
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

impl Look {
    /// Reads `**bold**`, `*italics*` and `[symbol]`. Stars and brackets that are not so used stay as they are.
    pub fn markup(&self, text: &str, mut style: Emphasis) -> Rich {
        let (mut rich, mut rest, mut open) = (Rich::default(), text, Vec::new());
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            let bracketed = || after[..after.floor_char_boundary(64)].split_once(']');
            let symbol = (c == '[').then(bracketed).flatten().and_then(|(name, _)| self.symbols.get_full(name));
            let stars = if rest.starts_with("**") { "**" } else { "*" };
            if let Some((index, name, _)) = symbol {
                rich.0.push(Sign::Symbol(index));
                rest = &after[name.len() + 1..];
            } else if c == '\\' && after.starts_with(['*', '[']) {
                (rich, rest) = (rich.and(&after[..1], style), &after[1..]);
            } else if c == '*' && (open.contains(&stars) || opens(&text[..text.len() - rest.len()], rest, stars)) {
                match open.iter().position(|known| *known == stars) {
                    Some(index) => _ = open.remove(index),
                    None => open.push(stars),
                }
                *if stars == "**" { &mut style.bold } else { &mut style.italic } ^= true;
                rest = &rest[stars.len()..];
            } else {
                (rich, rest) = (rich.and(&rest[..c.len_utf8()], style), after);
            }
        }
        rich
    }

    /// Reads only `[symbol]`.
    pub fn with_symbols(&self, text: &str, style: Emphasis) -> Rich {
        self.markup(&text.replace('*', "\\*"), style)
    }

    pub(super) fn symbol_sign(&self, name: &str) -> Rich {
        Rich(self.symbols.get_index_of(name).map(Sign::Symbol).into_iter().collect())
    }

    fn advance(&self, sign: Sign) -> f32 {
        match sign {
            Sign::Char(c, style) => self.fonts.for_char(c, style).glyph(c).1,
            Sign::Symbol(_) => SYMBOL_WIDTH,
        }
    }

    /// On one line, in ems.
    pub fn measure(&self, text: &Rich) -> f32 {
        text.0.iter().map(|&sign| self.advance(sign)).sum()
    }

    /// Lines of at most `width` ems, and whether a word had to be split.
    pub fn wrap(&self, text: &Rich, width: f32) -> (Vec<Rich>, bool) {
        let (mut lines, mut split) = (Vec::new(), false);
        for mut rest in text.0.split(|sign| sign.is('\n')) {
            loop {
                let mut used = 0.;
                let fitting = rest.iter().take_while(|&&sign| {
                    used += self.advance(sign);
                    used <= width + 0.001
                });
                let fitting = fitting.count().max(1);
                if fitting >= rest.len() {
                    break lines.push(Rich(rest.into()));
                }
                let gap = (1..=fitting).rev().find(|&at| rest[at].is(' ') || rest[at - 1].is('-'));
                split |= gap.is_none();
                let (line, after) = rest.split_at(gap.unwrap_or(fitting));
                lines.push(Rich(line.into()));
                rest = &after[after.iter().take_while(|sign| sign.is(' ')).count()..];
                if rest.is_empty() {
                    break;
                }
            }
        }
        (lines, split)
    }

    pub(super) fn height(&self, text: &Rich, width: f32, size: f32) -> f32 {
        if text.is_empty() { 0. } else { self.wrap(text, width / size).0.len() as f32 * size * LEADING }
    }

    /// As large as fits. What does not fit at the least size is cut short, and noted in the drawing.
    pub fn write(&self, drawing: &mut Drawing, text: &Rich, area: Area, setting: Typesetting) {
        if text.is_empty() {
            return;
        }
        let mut size = setting.size;
        let lines = loop {
            let (mut lines, split) = self.wrap(text, area.width / size);
            let room = (area.height / (size * LEADING) + 0.2) as usize;
            if lines.len() <= room && !split {
                break lines;
            } else if size > setting.least {
                size = (size * 0.95).max(setting.least);
                continue;
            } else if lines.len() > room.max(1) {
                drawing.cut.push(text.opening());
                lines.truncate(room.max(1));
                let mut last = lines.pop().unwrap_or_default();
                last.0.truncate(last.0.len().saturating_sub(2));
                lines.push(last.and("…", Emphasis::PLAIN));
            }
            break lines;
        };
        let top = area.y + (area.height - lines.len() as f32 * size * LEADING) * setting.down;
        for (index, line) in lines.iter().enumerate() {
            let x = area.x + (area.width - self.measure(line) * size) * setting.across;
            self.write_line(drawing, line, (x, top + (index as f32 * LEADING + 0.97) * size), size, setting.color);
        }
    }

    /// `y` is the baseline.
    pub fn write_line(&self, drawing: &mut Drawing, line: &Rich, (mut x, y): (f32, f32), size: f32, color: Color) {
        let first = drawing.items.len();
        let mut joins = false;
        for &sign in &line.0 {
            match sign {
                Sign::Symbol(index) => {
                    let area = Area::around((x + size * SYMBOL_WIDTH / 2., y - size * 0.36), size, size);
                    self.symbols[index].draw(drawing, area, color);
                }
                Sign::Char(c, style) => {
                    let font = self.fonts.for_char(c, style);
                    drawing.missing.extend((!font.has(c)).then_some(c));
                    match drawing.items[first..].last_mut() {
                        Some(Element::Text(run)) if joins && std::sync::Arc::ptr_eq(&run.font, font) => {
                            run.text.push(c)
                        }
                        _ => drawing.items.push(Element::Text(Letters {
                            text: c.into(),
                            font: font.clone(),
                            x,
                            y,
                            size,
                            color,
                        })),
                    }
                }
            }
            joins = matches!(sign, Sign::Char(..));
            x += self.advance(sign) * size;
        }
    }
}

/// Stars open emphasis at the start of a word, if more of them end a word nearby.
fn opens(before: &str, rest: &str, stars: &str) -> bool {
    let inside = &rest[stars.len()..rest.floor_char_boundary(2000)];
    let closes = |(at, _): (usize, &str)| at > 0 && !inside[..at].ends_with(char::is_whitespace);
    !before.ends_with(char::is_alphanumeric)
        && !inside.starts_with(char::is_whitespace)
        && inside.match_indices(stars).any(closes)
}
