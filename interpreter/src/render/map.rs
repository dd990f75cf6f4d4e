//! A map as a drawing: its picture, its routes and its places, with what their fields say.

use super::chart::{BoardChart, CELL_WIDTH, Xy, between, distance, fits_within, place_name};
use super::drawing::{Area, Drawing};
use super::facts::in_words;
use super::font::Emphasis;
use super::look::named;
use super::spec::{Badge, SitesSpec};
use super::text::Rich;
use super::typesetting::Typesetting;
use super::{Color, Look};
use crate::engine::show::{constant, names_value};
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::rules::types::Type;
use crate::table::ids::{BoardId, Cell, Thing};
use crate::table::network::Network;

const NAME_SIZE: f32 = 37.;
const FIELDS_SIZE: f32 = 28.;
const WIDEST_LABEL: f32 = 330.;
/// On a larger map, a name keeps clear of its own place's routes alone.
const ROUTES_AVOIDED: usize = 300;

/// On a screen, the routes that seats own come between the two.
pub(super) struct MapLayers {
    pub map: Drawing,
    pub labels: Drawing,
}

/// What the look makes of the mark and the fields of one place or route.
pub(super) struct Legend {
    pub color: Option<Color>,
    /// Each as it is written on the map, and in plain words.
    shown: Vec<(Rich, String)>,
}

impl Legend {
    fn text(&self) -> Rich {
        let texts = self.shown.iter().map(|(text, _)| text.clone());
        texts.reduce(|all, next| all.and(" ", Emphasis::PLAIN).then(next)).unwrap_or_default()
    }
}

impl Look {
    fn sites_spec(&self, rules: &Ruleset, cell: Cell) -> Option<&SitesSpec> {
        let spec = self.board_spec(rules, cell.board().index())?;
        Some(if cell.board().stratum(rules) == Stratum::Routes { &spec.routes } else { &spec.places })
    }

    /// The fields that are shown of a place or a route, for those who cannot see it.
    pub fn cell_facts(&self, rules: &Ruleset, cell: Cell) -> Vec<String> {
        self.legend(rules, cell).shown.into_iter().map(|(_, words)| words).collect()
    }

    pub(super) fn legend(&self, rules: &Ruleset, cell: Cell) -> Legend {
        let (spec, is_route) = (self.sites_spec(rules, cell), cell.board().stratum(rules) == Stratum::Routes);
        let (mut legend, mut usual_color) = (Legend { color: None, shown: Vec::new() }, None);
        for (name, field) in &rules.cell_fields {
            let Some(&value) = field.values.get(&cell) else { continue };
            let (written, of_field) = (constant(rules, value, &field.ty), named(&self.spec.fields, name));
            let badge = of_field.and_then(|spec| spec.values.iter().find(|(known, _)| names_value(known, &written)));
            let Badge { color, label, symbol } = badge.map(|(_, badge)| badge.clone()).unwrap_or_default();
            legend.color = legend.color.or(color);
            if let Type::Text(Some(domain)) = field.ty {
                let position = rules.domains[domain].values.iter().position(|&known| known == value);
                // Pale, so that it is not taken for a seat's colour.
                let tint = position.map(|position| Color::nth(position).lighter(0.62));
                usual_color = usual_color.or(Color::parse(&written)).or(tint);
            }
            let is_shown =
                spec.and_then(|spec| spec.shows.as_ref()).is_none_or(|all| all.iter().any(|one| one.text == *name));
            let title = rules.say(&of_field.and_then(|spec| spec.label.clone()).unwrap_or_else(|| in_words(name)));
            let sign = of_field.and_then(|spec| spec.symbol.as_ref());
            let unit = of_field
                .and_then(|spec| spec.unit.as_ref())
                .map_or(String::new(), |unit| format!(" {}", rules.say(unit)));
            let (written, label) = (rules.say(&written), label.map(|label| rules.say(&label)));
            let bold = |text: &str| Rich::new(text, Emphasis::BOLD);
            let text = match (&field.ty, symbol, label) {
                _ if !is_shown || written.is_empty() => continue,
                (_, Some(symbol), _) => self.symbol_sign(&symbol),
                (_, _, Some(label)) => Rich::new(&label, Emphasis::PLAIN),
                (Type::Bool, ..) if value == 0 => continue,
                (Type::Bool, ..) => {
                    sign.map_or_else(|| Rich::new(&title, Emphasis::PLAIN), |sign| self.symbol_sign(sign))
                }
                (ty, ..) if !ty.is_numeric() => Rich::new(&written, Emphasis::PLAIN),
                _ if let Some(sign) = sign => self.symbol_sign(sign).then(bold(&written)),
                // A route has room for just the figure.
                _ if is_route || title.is_empty() || !unit.is_empty() => bold(&format!("{written}{unit}")),
                _ => Rich::new(&format!("{title} "), Emphasis::PLAIN).then(bold(&written)),
            };
            legend.shown.push((text, format!("{} {written}{unit}", rules.say(&name.replace('_', " ")))));
        }
        legend.color = legend.color.or(spec.and_then(|spec| spec.color)).or(usual_color);
        legend
    }

