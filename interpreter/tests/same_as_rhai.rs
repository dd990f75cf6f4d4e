//! A script means what it means in Rhai. Generated scripts of numbers, truths, texts, lists and control flow are run
//! as written, by us and by a stock Rhai engine, and must say the same. `docs/scripts.md` lists the differences that
//! are meant, which the generator stays clear of. `SCRIPTS_COMPARED=20000` tries more.

use std::cell::RefCell;
use std::rc::Rc;

use cardwright::{Game, Ruleset, Setup, Variant};

use crate::support::{Project, Random};

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Whole,
    /// A whole number or a decimal, as the path through the script decides.
    Number,
    Truth,
    Text,
    Wholes,
    Numbers,
}

use Sort::*;

const SORTS: [Sort; 8] = [Whole, Whole, Number, Number, Truth, Text, Wholes, Numbers];

/// The forms of each sort of expression. A capital stands for an expression of the sort that `Writer::fill` gives it.
fn forms(sort: Sort) -> &'static [&'static str] {
    match sort {
        Whole => &[
            "W + W",
            "W - W",
            "(W) * (W) % 97",
            "(W) / (W)",
            "(W) / 2",
            "(W) % 5",
            "-(W)",
            "-3 - W",
            "abs(W)",
            "min(W, W)",
            "max(W, W)",
            "(L).len",
            "(M).len()",
            "(L + [4])[-1]",
            "(L)[0]",
            "(L).index_of(W)",
            "twice(W)",
        ],
        Number => &[
            "N + N",
            "N - N",
            "(N) * 2",
            "(N) / 2",
            "(N) % 2",
            "-(N)",
            "W",
            "(M + [7])[0]",
            "twice(N)",
            "pick(B, N, N)",
            "#{ a: N, b: N }.b",
        ],
        Truth => &[
            "W < W",
            "N >= N",
            "N == N",
            "(W) != (W)",
            "(T) == (T)",
            "(B) == (B)",
            "B && B",
            "B || B",
            "!(B)",
            "W in L",
            "W !in L",
            "N in M",
            "W in (W)..(W)",
            "W in -2..=1000000",
            "(L) == (L)",
            "(M) == (M)",
            "(L).is_empty",
            "(L).all(|n| n > 1)",
            "[B, B][1]",
        ],
        Text => &["T + T", "T + (W)", "`<${W}|${B}>`", "`${if B { T } else { T }}`", "T + (B)"],
        Wholes => &["[W, W]", "[W]", "L + L", "(L).filter(|n| n % 2 == 0)", "(L).map(|n| n / 2 - 1)"],
        Numbers => &["[N, N]", "M + M", "L", "(M).map(|n| n / 2)", "(M).filter(|n| n > 1)"],
    }
}

fn literals(sort: Sort) -> &'static [&'static str] {
    match sort {
        Whole => &["0", "1", "2", "7", "-3", "12"],
        Number => &["7", "-5", "0.5", "-1.5", "3.0", "1"],
        Truth => &["true", "false"],
        Text => &["\"a\"", "\"b c\"", "\"\""],
        Wholes => &["[1, 2, 3]", "[-4]", "[6, 6]"],
        Numbers => &["[7, 0.5]", "[1.5]", "[3]"],
    }
}

const FUNCTIONS: &str = "fn twice(n) { n + n }\nfn pick(first, a, b) { if first { return a; } b }\n";

struct Writer {
    random: Random,
    /// Each with whether it may be assigned.
    variables: Vec<(String, Sort, bool)>,
    in_loop: bool,
}

impl Writer {
    fn expression(&mut self, sort: Sort, depth: usize) -> String {
        let in_sight = Vec::from_iter(self.variables.iter().filter(|(_, of, _)| *of == sort).map(|(name, ..)| name));
        match self.random.below(if depth == 0 { 3 } else { 12 }) {
            0 | 1 if !in_sight.is_empty() => self.random.pick(&in_sight).to_string(),
            0..=2 => self.random.pick(literals(sort)).to_string(),
            3 => self.fill("(if B { E } else { E })", sort, depth),
            4 => self.fill("(switch W { 0 | 7 => (E), -3 => (E), _ => (E) })", sort, depth),
            _ => {
                let form = *self.random.pick(forms(sort));
                self.fill(form, sort, depth)
            }
        }
    }

