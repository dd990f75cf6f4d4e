//! One sitting at the terminal: whose turn it is, what each person may see, and their commands.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::input::Input;
use super::options::{self, OPTIONS_SHOWN, how_many};
use super::picker::{DONE, Picker};
use super::style::{self, BOLD, DIM, line, padded, wrapped};
use super::{designer, row, table, tiles};
use crate::bots::Bot;
use crate::diagnostic::Error;
use crate::game::Game;
use crate::game::save::{SaveDestination, Seating};
use crate::game::view::{CardPointer, Detail, Filling, Ground, LineKind, LogLine, Sentence, View, Viewer};
use crate::render::TextLook;
use crate::rules::Argument;
use crate::table::ids::{Seat, Thing};

const COMMANDS: &[(&str, &str)] = &[
    ("help", "these commands, and the rules"),
    ("table", "everything on the table, in full"),
    ("score", "the score as it stands, item by item"),
    ("back", "drop the last word or item that you picked"),
    ("undo", "take back your last move"),
    ("why MOVE", "what forbids a move"),
    ("? EXPRESSION", "the value of an expression, secret or not"),
    ("scenario NAME", "keep the game so far as a test"),
    ("concede", "give up"),
    ("quit", "leave the game"),
];
/// Lines of the log that remind people of a game that they take up again.
const RECAP: usize = 20;

pub(crate) struct Session {
    game: Game,
    look: TextLook,
    /// A person's seat is `None`.
    seats: Vec<Option<Bot>>,
    input: Input,
    /// When time is up, and the move that says so.
    deadline: Option<(Instant, String)>,
    /// The person at the keyboard.
    present: Option<Seat>,
    /// How much of the log each seat has been shown.
    read: Vec<usize>,
    /// Whether some zone is hidden, or somebody has had to choose in secret.
    has_secrets: bool,
    /// False once a script has failed, or the game could not be saved.
    is_sound: bool,
    /// The move that made a script fail, until another is made.
    failed: Option<String>,
    /// Where the game is written after every move.
    save_file: Option<SaveDestination>,
}

fn say(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout().lock(), "{text}")
}

/// A typed line with single spaces, or the option that it is the letter of. A list reads its own letters.
fn spelt_out(picker: &Picker, typed: &str) -> String {
    let typed = Vec::from_iter(typed.split_whitespace()).join(" ");
    let options = picker.options();
    if picker.list().is_some() || options.contains(&typed.as_str()) {
        return typed;
    }
    match (0..options.len().min(OPTIONS_SHOWN)).find(|&index| Picker::key(index) == typed) {
        Some(index) => options[index].into(),
        None => typed,
    }
}

fn usage_of(argument: &Argument) -> String {
    format!(" <{}{}>", argument.name, if argument.several.is_some() { "+…" } else { "" })
}

impl Session {
    /// `time` is what is left on the ruleset's clock, if that is to run.
    pub fn new(
        game: Game,
        seats: Vec<Option<Bot>>,
        time: Option<Duration>,
        save_file: Option<SaveDestination>,
    ) -> Self {
        let clock = time.zip(game.rules.clock.as_ref());
        let deadline = clock.map(|(time, clock)| (Instant::now() + time, clock.action.to_string()));
        let is_new = game.moves_made().next().is_none();
        let read = vec![if is_new { 0 } else { game.log_length().saturating_sub(RECAP) }; seats.len()];
        Self {
            read,
            has_secrets: game.rules.hides_anything(),
            look: TextLook::load(&game.rules),
            game,
            seats,
            input: Input::new(),
            deadline,
            present: None,
            is_sound: true,
            failed: None,
            save_file,
        }
    }

    pub fn save(&mut self) -> Result<(), Error> {
        let people = self.game.seats().filter(|&seat| self.is_person(seat)).map(|seat| seat.to_string());
        let seconds_left = self.time_left().map(|left| left.as_secs().try_into().unwrap_or(u32::MAX));
        let seating = Seating { people: Some(people.collect()), seconds_left };
        self.save_file.as_mut().map_or(Ok(()), |file| file.save(&self.game, &seating))
    }

