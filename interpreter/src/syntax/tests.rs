//! The dialect is a subset of Rhai: what the grammar accepts Rhai parses too, and groups the same way.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rhai::{Engine, OptimizationLevel, ParseErrorType};

use super::parse_script;
use super::tree::{Expr, Form, Statement};
use crate::content::node::Snippet;
use crate::diagnostic::Source;

const OPERATORS: &[&str] =
    &["||", "&&", "&", "==", "!=", "in", "!in", "<", "<=", ">", ">=", "..", "..=", "+", "-", "*", "/", "%"];
const TOKENS: &[&str] = &[
    "a", "b", "f", "_", "1", "0x1", "\"t\"", "\"", "`", "${", "true", "()", "(", ")", "[", "]", "{", "}", "#{", ",",
    ";", ":", ".", "|", "=>", "=", "+=", "&=", "!", "-", "?", "let", "const", "if", "else", "switch", "while", "loop",
    "for", "in", "return", "break", "debug", "/*", "*/", "//", "\n",
];

fn ours(text: &str) -> Option<super::tree::Block> {
    parse_script(&Snippet::of_file(&Source::new("test", text))).ok()
}

/// Rhai's tree, without its positions.
fn rhais(text: &str) -> Result<String, ParseErrorType> {
    let mut engine = Engine::new_raw();
    engine.set_optimization_level(OptimizationLevel::None).set_max_expr_depths(0, 0);
    let tree = format!("{:?}", engine.compile(text).map_err(|error| *error.0)?.statements());
    let is_position = |word: &&str| word.contains(':') && word.starts_with(|c: char| c.is_ascii_digit());
    Ok(tree.split([' ', ',', ')', ']']).filter(|word| !is_position(word)).collect())
}

/// Rhai's parser also finds a few mistakes that are not of syntax, such as `1 && 2` and `3 = a`. Those are the checker's.
fn is_about_meaning(error: &ParseErrorType) -> bool {
    use ParseErrorType::*;
    matches!(
        error,
        MismatchedType(..) | MalformedIndexExpr(_) | AssignmentToConstant(_) | AssignmentToInvalidLHS(_) | LoopBreak
    )
}

fn operations() -> impl Strategy<Value = String> {
    prop::sample::select(&["a", "b", "c.d", "f(a)", "a[b]"]).prop_map(String::from).prop_recursive(5, 24, 2, |inner| {
        prop_oneof![
            6 => (inner.clone(), prop::sample::select(OPERATORS), inner.clone()).prop_map(|(a, operator, b)| format!("{a} {operator} {b}")),
            1 => (prop::sample::select(&["!", "- "]), inner.clone()).prop_map(|(sign, a)| format!("{sign}{a}")),
            1 => inner.prop_map(|a| format!("({a})")),
        ]
    })
}

fn bracketed(expr: &Expr, text: &str) -> String {
    match &expr.form {
        Form::Binary { left, operator, right, .. } => {
            format!("({} {} {})", bracketed(left, text), operator.symbol(), bracketed(right, text))
        }
        Form::Not(inner) => format!("(!{})", bracketed(inner, text)),
        Form::Negate(inner) => format!("(- {})", bracketed(inner, text)),
        _ => text[expr.at.clone()].into(),
    }
}

/// Every construct, with `E` for an expression and `S` for statements.
fn scripts() -> impl Strategy<Value = String> {
    const EXPRESSIONS: &[&str] = &[
        "E + E",
        "E && E",
        "E in E",
        "! E",
        "- E",
        "( E )",
        "[ E , E ]",
        "#{ k : E }",
        "f ( E , E )",
        "a . b ( E ) . c",
        "a [ E ]",
        "a . f ( | x | E )",
        "a . f ( | x | { S } )",
        "if E { S } else { E }",
        "switch E { 1 | -2 => E , \"t\" => { S } _ => E }",
        "`t${ E }`",
    ];
    const STATEMENTS: &[&str] = &[
        "let v = E ; S",
        "a . b += E ; S",
        "if E { S } else if E { S } S",
        "while E { S break ; } S",
        "loop { S }",
        "for ( x , i ) in E { S } S",
        "return E ;",
        "E",
        "{ S } S",
    ];
    prop::collection::vec(any::<prop::sample::Index>(), 1..14).prop_map(|picks| {
        let expand = |text: String, pick: &prop::sample::Index| match text.find(['E', 'S']).map(|at| &text[at..=at]) {
            Some("E") => text.replacen('E', pick.get::<&str>(EXPRESSIONS), 1),
            _ => text.replacen('S', pick.get::<&str>(STATEMENTS), 1),
        };
        picks.iter().fold("S".to_string(), expand).replace('E', "a").replace('S', "")
    })
}

/// A sound script with a few tokens dropped, added or run together, which is where two grammars part.
fn near_misses() -> impl Strategy<Value = String> {
    let edit = (any::<prop::sample::Index>(), prop::sample::select([TOKENS, OPERATORS].concat()), 0..4);
    (scripts(), prop::collection::vec(edit, 0..3), any::<bool>()).prop_map(|(script, edits, is_tight)| {
        let mut words: Vec<&str> = script.split(' ').collect();
        for (place, token, how) in edits {
            let at = place.index(words.len());
            match how {
                0 => words[at] = "",
                1 => words[at] = token,
                _ => words.insert(at, token),
            }
        }
        let is_word = |word: &str| word.starts_with(char::is_alphanumeric);
        words
            .iter()
            .map(|word| if is_tight && !is_word(word) { word.to_string() } else { format!("{word} ") })
            .collect()
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: Config::default().cases.max(1500), ..Config::default() })]

    #[test]
    fn operators_bind_as_in_rhai(text in operations()) {
        let block = ours(&text).expect("every operation parses");
        let [Statement::Expr(expr)] = block.statements.as_slice() else { panic!("one expression") };
        match rhais(&text) {
            Err(error) => prop_assert!(is_about_meaning(&error), "{error:?}"),
            tree => prop_assert_eq!(tree, rhais(&bracketed(expr, &text))),
        }
    }

    #[test]
    fn what_the_grammar_accepts_rhai_parses(text in near_misses()) {
        if let (Some(_), Err(error)) = (ours(&text), rhais(&text)) {
            prop_assert!(is_about_meaning(&error), "{error:?}");
        }
    }
}

#[test]
fn the_comparison_of_trees_tells_groupings_apart() {
    assert_ne!(rhais("a - b - c"), rhais("a - (b - c)"));
    assert_ne!(rhais("a & b == c"), rhais("(a & b) == c"));
}
