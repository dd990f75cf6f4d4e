//! One card as a viewer knows it. What is printed on it is in the ruleset, so this holds only what is not.

use super::sight::Sight;
use super::{Datum, Detail, Ground, Spot, Viewer, covered_fields};
use crate::engine::{Engine, Run};
use crate::game::progress::Moment;

use crate::rules::tiles::Turning;
use crate::rules::{Card, Role, Ruleset, Target};
use crate::table::ids::{CardId, Seat, Seats, Thing};
use crate::table::{Clue, Learnt, Place};
use crate::value::{NONE, Value};

/// A card on the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CardView {
    pub spot: Spot,
    /// `None` for a card that the viewer does not know.
    pub known: Option<KnownCard>,
    /// Of a card that is known, or that lies on a board.
    pub owner: Option<Seat>,
    /// What the viewer has learnt of a card that it does not know, or of a field that is covered.
    pub clues: Vec<ClueView>,
    /// What all have been told of a card that the viewer knows and some seat does not, such as hints to its holder.
    pub open_clues: Vec<ClueView>,
    /// The viewer knows it, though it lies face down for some seat where cards otherwise lie open.
    pub is_face_down: bool,
    /// In order of arrival.
    pub attached: Vec<CardView>,
}

/// What is known of one field of a card.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClueView {
    pub field: usize,
    /// Its value, or some of the items of its list.
    pub is: Vec<Datum>,
    pub is_not: Vec<Datum>,
}

impl ClueView {
    /// `rank 3`, or `colour not red, blue`.
    pub fn plain(&self, rules: &Ruleset) -> String {
        let joined =
            |values: &[Datum]| Vec::from_iter(values.iter().map(|value| rules.say(&value.plain(rules)))).join(", ");
        let name = rules.say(&rules.fields[self.field].name.replace('_', " "));
        let not = rules.translation().say_with("not {name}", &joined(&self.is_not));
        match (self.is.is_empty(), self.is_not.is_empty()) {
            (false, true) => format!("{name} {}", joined(&self.is)),
            (true, _) => format!("{name} {not}"),
            (false, false) => format!("{name} {}, {not}", joined(&self.is)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KnownCard {
    /// An index of `rules.cards`.
    pub face: usize,
    pub owner: Option<Seat>,
    pub is_in_play: bool,
    /// When it reached its place.
    pub arrived: Moment,
    /// Its variables that have been set and the arguments that it keeps, by their indexes in `rules.fields`.
    pub vars: Vec<(usize, Datum)>,
    /// The printed fields that the viewer does not see.
    pub covered: Vec<usize>,
    /// Worked out from [`Detail::Modified`] up.
    pub changes: Vec<FieldChange>,
    /// What its kind `shows` while it is in play. Worked out at [`Detail::Captioned`].
    pub caption: Option<Datum>,
}

/// What modifiers make of one field.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FieldChange {
    pub field: usize,
    pub before: Datum,
    pub now: Datum,
    /// The faces of the cards that made a difference to how it reads, in the order that they did.
    pub by: Vec<usize>,
}

impl CardView {
    /// What is attached to it, each followed by what is attached to that.
    pub fn all_attached(&self) -> Vec<&Self> {
        let mut all = Vec::new();
        for attached in &self.attached {
            all.push(attached);
            all.extend(attached.all_attached());
        }
        all
    }

    /// `None` for a card that the viewer does not know.
    pub fn name<'r>(&self, rules: &'r Ruleset) -> Option<&'r str> {
        Some(&self.known.as_ref()?.printed(rules).name)
    }
}

impl KnownCard {
    /// Cards as they count before any game, when only their own modifiers can hold.
    pub fn in_pool<'r>(rules: &'r Ruleset, cards: impl Iterator<Item = &'r Card>) -> impl Iterator<Item = Self> {
        let known = Run::bare(rules, Engine::Rhai).read(|reader| {
            let mut sight = Sight::new(reader, Viewer::Referee, Detail::Modified);
            Vec::from_iter(cards.filter_map(|card| sight.known_card(card.in_pool)))
        });
        known.into_iter()
    }

