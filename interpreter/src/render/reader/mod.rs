//! From a game's merged `look.yaml` files to a [`Look`], with its pictures and fonts, and every name checked.

mod places;

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::board::Compass;
use super::color::{Color, not_a_color};
use super::drawing::Area;
use super::font::{Emphasis, Font, Fonts};
use super::look::{Look, Naming, TextLook, naming};
use super::picture::{self, Picture};
use super::row::CardRow;
use super::spec::{BackSpec, Badge, CompassSpec, FontSpec, LayerSpec, LookSpec, RowSpec, Size, Style, ZoneForm};
use super::style::{style_of, styled_vars};
use super::svg_file::SvgReader;
use super::symbol::{self, Figure, Icon, Layer, Paint, SHAPES};
use super::template::Template;
use super::tile::edges_by_number;
use crate::content::de;
use crate::content::files::Location;
use crate::content::node::Word;
use crate::content::spec::Per;
use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::rules::types::Type;
use crate::rules::{Card, Role, Ruleset, domain};

impl Look {
    pub fn load(rules: &Ruleset) -> Result<Self> {
        let (mut reader, files) = (LookReader::new(rules), &rules.origin.content.look);
        let spec = reader.spec()?;
        let mut look = reader.look(spec);
        reader.check_cues(&look);
        if reader.faults.iter().any(Diagnostic::is_error) {
            return Err(Error(reader.faults));
        }
        look.warnings = reader.faults;
        look.warnings.extend(files.sources.iter().filter_map(|(_, source)| source.encoding_warning()));
        look.files.extend(files.sources.iter().map(|(file, _)| file.clone()));
        Ok(look)
    }

    /// With no `look.yaml` laid, and without any picture that cannot be read.
    pub fn plain(rules: &Ruleset) -> Self {
        LookReader::new(rules).look(LookSpec::default())
    }
}

impl TextLook {
    /// A look that cannot be read says nothing; `check` says why.
    pub fn load(rules: &Ruleset) -> Self {
        let spec = LookReader::new(rules).spec().unwrap_or_default();
        let is_blank =
            |badge: &Badge| badge.label.as_deref() == Some("") && badge.color.is_none() && badge.symbol.is_none();
        let mut blank_marks = Vec::new();
        for (name, board) in spec.boards.iter() {
            let marks = board.marks.iter().filter(|(_, badge)| is_blank(badge));
            blank_marks.extend(marks.map(|(mark, _)| (name.text.clone(), mark.text.clone())));
        }
        let piles = spec.zones.iter().filter(|(_, form)| *form == ZoneForm::Pile).map(|(name, _)| name.text.clone());
        Self { rows: rows_of(rules, &spec), piles: piles.collect(), blank_marks }
    }
}

fn rows_of(rules: &Ruleset, spec: &LookSpec) -> Vec<CardRow> {
    spec.rows.iter().filter_map(|(name, row)| CardRow::new(rules, name, row)).collect()
}

struct LookReader<'r> {
    rules: &'r Ruleset,
    faults: Vec<Diagnostic>,
    /// By file, so that a picture is kept once however many cards name it.
    read: IndexMap<String, Option<Arc<Picture>>>,
}

impl<'r> LookReader<'r> {
    fn new(rules: &'r Ruleset) -> Self {
        Self { rules, faults: Vec::new(), read: IndexMap::new() }
    }

    fn spec(&mut self) -> Result<LookSpec> {
        let files = &self.rules.origin.content.look;
        if let Some(failure) = &files.failure {
            return Err(failure.clone());
        }
        self.faults.extend(files.faults.iter().cloned());
        Ok(files.merged.as_ref().and_then(|node| de::recover(node, &mut self.faults)).unwrap_or_default())
    }

