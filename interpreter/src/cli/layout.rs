//! The flags of `cardwright print` that say what the cards are printed on, and how.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::print::Format;
use crate::diagnostic::Result;
use crate::limits;
use crate::print::{Arrangement, Duplex, Paper, Sheets, Shop};
use crate::render::{Finish, Look, Size, parse_length, parse_lengths};

#[derive(Args)]
#[group(skip)]
pub(super) struct LayoutFlags {
    /// The size of the pages: a name, or its sides as in 12x18in
    #[arg(long, value_parser = PaperParser, default_value = "a4", help_heading = "Layout")]
    paper: Paper,
    /// poker, bridge, mini, tarot, or its sides as in 70x70 or 2.5x3.5in [default: the look's, or else poker]
    #[arg(long, help_heading = "Layout")]
    size: Option<Size>,
    /// Run each card's colour this many millimetres past its edge, or inches as in 1/8in
    #[arg(long, value_name = "MM", value_parser = bleed, num_args = 0..=1, default_missing_value = "3", help_heading = "Layout")]
    bleed: Option<f32>,
    /// Never turn the cards on their sides to save paper
    #[arg(long, help_heading = "Layout")]
    upright: bool,
    /// Make each card a page of its own size, with trim and bleed boxes, as a press takes it
    #[arg(long, conflicts_with_all = ["paper", "fold", "flip", "back_offset"], help_heading = "Layout")]
    one_per_page: bool,
    /// Leave out the crop marks
    #[arg(long, help_heading = "Layout")]
    no_marks: bool,
    /// Outlines on white, with no pictures or patterns
    #[arg(long, help_heading = "Layout")]
    save_ink: bool,
    /// The resolution of PNG files
    #[arg(long, value_name = "N", default_value = "300", value_parser = clap::value_parser!(u16).range(10..=1200), help_heading = "Layout")]
    pub dpi: u16,

    /// Follow each page of cards with its backs, for printing on both sides
    #[arg(long, help_heading = "Backs")]
    backs: bool,
    /// The edge on which your printer turns the paper [default: long]
    #[arg(long, value_enum, value_name = "EDGE", ignore_case = true, requires = "backs", help_heading = "Backs")]
    flip: Option<FlipEdge>,
    /// Move the backs right and down by so many millimetres, to line them up with the faces: 1,-0.5
    #[arg(long, value_name = "X,Y", value_parser = offset, allow_hyphen_values = true, requires = "backs", help_heading = "Backs")]
    back_offset: Option<(f32, f32)>,
    /// Put each back beside its face, to be folded and glued
    #[arg(long, conflicts_with = "backs", help_heading = "Backs")]
    fold: bool,

    /// Write a folder of pictures in this shop's size, with a proof and a list of quantities
    #[arg(long, value_enum, ignore_case = true, help_heading = "Shops and tabletops")]
    #[arg(conflicts_with_all = ["format", "paper", "bleed", "dpi", "one_per_page", "fold", "flip", "back_offset"])]
    shop: Option<ShopName>,
    /// For `--format tts`: the web address of the folder to which you will upload the pictures
    #[arg(long, value_name = "URL", value_parser = web_folder, help_heading = "Shops and tabletops")]
    hosted_at: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FlipEdge {
    Long,
    Short,
}

#[derive(Clone, Copy, ValueEnum)]
enum ShopName {
    #[value(name = "gamecrafter", aliases = ["thegamecrafter", "tgc"])]
    GameCrafter,
    #[value(name = "makeplayingcards", alias = "mpc")]
    MakePlayingCards,
}

/// Takes any size, and lists the named ones for help and completion.
#[derive(Clone)]
struct PaperParser;

impl TypedValueParser for PaperParser {
    type Value = Paper;

    fn parse_ref(&self, command: &clap::Command, flag: Option<&clap::Arg>, text: &OsStr) -> Result<Paper, clap::Error> {
        StringValueParser::new().try_map(|text| text.parse::<Paper>()).parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Paper::NAMED.into_iter().map(|(name, _)| PossibleValue::new(name))))
    }
}