    /// With room for the names of its outermost places.
    pub(super) fn map_view(&self, rules: &Ruleset, board: BoardId) -> Option<Area> {
        if board.declared(rules).shape.network.is_none() || board.stratum(rules) != Stratum::Main {
            return None;
        }
        let chart = self.chart(rules, board);
        let bounds = chart.bounds(rules, board.cells(rules))?;
        if let (Some(picture), Some(scale)) = (self.board_picture(rules, board), chart.scale) {
            return Some(Area::sized(picture.width * scale, picture.height * scale).union(bounds));
        }
        let has_label = |place| !fits_within(&place_name(rules, place)) || !self.legend(rules, place).shown.is_empty();
        Some(if board.cells(rules).any(has_label) { bounds.inset(-90., -105.) } else { bounds.inset(-30., -30.) })
    }

    pub(super) fn map(&self, rules: &Ruleset, board: BoardId, save_ink: bool) -> Option<MapLayers> {
        let (chart, view) = (self.chart(rules, board), self.map_view(rules, board)?);
        let mut drawing = Drawing { title: board.name(rules), ..Drawing::new(view) };
        let own_color = self.board_spec(rules, board.index()).and_then(|spec| spec.color);
        let ground = if save_ink { Color::WHITE } else { own_color.unwrap_or(Color::hex(0xe6dcc3)) };
        drawing.fill(view.rounded(0.), ground);
        if let Some(picture) = self.board_picture(rules, board).filter(|_| !save_ink) {
            let pinned = chart.scale.map(|scale| Area::sized(picture.width * scale, picture.height * scale));
            drawing.picture(picture, pinned.unwrap_or(view), true);
        }
        let is_drawn = |&cell: &Cell| save_ink || !self.sites_spec(rules, cell).is_some_and(|spec| spec.in_picture);
        let routes = Vec::from_iter(board.beside(rules, Stratum::Routes)?.cells(rules).filter(is_drawn));
        let (line, mut labels) = (ground.mix(ground.ink(), 0.7), Drawing::new(view));
        for &route in &routes {
            let (site, look) = (chart.routes[Network::index(route)], self.cell(rules, route));
            let ([from, to], legend) = (site.ends?, self.legend(rules, route));
            if chart.has_detailed_routes {
                drawing.line(from, to, look.color.darker(0.5), 25.);
                drawing.line(from, to, if save_ink { Color::WHITE } else { look.color }, 18.);
            } else {
                drawing.line(from, to, legend.color.unwrap_or(line), 7.);
            }
            let name = route.given_name(rules).into_iter().chain([&*look.label]).filter(|word| !word.is_empty());
            let mut text = look.symbol.as_ref().map(|symbol| self.symbol_sign(symbol)).unwrap_or_default();
            text = name.fold(text, |text, word| text.and(&format!("{word} "), Emphasis::ITALIC)).then(legend.text());
            if !text.is_empty() {
                // A figure alone can be larger than words.
                let size = if self.measure(&text) < 2.2 { NAME_SIZE - 3. } else { FIELDS_SIZE };
                let area = Area::around(site.at, self.label_width(&text, size).max(size * 1.35), size * 1.35);
                labels.outlined(area.circle(), Color::PAPER, look.color.darker(0.3), 4.);
                self.write(&mut labels, &text, area.inset(6., 0.), Typesetting::centred(size, Color::INK));
            }
        }
        let mut taken = Vec::new();
        for place in board.cells(rules).filter(is_drawn) {
            let (look, disc) = (self.cell(rules, place), Area::around(chart.site(rules, place).at, 84., 84.));
            let (color, name) = (if save_ink { Color::WHITE } else { look.color }, place_name(rules, place));
            drawing.outlined(disc.circle(), color, line, 5.);
            let (ink, is_within) = (color.mix(color.ink(), 0.75), fits_within(&name));
            if let Some(symbol) = &look.symbol {
                self.draw_symbol(&mut drawing, symbol, disc.square(0.62), ink);
            } else if is_within || !look.label.is_empty() {
                let mut inside = disc.inset(7., 14.);
                if is_within {
                    let strip = inside.take_top(inside.height / if look.label.is_empty() { 1. } else { 2. });
                    self.write(
                        &mut drawing,
                        &Rich::new(&name, Emphasis::PLAIN),
                        strip,
                        Typesetting::centred(strip.height.min(34.), ink),
                    );
                }
                if !look.label.is_empty() {
                    let setting = Typesetting { least: 6., ..Typesetting::centred(24., ink) };
                    self.write(&mut drawing, &Rich::new(&look.label, Emphasis::BOLD), inside, setting);
                }
            }
            let name = if is_within { Rich::default() } else { Rich::new(&name, Emphasis::BOLD) };
            self.label_place(&mut labels, [name, self.legend(rules, place).text()], |width, height| {
                let area = room_beside(rules, chart, place, Area::sized(width, height), view, &taken);
                if chart.routes.len() <= ROUTES_AVOIDED {
                    taken.push(area);
                }
                area
            });
        }
        Some(MapLayers { map: drawing, labels })
    }

