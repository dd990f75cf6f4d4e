//! Names as people spell them.

/// What is left of a name without its case, spacing and punctuation: `Genome (Mb)` is `genome_mb`.
pub(crate) fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
