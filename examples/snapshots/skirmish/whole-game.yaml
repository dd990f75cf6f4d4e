format: 1
game: skirmish
about: A whole game with two full decks.
given:
  zones:
    p1.hand: [rage, spark, scholar, pack]
    p1.deck: [den-mother, captain, gust, ghoul, wall, hawk, scout, scout, scout, firestorm, archer, knight,
      scholar, gust, knight, rage, insight, hawk, wall, den-mother, counterspell, counterspell, captain,
      training, raider, archer]
    p2.hand: [counterspell, spark, den-mother, raider, hawk]
    p2.deck: [pack, ghoul, pack, scout, scout, den-mother, gust, rage, wall, training, rage, wall, scholar,
      scout, hawk, insight, archer, counterspell, golem, firestorm, knight, captain, scholar, raider, ghoul]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: play hawk
  - p2: end
  - p1: play rage a2
  - p1: play spark a2
  - p1: end
  - p2: play pack
  - p2: end
  - p1: play gust b2
  - p1: end
  - p2: play ghoul
  - p2: play spark c2
  - p2: strike a2
  - p2: end
  - p1: play wall
  - p1: play pack
  - p1: end
  - p2: play pack
  - p2: play scout
  - p2: attack a2 a1
  - p2: play scout
  - p2: attack b2 a1
  - p2: end
  - p1: play ghoul
  - p1: play scholar
  - p1: strike b1
  - p1: strike c1
  - p1: strike d1
  - p1: end
  - p2: strike b2
  - p2: strike e2
  - p2: strike c2
  - p2: strike d2
  - p2: strike f2
  - p2: strike a2
  - p2: end
  - p1: play scout
  - p1: strike a1
  - p1: strike b1
  - p1: strike e1
  - p1: strike d1
  - p1: strike c1
  - p1: end
  - p2: play gust d2
  - p2: play den-mother
  - p2: strike e2
  - p2: strike b2
  - p2: strike f2
  - p2: strike c2
  - winners: [p2]
  - expect: p1.score == 0
  - expect: p2.score == 11
