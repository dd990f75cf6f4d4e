//! The rules and the credits as pages: Markdown's headings, paragraphs, lists, tables and pictures.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::galley::Galley;
use super::{Job, Paper};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Error, Source, Span};
use crate::engine::show::constant;
use crate::render::{Drawing, Emphasis, Look, Picture, Rich, in_words};
use crate::rules::{GameOption, Ruleset};

const RULES_SIZE: f32 = 3.5;
const CREDITS_SIZE: f32 = 2.5;

/// With a warning for all that is left out.
pub(super) fn pages(job: &Job, paper: Paper) -> (Vec<Drawing>, Vec<Diagnostic>) {
    let rules = job.rules;
    let (mut galley, mut warnings) = (Galley::new(job.look, paper), Vec::new());
    let mut read = |file: &Location| {
        let left_out = |error: Error| {
            warnings.push(Diagnostic::warning("left-out", format!("`{file}` is left out")).note(error.summary()));
        };
        Some((file.parent(), file.source().map_err(left_out).ok()?))
    };
    let rules_file = rules.rules_file().and_then(|file| read(&file));
    let mut sources: IndexMap<String, (Location, Arc<Source>)> = IndexMap::new();
    let beside = rules.origin.content.files.iter().filter_map(|(file, _)| file.parent().inside("SOURCES.md").ok());
    let beside = IndexMap::<_, _>::from_iter(beside.filter(Location::is_file).map(|file| (file.to_string(), file)));
    for (folder, source) in beside.values().filter_map(read) {
        sources.entry(source.text.clone()).or_insert((folder, source));
    }

    match &rules_file {
        Some((folder, source)) => warnings.extend(Markdown::set(&mut galley, job.look, folder, source, RULES_SIZE)),
        None => set_summary(&mut galley, job),
    }
    // The rules text cannot know what a mod or a flag has set.
    if !rules.options.is_empty() {
        galley.heading(&Rich::new("Options in this printing", Emphasis::BOLD), CREDITS_SIZE * 1.8);
        galley.table(
            &Vec::from_iter(rules.options.iter().map(|(name, option)| option_row(rules, name, option))),
            CREDITS_SIZE * 1.2,
        );
    }
    set_credits(&mut galley, job);
    for (folder, source) in sources.values() {
        warnings.extend(Markdown::set(&mut galley, job.look, folder, source, CREDITS_SIZE));
    }
    (galley.pages, warnings)
}

/// What a ruleset with no rules text says of itself.
fn set_summary(galley: &mut Galley, job: &Job) {
    let rules = job.rules;
    galley.heading(&Rich::new(&rules.title, Emphasis::BOLD), RULES_SIZE * 1.8);
    let about = format!("{} For {}.", rules.about, rules.players);
    galley.plain_paragraph(&Rich::new(about.trim(), Emphasis::PLAIN), RULES_SIZE);
    for (name, action) in &rules.actions {
        let Some(text) = &action.text else { continue };
        let line = Rich::new(&format!("{name}: "), Emphasis::BOLD).then(job.look.markup(text, Emphasis::PLAIN));
        galley.plain_paragraph(&line, RULES_SIZE);
    }
}

/// Each credit once, with the cards that have it.
fn set_credits(galley: &mut Galley, job: &Job) {
    let mut credits: IndexMap<&str, Vec<&str>> = IndexMap::new();
    for card in job.cards.iter().map(|printed| &job.rules.cards[printed.card]) {
        if let Some(credit) = &card.credit {
            credits.entry(credit).or_default().push(&card.name);
        }
    }
    if !credits.is_empty() {
        galley.heading(&Rich::new("Credits", Emphasis::BOLD), CREDITS_SIZE * 1.8);
    }
    for (credit, names) in credits {
        let line = Rich::new(credit, Emphasis::BOLD).and(&format!(": {}", names.join(", ")), Emphasis::PLAIN);
        galley.plain_paragraph(&line, CREDITS_SIZE);
    }
}

