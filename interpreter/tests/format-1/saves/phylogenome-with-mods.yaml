format: 1
game: phylogenome
players: 2
mods:
- ../mods/local-species
- ../mods/freezer-failure.yaml
seed: 5
saved_in: /games/harbour/saves
people: []
content: a9b22d72e617f20d
moves:
- discard malaria-parasite
- discard arctic-fox
- play methanogenic-archaeon 0,1
- play haemophilus-influenzae -1,0
- discard banana
- move -1,0 0,-1
- done
- end
- play chimpanzee 2,0
- discard financial-cut
- play discontinued-technology 3
- move 0,1 -1,0
- done
- play penicillin-mould -2,0
- discard fundings
- discard fox-tapeworm
- discard methanogenic-archaeon
- discard bakers-yeast
- discard naked-mole-rat
- discard indian-cobra
- discard fundings
- discard vaccine
- play honey-bee 0,1
- play rejected-manuscript 0,1
- discard common-tobacco
- discard financial-cut
- play freezer-failure -2,0
- play house-mouse 2,1
- play woodland-strawberry 0,2
- play giant-panda -1,2
- play streptomyces -1,-1
- discard research
- play rejected-manuscript -1,2
- play re-sequencing p1 naked-mole-rat 1,2
- discard axolotl
- discard buff-tailed-bumblebee
- play international-conference 2,0 2,2
- play house-mouse 0,3
- play chimpanzee 3,1
- play african-coelacanth -2,2
- discard koala
- play malaria-parasite -2,0
- discard lingzhi-mushroom
- play robusta-coffee 1,3
- play koji-mould 0,-2
- play tuberculosis-bacillus 1,-2
- play human -2,3
- play power-outage 0,-2
- play potato 1,4
- play bakers-yeast -2,-1
- play buff-tailed-bumblebee -3,0
- play amur-tiger -2,4
- play penicillin-mould -3,-1
- play streptomyces 1,-1
- play penicillin-mould 0,-2
- play research 2,1
- play amur-tiger -3,3
- discard asian-cultivated-rice
- play publication 0,-2
- discard fundings
- discard tuberculosis-bacillus
- discard technological-advancement
- move -2,-1 -3,-2
- done
outcomes: [6bdf60, 4682d4, d90462, 79c22b, 4186d8, 635a28, 21d415, 2d74f4, a23a01, 2e1410, 1a277f, da3bb3,
  a0edb3, 9b7cff, 11801d, 828a1e, b48d85, 1a7e82, 8850c7, 833eb5, ca5c9a, 7d9fee, 2c218e, 7666ce,
  f037bb, ae6940, 84d43d, 480277, 0ed6fd, a1cc52, 2fd9de, d780b6, 277616, c79ade, 94f3cd, 5e00f7,
  a9c42f, 1fd8ac, c06aed, 3c088c, 0bbca6, 5babfb, f42a30, 116611, d41829, 006963, df3397, d58f33,
  e602ad, fc6abb, a58676, 0edc35, 7078a8, 762464, 5d6f43, 9fe0c6, 68c82c, 7fb8a2, 13b7df, 3af914,
  2b010d, a10a18, 612e65, a74a73, d50144]
