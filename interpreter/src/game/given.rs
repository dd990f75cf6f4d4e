//! `given`: a table laid out by hand, over the one that set-up made. It raises no signal.

use indexmap::IndexMap;

use serde::Deserialize;

use super::STREAM_AFTER_GIVEN;
use super::decks::{likeliest_name, readings};
use crate::check::literals::{read_listed, read_plain};
use crate::content::de::{self, Named};
use crate::content::node::{Node, Word};
use crate::content::spec::Per;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Run;

use crate::game::readings::VarHolder;
use crate::rules::Var;
use crate::rules::places::{held_by, seat_named};
use crate::rules::types::Type;
use crate::rules::{Role, Ruleset};
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::table::rng::Rng;
use crate::table::{Phase, Place};
use crate::value::{NONE, Value, entries_of};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Given {
    zones: Named<Vec<Node>>,
    cells: Named<Vec<Node>>,
    vars: Named<Node>,
    dice: Vec<u32>,
}

impl Given {
    pub fn read(node: &Node) -> Result<Self> {
        de::read(node)
    }

    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = Value> {
        self.dice.iter().map(|&roll| roll.into())
    }

    pub fn apply(&self, run: &mut Run, seed: u64) -> Result<()> {
        let places = self.places(run)?;
        for place in self.places_on_emptied_boards(run) {
            clear(run, place)?;
        }
        for named in &places {
            clear(run, named.place)?;
        }
        let mut laid = Vec::new();
        for named in &places {
            laid.extend(lay_all(run, named.cards, named.place)?);
        }
        run.take_as_drawn_from_pool(&Vec::from_iter(laid.iter().map(|&(card, _)| card)));

        // A variable may name a card that is laid after its own.
        for (card, node) in laid {
            set_card_vars(run, card, node)?;
        }
        for (name, value) in self.vars.iter() {
            set_var(run, name, value)?;
        }
        if !self.cells.is_empty() {
            run.table.set_phase(Phase::Turns);
        }
        if !self.is_empty() {
            *run.table.rng_mut() = Rng::stream(seed, STREAM_AFTER_GIVEN);
        }
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.zones.is_empty() && self.cells.is_empty() && self.vars.is_empty() && self.dice.is_empty()
    }

    /// Its zones and cells, in the order in which they are written.
    fn places(&self, run: &Run) -> Result<Vec<GivenPlace<'_>>> {
        let mut places = Vec::new();
        for (name, cards) in self.zones.iter() {
            places.push(GivenPlace { name, place: Place::Zone(zone_named(run, name)?), cards });
        }
        for (name, cards) in self.cells.iter() {
            if emptied_board(run, name, cards).is_none() {
                places.push(GivenPlace { name, place: Place::Cell(cell_named(run, name)?), cards });
            }
        }
        places.sort_by_key(|named| named.name.span.start);
        Ok(places)
    }

    fn places_on_emptied_boards(&self, run: &Run) -> Vec<Place> {
        let boards = self.cells.iter().filter_map(|(name, cards)| emptied_board(run, name, cards));
        boards.flat_map(|board| run.table.on_board(board)).map(|&card| run.table.place(card)).collect()
    }
}

/// A zone or a cell, and the cards that it is to hold.
struct GivenPlace<'a> {
    name: &'a Word,
    place: Place,
    cards: &'a [Node],
}

/// Whether something of this holder's is on the table, which may have fewer seats than the ruleset allows.
fn is_here(run: &Run, holder: Option<Seat>) -> bool {
    holder.is_none_or(|seat| seat.index() < run.table.players())
}

fn zone_named(run: &Run, name: &Word) -> Result<ZoneId, Diagnostic> {
    let rules = run.rules;
    let zones = rules.zone_ids().filter(|zone| is_here(run, zone.holder(rules)));
    let bare = name.strip_prefix("game.").filter(|bare| !bare.contains('.')).unwrap_or(name);
    // A team's zone goes by the name of any of its seats.
    let of_team = |zone: ZoneId| match zone.holder(rules) {
        Some(seat) => ZoneId::at(zone.index() - seat.index()).of_seat(rules, seat),
        None => zone,
    };
    zones.clone().find(|zone| zone.name(rules) == bare).map(of_team).ok_or_else(|| {
        let fault = Diagnostic::error("unknown-zone", format!("there is no zone `{name}`")).at(&name.span);
        fault.suggest(name, zones.map(|zone| zone.name(rules)))
    })
}