fn option_row(rules: &Ruleset, name: &str, option: &GameOption) -> Vec<Rich> {
    let value = match option.ty.item().filter(|item| item.item().is_some()) {
        Some(inner) => {
            Vec::from_iter(rules.constants.get(&option.value).iter().map(|&list| constant(rules, list, inner)))
                .join("\n")
        }
        None => constant(rules, option.value, &option.ty),
    };
    let about = option.text.as_deref().unwrap_or("");
    let name = in_words(name);
    vec![Rich::new(&name, Emphasis::ITALIC), Rich::new(&value, Emphasis::BOLD), Rich::new(about, Emphasis::PLAIN)]
}

/// One Markdown file being set.
struct Markdown<'a, 'look> {
    galley: &'a mut Galley<'look>,
    look: &'a Look,
    /// Where its pictures are looked for.
    folder: &'a Location,
    source: &'a Arc<Source>,
    size: f32,
    /// Of the block so far.
    text: Rich,
    open: Vec<TagEnd>,
    /// For each open list, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    bullet: Option<Rich>,
    rows: Vec<Vec<Rich>>,
    /// The address of the open link, which paper has to spell out.
    address: Option<String>,
    /// Whether the words that describe the open picture are not needed, as it is drawn.
    is_picture_drawn: bool,
    /// Those of the block so far, which come after it.
    waiting: Vec<Arc<Picture>>,
    /// By the name that the file gives, so that each is read and warned of once.
    pictures: IndexMap<String, Option<Arc<Picture>>>,
    warnings: Vec<Diagnostic>,
}

impl<'a, 'look> Markdown<'a, 'look> {
    fn set(
        galley: &'a mut Galley<'look>,
        look: &'a Look,
        folder: &'a Location,
        source: &'a Arc<Source>,
        size: f32,
    ) -> Vec<Diagnostic> {
        let mut markdown = Self {
            galley,
            look,
            folder,
            source,
            size,
            text: Rich::default(),
            open: Vec::new(),
            lists: Vec::new(),
            bullet: None,
            rows: Vec::new(),
            address: None,
            is_picture_drawn: false,
            waiting: Vec::new(),
            pictures: IndexMap::new(),
            warnings: Vec::new(),
        };
        let events = Parser::new_ext(&source.text, Options::ENABLE_TABLES).into_offset_iter();
        for (event, place) in TextMergeWithOffset::new(events) {
            markdown.take(event, place);
        }
        markdown.end_block();
        markdown.warnings
    }

    fn style(&self) -> Emphasis {
        let bold = self.open.iter().any(|tag| matches!(tag, TagEnd::Strong | TagEnd::Heading(_) | TagEnd::TableHead));
        Emphasis { bold, italic: self.open.iter().any(|tag| matches!(tag, TagEnd::Emphasis | TagEnd::Image)) }
    }

    fn add(&mut self, more: Rich) {
        if !self.is_picture_drawn {
            self.text = std::mem::take(&mut self.text).then(more);
        }
    }

