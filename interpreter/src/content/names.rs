//! Names as people spell them.

/// What is left of a name without its case, spacing and punctuation: `Weight (kg)` is `weight_kg`.
pub(crate) fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a name in lower case: `Baker's yeast` as `bakers-yeast`, or as `bakers_yeast`.
pub(crate) fn joined(name: &str, by: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join(by)
}

/// Whether it is spelt as an id is.
pub(crate) fn is_one_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
}
