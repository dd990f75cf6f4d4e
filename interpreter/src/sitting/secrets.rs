//! What nobody may guess: links, tickets and seeds.

/// 128 bits from the system, for links and tickets.
pub(crate) fn secret() -> String {
    format!("{:016x}{:016x}", random(), random())
}

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}

pub(crate) fn random_seed() -> u64 {
    seed_of(random())
}

/// Keeps 53 bits: far too many to search for the deal, and few enough for any reader of JSON.
pub(super) fn seed_of(bits: u64) -> u64 {
    bits >> 11
}

/// Looks at every byte, so that the time taken tells nothing of the secret.
pub(crate) fn is_same(secret: &str, offered: &str) -> bool {
    secret.len() == offered.len() && secret.bytes().zip(offered.bytes()).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
}
