//! A game's rules once checked: immutable, shared between threads, with every name resolved to an index.

mod behaviour;
mod cards;
pub(crate) mod columns;
pub(crate) mod cues;
pub(crate) mod maps;
pub(crate) mod names;
pub(crate) mod places;
mod secrecy;
pub(crate) mod strategy;
mod teams;
pub(crate) mod tiles;
pub(crate) mod tree;
pub(crate) mod types;

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use crate::content::files::Location;
use crate::content::layers::Content;
use crate::content::node::{Snippet, Word};
use crate::content::spec::{ClockSpec, Per, SeenBy, Settings, Wins};
use crate::content::translation::Translation;
use crate::diagnostic::Diagnostic;
use crate::table::aspects::Aspects;
use crate::table::geometry::Shape;
use crate::table::ids::{CardId, Seat, Seats, Thing, ZoneId};
use crate::table::{Table, TablePlan};
use crate::value::{Heap, Value};
pub(crate) use behaviour::{
    Action, Argument, FaceTargets, Filter, Lending, Modifiable, Modifier, PlainSubject, Play, Reaction, Several,
    Signal, Target, Trigger,
};
pub(crate) use cards::{Ability, Card, Slots};
use columns::FieldColumn;
use maps::{CellField, Strata};
use names::Names;
pub(crate) use secrecy::Secrecy;
pub(crate) use teams::{Membership, Team};
use tiles::Turning;
use tree::{Cost, Tree};
use types::Type;

pub(crate) type ByName<T> = IndexMap<Arc<str>, T, FxBuildHasher>;
pub(crate) type ScriptId = usize;

/// Cards from here up are those of the pool, which lie nowhere; those below are pieces on the table.
const POOL_BASE: usize = 1 << 16;
const _: () = assert!(crate::limits::PIECES <= POOL_BASE);

/// The fields that every card has.
pub(crate) mod field {
    pub const ID: usize = 0;
    pub const NAME: usize = 1;
    pub const KIND: usize = 2;
    pub const ABILITIES: usize = 3;
}

/// The signals that the engine raises.
pub(crate) mod signal {
    pub const ENTERED: usize = 0;
    pub const LEFT: usize = 1;
    pub const TURN_BEGAN: usize = 2;
    pub const TURN_ENDED: usize = 3;
}

/// The lists of names that every ruleset has.
pub(crate) mod domain {
    pub const DIRECTION: usize = 0;
    pub const CARD_ID: usize = 1;
    pub const KIND: usize = 2;
    pub const ABILITY: usize = 3;
    pub const ACTION: usize = 4;
    pub const MARK: usize = 5;
}

/// A game's rules and cards, checked and ready to play. It never changes, and threads can share it.
#[derive(Debug)]
pub struct Ruleset {
    /// Tells this ruleset's compiled scripts from another's.
    pub(crate) uid: u64,
    pub(crate) origin: Origin,
    pub(crate) title: String,
    pub(crate) about: String,
    pub(crate) players: Players,
    pub(crate) teams: Vec<Team>,
    pub(crate) options: ByName<GameOption>,
    pub(crate) clock: Option<ClockSpec>,
    pub(crate) warnings: Vec<Diagnostic>,

    pub(crate) texts: IndexSet<Arc<str>, FxBuildHasher>,
    /// The lists that cards, options and scripts spell out. Every heap starts with them.
    pub(crate) constants: Heap,
    pub(crate) domains: Vec<Domain>,
    /// The types of what scripts offer as choices or print with `debug`.
    pub(crate) shown_types: IndexSet<Type, FxBuildHasher>,

    /// Each seat's own board or zone is listed for every seat that there could be, in seat order.
    pub(crate) boards: Vec<Board>,
    pub(crate) cell_fields: ByName<CellField>,
    pub(crate) zones: Vec<Zone>,
    /// The zones that a name with a `count` stands for, each as the first of its own name.
    pub(crate) zone_rows: ByName<Vec<ZoneId>>,
    pub(crate) vars: ByName<Var>,
    pub(crate) known_zones: KnownZones,

