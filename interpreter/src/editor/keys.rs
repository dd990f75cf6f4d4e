//! What may stand where in each sort of YAML file: the keys, with a line of help for each, and what their values are.
//! The keys are those that the loader reads, and a test holds them to that.

use Expected::{Choices, Keys, Later, Named, OpenKeys, Plain, Prose, Script, Uses, Words};

use super::meaning::Sort;

/// What a value is, or each item of a list.
#[derive(Clone, Copy)]
pub(super) enum Expected {
    /// A number, or a text that names nothing.
    Plain,
    Words(&'static [&'static str]),
    Script,
    /// A script, or a list of plain words.
    Choices,
    Functions,
    /// A text in which `{field}` is filled in.
    Prose,
    /// A new name, of the first of these sorts that the game has by that name.
    Defines(&'static [Sort]),
    /// Names of these sorts, among other words: `3 wolf`, `p1.hand`.
    Uses(&'static [Sort]),
    /// A key of a card that is one of its fields.
    Fills,
    /// A type's name, or a kind's.
    TypeName,
    GameName,
    SetName,
    Seat,
    Move,
    /// Words of a refusal, which may quote a script.
    Reason,
    /// One value may stand for the first of these keys.
    Keys(&'static [&'static [KeyHelp]]),
    /// What the keys are, and what their values.
    Named(&'static Expected, &'static Expected),
    /// Some keys that are fixed, and others as in `Named`.
    OpenKeys(&'static [&'static [KeyHelp]], &'static Expected, &'static Expected),
    /// For what holds itself.
    Later(fn() -> Expected),
}

pub(super) type KeyHelp = (&'static str, Expected, &'static str);

impl Expected {
    pub fn fixed_keys(self) -> impl Iterator<Item = &'static KeyHelp> {
        let groups = if let Keys(groups) | OpenKeys(groups, ..) = self { groups } else { &[] };
        groups.iter().copied().flatten()
    }

    /// What its other keys are, and their values.
    pub fn other_keys(self) -> Option<(Self, Self)> {
        if let Named(key, value) | OpenKeys(_, key, value) = self { Some((*key, *value)) } else { None }
    }

    pub fn resolved(self) -> Self {
        if let Later(expected) = self { expected() } else { self }
    }
}

const TRUTH: Expected = Words(&["true", "false"]);
pub(super) const LISTED: Expected = Uses(&[Sort::Listed]);
const FIELD: Expected = Uses(&[Sort::Field]);
const KIND_NAME: Expected = Uses(&[Sort::Kind]);
const SIGNAL: Expected = Uses(&[Sort::Signal]);
pub(super) const CARD_ID: Expected = Uses(&[Sort::Card]);
const NEW_VALUES: Expected = Expected::Defines(&[Sort::Listed]);
const SETTINGS: Expected = Named(&Uses(&[Sort::Option]), &LISTED);
const FORMAT: &[KeyHelp] = &[("format", Words(&["1"]), "Every file starts with `format: 1`.")];
const OF: KeyHelp = ("of", Script, "What it must be about.");
const WHEN: KeyHelp = ("when", Script, "A condition that must hold.");
const ORDER: KeyHelp = ("order", Plain, "Lower is earlier. It is 0 unless you say.");
const ANYWHERE: KeyHelp = ("anywhere", TRUTH, "It also holds for the card itself while that is not in play.");
const SHARING: KeyHelp = ("per", Words(&["seat", "game"]), "With `seat`, each seat has its own.");
const SEES_CARDS: KeyHelp = ("seen_by", Words(&["all", "holder", "others", "nobody", "owner"]), "Who sees its cards.");

