//! What a ruleset declares: players, options, variables and signals.

use indexmap::IndexMap;

use super::Checker;
use super::literals::{blank, common_type, infer};
use crate::content::de::Named;
use crate::content::node::{Node, Word};
use crate::content::spec::{OptionSpec, Per, RulesetSpec, SeenBy, VarSpec};
use crate::content::yaml;
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::limits;
use crate::rules::names::Symbol;
use crate::rules::types::Type;
use crate::rules::{GameOption, Players, Role, Signal, Var, domain};
use crate::table::ids::{Seat, Thing};
use crate::value::Value;

const ALWAYS_ASK: &str = "always_ask";

/// The value that an option is given from outside the game's files, as if it were written in them.
fn as_if_written(name: &str, value: &serde_json::Value, ty: &Type) -> Node {
    let written = value.as_str().map_or_else(|| value.to_string(), String::from);
    let source = Source::new(format!("option {name}"), &written);
    match yaml::parse(&source) {
        Ok(node) if !matches!(ty, Type::Text(_)) => node,
        _ => Node::plain(&written, &Span::whole(&source)),
    }
}

impl Checker {
    pub(super) fn declare(&mut self, spec: &RulesetSpec, first_line: &Span) {
        self.rules.title = spec.name.as_ref().map_or(self.rules.origin.name.clone(), Word::to_string);
        self.rules.about = spec.about.as_ref().map(Word::to_string).unwrap_or_default();
        self.declare_players(spec.players.as_ref(), first_line);
        self.declare_fixed_teams(&spec.teams);
        self.name_kinds(&spec.kinds);
        self.declare_boards(&spec.boards);
        self.declare_zones(&spec.zones);
        for (name, var) in spec.vars.iter() {
            if self.declare_var(name, var, Per::Game).is_some() {
                let fault = Diagnostic::error("wrong-value", "a card's variable is declared with its kind or the card");
                self.report(fault.at(&name.span).help("move it to `vars` there"));
            }
        }
        self.declare_signals(&spec.signals);
        self.declare_kinds(&spec.kinds, &spec.abilities);
        self.declare_options(&spec.options, first_line);
        for (name, _) in spec.actions.iter() {
            self.require_word(name);
            self.define_listed(domain::ACTION, name);
        }
    }

    fn declare_players(&mut self, node: Option<&Node>, first_line: &Span) {
        self.rules.players = Players { least: 1, most: 1 };
        let Some(node) = node else {
            let fault = Diagnostic::error("missing-key", "the ruleset does not say how many play").at(first_line);
            return self.report(fault.help("add `players: 2`, or `players: [2, 4]` for two to four"));
        };
        let Some(counts) = self.read::<Vec<u32>>(node) else { return };
        let (least, most) = (*counts.first().unwrap_or(&0) as usize, *counts.last().unwrap_or(&0) as usize);
        if counts.len() > 2 || least == 0 || least > most || most > limits::SEATS {
            let expected = format!("a number of players from 1 to {}, or the least and the most", limits::SEATS);
            return self.report(node.mismatch(&expected).help("write `players: 2`, or `players: [2, 4]`"));
        }
        self.rules.players = Players { least, most };
    }

    fn declare_options(&mut self, options: &Named<OptionSpec>, first_line: &Span) {
        let content = self.rules.origin.content.clone();
        let has_reactions = self.rules.kinds.values().any(|kind| kind.announce.is_some())
            || self.abilities.values().any(|ability| ability.behaviour.reacts.is_some())
            || self.kinds.iter().any(|kind| kind.behaviour.reacts.is_some())
            || content.cards.values().any(|card| card.get("reacts").is_some());
        for (name, option) in options.iter() {
            self.declare_option(name, option);
        }
        if has_reactions && !options.iter().any(|(name, _)| &**name == ALWAYS_ASK) {
            self.declare_always_ask(first_line);
        }
        for name in self.rules.origin.options.keys().filter(|&name| !self.rules.options.contains_key(name.as_str())) {
            let fault = Diagnostic::error("wrong-option", format!("{} has no option `{name}`", self.rules.origin.name));
            self.faults.push(fault.suggest(name, self.rules.options.keys()));
        }
        self.rules.flow.always_ask = self.rules.options.get(ALWAYS_ASK).is_some_and(|option| option.value == 1);
    }

