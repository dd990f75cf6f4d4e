//! Plants one slip at a time in the bundled scripts, and counts how many the checker reports on their own line.
//! For the full count: `cargo test --release --lib a_thousand_slips -- --ignored --nocapture`.

use std::path::Path;

use rustc_hash::FxHashSet;

use crate::content::files::Location;
use crate::content::node::Snippet;
use crate::content::project;
use crate::diagnostic::Span;
use crate::rules::Ruleset;
use crate::syntax::tree::{At, Block, Expr, Form, Operator, Statement};
use crate::syntax::{parse_functions, parse_script};
use crate::table::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Misspelt,
    DroppedArgument,
    ExtraArgument,
    WrongType,
}

#[derive(Clone)]
struct Slip {
    sort: Sort,
    game: Location,
    file: Location,
    span: Span,
    /// What takes the place of the span; `None` to misspell it.
    text: Option<&'static str>,
}

type Site = (Sort, At, Option<&'static str>);

fn sites_in_block(block: &Block, sites: &mut Vec<Site>) {
    for statement in &block.statements {
        let (exprs, body) = match statement {
            Statement::Let { value, .. } | Statement::Expr(value) | Statement::Return(Some(value), _) => {
                (vec![value], None)
            }
            Statement::Assign { target, value, .. } => (vec![target, value], None),
            Statement::While { condition, body } => (condition.iter().collect(), Some(body)),
            Statement::For { items, body, .. } => (vec![items], Some(body)),
            _ => (Vec::new(), None),
        };
        exprs.into_iter().for_each(|expr| sites_in(expr, sites));
        body.into_iter().for_each(|body| sites_in_block(body, sites));
    }
}

fn sites_in(expr: &Expr, sites: &mut Vec<Site>) {
    let mistype = |expr: &Expr, is_truth: bool| {
        (
            Sort::WrongType,
            expr.at.clone(),
            Some(if is_truth || matches!(expr.form, Form::Bool(_)) { "7" } else { "true" }),
        )
    };
    let (mut exprs, mut blocks): (Vec<&Expr>, Vec<&Block>) = Default::default();
    match &expr.form {
        Form::Variable(name) | Form::Property(_, name) => sites.push((Sort::Misspelt, name.at.clone(), None)),
        Form::Text(_) => sites.push((Sort::Misspelt, expr.at.start + 1..expr.at.end - 1, None)),
        Form::Call(name, arguments) | Form::Method(_, name, arguments) => {
            let close = expr.at.end - 1..expr.at.end;
            sites.push((Sort::Misspelt, name.at.clone(), None));
            sites.push((Sort::ExtraArgument, close, Some(if arguments.is_empty() { "me)" } else { ", me)" })));
            match arguments.as_slice() {
                [only] => sites.push((Sort::DroppedArgument, only.at.clone(), Some(""))),
                [first, second, ..] => sites.push((Sort::DroppedArgument, first.at.start..second.at.start, Some(""))),
                [] => {}
            }
            sites.extend(arguments.iter().map(|argument| mistype(argument, false)));
            // The words of a reason or a question are the author's to choose, and name nothing.
            let is_free = |argument: &&Expr| {
                matches!(argument.form, Form::Text(_)) && ["finish", "say", "choose", "because"].contains(&&*name.text)
            };
            exprs.extend(arguments.iter().filter(|argument| !is_free(argument)));
        }
        Form::Binary { left, operator, right, .. } => {
            sites.push(mistype(right, matches!(operator, Operator::And | Operator::Or)));
            exprs.extend([&**left, &**right]);
        }
        Form::If { branches, otherwise } => {
            sites.extend(branches.iter().map(|(condition, _)| mistype(condition, true)));
            exprs.extend(branches.iter().map(|(condition, _)| condition));
            blocks.extend(branches.iter().map(|(_, block)| block).chain(otherwise));
        }
        Form::Switch(subject, arms) => {
            exprs.extend(arms.iter().flat_map(|(patterns, _)| patterns).chain([&**subject]));
            blocks.extend(arms.iter().map(|(_, block)| block));
        }
        Form::Template(parts) => exprs.extend(parts.iter().filter(|part| !matches!(part.form, Form::Text(_)))),
        Form::List(items) => exprs.extend(items),
        Form::Record(members) => exprs.extend(members.iter().map(|(_, value)| value)),
        Form::Index(list, index) => exprs.extend([&**list, &**index]),
        Form::Not(inner) | Form::Negate(inner) => exprs.push(inner),
        Form::Block(block) | Form::Closure(_, block) => blocks.push(block),
        _ => {}
    }
    if let Form::Property(receiver, _) | Form::Method(receiver, ..) = &expr.form {
        exprs.push(receiver);
    }
    exprs.into_iter().for_each(|expr| sites_in(expr, sites));
    blocks.into_iter().for_each(|block| sites_in_block(block, sites));
}

fn all_slips() -> Vec<Slip> {
    let (mut slips, mut seen) = (Vec::new(), FxHashSet::default());
    for game in project::games_in_reach(&Location::bundled("")) {
        let rules = Ruleset::load_folder(&game, Vec::new(), Default::default()).unwrap();
        let is_new = |source: &&Snippet| seen.insert((source.span.source.name.clone(), source.span.start));
        // A YAML list of words is no script that anyone wrote.
        for source in rules
            .scripts
            .iter()
            .map(|script| &script.source)
            .filter(|source| !source.span.text().starts_with('['))
            .filter(is_new)
        {
            let parsed = parse_functions(source);
            let bodies = match parsed.faults.is_empty() {
                true => parsed.functions.into_iter().filter_map(|function| function.body).collect(),
                false => vec![parse_script(source).unwrap()],
            };
            let mut sites = Vec::new();
            bodies.iter().for_each(|body| sites_in_block(body, &mut sites));
            // A look's scripts are in no file of the rules.
            let mut files = rules.origin.content.files.iter();
            let Some((file, _)) = files.find(|(_, text)| text.name == source.span.source.name) else { continue };
            slips.extend(sites.into_iter().map(|(sort, at, text)| Slip {
                sort,
                game: game.clone(),
                file: file.clone(),
                span: source.locate(at),
                text,
            }));
        }
    }
    slips
}

fn misspell(word: &str, rng: &mut Rng) -> String {
    let (mut letters, at) = (word.chars().collect::<Vec<_>>(), rng.below(word.len()));
    match rng.below(3) {
        0 if letters.len() > 2 => drop(letters.remove(at)),
        1 if at > 0 && letters[at - 1] != letters[at] => letters.swap(at - 1, at),
        _ => letters.insert(at, letters[at]),
    }
    letters.into_iter().collect()
}

fn copy(folder: &Location, to: &Path) {
    for child in folder.children() {
        std::fs::create_dir_all(to.join(&folder.path)).unwrap();
        if child.is_folder() {
            copy(&child, to)
        } else {
            std::fs::write(to.join(&child.path), child.bytes().unwrap()).unwrap()
        }
    }
}

/// Plants as many of each sort, and gives the share that were caught.
fn caught(count: usize) -> f64 {
    let (scratch, slips, mut rng) = (tempfile::tempdir().unwrap(), all_slips(), Rng::new(1));
    ["rulesets", "cards", "examples/rulesets", "examples/cards"]
        .iter()
        .for_each(|folder| copy(&Location::bundled(folder), scratch.path()));
    let mut caught = 0;
    for sort in [Sort::Misspelt, Sort::DroppedArgument, Sort::ExtraArgument, Sort::WrongType] {
        let mut chosen: Vec<_> = slips.iter().filter(|slip| slip.sort == sort).collect();
        rng.shuffle(&mut chosen);
        for slip in &chosen[..count / 4] {
            let (path, original, line) =
                (scratch.path().join(&slip.file.path), &slip.span.source.text, slip.span.line_and_column().0);
            let mut text = original.clone();
            text.replace_range(
                slip.span.range(),
                &slip.text.map_or_else(|| misspell(slip.span.text(), &mut rng), String::from),
            );
            std::fs::write(&path, &text).unwrap();
            let loaded = Ruleset::load_folder(
                &Location::disk(scratch.path().join(&slip.game.path)),
                Vec::new(),
                Default::default(),
            );
            let is_here = |span: &Span| span.source.text == text && span.line_and_column().0 == line;
            match loaded {
                Err(error)
                    if error.0.iter().any(|fault| fault.is_error() && fault.span.as_ref().is_some_and(is_here)) =>
                {
                    caught += 1
                }
                other => println!(
                    "missed {}: {}\n    {}",
                    slip.span,
                    text.lines().nth(line - 1).unwrap().trim(),
                    other.err().map(|error| error.summary()).unwrap_or_default()
                ),
            }
            std::fs::write(&path, original).unwrap();
        }
    }
    println!("caught {caught} of {count}");
    f64::from(caught) / count as f64
}

#[test]
fn most_of_a_few_slips_are_caught() {
    assert!(caught(60) >= 0.9);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_thousand_slips() {
    assert!(caught(1000) >= 0.95);
}
