//! A file with a mark where the cursor is. The mark makes a word of what is half typed or not typed at all, and wherever
//! the loader and the checker meet it, they know what could stand there.

use super::Editor;
use super::document::{Crumb, Document, FileSort, Scalar, is_in_id};
use super::files::Treatment;
use super::keys::Expected;
use super::mend::closers;
use super::study::StudiedGame;
use crate::content::project::GamePlaces;
use crate::content::yaml;
use crate::diagnostic::{Source, Span};
use crate::syntax::mend::CURSOR_MARK;

pub(super) struct MarkedFile {
    pub document: Document,
    sort: FileSort,
    game: Option<GamePlaces>,
    treatment: Treatment,
    /// In which the file has its marked text.
    pub editor: Editor,
}

fn has_mark(scalar: &Scalar) -> bool {
    scalar.text.contains(CURSOR_MARK)
}

impl MarkedFile {
    /// `None` in a file that is not ours, and where no key or value can stand.
    pub fn at(editor: &Editor, cursor: &Span) -> Option<Self> {
        let (sort, game) = editor.identify(&cursor.source.name)?;
        let treatment = editor.treatment_at(cursor, game.as_ref(), None);
        let source =
            if sort == FileSort::Functions { cursor.source.clone() } else { treatment.abridged(&cursor.source) };
        let readings = Vec::from_iter(
            readings(&source.text, cursor.start as usize, sort)?.map(|text| Source::new(&source.name, &text)),
        );
        // Other lines are mended only if no reading of this one will do.
        let sound = readings.iter().filter(|source| sort == FileSort::Functions || yaml::parse(source).is_ok());
        let mut documents = sound.chain(&readings).map(|source| Document::of(source, sort));
        let document = documents.find(|document| document.find(is_marked_rightly).is_some())?;
        let marked = Self { document, sort, game, treatment, editor: editor.clone() };
        Some(marked.with_source_of_document())
    }

    fn with_source_of_document(mut self) -> Self {
        let source = self.document.source();
        self.editor.open.insert(source.name.clone(), source.clone());
        self
    }

    /// With the mark at an earlier offset.
    pub fn moved_back_to(self, offset: usize) -> Self {
        let source = self.document.source();
        let mut text = source.text.replacen(CURSOR_MARK, "x", 1);
        text.insert_str(text.floor_char_boundary(offset), CURSOR_MARK);
        Self { document: Document::of(&Source::new(&source.name, &text), self.sort), ..self }.with_source_of_document()
    }

    pub fn name(&self) -> &str {
        &self.document.source().name
    }

    pub fn scalar(&self) -> Option<(Scalar<'_>, Vec<Crumb<'_>>)> {
        self.document.find(has_mark)
    }

    /// A script that no game reaches, such as a scenario's, is checked as one that stands alone.
    pub fn study(&self) -> Option<StudiedGame> {
        let content = StudiedGame::read(self.game.as_ref()?, &self.editor.files(self.treatment.clone()))?;
        let is_script = |scalar: &Scalar| matches!(scalar.expected, Expected::Script | Expected::Choices);
        let script = self.scalar().map(|(scalar, _)| scalar).filter(is_script).map(|scalar| scalar.snippet());
        Some(StudiedGame::of(content, script.as_slice()))
    }
}

/// A `:` that was added to make a key of the mark must not have gone into a text.
fn is_marked_rightly(scalar: &Scalar) -> bool {
    has_mark(scalar) && !scalar.text.contains(AS_KEY)
}

/// Nothing that is typed looks like this.
const AS_KEY: &str = ":  ~";

/// The text with the mark in it, in each way that the cursor's line could be meant, the likeliest first.
fn readings(text: &str, cursor: usize, sort: FileSort) -> Option<impl Iterator<Item = String>> {
    let (before, after) = text.split_at_checked(cursor)?;
    let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
    let (rest_of_line, below) = after.split_at(after.find('\n').unwrap_or(after.len()));
    // A scenario has keys such as `p1.hand`. Elsewhere that would be a script.
    let is_lone_word = |text: &str| text.chars().all(|c| is_in_id(c) || (c == '.' && sort == FileSort::Scenario));
    let may_be_key = is_lone_word(line.trim_start_matches([' ', '-'])) && is_lone_word(rest_of_line.trim_end());
    let as_key = may_be_key.then(|| format!("{before}{CURSOR_MARK}{AS_KEY}{below}"));
    let as_it_is = format!("{before}{CURSOR_MARK}{after}");
    let closed = format!("{before}{CURSOR_MARK}{}{below}", closers(&format!("{line}{CURSOR_MARK}")));
    Some(as_key.into_iter().chain([as_it_is, closed]))
}
