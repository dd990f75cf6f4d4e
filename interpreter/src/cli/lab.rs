//! What `sim`, `compare`, `fuzz` and `merge` share: threads, progress, Ctrl-C, and showing a report.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::flags::TableFlags;
use super::output::{print, remark};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::diagnostic::printable;
use crate::disk::write_atomically;
use crate::lab::page::{Page, ReportRow, Section};
use crate::lab::report::FaultReport;
use crate::lab::series::Series;
use crate::lab::{Workers, html};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Thing};
use crate::terminal::style::{BOLD, DIM, columns, line, wrapped};

/// What `--games` is when only `--minutes` is given: the most that it may be.
pub(super) const ANY_NUMBER_OF_GAMES: &str = "1000000000";

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub(super) struct JobFlags {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub(super) fn game_count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=crate::limits::GAMES)
}

#[derive(Args)]
pub(super) struct TimeFlags {
    /// Play as many games as fit in so many minutes, up to any `--games`; the report says how many that was
    #[arg(long, value_name = "N", value_parser = minutes)]
    pub minutes: Option<Duration>,
}

fn minutes(text: &str) -> Result<Duration, String> {
    let minutes = text.trim().parse::<f64>().ok().filter(|&minutes| minutes > 0.0);
    let budget = minutes.and_then(|minutes| Duration::try_from_secs_f64(minutes * 60.0).ok());
    budget.ok_or_else(|| "write a number of minutes above 0, as in `5` or `0.5`".into())
}

impl TimeFlags {
    /// Whether it was the clock, and not Ctrl-C, that left games unplayed.
    pub fn ran_out(&self, played: u64, due: u64) -> bool {
        self.minutes.is_some() && played < due && !STOP.load(Relaxed)
    }
}

impl JobFlags {
    /// Shows progress through so many games, if standard error is a terminal. Ctrl-C stops the games.
    pub fn with_workers<T>(
        &self,
        games: u64,
        budget: Option<Duration>,
        work: impl FnOnce(&Workers) -> T,
    ) -> Result<T, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0).into()).build();
        // If no handler can be set, Ctrl-C just ends the program, as it does when pressed twice.
        _ = ctrlc::set_handler(|| {
            if STOP.swap(true, Relaxed) {
                std::process::exit(130);
            }
        });
        let (length, template) = match budget {
            Some(budget) => (budget.as_secs(), "{bar:40} {msg} games, {eta} left; Ctrl-C stops"),
            None => (games, "{bar:40} {human_pos}/{human_len} games, {eta} left; Ctrl-C stops"),
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        let bar = ProgressBar::new(length).with_style(style).with_message("0");
        bar.tick();
        let (is_shown, start, played) = (!bar.is_hidden(), Instant::now(), AtomicU64::new(0));
        let tick = || match budget {
            _ if !is_shown => {}
            None => bar.inc(1),
            Some(_) => {
                // A message redraws the bar, so it is set once a second.
                let (played, seconds) = (played.fetch_add(1, Relaxed) + 1, start.elapsed().as_secs());
                if seconds > bar.position() {
                    bar.set_position(seconds);
                    bar.set_message(played.to_string());
                }
            }
        };
        let is_time_up = budget.map(|budget| move || start.elapsed() >= budget);
        let is_time_up = is_time_up.as_ref().map(|test| test as &(dyn Fn() -> bool + Sync));
        let pool = Some(pool.map_err(std::io::Error::other)?);
        let done = work(&Workers { pool, stop: &STOP, is_time_up, tick: &tick });
        bar.finish_and_clear();
        Ok(done)
    }
}

impl TableFlags {
    pub fn series(&self, rules: Arc<Ruleset>) -> Result<Series, Failure> {
        let bots: Option<Vec<_>> = self.seats.iter().map(|seat| seat.0).collect();
        let bots =
            bots.ok_or_else(|| Failure::Usage("only bots sit here; to take a seat yourself, use `play`".into()))?;
        let setup = self.setup(&rules, 0)?;
        if !bots.is_empty() && setup.deck_lists.len() > bots.len() {
            return Err(Failure::Usage(format!("`--deck` names p{}, who is not in `--seats`", setup.deck_lists.len())));
        }
        Ok(Series::new(rules, setup, bots)?)
    }

