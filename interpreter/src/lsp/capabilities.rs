//! What the client and the server tell one another at the start.

use lsp_server::Request;
use lsp_types::request::{RegisterCapability, Request as _};
use lsp_types::{SemanticTokenType as TokenType, Uri};
use serde_json::{Value as Json, json};

use crate::editor::Tone;

/// A token's type is its position here.
pub(super) const TONES: [(Tone, TokenType); 9] = [
    (Tone::Keyword, TokenType::KEYWORD),
    (Tone::Variable, TokenType::VARIABLE),
    (Tone::Property, TokenType::PROPERTY),
    (Tone::Function, TokenType::FUNCTION),
    (Tone::Method, TokenType::METHOD),
    (Tone::Number, TokenType::NUMBER),
    (Tone::Text, TokenType::STRING),
    (Tone::Comment, TokenType::COMMENT),
    (Tone::Operator, TokenType::OPERATOR),
];

pub(super) struct ClientWishes {
    pub folders: Vec<Uri>,
    pub can_watch_files: bool,
    /// The YAML language server runs too, and completes the keys of files that name a schema.
    pub has_yaml_server: bool,
}

impl ClientWishes {
    /// Only what is needed is read, so that nothing else in a client's greeting can stop the server.
    pub fn read(params: &Json) -> Self {
        let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        Self {
            folders: folders.chain([&params["rootUri"]]).filter_map(|uri| uri.as_str()?.parse().ok()).collect(),
            can_watch_files: params["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"]
                == true,
            has_yaml_server: params["initializationOptions"]["besideYamlServer"] == true,
        }
    }
}

pub(super) fn of_server() -> Json {
    let legend = json!({ "tokenTypes": TONES.map(|(_, name)| name), "tokenModifiers": [] });
    json!({
        "serverInfo": { "name": "cardwright", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::INCREMENTAL, "save": true },
            "completionProvider": { "triggerCharacters": [".", "\"", "{"] },
            "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "codeActionProvider": { "codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX] },
            "documentSymbolProvider": { "label": "Cardwright" },
            "semanticTokensProvider": { "legend": legend, "full": true },
            "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
        },
    })
}

/// So that a sheet that is saved in another program is checked at once.
pub(super) fn request_to_watch_files() -> Request {
    let files = "**/*.{yaml,yml,rhai,csv,tsv,tab,xlsx,xlsm,xls,ods,txt,svg,png,jpg,jpeg,webp,ttf,otf}";
    let options = json!({ "watchers": [{ "globPattern": files }] });
    let watch = json!({ "id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": options });
    Request::new("watch".to_string().into(), RegisterCapability::METHOD.into(), json!({ "registrations": [watch] }))
}
