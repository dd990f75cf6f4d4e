format: 1
game: spades
players: 4
options:
  deals: 1
seed: 1
people: []
content: 096796bf722d7f1d
moves:
- bid 4
- bid 10
- bid 4
- bid 8
- play jack-clubs
- play 9-clubs
- play 8-clubs
- play ace-clubs
- play 3-hearts
- play 10-hearts
- play king-hearts
- play 9-hearts
- play 2-diamonds
- play queen-diamonds
- play 3-diamonds
- play 8-diamonds
- play 5-diamonds
- play king-diamonds
- play 7-diamonds
- play jack-diamonds
- play jack-hearts
- play ace-spades
- play 4-hearts
- play 5-hearts
- play 5-spades
- play 2-spades
- play queen-spades
- play 3-spades
- play 4-diamonds
- play 4-spades
- play ace-diamonds
- play 6-diamonds
- play queen-hearts
- play 9-spades
- play 9-diamonds
- play 2-hearts
- play 6-spades
- play 5-clubs
- play 8-spades
- play 10-spades
- play 10-clubs
- play queen-clubs
- play 2-clubs
- play ace-hearts
- play 4-clubs
- play king-clubs
- play 8-hearts
- play king-spades
- play 7-hearts
- play 3-clubs
- play 7-clubs
- play 6-hearts
- play jack-spades
- play 7-spades
- play 6-clubs
- play 10-diamonds
outcomes: [0407e3, 2e2800, 359494, 5c57f5, cc474a, 716157, da6688, 180e7c, f2b03f, 27cdad, e6d1a6, 759ea8,
  00c417, c9000e, cfbeca, 0f68fe, 94b9e8, 572812, 827691, d2a40c, fa9ab1, 9671ab, 4b130c, 802123,
  483a69, a5cb67, 0d0f8e, 7fc7af, f4ee26, 7baead, 0893fe, f4e8b0, 4b9276, bf4245, 40f19e, 4a0127,
  ce938b, e30c6c, 7f163b, 35ec59, 2e6e17, 394aa9, 717918, a5bc40, 120646, fc7ac4, ce68f6, cd5350,
  a42363, d4e9ff, bd2efc, cf2e2b, f50349, 2f46ab, b2b847, 9a071b, b0029b]
