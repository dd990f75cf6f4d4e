//! The built-in layout of a card's face, and its back. Both are drawn for a poker card, in millimetres, and
//! then scaled; a card of other proportions gets more room across or down.

use super::drawing::{Area, Drawing};
use super::facts::{DOUBT, Fact, Facts, Now, in_words};
use super::font::Emphasis;
use super::spec::Size;
use super::text::Rich;
use super::typesetting::Typesetting;
use super::{Color, Look, pattern};
use crate::content::node::Word;
use crate::rules::Ruleset;

const FRAME: f32 = 2.8;
const GAP: f32 = 1.2;
const STAT_HEIGHT: f32 = 8.;
const STATS_ACROSS: usize = 4;
const TAG_HEIGHT: f32 = 4.2;
const TAG_SIZE: f32 = 2.4;
const ROW_SIZE: f32 = 2.6;
pub(super) const TEXT_SIZE: f32 = 3.2;
/// Five points: rules text is never smaller on a card of any size.
pub(super) const LEAST_TEXT_MM: f32 = 1.76;
/// The least height worth giving to a picture.
const LEAST_ART: f32 = 12.;
/// Fields that are shrunk to less than this share of their size on a poker card cannot be read.
const LEAST_FIELD_SCALE: f32 = 0.6;

/// How a card is to be made.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub size: Size,
    /// How far the colour runs past the edge, in millimetres.
    pub bleed: f32,
    /// How far text must stay inside the edge, in millimetres, where a shop's cut may stray.
    pub safe_margin: f32,
    pub rounded: bool,
    pub save_ink: bool,
}

impl Finish {
    pub fn screen(look: &Look) -> Self {
        Self { size: look.size, bleed: 0., safe_margin: 0., rounded: true, save_ink: false }
    }

    /// Millimetres for each unit of the layout.
    pub(super) fn scale(self) -> f32 {
        let Size { width, height } = self.size;
        (width.min(height) / Size::POKER.width).min(width.max(height) / Size::POKER.height)
    }

    /// A drawing of the bare card, and the card's area within it.
    pub(super) fn blank(self, title: &str, color: Color) -> (Drawing, Area) {
        let card = Area::sized(self.size.width / self.scale(), self.size.height / self.scale());
        let mut drawing = Drawing::new(card.inset(-self.bleed / self.scale(), -self.bleed / self.scale()));
        drawing.title = title.into();
        let ground = if self.save_ink { Color::WHITE } else { color };
        drawing.fill(drawing.view.rounded(if self.rounded { 3.2 } else { 0. }), ground);
        (drawing, card)
    }
}

/// The card that is printed on the back of this one.
pub(crate) fn other_side(rules: &Ruleset, card: usize) -> Option<usize> {
    rules.cards[card].other_side.filter(|&other| other != card)
}

/// Diagonal lines both ways, for a card's back.
fn lattice(area: Area, color: Color) -> Drawing {
    const SPACING: f32 = 6.;
    let mut drawing = Drawing::new(area);
    let (x, y) = area.centre();
    let reach = area.width + area.height;
    let lines_each_way = (reach / 2. / SPACING) as i16;
    for line in -lines_each_way..=lines_each_way {
        let x = x + f32::from(line) * SPACING;
        for slope in [-reach, reach] {
            drawing.line((x - slope, y - reach), (x + slope, y + reach), color, 0.35);
        }
    }
    drawing
}

/// One face being drawn.
struct Face<'a> {
    look: &'a Look,
    drawing: Drawing,
    color: Color,
    finish: Finish,
}

impl Look {
    pub(super) fn color_of(&self, rules: &Ruleset, card: usize, now: &Now) -> Color {
        let of_owner = now.owner.filter(|_| self.is_piece(card)).map(|owner| self.seat_color(Some(owner)));
        self.style(rules, card, now).color.or(of_owner).unwrap_or(Color::nth(rules.cards[card].kind))
    }