const OPTION: Expected = Keys(&[&[
    ("default", LISTED, "Its value unless someone sets another."),
    ("one_of", NEW_VALUES, "The words that it may be."),
    ("min", Plain, "The least that it may be."),
    ("max", Plain, "The most that it may be."),
    ("text", Plain, "A line that says what it is for."),
]]);
const PLACE: Expected = OpenKeys(
    &[&[
        ("at", Plain, "Where it is drawn, as in `[120, 80]`: to the right, and down."),
        ("name", Plain, "Its printed name."),
        ("mark", Plain, "A word that scripts and the look can pick it by."),
    ]],
    &Plain,
    &Plain,
);
const ROUTE: Expected = OpenKeys(
    &[&[
        ("joins", Plain, "The ids of its places, as in `york leeds`."),
        ("id", Plain, "How moves spell it. A second route between the same places needs one."),
        ("mark", Plain, "A word that scripts and the look can pick it by."),
    ]],
    &Plain,
    &Plain,
);
const BOARD: Expected = Keys(&[&[
    ("square", Plain, "Columns and rows, as in `[7, 6]`."),
    ("hex", Plain, "The radius of a hexagon."),
    ("hex_rhombus", Plain, "Columns and rows of hexagons, which lean to one side."),
    ("hex_rectangle", Plain, "Columns and rows of hexagons, every second row half a cell to the right."),
    ("places", OpenKeys(&[], &Plain, &PLACE), "The places of a map: how many, a list, each by its id, or a sheet."),
    ("routes", ROUTE, "What joins the places: `track`, `ring`, a list, or a sheet."),
    ("edges", TRUTH, "Pieces may stand on the edges of the cells."),
    ("corners", TRUTH, "Pieces may stand on the corners of the cells."),
    ("rows", Words(&["down", "up"]), "With `up`, row 1 is at the bottom."),
    ("open", Words(&["square"]), "A board with no edges."),
    ("map", Plain, "The board drawn as text: `.` is plain, `-` is no cell, and any other word is a mark."),
    SHARING,
    ("diagonals", TRUTH, "Eight cells are adjacent, and not four."),
    ("stacks", TRUTH, "A cell may hold several cards."),
    SEES_CARDS,
]]);
const ZONE: Expected = Keys(&[&[
    SEES_CARDS,
    ("per", Words(&["seat", "team", "game"]), "With `seat` or `team`, each has its own."),
    ("shows", Uses(&[Sort::Field]), "Fields that are open to all, on every card here."),
    ("covers", Uses(&[Sort::Field]), "Fields that are hidden from those who see a card here."),
    ("only_top", TRUTH, "Only the top card is seen."),
    ("count", Plain, "So many like zones, numbered from 1."),
    ("in_play", TRUTH, "Cards here have their triggers and modifiers."),
    ("reshuffle", Uses(&[Sort::Zone]), "For `deck`: the zone that refills it when a draw finds it empty."),
]]);
const VARIABLE: Expected = Keys(&[&[
    ("start", LISTED, "Its value at the start."),
    ("type", Expected::TypeName, "What it holds, if `start` does not say."),
    ("per", Words(&["seat", "team", "cell", "game", "card"]), "Who or what has one."),
    ("reset", Words(&["turn"]), "It starts again in each turn."),
    ("quiet", TRUTH, "It is left out of the log and the drawn table."),
    ("seen_by", Words(&["all", "holder", "others", "nobody"]), "Who sees its value."),
    ("one_of", NEW_VALUES, "The words that it may hold."),
    ("keys", Plain, "Makes it a table: the type of its keys, as in `cell`, or a list of them."),
    ("in_position", TRUTH, "With `false`, `game.repetitions` does not look at it."),
]]);
const ARGUMENT: Expected = Keys(&[&[
    ("from", Choices, "The choices."),
    ("text", Plain, "What the player is asked."),
    ("spelt", Words(&["id", "place", "id place"]), "How a move names the card."),
    ("count", Script, "It is a list of so many of the choices."),
    ("min", Script, "It is a list of at least so many of the choices."),
    ("max", Script, "It is a list of at most so many of the choices."),
    ("when", Script, "Which lists will do."),
]]);
const ARGUMENTS: KeyHelp =
    ("args", Named(&Expected::Defines(&[Sort::Argument]), &ARGUMENT), "What the player chooses, each from a list.");
const ACTION: Expected = Keys(&[&[
    ("effect", Script, "What it does."),
    WHEN,
    ("plays", Script, "The cards that it may play."),
    ARGUMENTS,
    ("text", Plain, "A line for the players."),
    ("confirm", Plain, "What a person is asked before the move is made."),
    ("log", Plain, "What players read of the move, with `{me}` and its arguments in braces."),
    ("unlisted", TRUTH, "It is accepted at any decision, and never offered."),
    ("secret", TRUTH, "The other seats never read the move."),
]]);

