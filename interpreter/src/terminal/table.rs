//! The whole table as one viewer may see it.

use indexmap::{IndexMap, IndexSet};

use super::board;
use super::cards::{face, fields, id_says_all, rules_text};
use super::style::{self, BOLD, DIM, columns, line, wrapped};
use crate::diagnostic::counted;
use crate::engine::show::capitalised;
use crate::game::view::{
    CardView, Detail, Ground, KnownCard, Layout, ScoreView, Spot, VarHolder, View, ZoneRole, ZoneView,
};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, ZoneId};

/// A longer pile is cut short unless the whole table is asked for.
const PILE_SHOWN: usize = 8;
const SHARED_SHOWN: usize = 24;

/// Boards, then the shared things, then each seat's. With `whole`, every pile in full and every card on a board.
pub(super) fn draw(view: View, whole: bool) -> String {
    let (rules, layout, score) = (view.rules(), view.layout(Detail::Captioned), view.score());
    let mut parts = Vec::new();
    for board in &layout.boards {
        let title =
            if rules.boards.len() > 1 { format!("{BOLD}{}{BOLD:#}\n", board.id.name(rules)) } else { String::new() };
        parts.push(format!("{title}{}", board::draw(rules, &layout, board)));
    }
    let holders = std::iter::once(None).chain(view.seats().map(Some));
    parts.push(Vec::from_iter(holders.filter_map(|holder| holdings(view, &layout, &score, holder, whole))).join("\n"));
    parts.push(in_play(rules, &layout, whole));
    if whole {
        parts.push(shared_faces(view, &layout));
    }
    if let Some(zone) = own_hand(view) {
        parts.push(hand(rules, layout.cards_in(Ground::Zone(zone))));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn own_hand(view: View) -> Option<ZoneId> {
    ZoneId::hand_of(view.rules(), view.seat()?)
}

/// The figures and piles of one seat, or the shared ones. `None` if there are none.
fn holdings(view: View, layout: &Layout, score: &ScoreView, holder: Option<Seat>, whole: bool) -> Option<String> {
    let rules = view.rules();
    let mut facts = Vec::new();
    if let Some(seat) = holder {
        if view.is_out(seat) {
            facts.push("out".into());
        }
        if !score.parts.is_empty() {
            facts.push(format!("score {}", points(score.total(seat))));
        }
    }
    for var in &layout.vars {
        if var.holder == holder.map_or(VarHolder::Game, VarHolder::Seat) && !var.declared(rules).quiet {
            facts.push(format!("{} {}", var.own_name(rules).replace('_', " "), var.value.plain(rules)));
        }
    }
    let mut piles = String::new();
    for zone in layout.zones.iter().filter(|zone| zone.id.holder(rules) == holder) {
        let is_own_hand = holder.is_some() && own_hand(view) == Some(zone.id);
        if zone.cards.iter().any(|card| card.known.is_some()) && !is_own_hand {
            piles += &pile(rules, zone, whole);
        } else if !zone.cards.is_empty() {
            facts.push(format!("{} {}", zone_words(rules, zone.id), zone.cards.len()));
        }
    }
    if facts.is_empty() && piles.is_empty() {
        return None;
    }
    let name = holder.map_or("table".into(), |seat| seat.to_string());
    let (style, facts) = (style::of_seat(holder).bold(), wrapped(&facts.join(", "), 7));
    let heading = format!("{style}{name}{style:#}  {}", facts.trim_start());
    Some(format!("{}{piles}", heading.trim_end()))
}

fn zone_words(rules: &Ruleset, zone: ZoneId) -> String {
    zone.declared(rules).name.replace('_', " ")
}

fn times(name: &str, count: usize) -> String {
    if count == 1 { name.into() } else { format!("{name} ×{count}") }
}

fn pile(rules: &Ruleset, zone: &ZoneView, whole: bool) -> String {
    let names = Vec::from_iter(zone.cards.iter().map(|card| line(card.name(rules).unwrap_or("hidden"))));
    let alike = Vec::from_iter(names.chunk_by(|a, b| a == b));
    let is_market = zone.id.holder(rules).is_none() && zone.id.role(rules) != ZoneRole::Discard;
    let most = if is_market { SHARED_SHOWN } else { PILE_SHOWN };
    let (shown, rest) = alike.split_at(if whole || alike.len() <= most + 2 { alike.len() } else { most });
    let mut items = Vec::from_iter(shown.iter().map(|same| times(&same[0], same.len())));
    if !rest.is_empty() {
        items.push(format!("and {} more", rest.iter().map(|same| same.len()).sum::<usize>()));
    }
    wrapped(&format!("{}: {}", zone_words(rules, zone.id), items.join(", ")), 4)
}

/// The cards in play that a player must read: those with text or changed values. With `whole`, all that have fields.
fn in_play(rules: &Ruleset, layout: &Layout, whole: bool) -> String {
    let pending = layout.zones.iter().filter(|zone| zone.id.role(rules) == ZoneRole::Pending);
    let is_not_in_play = |card: &&CardView| card.known.as_ref().is_some_and(|known| !known.is_in_play);
    let being_played = pending.flat_map(|zone| &zone.cards).filter(is_not_in_play);
    let cards = layout.cards_in_play().chain(being_played);
    let lines = IndexSet::<_>::from_iter(cards.filter_map(|card| line_in_play(rules, layout, card, whole)));
    Vec::from_iter(lines).join("\n")
}

/// `None` if there is nothing to read on the card.
fn line_in_play(rules: &Ruleset, layout: &Layout, card: &CardView, whole: bool) -> Option<String> {
    let (known, spot) = (card.known.as_ref()?, &card.spot);
    let (mut facts, text) = (fields(rules, known, false), rules_text(known.printed(rules)));
    let is_on_board = matches!(spot.ground, Ground::Cell(_)) && !spot.is_attached();
    if is_on_board && !whole {
        // Only those that are not as printed.
        facts.retain(|fact| fact.ends_with(')'));
    }
    facts.extend(known.state(rules));
    if facts.is_empty() && text.trim().is_empty() {
        return None;
    }
    let mut subject = format!("{} {}", known.printed(rules).name, whereabouts(rules, layout, spot));
    if let Some(owner) = known.owner.filter(|&owner| Some(owner) != spot.ground.holder(rules)) {
        subject += &format!(" ({owner})");
    }
    let facts = if facts.is_empty() { String::new() } else { format!(" {}.", capitalised(&facts.join(", "))) };
    Some(wrapped(&format!("{subject}:{facts} {text}"), 6).replacen("\n    ", "", 1))
}

/// "on c3", "in the market", "in p1's field, on Scout".
fn whereabouts(rules: &Ruleset, layout: &Layout, spot: &Spot) -> String {
    let zone = match spot.ground {
        Ground::Cell(cell) => return format!("on {}", cell.name(rules)),
        Ground::Zone(zone) => zone,
    };
    let whose = zone.holder(rules).map_or("the".into(), |seat| format!("{seat}'s"));
    let mut words = format!("in {whose} {}", zone_words(rules, zone));
    if let Some(host) = spot.host().and_then(|host| layout.card_at(&host)) {
        words += &format!(", on {}", host.name(rules).unwrap_or("a card"));
    }
    words
}

fn hand(rules: &Ruleset, cards: &[CardView]) -> String {
    let mut copies = IndexMap::<Option<usize>, (Option<&KnownCard>, usize)>::new();
    for known in cards.iter().map(|card| card.known.as_ref()) {
        copies.entry(known.map(|known| known.face)).or_insert((known, 0)).1 += 1;
    }
    // In the game's own order, which keeps suits and kinds together.
    copies.sort_keys();
    let (mut short, mut long) = (Vec::new(), String::new());
    for (known, count) in copies.into_values() {
        let heading = times(known.map_or("hidden", |known| &known.printed(rules).id), count);
        match known.filter(|known| !id_says_all(rules, known.printed(rules))) {
            Some(known) => long += &format!("\n{}", face(rules, known, &heading, false)),
            None => short.push(heading),
        }
    }
    let size = counted(cards.len(), "card");
    format!("{BOLD}Your hand{BOLD:#} {DIM}({size}){DIM:#}{}{long}", wrapped(&short.join("  "), 2))
}

/// One of each known card in the shared zones.
fn shared_faces(view: View, layout: &Layout) -> String {
    let rules = view.rules();
    let shared = layout.zones.iter().filter(|zone| zone.id.holder(rules).is_none());
    let mut by_id = IndexMap::new();
    for card in shared.flat_map(|zone| &zone.cards) {
        if let Some(known) = &card.known {
            by_id.insert(&*known.printed(rules).id, (known, &card.spot));
        }
    }
    let faces = by_id.into_iter().filter_map(|(id, (known, spot))| unread_face(view, id, known, Some(spot)));
    Vec::from_iter(faces).join("\n")
}

/// A card under a heading, unless the table already shows it in full.
pub(super) fn unread_face(view: View, heading: &str, card: &KnownCard, spot: Option<&Spot>) -> Option<String> {
    let rules = view.rules();
    let hand = own_hand(view).map(Ground::Zone);
    let is_in_hand = spot.is_some_and(|spot| Some(spot.ground) == hand && !spot.is_attached());
    if card.is_in_play || is_in_hand || id_says_all(rules, card.printed(rules)) {
        return None;
    }
    Some(face(rules, card, heading, false))
}

/// `?` for those that depend on a hidden card.
fn points(points: Option<i64>) -> String {
    points.map_or("?".into(), |points| points.to_string())
}

/// Item by item. Nothing, for a game that keeps no score.
pub(super) fn score(view: View) -> String {
    let score = view.score();
    if score.parts.is_empty() {
        return String::new();
    }
    let row = |name: String, figures: Vec<String>| [vec![name], figures].concat();
    let mut rows = vec![row("Score".into(), view.seats().map(|seat| seat.to_string()).collect())];
    for (part, figures) in view.rules().flow.score.iter().zip(&score.parts) {
        rows.push(row(format!("  {}", line(&part.name)), figures.iter().copied().map(points).collect()));
    }
    if score.parts.len() > 1 {
        rows.push(row("  total".into(), view.seats().map(|seat| points(score.total(seat))).collect()));
    }
    columns(&rows).join("\n")
}