    pub fn printed<'r>(&self, rules: &'r Ruleset) -> &'r Card {
        &rules.cards[self.face]
    }

    /// A field of its kind as printed, and as it now counts.
    pub fn printed_and_now(&self, rules: &Ruleset, field: usize) -> (Datum, Datum) {
        if self.covered.contains(&field) {
            return (Datum::Secret, Datum::Secret);
        }
        let printed = self.printed(rules).value(field).unwrap_or(NONE);
        let printed = Datum::constant(rules, printed, &rules.fields[field].ty);
        let changed = self.changes.iter().find(|change| change.field == field).map(|change| &change.now);
        let now = changed.unwrap_or(&printed).clone();
        (printed, now)
    }

    /// The variables that have moved from their start and are not `quiet`, and the arguments that it keeps.
    pub fn notable_vars<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (&'a str, &'a Datum)> {
        let is_notable = |(field, value): &&(usize, Datum)| {
            let is_quiet = matches!(rules.fields[*field].role, Role::Variable { quiet: true, .. });
            !is_quiet && Datum::printed(rules, self.printed(rules), *field).as_ref() != Some(value)
        };
        self.vars.iter().filter(is_notable).map(|(field, value)| (&*rules.fields[*field].name, value))
    }

    /// Its notable variables in a player's words: `damage 2`.
    pub fn state(&self, rules: &Ruleset) -> Vec<String> {
        self.notable_vars(rules).map(|var| var_in_words(rules, var)).collect()
    }

    /// The same, less what a drawing shows by turning it or by standing it on a part of a tile.
    pub fn state_beyond_its_pose(&self, rules: &Ruleset) -> Vec<String> {
        self.vars_beyond_its_pose(rules).map(|var| var_in_words(rules, var)).collect()
    }

    pub fn vars_beyond_its_pose<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (&'a str, &'a Datum)> {
        let rotation = rules.kinds[self.printed(rules).kind].turning.as_ref().map(|turning| turning.rotation);
        let is_pose =
            move |name: &str| rotation.iter().chain(&rules.part_field).any(|&var| &*rules.fields[var].name == name);
        self.notable_vars(rules).filter(move |(name, _)| !is_pose(name))
    }

    fn var(&self, field: usize) -> Option<&Datum> {
        self.vars.iter().find(|(known, _)| *known == field).map(|(_, value)| value)
    }

    /// 0 for a card that does not rotate.
    pub fn rotation(&self, rules: &Ruleset) -> i64 {
        let turning = rules.kinds[self.printed(rules).kind].turning.as_ref();
        match turning.and_then(|turning| self.var(turning.rotation)) {
            Some(&Datum::Number(rotation)) => rotation,
            _ => 0,
        }
    }

    /// The side of its host whose part it stands on, as that now lies.
    pub fn side_stood_on(&self, rules: &Ruleset, host: &Turning) -> Option<usize> {
        host.side_called(&self.var(rules.part_field?)?.plain(rules))
    }
}

fn var_in_words(rules: &Ruleset, (name, value): (&str, &Datum)) -> String {
    format!("{} {}", name.replace('_', " "), value.plain(rules))
}

impl Sight<'_, '_> {
    pub fn card(&mut self, card: CardId, spot: Spot) -> CardView {
        let known = self.known_card(card);
        if known.is_some() {
            self.known_spots.insert(card, spot.clone());
        }
        let mut attached = Vec::new();
        for held in self.reader.table.attached_to(card) {
            let held_at = spot.attachment(attached.len());
            attached.push(self.card(held, held_at));
        }
        let (rules, table) = (self.reader.rules, self.reader.table);
        let owner = table.owner(card).filter(|_| known.is_some() || table.cell_of(card).is_some());
        let is_unknown = |field: usize| known.as_ref().is_none_or(|known| known.covered.contains(&field));
        let clues =
            self.clues(card, |clue| is_unknown(clue.field) && self.viewer.is_among(table.with_spectators(clue.told)));
        let is_hidden_from_some = known.is_some() && table.knowers(card) != Seats::EVERYONE;
        let is_shown_there =
            |field| matches!(spot.ground, Ground::Zone(zone) if zone.declared(rules).shows.contains(&field));
        let open_clues =
            self.clues(card, |clue| is_hidden_from_some && clue.told == Seats::EVERYONE && !is_shown_there(clue.field));
        let is_veiled = table.seats().any(|seat| table.veiled_from(card).contains(seat));
        let is_face_down = is_hidden_from_some && (table.cell_of(card).is_some() || is_veiled);
        CardView { spot, known, owner, clues, open_clues, is_face_down, attached }
    }

