//! Every bound on what a game may ask of the machine. All are counts, never times, so that a game
//! which breaks one does so everywhere. `docs/limits.md` states them for users.

pub(crate) const FILE_BYTES: u64 = 16 << 20;
/// Values in one YAML file, with its aliases written out.
pub(crate) const YAML_VALUES: usize = 1_000_000;
/// Values that the aliases of one file may repeat.
pub(crate) const YAML_ALIASED_VALUES: usize = 200_000;
pub(crate) const YAML_DEPTH: usize = 64;
/// Cells in one spreadsheet, counting the empty ones before the last filled cell of each row.
pub(crate) const SHEET_CELLS: usize = 4_000_000;
pub(crate) const SHEET_COLUMNS: usize = 1_024;
/// Text in one spreadsheet, once it is unpacked.
pub(crate) const SHEET_BYTES: usize = 64 << 20;
pub(crate) const SHEET_TABS: usize = 1_000;
/// Faults of one spreadsheet that are reported before the rest is left unread.
pub(crate) const SHEET_FAULTS: usize = 10_000;
/// The XML of an XLSX or an ODS once it is unpacked, in bytes and in tags; and the text of one of its cells.
pub(crate) const WORKBOOK_BYTES: u64 = 256 << 20;
pub(crate) const WORKBOOK_TAGS: usize = 12_000_000;
pub(crate) const CELL_BYTES: usize = 1 << 20;
/// Formats for numbers that a workbook declares. Excel allows about 250.
pub(crate) const WORKBOOK_FORMATS: usize = 4_000;
/// Rows that are not empty among which a tab's header is looked for.
pub(crate) const SHEET_TITLE_ROWS: usize = 100;
/// Of one line of a file or of a message, in an error.
pub(crate) const ECHOED_BYTES: usize = 1_000;
/// Names that are compared with misspelt ones while a game's files are read, and again while they are checked.
pub(crate) const SUGGESTION_NAMES: usize = 200_000;
/// Rulesets in a chain of `extends`.
pub(crate) const EXTENDS_DEPTH: usize = 16;
/// The user's own files that a save keeps: their size as it writes them, their number, and the length of a path.
pub(crate) const KEPT_BYTES: usize = 12 << 20;
pub(crate) const KEPT_FILES: usize = 5_000;
pub(crate) const KEPT_PATH_BYTES: usize = 1_000;

pub(crate) const SCRIPT_BYTES: usize = 256 << 10;
pub(crate) const SCRIPT_BRACKETS: usize = 40;
/// Levels in a script's tree: brackets, and also the links of a chain such as `a.b.c` or `1 + 2 + 3`.
pub(crate) const SCRIPT_DEPTH: usize = 250;
/// Parameters of a function, and arguments of a move.
pub(crate) const PARAMETERS: usize = 10;
/// Different sets of argument types that one function is called with.
pub(crate) const FUNCTION_VARIANTS: usize = 32;
/// Expressions that the checker reads in functions, counting each time that a function is checked.
pub(crate) const CHECKED_EXPRESSIONS: usize = 1_000_000;
/// Levels of expression from a script down through the functions that it calls, which bounds the checker's stack.
pub(crate) const CHECKED_LEVELS: usize = 10_000;

/// Games in one study, the shards that it is cut into, and the values of one `--vary`.
pub(crate) const GAMES: u64 = 1_000_000_000;
pub(crate) const SHARDS: u64 = 100_000;
pub(crate) const VARIED_VALUES: usize = 32;
/// What a report keeps: reasons for ending, seeds for each fault, and the size of a score.
pub(crate) const REPORTED_ENDINGS: usize = 100;
pub(crate) const REPORTED_SEEDS: usize = 20;
pub(crate) const REPORTED_SCORE: i64 = 1_000_000_000_000;
/// The games of a study that are followed closely, and the rounds that are charted.
pub(crate) const FOLLOWED_GAMES: u64 = 2_000;
pub(crate) const REPORTED_ROUNDS: usize = 200;
/// The first games of a study that `--skill` plays again.
pub(crate) const SKILL_GAMES: u64 = 200;
/// Leaks that `fuzz` follows up in one game, and the moves that it replays to shrink one fault.
pub(crate) const LEAKS_IN_A_GAME: usize = 8;
pub(crate) const SHRINKING_MOVES: usize = 100_000;

/// Figures, tints, badges and links of a look together, and the things that one of them marks.
pub(crate) const CUES: usize = 100;
pub(crate) const CUE_MARKS: usize = 2_000;

