//! Each request, put to the editor and turned into the protocol's terms. In a file that is not ours, the answer is null.

use std::collections::BTreeMap;

use lsp_server::{ErrorCode, Request, Response};
use lsp_types::request::{self as asked, Request as Method};
use lsp_types::{self as protocol, CompletionItemKind as ItemKind, SymbolKind, TextDocumentPositionParams, TextEdit};

use super::capabilities::TONES;
use super::places::{FileAddresses, range_of, span_of, utf16_length};
use crate::diagnostic::Span;
use crate::editor::{Editor, OutlineEntry, Sort};

/// By which the YAML language server finds a file's schema.
const SCHEMA_COMMENT: &str = "# yaml-language-server:";

#[derive(Clone)]
pub(super) struct Answerer {
    pub editor: Editor,
    pub addresses: FileAddresses,
    pub is_beside_yaml_server: bool,
}

/// Its time grows with the project or the file.
pub(super) fn is_slow(method: &str) -> bool {
    let whole_file = [asked::DocumentSymbolRequest::METHOD, asked::SemanticTokensFullRequest::METHOD];
    whole_file.contains(&method) || [asked::References::METHOD, asked::Rename::METHOD].contains(&method)
}

pub(super) fn needs_faults(method: &str) -> bool {
    method == asked::CodeActionRequest::METHOD
}

/// `answer` may refuse with a sentence for the user.
fn reply<M: Method>(request: Request, answer: impl FnOnce(M::Params) -> Result<M::Result, String>) -> Response {
    match serde_json::from_value(request.params).map(answer) {
        Ok(Ok(result)) => Response::new_ok(request.id, result),
        Ok(Err(refusal)) => Response::new_err(request.id, ErrorCode::RequestFailed as i32, refusal),
        Err(fault) => Response::new_err(request.id, ErrorCode::InvalidParams as i32, fault.to_string()),
    }
}

fn markdown(value: String) -> protocol::MarkupContent {
    protocol::MarkupContent { kind: protocol::MarkupKind::Markdown, value }
}

fn documentation(text: String) -> Option<protocol::Documentation> {
    (!text.is_empty()).then(|| protocol::Documentation::MarkupContent(markdown(text)))
}

/// The icons that suit a sort, in a list of completions and in an outline.
fn icons(sort: Sort) -> (ItemKind, SymbolKind) {
    match sort {
        Sort::Local | Sort::Argument | Sort::Variable => (ItemKind::VARIABLE, SymbolKind::VARIABLE),
        Sort::Function => (ItemKind::FUNCTION, SymbolKind::FUNCTION),
        Sort::Api | Sort::Action | Sort::Move => (ItemKind::METHOD, SymbolKind::METHOD),
        Sort::Option => (ItemKind::CONSTANT, SymbolKind::CONSTANT),
        Sort::Field | Sort::Member => (ItemKind::FIELD, SymbolKind::FIELD),
        Sort::Zone | Sort::Board => (ItemKind::STRUCT, SymbolKind::ARRAY),
        Sort::Kind => (ItemKind::CLASS, SymbolKind::CLASS),
        Sort::Signal => (ItemKind::EVENT, SymbolKind::EVENT),
        Sort::Card => (ItemKind::VALUE, SymbolKind::OBJECT),
        Sort::Ability => (ItemKind::INTERFACE, SymbolKind::INTERFACE),
        Sort::Listed | Sort::Symbol => (ItemKind::ENUM_MEMBER, SymbolKind::ENUM_MEMBER),
        Sort::Key => (ItemKind::PROPERTY, SymbolKind::KEY),
        Sort::Keyword => (ItemKind::KEYWORD, SymbolKind::KEY),
    }
}

