//! Pictures that a card or a look names: where they may lie, and reading them so that they reach nothing else.

use std::path::{Component, Path};
use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::Transform;
use resvg::usvg;

use super::svg_file::{SvgFile, SvgReader};
use super::{Area, Drawing};
use crate::content::encoding::decode;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

pub(crate) struct Picture {
    pub name: String,
    pub width: f32,
    pub height: f32,
    pub content: PictureData,
    /// How its pixels are turned, as EXIF numbers it: 1 is upright.
    pub orientation: u8,
    data_url: OnceLock<String>,
    /// What a server shows in place of the file. It is made when it is first drawn.
    pub(super) shrink: OnceLock<ShrinkPicture>,
    shrunk_url: OnceLock<String>,
}

/// Gives a raster picture's pixels in another file, still turned as they are stored.
pub(crate) type ShrinkPicture = fn(&Picture) -> Option<(RasterFormat, Vec<u8>)>;

pub(crate) enum PictureData {
    Raster(RasterFormat, Arc<Vec<u8>>),
    Svg(Box<SvgFile>),
}

#[derive(Clone, Copy)]
pub(crate) enum RasterFormat {
    Png,
    Jpeg,
    WebP,
}

impl RasterFormat {
    /// By its first bytes, as a picture saved from the web often has the wrong ending.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, ..] => Some(Self::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            _ => None,
        }
    }

    /// As in `image/jpeg`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpeg",
            Self::WebP => "webp",
        }
    }

    fn is_cut_short(self, bytes: &[u8]) -> bool {
        match self {
            Self::Png => !bytes.windows(4).rev().any(|chunk| chunk == b"IEND"),
            Self::Jpeg => false,
            Self::WebP => u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]) as usize > bytes.len() - 8,
        }
    }
}

/// A file named in `folder`: beside the file that names it, or from the top of the project. It may not lie
/// outside the project, or outside its mod where there is no project.
pub(super) fn locate(name: &str, folder: &Location) -> Result<Location> {
    let folder = folder.ancestors().swap_remove(0);
    let of_mod = || folder.ancestors().into_iter().find(|above| above.join("mod.yaml").is_file());
    let root = project::project_of(&folder).or_else(of_mod).unwrap_or_else(|| folder.clone());
    let mut path = folder.path.strip_prefix(&root.path).unwrap_or(Path::new("")).to_path_buf();
    for part in Path::new(&name.replace('\\', "/")).components() {
        if part != Component::ParentDir || !path.pop() {
            path.push(part);
        }
    }
    let outside = |_| {
        Diagnostic::error("outside-folder", format!("`{name}` lies outside the project or mod that names it"))
            .help("copy the file into the project or the mod's folder, and give its path from there")
    };
    let beside = root.inside(&path.to_string_lossy()).map_err(outside)?;
    match root.inside(name) {
        Ok(from_top) if !beside.is_file() && from_top.is_file() => Ok(from_top),
        _ => Ok(beside),
    }
}

pub(crate) fn unreadable(name: &str, why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("wrong-picture", format!("cannot read the picture `{name}`: {why}"))
        .help("save it again as PNG, JPEG, WebP or plain SVG")
}

impl Picture {
    pub(super) fn read(file: &Location, svg_reader: &SvgReader) -> Result<Self> {
        let (name, bytes) = (file.to_string(), file.bytes()?);
        Ok(match RasterFormat::of(&bytes) {
            Some(format) => Self::from_raster(name, format, bytes)?,
            None if file.extension() == "svg" => Self::from_svg(&name, &decode(&bytes), svg_reader)?,
            None => return Err(unreadable(&name, "it is not a PNG, JPEG, WebP or SVG file").into()),
        })
    }

    fn new(name: String, (width, height): (f32, f32), content: PictureData, orientation: u8) -> Self {
        Self {
            name,
            width,
            height,
            content,
            orientation,
            data_url: OnceLock::new(),
            shrink: OnceLock::new(),
            shrunk_url: OnceLock::new(),
        }
    }

    pub fn from_raster(name: String, format: RasterFormat, mut bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        if format.is_cut_short(&bytes) {
            return Err(unreadable(&name, "it is cut short"));
        }
        let orientation = take_orientation(&mut bytes).unwrap_or(1);
        let (width, height) = raster_size(&bytes).map_err(|why| unreadable(&name, why))?;
        let size = if orientation > 4 { (height, width) } else { (width, height) };
        Ok(Self::new(name, size, PictureData::Raster(format, Arc::new(bytes)), orientation))
    }

    pub(super) fn from_svg(name: &str, text: &str, svg_reader: &SvgReader) -> Result<Self, Diagnostic> {
        let file = svg_reader.read(name, text)?;
        let size = (file.tree.size().width(), file.tree.size().height());
        Ok(Self::new(name.into(), size, PictureData::Svg(file.into()), 1))
    }