const BOT: Expected = Keys(&[&[
    ("position", Script, "A number for the table after a move. Higher is better for `me`."),
    ("moves", Named(&Uses(&[Sort::Action]), &Script), "For each action, a number for a move with its arguments."),
]]);

const TRIGGER: Expected = Keys(&[&[("effect", Script, "What happens."), OF, WHEN, ANYWHERE, ORDER]]);
const REACTION: Expected =
    Keys(&[&[("to", SIGNAL, "The signal that it answers."), OF, WHEN, ARGUMENTS, ("effect", Script, "What it does.")]]);
const MODIFIER: Expected =
    Keys(&[&[("to", Script, "The new value. `value` is the old one."), LENDS, OF, WHEN, ANYWHERE, ORDER]]);
const LENDS: KeyHelp =
    ("lends", Uses(&[Sort::Ability]), "On `abilities`: those to add, with their triggers and modifiers.");
const FUNCTIONS: KeyHelp = ("functions", Expected::Functions, "Functions, written in place.");
const BEHAVIOUR: &[KeyHelp] = &[
    ("effect", Script, "What playing it does."),
    ("when", Script, "When it may be played."),
    ARGUMENTS,
    ("on", Named(&SIGNAL, &TRIGGER), "What it does at each signal while it is in play."),
    ("reacts", REACTION, "How it is played from the hand in answer to a signal."),
    ("modifies", Named(&Uses(&[Sort::Function, Sort::Field]), &MODIFIER), "The values that it changes while in play."),
    ("vars", Named(&Expected::Defines(&[Sort::Field, Sort::Variable]), &VARIABLE), "Variables of its own."),
    FUNCTIONS,
];
const FIELD_DECLARATION: Expected = Keys(&[&[
    ("type", Words(&["number", "numbers", "decimal", "text", "date", "bool"]), "What it holds."),
    ("one_of", NEW_VALUES, "It holds one of these words."),
    ("several_of", NEW_VALUES, "It holds any of these words."),
    ("min", Plain, "The least that it may be."),
    ("max", Plain, "The most that it may be."),
    ("default", LISTED, "Its value on a card that leaves it out."),
    ("formula", Script, "Works it out from `card`, for a card that leaves it out."),
    ("unique", TRUTH, "No two cards of the kind may have the same value."),
]]);
const SPELLING: Expected = Keys(&[&[
    ("header", Plain, "What a sheet may call its column. A form calls it by the first."),
    ("values", Named(&LISTED, &Plain), "The words that may stand for each value."),
]]);
const KIND: Expected = Keys(&[
    &[
        ("fields", Named(&Expected::Defines(&[Sort::Field]), &FIELD_DECLARATION), "What each of its cards says."),
        ("pay", Script, "What playing one costs. It runs even if the card is then cancelled."),
        ("announce", SIGNAL, "The signal that playing one raises before its effect."),
        ("shows", Script, "A value to draw on each one that lies on a board."),
        ("spellings", Named(&FIELD, &SPELLING), "Other words for its fields, and for their values."),
        ("checks", Named(&Plain, &Script), "Conditions that each of its cards must meet, by the words that say them."),
        ("only_warn", TRUTH, "A card that fails a check gets a warning, and not an error."),
        ("rotates", TRUTH, "Its cards have a `rotation`. Fields named after directions are their edges."),
    ],
    BEHAVIOUR,
]);
const ABILITY: Expected = Keys(&[
    &[
        ("text", Prose, "The reminder text."),
        ("name", Plain, "How cards print it."),
        ("params", Plain, "The names of the values that a card lists it with."),
    ],
    BEHAVIOUR,
]);
pub(super) const CARD: Expected = OpenKeys(
    &[
        &[
            ("id", Expected::Defines(&[Sort::Card]), "How moves and scripts spell the card."),
            ("name", Prose, "Its printed name."),
            ("kind", KIND_NAME, "Which kind of card it is."),
            ("copies", Plain, "How many are in the pool. It is 1 unless you say."),
            ("text", Prose, "Its printed text. `{field}` prints a field or an option."),
            ("abilities", Uses(&[Sort::Ability]), "The abilities that it has, as in `[flying, armor 2]`."),
            ("picture", Plain, "The file of its picture."),
            ("credit", Plain, "Who made the picture."),
            ("other_side", CARD_ID, "The card that it becomes when it is flipped."),
            ("parts", Plain, "For a tile: the edges that are joined on it, as in `[north east, south]`."),
            ("for_each", OpenKeys(&[], &FIELD, &LISTED), "Makes a card for each value of these fields."),
        ],
        BEHAVIOUR,
    ],
    &Expected::Fills,
    &LISTED,
);

