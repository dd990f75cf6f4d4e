//! The pixels of a PNG, JPEG or WebP file. A file states its size in more than one place, so the size that the decoder
//! finds is held to the one that was checked, before any memory is taken.

use std::error::Error;
use std::io::Cursor;

use resvg::tiny_skia::Pixmap;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{BYTES_PER_PIXEL, pixmap, share_of};
use crate::diagnostic::Diagnostic;
use crate::render::{Picture, RasterFormat, unreadable};

/// As EXIF numbers the ways in which a picture may be stored.
pub(super) const NEEDS_A_CLOCKWISE_TURN: u8 = 6;

type Decoded = Result<Pixmap, Box<dyn Error>>;

/// Upright.
pub(super) fn pixels(picture: &Picture, format: RasterFormat, bytes: &[u8]) -> Result<Pixmap, Diagnostic> {
    Ok(upright(stored_pixels(picture, format, bytes)?, picture.orientation))
}

pub(super) fn stored_pixels(picture: &Picture, format: RasterFormat, bytes: &[u8]) -> Result<Pixmap, Diagnostic> {
    let (width, height) = (picture.width as usize, picture.height as usize);
    let stored_size = if picture.orientation > 4 { (height, width) } else { (width, height) };
    let stored = match format {
        RasterFormat::Png => Pixmap::decode_png(bytes).map_err(Into::into),
        RasterFormat::Jpeg => jpeg(bytes, stored_size),
        RasterFormat::WebP => webp(bytes, stored_size),
    };
    stored.map_err(|why| unreadable(&picture.name, why))
}

fn jpeg(bytes: &[u8], (width, height): (usize, usize)) -> Decoded {
    let options = DecoderOptions::default().set_max_width(width).set_max_height(height);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGBA);
    let decoded = zune_jpeg::JpegDecoder::new_with_options(Cursor::new(bytes), options).decode()?;
    if decoded.len() != width * height * BYTES_PER_PIXEL {
        return Err("it is damaged".into());
    }
    Ok(pixmap(decoded, width))
}

/// The first frame, if it moves.
fn webp(bytes: &[u8], (width, height): (usize, usize)) -> Decoded {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes))?;
    if decoder.dimensions() != (width as u32, height as u32) {
        return Err("it is damaged".into());
    }
    let mut decoded = vec![0; decoder.output_buffer_size().ok_or("it is too large")?];
    decoder.read_image(&mut decoded)?;
    if decoder.has_alpha() {
        for [red, green, blue, opacity] in decoded.as_chunks_mut().0 {
            [*red, *green, *blue] = [*red, *green, *blue].map(|channel| share_of(channel, *opacity));
        }
    } else {
        decoded = decoded.as_chunks().0.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    }
    Ok(pixmap(decoded, width))
}

/// `orientation` says how the pixels are stored, as EXIF numbers it.
pub(super) fn upright(stored: Pixmap, orientation: u8) -> Pixmap {
    if orientation == 1 {
        return stored;
    }
    let (stored_width, stored_height) = (stored.width() as usize, stored.height() as usize);
    let is_on_its_side = orientation > 4;
    let is_mirrored = matches!(orientation, 2 | 3 | 7 | 8);
    let is_upside_down = matches!(orientation, 3 | 4 | 6 | 7);
    let (width, height) = if is_on_its_side { (stored_height, stored_width) } else { (stored_width, stored_height) };
    let pixels = stored.data().as_chunks::<BYTES_PER_PIXEL>().0;
    let mut turned = Vec::with_capacity(pixels.len());
    for y in 0..height {
        for x in 0..width {
            let (column, row) = if is_on_its_side { (y, x) } else { (x, y) };
            let column = if is_mirrored { stored_width - 1 - column } else { column };
            let row = if is_upside_down { stored_height - 1 - row } else { row };
            turned.push(pixels[row * stored_width + column]);
        }
    }
    pixmap(turned.into_flattened(), width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_storing_a_photo_is_set_upright() {
        // Upright, it reads `123` over `456`.
        let ways = [("123456", 3), ("321654", 3), ("654321", 3), ("456123", 3)];
        let on_its_side = [("142536", 2), ("362514", 2), ("635241", 2), ("415263", 2)];
        for (orientation, (stored, width)) in (1..).zip(ways.into_iter().chain(on_its_side)) {
            let stored = pixmap(stored.bytes().flat_map(|digit| [digit, 0, 0, 255]).collect(), width);
            let turned = upright(stored, orientation);
            let read = String::from_iter(turned.pixels().iter().map(|pixel| char::from(pixel.red())));
            assert_eq!((&*read, turned.width()), ("123456", 3), "{orientation}");
        }
    }
}
