//! `cardwright compare`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::ArgPredicate;

use super::flags::{TableFlags, VariantFlags, load_plain, pair};
use super::lab::{ANY_NUMBER_OF_GAMES, JobFlags, ReportFlags, TimeFlags, game_count};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Error, Source};
use crate::lab::compare::compare;
use crate::lab::csv;
use crate::lab::study::Study;
use crate::limits;
use crate::rules::Ruleset;

/// Play the same seeds before and after a change, and report what it does.
///
/// The change is `--against` or `--vary`, with any mods on both sides, or else the mods themselves.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright compare phylogenome --mod mods/quick-start.yaml\n  \
                        cardwright compare my-game --against ../yesterday\n  \
                        cardwright compare phylogenome --vary cards.publication.factor=2,3,4")]
pub(super) struct Compare {
    /// A game's name, or the path of its folder
    game: String,
    /// An older copy of the game: its folder, or that of its project
    #[arg(long, value_name = "PATH", conflicts_with = "vary")]
    against: Option<PathBuf>,
    /// Try each of some values for one key, named as in a mod's `patch`
    #[arg(long, value_name = "KEY=A,B,…", value_parser = pair)]
    vary: Option<(String, String)>,
    /// How many games to play on each side
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = game_count())]
    #[arg(default_value_if("minutes", ArgPredicate::IsPresent, ANY_NUMBER_OF_GAMES))]
    games: u64,
    #[command(flatten)]
    time: TimeFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    jobs: JobFlags,
    #[command(flatten)]
    output: ReportFlags,
}

type Sides = Vec<(String, Arc<Ruleset>)>;

impl Compare {
    pub fn run(self) -> Done {
        let sides = self.sides()?.into_iter().map(|(name, rules)| Ok((name, self.table.series(rules)?)));
        let sides: Vec<_> = sides.collect::<Result<_, Failure>>()?;
        let players = sides[0].1.bots.len();
        if sides.iter().any(|(_, series)| series.bots.len() != players) {
            return Err(Failure::Usage("the two sides seat different numbers; say how many with `--players`".into()));
        }
        let decks = self.table.deck_names(players);
        let games = self.games;
        let mut comparison =
            self.jobs.with_workers(games, self.time.minutes, |workers| compare(&sides, &decks, games, workers))?;
        if self.time.ran_out(comparison.games, games) {
            comparison.ran_out_of_time();
        }
        let page = comparison.page(&Study::of(&sides[0].1, games, decks));
        self.output.show(&page, &comparison, || csv::of_differences(&comparison), &comparison.faults)
    }

    /// The game before, and then each version after.
    fn sides(&self) -> Result<Sides, Failure> {
        if self.against.is_none() && self.vary.is_none() && self.variant.mods.is_empty() {
            return Err(Failure::Usage("say what to compare, with `--mod`, `--against` or `--vary`".into()));
        }
        let rules = self.variant.load(&self.game)?;
        let (mods, mut options) = (rules.origin.mods.clone(), rules.origin.options.clone());
        if let Some((key, values)) = &self.vary {
            return Ok([vec![("as it is".into(), rules.clone())], varied(&rules, key, values)?].concat());
        }
        if let Some(path) = &self.against {
            let before = Ruleset::load_folder(&older_copy(&rules, path)?, mods, options)?;
            return Ok(vec![(format!("in {}", path.display()), before), (format!("since {}", path.display()), rules)]);
        }
        // An option that only a mod declares is for its side alone.
        let plain = load_plain(rules.folder())?;
        options.retain(|key, _| plain.options.contains_key(key.as_str()));
        let names = Vec::from_iter(mods.iter().map(Location::name)).join(" and ");
        Ok(vec![(format!("without {names}"), plain.with_options(options)?), (format!("with {names}"), rules)])
    }
}

/// What `--against` names: a ruleset's folder, a project that has this game, or a game in reach.
pub(super) fn older_copy(rules: &Ruleset, path: &Path) -> Result<Location, Error> {
    let in_project = path.join("rulesets").join(rules.name());
    let folder = if in_project.is_dir() { &in_project } else { path };
    project::find_game(&folder.to_string_lossy(), &Location::disk(""))
}

fn varied(rules: &Ruleset, key: &str, values: &str) -> Result<Sides, Failure> {
    let values = split_outside_brackets(values);
    if values.iter().any(|value| value.is_empty()) || values.len() > limits::VARIED_VALUES {
        let most = limits::VARIED_VALUES;
        return Err(Failure::Usage(format!("`--vary` takes from 1 to {most} values, as in `options.hand_size=4,5,6`")));
    }
    let path = if rules.options.contains_key(key) { format!("options.{key}") } else { key.into() };
    if path.strip_prefix("options.").is_some_and(|option| rules.origin.options.contains_key(option)) {
        return Err(Failure::Usage(format!("`{key}` is both varied and set with `--option`")));
    }
    let side = |value: &str| {
        let keys = path.split('.').enumerate().map(|(depth, key)| format!("\n{}{key}:", "  ".repeat(depth + 1)));
        let patch = format!("format: 1\npatch:{} {value}\n", String::from_iter(keys));
        Ok((format!("with {key}={value}"), rules.with_patch(&Source::new("--vary", &patch))?))
    };
    values.into_iter().map(side).collect()
}

/// So that a value may be a list.
fn split_outside_brackets(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_between = |c: char| {
        depth += i32::from("[{(".contains(c)) - i32::from("]})".contains(c));
        c == ',' && depth == 0
    };
    text.split(is_between).map(str::trim).collect()
}
