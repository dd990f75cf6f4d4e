//! The look's cues for the page to draw. A mark names its cue by its place in the legend.

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::scene::Trust;
use super::spots::{card_spot, cell_spot};
use crate::content::spec::Per;
use crate::diagnostic::Error;
use crate::game::view::{CueMark, CueSite, CuesView, Layout, Spot, View};
use crate::render::Look;
use crate::rules::cues::{Cue, CueForm};
use crate::table::ids::{Seat, Thing};

pub(super) struct CuePainter<'a> {
    pub view: View<'a>,
    pub look: &'a Look,
    pub layout: &'a Layout,
    pub shown: CuesView,
}

impl CuePainter<'_> {
    /// Shaped as variables are, as they are drawn among those.
    pub fn figures(&self) -> impl Iterator<Item = Json> {
        self.shown.marks.iter().filter_map(|mark| match mark.on {
            CueSite::Game => Some(self.figure(mark, None)),
            CueSite::Seat(seat) => Some(self.figure(mark, Some(seat))),
            _ => None,
        })
    }

    fn figure(&self, mark: &CueMark, holder: Option<Seat>) -> Json {
        let rules = self.view.rules();
        let cue = &rules.cues.all[mark.cue];
        let team = holder.filter(|_| cue.per == Per::Team).and_then(|captain| rules.fixed_team(captain));
        let own = self.view.seat().map(|me| if cue.per == Per::Team { rules.captain(me) } else { me });
        json!({
            "spot": format!("figure:{}", mark.cue),
            "name": rules.say(&cue.label),
            "holder": holder.map(Seat::index),
            "team": team.map(|(name, _)| name),
            "mine": holder.is_some() && holder == own,
            "text": self.look.value_of_mark(rules, mark),
            "dice": null,
            "compass": null,
            "warns": cue.warns,
        })
    }

    /// All but the figures.
    pub fn marks(&self, trust: Trust) -> Json {
        let rules = self.view.rules();
        // The cues that have a mark, which make up the legend.
        let mut used = Vec::new();
        let mut by_spot: FxHashMap<String, Vec<Json>> = FxHashMap::default();
        let name_at = |spot: &Spot| self.layout.card_at(spot).and_then(|card| card.name(rules));
        for mark in &self.shown.marks {
            let value = self.look.value_of_mark(rules, mark);
            let (spot, value, to) = match &mark.on {
                CueSite::Game | CueSite::Seat(_) => continue,
                CueSite::Cell(cell) => (cell_spot(rules, *cell), value, None),
                CueSite::Card(spot) => (card_spot(rules, spot), value, None),
                CueSite::Link { from, to } => {
                    (card_spot(rules, from), rules.say(name_at(to).unwrap_or_default()), Some(card_spot(rules, to)))
                }
            };
            if used.last() != Some(&mark.cue) {
                used.push(mark.cue);
            }
            by_spot.entry(spot).or_default().push(json!({ "cue": used.len() - 1, "value": value, "to": to }));
        }
        let is_told = trust != Trust::Player && !self.shown.faults.is_empty();
        json!({
            "legend": Json::from_iter(used.into_iter().map(|cue| self.entry(cue))),
            "marks": Json::from_iter(by_spot),
            "faults": is_told.then(|| Error(self.shown.faults.clone()).to_string()),
        })
    }

    fn entry(&self, index: usize) -> Json {
        let (rules, all) = (self.view.rules(), &self.view.rules().cues.all);
        let (cue, color) = (&all[index], self.look.cue_color(&all[index]));
        json!({
            "form": form_of(cue),
            "nth": all[..index].iter().filter(|earlier| form_of(earlier) == form_of(cue)).count(),
            "label": rules.say(&cue.label),
            "text": cue.text.as_deref().map(|text| rules.say(text)),
            "warns": cue.warns,
            "symbol": cue.symbol.as_deref().filter(|name| self.look.has_symbol(name)),
            "color": color.to_string(),
            "ink": color.ink().to_string(),
        })
    }
}

fn form_of(cue: &Cue) -> &'static str {
    match cue.form {
        CueForm::Figure => "figure",
        CueForm::Tint { .. } => "tint",
        CueForm::Badge { .. } => "badge",
        CueForm::Link { .. } => "link",
    }
}