    /// Alone and at its own size, with what `shrink` makes of its file.
    pub fn into_svg(self, shrink: ShrinkPicture) -> String {
        let area = Area::sized(self.width, self.height);
        let mut drawing = Drawing::new(area);
        drawing.picture(&Arc::new(Self { shrink: shrink.into(), ..self }), area, false);
        drawing.svg(&format!(r#"width="{}" height="{}""#, area.width, area.height))
    }

    pub(super) fn svg_file(&self) -> Option<&SvgFile> {
        match &self.content {
            PictureData::Svg(file) => Some(file),
            PictureData::Raster(..) => None,
        }
    }

    /// About what will not be drawn as its author saw it.
    pub fn warnings(&self) -> &[Diagnostic] {
        self.svg_file().map_or(&[], |file| &file.warnings)
    }

    /// What takes it, drawn at its own width and height, upright onto the area.
    pub fn onto(&self, area: Area) -> Transform {
        let [a, b, c, d]: [f32; 4] = match self.orientation {
            2 => [-1., 0., 0., 1.],
            3 => [-1., 0., 0., -1.],
            4 => [1., 0., 0., -1.],
            5 => [0., 1., 1., 0.],
            6 => [0., 1., -1., 0.],
            7 => [0., -1., -1., 0.],
            8 => [0., -1., 1., 0.],
            _ => [1., 0., 0., 1.],
        };
        let (x, y) = (if a + c < 0. { area.right() } else { area.x }, if b + d < 0. { area.bottom() } else { area.y });
        let (across, down) = (area.width, area.height);
        Transform::from_row(a * across, b * down, c * across, d * down, x, y)
            .pre_scale(1. / self.width, 1. / self.height)
    }

    pub(super) fn data_url(&self) -> &str {
        let url = |format: &str, bytes: &[u8]| format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes));
        if let (Some(shrink), PictureData::Raster(..)) = (self.shrink.get(), &self.content) {
            // One that cannot be decoded is left blank, as its file may tell more than it shows.
            let shrunk = || shrink(self).map_or_else(|| url("png", &[]), |(format, bytes)| url(format.name(), &bytes));
            return self.shrunk_url.get_or_init(shrunk);
        }
        self.data_url.get_or_init(|| match &self.content {
            PictureData::Raster(format, bytes) => url(format.name(), bytes),
            PictureData::Svg(file) => url("svg+xml", file.tree.to_string(&usvg::WriteOptions::default()).as_bytes()),
        })
    }
}

/// A phone saves a photo as the sensor saw it, with a note of how to turn it. Browsers obey the note and PDF does
/// not, so it is taken out of the file and obeyed here.
fn take_orientation(jpeg: &mut [u8]) -> Option<u8> {
    let find = |bytes: &[u8], wanted: &[u8]| bytes.windows(wanted.len()).take(1 << 16).position(|at| at == wanted);
    let start = find(jpeg, b"Exif\0\0").filter(|_| jpeg.starts_with(&[0xff, 0xd8]))? + 6;
    let exif = &mut jpeg[start..];
    // The entry of tag 274, which holds one short, in either byte order.
    let at = match exif.first()? {
        b'I' => find(exif, &[0x12, 1, 3, 0, 1, 0, 0, 0])? + 8,
        _ => find(exif, &[1, 0x12, 0, 3, 0, 0, 0, 1])? + 9,
    };
    Some(std::mem::replace(exif.get_mut(at).filter(|value| (1..=8).contains(*value))?, 1))
}

pub(super) fn raster_size(bytes: &[u8]) -> Result<(f32, f32), String> {
    let size = imagesize::blob_size(bytes).map_err(|_| "it is damaged")?;
    match size.width.saturating_mul(size.height) {
        0 => Err("it is empty".into()),
        1..=limits::PICTURE_PIXELS => Ok((size.width as f32, size.height as f32)),
        _ => Err(format!("it has more than {} million pixels", limits::PICTURE_PIXELS / 1_000_000)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_taken_sideways_is_turned_once() {
        let mut jpeg =
            b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0".to_vec();
        let orientation = take_orientation(&mut jpeg).unwrap();
        assert_eq!(take_orientation(&mut jpeg), Some(1));
        let content = PictureData::Raster(RasterFormat::Jpeg, jpeg.into());
        let picture = Picture::new(String::new(), (2., 4.), content, orientation);
        // Its first pixel goes to the top right, and its first row runs down.
        assert_eq!(picture.onto(Area::sized(2., 4.)), Transform::from_row(0., 2., -0.5, 0., 2., 0.));
    }
}
