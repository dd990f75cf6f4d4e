//! An author's words for what a run does, for what it asks and for how it ends.
//!
//! They are worked out on the side, with steps of their own, so a game goes just as it would without them.

use std::sync::Arc;

use super::retrace::Retrace;
use super::{Aptness, Filling, Sentence};
use crate::content::spec::Wins;
use crate::engine::log::Viewer;
use crate::engine::moves::{Move, Question};
use crate::engine::run::Acting;
use crate::engine::{Reader, Run, SecretWatch};
use crate::limits;
use crate::rules::tree::{Occasion, Words};
use crate::table::ids::{Seat, Seats, Thing};
use crate::value::Value;

/// Words for the seats that know all that was read for them. The others read what the engine says. A card that they only
/// name carries its own audience.
#[derive(Debug)]
pub(crate) struct Retelling {
    pub sentence: Sentence,
    pub audience: Seats,
}

/// The words on a call that is running.
#[derive(Debug)]
pub(crate) struct OpenWords {
    pub retelling: Option<Arc<Retelling>>,
    pub occasion: Occasion,
    /// They are not about what other cards or later moves do meanwhile.
    pub within: Acting,
}

impl Run<'_> {
    /// `values` are those of the words' variables.
    pub(in crate::engine) fn open_words(&mut self, words: &Words, me: Seat, values: &[Value]) {
        let retelling = self.retell(|retrace| retrace.words_with(words, me, values));
        let open = OpenWords { retelling, occasion: words.occasion, within: self.acting() };
        if let Some(log) = &mut self.log {
            log.open_words.push(open);
        }
    }

    pub(in crate::engine) fn close_words(&mut self) {
        let Some(log) = &mut self.log else { return };
        if let Some(OpenWords { retelling, occasion: Occasion::Ending, .. }) = log.open_words.pop() {
            log.last_words = retelling;
        }
    }

    /// The words on what is being done or asked now.
    pub fn words_for(&self, occasion: Occasion) -> Option<Arc<Retelling>> {
        let is_about_it = |open: &&OpenWords| open.occasion == occasion && open.within == self.acting();
        self.log.as_ref()?.open_words.iter().rfind(is_about_it)?.retelling.clone()
    }

    /// Gives a move's line the words of its action, if there are any.
    #[inline(never)]
    pub(in crate::engine) fn retell_move(&mut self, entry: usize, question: &Question, made: &Move) {
        let sentence = self.read(|reader| reader.move_as_sentence(question, made));
        if let Some((log, sentence)) = self.log.as_mut().zip(sentence) {
            log.entries[entry].retelling = Some(Arc::new(Retelling { sentence, audience: Seats::EVERYONE }));
        }
    }

    /// Adds to the log's last line the words on `finish`, and why those won who did, unless they `were_named`.
    /// `bare` is that line without its reason, for which the words stand.
    pub(in crate::engine) fn retell_ending(
        &mut self,
        entry: usize,
        were_named: bool,
        bare: impl FnOnce(&Reader) -> Sentence,
    ) {
        let of_winners = if were_named { None } else { self.retell(|retrace| retrace.why_won()) };
        let bare = self.read(|reader| bare(reader));
        let Some(log) = &mut self.log else { return };
        let of_finish = log.last_words.take();
        let entry = &mut log.entries[entry];
        if of_finish.is_none() && of_winners.is_none() {
            return;
        }
        let mut sentence = if of_finish.is_some() { bare } else { entry.sentence.clone() };
        let mut audience = Seats::EVERYONE;
        for more in of_finish.iter().chain(&of_winners) {
            sentence = sentence.and(more.sentence.clone());
            audience &= more.audience;
        }
        entry.retelling = Some(Arc::new(Retelling { sentence, audience }));
    }

    fn retell(&mut self, word: impl Fn(&mut Retrace) -> Option<Sentence>) -> Option<Arc<Retelling>> {
        let log = self.log.as_mut().filter(|log| log.steps_for_words < limits::WORD_STEPS)?;
        let work = &mut *self.work;
        let (heap, texts) = (work.heap.len(), work.new_texts.len());
        let watch = work.watch.take();
        let budget = work.budget.set_aside(limits::WORD_STEPS - log.steps_for_words);
        let retelling = Reader::new(self.rules, &self.table, work).retell(word);
        log.steps_for_words += work.budget.take_up(budget);
        work.heap.truncate(heap);
        work.new_texts.truncate(texts);
        work.cache.clear();
        work.watch = watch;
        retelling.map(Arc::new)
    }
}

