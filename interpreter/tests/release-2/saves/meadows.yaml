format: 1
game: meadows
players: 2
seed: 1
people: []
content: 37078143fd688361
moves:
- lay bank 1,0 0
- send north
- lay reach -1,0 0
- send north
- lay hollow 2,0 1
- pass
- lay copse -1,1 1
- send north
- lay bend -2,1 0
- pass
- lay bank 2,-1 3
- send north
- lay spring -1,-1 1
- pass
- lay spring -1,-2 2
- send north
- lay pond -1,-3 0
- send west
- lay thicket 3,-1 1
- send north
- lay bank -2,-1 2
- send east
- lay bend 3,-2 1
- send north
- lay source 0,1 3
- pass
- lay copse 0,2 1
- pass
- lay glade 1,2 2
- send east
- lay pond -2,-3 3
- pass
- lay thicket -3,-3 2
- send south
- lay bend -3,-1 3
- pass
- lay reach 0,3 0
- pass
- lay copse -3,-4 0
- pass
- lay glade 2,2 0
- pass
- lay thicket 4,-2 0
- pass
- lay reach -1,3 0
- send south
- lay hollow 3,-3 0
- pass
- lay bend -1,4 0
- pass
- lay ride -4,-1 0
- pass
- lay copse -1,2 3
- pass
- lay belt -4,0 0
- pass
- lay bend -2,3 3
- pass
- lay spring -5,0 1
- pass
- lay source 2,3 3
- pass
- lay spring -4,-4 2
- pass
- lay belt -3,3 0
- pass
- lay copse 2,4 2
- pass
- lay reach 1,1 0
- pass
- lay ride -3,4 0
- pass
outcomes: [23f490, fbef5d, ebc0b4, ea4aa2, 3f643a, 5f2f72, a5109b, b52b36, 8accc1, 2eeca8, 21f456, e525a9,
  91f19e, 69f4e7, b1c35f, 14bc30, 102afa, 1253ea, 2f298e, aa1ba4, 58c2cf, 7743b0, c606da, 008dfb,
  928582, a7647e, ded20b, c39543, 13c712, 26e6e0, c566ed, ec0628, cedaf9, 1e909d, 7c45dd, 00f1f5,
  57950e, c9cc4c, b764db, c7dac6, 5c307f, f65763, f82af9, ea21a8, f87816, f52d2a, de6d17, a3dd11,
  57666f, 7e3014, 662cd5, b602e1, a8a106, 7ec98f, c1aa3d, 09c99f, 2242fa, 38c652, 88bd4f, bc5789,
  adbc43, c061c4, 72f7f2, d024af, 483892, e0a350, db3c96, 5c6a02, 89180b, b46fa0, a1f682, 446911,
  320d71]