const TAB: Expected = Keys(&[&[
    ("kind", KIND_NAME, "The kind of the rows that name none."),
    ("columns", Named(&Plain, &FIELD), "The key or the field that each header stands for."),
]]);
const SET: Expected = Keys(&[&[
    ("set", Expected::SetName, "A folder or a file under `cards`."),
    ("only", KIND_NAME, "The kinds to take."),
    ("scripts", TRUTH, "With `false`, its cards come without their scripts."),
    ("tabs", Named(&Plain, &TAB), "How to read each tab of its sheets."),
]]);
const SCORE: Expected = Keys(&[&[("points", Script, "How many points `me` gets."), WHEN]]);
const CLOCK: Expected = Keys(&[&[
    ("minutes", Plain, "How long a game lasts."),
    ("action", Uses(&[Sort::Action]), "The unlisted action that is played when time is up."),
    ("options", SETTINGS, "The options that the clock takes the place of."),
]]);
const DECK_PART: Expected = Keys(&[&[
    ("from", Script, "The cards of the pool that count toward this part."),
    ("count", Script, "Exactly so many."),
    ("min", Script, "At least so many."),
    ("max", Script, "At most so many."),
]]);
const TYPED_NAMES: Expected = Named(&Plain, &Expected::TypeName);

const DECLARED: &[KeyHelp] = &[
    ("kinds", Named(&Expected::Defines(&[Sort::Kind]), &KIND), "The kinds of card, with their fields."),
    ("abilities", Named(&Expected::Defines(&[Sort::Ability]), &ABILITY), "Behaviour that several cards share."),
];
const LISTED_CARDS: &[KeyHelp] =
    &[("cards", CARD, "A list of cards."), ("kind", KIND_NAME, "The kind of each card here that names none.")];
const SECTIONS: &[KeyHelp] = &[
    ("name", Plain, "The game's title."),
    ("about", Plain, "A line that says what it is."),
    ("players", Plain, "A number, or `[least, most]`."),
    ("options", Named(&Expected::Defines(&[Sort::Option]), &OPTION), "Constants, which players and mods may change."),
    ("boards", Named(&Expected::Defines(&[Sort::Board]), &BOARD), "Grids of cells."),
    ("teams", Named(&Plain, &Choices), "Who plays with whom: seats, `all`, or a script."),
    ("zones", Named(&Expected::Defines(&[Sort::Zone]), &ZONE), "Piles of cards, such as hands and decks."),
    ("vars", Named(&Expected::Defines(&[Sort::Variable]), &VARIABLE), "Variables of the game, of seats or of cells."),
    ("modifiable", Named(&Uses(&[Sort::Function]), &TYPED_NAMES), "Functions whose results cards may change."),
    ("signals", Named(&Expected::Defines(&[Sort::Signal]), &TYPED_NAMES), "What cards may hear and answer."),
    ("actions", Named(&Expected::Defines(&[Sort::Action]), &ACTION), "What a player may do."),
    ("setup", Script, "Runs first, and may ask nothing."),
    ("opening", Script, "Runs once, before the first turn."),
    ("turn", Script, "Runs for each seat in turn."),
    ("ending", Script, "Runs after `finish()`, before the score."),
    ("score", Named(&Plain, &SCORE), "The parts of each seat's score."),
    ("wins", Words(&["highest", "lowest"]), "Which total wins."),
    ("tiebreak", Script, "A tie goes to the highest of each of these in turn."),
    ("winners", Script, "Names the winners, in place of the score."),
    ("measures", Named(&Plain, &Script), "Numbers for each seat, which `sim` charts by round."),
    ("bots", Named(&Plain, &BOT), "Ways to play, which `--seats` can name."),
    ("invariants", Named(&Plain, &Script), "Conditions that every game must keep."),
    ("clock", CLOCK, "A time limit."),
    ("deck_list", Named(&Plain, &DECK_PART), "The limits of a deck."),
];
const PATCH: Expected =
    Keys(&[SECTIONS, DECLARED, &[("cards", Named(&CARD_ID, &CARD), "What to change in each card, by its id.")]]);