    pub fn face(&self, rules: &Ruleset, index: usize, now: &Now, finish: Finish) -> Drawing {
        let (card, color) = (&rules.cards[index], self.color_of(rules, index, now));
        let (mut drawing, area) = finish.blank(&rules.say(&card.name), color);
        match self.template(rules, index, now).map(|template| template.draw(self, rules, index, now, finish)) {
            Some(Ok(from_template)) => return from_template,
            Some(Err(fault)) => drawing.template_fault = Some(fault.into()),
            None => {}
        }
        let (facts, text) = (self.facts(rules, index, now), self.rules_text(rules, card, now));
        let mut face = Face { look: self, drawing, color, finish };
        let safe_margin = finish.safe_margin / finish.scale();
        let mut panel = area.inset(FRAME.max(safe_margin), (FRAME - 0.6).max(safe_margin));
        face.heading(&rules.say(&card.name), &facts, panel.take_top(11.6));
        let kind =
            self.style(rules, index, now).label.clone().unwrap_or_else(|| in_words(&rules.kinds.keys()[card.kind]));
        face.footing(&rules.say(&kind), card.credit.as_deref().unwrap_or(""), panel.take_bottom(3.8));
        let paper = if finish.save_ink { Color::WHITE } else { Color::PAPER };
        face.drawing.outlined(panel.rounded(1.6), paper, color.deep().darker(0.15), 0.25);

        let mut body = panel.inset(GAP, GAP);
        if facts.all().any(|fact| fact.in_doubt) {
            let note = self.spec.unconfirmed_note.as_deref();
            let note =
                note.map_or_else(|| rules.say("marks a figure that nobody has confirmed"), |note| rules.say(note));
            let note = Rich::new(DOUBT, Emphasis::BOLD).and(&format!(" {note}"), Emphasis::ITALIC);
            face.write(&note, body.take_bottom(2.9), Typesetting::right(2., Color::GREY));
        }
        let (width, least) = (body.width - 1.6, (LEAST_TEXT_MM / finish.scale()).min(TEXT_SIZE));
        let fields = face.fields(&facts, body.width);
        let room = body.height - fields.view.height;
        let boxed = self.boxed(&text);
        let needed = |size| if text.is_empty() { 0. } else { boxed.shaped.height(width, size) + 2. * GAP };
        let has_picture = self.picture(card.picture.as_ref()).is_some() && !finish.save_ink;
        // The picture gives way to the text, down to a strip; then the text shrinks; then the picture goes.
        let art = match room - needed(TEXT_SIZE) {
            spare if text.is_empty() && spare >= LEAST_ART / 2. => spare,
            spare if spare >= LEAST_ART => spare.min(body.height * 0.58),
            _ if room - needed(least.max(TEXT_SIZE * 0.75)) >= LEAST_ART => LEAST_ART,
            _ if has_picture && room - needed(least) >= LEAST_ART / 2. => LEAST_ART.min(room - needed(least)),
            _ => 0.,
        };
        let art = body.take_top(art);
        self.art(&mut face.drawing, rules, index, now, art, finish.save_ink);
        face.status(now, &facts, art);
        // Many fields shrink together, and leave the text at least a third.
        let most = body.height - needed(least).min(body.height / 3.);
        let shrink = (most / fields.view.height).min(1.);
        if shrink < 1. && shrink * finish.scale() < LEAST_FIELD_SCALE {
            face.drawing.cut.push("its fields".into());
        }
        let place = body.take_top(fields.view.height * shrink).inset(body.width * (1. - shrink) / 2., 0.);
        face.drawing.inset(fields, place);
        let setting = Typesetting { least, ..Typesetting::left(TEXT_SIZE, Color::INK) };
        self.write_boxed(&mut face.drawing, &boxed, body.inset(0.8, GAP / 2.), setting);
        if has_picture && art.height == 0. {
            face.drawing.cut.push("its picture".into());
        }
        face.drawing
    }

