//! `cardwright print`

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::compare::older_copy;
use super::flags::VariantFlags;
use super::output::{print, remark, report};
use super::{Done, Failure, draft};
use crate::content::files::Location;
use crate::diagnostic::{counted, listing, names, printable};
use crate::disk::write_atomically;
use crate::limits;
use crate::print::selection::Selection;
use crate::print::{Image, Job, Paper, Sheets};
use crate::render::{Finish, Look, Size};
use crate::rules::Ruleset;

/// Make sheets to print and cut out, or a picture of each card.
#[derive(Args)]
#[command(after_help = "Examples:
  cardwright print phylogenome -o cards.pdf --backs
  cardwright print phylogenome --mod mods/quick-start.yaml --changed -o new-cards.pdf
  cardwright print cards.xlsx -o cards.pdf
  cardwright print skirmish --format png -o pictures")]
pub(super) struct Print {
    /// A game's name, the path of its folder, or a spreadsheet of cards
    game: String,
    /// The PDF file to write, or the folder for any other format
    #[arg(short, long, value_name = "PATH")]
    out: PathBuf,
    #[arg(long, value_enum, default_value = "pdf", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    variant: VariantFlags,

    /// Only the cards with these ids or kinds
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Which cards")]
    only: Vec<String>,
    /// Only the cards of a deck list; repeat for several
    #[arg(long, value_name = "FILE", help_heading = "Which cards")]
    deck: Vec<String>,
    /// Only what the mods and options add or alter
    #[arg(long, help_heading = "Which cards")]
    changed: bool,
    /// Only what differs from an older copy of the game: its folder, that of its project, or an older spreadsheet
    #[arg(long, value_name = "PATH", help_heading = "Which cards")]
    against: Option<PathBuf>,
    /// Leave out the pages of rules and credits
    #[arg(long, help_heading = "Which cards")]
    no_rules: bool,

    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true, help_heading = "Layout")]
    paper: Paper,
    /// poker, bridge, mini, tarot, or millimetres as in 70x70 [default: the look's, or else poker]
    #[arg(long, help_heading = "Layout")]
    size: Option<Size>,
    /// Run each card's colour this many millimetres past its edge
    #[arg(long, value_name = "MM", value_parser = bleed, num_args = 0..=1, default_missing_value = "3", help_heading = "Layout")]
    bleed: Option<f32>,
    /// Follow each page of cards with its backs, for printing on both sides
    #[arg(long, help_heading = "Layout")]
    backs: bool,
    /// Leave out the crop marks
    #[arg(long, help_heading = "Layout")]
    no_marks: bool,
    /// Outlines on white, with no pictures or patterns
    #[arg(long, help_heading = "Layout")]
    save_ink: bool,
    /// The resolution of PNG files
    #[arg(long, value_name = "N", default_value = "300", value_parser = clap::value_parser!(u16).range(10..=1200), help_heading = "Layout")]
    dpi: u16,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Pages to print
    Pdf,
    /// A file for each card
    Png,
    /// A file for each card
    Svg,
    /// Deck sheets for Tabletop Simulator
    Tts,
}

fn bleed(text: &str) -> Result<f32, String> {
    let millimetres = text.trim_end_matches("mm").parse().ok().filter(|mm| (0.0..=limits::BLEED_MM).contains(mm));
    millimetres.ok_or(format!("give millimetres from 0 to {}", limits::BLEED_MM))
}

impl Print {
    pub fn run(self) -> Done {
        self.check_flags().map_err(|message| Failure::Usage(message.into()))?;
        let rules = draft::load_to_print(&self.game, &self.variant)?;
        let look = Look::load(&rules)?;
        report(&look.warnings);
        let selection = self.select(&rules, &look)?;
        if selection.is_empty() {
            let why = if self.changed || self.against.is_some() { "no card has changed" } else { "no card is chosen" };
            return Ok(print(format_args!("Nothing to print: {why}."))?);
        }
        let (size, bleed) = (self.size.unwrap_or(look.size), self.bleed.unwrap_or(0.));
        let mut job =
            Job::new(&rules, &look, selection, Finish { size, bleed, rounded: false, save_ink: self.save_ink });
        let written = self.write(&mut job);
        report(&job.warnings);
        let (written, notes) = written?;
        let held =
            [(job.card_count(), "card"), (job.piece_count(), "piece")].into_iter().filter(|&(count, _)| count > 0);
        let held: String = held.map(|(count, noun)| format!("{}, ", counted(count, noun))).collect();
        print(format_args!("Wrote {}: {held}{written}.", printable(&self.out.to_string_lossy())))?;
        Ok(notes.iter().try_for_each(print)?)
    }