    /// Plays until the game ends or the people leave. Returns whether every script worked.
    pub fn run(mut self) -> io::Result<bool> {
        let (title, seed) = (line(&self.game.rules.title), self.game.setup.seed);
        say(format_args!("{BOLD}{title}{BOLD:#}, seed {seed}. Type `help` for the rules."))?;
        self.show_designer_news()?;
        while let Some(waiting) = self.game.waiting() {
            let seat = waiting.seat;
            self.has_secrets |= waiting.is_sealed;
            if self.time_is_up()? {
                continue;
            }
            let goes_on = match self.seats[seat.index()] {
                Some(bot) => self.bot_moves(bot)?,
                None => self.hand_over(seat)? && self.person_moves(seat)?,
            };
            if !goes_on {
                return Ok(self.is_sound);
            }
        }
        let only_person = self.game.seats().find(|&seat| self.is_person(seat)).filter(|_| self.people() == 1);
        self.show_news(only_person)?;
        let view = self.game.seen_by(Viewer::Spectator);
        say(format_args!("\n{}\n", table::draw(view, &self.look, false)))?;
        let verdict = line(&view.verdict().map(|verdict| self.said(&verdict)).unwrap_or_default());
        say(format!("{}\n\n{BOLD}{verdict}{BOLD:#}", table::score(view)).trim_start())?;
        self.linger()?;
        Ok(self.is_sound)
    }

    /// A wrong score shows only at the end, so the designer's commands still work then.
    fn linger(&mut self) -> io::Result<()> {
        while self.people() > 0 && self.input.has_more()? {
            let prompt = "Press Enter to leave, or type `scenario NAME` or `? EXPRESSION`> ";
            let typed = self.input.read(prompt, &Picker::default(), COMMANDS)?.unwrap_or_default();
            if !self.designer_command(typed.trim())? {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the line was one.
    fn designer_command(&self, typed: &str) -> io::Result<bool> {
        let Some(answer) = designer::command(&self.game, typed, self.failed.as_deref()) else { return Ok(false) };
        say(answer.unwrap_or_else(|error| error.render(true))).map(|()| true)
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.as_ref().map(|(deadline, _)| deadline.saturating_duration_since(Instant::now()))
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.seats[seat.index()].is_none()
    }

    fn view(&self, seat: Seat) -> View<'_> {
        self.game.seen_by(Viewer::Seat(seat))
    }

    fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_none()).count()
    }

    /// If it is, makes the clock's move. Returns whether that was made.
    fn time_is_up(&mut self) -> io::Result<bool> {
        let Some((_, action)) = self.deadline.take_if(|(deadline, _)| Instant::now() >= *deadline) else {
            return Ok(false);
        };
        say("Time is up.")?;
        self.attempt(|game| game.play(&action))
    }

    fn bot_moves(&mut self, bot: Bot) -> io::Result<bool> {
        let moved = self.attempt(|game| bot.choose(game)?.map_or(Ok(()), |chosen| game.make(chosen)))?;
        if self.people() == 0 {
            self.show_news(None)?;
        }
        Ok(moved)
    }

    /// Changes the game, or tells why not. A script's fault is the designer's, and gets its source shown.
    fn attempt(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Error>) -> io::Result<bool> {
        let Err(error) = change(&mut self.game) else {
            self.failed = None;
            if let Err(error) = self.save() {
                self.is_sound = false;
                writeln!(anstream::stderr().lock(), "{}\nThe game goes on unsaved.", error.render(true))?;
            }
            return self.show_designer_news().map(|()| true);
        };
        if let [refusal] = error.0.as_slice()
            && matches!(refusal.code, "illegal-move" | "nothing-to-undo")
        {
            say(designer::refusal(&refusal.message, refusal))?;
        } else {
            self.is_sound = false;
            writeln!(anstream::stderr().lock(), "{}\nThe move has been taken back.", error.render(true))?;
        }
        Ok(false)
    }

