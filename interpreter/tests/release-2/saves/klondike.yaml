format: 1
game: klondike
players: 1
options:
  turn_limit: 40
seed: 1
people: []
content: e17fc8975c8a726c
moves:
- draw
- draw
- build ace-hearts
- move ace-hearts column_2
- build ace-spades
- build ace-hearts
- draw
- move ace-hearts column_2
- draw
- build ace-hearts
- move ace-hearts column_2
- draw
- draw
- build ace-hearts
- draw
- move 7-spades column_7
- draw
- draw
- move 3-diamonds column_1
- move ace-hearts column_2
- build ace-hearts
- move 2-clubs column_1
- move ace-hearts column_1
- move 8-spades column_4
- move 7-hearts column_4
- move king-diamonds column_2
- build ace-hearts
- move 9-hearts column_3
- move ace-hearts column_1
- build ace-hearts
- move 3-diamonds column_6
- move ace-hearts column_6
- move 3-diamonds column_1
- build ace-hearts
- move 3-diamonds column_6
- move 3-diamonds column_1
- move 3-diamonds column_6
- move ace-hearts column_6
- move 3-diamonds column_1
- move 3-diamonds column_6
outcomes: [8b9da1, c4e6b6, 3bf2da, e51098, 1c330c, d9dedc, 4f81fa, 8b1d09, 521a70, 8a150b, 31b9d8, 8a150b,
  25bf23, 899763, f9f0ee, 072c4d, 54b9cd, 5108f5, eff396, 706f9b, 9e5333, 706f9b, aedd5e, c84ad2,
  17a7e7, 061432, 04ff32, 162e27, 3ee778, fa65ff, 3ee778, 252dde, 9bd402, fa65ff, 3ee778, 252dde,
  3ee778, 252dde, 9bd402, fa65ff, 52d273]
