//! Making a half-typed script parse, so that an editor can still be told about it.
//!
//! Slips are blanked out, so what is left keeps its offsets. Only a script with a [`CURSOR_MARK`] may change length.

use super::tokens::{function_parts, tokens};
use super::{parse_functions, parse_script};
use crate::content::node::Snippet;
use crate::diagnostic::Source;

/// Put into a text where the cursor is. It reads as a name, or as a part of one, in scripts and in YAML alike.
pub(crate) const CURSOR_MARK: &str = "zq_cursor_qz";

/// Each costs a few parses, so a script with more is given up.
const MOST_SLIPS: usize = 6;
const MOST_FUNCTIONS_MENDED: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Parsing {
    Script,
    Function,
}

/// `None` if it is beyond mending.
pub(crate) fn script(text: &str) -> Option<String> {
    mended(text, Parsing::Script)
}

/// A function that is beyond mending is left as it is.
pub(crate) fn functions(text: &str) -> String {
    let mut whole = String::new();
    let mut tried = 0;
    for part in function_parts(text) {
        let is_last = part.end == text.len();
        let part = &text[part];
        let has_cursor = part.contains(CURSOR_MARK);
        if (tried >= MOST_FUNCTIONS_MENDED && !has_cursor) || first_slip(part, Parsing::Function).is_none() {
            whole.push_str(part);
            continue;
        }
        tried += 1;
        let keeps_offsets = |mended: &String| mended.len() == part.len() || is_last || has_cursor;
        whole.push_str(mended(part, Parsing::Function).filter(keeps_offsets).as_deref().unwrap_or(part));
    }
    whole
}

fn mended(text: &str, parsing: Parsing) -> Option<String> {
    // What follows the cursor has no bearing on what may stand there.
    let mut text = match text.find(CURSOR_MARK) {
        Some(mark) => text[..mark + CURSOR_MARK.len()].to_string(),
        None => without_dangling_dots(text),
    };
    for _ in 0..MOST_SLIPS {
        let Some(slip) = first_slip(&closed(&text, ""), parsing) else { return Some(closed(&text, "")) };
        let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
        // A slip among the closers is put down to the last line that has anything on it.
        let last_written = text.trim_end().len().saturating_sub(1);
        let line = line_start(text.floor_char_boundary(slip.min(last_written)));
        let line_above = line_start(text[..line].trim_end().len());
        let tries = [
            // A pattern of a `switch`.
            closed(&text, " => {}"),
            closed(&with_semicolon_after(&text, line), ""),
            closed(&blanked(&text, line, parsing), ""),
            closed(&blanked(&text, line_above, parsing), ""),
        ];
        if let Some(sound) = tries.into_iter().find(|tried| first_slip(tried, parsing).is_none()) {
            return Some(sound);
        }
        text = [line, line_above].into_iter().map(|line| blanked(&text, line, parsing)).find(|next| *next != text)?;
    }
    None
}

/// Where the parser stops, if it does.
fn first_slip(text: &str, parsing: Parsing) -> Option<usize> {
    let snippet = Snippet::of_file(&Source::new("", text));
    let fault = match parsing {
        Parsing::Script => parse_script(&snippet).err(),
        Parsing::Function => parse_functions(&snippet).faults.into_iter().next(),
    };
    Some(fault?.span.map_or(0, |span| span.start as usize))
}

/// `me.hand.` as `me.hand `, unless the chain goes on in the next line.
fn without_dangling_dots(text: &str) -> String {
    let mut mended = text.to_string();
    for dot in tokens(text, &(0..text.len())).iter().filter(|token| token.text == ".") {
        let is_in_range = text[..dot.at.start].ends_with('.') || text[dot.at.end..].starts_with('.');
        if !is_in_range && !text[dot.at.end..].starts_with(|c: char| c.is_alphanumeric() || c == '_') {
            mended.replace_range(dot.at.clone(), " ");
        }
    }
    mended
}

fn with_semicolon_after(text: &str, line: usize) -> String {
    format!("{}{}", &text[..line], text[line..].replacen('\n', ";", 1))
}

/// Of the line that starts there, only the braces are left, and the heading of a function. The cursor's line stays.
fn blanked(text: &str, line: usize, parsing: Parsing) -> String {
    let end = text[line..].find('\n').map_or(text.len(), |length| line + length);
    if text[line..end].contains(CURSOR_MARK) {
        return text.into();
    }
    let body = if parsing == Parsing::Function { text.find('{').unwrap_or(0) } else { 0 };
    let start = body.clamp(line, end);
    let mut mended = text[..start].to_string();
    for c in text[start..end].chars() {
        match c {
            '{' | '}' => mended.push(c),
            _ => mended.extend(std::iter::repeat_n(' ', c.len_utf8())),
        }
    }
    mended + &text[end..]
}

/// With `ending`, and whatever closes all that is open. These take the place of any spaces at the end.
fn closed(text: &str, ending: &str) -> String {
    const BODY: &str = "{}";
    let tokens = tokens(text, &(0..text.len()));
    let mut awaited = Vec::new();
    for token in &tokens {
        match token.text {
            "(" => awaited.push(")"),
            "[" => awaited.push("]"),
            "#{" => awaited.push("}"),
            "${" => awaited.push("}`"),
            "if" | "while" | "for" | "switch" => awaited.push(BODY),
            "{" => {
                awaited.pop_if(|last| *last == BODY);
                awaited.push("}");
            }
            ")" | "]" | "}" => _ = awaited.pop(),
            _ => {}
        }
    }
    let last = tokens.last().map_or("", |token| token.text);
    let is_in_quotes = last.starts_with('"') && (last.len() == 1 || !last.ends_with('"'));
    let mut closers = format!("{}{ending}", if is_in_quotes { "\"" } else { "" });
    closers.extend(awaited.into_iter().rev());
    let spare = text.len() - text.trim_end_matches([' ', '\n']).len();
    format!("{}{closers}", &text[..text.len() - spare.min(closers.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_is_open_at_the_cursor_is_closed() {
        let mend = |text: &str| script(&text.replace('§', CURSOR_MARK)).unwrap().replace(CURSOR_MARK, "§");
        assert_eq!(mend("for c in a { if b.any(|x| x.§\nc();\n}"), "for c in a { if b.any(|x| x.§){}}");
        assert_eq!(mend("a.where(\"§"), "a.where(\"§\")");
        assert_eq!(mend("switch a { \"§"), "switch a { \"§\" => {}}");
        assert_eq!(mend("let a = ;\nsay(`${b.§"), "         \nsay(`${b.§}`)");
    }

    #[test]
    fn mending_moves_nothing() {
        assert_eq!(script("let a = me.;\nb()\nc();").unwrap(), "let a = me ;\nb();c();");
        assert_eq!(
            functions("fn a(x) { x + é }\nfn b() {\n1\n\nfn c() {}"),
            "fn a(x) {        }\nfn b() {\n1\n}fn c() {}"
        );
    }
}