/// Bytes in the name of a designer's bot.
pub(crate) const BOT_NAME: usize = 40;
/// Of `mcts:N`.
pub(crate) const ITERATIONS: u32 = 1_000_000;
/// Moves that a bot weighs one step ahead at a decision, in how many deals, and the steps that it may spend.
pub(crate) const MOVES_WEIGHED: usize = 1_000;
pub(crate) const DEALS_WEIGHED: usize = 100;
pub(crate) const WEIGHING_STEPS: i64 = 1_000_000;
/// Steps that plain `mcts` spends on a decision.
pub(crate) const SEARCH_STEPS: i64 = 3_000_000;
/// Steps after which a search scores a playout as it stands.
pub(crate) const PLAYOUT_STEPS: i64 = 10_000;
/// The same, where it is worth playing to the end of the game.
pub(crate) const LONG_PLAYOUT_STEPS: i64 = 200_000;

/// Where a game has secrets beyond its cards: the games that a bot imagines, and the outcomes that it tries for each roll.
pub(crate) const IMAGINED_GAMES: usize = 32;
pub(crate) const OTHER_OUTCOMES: usize = 48;

pub(crate) const SEATS: usize = 16;
pub(crate) const CARD_DEFINITIONS: usize = 100_000;
/// Cards that one entry with `for_each` makes.
pub(crate) const GENERATED_CARDS: usize = 10_000;
/// Values in all the cards that `for_each` makes in a game. A text counts as one more for every 32 bytes.
pub(crate) const GENERATED_VALUES: usize = 1_500_000;
/// What filling in each `{field}` may add to one card's text, and what the texts of all cards may then come to.
pub(crate) const FILLED_IN_BYTES: usize = 64 << 10;
pub(crate) const CARD_TEXT_BYTES: usize = 64 << 20;
/// Steps that the formulas and checks of all cards may take together.
pub(crate) const STEPS_AT_LOAD: u64 = 10_000_000;
/// Cards in the pool, copies included.
pub(crate) const POOL: usize = 200_000;
/// Faulty lines of a deck list that are reported before the rest is left unread.
pub(crate) const DECK_LIST_FAULTS: usize = 100;
/// Lines of a deck list that name cards, and the bytes of a line in which a card is looked for.
pub(crate) const DECK_LIST_LINES: usize = 200_000;
pub(crate) const DECK_LINE_BYTES: usize = 2_000;
/// Boards on the table, counting each seat's own.
pub(crate) const BOARDS: usize = 64;
pub(crate) const ZONES_IN_A_ROW: u32 = 100;
pub(crate) const BOARD_SIDE: i64 = 100;
/// On one board: its places, and likewise its routes, its edges and its corners.
pub(crate) const PLACES: usize = 8_000;
pub(crate) const ROUTES_AT_A_PLACE: usize = 100;
pub(crate) const FIELDS_OF_PLACES: usize = 100;
/// `supposing` within `supposing`.
pub(crate) const SUPPOSITIONS: usize = 8;
/// How far an open board reaches from `0,0`.
pub(crate) const OPEN_BOARD_REACH: i64 = 125;

/// Cards and pieces created in one game.
pub(crate) const PIECES: usize = 60_000;
/// Cards attached to cards that are attached.
pub(crate) const ATTACHMENT_DEPTH: usize = 16;
pub(crate) const LEGAL_MOVES: usize = 200_000;
/// For an argument that is a list: those that the legal moves hold, and those that are tried to find them.
pub(crate) const LISTS_OFFERED: usize = 24;
pub(crate) const LISTS_TRIED: usize = 20_000;
pub(crate) const DECISIONS: u32 = 20_000;
/// Work between one decision and the next. A step is about one call of the script API.
pub(crate) const STEPS: usize = 5_000_000;
/// The same for the words that `because` gives to the log and to questions. Beyond it, the engine's own are read.
pub(crate) const WORD_STEPS: u64 = 200_000;
/// Functions, triggers and modifiers running inside one another. A browser's stack cannot grow, and Chromium's is full
/// at under 200. Stopping before that lets the error name its line.
pub(crate) const CALL_DEPTH: usize = if cfg!(all(target_family = "wasm", feature = "site-play")) { 100 } else { 1_000 };
/// The levels of their trees added up, which bounds the stack.
pub(crate) const CALL_LEVELS: usize = 60_000;
pub(crate) const LIST_ITEMS: usize = 500_000;
/// Items in all the lists that running scripts hold.
pub(crate) const HEAP_ITEMS: usize = 6_000_000;
/// Items in all the list variables of a game.
pub(crate) const STORED_ITEMS: usize = 100_000;
pub(crate) const TEXT_BYTES: usize = 2_000;
/// Different texts that scripts build in one game.
pub(crate) const BUILT_TEXTS: usize = 20_000;
/// Lines of trace and `debug` kept for one move.
pub(crate) const TRACE_LINES: usize = 50_000;

