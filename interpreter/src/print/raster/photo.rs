//! A picture written anew from its pixels, at the size that a card needs. Nothing else of its file is kept: a phone
//! notes there where it was and whose it is.

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use pic_scale_safe::{ImageSize, ResamplingFunction};
use resvg::tiny_skia::Pixmap;

use super::{decode, is_opaque, pixmap};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::render::{Picture, PictureData, RasterFormat, unreadable};

const JPEG_QUALITY: u8 = 85;

type Encoded = (RasterFormat, Vec<u8>);

/// A file that somebody has sent, upright.
pub(crate) fn for_card(name: &str, bytes: Vec<u8>) -> Result<Encoded, Diagnostic> {
    let format = RasterFormat::of(&bytes).ok_or_else(|| unreadable(name, "it is not a JPEG, PNG or WebP file"))?;
    let picture = Picture::from_raster(name.into(), format, bytes)?;
    written_anew(&picture, picture.orientation)
}

/// Still turned as it is stored. `None` if it cannot be decoded.
pub(crate) fn for_screen(picture: &Picture) -> Option<Encoded> {
    let is_small = scale_for(picture) == 1.;
    match &picture.content {
        PictureData::Raster(RasterFormat::Jpeg, bytes) if is_small && holds_only_pixels(bytes) => {
            Some((RasterFormat::Jpeg, bytes.to_vec()))
        }
        _ => written_anew(picture, 1).ok(),
    }
}

fn scale_for(picture: &Picture) -> f32 {
    let (shorter, longer) = (picture.width.min(picture.height), picture.width.max(picture.height));
    (limits::PHOTO_SIDES.0 as f32 / shorter).min(limits::PHOTO_SIDES.1 as f32 / longer).min(1.)
}

fn written_anew(picture: &Picture, orientation: u8) -> Result<Encoded, Diagnostic> {
    let fault = |why: String| unreadable(&picture.name, why);
    let PictureData::Raster(format, bytes) = &picture.content else { return Err(fault("it has no pixels".into())) };
    let scale = scale_for(picture);
    let pixels = decode::stored_pixels(picture, *format, bytes)?;
    let pixels = decode::upright(if scale < 1. { scaled(&pixels, scale).map_err(fault)? } else { pixels }, orientation);
    // JPEG would blur the lines of a small drawing, and has no transparency.
    if !is_opaque(&pixels) || (matches!(format, RasterFormat::Png) && scale == 1.) {
        return Ok((RasterFormat::Png, pixels.encode_png().map_err(|why| fault(why.to_string()))?));
    }
    let colors = Vec::from_iter(pixels.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]));
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY)
        .encode(colors.as_flattened(), pixels.width(), pixels.height(), ExtendedColorType::Rgb8)
        .map_err(|why| fault(why.to_string()))?;
    Ok((RasterFormat::Jpeg, jpeg))
}

fn scaled(pixels: &Pixmap, scale: f32) -> Result<Pixmap, String> {
    let sides = [pixels.width(), pixels.height()];
    let [width, height] = sides.map(|side| (side as f32 * scale).round().max(1.) as usize);
    let (from, to) = (ImageSize::new(sides[0] as usize, sides[1] as usize), ImageSize::new(width, height));
    Ok(pixmap(pic_scale_safe::resize_rgba8(pixels.data(), from, to, ResamplingFunction::Bilinear)?, width))
}

/// Whether a JPEG file is as `written_anew` leaves one, so that doing it again would only cost time and sharpness.
fn holds_only_pixels(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest {
        let length = usize::from(u16::from_be_bytes([high, low]));
        match (marker, length) {
            // Within a scan, 0xff is followed by 0 until the next marker.
            (START_OF_SCAN, _) => {
                let next_marker = rest.windows(2).skip(2).position(|pair| pair[0] == 0xff && pair[1] != 0);
                return next_marker.is_some_and(|at| rest[2 + at..] == END_OF_IMAGE);
            }
            // JFIF's header with no thumbnail, the frame's, and the two sorts of table.
            (0xe0, 16) | (0xc0 | 0xc4 | 0xdb, _) => rest = rest.get(2 + length..).unwrap_or_default(),
            _ => return false,
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its left half is red and its right half blue, as stored. A note says to turn it clockwise, and who took it.
    fn photograph(width: u32, height: u32) -> Vec<u8> {
        let color = |at: u32| if at % width < width / 2 { [255, 0, 0] } else { [0, 0, 255] };
        let mut jpeg = Vec::new();
        let colors = Vec::from_iter((0..width * height).flat_map(color));
        JpegEncoder::new(&mut jpeg).encode(&colors, width, height, ExtendedColorType::Rgb8).unwrap();
        let exif = b"\xff\xe1\0\x28Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0author";
        [&jpeg[..2], exif, &jpeg[2..]].concat()
    }

    fn read((format, bytes): Encoded) -> (Picture, Pixmap) {
        assert!(!bytes.windows(6).any(|part| part == b"author"));
        let picture = Picture::from_raster("photo".into(), format, bytes.clone()).unwrap();
        let pixels = decode::pixels(&picture, format, &bytes).unwrap();
        (picture, pixels)
    }

    #[test]
    fn a_photograph_for_a_card_is_smaller_upright_and_without_its_notes() {
        let encoded = for_card("photo", photograph(4000, 40)).unwrap();
        let (picture, pixels) = read(encoded.clone());
        assert_eq!((pixels.width(), pixels.height()), (20, 2000));
        assert!(pixels.pixel(10, 10).unwrap().red() > 200 && pixels.pixel(10, 1990).unwrap().blue() > 200);
        assert!(for_screen(&picture).unwrap().1 == encoded.1);
    }

    #[test]
    fn a_small_photograph_on_a_screen_loses_its_notes_wherever_they_are() {
        let bare = for_card("photo", photograph(32, 16)).unwrap().1;
        let with_a_tail = [&bare, &b"author\xff\xd9"[..]].concat();
        for (bytes, stored_width) in [(photograph(32, 16), 32), (with_a_tail, 16)] {
            let picture = Picture::from_raster("photo".into(), RasterFormat::Jpeg, bytes).unwrap();
            assert_eq!(read(for_screen(&picture).unwrap()).1.width(), stored_width);
        }
    }

    #[test]
    fn what_is_transparent_stays_so() {
        let (_, pixels) = read(for_card("drawing", Pixmap::new(3000, 3).unwrap().encode_png().unwrap()).unwrap());
        assert_eq!((pixels.width(), pixels.pixel(5, 1).unwrap().alpha()), (2000, 0));
    }
}
