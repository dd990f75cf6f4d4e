//! The keys of rulesets and cards, as serde reads them. The first field of each struct is its short
//! form: `round: 0` stands for `round: { start: 0 }`. `docs/rulesets.md` explains them to users.

use schemars::JsonSchema;
use serde::Deserialize;

use super::de::Named;
use super::node::{Node, Snippet, Word};

/// Values for some of a ruleset's options, by name.
pub(crate) type Settings = serde_json::Map<String, serde_json::Value>;

/// A ruleset with its card sets and mods laid over it.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct RulesetSpec {
    pub name: Option<Word>,
    pub about: Option<Word>,
    /// One number, or the least and the most.
    pub players: Option<Node>,
    /// Each is a list of seats, `all`, or a script that gives its seats.
    pub teams: Named<Node>,
    pub options: Named<OptionSpec>,
    pub boards: Named<BoardSpec>,
    pub zones: Named<ZoneSpec>,
    pub vars: Named<VarSpec>,
    /// Read as [`KindSpec`] and [`Behaviour`].
    pub kinds: Named<Node>,
    /// Read as [`AbilitySpec`] and [`Behaviour`].
    pub abilities: Named<Node>,
    /// The type of each parameter of each function that cards may modify.
    pub modifiable: Named<Named<Word>>,
    /// The type of each value that a signal carries; and `answer` and `decline`, the verbs of its reactions.
    pub signals: Named<Named<Word>>,
    pub actions: Named<ActionSpec>,
    pub setup: Option<Snippet>,
    pub opening: Option<Snippet>,
    pub turn: Option<Snippet>,
    pub ending: Option<Snippet>,
    pub score: Named<ScoreSpec>,
    pub wins: Wins,
    pub tiebreak: Vec<Snippet>,
    pub winners: Option<Snippet>,
    pub measures: Named<Snippet>,
    pub invariants: Named<Snippet>,
    pub clock: Option<ClockSpec>,
    pub deck_list: Named<DeckPartSpec>,
    pub bots: Named<BotSpec>,
}

/// A way to play, which `--seats` can name.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct BotSpec {
    /// A number for the table after a move. Higher is better for `me`.
    pub position: Option<Snippet>,
    /// For each action, a number for a move with its arguments.
    pub moves: Named<Snippet>,
}