    pub(crate) fields: Vec<Field>,
    /// The variable `part`, which every card has in a game with tiles.
    pub(crate) part_field: Option<usize>,
    pub(crate) kinds: ByName<Kind>,
    pub(crate) cards: ByName<Card>,
    /// The face of each card from `POOL_BASE` up.
    pool_faces: Vec<u32>,
    pub(crate) pool: Value,
    /// The limits of a deck list. A game with none takes no lists.
    pub(crate) deck_parts: Vec<DeckPart>,

    pub(crate) signals: ByName<Signal>,
    pub(crate) modifiable: ByName<Modifiable>,
    /// The targets of the modifiers that hold out of play.
    pub(crate) modified_anywhere: Vec<Target>,
    pub(crate) targets_of_face: Vec<FaceTargets>,
    pub(crate) actions: ByName<Action>,
    pub(crate) flow: Flow,
    pub(crate) strategies: ByName<strategy::Strategy>,
    pub(crate) cues: cues::Cues,
    pub(crate) scripts: Vec<Script>,
    pub(crate) names: Names,
    pub(crate) bulk: Bulk,
    pub(crate) secrecy: Secrecy,
    /// What every game is a copy of before it is seated and set up.
    pub(crate) blank_table: Table,
}

/// How much dearer than usual some of the engine's own work is under these rules, so that steps can be charged for it.
#[derive(Debug, Default)]
pub(crate) struct Bulk {
    /// How many bytes longer than usual the longest name is that a line of the log may hold.
    pub long_name: usize,
    /// The most triggers, reactions and modifiers on one card.
    pub most_abilities: usize,
    /// Whether any variable lasts only one turn.
    pub resets_each_turn: bool,
    pub has_debug: bool,
    pub draws_at_random: bool,
    pub names_winners: bool,
    pub attaches_cards: bool,
    pub counts_repetitions: bool,
    pub lends_triggers: bool,
}

impl Bulk {
    /// How many times the usual work it is to look through one card's triggers, reactions or modifiers.
    #[inline]
    pub fn per_card(&self) -> usize {
        1 + self.most_abilities / 8
    }
}

/// What a ruleset was loaded from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// The game's name: that of its folder.
    pub name: String,
    /// The merged files, with the history of each value.
    pub content: Arc<Content>,
    pub mods: Vec<Location>,
    /// The options that were set from outside.
    pub options: Settings,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Players {
    pub least: usize,
    pub most: usize,
}

impl Players {
    pub fn range(self) -> RangeInclusive<usize> {
        self.least..=self.most
    }
}

impl std::fmt::Display for Players {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.least == self.most { write!(f, "{}", self.least) } else { write!(f, "{} to {}", self.least, self.most) }
    }
}

#[derive(Debug)]
pub(crate) struct GameOption {
    pub value: Value,
    pub ty: Type,
    pub text: Option<String>,
}

/// The values that some text may have, in their order.
#[derive(Debug)]
pub(crate) struct Domain {
    pub noun: String,
    pub values: IndexSet<Value, FxBuildHasher>,
}

impl Domain {
    /// Something to order by: from 0, or -1 for a text that is not listed.
    pub fn position(&self, text: Value) -> Value {
        self.values.get_index_of(&text).map_or(-1, |index| index as Value)
    }
}

#[derive(Debug)]
pub(crate) struct Board {
    pub name: Arc<str>,
    pub holder: Option<Seat>,
    pub shape: Arc<Shape>,
    pub strata: Strata,
    pub stacks: bool,
    pub seen_by: SeenBy,
}

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub name: Arc<str>,
    pub holder: Option<Seat>,
    /// A team's zone is that of its captain. Those of its other seats stay empty.
    pub is_per_team: bool,
    /// The holder, with its partners if the zone is a team's.
    pub holders: Seats,
    pub seen_by: SeenBy,
    pub in_play: bool,
    pub only_top: bool,
    /// Fields that are open to all, and fields that are hidden even from those who see the card.
    pub shows: Vec<usize>,
    pub covers: Vec<usize>,
}

impl Zone {
    /// Who sees into it, whoever owns its cards.
    #[inline]
    pub fn viewers(&self) -> Seats {
        self.seen_by.viewers(self.holders, None)
    }
}

/// The zones that the engine's own verbs use: the first of each name.
#[derive(Debug, Default)]
pub(crate) struct KnownZones {
    pub deck: Option<ZoneId>,
    pub hand: Option<ZoneId>,
    pub discard: Option<ZoneId>,
    /// What refills an empty deck.
    pub reshuffle: Option<ZoneId>,
    /// Where a played card waits until it is resolved. Every ruleset has it.
    pub pending: ZoneId,
}

