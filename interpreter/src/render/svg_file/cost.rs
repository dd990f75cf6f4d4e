//! What drawing an SVG file would take, worked out from its shapes without drawing any. It follows what the renderer
//! does: a group with an effect gets a layer of pixels, a pattern is drawn anew for each shape, and so on.
//!
//! Work is a count, so that a file is refused everywhere or nowhere. A unit is about a nanosecond.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filter::{Filter, Kind};
use resvg::usvg::{BlendMode, ClipPath, Group, Mask, Node, Opacity, Paint, Path, PositiveF32, Tree};

use crate::limits;

// For each pixel that is covered.
const PLAIN_PAINT: f64 = 1.;
const GRADIENT_PAINT: f64 = 8.;
const GRADIENT_STOP: f64 = 1.;
const IMAGE_PAINT: f64 = 50.;
const LAYER: f64 = 8.;
const DECODING: f64 = 12.;

const ELEMENT: f64 = 1_000.;
const POINT: f64 = 100.;
/// For each row of pixels that an edge crosses.
const EDGE_ROW: f64 = 25.;
/// For each two edges of one path that may cross, and so change places in a sorted list.
const EDGE_PAIR: f64 = 1.;
const DASH: f64 = 3_000.;

/// The renderer cuts a plain layer down to this many times the picture's width and height.
const LAYER_REACH: f64 = 5.;

/// What a piece of work is spent on, as an error names it.
#[derive(Clone, Copy)]
enum Burden {
    Shapes,
    Dashes,
    Layers,
    Patterns,
    Images,
    Filters,
}

const BURDENS: [&str; 6] =
    ["shapes", "dashed lines", "masks, clips and see-through groups", "patterns", "embedded images", "filters"];

/// The pixels that something is drawn into.
#[derive(Clone, Copy)]
struct Canvas {
    width: f64,
    height: f64,
    to_pixels: Transform,
    /// What the PDF writer takes that to be. It starts afresh inside each mask, pattern and see-through group.
    as_pdf_has_it: Transform,
    /// Of the layers and tiles that are in memory meanwhile, this one among them.
    held_pixels: f64,
}

impl Canvas {
    fn pixels(self) -> f64 {
        self.width * self.height
    }

    /// The most that anything is enlarged, in any direction.
    fn scale(self) -> f64 {
        let (across, down) = scales(self.to_pixels);
        across.max(down)
    }

    /// No less than the pixels from the canvas's corner to any part of these bounds.
    fn reach_of(self, bounds: Rect) -> f64 {
        let farthest = |numbers: &[f32]| numbers.iter().map(|number| f64::from(number.abs())).fold(0., f64::max);
        let (x, y) = (farthest(&[bounds.left(), bounds.right()]), farthest(&[bounds.top(), bounds.bottom()]));
        (x.hypot(y) + 1.) * self.scale() + farthest(&[self.to_pixels.tx, self.to_pixels.ty])
    }

    fn size_of(self, bounds: Rect) -> (f64, f64) {
        let [sx, ky, kx, sy] = [self.to_pixels.sx, self.to_pixels.ky, self.to_pixels.kx, self.to_pixels.sy];
        let (width, height) = (f64::from(bounds.width()), f64::from(bounds.height()));
        let along = |of_width: f32, of_height: f32| {
            (width * f64::from(of_width.abs()) + height * f64::from(of_height.abs())).ceil() + 1.
        };
        (along(sx, kx), along(ky, sy))
    }

    fn covered_by(self, bounds: Rect) -> f64 {
        let (width, height) = self.size_of(bounds);
        width.min(self.width) * height.min(self.height)
    }

    fn within(self, transform: Transform) -> Self {
        let as_pdf_has_it = self.as_pdf_has_it.pre_concat(transform);
        Self { to_pixels: self.to_pixels.pre_concat(transform), as_pdf_has_it, ..self }
    }
}

/// Across and down.
fn scales(Transform { sx, ky, kx, sy, .. }: Transform) -> (f64, f64) {
    (f64::from(sx).hypot(ky.into()), f64::from(kx).hypot(sy.into()))
}

pub(super) struct DrawingCost {
    /// By burden.
    work: [f64; BURDENS.len()],
    /// Counting stops beyond this.
    allowed_work: f64,
    most_held_pixels: f64,
    largest_layer: (f64, f64),
    from_the_top: Transform,
    is_out_of_reach: bool,
    /// Whether the PDF writer would give some filter many more pixels than are counted here.
    pub misleads_pdf: bool,
    /// Pixels from the corner to the far edge of any filter that fails if its region is cut down.
    pub filter_reach: f64,
}

