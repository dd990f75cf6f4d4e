//! A board of named places and the routes between them, and the fields that are written on both.

use std::sync::Arc;

use indexmap::IndexMap;

use super::Checker;
use super::boards::DraftStratum;
use super::literals::{blank, common_type};
use crate::content::de::whole_number;
use crate::content::names::{composed, distinct_id, is_id, spelling};
use crate::content::node::{Entries, Node, Snippet, Word};
use crate::content::spec::{BoardSpec, RowOrder};
use crate::diagnostic::{Diagnostic, Span, range_within};
use crate::limits;
use crate::rules::domain;
use crate::rules::maps::{CellField, Contacts, Stratum};
use crate::rules::types::Type;
use crate::table::geometry::{Shape, column_and_row};
use crate::table::ids::Cell;
use crate::table::network::{Locus, Network};
use crate::value::Value;

/// Names that a cell has already. A fixed list, so that no addition to the API refuses a map.
const TAKEN: &[&str] = &["card", "cards", "column", "row", "board", "empty", "around", "routes", "ends"];

/// The places of a map, or its routes, while they are read.
#[derive(Default)]
struct DraftNetwork {
    network: Network,
    contacts: Contacts,
    marks: Vec<(Cell, Value)>,
    fields: Vec<(Cell, Arc<str>, Node)>,
}

impl DraftNetwork {
    fn finish(self, stratum: Stratum) -> DraftStratum {
        let mut shape = Shape::of_network(self.network);
        shape.marks = self.marks;
        DraftStratum { stratum, shape, contacts: self.contacts, fields: self.fields }
    }

    fn require_room(&self, what: &str, span: &Span) -> Result<(), Diagnostic> {
        if self.network.loci.len() < limits::PLACES {
            return Ok(());
        }
        let fault = Diagnostic::error("limit", format!("a map may have {} {what}", limits::PLACES));
        Err(fault.at(span).help("split it into several boards"))
    }

    /// By its id, or else by its name.
    fn place(&self, word: &Word) -> Result<Cell, Diagnostic> {
        let loci = &self.network.loci;
        let is_it = |locus: &Locus| {
            [Some(&locus.id), locus.name.as_ref()].iter().flatten().any(|known| spelling(known) == spelling(word))
        };
        let found = self.network.named(&composed(word)).or_else(|| loci.iter().position(is_it).map(Network::cell));
        found.ok_or_else(|| {
            let fault = Diagnostic::error("unknown-place", format!("this map has no place `{word}`")).at(&word.span);
            fault.help("add it under `places`").suggest(word, loci.iter().map(|locus| &locus.id))
        })
    }
}

impl Checker {
    pub(super) fn map_of_places(&mut self, written: &Node, board: &BoardSpec) -> Result<Vec<DraftStratum>, Diagnostic> {
        let (mut places, mut routes) = (DraftNetwork::default(), DraftNetwork::default());
        for (id, keys) in listed_places(written)? {
            places.require_room("places", &id.span)?;
            let added = self.add_place(&mut places, &id, keys);
            self.faults.extend(added.err());
        }
        self.settle_positions(&mut places.network, board.rows);
        let chains = board.routes.as_ref().map(|routes| listed_routes(routes, &places.network));
        for chain in chains.into_iter().flatten() {
            match chain.and_then(|(words, keys)| self.add_chain(&mut places, &mut routes, &words, keys)) {
                Err(fault) if fault.code == "limit" => return Err(fault),
                added => self.faults.extend(added.err()),
            }
        }
        Ok(vec![places.finish(Stratum::Main), routes.finish(Stratum::Routes)])
    }

    fn add_place(&mut self, places: &mut DraftNetwork, id: &Word, mut keys: Entries) -> Result<(), Diagnostic> {
        self.require_word(id);
        if let Some(earlier) = places.network.named(id) {
            return Err(repeated(format!("there is already a place `{id}`"), &id.span, places.network.locus(earlier))
                .help("give each place an id of its own"));
        }
        let name = keys.shift_remove("name").and_then(|name| Some(name.text()?.into()));
        let at = position(&mut keys).unwrap_or_else(|fault| {
            self.report(fault);
            // Any position will do, so that it is not also reported for having none.
            Some([0., 0.])
        });
        let cell = places.network.add(Locus::new(id.text.clone(), name, at, Some(id.span.clone())));
        self.write_on(places, cell, &keys);
        Ok(())
    }

