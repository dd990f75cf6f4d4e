//! Writes odd rulesets, which mix every way of working with cells and cards. All that a script works out ends up in
//! the legal moves or in `game.total`, which is a legal move too.

use crate::table::rng::Rng;

const BOARDS: [&str; 14] = [
    "{ square: [4, 3], rows: up }",
    "{ hex_rectangle: [3, 4] }",
    "{ square: [3, 3], edges: true }",
    "{ square: [4, 3] }",
    "{ square: [1, 5], diagonals: true }",
    "{ square: [8, 8], diagonals: true }",
    "{ square: [13, 12] }",
    "{ square: [19, 19] }",
    "{ square: [3, 3], per: seat }",
    "{ square: [4, 3], map: \". - . .\\n. . . -\\n. . . .\" }",
    "{ square: [4, 4], stacks: true }",
    "{ hex: 2 }",
    "{ open: square }",
    "{ open: square, diagonals: true }",
];

/// In a form, each of these letters stands for an expression: a number, a truth, a seat, a cell, a card, or a list of
/// cells, cards or numbers. `@` is a board, and `$` a direction.
const SORTS: [char; 8] = ['N', 'B', 'S', 'X', 'K', 'C', 'D', 'L'];

fn forms(sort: char, is_open: bool) -> Vec<&'static str> {
    let (anywhere, on_bounded_boards) = match sort {
        'N' => (
            "(C).len|(D).len|(L).len|N + N|N - N|(N) * (N) % 7|(N) / 2|(N) / (N + 9)|min(N, N)|(X).column|(X).row|(X).mud|\
             (K).size|(K).wear|(K).weight|(game.notes + [1]).len|game.fixed[N % 3]|(S).coins|(S).stash|(S).pot|(S).team.len|(S).rivals.len|(S).index|game.turn|game.round|game.repetitions|game.counts[N % 3]|supposed(C, N)|game.own.len|(D).sum(\"size\")|(D).sum(\"wear\")|\
             (C).sum(¦c¦ c.mud + N)|(C).count(¦c¦ c.row > N)|(D).count(¦k¦ k.owner == S)|(L).sum()|(L + [3])[N % 1]|\
             (L + [1]).last|(D).longest_path(\"size\")|(C).groups.len|(C).index_of(X)|(X).distance(X)|(X).distance(or_first(@.cards.first))|depth(N % 4)|tax(S)",
            "",
        ),
        'B' => (
            "N < N|N <= N|N > N|N >= N|(N) == (N)|(N) != (N)|B && B|(B ¦¦ B)|!(B)|(C).is_empty|(D).is_empty|(X).is_empty|\
             (X) in (C)|(K) in (D)|(X).step($) in (C)|(N) in (L)|(C).has_line(N)|(D).has_line(2)|(C) == (C)|(D) == (D)|\
             (C).any(¦c¦ c.mud > N)|(D).all(¦k¦ k.size > N)|game.own.is_empty|game.own.first == ()|(X).card == ()",
            "",
        ),
        'S' => ("me|me.next|p1|game.active|owner_of(K)", ""),
        'X' => (
            "or_middle((C).first)|or_middle((C).last)|or_middle((X).step($))|or_middle(@.cell(N, N))|or_middle((K).cell)",
            "",
        ),
        'K' => ("or_first((D).first)|or_first((D).last)|or_first((X).card)", ""),
        'C' => (
            "@.filled|[X]|[X, X]|(C) + (C)|(C) + (X)|(C) - (C)|(C) - (X)|((C) & (C))|(C).around|(X).around|(C).empty|\
             (C).filled|(D).cells|(D).around|(C).reach(N % 4)|(X).reach(2, C)|(C).flood(C)|(X).rays($, N % 6)|\
             (X).rays($, 4, C)|(C).rays(@.directions, 2, C)|(C).filter(¦c¦ c.column > N)|(C).map(¦c¦ c.step($))|\
             (C).in_lines(N)|(C).map(¦c¦ c.ahead(N))|(C).where(\"mud\", N)|(C).highest(\"mud\")|often(C, C)|(C).distinct|(C).reversed|(C).top(3)|(C).sorted(¦c¦ c.mud)|game.marked|near(C)|one_by_one(C)|sites(K)|some(B, C)",
            "@.cells|@.empty|@.empty|@.column(N)|@.row(N)",
        ),
        'D' => (
            "@.cards|@.stone|@.tree|game.own.cards|[K]|(D) + (D)|(D) - (D)|(D) - (K)|((D) & (D))|(D) - (C)|((D) & (C))|(C).cards|\
             (C).adjacent|(X).adjacent|(D).owned_by(S)|(D).owned_by(seats)|(D).tree|(D).where(\"size\", N)|\
             (D).where(\"size\", L)|(D).except(\"colour\", \"red\")|(D).where(\"tags\", [\"wet\", \"old\"])|\
             (D).where(\"wear\", 0)|(D).at_least(\"size\", N)|(D).at_most(\"colour\", \"green\")|\
             (D).between(\"size\", N, N)|(C).flood(D)|(D).older_than(K)|(D).filter(¦k¦ k.size > N)|(D).highest(\"size\")|\
             (D).bare|(D).face_up|(D).attached|mine(S)|(S).held.cards|(D).lowest(measure(B))",
            "",
        ),
        _ => (
            "[N, N]|L + L|(L) - (L)|(C).columns|(C).map(¦c¦ c.row)|(1..4).filter(¦n¦ n != N)|(D).values(\"size\")|game.notes",
            "",
        ),
    };
    let bounded = on_bounded_boards.split_terminator('|').filter(|_| !is_open);
    anywhere.split('|').chain(bounded).collect()
}

