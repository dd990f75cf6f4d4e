//! What each word of a script is, for an editor to colour it. It needs no game, so it holds whatever is broken.

use super::Editor;
use super::document::{Document, ScriptPlaces, is_in_identifier};
use crate::check::is_reserved;
use crate::content::node::Snippet;
use crate::diagnostic::Span;
use crate::syntax::tokens::{Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Keyword,
    Variable,
    Property,
    Function,
    Method,
    Number,
    Text,
    Comment,
    Operator,
}

impl Editor {
    /// In order, and each on one line. `None` in a file that is not ours.
    pub fn colours(&self, file: &str) -> Option<Vec<(Span, Tone)>> {
        let document = Document::of(&self.source(file)?, self.identify(file)?.0);
        let mut colours = Vec::new();
        document.scripts().iter().for_each(|script| colour(script, &mut colours));
        // An alias repeats a script from elsewhere.
        colours.sort_by_key(|(span, _)| span.start);
        colours.dedup_by_key(|(span, _)| span.start);
        Some(colours)
    }
}

fn colour(script: &Snippet, colours: &mut Vec<(Span, Tone)>) {
    let (places, tokens) = (ScriptPlaces::of(script), tokens(&script.text, &(0..script.text.len())));
    let mut add = |range, tone| {
        let Some(span) = places.locate(&range) else { return };
        let mut start = span.start as usize;
        for line in span.text().split_inclusive('\n').filter(|line| !line.is_empty()) {
            let indent = line.len() - line.trim_start().len();
            if indent < line.len() {
                colours.push((Span::new(&span.source, start + indent..start + line.trim_end().len()), tone));
            }
            start += line.len();
        }
    };
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        add(token.at.clone(), tone(token, &tokens[..index], next));
        // The words of a template are no token.
        add(token.at.end..next.map_or(script.text.len(), |next| next.at.start), Tone::Text);
    }
}

fn tone(token: &Token, earlier: &[Token], next: Option<&Token>) -> Tone {
    let follows_dot = matches!(earlier, [.., before, dot] if dot.text == "." && before.text != ".");
    let is_called = next.is_some_and(|next| next.text == "(");
    match token.text {
        _ if token.is_comment() => Tone::Comment,
        text if text.starts_with(['"', '`']) => Tone::Text,
        text if text.starts_with(|c: char| c.is_ascii_digit()) => Tone::Number,
        text if !text.starts_with(is_in_identifier) => Tone::Operator,
        text if is_reserved(text) && text != "debug" => Tone::Keyword,
        _ if follows_dot && is_called => Tone::Method,
        _ if follows_dot => Tone::Property,
        _ if is_called => Tone::Function,
        _ => Tone::Variable,
    }
}
