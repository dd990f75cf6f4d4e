//! A rough cut of a script into words and symbols, for what must be known of a text that may not parse.

use super::tree::At;

/// A word, a run of symbols, a text in quotes or a comment.
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub at: At,
}

impl Token<'_> {
    pub fn is_comment(&self) -> bool {
        self.text.starts_with("//") || self.text.starts_with("/*")
    }

    pub fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{" | "#{" | "${")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }
}

const SYMBOLS: &[&str] = &[
    "===", "!==", "==", "!=", "~=", "<>", "<=", ">=", "=>", "++", "--", "**", "||", "#{", "${", "+=", "-=", "*=", "/=",
    "%=", "&=", "..=",
];

/// Those of one part of a text, with their places in the whole.
pub(crate) fn tokens<'a>(whole: &'a str, part: &At) -> Vec<Token<'a>> {
    let text = &whole[..part.end];
    let mut tokens = Vec::new();
    // Whether each open brace is the slot of a template, after which its text goes on.
    let mut braces = Vec::new();
    let mut at = part.start;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => comment_length(rest),
            '"' => string_length(rest),
            _ if is_letter(first) => rest.find(|c| !is_letter(c)).unwrap_or(rest.len()),
            _ => SYMBOLS.iter().find(|&symbol| rest.starts_with(symbol)).map_or(first.len_utf8(), |s| s.len()),
        };
        let token = &rest[..length];
        if !first.is_whitespace() {
            tokens.push(Token { text: token, at: at..at + length });
        }
        at += length;
        if matches!(token, "{" | "#{" | "${") {
            braces.push(token == "${");
        } else if token == "`" || (token == "}" && braces.pop() == Some(true)) {
            at += template_text_length(&text[at..]);
        }
    }
    tokens
}

/// Up to the next slot, or past the closing backtick.
fn template_text_length(text: &str) -> usize {
    for (at, c) in text.char_indices() {
        if c == '`' {
            return at + 1;
        } else if text[at..].starts_with("${") {
            return at;
        }
    }
    text.len()
}

fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if c == '\n' || (c == '"' && !is_escaped) {
            return at + 1;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    text.len()
}

/// Of the `/* … */` that starts a text. Such comments nest.
fn comment_length(text: &str) -> usize {
    let mut depth = 1;
    let mut at = "/*".len();
    while depth > 0 && at < text.len() {
        let rest = &text.as_bytes()[at..];
        if rest.starts_with(b"/*") {
            depth += 1;
            at += 2;
        } else if rest.starts_with(b"*/") {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
    }
    at
}

/// Cuts a text of functions before each `fn`, so that a slip in one part hides nothing in another.
pub(crate) fn function_parts(text: &str) -> Vec<At> {
    let tokens = tokens(text, &(0..text.len()));
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
    // If every bracket is closed, a `fn` inside brackets is itself the slip, and starts no part.
    let is_balanced = count(|token| token.opens()) == count(|token| token.closes());
    let mut starts = vec![0];
    let mut depth = 0usize;
    for token in &tokens {
        if token.opens() {
            depth += 1;
        } else if token.closes() {
            depth = depth.saturating_sub(1);
        } else if token.text == "fn" && (depth == 0 || !is_balanced) {
            starts.push(token.at.start);
        }
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The bracket that most likely lacks its partner, if any is still open after the last token. A `}` that is
/// indented less than the line of its `{` was meant for an earlier one.
pub(super) fn unclosed<'t, 'a>(text: &str, tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let mut open = Vec::new();
    let mut suspect = None;
    let mut indent = 0;
    let mut previous_end = 0;
    for token in tokens {
        let line_break = text[previous_end..token.at.start].rfind('\n');
        if let Some(line_break) = line_break {
            indent = token.at.start - (previous_end + line_break + 1);
        }
        previous_end = token.at.end;
        if token.opens() {
            open.push((token, indent));
        } else if token.closes()
            && let Some((opener, its_indent)) = open.pop()
            && line_break.is_some()
            && indent < its_indent
        {
            suspect.get_or_insert(opener);
        }
    }
    let (innermost, _) = open.pop()?;
    Some(suspect.unwrap_or(innermost))
}