    fn show_designer_news(&self) -> io::Result<()> {
        let news = self.game.seen_by(Viewer::Referee).news();
        for printed in news.into_iter().filter(LogLine::is_for_designer) {
            writeln!(anstream::stderr().lock(), "{DIM}{}{DIM:#}", line(&printed.text))?;
        }
        Ok(())
    }

    /// What has happened since this seat last looked; with no seat, what all may know.
    fn show_news(&mut self, seat: Option<Seat>) -> io::Result<()> {
        // Where nothing is secret, everyone at the keyboard reads the one log.
        let reader = seat.or(self.present).filter(|_| self.has_secrets).map_or(0, Seat::index);
        let length = self.game.log_length();
        let mut unread = self.read[reader].min(length)..length;
        self.read[reader] = length;
        if !self.has_secrets {
            self.read.fill(length);
        }
        // The verdict comes after the table.
        if self.game.is_over() && !unread.is_empty() {
            unread.end -= 1;
        }
        for logged in self.game.seen_by(seat.map_or(Viewer::Spectator, Viewer::Seat)).story_between(unread) {
            let text = line(&logged.typed.unwrap_or_else(|| self.said(&logged.sentence)));
            say(match logged.kind {
                LineKind::Turn => format!("{DIM}{text}{DIM:#}"),
                LineKind::Move => format!("  {text}"),
                _ => format!("    {text}"),
            })?;
        }
        Ok(())
    }

    fn said(&self, sentence: &Sentence) -> String {
        sentence.translated(self.game.rules.translation())
    }

    /// Between two people with secrets, clears the screen and waits for the next. Returns whether they came.
    fn hand_over(&mut self, seat: Seat) -> io::Result<bool> {
        let is_another = self.present.replace(seat) != Some(seat) && self.people() > 1;
        if !(is_another && self.has_secrets) {
            return Ok(true);
        } else if !self.input.is_keyboard() {
            return say(format_args!("\nPass the keyboard to {seat}.")).map(|()| true);
        }
        // The scrollback too, and past the filter that drops styles under `NO_COLOR`.
        write!(io::stdout().lock(), "\x1b[2J\x1b[3J\x1b[H").and_then(|()| io::stdout().flush())?;
        self.input = Input::new();
        let prompt = format!("Pass the keyboard to {seat}, then press Enter. ");
        Ok(self.input.read(&prompt, &Picker::default(), &[])?.is_some())
    }

    /// Reads lines until the game has changed. Returns whether the person stays.
    fn person_moves(&mut self, seat: Seat) -> io::Result<bool> {
        self.show_news(Some(seat))?;
        say(format_args!("\n{}\n", table::draw(self.view(seat), &self.look, false)))?;
        let asking = self.view(seat).asking();
        for sentence in asking.iter().flat_map(|asking| asking.heading.iter().chain(&asking.stakes)) {
            say(wrapped(&line(&self.said(sentence)), 0).trim_start())?;
        }
        let mut picker = Picker::new(self.view(seat).question(Detail::Modified));
        loop {
            self.show_options(seat, &picker)?;
            let picked: String = picker.picked.iter().map(|word| line(word) + " ").collect();
            let items = if picker.items.is_empty() { String::new() } else { line(&picker.items_joined()) + " " };
            let prompt = format!("{seat}> {picked}{items}");
            let Some(typed) = self.input.read(&prompt, &picker, COMMANDS)? else { return Ok(false) };
            let options = picker.options();
            let is_move = typed.split_whitespace().next().is_some_and(|word| options.contains(&word));
            if !is_move && self.designer_command(typed.trim())? {
                continue;
            }
            if self.time_is_up()? {
                return Ok(true);
            }
            let typed = spelt_out(&picker, &typed);
            // A game's own verb wins over a command of the same name.
            let command = if options.contains(&typed.as_str()) { None } else { Some(typed.as_str()) };
            let mut has_changed = false;
            match command {
                Some("quit" | "exit") => return Ok(false),
                Some("help") => self.show_help()?,
                Some("table") => say(table::draw(self.view(seat), &self.look, true))?,
                Some("score") => say(table::score(self.view(seat)))?,
                Some("back" | "") => picker.back(),
                Some("undo") => has_changed = self.undo(seat)?,
                _ => has_changed = self.pick(&mut picker, &typed)?,
            }
            if has_changed {
                return Ok(true);
            }
        }
    }

