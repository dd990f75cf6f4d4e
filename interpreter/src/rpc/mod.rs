//! A referee for other programs. A request that fails leaves the game as it was.

mod exchange;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json, json};

use crate::content::files::Location;
use crate::content::yaml;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::engine::moves::Move;
use crate::game::save::{Loaded, WhichRules};
use crate::game::{Game, Setup};

use crate::load::Variant;
use crate::rules::Ruleset;
use exchange::{Exchange, INVALID_PARAMS, RpcError, RpcRequest, UNKNOWN_METHOD};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    game: String,
    players: Option<usize>,
    seed: Option<u64>,
    options: Option<Map<String, Json>>,
    mods: Option<Vec<PathBuf>>,
    decks: Option<IndexMap<String, PathBuf>>,
    given: Option<Map<String, Json>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveParams {
    r#move: String,
    seat: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewParams {
    seat: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Load {
    save: String,
    as_saved: Option<bool>,
}

/// Answers until the input ends.
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut exchange = Exchange::new(&mut input, &mut output);
    let mut game = None;
    let mut request = exchange.next_request()?;
    while let Some(current) = request {
        request = match &mut game {
            Some(game) if is_in_play(&current) => play(game, current, &mut exchange)?,
            _ => {
                exchange.reply(current.id, change_game(&mut game, &current.method, current.params))?;
                exchange.next_request()?
            }
        };
    }
    Ok(())
}

/// Whether it can be answered while the game's scripts wait.
fn is_in_play(request: &RpcRequest) -> bool {
    matches!(request.method.as_str(), "move" | "view" | "save")
}

/// Answers requests from inside the game's turn, so that a long turn is not run again for each move. Gives the first
/// request that cannot be answered there.
fn play(game: &mut Game, first: RpcRequest, exchange: &mut Exchange) -> io::Result<Option<RpcRequest>> {
    let mut play = InPlayRequests { exchange, request: Some(first), moving: None };
    let mut broken = Ok(());
    let played = game.play_on(&mut |game| {
        play.next_move(game).unwrap_or_else(|error| {
            broken = Err(error);
            None
        })
    });
    broken?;
    if let Err(error) = played {
        play.reply_to_move(Err(error.into()))?;
    }
    Ok(play.request)
}

struct InPlayRequests<'e, 'a> {
    exchange: &'e mut Exchange<'a>,
    /// The next one to answer.
    request: Option<RpcRequest>,
    /// The one whose move is being made.
    moving: Option<RpcRequest>,
}

impl InPlayRequests<'_, '_> {
    fn next_move(&mut self, game: &Game) -> io::Result<Option<Move>> {
        if self.moving.is_some() {
            self.reply_to_move(Ok(status(game)))?;
        }
        while let Some(request) = self.request.take_if(|request| is_in_play(request)) {
            let result = match request.method.as_str() {
                "view" => params(&request.params).and_then(|ViewParams { seat }| Ok(game.view(&seat)?)),
                "save" => Ok(json!({ "save": game.save() })),
                _ => match params(&request.params).and_then(|given| chosen_move(game, given)) {
                    Ok(chosen) => {
                        self.moving = Some(request);
                        return Ok(Some(chosen));
                    }
                    Err(refusal) => Err(refusal),
                },
            };
            self.exchange.reply(request.id, result)?;
            self.request = self.exchange.next_request()?;
        }
        Ok(None)
    }

    fn reply_to_move(&mut self, result: Result<Json, RpcError>) -> io::Result<()> {
        self.exchange.reply(self.moving.take().and_then(|request| request.id), result)?;
        self.request = self.exchange.next_request()?;
        Ok(())
    }
}

fn chosen_move(game: &Game, request: MoveParams) -> Result<Move, RpcError> {
    if let (Some(named), Some(due)) = (request.seat, game.seat())
        && named != due
    {
        let fault = Diagnostic::error("illegal-move", format!("it is {due} to move, not {named}"));
        return Err(RpcError::from(fault).with_reason(Some(game.rules.say("It is not your move."))));
    }
    let reason =
        || game.reason_against(&request.r#move).map(|reason| reason.sentence.translated(game.rules.translation()));
    game.find_players_move(&request.r#move).map_err(|error| RpcError::from(error).with_reason(reason()))
}

fn params<T: DeserializeOwned>(params: &Json) -> Result<T, RpcError> {
    T::deserialize(params).map_err(|why| RpcError::new(INVALID_PARAMS, format!("wrong params: {why}")))
}

/// The methods that put another game in the place of this one, or an earlier one; and any method while there is none.
fn change_game(game: &mut Option<Game>, method: &str, given: Json) -> Result<Json, RpcError> {
    let no_game = || Diagnostic::error("no-game", "no game has been started").help("call `start` or `load`");
    match method {
        "start" => Ok(status(game.insert(start(params(&given)?)?))),
        "load" => {
            let Load { save, as_saved } = params(&given)?;
            let which = WhichRules::from_flag(as_saved.unwrap_or_default());
            let loaded = Loaded::from_text(&save, &Location::disk(""), which)?;
            let mut status = status(game.insert(loaded.game));
            if let Some(warning) = loaded.changed {
                status["warnings"] = json!([warning.to_json()]);
            }
            Ok(status)
        }
        "undo" => {
            let game = game.as_mut().ok_or_else(no_game)?;
            game.undo()?;
            Ok(status(game))
        }
        "move" => {
            // Wrong params are told first.
            params::<MoveParams>(&given)?;
            Err(no_game().into())
        }
        "view" | "save" => Err(no_game().into()),
        _ => {
            let message = format!("there is no method `{method}`; there are start, move, undo, view, save and load");
            Err(RpcError::new(UNKNOWN_METHOD, message))
        }
    }
}

fn start(request: Start) -> Result<Game, Error> {
    let variant = Variant { mods: request.mods.unwrap_or_default(), options: request.options.unwrap_or_default() };
    let rules = Ruleset::load(&request.game, &variant)?;
    // JSON is YAML, and read as such its faults can be pointed at.
    let given = request
        .given
        .map(|given| yaml::parse(&Source::new("given", &format!("{:#}", Json::Object(given)))))
        .transpose()?;
    let mut setup =
        Setup { players: request.players, seed: request.seed.unwrap_or_default(), given, ..Setup::default() };
    for (seat, path) in request.decks.unwrap_or_default() {
        setup.bring(&rules, &seat, &Location::disk(path).source()?)?;
    }
    Game::new(rules, setup)
}

fn status(game: &Game) -> Json {
    let scores: Map<_, _> =
        game.seats().map(|seat| seat.to_string()).zip(game.scores().into_iter().map(Json::from)).collect();
    json!({ "seat": game.seat(), "moves": game.moves(), "over": game.seat().is_none(), "scores": scores, "winners": game.winners() })
}