    /// The card's picture, or else a pattern with its symbol or its initial.
    pub(super) fn art(
        &self,
        drawing: &mut Drawing,
        rules: &Ruleset,
        index: usize,
        now: &Now,
        area: Area,
        save_ink: bool,
    ) {
        let (card, color) = (&rules.cards[index], self.color_of(rules, index, now));
        if area.height <= 0. {
            return;
        }
        if let Some(tile) = self.tile_with_edges(rules, index, now, save_ink) {
            drawing.inset(tile, area.square(0.96));
            return;
        }
        if !save_ink {
            if let Some(picture) = self.picture(card.picture.as_ref()) {
                drawing.picture(picture, area, true);
                return;
            }
            pattern::draw(drawing, &card.id, area, color);
        }
        let medal = area.square(if save_ink { 0.55 } else { 0.8 });
        let medal = medal.square((34. / medal.width).min(1.));
        drawing.outlined(medal.circle(), Color::WHITE, color.lighter(0.3), medal.width / 50.);
        match self.style(rules, index, now).symbol.iter().flatten().next() {
            Some(symbol) => self.draw_symbol(drawing, symbol, medal.square(0.66), color.deep()),
            None => self.draw_initial(drawing, &rules.say(&card.name), medal.square(0.45), color.deep()),
        }
    }

    /// As a shape, so that it is no part of the text that is searched or copied.
    fn draw_initial(&self, drawing: &mut Drawing, name: &str, area: Area, ink: Color) {
        let initial = name.chars().find(|c| c.is_alphanumeric()).and_then(|c| c.to_uppercase().next());
        if let Some(path) = initial.and_then(|c| super::symbol::character(c, &self.fonts)) {
            super::symbol::Icon::of_path(path).draw(drawing, area, ink);
        }
    }

    /// Of one card, which may have another side or its kind's own back; or else of the game.
    pub fn back(&self, rules: &Ruleset, card: Option<usize>, finish: Finish) -> Drawing {
        if let Some(other) = card.and_then(|card| other_side(rules, card)) {
            return self.face(rules, other, &Now::default(), finish);
        }
        let spec = card.and_then(|card| self.styles[card].back.as_ref()).unwrap_or(&self.spec.back);
        let color = spec.color.or(self.spec.back.color).unwrap_or(Color::hex(0x27405c));
        let (mut drawing, area) = finish.blank(&rules.say("A card, face down"), color);
        let (ground, ink) = if finish.save_ink { (Color::WHITE, color.deep()) } else { (color, color.ink()) };
        if let Some(picture) = self.picture(spec.picture.as_ref()).filter(|_| !finish.save_ink) {
            drawing.picture(picture, drawing.view, true);
            return drawing;
        }
        let field = area.inset(5., 5.);
        if !finish.save_ink {
            drawing.inset(lattice(field, color.mix(ink, 0.14)), field);
        }
        drawing.stroke(field.rounded(0.6), ground.mix(ink, 0.7), 0.5);
        let plate = field.square(0.84);
        drawing.outlined(plate.circle(), ground, ground.mix(ink, 0.7), 0.5);
        let mut middle = plate.inset(plate.width * 0.13, plate.height * 0.16);
        if let Some(symbol) = &spec.symbol {
            self.draw_symbol(&mut drawing, symbol, middle.take_top(middle.height * 0.56), ink);
            middle = middle.inset(1., 0.6);
        }
        let title = Rich::new(&rules.say(spec.title.as_ref().unwrap_or(&rules.title)), Emphasis::BOLD);
        self.write(&mut drawing, &title, middle, Typesetting { least: 2., ..Typesetting::centred(5., ink) });
        drawing
    }

    /// Tells which cards have the same back.
    pub fn has_own_back(&self, rules: &Ruleset, card: usize) -> bool {
        self.styles[card].back.is_some() || other_side(rules, card).is_some()
    }

    /// A value in a disc, with its label beneath or else what was printed.
    pub(super) fn badge(&self, drawing: &mut Drawing, fact: &Fact, area: Area, color: Color) {
        let (disc, unit) = (area.square(1.), area.square(1.).width / 10.);
        let ground = if fact.was.is_some() { Color::HIGHLIGHT } else { Color::WHITE };
        drawing.outlined(disc.circle(), ground, color.deep().darker(0.15), 0.3 * unit);
        let label = fact.past().unwrap_or(fact.label.clone());
        let mut inside = disc.inset(1.3 * unit, 0.9 * unit);
        if !label.is_empty() {
            let strip = inside.take_bottom(2.9 * unit).inset(0.2 * unit, 0.3 * unit);
            self.write(
                drawing,
                &Rich::new(&label, Emphasis::PLAIN),
                strip,
                Typesetting { down: 0., ..Typesetting::centred(1.9 * unit, Color::INK) },
            );
        }
        match fact.values.as_slice() {
            [only]
                if !fact.in_doubt
                    && let Some(symbol) = &only.symbol =>
            {
                self.draw_symbol(drawing, symbol, inside.square(0.85), only.color.unwrap_or(color).deep())
            }
            _ => {
                let setting =
                    Typesetting { least: 1.5 * unit, ..Typesetting::centred(5.6 * unit, color.deep().darker(0.2)) };
                self.write(drawing, &Rich::new(&fact.text(), Emphasis::BOLD), inside.inset(0., -0.4 * unit), setting)
            }
        }
    }
}