    /// Returns whether that made the move.
    fn end_list(&mut self, picker: &mut Picker) -> io::Result<bool> {
        let count = picker.items.len();
        if let Some(list) = picker.list().filter(|list| !list.lengths.contains(&count)) {
            return say(format_args!("Pick {}; you have {count}.", how_many(&list.lengths))).map(|()| false);
        }
        let before = picker.clone();
        picker.end_list();
        self.make_if_whole(picker, before, "")
    }

    /// Adds typed words or items to the move, and makes it once it is whole. Returns whether it was made.
    fn pick(&mut self, picker: &mut Picker, typed: &str) -> io::Result<bool> {
        if picker.list().is_some() {
            if picker.toggle(typed) {
                return Ok(false);
            }
            if typed == DONE {
                return self.end_list(picker);
            }
        }
        let before = picker.clone();
        let mut rest = picker.take(typed);
        if picker.picked == before.picked && !before.picked.is_empty() {
            // Not the next word, so perhaps a move typed from its start.
            picker.picked.clear();
            rest = picker.take(typed);
            if picker.picked.is_empty() && typed != "concede" {
                picker.clone_from(&before);
            }
        }
        self.make_if_whole(picker, before, rest)
    }

    /// `rest` is what was typed and fits nothing. If the move is refused, the picker goes back to its last list, with
    /// the items still picked, or else to how it was `before`.
    fn make_if_whole(&mut self, picker: &mut Picker, before: Picker, rest: &str) -> io::Result<bool> {
        if rest.is_empty() && !picker.is_whole() {
            return Ok(false);
        }
        let whole = format!("{} {rest}", picker.picked.join(" "));
        let made = self.make(whole.trim())?;
        if !rest.is_empty() || !picker.back_to_list() {
            *picker = before;
        }
        Ok(made)
    }

    /// Makes a person's move, or tells why not. Returns whether it was made.
    fn make(&mut self, text: &str) -> io::Result<bool> {
        let found = self.game.find(text);
        if let (Err(error), Some(reason)) = (&found, self.game.reason_against(text)) {
            return say(designer::refusal(&line(&self.said(&reason.sentence)), &error.0[0])).map(|()| false);
        } else if found.is_ok() && !self.is_confirmed(text)? {
            return Ok(false);
        }
        let made = self.attempt(|game| game.play_as_designer(text))?;
        if !made && found.is_ok() {
            self.failed = Some(text.into());
            say("`scenario NAME` keeps this as a test.")?;
        }
        Ok(made)
    }

    /// Moves that are piped in were meant, and have no answer after them.
    fn is_confirmed(&mut self, text: &str) -> io::Result<bool> {
        if !self.input.is_keyboard() {
            return Ok(true);
        }
        let verb = text.split(' ').next().unwrap_or(text);
        let action = self.game.rules.actions.iter().find(|(name, _)| name.eq_ignore_ascii_case(verb));
        let Some(question) = action.and_then(|(_, action)| action.confirm.as_ref()) else { return Ok(true) };
        let rules = &self.game.rules;
        let question = rules.translation().say_with("{question} (yes or no)", &rules.say(question));
        let answer = self.input.read(&format!("{} ", line(&question)), &Picker::default(), &[])?;
        let yeses = ["y".into(), "yes".into(), rules.say("yes").to_lowercase()];
        Ok(answer.is_some_and(|answer| yeses.contains(&answer.trim().to_lowercase())))
    }