impl Reader<'_> {
    fn retell(&mut self, word: impl Fn(&mut Retrace) -> Option<Sentence>) -> Option<Retelling> {
        let seats = self.table.seats();
        let mut sentence_for = |viewer: Viewer| {
            self.work.budget.charge(20).ok()?;
            self.start_watch(SecretWatch::new(viewer));
            let sentence = word(&mut Retrace::new(self))?;
            Some((sentence, self.take_glance().is_empty()))
        };
        let (sentence, is_public) = sentence_for(Viewer::Spectator)?;
        let knows_all = |seat: &Seat| sentence_for(Viewer::Seat(*seat)).is_some_and(|(_, is_known)| is_known);
        let audience = if is_public { Seats::EVERYONE } else { seats.filter(knows_all).collect() };
        Some(Retelling { sentence, audience })
    }
}

impl Retrace<'_, '_> {
    /// What the scores do not show: the words in `winners`, or how a tie was broken.
    fn why_won(&mut self) -> Option<Sentence> {
        let (flow, table) = (&self.reader.rules.flow, self.reader.table);
        let winners = Seats::from_iter(table.winners());
        let Some(script) = flow.winners else { return self.how_tie_was_broken(winners) };
        let result = self.script(script, table.active_seat(), &[])?;
        let loser = table.seats().find(|&seat| !winners.contains(seat));
        let reason = self.why_not(result, loser.map(Seat::value))?;
        (reason.aptness == Aptness::Authored).then_some(reason.sentence)
    }

    fn how_tie_was_broken(&mut self, winners: Seats) -> Option<Sentence> {
        let flow = &self.reader.rules.flow;
        if flow.tiebreak.is_empty() {
            return None;
        }
        let mut scores = Vec::new();
        for seat in self.reader.table.playing() {
            scores.push((seat, self.reader.score(seat).ok()?));
        }
        let all = scores.iter().map(|&(_, score)| score);
        let best = if flow.wins == Wins::Lowest { all.min()? } else { all.max()? };
        // The seats that nothing has told apart yet.
        let mut level = Vec::from_iter(scores.iter().filter(|&&(_, score)| score == best).map(|&(seat, _)| seat));
        for &tiebreak in &flow.tiebreak {
            let mut figures = Vec::new();
            for &seat in &level {
                figures.push((self.reader.call(tiebreak, seat, &[]).ok()?, seat));
            }
            figures.sort_by_key(|&(figure, _)| std::cmp::Reverse(figure));
            let (most, winner) = *figures.first()?;
            level = figures.iter().filter(|&&(figure, _)| figure == most).map(|&(_, seat)| seat).collect();
            let Some(&(next, _)) = figures.get(level.len()) else { continue };
            if level.iter().all(|&seat| winners.contains(seat)) {
                let tie = Sentence::new("The score is level at {score}.").with("score", Filling::figure(best));
                let by_figures = Sentence::new("The tie-break decides, by {most} to {next}.");
                let by_figures = by_figures.with("most", Filling::figure(most)).with("next", Filling::figure(next));
                let result = self.script(tiebreak, winner, &[])?;
                let mut handed_on = std::iter::successors(Some(result), |&finding| self[finding].source);
                let worded = handed_on.find(|&finding| self[finding].scope.words_on(&self[finding].term).is_some());
                return Some(tie.and(worded.and_then(|finding| self.words_on(finding, None)).unwrap_or(by_figures)));
            }
        }
        None
    }
}
