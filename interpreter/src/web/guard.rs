//! What every request must pass. A page elsewhere on the web can make a browser send requests here, even under
//! a name of its own that it points at this machine; `Host` and `Origin` give both away.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::address::ServerAddress;
use super::house::House;
use crate::sitting::{Refusal, Reply};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn guard(State(house): State<Arc<House>>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), &house.settings.address) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn check(headers: &HeaderMap, address: &ServerAddress) -> Reply<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    if !address.answers_to(host) {
        Err(Refusal::forbidden(
            "This server does not answer to that name. Start it with `--host NAME`, or behind a proxy with `--public-url URL`.",
        ))
    } else if !text(header::ORIGIN).is_none_or(|origin| address.is_own_page(origin, host)) {
        Err(Refusal::forbidden(
            "Only the table's own page may send requests. Behind a proxy, start the server with `--public-url URL`.",
        ))
    } else {
        Ok(())
    }
}
