//! What a name stands for, alone or after a dot. The game's own names come before the API's, so that a
//! new function in the API never changes what a script means.

use super::convert::{implied_call, list_type};
use super::{TextSource, Typed, Typing};
use crate::content::spec::Per;
use crate::diagnostic::nearest;
use crate::engine::api::{API, CallStyle};
use crate::rules::Role;
use crate::rules::names::Symbol;
use crate::rules::tree::{Builtin, Callee, LocalId, Op};
use crate::rules::types::{Type, Which};
use crate::syntax::tree::{At, Expr, Form, Name};
use crate::table::ids::{CardId, Seat, Thing, ZoneId};
use crate::value::Value;

/// What people try first, and the API's word for it.
const HABITS: &[(&[&str], &str)] = &[
    (&["length", "size", "count"], "len"),
    (&["opponents", "enemies"], "others"),
    (&["partners", "allies", "teammates"], "team"),
    (&["opponent", "rival", "enemy"], "next"),
    (&["unique", "uniq", "dedup"], "distinct"),
    (&["trash", "exile", "delete"], "destroy"),
];

/// Of a seat, or of a list of them.
fn captains(seats: &Typed) -> Typed {
    let builtin = if seats.ty == Type::Seat { Builtin::Captain } else { Builtin::Captains };
    Typed::builtin(builtin, [seats], seats.ty.clone(), &seats.at)
}

