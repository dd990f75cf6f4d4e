//! Text on a canvas. Each glyph is filled once for each size, and its pixels are copied after that.

use std::sync::Arc;

use resvg::tiny_skia::{FillRule, Mask, Pixmap, Point, Transform};
use rustc_hash::FxHashMap;

use super::{BYTES_PER_PIXEL, fill, lay_over, share_of};
use crate::render::{Color, Font, Letters};

/// A glyph is placed to this fraction of a pixel, and sized to that fraction.
const PLACES_IN_A_PIXEL: i32 = 4;
const SIZES_IN_A_PIXEL: f32 = 16.;
/// Larger text is rare, and is filled where it stands.
const LARGEST_EM_PIXELS: f32 = 200.;
/// Of a glyph in ems, which a strange font may exceed.
const LARGEST_SIDE: f32 = 16.;
const KEPT_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    /// By address, which is safe as the look outlives this.
    font: *const Font,
    id: u16,
    /// Across and down, in fractions of a pixel.
    em: (u16, u16),
    place: (u8, u8),
}

/// How much of each pixel a glyph covers.
struct GlyphMask {
    coverage: Mask,
    /// Its corner, from the pixel in which its baseline starts.
    left: i32,
    top: i32,
}

#[derive(Default)]
pub(super) struct GlyphMasks {
    /// A space has none.
    masks: FxHashMap<GlyphKey, Option<GlyphMask>>,
    bytes: usize,
}

impl GlyphMasks {
    /// `to_pixels` only stretches and shifts.
    pub fn draw(&mut self, canvas: &mut Pixmap, letters: &Letters, to_pixels: Transform) {
        let (across, down) = (letters.size * to_pixels.sx, letters.size * to_pixels.sy);
        if across.max(down) > LARGEST_EM_PIXELS {
            if let Some(outline) = letters.outline() {
                fill(canvas, &outline, letters.color, to_pixels);
            }
            return;
        }
        let em = ((across * SIZES_IN_A_PIXEL).round() as u16, (down * SIZES_IN_A_PIXEL).round() as u16);
        for (id, (x, y)) in letters.placed() {
            if self.bytes > KEPT_BYTES {
                *self = Self::default();
            }
            let mut origin = Point::from_xy(x, y);
            to_pixels.map_point(&mut origin);
            let ((x, within_x), (y, within_y)) = (pixel_and_place(origin.x), pixel_and_place(origin.y));
            let key = GlyphKey { font: Arc::as_ptr(&letters.font), id, em, place: (within_x, within_y) };
            let mask = self.masks.entry(key).or_insert_with(|| {
                let mask = GlyphMask::new(&letters.font, key);
                self.bytes += size_of::<GlyphKey>() + mask.as_ref().map_or(0, |mask| mask.coverage.data().len());
                mask
            });
            if let Some(mask) = mask {
                mask.paint(canvas, x + mask.left, y + mask.top, letters.color);
            }
        }
    }
}

fn pixel_and_place(position: f32) -> (i32, u8) {
    let places = (position * PLACES_IN_A_PIXEL as f32).round() as i32;
    (places.div_euclid(PLACES_IN_A_PIXEL), places.rem_euclid(PLACES_IN_A_PIXEL) as u8)
}

impl GlyphMask {
    fn new(font: &Font, key: GlyphKey) -> Option<Self> {
        let [across, down] = [key.em.0, key.em.1].map(|size| f32::from(size) / SIZES_IN_A_PIXEL);
        let [x, y] = [key.place.0, key.place.1].map(|place| f32::from(place) / PLACES_IN_A_PIXEL as f32);
        let outline = font.outline(key.id, (0., 0.), 1.)?.transform(Transform::from_row(across, 0., 0., down, x, y))?;
        let bounds = outline.bounds().round_out()?;
        let most = (LARGEST_SIDE * LARGEST_EM_PIXELS) as u32;
        let mut coverage = Mask::new(bounds.width().min(most), bounds.height().min(most))?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        coverage.fill_path(&outline, FillRule::Winding, true, to_corner);
        Some(Self { coverage, left: bounds.x(), top: bounds.y() })
    }

    /// With its corner at this pixel, which may lie off the canvas.
    fn paint(&self, canvas: &mut Pixmap, left: i32, top: i32, Color([red, green, blue]): Color) {
        let (hidden_columns, hidden_rows) = ((-left).max(0) as usize, (-top).max(0) as usize);
        let row_bytes = canvas.width() as usize * BYTES_PER_PIXEL;
        let rows = canvas.data_mut().chunks_mut(row_bytes).skip(top.max(0) as usize);
        let mask_rows = self.coverage.data().chunks(self.coverage.width() as usize).skip(hidden_rows);
        for (row, mask_row) in rows.zip(mask_rows) {
            let pixels = row.as_chunks_mut().0.get_mut(left.max(0) as usize..).unwrap_or_default();
            for (pixel, &covered) in pixels.iter_mut().zip(mask_row.get(hidden_columns..).unwrap_or_default()) {
                match covered {
                    0 => {}
                    255 => *pixel = [red, green, blue, 255],
                    _ => lay_over(pixel, [red, green, blue, 255].map(|channel| share_of(channel, covered))),
                }
            }
        }
    }
}
