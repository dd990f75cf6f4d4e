//! `test`, `sim` and `print`, for buttons. Each runs in an engine of its own, which the page ends to stop it.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::cards::ShownCards;
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::game::Setup;
use crate::lab::counts::{Absorb, SeriesCounts};
use crate::lab::report::SimReport;
use crate::lab::series::Series;
use crate::lab::study::Study;
use crate::lab::{Workers, csv, html};
use crate::load::Variant;
use crate::print::selection::Selection;
use crate::print::{Arrangement, Duplex, Job, Sheets};
use crate::render::{Finish, Look};
use crate::rules::Ruleset;
use crate::scenario::editions::{HeldTo, play_in_any};
use crate::scenario::find::Found;
use crate::scenario::run::Played;
use crate::scenario::{Scenario, snapshot};
use crate::sitting::bot_named;
use crate::sitting::kit::Recipe;

/// The project's scenarios. With mods, also the game's under those, as the ones that fail are the rules that changed.
pub(super) fn test(recipe: &Recipe, here: &Location) -> Result<Json> {
    let own = Found::around(here).scenarios;
    let played = play_in_any(&own, &Variant::default(), false, HeldTo::AssertionsAndSnapshot);
    let own = own.iter().zip(&played).map(|(file, played)| Ok(judged(file, played, snapshot::read(file)?, true)));

    let mut with_mods = Vec::new();
    if !recipe.mods.is_empty() {
        let mut files = Found::named(&recipe.game, here)?.scenarios;
        // One that brings its own mods is about those.
        files.retain(|file| Scenario::read(file).is_ok_and(|scenario| scenario.mods.is_empty()));
        let variant = Variant { mods: recipe.mods.iter().map(PathBuf::from).collect(), ..Variant::default() };
        let played = play_in_any(&files, &variant, false, HeldTo::Assertions);
        with_mods.extend(files.iter().zip(&played).map(|(file, played)| judged(file, played, None, false)));
    }
    Ok(json!({ "own": own.collect::<Result<Json>>()?, "with_mods": with_mods }))
}

fn judged(file: &Location, played: &Played, accepted: Option<String>, needs_snapshot: bool) -> Json {
    let transcript = played.snapshot();
    let (result, diff) = match (&transcript, &accepted) {
        (None, _) => ("failed", accepted.as_ref().map(|accepted| played.diff(accepted))),
        (Some(_), _) if !needs_snapshot || transcript == accepted => ("passed", None),
        (Some(_), None) => ("new", Some(played.diff(""))),
        (Some(_), Some(accepted)) => ("changed", Some(played.diff(accepted))),
    };
    let faults = Error(played.faults.clone()).to_string();
    json!({ "file": file.to_string(), "result": result, "faults": faults, "diff": diff, "transcript": transcript })
}

/// A scenario's file, and the transcript that the user has seen.
pub(super) fn accept((file, transcript): (String, String), here: &Location) -> Result<Json> {
    snapshot::write(&here.join(file), &transcript).map(|()| Json::Null)
}

/// Of the game that was loaded last.
#[derive(Deserialize)]
pub(super) struct StudyOrder {
    seats: Vec<String>,
    games: u64,
    seed: u64,
}

impl StudyOrder {
    fn series(&self, loaded: &ShownCards) -> Result<Series> {
        let bots = self.seats.iter().map(|name| bot_named(name)).collect::<Result<Vec<_>>>()?;
        let setup = Setup { players: Some(bots.len()), seed: self.seed, ..Setup::default() };
        let mut series = Series::new(loaded.kit()?.rules.clone(), setup, bots)?;
        series.follows_games = true;
        Ok(series)
    }
}

/// The counts of the games from one number to before another. They go as text, since JavaScript would round large ones.
pub(super) fn play_batch((order, first, end): (StudyOrder, u64, u64), loaded: &ShownCards) -> Result<Json> {
    let workers = Workers { pool: None, stop: &AtomicBool::new(false), is_time_up: None, tick: &|| {} };
    let counts = order.series(loaded)?.run_batch(first..end, &workers);
    Ok(serde_json::to_string(&counts).expect("plain data").into())
}

/// Of the batches that have been played, which need not be all.
pub(super) fn report((order, batches): (StudyOrder, Vec<String>), loaded: &ShownCards) -> Result<Json> {
    let mut counts = SeriesCounts::default();
    for batch in batches {
        counts.absorb(&serde_json::from_str(&batch).map_err(|why| Diagnostic::error("wrong-shard", why.to_string()))?);
    }
    let study = Study::of(&order.series(loaded)?, order.games, Vec::new());
    let report = SimReport::new(&study, &counts, order.games);
    Ok(json!({
        "html": html::render(&report.page(&study, &counts)),
        "json": serde_json::to_string(&report).expect("plain data"),
        "csv": csv::of_cards(&report),
        "faults": Vec::from_iter(report.faults.iter().map(|fault| &fault.rendered)),
    }))
}

#[derive(Deserialize)]
pub(super) struct PrintOrder {
    recipe: Recipe,
    which: PrintedPart,
    paper: String,
    backs: bool,
    save_ink: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PrintedPart {
    /// With boards, pieces and rules.
    All,
    Cards,
    /// What the mods add or alter.
    Changed,
    One(String),
}

/// What there is to say of it, and the PDF unless there is nothing to print.
pub(super) fn print(order: &PrintOrder, here: &Location) -> Result<(Json, Option<Vec<u8>>)> {
    let rules = order.recipe.rules(here)?;
    let look = Look::load(&rules)?;
    let mut selection = Selection::whole(&rules, &look);
    match &order.which {
        PrintedPart::All => {}
        PrintedPart::Cards => selection.drop_boards_and_booklet(),
        PrintedPart::One(id) => selection.keep_only(&rules, std::slice::from_ref(id))?,
        PrintedPart::Changed => {
            let old = Ruleset::load_folder(rules.folder(), Vec::new(), Default::default())?;
            selection.keep_changed((&rules, &look), (&old, &Look::load(&old)?));
        }
    }
    let selection = selection.settled(&rules)?;
    if selection.is_empty() {
        return Ok((Json::Null, None));
    }
    let paper = order.paper.parse().map_err(|why: String| Diagnostic::error("wrong-value", why))?;
    let both_sides = Arrangement::BothSides(Duplex { flips_on_short_edge: false, offset: (0., 0.) });
    let arrangement = if order.backs { both_sides } else { Arrangement::Faces };
    let finish = Finish { rounded: false, save_ink: order.save_ink, ..Finish::screen(&look) };
    let mut job = Job::new(&rules, &look, selection, finish);
    let pdf = job.pdf(&Sheets { paper, arrangement, crop_marks: true, may_turn: true }, &|_, _| {})?;
    let warnings = Error(look.warnings.iter().chain(&job.warnings).cloned().collect()).to_string();
    let summary =
        json!({ "cards": job.card_count(), "pieces": job.piece_count(), "pages": pdf.pages, "warnings": warnings });
    Ok((summary, Some(pdf.bytes)))
}
