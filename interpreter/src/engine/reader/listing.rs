//! Listing the legal moves. One walk over the declared arguments finds them all, and only those asked for are built.

use super::offers::Offered;
use super::several::Lists;
use crate::diagnostic::Diagnostic;
use crate::engine::moves::{Asks, Choice, Joint, Move, NO_SIGNAL, Question, Spelling, Values};
use crate::engine::show::{DONE, PASS};
use crate::engine::stop::{Outcome, Stop, fault, over_limit};
use crate::engine::{ListOf, Reader};
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Argument, Play, ScriptId, Several};
use crate::table::ids::{CardId, Seat, Thing};
use crate::table::rng::Rng;
use crate::value::{NONE, Value};

/// For each move that is found. It stands for the sizes of the lists behind it, which effort leaves out.
const MOVE_EFFORT: usize = 3;

/// The moves that a walk has found, in order.
#[derive(Default)]
pub(in crate::engine) struct Listing {
    count: usize,
    families: Vec<Family>,
    /// Of each family: the words that its moves share, then the last word of each.
    words: Vec<Offered>,
    /// While walking: the choices of the arguments that are open, and the one taken of each.
    open: Vec<Offered>,
    taken: Vec<Offered>,
}

/// Moves that differ only in their last word.
struct Family {
    choice: Choice,
    verb: Value,
    /// Places in `Listing::words`. A family with no last words is one move.
    shared: usize,
    last_words: usize,
    end: usize,
}

impl Family {
    fn len(&self) -> usize {
        (self.end - self.last_words).max(1)
    }
}

impl Listing {
    /// Into a move that has no words yet.
    #[inline(always)]
    fn build(&self, reader: &Reader, family: &Family, index: usize, built: &mut Move) {
        built.choice = family.choice;
        built.verb = family.verb;
        for &offer in &self.words[family.shared..family.last_words] {
            built.words.push(reader.word(offer));
        }
        if family.last_words < family.end {
            built.words.push(reader.word(self.words[family.last_words + index]));
        }
    }

    #[inline(always)]
    fn build_nth(&self, reader: &Reader, mut index: usize, built: &mut Move) {
        for family in &self.families {
            if index < family.len() {
                return self.build(reader, family, index, built);
            }
            index -= family.len();
        }
    }

    fn all(&self, reader: &Reader) -> Vec<Move> {
        let mut moves = vec![Move::unfilled(); self.count];
        let places = self.families.iter().flat_map(|family| (0..family.len()).map(move |index| (family, index)));
        for ((family, index), built) in places.zip(&mut moves) {
            self.build(reader, family, index, built);
        }
        moves
    }
}

