format: 1
game: phylogenome-timeline
about: A right card earns another try. A wrong one goes under the deck and ends the turn. An empty deck wins.
players: 2
given:
  zones:
    aside: []
    p1.deck: [human, e-coli, maize]
    p2.deck: [chicken, koala]
steps:
  - illegal: before human
    because: species
  - p1: last
  - p1: before human
  - p1: before human
  - expect: p1.deck.first.id == "maize"
  - audit: twins
  - p2: last
  - p2: last
  - winners: [p2]
  - expect: '[p1.score, p2.score] == [1, 0]'
  - expect: game.line.map(|species| species.id) == ["e-coli", "human", "chicken", "koala"]
