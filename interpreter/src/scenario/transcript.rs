//! A game as text for a person to review: each move with what it caused, then the table and the scores.
//! It holds only what happened, and no layout that a card which took no part could change.

use crate::diagnostic::printable;
use crate::game::Game;
use crate::game::view::{CardView, Datum, Detail, LineKind, LogLine, Viewer};
use crate::rules::{Role, Ruleset};

#[derive(Default)]
pub(crate) struct Transcript {
    lines: Vec<LogLine>,
    /// Each seat's points for each part of the score, as they were last told.
    standings: Vec<Vec<i64>>,
}

impl Transcript {
    /// To be called at the start of the game, and after every move.
    pub fn record(&mut self, game: &Game) {
        let mut news = game.seen_by(Viewer::Referee).news();
        // The score is known only at a decision, and is told with the move rather than under the next turn.
        let move_ends = news.iter().position(|line| line.kind == LineKind::Turn).unwrap_or(news.len());
        let is_quiet = |line: &LogLine| line.kind == LineKind::Turn || line.is_for_designer();
        let after_score = news.split_off(if news[move_ends..].iter().all(is_quiet) { move_ends } else { news.len() });
        self.add(news);
        for (seat, before) in game.seats().zip(&self.standings) {
            let points = before.iter().zip(game.score_parts(seat));
            let parts = game.rules.flow.score.iter().zip(points).filter(|(_, (a, b))| a != b);
            let changes = Vec::from_iter(parts.map(|(part, (a, b))| format!("{} {a} -> {b}", part.name)));
            if !changes.is_empty() {
                let text = format!("Score of {seat}: {}.", changes.join(", "));
                self.lines.push(LogLine { kind: LineKind::Effect, text });
            }
        }
        self.add(after_score);
        self.standings = game.seats().map(|seat| game.score_parts(seat).to_vec()).collect();
    }

    pub fn add(&mut self, lines: Vec<LogLine>) {
        self.lines.extend(lines);
    }

    /// What scripts printed with `debug`.
    pub fn debug_lines(&self) -> impl Iterator<Item = String> {
        self.lines.iter().filter(|line| line.kind == LineKind::Debug).map(|line| printable(&line.text))
    }

    /// The story so far, with or without the trace and `debug` lines.
    pub fn story(&self, for_designer: bool) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let indent = match line.kind {
                LineKind::Turn => "",
                LineKind::Move => "  ",
                LineKind::Effect => "    ",
                LineKind::Trace | LineKind::Debug if for_designer => "    | ",
                LineKind::Trace | LineKind::Debug => continue,
            };
            text += &format!("{indent}{}\n", printable(&line.text).replace('\n', " ").trim_end());
        }
        text
    }

    /// The story, then the table that it ends with.
    pub fn whole(&self, game: &Game, for_designer: bool) -> String {
        format!("{}\n{}", self.story(for_designer), table(game)).trim_start().into()
    }
}

/// Everything on the table, hidden or not, by the names that `given` uses; then the scores.
pub(crate) fn table(game: &Game) -> String {
    let view = game.seen_by(Viewer::Referee);
    let (rules, layout) = (view.rules(), view.layout(Detail::Modified));
    let mut lines =
        vec![view.to_move().map_or("Table at the end".into(), |seat| format!("Table, with {seat} to move"))];
    let mut stacks = Vec::from_iter(layout.boards.iter().flat_map(|board| &board.stacks));
    stacks.sort_by_key(|&(cell, _)| cell);
    for (cell, cards) in stacks {
        lines.extend(cards.iter().map(|laid| format!("  {}: {}", cell.name(rules), card(rules, laid))));
    }
    for zone in layout.zones.iter().filter(|zone| !zone.cards.is_empty()) {
        let cards = Vec::from_iter(zone.cards.iter().map(|held| card(rules, held)));
        let counted =
            |same: &[String]| if let [one] = same { one.clone() } else { format!("{} ×{}", same[0], same.len()) };
        lines.push(listed(&zone.id.name(rules), cards.chunk_by(|a, b| a == b).map(counted)));
    }
    for var in &layout.vars {
        let declared = var.declared(rules);
        if !declared.quiet && var.value != Datum::at_start(rules, declared) {
            lines.push(format!("  {}: {}", var.name, var.value.as_in_scripts(rules)));
        }
    }
    if !rules.flow.score.is_empty() {
        lines.push(format!("\nScores{}", if game.is_over() { "" } else { ", if the game ended now" }));
        for (seat, total) in game.seats().zip(game.scores()) {
            let parts = game.score_parts(seat);
            let earned = rules.flow.score.iter().zip(parts).filter(|(_, points)| **points != 0 && parts.len() > 1);
            let earned = Vec::from_iter(earned.map(|(part, points)| format!("{} {points}", part.name)));
            lines.push(format!("  {seat}: {total}{}", bracketed(&earned)));
        }
    }
    // Editors trim the ends of lines, which must not change a snapshot.
    printable(lines.join("\n").trim_end()).lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A line breaks only between two items.
fn listed(name: &str, items: impl Iterator<Item = String>) -> String {
    const WIDTH: usize = 100;
    const INDENT: &str = "    ";
    let mut text = format!("  {name}:");
    let mut width = text.len();
    for (index, item) in items.enumerate() {
        if index > 0 {
            text.push(',');
        }
        if index > 0 && width + item.len() > WIDTH {
            text += &format!("\n{INDENT}{item}");
            width = INDENT.len() + item.len();
        } else {
            text += &format!(" {item}");
            width += ", ".len() + item.len();
        }
    }
    text
}

fn bracketed(facts: &[String]) -> String {
    if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) }
}

/// Its name, whatever is not as printed, and what is attached to it.
fn card(rules: &Ruleset, card: &CardView) -> String {
    let known = card.known.as_ref().expect("the referee knows every card");
    let mut facts = Vec::new();
    if let Some(owner) = known.owner
        && (card.spot.is_attached() || Some(owner) != card.spot.ground.holder(rules))
    {
        facts.push(owner.to_string());
    }
    for change in &known.changes {
        let field = &rules.fields[change.field];
        let (printed, now) = (change.before.as_in_scripts(rules), change.now.as_in_scripts(rules));
        if field.role == Role::Printed && now != printed {
            facts.push(format!("{} {printed} -> {now}", field.name));
        }
    }
    let mut vars =
        Vec::from_iter(known.notable_vars(rules).map(|(name, value)| format!("{name} {}", value.as_in_scripts(rules))));
    vars.sort();
    facts.extend(vars);
    let attached: String = card.attached.iter().map(|held| format!(" + {}", self::card(rules, held))).collect();
    format!("{}{}{attached}", known.printed(rules).name, bracketed(&facts))
}