impl Answerer {
    pub fn answer(&self, request: Request) -> Response {
        match request.method.as_str() {
            asked::Completion::METHOD => reply::<asked::Completion>(request, |params| Ok(self.complete(params))),
            asked::SignatureHelpRequest::METHOD => {
                reply::<asked::SignatureHelpRequest>(request, |params| Ok(self.signatures(params)))
            }
            asked::HoverRequest::METHOD => reply::<asked::HoverRequest>(request, |params| Ok(self.hover(params))),
            asked::GotoDefinition::METHOD => reply::<asked::GotoDefinition>(request, |params| {
                let cursor = self.cursor(&params.text_document_position_params);
                Ok(cursor.and_then(|cursor| self.locations(self.editor.definitions(&cursor))).map(Into::into))
            }),
            asked::References::METHOD => reply::<asked::References>(request, |params| {
                let (cursor, with_definitions) =
                    (self.cursor(&params.text_document_position), params.context.include_declaration);
                Ok(cursor.and_then(|cursor| self.locations(self.editor.references(&cursor, with_definitions))))
            }),
            asked::PrepareRenameRequest::METHOD => reply::<asked::PrepareRenameRequest>(request, |params| {
                let Some(cursor) = self.cursor(&params) else { return Ok(None) };
                Ok(self
                    .editor
                    .name_to_rename(&cursor)?
                    .map(|name| protocol::PrepareRenameResponse::Range(range_of(&name))))
            }),
            asked::Rename::METHOD => reply::<asked::Rename>(request, |params| self.rename(params)),
            asked::CodeActionRequest::METHOD => {
                reply::<asked::CodeActionRequest>(request, |params| Ok(self.fixes(params)))
            }
            asked::DocumentSymbolRequest::METHOD => reply::<asked::DocumentSymbolRequest>(request, |params| {
                let outline = self.file(&params.text_document).and_then(|file| self.editor.outline(&file));
                Ok(outline.map(|headings| symbols(headings).into()))
            }),
            asked::SemanticTokensFullRequest::METHOD => {
                reply::<asked::SemanticTokensFullRequest>(request, |params| Ok(self.colours(params).map(Into::into)))
            }
            other => Response::new_err(request.id, ErrorCode::MethodNotFound as i32, format!("There is no `{other}`.")),
        }
    }

    fn file(&self, document: &protocol::TextDocumentIdentifier) -> Option<String> {
        self.addresses.file_at(&document.uri, &self.editor)
    }

    fn span(&self, document: &protocol::TextDocumentIdentifier, range: protocol::Range) -> Option<Span> {
        Some(span_of(&self.editor.source(&self.file(document)?)?, range))
    }

    fn cursor(&self, params: &TextDocumentPositionParams) -> Option<Span> {
        self.span(&params.text_document, protocol::Range::new(params.position, params.position))
    }

    fn locations(&self, spans: Vec<Span>) -> Option<Vec<protocol::Location>> {
        let locations = spans.iter().filter_map(|span| self.addresses.location_of(span, &self.editor));
        Some(Vec::from_iter(locations)).filter(|locations| !locations.is_empty())
    }

    fn complete(&self, params: protocol::CompletionParams) -> Option<protocol::CompletionResponse> {
        let cursor = self.cursor(&params.text_document_position)?;
        let is_unasked = params.context.is_some_and(|context| context.trigger_character.is_some());
        let mut found = self.editor.suggestions(&cursor).filter(|found| found.follow_a_sign || !is_unasked)?;
        if self.is_beside_yaml_server && cursor.source.text.starts_with(SCHEMA_COMMENT) {
            found.all.retain(|suggestion| suggestion.sort != Sort::Key);
        }
        let range = range_of(&found.replaces);
        let items = found.all.into_iter().enumerate().map(|(index, suggestion)| protocol::CompletionItem {
            kind: Some(icons(suggestion.sort).0),
            detail: suggestion.description.heading.lines().next().map(String::from),
            documentation: documentation(suggestion.description.text),
            sort_text: Some(format!("{index:04}")),
            text_edit: Some(TextEdit::new(range, format!("{}{}", suggestion.name, suggestion.ending)).into()),
            label: suggestion.name,
            ..Default::default()
        });
        Some(protocol::CompletionList { is_incomplete: found.is_cut_short, items: items.collect() }.into())
    }