fn plain(sort: char) -> &'static [&'static str] {
    match sort {
        'N' => &["0", "1", "2", "3", "-1"],
        'B' => &["true", "false", "game.turn % 2 == 0"],
        'S' => &["me", "me.next"],
        'X' => &["@.cell(1, 1)", "or_middle(@.filled.last)"],
        'K' => &["or_first(@.cards.last)", "game.own.last"],
        'C' => &["@.filled", "@.filled.around", "@.owned_by(me).cells"],
        'D' => &["@.cards", "@.stone", "@.owned_by(me)"],
        _ => &["[1, 2]", "[3]"],
    }
}

const CHANGES: [&str; 20] = [
    "game.counts[N % 3] = N % 5;",
    "(S).stash = (N) % 5; (S).pot += 1; if B { (S).reveal(\"stash\", S); }",
    "(D).hide_from(S); (D).show_to(S);",
    "(D).reveal(measure(B), S); (D).reveal_which(\"colour\", \"red\");",
    "(S).held.create(\"rock\"); seats.pass_round(\"held\");",
    "(S).held.top(1).move_to(game.own, 0);",
    "note(me.choose_secretly(\"guess\", 0..3)); (S).tell(`${N}`);",
    "note(seats.who_will(\"object\").len);",
    "for c in (C).empty.distinct.top(2) { c.create(\"pebble\", S); }",
    "for c in (C).empty.sample(1) { c.create(\"oak\", S); }",
    "for c in (C).empty.top(1) { for k in (D).owned_by(seats).top(1) { k.move_to(c); } }",
    "(D).owned_by(seats).top(1).destroy();",
    "for k in (D).owned_by(seats) { k.owner = S; }",
    "for k in (D).top(2) { k.wear += 1; }",
    "for c in C { c.mud = (c.mud + 1) % 3; }",
    "(S).coins = (N) % 5;",
    "game.marked = (C).top(4);",
    "game.notes = (L).top(3); game.notes += [1]; game.notes[0] = N % 3;",
    "game.total += roll(); if B { note_cells([me.choose(\"pick\", C + @.cell(1, 1))]); }",
    "for k in @.stone.top(1) { if k.attached.len < 2 { k.create(\"ATTACHED\"); } }",
];

pub(super) struct Writer {
    rng: Rng,
    board: &'static str,
    /// Each with its sort and whether it may be assigned.
    variables: Vec<(String, char, bool)>,
    /// The functions that may be called, each with the sorts of its result and of its parameter.
    functions: Vec<(String, char, char)>,
    is_in_loop: bool,
    may_change: bool,
    /// The sort that the function which is being written returns.
    returns: Option<char>,
}