    fn look(&mut self, spec: LookSpec) -> Look {
        let rules = self.rules;
        let covered = Vec::from_iter(rules.fields.iter().filter(|field| field.is_covered).map(|field| &*field.name));
        let styles = |ignored| rules.cards.values().map(|card| style_of(rules, &spec, card, ignored, &[])).collect();
        let mut files = Vec::new();
        let fonts = self.fonts(&spec.font, &mut files);
        let shape = |(name, data): (&str, _)| Some((name.into(), Icon::of_path(symbol::parse_path(data)?)));
        let mut look = Look {
            size: spec.size.unwrap_or(Size::POKER),
            compasses: spec.compass.iter().filter_map(|(name, compass)| self.compass(name, compass)).collect(),
            rows: rows_of(rules, &spec),
            warnings: Vec::new(),
            files,
            styles: styles(&[]),
            covered_styles: if covered.is_empty() { Vec::new() } else { styles(&covered) },
            styled_vars: styled_vars(rules, &spec),
            edge_words: edges_by_number(rules),
            charts: rules.boards.iter().map(|_| OnceLock::new()).collect(),
            symbols: SHAPES.into_iter().filter_map(shape).collect(),
            svg_reader: SvgReader::new(fonts.database()),
            fonts,
            pictures: FxHashMap::default(),
            templates: FxHashMap::default(),
            spec: LookSpec::default(),
        };
        for (name, layers) in spec.symbols.iter() {
            let layers: Vec<_> = layers.iter().filter_map(|layer| self.layer(layer, &mut look)).collect();
            look.symbols.insert(name.text.clone(), Icon(layers));
        }
        self.check(&spec, &mut look);
        for name in rules.cards.values().filter_map(|card| card.picture.as_ref()) {
            self.picture(name, &mut look);
        }
        look.spec = spec;
        self.try_templates(&look);
        look
    }

    fn check_cues(&mut self, look: &Look) {
        let cues = &self.rules.cues;
        self.faults.extend(cues.faults.iter().cloned());
        self.require_symbols(cues.all.iter().flat_map(|cue| &cue.symbol), look);
        for color in cues.all.iter().flat_map(|cue| &cue.color).filter(|color| Color::parse(color).is_none()) {
            self.faults.push(Diagnostic::error("wrong-value", not_a_color(color)).at(&color.span));
        }
    }

    /// Reads the file that a word names, and blames the word for what goes wrong.
    fn open<T>(&mut self, name: &Word, read: impl FnOnce(&mut Self, Location) -> Result<T>) -> Option<T> {
        let content = &self.rules.origin.content;
        let mut known = content.look.sources.iter().chain(&content.files);
        let named_in = known.find(|(_, source)| Arc::ptr_eq(source, &name.span.source)).map(|(file, _)| file.parent());
        let file = picture::locate(name, named_in.as_ref().unwrap_or(self.rules.folder()));
        match file.and_then(|file| read(self, file)) {
            Ok(content) => Some(content),
            Err(error) => {
                self.faults.extend(error.map(blame(name)).0);
                None
            }
        }
    }

    fn fonts(&mut self, spec: &FontSpec, files: &mut Vec<Location>) -> Fonts {
        let mut fonts = Fonts::default();
        for (name, style) in [&spec.regular, &spec.bold, &spec.italic, &spec.bold_italic].into_iter().zip(Emphasis::ALL)
        {
            fonts.own.extend(name.as_ref().and_then(|name| self.font(name, Some(style), files)));
        }
        for name in &spec.fallback {
            fonts.fallback.extend(self.font(name, None, files));
        }
        fonts
    }

    fn font(&mut self, name: &Word, style: Option<Emphasis>, files: &mut Vec<Location>) -> Option<Arc<Font>> {
        self.open(name, |_, file| {
            files.push(file.clone());
            let fault = Diagnostic::error("wrong-font", format!("cannot read the font `{file}`"));
            let font = Font::parse(Arc::new(file.bytes()?), style);
            Ok(Arc::new(font.ok_or_else(|| fault.help("use a TrueType or OpenType file (.ttf or .otf)"))?))
        })
    }

    /// A picture that is not there yet is only a warning, so that a game can be played before it is drawn.
    fn picture(&mut self, name: &Word, look: &mut Look) -> Option<Arc<Picture>> {
        let picture = self.open(name, |reader, file| {
            if let Some(known) = reader.read.get(&file.to_string()) {
                return Ok(known.clone());
            }
            let picture = Picture::read(&file, &look.svg_reader).map(super::shared_pictures::share);
            let warnings = picture.iter().flat_map(|picture| picture.warnings());
            reader.faults.extend(warnings.cloned().map(blame(name)));
            reader.read.insert(file.to_string(), picture.as_ref().ok().cloned());
            look.files.push(file);
            let softened = |fault: Diagnostic| match fault.code {
                "missing-file" => Diagnostic { severity: Severity::Warning, code: "missing-picture", ..fault },
                _ => fault,
            };
            picture.map(Some).map_err(|error| error.map(softened))
        })??;
        look.pictures.insert(naming(name), picture.clone());
        Some(picture)
    }

