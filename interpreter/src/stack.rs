//! Room on the stack for what recurses as deeply as a user's script nests. A thread may start with as little as 1 MB.

/// Runs `body` with at least so many bytes of stack free, on a new stack if need be.
#[inline]
pub(crate) fn with_room<T>(bytes: usize, body: impl FnOnce() -> T) -> T {
    /// So that a deep recursion does not need a new stack at every level.
    const SPARE: usize = 3 << 20;
    stacker::maybe_grow(bytes, bytes + SPARE, body)
}
