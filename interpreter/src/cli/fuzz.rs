//! `cardwright fuzz`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::flags::{TableFlags, VariantFlags};
use super::lab::{JobFlags, game_count};
use super::output::{print, remark};
use super::{Done, Failure};
use crate::bots::Bot;
use crate::diagnostic::{Error, counted};
use crate::disk::write_atomically;
use crate::game::{REPRODUCTION, reproduction};
use crate::lab::fuzz::{Case, hunt};
use crate::rules::Ruleset;
use crate::scenario::write::of_steps;

/// Play odd games in search of script errors, dead ends, endless games, broken invariants and leaked secrets.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright fuzz my-game --games 500 --out snapshots/my-game")]
pub(super) struct Fuzz {
    /// A game's name, or the path of its folder
    game: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = game_count())]
    games: u64,
    /// Write each fault here, as a scenario that `test` fails on
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    jobs: JobFlags,
    /// Print one object, the same for any number of jobs
    #[arg(long)]
    json: bool,
}

impl Fuzz {
    pub fn run(self) -> Done {
        if self.table.seats.iter().any(|seat| seat.0 != Some(Bot::Random)) {
            let message = "`fuzz` brings its own players; say only how many, as in `--players 3`";
            return Err(Failure::Usage(message.into()));
        }
        let rules = self.variant.load(&self.game)?;
        // Only to refuse the flags that `sim` would refuse.
        self.table.series(rules.clone())?;
        let setup = self.table.setup(&rules, 0)?;
        let hunt = self.jobs.with_workers(self.games, None, |workers| hunt(&rules, &setup, self.games, workers))?;

        let mut faults = Vec::new();
        for (kind, sightings) in &hunt.faults {
            let Some(case) = &sightings.shortest else { continue };
            let file = self.out.as_deref().map(|folder| write_scenario(&rules, kind, case, folder)).transpose()?;
            let moves = Vec::from_iter(case.moves.iter().map(|(_, text)| text.as_str()));
            let mut fault = case.fault.clone();
            fault.notes.retain(|note| !note.starts_with(REPRODUCTION));
            fault.notes.push(reproduction(case.setup.seed, &moves));
            let written = file.as_ref().map_or(String::new(), |file| format!("; `cardwright test {file}` shows it"));
            fault.notes.push(format!("found in {}{written}", counted(sightings.games as usize, "game")));
            if !self.json {
                print(format_args!("{}\n", fault.render(true)))?;
            }
            let mut object = fault.to_json();
            object["games"] = json!(sightings.games);
            object["seed"] = json!(case.setup.seed);
            object["moves"] = json!(moves);
            object["scenario"] = json!(file);
            faults.push(object);
        }
        if self.json {
            let (games, decisions, interrupted) = (hunt.games, hunt.decisions, hunt.games < self.games);
            print(json!({ "games": games, "decisions": decisions, "faults": faults, "interrupted": interrupted }))?;
        } else {
            let (games, decisions) =
                (counted(hunt.games as usize, "game"), counted(hunt.decisions as usize, "decision"));
            print(format_args!("Fuzzed {games} and {decisions}: {}.", counted(faults.len(), "fault")))?;
            if self.out.is_none() && !faults.is_empty() {
                remark("Add `--out DIR` to get each as a scenario.");
            }
        }
        if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// Gives the file's path. It is named after the fault's kind, so a second run writes over the first's.
fn write_scenario(rules: &Ruleset, kind: &str, case: &Case, folder: &Path) -> Result<String, Error> {
    let words = kind.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !["", "yaml", "rhai"].contains(word));
    let file = folder.join(format!("fuzz-{}.yaml", Vec::from_iter(words).join("-")));
    let about = format!("Found by fuzz: {}.", case.fault.message);
    write_atomically(&file, of_steps(rules, &case.setup, folder, &about, &case.steps()).as_bytes())?;
    Ok(file.display().to_string())
}