    fn layer(&mut self, spec: &LayerSpec, look: &mut Look) -> Option<Layer> {
        let wrong = |word: &Word, message: String| Diagnostic::error("wrong-symbol", message).at(&word.span);
        let draw = &spec.draw;
        let paint = match spec.color.as_ref().map(|word| (word, Color::parse(word))) {
            None => Paint::Ink,
            Some((_, Some(color))) => Paint::Own(color),
            Some((word, _)) if &**word == "light" => Paint::Light,
            Some((word, _)) if &**word == "dark" => Paint::Dark,
            Some((word, _)) => {
                self.faults.push(wrong(word, not_a_color(word)));
                Paint::Ink
            }
        };
        let at = match *Vec::from_iter(spec.at.iter().map(|&number| number as f32)) {
            [x, y, side] => Area::around((x, y), side, side),
            [x, y, width, height] => Area::around((x, y), width, height),
            [] => Area::sized(100., 100.),
            _ => {
                let fault = wrong(draw, "`at` takes three or four numbers".into());
                self.faults.push(fault.help("write `at: [x, y, width]`, out of 100"));
                Area::sized(100., 100.)
            }
        };
        let shape = SHAPES.iter().find(|(name, _)| *name == &**draw).map(|(_, data)| *data);
        let is_file = [".svg", ".png", ".jpg", ".jpeg", ".webp"].iter().any(|end| draw.to_lowercase().ends_with(end));
        let figure = match *Vec::from_iter(draw.chars().filter(|&c| c != '\u{fe0f}')) {
            _ if is_file => Ok(Figure::Picture(self.picture(draw, look)?)),
            [c] => symbol::character(c, &look.fonts).map(Figure::Path).ok_or_else(|| {
                wrong(draw, format!("no font here has `{c}`")).help("name a `font` that has it, or use a picture")
            }),
            _ => symbol::parse_path(shape.unwrap_or(draw)).map(Figure::Path).ok_or_else(|| {
                wrong(draw, "this is not a shape, one character, a picture's file or an SVG path".into())
                    .suggest(draw, SHAPES.map(|(name, _)| name))
            }),
        };
        match figure {
            Ok(figure) => Some(Layer { figure, paint, line: spec.line.map(|width| width as f32), at }),
            Err(fault) => {
                self.faults.push(fault);
                None
            }
        }
    }

    fn compass(&mut self, name: &Word, spec: &CompassSpec) -> Option<Compass> {
        let vars = &self.rules.vars;
        let fitting = vars.iter().filter(|(_, var)| var.per == Per::Game && matches!(var.ty, Type::Text(_)));
        self.require("variable that holds a direction", name, fitting.map(|(name, _)| name));
        Some(Compass { var: vars.get_index_of(&**name)?, symbol: spec.symbol.text.clone(), opposite: spec.opposite })
    }

    fn require<S: AsRef<str>>(&mut self, noun: &str, name: &Word, known: impl IntoIterator<Item = S>) {
        let known = Vec::from_iter(known);
        let is_top = self.rules.origin.content.look.is_on_top(&name.span);
        if is_top && known.iter().all(|known| known.as_ref() != &**name) {
            let fault = Diagnostic::error("unknown-name", format!("there is no {noun} `{name}`"));
            self.faults.push(fault.at(&name.span).suggest(name, known));
        }
    }