const REMOVALS: Expected = Keys(&[&[
    ("cards", CARD_ID, ""),
    ("sets", SET, ""),
    ("options", Uses(&[Sort::Option]), ""),
    ("boards", Uses(&[Sort::Board]), ""),
    ("zones", Uses(&[Sort::Zone]), ""),
    ("vars", Uses(&[Sort::Variable]), ""),
    ("kinds", KIND_NAME, ""),
    ("abilities", Uses(&[Sort::Ability]), ""),
    ("modifiable", Uses(&[Sort::Function]), ""),
    ("signals", SIGNAL, ""),
    ("actions", Uses(&[Sort::Action]), ""),
    ("teams", Plain, ""),
    ("score", Plain, ""),
    ("measures", Plain, ""),
    ("bots", Plain, ""),
    ("invariants", Plain, ""),
]]);
const LAYER: &[KeyHelp] = &[
    ("sets", SET, "The card sets to use."),
    ("pieces", Expected::Defines(&[Sort::Card]), "The ids of plain pieces."),
    ("scripts", Plain, "Files of functions."),
    FUNCTIONS,
    ("patch", PATCH, "Changes things that exist, by section and name."),
    ("remove", REMOVALS, "Takes things away, by section and name."),
    ("language", Plain, "The code of the language that players read, such as `es`."),
    ("words", Plain, "Translations by their English, or files of them."),
];
const EXTENDS: &[KeyHelp] = &[("extends", Expected::GameName, "The game to build on.")];

pub(super) const RULESET: Expected = Keys(&[FORMAT, EXTENDS, SECTIONS, DECLARED, LISTED_CARDS, LAYER]);
pub(super) const CARD_FILE: Expected = Keys(&[FORMAT, LISTED_CARDS, DECLARED]);
pub(super) const MOD: Expected = Keys(&[
    FORMAT,
    &[("mod", Plain, "Its name."), ("for", Expected::GameName, "The game or games that it suits.")],
    SECTIONS,
    DECLARED,
    LISTED_CARDS,
    LAYER,
]);

const LAID_CARD: Expected =
    OpenKeys(&[&[("card", CARD_ID, "Its id."), ("owner", Expected::Seat, "Whose it is.")]], &FIELD, &CARD_ID);
const GIVEN: Expected = Keys(&[&[
    ("zones", Named(&Uses(&[Sort::Zone]), &LAID_CARD), "The cards of each zone, top first."),
    ("cells", Named(&Uses(&[Sort::Board]), &LAID_CARD), "The card in each cell, then those attached to it."),
    ("vars", Named(&Uses(&[Sort::Variable, Sort::Board]), &Uses(&[Sort::Card, Sort::Zone])), "Values of variables."),
    ("dice", Plain, "The game's first rolls."),
]]);
const STEP: Expected = OpenKeys(
    &[&[
        ("expect", Script, "A condition that must be true here."),
        ("illegal", Expected::Move, "A move that must be refused here."),
        ("because", Expected::Reason, "Words that the refusal must hold."),
        ("winners", Expected::Seat, "The game must be over, and won by just these seats."),
        ("audit", Words(&["secrets", "twins", "replay", "engines", "ending"]), "One of the checks that `fuzz` makes."),
    ]],
    &Expected::Seat,
    &Expected::Move,
);
pub(super) const SCENARIO: Expected = Keys(&[
    FORMAT,
    &[
        ("game", Expected::GameName, "The game to play."),
        ("about", Plain, "What the scenario shows."),
        ("players", Plain, "How many play. It is the fewest unless you say."),
        ("seed", Plain, "Fixes every shuffle and roll."),
        ("options", SETTINGS, "Values for the game's options."),
        ("mods", Plain, "The mods to play with."),
        ("decks", Named(&Expected::Seat, &CARD_ID), "The deck list that each seat brings."),
        ("edition", Plain, "The edition of the built-in games to play under."),
        ("given", GIVEN, "The table to start from."),
        ("steps", STEP, "The moves, and what must be true."),
    ],
]);

