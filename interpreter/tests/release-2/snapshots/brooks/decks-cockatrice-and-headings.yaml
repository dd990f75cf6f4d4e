format: 1
game: brooks
about: Deck lists are read as other programs write them.
mods: [own-tiles]
decks: { p1: ../../decks/cockatrice.cod, p2: ../../decks/counted-headings.txt }
given: { zones: { deck: [] } }
steps:
  - p1: rest
