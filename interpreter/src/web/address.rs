//! Where browsers find the server: how its links start, and which names it answers to.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

/// Where a proxy or a tunnel offers the server.
#[derive(Clone, Debug)]
pub(crate) struct PublicUrl {
    /// As a browser writes it: in lower case, and without the usual port.
    origin: String,
    host: String,
    /// Empty, or as in `/games`.
    path: String,
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = |why: &str| format!("{why}; write it as in `https://example.org/games`");
        let url: Uri = text.parse().map_err(|_| wrong("this is not a web address"))?;
        let (scheme, usual_port, authority) = match (url.scheme_str(), url.authority()) {
            (Some("https"), Some(authority)) => ("https", 443, authority),
            (Some("http"), Some(authority)) => ("http", 80, authority),
            _ => return Err(wrong("it must start with `https://` or `http://`")),
        };
        let host = authority.host().to_ascii_lowercase();
        let has_only_a_host = authority.as_str().eq_ignore_ascii_case(&host);
        if host.is_empty() || text.contains(['?', '#', '@']) || (authority.port().is_none() && !has_only_a_host) {
            return Err(wrong("it may have only a host, a port and a path"));
        }
        let path = url.path().trim_end_matches('/');
        let is_plain = |part: &str| {
            !matches!(part, "" | "." | "..") && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~%".contains(c))
        };
        if !path.split('/').skip(1).all(is_plain) {
            return Err(wrong("its path may have letters, digits, `-`, `_`, `.` and `~`"));
        }
        let port = authority.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        Ok(Self { origin: format!("{scheme}://{host}{}", port.unwrap_or_default()), host, path: path.into() })
    }
}

pub(crate) struct ServerAddress {
    /// Without a proxy: `http://127.0.0.1:8420`.
    pub direct: String,
    /// The name or address by which other machines find this one, if they may.
    pub shared_as: Option<String>,
    pub public: Option<PublicUrl>,
}

impl ServerAddress {
    /// How every link starts.
    pub fn base(&self) -> String {
        self.public.as_ref().map_or_else(|| self.direct.clone(), |public| format!("{}{}", public.origin, public.path))
    }

    /// Whether anybody but those at this machine can take a seat.
    pub fn is_shared(&self) -> bool {
        self.shared_as.is_some() || self.public.is_some()
    }

    pub(super) fn sub_path(&self) -> Option<&str> {
        self.public.as_ref().map(|public| public.path.as_str()).filter(|path| !path.is_empty())
    }

    /// For a `Host` header. An address cannot be pointed elsewhere, as a name can.
    pub(super) fn answers_to(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host();
        if self.public.as_ref().is_some_and(|public| public.host.eq_ignore_ascii_case(name)) {
            return true;
        }
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || self.shared_as.is_some(),
            Err(_) => self.shared_as.as_deref().into_iter().chain(["localhost"]).any(|n| n.eq_ignore_ascii_case(name)),
        }
    }

    /// For an `Origin` header. A proxy may have changed the request's `Host`, and leaves this as it was.
    pub(super) fn is_own_page(&self, origin: &str, host: &str) -> bool {
        let is_of_the_host = origin.split_once("://").is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host));
        is_of_the_host || self.public.as_ref().is_some_and(|public| public.origin.eq_ignore_ascii_case(origin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(shared_as: Option<&str>, public: Option<&str>) -> ServerAddress {
        let public = public.map(|url| url.parse().unwrap());
        ServerAddress { direct: "http://127.0.0.1:80".into(), shared_as: shared_as.map(String::from), public }
    }

    #[test]
    fn only_loopback_is_answered_until_the_table_is_shared() {
        for host in ["127.0.0.1:80", "LOCALHOST:80", "[::1]:80"] {
            assert!(address(None, None).answers_to(host), "{host}");
        }
        for host in ["", "192.0.2.7:80", "classroom:80", "localhost.example:80"] {
            assert!(!address(None, None).answers_to(host), "{host}");
        }
        let shared = address(Some("classroom"), None);
        assert!(shared.answers_to("192.0.2.7:80") && shared.answers_to("classroom:80"));
        assert!(!shared.answers_to("other.example:80"));
    }

    #[test]
    fn a_public_url_is_spelt_as_a_browser_spells_it() {
        let base = |url| address(None, Some(url)).base();
        assert_eq!(base("HTTPS://Play.Example:443/Games/"), "https://play.example/Games");
        assert_eq!(base("http://[::1]:8080"), "http://[::1]:8080");
    }

    #[test]
    fn a_public_url_that_would_give_dead_links_is_refused() {
        let hosts = ["", "play.example", "ftp://play.example", "https://", "https://a@b", "https://b:99999"];
        let paths = ["https://b/?x", "https://b/#x", "https://b/{key}", "https://b/a//c", "https://b/../c"];
        for url in hosts.into_iter().chain(paths) {
            assert!(url.parse::<PublicUrl>().is_err(), "{url}");
        }
    }
}
