//! Finding the name that a slip was meant to be. A search takes a look at every known name, so a file with
//! thousands of slips gets suggestions only for its first ones.

use std::cell::Cell;

use crate::limits;

/// A search among so few names is always made, as a misspelt key is read as the one that it resembles.
const FEW_NAMES: usize = 200;

thread_local! {
    /// How many more names may be looked at, while a ration holds.
    static NAMES_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// While one lives, this thread's searches share [`limits::SUGGESTION_NAMES`].
pub(crate) struct SuggestionRation {
    outer: Option<usize>,
}

impl SuggestionRation {
    pub fn start() -> Self {
        Self { outer: NAMES_LEFT.replace(Some(limits::SUGGESTION_NAMES)) }
    }
}

impl Drop for SuggestionRation {
    fn drop(&mut self) {
        NAMES_LEFT.set(self.outer);
    }
}

/// All the names, unless they are many and the ration is used up.
pub(super) fn affordable<S>(known: impl IntoIterator<Item = S>) -> Option<Vec<S>> {
    if NAMES_LEFT.get() == Some(0) {
        let first: Vec<S> = known.into_iter().take(FEW_NAMES + 1).collect();
        return Some(first).filter(|first| first.len() <= FEW_NAMES);
    }
    let all: Vec<S> = known.into_iter().collect();
    if all.len() > FEW_NAMES {
        NAMES_LEFT.set(NAMES_LEFT.get().map(|left| left.saturating_sub(all.len())));
    }
    Some(all)
}

/// The known name that `wrong` is most likely a slip for.
pub(crate) fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_of(wrong, &affordable(known)?)
}

pub(super) fn nearest_of<'a>(wrong: &str, known: &[&'a str]) -> Option<&'a str> {
    let fold = |name: &str| name.to_lowercase().replace(['_', ' '], "-");
    let wrong = fold(wrong);
    let allowed = wrong.chars().count().div_ceil(3).min(4);
    known
        .iter()
        .filter(|name| name.len().abs_diff(wrong.len()) <= 8 && name.len() < 200)
        .map(|&name| (strsim::osa_distance(&wrong, &fold(name)), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_used_up_ration_stops_long_searches_until_it_ends() {
        let many = || std::iter::repeat_n("x", limits::SUGGESTION_NAMES).chain(["points"]);
        let ration = SuggestionRation::start();
        assert_eq!(nearest("a slip of some length", many()), None);
        assert_eq!(nearest("pionts", many()), None);
        assert_eq!(nearest("pionts", ["cost", "points"]), Some("points"));
        drop(ration);
        assert_eq!(nearest("pionts", many().skip(limits::SUGGESTION_NAMES - 500)), Some("points"));
    }
}