impl DrawingCost {
    /// `scale` is pixels for each of the file's units.
    pub fn of(tree: &Tree, scale: f32, allowed_work: f64) -> Self {
        let [width, height] = [tree.size().width(), tree.size().height()].map(|side| f64::from(side * scale).ceil());
        let largest_layer = (width * LAYER_REACH, height * LAYER_REACH);
        let to_pixels = Transform::from_scale(scale, scale);
        let mut cost = Self {
            work: [0.; BURDENS.len()],
            allowed_work,
            most_held_pixels: 0.,
            largest_layer,
            from_the_top: to_pixels,
            is_out_of_reach: false,
            misleads_pdf: false,
            filter_reach: 0.,
        };
        cost.children(tree.root(), Canvas { width, height, to_pixels, as_pdf_has_it: to_pixels, held_pixels: 0. });
        cost
    }

    /// What is too much, if anything is.
    pub fn excess(&self, allowed_pixels: f64) -> Option<String> {
        if self.is_out_of_reach {
            return Some("it has a shape that is too large or too far away".into());
        }
        if self.is_exhausted() {
            let (_, heaviest) = self.work.iter().zip(BURDENS).max_by(|a, b| a.0.total_cmp(b.0))?;
            return Some(format!("its {heaviest} would take too long"));
        }
        if self.most_held_pixels > allowed_pixels {
            return Some("its filters, masks or patterns would take too much memory".into());
        }
        None
    }

    fn is_exhausted(&self) -> bool {
        self.work.iter().sum::<f64>() > self.allowed_work
    }

    fn spend(&mut self, burden: Burden, work: f64) {
        self.work[burden as usize] += if work.is_nan() { f64::INFINITY } else { work };
    }

    /// New pixels to draw into, while those of `below` are kept.
    fn layer(&mut self, below: Canvas, (width, height): (f64, f64), burden: Burden) -> Canvas {
        let layer = Canvas { width, height, held_pixels: below.held_pixels + width * height, ..below };
        self.most_held_pixels = self.most_held_pixels.max(layer.held_pixels);
        self.spend(burden, layer.pixels() * LAYER);
        layer
    }

    fn afresh_in_pdf(&self, canvas: Canvas) -> Canvas {
        Canvas { as_pdf_has_it: self.from_the_top, ..canvas }
    }

    fn children(&mut self, group: &Group, canvas: Canvas) {
        for node in group.children() {
            if self.is_exhausted() {
                return;
            }
            self.spend(Burden::Shapes, ELEMENT);
            let reach = canvas.reach_of(node.stroke_bounding_box());
            self.is_out_of_reach |= reach.is_nan() || reach > limits::SVG_REACH;
            match node {
                Node::Group(group) => self.group(group, canvas),
                Node::Text(text) => self.group(text.flattened(), canvas),
                Node::Path(path) => self.path(path, canvas),
                Node::Image(image) => {
                    let stored = f64::from(image.size().width()) * f64::from(image.size().height());
                    self.spend(
                        Burden::Images,
                        stored * DECODING + canvas.covered_by(image.bounding_box()) * IMAGE_PAINT,
                    );
                }
            }
        }
    }

    fn group(&mut self, group: &Group, canvas: Canvas) {
        let canvas = canvas.within(group.transform());
        if !group.should_isolate() {
            return self.children(group, canvas);
        }
        let (mut width, mut height) = canvas.size_of(group.layer_bounding_box().to_rect());
        // Some filters take their whole region, however far that reaches.
        if group.filters().is_empty() {
            width = width.min(self.largest_layer.0);
            height = height.min(self.largest_layer.1);
        }
        let burden = if group.filters().is_empty() { Burden::Layers } else { Burden::Filters };
        let layer = self.layer(canvas, (width, height), burden);
        let is_apart_in_pdf = group.isolate()
            || group.opacity() != Opacity::ONE
            || group.mask().is_some()
            || group.blend_mode() != BlendMode::Normal;
        self.children(group, if is_apart_in_pdf { self.afresh_in_pdf(layer) } else { layer });
        for filter in group.filters() {
            self.filter(filter, layer);
        }
        if let Some(clip) = group.clip_path() {
            self.clip(clip, layer);
        }
        if let Some(mask) = group.mask() {
            self.mask(mask, layer);
        }
    }

    fn clip(&mut self, clip: &ClipPath, clipped: Canvas) {
        let layer = self.layer(clipped, (clipped.width, clipped.height), Burden::Layers);
        // A shape of a clip that is clipped itself gets a layer of the whole size.
        let clipped_shapes = clip.root().children().iter().filter(|node| matches!(node, Node::Group(_))).count();
        self.spend(Burden::Layers, clipped_shapes as f64 * layer.pixels() * LAYER);
        self.children(clip.root(), layer.within(clip.transform()));
        if let Some(further) = clip.clip_path() {
            self.clip(further, layer);
        }
    }

    fn mask(&mut self, mask: &Mask, masked: Canvas) {
        let layer = self.layer(masked, (masked.width, masked.height), Burden::Layers);
        self.spend(Burden::Layers, layer.pixels() * LAYER);
        self.children(mask.root(), self.afresh_in_pdf(layer));
        if let Some(further) = mask.mask() {
            self.mask(further, layer);
        }
    }

