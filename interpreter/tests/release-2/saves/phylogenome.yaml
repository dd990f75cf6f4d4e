format: 1
game: phylogenome
players: 2
seed: 1
people: []
content: 0cbde4b1744eb59f
moves:
- play human 1,-1
- play e-coli 1,1
- play bakers-yeast 1,2
- discard streptomyces
- play penicillin-mould 0,1
- discard atlantic-cod
- discard fundings
- discard cyberattack
- discard mutation
- play sample-contamination 1,-1
- discard mutation
- move 0,1 -1,0
- done
- play tuberculosis-bacillus -2,0
- play methanogenic-archaeon 2,2
- play potato 1,-2
- play publication 1,-1
- discard indian-cobra
- play asian-cultivated-rice 0,-1
- play rm-f-r common-tobacco 1,-2
- pass
- discard astaxanthin-alga
- move 1,1 2,0
- move 1,-1 0,-2
- play research 0,-2
- move -1,0 -1,-1
- done
- discard banana
- discard blue-petal-water-lily
- play koji-mould 0,-3
- play lingzhi-mushroom 3,0
- move -1,-1 -1,0
- move 0,-1 1,-1
- play tuberculosis-bacillus 2,1
- play publication 0,-3
- play streptomyces -1,1
- play re-sequencing p1 bakers-yeast 2,2
- pass
- play candida-auris 3,-1
- move 1,-1 0,-1
- move -1,0 0,-2
- play methanogenic-archaeon 3,2
- play scarlet-caterpillar-club 0,-3
- discard indian-cobra
- play roundworm 1,-2
- move 3,-1 4,0
- done
- play haemophilus-influenzae 4,2
- play international-conference 4,2 -1,0
- discard arctic-fox
- move 1,-2 1,-3
- done
- move 1,-3 1,-2
- move 3,0 4,2
- play sample-contamination -1,0
- pass
- play re-sequencing p1 tuberculosis-bacillus 4,3
- move 4,3 3,3
- move 2,1 3,0
- discard honey-bee
- discard giant-panda
- play maize 1,1
- move 4,0 3,-1
- done
- discard grapevine
- play fruit-fly 1,-1
- discard nobel-prize
- discard pharmaceutical-industry
- play servers-down 1,-1
- discard chimpanzee
- move 0,-1 -1,-2
- move 0,-2 0,-1
- play tomato 2,-2
- play koji-mould 1,-3
- play out-of-order p2
- move 1,-2 0,-2
- done
- discard fruit-fly
- discard cacao
- move 0,-3 -1,-3
- done
- play plague 2,-2
- pass
outcomes: [9e9f48, f2bcb1, 3aa13e, cf4cc4, f44497, b80c4d, a32543, 148775, 96bfdd, 46c4af, 4a94f1, fe12a0,
  2df9de, 110a42, 2a33e8, 48d2f5, d4b626, 15e0fd, 105562, 611d74, f01881, c3818d, e12c9a, d130eb,
  36bbcf, d9e133, ea2b7f, 0eeac1, 01dc5e, 287634, 7bbe84, 4ec6f5, 88c6ab, 5300f5, e38c38, 5a9a85,
  f2ea28, 95acf3, 9270c4, 797a15, ff5614, 5f11d8, a2ef2c, 478ecb, c21a7c, 51bd46, 81620d, 91087f,
  0ad160, 467654, d9c503, d2da1c, 0defe4, 33110d, 1ef273, cc3b3c, 18b2a8, ba8cca, 3f1c67, 52fb80,
  a9ee97, 52fdea, 606c0d, 8c6c4b, 1a6864, 25ac2b, cae490, c9a2dd, 63bd69, 5cdc75, 34ed88, 45e4a5,
  16db3e, 5f3733, 4a8b4a, 4c9fe7, f29c8d, 5a3b7a, bceae2, f8f6cb, 14f927, 69c17e, 2e0b60, bf07ba]
