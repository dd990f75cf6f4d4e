//! The whole table as one viewer may see it.

use indexmap::{IndexMap, IndexSet};

use super::cards::{WhichFields, face, fields, id_says_all, rules_text};
use super::hands::{self, remarks, times};
use super::style::{self, BOLD, columns, line, wrapped};
use super::{board, cues, row};
use crate::engine::show::capitalised;
use crate::game::view::{
    CardView, Detail, Ground, KnownCard, Layout, ScoreColumn, ScoreView, Spot, TeamView, VarHolder, View, ZoneRole,
    ZoneView,
};
use crate::render::{TextLook, edges_of};
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::table::ids::{Seat, Thing, ZoneId};

/// A longer pile is cut short unless the whole table is asked for.
const PILE_SHOWN: usize = 8;
const SHARED_SHOWN: usize = 24;

/// Boards, then the shared things, then each seat's. With `whole`, every pile in full and every card on a board.
pub(super) fn draw(view: View, look: &TextLook, whole: bool) -> String {
    let (rules, layout) = (view.rules(), view.layout(Detail::Captioned));
    let (mut parts, rows) = (Vec::new(), &look.rows[..]);
    for board in layout.boards.iter().filter(|board| board.id.stratum(rules) == Stratum::Main) {
        let title =
            if !rules.has_one_board() { format!("{BOLD}{}{BOLD:#}\n", board.id.name(rules)) } else { String::new() };
        parts.push(format!("{title}{}", board::draw(rules, look, &layout, board)));
    }
    for zone in &layout.zones {
        parts.extend(row::of_zone(rules, rows, zone.id).map(|row| row::draw(rules, zone, row)));
    }
    parts.push(Holdings { view, layout: &layout, look, score: view.score(), whole }.draw());
    parts.push(in_play(rules, &layout, whole));
    if whole {
        parts.push(shared_faces(view, &layout));
    }
    parts.push(covered_faces(view, &layout));
    parts.push(secret_faces(view, &layout));
    if let Some(zone) = layout.zones.iter().find(|zone| Some(zone.id) == own_hand(view)) {
        parts.push(hands::own(rules, zone));
    }
    parts.push(cues::draw(view, &layout, whole));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn own_hand(view: View) -> Option<ZoneId> {
    ZoneId::hand_of(view.rules(), view.seat()?)
}

/// Whose things one paragraph of the table lists.
#[derive(Clone, Copy, PartialEq)]
enum Keeper<'g> {
    Nobody,
    Team(&'g str),
    Seat(Seat),
}

impl<'g> Keeper<'g> {
    fn of(holder: Option<Seat>, team: Option<&'g str>) -> Self {
        team.map(Self::Team).or(holder.map(Self::Seat)).unwrap_or(Self::Nobody)
    }
}

/// The figures and piles of the table, of each team and of each seat.
struct Holdings<'a> {
    view: View<'a>,
    layout: &'a Layout,
    look: &'a TextLook,
    score: ScoreView,
    whole: bool,
}

