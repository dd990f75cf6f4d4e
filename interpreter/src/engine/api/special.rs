//! Tables, words for players, and questions about what is not on the table now.

use super::Api;
use crate::table::aspects;

pub(super) fn register(api: &mut Api) {
    api.topic = "Tables";
    api.written_out(
        "table_of(default: anything) -> table",
        "An empty table. `votes[key]` reads or sets an entry, and is the default until it is set.",
    );
    api.written_out("table.keys -> list", "Those that have been set, in that order.");
    api.written_out("table.values -> list", "Their values.");

    api.topic = "Words for players";
    api.written_out(
        "anything.because(text) -> anything",
        "Gives the same value, and adds [words](words.md) for players: why a move is refused, a line of the log, or a note with a question.",
    );

    api.topic = "Trying a move";
    api.written_out(
        "supposing(change: anything, question: anything) -> anything",
        "Makes the change on a copy of the table, and gives the answer to the question there.",
    );
    api.reads(
        "game.repetitions -> number",
        "How often the active seat has ended a turn with the table as it is now, counting this time.",
        |reader, ()| Ok(reader.repetitions()),
    )
    .also_reads(aspects::EVERYTHING);
}