/// Among the `cells`, `board: []` empties a whole board, unless a cell has that name too.
fn emptied_board(run: &Run, name: &str, cards: &[Node]) -> Option<BoardId> {
    if !cards.is_empty() || run.rules.cell_named(name).is_some() {
        return None;
    }
    run.rules.board_ids().find(|board| board.name(run.rules) == name)
}

fn cell_named(run: &Run, name: &Word) -> Result<Cell, Diagnostic> {
    let rules = run.rules;
    rules.cell_named(name).filter(|cell| is_here(run, cell.board().holder(rules))).ok_or_else(|| {
        let example =
            rules.board_ids().next().and_then(|board| board.cells(rules).next().or(board.cell_at(rules, 0, 0)));
        let help = match example {
            Some(cell) => format!("name a cell as in `{}`", cell.name(rules)),
            None => "this game has no board".into(),
        };
        Diagnostic::error("unknown-cell", format!("there is no cell `{name}`")).at(&name.span).help(help)
    })
}

fn clear(run: &mut Run, place: Place) -> Result<()> {
    let table = &run.table;
    let mut cards: Vec<_> = table.cards().filter(|&card| table.ground(card) == place).collect();
    // Attached cards go first, or they would be discarded with their hosts.
    cards.sort_by_key(|&card| table.place(card) == place);
    Ok(cards.into_iter().try_for_each(|card| run.clear_away(card))?)
}

/// How many of which card of the pool, written as on a line of a deck list.
fn counted_card(rules: &Ruleset, node: &Node) -> Result<(usize, CardId)> {
    let id: Word = de::read(node.get("card").unwrap_or(node))
        .map_err(|_| node.mismatch("a card's id, or `{ card: id, owner: p1 }`"))?;
    let readings = if id.contains(' ') { readings(&id) } else { vec![(1, &*id)] };
    let card = |id| rules.cards.get(rules.origin.content.id_in_use(id));
    readings.iter().find_map(|&(count, id)| Some((count, card(id)?.in_pool))).ok_or_else(|| {
        let meant = likeliest_name(&readings);
        let fault = Diagnostic::error("unknown-card", format!("there is no card `{meant}`"));
        fault.at(&id.span).suggest(meant, rules.cards.keys()).into()
    })
}

/// Gives each card with the node that asked for it. In a cell that does not stack, the rest are attached to the first.
fn lay_all<'n>(run: &mut Run, nodes: &'n [Node], mut to: Place) -> Result<Vec<(CardId, &'n Node)>> {
    let counted = nodes.iter().map(|node| counted_card(run.rules, node)).collect::<Result<Vec<_>>>()?;
    let mut laid = Vec::new();
    for (node, (count, model)) in nodes.iter().zip(counted) {
        let blame = |fault: Diagnostic| if fault.span.is_some() { fault } else { fault.at(&node.span) };
        for _ in 0..count {
            let card = lay(run, node, model, to).map_err(|error| error.map(blame))?;
            if matches!(to, Place::Cell(cell) if !cell.board().declared(run.rules).stacks) {
                to = Place::On(card);
            }
            laid.push((card, node));
        }
    }
    Ok(laid)
}

fn lay(run: &mut Run, node: &Node, model: CardId, to: Place) -> Result<CardId> {
    let holder = run.rules.holder_of(&run.table, to);
    let owner = match (node.get("owner"), to) {
        (Some(owner), _) => Seat::present(read(run, owner, &Type::Seat)?),
        (None, Place::On(host)) => run.table.owner(host),
        (None, Place::Cell(_)) => holder.or(Some(Seat::at(0))),
        (None, _) => holder,
    };
    Ok(run.lay(model, owner, to)?)
}

fn set_card_vars(run: &mut Run, card: CardId, node: &Node) -> Result<()> {
    let (rules, face) = (run.rules, run.face(card));
    let plays = face.play.iter().chain(face.reactions.iter().map(|reaction| &reaction.play));
    let kept = plays.flat_map(|play| &play.arguments).filter_map(|argument| argument.kept);
    let variables =
        face.values.iter().map(|&(field, _)| field).filter(|&field| rules.fields[field].role != Role::Printed);
    let fields: Vec<_> = variables.chain(kept).collect();
    for (key, value) in node.entries().into_iter().flatten().filter(|(key, _)| !matches!(&***key, "card" | "owner")) {
        let Some(&field) = fields.iter().find(|&&field| rules.fields[field].name == *key) else {
            let known: Vec<_> =
                ["card", "owner"].into_iter().chain(fields.iter().map(|&field| &*rules.fields[field].name)).collect();
            return Err(de::unknown_key(key, value, &known).into());
        };
        let value = read(run, value, &rules.fields[field].ty)?;
        run.set_card_var(card, field, value)?;
    }
    Ok(())
}

