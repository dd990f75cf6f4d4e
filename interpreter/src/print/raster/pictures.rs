//! Pictures on a canvas. Each is scaled once for each place that it fills, and copied after that.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use pic_scale_safe::{ImageSize, ResamplingFunction};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::{BYTES_PER_PIXEL, Window, decode, is_opaque, lay_over, pixmap};
use crate::diagnostic::Diagnostic;
use crate::render::{Area, Picture, PictureData, RasterFormat, SVG_STACK_BYTES, SvgFile, unreadable};
use crate::stack;

/// Of the pictures that are kept for the cards to come, as decoded and again as scaled. The last is always kept.
const KEPT_PIXELS: usize = 6_000_000;
const KEPT_PICTURES: usize = 200;
/// Of a canvas that is made larger for the sake of a filter.
const LARGEST_PADDED_SIDE: usize = 4_000;

#[derive(Default)]
pub(super) struct ScaledPictures {
    decoded: RecentPixels<()>,
    /// By the size of the window, and the picture's place in it.
    scaled: RecentPixels<(usize, usize, Area)>,
}

struct KeptPixels<Key> {
    picture: Arc<Picture>,
    key: Key,
    pixels: Pixmap,
    is_opaque: bool,
}

/// The one that was used last comes last.
struct RecentPixels<Key>(Vec<KeptPixels<Key>>);

impl<Key> Default for RecentPixels<Key> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Key: PartialEq> RecentPixels<Key> {
    fn get_or_make(
        &mut self,
        picture: &Arc<Picture>,
        key: Key,
        make: impl FnOnce() -> Result<Pixmap, Diagnostic>,
    ) -> Result<&KeptPixels<Key>, Diagnostic> {
        let known = self.0.iter().position(|kept| Arc::ptr_eq(&kept.picture, picture) && kept.key == key);
        let kept = match known {
            Some(index) => self.0.remove(index),
            None => {
                while self.0.len() >= KEPT_PICTURES || self.pixel_count() > KEPT_PIXELS {
                    self.0.remove(0);
                }
                let pixels = make()?;
                KeptPixels { picture: picture.clone(), key, is_opaque: is_opaque(&pixels), pixels }
            }
        };
        self.0.push(kept);
        Ok(&self.0[self.0.len() - 1])
    }

    fn pixel_count(&self) -> usize {
        self.0.iter().map(|kept| kept.pixels.pixels().len()).sum()
    }
}

impl ScaledPictures {
    pub fn draw(&mut self, canvas: &mut Pixmap, picture: &Arc<Picture>, window: Window) -> Result<(), Diagnostic> {
        let scale = || match &picture.content {
            PictureData::Svg(file) => render_svg(picture, file, window),
            PictureData::Raster(format, bytes) => scale_raster(&mut self.decoded, picture, *format, bytes, window),
        };
        let scaled = self.scaled.get_or_make(picture, (window.width, window.height, window.place), scale)?;
        for (row, above) in window.rows(canvas).zip(scaled.pixels.data().chunks(window.width * BYTES_PER_PIXEL)) {
            if scaled.is_opaque {
                row.copy_from_slice(above);
                continue;
            }
            for (pixel, &above) in row.as_chunks_mut().0.iter_mut().zip(above.as_chunks::<BYTES_PER_PIXEL>().0) {
                match above {
                    [.., 0] => {}
                    [.., 255] => *pixel = above,
                    _ => lay_over(pixel, above),
                }
            }
        }
        Ok(())
    }
}

/// Along one side: the part of a picture that a window shows, and how that is scaled.
struct ShownPart {
    /// Whole pixels of the picture.
    source: Range<usize>,
    scaled_length: usize,
    /// Where the window starts among the scaled pixels.
    window_start: usize,
}

impl ShownPart {
    /// The picture has `pixels` along this side, and is to reach from `start` for `length` of the window's pixels.
    fn new(pixels: u32, start: f32, length: f32, window_length: usize) -> Self {
        let (hidden, enlargement) = (f64::from(-start), f64::from(length) / f64::from(pixels));
        let first = ((hidden / enlargement) as usize).min(pixels as usize - 1);
        let end = (((hidden + window_length as f64) / enlargement).ceil() as usize).clamp(first + 1, pixels as usize);
        let window_start = (hidden - first as f64 * enlargement).round() as usize;
        let scaled_length = ((end - first) as f64 * enlargement).round() as usize;
        Self { source: first..end, scaled_length: scaled_length.max(window_start + window_length), window_start }
    }
}

