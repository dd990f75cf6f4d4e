//! From pest's pairs to the tree.

use std::sync::LazyLock;

use pest::Parser;
use pest::iterators::Pair;
use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::tree::{At, Block, Expr, Form, Function, Name, Operator, Statement};
use super::{guard, tokens};
use crate::content::node::Snippet;
use crate::diagnostic::Diagnostic;
use crate::limits;

#[derive(pest_derive::Parser)]
#[grammar = "interpreter/src/syntax/grammar.pest"]
struct Grammar;

/// Rhai's precedence, loosest first.
static OPERATORS: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    let left = |rule| Op::infix(rule, Assoc::Left);
    PrattParser::new()
        .op(left(Rule::or))
        .op(left(Rule::and) | left(Rule::intersect))
        .op(left(Rule::equal))
        .op(left(Rule::is_in) | left(Rule::not_in))
        .op(left(Rule::compare))
        .op(left(Rule::range))
        .op(left(Rule::add))
        .op(left(Rule::multiply))
});

type Parsed<T> = Result<T, Diagnostic>;

pub(crate) fn parse_script(snippet: &Snippet) -> Parsed<Block> {
    guard::screen_length(snippet)?;
    parse(snippet, &(0..snippet.text.len()), Rule::script, |builder, pair| builder.block(pair))
}

/// What could be read of a text of functions.
#[derive(Default)]
pub(crate) struct ParsedFunctions {
    pub functions: Vec<Function>,
    pub faults: Vec<Diagnostic>,
    /// A slip may have hidden a function's name.
    pub is_incomplete: bool,
}

/// Each function is parsed by itself, so a slip in one hides nothing in another.
pub(crate) fn parse_functions(snippet: &Snippet) -> ParsedFunctions {
    /// A text that is no script at all would otherwise give a fault for each `fn` in it.
    const MOST_FAULTS: usize = 50;
    if let Err(fault) = guard::screen_length(snippet) {
        return ParsedFunctions { functions: Vec::new(), faults: vec![fault], is_incomplete: true };
    }
    let mut parsed = ParsedFunctions::default();
    for part in tokens::function_parts(&snippet.text) {
        if parsed.faults.len() == MOST_FAULTS {
            parsed.is_incomplete = true;
            break;
        }
        let functions = parse(snippet, &part, Rule::functions, |builder, pair| {
            parts(pair).map(|function| builder.function(function)).collect::<Parsed<Vec<_>>>()
        });
        match functions {
            Ok(functions) => parsed.functions.extend(functions),
            Err(fault) => {
                let heading = heading(snippet, &part);
                // The slip may be a quote or a comment that runs on over other functions.
                parsed.is_incomplete |= heading.is_none() || snippet.text[part].matches("fn ").count() > 1;
                parsed.functions.extend(heading);
                parsed.faults.push(fault);
            }
        }
    }
    parsed
}

/// The name and parameters of the function that starts a part.
fn heading(snippet: &Snippet, part: &At) -> Option<Function> {
    let text = &snippet.text[part.clone()];
    // No more than this, as comments may nest too deeply for the parser.
    let text = &text[..text.find("/*").unwrap_or(text.len())];
    let mut pairs = Grammar::parse(Rule::heading, text).ok()?;
    Builder { snippet, start: part.start }.function(next(&mut pairs)).ok()
}

fn parse<T>(
    snippet: &Snippet,
    part: &At,
    rule: Rule,
    build: impl FnOnce(Builder, Pair<Rule>) -> Parsed<T>,
) -> Parsed<T> {
    guard::screen(snippet, part)?;
    crate::stack::with_room(1 << 20, || match Grammar::parse(rule, &snippet.text[part.clone()]) {
        Ok(mut pairs) => build(Builder { snippet, start: part.start }, next(&mut pairs)),
        Err(error) => Err(guard::explain(snippet, part, &error, rule == Rule::functions)),
    })
}

