//! Words for a part of a rule that its author has given none. They use only names that players see on the table.

use super::retrace::{FindingId, Retrace};
use super::{Aptness, Filling, Reason, Sentence};
use crate::content::spec::Per;
use crate::rules::tree::{Builtin, Comparator, Op};
use crate::rules::types::Type;
use crate::rules::{Role, domain, field};
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::value::Value;

fn plain(sentence: Sentence) -> Option<Reason> {
    Some(Reason::new(Aptness::Plain, sentence))
}

fn obvious(sentence: Sentence) -> Option<Reason> {
    Some(Reason::new(Aptness::Obvious, sentence))
}

impl Retrace<'_, '_> {
    fn named(&self, finding: FindingId) -> Filling {
        // What is compared by its place in a list is still read as a word.
        let finding = match self.builtin(finding) {
            Some(Builtin::Rank(_)) => self[finding].parts[0],
            _ => finding,
        };
        self.reader.name_value(self[finding].value, &self[finding].term.ty)
    }

    /// As the seat that is refused would say it.
    fn place(&self, finding: FindingId) -> Option<Filling> {
        let rules = self.reader.rules;
        let found = &self[finding];
        let (name, holder) = match found.term.ty {
            Type::Zone => ZoneId::present(found.value).map(|zone| (&zone.declared(rules).name, zone.holder(rules)))?,
            Type::Board => {
                let board = BoardId::present(found.value)?.main(rules);
                (&board.declared(rules).name, board.holder(rules))
            }
            _ => return None,
        };
        Some(if holder == Some(found.scope.me) {
            Sentence::new("your {name}").with("name", Filling::word(name)).into()
        } else {
            self.named(finding)
        })
    }

    fn taken(&self, cell: Cell) -> Sentence {
        let is_of_grid = cell.shape(self.reader.rules).network.is_none();
        Sentence::new(if is_of_grid { "That cell is taken." } else { "That place is taken." })
    }

    /// What a player can see at a glance, and so comes before any other reason.
    pub fn obviously_not(&self, list: FindingId, item: Value) -> Option<Reason> {
        let reader = &*self.reader;
        if let Type::Card(which) = self[list].term.ty.scalar()
            && let Some(kind) = which.kind().filter(|&kind| !self.is_of_kind(item, kind))
        {
            return obvious(
                Sentence::new("That is no {kind}.").with("kind", Filling::word(&reader.rules.kinds.keys()[kind])),
            );
        }
        let first = *self[list].parts.first()?;
        let is_taken = || reader.table.occupant(Cell::of(item)).is_some();
        match (self.function(list), self.builtin(list)) {
            ("empty", _) if is_taken() => obvious(self.taken(Cell::of(item))),
            ("filled", _) if !is_taken() => obvious(Sentence::new("There is nothing there.")),
            ("cards", _) if self[first].term.ty == Type::Zone => {
                // A card of the pool stands for one that was named, and that may lie there unseen.
                let is_unseen = |&card: &Value| !reader.table.seen_by(CardId::of(card)).contains(self[list].scope.me);
                let may_lie_there =
                    reader.table.piece(CardId::of(item)).is_none() && self.items(list).iter().any(is_unseen);
                let template =
                    if may_lie_there { "You see no such card in {zone}." } else { "That card is not in {zone}." };
                obvious(Sentence::new(template).with("zone", self.place(first)?))
            }
            ("cards" | "cells" | "empty" | "filled", _) | (_, Some(Builtin::OnBoard(_))) => {
                obvious(Sentence::new("That is not on {board}.").with("board", self.place(first)?))
            }
            (_, Some(Builtin::CardsOfZones | Builtin::CardsOfSeats(_))) => {
                obvious(Sentence::new("That card cannot be taken from where it lies."))
            }
            _ => None,
        }
    }

    fn is_of_kind(&self, card: Value, kind: usize) -> bool {
        self.reader.glance_at(CardId::of(card), field::KIND);
        self.reader.face(CardId::of(card)).kind == kind
    }

