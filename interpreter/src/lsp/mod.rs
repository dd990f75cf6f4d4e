//! The Language Server Protocol, on standard input and output. All that it says comes from [`Editor`].
//!
//! The main thread takes edits, checks what is quick, and answers the questions that typing waits for. One more thread
//! runs the slower checks, and another answers the questions that need a whole project or a whole file.

mod capabilities;
mod diagnostics;
mod places;
mod requests;

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crossbeam_channel::{Sender, at, never, select, unbounded};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types as protocol;
use lsp_types::notification::{self as told, Notification as _};
use serde::de::DeserializeOwned;

use crate::disk::Disk;
use crate::editor::{Editor, Findings, PendingCheck};
use places::FileAddresses;
use requests::Answerer;

/// The slower checks wait for a pause in the typing.
const PAUSE: Duration = Duration::from_millis(150);

/// A request, with all that it is asked of, and the number of edits that there had been.
type SlowRequest = (Request, Answerer, u64);

struct LanguageServer {
    client: Sender<Message>,
    answerer: Answerer,
    /// Each open file just as the client has it, with its own line ends.
    texts: BTreeMap<String, String>,
    /// For each file that has diagnostics.
    published: BTreeMap<String, Vec<protocol::Diagnostic>>,
    edits: Arc<AtomicU64>,
    last_edit: Instant,
    slow_requests: Sender<SlowRequest>,
}

/// Until the client says to exit, or goes away.
pub(crate) fn serve() -> io::Result<()> {
    let (connection, threads) = Connection::stdio();
    let (id, params) = connection.initialize_start().map_err(io::Error::other)?;
    let wishes = capabilities::ClientWishes::read(&params);
    connection.initialize_finish(id, capabilities::of_server()).map_err(io::Error::other)?;
    if wishes.can_watch_files {
        _ = connection.sender.send(capabilities::request_to_watch_files().into());
    }
    let mut server = LanguageServer::new(connection.sender.clone(), &wishes);
    server.change_folders(&wishes.folders, &[]);
    server.run(&connection)?;
    // The thread that writes ends once nothing can send to it.
    drop((server, connection));
    threads.join()
}

impl LanguageServer {
    fn new(client: Sender<Message>, wishes: &capabilities::ClientWishes) -> Self {
        let (slow_requests, waiting) = unbounded::<SlowRequest>();
        let edits = Arc::new(AtomicU64::new(0));
        let (replies, edits_by_now) = (client.clone(), edits.clone());
        std::thread::spawn(move || {
            for (request, answerer, edits_then) in waiting {
                // The client asks again, and typing would otherwise build a queue.
                let response = if edits_then == edits_by_now.load(Ordering::Relaxed) {
                    answerer.answer(request)
                } else {
                    Response::new_err(request.id, ErrorCode::ContentModified as i32, "The text has changed.".into())
                };
                _ = replies.send(response.into());
            }
        });
        let editor = Editor::new(Arc::new(Disk));
        Self {
            client,
            answerer: Answerer {
                editor,
                addresses: FileAddresses::default(),
                is_beside_yaml_server: wishes.has_yaml_server,
            },
            texts: BTreeMap::new(),
            published: BTreeMap::new(),
            edits,
            last_edit: Instant::now(),
            slow_requests,
        }
    }

    fn run(&mut self, connection: &Connection) -> io::Result<()> {
        let (checks, pending) = unbounded::<PendingCheck>();
        let (done, findings) = unbounded::<Findings>();
        std::thread::spawn(move || pending.iter().try_for_each(|check| done.send(check.run()).ok()));
        let mut is_checking = false;
        loop {
            if connection.receiver.is_empty() {
                self.check_edits();
            }
            let next = self.answerer.editor.next_check().filter(|_| !is_checking);
            let pause = if next.is_some() { at(self.last_edit + PAUSE) } else { never() };
            select! {
                recv(connection.receiver) -> message => match message {
                    Ok(Message::Request(request)) if connection.handle_shutdown(&request).map_err(io::Error::other)? => {
                        return Ok(());
                    }
                    Ok(Message::Request(request)) => self.answer(request),
                    Ok(Message::Notification(told)) => self.hear(told),
                    Ok(Message::Response(_)) => {}
                    Err(_) => return Ok(()),
                },
                recv(pause) -> _ => {
                    if let Some(check) = next {
                        is_checking = checks.send(check).is_ok();
                    }
                }
                recv(findings) -> found => {
                    self.answerer.editor.finish(found.map_err(io::Error::other)?);
                    is_checking = false;
                    self.publish();
                }
            }
        }
    }

