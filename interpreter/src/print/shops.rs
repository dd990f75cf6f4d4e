//! What a print-on-demand shop takes: a PNG file of an exact size for each side. With them go a list of how many of
//! each to order, and a proof that shows the cut and the safe zone.

use super::images::{Image, Sink};
use super::paper::PrintedPage;
use super::raster::PngSettings;
use super::{Job, Progress, pdf};
use crate::content::sheet::write::of_rows;
use crate::diagnostic::{Diagnostic, Result};
use crate::render::{Color, Finish, MM_PER_INCH, Size};

const DPI: f32 = 300.;
/// A card takes the shop's size that is within this of its own on both sides, as 63 × 88 is of 63.5 × 88.9.
const NEAR_MM: f32 = 1.5;
const CUT_COLOR: Color = Color::hex(0xff0000);
const SAFE_COLOR: Color = Color::hex(0x00a0ff);

pub(crate) struct Shop {
    pub name: &'static str,
    /// In pixels. The safe zone lies as far inside the cut as the bleed runs outside it.
    bleed: f32,
    /// The width and height of each once it is cut, in inches.
    sizes: &'static [(f32, f32)],
}

const POKER: (f32, f32) = (2.5, 3.5);
const BRIDGE: (f32, f32) = (2.25, 3.5);
const TAROT: (f32, f32) = (2.75, 4.75);
const MINI: (f32, f32) = (1.75, 2.5);
const MICRO: (f32, f32) = (1.25, 1.75);
const DOMINO: (f32, f32) = (1.75, 3.5);
const BUSINESS: (f32, f32) = (2., 3.5);

impl Shop {
    pub const GAME_CRAFTER: Self = Self {
        name: "The Game Crafter",
        bleed: 37.5,
        sizes: &[POKER, BRIDGE, TAROT, MINI, MICRO, DOMINO, BUSINESS, (3.5, 3.5), (3.5, 5.5)],
    };
    /// It calls its bleed an eighth of an inch too, but its files are measured with 36 pixels.
    pub const MAKE_PLAYING_CARDS: Self =
        Self { name: "MakePlayingCards", bleed: 36., sizes: &[POKER, BRIDGE, TAROT, MICRO, DOMINO, BUSINESS] };

    /// In its own size that is nearest to this one, upright or on its side.
    pub fn finish(&self, wanted: Size, save_ink: bool) -> Result<Finish> {
        let in_millimetres = |&(short, long): &(f32, f32)| {
            let (width, height) = if wanted.width > wanted.height { (long, short) } else { (short, long) };
            Size { width: width * MM_PER_INCH, height: height * MM_PER_INCH }
        };
        let is_near =
            |size: &Size| (size.width - wanted.width).abs().max((size.height - wanted.height).abs()) <= NEAR_MM;
        let Some(size) = self.sizes.iter().map(in_millimetres).find(is_near) else {
            let message =
                format!("no size that is known for {} is near {} × {} mm", self.name, wanted.width, wanted.height);
            let sizes = Vec::from_iter(self.sizes.iter().map(|(width, height)| format!("{width}x{height}in")));
            let fault =
                Diagnostic::error("wrong-size", message).help(format!("give a `--size` of {}", sizes.join(", ")));
            return Err(fault.note("for any other, use `--format png` with the shop's `--size` and `--bleed`").into());
        };
        let bleed = self.bleed / DPI * MM_PER_INCH;
        Ok(Finish { size, bleed, safe_margin: bleed, rounded: false, save_ink })
    }
}

impl Job<'_> {
    /// Returns how many files there are, and the pixels across and down of each card.
    pub fn shop_order(&mut self, sink: Sink, progress: Progress) -> Result<(usize, [u32; 2])> {
        // The shops' templates are upright.
        let card = self.card_area();
        let format = Image::Png(PngSettings { dpi: DPI, turned: card.width > card.height });
        let mut files = self.back_files(format);
        files.extend(self.face_files(format));
        let names = self.write_files(&files, sink, progress)?;

        let (back_names, face_names) = names.split_at(self.backs.len());
        let mut rows = vec![["face", "back", "quantity", "name"].map(String::from).to_vec()];
        let mut proof = Vec::new();
        for (printed, face_name) in self.different_cards().iter().zip(face_names) {
            let name = self.rules.cards[printed.card].name.to_string();
            rows.push(vec![face_name.clone(), back_names[printed.back].clone(), printed.copies.to_string(), name]);
            proof.push(self.page_of(&printed.face));
        }
        proof.extend(self.backs.iter().map(|back| self.page_of(back)));
        for page in &mut proof {
            self.draw_guides(page);
        }
        sink("quantities.csv", &of_rows(rows))?;
        sink("proof.pdf", &pdf::write(&self.rules.title, &proof, &|_, _| {})?)?;
        let sides = [card.width.min(card.height), card.width.max(card.height)];
        Ok((names.len() + 2, sides.map(|side| (side / MM_PER_INCH * DPI).round() as u32)))
    }

    /// Each line is edged with white, so that it shows on any colour.
    fn draw_guides(&self, page: &mut PrintedPage) {
        let (cut, safe) = (self.finish.bleed, self.finish.bleed + self.finish.safe_margin);
        for (inset, color) in [(cut, CUT_COLOR), (safe, SAFE_COLOR)] {
            let guide = page.drawing.view.inset(inset, inset).rounded(0.);
            page.drawing.stroke(guide.clone(), Color::WHITE, 0.35);
            page.drawing.stroke(guide, color, 0.2);
        }
    }
}