impl Writer {
    pub fn ruleset(seed: u64) -> String {
        let board = BOARDS[seed as usize % BOARDS.len()];
        let (variables, functions) = (Vec::new(), Vec::new());
        Self { rng: Rng::new(seed), board, variables, functions, is_in_loop: false, may_change: false, returns: None }
            .write()
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.below(items.len())]
    }

    fn expression(&mut self, sort: char, depth: usize) -> String {
        let in_sight =
            Vec::from_iter(self.variables.iter().filter(|(_, of, _)| *of == sort).map(|(name, ..)| name.clone()));
        let function = self.functions.iter().rfind(|(_, gives, _)| *gives == sort).cloned();
        match (self.rng.below(if depth == 0 { 3 } else { 16 }), function) {
            (0 | 1, _) if !in_sight.is_empty() => in_sight[self.rng.below(in_sight.len())].clone(),
            (0..=2, _) => self.one_of(plain(sort), 0),
            (3, _) => self.fill(&format!("(if B {{ {sort} }} else {{ {sort} }})"), depth),
            (4 | 5, Some((name, _, takes))) => self.fill(&format!("{name}({takes})"), depth),
            _ => self.one_of(&forms(sort, self.board.contains("open")), depth),
        }
    }

    fn one_of(&mut self, forms: &[&str], depth: usize) -> String {
        let form = self.pick(forms);
        self.fill(form, depth)
    }

    fn fill(&mut self, form: &str, depth: usize) -> String {
        let mut text = String::new();
        for c in form.replace("ATTACHED", self.pick(&["moss", "moss", "moss", "pebble"])).chars() {
            match c {
                '¦' => text.push('|'),
                '@' if self.board.contains("per") => text += self.pick(&["me.board", "me.board", "me.next.board"]),
                '@' => text += "board",
                '$' if self.board.contains("hex") => {
                    text += self.pick(&["\"east\"", "\"south-west\"", "\"north-west\""])
                }
                '$' => text += self.pick(&["\"east\"", "\"south-west\"", "\"north\"", "\"west\"", "\"north-east\""]),
                _ if SORTS.contains(&c) => text += &self.expression(c, depth.saturating_sub(1)),
                _ => text.push(c),
            }
        }
        text
    }

    /// Ends with `last`, which is a form.
    fn block(&mut self, depth: usize, last: &str) -> String {
        let in_sight = self.variables.len();
        let statements = Vec::from_iter((0..1 + self.rng.below(3)).map(|_| self.statement(depth)));
        let block = format!("{{ {} {} }}", statements.join(" "), self.fill(last, 3));
        self.variables.truncate(in_sight);
        block
    }

    fn statement(&mut self, depth: usize) -> String {
        let name = format!("v{}", self.variables.len());
        let assignable = Vec::from_iter(self.variables.iter().filter(|(.., may_be_set)| *may_be_set).cloned());
        match self.rng.below(if depth == 0 { 8 } else { 13 }) {
            0 | 1 if !assignable.is_empty() => {
                let (name, sort, _) = &assignable[self.rng.below(assignable.len())];
                let operator = if "CD".contains(*sort) { self.pick(&["=", "+=", "-="]) } else { "=" };
                self.fill(&format!("{name} {operator} {sort};"), 3)
            }
            2 | 3 if self.may_change => self.one_of(&CHANGES, 3),
            4 | 5 if self.may_change => {
                self.one_of(&["note(N);", "note_cells(C);", "note_cards(D);", "if B { note(1); }"], 4)
            }
            6 if self.is_in_loop => self.one_of(&["if B { break; }", "if B { continue; }"], 2),
            7 if let Some(sort) = self.returns => self.fill(&format!("if B {{ return {sort}; }}"), 3),
            8 | 9 => format!(
                "if {} {} else {}",
                self.expression('B', 2),
                self.block(depth - 1, ""),
                self.block(depth - 1, "")
            ),
            10..=12 => {
                let (items, sort) =
                    self.pick(&[("C", 'X'), ("(C).top(3)", 'X'), ("D", 'K'), ("0..(N) % 4", 'N'), ("L", 'N')]);
                let (items, was_in_loop) = (self.fill(items, 2), std::mem::replace(&mut self.is_in_loop, true));
                self.variables.extend([(name.clone(), sort, false), (format!("{name}_count"), 'N', false)]);
                let body = self.block(0, "");
                self.variables.truncate(self.variables.len() - 2);
                self.is_in_loop = was_in_loop;
                format!("for ({name}, {name}_count) in {items} {body}")
            }
            _ => {
                let sort = self.pick(&['C', 'C', 'C', 'D', 'D', 'N', 'X', 'B']);
                let value = self.expression(sort, 3);
                self.variables.push((name.clone(), sort, true));
                format!("let {name} = {value};")
            }
        }
    }

    fn function(&mut self, gives: char) -> String {
        let (name, takes) = (format!("f{}", self.functions.len()), self.pick(&['C', 'D', 'X', 'N']));
        self.variables.push(("given".into(), takes, true));
        self.returns = Some(gives);
        let body = self.block(1, &gives.to_string());
        self.returns = None;
        self.variables.clear();
        self.functions.push((name.clone(), gives, takes));
        format!("fn {name}(given) {body}")
    }

    fn write(&mut self) -> String {
        let functions = ['C', 'D', 'N', 'C', 'B'].map(|gives| self.function(gives)).join("\n  ");
        let [cells, cards, numbers, condition] = ['C', 'D', 'L', 'B'].map(|sort| self.expression(sort, 3));
        self.may_change = true;
        let effects = [(); 3].map(|()| self.block(2, "note_cells(C);"));
        let rest = self.fill(include_str!("common.yaml"), 0);
        let actions = format!(
            "actions:\n  total: {{ args: {{ total: '[game.total]' }}, effect: '{}' }}\n  \
             cell: {{ args: {{ cell: '{cells}', number: '{numbers}' }}, effect: '{}' }}\n  \
             card: {{ when: '{condition}', args: {{ card: '{cards}' }}, effect: '{}' }}\n  \
             object: {{ when: game.turn % 2 == 0 }}\n  \
             several: {{ args: {{ some: {{ from: '{cards}', max: 2 }} }}, effect: note_cards(some) }}\n",
            effects[0], effects[1], effects[2]
        );
        format!("format: 1\nboards: {{ board: {} }}\n{actions}{rest}  {functions}\n", self.board)
    }
}
