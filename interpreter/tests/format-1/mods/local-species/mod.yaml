format: 1
mod: local-species
for: phylogenome
about: Five species from a schoolyard. The figures are rough ones, for a class to look up and correct.

sets: [species.csv]  # the sheet also works alone, as `--mod species.csv`
