//! The words that players read. Nothing here runs in a playout.
//!
//! | Part | Job |
//! |---|---|
//! | `sentence` | a template with named holes and their values, which is how everything is said |
//! | `naming` | what a card, a place or any value is called |
//! | `retrace` | goes through a typed tree again, and keeps where each value came from |
//! | `reasons` | finds in that the part of a rule that refuses something |
//! | `plain` | words for such a part, where its author gave none |
//! | `retelling` | the author's words for what a run does and asks |
//! | `texts` | the list of all that can be translated |

mod naming;
mod plain;
mod reasons;
mod retelling;
mod retrace;
mod sentence;
mod texts;

pub(super) use naming::ITEMS_NAMED;
pub(crate) use reasons::{Aptness, Reason};
pub(crate) use retelling::{OpenWords, Retelling};
pub(crate) use sentence::{Filling, Sentence};
pub(crate) use texts::{game_texts, own_texts, unused_translations};
