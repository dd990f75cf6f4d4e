//! Asking Google for a sheet, within a time and a size.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ureq::http::{Response, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use super::link::GOOGLE_DOCS;
use crate::diagnostic::Diagnostic;
use crate::limits;

/// Names a server to ask in Google's place, such as a test's.
const OTHER_SERVER: &str = "CARDWRIGHT_SHEETS_SERVER";
const MOST_REDIRECTS: usize = 5;

pub(super) struct SheetFetcher {
    agent: Agent,
    /// Its scheme and host, with no slash after them.
    server: String,
    patience: Duration,
}

impl SheetFetcher {
    pub fn new(patience: Duration) -> Self {
        #[allow(deprecated, reason = "`ring` lacks post-quantum keys, and a sheet that anyone may view needs none")]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build())
            .user_agent(concat!("cardwright/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0);
        let other = std::env::var(OTHER_SERVER).ok();
        if other.is_some() {
            config = config.proxy(None);
        }
        let server = other.as_deref().unwrap_or(GOOGLE_DOCS).trim_end_matches('/').into();
        Self { agent: config.build().into(), server, patience }
    }

    pub fn get(&self, path: &str) -> Result<Vec<u8>, Diagnostic> {
        let deadline = Instant::now() + self.patience;
        let mut address = format!("{}{path}", self.server);
        for _ in 0..=MOST_REDIRECTS {
            let left = deadline.saturating_duration_since(Instant::now());
            let request = self.agent.get(&address).config().timeout_global(Some(left)).build();
            let reply = request.call().map_err(|why| self.explain(why))?;
            if !reply.status().is_redirection() {
                return self.sheet_in(reply);
            }
            address = next_address(&self.server, header(&reply, "location"))?;
        }
        Err(failed("the server sends us round in a circle").help("try again later"))
    }

    fn sheet_in(&self, mut reply: Response<Body>) -> Result<Vec<u8>, Diagnostic> {
        match reply.status().as_u16() {
            200 if header(&reply, "content-type").starts_with("text/html") => return Err(not_shared()),
            200 => {}
            401 | 403 => return Err(not_shared()),
            400 | 404 | 410 => {
                return Err(
                    failed("there is no such sheet or tab").help("copy its link again; it may have been deleted")
                );
            }
            _ => return Err(failed(format!("the server answers {}", reply.status())).help("try again later")),
        }
        let body = reply.body_mut().with_config().limit(limits::FILE_BYTES + 1);
        let bytes = body.read_to_vec().map_err(|why| self.explain(why))?;
        let start = bytes.trim_ascii_start();
        let opens = |tag: &str| start.get(..tag.len()).is_some_and(|own| own.eq_ignore_ascii_case(tag.as_bytes()));
        if opens("<!doctype html") || opens("<html") {
            return Err(not_shared());
        }
        Ok(bytes)
    }

    fn explain(&self, why: ureq::Error) -> Diagnostic {
        match why {
            ureq::Error::Timeout(_) => failed(format!("it did not come within {} s", self.patience.as_secs()))
                .help("check the connection, or wait longer with `--timeout`"),
            ureq::Error::BodyExceedsLimit(_) => failed(format!("it is larger than {} MB", limits::FILE_BYTES >> 20))
                .help("take the pictures out of it, or fetch one tab into a `.csv` file"),
            why => failed(why).help("check the connection, or download the sheet in a browser"),
        }
    }
}

fn header<'a>(reply: &'a Response<Body>, name: &str) -> &'a str {
    reply.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Google hands the file out from a host of its own. A redirection to anywhere else is not followed.
fn next_address(server: &str, location: &str) -> Result<String, Diagnostic> {
    let address = if location.starts_with('/') { format!("{server}{location}") } else { location.into() };
    let uri: Uri = address.parse().map_err(failed)?;
    let host = uri.host().unwrap_or_default();
    if host.starts_with("accounts.") || uri.path().contains("ServiceLogin") {
        return Err(not_shared());
    }
    let is_googles =
        server == GOOGLE_DOCS && uri.scheme_str() == Some("https") && host.ends_with(".googleusercontent.com");
    if is_googles || address.starts_with(&format!("{server}/")) {
        return Ok(address);
    }
    Err(failed(format!("the reply leads to another site, `{host}`"))
        .help("if this network has a sign-in page, open it first"))
}

fn failed(why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("pull-failed", format!("this sheet cannot be fetched: {why}"))
}

fn not_shared() -> Diagnostic {
    failed("a sign-in page came in its place").help("under Share, let \"Anyone with the link\" view it")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redirection_is_followed_only_to_googles_files() {
        let follows = |location| next_address(GOOGLE_DOCS, location).is_ok();
        assert!(follows("https://doc-0s-sheets.googleusercontent.com/export/a") && follows("/spreadsheets/d/a"));
        assert!(!follows("http://doc-0s-sheets.googleusercontent.com/export/a"));
        assert!(
            !follows("https://docs.google.com.invalid/a") && !follows("https://a.googleusercontent.com@b.invalid/")
        );
        assert!(
            next_address(GOOGLE_DOCS, "https://accounts.google.com/v3/signin").unwrap_err().message.contains("sign-in")
        );
    }
}
