format: 1
game: hearts
players: 4
seed: 7
people: []
content: f6f12844a1fc1b31
moves:
- pass jack-hearts
- pass 5-spades
- pass 8-clubs
- pass jack-clubs
- pass 6-hearts
- pass 5-hearts
- pass 7-hearts
- pass 4-diamonds
- pass 3-clubs
- pass 4-hearts
- pass 9-diamonds
- pass ace-spades
- play 2-clubs
- play 4-clubs
- play 3-clubs
- play king-clubs
- play 6-diamonds
- play 9-diamonds
- play ace-diamonds
- play 5-diamonds
- play ace-clubs
- play 7-clubs
- play 4-hearts
- play 9-clubs
- play jack-clubs
- play 5-clubs
- play 7-spades
- play queen-clubs
- play 3-hearts
- play 2-diamonds
- play 6-hearts
- play 5-hearts
- play 7-diamonds
- play queen-diamonds
- play 8-hearts
- play 10-diamonds
- play 5-spades
- play queen-spades
- play ace-spades
- play 4-spades
- play 8-diamonds
- play jack-diamonds
- play 3-diamonds
- play 9-hearts
- play king-hearts
- play 10-hearts
- play 2-hearts
- play 6-spades
- play 10-spades
- play king-spades
- play jack-spades
- play 2-spades
- play ace-hearts
- play 7-hearts
- play 4-diamonds
- play jack-hearts
- play queen-hearts
- play 8-clubs
- play 10-clubs
- play 8-spades
- play 9-spades
- play 3-spades
- play 6-clubs
- play king-diamonds
outcomes: [022c1b, b49412, abed5d, 17bf6c, a132f1, f1fcfb, 051d84, 54b5b5, 68ffb2, 5577b0, 1da2eb, 3f607c,
  55035e, c8188a, 19414f, 897d8f, 2cd0c0, 8601c1, 94830f, f8b358, bfc55b, e77287, 82fee3, 9ca1a0,
  d4b5bc, c079b0, 78fe90, 53f63a, 47c36d, 577f0f, c779ca, 8b1861, 8d0ef0, 514a20, f8ce06, d292b4,
  4d6614, 9d4dc6, 2d09c6, 2d512e, 7704ff, 0b99c4, 71b445, a79b1e, 85812b, def0ef, 0c2af5, b05e4c,
  1bc0c2, c0a44c, 6cf698, a4cce0, ae4f6f, a14a72, 2ed8a7, 8a7e84, af2ba2, e65c51, 700fbf, 4c28b5,
  f33067, 6f0bfd, e1c5fe, 5b9feb, 80839e]
