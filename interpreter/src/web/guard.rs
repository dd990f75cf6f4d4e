//! What every request must pass. A page elsewhere on the web can make a browser send requests here, even under
//! a name of its own that it points at this machine; `Host` and `Origin` give both away.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::house::House;
use super::{Refusal, Reply};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn guard(State(house): State<Arc<House>>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), house.settings.shared_as.as_deref()) {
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

fn check(headers: &HeaderMap, shared_as: Option<&str>) -> Reply<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let is_own_page = |origin: &str| origin.split_once("://").is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host));
    if !is_ours(host, shared_as) {
        Err(Refusal::forbidden("This server does not answer to that name. Start it with `--host NAME`."))
    } else if !text(header::ORIGIN).is_none_or(is_own_page) {
        Err(Refusal::forbidden("Only the table's own page may send requests."))
    } else {
        Ok(())
    }
}

/// An address cannot be pointed elsewhere, as a name can.
fn is_ours(host: &str, shared_as: Option<&str>) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    match name.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || shared_as.is_some(),
        Err(_) => shared_as.into_iter().chain(["localhost"]).any(|known| known.eq_ignore_ascii_case(name)),
    }
}

#[cfg(test)]
mod tests {
    use super::is_ours;

    #[test]
    fn only_loopback_is_answered_until_the_table_is_shared() {
        for host in ["127.0.0.1:80", "LOCALHOST:80", "[::1]:80"] {
            assert!(is_ours(host, None), "{host}");
        }
        for host in ["", "192.0.2.7:80", "classroom:80", "localhost.example:80"] {
            assert!(!is_ours(host, None), "{host}");
        }
        assert!(is_ours("192.0.2.7:80", Some("classroom")) && is_ours("classroom:80", Some("classroom")));
        assert!(!is_ours("other.example:80", Some("classroom")));
    }
}
