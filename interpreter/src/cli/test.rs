//! `cardwright test`

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use clap::Args;
use rustc_hash::FxHashSet;
use serde_json::json;

use super::flags::{VariantFlags, load_plain};
use super::output::{print, remark, report};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, counted, listing, printable};
use crate::scenario::coverage::{Coverable, Coverage, Report};
use crate::scenario::editions::{self, HeldTo};
use crate::scenario::find::Found;
use crate::scenario::run::{Played, dealt_zones};
use crate::scenario::{Scenario, snapshot};

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();

/// Run scenarios, and compare what happens with their snapshots.
///
/// With --mod or --option, scenarios are held to their assertions alone, which shows the rules that are changed.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright test\n  cardwright test snapshots/phylogenome --review\n  \
    cardwright test phylogenome --mod mods/quick-start.yaml")]
pub(super) struct Test {
    /// Scenarios, folders of them, projects or games [default: the project here]
    #[arg(value_name = "PATH or GAME")]
    targets: Vec<String>,
    /// Accept every new or changed snapshot
    #[arg(long, conflicts_with_all = ["mods", "options"])]
    update: bool,
    /// Show each new or changed snapshot, and ask whether to accept it
    #[arg(long, conflicts_with_all = ["mods", "options", "update", "json"])]
    review: bool,
    /// Run again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// List the cards, card scripts and actions that no scenario ran
    #[arg(long)]
    coverage: bool,
    /// As --coverage, and fail if there are any
    #[arg(long)]
    require_coverage: bool,
    #[command(flatten)]
    variant: VariantFlags,
    /// Print each transcript with every signal, trigger and modifier
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Print one object a line for each scenario
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Passed,
    /// Its snapshot has just been written.
    Accepted,
    /// Its snapshot is missing, or differs.
    Changed,
    Failed,
}

impl Test {
    pub fn run(self) -> Done {
        if !self.watch {
            return self.run_once();
        }
        let found = self.find()?;
        let named = self.targets.iter().map(Location::disk).chain(self.variant.mods.iter().map(Location::disk));
        let scenarios = found.scenarios.iter().filter_map(|file| Scenario::read(file).ok());
        let used = scenarios.flat_map(|scenario| scenario.mods.into_iter().chain([scenario.game]));
        let places = Vec::from_iter(named.chain(used).chain(found.games).chain(found.scenarios.iter().cloned()));
        super::keep_running(&places, |_| self.run_once())
    }

    fn has_variant(&self) -> bool {
        !self.variant.is_empty()
    }

    fn find(&self) -> Result<Found, Failure> {
        let here = Location::disk("");
        let mut all = if self.targets.is_empty() { Found::around(&here) } else { Found::default() };
        for target in &self.targets {
            let found = Found::named(target, &here)?;
            all.scenarios.extend(found.scenarios);
            all.orphans.extend(found.orphans);
            all.games.extend(found.games);
        }
        let has_own_games = !self.targets.is_empty() || !all.games.is_empty();
        if !self.variant.mods.is_empty() && !has_own_games {
            all.scenarios.extend(Found::built_in().scenarios);
        }
        Ok(all)
    }

