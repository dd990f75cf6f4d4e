//! JSON-RPC 2.0, one message a line: requests come in one by one, whether or not they were sent as a batch.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

use serde_json::{Value as Json, json};

use crate::diagnostic::{Diagnostic, Error};
use crate::limits;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
pub(super) const UNKNOWN_METHOD: i32 = -32601;
pub(super) const INVALID_PARAMS: i32 = -32602;
/// The game or its files refused; `data.code` says how.
const REFUSED: i32 = -32000;

pub(super) struct RpcRequest {
    /// With none it is a notification, and gets no reply.
    pub id: Option<Json>,
    pub method: String,
    pub params: Json,
}

pub(super) struct RpcError {
    code: i32,
    message: String,
    data: Option<Json>,
}

impl RpcError {
    pub fn new(code: i32, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: None }
    }

    /// With words for the player whose move is refused.
    pub fn with_reason(mut self, reason: Option<String>) -> Self {
        if let Some((data, reason)) = self.data.as_mut().zip(reason) {
            data["reason"] = json!(reason);
        }
        self
    }
}

impl<E: Into<Error>> From<E> for RpcError {
    fn from(error: E) -> Self {
        let error: Error = error.into();
        let diagnostics = Json::from_iter(error.0.iter().map(Diagnostic::to_json));
        let data = json!({ "code": error.code(), "text": error.to_string(), "diagnostics": diagnostics });
        Self { code: REFUSED, message: error.summary(), data: Some(data) }
    }
}

pub(super) struct Exchange<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// What is left of the last message.
    waiting: VecDeque<Json>,
    /// The replies so far, if that message was a batch.
    batch: Option<Vec<Json>>,
}

impl<'a> Exchange<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Self {
        Self { input, output, waiting: VecDeque::new(), batch: None }
    }

    /// `None` at the end of the input. What is no request is answered here.
    pub fn next_request(&mut self) -> io::Result<Option<RpcRequest>> {
        loop {
            if let Some(message) = self.waiting.pop_front() {
                let id = message.get("id").filter(|id| is_id(id)).cloned();
                match request(&message) {
                    Ok(request) => return Ok(Some(request)),
                    Err(error) => self.reply(Some(id.unwrap_or_default()), Err(error))?,
                }
                continue;
            }
            if let Some(replies) = self.batch.take().filter(|replies| !replies.is_empty()) {
                self.send(&Json::Array(replies))?;
            }
            if !self.read_line()? {
                return Ok(None);
            }
        }
    }

    pub fn reply(&mut self, id: Option<Json>, result: Result<Json, RpcError>) -> io::Result<()> {
        let Some(id) = id else { return Ok(()) };
        let reply = match result {
            Ok(result) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
            Err(RpcError { code, message, data }) => {
                let mut error = json!({ "code": code, "message": message });
                if let Some(data) = data {
                    error["data"] = data;
                }
                json!({ "jsonrpc": "2.0", "id": id, "error": error })
            }
        };
        match &mut self.batch {
            Some(replies) => replies.push(reply),
            None => self.send(&reply)?,
        }
        Ok(())
    }

    fn send(&mut self, message: &Json) -> io::Result<()> {
        self.output.write_all(format!("{message}\n").as_bytes())?;
        self.output.flush()
    }

    /// False at the end of the input.
    fn read_line(&mut self) -> io::Result<bool> {
        let mut line = Vec::new();
        if (&mut self.input).take(limits::FILE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(false);
        }
        if line.len() as u64 == limits::FILE_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            let message = format!("a message may be {} MB long", limits::FILE_BYTES >> 20);
            return self.reply(Some(Json::Null), Err(RpcError::new(INVALID_REQUEST, message))).map(|()| true);
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        match serde_json::from_slice(line) {
            _ if line.is_empty() => {}
            Ok(Json::Array(requests)) if !requests.is_empty() => {
                self.waiting = requests.into();
                self.batch = Some(Vec::new());
            }
            Ok(request) => self.waiting.push_back(request),
            Err(why) => {
                self.reply(Some(Json::Null), Err(RpcError::new(PARSE_ERROR, format!("this is not JSON: {why}"))))?;
            }
        }
        Ok(true)
    }
}

fn is_id(id: &Json) -> bool {
    matches!(id, Json::String(_) | Json::Number(_) | Json::Null)
}

fn request(message: &Json) -> Result<RpcRequest, RpcError> {
    let Some(method) = message.get("method").and_then(Json::as_str).filter(|_| message["jsonrpc"] == "2.0") else {
        return Err(RpcError::new(INVALID_REQUEST, r#"a request is an object with "jsonrpc": "2.0" and a "method""#));
    };
    if !is_id(&message["id"]) {
        return Err(RpcError::new(INVALID_REQUEST, r#"an "id" is a text or a number"#));
    }
    if matches!(message["params"], Json::Number(_) | Json::String(_) | Json::Bool(_)) {
        return Err(RpcError::new(INVALID_PARAMS, r#""params" is an object"#));
    }
    let params = message.get("params").filter(|params| !params.is_null()).cloned().unwrap_or(json!({}));
    Ok(RpcRequest { id: message.get("id").cloned(), method: method.into(), params })
}
