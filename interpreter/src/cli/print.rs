//! `cardwright print`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::compare::older_copy;
use super::flags::{VariantFlags, load_plain};
use super::layout::LayoutFlags;
use super::output::{print, remark, report};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::diagnostic::{counted, listing, names, printable};
use crate::disk::write_atomically;
use crate::print::selection::Selection;
use crate::print::{Image, Job, PngSettings, SAVED_OBJECT};
use crate::render::Look;
use crate::rules::Ruleset;
use crate::starting::draft::{self, SheetProject};

/// Make sheets to print and cut out, or a picture of each card.
#[derive(Args)]
#[command(after_help = "Examples:
  cardwright print phylogenome -o cards.pdf --backs
  cardwright print phylogenome --mod mods/quick-start.yaml --changed -o new-cards.pdf
  cardwright print cards.xlsx -o cards.pdf
  cardwright print skirmish --format png -o pictures
  cardwright print skirmish --shop gamecrafter -o order")]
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
    /// Keep those pages when only some cards are printed
    #[arg(long, conflicts_with = "no_rules", help_heading = "Which cards")]
    with_rules: bool,

    #[command(flatten)]
    layout: LayoutFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    /// Pages to print
    Pdf,
    /// A file for each card
    Png,
    /// A file for each card
    Svg,
    /// Deck sheets and a saved object for Tabletop Simulator
    Tts,
}

impl Print {
    pub fn run(self) -> Done {
        self.check_flags().map_err(|message| Failure::Usage(message.into()))?;
        let rules = self.load()?;
        let look = Look::load(&rules)?;
        report(&look.warnings);
        let selection = self.select(&rules, &look)?;
        if selection.is_empty() {
            let why = if self.changed || self.against.is_some() { "no card has changed" } else { "no card is chosen" };
            return Ok(print(format_args!("Nothing to print: {why}."))?);
        }
        let mut job = Job::new(&rules, &look, selection, self.layout.finish(&look)?);
        if self.layout.is_cards_only() && job.card_count() == 0 {
            return Ok(print("Nothing to print: there are only boards and pieces, and this makes cards.")?);
        }
        let written = self.write(&mut job);
        report(&job.warnings);
        let (written, notes) = written?;
        let pieces = if self.layout.is_cards_only() { 0 } else { job.piece_count() };
        if self.layout.is_cards_only() && job.has_more_than_cards() {
            remark("Boards and pieces are left out, as this makes only cards.");
        }
        let held = [(job.card_count(), "card"), (pieces, "piece")].into_iter().filter(|&(count, _)| count > 0);
        let held: String = held.map(|(count, noun)| format!("{}, ", counted(count, noun))).collect();
        print(format_args!("Wrote {}: {held}{written}.", printable(&self.out.to_string_lossy())))?;
        Ok(notes.iter().try_for_each(print)?)
    }

    /// A game, or else the cards of a sheet, with a word on what was made of it.
    fn load(&self) -> Result<Arc<Ruleset>, Failure> {
        if !is_sheet(&self.game) {
            return self.variant.load(&self.game);
        }
        let project = SheetProject::to_print(&Location::disk(&self.game))?;
        print(format_args!(
            "{}\nTo change any of this, start a project with `cardwright new NAME --from SHEET`.\n",
            project.summary
        ))?;
        let variant = self.variant.variant();
        let rules = project.load(variant.mods.iter().map(Location::disk).collect(), variant.options)?;
        report(&rules.warnings);
        Ok(rules)
    }

    fn check_flags(&self) -> Result<(), &'static str> {
        let out = Location::disk(&self.out);
        let format = if self.layout.shop().is_some() { Format::Png } else { self.format };
        self.layout.check(format)?;
        match (format, out.extension().as_str()) {
            (Format::Pdf, "pdf") if !out.is_folder() => {}
            (Format::Pdf, _) => return Err("give `-o` a file that ends in `.pdf`, or a folder and a `--format`"),
            (_, "pdf" | "png" | "svg") if !out.is_folder() => {
                return Err("this format writes several files, so give `-o` a folder");
            }
            _ => {}
        }
        if self.changed && self.against.is_none() && self.variant.is_empty() {
            return Err("`--changed` needs something to compare: add `--mod PATH` or `--against PATH`");
        }
        Ok(())
    }

    fn select(&self, rules: &Ruleset, look: &Look) -> Result<Selection, Failure> {
        // As in other commands, a list may be given as `p1=FILE`.
        let file = |deck: &String| match deck.split_once('=') {
            Some((_, file)) if !Path::new(deck).exists() => Location::disk(file),
            _ => Location::disk(deck),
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
                Some(sheet) if is_sheet(sheet) => {
                    SheetProject::to_print(&Location::disk(sheet))?.load(Vec::new(), Default::default())?
                }
                Some(path) => load_plain(&older_copy(rules, path)?)?,
                None => load_plain(rules.folder())?,
            };
            selection.keep_changed((rules, look), (&old, &Look::load(&old)?));
            let gone = old.cards.values().filter(|card| !rules.cards.contains_key(&card.id));
            let gone = Vec::from_iter(gone.map(|card| printable(&card.name)));
            if !gone.is_empty() {
                remark(format_args!("Take out of the old deck: {}.", listing(&gone, 50)));
            }
        }
        selection.booklet |= self.with_rules;
        selection.booklet &= !self.no_rules && !is_sheet(&self.game);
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
        if let Some(shop) = self.layout.shop() {
            let (files, [width, height]) = job.shop_order(&sink, &progress)?;
            let notes = vec![
                format!("Each picture is {width} × {height} pixels, for {}.", shop.name),
                "Look through proof.pdf: red is the cut, and text must stay inside the blue.".into(),
                "Upload the pictures, and order as many of each as quantities.csv says.".into(),
            ];
            return Ok((counted(files, "file"), notes));
        }
        let dpi = self.layout.dpi.into();
        let (files, notes) = match self.format {
            Format::Pdf => {
                let pdf = job.pdf(&self.layout.sheets(), &progress)?;
                write_atomically(&self.out, &pdf.bytes)?;
                return Ok((counted(pdf.pages, "page"), vec![self.layout.how_to_print()]));
            }
            Format::Png => (job.images(Image::Png(PngSettings { dpi, turned: false }), &sink, &progress)?, Vec::new()),
            Format::Svg => (job.images(Image::Svg, &sink, &progress)?, Vec::new()),
            Format::Tts => {
                let (files, mut notes) = job.tabletop(dpi, &self.layout.address_of(&self.out), &sink, &progress)?;
                notes.push(format!("Or copy {SAVED_OBJECT} into Tabletop Simulator's folder `Saves/Saved Objects`."));
                (files, notes)
            }
        };
        Ok((counted(files, "file"), notes))
    }
}

fn is_sheet(path: impl AsRef<Path>) -> bool {
    draft::is_sheet(&Location::disk(path.as_ref()))
}
