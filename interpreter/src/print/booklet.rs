//! The rules and the credits as pages: Markdown's headings, paragraphs, lists and tables.

use indexmap::{IndexMap, IndexSet};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{Job, Paper};
use crate::engine::show::constant;
use crate::render::{Area, Color, Drawing, Emphasis, LEADING, Look, Rich};
use crate::rules::{GameOption, Ruleset};

const MARGIN: f32 = 18.;
const RULES_SIZE: f32 = 3.5;
const CREDITS_SIZE: f32 = 2.5;

pub(super) fn pages(job: &Job, paper: Paper) -> Vec<Drawing> {
    let rules = job.rules;
    let mut flow = Galley { look: job.look, paper, pages: Vec::new(), rest: Area::sized(0., 0.) };
    match rules.rules_text() {
        Some(text) => flow.markdown(&text, RULES_SIZE),
        None => {
            // What the ruleset says of itself.
            flow.heading(&Rich::new(&rules.title, Emphasis::BOLD), RULES_SIZE * 1.8);
            let about = format!("{} For {}.", rules.about, rules.players);
            flow.paragraph(&Rich::new(about.trim(), Emphasis::PLAIN), RULES_SIZE, 0., None);
            for (name, text) in rules.actions.iter().filter_map(|(name, action)| Some((name, action.text.as_ref()?))) {
                let line = Rich::new(&format!("{name}: "), Emphasis::BOLD).then(job.look.markup(text, Emphasis::PLAIN));
                flow.paragraph(&line, RULES_SIZE, 0., None);
            }
        }
    }
    // The rules text cannot know what a mod or a flag has set.
    if !rules.options.is_empty() {
        flow.heading(&Rich::new("Options in this printing", Emphasis::BOLD), CREDITS_SIZE * 1.8);
        flow.table(
            &Vec::from_iter(rules.options.iter().map(|(name, option)| option_row(rules, name, option))),
            CREDITS_SIZE * 1.2,
        );
    }
    let mut credits: IndexMap<&str, Vec<&str>> = IndexMap::new();
    for card in job.cards.iter().map(|printed| &rules.cards[printed.card]) {
        card.credit.iter().for_each(|credit| credits.entry(credit).or_default().push(&card.name));
    }
    if !credits.is_empty() {
        flow.heading(&Rich::new("Credits", Emphasis::BOLD), CREDITS_SIZE * 1.8);
    }
    for (credit, names) in credits {
        let line = Rich::new(credit, Emphasis::BOLD).and(&format!(": {}", names.join(", ")), Emphasis::PLAIN);
        flow.paragraph(&line, CREDITS_SIZE, 0., None);
    }
    let beside = rules.origin.content.files.iter().filter_map(|(file, _)| file.parent().inside("SOURCES.md").ok());
    let sources: IndexSet<_> = beside.filter_map(|file| Some(file.source().ok()?.text.clone())).collect();
    sources.iter().for_each(|text| flow.markdown(text, CREDITS_SIZE));
    flow.pages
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
    vec![Rich::new(name, Emphasis::ITALIC), Rich::new(&value, Emphasis::BOLD), Rich::new(about, Emphasis::PLAIN)]
}

/// Text that runs down one page and on to the next.
struct Galley<'a> {
    look: &'a Look,
    paper: Paper,
    pages: Vec<Drawing>,
    rest: Area,
}