fn set_var(run: &mut Run, name: &Word, node: &Node) -> Result<()> {
    let rules = run.rules;
    let (holder, bare) = name.rsplit_once('.').map_or((None, &**name), |(holder, bare)| (Some(holder), bare));
    let found = rules.vars.get_full(bare).and_then(|(index, _, var)| {
        let holder = match (var.per, holder) {
            (Per::Game, None | Some("game")) => VarHolder::Game,
            (Per::Seat, Some(seat)) => VarHolder::Seat(seat_named(run.table.players(), seat).ok()?),
            (Per::Team, Some(seat)) => VarHolder::Seat(rules.captain(seat_named(run.table.players(), seat).ok()?)),
            (Per::Cell, Some(cell)) => VarHolder::Cell(rules.cell_named(cell)?),
            _ => return None,
        };
        Some((index, holder))
    });
    let (index, holder) = found.ok_or_else(|| {
        let known = rules.vars.iter().map(|(name, var)| match var.per {
            Per::Cell => format!("<cell>.{name}"),
            per => held_by((per != Per::Game).then_some(Seat::at(0)), name),
        });
        Diagnostic::error("unknown-variable", format!("there is no variable `{name}`"))
            .at(&name.span)
            .suggest(name, known)
    })?;
    let value = match &rules.vars[index] {
        Var { ty: Type::Table(entry), start, .. } => read_table(run, node, entry, *start)?,
        var => read(run, node, &var.ty)?,
    };
    // A seat that imagines the past is not told the secrets that were given.
    let doubter = run.tape.as_ref().and_then(|tape| tape.doubts_given);
    if doubter.is_some_and(|seat| !rules.knowers_of_var(&run.table, index, holder.value()).contains(seat)) {
        return Ok(());
    }
    Ok(run.set_var(index, holder.value(), value)?)
}

/// The keys that are left out are as at the start.
fn read_table(run: &mut Run, node: &Node, (keys, values): &(Type, Type), start: Value) -> Result<Value> {
    let unfit = || node.mismatch("keys with their values").help("write it as in `{ wood: 2 }`");
    let start = run.rules.constants.get(&start);
    let mut entries = IndexMap::<_, _>::from_iter(entries_of(start));
    for (key, value) in node.entries().ok_or_else(unfit)? {
        entries.insert(read(run, &Node::plain(key, &value.key_span()), keys)?, read(run, value, values)?);
    }
    let stored = start.iter().copied().take(1).chain(entries.into_iter().flat_map(<[Value; 2]>::from));
    Ok(run.read(|reader| reader.list(stored))?)
}

/// A value as a view shows it. A card is named by its cell, or by its id.
fn read(run: &mut Run, node: &Node, ty: &Type) -> Result<Value> {
    let word = || de::read::<Word>(node.get("card").unwrap_or(node));
    Ok(match ty {
        Type::List(item) => {
            let items = node.items().iter().map(|node| read(run, node, item)).collect::<Result<Vec<_>>>()?;
            run.read(|reader| reader.list(items.into_iter().filter(|&value| value != NONE || !item.is_thing())))?
        }
        thing if thing.is_thing() && node.is_null() => NONE,
        Type::Text(Some(domain)) => read_listed(run.rules, node, *domain)?,
        Type::Text(None) => {
            let text = word()?;
            run.read(|reader| reader.intern(&text))?
        }
        Type::Seat => seat_named(run.table.players(), &word()?).map_err(|fault| fault.at(&node.span))?.value(),
        Type::Cell => cell_named(run, &word()?)?.value(),
        Type::Zone => zone_named(run, &word()?)?.value(),
        Type::Board => {
            let name = word()?;
            let board = run.rules.board_ids().find(|board| board.name(run.rules) == *name);
            board.ok_or_else(|| node.mismatch("the name of a board"))?.value()
        }
        Type::Card(_) => {
            let name = word()?;
            let is_it = |&card: &CardId| run.table.place(card) != Place::Nowhere && run.face(card).id == name.text;
            let in_cell = run.rules.cell_named(&name).and_then(|cell| run.table.occupant(cell));
            let found = in_cell.or_else(|| run.table.cards().find(is_it));
            found.ok_or_else(|| Error::from(node.mismatch("the cell or the id of a card on the table")))?.value()
        }
        plain => read_plain(node, plain)?,
    })
}