    fn declare_always_ask(&mut self, first_line: &Span) {
        let text = "Ask every seat that holds a card whether it reacts, so that being asked tells nothing.";
        let default = Node::plain("false", first_line);
        let option = OptionSpec { default, one_of: Vec::new(), min: None, max: None, text: Some(text.into()) };
        self.declare_option(&Word { text: ALWAYS_ASK.into(), span: first_line.clone() }, &option);
    }

    fn declare_option(&mut self, name: &Word, option: &OptionSpec) {
        self.require_identifier(name);
        // A mod's value is held to the type of the first one.
        let first = std::iter::successors(Some(&option.default), |node| node.replaced.as_deref()).last();
        let mut ty = infer(first.filter(|first| first.text().is_some()).unwrap_or(&option.default));
        if !option.one_of.is_empty() {
            let listed =
                Type::Text(Some(self.domain(&format!("a choice of `{name}`"), option.one_of.iter().map(|w| &**w))));
            ty = if ty.item().is_some() { listed.list() } else { listed };
        }
        let before = self.faults.len();
        let outside = self.rules.origin.options.get(&**name).map(|value| as_if_written(name, value, &ty));
        let node = outside.as_ref().unwrap_or(&option.default);
        let value = self.literal(node, &ty);
        if ty == Type::Number && self.faults.len() == before {
            self.check_range(node, value, option.min, option.max);
        }
        // A value from outside is in no file, so its fault names the option in place of a line.
        if outside.is_some() {
            for fault in &mut self.faults[before..] {
                fault.code = "wrong-option";
                fault.message = format!("the option `{name}`: {}", fault.message);
                fault.span = None;
            }
        }
        self.rules.names.define(Symbol::Option(self.rules.options.len()), &name.span);
        self.rules.options.insert(name.text.clone(), GameOption { value, ty, text: option.text.clone() });
    }

    /// The holders of something declared `per: seat`, or the one holder of something shared: nobody.
    pub(super) fn holders(&mut self, name: &Word, per: Option<Per>) -> Vec<Option<Seat>> {
        self.require_identifier(name);
        self.require_free(name, per == Some(Per::Seat));
        match per {
            Some(Per::Seat) => return (0..self.rules.players.most).map(|seat| Some(Seat::at(seat))).collect(),
            Some(Per::Game) | None => {}
            Some(_) => {
                self.report(Diagnostic::error("wrong-value", "this is either shared or `per: seat`").at(&name.span))
            }
        }
        vec![None]
    }

    pub(super) fn require_holder(&mut self, name: &Word, seen_by: SeenBy, has_holder: bool) {
        if !has_holder && matches!(seen_by, SeenBy::Holder | SeenBy::Others) {
            let fault = Diagnostic::error("wrong-value", format!("`{name}` is shared, and so has no holder"));
            self.report(fault.at(&name.span).help("add `per: seat`, or let it be seen by `all` or `nobody`"));
        }
    }

    fn check_viewers_of_var(&mut self, name: &Word, seen_by: SeenBy, per: Per) {
        let (message, help) = match (seen_by, per) {
            (SeenBy::All, _) => return,
            (_, Per::Card) => {
                ("a card's variable is seen by those who see the card", "remove `seen_by`, and hide the card")
            }
            (SeenBy::Owner, _) => ("only a card has an owner", "write `seen_by: holder`"),
            (_, Per::Cell) => {
                let has_holder = self.rules.boards.iter().any(|board| board.holder.is_some());
                return self.require_holder(name, seen_by, has_holder);
            }
            _ => return self.require_holder(name, seen_by, per != Per::Game),
        };
        self.report(Diagnostic::error("wrong-value", message).at(&name.span).help(help));
    }

    /// The name and the holder of each zone, board and row of zones.
    pub(super) fn zones_and_boards(&self) -> impl Iterator<Item = (&str, Option<Seat>)> {
        let rules = &self.rules;
        let zones = rules.zones.iter().map(|zone| (&*zone.name, zone.holder));
        let boards = rules.boards.iter().map(|board| (&*board.name, board.holder));
        let rows = rules.zone_rows.iter().map(|(name, row)| (&**name, row[0].holder(rules)));
        zones.chain(boards).chain(rows)
    }

