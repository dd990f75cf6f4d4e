//! Reading a user's SVG file, so that it reaches nothing else and cannot stall the program. Each step is weighed before
//! it is taken: `expansion` weighs what the XML would unfold into, and `cost` what drawing that would take.

mod cost;
mod expansion;
pub(super) mod flows;
mod style_sheet;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use resvg::usvg::{self, fontdb};
use rustc_hash::FxHashSet;

use super::font::is_unseen;
use super::picture::{RasterFormat, raster_size, unreadable};
use crate::diagnostic::Diagnostic;
use crate::{limits, stack};
use cost::DrawingCost;
pub(super) use expansion::arcs_are_too_large;

/// What parsing and drawing need, as both recurse once for each level of a file.
pub(crate) const SVG_STACK_BYTES: usize = 1 << 20;

/// Only shapes, text and embedded images are kept, so nothing of a script or a link is passed on.
pub(crate) struct SvgFile {
    pub tree: usvg::Tree,
    /// Pixels for each of its units at which it is known to be drawn within the limits.
    pub safe_scale: f32,
    /// Whether a PDF must hold it as pixels, because its filters would be given too many there.
    pub needs_pixels_in_pdf: bool,
    /// Units from its corner to the far edge of any filter that must be drawn whole.
    pub filter_reach: f32,
    /// Of drawing it at the usual resolution.
    allowed_work: f64,
    /// Characters of its text that no font has.
    pub(super) missing: BTreeSet<char>,
    /// What will not be drawn as its author saw it.
    pub(super) warnings: Vec<Diagnostic>,
}

/// What the SVG files of one look share.
pub(super) struct SvgReader {
    fonts: Arc<fontdb::Database>,
    /// A template is read again for each card, and what it embeds should be kept once.
    images: Mutex<FxHashSet<Arc<Vec<u8>>>>,
}

impl SvgReader {
    pub fn new(fonts: Arc<fontdb::Database>) -> Self {
        Self { fonts, images: Mutex::default() }
    }

    pub fn read(&self, name: &str, text: &str) -> Result<SvgFile, Diagnostic> {
        stack::with_room(SVG_STACK_BYTES, || {
            let document = parse_xml(name, text)?;
            expansion::check(&document).map_err(|why| too_much(name, &why))?;
            let tree = self.convert(name, &document)?;
            if ![tree.size().width(), tree.size().height()].iter().all(|side| limits::SVG_SIDE.contains(side)) {
                return Err(unreadable(name, "its width or height is absurdly large or small"));
            }

            // A large file has much to draw, and is allowed longer.
            let allowed_work = limits::SVG_WORK + limits::SVG_WORK_PER_BYTE * text.len() as f64;
            let mut missing = BTreeSet::new();
            find_missing(tree.root(), &mut missing);
            let warnings = flows::left_out(name, &document);
            let mut file = SvgFile {
                tree,
                safe_scale: 0.,
                needs_pixels_in_pdf: false,
                filter_reach: 0.,
                allowed_work,
                missing,
                warnings,
            };
            file.find_safe_scale(name)?;
            Ok(file)
        })
    }

    fn convert(&self, name: &str, document: &roxmltree::Document) -> Result<usvg::Tree, Diagnostic> {
        let refused = Mutex::new(None);
        let refuse = |fault| {
            refused.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(fault);
            None
        };
        let image_href_resolver = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, data, _| match (RasterFormat::of(&data), raster_size(&data)) {
                (Some(RasterFormat::Png), Ok(_)) => Some(usvg::ImageKind::PNG(self.shared(data))),
                (Some(RasterFormat::Jpeg), Ok(_)) => Some(usvg::ImageKind::JPEG(self.shared(data))),
                (Some(RasterFormat::WebP), Ok(_)) => Some(usvg::ImageKind::WEBP(self.shared(data))),
                _ => refuse(unreadable(name, "an image inside it is too large, or is not a PNG, JPEG or WebP")),
            }),
            resolve_string: Box::new(|link, _| {
                let link: String = link.chars().take(100).collect();
                let message = format!("`{name}` links to `{link}`, and an SVG may pull in no other file or address");
                refuse(Diagnostic::error("outside-link", message).help("embed the image in the SVG file instead"))
            }),
        };
        let options = usvg::Options { fontdb: self.fonts.clone(), image_href_resolver, ..usvg::Options::default() };
        let tree = usvg::Tree::from_xmltree(document, &options).map_err(|why| unreadable(name, why))?;
        drop(options);
        match refused.into_inner().unwrap_or_else(PoisonError::into_inner) {
            Some(fault) => Err(fault),
            None => Ok(tree),
        }
    }

    fn shared(&self, image: Arc<Vec<u8>>) -> Arc<Vec<u8>> {
        let mut images = self.images.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = images.get(&image) {
            return known.clone();
        }
        images.insert(image.clone());
        image
    }
}