    pub fn deck_of(&self, seat: usize) -> Option<&PathBuf> {
        self.decks.lists.iter().rfind(|(name, _)| *name == Seat::at(seat).to_string()).map(|(_, file)| file)
    }

    /// What each seat's deck is called, if any seat brings one.
    pub fn deck_names(&self, players: usize) -> Vec<String> {
        let name = |seat| self.deck_of(seat).map_or("the game's own deck".into(), |file| Location::disk(file).name());
        if self.decks.lists.is_empty() { Vec::new() } else { (0..players).map(name).collect() }
    }
}

#[derive(Args)]
pub(super) struct ReportFlags {
    /// Print every figure as one object, the same for any number of jobs
    #[arg(long)]
    pub json: bool,
    /// Print the main table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write the report as one web page, with charts
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Print long tables whole
    #[arg(long)]
    all: bool,
}

impl ReportFlags {
    /// Fails if any game did.
    pub fn show(&self, page: &Page, json: &impl Serialize, csv: impl Fn() -> String, faults: &[FaultReport]) -> Done {
        // The page is written even if the pipe is closed, and the figures are printed even if it cannot be.
        let written = self.report.iter().try_for_each(|file| {
            write_atomically(file, html::render(page).as_bytes())
                .map(|()| remark(format_args!("Wrote {}.", file.display())))
        });
        if self.json {
            print(serde_json::to_string(json).map_err(std::io::Error::other)?)?;
        } else if self.csv {
            print(csv())?;
        } else {
            print(self.text(page))?;
        }
        faults.iter().for_each(|fault| remark(format_args!("\n{}", printable(&fault.rendered))));
        written?;
        if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }

    fn text(&self, page: &Page) -> String {
        let finding = |text: &String| format!("\n- {}", wrapped(text, 2).trim_start());
        let findings: String = page.findings.iter().map(finding).collect();
        let sections: String = page.sections.iter().map(|section| self.table(section)).collect();
        let mut gaps: String =
            page.unmeasured.iter().map(|text| format!("\n  {}", wrapped(text, 4).trim_start())).collect();
        if !gaps.is_empty() {
            gaps.insert_str(0, &format!("\n\n{BOLD}Not measured{BOLD:#}"));
        }
        format!("{BOLD}{}{BOLD:#}\n{}\n{findings}{sections}{gaps}", line(&page.title), line(&page.subtitle))
    }

    fn table(&self, section: &Section) -> String {
        const HEAD: usize = 10;
        const TAIL: usize = 5;
        const MOST_OF_MODS: usize = 30;
        let is_cut = !self.all && section.rows.len() > 2 * (HEAD + TAIL);
        let middle = if is_cut { HEAD..section.rows.len() - TAIL } else { 0..0 };
        let of_mods = section.rows[middle.clone()].iter().filter(|row| row.is_of_a_mod).take(MOST_OF_MODS);
        let left_out = middle.len() - of_mods.clone().count();
        let cells = |row: &ReportRow| {
            let mut cells: Vec<_> = row.cells.iter().map(|cell| line(cell)).collect();
            cells[0].insert_str(0, if row.stands_out { "* " } else { "  " });
            cells
        };
        let shown = section.rows[..middle.start].iter().chain(of_mods).chain(&section.rows[middle.end..]).map(cells);
        let headings = section.headings.iter().map(|heading| line(heading)).collect();
        let mut lines = columns(&Vec::from_iter([headings].into_iter().chain(shown)));
        lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
        if left_out > 0 {
            lines.insert(1 + HEAD, format!("  {DIM}… {left_out} more; `--all` shows them{DIM:#}"));
        }
        format!("\n\n{}{DIM}{}{DIM:#}", lines.join("\n"), wrapped(section.note, 2))
    }
}