    /// Boards, zones and variables are all reached as `game.name` or `me.name`.
    fn require_free(&mut self, name: &Word, per_seat: bool) {
        if self.zones_and_boards().any(|(known, holder)| known == &**name && holder.is_some() == per_seat) {
            let fault = Diagnostic::error("duplicate", format!("a board or zone is already called `{name}`"));
            self.report(fault.at(&name.span).help("choose another name"));
        }
    }

    /// A card's variable is a field, which is returned with where it starts.
    pub(super) fn declare_var(&mut self, name: &Word, var: &VarSpec, usual: Per) -> Option<(usize, Value)> {
        let per = var.per.unwrap_or(usual);
        let each_turn = var.reset.is_some();
        let quiet = var.quiet;
        self.require_identifier(name);
        self.require_fixed_teams(name, Some(per));
        self.check_viewers_of_var(name, var.seen_by, per);
        let mut ty = self.type_of_var(name, var);
        let is_table = var.keys.is_some() || var.start.as_ref().is_some_and(|start| start.entries().is_some());
        let may_be_long = matches!(per, Per::Game | Per::Seat | Per::Team);
        let is_flat = if is_table {
            may_be_long && ty.depth() == 0
        } else {
            ty.depth() == 0 || (may_be_long && ty.item().is_some_and(|item| item.depth() == 0))
        };
        if !is_flat || *ty.scalar() == Type::Never {
            let fault =
                Diagnostic::error("wrong-value", format!("the variable `{name}` cannot hold this")).at(&name.span);
            self.report(fault.help(
                "one of the game or a seat may hold a plain list, as in `{ type: cells }`, or a table; any other holds one value",
            ));
            ty = Type::Unknown;
        }
        let (ty, start) = match &var.start {
            _ if is_table && ty != Type::Unknown => self.table_at_start(name, var, ty),
            Some(start) => (ty.clone(), self.literal(start, &ty)),
            None => (ty.clone(), blank(&ty)),
        };
        if per == Per::Card {
            return Some((self.field(name, ty, Role::Variable { each_turn, quiet }), start));
        }
        self.require_free(name, matches!(per, Per::Seat | Per::Team));
        if per == Per::Cell && self.rules.cell_fields.contains_key(&name.text) {
            let fault = Diagnostic::error("duplicate", format!("a place or a route already has the field `{name}`"));
            self.report(fault.at(&name.span).help("choose another name, and copy the field in `setup`"));
        }
        let slot = self.rules.slot_count(ty.depth() > 0);
        let index = self.rules.vars.get_index_of(&name.text).unwrap_or(self.rules.vars.len());
        self.rules.names.define(Symbol::Variable(index), &name.span);
        match self.rules.vars.get(&name.text) {
            // Several cards may each declare the variable that they share.
            Some(known) if known.ty == ty && known.per == per && known.seen_by == var.seen_by => {}
            Some(_) => {
                let fault = Diagnostic::error("duplicate", format!("another variable is already called `{name}`"));
                self.report(fault.at(&name.span).help("choose another name"));
            }
            None => {
                let in_position = var.in_position.unwrap_or(true);
                let dice = var.is_dice();
                let declared = Var { ty, per, slot, start, each_turn, quiet, seen_by: var.seen_by, dice, in_position };
                self.rules.vars.insert(name.text.clone(), declared);
            }
        }
        None
    }

    /// For a table, the type of what it holds.
    fn type_of_var(&mut self, name: &Word, var: &VarSpec) -> Type {
        let ty = match (&var.r#type, &var.start) {
            _ if var.is_dice() => Type::Number.list(),
            (Some(word), _) => self.type_named(word),
            (None, Some(start)) => match start.entries() {
                Some(entries) if entries.is_empty() => Type::Number,
                Some(entries) => common_type(entries.values()),
                None => infer(start),
            },
            (None, None) => Type::Number,
        };
        if var.one_of.is_empty() {
            return ty;
        }
        let mut words = Vec::from_iter(var.one_of.iter().map(|word| &**word));
        if var.start.is_none() {
            words.push("");
        }
        let listed = Type::Text(Some(self.domain(&format!("one of the values of `{name}`"), words)));
        if ty.item().is_some() { listed.list() } else { listed }
    }

