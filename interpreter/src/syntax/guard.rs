//! What is looked at before and after the grammar: nesting that would overflow the parser, words that
//! Rhai reserves, and, when parsing fails, the habit from another language or the YAML trap behind it.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::parse::Rule;
use super::tokens::{Token, tokens, unclosed};
use super::tree::At;
use crate::content::node::Snippet;
use crate::diagnostic::Diagnostic;
use crate::limits;

/// Rhai's keywords that the dialect leaves out, and the words that Rhai keeps for later.
pub(crate) const RESERVED: &[&str] = &[
    "Fn",
    "as",
    "async",
    "await",
    "call",
    "case",
    "catch",
    "curry",
    "default",
    "do",
    "eval",
    "exit",
    "export",
    "go",
    "goto",
    "import",
    "is",
    "is_def_fn",
    "is_def_var",
    "is_shared",
    "match",
    "module",
    "new",
    "nil",
    "null",
    "package",
    "print",
    "private",
    "protected",
    "public",
    "shared",
    "spawn",
    "static",
    "super",
    "sync",
    "this",
    "thread",
    "throw",
    "try",
    "type_of",
    "until",
    "use",
    "var",
    "void",
    "with",
    "yield",
];

const HABITS: &[(&str, &str)] = &[
    ("and", "write `&&`"),
    ("or", "write `||`"),
    ("not", "write `!`"),
    ("is", "write `==`"),
    ("elif", "write `else if`"),
    ("elseif", "write `else if`"),
    ("then", "write `if condition { … }`"),
    ("~=", "write `!=`"),
    ("<>", "write `!=`"),
    ("===", "write `==`"),
    ("!==", "write `!=`"),
    ("++", "write `+= 1`"),
    ("--", "write `-= 1`; a comment starts with `//`"),
    ("**", "multiply with `*`"),
    ("=>", "write a closure as `|item| …`"),
    ("lambda", "write a closure as `|item| …`"),
    ("?", "write `if condition { … } else { … }`"),
    ("|", "join sets with `+`, and conditions with `||`"),
    ("'", "put text in double quotes"),
    ("“", "put text in straight double quotes"),
    ("#", "a comment starts with `//`"),
    ("null", "write `()` for nothing"),
    ("nil", "write `()` for nothing"),
    ("var", "write `let`"),
    ("local", "write `let`"),
    ("def", "write `fn name(…) { … }`"),
    ("function", "write `fn name(…) { … }`"),
    ("match", "write `switch`"),
    ("print", "write `debug(…)` for yourself, or `say(…)` for the players"),
    ("super", "write `replaced(…)`"),
    ("this", "a card's scripts call it `card`"),
    ("fn", "functions go under `functions`, or in a file that `scripts` lists"),
];

fn habit(word: &str) -> Option<&'static str> {
    HABITS.iter().find(|(known, _)| *known == word).map(|&(_, advice)| advice)
}

fn too_much(snippet: &Snippet, message: String, at: At) -> Diagnostic {
    Diagnostic::error("limit", message).at(&snippet.locate(at)).help("split it into smaller functions or files")
}

pub(super) fn screen_length(snippet: &Snippet) -> Result<(), Diagnostic> {
    if snippet.text.len() > limits::SCRIPT_BYTES {
        return Err(too_much(snippet, format!("a script may be {} KB long", limits::SCRIPT_BYTES >> 10), 0..1));
    }
    Ok(())
}

/// Refuses what the grammar cannot be trusted with, or would explain badly, in one part of a script.
pub(super) fn screen(snippet: &Snippet, part: &At) -> Result<(), Diagnostic> {
    // An `if` nests without a bracket for as long as its condition lasts.
    let (mut depth, mut conditions) = (0usize, 0usize);
    for Token { text, at } in tokens(&snippet.text, part) {
        match text {
            "(" | "[" | "#{" | "${" => depth += 1,
            "{" => {
                depth += 1;
                conditions = conditions.saturating_sub(1);
            }
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            "if" | "switch" => conditions += 1,
            _ if RESERVED.contains(&text) => {
                let advice =
                    habit(text).unwrap_or("it is outside the dialect; if it is a name of yours, choose another");
                let fault = Diagnostic::error("reserved-word", format!("Rhai reserves the word `{text}`"));
                return Err(fault.at(&snippet.locate(at)).help(advice));
            }
            _ if text.starts_with("//") && snippet.locate(at.clone()).text().contains('\n') => {
                let message = "YAML joins these lines, so the comment swallows the code after it";
                let fault = Diagnostic::error("yaml-script", message).at(&snippet.locate(at));
                return Err(fault.help("start the script with `|`, which keeps its lines"));
            }
            _ => {}
        }
        let comments = if text.starts_with("/*") { text.matches("/*").count() } else { 0 };
        if depth + conditions + comments > limits::SCRIPT_BRACKETS {
            return Err(too_much(snippet, format!("a script may nest {} deep", limits::SCRIPT_BRACKETS), at));
        }
    }
    match cut_by_comment(snippet) {
        Some(fault) if part.end == snippet.text.len() && after(snippet).starts_with("#{") => Err(fault),
        _ => Ok(()),
    }
}

/// What the file has after the script.
fn after(snippet: &Snippet) -> &str {
    snippet.span.source.text[snippet.span.end as usize..].trim_start_matches(' ')
}