    /// `E` stands for an expression of `own` sort.
    fn fill(&mut self, form: &str, own: Sort, depth: usize) -> String {
        let mut text = String::new();
        for c in form.chars() {
            let sorts =
                [('W', Whole), ('N', Number), ('B', Truth), ('T', Text), ('L', Wholes), ('M', Numbers), ('E', own)];
            match sorts.iter().find(|(letter, _)| *letter == c) {
                Some(&(_, sort)) => text += &self.expression(sort, depth - 1),
                None => text.push(c),
            }
        }
        text
    }

    fn block(&mut self, depth: usize) -> String {
        let in_sight = self.variables.len();
        let statements = Vec::from_iter((0..2 + self.random.below(4)).map(|_| self.statement(depth)));
        let said = Vec::from_iter(self.variables.iter().map(|(name, sort, _)| match sort {
            Number => format!("say(`${{{name}}} ${{{name} / 2}}`);"),
            _ => format!("say(`${{{name}}}`);"),
        }));
        self.variables.truncate(in_sight);
        format!("{{\n{}\n{}\n}}", statements.join("\n"), said.join(" "))
    }

    fn loop_body(&mut self, item: Option<Sort>, depth: usize) -> String {
        let was_in_loop = std::mem::replace(&mut self.in_loop, true);
        let in_sight = self.variables.len();
        self.variables.extend(item.map(|sort| (format!("i{depth}"), sort, false)));
        let body = self.block(depth - 1);
        self.variables.truncate(in_sight);
        self.in_loop = was_in_loop;
        body
    }

    fn statement(&mut self, depth: usize) -> String {
        let sort = *self.random.pick(&SORTS);
        match self.random.below(if depth == 0 { 8 } else { 13 }) {
            0..=2 => {
                // A name keeps to one sort, so that it can be declared again over itself.
                let name = format!("v{}{}", sort as usize, self.random.below(2));
                let value = self.expression(sort, 2);
                self.variables.push((name.clone(), sort, true));
                format!("let {name} = {value};")
            }
            3..=5 => self.assignment(),
            6 if self.in_loop => {
                let form = *self.random.pick(&[
                    "if B { break; }",
                    "if B { continue; }",
                    "say(`${if B { break; } else { W }}`);",
                ]);
                self.fill(form, sort, 2)
            }
            6 | 7 => self.fill("say(`${E}`);", sort, 4),
            8 => format!("if {} {} else {}", self.expression(Truth, 2), self.block(depth - 1), self.block(depth - 1)),
            9 => format!(
                "{} {}",
                self.fill(&format!("for i{depth} in (W) % 3..=3"), sort, 2),
                self.loop_body(Some(Whole), depth)
            ),
            10 => {
                format!("for (i{depth}, at) in {} {}", self.expression(Numbers, 1), self.loop_body(Some(Number), depth))
            }
            11 => format!(
                "let round{depth} = 0; while (if round{depth} < 3 {{ round{depth} += 1; true }} else {{ false }}) {}",
                self.loop_body(None, depth)
            ),
            _ => self.fill("if B && B { return; }", sort, 2),
        }
    }

    fn assignment(&mut self) -> String {
        let assignable = Vec::from_iter(self.variables.iter().filter(|(.., may_be_set)| *may_be_set).cloned());
        if assignable.is_empty() {
            return String::new();
        }
        let (name, sort, _) = self.random.pick(&assignable).clone();
        let forms: &[&str] = match sort {
            Whole | Number => &[
                "x = E;",
                "x += E;",
                "x -= E;",
                "x /= 2;",
                "x += if B { x = E; E } else { E };",
                "x = (x) * 1 + if B { x = E; 1 } else { 0 };",
            ],
            Truth => &["x = E;"],
            Text => &["x = E;", "x += W;"],
            Wholes => &["x = E;", "x.push(W);", "x[0] = W;", "x[-1] += W;", "x += [W];"],
            Numbers => &["x = E;", "x.push(N);", "x[0] = N;", "x[-1] /= 2;"],
        };
        let form = self.random.pick(forms).replace('x', &name);
        self.fill(&form, sort, 3)
    }
}

