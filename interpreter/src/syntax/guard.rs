//! What is looked at before and after the grammar: nesting that would overflow the parser, words that
//! Rhai reserves, and, when parsing fails, the habit from another language or the YAML trap behind it.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::parse::Rule;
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

/// A word or a run of symbols, outside comments and quotes.
struct Token<'a> {
    text: &'a str,
    at: At,
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    // Whether each open brace is the slot of a template, after which its text goes on.
    let mut braces = Vec::new();
    let mut at = 0;
    let template_length = |rest: &str| {
        let end = rest.find('`').unwrap_or(rest.len());
        rest[..end].find("${").unwrap_or((end + 1).min(rest.len()))
    };
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let symbol = ["===", "!==", "==", "!=", "~=", "<>", "<=", ">=", "=>", "++", "--", "**", "||", "#{", "${"]
            .into_iter()
            .chain(["+=", "-=", "*=", "/=", "%=", "&=", "..="])
            .find(|symbol| rest.starts_with(symbol));
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => comment_length(rest),
            '"' => string_length(rest),
            _ if is_letter(first) => rest.find(|c| !is_letter(c)).unwrap_or(rest.len()),
            _ => symbol.map_or(first.len_utf8(), str::len),
        };
        let token = &rest[..length];
        if !first.is_whitespace() {
            tokens.push(Token { text: token, at: at..at + length });
        }
        at += length;
        if matches!(token, "{" | "#{" | "${") {
            braces.push(token == "${");
        } else if token == "`" || (token == "}" && braces.pop() == Some(true)) {
            at += template_length(&text[at..]);
        }
    }
    tokens
}

fn string_length(text: &str) -> usize {
    let mut escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let closes = c == '\n' || (c == '"' && !escaped);
        escaped = c == '\\' && !escaped;
        closes
    };
    text.char_indices().skip(1).find(closes).map_or(text.len(), |(at, _)| at + 1)
}

fn comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        (depth, at) = match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

fn habit(word: &str) -> Option<&'static str> {
    HABITS.iter().find(|(known, _)| *known == word).map(|&(_, advice)| advice)
}

/// Refuses what the grammar cannot be trusted with, or would explain badly.
pub(super) fn screen(snippet: &Snippet) -> Result<(), Diagnostic> {
    let too_much = |message: String, at: At| {
        Diagnostic::error("limit", message).at(&snippet.locate(at)).help("split it into smaller functions or files")
    };
    if snippet.text.len() > limits::SCRIPT_BYTES {
        return Err(too_much(format!("a script may be {} KB long", limits::SCRIPT_BYTES >> 10), 0..1));
    }
    // An `if` nests without a bracket for as long as its condition lasts.
    let (mut depth, mut conditions) = (0usize, 0usize);
    for Token { text, at } in tokens(&snippet.text) {
        match text {
            "(" | "[" | "#{" | "${" => depth += 1,
            "{" => (depth, conditions) = (depth + 1, conditions.saturating_sub(1)),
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
            return Err(too_much(format!("a script may nest {} deep", limits::SCRIPT_BRACKETS), at));
        }
    }
    cut_by_comment(snippet).filter(|_| after(snippet).starts_with("#{")).map_or(Ok(()), Err)
}

fn after(snippet: &Snippet) -> &str {
    snippet.span.source.text[snippet.span.end as usize..].trim_start_matches(' ')
}

fn cut_by_comment(snippet: &Snippet) -> Option<Diagnostic> {
    let end = snippet.text.len();
    (snippet.span.text() == &*snippet.text && !snippet.text.ends_with('\n') && after(snippet).starts_with('#')).then(
        || {
            Diagnostic::error("yaml-script", "YAML takes the rest of this line, from ` #`, for a comment")
                .at(&snippet.locate(end..end))
                .help("put the whole script in single quotes, or on the next line after `|`")
        },
    )
}

pub(super) fn explain(snippet: &Snippet, error: &Error<Rule>, of_functions: bool) -> Diagnostic {
    let (InputLocation::Pos(position) | InputLocation::Span((position, _))) = error.location;
    let mut tokens = tokens(&snippet.text);
    tokens.retain(|token| !token.text.starts_with("//") && !token.text.starts_with("/*"));
    let index = tokens.iter().position(|token| token.at.end > position).unwrap_or(tokens.len());
    let (previous, found) = (index.checked_sub(1).map(|index| &tokens[index]), tokens.get(index));
    let open_string = found.is_some_and(|token| token.text.starts_with('"') && token.text.matches('"').count() == 1);
    if let Some(cut) = cut_by_comment(snippet).filter(|_| open_string) {
        return cut;
    }
    let fault = |code, message: String, at: &At| Diagnostic::error(code, message).at(&snippet.locate(at.clone()));
    let foreign = previous.filter(|token| token.text.starts_with(char::is_alphabetic) && token.text != "fn");
    for token in foreign.into_iter().chain(found) {
        if let Some(advice) = habit(token.text).filter(|_| token.text != "fn" || !of_functions) {
            return fault("syntax", format!("`{}` does not work here", token.text), &token.at).help(advice);
        }
    }
    let rules = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let end = previous.map_or(0, |token| token.at.end);
    let at = found.map_or(end..end, |token| token.at.clone());
    match found.map(|token| token.text) {
        Some("=") if rules.contains(&Rule::equal) => {
            fault("assignment", "`=` stores a value, and does not compare".into(), &at).help("write `==`")
        }
        Some(text) if text.starts_with('"') && (open_string || text.contains('\\')) => {
            fault("syntax", "this text is not closed, or has an unknown escape".into(), &at)
                .help(r#"end it with `"` on the same line; the escapes are \n, \t, \" and \\"#)
        }
        Some(_)
            if rules.contains(&Rule::semicolon)
                && rules.contains(&Rule::equal)
                && snippet.text[end..at.start.max(end)].contains('\n') =>
        {
            fault("syntax", "a `;` is missing after this".into(), &(end.saturating_sub(1)..end))
                .help("end the statement with `;`")
        }
        Some(text)
            if of_functions
                && rules.iter().any(|rule| matches!(rule, Rule::kw_fn | Rule::functions | Rule::function)) =>
        {
            fault("syntax", format!("expected a function, but found `{text}`"), &at)
                .help("only `fn name(…) { … }` stands here; keep constants under `options`")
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