    fn run_once(&self) -> Done {
        let found = self.find()?;
        // A snapshot that the latest edition changes is there to be accepted, when that is asked for.
        let ignores_snapshots = self.has_variant() || self.update || self.review;
        let held_to = if ignores_snapshots { HeldTo::Assertions } else { HeldTo::AssertionsAndSnapshot };
        let played = editions::play_in_any(&found.scenarios, &self.variant.variant(), self.trace, held_to);
        let mut all = Vec::from_iter(found.scenarios.iter().zip(played));
        // A mod is for some games, and the scenarios of the others have nothing to say about it.
        let is_for_another = |played: &Played| played.faults.first().is_some_and(|fault| fault.code == "wrong-game");
        if !self.variant.mods.is_empty() && !all.iter().all(|(_, played)| is_for_another(played)) {
            all.retain(|(_, played)| !is_for_another(played));
        }

        let mut verdicts = Vec::new();
        let mut told = FxHashSet::default();
        let mut is_asking = self.review;
        for (file, played) in &all {
            let verdict = self.judge(file, played, &mut told, &mut is_asking)?;
            if self.json {
                print(to_json(file, played, verdict))?;
            }
            if let Some(edition) = played.fell_back_to {
                report(&[editions::note(file, edition)]);
            }
            verdicts.push(verdict);
        }
        let orphan = |file| {
            Diagnostic::warning("orphan-snapshot", format!("`{file}` has no scenario beside it"))
                .help("delete it, or give it the name of its scenario")
        };
        report(&Vec::from_iter(found.orphans.iter().map(orphan)));
        let wants_coverage = self.coverage || self.require_coverage;
        let is_covered = if wants_coverage { self.show_coverage(&all, &found.games)? } else { true };
        if all.is_empty() {
            return Err(Diagnostic::error("missing-file", "there are no scenarios here")
                .help("write one in `snapshots/GAME/`, or type `scenario NAME` in `cardwright play`")
                .into());
        }
        self.show_summary(&verdicts)?;
        let has_passed = verdicts.iter().all(|verdict| matches!(verdict, Verdict::Passed | Verdict::Accepted));
        if has_passed && (is_covered || !self.require_coverage) { Ok(()) } else { Err(Failure::Reported) }
    }

    /// For people; `--json` has its own account.
    fn say(&self, text: impl std::fmt::Display) -> io::Result<()> {
        if self.json { Ok(()) } else { print(text) }
    }

    /// `told` holds the faults already shown, as one broken card fails every scenario of its game.
    fn judge(
        &self,
        file: &Location,
        played: &Played,
        told: &mut FxHashSet<String>,
        is_asking: &mut bool,
    ) -> Result<Verdict, Failure> {
        let name = printable(&file.to_string());
        if self.trace {
            self.say(format_args!("{name}\n{}", played.transcript.story(true)))?;
        } else {
            played.transcript.debug_lines().for_each(remark);
        }
        let accepted = if self.has_variant() { None } else { snapshot::read(file)? };
        let Some(transcript) = played.snapshot() else {
            self.say(format_args!("{RED}FAILED{RED:#} {name}"))?;
            for fault in played.faults.iter().map(|fault| fault.render(true)).filter(|f| told.insert(f.clone())) {
                self.say(format_args!("{fault}\n"))?;
            }
            played.failed_table.iter().try_for_each(|table| self.say(table))?;
            if let Some(diff) = accepted.map(|accepted| played.diff(&accepted)).filter(|diff| !diff.is_empty()) {
                self.say(format_args!("Since its snapshot:\n{}", coloured(&diff)))?;
            }
            self.tell_of_deal(played)?;
            return Ok(Verdict::Failed);
        };
        if self.has_variant() || accepted.as_ref() == Some(&transcript) {
            return Ok(Verdict::Passed);
        }
        if !self.update {
            let what = if accepted.is_some() { "its snapshot has changed" } else { "it has no snapshot yet" };
            self.say(format_args!("{RED}FAILED{RED:#} {name}: {what}"))?;
            self.say(coloured(&played.diff(accepted.as_deref().unwrap_or_default())))?;
            if accepted.is_some() {
                self.tell_of_deal(played)?;
            }
            let is_accepted = *is_asking && ask(is_asking)?;
            if !is_accepted {
                return Ok(Verdict::Changed);
            }
        }
        snapshot::write(file, &transcript)?;
        self.say(format_args!("{GREEN}Wrote{GREEN:#} {}", printable(&snapshot::beside(file).to_string())))?;
        Ok(Verdict::Accepted)
    }

    fn tell_of_deal(&self, played: &Played) -> io::Result<()> {
        let zones = played.game.as_ref().map(dealt_zones).unwrap_or_default();
        if zones.is_empty() {
            return Ok(());
        }
        self.say(format_args!(
            "This scenario depends on the deal, which any card that is added or removed may change.\n\
            To pin it down, name {} in `given`.\n",
            listing(&zones, 12)
        ))
    }

