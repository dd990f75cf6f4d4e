format: 1
game: evolution
players: 2
seed: 7
people: []
content: 191c9d1b396f9097
moves:
- place quicksand c6
- place bush f7
- place bush e4
- place bush a7
- move h5
- place bush g2
- place quicksand b6
- place bush b4
- place quicksand e8
- place quicksand d8
- place quicksand d9
- place quicksand i2
- place bush d2
- move b8
- place bush c4
- place quicksand c3
- place bush b7
- move b9
- move i4
- place quicksand i5
- move h4
- move b8
- move g4
- move a8
- move h3
- move a9
- move h2
- move b9
- move i1
- move a9
- move g4
- move a8
- move g3
- move b8
- move f4
- move b9
- move g3
- move c9
- move i3
- move b9
- move h4
- move a9
- move h3
- move b9
- move i3
- move c8
- move h4
- move b9
- move i4
- move b8
- move h5
- move b9
- move g5
- move b8
- move h5
- move c8
- move i4
- move b9
- move h4
- move c9
- move g5
- move d8
- move e6
- move e7
- move c9
- move d7
- move d9
- move c7
- move e7
- move e9
- move g5
- move f8
- move f4
- move e9
- move f5
- move f8
- move f4
- move e8
- move e5
- move d6
- move d9
- move e6
- move f6
- move c9
- move g5
- move b9
- move g6
- move a9
- move h6
- move b8
- move g6
- move c7
- move g5
- move d6
- move i3
- move e6
- move i2
- move f6
- move e6
- move i3
- move e5
- move i4
- move d3
- move i5
- move d4
- move e3
- move i4
- move f2
- move h5
- move f3
- move i5
- move e3
- move f1
outcomes: [c8bc4a, 253444, 07e844, dd49f3, 4de0a1, c11c72, f1f7ab, 6b3bbf, 23f0af, ed8e37, 184fef, 29a2af,
  4f656d, 09bd32, 852ab7, f84dd2, 0a36a2, 3c0ef0, 5b9dbe, 270e95, 22b2cd, 6707c5, 002ebb, 96f39c,
  3214ad, 1248f2, 95d94c, c228a8, b52951, 7eca4b, 87ddfd, 6d4cec, 3214ad, 116d23, a9eb5b, e83835,
  6ec499, 625352, 1cc97f, 5d2954, fe90d6, 04fdb2, ca3727, 2d4a20, 0435e0, 725a52, 673c2b, 45e8d0,
  5d6373, c0a94b, b0bb28, 1637d3, 0331c7, d03d7b, 45d3db, 1637d3, 25f009, 899ea4, 267bdf, 04fdb2,
  320f05, d970d2, f5e757, 3b882d, 4c537c, 14c91e, f66da1, 67f233, 2e142a, 82aa66, f95106, 5c39e9,
  df8626, 0bd033, e6b493, be91bc, e96315, 0bd033, 394f3b, 41abd4, c956d1, 924cb8, 3fe8e2, 2f2f6b,
  51d703, d970d2, e4ffef, 013298, 9a2382, 66583a, 80976c, 6cf433, fa5d0e, 0b70cb, 26163b, 51cd84,
  3efc6f, f01e96, c82119, da2b58, c555f8, 4057f8, 5cc19f, fbd9dc, 961e2b, 0371ba, 81d5ee, c503a2,
  c597fa, 735dce, e6c008, 99d9ee, 337dff, a2ef0c]