    /// Why this one step leaves out an item; or, with no item, leaves nothing.
    pub fn plainly_not(&mut self, list: FindingId, item: Option<Value>) -> Option<Reason> {
        let parts = self[list].parts.clone();
        if let Some(Builtin::Numbers) = self.builtin(list) {
            let (least, most) = (self[parts[0]].value, self[parts[1]].value.saturating_sub(1));
            if least > most {
                return None;
            }
            let range = Sentence::new("The number must be from {least} to {most}.");
            return plain(range.with("least", Filling::figure(least)).with("most", Filling::figure(most)));
        }
        let Some(item) = item else { return self.plainly_none(list) };
        let card = CardId::of(item);
        let me = self[list].scope.me;
        let about_card = |template| Sentence::new(template).with("card", self.reader.name_card(card));
        let ty = self[list].term.ty.scalar().clone();
        match self.function(list) {
            "where" | "except" | "at_least" | "at_most" | "between" if matches!(ty, Type::Card(_)) => {
                self.wrong_field(list, card)
            }
            "owned_by" => obvious(match self.reader.table.owner(card) {
                Some(owner) if owner == me => about_card("{card} is your own."),
                _ if self.items(parts[1]) == [me.value()] => about_card("{card} is not yours."),
                Some(owner) => about_card("{card} belongs to {owner}.").with("owner", owner),
                None => about_card("{card} belongs to nobody."),
            }),
            "bare" => plain(about_card("{card} has something attached already.")),
            "without" => plain(about_card("{card} has {other} attached.").with("other", self.cards_named(parts[1]))),
            "having" => {
                plain(about_card("{card} must have {other} attached.").with("other", self.cards_named(parts[1])))
            }
            "face_up" => obvious(Sentence::new("That card is face down.")),
            "first" | "top" if matches!(ty, Type::Card(_)) => plain(about_card("{card} is not on top.")),
            "around" | "adjacent" => plain(match self.few_places(parts[0]) {
                Some(places) => Sentence::new("That is not next to {places}.").with("places", places),
                None if self.function(self.origin(parts[0])) == "filled" => {
                    Sentence::new("That is not next to a card.")
                }
                None => Sentence::new("That is not next to anything that it may be next to."),
            }),
            "reach" => self.out_of_reach(list, Cell::of(item)),
            "rays" => plain(
                Sentence::new("No free line leads there from {places}.").with("places", self.few_places(parts[0])?),
            ),
            "columns" if self.function(self.origin(parts[0])) == "empty" => {
                plain(Sentence::new("That column has no room."))
            }
            "rotations" => plain(Sentence::new("Turned like that, its edges do not match.")),
            "others" | "rivals" if item == me.value() => obvious(Sentence::new("That must be another player.")),
            "rivals" => plain(Sentence::new("That must be a rival.")),
            "values" if self[parts[0]].term.ty.item().is_some() => {
                let field = Filling::word(&self.reader.rules.fields.get(self[*parts.get(1)?].value as usize)?.name);
                let sentence = Sentence::new("No card there has the {field} {value}.").with("field", field);
                plain(sentence.with("value", self.reader.name_value(item, &ty)))
            }
            _ => {
                let sentence =
                    Sentence::new("There is no {value} among {subject}.").with("subject", self.subject(list)?);
                plain(sentence.with("value", self.reader.name_value(item, &ty)))
            }
        }
    }

    /// Why `where`, or one of its kin, leaves out a card.
    fn wrong_field(&mut self, list: FindingId, card: CardId) -> Option<Reason> {
        let parts = self[list].parts.clone();
        let field = self[parts[1]].value as usize;
        if matches!(field, field::ID | field::NAME | field::KIND) {
            return plain(Sentence::new("{card} is not a card for this.").with("card", self.reader.name_card(card)));
        }
        let subject = self.field_of(field, card)?;
        let value = self.reader.field(card, field).ok()??;
        let value = self.reader.name_value(value, &self.reader.rules.fields[field].ty);
        if self.function(list) == "at_most"
            && let Some(name) = self.own_variable(self.origin(parts[2]))
        {
            return plain(cost(value, name, self.named(parts[2])));
        }
        let sentence = match self.function(list) {
            "where" => Sentence::new("{card} has the wrong {field} for this: {value}, not {wanted}.")
                .with("card", self.reader.name_card(card))
                .with("field", self.shown_field(field)?),
            _ => Sentence::new("{subject} is {value}, and must be {wanted}.").with("subject", subject),
        };
        plain(sentence.with("value", value).with("wanted", self.wanted_of_field(list)?))
    }