impl Galley<'_> {
    /// Turns the page if it has less room than this.
    fn need(&mut self, height: f32) {
        if self.rest.height < height {
            self.pages.push(self.paper.blank());
            self.rest = self.paper.area().inset(MARGIN, MARGIN);
        }
    }

    /// One line of each of several columns, which start at these distances from the margin.
    fn line<'r>(&mut self, columns: impl IntoIterator<Item = (f32, &'r Rich)>, size: f32) {
        self.need(size * LEADING);
        let area = self.rest.take_top(size * LEADING);
        let Some(page) = self.pages.last_mut() else { return };
        for (indent, text) in columns {
            self.look.write_line(page, text, (area.x + indent, area.y + size), size, Color::INK);
        }
    }

    fn width(&self) -> f32 {
        self.paper.area().width - 2. * MARGIN
    }

    fn paragraph(&mut self, text: &Rich, size: f32, indent: f32, mut bullet: Option<Rich>) {
        for line in self.look.wrap(text, (self.width() - indent) / size).0 {
            let bullet = bullet.take().unwrap_or_default();
            self.line([(indent - (self.look.measure(&bullet) + 0.5) * size, &bullet), (indent, &line)], size);
        }
        self.rest.take_top(size * if indent > 0. { 0.3 } else { 0.6 });
    }

    fn heading(&mut self, text: &Rich, size: f32) {
        self.rest.take_top(size * 0.6);
        self.need(size * 5.);
        self.paragraph(text, size, 0., None);
        self.rest.take_top(size * -0.3);
    }

    /// Narrow columns get what they ask for, and the others share the rest.
    fn table(&mut self, rows: &[Vec<Rich>], size: f32) {
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| self.look.measure(cell)).fold(0., f32::max)
        };
        let asked: Vec<f32> = (0..count).map(|column| (widest(column) + 1.2) * size).collect();
        let mut most = self.width();
        while asked.iter().map(|width| width.min(most)).sum::<f32>() > self.width() {
            most *= 0.97;
        }
        let starts: Vec<f32> =
            (0..=count).map(|column| asked[..column].iter().map(|width| width.min(most)).sum()).collect();
        for row in rows {
            let wrap = |(cell, width): (&Rich, &f32)| self.look.wrap(cell, width.min(most) / size - 1.).0;
            let cells: Vec<_> = row.iter().zip(&asked).map(wrap).collect();
            let lines = cells.iter().map(Vec::len).max().unwrap_or(0);
            self.need(lines.min(8) as f32 * size * LEADING);
            for index in 0..lines {
                self.line(starts.iter().zip(&cells).filter_map(|(&start, cell)| Some((start, cell.get(index)?))), size);
            }
            let (x, y) = self.rest.take_top(size * 0.5).centre();
            let left = x - self.width() / 2.;
            self.pages
                .last_mut()
                .into_iter()
                .for_each(|page| page.line((left, y), (left + starts[count], y), Color::GREY.lighter(0.6), 0.12));
        }
        self.rest.take_top(size * 0.6);
    }

    fn markdown(&mut self, source: &str, size: f32) {
        let (mut text, mut open) = (Rich::default(), Vec::new());
        let (mut numbers, mut bullet, mut rows) = (Vec::<Option<u64>>::new(), None, Vec::<Vec<Rich>>::new());
        for event in pulldown_cmark::TextMergeStream::new(Parser::new_ext(source, Options::ENABLE_TABLES)) {
            let bold = open.iter().any(|tag| matches!(tag, TagEnd::Strong | TagEnd::Heading(_) | TagEnd::TableHead));
            let style = Emphasis { bold, italic: open.contains(&TagEnd::Emphasis) };
            let ends_block = matches!(
                event,
                Event::Start(Tag::List(_) | Tag::Paragraph | Tag::CodeBlock(_) | Tag::Heading { .. } | Tag::Table(_))
                    | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock)
            );
            if ends_block && !text.is_empty() {
                let indent = numbers.len().min(8) as f32 * size * 1.8;
                self.paragraph(&std::mem::take(&mut text), size, indent, bullet.take());
            }
            match event {
                Event::Text(words) => text = text.then(self.look.with_symbols(&words, style)),
                Event::Html(words) | Event::InlineHtml(words) => text = text.and(&words, style),
                Event::Code(words) => text = text.and(&words, Emphasis { italic: true, ..style }),
                Event::SoftBreak => text = text.and(" ", style),
                Event::HardBreak => text = text.and("\n", style),
                Event::Start(tag) => {
                    open.push(tag.to_end());
                    match (tag, numbers.last_mut()) {
                        (Tag::List(first), _) => numbers.push(first),
                        (Tag::Item, Some(Some(number))) => {
                            bullet = Some(Rich::new(&format!("{number}."), Emphasis::PLAIN));
                            *number += 1;
                        }
                        (Tag::Item, _) => bullet = Some(Rich::new("•", Emphasis::PLAIN)),
                        (Tag::TableHead | Tag::TableRow, _) => rows.push(Vec::new()),
                        _ => {}
                    }
                }
                Event::End(_) => match open.pop() {
                    Some(TagEnd::Heading(HeadingLevel::H1)) => self.heading(&std::mem::take(&mut text), size * 1.8),
                    Some(TagEnd::Heading(_)) => self.heading(&std::mem::take(&mut text), size * 1.25),
                    Some(TagEnd::TableCell) => {
                        rows.last_mut().into_iter().for_each(|row| row.push(std::mem::take(&mut text)))
                    }
                    Some(TagEnd::Table) => self.table(&std::mem::take(&mut rows), size * 0.92),
                    Some(TagEnd::List(_)) => {
                        numbers.pop();
                        self.rest.take_top(size * 0.3);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
    }
}
