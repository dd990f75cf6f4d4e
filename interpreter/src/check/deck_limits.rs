//! What a deck is made of. A ruleset says it with scripts, so that the limits follow its options and
//! its mods; they are run once, here, and a pool that cannot fill them is an error of every load.

use std::sync::Arc;

use super::Checker;
use super::scripts::{Gives, Setting};
use crate::content::de::Named;
use crate::content::node::{Snippet, Word};
use crate::content::spec::DeckPartSpec;
use crate::diagnostic::{Diagnostic, counted};
use crate::engine::{Engine, Outcome, Run, Stop};
use crate::rules::types::Type;
use crate::rules::{DeckPart, Ruleset, ScriptId};
use crate::table::ids::{CardId, Seat, Thing};

/// The scripts of one part.
pub(super) struct PartScripts {
    name: Word,
    from: ScriptId,
    least: Option<ScriptId>,
    most: Option<ScriptId>,
}

impl Checker {
    pub(super) fn check_deck_parts(&mut self, parts: &Named<DeckPartSpec>) -> Vec<PartScripts> {
        let giving = |ty| Setting::default().reading("a limit of a deck", Gives::Is(ty));
        let check = |(name, part): &(Word, DeckPartSpec)| {
            let mut number = |bound: &Option<Snippet>| {
                bound.as_ref().or(part.count.as_ref()).map(|script| self.script(script, &giving(Type::Number)))
            };
            let (least, most) = (number(&part.min), number(&part.max));
            PartScripts { name: name.clone(), from: self.script(&part.from, &giving(Type::CARD.list())), least, most }
        };
        parts.iter().map(check).collect()
    }

    /// Scripts can be run only if all are sound.
    pub(super) fn settle_deck_parts(&mut self, parts: &[PartScripts]) {
        if self.has_errors() {
            return;
        }
        let mut shortages = Vec::new();
        for scripts in parts {
            match evaluate(&self.rules, scripts) {
                Ok(part) => {
                    shortages.extend(self.shortage(&part, scripts));
                    self.rules.deck_parts.push(part);
                }
                Err(Stop::Fault(fault)) => self.report(fault.label(&scripts.name.span, "in this part of a deck")),
                Err(Stop::Asked | Stop::Finished) => {}
            }
        }
        // One removal may leave several parts short.
        self.faults.extend(shortages.into_iter().reduce(|first, next| first.note(format!("also, {}", next.message))));
    }

    fn shortage(&self, part: &DeckPart, scripts: &PartScripts) -> Option<Diagnostic> {
        let DeckPart { name, least, most, faces } = part;
        let held: usize = faces.iter().map(|&face| self.rules.cards[face].copies as usize).sum();
        let asked = &self.rules.scripts[scripts.least?].source;
        if let Some(most) = most.filter(|most| most < least) {
            let message = format!("no deck can have at least {least} and at most {most} {name}");
            return Some(Diagnostic::error("wrong-value", message).at(&asked.span).help("lower `min`, or raise `max`"));
        }
        let lacking = least.checked_sub(held).filter(|&lacking| lacking > 0)?;
        let fault = Diagnostic::error("small-pool", format!("a deck needs {least} {name}, and the pool has {held}"));
        let help = format!("add {}, give some more `copies`, or lower `{}`", counted(lacking, "such card"), asked.text);
        Some(fault.at(&asked.span).help(help))
    }
}

fn evaluate(rules: &Ruleset, scripts: &PartScripts) -> Outcome<DeckPart> {
    let mut run = Run::bare(rules, Engine::Rhai);
    run.table.seat(rules.players.least, 0, &Arc::default());
    let mut value =
        |script| -> Outcome<usize> { run.read(|reader| Ok(reader.call(script, Seat::at(0), &[])?.max(0) as usize)) };
    let least = scripts.least.map_or(Ok(0), &mut value)?;
    let most = scripts.most.map(value).transpose()?;
    let faces = run.read(|reader| -> Outcome<_> {
        let cards = reader.call(scripts.from, Seat::at(0), &[])?;
        Ok(reader.items(&cards).iter().filter_map(|&card| rules.face_in_pool(CardId::of(card))).collect())
    })?;
    Ok(DeckPart { name: scripts.name.text.clone(), faces, least, most })
}