    /// Why this one step leaves nothing.
    fn plainly_none(&self, list: FindingId) -> Option<Reason> {
        let first = *self[list].parts.first()?;
        let kinds = &self.reader.rules.kinds;
        let kind = match self[list].term.ty.scalar() {
            Type::Card(which) => which.kind().map(|kind| Filling::word(&kinds.keys()[kind])),
            _ => None,
        };
        let about_kind = |template| Sentence::new(template).with("kind", kind.unwrap_or(Filling::phrase("card")));
        plain(match (self.function(list), self.builtin(list)) {
            ("cards", _) => Sentence::new("{place} is empty.").with("place", self.place(first)?),
            (_, Some(Builtin::OnBoard(_))) => {
                about_kind("There is no {kind} on {board}.").with("board", self.place(first)?)
            }
            (_, Some(Builtin::OfKind(_))) => about_kind("There is no {kind} to choose."),
            ("where" | "except" | "at_least" | "at_most" | "between", _) => {
                let field = self.shown_field(self[self[list].parts[1]].value as usize)?;
                let sentence = about_kind("There is no {kind} whose {field} is {wanted}.").with("field", field);
                sentence.with("wanted", self.wanted_of_field(list)?)
            }
            ("owned_by", _) if self.items(self[list].parts[1]) == [self[list].scope.me.value()] => {
                about_kind("You have no {kind} for this.")
            }
            ("owned_by" | "bare" | "without" | "having", _) => about_kind("There is no {kind} for this."),
            ("empty", _) => Sentence::new("There is no room."),
            ("rotations", _) => Sentence::new("Its edges do not match there, however it is turned."),
            _ => return None,
        })
    }

    /// Why a list that is taken away has an item.
    pub fn plainly_in(&self, list: FindingId, item: Value) -> Option<Reason> {
        let first = *self[list].parts.first()?;
        let is_of_cards = matches!(self[first].term.ty.scalar(), Type::Card(_));
        let sentence = match self.function(list) {
            "filled" => self.taken(Cell::of(item)),
            "cells" if is_of_cards => self.taken(Cell::of(item)),
            "around" | "adjacent" => Sentence::new("That is next to {places}.").with("places", self.few_places(first)?),
            _ => return None,
        };
        plain(sentence)
    }

    /// Why a condition that has no others in it came out as it did.
    pub fn plainly_so(&self, condition: FindingId) -> Option<Reason> {
        let found = &self[condition];
        let holds = self[condition].value != 0;
        if let Op::Compare(comparator, ..) = *found.term.op {
            let wanted = if holds { comparator.opposite() } else { comparator };
            return self.unlike(found.parts[0], wanted, found.parts[1]);
        }
        let first = *found.parts.first()?;
        match self.function(condition) {
            "is_empty" if self[first].term.ty != Type::Cell => self.not_empty(first),
            "is_empty" if holds => plain(Sentence::new("There is nothing there.")),
            "is_empty" => plain(self.taken(Cell::present(self[first].value)?)),
            "can" if holds => plain(Sentence::new("You cannot do that while you have another move.")),
            "fits" if !holds => plain(Sentence::new("Its edges do not match there.")),
            "has" => {
                let sentence = Sentence::new(if holds { "{card} has {ability}." } else { "{card} lacks {ability}." });
                plain(sentence.with("card", self.named(first)).with("ability", self.named(found.parts[1])))
            }
            _ => {
                let sentence = Sentence::new("That cannot be done while {subject} is “{value}”.");
                plain(sentence.with("subject", self.subject(condition)?).with("value", self.named(condition)))
            }
        }
    }

