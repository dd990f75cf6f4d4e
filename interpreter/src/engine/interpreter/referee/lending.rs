//! Rhai cannot hand our functions a borrowed value, so what they need is lent through a pointer that the thread keeps.
//! This is the crate's only `unsafe` code.
#![expect(unsafe_code, reason = "Rhai's callbacks must be `'static`")]

use std::cell::Cell;

use super::print::Site;
use crate::engine::Stop;
use crate::engine::interpreter::call::Caller;

/// What a script's calls work on.
pub(super) struct Lent<'c> {
    pub caller: &'c mut dyn Caller,
    /// Why a call stopped the script, and at which site. Rhai is only told to unwind.
    pub stopped: Option<(Stop, usize)>,
}

#[derive(Clone, Copy)]
struct Loan {
    lent: *mut (),
    sites: *const [Site],
}

thread_local! {
    /// That of the innermost script that Rhai is running.
    static CURRENT: Cell<Option<Loan>> = const { Cell::new(None) };
}

/// Puts the outer loan back, also when a panic unwinds.
struct Restore(Option<Loan>);

impl Drop for Restore {
    #[inline]
    fn drop(&mut self) {
        CURRENT.set(self.0);
    }
}

/// While `body` runs, [`with_site`] and [`with_lent`] reach these.
#[inline]
pub(super) fn lend<T>(lent: &mut Lent, sites: &[Site], body: impl FnOnce() -> T) -> T {
    let _restore = Restore(CURRENT.replace(Some(Loan { lent: std::ptr::from_mut(lent).cast(), sites })));
    body()
}

#[inline]
pub(super) fn with_site<T>(index: usize, body: impl FnOnce(&Site) -> T) -> T {
    let loan = CURRENT.get().expect("Rhai runs only inside `lend`");
    // SAFETY: a loan is current only while its `lend` is on the stack, which keeps the sites borrowed.
    let sites = unsafe { &*loan.sites };
    body(&sites[index])
}

#[inline]
pub(super) fn with_lent<T>(body: impl FnOnce(&mut Lent) -> T) -> T {
    let loan = Restore(CURRENT.take());
    let lent = loan.0.expect("Rhai runs only inside `lend`").lent;
    // SAFETY: a loan is current only while its `lend` is on the stack, which keeps the `Lent` borrowed and does not
    // touch it. The loan is taken away until `body` returns, so there is no second reference.
    body(unsafe { &mut *lent.cast::<Lent>() })
}
