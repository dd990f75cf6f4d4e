//! Saying no to the page.

use http::StatusCode;

use crate::diagnostic::Error;

/// A request that is not carried out, with words that whoever sent it may read.
#[derive(Debug)]
pub(crate) struct Refusal(pub StatusCode, pub String);

pub(crate) type Reply<T> = Result<T, Refusal>;

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, message.into())
    }

    pub fn forbidden(message: &str) -> Self {
        Self(StatusCode::FORBIDDEN, message.into())
    }

    /// With the source and the notes, which may hold the seed and every move. It is not `From`, so that
    /// no `?` can send it to a seat.
    pub fn for_host(error: Error) -> Self {
        Self::new(error.to_string())
    }
}
