format: 1
game: brooks
about: Deck lists are read as other programs write them.
mods: [own-tiles]
decks: { p1: ../../decks/arena.txt, p2: ../../decks/xmage.txt }
given: { zones: { deck: [] } }
steps:
  - p1: rest