fn bleed(text: &str) -> Result<f32, String> {
    let millimetres = parse_length(text).filter(|mm| (0.0..=limits::BLEED_MM).contains(mm));
    millimetres.ok_or(format!("give millimetres from 0 to {}, or inches as in `1/8in`", limits::BLEED_MM))
}

fn offset(text: &str) -> Result<(f32, f32), String> {
    let most = limits::BACK_OFFSET_MM;
    let offset = parse_lengths(text, &[',']).filter(|(x, y)| x.abs() <= most && y.abs() <= most);
    offset.ok_or(format!("give millimetres to the right and down, each from -{most} to {most}, as in `1,-0.5`"))
}

fn web_folder(text: &str) -> Result<String, &'static str> {
    if !text.starts_with("https://") && !text.starts_with("http://") {
        return Err("give an address that starts with `https://`");
    }
    Ok(format!("{}/", text.trim_end_matches('/')))
}

impl LayoutFlags {
    pub fn check(&self, format: Format) -> Result<(), &'static str> {
        let is_about_pages = self.one_per_page || self.fold || self.flip.is_some() || self.back_offset.is_some();
        if is_about_pages && format != Format::Pdf {
            return Err("`--one-per-page`, `--fold`, `--flip` and `--back-offset` are for a PDF");
        }
        if self.bleed.is_some() && format == Format::Tts {
            return Err("deck sheets are not cut, so they take no `--bleed`");
        }
        if self.hosted_at.is_some() && format != Format::Tts {
            return Err("`--hosted-at` is for `--format tts`");
        }
        Ok(())
    }

    pub fn shop(&self) -> Option<&'static Shop> {
        self.shop.map(|name| match name {
            ShopName::GameCrafter => &Shop::GAME_CRAFTER,
            ShopName::MakePlayingCards => &Shop::MAKE_PLAYING_CARDS,
        })
    }

    pub fn is_cards_only(&self) -> bool {
        self.one_per_page || self.shop.is_some()
    }

    pub fn finish(&self, look: &Look) -> Result<Finish> {
        let (size, save_ink) = (self.size.unwrap_or(look.size), self.save_ink);
        match self.shop() {
            Some(shop) => shop.finish(size, save_ink),
            None => Ok(Finish { size, bleed: self.bleed.unwrap_or(0.), safe_margin: 0., rounded: false, save_ink }),
        }
    }

    pub fn sheets(&self) -> Sheets {
        let arrangement = if self.one_per_page {
            Arrangement::OnePerPage { backs: self.backs }
        } else if self.fold {
            Arrangement::Folded
        } else if self.backs {
            let flips_on_short_edge = self.flip == Some(FlipEdge::Short);
            Arrangement::BothSides(Duplex { flips_on_short_edge, offset: self.back_offset.unwrap_or_default() })
        } else {
            Arrangement::Faces
        };
        Sheets { paper: self.paper, arrangement, crop_marks: !self.no_marks, may_turn: !self.upright }
    }

    pub fn how_to_print(&self) -> String {
        match self.sheets().arrangement {
            Arrangement::Faces => "Print at actual size (100%).".into(),
            Arrangement::BothSides(duplex) => {
                let edge = if duplex.flips_on_short_edge { "short" } else { "long" };
                format!("Print at actual size (100%), on both sides, turning on the {edge} edge.")
            }
            Arrangement::Folded => "Print at actual size (100%), and fold each back behind its face.".into(),
            Arrangement::OnePerPage { .. } => "Each page is one side of a card. The rules are left out.".into(),
        }
    }

    /// What goes before the name of a file in this folder, for Tabletop Simulator to find it.
    pub fn address_of(&self, folder: &Path) -> String {
        if let Some(address) = &self.hosted_at {
            return address.clone();
        }
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        let path = folder.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        format!("file:///{}/", path.trim_matches('/'))
    }
}