/// A variable of the game, or of each seat, team or cell. A card's variables are fields.
#[derive(Debug)]
pub(crate) struct Var {
    pub ty: Type,
    pub per: Per,
    /// Its first index in the table's scalars or lists.
    pub slot: usize,
    pub start: Value,
    pub each_turn: bool,
    pub quiet: bool,
    pub seen_by: SeenBy,
    /// A list of numbers to be drawn as dice.
    pub dice: bool,
    /// `game.repetitions` tells positions apart by it.
    pub in_position: bool,
}

impl Var {
    /// Whether it is stored as a list, as a table is too.
    #[inline]
    pub fn is_list(&self) -> bool {
        matches!(self.ty, Type::List(_) | Type::Table(_))
    }
}

#[derive(Debug)]
pub(crate) struct Field {
    pub name: Arc<str>,
    pub ty: Type,
    pub role: Role,
    /// Whether any card modifies it.
    pub modified: bool,
    /// Whether any zone covers it, so that a bot may take it to hold something else.
    pub is_covered: bool,
    /// Whether it is an edge of some kind that rotates.
    pub turns: bool,
    pub column: Option<FieldColumn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Printed,
    Variable {
        each_turn: bool,
        quiet: bool,
    },
    /// What was chosen when the card was played.
    Argument,
}

#[derive(Debug, Default)]
pub(crate) struct Kind {
    /// Those that it declares, in order.
    pub fields: Vec<usize>,
    pub when: Option<ScriptId>,
    pub pay: Option<ScriptId>,
    pub announce: Option<usize>,
    pub shows: Option<ScriptId>,
    pub turning: Option<Turning>,
}

/// So many of a deck's cards must be among these. Parts may overlap.
#[derive(Debug)]
pub(crate) struct DeckPart {
    /// A plural: "spells".
    pub name: Arc<str>,
    /// Indices of cards.
    pub faces: std::collections::BTreeSet<usize>,
    pub least: usize,
    pub most: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Flow {
    pub setup: Option<ScriptId>,
    pub opening: Option<ScriptId>,
    pub turn: Option<ScriptId>,
    /// The actions of a turn that has no script, as a list of their names.
    pub default_turn: Value,
    pub ending: Option<ScriptId>,
    pub score: Vec<ScorePart>,
    pub wins: Wins,
    pub tiebreak: Vec<ScriptId>,
    pub winners: Option<ScriptId>,
    /// Numbers for each seat, which only reports read.
    pub measures: Vec<(Arc<str>, ScriptId)>,
    pub invariants: Vec<(Word, ScriptId)>,
    pub always_ask: bool,
}

#[derive(Debug)]
pub(crate) struct ScorePart {
    pub name: Arc<str>,
    pub when: Option<ScriptId>,
    pub points: ScriptId,
}

/// A user's script as checked for one set of parameters.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub source: Snippet,
    pub tree: Tree,
    /// Beside `me`.
    pub parameters: Vec<Type>,
    pub returns: Type,
    /// Cards may change its result.
    pub modifiable: Option<usize>,
    pub profile: Profile,
}

/// What `check::passes` has found out about a script.
#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    /// It changes nothing, draws nothing and asks nothing.
    pub only_reads: bool,

    /// The parts of the table that it reads itself, and not through other scripts.
    pub reads: Aspects,
    pub uses_me: bool,
    /// The positions of the parameters that its result may depend on.
    pub used_parameters: Vec<usize>,
    /// What running it is charged, beside its loops.
    pub cost: Cost,
    /// Which of the lists that it has made must stay when it returns.
    pub keeps: Keeps,
    /// Levels in its tree.
    pub depth: usize,
    /// Its results can be kept until something that it read changes, and under Rhai that is quicker.
    pub may_be_cached: bool,
    pub is_worth_caching: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keeps {
    #[default]
    Nothing,
    /// The one that it gives.
    OneList,
    /// A record, or a list of lists, points at others.
    Everything,
}

impl Ruleset {
    pub(crate) fn translation(&self) -> &Arc<Translation> {
        &self.origin.content.translation
    }

