//! What a name stands for, alone or after a dot. The game's own names come before the API's, so that a
//! new function in the API never changes what a script means.

use super::convert::{implied_call, list_type};
use super::{TextSource, Typed, Typing};
use crate::content::spec::Per;
use crate::engine::api::CallStyle;
use crate::rules::names::Symbol;
use crate::rules::tree::{Builtin, Callee, LocalId, Op};
use crate::rules::types::{Type, Which};
use crate::syntax::tree::{At, Expr, Form, Name};
use crate::table::ids::{CardId, Seat, Thing, ZoneId};
use crate::value::Value;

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
        let seats = self.checker.nameable_seats();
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
        if let Some(zone) = zone.map(ZoneId::at) {
            let value = self.zone_of(receiver, zone, at)?;
            // Such as `pile_2`, whose name is written nowhere.
            let is_in_row = rules.zone_rows.values().any(|row| row.contains(&zone));
            if !is_in_row {
                self.mention(Symbol::Zone(zone.index()), at);
            }
            return Some(value);
        }
        let board = board?;
        let value = match receiver.ty {
            Type::Game => Typed::of_constant(board as Value, Type::Board, at),
            Type::Seat => Typed::builtin(Builtin::OfSeat(board as Value), [receiver], Type::Board, at),
            _ => return None,
        };
        self.mention(Symbol::Board(board), at);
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
        let holder_type = if row[0].holder(rules).is_some() { Type::Seat } else { Type::Game };
        if receiver.ty != holder_type {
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
                // Every seat has the same names, so the first stands for all.
                let holder = if *ty == Type::Game { None } else { Some(Seat::at(0)) };
                names.extend(
                    self.checker.zones_and_boards().filter(|&(_, held_by)| held_by == holder).map(|(name, _)| name),
                );
            }
            _ if list_type(ty).is_some_and(|list| list.scalar().is_thing()) => {
                names.extend(rules.kinds.keys().map(|name| &**name))
            }
            _ => {}
        }
        names.into_iter().map(String::from).collect()
    }
}
