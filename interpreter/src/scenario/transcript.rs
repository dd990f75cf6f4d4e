//! A game as text for a person to review: each move with what it caused, then the table and the scores.
//! It holds only what happened, and no layout that a card which took no part could change.

use crate::diagnostic::printable;
use crate::engine::Run;
use crate::engine::log::{Entry, Kind, Viewer};
use crate::game::{Game, view};
use crate::rules::Role;
use crate::table::geometry::{board_of, position};
use crate::table::{Place, seat_name};
use crate::value::{NONE, Value};

#[derive(Default)]
pub(crate) struct Transcript {
    /// Each with its kind, so that the designer's lines can be left out.
    lines: Vec<(Kind, String)>,
    standings: Vec<Vec<Value>>,
}

impl Transcript {
    /// To be called at the start of the game, and after every move.
    pub fn record(&mut self, game: &Game) {
        // The score is known only at a decision, and is told with the move rather than under the next turn.
        let move_ends = game.news.iter().position(|entry| entry.kind == Kind::Turn).unwrap_or(game.news.len());
        let is_quiet = |entry: &Entry| entry.kind == Kind::Turn || entry.is_for_designer();
        let (first, rest) =
            game.news.split_at(if game.news[move_ends..].iter().all(is_quiet) { move_ends } else { game.news.len() });
        self.add(first);
        for (seat, (before, after)) in (0..).zip(self.standings.iter().zip(&game.standings)) {
            let parts = game.rules.flow.score.iter().zip(before.iter().zip(after)).filter(|(_, (a, b))| a != b);
            let changes = Vec::from_iter(parts.map(|(part, (a, b))| format!("{} {a} -> {b}", part.name)));
            if !changes.is_empty() {
                self.lines.push((Kind::Effect, format!("Score of {}: {}.", seat_name(seat), changes.join(", "))));
            }
        }
        self.add(rest);
        self.standings.clone_from(&game.standings);
    }

    pub fn add(&mut self, entries: &[Entry]) {
        self.lines.extend(entries.iter().filter_map(|entry| Some((entry.kind, entry.read(Viewer::Referee)?))));
    }

    /// What scripts printed with `debug`.
    pub fn debug_lines(&self) -> impl Iterator<Item = String> {
        self.lines.iter().filter(|(kind, _)| *kind == Kind::Debug).map(|(_, line)| printable(line))
    }

    /// The story so far, with or without the trace and `debug` lines.
    pub fn story(&self, for_designer: bool) -> String {
        let mut text = String::new();
        for (kind, line) in &self.lines {
            let indent = match kind {
                Kind::Turn => "",
                Kind::Move => "  ",
                Kind::Effect => "    ",
                Kind::Trace | Kind::Debug if for_designer => "    | ",
                Kind::Trace | Kind::Debug => continue,
            };
            text += &format!("{indent}{}\n", printable(line).replace('\n', " ").trim_end());
        }
        text
    }

    /// The story, then the table that it ends with.
    pub fn whole(&self, game: &Game, for_designer: bool) -> String {
        format!("{}\n{}", self.story(for_designer), table(game)).trim_start().into()
    }
}

/// Everything on the table, hidden or not, by the names that `given` uses; then the scores.
pub(super) fn table(game: &Game) -> String {
    let (rules, table, run) = (&*game.rules, &game.table, &mut game.inspect());
    let mut lines = vec![game.seat().map_or("Table at the end".into(), |seat| format!("Table, with {seat} to move"))];
    let mut laid: Vec<_> =
        table.boards.iter().flat_map(|board| &board.cards).filter_map(|&c| Some((table.cell_of(c)?, c))).collect();
    laid.sort_by_key(|&(cell, _)| (board_of(cell), position(cell).1, position(cell).0));
    lines.extend(laid.into_iter().map(|(cell, first)| format!("  {}: {}", rules.cell_name(cell), card(run, first))));
    for (zone, cards) in (0..).zip(&table.zones).filter(|(_, cards)| !cards.is_empty()) {
        let cards = Vec::from_iter(cards.iter().map(|&held| card(run, held)));
        let counted =
            |same: &[String]| if let [one] = same { one.clone() } else { format!("{} ×{}", same[0], same.len()) };
        lines.push(listed(&rules.zone_name(zone), cards.chunk_by(|a, b| a == b).map(counted)));
    }
    for reading in view::changed_readings(run).iter().filter(|reading| !rules.vars[reading.var].quiet) {
        lines.push(format!("  {}: {}", reading.name, run.show(reading.value, &rules.vars[reading.var].ty)));
    }
    if !rules.flow.score.is_empty() {
        lines.push(format!("\nScores{}", if game.decision.is_some() { ", if the game ended now" } else { "" }));
        for ((seat, total), parts) in (0..).zip(game.scores()).zip(&game.standings) {
            let earned = rules.flow.score.iter().zip(parts).filter(|(_, points)| **points != 0 && parts.len() > 1);
            let earned = Vec::from_iter(earned.map(|(part, points)| format!("{} {points}", part.name)));
            lines.push(format!("  {}: {total}{}", seat_name(seat), bracketed(&earned)));
        }
    }
    // Editors trim the ends of lines, which must not change a snapshot.
    printable(lines.join("\n").trim_end()).lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A line breaks only between two items.
fn listed(name: &str, items: impl Iterator<Item = String>) -> String {
    const WIDTH: usize = 100;
    let (mut text, mut width) = (format!("  {name}:"), name.len() + 3);
    for (index, item) in items.enumerate() {
        let is_full = index > 0 && width + item.len() > WIDTH;
        text += &format!("{}{}{item}", if index > 0 { "," } else { "" }, if is_full { "\n    " } else { " " });
        width = item.len() + if is_full { 4 } else { width + 2 };
    }
    text
}

fn bracketed(facts: &[String]) -> String {
    if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) }
}

/// Its name, whatever is not as printed, and what is attached to it.
fn card(run: &mut Run, card: Value) -> String {
    let (rules, face, owner) = (run.rules, run.face(card), run.table.pieces[card as usize].owner);
    let is_plain =
        owner == NONE || !matches!(run.table.place(card), Place::On(_)) && owner == run.holder(run.table.place(card));
    let mut facts = Vec::from_iter((!is_plain).then(|| seat_name(owner)));
    for &(index, printed) in face.values.iter().filter(|&&(index, _)| rules.fields[index].role == Role::Printed) {
        let (field, now) = (&rules.fields[index], run.field(card, index).ok().flatten().unwrap_or(printed));
        if now != printed && run.show(now, &field.ty) != run.show(printed, &field.ty) {
            facts.push(format!("{} {} -> {}", field.name, run.show(printed, &field.ty), run.show(now, &field.ty)));
        }
    }
    let mut own: Vec<_> = view::card_vars(run, card)
        .filter(|&(index, value)| face.value(index) != Some(value))
        .map(|(index, value)| (&rules.fields[index], value))
        .filter(|(field, _)| !matches!(field.role, Role::Variable { quiet: true, .. }))
        .map(|(field, value)| format!("{} {}", field.name, run.show(value, &field.ty)))
        .collect();
    own.sort();
    facts.extend(own);
    let attached = Vec::from_iter(run.table.attached_to(card));
    let attached: String = attached.into_iter().map(|held| format!(" + {}", self::card(run, held))).collect();
    format!("{}{}{attached}", face.name, bracketed(&facts))
}
