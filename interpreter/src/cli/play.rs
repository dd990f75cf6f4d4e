//! `cardwright play`

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::flags::{TableFlags, VariantFlags};
use super::output::{remark, report};
use super::{Done, Failure, replay};
use crate::bots::Bot;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, counted, printable};
use crate::game::save::{SaveDestination, WhichRules};
use crate::game::{Game, Setup};
use crate::table::ids::{Seat, Thing};
use crate::terminal::session::Session;

/// Play in the terminal, against a bot unless you say otherwise.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright play phylogenome --save friday.yaml\n  \
    cardwright play --load friday.yaml --save friday.yaml\n  \
    cardwright play hearts --seats human,human,random,random")]
pub(super) struct PlayCommand {
    /// A game's name, or the path of its folder
    #[arg(required_unless_present = "load")]
    game: Option<String>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from a save, or from the end of a scenario
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "players", "mods", "options", "lists"])]
    load: Option<PathBuf>,
    /// Go on under the rules that the game was saved with, whatever has become of their files
    #[arg(long, requires = "load")]
    as_saved: bool,
    /// Open the scenario after this many of its steps; 0 is its start
    #[arg(long, value_name = "N", requires = "load")]
    step: Option<usize>,
    /// Show each signal, trigger and modifier
    #[arg(long)]
    trace: bool,
}

impl PlayCommand {
    pub fn run(self) -> Done {
        if let Some(file) = &self.save {
            may_overwrite(file)?;
        }
        let mut session = match &self.load {
            Some(file) => self.resume(file)?,
            None => self.begin()?,
        };
        session.save()?;
        if session.run()? { Ok(()) } else { Err(Failure::Reported) }
    }

    /// Those of `--seats`, or else a bot in every seat that is no person's.
    fn seats(&self, players: usize, people: Option<&[String]>) -> Vec<Option<Bot>> {
        let is_person = |seat| people.map_or(seat == 0, |people| people.contains(&Seat::at(seat).to_string()));
        match self.table.seats.as_slice() {
            [] => (0..players as _).map(|seat| (!is_person(seat)).then_some(Bot::OPPONENT)).collect(),
            seats => seats.iter().map(|seat| seat.0).collect(),
        }
    }

    fn begin(&self) -> Result<Session, Failure> {
        let mut rules = self.variant.load(self.game.as_deref().unwrap_or_default())?;
        let seats = self.seats(self.table.players.unwrap_or(rules.players.least).min(rules.players.most), None);
        seats.iter().flatten().try_for_each(|bot| bot.strategy(&rules).map(drop))?;
        // When people play, the clock takes the place of some options, unless those are set by hand.
        let is_unset = |key: &String| !rules.origin.options.contains_key(key);
        let clock = rules.clock.clone().filter(|clock| seats.contains(&None) && clock.options.keys().all(is_unset));
        if let Some(clock) = &clock {
            rules =
                rules.with_options(rules.origin.options.clone().into_iter().chain(clock.options.clone()).collect())?;
        }
        let fresh_seed = std::hash::RandomState::new().hash_one(()) % 1_000_000;
        let setup = Setup { trace: self.trace, ..self.table.setup(&rules, fresh_seed)? };
        let time = clock.map(|clock| Duration::from_secs(u64::from(clock.minutes) * 60));
        let game = Game::new(rules, setup)?;
        let save = self.save.as_ref().map(|file| destination(&game, file));
        Ok(Session::new(game, seats, time, save))
    }

    fn resume(&self, file: &Path) -> Result<Session, Failure> {
        let loaded = replay::open(file, WhichRules::from_flag(self.as_saved), self.step, self.trace, None)?;
        let (name, players) = (loaded.game.rules.name(), loaded.game.seats().len());
        let named = self.game.as_ref().filter(|&game| game != name);
        if let Some(other) = named.map(|game| project::find_game(game, &Location::disk(""))).transpose()?
            && other.name() != name
        {
            return Err(Failure::Usage(format!("`{}` is a game of {name}, not {}", file.display(), other.name())));
        }
        let seats = self.seats(players, loaded.seating.people.as_deref());
        if seats.len() != players {
            return Err(Failure::Usage(format!("this game has {}, not {}", counted(players, "seat"), seats.len())));
        }

        replay::tell_changes(&loaded);
        match &loaded.stopped {
            Some(error) if error.code() == "damaged-save" => return Err(Failure::Reported),
            Some(_) => remark(format_args!("Going on after {}.", counted(loaded.game.moves_made().len(), "move"))),
            None => {}
        }
        let mut save = self.save.clone();
        let is_same_file = |other: &PathBuf| Location::disk(other).absolute() == Location::disk(file).absolute();
        if loaded.changed.is_some() && save.as_ref().is_some_and(is_same_file) {
            let other = save.insert(free_name(file));
            let (old, new) = (file.display(), other.display());
            remark(printable(&format!("`{old}` is left as it is, and this game is saved in `{new}`.")));
        }
        let time = loaded.seating.seconds_left.map(|seconds| Duration::from_secs(seconds.into()));
        let save = save.map(|file| destination(&loaded.game, &file));
        Ok(Session::new(loaded.game, seats, time, save))
    }
}

fn destination(game: &Game, file: &Path) -> SaveDestination {
    let destination = SaveDestination::new(game, Location::disk(file));
    if destination.lacks_rules() {
        let warning = Diagnostic::warning("rules-not-kept", "the files of this game are too large for a save to keep");
        report(&[warning.help("keep a copy of them as they are, for as long as you need the save")]);
    }
    destination
}

/// A slip after `--save` must not cost anyone their cards.
fn may_overwrite(path: &Path) -> Done {
    let is_save = |text: &str| text.trim().is_empty() || text.contains("\noutcomes:");
    if !path.exists() || Location::disk(path).source().is_ok_and(|source| is_save(&source.text)) {
        return Ok(());
    }
    let fault = Diagnostic::error("file-access", format!("`{}` exists, and is not a saved game", path.display()));
    Err(fault.help("choose another name for the save").into())
}

/// `friday-2.yaml` for `friday.yaml`, or the first after it that is not taken.
fn free_name(file: &Path) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let extension = file.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    let mut names = (2u64..).map(|number| file.with_file_name(format!("{stem}-{number}{extension}")));
    names.find(|name| !name.exists()).expect("numbers do not run out")
}
