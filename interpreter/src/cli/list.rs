//! `cardwright list`

use clap::Args;
use serde_json::{Map, json};

use super::Done;
use super::output::print;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::printable;
use crate::game::view::Datum;
use crate::rules::Ruleset;
use crate::terminal::style::{BOLD, DIM, wrapped};

/// List the games in reach, with their players and options.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright list")]
pub(super) struct List {
    /// Print an array of objects
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> Done {
        let mut games = Vec::new();
        for folder in project::games_in_reach(&Location::disk("")) {
            let name = printable(&folder.name());
            let Ok(rules) = Ruleset::load_folder(&folder, Vec::new(), Default::default()) else {
                let advice = format!("has errors; see `cardwright check {name}`");
                games.push((json!({ "name": name, "error": advice }), format!("{BOLD}{name}{BOLD:#}  {advice}")));
                continue;
            };
            let options: Map<_, _> = rules
                .options
                .iter()
                .map(|(key, option)| (key.to_string(), Datum::of_option(&rules, option).to_json(&rules)))
                .collect();
            let settings: Vec<_> =
                options.iter().map(|(key, value)| format!("{key}={}", value.to_string().trim_matches('"'))).collect();
            let players = format!("{} player{}", rules.players, if rules.players.most == 1 { "" } else { "s" });
            let (about, settings) = (wrapped(&rules.about, 4), wrapped(&settings.join(" "), 4));
            let text =
                format!("{BOLD}{name}{BOLD:#}  {}, {players}{about}{DIM}{settings}{DIM:#}", printable(&rules.title));
            let range = [rules.players.least, rules.players.most];
            games.push((json!({ "name": name, "title": rules.title, "about": rules.about, "players": range, "options": options }), text));
        }
        let (objects, texts): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        Ok(print(if self.json { json!(objects).to_string() } else { texts.join("\n") })?)
    }
}