    fn label_width(&self, text: &Rich, size: f32) -> f32 {
        (self.measure(text) * size + 20.).min(WIDEST_LABEL)
    }

    /// Its name over its fields, wherever `room` puts so much width and height.
    fn label_place(&self, drawing: &mut Drawing, lines: [Rich; 2], room: impl FnOnce(f32, f32) -> Area) {
        let lines = Vec::from_iter(lines.iter().zip([NAME_SIZE, FIELDS_SIZE]).filter(|(text, _)| !text.is_empty()));
        let Some(width) = lines.iter().map(|(text, size)| self.label_width(text, *size)).reduce(f32::max) else {
            return;
        };
        let mut area = room(width, lines.iter().map(|(_, size)| size * 1.25).sum());
        drawing.fill(area.rounded(12.), Color::PAPER);
        for (text, size) in lines {
            let setting = Typesetting { least: 8., ..Typesetting::centred(size, Color::INK) };
            self.write(drawing, text, area.take_top(size * 1.25).inset(6., 0.), setting);
        }
    }
}

/// Where by a place a label of this size hides least. `taken` are the labels so far.
fn room_beside(rules: &Ruleset, chart: &BoardChart, place: Cell, label: Area, view: Area, taken: &[Area]) -> Area {
    let at = chart.site(rules, place).at;
    let routes = match place.board().beside(rules, Stratum::Routes) {
        Some(all) if chart.routes.len() <= ROUTES_AVOIDED => Vec::from_iter(all.cells(rules)),
        _ => place.touching(rules, Stratum::Routes).collect(),
    };
    // Each with the harm of hiding any of it.
    let mut things = Vec::from_iter(taken.iter().map(|&area| (area, 30)));
    for route in routes {
        let (site, label_at) = (chart.site(rules, route), chart.routes[Network::index(route)].at);
        let Some([from, to]) = site.ends else { continue };
        things.extend((1..16_u8).map(|step| (Area::around(between(from, to, f32::from(step) / 16.), 16., 16.), 1)));
        things.extend([from, to].map(|end| (Area::around(end, 70., 70.), 15)));
        if chart.has_detailed_routes {
            things.extend([(Area::around(label_at, 100., 44.), 30), (Area::around(site.at, 40., 40.), 3)]);
        }
    }
    things.retain(|(area, _)| distance(at, area.centre()) < 2. * WIDEST_LABEL);
    let harm = |label: &Area| -> usize {
        let meets = |area: &Area| {
            let both = label.union(*area);
            both.width < label.width + area.width && both.height < label.height + area.height
        };
        things.iter().filter(|(area, _)| meets(area)).map(|(_, harm)| harm).sum()
    };
    let (across, down) = ((CELL_WIDTH + label.width) / 2. + 6., (CELL_WIDTH + label.height) / 2. + 6.);
    let within_view = |(x, y): Xy| {
        let area = Area::around((at.0 + x * across, at.1 + y * down), label.width, label.height);
        let x = area.x.min(view.right() - area.width).max(view.x);
        Area { x, y: area.y.min(view.bottom() - area.height).max(view.y), ..area }
    };
    let straight = [(0., 1.), (0., -1.), (1., 0.), (-1., 0.)];
    let aslant = [0.45, 0.85].into_iter().flat_map(|x| [(x, 0.95), (-x, 0.95), (x, -0.95), (-x, -0.95)]);
    straight.into_iter().chain(aslant).map(within_view).min_by_key(harm).unwrap_or(label)
}