    /// A text in the players' language.
    pub(crate) fn say(&self, english: &str) -> String {
        self.translation().say(english)
    }

    /// For the checker to fill. `Default` would let any program make one that cannot be played.
    pub(crate) fn empty(uid: u64, origin: Origin) -> Self {
        Self {
            uid,
            origin,
            title: Default::default(),
            about: Default::default(),
            players: Default::default(),
            teams: Default::default(),
            options: Default::default(),
            clock: Default::default(),
            warnings: Default::default(),
            texts: Default::default(),
            constants: Default::default(),
            domains: Default::default(),
            shown_types: Default::default(),
            boards: Default::default(),
            cell_fields: Default::default(),
            zones: Default::default(),
            zone_rows: Default::default(),
            vars: Default::default(),
            known_zones: Default::default(),
            fields: Default::default(),
            part_field: Default::default(),
            kinds: Default::default(),
            cards: Default::default(),
            pool_faces: Default::default(),
            pool: Default::default(),
            deck_parts: Default::default(),
            signals: Default::default(),
            modifiable: Default::default(),
            modified_anywhere: Default::default(),
            targets_of_face: Default::default(),
            actions: Default::default(),
            flow: Default::default(),
            strategies: Default::default(),
            cues: Default::default(),
            scripts: Default::default(),
            names: Default::default(),
            bulk: Default::default(),
            secrecy: Default::default(),
            blank_table: Default::default(),
        }
    }

    /// The name by which commands find the game.
    pub fn name(&self) -> &str {
        &self.origin.name
    }

    /// How many may play.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.range()
    }

    /// Puts copies of a card in the pool, and returns the first.
    pub(crate) fn add_to_pool(&mut self, face: usize, copies: usize) -> CardId {
        self.pool_faces.extend(std::iter::repeat_n(face as u32, copies));
        CardId::at(POOL_BASE + self.pool_faces.len() - copies)
    }

    /// `None` for a card that is not of the pool.
    #[inline]
    pub(crate) fn face_in_pool(&self, card: CardId) -> Option<usize> {
        Some(*self.pool_faces.get(card.index().checked_sub(POOL_BASE)?)? as usize)
    }

    /// Which of `cards` a card of the table or of the pool is.
    #[inline]
    pub(crate) fn face_of(&self, table: &Table, card: CardId) -> usize {
        match table.piece(card) {
            Some(piece) => piece.face,
            None => self.face_in_pool(card).expect("a card is on the table or in the pool"),
        }
    }

    #[inline]
    pub(crate) fn printed(&self, table: &Table, card: CardId) -> &Card {
        &self.cards[self.face_of(table, card)]
    }

    #[inline]
    pub(crate) fn kind_of(&self, table: &Table, card: CardId) -> usize {
        table.kind_of_face(self.face_of(table, card))
    }

    /// The name and the type of what a modifier changes.
    pub(crate) fn target(&self, target: Target) -> (&str, &Type) {
        match target {
            Target::Field(field) => (&self.fields[field].name, &self.fields[field].ty),
            Target::Function(index) => {
                let (name, function) = self.modifiable.get_index(index).expect("checked");
                (name, &function.returns)
            }
        }
    }

    /// The values that a variable has on the table. A cell's are kept only once they are set.
    pub(crate) fn slots_of(&self, var: &Var) -> Range<usize> {
        let holders = match var.per {
            Per::Seat | Per::Team => self.players.most,
            Per::Game => 1,
            Per::Cell | Per::Card => 0,
        };
        var.slot..var.slot + holders
    }

    /// How many values the variables of the game and the seats have: those that hold lists, or the others.
    pub(crate) fn slot_count(&self, of_lists: bool) -> usize {
        let last = self.vars.values().rfind(|var| var.is_list() == of_lists);
        last.map_or(0, |var| self.slots_of(var).end)
    }

    pub(crate) fn table_plan(&self) -> TablePlan {
        TablePlan {
            seats: self.players.most,
            zones: self.zones.len(),
            shapes: self.boards.iter().map(|board| board.shape.clone()).collect(),
            scalars: self.slot_count(false),
            lists: self.slot_count(true),
            kinds: self.kinds.len(),
            kind_of_face: self.cards.values().map(|card| card.kind).collect(),
        }
    }
}
