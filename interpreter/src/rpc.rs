//! JSON-RPC 2.0, one message a line. A request that fails leaves the game as it was.

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json, json};

use crate::content::files::Location;
use crate::content::yaml;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::game::save::{Loaded, WhichRules};
use crate::game::{Game, Setup};
use crate::limits;
use crate::load::Variant;
use crate::rules::Ruleset;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const UNKNOWN_METHOD: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
/// The game or its files refused; `data.code` says how.
const REFUSED: i32 = -32000;

struct Failure {
    code: i32,
    message: String,
    data: Option<Json>,
}

fn failure(code: i32, message: impl Into<String>) -> Failure {
    Failure { code, message: message.into(), data: None }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error: Error = error.into();
        let diagnostics = Json::from_iter(error.0.iter().map(Diagnostic::to_json));
        let data = json!({ "code": error.code(), "text": error.to_string(), "diagnostics": diagnostics });
        Self { code: REFUSED, message: error.summary(), data: Some(data) }
    }
}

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
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> std::io::Result<()> {
    let (mut session, mut line) = (Connection::default(), Vec::new());
    while (&mut input).take(limits::FILE_BYTES).read_until(b'\n', &mut line)? > 0 {
        let reply = if line.len() as u64 == limits::FILE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(reply(
                Json::Null,
                Err(failure(INVALID_REQUEST, format!("a message may be {} MB long", limits::FILE_BYTES >> 20))),
            ))
        } else {
            session.answer_line(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii())
        };
        if let Some(reply) = reply {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

fn reply(id: Json, result: Result<Json, Failure>) -> Json {
    match result {
        Ok(result) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
        Err(Failure { code, message, data }) => {
            let mut error = json!({ "code": code, "message": message });
            data.into_iter().for_each(|data| error["data"] = data);
            json!({ "jsonrpc": "2.0", "id": id, "error": error })
        }
    }
}

fn params<T: DeserializeOwned>(params: Json) -> Result<T, Failure> {
    serde_json::from_value(params).map_err(|why| failure(INVALID_PARAMS, format!("wrong params: {why}")))
}

#[derive(Default)]
struct Connection {
    game: Option<Game>,
}

impl Connection {
    fn answer_line(&mut self, line: &[u8]) -> Option<Json> {
        match serde_json::from_slice(line) {
            _ if line.is_empty() => None,
            Ok(Json::Array(batch)) if !batch.is_empty() => {
                let replies: Vec<_> = batch.into_iter().filter_map(|request| self.answer(request)).collect();
                (!replies.is_empty()).then_some(Json::Array(replies))
            }
            Ok(request) => self.answer(request),
            Err(why) => Some(reply(Json::Null, Err(failure(PARSE_ERROR, format!("this is not JSON: {why}"))))),
        }
    }

    /// A request with no `id` is a notification, and gets no reply.
    fn answer(&mut self, request: Json) -> Option<Json> {
        let id = request.get("id").cloned();
        let Some(method) = request.get("method").and_then(Json::as_str).filter(|_| request["jsonrpc"] == "2.0") else {
            let message = r#"a request is an object with "jsonrpc": "2.0" and a "method""#;
            return Some(reply(id.unwrap_or_default(), Err(failure(INVALID_REQUEST, message))));
        };
        let result =
            self.call(method, request.get("params").filter(|params| !params.is_null()).cloned().unwrap_or(json!({})));
        id.map(|id| reply(id, result))
    }

    fn call(&mut self, method: &str, given: Json) -> Result<Json, Failure> {
        match method {
            "start" => self.game = Some(start(params(given)?)?),
            "load" => {
                let Load { save, as_saved } = params(given)?;
                let which = WhichRules::from_flag(as_saved.unwrap_or_default());
                let loaded = Loaded::from_text(&save, &Location::disk(""), which)?;
                let mut status = status(self.game.insert(loaded.game));
                loaded.changed.iter().for_each(|warning| status["warnings"] = json!([warning.to_json()]));
                return Ok(status);
            }
            "move" => {
                let (request, game): (MoveParams, _) = (params(given)?, self.game()?);
                if let Some((named, due)) = request.seat.zip(game.seat()).filter(|(named, due)| named != due) {
                    return Err(Diagnostic::error("illegal-move", format!("it is {due} to move, not {named}")).into());
                }
                game.play(&request.r#move)?;
            }
            "undo" => self.game()?.undo()?,
            "view" => return Ok(self.game()?.view(&params::<ViewParams>(given)?.seat)?),
            "save" => return Ok(json!({ "save": self.game()?.save() })),
            _ => {
                return Err(failure(
                    UNKNOWN_METHOD,
                    format!("there is no method `{method}`; there are start, move, undo, view, save and load"),
                ));
            }
        }
        Ok(status(self.game()?))
    }

    fn game(&mut self) -> Result<&mut Game, Failure> {
        Ok(self
            .game
            .as_mut()
            .ok_or_else(|| Diagnostic::error("no-game", "no game has been started").help("call `start` or `load`"))?)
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
