//! `cardwright cards`

use std::io::{IsTerminal, Write};

use clap::Args;
use serde_json::{Map, Value as Json, json};

use super::Done;
use super::explain::History;
use super::flags::VariantFlags;
use super::output::print;
use crate::content::sheet;
use crate::diagnostic::{Diagnostic, printable};
use crate::game::view::{Datum, KnownCard};
use crate::rules::{Card, Role, Ruleset, field};
use crate::terminal::cards::face;

/// Show a game's cards, as they are after any mods.
#[derive(Args)]
#[command(after_help = "Examples:
  cardwright cards phylogenome --json
  cardwright cards phylogenome --kind species --csv > species.csv
  cardwright cards phylogenome --mod quick-start.yaml --explain common-tobacco")]
pub(super) struct Cards {
    /// A game's name, or the path of its folder
    game: String,
    #[command(flatten)]
    variant: VariantFlags,
    /// Print an array of objects with `id` and each field
    #[arg(long)]
    json: bool,
    /// Print a spreadsheet that reads back as the same cards
    #[arg(long, conflicts_with_all = ["json", "explain"])]
    csv: bool,
    /// Show only the cards of this kind
    #[arg(long, value_name = "KIND", conflicts_with = "explain")]
    kind: Option<String>,
    /// Show who set each field of one card, and what it was before
    #[arg(long, value_name = "ID")]
    explain: Option<String>,
}

impl Cards {
    pub fn run(self) -> Done {
        let rules = self.variant.load(&self.game)?;
        if let Some(id) = &self.explain {
            let history = History::of(&rules, id)?;
            return Ok(if self.json { print(history.to_json()) } else { print(history.to_text()) }?);
        }
        let find = |kind: &String| {
            let unknown = || Diagnostic::error("unknown-kind", format!("there is no kind `{kind}`"));
            rules.kinds.get_index_of(kind.as_str()).ok_or_else(|| unknown().suggest(kind, rules.kinds.keys()))
        };
        let kind = self.kind.as_ref().map(find).transpose()?;
        let cards = rules.cards.values().filter(|card| kind.is_none_or(|kind| card.kind == kind));
        if self.csv {
            let sheet = sheet::write::csv(&rules.origin.content, cards.map(|card| (&*card.id, &*card.name)));
            // Past `print`, which would drop whatever looks like a colour from a card's text.
            let mut out = std::io::stdout().lock();
            let sheet = if out.is_terminal() { printable(&String::from_utf8_lossy(&sheet)).into() } else { sheet };
            return Ok(out.write_all(&sheet)?);
        }
        if self.json {
            return Ok(print(Json::from_iter(cards.map(|card| to_json(&rules, card))))?);
        }
        for known in KnownCard::in_pool(&rules, cards) {
            let card = known.printed(&rules);
            let copies = if card.copies > 1 { format!(" ×{}", card.copies) } else { String::new() };
            print(face(&rules, &known, &format!("{}{copies}", card.id), true))?;
        }
        Ok(())
    }
}

fn to_json(rules: &Ruleset, card: &Card) -> Json {
    let mut keys = Map::new();
    let kind = &rules.kinds.keys()[card.kind];
    keys.insert("id".into(), json!(card.id));
    keys.insert("name".into(), json!(card.name));
    keys.insert("kind".into(), json!(kind));
    keys.insert("copies".into(), json!(card.copies));
    for &(index, _) in &card.values {
        let field = &rules.fields[index];
        if index > field::ABILITIES && field.role == Role::Printed {
            let value = Datum::printed(rules, card, index).map(|value| value.to_json(rules));
            keys.insert(field.name.to_string(), value.into());
        }
    }
    if !card.abilities.is_empty() {
        keys.insert("abilities".into(), card.abilities.iter().map(|ability| json!(ability.listed)).collect());
    }
    if !card.text.is_empty() {
        keys.insert("text".into(), json!(card.text));
    }
    for (key, word) in [("picture", &card.picture), ("credit", &card.credit)] {
        keys.extend(word.as_ref().map(|word| (key.into(), json!(word.text))));
    }
    Json::Object(keys)
}
