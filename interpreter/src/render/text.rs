//! Text as it is written: characters with emphasis, and symbols on the line.

use unicode_script::{Script, UnicodeScript};

use super::Look;
use super::font::Emphasis;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Char(char, Emphasis),
    /// An index of the look's symbols.
    Symbol(usize),
}

impl Sign {
    pub fn is(self, wanted: char) -> bool {
        matches!(self, Self::Char(c, _) if c == wanted)
    }
}

/// Text with emphasis, symbols and line breaks.
#[derive(Clone, Default)]
pub(crate) struct Rich(pub(super) Vec<Sign>);

impl Rich {
    /// Exactly these characters, whatever they look like.
    pub fn new(text: &str, style: Emphasis) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: &str, style: Emphasis) -> Self {
        let seen = |c: &char| !matches!(c, '\r' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}');
        let spaced = |c: char| match c {
            '\n' | '\u{2028}' | '\u{2029}' => '\n',
            _ if c.is_control() => ' ',
            _ => c,
        };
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

    pub(super) fn opening(&self) -> String {
        let letter = |sign: &Sign| if let Sign::Char(c, _) = sign { Some(*c) } else { None };
        self.0.iter().filter_map(letter).take_while(|&c| c != '\n').take(24).chain(['…']).collect()
    }
}

impl Look {
    /// Reads `**bold**`, `*italics*` and `[symbol]`. Stars and brackets that are not so used stay as they are.
    pub fn markup(&self, text: &str, mut style: Emphasis) -> Rich {
        let mut rich = Rich::default();
        let mut rest = text;
        // The `*` and `**` that are yet to be closed.
        let mut open = Vec::new();
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            let stars = if rest.starts_with("**") { "**" } else { "*" };
            if c == '['
                && let Some((index, name)) = self.symbol_before_bracket(after)
            {
                rich.0.push(Sign::Symbol(index));
                rest = &after[name.len() + 1..];
            } else if c == '\\' && after.starts_with(['*', '[']) {
                rich = rich.and(&after[..1], style);
                rest = &after[1..];
            } else if c == '*' && (open.contains(&stars) || opens(&text[..text.len() - rest.len()], rest, stars)) {
                match open.iter().position(|known| *known == stars) {
                    Some(index) => _ = open.remove(index),
                    None => open.push(stars),
                }
                if stars == "**" {
                    style.bold = !style.bold;
                } else {
                    style.italic = !style.italic;
                }
                rest = &rest[stars.len()..];
            } else {
                rich = rich.and(&rest[..c.len_utf8()], style);
                rest = after;
            }
        }
        rich
    }

    /// The index and the name of the symbol that a text starts with, as in `sun] and more`.
    fn symbol_before_bracket<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        const LONGEST_NAME: usize = 64;
        let (name, _) = text[..text.floor_char_boundary(LONGEST_NAME)].split_once(']')?;
        Some((self.symbols.get_index_of(name)?, name))
    }

    /// Reads only `[symbol]`.
    pub fn with_symbols(&self, text: &str, style: Emphasis) -> Rich {
        self.markup(&text.replace('*', "\\*"), style)
    }

    pub(super) fn symbol_sign(&self, name: &str) -> Rich {
        Rich(self.symbols.get_index_of(name).map(Sign::Symbol).into_iter().collect())
    }
}

/// Stars open emphasis at the start of a word, if more of them end a word nearby.
fn opens(before: &str, rest: &str, stars: &str) -> bool {
    let inside = &rest[stars.len()..rest.floor_char_boundary(2000)];
    let closes = |(at, _): (usize, &str)| at > 0 && !inside[..at].ends_with(char::is_whitespace);
    !before.ends_with(is_inside_a_word)
        && !inside.starts_with(char::is_whitespace)
        && inside.match_indices(stars).any(closes)
}

/// Whether what follows this character belongs to its word. In a script without spaces, a word may start anywhere.
fn is_inside_a_word(c: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai, Tibetan};
    c.is_alphanumeric() && !matches!(c.script(), Han | Hiragana | Katakana | Khmer | Lao | Myanmar | Thai | Tibetan)
}
