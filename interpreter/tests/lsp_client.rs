//! An editor's side of the Language Server Protocol, which drives the real `cardwright lsp`.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use lsp_server::{Message, Notification, Request};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

/// Stands for the cursor in a text.
pub const CURSOR: char = '§';
/// Only a server that hangs takes so long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Files go by their paths from the project's folder.
pub struct LspClient {
    pub server: Child,
    messages: Receiver<Message>,
    root: PathBuf,
    requests: i32,
    /// The latest of each file.
    pub diagnostics: BTreeMap<String, Vec<Value>>,
}

/// As the protocol counts, in lines and UTF-16 units.
pub fn position(text: &str, offset: usize) -> Value {
    let line = text[..offset].rsplit('\n').next().unwrap();
    json!({ "line": text[..offset].matches('\n').count(), "character": line.encode_utf16().count() })
}

impl LspClient {
    pub fn start(root: &Path, options: Value) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardwright"));
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut output) {
                _ = sender.send(message);
            }
        });
        let mut client = Self { server, messages, root: root.into(), requests: 0, diagnostics: BTreeMap::new() };
        let greeting = json!({ "rootUri": client.uri(""), "capabilities": {}, "initializationOptions": options });
        client.request("initialize", greeting).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(&self, file: &str) -> String {
        let path = self.root.join(file).to_string_lossy().replace('\\', "/");
        let parts =
            path.trim_start_matches('/').split('/').map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string());
        format!("file:///{}", Vec::from_iter(parts).join("/"))
    }

    /// A file outside the project has its whole path.
    pub fn file(&self, uri: &str) -> String {
        let decoded = |uri: &str| percent_decode_str(uri).decode_utf8().unwrap().to_string();
        let uri = decoded(uri);
        uri.strip_prefix(&decoded(&self.uri(""))).unwrap_or(uri.trim_start_matches("file://")).into()
    }

    fn send(&mut self, message: Message) {
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params).into());
    }

    fn receive(&mut self) -> Message {
        let message = self.messages.recv_timeout(PATIENCE);
        let message = message.unwrap_or_else(|why| panic!("{why}, with these diagnostics: {:#?}", self.diagnostics));
        if let Message::Notification(Notification { params, .. }) = &message {
            let file = self.file(params["uri"].as_str().unwrap());
            self.diagnostics.insert(file, params["diagnostics"].as_array().unwrap().clone());
        }
        message
    }

    /// The result, or the error's message.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, String> {
        self.requests += 1;
        self.send(Request::new(self.requests.into(), method.into(), params).into());
        loop {
            if let Message::Response(response) = self.receive() {
                assert_eq!(response.id, self.requests.into());
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    /// Until the diagnostics of a file pass a test.
    pub fn wait_for(&mut self, file: &str, test: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        loop {
            match self.diagnostics.get(file) {
                Some(all) if test(all) => return all.clone(),
                _ => _ = self.receive(),
            }
        }
    }

    /// Opens a file with a text that is not saved. Gives the parameters of a question at its [`CURSOR`], or at its start.
    pub fn open(&mut self, file: &str, marked: &str) -> Value {
        let (uri, text) = (self.uri(file), marked.replace(CURSOR, ""));
        let document = json!({ "uri": uri, "languageId": "", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        json!({ "textDocument": { "uri": uri }, "position": position(marked, marked.find(CURSOR).unwrap_or(0)) })
    }

    pub fn replace(&mut self, file: &str, start: &Value, end: &Value, text: &str) {
        let change = json!({ "range": { "start": start, "end": end }, "text": text });
        let document = json!({ "uri": self.uri(file), "version": self.requests });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    }
}

impl Drop for LspClient {
    /// The server ends when its input does.
    fn drop(&mut self) {
        self.server.stdin.take();
        if std::thread::panicking() {
            _ = self.server.kill();
        }
        _ = self.server.wait();
    }
}