impl Holdings<'_> {
    fn draw(&self) -> String {
        let (columns, teams) = (self.view.score_columns(&self.score), self.view.teams());
        let total = |column: &ScoreColumn| format!("score {}", points(self.score.total(column.seat)));
        let score_of = |keeper: Keeper| {
            let is_its = |column: &&ScoreColumn| {
                Keeper::of(Some(column.seat), column.team.as_ref().map(|team| team.name)) == keeper
            };
            Vec::from_iter(columns.iter().find(is_its).filter(|_| !self.score.parts.is_empty()).map(total))
        };
        let mut paragraphs = vec![self.paragraph(Keeper::Nobody, "table", Vec::new())];
        for TeamView { name, seats } in teams {
            let members = format!("team of {}", Vec::from_iter(seats.each().map(|seat| seat.to_string())).join(" "));
            let facts = [vec![members], score_of(Keeper::Team(name))].concat();
            paragraphs.push(self.paragraph(Keeper::Team(name), &line(name), facts));
        }
        for seat in self.view.seats() {
            let mut facts = score_of(Keeper::Seat(seat));
            if self.view.is_out(seat) {
                facts.insert(0, "out".into());
            }
            paragraphs.push(self.paragraph(Keeper::Seat(seat), &seat.to_string(), facts));
        }
        Vec::from_iter(paragraphs.into_iter().flatten()).join("\n")
    }

    /// `None` if there is nothing to say.
    fn paragraph(&self, keeper: Keeper, name: &str, mut facts: Vec<String>) -> Option<String> {
        let rules = self.view.rules();
        for var in self.layout.vars.iter().filter(|var| var.is_worth_showing(rules)) {
            let holder = match var.holder {
                VarHolder::Game => None,
                VarHolder::Seat(seat) => Some(seat),
                VarHolder::Cell(_) => continue,
            };
            if Keeper::of(holder, var.team(rules)) == keeper {
                facts.push(format!("{} {}", var.own_name(rules).replace('_', " "), var.value.plain(rules)));
            }
        }
        let mut piles = String::new();
        let is_kept = |zone: &&ZoneView| Keeper::of(zone.id.holder(rules), zone.team(rules)) == keeper;
        let is_row = |zone: &ZoneView| row::of_zone(rules, &self.look.rows, zone.id).is_some();
        for zone in self.layout.zones.iter().filter(is_kept).filter(|zone| !is_row(zone)) {
            let is_own_hand = keeper != Keeper::Nobody && own_hand(self.view) == Some(zone.id);
            if zone.cards.iter().any(|card| card.known.is_some() || !card.clues.is_empty()) && !is_own_hand {
                piles += &pile(rules, self.look, zone, self.whole);
            } else if !zone.cards.is_empty() || zone.numbered_among(rules).is_some() {
                let count = if zone.numbered_among(rules).is_some() { ":" } else { "" };
                facts.push(format!("{}{count} {}", zone_words(rules, zone.id), zone.cards.len()));
            }
        }
        if facts.is_empty() && piles.is_empty() {
            return None;
        }
        let seat = if let Keeper::Seat(seat) = keeper { Some(seat) } else { None };
        let (style, facts) = (style::of_seat(seat).bold(), wrapped(&facts.join(", "), 7.max(name.len().min(30) + 2)));
        let heading = format!("{style}{name}{style:#}  {}", facts.trim_start());
        Some(format!("{}{piles}", heading.trim_end()))
    }
}

fn zone_words(rules: &Ruleset, zone: ZoneId) -> String {
    zone.declared(rules).name.replace('_', " ")
}

/// One that shares its name with other cards goes by its id, as in moves: `cheese-2`.
fn short_name(rules: &Ruleset, card: &CardView) -> String {
    let Some(known) = &card.known else { return "hidden".into() };
    let printed = known.printed(rules);
    let is_ambiguous = || rules.cards.values().any(|other| other.name == printed.name && other.id != printed.id);
    line(if id_says_all(rules, known) && is_ambiguous() { &printed.id } else { &printed.name })
}

fn pile(rules: &Ruleset, look: &TextLook, zone: &ZoneView, whole: bool) -> String {
    let (name, holder) = (zone_words(rules, zone.id), zone.id.holder(rules));
    let is_played_unseen = zone.id.role(rules) == ZoneRole::Hand && !zone.lies_open_to(rules, holder);
    if is_played_unseen {
        return wrapped(&format!("{name}:"), 4) + hands::by_position(rules, &zone.cards, 6).as_str();
    }
    let names = Vec::from_iter(zone.cards.iter().map(|card| short_name(rules, card) + remarks(rules, card).as_str()));
    let alike = Vec::from_iter(names.chunk_by(|a, b| a == b));
    let is_market = holder.is_none() && zone.id.role(rules) != ZoneRole::Discard;
    let is_long = is_market || zone.id.role(rules) == ZoneRole::Hand;
    let is_named = |pile: &str| pile == &*zone.id.declared(rules).name || Some(pile) == zone.numbered_among(rules);
    let most = if look.piles.iter().any(|pile| is_named(pile)) {
        1
    } else if is_long {
        SHARED_SHOWN
    } else {
        PILE_SHOWN
    };
    let (shown, rest) = alike.split_at(if whole || alike.len() <= most + 2 { alike.len() } else { most });
    let mut items = Vec::from_iter(shown.iter().map(|same| times(&same[0], same.len())));
    if !rest.is_empty() {
        items.push(format!("and {} more", rest.iter().map(|same| same.len()).sum::<usize>()));
    }
    wrapped(&format!("{name}: {}", items.join(", ")), 4)
}