    fn show_summary(&self, verdicts: &[Verdict]) -> io::Result<()> {
        let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
        let (accepted, changed) = (count(Verdict::Accepted), count(Verdict::Changed));
        let failed = changed + count(Verdict::Failed);
        let note = match accepted {
            _ if self.has_variant() => " (assertions only)".into(),
            0 => String::new(),
            _ => format!(", {} written", counted(accepted, "snapshot")),
        };
        let ran = counted(verdicts.len(), "scenario");
        self.say(format_args!("Ran {ran}: {} passed, {failed} failed{note}.", verdicts.len() - failed))?;
        if changed > 0 && !self.review {
            self.say("If the differences are right, accept them with `--review` (one by one) or `--update` (all).")?;
        }
        Ok(())
    }

    /// Returns whether everything ran.
    fn show_coverage(&self, all: &[(&Location, Played)], games: &[Location]) -> Result<bool, Failure> {
        let (mut coverage, mut untested) = (Report::default(), games.to_vec());
        for (game, played) in all.iter().filter_map(|(_, played)| Some((played.game.as_ref()?, played))) {
            coverage.add(&game.rules, &played.coverage);
            untested.retain(|folder| folder.name() != game.rules.name());
        }
        if !self.has_variant() {
            for folder in &untested {
                coverage.add(&*load_plain(folder)?, &Coverage::default());
            }
        }
        let owners = coverage.by_owner();
        let mut missed = Vec::new();
        for items in &owners {
            let name = |item: &Coverable| format!("{} {}", item.noun, item.id);
            if items.iter().any(|item| item.ran) {
                let scripts = items.iter().filter(|item| !item.ran);
                missed
                    .extend(scripts.map(|item| (format!("`{}` of {}", item.keys, name(item)), item.span.to_string())));
            } else {
                missed.push((name(items[0]), items[0].span.to_string()));
            }
        }
        if self.json {
            let missed = Vec::from_iter(missed.iter().map(|(what, place)| json!({ "what": what, "place": place })));
            print(json!({ "not_run": missed }))?;
        } else if !missed.is_empty() {
            print("No scenario ran:")?;
            missed.iter().try_for_each(|(what, place)| print(printable(&format!("  {what} ({place})"))))?;
        }
        let share = |ran: Vec<bool>| format!("{} of {}", ran.iter().filter(|&&ran| ran).count(), ran.len());
        let items = |actions| owners.iter().flatten().filter(move |item| (item.noun == "action") == actions);
        let cards = owners.iter().filter(|items| items[0].noun == "card");
        self.say(format_args!(
            "Coverage: {} cards with scripts, {} card scripts, {} actions.",
            share(cards.map(|items| items.iter().any(|item| item.ran)).collect()),
            share(items(false).map(|item| item.ran).collect()),
            share(items(true).map(|item| item.ran).collect()),
        ))?;
        Ok(missed.is_empty())
    }
}

fn to_json(file: &Location, played: &Played, verdict: Verdict) -> serde_json::Value {
    let with_notes = |fault: &Diagnostic| {
        let mut object = fault.to_json();
        object["notes"] = json!(fault.notes);
        object
    };
    let (file, faults) = (file.to_string(), Vec::from_iter(played.faults.iter().map(with_notes)));
    let mut object = json!({ "file": file, "result": verdict, "faults": faults, "transcript": played.snapshot() });
    if let Some(edition) = played.fell_back_to {
        object["edition"] = edition.into();
    }
    object
}

fn coloured(diff: &str) -> String {
    let line = |line: &str| {
        let style = match line.chars().next() {
            Some('+') => GREEN,
            Some('-') => RED,
            _ => Style::new(),
        };
        format!("{style}{line}{style:#}\n")
    };
    printable(diff).lines().map(line).collect()
}

/// Whether to accept a snapshot. Quitting, or the end of the input, ends the asking.
fn ask(is_asking: &mut bool) -> io::Result<bool> {
    loop {
        write!(io::stdout(), "Accept it? y)es, n)o, q)uit asking: ").and_then(|()| io::stdout().flush())?;
        let mut answer = String::new();
        let has_ended = io::stdin().read_line(&mut answer)? == 0;
        let answer = answer.trim().to_lowercase();
        *is_asking = !has_ended && !answer.starts_with('q');
        let is_yes = ["y", "yes", "a", "accept"].contains(&&*answer);
        let is_no = ["n", "no", "r", "s"].contains(&&*answer);
        if is_yes || is_no || !*is_asking {
            print("")?;
            return Ok(is_yes);
        }
    }
}
