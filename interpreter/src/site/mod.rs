//! The engine of the static site, which runs as WebAssembly in a worker. The page's side is `interpreter/site`.
//!
//! The page hands in a project's files, and then calls methods by name with JSON. `table` has those for playing, and
//! `studio` all the rest. Whatever a method writes, the page takes and stores.

mod files;
#[cfg(feature = "site")]
mod studio;
mod table;

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::sitting::{Refusal, Reply};
use crate::stack;
use files::SiteFiles;
use table::LocalTable;

/// Taken once for a whole call, so that no deep script has to ask for more.
const STACK_BYTES: usize = 8 << 20;

#[wasm_bindgen]
extern "C" {
    /// The worker's. A panic ends in a trap, which says nothing of its cause.
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(message: &str);
}

#[wasm_bindgen]
pub struct SiteEngine {
    files: Arc<SiteFiles>,
    table: LocalTable,
    #[cfg(feature = "site")]
    studio: studio::Studio,
}

#[wasm_bindgen]
impl SiteEngine {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
        let files = Arc::<SiteFiles>::default();
        Self {
            table: LocalTable::new(files.clone()),
            #[cfg(feature = "site")]
            studio: studio::Studio::new(files.clone()),
            files,
        }
    }

    /// With no contents, the file is removed.
    pub fn set_file(&mut self, path: &str, contents: Option<Vec<u8>>) {
        self.files.set(path, contents);
        #[cfg(feature = "site")]
        self.studio.file_changed(path);
    }

    pub fn file(&self, path: &str) -> Option<Vec<u8>> {
        self.files.get(path)
    }

    /// Gives `{"result": …}` or `{"status": 422, "error": "…"}`, and in either the paths that were `written`.
    pub fn call(&mut self, method: &str, arguments: &str) -> String {
        let mut answer = match stack::with_room(STACK_BYTES, || self.answer(method, arguments)) {
            Ok(result) => json!({ "result": result }),
            Err(Refusal(status, words)) => json!({ "status": status.as_u16(), "error": words }),
        };
        let written = self.files.take_written();
        #[cfg(feature = "site")]
        written.iter().for_each(|path| self.studio.file_changed(path));
        answer["written"] = written.into();
        answer.to_string()
    }

    /// The PDF or the zip that the last call made.
    pub fn take_download(&mut self) -> Option<Vec<u8>> {
        #[cfg(feature = "site")]
        return self.studio.download.take();
        #[cfg(not(feature = "site"))]
        None
    }
}

impl SiteEngine {
    fn answer(&mut self, method: &str, arguments: &str) -> Reply<Json> {
        match method.split_once('.') {
            Some(("table", method)) => self.table.answer(method, arguments),
            #[cfg(feature = "site")]
            Some(("studio", method)) => self.studio.answer(method, arguments),
            _ => Err(unknown(method)),
        }
    }
}

fn read<T: DeserializeOwned>(arguments: &str) -> Reply<T> {
    serde_json::from_str(arguments).map_err(|why| Refusal::new(format!("This cannot be read: {why}.")))
}

fn unknown(method: &str) -> Refusal {
    Refusal::new(format!("This engine cannot do “{method}”."))
}