    fn write_on(&mut self, draft: &mut DraftNetwork, cell: Cell, keys: &Entries) {
        for (key, value) in keys.iter().filter(|(_, value)| !value.is_null()) {
            match (&**key, value.text()) {
                ("mark", Some(mark)) => draft.marks.push((cell, self.add_to_domain(domain::MARK, mark))),
                ("mark", None) => {
                    self.report(value.mismatch("one word").help("for several, use a field of another name"))
                }
                _ => draft.fields.push((cell, key.clone(), value.clone())),
            }
        }
    }

    /// Every place has a position, or none has. Ids such as `d2` give one.
    fn settle_positions(&mut self, network: &mut Network, rows: RowOrder) {
        if network.loci.iter().any(|locus| locus.at.is_some()) {
            let Some(lacking) = network.loci.iter().find(|locus| locus.at.is_none()) else { return };
            let fault = Diagnostic::error(
                "wrong-board",
                format!("other places have a position, and `{}` has none", lacking.id),
            );
            return self
                .report(Diagnostic { span: lacking.span.clone(), ..fault }.help("give it one, as in `at: [120, 80]`"));
        }
        let numbers: Option<Vec<_>> = network.loci.iter().map(|locus| column_and_row(&locus.id)).collect();
        let Some(numbers) = numbers.filter(|numbers| numbers.iter().any(|(column, _)| *column != numbers[0].0)) else {
            return;
        };
        let last_row = numbers.iter().map(|&(_, row)| row).max().unwrap_or(0);
        for (locus, (column, row)) in network.loci.iter_mut().zip(numbers) {
            let down = if rows == RowOrder::Up { last_row.saturating_sub(row) + 1 } else { row };
            locus.at = Some([column as f64, down as f64]);
        }
    }

    /// A route between each place and the next.
    fn add_chain(
        &mut self,
        places: &mut DraftNetwork,
        routes: &mut DraftNetwork,
        words: &[Word],
        mut keys: Entries,
    ) -> Result<(), Diagnostic> {
        let cells = words.iter().map(|word| places.place(word)).collect::<Result<Vec<_>, _>>()?;
        let id: Option<Word> = keys.shift_remove("id").filter(|id| !id.is_null()).and_then(|id| self.read(&id));
        let name: Option<Arc<str>> = keys.shift_remove("name").and_then(|name| Some(name.text()?.into()));
        if let Some(id) = &id {
            self.require_word(id);
        }
        for (pair, word) in cells.windows(2).zip(&words[1..]) {
            let route = add_route(places, routes, [pair[0], pair[1]], id.as_ref(), &word.span)?;
            routes.network.loci[Network::index(route)].name = name.clone();
            self.write_on(routes, route, &keys);
        }
        places.network.lines.push(cells);
        Ok(())
    }

    /// The type of each is the one that holds all its values.
    pub(super) fn declare_cell_fields(&mut self, written: Vec<(Cell, Arc<str>, Node)>) {
        let mut by_name = IndexMap::<Arc<str>, Vec<(Cell, Node)>>::new();
        for (cell, name, value) in written {
            by_name.entry(name).or_default().push((cell, value));
        }
        for (text, written) in by_name {
            let name = Word { text, span: written[0].1.key_span() };
            self.require_identifier(&name);
            let ty = self.type_of_cell_field(&name, &written);
            let values = written.iter().map(|(cell, node)| (*cell, self.literal(node, &ty))).collect();
            if TAKEN.contains(&&*name) {
                let fault = Diagnostic::error("duplicate", format!("every cell already has `{name}`"));
                self.report(fault.at(&name.span).help("choose another name"));
            } else if self.rules.cell_fields.len() == limits::FIELDS_OF_PLACES {
                let message = format!("places and routes may have {} different fields", limits::FIELDS_OF_PLACES);
                return self.report(Diagnostic::error("limit", message).at(&name.span).help("leave some out"));
            }
            self.rules.cell_fields.insert(name.text, CellField { blank: blank(&ty), ty, values });
        }
    }

