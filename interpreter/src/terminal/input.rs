//! Lines from a person at a keyboard, with editing and completion, or from a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::picker::Picker;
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
        let start = settled - picker.take(line[..settled].trim_start()).len();
        let commands = self.commands.iter().filter_map(|(usage, _)| usage.split(' ').next()).filter(|_| start == 0);
        let words = picker.options().into_iter().chain(commands).filter(|word| word.starts_with(&line[start..]));
        Ok((start, words.map(|word| format!("{} ", printable(word))).collect()))
    }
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
        Self { editor: is_terminal.then(|| Editor::with_config(config).ok()).flatten() }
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