/// Some of the cards that a deck may hold, and how many of them.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct DeckPartSpec {
    /// The cards of the pool that count toward this part.
    pub from: Snippet,
    /// Exactly so many.
    pub count: Option<Snippet>,
    pub min: Option<Snippet>,
    pub max: Option<Snippet>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct SetSpec {
    pub set: Word,
    /// The kinds to take; all, if empty.
    #[serde(default)]
    pub only: Vec<Word>,
    pub scripts: Option<bool>,
    /// How to read tabs that are laid out in their own way, by the name of the tab or of a CSV file. `~` leaves one out.
    #[serde(default)]
    pub tabs: Named<Option<TabSpec>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct TabSpec {
    /// Of the rows that name none.
    pub kind: Option<Word>,
    /// The key or the field that each header stands for. `~` leaves a column out.
    pub columns: Named<Option<Word>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct OptionSpec {
    pub default: Node,
    #[serde(default)]
    pub one_of: Vec<Word>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Per {
    Game,
    Seat,
    Team,
    Card,
    Cell,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct BoardSpec {
    /// Columns and rows.
    pub square: Vec<i64>,
    /// The radius.
    pub hex: Option<i64>,
    /// Columns and rows of hexagons.
    pub hex_rhombus: Vec<i64>,
    pub hex_rectangle: Vec<i64>,
    pub open: Option<OpenGrid>,
    /// Of a map: how many, or a list, or each by its id, or the name of a sheet.
    pub places: Option<Node>,
    /// `track`, `ring`, a list, or the name of a sheet.
    pub routes: Option<Node>,
    /// Pieces may stand between a grid's cells.
    pub edges: bool,
    pub corners: bool,
    /// The way in which rows are numbered.
    pub rows: RowOrder,
    pub map: Option<Snippet>,
    pub per: Option<Per>,
    pub diagonals: bool,
    /// Several cards may lie in one cell.
    pub stacks: bool,
    pub seen_by: SeenBy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RowOrder {
    #[default]
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OpenGrid {
    Square,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct ZoneSpec {
    pub seen_by: SeenBy,
    pub per: Option<Per>,
    #[serde(default)]
    pub in_play: bool,
    /// For `deck`: the zone that is shuffled into it when a draw finds it empty.
    pub reshuffle: Option<Word>,
    /// Fields that are open to all, on every card here.
    #[serde(default)]
    pub shows: Vec<Word>,
    /// Fields that are hidden from those who see a card here.
    #[serde(default)]
    pub covers: Vec<Word>,
    /// Only the top card is seen.
    #[serde(default)]
    pub only_top: bool,
    /// So many like zones, numbered from 1.
    pub count: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SeenBy {
    #[default]
    All,
    Holder,
    /// Everyone but the holder.
    Others,
    Nobody,
    /// Each card's own owner.
    Owner,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct VarSpec {
    pub start: Option<Node>,
    pub r#type: Option<Word>,
    pub per: Option<Per>,
    pub reset: Option<Reset>,
    /// Left out of the log and the drawn table.
    pub quiet: bool,
    pub seen_by: SeenBy,
    /// The words that it may hold.
    pub one_of: Vec<Word>,
    /// Makes it a table: the type of its keys, or a list of them.
    pub keys: Option<Node>,
    /// With `false`, `game.repetitions` does not look at it.
    pub in_position: Option<bool>,
}

impl VarSpec {
    pub fn is_dice(&self) -> bool {
        self.r#type.as_deref() == Some("dice")
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reset {
    Turn,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct ActionSpec {
    pub effect: Option<Snippet>,
    pub when: Option<Snippet>,
    /// The cards that this action may play.
    pub plays: Option<Snippet>,
    pub args: Named<ArgSpec>,
    pub text: Option<String>,
    /// What a person is asked before the move is made.
    pub confirm: Option<String>,
    /// What players read of the move. `{me}` and the names of its arguments are holes.
    pub log: Option<Word>,
    /// Accepted at any decision, and never listed.
    pub unlisted: bool,
    /// The other seats never read the move.
    pub secret: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ArgSpec {
    /// A script, or a YAML list of words or numbers.
    pub from: Node,
    /// What the player is asked.
    pub text: Option<String>,
    pub spelt: Option<Spelt>,
    /// With any of these three, the argument is a list of so many of the choices.
    pub count: Option<Snippet>,
    pub min: Option<Snippet>,
    pub max: Option<Snippet>,
    /// Which lists will do.
    pub when: Option<Snippet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Spelt {
    #[serde(rename = "id")]
    Id,
    #[serde(rename = "place")]
    Place,
    #[serde(rename = "id place")]
    IdAndPlace,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct ScoreSpec {
    pub points: Snippet,
    pub when: Option<Snippet>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wins {
    #[default]
    Highest,
    Lowest,
}

/// The wall clock that a front end runs when people play.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ClockSpec {
    pub minutes: u32,
    /// The unlisted action to play when time is up.
    pub action: Word,
    /// Options that the clock takes the place of.
    #[serde(default)]
    #[schemars(with = "Named<Node>")]
    pub options: Settings,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct KindSpec {
    pub fields: Named<FieldSpec>,
    /// Runs when a card of this kind is played, even if it is then cancelled.
    pub pay: Option<Snippet>,
    /// The signal that playing one raises before its effect.
    pub announce: Option<Word>,
    /// A value to draw on each card of this kind that lies on a board.
    pub shows: Option<Snippet>,
    /// Other words for a field, or for a key such as `name`, and for its values.
    pub spellings: Named<SpellingSpec>,
    /// Conditions that each card must meet, by the words that say them.
    pub checks: Named<Snippet>,
    /// A card that fails a check, or repeats a unique value, gets a warning and not an error.
    pub only_warn: bool,
    /// Its cards have a `rotation`. Fields named after directions are their edges, and turn with them.
    pub rotates: bool,
}

impl KindSpec {
    pub const KEYS: &[&str] = &["fields", "pay", "announce", "shows", "spellings", "checks", "only_warn", "rotates"];
    /// Those that say what is printed on a card, and not what it does.
    pub const DESCRIBING_KEYS: &[&str] = &["fields", "spellings", "checks", "only_warn"];
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SpellingSpec {
    /// What a sheet may call the column. A form calls the field by the first.
    pub header: Vec<Word>,
    /// The words that may stand for each value.
    pub values: Named<Vec<Word>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct FieldSpec {
    pub r#type: Option<FieldType>,
    pub one_of: Vec<Word>,
    pub several_of: Vec<Word>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// With a default, a card may leave the field out.
    pub default: Option<Node>,
    /// Works the field out from `card`, for a card that leaves it out.
    pub formula: Option<Snippet>,
    /// No two cards of the kind may have the same value.
    pub unique: bool,
}

impl FieldSpec {
    pub fn is_required(&self) -> bool {
        self.default.is_none() && self.formula.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FieldType {
    Number,
    Numbers,
    Decimal,
    Text,
    Date,
    Bool,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct AbilitySpec {
    /// The reminder text.
    pub text: Option<Word>,
    pub name: Option<Word>,
    pub params: Vec<Word>,
}

impl AbilitySpec {
    pub const KEYS: &[&str] = &["text", "name", "params"];
}

/// What every card has, whatever its kind.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct CardSpec {
    pub id: Word,
    pub name: Option<Word>,
    pub kind: Word,
    pub copies: Option<u32>,
    pub text: Option<Word>,
    #[serde(default)]
    pub abilities: Vec<Word>,
    pub picture: Option<Word>,
    pub credit: Option<Word>,
}

impl CardSpec {
    pub const KEYS: &[&str] = &["id", "name", "kind", "copies", "text", "abilities", "picture", "credit"];
}

/// How a card acts. A kind, an ability and a card all say it with the same keys.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Behaviour {
    pub effect: Option<Snippet>,
    pub when: Option<Snippet>,
    pub args: Named<ArgSpec>,
    pub on: Named<TriggerSpec>,
    pub reacts: Option<ReactionSpec>,
    pub modifies: Named<Vec<ModifierSpec>>,
    pub vars: Named<VarSpec>,
    pub functions: Option<Snippet>,
}

impl Behaviour {
    pub const KEYS: &[&str] = &["effect", "when", "args", "on", "reacts", "modifies", "vars", "functions"];

    pub fn does_anything(&self) -> bool {
        self.effect.is_some() || self.reacts.is_some() || !self.on.is_empty() || !self.modifies.is_empty()
    }

    /// Each with the name of what it modifies.
    pub fn modifiers(&self) -> impl Iterator<Item = (&Word, &ModifierSpec)> {
        self.modifies.iter().flat_map(|(name, all)| all.iter().map(move |one| (name, one)))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct TriggerSpec {
    pub effect: Snippet,
    pub of: Option<Snippet>,
    pub when: Option<Snippet>,
    /// While the card is not in play, it still hears a signal that carries it.
    #[serde(default)]
    pub anywhere: bool,
    #[serde(default)]
    pub order: i32,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct ReactionSpec {
    pub to: Word,
    pub of: Option<Snippet>,
    pub when: Option<Snippet>,
    #[serde(default)]
    pub args: Named<ArgSpec>,
    pub effect: Snippet,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct ModifierSpec {
    pub to: Option<Snippet>,
    /// In place of `to`, on `abilities`: those to add, with their triggers and modifiers.
    #[serde(default)]
    pub lends: Vec<Word>,
    pub of: Option<Snippet>,
    pub when: Option<Snippet>,
    /// It also holds, for the card itself, while that is not in play.
    #[serde(default)]
    pub anywhere: bool,
    #[serde(default)]
    pub order: i32,
}