fn scale_raster(
    decoded: &mut RecentPixels<()>,
    picture: &Arc<Picture>,
    format: RasterFormat,
    bytes: &[u8],
    window: Window,
) -> Result<Pixmap, Diagnostic> {
    let source = &decoded.get_or_make(picture, (), || decode::pixels(picture, format, bytes))?.pixels;
    let across = ShownPart::new(source.width(), window.place.x, window.place.width, window.width);
    let down = ShownPart::new(source.height(), window.place.y, window.place.height, window.height);
    let shown = crop(source.data(), source.width() as usize, across.source.clone(), down.source.clone());
    let from = ImageSize::new(across.source.len(), down.source.len());
    let to = ImageSize::new(across.scaled_length, down.scaled_length);
    // When it shrinks, this averages all the pixels that fall into one.
    let scaled = pic_scale_safe::resize_rgba8(&shown, from, to, ResamplingFunction::Bilinear);
    let mut scaled = scaled.map_err(|why| unreadable(&picture.name, why))?;
    if (to.width, to.height) != (window.width, window.height) {
        let columns = across.window_start..across.window_start + window.width;
        scaled = crop(&scaled, to.width, columns, down.window_start..down.window_start + window.height);
    }
    Ok(pixmap(scaled, window.width))
}

fn crop(pixels: &[u8], width: usize, columns: Range<usize>, rows: Range<usize>) -> Vec<u8> {
    let mut cropped = Vec::with_capacity(columns.len() * rows.len() * BYTES_PER_PIXEL);
    for row in pixels.chunks(width * BYTES_PER_PIXEL).skip(rows.start).take(rows.len()) {
        cropped.extend_from_slice(&row[columns.start * BYTES_PER_PIXEL..columns.end * BYTES_PER_PIXEL]);
    }
    cropped
}

/// The whole of an SVG picture, at the resolution that is safe for it.
pub(in crate::print) fn svg_as_pixels(picture: &Picture, file: &SvgFile) -> Result<Pixmap, Diagnostic> {
    let [width, height] = [picture.width, picture.height].map(|side| (side * file.safe_scale).floor().max(1.));
    let place = Area::sized(width, height);
    render_svg(picture, file, Window { x: 0, y: 0, width: width as usize, height: height as usize, place })
}

/// The renderer asserts things of a filter's layers that do not hold for every file.
pub(in crate::print) fn guarding_svg(picture: &Picture, draw: impl FnOnce()) -> Result<(), Diagnostic> {
    let outcome = stack::with_room(SVG_STACK_BYTES, || catch_unwind(AssertUnwindSafe(draw)));
    outcome.map_err(|_| unreadable(&picture.name, "one of its filters or shapes cannot be drawn"))
}

/// One that would take too long at this size is drawn smaller, and enlarged.
fn render_svg(picture: &Picture, file: &SvgFile, window: Window) -> Result<Pixmap, Diagnostic> {
    let blank = |width: usize, height: usize| pixmap(vec![0; width * height * BYTES_PER_PIXEL], width);
    let wanted = (window.place.width / picture.width).max(window.place.height / picture.height);
    let share = (file.affordable_scale(wanted) / wanted).min(1.);
    let [width, height] = [window.width, window.height].map(|side| (side as f32 * share).ceil().max(1.) as usize);

    // The renderer cuts down a layer that reaches further than twice the canvas's size from its corner.
    let mut least_side = 0;
    if file.filter_reach > 0. {
        let reach = (file.filter_reach * wanted - window.place.x.min(window.place.y)) * share;
        least_side = (reach as usize / 2 + 2).min(LARGEST_PADDED_SIDE);
    }
    let mut drawn = blank(width.max(least_side), height.max(least_side));
    let to_pixels = picture.onto(window.place).post_scale(share, share);
    guarding_svg(picture, || resvg::render(&file.tree, to_pixels, &mut drawn.as_mut()))?;
    if least_side > width.min(height) {
        drawn = pixmap(crop(drawn.data(), drawn.width() as usize, 0..width, 0..height), width);
    }
    if share == 1. {
        return Ok(drawn);
    }
    let mut enlarged = blank(window.width, window.height);
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    enlarged.draw_pixmap(0, 0, drawn.as_ref(), &smooth, Transform::from_scale(1. / share, 1. / share), None);
    Ok(enlarged)
}