    fn signatures(&self, params: protocol::SignatureHelpParams) -> Option<protocol::SignatureHelp> {
        let call = self.editor.signatures(&self.cursor(&params.text_document_position_params)?)?;
        let fitting = call.forms.iter().position(|form| form.parameters.len() > call.argument);
        let signatures = call.forms.into_iter().map(|form| {
            let parameter = |bytes: &std::ops::Range<usize>| {
                let offsets = [bytes.start, bytes.end].map(|offset| utf16_length(&form.label[..offset]));
                protocol::ParameterInformation {
                    label: protocol::ParameterLabel::LabelOffsets(offsets),
                    documentation: None,
                }
            };
            let parameters = Some(form.parameters.iter().map(parameter).collect());
            let documentation = documentation(form.help);
            protocol::SignatureInformation { label: form.label, documentation, parameters, active_parameter: None }
        });
        Some(protocol::SignatureHelp {
            signatures: signatures.collect(),
            active_signature: Some(fitting.unwrap_or(0) as u32),
            active_parameter: Some(call.argument as u32),
        })
    }

    fn hover(&self, params: protocol::HoverParams) -> Option<protocol::Hover> {
        let (span, description) = self.editor.hover(&self.cursor(&params.text_document_position_params)?)?;
        let contents = protocol::HoverContents::Markup(markdown(description.markdown()));
        Some(protocol::Hover { contents, range: Some(range_of(&span)) })
    }

    /// `None` if a file has no address, as half an edit would be worse than none.
    fn edit(&self, places: &[Span], text: &str) -> Option<protocol::WorkspaceEdit> {
        let mut by_file: BTreeMap<&str, Vec<TextEdit>> = BTreeMap::new();
        for place in places {
            by_file.entry(&place.source.name).or_default().push(TextEdit::new(range_of(place), text.into()));
        }
        let addressed =
            by_file.into_iter().map(|(file, edits)| Some((self.addresses.uri_of(file, &self.editor)?, edits)));
        Some(protocol::WorkspaceEdit::new(addressed.collect::<Option<_>>()?))
    }

    fn rename(&self, params: protocol::RenameParams) -> Result<Option<protocol::WorkspaceEdit>, String> {
        let Some(cursor) = self.cursor(&params.text_document_position) else { return Ok(None) };
        let places = self.editor.rename(&cursor, &params.new_name)?;
        Ok(self.edit(&places, &params.new_name).filter(|_| !places.is_empty()))
    }

    fn fixes(&self, params: protocol::CodeActionParams) -> Option<protocol::CodeActionResponse> {
        let fixes = self.editor.fixes(&self.span(&params.text_document, params.range)?);
        let actions = fixes.into_iter().map(|fix| {
            protocol::CodeActionOrCommand::CodeAction(protocol::CodeAction {
                title: format!("Change to `{}`", fix.text),
                kind: Some(protocol::CodeActionKind::QUICKFIX),
                diagnostics: Some(Vec::from_iter(self.diagnostic(&fix.fault))),
                edit: self.edit(&[fix.replaces], &fix.text),
                is_preferred: Some(true),
                ..Default::default()
            })
        });
        Some(Vec::from_iter(actions)).filter(|actions| !actions.is_empty())
    }

    fn colours(&self, params: protocol::SemanticTokensParams) -> Option<protocol::SemanticTokens> {
        let (mut data, mut previous) = (Vec::new(), 0);
        for (span, tone) in self.editor.colours(&self.file(&params.text_document)?)? {
            // Each is placed from the start of the one before, or of its own line.
            let between = &span.source.text[previous..span.start as usize];
            data.push(protocol::SemanticToken {
                delta_line: between.matches('\n').count() as u32,
                delta_start: utf16_length(between.rsplit('\n').next().unwrap_or(between)),
                length: utf16_length(span.text()),
                token_type: TONES.iter().position(|(known, _)| *known == tone)? as u32,
                token_modifiers_bitset: 0,
            });
            previous = span.start as usize;
        }
        Some(protocol::SemanticTokens { result_id: None, data })
    }
}

fn symbols(headings: Vec<OutlineEntry>) -> Vec<protocol::DocumentSymbol> {
    #[expect(deprecated, reason = "the type has no default, so its deprecated field must be named")]
    let symbol = |heading: OutlineEntry| protocol::DocumentSymbol {
        name: heading.name,
        detail: heading.detail,
        kind: icons(heading.sort).1,
        tags: None,
        deprecated: None,
        range: range_of(&heading.whole),
        selection_range: range_of(&heading.span),
        children: Some(symbols(heading.below)),
    };
    // VS Code refuses a whole outline for one empty name.
    headings.into_iter().filter(|heading| !heading.name.trim().is_empty()).map(symbol).collect()
}