impl Face<'_> {
    fn write(&mut self, text: &Rich, area: Area, setting: Typesetting) {
        self.look.write(&mut self.drawing, text, area, setting);
    }

    /// What to write with on the frame.
    fn ink(&self) -> Color {
        if self.finish.save_ink { Color::INK } else { self.color.ink() }
    }

    fn heading(&mut self, name: &str, facts: &Facts, mut area: Area) {
        area.height -= 0.8;
        if let Some(fact) = &facts.left {
            self.look.badge(&mut self.drawing, fact, area.take_left(10.), self.color);
        }
        if let Some(fact) = &facts.right {
            self.look.badge(&mut self.drawing, fact, area.take_right(10.), self.color);
        }
        let mut area = area.inset(1.2, 0.);
        let across = if facts.left.is_some() && facts.right.is_some() { 0.5 } else { 0. };
        if let Some(subtitle) = facts.subtitle.as_ref().map(Fact::text).filter(|text| !text.is_empty() && text != name)
        {
            let setting = Typesetting { across, down: 0., least: 1.6, ..Typesetting::left(2.6, self.ink()) };
            self.write(&Rich::new(&subtitle, Emphasis::ITALIC), area.take_bottom(3.8), setting);
        }
        let setting = Typesetting { across, least: 2., ..Typesetting::left(4.6, self.ink()) };
        self.write(&Rich::new(name, Emphasis::BOLD), area, setting);
    }

    fn footing(&mut self, kind: &str, credit: &str, area: Area) {
        let (kind, mut area) = (Rich::new(kind, Emphasis::BOLD), area.inset(1., 0.));
        let room = (self.look.measure(&kind) * 2.2 + 2.).min(area.width * if credit.is_empty() { 1. } else { 0.4 });
        self.write(&kind, area.take_left(room), Typesetting::left(2.2, self.ink()));
        self.write(
            &Rich::new(credit, Emphasis::PLAIN),
            area,
            Typesetting { least: 1.4, ..Typesetting::right(1.9, self.ink()) },
        );
    }

    /// What the kind `shows`, over the picture, unless the fields say it all.
    fn status(&mut self, now: &Now, facts: &Facts, mut art: Area) {
        if let Some(shows) = now.shows.as_ref().filter(|_| facts.all().next().is_none() && art.height >= LEAST_ART) {
            let strip = art.take_bottom(11.).inset(6., 1.);
            self.drawing.outlined(strip.circle(), Color::WHITE, self.color.deep(), 0.4);
            self.write(&Rich::new(shows, Emphasis::BOLD), strip.inset(3., 0.), Typesetting::centred(6.5, Color::INK));
        }
    }

    /// Stats, tags and rows, as high as they need to be.
    fn fields(&self, facts: &Facts, width: f32) -> Drawing {
        let mut block = Face { drawing: Drawing::new(Area::sized(width, 0.)), ..*self };
        let mut rest = Area::sized(width, 0.);
        // As few rows as will do, evenly filled.
        let rows = facts.stats.len().div_ceil(STATS_ACROSS).max(1);
        let across = facts.stats.len().div_ceil(rows).max(1);
        for stats in facts.stats.chunks(across) {
            rest.take_top(GAP);
            let mut row = rest.take_top(STAT_HEIGHT).inset(-0.4, 0.);
            let each = row.width / stats.len() as f32;
            stats.iter().for_each(|fact| block.stat(fact, row.take_left(each).inset(0.4, 0.)));
        }
        block.tags(&facts.tags, &mut rest);
        rest.take_top(if facts.rows.is_empty() { 0. } else { GAP / 2. });
        facts.rows.iter().for_each(|fact| block.row(fact, &mut rest));
        block.drawing.view.height = rest.y + 0.1;
        block.drawing
    }

    /// A symbol and a gap, to start a line with.
    fn lead(&self, symbol: Option<&Word>) -> Rich {
        symbol.map(|name| self.look.symbol_sign(name).and(" ", Emphasis::PLAIN)).unwrap_or_default()
    }

    fn label(&self, fact: &Fact, text: &str) -> Rich {
        self.lead(fact.symbol.as_ref()).and(text, Emphasis::PLAIN)
    }

    /// A tinted shape, or just its outline to save ink.
    fn plate(&mut self, area: Area, radius: f32, color: Color, changed: bool) {
        if changed {
            self.drawing.outlined(area.inset(0.15, 0.15).rounded(radius), Color::HIGHLIGHT, Color::INK, 0.3);
        } else if self.finish.save_ink {
            self.drawing.stroke(area.inset(0.1, 0.1).rounded(radius), color.deep(), 0.15);
        } else {
            self.drawing.fill(area.rounded(radius), color.lighter(0.82));
        }
    }

    fn stat(&mut self, fact: &Fact, area: Area) {
        self.plate(area, 1.2, self.color, fact.was.is_some());
        let label = fact.was.as_ref().map_or(fact.label.clone(), |was| format!("{} (was {was})", fact.label));
        let mut inside = area.inset(0.6, 0.4);
        self.write(&self.label(fact, &label), inside.take_bottom(2.7), Typesetting::centred(2.1, Color::INK));
        let setting = Typesetting { least: 1.6, ..Typesetting::centred(4., self.color.deep().darker(0.3)) };
        self.write(&Rich::new(&fact.text(), Emphasis::BOLD), inside, setting);
    }

    fn tags(&mut self, facts: &[Fact], rest: &mut Area) {
        let mut line = Area::sized(0., 0.);
        for fact in facts {
            let shown = fact.values.iter().map(|value| {
                let text = self.lead(value.symbol.as_ref()).and(&value.text, Emphasis::BOLD);
                (text.and(fact.doubt(), Emphasis::BOLD), value.color.unwrap_or(self.color))
            });
            let was = fact.past().map(|was| (Rich::new(&was, Emphasis::ITALIC), self.color));
            let tags: Vec<_> = shown.chain(was).collect();
            let width = |text: &Rich| (self.look.measure(text) * TAG_SIZE + 3.).min(rest.width);
            let widths: Vec<_> = tags.iter().map(|(text, _)| width(text)).collect();
            // A field's tags stay together where they can.
            if widths.iter().map(|width| width + 0.8).sum::<f32>() - 0.8 > line.width {
                line.width = 0.;
            }
            for ((text, color), width) in tags.into_iter().zip(widths) {
                if width > line.width {
                    rest.take_top(GAP * 0.8);
                    line = rest.take_top(TAG_HEIGHT);
                }
                let tag = line.take_left(width);
                line.take_left(0.8);
                self.plate(tag, TAG_HEIGHT, color, fact.was.is_some());
                self.write(&text, tag.inset(1.2, 0.), Typesetting::centred(TAG_SIZE, color.deep().darker(0.3)));
            }
        }
    }

    fn row(&mut self, fact: &Fact, rest: &mut Area) {
        let label = self.label(fact, &fact.label);
        let was = fact.past().into_iter().map(|was| Rich::new(&format!(" ({was})"), Emphasis::PLAIN));
        let value = was.fold(self.look.markup(&fact.text(), Emphasis::BOLD), Rich::then);
        let label_width = (self.look.measure(&label) * ROW_SIZE + 2.).min(rest.width * 0.45);
        let height = self.look.boxed(&value).shaped.height(rest.width - 1.6 - label_width, ROW_SIZE).min(30.);
        let area = rest.take_top(height + 0.6);
        if fact.was.is_some() {
            self.plate(area, 0.6, self.color, true);
        }
        self.drawing.line((area.x, area.bottom()), (area.right(), area.bottom()), self.color.lighter(0.7), 0.12);
        let mut area = area.inset(0.8, 0.3);
        self.write(&label, area.take_left(label_width), Typesetting::left(ROW_SIZE, Color::GREY));
        self.write(&value, area, Typesetting::right(ROW_SIZE, Color::INK));
    }
}