/// In a script that is written with no quotes, ` #` ends it.
fn cut_by_comment(snippet: &Snippet) -> Option<Diagnostic> {
    let is_unquoted = snippet.span.text() == &*snippet.text && !snippet.text.ends_with('\n');
    if !is_unquoted || !after(snippet).starts_with('#') {
        return None;
    }
    let end = snippet.text.len();
    let fault = Diagnostic::error("yaml-script", "YAML takes the rest of this line, from ` #`, for a comment");
    Some(
        fault
            .at(&snippet.locate(end..end))
            .help("put the whole script in single quotes, or on the next line after `|`"),
    )
}

/// `error` is what the grammar said of this part of the script.
pub(super) fn explain(snippet: &Snippet, part: &At, error: &Error<Rule>, of_functions: bool) -> Diagnostic {
    let (InputLocation::Pos(within) | InputLocation::Span((within, _))) = error.location;
    let position = part.start + within;
    let mut tokens = tokens(&snippet.text, part);
    tokens.retain(|token| !token.is_comment());
    let index = tokens.iter().position(|token| token.at.end > position).unwrap_or(tokens.len());
    let previous = index.checked_sub(1).map(|index| &tokens[index]);
    let found = tokens.get(index);
    let open_string = found.is_some_and(|token| token.text.starts_with('"') && token.text.matches('"').count() == 1);
    if open_string && let Some(cut) = cut_by_comment(snippet) {
        return cut;
    }
    let fault = |code, message: String, at: &At| Diagnostic::error(code, message).at(&snippet.locate(at.clone()));
    let foreign = previous.filter(|token| token.text.starts_with(char::is_alphabetic) && token.text != "fn");
    for token in foreign.into_iter().chain(found) {
        let is_in_its_place = of_functions && token.text == "fn";
        if !is_in_its_place && let Some(advice) = habit(token.text) {
            return fault("syntax", format!("`{}` does not work here", token.text), &token.at).help(advice);
        }
    }
    let rules = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let end = previous.map_or(part.start, |token| token.at.end);
    let at = found.map_or(end..end, |token| token.at.clone());
    let expects = |rule| rules.contains(&rule);
    let could_end_statement = expects(Rule::semicolon) && expects(Rule::equal);
    let starts_line = snippet.text[end..at.start.max(end)].contains('\n');
    let expects_function = expects(Rule::kw_fn) || expects(Rule::functions) || expects(Rule::function);
    let expects_closer = expects(Rule::close_brace) || expects(Rule::close_paren) || expects(Rule::close_bracket);
    match found.map(|token| token.text) {
        Some("=") if expects(Rule::equal) => {
            let in_supposing = "write `==`; or, for the change in `supposing`, write `{ … = …; }`";
            let help = if snippet.text.contains("supposing") { in_supposing } else { "write `==`" };
            fault("assignment", "`=` stores a value, and does not compare".into(), &at).help(help)
        }
        Some(text) if text.starts_with('"') && (open_string || text.contains('\\')) => {
            fault("syntax", "this text is not closed, or has an unknown escape".into(), &at)
                .help(r#"end it with `"` on the same line; the escapes are \n, \t, \" and \\"#)
        }
        Some(_) if could_end_statement && starts_line => {
            fault("syntax", "a `;` is missing after this".into(), &(end.saturating_sub(1)..end))
                .help("end the statement with `;`")
        }
        Some(text) if of_functions && expects_function => {
            fault("syntax", format!("expected a function, but found `{text}`"), &at)
                .help("only `fn name(…) { … }` stands here; keep constants under `options`")
        }
        None if expects_closer && let Some(bracket) = unclosed(&snippet.text, &tokens) => {
            let partner = match bracket.text {
                "(" => ")",
                "[" => "]",
                _ => "}",
            };
            fault("syntax", format!("this `{}` is never closed", bracket.text), &bracket.at)
                .help(format!("add the `{partner}` that ends it"))
        }
        found => {
            let found = found.map_or("the end of the script".into(), |text| format!("`{text}`"));
            let (expected, help) = expectation(rules);
            fault("syntax", format!("expected {expected}, but found {found}"), &at).help(help)
        }
    }
}

fn expectation(rules: &[Rule]) -> (String, &'static str) {
    let has = |rule| rules.contains(&rule);
    let marks = [
        (Rule::close_paren, "`)`"),
        (Rule::close_bracket, "`]`"),
        (Rule::comma, "`,`"),
        (Rule::semicolon, "`;`"),
        (Rule::close_brace, "`}`"),
        (Rule::open_brace, "`{`"),
        (Rule::block, "`{`"),
        (Rule::arrow, "`=>`"),
        (Rule::colon, "`:`"),
        (Rule::equals, "`=`"),
        (Rule::kw_in, "`in`"),
        (Rule::bar, "`|`"),
        (Rule::name, "a name"),
        (Rule::operand, "a value"),
        (Rule::expression, "a value"),
    ];
    let mut words: Vec<_> = marks.iter().filter(|(rule, _)| has(*rule)).map(|&(_, word)| word).collect();
    words.dedup();
    let help = if has(Rule::open_brace) || has(Rule::block) {
        "the body of `if`, `for`, `while` and `fn` goes in `{ }`"
    } else if has(Rule::close_paren) || has(Rule::close_bracket) || has(Rule::close_brace) {
        "look for a bracket that is not closed, or a missing `,` or `;`"
    } else {
        "look for something left out just before this"
    };
    (if words.is_empty() { "a value".into() } else { words.join(" or ") }, help)
}
