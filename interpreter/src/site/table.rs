//! One table at one screen. It answers what the server's routes answer, from the same [`Sitting`].
//!
//! A search would hold up every picture and click, so the page has a second engine do it: that one is handed the
//! table's record to `think` about, and its move comes back by `move-bot`.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::files::SiteFiles;
use super::{read, unknown};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Result};
use crate::game::view::Viewer;
use crate::sitting::acts::{Act, ActResult};
use crate::sitting::kit::{Kit, Recipe};
use crate::sitting::record::TableRecord;
use crate::sitting::rulings::Ruling;
use crate::sitting::scene::{Trust, scene};
use crate::sitting::{Refusal, Reply, Sitting, catalogue};
use crate::table::ids::{Seat, Thing};

const BOT_PAUSE: Duration = Duration::from_millis(700);

pub(super) struct LocalTable {
    files: Arc<SiteFiles>,
    sitting: Option<Sitting>,
}

impl LocalTable {
    pub fn new(files: Arc<SiteFiles>) -> Self {
        Self { files, sitting: None }
    }

    /// A method that changes the table answers with its new [`standing`].
    pub fn answer(&mut self, method: &str, arguments: &str) -> Reply<Json> {
        let here = self.files.top();
        let read_kit = |record: &TableRecord| kit_of(record, &here);
        match method {
            "games" => Ok(catalogue::games(None, &here)),
            "game" => catalogue::game(&read(arguments)?, &here).map_err(Refusal::for_host),
            "option" => Ok(read::<Recipe>(arguments)?.rules(&here).err().map(|error| error.summary()).into()),
            "open" => {
                let dealt = Sitting::deal(&read(arguments)?, |recipe| Kit::load(recipe, here.latest_edition(), &here));
                Ok(self.seat(dealt.map_err(Refusal::for_host)?))
            }
            "resume" => Ok(self.seat(replay(read(&read::<String>(arguments)?)?, &here)?)),
            "think" => self.think(read(&read::<String>(arguments)?)?),
            "act" => self.attempt(|sitting| act(sitting, read(arguments)?)),
            "obey" => self.change(|sitting| read::<Ruling>(arguments)?.apply(sitting, &read_kit)),
            "stage" => self.change(|sitting| {
                let moves: Vec<String> = read(arguments)?;
                moves.iter().try_for_each(|text| sitting.play(text)).map_err(Refusal::for_host)
            }),
            "move-bot" => self.change(|sitting| {
                move_bot(sitting, read(arguments)?);
                Ok(())
            }),
            "keep-time" => self.change(|sitting| {
                sitting.call_time();
                Ok(())
            }),
            "take-edit" => self.change(|sitting| {
                // A table that has been scored keeps its result.
                if !sitting.record.stopped {
                    sitting.take_edit(read_kit(&sitting.record));
                }
                Ok(())
            }),
            _ => look_at(self.sitting()?, method, arguments),
        }
    }

    fn sitting(&self) -> Reply<&Sitting> {
        self.sitting.as_ref().ok_or_else(|| Refusal::new("No game has been started."))
    }

    fn seat(&mut self, sitting: Sitting) -> Json {
        standing(self.sitting.insert(sitting))
    }

    fn change(&mut self, change: impl FnOnce(&mut Sitting) -> Reply<()>) -> Reply<Json> {
        self.attempt(|sitting| change(sitting).map(|()| ActResult::Done))
    }

    /// A script's fault changes the table too, so its refusal comes with the new standing.
    fn attempt(&mut self, change: impl FnOnce(&mut Sitting) -> Reply<ActResult>) -> Reply<Json> {
        let (next, outcome) = self.sitting()?.changed(change)?;
        let mut standing = self.seat(next);
        standing["refusal"] = outcome.reply().err().map(|Refusal(_, words)| words).into();
        Ok(standing)
    }

    /// The move of the bot that a record waits for. The page starts a new engine when the files change.
    fn think(&mut self, record: TableRecord) -> Reply<Json> {
        let sitting = match self.sitting.take().and_then(|known| caught_up(known, &record)) {
            Some(sitting) => sitting,
            None => replay(record, &self.files.top())?,
        };
        let sitting = self.sitting.insert(sitting);
        let Some(bot) = sitting.bot_to_move() else { return Ok(Json::Null) };
        let chosen = bot.choose(&sitting.game).map_err(Refusal::for_host)?;
        Ok(chosen.map(|chosen| sitting.game.spell(&chosen)).into())
    }
}

