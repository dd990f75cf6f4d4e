//! Faults as the protocol has them.

use std::collections::BTreeMap;

use lsp_types::{self as protocol, DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString};

use super::places::range_of;
use super::requests::Answerer;
use crate::diagnostic::{Diagnostic, Span};

impl Answerer {
    pub fn diagnostics(&self) -> BTreeMap<String, Vec<protocol::Diagnostic>> {
        let convert = |faults: Vec<Diagnostic>| faults.iter().filter_map(|fault| self.diagnostic(fault)).collect();
        self.editor.faults().into_iter().map(|(file, faults)| (file, convert(faults))).collect()
    }

    pub fn diagnostic(&self, fault: &Diagnostic) -> Option<protocol::Diagnostic> {
        let span = fault.span.as_ref()?;
        let mut lines = vec![fault.message.clone()];
        lines.extend(span.source.grid.as_ref().map(|_| format!("in {span}")));
        lines.extend(fault.help.iter().map(|help| format!("help: {help}")));
        lines.extend(fault.notes.iter().map(|note| format!("note: {note}")));
        let related = |(span, label): &(Span, String)| {
            let location = self.addresses.location_of(span, &self.editor)?;
            Some(DiagnosticRelatedInformation { location, message: label.clone() })
        };
        Some(protocol::Diagnostic {
            range: range_of(span),
            severity: Some(if fault.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
            code: Some(NumberOrString::String(fault.code.into())),
            source: Some("cardwright".into()),
            message: lines.join("\n"),
            related_information: Some(fault.labels.iter().filter_map(related).collect()),
            ..Default::default()
        })
    }
}