    /// Texts are listed, so that a script that misspells one is told. Numbers are, unless a few have slipped.
    fn type_of_cell_field(&mut self, name: &Word, written: &[(Cell, Node)]) -> Type {
        let nodes = || written.iter().flat_map(|(_, node)| node.items());
        let numbers = || nodes().filter(|node| common_type([*node]).is_numeric());
        let item = match common_type(nodes()) {
            Type::Text(_) if numbers().count() * 2 > nodes().count() => common_type(numbers()),
            Type::Text(_) => {
                let noun = format!("one of the values of `{name}`");
                Type::Text(Some(self.domain(&noun, [""].into_iter().chain(nodes().filter_map(Node::text)))))
            }
            plain if plain.depth() == 0 => plain,
            _ => Type::TEXT,
        };
        let is_list = written.iter().any(|(_, node)| node.text().is_none() && node.entries().is_none());
        if is_list { item.list() } else { item }
    }
}

fn repeated(message: String, span: &Span, earlier: &Locus) -> Diagnostic {
    let fault = Diagnostic::error("duplicate", message).at(span);
    match &earlier.span {
        Some(first) => fault.label(first, "the first is here"),
        None => fault,
    }
}

fn add_route(
    places: &mut DraftNetwork,
    routes: &mut DraftNetwork,
    ends: [Cell; 2],
    id: Option<&Word>,
    span: &Span,
) -> Result<Cell, Diagnostic> {
    routes.require_room("routes", span)?;
    let [from, to] = ends.map(|end| places.network.locus(end).id.clone());
    let (name, reversed) = (id.map_or_else(|| format!("{from}-{to}"), Word::to_string), format!("{to}-{from}"));
    let span = id.map_or(span, |id| &id.span);
    if from == to {
        let fault = Diagnostic::error("wrong-board", format!("this route leads from `{from}` to itself"));
        return Err(fault.at(span).help("name two different places"));
    } else if let Some(place) = places.network.named(&name) {
        return Err(repeated(format!("a place is already called `{name}`"), span, places.network.locus(place))
            .help("give the route an `id` of its own"));
    } else if let Some(earlier) = routes.network.named(&name) {
        return Err(repeated(format!("there is already a route `{name}`"), span, routes.network.locus(earlier))
            .help(format!("remove one; or, for two side by side, write `{{ joins: {from} {to}, id: {name}-2 }}`")));
    }
    let route = routes.network.add(Locus::new(name.into(), None, None, Some(span.clone())));
    if id.is_none() {
        routes.network.add_name(route, &reversed);
    }
    places.network.join(ends[0], ends[1]);
    for end in ends {
        let at_place = places.contacts.entry(end).or_default();
        if at_place.len() == limits::ROUTES_AT_A_PLACE {
            let message = format!("{} routes may meet at one place", limits::ROUTES_AT_A_PLACE);
            return Err(Diagnostic::error("limit", message)
                .at(span)
                .help("let a script say where else a piece may go"));
        }
        at_place.iter().for_each(|&(_, other)| routes.network.join(route, other));
        at_place.push((Stratum::Routes, route));
        routes.contacts.entry(route).or_default().push((Stratum::Main, end));
    }
    Ok(route)
}

/// The words of a text, each with its own place in the file, or the items of a list.
fn words_of(node: &Node) -> Vec<Word> {
    let Some(text) = Snippet::of_node(node).filter(|_| node.span.source.grid.is_none()) else {
        return node.items().iter().map(whole_word).collect();
    };
    let word = |word: &str| Word { text: composed(word).into(), span: text.locate(range_within(&text.text, word)) };
    text.text.split([' ', '\t', '\n', ',']).filter(|word| !word.is_empty()).take(limits::PLACES + 2).map(word).collect()
}

fn whole_word(node: &Node) -> Word {
    Word { text: composed(node.text().unwrap_or_default().trim()).into(), span: node.span.clone() }
}

