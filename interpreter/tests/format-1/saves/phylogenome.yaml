format: 1
game: phylogenome
players: 2
seed: 7
people: []
content: c95b75b82bfe5f1f
moves:
- discard mutation
- play fruit-fly 0,-1
- play honey-bee 0,-2
- play asian-cultivated-rice -1,-2
- play tuberculosis-bacillus 0,1
- play house-mouse 2,0
- discard giant-panda
- discard lingzhi-mushroom
- end
- play research -1,-2
- discard astaxanthin-alga
- move -1,-2 -1,0
- move 0,1 1,1
- play out-of-order p1
- discard koala
- discard financial-cut
- discard candida-auris
- play publication -1,0
- play nobel-prize
- discard common-tobacco
- play international-conference 0,-1 -1,-1
- play chimpanzee 3,0
- play methanogenic-archaeon 1,-1
- play maize 4,0
- play amur-tiger 5,0
- play rm-f-r lingzhi-mushroom 1,1
- play sample-contamination -1,-1
- play house-mouse 3,1
- discard atlantic-cod
- discard chimpanzee
- play methanogenic-archaeon 1,-2
- play tomato 3,2
- play bakers-yeast 0,-2
- play publication 1,-1
- play tomato 4,1
- play malaria-parasite 0,1
- move 3,2 2,1
- done
- play e-coli 0,2
- play human 4,-1
- play malaria-parasite 0,-1
- play cyberattack 5,0
- spread 4,0
- spread 3,0
- play re-sequencing p2 candida-auris -1,1
- play thale-cress 4,2
- move -1,1 -2,0
- move -1,0 -1,-2
- spread 2,0
- play common-tobacco 3,0
- move 4,1 4,0
- move 0,-1 -2,-2
- play potato 5,0
- spread 2,1
- play fox-tapeworm 0,-3
- play mutation 1,-2
- discard axolotl
- spread 3,1
- play streptomyces 1,2
- move 0,-2 -1,0
- move 1,2 1,1
- discard arctic-fox
- discard servers-down
- play rejected-manuscript -1,0
- move -1,-2 -1,-1
- move 0,-3 -1,-2
- move 1,-1 2,1
- move -1,0 -1,2
- play koji-mould -1,0
- play candida-auris -2,2
- discard koji-mould
- play international-conference -2,2 0,-1
- discard human
- play penicillin-mould 2,0
- discard african-coelacanth
- play publication 0,1
- discard arctic-fox
- play financial-cut -1,-1
- move -1,-2 0,-2
- move -1,-1 1,-1
- move 2,0 1,-2
- move -1,0 -1,1
- move 1,-2 2,0
- move 0,-1 -1,0
- move 1,1 2,2
- move -1,0 0,-1
outcomes: [5a1aaa, 95a8eb, 39243b, b68b88, cb293b, aa810f, dd0621, 73864b, 0d4769, 80adc5, 832e91, 645b06,
  a6dfdd, e1b759, 997271, 2201ae, a34340, 158c4e, a658aa, bc0dd4, af8d8f, 25882b, 42bab1, f64ddc,
  e372d3, 09b237, a5fd8e, 922396, e139d2, 158bb4, 2b0828, 859d62, 1cbb13, 88650c, a73c6d, 8b74d8,
  7b61bf, d0b6d2, 613756, 94243c, 157231, 8cbd46, 79a67b, da9a98, 8e9106, 4e15ec, ad5a86, 24241a,
  8dbed8, f3be81, ad0497, f0409b, 7aab6f, 3c4bca, ca8904, 770671, 8e7445, dc2c86, 7a3495, 7586d9,
  372eb5, abe842, e385f2, 1c355e, 6ce10c, 3fca00, 7fa23a, 49431e, 6699dc, 7a00f5, 95f27a, 3a6b07,
  f30d80, 0b576d, dc93e3, 321031, 1bad96, c0adde, 10cefa, 3e123f, 60417d, 9b5784, 7c2366, 9c8a1c,
  68db47, 9bebbb, 6813d3]
