format: 1
game: hearts
players: 4
seed: 1
people: []
content: 21bca633fc20daca
moves:
- pass jack-clubs
- pass king-clubs
- pass 2-spades
- pass king-diamonds
- pass 3-clubs
- pass 2-hearts
- pass ace-spades
- pass ace-clubs
- pass ace-diamonds
- pass 9-diamonds
- pass 9-spades
- pass 3-spades
- play 2-clubs
- play king-clubs
- play 10-clubs
- play queen-clubs
- play 6-spades
- play jack-spades
- play 10-spades
- play king-spades
- play ace-diamonds
- play 10-diamonds
- play 3-diamonds
- play 8-diamonds
- play 3-clubs
- play 8-clubs
- play 9-spades
- play ace-clubs
- play 4-clubs
- play jack-clubs
- play 8-spades
- play 2-spades
- play 6-diamonds
- play 9-diamonds
- play ace-spades
- play king-diamonds
- play 7-diamonds
- play 2-diamonds
- play queen-diamonds
- play king-hearts
- play 2-hearts
- play 4-hearts
- play ace-hearts
- play 7-clubs
- play 9-hearts
- play 4-spades
- play queen-hearts
- play 3-hearts
- play 8-hearts
- play jack-hearts
- play 6-hearts
- play jack-diamonds
- play 10-hearts
- play 7-hearts
- play 6-clubs
- play 4-diamonds
- play 7-spades
- play 3-spades
- play 5-clubs
- play 5-spades
- play queen-spades
- play 5-hearts
- play 9-clubs
- play 5-diamonds
outcomes: [da2a2e, 383bb5, bbd8ce, 30b165, 308673, 84b86a, cc5bba, fcc1be, 482c44, c90933, a879e8, 253b7e,
  de1e5f, a48545, 219ec4, 0d4be3, dc5d46, b4ec52, 8f935d, 575ed6, a1f034, e935f5, 0a737c, 7f6e35,
  a2c08c, aee8e4, 378f54, 6a302f, 5e9fed, ec841f, 5bbd3d, 7fcd05, 5a8df4, 9a1da3, 8aca94, 73fa42,
  cbae28, db64c9, ab82e3, f70a5e, 946c4b, 44d45f, 9fa532, 959e0a, 6275cb, b7754a, cb43d7, 441829,
  999592, fe40f5, dcb3ab, 91961a, 039dfa, 476788, 0a6c40, 0f8f54, d5c963, e59f26, 1d4d5f, 5f72bb,
  c7db23, f57295, 4d87c4, f6b05b, e39b6e]