/// What a script says, or `None` if it fails in play.
type Said = Option<Vec<String>>;

fn said_by_us(project: &Project, functions: &str) -> Said {
    project.write("rulesets/game/probe.rhai", functions);
    let rules = Ruleset::load(project.path("rulesets/game").to_str().unwrap(), &Variant::default());
    let rules = rules.unwrap_or_else(|error| panic!("{error}\n{functions}"));
    let game = Game::new(rules, Setup::default()).ok()?;
    let log = game.view("p1").unwrap()["log"].as_array().unwrap().clone();
    Some(log.iter().map(|line| line.as_str().unwrap().to_string()).take_while(|line| line != "Turn 1: p1.").collect())
}

fn said_by_rhai(engine: &mut rhai::Engine, functions: &str) -> Said {
    let said = Rc::new(RefCell::new(Vec::new()));
    let heard = said.clone();
    engine.register_fn("say", move |text: &str| heard.borrow_mut().push(as_we_write_it(text)));
    let ast = engine.compile(format!("{functions}\nprobe();")).unwrap_or_else(|error| panic!("{error}\n{functions}"));
    engine.run_ast(&ast).ok()?;
    Some(said.take())
}

/// We write 3.0 as `3`, and have no -0.
fn as_we_write_it(text: &str) -> String {
    let plain = |word: &str| {
        let number = word.trim_end_matches([',', ']', ' ']);
        match number.strip_suffix(".0") {
            Some(whole) => word.replace(number, &whole.replace("-0", "0")),
            None => word.to_string(),
        }
    };
    text.split_inclusive(' ').map(plain).collect()
}

/// Beyond six places, or the hundred items that we write of a list.
fn is_too_fine_or_long(said: &[String]) -> bool {
    let has_seven_places =
        |line: &String| line.split('.').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() > 6);
    said.iter().any(|line| has_seven_places(line) || line.len() > 250)
}

fn project() -> Project {
    Project::with_game("players: 1\nscripts: [probe.rhai]\nopening: probe()\nactions: { stop: finish() }")
}

#[test]
fn generated_scripts_say_what_they_say_in_rhai() {
    let count = std::env::var("SCRIPTS_COMPARED").map_or(150, |count| count.parse().unwrap());
    let (project, mut engine) = (project(), rhai::Engine::new());
    engine.set_max_expr_depths(0, 0);
    let (mut finished, mut failed) = (0, 0);
    for seed in 0..count {
        let mut writer = Writer { random: Random::new(seed), variables: Vec::new(), in_loop: false };
        let functions = format!("{FUNCTIONS}fn probe() {}", writer.block(2));
        let expected = said_by_rhai(&mut engine, &functions);
        if expected.as_deref().is_some_and(is_too_fine_or_long) {
            continue;
        }
        assert_eq!(said_by_us(&project, &functions), expected, "seed {seed}:\n{functions}");
        *(if expected.is_some() { &mut finished } else { &mut failed }) += 1;
    }
    assert!(finished > count / 2 && failed > 0, "{finished} ran to their end, and {failed} failed in both");
}

#[test]
fn the_corners_where_a_compiler_is_tempted() {
    let project = project();
    for (script, value) in [
        ("let a = 9; let third = a / 2; a = 0.25; third", "4"),
        ("let a = if true { 9 } else { 0.25 }; a / 2", "4"),
        ("let a = if false { 9 } else { 0.25 }; a / 2", "0.125"),
        ("[9, 0.25][0] / 2", "4"),
        ("let a = 1; a *= if true { a = 5; 2 } else { 0 }; a", "10"),
        ("-2.25.floor", "-3"),
        ("- 2.25.floor", "-2"),
        ("5 -2", "3"),
        ("7 in -9000000000..9000000000", "true"),
        ("`${switch 2 { 1 => \"one\", _ => \"more\" }}`", "more"),
    ] {
        let functions = format!("fn value() {{ {script} }}\nfn probe() {{ say(`${{value()}}`); }}");
        assert_eq!(said_by_rhai(&mut rhai::Engine::new(), &functions), Some(vec![value.into()]), "Rhai: {script}");
        assert_eq!(said_by_us(&project, &functions), Some(vec![value.into()]), "{script}");
    }
}