impl Typing<'_> {
    /// Its position among those in sight.
    pub(super) fn local_named(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local.name == name)
    }

    pub(super) fn variable(&mut self, name: &Name) -> Typed {
        let (text, at) = (name.text.as_str(), &name.at);
        if let Some(position) = self.local_named(text) {
            let local = &self.locals[position];
            let texts = match local.parameter {
                Some(parameter) if *local.ty.scalar() == Type::TEXT => TextSource::Parameter(parameter),
                _ => TextSource::Computed,
            };
            let value = Typed { texts, ..Typed::new(Op::Local(local.id), local.ty.clone(), at) };
            self.mention(Symbol::Local(local.parameter.map_or(local.id, LocalId)), at);
            return value;
        }
        if let Some((_, ty, value)) = self.setting.constants.iter().find(|(known, ..)| &**known == text) {
            return Typed::of_constant(*value, ty.clone(), at);
        }
        let rules = &self.checker.rules;
        let seats = if self.checker.names_all_seats { rules.players.most } else { rules.players.least };
        if let Some(board) = rules.boards.iter().position(|board| &*board.name == text && board.holder.is_none()) {
            self.mention(Symbol::Board(board), at);
            return Typed::of_constant(board as Value, Type::Board, at);
        } else if let Some(seat) =
            (0..seats as Value).find(|&seat| text.starts_with('p') && Seat::of(seat).to_string() == text)
        {
            return Typed::of_constant(seat, Type::Seat, at);
        }
        match text {
            "me" => Typed::new(Op::Me, Type::Seat, at),
            "game" => Typed::of_constant(0, Type::Game, at),
            _ => {
                self.checker.dealt.whole_pool |= text == "pool";
                self.api_call(CallStyle::Global, None, name, &[]).unwrap_or_else(|| self.unknown_variable(name))
            }
        }
    }

    fn unknown_variable(&mut self, name: &Name) -> Typed {
        self.offer_names_in_sight(name);
        let (text, rules) = (name.text.as_str(), &self.checker.rules);
        let fault = self.fault("unknown-variable", format!("nothing here is called `{text}`"), &name.at);
        let which = match self.setting.parameters.first() {
            Some((_, Type::Card(which))) => Some(*which),
            _ => None,
        };
        let fault = match text {
            "True" | "False" => fault.help(format!("write `{}`", text.to_lowercase())),
            "None" | "undefined" => fault.help("write `()` for nothing"),
            "self" => fault.help("a card's scripts call it `card`, and its seat `me`"),
            "options" => fault.help("name one option, as in `options.hand_size`"),
            _ if rules.options.contains_key(text) => fault.help(format!("write `options.{text}`")),
            _ if self.declared_names(&Type::Game).iter().any(|known| known == text) => {
                fault.help(format!("write `game.{text}`"))
            }
            _ if self.declared_names(&Type::Seat).iter().any(|known| known == text) => {
                fault.help(format!("write `me.{text}`"))
            }
            _ if which.is_some_and(|which| self.checker.find_field(which, text).is_some()) => {
                fault.help(format!("write `card.{text}`"))
            }
            _ if self.checker.functions.find(&self.setting.scopes, text).is_some() => {
                fault.help(format!("call it: `{text}(…)`"))
            }
            _ if rules.cards.contains_key(text) => fault.help(format!("a card's id goes in quotes: `\"{text}\"`")),
            _ => {
                let locals = self.locals.iter().rev().map(|local| local.name.as_str());
                let constants = self.setting.constants.iter().map(|(name, ..)| &**name);
                let boards = rules.boards.iter().filter(|board| board.holder.is_none()).map(|board| &*board.name);
                let globals = API
                    .functions
                    .iter()
                    .filter(|function| function.style == CallStyle::Global)
                    .map(|function| function.name);
                fault.suggest(
                    text,
                    locals.chain(constants).chain(boards).chain(["me", "game", "options"]).chain(globals),
                )
            }
        };
        self.report(fault, &name.at)
    }

    pub(super) fn is_global(&self, expr: &Expr, name: &str) -> bool {
        matches!(&expr.form, Form::Variable(variable) if variable.text == name) && self.local_named(name).is_none()
    }

    pub(super) fn property(&mut self, receiver: &Expr, name: &Name) -> Typed {
        if self.is_global(receiver, "options") {
            self.offer_options(name);
            let options = &self.checker.rules.options;
            let Some((index, _, option)) = options.get_full(name.text.as_str()) else {
                let fault = self.fault("unknown-option", format!("there is no option `{}`", name.text), &name.at);
                return self
                    .report(fault.help("declare it under `options`").suggest(&name.text, options.keys()), &name.at);
            };
            let value = Typed::of_constant(option.value, option.ty.clone(), &name.at);
            self.mention(Symbol::Option(index), &name.at);
            return value;
        }
        if let Some(kind) =
            self.checker.rules.kinds.get_index_of(name.text.as_str()).filter(|_| self.is_global(receiver, "pool"))
        {
            self.mention(Symbol::Kind(kind), &name.at);
            self.checker.dealt.kinds.insert(kind);
            let rules = &mut self.checker.rules;
            let list = *self.checker.pools.entry(kind).or_insert_with(|| {
                let of_kind = rules.cards.values().filter(|card| card.kind == kind);
                rules.constants.put(&Vec::from_iter(
                    of_kind.flat_map(|card| card.copies_in_pool(card.copies as usize)).map(CardId::value),
                ))
            });
            return Typed::of_constant(list, Type::Card(Which::Kind(kind)).list(), &name.at);
        }
        let receiver = self.value(receiver);
        self.property_of(receiver, name)
    }

    pub(super) fn property_of(&mut self, receiver: Typed, name: &Name) -> Typed {
        self.offer_members(&receiver, name);
        if receiver.is_void() {
            return receiver;
        }
        self.checker.dealt.whole_pool |= name.text == "deck_list";
        self.declared(&receiver, name)
            .or_else(|| self.api_call(CallStyle::Property, Some(&receiver), name, &[]))
            .unwrap_or_else(|| self.unknown_member(&receiver, name, CallStyle::Property).keeping([&receiver]))
    }

    /// The variable of a seat, a cell or the game that a property names.
    pub(super) fn var_of(&self, receiver: &Type, name: &str) -> Option<(usize, Type)> {
        let (index, _, var) = self.checker.rules.vars.get_full(name)?;
        let matches = matches!(
            (receiver, var.per),
            (Type::Game, Per::Game) | (Type::Seat, Per::Seat | Per::Team) | (Type::Cell, Per::Cell)
        );
        matches.then(|| (index, var.ty.clone()))
    }

    /// What is a team's is kept by its captain.
    pub(super) fn holder_of_var(&self, var: usize, receiver: &Typed) -> Typed {
        if self.checker.rules.vars[var].per == Per::Team { captains(receiver) } else { receiver.clone() }
    }

    /// A field, variable, zone, board, kind or member of a record.
    pub(super) fn declared(&mut self, receiver: &Typed, name: &Name) -> Option<Typed> {
        let (text, at) = (name.text.as_str(), &name.at);
        if let Some((var, ty)) = self.var_of(&receiver.ty, text) {
            self.mention(Symbol::Variable(var), at);
            return Some(Typed::builtin(Builtin::Variable(var), [&self.holder_of_var(var, receiver)], ty, at));
        }
        match &receiver.ty {
            Type::Record(members)
                if matches!(text, "keys" | "values") && members.iter().all(|(known, _)| known != text) =>
            {
                let table = self.record_as_table(receiver.clone(), &Type::TEXT, None)?;
                self.entry_named(&table, name)
            }
            Type::Record(_) => {
                let (_, member) = Self::member(receiver, name)?;
                self.mention(Symbol::Member, at);
                Some(member)
            }
            Type::Card(which) => {
                let field = self.field_named(*which, text, at)?;
                let ty = self.checker.rules.fields[field].ty.clone();
                Some(Typed::builtin(Builtin::Field(field), [receiver], ty, at))
            }
            Type::Cell if let Some((index, _, field)) = self.checker.rules.cell_fields.get_full(text) => {
                Some(Typed::builtin(Builtin::CellField(index), [receiver], field.ty.clone(), at))
            }
            Type::Table(_) => self.entry_named(receiver, name),
            _ => self
                .zone_or_board(receiver, name)
                .or_else(|| self.row_of_zones(receiver, name))
                .or_else(|| self.of_kind(receiver, name)),
        }
    }

    pub(super) fn field_named(&mut self, which: Which, name: &str, at: &At) -> Option<usize> {
        let field = self.checker.find_field(which, name)?;
        self.checker.require_one_meaning(which, name, || self.snippet.locate(at.clone()));
        self.mention(Symbol::Field(field), at);
        Some(field)
    }

    fn zone_or_board(&mut self, receiver: &Typed, name: &Name) -> Option<Typed> {
        let (rules, at) = (&self.checker.rules, &name.at);
        let is_shared = receiver.ty == Type::Game;
        let is_it = |known: &str, holder: Option<Seat>| known == name.text && holder.is_none() == is_shared;
        let zone = rules.zones.iter().position(|zone| is_it(&zone.name, zone.holder));
        let board = rules.boards.iter().position(|board| is_it(&board.name, board.holder));
        let (value, symbol) = match (zone.map(ZoneId::at), board) {
            (Some(zone), _) => {
                let row = rules.zone_rows.values().find(|row| row.contains(&zone));
                (self.zone_of(receiver, zone, at)?, row.is_none().then_some(Symbol::Zone(zone.index())))
            }
            (None, Some(board)) => {
                let value = match receiver.ty {
                    Type::Game => Typed::of_constant(board as Value, Type::Board, at),
                    Type::Seat => Typed::builtin(Builtin::OfSeat(board as Value), [receiver], Type::Board, at),
                    _ => return None,
                };
                (value, Some(Symbol::Board(board)))
            }
            (None, None) => return None,
        };
        symbol.into_iter().for_each(|symbol| self.mention(symbol, at));
        Some(value)
    }

    /// The game's or a seat's zone of the name that starts at `first`, or the cards in those of several seats.
    fn zone_of(&self, receiver: &Typed, first: ZoneId, at: &At) -> Option<Typed> {
        let holder =
            || if first.declared(&self.checker.rules).is_per_team { captains(receiver) } else { receiver.clone() };
        Some(match &receiver.ty {
            Type::Game => Typed::of_constant(first.value(), Type::Zone, at),
            Type::Seat => Typed::builtin(Builtin::OfSeat(first.value()), [&holder()], Type::Zone, at),
            Type::List(item) if **item == Type::Seat => {
                Typed::builtin(Builtin::CardsOfSeats(first.value()), [&holder()], Type::CARD.list(), at)
            }
            _ => return None,
        })
    }

    /// The list of all the zones that a name with a `count` stands for.
    fn row_of_zones(&mut self, receiver: &Typed, name: &Name) -> Option<Typed> {
        let (rules, at) = (&self.checker.rules, &name.at);
        let row = rules.zone_rows.get(name.text.as_str())?.clone();
        if receiver.ty != if row[0].holder(rules).is_some() { Type::Seat } else { Type::Game } {
            return None;
        }
        self.mention(Symbol::Zone(row[0].index()), at);
        let mut prelude = Vec::new();
        let holder = self.hold(receiver.clone(), &mut prelude);
        let zones = row.iter().filter_map(|&zone| Some(self.zone_of(&holder, zone, at)?.term)).collect();
        Some(Typed::call(Callee::Builtin(Builtin::List), zones, Type::Zone.list(), at).after(prelude))
    }

    fn of_kind(&mut self, receiver: &Typed, name: &Name) -> Option<Typed> {
        let kind = self.checker.rules.kinds.get_index_of(name.text.as_str())?;
        let (builtin, among) = if receiver.ty == Type::Board {
            (Builtin::OnBoard(kind), receiver.clone())
        } else if *receiver.ty.scalar() == Type::Cell {
            let cells = self.convert(receiver.clone(), &Type::Cell.list())?;
            (Builtin::OfKind(kind), implied_call("cards", cells, Type::CARD.list())?)
        } else {
            (Builtin::OfKind(kind), self.convert(receiver.clone(), &Type::CARD.list())?)
        };
        self.mention(Symbol::Kind(kind), &name.at);
        Some(Typed::builtin(builtin, [&among], Type::Card(Which::Kind(kind)).list(), &name.at))
    }

    /// The game's own names that may follow a value of a type.
    pub(super) fn declared_names(&self, ty: &Type) -> Vec<String> {
        let rules = &self.checker.rules;
        let mut names: Vec<&str> =
            rules.vars.keys().map(|name| &**name).filter(|name| self.var_of(ty, name).is_some()).collect();
        match ty {
            Type::Record(members) => names.extend(members.iter().map(|(name, _)| name.as_str())),
            Type::Card(which) => {
                names.extend(self.checker.fields_of(*which).into_iter().map(|field| &*rules.fields[field].name))
            }
            Type::Table(_) => names.extend(self.listed_keys(ty)),
            Type::Cell => names.extend(rules.cell_fields.keys().chain(rules.kinds.keys()).map(|name| &**name)),
            _ if matches!(ty.scalar(), Type::Game | Type::Seat) => {
                let places = rules
                    .zones
                    .iter()
                    .map(|z| (&*z.name, z.holder))
                    .chain(rules.boards.iter().map(|b| (&*b.name, b.holder)))
                    .chain(rules.zone_rows.iter().map(|(name, row)| (&**name, row[0].holder(rules))));
                names.extend(
                    places
                        .filter(|&(_, holder)| holder == (*ty != Type::Game).then_some(Seat::at(0)))
                        .map(|(name, _)| name),
                );
            }
            _ if list_type(ty).is_some_and(|list| list.scalar().is_thing()) => {
                names.extend(rules.kinds.keys().map(|name| &**name))
            }
            _ => {}
        }
        names.into_iter().map(String::from).collect()
    }

    /// Reports a property or method that a value does not have.
    pub(super) fn unknown_member(&mut self, receiver: &Typed, name: &Name, style: CallStyle) -> Typed {
        let (text, subject) = (name.text.as_str(), self.checker.describe(&receiver.ty));
        let mut known = self.declared_names(&receiver.ty);
        let declared = known.len();
        for function in
            API.functions.iter().filter(|function| matches!(function.style, CallStyle::Property | CallStyle::Method))
        {
            if self.as_receiver(receiver, &function.parameters[0]).is_some()
                && !known.iter().any(|name| name == function.name)
            {
                known.push(function.name.into());
            }
        }
        let (code, noun) = match (&receiver.ty, style) {
            (_, CallStyle::Method) => ("unknown-method", "method"),
            (Type::Card(_), _) => ("unknown-field", "field"),
            _ => ("unknown-property", "property"),
        };
        let fault = self.fault(code, format!("{subject} has no {noun} `{text}`"), &name.at);
        let of_items =
            receiver.ty.item().is_some_and(|item| self.declared_names(item).iter().any(|known| known == text));
        let habit = HABITS.iter().find(|(said, ours)| said.contains(&text) && known.iter().any(|known| known == ours));
        let fault = match known.iter().position(|known| known == text) {
            Some(_) if style == CallStyle::Property && text == "top" => {
                fault.help("write `.first`, or `.top(2)` for several")
            }
            Some(_) if style == CallStyle::Property => fault.help(format!("it is a method: write `.{text}(…)`")),
            Some(_) => fault.help(format!("write `.{text}`, with no brackets")),
            None if self.checker.functions.find(&self.setting.scopes, text).is_some() => {
                fault.help(format!("the game's own functions stand in front: write `{text}(…)`"))
            }
            None if of_items => {
                fault.help(format!("each item has it: take `.first.{text}`, or use `sum`, `map` or `for`"))
            }
            None if self.checker.rules.cards.contains_key(text) && known.iter().any(|known| known == "where") => {
                fault.help(format!("`{text}` is a card's id: pick by it with `.where(\"id\", \"{text}\")`"))
            }
            None if let Some((_, ours)) = habit => fault.help(format!("write `.{ours}`")),
            None if matches!(text, "contains" | "includes") => fault.help("write `item in list`"),
            None if nearest(text, known.iter().map(String::as_str)).is_none()
                && declared > 0
                && style == CallStyle::Property =>
            {
                fault.suggest(text, &known[..declared])
            }
            None => fault.help("`cardwright manual api` lists what there is").suggest(text, &known),
        };
        let declaration = match receiver.ty {
            Type::Card(which) => which.kind().and_then(|kind| self.checker.rules.kinds[kind].fields.first()),
            _ => None,
        };
        let rules = &self.checker.rules;
        let field =
            declaration.filter(|&&field| rules.fields[field].role == Role::Printed && style == CallStyle::Property);
        let fault = match field.and_then(|&field| rules.names.definition(Symbol::Field(field))) {
            Some(span) => fault.note(format!("the fields of {subject} are declared at {span}")),
            None => fault,
        };
        self.report(fault, &name.at)
    }
}