    fn take(&mut self, event: Event, place: Range<usize>) {
        let style = self.style();
        match event {
            Event::Text(words) => self.add(self.look.with_symbols(&words, style)),
            Event::Html(html) | Event::InlineHtml(html) => self.html(&html, place),
            Event::Code(words) => self.add(Rich::new(&words, Emphasis { italic: true, ..style })),
            Event::SoftBreak => self.add(Rich::new(" ", style)),
            Event::HardBreak => self.add(Rich::new("\n", style)),
            Event::Rule => self.galley.rule(self.size),
            Event::Start(tag) => self.start(tag, place),
            Event::End(_) => self.end(),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag, place: Range<usize>) {
        if matches!(tag, Tag::List(_) | Tag::Paragraph | Tag::CodeBlock(_) | Tag::Heading { .. } | Tag::Table(_)) {
            self.end_block();
        }
        self.open.push(tag.to_end());
        match tag {
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let mut bullet = String::from("•");
                if let Some(Some(number)) = self.lists.last_mut() {
                    bullet = format!("{number}.");
                    *number += 1;
                }
                self.bullet = Some(Rich::new(&bullet, Emphasis::PLAIN));
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Image { dest_url, .. } => self.is_picture_drawn = self.picture(&dest_url, place),
            Tag::Link { link_type, dest_url, .. } if link_type != LinkType::Autolink && dest_url.contains("://") => {
                self.address = Some(dest_url.into_string());
            }
            _ => {}
        }
    }

    fn end(&mut self) {
        match self.open.pop() {
            Some(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock) => self.end_block(),
            Some(TagEnd::Heading(level)) => {
                let enlargement = if level == HeadingLevel::H1 { 1.8 } else { 1.25 };
                self.galley.heading(&std::mem::take(&mut self.text), self.size * enlargement);
                self.end_block();
            }
            Some(TagEnd::TableCell) => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(std::mem::take(&mut self.text));
                }
            }
            Some(TagEnd::Table) => {
                self.galley.table(&std::mem::take(&mut self.rows), self.size * 0.92);
                self.end_block();
            }
            Some(TagEnd::List(_)) => {
                self.lists.pop();
                self.galley.skip(self.size * 0.3);
            }
            Some(TagEnd::Image) => self.is_picture_drawn = false,
            Some(TagEnd::Link) => {
                if let Some(address) = self.address.take() {
                    self.add(Rich::new(&format!(" ({address})"), Emphasis::PLAIN));
                }
            }
            _ => {}
        }
    }

    fn end_block(&mut self) {
        if !self.text.is_empty() {
            let indent = self.lists.len().min(8) as f32 * self.size * 1.8;
            self.galley.paragraph(&std::mem::take(&mut self.text), self.size, indent, self.bullet.take());
        }
        for picture in std::mem::take(&mut self.waiting) {
            self.galley.picture(&picture, self.size);
        }
    }

    /// HTML is printed as it is written, but for its pictures.
    fn html(&mut self, html: &str, place: Range<usize>) {
        let mut rest = html;
        while let Some((before, name, after)) = split_at_picture(rest) {
            self.add(Rich::new(before, self.style()));
            self.picture(name, place.clone());
            rest = after.trim_start_matches('\n');
        }
        self.add(Rich::new(rest, self.style()));
    }

    /// Returns whether it will be drawn.
    fn picture(&mut self, name: &str, place: Range<usize>) -> bool {
        if !self.pictures.contains_key(name) {
            let read = self.read_picture(name, &Span::new(self.source, place));
            self.pictures.insert(name.into(), read);
        }
        self.waiting.extend(self.pictures[name].clone());
        self.pictures[name].is_some()
    }

    fn read_picture(&mut self, name: &str, place: &Span) -> Option<Arc<Picture>> {
        let left_out = Diagnostic::warning("left-out", "this picture is left out of the printed rules").at(place);
        if name.contains("://") || name.starts_with("data:") {
            self.warnings.push(left_out.help("save it as a file in the project, and give its path here"));
            return None;
        }
        // Markdown has no room for a space in a path.
        match self.look.read_picture(&name.replace("%20", " "), self.folder) {
            Ok(picture) => {
                self.warnings.extend(picture.warnings().iter().map(|warning| warning.clone().at(place)));
                Some(picture.into())
            }
            Err(error) => {
                let why = &error.0[0];
                self.warnings.push(Diagnostic { help: why.help.clone(), ..left_out.note(&why.message) });
                None
            }
        }
    }
}

/// What comes before the first `<img src="…">`, the name that it gives, and what comes after it.
fn split_at_picture(html: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = html.split_once("<img")?;
    let (tag, after) = rest.split_once('>')?;
    let quoted = tag.split_once("src=")?.1;
    let quote = quoted.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    Some((before, quoted[1..].split(quote).next()?, after))
}