    /// A list that would have to be empty.
    fn not_empty(&self, list: FindingId) -> Option<Reason> {
        let whole = self.origin(list);
        if self.function(whole) == "cards" {
            return plain(
                Sentence::new("{place} must be empty first.").with("place", self.place(self[whole].parts[0])?),
            );
        }
        if !matches!(self[list].term.ty.scalar(), Type::Card(_)) {
            return None;
        }
        let card = CardId::of(*self.items(list).first()?);
        let named = self.reader.name_card_on(card, self.reader.table.cell_of(card));
        plain(Sentence::new("That cannot be done now, because of {card}.").with("card", named))
    }

    /// Two values that do not stand to each other as `wanted`.
    fn unlike(&self, left: FindingId, wanted: Comparator, right: FindingId) -> Option<Reason> {
        let from_each_side = [(left, wanted, right), (right, wanted.mirrored(), left)];
        for (side, wanted, other) in from_each_side {
            let origin = self.origin(side);
            if let (Some(name), Comparator::AtLeast) = (self.own_variable(origin), wanted) {
                return plain(cost(self.named(other), name, self.named(side)));
            }
            if self.function(origin) == "owner" && self[other].value == self[other].scope.me.value() {
                let template = if wanted == Comparator::Equal { "{card} is not yours." } else { "{card} is your own." };
                return plain(Sentence::new(template).with("card", self.named(self[origin].parts[0])));
            }
        }
        from_each_side.into_iter().find_map(|(side, wanted, other)| {
            let sentence = Sentence::new("{subject} is {value}, and must be {wanted}.");
            let sentence = sentence.with("subject", self.subject(side)?).with("value", self.named(side));
            plain(sentence.with("wanted", bound(wanted, self.named(other))))
        })
    }

    /// The name of a number that the seat has in front of it.
    fn own_variable(&self, finding: FindingId) -> Option<Filling> {
        let &Builtin::Variable(var) = self.builtin(finding)? else { return None };
        let (name, var) = self.reader.rules.vars.get_index(var)?;
        let is_own = var.per == Per::Seat && self[self[finding].parts[0]].value == self[finding].scope.me.value();
        (is_own && !var.quiet && var.ty == Type::Number).then(|| Filling::word(name))
    }

    /// What players would call a value: "the scale of Wolf". `None` for what the table does not show.
    fn subject(&self, finding: FindingId) -> Option<Filling> {
        let rules = self.reader.rules;
        let finding = self.origin(finding);
        let first = self[finding].parts.first().copied();
        let of = |name: &str, thing| {
            Sentence::new("the {name} of {thing}").with("name", Filling::word(name)).with("thing", thing)
        };
        let phrase = match (self.builtin(finding), self.function(finding)) {
            (Some(Builtin::Rank(_) | Builtin::Recast { .. }), _) => return self.subject(first?),
            (Some(&Builtin::Field(field)), _) => return self.field_of(field, CardId::of(self[first?].value)),
            (Some(&Builtin::CellField(field)), _) => of(&rules.cell_fields.keys()[field], self.named(first?)),
            (Some(&Builtin::Variable(var)), _) => {
                let (name, var) = rules.vars.get_index(var).filter(|(_, var)| !var.quiet)?;
                let holder = Seat::of(self[first?].value);
                match var.per {
                    Per::Game | Per::Card => Sentence::new("the {name}").with("name", Filling::word(name)),
                    Per::Seat | Per::Team if rules.partners(self[finding].scope.me).contains(holder) => {
                        Sentence::new("your {name}").with("name", Filling::word(name))
                    }
                    _ => of(name, self.named(first?)),
                }
            }
            (_, "len") => {
                let cards = Some(self.origin(first?)).filter(|&cards| self.function(cards) == "cards")?;
                Sentence::new("the number of cards in {place}").with("place", self.place(self[cards].parts[0])?)
            }
            (_, "sum") => {
                let field =
                    self[finding].parts.get(1).map(|&field| &self[field]).filter(|field| field.term.ty.depth() == 0)?;
                Sentence::new("the total {name}").with("name", self.shown_field(field.value as usize)?)
            }
            (_, "turn") => Sentence::new("the turn"),
            (_, "round") => Sentence::new("the round"),
            (_, "distance") => Sentence::new("the distance"),
            _ => return None,
        };
        Some(phrase.into())
    }

