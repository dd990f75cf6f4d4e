//! `cardwright list`

use clap::Args;
use serde_json::{Map, Value as Json, json};

use super::Done;
use super::flags::load_plain;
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
        let (mut objects, mut texts) = (Vec::new(), Vec::new());
        for folder in project::games_in_reach(&Location::disk("")) {
            let name = printable(&folder.name());
            if let Ok(rules) = load_plain(&folder) {
                objects.push(to_json(&name, &rules));
                texts.push(to_text(&name, &rules));
            } else {
                let advice = format!("has errors; see `cardwright check {name}`");
                objects.push(json!({ "name": name, "error": advice }));
                texts.push(format!("{BOLD}{name}{BOLD:#}  {advice}"));
            }
        }
        Ok(print(if self.json { json!(objects).to_string() } else { texts.join("\n") })?)
    }
}

fn options(rules: &Ruleset) -> Map<String, Json> {
    rules
        .options
        .iter()
        .map(|(key, option)| (key.to_string(), Datum::of_option(rules, option).to_json(rules)))
        .collect()
}

fn to_json(name: &str, rules: &Ruleset) -> Json {
    let players = [rules.players.least, rules.players.most];
    json!({ "name": name, "title": rules.title, "about": rules.about, "players": players, "options": options(rules) })
}

fn to_text(name: &str, rules: &Ruleset) -> String {
    let setting = |(key, value): (String, Json)| format!("{key}={}", value.to_string().trim_matches('"'));
    let settings = wrapped(&Vec::from_iter(options(rules).into_iter().map(setting)).join(" "), 4);
    let players = format!("{} player{}", rules.players, if rules.players.most == 1 { "" } else { "s" });
    let (title, about) = (printable(&rules.title), wrapped(&rules.about, 4));
    format!("{BOLD}{name}{BOLD:#}  {title}, {players}{about}{DIM}{settings}{DIM:#}")
}
