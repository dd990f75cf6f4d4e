format: 1
game: photosynthesis
players: 3
seed: 7
people: []
content: 97d318a2c7418fc1
moves:
- place a7
- place b3
- place c2
- place g1
- place a4
- place e1
- buy seed
- plant g1 g2
- end
- buy small
- end
- plant c2 d1
- plant e1 d2
- end
- grow a4
- end
- buy seed
- plant e1 f1
- end
- end
- grow d2
- buy seed
- end
- buy large
- end
- buy seed
- plant a4 c3
- end
- grow g1
- end
- plant a4 a5
- buy seed
- grow c3
- end
- end
- grow a5
- plant a4 b5
- plant b3 b4
- buy seed
- end
- buy small
- grow d2
- end
- plant a7 b6
- plant g1 e3
- buy seed
- end
- grow d1
- grow f1
- end
- plant g1 e2
- end
- end
- buy seed
- grow g1
- end
- plant c3 c4
- grow b5
- end
- buy small
- plant d2 d3
- end
- buy medium
- grow a5
- buy seed
- end
- buy medium
- grow d1
- grow d3
- buy seed
- end
- plant g1 f4
- grow e3
- buy seed
- end
- buy large
- grow d1
- end
- plant e3 e4
- grow e2
- end
- buy seed
- plant a4 a6
- plant a5 c5
- end
- buy medium
- grow a7
- buy seed
- plant g1 d4
- end
- buy medium
- grow c3
- end
- buy small
- end
- end
- buy seed
- end
- buy large
- end
- end
- collect g1
- buy small
- grow f4
- end
- buy large
- end
- buy seed
- end
- grow c3
- buy small
- grow a6
- buy large
- grow a4
- buy medium
- buy seed
- end
- buy small
- collect d1
- buy medium
- buy medium
- buy large
- end
- plant c3 d1
- grow b5
- buy medium
- grow b3
- end
- buy large
- end
- buy small
- end
- grow d2
- plant f1 g1
- end
- plant f4 f5
- grow e4
- end
- buy seed
- collect c3
- plant b5 d5
- buy small
- end
- buy small
- grow f5
- grow a7
- end
- buy large
- buy small
- grow d5
- grow b4
- end
- grow d3
- plant c2 c3
- buy seed
- end
- grow b3
- end
- plant d2 f2
- end
- buy seed
- buy medium
- plant f4 g4
- end
- end
- collect a7
- end
- collect b3
- buy medium
- grow b4
- end
outcomes: [fa7cda, 984c61, 47f4c7, 2e6e92, ebd8b0, 9e9701, a3a13f, a3523d, a30feb, 9a127d, a41751, 9966ce,
  952549, b9be3f, 92aa35, 7c6de6, 024b4f, a14e1a, ec2932, 9ede6d, 624a08, 057264, c75547, 4e2188,
  cbeea6, 2463ae, 201832, 769b37, 52fb29, 10b1f6, bb3b84, 8d3421, 50e479, 7c38b3, e81bf2, f9f8ca,
  45591f, 181f2f, 6d6e09, ab5d36, 89039c, b389a3, 1d36cc, bfba01, 60ca77, b5d9c3, 52c0cc, 2f03e8,
  e670f6, 73f520, 16e683, 2ddfe7, 91b395, 3af915, ce56eb, eab665, c08df1, 2733a9, 8a5f9d, 41b0d4,
  b24428, fda0c0, 1179fc, dccb7f, bbbd00, 54140a, fe9c69, feb5db, 8d75db, 1ada02, f8cceb, b88b5e,
  2d27fb, 702f16, f839eb, e154a9, bfac7c, 25a8c0, b93269, 3e0309, 3ca43d, ec75cf, b5bf33, bfcbfd,
  e045cf, d22b73, 80434d, 3d0b1c, 2f2f3e, d2f213, 49ba0a, eedf43, 77223b, e0d9f6, 6ddd22, 7cd0ac,
  df488b, f053da, 2b8d4d, 6064a3, eeb11c, 499053, f5dd92, f230d7, b1c1c7, 56a4e9, 2f3f6d, 6d8f5a,
  cb9f51, 935345, aa9e72, 8a7d4b, d4098a, b6fb62, 68547d, 448565, 57a250, b6b103, 887c9d, 4b65fc,
  9a4ac6, 08d6ab, a59aad, 86ea6f, 7b66d5, cc1589, d12c4e, 8b70b7, b5be8d, ff21f7, 1a9e08, 8a0cfc,
  8d10be, 920b52, 44578f, e7e900, 236214, 323446, e2c59c, e25156, 7e0447, c274a3, 001975, b4ae20,
  b4d4df, f094f1, 992369, f43ced, d139ef, 6779ef, cd6d53, c10187, 4bcfd8, 11a503, 0c4fd1, 545300,
  4ebc0d, 30b9ed, 9af07a, 0bc0e3, 925cf9, 51cffc, 77e0a5, b39aa5, 90d503, bae0cc, 0f0cf7, 0eec29,
  9e8e23, 5ffc2c, 70a7bf, 929dbc]