impl Reader<'_> {
    /// Never empty: a decision with no legal move is a fault.
    pub fn legal_moves(&mut self, question: &Question) -> Outcome<Vec<Move>> {
        self.with_legal_moves(question, |reader, listing| listing.all(reader))
    }

    /// One of `legal_moves`. `pick` is told how many there are, and gives its place among them.
    #[inline]
    pub fn legal_move(&mut self, question: &Question, pick: impl FnOnce(usize) -> usize) -> Outcome<Move> {
        let mut picked = Move::unfilled();
        self.with_legal_moves(question, |reader, listing| listing.build_nth(reader, pick(listing.count), &mut picked))?;
        Ok(picked)
    }

    /// As `legal_move`, but first tells `note` of each choice that is legal, and then, if `with_cards`, of each card that
    /// its moves name.
    #[inline]
    pub(in crate::engine) fn legal_move_among(
        &mut self,
        question: &Question,
        with_cards: bool,
        mut note: impl FnMut(Choice, Option<(CardId, Spelling)>),
        pick: impl FnOnce(usize) -> usize,
    ) -> Outcome<Move> {
        let mut picked = Move::unfilled();
        self.with_legal_moves(question, |reader, listing| {
            for family in &listing.families {
                note(family.choice, None);
                if !with_cards {
                    continue;
                }
                for word in &listing.words[family.shared..family.end] {
                    if matches!(word.spelling, Spelling::Card(_)) {
                        note(family.choice, Some((CardId::of(word.value), word.spelling)));
                    }
                }
            }
            listing.build_nth(reader, pick(listing.count), &mut picked);
        })?;
        Ok(picked)
    }

    /// Adds some legal moves of each verb: all, if it has at most `most`, or else so many drawn by lot. With each comes
    /// how many its verb has. Gives how many there are in all.
    pub fn moves_of_each_verb(
        &mut self,
        question: &Question,
        most: usize,
        rng: &mut Rng,
        drawn: &mut Vec<(Move, usize)>,
    ) -> Outcome<usize> {
        self.with_legal_moves(question, |reader, listing| {
            let mut first = 0;
            for families in listing.families.chunk_by(|one, next| one.verb == next.verb) {
                let count = families.iter().map(Family::len).sum();
                for index in 0..most.min(count) {
                    let place = if count <= most { index } else { rng.below(count) };
                    drawn.push((Move::unfilled(), count));
                    let (built, _) = drawn.last_mut().expect("it was just added");
                    listing.build_nth(reader, first + place, built);
                }
                first += count;
            }
            listing.count
        })
    }

    /// Stops once it has `wanted` moves.
    pub fn some_moves(&mut self, question: &Question, wanted: usize) -> Outcome<Vec<Move>> {
        self.with_moves(question, wanted, |reader, listing| Ok(listing.all(reader)))
    }

    /// Whether there are at least so many.
    pub fn has_moves(&mut self, question: &Question, wanted: usize) -> Outcome<bool> {
        self.with_moves(question, wanted, |_, listing| Ok(listing.count >= wanted))
    }

    #[inline]
    fn with_legal_moves<T>(&mut self, question: &Question, take: impl FnOnce(&Self, &Listing) -> T) -> Outcome<T> {
        self.with_moves(question, limits::LEGAL_MOVES + 1, |reader, listing| match listing.count {
            0 => Err(reader.dead_end(question)),
            1..=limits::LEGAL_MOVES => Ok(take(reader, listing)),
            _ => Err(too_many_moves()),
        })
    }

    /// The texts that the walk builds are good until `take` returns.
    #[inline]
    fn with_moves<T>(
        &mut self,
        question: &Question,
        wanted: usize,
        take: impl FnOnce(&mut Self, &Listing) -> Outcome<T>,
    ) -> Outcome<T> {
        let mark = self.work.heap.len();
        let texts = self.work.new_texts.len();
        let mut listing = self.work.idle_listings.pop().unwrap_or_default();
        let walked = Walk::over(self, question, wanted, &mut listing);
        self.work.budget.add_effort(listing.count * MOVE_EFFORT);
        let result = walked.and_then(|()| take(self, &listing));
        self.work.idle_listings.push(listing);
        self.work.heap.truncate(mark);
        self.forget_texts_after(texts);
        result
    }

    /// Lets a question ask for one of the actions with these names.
    #[inline(always)]
    pub(in crate::engine) fn name_actions(&mut self, names: ListOf, question: &mut Question) -> Outcome<()> {
        let Asks::Action { actions, .. } = &mut question.asks else { return Ok(()) };
        let declared = &self.rules.actions;
        self.work.budget.charge(self.work.len(names) * (2 + declared.len() / 4) / 16)?;
        for name in self.work.each(&names) {
            let Some(action) = declared.values().position(|action| action.verb == name) else {
                return Err(no_such_action(self.text(name)));
            };
            if actions.iter().all(|&named| named != action) {
                actions.push(action);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn failed_condition(&mut self, play: &Play, seat: Seat, values: &[Value]) -> Outcome<Option<ScriptId>> {
        for &condition in &play.conditions {
            if !self.holds(Some(condition), seat, values)? {
                return Ok(Some(condition));
            }
        }
        Ok(None)
    }

    /// The first condition of a card, or of its kind, that does not hold. `signal` is the record that the card
    /// answers, or [`NO_SIGNAL`].
    pub fn failed_card_condition(
        &mut self,
        play: &Play,
        seat: Seat,
        card: CardId,
        signal: Value,
    ) -> Outcome<Option<ScriptId>> {
        let of_kind = self.rules.kinds[self.face(card).kind].when;
        if !self.holds(of_kind, seat, &[card.value(), Value::from(signal != NO_SIGNAL)])? {
            return Ok(of_kind);
        }
        self.failed_condition(play, seat, &[card.value(), signal])
    }

    /// Says why each action failed.
    #[cold]
    fn dead_end(&mut self, question: &Question) -> Stop {
        let mut fault = Diagnostic::error("no-move", format!("{} has no legal move", question.seat))
            .help("offer an action that is always possible, or test with `can` before `act`");
        let Asks::Action { actions, .. } = &question.asks else { return fault.into() };
        for &index in actions {
            let (name, action) = self.rules.actions.get_index(index).expect("checked");
            let failed = self.failed_condition(&action.play, question.seat, &[]).ok().flatten();
            let (script, why) = match (failed, action.play.arguments.first()) {
                (Some(condition), _) => (condition, format!("`{name}` needs this, which does not hold")),
                (None, Some(first)) => (first.from, format!("`{name}` cannot be completed with any `{}`", first.name)),
                (None, None) => continue,
            };
            fault = fault.label(&self.rules.scripts[script].source.span, why);
        }
        fault.into()
    }
}

#[cold]
fn no_such_action(name: &str) -> Stop {
    fault(format!("there is no action `{name}`"), "declare it under `actions`")
}

#[cold]
fn too_many_moves() -> Stop {
    let message = format!("a decision may have {} legal moves", limits::LEGAL_MOVES);
    over_limit(message, "ask for some of the arguments afterwards, with `choose`")
}

/// A walk in progress.
struct Walk<'w, 'r> {
    reader: &'w mut Reader<'r>,
    listing: &'w mut Listing,
    seat: Seat,
    wanted: usize,
    /// Of the moves that are being found.
    choice: Choice,
    verb: Value,
}

impl<'w, 'r> Walk<'w, 'r> {
    fn over(reader: &'w mut Reader<'r>, question: &Question, wanted: usize, listing: &'w mut Listing) -> Outcome<()> {
        listing.count = 0;
        listing.families.clear();
        listing.words.clear();
        listing.open.clear();
        listing.taken.clear();
        let mut walk = Self { reader, listing, seat: question.seat, wanted, choice: Choice::Value, verb: NONE };
        match &question.asks {
            Asks::Action { actions, sealed } => {
                actions.iter().try_for_each(|&action| walk.action(action))?;
                if sealed.is_some_and(|sealed| sealed.may_pass) {
                    walk.add_decline(PASS);
                }
                Ok(())
            }
            Asks::Value { verb, options, ty, may_stop } => {
                walk.values(*verb, options, ty);
                if *may_stop {
                    walk.add_decline(DONE);
                }
                Ok(())
            }
            Asks::Reaction { signal, values } => {
                walk.reactions(*signal, values)?;
                walk.add_decline(walk.reader.rules.signals[*signal].decline);
                Ok(())
            }
        }
    }

    fn is_done(&self) -> bool {
        self.listing.count >= self.wanted
    }

    fn add_decline(&mut self, verb: Value) {
        self.choice = Choice::Decline;
        self.verb = verb;
        self.add_one();
    }

    /// The move that the words taken so far make.
    fn add_one(&mut self) {
        let shared = self.begin_family();
        self.end_family(shared);
    }

    /// Gives where its words start. Its last words are to be added after them.
    #[inline]
    fn begin_family(&mut self) -> usize {
        let Listing { words, taken, .. } = self.listing;
        let start = words.len();
        taken.iter().for_each(|&offer| words.push(offer));
        start
    }

    #[inline]
    fn end_family(&mut self, shared: usize) {
        let last_words = shared + self.listing.taken.len();
        let end = self.listing.words.len();
        let family = Family { choice: self.choice, verb: self.verb, shared, last_words, end };
        self.listing.count += family.len();
        self.listing.families.push(family);
    }

    #[inline(never)]
    fn values(&mut self, verb: Value, options: &[Value], ty: &Type) {
        self.verb = verb;
        if !options.is_empty() {
            let options = self.reader.work.heap.put(options);
            self.reader.offer(self.seat, options, ty, None, &mut self.listing.words);
            self.end_family(0);
        }
    }

    #[inline]
    fn action(&mut self, index: usize) -> Outcome<()> {
        let action = &self.reader.rules.actions[index];
        if self.is_done() || self.reader.failed_condition(&action.play, self.seat, &[])?.is_some() {
            return Ok(());
        }
        self.choice = Choice::Action(index);
        self.verb = action.verb;
        if !action.plays_card {
            return self.arguments(&action.play.arguments, &mut Values::new());
        }
        self.reader.offer_argument(self.seat, &action.play.arguments[0], &[], &mut self.listing.open)?;
        for index in 0..self.listing.open.len() {
            let offer = self.listing.open[index];
            if let Some(play) = &self.reader.face(CardId::of(offer.value)).play {
                self.card(offer, play, NO_SIGNAL)?;
            }
        }
        self.listing.open.clear();
        Ok(())
    }

    #[inline(never)]
    fn reactions(&mut self, signal: usize, values: &[Value]) -> Outcome<()> {
        let rules = self.reader.rules;
        let table = self.reader.table;
        let hand = self.reader.hand(self.seat);
        self.reader.work.budget.charge(hand.len() * rules.bulk.per_card() / 8)?;
        let able = hand.iter().filter(|&&card| !rules.printed(table, card).reactions.is_empty());
        let cards = self.reader.work.heap.collect(able.map(|card| card.value()));
        let record = self.reader.work.list_of(values)?.0;
        self.reader.offer(self.seat, cards, &Type::CARD, None, &mut self.listing.open);
        for index in 0..self.listing.open.len() {
            let offer = self.listing.open[index];
            let face = self.reader.face(CardId::of(offer.value));
            let reactions = face.reactions.iter().enumerate().filter(|(_, reaction)| reaction.signal == signal);
            for (index, reaction) in reactions {
                let fits = self.reader.passes(reaction.filter, values.first().copied(), &[offer.value, record]);
                // Only the first that fits, since two would read the same.
                if fits.map_err(|stop| stop.in_card(face, "the reaction"))? {
                    self.choice = Choice::React(index);
                    self.verb = rules.signals[signal].answer;
                    self.card(offer, &reaction.play, record)?;
                    break;
                }
            }
        }
        Ok(())
    }

    /// `signal` is the record that the card answers, or [`NO_SIGNAL`].
    fn card(&mut self, offer: Offered, play: &Play, signal: Value) -> Outcome<()> {
        let card = CardId::of(offer.value);
        let face = self.reader.face(card);
        let in_card = |stop: Stop| stop.in_card(face, "the conditions and arguments");
        if self.is_done() {
            return Ok(());
        }
        if self.reader.failed_card_condition(play, self.seat, card, signal).map_err(in_card)?.is_some() {
            return Ok(());
        }
        self.listing.taken.push(offer);
        self.arguments(&play.arguments, &mut Values::from_slice(&[card.value(), signal])).map_err(in_card)?;
        self.listing.taken.pop();
        Ok(())
    }

    #[inline(always)]
    fn arguments(&mut self, arguments: &[Argument], values: &mut Values) -> Outcome<()> {
        match arguments {
            [] => self.add_one(),
            [argument @ Argument { several: Some(several), .. }, rest @ ..] => {
                self.list_argument(argument, *several, rest, values)?;
            }
            [last] => self.last_argument(last, values)?,
            [argument, rest @ ..] => self.argument(argument, rest, values)?,
        }
        Ok(())
    }

    fn argument(&mut self, argument: &Argument, rest: &[Argument], values: &mut Values) -> Outcome<()> {
        let start = self.listing.open.len();
        self.reader.offer_argument(self.seat, argument, values, &mut self.listing.open)?;
        for index in start..self.listing.open.len() {
            if self.is_done() {
                break;
            }
            let offer = self.listing.open[index];
            values.push(offer.value);
            self.listing.taken.push(offer);
            self.arguments(rest, values)?;
            self.listing.taken.pop();
            values.pop();
        }
        self.listing.open.truncate(start);
        Ok(())
    }

    /// Goes on with some examples of the lists that an argument may be.
    #[inline(never)]
    fn list_argument(
        &mut self,
        argument: &Argument,
        several: Several,
        rest: &[Argument],
        values: &mut Values,
    ) -> Outcome<()> {
        // The examples of two lists multiply, so each has fewer.
        let is_first = self.listing.taken.iter().all(|offer| offer.joint == Joint::Alone);
        let is_last = rest.iter().all(|later| later.several.is_none());
        let (mut wanted, tries) = if is_first && is_last {
            (limits::LISTS_OFFERED, limits::LISTS_TRIED)
        } else {
            (limits::LISTS_OFFERED.isqrt(), limits::LISTS_TRIED.isqrt())
        };
        let choices = self.reader.choices_for_list(self.seat, argument, several, values)?;
        for counts in Lists::of(&choices, self.reader)?.take(tries) {
            if wanted == 0 || self.is_done() {
                break;
            }
            self.reader.work.budget.charge(2 + counts.len() / 4)?;
            let offers = choices.offers(&counts);
            let mark = self.reader.work.heap.len();
            let items = offers.iter().filter(|offer| offer.spelling != Spelling::NoItems);
            values.push(self.reader.list(items.map(|offer| offer.value))?);
            if self.reader.holds(several.when, self.seat, values)? {
                let found = self.listing.count;
                let taken = self.listing.taken.len();
                self.listing.taken.extend(offers);
                self.arguments(rest, values)?;
                self.listing.taken.truncate(taken);
                if self.listing.count > found {
                    wanted -= 1;
                }
            }
            values.pop();
            self.reader.work.heap.truncate(mark);
        }
        Ok(())
    }

    #[inline(always)]
    fn last_argument(&mut self, argument: &Argument, values: &[Value]) -> Outcome<()> {
        let shared = self.begin_family();
        let last_words = self.listing.words.len();
        self.reader.offer_argument(self.seat, argument, values, &mut self.listing.words)?;
        if self.listing.words.len() == last_words {
            self.listing.words.truncate(shared);
        } else {
            self.listing.words.truncate(last_words + (self.wanted - self.listing.count));
            self.end_family(shared);
        }
        Ok(())
    }
}