/// Each id, with what else is said of the place.
fn listed_places(written: &Node) -> Result<Vec<(Word, Entries)>, Diagnostic> {
    let bare = |id: Word| (id, Entries::new());
    let mut places = Vec::new();
    if let Some(count) = written.text().and_then(whole_number) {
        let numbers = (1..=count).take(limits::PLACES + 1);
        places.extend(numbers.map(|number| bare(Word { text: number.to_string().into(), span: written.span.clone() })));
    } else if let Some(entries) = written.entries() {
        for (id, place) in entries {
            let keys = match place.entries() {
                Some(keys) => keys.clone(),
                None if place.is_null() => Entries::new(),
                None => Entries::from([("at".into(), place.clone())]),
            };
            places.push((Word { text: composed(id).into(), span: place.key_span() }, keys));
        }
    } else {
        for place in written.items() {
            let Some(mut keys) = place.entries().cloned() else {
                places.extend(words_of(place).into_iter().map(bare));
                continue;
            };
            let Some(id) = keys.shift_remove("id").or_else(|| keys.get("name").cloned()) else {
                return Err(Diagnostic::error("missing-key", "this place has no `id`")
                    .at(&place.span)
                    .help("give it an `id` or a `name`"));
            };
            let mut id = whole_word(&id);
            if place.get("id").is_none() || (id.span.source.grid.is_some() && !is_id(&id)) {
                keys.entry("name".into()).or_insert_with(|| Node::plain(&id, &id.span));
                id.text = distinct_id(&id).into();
            }
            places.push((id, keys));
        }
    }
    if places.is_empty() {
        return Err(written.mismatch("some places").help("write a number, or a list such as `[york, leeds]`"));
    }
    Ok(places)
}

/// The places of each chain, and what is said of its routes.
fn listed_routes(written: &Node, places: &Network) -> Vec<Result<(Vec<Word>, Entries), Diagnostic>> {
    if let Some(form @ ("track" | "ring")) = written.text() {
        let closing = places.loci.first().filter(|_| form == "ring" && places.loci.len() > 2);
        let word = |locus: &Locus| Word { text: locus.id.clone(), span: written.span.clone() };
        return vec![Ok((places.loci.iter().chain(closing).map(word).collect(), Entries::new()))];
    }
    let chain = |route: &Node| {
        let mut keys = route.entries().cloned().unwrap_or_default();
        let words = match ["joins", "from", "to"].map(|key| keys.shift_remove(key)) {
            [Some(joins), None, None] => words_of(&joins),
            [None, Some(from), Some(to)] => vec![whole_word(&from), whole_word(&to)],
            [None, None, None] if keys.is_empty() => words_of(route),
            _ => Vec::new(),
        };
        if words.len() < 2 {
            let fault = Diagnostic::error("wrong-board", "a route needs two places").at(&route.span);
            return Err(fault.help("write `- york leeds`, or `- { joins: york leeds, length: 2 }`; or `routes: track`"));
        }
        Ok((words, keys))
    };
    written.items().iter().map(chain).collect()
}

/// Takes out `at`, or `x` and `y`.
fn position(keys: &mut Entries) -> Result<Option<[f64; 2]>, Diagnostic> {
    let wrong = |node: &Node| node.mismatch("two numbers").help("write `at: [120, 80]`: to the right, and down");
    let number = |node: &Node| {
        let number = node.text().and_then(|text| text.trim().parse::<f64>().ok());
        number
            .filter(|number| number.abs() < 1e9)
            .ok_or_else(|| node.mismatch("a number").help("write it in digits, as in `120`"))
    };
    match ["at", "x", "y"].map(|key| keys.shift_remove(key)) {
        [None, None, None] => Ok(None),
        [None, Some(x), Some(y)] => Ok(Some([number(&x)?, number(&y)?])),
        [Some(ref at), ..] if let [x, y] = at.items() => Ok(Some([number(x)?, number(y)?])),
        [Some(some), ..] | [_, Some(some), _] | [.., Some(some)] => Err(wrong(&some)),
    }
}
