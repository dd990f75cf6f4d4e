//! `cardwright words`

use clap::{Args, ValueEnum};

use super::Done;
use super::flags::VariantFlags;
use super::output::{print, remark};
use crate::diagnostic::counted;
use crate::engine::words::{game_texts, own_texts};

/// List the texts that players read and that have no translation yet, as a mod to fill in.
#[derive(Args)]
#[command(after_help = "Examples:
  cardwright words hearts > french.yaml
  cardwright words hearts --mod french.yaml --only game")]
pub(super) struct WordsCommand {
    /// A game's name, or the path of its folder
    game: String,
    #[command(flatten)]
    variant: VariantFlags,
    /// List only the game's texts, or only Cardwright's own, which are the same for every game
    #[arg(long, value_name = "WHOSE")]
    only: Option<WhoseTexts>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum WhoseTexts {
    Game,
    Cardwright,
}

impl WordsCommand {
    pub fn run(self) -> Done {
        let rules = self.variant.load(&self.game)?;
        let translation = rules.translation();
        print("format: 1")?;
        match &translation.language {
            Some(language) => print(format_args!("language: {language}"))?,
            None => print("language: en  # write the code of yours, such as fr or pt-BR")?,
        }
        print("words:  # leave each {name} in braces as it is; an empty text stays English")?;
        let sections = [
            (WhoseTexts::Game, "The game's", game_texts(&rules)),
            (WhoseTexts::Cardwright, "Cardwright's own", own_texts().map(String::from).collect()),
        ];
        let mut count = 0;
        for (whose, heading, mut texts) in sections {
            texts.retain(|text| !translation.has_translated(text));
            if texts.is_empty() || self.only.is_some_and(|only| only != whose) {
                continue;
            }
            print(format_args!("  # {heading}"))?;
            texts.iter().try_for_each(|text| print(blank_entry(text)))?;
            count += texts.len();
        }
        remark(format!("{} to translate.", counted(count, "text")));
        Ok(())
    }
}

fn blank_entry(english: &str) -> String {
    /// YAML wants a longer key on a line of its own.
    const LONGEST_PLAIN_KEY: usize = 1000;
    let key = serde_json::Value::from(english).to_string();
    if key.len() > LONGEST_PLAIN_KEY { format!("  ? {key}\n  : \"\"") } else { format!("  {key}: \"\"") }
}
