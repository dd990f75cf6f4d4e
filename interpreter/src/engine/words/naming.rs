//! What cards, places and values are called, in the transcript and for players.

use super::{Filling, Sentence};
use crate::content::spec::Spelt;
use crate::engine::Reader;
use crate::engine::moves::{Asks, Choice, Move, MoveWord, Question, Spelling};
use crate::engine::show::spell_word;
use crate::rules::domain;
use crate::rules::maps::Stratum;
use crate::rules::types::Type;
use crate::table::Place;
use crate::table::geometry::{Grid, column_and_row};
use crate::table::ids::{BoardId, CardId, Cell, Seat, Seats, Thing, ZoneId};
use crate::value::{NONE, Value, entries_of};

/// Items of a list that a sentence names.
pub(in crate::engine) const ITEMS_NAMED: usize = 50;

impl Reader<'_> {
    /// A card's name, for those who know it.
    pub fn name_card(&self, card: CardId) -> Filling {
        let name = &self.face(card).name;
        let name = if name.starts_with(char::is_lowercase) {
            Filling::twofold(Filling::figure(name), Filling::Name(name.to_string()))
        } else {
            Filling::Name(name.to_string())
        };
        Filling::Card(card, self.table.knowers(card), Box::new(name))
    }

    /// "Pawn on c3". An open board names only its empty cells, so there the name of the card must do.
    pub(in crate::engine) fn name_card_on(&self, card: CardId, cell: Option<Cell>) -> Filling {
        let Some(cell) = cell else { return self.name_card(card) };
        let placed = Sentence::new("{card} on {cell}").with("card", self.name_card(card));
        if self.is_on_open_board(cell) {
            Filling::twofold(placed.with("cell", Filling::figure(cell.name(self.rules))), self.name_card(card))
        } else {
            placed.with("cell", self.name_cell(cell)).into()
        }
    }

    fn is_on_open_board(&self, cell: Cell) -> bool {
        cell.shape(self.rules).grid == Grid::Open
    }

    pub(in crate::engine) fn name_cell(&self, cell: Cell) -> Filling {
        let mut plain = self.name_on_its_board(cell);
        if !self.rules.has_one_board() {
            let board = self.name_board(cell.board());
            plain = Sentence::new("{cell} of {board}").with("cell", plain).with("board", board).into();
        }
        Filling::Cell(cell, Box::new(Filling::twofold(Filling::figure(cell.name(self.rules)), plain)))
    }

    fn name_on_its_board(&self, cell: Cell) -> Filling {
        let rules = self.rules;
        let id = cell.name_on_its_board(self.rules);
        if cell.shape(rules).network.is_none() {
            return self.name_by_neighbour(cell).unwrap_or(Filling::Verbatim(id));
        }
        if let Some(printed) = cell.given_name(rules) {
            return Filling::Name(printed.to_string());
        }
        let template = match cell.board().stratum(rules) {
            Stratum::Main if column_and_row(&id).is_some() => return Filling::Verbatim(id),
            Stratum::Main => return Filling::Name(crate::engine::show::capitalised(&id.replace(['-', '_'], " "))),
            Stratum::Routes => "the route between {cells}",
            Stratum::Edges => "the edge of {cells}",
            Stratum::Corners => "the corner of {cells}",
        };
        let contacts = cell.board().declared(rules).strata.contacts.get(&cell.on(BoardId::at(0)));
        let touched = contacts.into_iter().flatten().filter(|(stratum, _)| *stratum == Stratum::Main);
        let names = touched.map(|(_, other)| self.name_on_its_board(other.on(cell.board().main(rules))));
        Sentence::new(template).with("cells", Filling::all_of(names.collect())).into()
    }

    /// For a cell of an open board that lies beside a card which all know. Of two with one name, it says whose.
    fn name_by_neighbour(&self, cell: Cell) -> Option<Filling> {
        const SIDES: [(i64, i64, &str); 4] = [
            (-1, 0, "the cell right of {card}"),
            (1, 0, "the cell left of {card}"),
            (0, -1, "the cell below {card}"),
            (0, 1, "the cell above {card}"),
        ];
        if !self.is_on_open_board(cell) {
            return None;
        }
        let (x, y) = cell.position();
        let is_known = |card: &CardId| self.table.knowers(*card) == Seats::EVERYONE;
        let neighbours = SIDES.into_iter().filter_map(|(right, down, template)| {
            let beside = cell.board().cell_at(self.rules, x + right, y + down)?;
            Some((self.table.occupant(beside).filter(is_known)?, template))
        });
        let has_namesake = |card: CardId| {
            let mut others = self.table.on_board(cell.board()).iter().filter(|&&other| other != card);
            others.any(|other| is_known(other) && self.face(*other).name == self.face(card).name)
        };
        let (card, template) = neighbours.min_by_key(|&(card, _)| has_namesake(card))?;
        let mut name = Filling::Name(self.face(card).name.to_string());
        if has_namesake(card)
            && let Some(owner) = self.table.owner(card)
        {
            name = Sentence::new("{holder}'s {name}").with("holder", owner).with("name", name).into();
        }
        Some(Sentence::new(template).with("card", name).into())
    }

    pub(super) fn name_board(&self, board: BoardId) -> Filling {
        held_by(board.holder(self.rules).map(Filling::Seat), &board.main(self.rules).declared(self.rules).name)
    }

    /// "p1's hand", or "the pot".
    pub(in crate::engine) fn name_zone(&self, zone: ZoneId) -> Filling {
        let declared = zone.declared(self.rules);
        let holder = declared.holder.map(|seat| {
            if declared.is_per_team { Filling::Name(self.rules.team_name(seat)) } else { Filling::Seat(seat) }
        });
        held_by(holder, &declared.name)
    }

    /// In the players' wording only.
    pub fn name_value(&self, value: Value, ty: &Type) -> Filling {
        self.name_items(value, ty, ITEMS_NAMED)
    }

    /// A list inside another has fewer of its items named, which bounds the whole.
    fn name_items(&self, value: Value, ty: &Type, most: usize) -> Filling {
        match ty {
            Type::Seat if value == NONE => Filling::phrase("nobody"),
            thing if thing.is_thing() && value == NONE => Filling::phrase("none"),
            Type::Bool => Filling::phrase(if value == 0 { "no" } else { "yes" }),
            Type::Seat => Filling::Seat(Seat::of(value)),
            Type::Card(_) => self.name_card(CardId::of(value)),
            Type::Cell => self.name_cell(Cell::of(value)),
            Type::Zone => self.name_zone(ZoneId::of(value)),
            Type::Board => self.name_board(BoardId::of(value)),
            Type::Text(Some(domain::CARD_ID)) if let Some(card) = self.rules.cards.get(self.text(value)) => {
                Filling::Name(card.name.to_string())
            }
            Type::Text(_) => Filling::word(self.text(value)),
            Type::List(item) if **item == Type::Number && value != NONE => {
                let numbers = self.items(&value).iter().take(most);
                Filling::Verbatim(Vec::from_iter(numbers.map(Value::to_string)).join(", "))
            }
            Type::List(item) => {
                let items = self.items(&value).iter().take(most);
                Filling::all_of(items.map(|&one| self.name_items(one, item, most / 8)).collect())
            }
            Type::Table(entry) => {
                let name = |(key, held)| {
                    let both = vec![self.name_items(key, &entry.0, 1), self.name_items(held, &entry.1, most / 8)];
                    Filling::Joined(both, " ")
                };
                Filling::all_of(entries_of(self.items(&value)).take(most).map(name).collect())
            }
            Type::Record(members) => {
                let name = |((member, ty), &held): (&(String, Type), &Value)| {
                    Filling::Joined(vec![Filling::word(member), self.name_items(held, ty, most / 8)], " ")
                };
                Filling::all_of(members.iter().zip(self.items(&value)).take(most).map(name).collect())
            }
            _ => Filling::Verbatim(self.show(value, ty)),
        }
    }

    fn name_arguments(&self, made: &Move) -> Vec<Filling> {
        let name = |words: &[MoveWord]| Filling::all_of(words.iter().map(|word| self.name_choice(word)).collect());
        made.arguments().map(name).collect()
    }

    fn plays_card(&self, made: &Move) -> bool {
        match made.choice {
            Choice::Action(action) => self.rules.actions[action].plays_card,
            choice => matches!(choice, Choice::React(_)),
        }
    }

    /// By the action's `log`, or else where the engine knows what the verb means, as in "p1 plays Wolf."
    pub(super) fn move_as_sentence(&self, question: &Question, made: &Move) -> Option<Sentence> {
        let seat = question.seat;
        let mut choices = self.name_arguments(made);
        if let Choice::Action(action) = made.choice
            && let action = &self.rules.actions[action]
            && let Some(template) = &action.log
        {
            let names = action.play.arguments.iter().map(|argument| argument.name.to_string().into());
            let sentence = Sentence { template: template.clone().into(), holes: names.zip(choices).collect() };
            return Some(sentence.with("me", seat));
        }
        if made.choice == Choice::Decline && matches!(question.asks, Asks::Reaction { .. }) {
            return Some(Sentence::new("{seat} does not answer.").with("seat", seat));
        }
        if !self.plays_card(made) || self.text(made.verb) != "play" || choices.is_empty() {
            return None;
        }
        let card = choices.remove(0);
        let played = |template| Sentence::new(template).with("seat", seat).with("card", card);
        Some(if choices.is_empty() {
            played("{seat} plays {card}.")
        } else {
            played("{seat} plays {card}, and chooses {choices}.").with("choices", Filling::all_of(choices))
        })
    }

    /// "play Wolf on c3"
    pub fn name_move(&self, made: &Move) -> Sentence {
        let mut choices = self.name_arguments(made);
        let plays_card = self.plays_card(made);
        let plain = match made.words.get(1).map(|second| second.spelling) {
            _ if choices.is_empty() => Sentence::new("{verb}"),
            _ if !plays_card => Sentence::new("{verb} {choices}"),
            None => Sentence::new("{verb} {card}"),
            Some(Spelling::Cell | Spelling::Card(_)) => Sentence::new("{verb} {card} on {choices}"),
            Some(_) => Sentence::new("{verb} {card}, naming {choices}"),
        };
        let mut plain = plain.with("verb", Filling::verb(self.text(made.verb)));
        if plays_card && !choices.is_empty() {
            plain = plain.with("card", choices.remove(0));
        }
        if !choices.is_empty() {
            plain = plain.with("choices", Filling::Joined(choices, ", "));
        }
        plain
    }

    /// One word of a move, in the players' wording only.
    pub fn name_choice(&self, word: &MoveWord) -> Filling {
        let spelt = || spell_word(self.rules, self.table, word);
        let card = CardId::of(word.value);
        match word.spelling {
            Spelling::Bool => self.name_value(word.value, &Type::Bool),
            Spelling::Seat => self.name_value(word.value, &Type::Seat),
            Spelling::Cell => self.name_value(word.value, &Type::Cell),
            Spelling::Zone => self.name_value(word.value, &Type::Zone),
            Spelling::Board => self.name_value(word.value, &Type::Board),
            Spelling::Number | Spelling::Decimal | Spelling::Date => Filling::Verbatim(spelt()),
            Spelling::Text => Filling::Word(spelt()),
            Spelling::NoItems => Filling::phrase("none"),
            Spelling::Card(Spelt::Id) => self.name_card(card),
            Spelling::Card(_) => self.name_card_on(card, self.table.cell_of(card)),
            Spelling::FaceDown => match self.table.place(card) {
                Place::Zone(zone) => {
                    let above = self.table.cards_above(card, zone);
                    let place = Sentence::new("card {number} of {zone}").with("number", Filling::figure(above + 1));
                    place.with("zone", self.name_zone(zone)).into()
                }
                _ => Filling::hidden_card(),
            },
        }
    }
}

fn held_by(holder: Option<Filling>, name: &str) -> Filling {
    let with_article = || Sentence::new("the {name}").with("name", Filling::word(name));
    match holder {
        Some(holder) => {
            Sentence::new("{holder}'s {name}").with("holder", holder).with("name", Filling::word(name)).into()
        }
        // Players read "pile 2", with no article.
        None if name.ends_with(|c: char| c.is_ascii_digit()) => Filling::twofold(with_article(), Filling::word(name)),
        None => with_article().into(),
    }
}