    fn filter(&mut self, filter: &Filter, source: Canvas) {
        let (counted, in_pdf) = (scales(source.to_pixels), scales(source.as_pdf_has_it));
        // It makes square pixels, as fine as the finer side needs.
        self.misleads_pdf |= in_pdf.0.max(in_pdf.1).powi(2) > 2. * counted.0 * counted.1;
        let blur = |deviations: [PositiveF32; 2]| {
            let is_slight = deviations.iter().all(|deviation| f64::from(deviation.get()) * source.scale() < 2.5);
            // A slight blur is made in a slower way.
            if is_slight { 300. } else { 80. }
        };
        // A step works on a copy of its input, and its result is kept for the steps after it.
        let mut held = self.layer(source, (source.width, source.height), Burden::Filters);
        for primitive in filter.primitives() {
            held = self.layer(held, (source.width, source.height), Burden::Filters);
            if needs_its_whole_region(primitive.kind()) {
                self.filter_reach = self.filter_reach.max(source.reach_of(filter.rect().to_rect()));
            }
            let each_pixel = match primitive.kind() {
                Kind::Morphology(step) => {
                    let side = |radius: f32, most: f64| ((f64::from(radius) * source.scale()).ceil() * 2.).min(most);
                    20. + 2. * side(step.radius_x().get(), source.width) * side(step.radius_y().get(), source.height)
                }
                Kind::ConvolveMatrix(step) => 20. + 6. * step.matrix().data().len() as f64,
                Kind::Turbulence(step) => 20. + 60. * f64::from(step.num_octaves()),
                Kind::Merge(step) => 15. * step.inputs().len() as f64,
                Kind::DiffuseLighting(_) | Kind::SpecularLighting(_) => 60.,
                Kind::GaussianBlur(step) => blur([step.std_dev_x(), step.std_dev_y()]),
                Kind::DropShadow(step) => 30. + blur([step.std_dev_x(), step.std_dev_y()]),
                Kind::Image(step) => {
                    self.children(step.root(), held);
                    10.
                }
                Kind::Tile(_) => IMAGE_PAINT,
                _ => 25.,
            };
            self.spend(Burden::Filters, source.pixels() * each_pixel);
        }
    }

    fn path(&mut self, path: &Path, canvas: Canvas) {
        let points = path.data().points();
        let (mut length, mut edge_rows) = (0., 0.);
        for edge in points.windows(2) {
            let units = f64::from(edge[0].distance(edge[1]));
            length += units;
            edge_rows += (units * canvas.scale()).min(canvas.height);
        }
        let edges_on_a_row = edge_rows / canvas.size_of(path.bounding_box()).1.min(canvas.height);
        let outline = points.len() as f64 * (POINT + edges_on_a_row * EDGE_PAIR) + edge_rows * EDGE_ROW;

        if let Some(fill) = path.fill() {
            self.spend(Burden::Shapes, outline);
            self.paint(fill.paint(), canvas.covered_by(path.bounding_box()), canvas);
        }
        if let Some(stroke) = path.stroke() {
            let thickness = f64::from(stroke.width().get()) * canvas.scale() + 2.;
            // Each corner and each end of a dash is an edge across the line, on both sides.
            let across = 2. * thickness.min(canvas.height) * EDGE_ROW;
            self.spend(Burden::Shapes, 3. * outline + points.len() as f64 * across);
            if let Some(dashes) = stroke.dasharray() {
                let period: f64 = dashes.iter().map(|&dash| f64::from(dash)).sum();
                let count = length / period * (dashes.len() / 2) as f64;
                self.spend(Burden::Dashes, count * (DASH + across));
            }
            let along = (length * canvas.scale() + thickness) * thickness;
            self.paint(stroke.paint(), along.min(canvas.covered_by(path.stroke_bounding_box())), canvas);
        }
    }

    fn paint(&mut self, paint: &Paint, pixels: f64, canvas: Canvas) {
        let gradient = |stops: usize| pixels * (GRADIENT_PAINT + stops as f64 * GRADIENT_STOP);
        match paint {
            Paint::Color(_) => self.spend(Burden::Shapes, pixels * PLAIN_PAINT),
            Paint::LinearGradient(shades) => self.spend(Burden::Shapes, gradient(shades.stops().len())),
            Paint::RadialGradient(shades) => self.spend(Burden::Shapes, gradient(shades.stops().len())),
            Paint::Pattern(pattern) => {
                self.spend(Burden::Patterns, pixels * IMAGE_PAINT);
                let (across, down) = canvas.within(pattern.transform()).to_pixels.get_scale();
                let upright = Canvas { to_pixels: Transform::from_scale(across, down), ..canvas };
                let tile = self.layer(upright, upright.size_of(pattern.rect().to_rect()), Burden::Patterns);
                self.children(pattern.root(), self.afresh_in_pdf(tile));
            }
        }
    }
}

fn needs_its_whole_region(step: &Kind) -> bool {
    matches!(step, Kind::Composite(_) | Kind::DisplacementMap(_) | Kind::DiffuseLighting(_) | Kind::SpecularLighting(_))
}