    /// Its type and its value. Keys that are words are listed, so that a script that misspells one is told.
    fn table_at_start(&mut self, name: &Word, var: &VarSpec, holds: Type) -> (Type, Value) {
        let written = var.start.as_ref().and_then(Node::entries);
        let default = var.start.as_ref().filter(|_| written.is_none());
        let default = default.map_or(blank(&holds), |start| self.literal(start, &holds));
        let type_name = var.keys.as_ref().filter(|keys| keys.text().is_some()).and_then(|keys| self.read::<Word>(keys));
        let listed = var.keys.iter().filter(|_| type_name.is_none()).flat_map(Node::items);
        let mut entries =
            IndexMap::<_, _>::from_iter(listed.map(|key| (key.text().unwrap_or_default(), (key.clone(), None))));
        for (key, value) in written.into_iter().flatten() {
            entries.insert(key, (Node::plain(key, &value.key_span()), Some(value)));
        }
        let key_type = match (type_name, common_type(entries.values().map(|(key, _)| key))) {
            (Some(word), _) => self.type_named(&word),
            (None, Type::Number) => Type::Number,
            (None, Type::Never) => Type::TEXT,
            (None, _) => Type::Text(Some(self.domain(&format!("a key of `{name}`"), entries.keys()))),
        };
        if key_type.depth() > 0 {
            let fault = Diagnostic::error("wrong-value", format!("a key of `{name}` is one value, and no list"));
            self.report(fault.at(&name.span).help("write `keys:` with `text`, `number`, `seat`, `card` or `cell`"));
        }
        let mut stored = vec![default];
        for (key, value) in entries.values() {
            stored.extend([self.literal(key, &key_type), value.map_or(default, |value| self.literal(value, &holds))]);
        }
        (Type::table(key_type, holds), self.rules.constants.put(&stored))
    }

    fn declare_signals(&mut self, signals: &Named<Named<Word>>) {
        let (answer, decline) = (self.text("play"), self.text("pass"));
        let signal = |members: Vec<(String, Type)>| Signal {
            ty: Type::Record(members.into()),
            answer,
            decline,
            heard: false,
            answered: false,
        };
        // In the order of `rules::signal`.
        for (name, member) in [("entered", "card"), ("left", "card"), ("turn_began", "seat"), ("turn_ended", "seat")] {
            self.rules
                .signals
                .insert(name.into(), signal(Vec::from_iter(Type::named(member).map(|ty| (member.into(), ty)))));
        }
        for (name, keys) in signals.iter() {
            let (verbs, members): (Vec<_>, Vec<_>) =
                keys.iter().partition(|(key, _)| matches!(&**key, "answer" | "decline"));
            members.iter().for_each(|(member, _)| self.require_identifier(member));
            let mut declared =
                signal(members.iter().map(|(member, ty)| (member.to_string(), self.type_named(ty))).collect());
            for (key, verb) in verbs {
                self.require_word(verb);
                match &**key {
                    "answer" => declared.answer = self.text(verb),
                    _ => declared.decline = self.text(verb),
                }
            }
            let (index, earlier) = self.rules.signals.insert_full(name.text.clone(), declared);
            self.rules.names.define(Symbol::Signal(index), &name.span);
            if earlier.is_some() {
                let fault = Diagnostic::error("duplicate", format!("the engine itself raises `{name}`"));
                self.report(fault.at(&name.span).help("remove this line: cards can hear it as it is"));
            }
        }
    }

    pub(super) fn signal(&mut self, name: &str, place: impl FnOnce() -> Span) -> Option<usize> {
        let found = self.rules.signals.get_index_of(name);
        if found.is_none() {
            let fault = Diagnostic::error("unknown-signal", format!("there is no signal `{name}`"));
            self.faults.push(fault.at(&place()).suggest(name, self.rules.signals.keys()));
        }
        found
    }
}