    fn check_edits(&mut self) {
        if self.answerer.editor.check_edits() {
            self.publish();
        }
    }

    fn answer(&mut self, request: Request) {
        if requests::is_slow(&request.method) {
            _ = self.slow_requests.send((request, self.answerer.clone(), self.edits.load(Ordering::Relaxed)));
            return;
        }
        if requests::needs_faults(&request.method) {
            self.check_edits();
        }
        _ = self.client.send(self.answerer.answer(request).into());
    }

    /// One that is unknown or malformed is passed over, as it can have no answer.
    fn hear(&mut self, notification: Notification) {
        fn read<T: DeserializeOwned>(notification: Notification, hear: impl FnOnce(T)) {
            if let Ok(params) = serde_json::from_value(notification.params) {
                hear(params);
            }
        }
        match notification.method.as_str() {
            told::DidOpenTextDocument::METHOD => read(notification, |params| self.open(params)),
            told::DidChangeTextDocument::METHOD => return read(notification, |params| self.edit(params)),
            told::DidCloseTextDocument::METHOD => read(notification, |params| self.close(params)),
            told::DidSaveTextDocument::METHOD | told::DidChangeWatchedFiles::METHOD => {
                self.answerer.editor.files_changed()
            }
            told::DidChangeWorkspaceFolders::METHOD => {
                read(notification, |protocol::DidChangeWorkspaceFoldersParams { event }| {
                    let uris =
                        |folders: Vec<protocol::WorkspaceFolder>| Vec::from_iter(folders.into_iter().map(|f| f.uri));
                    self.change_folders(&uris(event.added), &uris(event.removed));
                });
            }
            _ => return,
        }
        // A file may have left the project, and its faults with it.
        self.publish();
    }

    fn change_folders(&mut self, added: &[protocol::Uri], removed: &[protocol::Uri]) {
        let Answerer { editor, addresses, .. } = &mut self.answerer;
        for folder in Vec::from_iter(removed.iter().filter_map(|uri| addresses.file_at(uri, editor))) {
            editor.remove_folder(&folder);
        }
        for uri in added {
            if let Some(folder) = addresses.learn(uri, editor) {
                editor.add_folder(&folder);
            }
        }
    }

    fn open(&mut self, params: protocol::DidOpenTextDocumentParams) {
        let Answerer { editor, addresses, .. } = &mut self.answerer;
        let Some(file) = addresses.learn(&params.text_document.uri, editor) else { return };
        editor.open(&file, &params.text_document.text);
        self.texts.insert(file, params.text_document.text);
    }

    fn edit(&mut self, params: protocol::DidChangeTextDocumentParams) {
        let Answerer { editor, addresses, .. } = &mut self.answerer;
        let Some(file) = addresses.file_at(&params.text_document.uri, editor) else { return };
        let Some(text) = self.texts.get_mut(&file) else { return };
        for change in params.content_changes {
            let replaced = change.range.map_or(0..text.len(), |range| places::bytes_of(text, range));
            text.replace_range(replaced, &change.text);
        }
        editor.edit(&file, text);
        self.edits.fetch_add(1, Ordering::Relaxed);
        self.last_edit = Instant::now();
    }

    fn close(&mut self, params: protocol::DidCloseTextDocumentParams) {
        let Answerer { editor, addresses, .. } = &mut self.answerer;
        let Some(file) = addresses.file_at(&params.text_document.uri, editor) else { return };
        editor.close(&file);
        self.texts.remove(&file);
    }

    /// Only for the files whose diagnostics have changed, so nothing at all is sent for one that is not ours.
    fn publish(&mut self) {
        let now = self.answerer.diagnostics();
        let cleared = self.published.keys().filter(|file| !now.contains_key(*file));
        let changed = now.iter().filter(|(file, all)| self.published.get(*file) != Some(all)).map(|(file, _)| file);
        for file in cleared.chain(changed) {
            let Some(uri) = self.answerer.addresses.uri_of(file, &self.answerer.editor) else { continue };
            let params = protocol::PublishDiagnosticsParams::new(uri, now.get(file).cloned().unwrap_or_default(), None);
            _ = self.client.send(Notification::new(told::PublishDiagnostics::METHOD.into(), params).into());
        }
        self.published = now;
    }
}