impl SvgFile {
    /// The scale at which its longer side has so many pixels.
    fn scale_for(&self, pixels: f32) -> f32 {
        pixels / self.tree.size().width().max(self.tree.size().height())
    }

    /// One that is too slow at the usual resolution gets a lower one, before it is refused.
    fn find_safe_scale(&mut self, name: &str) -> Result<(), Diagnostic> {
        let mut pixels = limits::SVG_USUAL_PIXELS;
        let cost = loop {
            let excess = match self.cost_at(self.scale_for(pixels)) {
                Ok(cost) => break cost,
                Err(excess) => excess,
            };
            pixels /= 2.;
            if pixels < limits::SVG_LEAST_PIXELS {
                return Err(too_much(name, &excess));
            }
        };
        if pixels < limits::SVG_USUAL_PIXELS {
            let message = format!("`{name}` takes so much to draw that it gets only {pixels} pixels a side");
            self.warnings.push(Diagnostic::warning("limit", message).help(EXPORT_IT));
        }
        self.safe_scale = self.scale_for(pixels);
        self.needs_pixels_in_pdf = cost.misleads_pdf;
        self.filter_reach = cost.filter_reach as f32 / self.safe_scale;
        Ok(())
    }

    /// Or else what is too much at this scale. More pixels than usual are allowed more time, up to a point.
    fn cost_at(&self, scale: f32) -> Result<DrawingCost, String> {
        let enlargement = f64::from(scale / self.scale_for(limits::SVG_USUAL_PIXELS)).powi(2);
        let cost = DrawingCost::of(&self.tree, scale, self.allowed_work * enlargement.clamp(1., 16.));
        cost.excess(limits::SVG_LAYER_PIXELS * enlargement.clamp(1., 4.)).map_or(Ok(cost), Err)
    }

    /// The scale that is wanted, or the nearest below it that is within the limits.
    pub fn affordable_scale(&self, wanted: f32) -> f32 {
        let mut scale = wanted.min(f32::MAX);
        while scale > self.safe_scale && self.cost_at(scale).is_err() {
            scale = (scale / 2.).max(self.safe_scale);
        }
        scale
    }
}

const EXPORT_IT: &str = "export it from your drawing program as a PNG file, and name that instead";

fn too_much(name: &str, why: &str) -> Diagnostic {
    Diagnostic::error("wrong-picture", format!("the picture `{name}` is too much to draw: {why}")).help(EXPORT_IT)
}

pub(super) fn parse_xml<'a>(name: &str, text: &'a str) -> Result<roxmltree::Document<'a>, Diagnostic> {
    if expansion::entities_are_too_large(text) {
        return Err(too_much(name, "the entities of its DOCTYPE stand for too much text"));
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: limits::SVG_NODES, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|why| match why {
        roxmltree::Error::NodesLimitReached => {
            too_much(name, &format!("it has more than {} elements and texts", limits::SVG_NODES))
        }
        why => unreadable(name, why),
    })
}

fn find_missing(group: &usvg::Group, missing: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => find_missing(inner, missing),
            usvg::Node::Text(text) => {
                let spans = text.layouted().iter().filter(|span| span.visible);
                let empty_boxes = spans.flat_map(|span| &span.positioned_glyphs).filter(|glyph| glyph.id.0 == 0);
                let characters = empty_boxes.flat_map(|glyph| glyph.text.chars());
                missing.extend(characters.filter(|&c| !c.is_control() && !is_unseen(c)));
            }
            usvg::Node::Path(_) | usvg::Node::Image(_) => {}
        }
    }
}

#[cfg(test)]
mod tests;
