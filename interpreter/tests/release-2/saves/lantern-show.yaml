format: 1
game: lantern-show
players: 2
seed: 1
people: []
content: 0601cead27022db0
moves:
- shape p1 moon
- hang p1.hand.1 b4
- colour p2 gold
- hang p2.hand.1 e2
- shape p1 moon
- hang p1.hand.1 d4
- shape p2 star
- hang p2.hand.1 e3
- shape p1 star
- hang p1.hand.3 d2
- shape p2 fish
- hang p2.hand.1 d1
- colour p1 red
- hang p1.hand.1 d1
- shape p2 fish
- hang p2.hand.1 a2
- colour p1 green
- hang p1.hand.1 b1
- shape p2 fish
- hang p2.hand.1 b2
- shape p1 fish
- hang p1.hand.3 b2
- colour p2 green
- hang p2.hand.1 d3
outcomes: [55d901, 014b78, d700ba, 47c18d, 516ef3, a4a168, 5df4c3, 21bacd, 54e7eb, 80b5f2, 87ee16, 94ff4d,
  ed3232, 1fda1b, de68ad, 8df0bc, 1331dc, 4063cd, 47b748, 190f41, 79d143, 09df4a, b9e1ba, 09d3b3,
  331e54]