    fn require_symbols<'w>(&mut self, names: impl IntoIterator<Item = &'w Word>, look: &Look) {
        names.into_iter().for_each(|name| self.require("symbol", name, look.symbols.keys()));
    }

    /// Where the field lists its values, these must be among them.
    fn require_values<T>(&mut self, field: &Word, values: &[(Word, T)]) {
        let rules = self.rules;
        let of_cards = rules.fields.iter().filter(|known| known.name == field.text).map(|known| &known.ty);
        let of_cells = rules.cell_fields.get(&**field).map(|known| &known.ty);
        let domains = of_cards.chain(of_cells).map(|ty| match ty.scalar() {
            Type::Text(Some(domain)) => Some(domain_texts(rules, *domain)),
            _ => None,
        });
        if let Some(known) = domains.collect::<Option<Vec<_>>>().filter(|domains| !domains.is_empty()) {
            values.iter().for_each(|(value, _)| self.require(&format!("`{field}` called"), value, known.concat()));
        }
    }

    /// Every name in the look must stand for something.
    fn check(&mut self, spec: &LookSpec, look: &mut Look) {
        let rules = self.rules;
        let symbols = |badges: &[(Word, Badge)]| Vec::from_iter(badges.iter().filter_map(|(_, b)| b.symbol.clone()));
        self.check_back(&spec.back, look);
        self.require_symbols(spec.compass.iter().map(|(_, compass)| &compass.symbol), look);
        for (name, field) in spec.fields.iter() {
            self.require("field", name, rules.fields.iter().map(|field| &field.name).chain(rules.cell_fields.keys()));
            self.require_values(name, &field.values);
            self.require_symbols(symbols(&field.values).iter().chain(&field.symbol), look);
        }
        for (name, style) in spec.kinds.iter() {
            self.require("kind", name, rules.kinds.keys());
            let kind = rules.kinds.get_index_of(&**name);
            self.check_style(style, &Vec::from_iter(rules.cards.values().filter(|card| Some(card.kind) == kind)), look);
        }
        for (name, style) in spec.cards.iter() {
            let card = rules.cards.get(&**name);
            if card.is_none() {
                self.require("card", name, rules.cards.keys());
            }
            self.check_style(style, card.as_slice(), look);
        }
        for (name, board) in spec.boards.iter() {
            self.check_board(name, board, look);
            board.marks.iter().for_each(|(mark, _)| self.require("mark", mark, domain_texts(rules, domain::MARK)));
            self.require_symbols(symbols(&board.marks).iter().chain(board.rings.iter().flat_map(|r| &r.symbol)), look);
        }
        spec.rows.iter().for_each(|(name, row)| self.check_row(name, row));
        self.check_table(spec);
        for (word, edge) in spec.edges.iter() {
            self.require("edge of a tile called", word, &look.edge_words);
            self.require_symbols(&edge.symbol, look);
        }
    }

    fn check_row(&mut self, name: &Word, row: &RowSpec) {
        let rules = self.rules;
        self.require("zone", name, indexmap::IndexSet::<_>::from_iter(rules.zones.iter().map(|zone| &zone.name)));
        row.gaps.iter().for_each(|verb| self.require("action", verb, rules.actions.keys()));
        if let Some(caption) = &row.caption {
            let fields = rules.fields.iter().filter(|field| field.role == Role::Printed).map(|field| &field.name);
            self.require("field or option", caption, fields.chain(rules.options.keys()));
        }
        if ![0, 2].contains(&row.ends.len()) {
            let fault = Diagnostic::error("wrong-value", "a row has two `ends`");
            self.faults.push(fault.at(&name.span).help("write `ends: [Oldest, Newest]`"));
        }
    }

    fn check_back(&mut self, back: &BackSpec, look: &mut Look) {
        self.require_symbols(&back.symbol, look);
        if let Some(name) = &back.picture {
            self.picture(name, look);
        }
    }

    fn check_style(&mut self, style: &Style, cards: &[&Card], look: &mut Look) {
        let fields = cards.iter().flat_map(|card| &card.values).map(|&(field, _)| &self.rules.fields[field].name);
        let fields: indexmap::IndexSet<_> = fields.cloned().collect();
        if !cards.is_empty() {
            for name in style.placed().chain(style.by.iter().map(|(field, _)| field)) {
                self.require("field", name, &fields);
            }
        }
        self.require_symbols(style.symbol.iter().flatten(), look);
        style.back.iter().for_each(|back| self.check_back(back, look));
        if let Some(name) = &style.template {
            let template = self.open(name, |_, file| {
                look.files.push(file.clone());
                Ok(Template::new(file.source()?))
            });
            look.templates.extend(template.map(|template| (naming(name), template)));
        }
        for (field, styles) in style.by.iter() {
            self.require_values(field, styles);
            styles.iter().for_each(|(_, style)| self.check_style(style, cards, look));
        }
    }

    /// Fills each template in once, so that drawing it later cannot fail.
    fn try_templates(&mut self, look: &Look) {
        let mut users: IndexMap<Naming, (&Word, Vec<usize>)> = IndexMap::new();
        for (card, name) in look.styles.iter().enumerate().filter_map(|(card, s)| Some((card, s.template.as_ref()?))) {
            users.entry(naming(name)).or_insert((name, Vec::new())).1.push(card);
        }
        for (key, (name, cards)) in users {
            let faults = look.templates.get(&key).map(|template| template.check(look, self.rules, &cards));
            self.faults.extend(faults.into_iter().flatten().map(blame(name)));
        }
    }
}

/// Points a fault that has no place of its own at the word that names its file.
fn blame(name: &Word) -> impl Fn(Diagnostic) -> Diagnostic {
    |fault| if fault.span.is_some() { fault } else { fault.at(&name.span) }
}

fn domain_texts(rules: &Ruleset, domain: usize) -> Vec<&str> {
    rules.domains[domain].values.iter().map(|&value| &*rules.texts[value as usize]).collect()
}