/// Characters in one box of a card, and the size of the symbols among them. The rest is cut, as not fitting.
pub(crate) const BOX_CHARACTERS: usize = 50_000;
pub(crate) const BOX_SYMBOL_BYTES: usize = 64 << 20;
pub(crate) const PICTURE_PIXELS: usize = 50_000_000;
/// Elements inside one another in an SVG picture or template, counting those that it refers to.
pub(crate) const SVG_DEPTH: usize = 100;
/// Elements, texts and comments as an SVG file is written, and the entities that it declares.
pub(crate) const SVG_NODES: u32 = 500_000;
pub(crate) const SVG_ENTITIES: usize = 1_000;
/// What an SVG file may repeat, in the weights of `svg_file::expansion`: about 100,000 elements. A large file gets more
/// for each of its bytes, up to three times as much.
pub(crate) const SVG_REPEATED: f64 = 20e6;
pub(crate) const SVG_REPEATED_PER_BYTE: f64 = 10.;
/// What drawing an SVG file may take, in the units of `svg_file::cost`, and the pixels that it may hold at one time.
pub(crate) const SVG_WORK: f64 = 1.5e9;
pub(crate) const SVG_WORK_PER_BYTE: f64 = 2_000.;
pub(crate) const SVG_LAYER_PIXELS: f64 = 40e6;
/// Along the longer side of an SVG file when its cost is judged, and the fewest that a costly one is drawn with.
pub(crate) const SVG_USUAL_PIXELS: f32 = 1_200.;
pub(crate) const SVG_LEAST_PIXELS: f32 = 300.;
/// The width and height that an SVG file may give itself, and how far from its corner it may draw, in pixels.
pub(crate) const SVG_SIDE: std::ops::RangeInclusive<f32> = 1e-3..=1e9;
pub(crate) const SVG_REACH: f64 = 1e15;
/// A template with a card's values filled in.
pub(crate) const FILLED_TEMPLATE_BYTES: usize = 20 << 20;
/// Cards and pieces in one run of `print`, copies included.
pub(crate) const PRINTED_CARDS: usize = 20_000;
/// Pieces of one sort for one seat, where nothing says how many to print.
pub(crate) const PRINTED_PIECES: usize = 200;
pub(crate) const BOARD_PAGES: usize = 36;
pub(crate) const BLEED_MM: f32 = 10.;
pub(crate) const BACK_OFFSET_MM: f32 = 10.;
pub(crate) const PAPER_SIDE_MM: std::ops::RangeInclusive<f32> = 100.0..=1200.0;
pub(crate) const CARD_SIDE_MM: std::ops::RangeInclusive<f32> = 20.0..=280.0;

/// Tables of one server.
pub(crate) const TABLES: usize = 200;
/// Connections to the server. Beyond these, the one that has been idle longest is closed.
pub(crate) const CONNECTIONS: usize = 4_000;
/// Names that the lobby shows of those who wait for a seat.
pub(crate) const WAITING_NAMES: usize = 500;
/// The body of a request to the server.
pub(crate) const REQUEST_BYTES: usize = 256 << 10;
/// Of a player's name at a table; the rest is cut.
pub(crate) const NAME_CHARACTERS: usize = 40;

/// Collections of a class's cards on one server, and the cards of each.
pub(crate) const COLLECTIONS: usize = 50;
pub(crate) const SUBMISSIONS: usize = 500;
/// Seeds that are tried for a table at which each player is to start with their own card.
pub(crate) const DEALS_TRIED: usize = 5_000;
/// Of one value in the card form, and of the card's text or the host's note.
pub(crate) const FORM_VALUE_CHARACTERS: usize = 200;
pub(crate) const FORM_TEXT_CHARACTERS: usize = 600;
/// A photograph as it is sent, and those that are kept although no card has them yet.
pub(crate) const PHOTO_BYTES: usize = 16 << 20;
pub(crate) const LOOSE_PHOTOS: usize = 200;
/// The shorter and the longer side of a picture that the server keeps or shows. A poker card is 744 wide at 300 dpi.
pub(crate) const PHOTO_SIDES: (u32, u32) = (800, 2_000);

/// A project in the site's page, which holds all its files in memory.
#[cfg(feature = "site")]
pub(crate) const SITE_PROJECT_BYTES: u64 = 200 << 20;
#[cfg(feature = "site")]
pub(crate) const SITE_PROJECT_FILES: usize = 20_000;
