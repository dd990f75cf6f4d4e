//! `cardwright cards`

use clap::Args;
use serde_json::{Map, Value as Json, json};

use super::Done;
use super::flags::VariantFlags;
use super::output::print;
use crate::game::view;
use crate::rules::{Card, Role, field};
use crate::script::Run;
use crate::script::log::Viewer;
use crate::terminal::cards::face;

/// Show a game's cards, as they are after any mods.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright cards phylogenome --json")]
pub(super) struct Cards {
    /// A game's name, or the path of its folder
    game: String,
    #[command(flatten)]
    variant: VariantFlags,
    /// Print an array of objects with `id` and each field
    #[arg(long)]
    json: bool,
}

impl Cards {
    pub fn run(self) -> Done {
        let rules = self.variant.load(&self.game)?;
        let mut run = Run::bare(&rules, 0, 0, Default::default());
        if self.json {
            return Ok(print(Json::from_iter(rules.cards.values().map(|card| to_json(&run, card))))?);
        }
        for card in rules.cards.values() {
            let copies = if card.copies > 1 { format!(" ×{}", card.copies) } else { String::new() };
            print(face(&mut run, card.in_pool, &format!("{}{copies}", card.id), true))?;
        }
        Ok(())
    }
}

fn to_json(run: &Run, card: &Card) -> Json {
    let rules = run.rules;
    let mut keys = Map::new();
    let kind = &rules.kinds.keys()[card.kind];
    keys.extend(
        [("id", json!(card.id)), ("name", json!(card.name)), ("kind", json!(kind)), ("copies", json!(card.copies))]
            .map(|(k, v)| (k.into(), v)),
    );
    for &(index, value) in
        card.values.iter().filter(|&&(index, _)| index > field::ABILITIES && rules.fields[index].role == Role::Printed)
    {
        keys.insert(
            rules.fields[index].name.to_string(),
            view::value(run, value, &rules.fields[index].ty, Viewer::Referee),
        );
    }
    keys.extend(
        (!card.abilities.is_empty())
            .then(|| ("abilities".into(), card.abilities.iter().map(|ability| json!(ability.listed)).collect())),
    );
    keys.extend((!card.text.is_empty()).then(|| ("text".into(), json!(card.text))));
    for (key, word) in [("picture", &card.picture), ("credit", &card.credit)] {
        keys.extend(word.as_ref().map(|word| (key.into(), json!(word.text))));
    }
    Json::Object(keys)
}