const COLOR: KeyHelp = ("color", Plain, "A CSS name, or `\"#rrggbb\"` in quotes.");
const SYMBOL: KeyHelp = ("symbol", Uses(&[Sort::Symbol]), "One of the look's `symbols`, or a plain shape.");
const LABEL: KeyHelp = ("label", Plain, "The word that is printed.");
const BADGE: Expected = Keys(&[&[COLOR, LABEL, SYMBOL]]);
const BACK: KeyHelp = (
    "back",
    Keys(&[&[COLOR, SYMBOL, ("title", Plain, "The words on it."), ("picture", Plain, "A picture that fills it.")]]),
    "The back of a card.",
);
const STYLE: Expected = Keys(&[&[
    COLOR,
    SYMBOL,
    LABEL,
    ("left", FIELD, "The field in the top left corner."),
    ("right", FIELD, "The field in the top right corner."),
    ("subtitle", FIELD, "The field under the name."),
    ("stats", FIELD, "The fields shown as figures in boxes."),
    ("tags", FIELD, "The fields shown as coloured tags."),
    ("rows", FIELD, "The fields shown as lines of label and value."),
    ("hide", FIELD, "The fields not to show."),
    ("unconfirmed", FIELD, "A field that lists the fields whose figures are in doubt."),
    ("template", Plain, "An SVG file that takes the place of the layout."),
    BACK,
    ("piece", Words(&["disc", "square", "hexagon", "bare", "card"]), "Makes a counter of the card."),
    ("scale", Plain, "A piece's width, in hundredths of a cell."),
    ("count", Plain, "How many to print."),
    ("by", Named(&FIELD, &Named(&LISTED, &Later(style))), "Further styles for the cards whose field has some value."),
]]);

fn style() -> Expected {
    STYLE
}

const FONT: Expected = Keys(&[&[
    ("regular", Plain, "A TrueType or OpenType file."),
    ("bold", Plain, ""),
    ("italic", Plain, ""),
    ("bold_italic", Plain, ""),
    ("fallback", Plain, "Fonts for the characters that the others lack."),
]]);
const SYMBOL_LAYER: Expected = Keys(&[&[
    ("draw", Plain, "A plain shape, one character, a picture's file or an SVG path."),
    COLOR,
    ("line", Plain, "The width of its outline, which is drawn instead of filling it."),
    ("at", Plain, "Its centre and its width, out of 100."),
]]);
const FIELD_LOOK: Expected = Keys(&[&[
    LABEL,
    ("unit", Plain, "Follows its value."),
    SYMBOL,
    ("values", Named(&LISTED, &BADGE), "How each of its values is shown."),
]]);
const BOARD_LOOK: Expected = Keys(&[&[
    COLOR,
    ("cells", Plain, "Colours that are taken in turn, as on a chessboard."),
    ("rings", BADGE, "Colours from the centre outward."),
    ("marks", Named(&Plain, &BADGE), "How each mark of its map is shown."),
    ("cell_size", Plain, "A printed cell's width in millimetres."),
    ("picture", Plain, "A picture beneath it. The positions of a map's places are its pixels."),
    ("place_size", Plain, "A place's width, in the units of its position."),
    ("faces_seats", TRUTH, "Every second seat sees it from the other side, as in chess."),
    ("places", SITES_LOOK, "How a map's places are drawn."),
    ("routes", SITES_LOOK, "How a map's routes are drawn."),
]]);
const SITES_LOOK: Expected = Keys(&[&[
    COLOR,
    ("shows", Plain, "The fields that are written by each. Otherwise all are."),
    ("in_picture", TRUTH, "The picture has them already, so they are not drawn over it."),
]]);
const EDGE_LOOK: Expected =
    Keys(&[&[COLOR, SYMBOL, ("width", Plain, "Makes it a path, so many hundredths of the tile wide.")]]);
