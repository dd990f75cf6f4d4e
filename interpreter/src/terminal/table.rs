//! The whole table as one viewer may see it.

use indexmap::{IndexMap, IndexSet};

use super::cards::{face, fields, id_says_all, plain, rules_text, state};
use super::style::{self, BOLD, DIM, columns, line, wrapped};
use super::{board, sight};
use crate::content::spec::Per;
use crate::diagnostic::counted;
use crate::engine::Run;
use crate::engine::log::Viewer;
use crate::engine::show::capitalised;
use crate::game::{Game, view};
use crate::table::{Place, seat_name};
use crate::value::{NONE, Value};

/// A longer pile is cut short unless the whole table is asked for.
const PILE_SHOWN: usize = 8;
const SHARED_SHOWN: usize = 24;

/// Boards, then the shared things, then each seat's. With `whole`, every pile in full and every card on a board.
pub(super) fn draw(game: &Game, viewer: Viewer, whole: bool) -> String {
    let (rules, run, points) = (&*game.rules, &mut sight::inspect(game, viewer), sight::points(game, viewer));
    let mut parts = Vec::new();
    for index in (0..rules.boards.len()).filter(|&board| rules.boards[board].holder < game.table.players as Value) {
        let title =
            if rules.boards.len() > 1 { format!("{BOLD}{}{BOLD:#}\n", rules.board_name(index)) } else { String::new() };
        parts.push(format!("{title}{}", board::draw(run, index, viewer)));
    }
    let (readings, zones) = (view::readings(run), Vec::from_iter(view::zones(run)));
    let mut lines = Vec::new();
    for holder in std::iter::once(NONE).chain(game.table.seats()) {
        let per = if holder == NONE { Per::Game } else { Per::Seat };
        let own = readings
            .iter()
            .filter(|r| rules.vars[r.var].per == per && r.holder == holder.max(0) && !rules.vars[r.var].quiet);
        let reading = |r: &view::Reading| {
            let value = plain(run, r.value, &rules.vars[r.var].ty, viewer);
            format!("{} {value}", rules.vars.keys()[r.var].replace('_', " "))
        };
        let score = (holder != NONE && !points.is_empty()).then(|| format!("score {}", total(&points, holder)));
        let out = (holder != NONE && !game.table.is_playing(holder)).then(|| "out".to_string());
        let mut facts: Vec<_> = out.into_iter().chain(score).chain(own.map(reading)).collect();
        let mut piles = String::new();
        for &zone in zones.iter().filter(|&&zone| rules.zones[zone as usize].holder == holder) {
            let (name, cards) = (rules.zones[zone as usize].name.replace('_', " "), &game.table.zones[zone as usize]);
            let is_own_hand = viewer == Viewer::Seat(holder) && rules.known_zones.hand == Some(zone - holder);
            if cards.iter().any(|&card| viewer.is_among(run.knowers(card))) && !is_own_hand {
                piles += &pile(run, zone, viewer, whole);
            } else if !cards.is_empty() {
                facts.push(format!("{name} {}", cards.len()));
            }
        }
        if !facts.is_empty() || !piles.is_empty() {
            let name = if holder == NONE { "table".into() } else { seat_name(holder) };
            let (style, facts) = (style::of_seat(holder).bold(), wrapped(&facts.join(", "), 7));
            lines.push(format!("{}{piles}", format!("{style}{name}{style:#}  {}", facts.trim_start()).trim_end()));
        }
    }
    parts.push(lines.join("\n"));
    parts.push(in_play(run, viewer, whole));
    if whole {
        let shared = zones.iter().filter(|&&zone| rules.zones[zone as usize].holder == NONE);
        let cards = shared.flat_map(|&zone| &game.table.zones[zone as usize]);
        let known = cards.filter(|&&card| viewer.is_among(run.knowers(card)));
        let by_id = IndexMap::<_, _>::from_iter(known.map(|&card| (&*run.face(card).id, card)));
        parts.push(faces(run, viewer, by_id.into_iter()).join("\n"));
    }
    if let (Viewer::Seat(seat), Some(hand)) = (viewer, rules.known_zones.hand) {
        parts.push(self::hand(run, rules.zone_of(hand, seat), viewer));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn pile(run: &mut Run, zone: Value, viewer: Viewer, whole: bool) -> String {
    let (declared, cards) = (&run.rules.zones[zone as usize], run.table.zones[zone as usize].clone());
    let mut names = Vec::<(String, usize)>::new();
    for &card in &cards {
        let name = if viewer.is_among(run.knowers(card)) { line(&run.face(card).name) } else { "hidden".into() };
        match names.last_mut().filter(|(last, _)| *last == name) {
            Some((_, count)) => *count += 1,
            None => names.push((name, 1)),
        }
    }
    let most =
        if declared.holder == NONE && Some(zone) != run.rules.known_zones.discard { SHARED_SHOWN } else { PILE_SHOWN };
    let most = if whole || names.len() <= most + 2 { usize::MAX } else { most };
    let shown = names
        .iter()
        .take(most)
        .map(|(name, count)| if *count == 1 { name.clone() } else { format!("{name} ×{count}") });
    let rest = (names.len() > most)
        .then(|| format!("and {} more", names[most..].iter().map(|(_, count)| count).sum::<usize>()));
    wrapped(&format!("{}: {}", declared.name.replace('_', " "), Vec::from_iter(shown.chain(rest)).join(", ")), 4)
}

/// The cards in play that a player must read: those with text or changed values. With `whole`, all that have fields.
fn in_play(run: &mut Run, viewer: Viewer, whole: bool) -> String {
    let pending = run.table.zones[run.rules.known_zones.pending as usize]
        .iter()
        .filter(|&&card| !run.table.pieces[card as usize].in_play);
    let cards: Vec<_> =
        run.table.in_play.iter().chain(pending).copied().filter(|&card| viewer.is_among(run.knowers(card))).collect();
    let mut lines = IndexSet::new();
    for card in cards {
        let (mut facts, text) = (fields(run, card, false), rules_text(run, card));
        let is_on_board = matches!(run.table.place(card), Place::Cell(_));
        facts.retain(|fact| whole || !is_on_board || fact.ends_with(')'));
        facts.extend(state(run, card, viewer));
        if !facts.is_empty() || !text.trim().is_empty() {
            let owner = run.table.pieces[card as usize].owner;
            let whose = if owner == NONE || owner == run.holder(run.table.place(card)) {
                String::new()
            } else {
                format!(" ({})", seat_name(owner))
            };
            let host = match run.table.place(card) {
                Place::On(host) if run.table.cell_of(host).is_none() => {
                    format!(", on {}", if viewer.is_among(run.knowers(host)) { &run.face(host).name } else { "a card" })
                }
                _ => String::new(),
            };
            let facts = if facts.is_empty() { String::new() } else { format!(" {}.", capitalised(&facts.join(", "))) };
            lines.insert(
                wrapped(&format!("{}{host}{whose}:{facts} {text}", run.describe(card)), 6).replacen("\n    ", "", 1),
            );
        }
    }
    Vec::from_iter(lines).join("\n")
}

fn hand(run: &mut Run, zone: Value, viewer: Viewer) -> String {
    let mut copies = IndexMap::<Option<usize>, (Value, usize)>::new();
    for &card in &run.table.zones[zone as usize] {
        let face = viewer.is_among(run.knowers(card)).then(|| run.table.pieces[card as usize].face as usize);
        copies.entry(face).or_insert((card, 0)).1 += 1;
    }
    // In the game's own order, which keeps suits and kinds together.
    copies.sort_keys();
    let (mut short, mut long) = (Vec::new(), Vec::new());
    for (known, &(card, count)) in &copies {
        let id = known.map_or("hidden", |_| &run.face(card).id);
        let heading = if count == 1 { id.into() } else { format!("{id} ×{count}") };
        if known.is_none() || id_says_all(run, card) { short.push(heading) } else { long.push((card, heading)) }
    }
    let long: String =
        long.into_iter().map(|(card, heading)| format!("\n{}", face(run, card, &heading, false))).collect();
    let size = counted(run.table.zones[zone as usize].len(), "card");
    format!("{BOLD}Your hand{BOLD:#} {DIM}({size}){DIM:#}{}{long}", wrapped(&short.join("  "), 2))
}

/// Each known card under its heading, bar those that the table already shows in full.
pub(super) fn faces<'w>(run: &mut Run, viewer: Viewer, cards: impl Iterator<Item = (&'w str, Value)>) -> Vec<String> {
    let rules = run.rules;
    let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
    let hand = rules.known_zones.hand.zip(seat).map(|(hand, seat)| rules.zone_of(hand, seat));
    let unread = |(word, card): (&str, Value)| {
        let is_shown = run
            .table
            .pieces
            .get(card as usize)
            .is_some_and(|piece| piece.in_play || hand.is_some_and(|hand| piece.place == Place::Zone(hand)));
        let is_news = viewer.is_among(run.knowers(card)) && !is_shown && !id_says_all(run, card);
        is_news.then(|| face(run, card, word, false))
    };
    cards.filter_map(unread).collect()
}

/// A seat's points for these parts, or `?` if they depend on a hidden card.
fn total(parts: &[Vec<Option<Value>>], seat: Value) -> String {
    parts.iter().map(|points| points[seat as usize]).sum::<Option<Value>>().map_or("?".into(), |sum| sum.to_string())
}

/// Item by item. Nothing, for a game that keeps no score.
pub(super) fn score(game: &Game, viewer: Viewer) -> String {
    let points = sight::points(game, viewer);
    let row = |name: &str, parts| {
        std::iter::once(format!("  {}", line(name))).chain(game.table.seats().map(|seat| total(parts, seat))).collect()
    };
    let mut rows = vec![std::iter::once("Score".into()).chain(game.table.seats().map(seat_name)).collect()];
    rows.extend(game.rules.flow.score.iter().zip(points.chunks(1)).map(|(part, points)| row(&part.name, points)));
    rows.extend((points.len() > 1).then(|| row("total", &points)));
    if points.is_empty() { String::new() } else { columns(&rows).join("\n") }
}