    /// Field by field. Once a field's value is known, what it is not is left out.
    fn clues(&self, card: CardId, is_wanted: impl Fn(&Clue) -> bool) -> Vec<ClueView> {
        let mut clues = Vec::from_iter(self.reader.table.clues(card).iter().filter(|clue| is_wanted(clue)));
        clues.sort_by_key(|clue| clue.field);
        let mut views = Vec::new();
        for of_field in clues.chunk_by(|a, b| a.field == b.field) {
            let field = of_field[0].field;
            let (ty, mut view) = (&self.reader.rules.fields[field].ty, ClueView { field, is: vec![], is_not: vec![] });
            for clue in of_field {
                match clue.learnt {
                    Learnt::Has(item) => view.is.push(self.datum(item, ty.scalar())),
                    Learnt::Lacks(item) => view.is_not.push(self.datum(item, ty.scalar())),
                    Learnt::Is(value) => {
                        view.is = vec![value.map_or(Datum::Nothing, |value| self.datum(value, ty))];
                        view.is_not.clear();
                        break;
                    }
                }
            }
            views.push(view);
        }
        views
    }

    /// `None` if the viewer does not know it.
    pub fn known_card(&mut self, card: CardId) -> Option<KnownCard> {
        if !self.knows(card) {
            return None;
        }
        let (rules, table) = (self.reader.rules, self.reader.table);
        // A card of the pool is no piece.
        let piece = table.piece(card);
        let var = |(field, value): (usize, Value)| (field, self.datum(value, &rules.fields[field].ty));
        let mut known = KnownCard {
            face: rules.face_of(table, card),
            owner: table.owner(card),
            is_in_play: piece.is_some_and(|piece| piece.in_play),
            arrived: Moment(piece.map_or(0, |piece| piece.arrived)),
            vars: table.card_notes(card).map(var).collect(),
            covered: covered_fields(self.reader, self.viewer, card),
            changes: Vec::new(),
            caption: None,
        };
        if self.detail >= Detail::Modified {
            let fields = known.printed(rules).values.iter().map(|&(field, _)| field);
            let modified = fields.filter(|&field| rules.fields[field].modified && !known.covered.contains(&field));
            let change = |field| self.unless_secret(|sight| sight.change(card, field));
            known.changes = modified.filter_map(change).collect();
        }
        if self.detail >= Detail::Captioned && (known.is_in_play || table.cell_of(card).is_some()) {
            known.caption = self.unless_secret(|sight| sight.caption(card, &known));
        }
        Some(known)
    }

    /// `None` if no modifier makes a difference, or if one fails: a view shows what it can.
    fn change(&mut self, card: CardId, field: usize) -> Option<FieldChange> {
        let rules = self.reader.rules;
        let modifiers = self.reader.modifiers_of(Target::Field(field), Some(card));
        if modifiers.is_empty() {
            return None;
        }
        let ty = &rules.fields[field].ty;
        let mut value = self.reader.unmodified(card, field)?;
        let before = self.datum(value, ty);
        let mut change = FieldChange { field, now: before.clone(), before, by: Vec::new() };
        for (cause, modifier) in modifiers {
            value = self.reader.apply(cause, modifier, value, &[card.value()]).ok()?;
            let after = self.datum(value, ty);
            if after != change.now && after.plain(rules) != change.now.plain(rules) {
                change.by.push(rules.face_of(self.reader.table, cause));
            }
            change.now = after;
        }
        if change.by.is_empty() && change.now == change.before { None } else { Some(change) }
    }

    fn caption(&mut self, card: CardId, known: &KnownCard) -> Option<Datum> {
        let rules = self.reader.rules;
        let script = rules.kinds[known.printed(rules).kind].shows?;
        let me = known.owner.unwrap_or(Seat::at(0));
        let value = self.reader.call(script, me, &[card.value()]).ok()?;
        Some(self.datum(value, &rules.scripts[script].returns))
    }

    /// The cards that lie where this one does, itself among them, in their order.
    pub fn pile_of(&self, card: CardId) -> Vec<CardId> {
        let table = self.reader.table;
        match table.place(card) {
            Place::Nowhere => Vec::new(),
            Place::Zone(zone) => table.in_zone(zone).to_vec(),
            Place::Cell(cell) => table.cards_in(cell).collect(),
            Place::On(host) => table.attached_to(host).collect(),
        }
    }

    /// `None` for a card that is not on the table.
    pub fn spot(&self, card: CardId) -> Option<Spot> {
        let position = self.pile_of(card).into_iter().position(|other| other == card)?;
        match self.reader.table.place(card) {
            Place::Nowhere => None,
            Place::Zone(zone) => Some(Spot::new(Ground::Zone(zone), position)),
            Place::Cell(cell) => Some(Spot::new(Ground::Cell(cell), position)),
            Place::On(host) => Some(self.spot(host)?.attachment(position)),
        }
    }
}