fn kit_of(record: &TableRecord, here: &Location) -> Result<Arc<Kit>> {
    Kit::load(&record.recipe, record.under.edition, here)
}

fn replay(mut record: TableRecord, here: &Location) -> Reply<Sitting> {
    record.resume_clock();
    let kit = kit_of(&record, here).map_err(Refusal::for_host)?;
    Sitting::replay(record, kit).map_err(|trouble| Refusal::for_host(trouble.error))
}

fn act(sitting: &mut Sitting, (seat, act): (Option<usize>, Act)) -> Reply<ActResult> {
    let Viewer::Seat(seat) = viewer(sitting, seat) else { return Err(Refusal::forbidden("Spectators only watch.")) };
    sitting.act(seat, act)
}

/// With the moves that have been made since, unless the record is of another game or goes back.
fn caught_up(mut known: Sitting, record: &TableRecord) -> Option<Sitting> {
    let (own, made) = (&known.record, known.record.played.moves.len());
    let is_same_deal = own.keys == record.keys && own.seats == record.seats && own.early.is_empty();
    let texts = |record: &TableRecord| Vec::from_iter(record.played.moves.iter().map(|made| made.text.clone()));
    let wanted = texts(record);
    if !is_same_deal || !wanted.starts_with(&texts(own)) {
        return None;
    }
    wanted[made..].iter().try_for_each(|text| known.play(text)).ok()?;
    Some(known)
}

/// The ticket that the bot thought about, and its move or else what went wrong.
fn move_bot(sitting: &mut Sitting, (ticket, text, fault): (String, Option<String>, Option<String>)) {
    let chosen = match fault {
        Some(fault) => Err(Diagnostic::error("script-failed", "a bot could not choose").note(fault).into()),
        None => text.map(|text| sitting.game.find(&text)).transpose(),
    };
    sitting.move_bot(&ticket, chosen);
}

fn viewer(sitting: &Sitting, seat: Option<usize>) -> Viewer {
    seat.filter(|&seat| seat < sitting.record.seats.len()).map_or(Viewer::Spectator, |at| Viewer::Seat(Seat::at(at)))
}

fn look_at(sitting: &Sitting, method: &str, arguments: &str) -> Reply<Json> {
    let rules = &sitting.game.rules;
    Ok(match method {
        // Whoever has the screen has the files too, so nothing is kept from them.
        "scene" => scene(sitting, 1, viewer(sitting, read(arguments)?), Trust::Host),
        "why" => {
            let (seat, moves): (_, Vec<String>) = read(arguments)?;
            json!(sitting.why_not(viewer(sitting, seat), &moves)?)
        }
        "rules" => catalogue::describe(rules),
        "cards" => catalogue::cards(rules),
        "deck" => catalogue::check_deck(rules, &read::<String>(arguments)?),
        "deck/change" => catalogue::change_deck(rules, &read(arguments)?)?.into(),
        "art" => sitting.kit.art(&read(arguments)?).ok_or_else(|| Refusal::new("There is no such card."))?.into(),
        "save" => sitting.save().into(),
        #[cfg(feature = "site")]
        "scenario" => sitting.keep_as_scenario(&read::<String>(arguments)?)?.into(),
        _ => return Err(unknown(method)),
    })
}

/// What the page needs to keep the table going: to store it, to pass the screen on, and to wake bots and the clock.
fn standing(sitting: &Sitting) -> Json {
    let (record, rules) = (&sitting.record, &sitting.game.rules);
    let asked = sitting.question();
    let choosing_deck = record.seats.iter().position(|chair| chair.choosing);
    let person_asked = asked.as_ref().map(|asked| asked.seat.index()).filter(|&seat| record.seats[seat].bot.is_none());
    json!({
        "record": serde_json::to_string(record).expect("plain data"),
        "ticket": sitting.ticket,
        "stamp": sitting.kit.stamp,
        "keys": record.keys,
        "people": Vec::from_iter(record.people().into_iter().map(Seat::index)),
        "names": Vec::from_iter((0..record.seats.len()).map(|seat| record.name(seat))),
        "person_asked": choosing_deck.or(person_asked),
        "has_secrets": rules.hides_anything() || asked.is_some_and(|asked| asked.is_sealed),
        "is_discreet": sitting.is_discreet(),
        "is_over": sitting.has_result(),
        "bot_waits": sitting.bot_to_think().map(|_| sitting.time_to_look(BOT_PAUSE).as_millis() as u64),
        "time_left": sitting.time_left().map(|left| left.as_millis() as u64),
    })
}
