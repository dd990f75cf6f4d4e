//! Cards, zones and variables for the page to draw. `boards` adds the boards.

use serde_json::{Value as Json, json};

use super::Sitting;
use super::kit::text_of_now;
use super::spots::{card_spot, gap_spot, var_spot, zone_spot};
use crate::game::view::{
    Asked, CardView, ClueView, Datum, FieldChange, KnownCard, Layout, QuestionView, VarHolder, VarView, ZoneRole,
    ZoneView, covered_text,
};
use crate::render::{CardRow, Look, Now, edges_of, stand_at};
use crate::rules::{Role, Ruleset};
use crate::table::ids::{Seat, Thing};

pub(super) struct Painter<'a> {
    pub rules: &'a Ruleset,
    pub look: &'a Look,
    pub me: Option<Seat>,
    pub layout: &'a Layout,
    /// If the viewer is to move.
    pub asked: Option<&'a QuestionView>,
    pub sitting: &'a Sitting,
}

impl Painter<'_> {
    pub fn cards(&self, cards: &[CardView]) -> Json {
        cards.iter().map(|card| self.card(card)).collect()
    }

    fn card(&self, card: &CardView) -> Json {
        let rules = self.rules;
        let (spot, mut attached) = (card_spot(rules, &card.spot), self.cards(&card.attached));
        let (owner, clues) = (card.owner.map(Seat::index), self.clues(&card.clues));
        let Some(known) = &card.known else {
            return json!({ "spot": spot, "attached": attached, "owner": owner, "clues": clues });
        };
        let edges = edges_of(rules, known.printed(rules));
        for (index, rider) in card.attached.iter().enumerate() {
            let side = rider.known.as_ref().and_then(|rider| rider.side_stood_on(rules, edges?));
            attached[index]["stands"] = json!(edges.zip(side).map(|(edges, side)| stand_at(edges, side)));
        }
        let (printed, now) = (known.printed(rules), self.look.now(rules, known));
        json!({
            "spot": spot,
            "attached": attached,
            "id": printed.id,
            "name": rules.say(&printed.name),
            "text": rules.say(&covered_text(rules, printed, &known.covered)),
            "order": known.face,
            "owner": owner,
            "clues": clues,
            "open_clues": self.clues(&card.open_clues),
            "face_down": card.is_face_down,
            "piece": self.look.is_piece(known.face),
            "shows": now.shows.as_deref().map(|shows| rules.say(shows)),
            "now": text_of_now(now),
            "changes": Json::from_iter(known.changes.iter().filter_map(|change| self.change(change))),
            "state": self.state(known, known.notable_vars(rules)),
            "tags": self.state(known, known.vars_beyond_its_pose(rules)),
            "angle": rules.kinds[printed.kind].turning.as_ref().map(|turning| turning.degrees(known.rotation(rules))),
            "sides": edges.map(|edges| edges.sides.len()),
            "fresh": known.arrived > self.sitting.trail.last_clock,
        })
    }

    /// Variables of a card, each as in `damage 2` or `wounded`.
    fn state<'v>(&self, card: &KnownCard, vars: impl Iterator<Item = (&'v str, &'v Datum)>) -> Vec<String> {
        let rules = self.rules;
        let in_words = |(name, value): (&str, &Datum)| {
            let mut fields = card.vars.iter().map(|&(field, _)| &rules.fields[field]);
            let ty = &fields.find(|field| &*field.name == name)?.ty;
            let name = rules.say(&self.look.reworded(name).replace('_', " "));
            Some(match self.look.variable_in_words(rules, value, ty) {
                Some(words) => format!("{name} {words}").trim_end().into(),
                None if *value == Datum::Bool(false) => rules.translation().say_with("not {name}", &name),
                None => rules.translation().say_with("no {name}", &name),
            })
        };
        vars.filter_map(in_words).collect()
    }

    fn clues(&self, clues: &[ClueView]) -> Json {
        let rules = self.rules;
        let in_words = |values: &[Datum]| Vec::from_iter(values.iter().map(|value| value.plain(rules)));
        let clue = |clue: &ClueView| {
            let color = clue.is.first().and_then(|value| self.look.value_color(rules, clue.field, value));
            json!({
                "text": clue.plain(rules),
                "field": self.look.reworded(&rules.fields[clue.field].name),
                "is": in_words(&clue.is),
                "not": in_words(&clue.is_not),
                "color": color.map(|color| color.to_string()),
                "ink": color.map(|color| color.ink().to_string()),
            })
        };
        clues.iter().map(clue).collect()
    }

    /// How to draw the cards that are named by their faces alone: the recent ones, and those that a reaction would
    /// answer. Whatever a zone might cover stays covered, unless a copy lies open on the table.
    pub fn covers(&self, mut faces: Vec<usize>) -> Json {
        let rules = self.rules;
        if let Some(Asked::Reaction { values, .. }) = self.asked.map(|asked| &asked.asked) {
            faces.extend(values.iter().filter_map(Datum::face));
        }
        let in_zones = self.layout.zones.iter().flat_map(|zone| &zone.cards);
        let on_boards = self.layout.boards.iter().flat_map(|board| board.stacks.values().flatten());
        let lying = in_zones.chain(on_boards).filter_map(|card| card.known.as_ref());
        let cover = |face: usize| {
            let is_open = |field| lying.clone().any(|known| known.face == face && !known.covered.contains(&field));
            let fields = rules.cards[face].values.iter().map(|&(field, _)| field);
            let covered = fields.filter(|&field| rules.fields[field].is_covered && !is_open(field)).collect();
            Some((&*rules.cards[face].id, text_of_now(Now { covered, ..Now::default() })?))
        };
        faces.into_iter().filter_map(cover).collect()
    }

    /// What modifiers make of a field, and which cards changed it.
    fn change(&self, change: &FieldChange) -> Option<Json> {
        let (rules, field) = (self.rules, &self.rules.fields[change.field]);
        if change.by.is_empty() || matches!(field.role, Role::Variable { quiet: true, .. }) {
            return None;
        }
        Some(json!({
            "field": field.name,
            "printed": rules.say(&change.before.plain(rules)),
            "now": rules.say(&change.now.plain(rules)),
            "by": Vec::from_iter(change.by.iter().map(|&face| rules.say(&rules.cards[face].name))),
        }))
    }

    pub fn zone(&self, zone: &ZoneView) -> Json {
        let role = match zone.id.role(self.rules) {
            ZoneRole::Hand => "hand",
            ZoneRole::Deck | ZoneRole::Discard => "pile",
            ZoneRole::Pending => "pending",
            ZoneRole::Other => "spread",
        };
        let (rules, declared) = (self.rules, zone.id.declared(self.rules));
        json!({
            "spot": zone_spot(rules, zone.id),
            "name": declared.name,
            "holder": declared.holder.map(Seat::index),
            "team": zone.team(rules),
            "mine": self.me.is_some_and(|me| declared.holders.contains(me)),
            "role": role,
            "open": zone.lies_open_to(rules, self.me),
            "blind": !zone.lies_open_to(rules, declared.holder),
            "only_top": declared.only_top,
            "public": zone.lies_open_to(rules, None),
            "in_play": declared.in_play,
            "form": self.look.zone_form(rules, zone.id, zone.numbered_among(rules)),
            "among": zone.numbered_among(rules),
            "row": self.look.rows.iter().find(|row| row.lays_out(rules, zone.id)).map(|row| self.row(row, zone)),
            "cards": self.cards(&zone.cards),
        })
    }

    fn row(&self, row: &CardRow, zone: &ZoneView) -> Json {
        let captions = zone.cards.iter().map(|card| row.caption_of(self.rules, card.known.as_ref()?));
        json!({
            "plain": row.is_plain(),
            "gaps": Vec::from_iter((0..=zone.cards.len()).map(|before| gap_spot(self.rules, zone.id, before))),
            "captioned": row.caption.as_deref().map(|field| self.look.reworded(field)),
            "captions": Vec::from_iter(captions),
            "ends": Vec::from_iter(row.ends.iter().map(|end| self.rules.say(end))),
        })
    }

    /// `None` for one that is not worth showing, or that is drawn on its cell.
    pub fn var(&self, var: &VarView) -> Option<Json> {
        let (rules, declared) = (self.rules, var.declared(self.rules));
        if !var.is_worth_showing(rules) || rules.cues.stand_for(var.index) {
            return None;
        }
        let holder = match var.holder {
            VarHolder::Cell(_) => return None,
            VarHolder::Game => None,
            VarHolder::Seat(seat) => Some(seat),
        };
        let text = match self.look.variable_in_words(rules, &var.value, &declared.ty) {
            Some(words) => words,
            None if declared.dice => String::new(),
            None => return None,
        };
        let is_secret = var.value == Datum::Secret;
        let shown_dice = || if is_secret { json!([null]) } else { var.value.to_json(rules) };
        Some(json!({
            "spot": var_spot(&var.name),
            "name": var.own_name(rules),
            "holder": holder.map(Seat::index),
            "team": var.team(rules),
            "mine": self.me.is_some_and(|me| var.is_held_by(rules, me)),
            "text": text,
            "dice": declared.dice.then(shown_dice),
            "compass": self.compass(var),
        }))
    }

    fn compass(&self, var: &VarView) -> Option<Json> {
        let compass = self.look.compasses.iter().find(|compass| compass.var == var.index)?;
        let Datum::Text(direction) = &var.value else { return None };
        Some(json!({ "side": compass.side(direction)?, "symbol": compass.symbol }))
    }
}
