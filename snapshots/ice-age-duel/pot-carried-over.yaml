format: 1
game: ice-age-duel
about: If no seat in the tie has a card, the pot joins the next round's, and the first seat with cards calls.
players: 4
given:
  zones:
    aside: []
    p1.deck: [reindeer]
    p2.deck: [muskox]
    p3.deck: [dwarf-birch, grey-wolf]
    p4.deck: [arctic-poppy, aurochs, white-spruce]
steps:
  - p1: call rank
  - expect: game.pot.len == 4
  - expect: seats.playing == [p3, p4]
  - p3: call rank
  - expect: p3.score == 6