    /// Back to this person's last decision, over any moves of bots since.
    fn undo(&mut self, seat: Seat) -> io::Result<bool> {
        let last = self.game.moves_made().enumerate().rfind(|&(_, (mover, _))| self.is_person(mover));
        let Some((last, (mover, text))) = last else {
            return say(format_args!("{seat} has no move to take back.")).map(|()| false);
        };
        if mover == seat || !self.has_secrets {
            say(format_args!("Taking back `{}`.", line(text)))?;
        } else {
            say("Taking back another player's move.")?;
        }
        let undone = self.attempt(|game| game.rewind(last))?;
        self.read.iter_mut().for_each(|read| *read = self.game.log_length().min(*read));
        Ok(undone)
    }

    /// What is asked, above the options.
    fn heading(&self, seat: Seat, picker: &Picker) -> Sentence {
        if let Some(question) = picker.asking_for() {
            return question.clone();
        }
        let sentence = match (self.game.waiting(), self.time_left()) {
            (Some(waiting), _) if waiting.is_reaction => Sentence::new("{seat} may answer:"),
            (Some(waiting), _) if waiting.is_sealed || waiting.is_private => Sentence::new("{seat} chooses in secret:"),
            (_, Some(left)) => {
                let minutes = Filling::figure(left.as_secs().div_ceil(60));
                Sentence::new("{seat} to move ({minutes} min left):").with("minutes", minutes)
            }
            (_, None) => Sentence::new("{seat} to move:"),
        };
        sentence.with("seat", seat)
    }

    fn show_options(&self, seat: Seat, picker: &Picker) -> io::Result<()> {
        let heading = line(&self.said(&self.heading(seat, picker)));
        let style = style::of_seat(Some(seat)).bold();
        let is_captioned = |card: &CardPointer| match card.spot.as_ref().map(|spot| spot.ground) {
            Some(Ground::Zone(zone)) => {
                row::of_zone(&self.game.rules, &self.look.rows, zone).is_some_and(|row| row.caption.is_some())
            }
            _ => false,
        };
        // The items of a list were shown before the first was picked.
        let unread = picker.cards().filter(|(_, card)| picker.items.is_empty() && !is_captioned(card));
        for (word, card) in unread.take(OPTIONS_SHOWN) {
            let Some(known) = &card.known else { continue };
            if let Some(face) = table::unread_face(self.view(seat), word, known, card.spot.as_ref()) {
                say(face)?;
            }
        }
        if let Some(turned) = tiles::rotations(&self.game.rules, picker) {
            say(turned)?;
        }
        say(format_args!("{style}{heading}{style:#}{}", options::draw(picker)))
    }

    fn show_help(&self) -> io::Result<()> {
        let rules = &self.game.rules;
        say(style::folded(rules.rules_text().as_deref().unwrap_or(&rules.about).trim_end()))?;
        say(format_args!("\n{BOLD}Moves{BOLD:#}: type one whole, or a word or its letter at a time. Tab completes."))?;
        for (name, action) in rules.actions.iter().filter(|(_, action)| !action.unlisted) {
            let arguments: String = action.play.arguments.iter().map(usage_of).collect();
            let usage = format!("{name}{arguments}{}", if action.plays_card { " …" } else { "" });
            let text = wrapped(&line(&self.game.rules.say(action.text.as_deref().unwrap_or_default())), 28);
            // After a long usage, the text starts on a line of its own.
            let text = if usage.chars().count() > 25 { text.as_str() } else { text.trim_start() };
            say(format!("  {}{text}", padded(&usage, 26)).trim_end())?;
        }
        let of_cards = rules.cards.values().flat_map(|card| &card.play);
        let mut arguments =
            rules.actions.values().map(|action| &action.play).chain(of_cards).flat_map(|play| &play.arguments);
        if arguments.any(|argument| argument.several.is_some()) {
            say(format_args!(
                "  Join several things with `+`, or pick them one by one and type `{DONE}`. `none` is no things."
            ))?;
        }
        say(format_args!("{BOLD}Commands{BOLD:#}"))?;
        COMMANDS.iter().try_for_each(|(usage, job)| say(format_args!("  {}{job}", padded(usage, 26))))
    }
}
