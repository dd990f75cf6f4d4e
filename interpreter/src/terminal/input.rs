//! Lines from a person at a keyboard, with editing and completion, or from a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use indexmap::IndexSet;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::picker::{DONE, Picker};
use crate::diagnostic::printable;

struct Completion {
    picker: Picker,
    commands: &'static [(&'static str, &'static str)],
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let (mut picker, line) = (self.picker.clone(), &line[..cursor]);
        // The last word is still being typed, even if it happens to be whole.
        let settled = line.rfind(' ').map_or(0, |space| space + 1);
        if picker.list().is_some() {
            return Ok(next_item(&picker, line, settled));
        }
        let start = settled - picker.take(line[..settled].trim_start()).len();
        if picker.list().is_some() {
            return Ok(next_item(&picker, line, start));
        }
        let commands = self.commands.iter().filter_map(|(usage, _)| usage.split(' ').next()).filter(|_| start == 0);
        let options = if picker.wide_range().is_some() { Vec::new() } else { picker.options() };
        let words = options.into_iter().chain(commands).filter(|word| word.starts_with(&line[start..]));
        Ok((start, words.map(|word| format!("{} ", printable(word))).collect()))
    }
}

/// Of a list that starts at `list_start`. No space follows an item, as `+` may.
fn next_item(picker: &Picker, line: &str, list_start: usize) -> (usize, Vec<String>) {
    let start = line.rfind('+').map_or(0, |plus| plus + 1).max(list_start);
    let mut items = picker.options();
    for named in line[list_start..start].split('+') {
        if let Some(at) = items.iter().position(|&item| item == named.trim()) {
            items.remove(at);
        }
    }
    if start == 0 {
        items.push(DONE);
    }
    let fitting = items.into_iter().filter(|item| item.starts_with(&line[start..]));
    (start, IndexSet::<_>::from_iter(fitting.map(|item| printable(item).to_string())).into_iter().collect())
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}

pub(super) struct Input {
    /// `None` for a pipe.
    editor: Option<Editor<Completion, DefaultHistory>>,
}

impl Input {
    pub fn new() -> Self {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { editor: if is_terminal { Editor::with_config(config).ok() } else { None } }
    }

    pub fn is_keyboard(&self) -> bool {
        self.editor.is_some()
    }

    /// False once a pipe has been read to its end.
    pub fn has_more(&self) -> io::Result<bool> {
        Ok(self.is_keyboard() || !io::stdin().lock().fill_buf()?.is_empty())
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub fn read(
        &mut self,
        prompt: &str,
        picker: &Picker,
        commands: &'static [(&'static str, &'static str)],
    ) -> io::Result<Option<String>> {
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(Completion { picker: picker.clone(), commands }));
            return match editor.readline(prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(other) => Err(io::Error::other(other)),
            };
        }
        let (mut output, mut bytes) = (io::stdout().lock(), Vec::new());
        write!(output, "{prompt}").and_then(|()| output.flush())?;
        let has_ended = io::Read::take(io::stdin().lock(), 1 << 20).read_until(b'\n', &mut bytes)? == 0;
        let line = crate::content::encoding::decode(&bytes);
        // A pipe does not echo, and the transcript should read as a sitting would.
        writeln!(output, "{}", printable(line.trim()))?;
        Ok((!has_ended).then_some(line))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::content::files::Location;
    use crate::content::memory::MemoryFiles;
    use crate::game::view::{Detail, Viewer};
    use crate::game::{Game, Setup};
    use crate::load::Variant;
    use crate::rules::Ruleset;

    #[test]
    fn tab_completes_the_items_of_a_list_one_by_one_and_lists_no_wide_range() {
        let actions = "{ pay: { args: { goods: { from: '[\"gold\", \"gold\", \"grain\"]', min: 1 }, tip: [5, 6] } }, \
                       bid: { args: { coins: 0..=500 } } }";
        let mut files = MemoryFiles::default();
        files.insert("rulesets/game/ruleset.yaml", format!("format: 1\nplayers: 1\nactions: {actions}"));
        let rules = Ruleset::load_named("game", &Variant::default(), &Location::working_directory(Arc::new(files)));
        let game = Game::new(rules.unwrap(), Setup::default()).unwrap();
        let picker = Picker::new(game.seen_by(Viewer::Referee).question(Detail::Stored));
        let (completion, history) = (Completion { picker, commands: &[] }, DefaultHistory::new());
        let complete = |line: &str| {
            let (start, words) = completion.complete(line, line.len(), &Context::new(&history)).unwrap();
            format!("{}|{}", &line[..start], words.join("|"))
        };
        assert_eq!(complete("pay g"), "pay |gold|grain");
        assert_eq!(complete("pay gold+gold+"), "pay gold+gold+|grain");
        assert_eq!(complete("pay grain+gold "), "pay grain+gold |5 |6 ");
        assert_eq!(complete("bid "), "bid |");
    }
}