/// The covered cards that the viewer's next move may be about: its own, and those that nobody holds.
fn covered_faces(view: View, layout: &Layout) -> String {
    let rules = view.rules();
    let is_at_hand = |zone: &&ZoneView| {
        let holders = zone.id.declared(rules).holders;
        let is_held = view.seat().is_some_and(|seat| holders.contains(seat));
        (holders.is_empty() || is_held) && own_hand(view) != Some(zone.id)
    };
    let known = layout.zones.iter().filter(is_at_hand).flat_map(|zone| &zone.cards).flat_map(|card| &card.known);
    let covered = known.filter(|known| !known.covered.is_empty()).take(PILE_SHOWN);
    Vec::from_iter(covered.map(|known| face(rules, known, &known.printed(rules).id, false))).join("\n")
}

/// The viewer's secret cards with text, such as goals, that are neither in its hand nor in a pile.
fn secret_faces(view: View, layout: &Layout) -> String {
    let rules = view.rules();
    let is_secret = |zone: &&ZoneView| {
        let is_held = view.seat().is_some_and(|seat| zone.id.declared(rules).holders.contains(seat));
        is_held && zone.id.role(rules) == ZoneRole::Other && !zone.lies_open_to(rules, None)
    };
    let known = layout.zones.iter().filter(is_secret).flat_map(|zone| &zone.cards).flat_map(|card| &card.known);
    let unread = known
        .filter(|known| !known.is_in_play && known.covered.is_empty() && !rules_text(rules, known).trim().is_empty());
    let faces = unread.take(PILE_SHOWN).map(|known| face(rules, known, &known.printed(rules).id, false));
    Vec::from_iter(IndexSet::<_>::from_iter(faces)).join("\n")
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
    let is_on_board = matches!(spot.ground, Ground::Cell(_)) && !spot.is_attached();
    let which = if is_on_board && !whole { WhichFields::NotAsPrinted } else { WhichFields::Short };
    let mut facts = fields(rules, known, which);
    let text = rules_text(rules, known);
    // The board shows how a tile lies, and what stands on it.
    let bottom = layout.cards_in(spot.ground).get(spot.position).and_then(|card| card.known.as_ref());
    let is_drawn = matches!(spot.ground, Ground::Cell(_))
        && bottom.is_some_and(|card| edges_of(rules, card.printed(rules)).is_some());
    facts.extend(if is_drawn && !whole { known.state_beyond_its_pose(rules) } else { known.state(rules) });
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
    let mut words = format!("in {}", zone.phrase(rules));
    if let Some(host) = spot.host().and_then(|host| layout.card_at(&host)) {
        words += &format!(", on {}", host.name(rules).unwrap_or("a card"));
    }
    words
}

/// One of each known card in the shared zones.
fn shared_faces(view: View, layout: &Layout) -> String {
    let rules = view.rules();
    let shared = layout.zones.iter().filter(|zone| zone.id.holder(rules).is_none());
    let mut by_id = IndexMap::new();
    for card in shared.flat_map(|zone| &zone.cards) {
        if let Some(known) = card.known.as_ref().filter(|known| known.covered.is_empty()) {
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
    if card.is_in_play || is_in_hand || id_says_all(rules, card) {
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
    let sides = view.score_columns(&score);
    let row = |name: String, figure: &dyn Fn(&ScoreColumn) -> String| {
        Vec::from_iter(std::iter::once(name).chain(sides.iter().map(figure)))
    };
    let mut rows =
        vec![row("Score".into(), &|side| side.team.as_ref().map_or(side.seat.to_string(), |team| line(team.name)))];
    for (part, figures) in view.rules().flow.score.iter().zip(&score.parts) {
        rows.push(row(format!("  {}", line(&part.name)), &|side| points(figures[side.seat.index()])));
    }
    if score.parts.len() > 1 {
        rows.push(row("  total".into(), &|side| points(score.total(side.seat))));
    }
    columns(&rows).join("\n")
}