const ZONE_FORM: Expected = Words(&["pile", "row", "fan", "cascade"]);
const COMPASS: Expected = Keys(&[&[SYMBOL, ("opposite", TRUTH, "It is drawn on the opposite side.")]]);
const ROW: Expected = Keys(&[&[
    ("gaps", Uses(&[Sort::Action]), "The actions that are chosen by clicking a gap between its cards."),
    (
        "caption",
        Uses(&[Sort::Field, Sort::Option]),
        "The field that is written by each card, or an option that names it.",
    ),
    ("ends", Plain, "Words for where it starts and where it ends."),
]]);
const CUE_PER: KeyHelp = ("per", Words(&["seat", "team", "game"]), "With `seat` or `team`, each in turn is `me`.");
const CUE_TEXT: KeyHelp = ("text", Plain, "A sentence that explains it.");
const WARNS: KeyHelp = ("warns", TRUTH, "It stands out, as a warning.");
const FIGURE: Expected = Keys(&[&[
    ("value", Script, "What is written after its label."),
    WHEN,
    CUE_PER,
    WARNS,
    ("instead_of", Uses(&[Sort::Variable]), "The variables that the page then leaves out."),
]]);
const TINT: Expected = Keys(&[
    &[("cells", Script, "The cells to tint."), ("value", Script, "What is written on each `cell`.")],
    &[WHEN, CUE_PER, WARNS, CUE_TEXT, COLOR, SYMBOL],
]);
const CARD_BADGE: Expected = Keys(&[
    &[("cards", Script, "The cards that wear it."), ("value", Script, "What is written on each `card`.")],
    &[WHEN, CUE_PER, WARNS, CUE_TEXT, COLOR, SYMBOL],
]);
const LINK: Expected = Keys(&[
    &[("from", Script, "The cards that arrows start at."), ("to", Script, "The cards that each `card` points to.")],
    &[WHEN, CUE_PER, CUE_TEXT, COLOR],
]);
pub(super) const LOOK: Expected = Keys(&[
    FORMAT,
    EXTENDS,
    &[
        ("size", Words(&["poker", "bridge", "mini", "tarot"]), "The usual size of a card."),
        ("font", FONT, "Fonts of your own."),
        ("seats", Plain, "A colour for each seat."),
        BACK,
        ("symbols", Named(&Expected::Defines(&[Sort::Symbol]), &SYMBOL_LAYER), "Small drawings, by name."),
        ("fields", Named(&FIELD, &FIELD_LOOK), "How each field is shown."),
        ("kinds", Named(&KIND_NAME, &STYLE), "A style for each kind."),
        ("cards", Named(&CARD_ID, &STYLE), "Styles for single cards."),
        ("boards", Named(&Uses(&[Sort::Board]), &BOARD_LOOK), "The colours of each board."),
        ("compass", Named(&Uses(&[Sort::Variable]), &COMPASS), "Directions that are drawn beside the board."),
        ("rows", Named(&Uses(&[Sort::Zone]), &ROW), "Zones that are laid out as a row in the middle of the table."),
        ("zones", Named(&Uses(&[Sort::Zone]), &ZONE_FORM), "How the cards of each zone lie."),
        ("table", Uses(&[Sort::Zone, Sort::Board]), "Rows of zones and boards, as they lie on the table."),
        ("edges", Named(&Plain, &EDGE_LOOK), "How each word on the edges of tiles is drawn."),
        ("unconfirmed_note", Plain, "Says what a `?` after a figure means."),
        ("figures", Named(&Plain, &FIGURE), "Values that are shown on the table or by each seat, by their labels."),
        ("tints", Named(&Plain, &TINT), "Cells that are marked in play, by their labels."),
        ("badges", Named(&Plain, &CARD_BADGE), "Cards that are marked in play, by their labels."),
        ("links", Named(&Plain, &LINK), "Arrows between cards, by their labels."),
        FUNCTIONS,
    ],
]);