/// The parts of a pair that carry meaning.
fn parts(pair: Pair<Rule>) -> impl Iterator<Item = Pair<Rule>> {
    use Rule::*;
    pair.into_inner().filter(|part| {
        let bracket = matches!(
            part.as_rule(),
            open_paren | close_paren | open_brace | close_brace | open_bracket | close_bracket | open_record
        );
        let mark = matches!(part.as_rule(), comma | colon | dot | bar | arrow | equals | wildcard | EOI);
        let word = matches!(
            part.as_rule(),
            kw_if | kw_else | kw_switch | kw_while | kw_loop | kw_for | kw_in | kw_return | kw_fn
        );
        !(bracket || mark || word)
    })
}

fn next<'a>(parts: &mut impl Iterator<Item = Pair<'a, Rule>>) -> Pair<'a, Rule> {
    parts.next().expect("the grammar requires this part")
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    snippet: &'a Snippet,
    /// Where in the snippet the parsed part starts.
    start: usize,
}

impl Builder<'_> {
    fn place(&self, pair: &Pair<Rule>) -> At {
        let start = self.start + pair.as_span().start();
        start..start + pair.as_str().trim_end().len()
    }

    fn name(&self, pair: Pair<Rule>) -> Name {
        Name { text: pair.as_str().into(), at: self.place(&pair) }
    }

    fn fault(&self, code: &'static str, message: impl Into<String>, at: &At) -> Diagnostic {
        Diagnostic::error(code, message).at(&self.snippet.locate(at.clone()))
    }

    fn distinct<'n>(&self, names: impl Iterator<Item = &'n Name>) -> Parsed<()> {
        let mut seen = rustc_hash::FxHashSet::default();
        for name in names {
            if !seen.insert(&name.text) {
                return Err(self
                    .fault("duplicate", format!("`{}` is given twice", name.text), &name.at)
                    .help("rename one"));
            }
        }
        Ok(())
    }

    fn function(&self, pair: Pair<Rule>) -> Parsed<Function> {
        let inner = &mut parts(pair);
        let title = self.name(next(inner));
        let parameters: Vec<_> = parts(next(inner)).map(|part| self.name(part)).collect();
        self.distinct(parameters.iter())?;
        let body = inner.next().map(|body| self.block(body)).transpose()?;
        Ok(Function { name: title, parameters, body })
    }

    /// Also makes a block of the single statement after `=>` or a closure's parameter.
    fn block(&self, pair: Pair<Rule>) -> Parsed<Block> {
        let mut block = Block { statements: Vec::new(), open_ended: false, at: self.place(&pair) };
        let inner =
            if matches!(pair.as_rule(), Rule::block | Rule::script) { parts(pair).collect() } else { vec![pair] };
        for part in inner {
            block.open_ended = part.as_rule() != Rule::semicolon;
            if block.open_ended {
                block.statements.push(self.statement(part)?);
            }
        }
        Ok(block)
    }

    fn statement(&self, pair: Pair<Rule>) -> Parsed<Statement> {
        let rule = pair.as_rule();
        let at = self.place(&pair);
        if matches!(rule, Rule::if_else | Rule::switch | Rule::block | Rule::expression) {
            return Ok(Statement::Expr(self.expr(pair)?));
        }
        let inner = &mut parts(pair).peekable();
        Ok(match rule {
            Rule::binding => {
                let constant = next(inner).as_rule() == Rule::kw_const;
                Statement::Let { name: self.name(next(inner)), value: self.expr(next(inner))?, constant }
            }
            Rule::while_loop => {
                Statement::While { condition: Some(self.expr(next(inner))?), body: self.block(next(inner))? }
            }
            Rule::endless_loop => Statement::While { condition: None, body: self.block(next(inner))? },
            Rule::for_loop => {
                let item = self.name(next(inner));
                let counter = inner.next_if(|part| part.as_rule() == Rule::name).map(|part| self.name(part));
                self.distinct([&item].into_iter().chain(&counter))?;
                Statement::For { item, counter, items: self.expr(next(inner))?, body: self.block(next(inner))? }
            }
            Rule::break_loop => Statement::Break(at),
            Rule::continue_loop => Statement::Continue(at),
            Rule::return_value => Statement::Return(inner.next().map(|part| self.expr(part)).transpose()?, at),
            _ => {
                let target = self.expr(next(inner))?;
                let Some(assign) = inner.next() else { return Ok(Statement::Expr(target)) };
                let operator = Operator::of(assign.as_str().trim_end_matches('='));
                Statement::Assign { target, operator, value: self.expr(next(inner))?, at: self.place(&assign) }
            }
        })
    }

    fn node(&self, form: Form, at: At) -> Parsed<Expr> {
        let highest = |exprs: &[Expr]| exprs.iter().map(|expr| expr.height).max().unwrap_or(0);
        let height = 1 + match &form {
            Form::Property(inner, _) | Form::Not(inner) | Form::Negate(inner) => inner.height,
            Form::Index(left, right) | Form::Binary { left, right, .. } => left.height.max(right.height),
            Form::Method(receiver, _, arguments) => receiver.height.max(highest(arguments)),
            Form::Call(_, items) | Form::List(items) | Form::Template(items) => highest(items),
            Form::Record(members) => members.iter().map(|(_, value)| value.height).max().unwrap_or(0),
            Form::Block(block) | Form::Closure(_, block) => block.height(),
            // Each branch is one level inside the one before, as in a chain of `else if`.
            Form::If { branches, otherwise } => {
                let heights = branches.iter().map(|(condition, block)| condition.height.max(block.height()));
                chain_height(heights.chain(otherwise.iter().map(Block::height)))
            }
            Form::Switch(subject, arms) => subject.height.max(chain_height(arms.iter().map(|(_, arm)| arm.height()))),
            Form::Nothing | Form::Bool(_) | Form::Number(_) | Form::Decimal(_) | Form::Text(_) | Form::Variable(_) => 0,
        };
        if height > limits::SCRIPT_DEPTH {
            let message = format!("an expression may have {} levels or links", limits::SCRIPT_DEPTH);
            return Err(self.fault("limit", message, &at).help("name its parts with `let`"));
        }
        Ok(Expr { form, at, height })
    }

    fn exprs(&self, pair: Pair<Rule>) -> Parsed<Vec<Expr>> {
        parts(pair).map(|part| self.expr(part)).collect()
    }

    fn expr(&self, pair: Pair<Rule>) -> Parsed<Expr> {
        let at = self.place(&pair);
        let text = pair.as_str();
        let too_large = || self.fault("limit", "this number is too large", &at).help("numbers have up to 18 digits");
        let form = match pair.as_rule() {
            Rule::expression => return self.operators(pair),
            Rule::operand => return self.operand(pair),
            Rule::group | Rule::slot => return Ok(Expr { at, ..self.expr(next(&mut parts(pair)))? }),
            Rule::pattern => return self.expr(next(&mut parts(pair))),
            Rule::number => Form::Number(text.replace('_', "").parse().map_err(|_| too_large())?),
            Rule::decimal => Form::Decimal(crate::value::parse_decimal(&text.replace('_', "")).ok_or_else(too_large)?),
            Rule::nothing => Form::Nothing,
            Rule::boolean => Form::Bool(text == "true"),
            Rule::string => Form::Text(unescape(&text[1..text.len() - 1])),
            Rule::template_text => Form::Text(text.into()),
            Rule::template => Form::Template(self.exprs(pair)?),
            Rule::list => Form::List(self.exprs(pair)?),
            Rule::name => Form::Variable(self.name(pair)),
            Rule::block => Form::Block(self.block(pair)?),
            Rule::record => self.record(pair)?,
            Rule::if_else => self.if_else(pair)?,
            Rule::switch => self.switch(pair)?,
            rule => {
                let inner = &mut parts(pair);
                let first = self.name(next(inner));
                match rule {
                    Rule::call => Form::Call(first, self.exprs(next(inner))?),
                    _ => Form::Closure(first, self.block(next(inner))?),
                }
            }
        };
        self.node(form, at)
    }

    fn operators(&self, pair: Pair<Rule>) -> Parsed<Expr> {
        OPERATORS
            .map_primary(|operand| self.expr(operand))
            .map_infix(|left, symbol, right| {
                let (left, right) = (Box::new(left?), Box::new(right?));
                let operator = Operator::of(symbol.as_str()).expect("the grammar has no other operator");
                let at = left.at.start..right.at.end;
                self.node(Form::Binary { left, operator, operator_at: self.place(&symbol), right }, at)
            })
            .parse(pair.into_inner())
    }

    fn operand(&self, pair: Pair<Rule>) -> Parsed<Expr> {
        let inner = &mut pair.into_inner().peekable();
        let is_prefix = |part: &Pair<Rule>| matches!(part.as_rule(), Rule::not | Rule::minus);
        let prefixes: Vec<_> = std::iter::from_fn(|| inner.next_if(is_prefix)).collect();
        let mut expr = self.expr(next(inner))?;
        for link in inner {
            let rule = link.as_rule();
            let at = expr.at.start..self.place(&link).end;
            let receiver = Box::new(expr);
            let link = &mut parts(link);
            let form = match rule {
                Rule::index => Form::Index(receiver, Box::new(self.expr(next(link))?)),
                Rule::property => Form::Property(receiver, self.name(next(link))),
                _ => Form::Method(receiver, self.name(next(link)), self.exprs(next(link))?),
            };
            expr = self.node(form, at)?;
        }
        for prefix in prefixes.iter().rev() {
            let at = self.place(prefix).start..expr.at.end;
            let wrap = if prefix.as_rule() == Rule::not { Form::Not } else { Form::Negate };
            expr = self.node(wrap(Box::new(expr)), at)?;
        }
        Ok(expr)
    }

    fn record(&self, pair: Pair<Rule>) -> Parsed<Form> {
        let mut members = Vec::new();
        for member in parts(pair) {
            let inner = &mut parts(member);
            members.push((self.name(next(inner)), self.expr(next(inner))?));
        }
        self.distinct(members.iter().map(|(name, _)| name))?;
        Ok(Form::Record(members))
    }

    fn if_else(&self, pair: Pair<Rule>) -> Parsed<Form> {
        let inner = &mut parts(pair).peekable();
        let mut branches = Vec::new();
        while let Some(condition) = inner.next_if(|part| part.as_rule() == Rule::expression) {
            branches.push((self.expr(condition)?, self.block(next(inner))?));
        }
        Ok(Form::If { branches, otherwise: inner.next().map(|block| self.block(block)).transpose()? })
    }

    fn switch(&self, pair: Pair<Rule>) -> Parsed<Form> {
        let inner = &mut parts(pair);
        let subject = Box::new(self.expr(next(inner))?);
        let mut arms: Vec<(Vec<Expr>, Block)> = Vec::new();
        for arm in inner {
            if arms.last().is_some_and(|(patterns, _)| patterns.is_empty()) {
                return Err(self
                    .fault("syntax", "this arm comes after `_`", &self.place(&arm))
                    .help("put `_ =>` last"));
            }
            let arm = &mut parts(arm).peekable();
            let patterns = std::iter::from_fn(|| arm.next_if(|part| part.as_rule() == Rule::pattern));
            arms.push((patterns.map(|pattern| self.expr(pattern)).collect::<Parsed<_>>()?, self.block(next(arm))?));
        }
        Ok(Form::Switch(subject, arms))
    }
}

fn chain_height(links: impl Iterator<Item = usize>) -> usize {
    links.enumerate().map(|(index, height)| index + height).max().unwrap_or(0)
}

fn unescape(text: &str) -> String {
    let mut chars = text.chars();
    let unescaped = std::iter::from_fn(|| match chars.next()? {
        '\\' => match chars.next()? {
            'n' => Some('\n'),
            't' => Some('\t'),
            other => Some(other),
        },
        plain => Some(plain),
    });
    unescaped.collect()
}