    fn shown_field(&self, field: usize) -> Option<Filling> {
        let declared = self.reader.rules.fields.get(field)?;
        let is_identity = matches!(field, field::ID | field::NAME | field::KIND);
        let is_quiet = matches!(declared.role, Role::Variable { quiet: true, .. });
        if is_identity || is_quiet { None } else { Some(Filling::word(&declared.name)) }
    }

    fn field_of(&self, field: usize, card: CardId) -> Option<Filling> {
        let phrase = Sentence::new("the {name} of {thing}").with("name", self.shown_field(field)?);
        Some(phrase.with("thing", self.reader.name_card(card)).into())
    }

    /// What `where` and its kin let through.
    fn wanted_of_field(&self, list: FindingId) -> Option<Filling> {
        let parts = &self[list].parts;
        let first = *parts.get(2)?;
        Some(match self.function(list) {
            "where" if self.items(first).is_empty() => return None,
            "where" => self.any_of(first),
            "except" => bound(Comparator::NotEqual, self.any_of(first)),
            "at_least" => bound(Comparator::AtLeast, self.named(first)),
            "at_most" => bound(Comparator::AtMost, self.named(first)),
            _ => {
                let range = Sentence::new("from {least} to {most}").with("least", self.named(first));
                range.with("most", self.named(*parts.get(3)?)).into()
            }
        })
    }

    fn any_of(&self, list: FindingId) -> Filling {
        const MOST_NAMED: usize = 8;
        let ty = self[list].term.ty.scalar();
        let mut items = self.items(list).to_vec();
        items.dedup();
        Filling::any_of(items.into_iter().take(MOST_NAMED).map(|item| self.reader.name_value(item, ty)).collect())
    }

    fn cards_named(&self, ids: FindingId) -> Filling {
        let name = |&id: &Value| self.reader.name_value(id, &Type::Text(Some(domain::CARD_ID)));
        Filling::any_of(self.items(ids).iter().map(name).collect())
    }

    /// The cells, or the cards in them, if they are few enough to be named.
    fn few_places(&self, cells: FindingId) -> Option<Filling> {
        const MOST_NAMED: usize = 3;
        let name = |&cell: &Value| match self.reader.table.occupant(Cell::of(cell)) {
            Some(card) => self.reader.name_card_on(card, Some(Cell::of(cell))),
            None => self.reader.name_cell(Cell::of(cell)),
        };
        let cells = self.items(cells);
        (1..=MOST_NAMED).contains(&cells.len()).then(|| Filling::any_of(cells.iter().map(name).collect()))
    }

    fn out_of_reach(&self, list: FindingId, cell: Cell) -> Option<Reason> {
        let parts = &self[list].parts;
        let shape = cell.shape(self.reader.rules);
        let starts = self.items(parts[0]).iter().map(|&start| Cell::of(start));
        let distance =
            starts.filter(|start| start.board() == cell.board()).map(|start| shape.distance(start, cell)).min()?;
        let most = self[parts[1]].value;
        plain(match distance {
            0 => Sentence::new("That is where it starts from."),
            _ if distance <= most || distance == crate::table::network::NO_WAY => {
                Sentence::new("The way there is blocked.")
            }
            _ => {
                let sentence = Sentence::new("That is too far: it is {distance} away, and the most is {most}.");
                sentence.with("distance", Filling::figure(distance)).with("most", Filling::figure(most))
            }
        })
    }
}

fn cost(cost: Filling, name: Filling, have: Filling) -> Sentence {
    Sentence::new("It costs {cost} {name}, and you have {have}.")
        .with("cost", cost)
        .with("name", name)
        .with("have", have)
}

fn bound(comparator: Comparator, value: Filling) -> Filling {
    let template = match comparator {
        Comparator::Equal => return value,
        Comparator::NotEqual => "other than {value}",
        Comparator::Less => "less than {value}",
        Comparator::AtMost => "at most {value}",
        Comparator::Greater => "more than {value}",
        Comparator::AtLeast => "at least {value}",
    };
    Sentence::new(template).with("value", value).into()
}
