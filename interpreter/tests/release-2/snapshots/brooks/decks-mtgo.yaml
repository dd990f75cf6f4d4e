format: 1
game: brooks
about: Deck lists are read as other programs write them.
mods: [own-tiles]
decks: { p1: ../../decks/mtgo.dek, p2: ../../decks/mtgo.csv }
given: { zones: { deck: [] } }
steps:
  - p1: rest