    fn check_flags(&self) -> Result<(), &'static str> {
        let (out, variant) = (Location::disk(&self.out), &self.variant);
        match (self.format, out.extension().as_str()) {
            (Format::Pdf, "pdf") if !out.is_folder() => {}
            (Format::Pdf, _) => return Err("give `-o` a file that ends in `.pdf`, or a folder and a `--format`"),
            (_, "pdf" | "png" | "svg") if !out.is_folder() => {
                return Err("this format writes several files, so give `-o` a folder");
            }
            (Format::Tts, _) if self.bleed.is_some() => {
                return Err("deck sheets are not cut, so they take no `--bleed`");
            }
            _ => {}
        }
        if self.changed && self.against.is_none() && variant.mods.is_empty() && variant.options.is_empty() {
            return Err("`--changed` needs something to compare: add `--mod PATH` or `--against PATH`");
        }
        Ok(())
    }

    fn select(&self, rules: &Ruleset, look: &Look) -> Result<Selection, Failure> {
        // As in other commands, a list may be given as `p1=FILE`.
        let file = |deck: &String| {
            Location::disk(deck.split_once('=').filter(|_| !Path::new(deck).exists()).map_or(&**deck, |(_, file)| file))
        };
        let lists = self.deck.iter().map(|deck| file(deck).source()).collect::<Result<Vec<_>, _>>()?;
        let mut warnings = Vec::new();
        let mut selection = if lists.is_empty() {
            Selection::whole(rules, look)
        } else {
            Selection::of_lists(rules, &lists, &mut warnings)?
        };
        report(&warnings);
        if !self.only.is_empty() {
            selection.keep_only(rules, &self.only)?;
        }
        let too_few = if lists.is_empty() { selection.too_few(rules) } else { Vec::new() };
        if !too_few.is_empty() {
            let named = |&(card, made): &(usize, usize)| format!("{made} {}", printable(&rules.cards[card].name));
            let dealt = names(too_few.iter().map(named));
            remark(format_args!("Set-up deals more than is printed: {dealt}. Give each a `count` in look.yaml."));
        }
        if self.changed || self.against.is_some() {
            let old = match self.against.as_deref() {
                Some(sheet) if draft::is_sheet(sheet) => draft::load_older(sheet)?,
                Some(path) => Ruleset::load_folder(&older_copy(rules, path)?, Vec::new(), Default::default())?,
                None => Ruleset::load_folder(rules.folder(), Vec::new(), Default::default())?,
            };
            selection.keep_changed((rules, look), (&old, &Look::load(&old)?));
            let gone = old.cards.values().filter(|card| !rules.cards.contains_key(&card.id));
            let gone = Vec::from_iter(gone.map(|card| printable(&card.name)));
            (!gone.is_empty()).then(|| remark(format_args!("Take out of the old deck: {}.", listing(&gone, 50))));
        }
        selection.booklet &= !self.no_rules && !draft::is_sheet(&self.game);
        Ok(selection.settled(rules)?)
    }

    /// Returns how much was written, and any lines to say after that.
    fn write(&self, job: &mut Job) -> Result<(String, Vec<String>), Failure> {
        let style = ProgressStyle::with_template("Printing {wide_bar} {pos}/{len}").expect("a valid template");
        let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
        let progress = |done: usize, all: usize| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
            // A log or a pipe gets a line now and then in place of the bar.
            if bar.is_hidden() && all >= 50 && done * 4 / all > (done - 1) * 4 / all {
                remark(format_args!("Printing {done}/{all}"));
            }
        };
        let sink = |name: &str, bytes: &[u8]| write_atomically(&self.out.join(name), bytes);
        let dpi = self.dpi.into();
        let (files, notes) = match self.format {
            Format::Pdf => {
                let pdf =
                    job.pdf(&Sheets { paper: self.paper, backs: self.backs, crop_marks: !self.no_marks }, &progress)?;
                write_atomically(&self.out, &pdf.bytes)?;
                let both_sides = if self.backs { ", on both sides, turning on the long edge" } else { "" };
                return Ok((counted(pdf.pages, "page"), vec![format!("Print at actual size (100%){both_sides}.")]));
            }
            Format::Png => (job.images(Image::Png { dpi }, &sink, &progress)?, Vec::new()),
            Format::Svg => (job.images(Image::Svg, &sink, &progress)?, Vec::new()),
            Format::Tts => job.deck_sheets(dpi, &sink, &progress)?,
        };
        Ok((counted(files, "file"), notes))
    }
}
