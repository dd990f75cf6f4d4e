format: 1
game: phylogenome-timeline
players: 3
seed: 1
people: []
content: 4388d71ce59f0800
moves:
- last
- before quinoa
- last
- before quinoa
- before resurrection-grass
- before haemophilus-influenzae
- before resurrection-grass
- last
- before haemophilus-influenzae
- before haemophilus-influenzae
- before quinoa
- before quinoa
- before resurrection-grass
- before quinoa
- last
- before methanogenic-archaeon
- before haemophilus-influenzae
- before haemophilus-influenzae
- before resurrection-grass
- before quinoa
- before resurrection-grass
- before haemophilus-influenzae
- before methanogenic-archaeon
- before haemophilus-influenzae
- before haemophilus-influenzae
- before haemophilus-influenzae
- before resurrection-grass
- before haemophilus-influenzae
- before haemophilus-influenzae
- before quinoa
- before methanogenic-archaeon
- before common-tobacco
- before lingzhi-mushroom
- before common-tobacco
- before haemophilus-influenzae
- before common-tobacco
- before lingzhi-mushroom
- before quinoa
- before resurrection-grass
- last
- before common-tobacco
- before methanogenic-archaeon
- before resurrection-grass
- before quinoa
- before common-tobacco
- before lingzhi-mushroom
- before haemophilus-influenzae
- before sunflower
- before common-tobacco
- before lingzhi-mushroom
- before bakers-yeast
- before common-tobacco
- before resurrection-grass
- last
- before resurrection-grass
- last
- before lingzhi-mushroom
- before common-tobacco
- before sunflower
- before quinoa
- before bakers-yeast
- before sunflower
- last
- before bakers-yeast
- before sunflower
- before quinoa
- before quinoa
- before sunflower
- last
- before resurrection-grass
- before resurrection-grass
- before sunflower
- before haemophilus-influenzae
- before lingzhi-mushroom
- before quinoa
- before malaria-parasite
- before common-tobacco
- before resurrection-grass
- before common-tobacco
- before methanogenic-archaeon
- before lingzhi-mushroom
- last
- before sunflower
- before methanogenic-archaeon
- before lingzhi-mushroom
- before lingzhi-mushroom
- before common-tobacco
- before quinoa
- before malaria-parasite
- before malaria-parasite
- last
- last
- last
- last
- before sunflower
- before lingzhi-mushroom
- before potato
- before lingzhi-mushroom
- before haemophilus-influenzae
- before common-tobacco
- before quinoa
- before haemophilus-influenzae
- before chimpanzee
- before haemophilus-influenzae
- before bakers-yeast
- before chimpanzee
- last
- last
- last
- last
- before quinoa
- before quinoa
outcomes: [dae5d7, 90f0e3, 6fe654, fb319d, 6bd3ae, c02e9e, b7a64c, 541130, c3fed8, 685b2d, 5affe8, 02acf1,
  8ebcd2, 852883, 9362a9, 34b30e, e53c2c, 9102da, fe99af, 33a425, 30a715, 65037b, 892736, bca5a4,
  cf0935, c2d869, 46eb03, d2103b, b711d2, 992215, 6033f1, b2fe89, 15819a, eb7d97, 5d6127, 3c1815,
  f500c0, 9dafeb, 31c715, e3b563, d32fee, 2149c3, 49aba1, c07c81, 612c2a, 0f066f, 1e5092, f05b23,
  b3f889, 8a5f36, 0f6ba7, 1d47a4, 804400, 6d4a12, 081ee2, 63f7d8, 21c3d1, 437da8, 5103e3, 0b95ef,
  f02163, 37bee9, 0c9bdf, 7c7c40, 54b05c, 953ada, 652a1a, d3b579, 727687, bd6dda, ffa7d7, e94f55,
  075a1d, cebe14, ecb945, 8ce127, 797ea9, 6b82d4, 9e19f8, 452f7a, 7395fb, 71dbc3, 1f992a, 0a55c3,
  da10ba, 12122c, 4a1ea5, 2f852f, ec841a, 3bb3af, 1c8c94, 559e47, 80274e, 76557b, 2e80b9, e7cde6,
  f270e4, 074852, 1407e9, 652599, 6b7487, bdc8af, 057d84, 10d127, 94f82d, 86f40d, 6e3fdb, 1f15a8,
  1bc6a9, 322806, eb83bb, e4bb87, 85e1dd]
