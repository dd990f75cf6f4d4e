format: 1
game: phylogenome
about: A whole game with two full decks.
given:
  zones:
    p1.hand: [robusta-coffee, technological-advancement, bakers-yeast, penicillin-mould, koji-mould]
    p1.deck: [rm-f-r, common-tobacco, house-mouse, plague, cacao, e-coli, discontinued-technology, amur-tiger,
      tomato, chicken, astaxanthin-alga, fruit-fly, out-of-order, extinction, thale-cress, human, axolotl,
      fox-tapeworm, lingzhi-mushroom, tuberculosis-bacillus, streptomyces, sample-contamination,
      resurrection-grass, nobel-prize, sunflower, chimpanzee, quinoa, giant-panda, international-conference,
      servers-down]
    p2.hand: [grapevine, tomato, malaria-parasite, astaxanthin-alga, rm-f-r]
    p2.deck: [arctic-fox, bakers-yeast, human, amur-tiger, house-mouse, koji-mould, scarlet-caterpillar-club,
      servers-down, fundings, thale-cress, sunflower, resurrection-grass, research, technological-advancement,
      international-conference, cyberattack, out-of-order, naked-mole-rat, fruit-fly, giant-panda, roundworm,
      lingzhi-mushroom, streptomyces, common-tobacco, power-outage, robusta-coffee, methanogenic-archaeon,
      scientific-collaboration, quinoa, chicken]
steps:
  - p1: play bakers-yeast -1,0
  - p1: play koji-mould -1,-1
  - p1: play penicillin-mould -1,-2
  - p2: play malaria-parasite 1,1
  - p2: play grapevine -2,-2
  - p2: play rm-f-r tomato -1,-1
  - p1: play technological-advancement
  - p1: play common-tobacco 0,-1
  - p1: play robusta-coffee 1,-1
  - p2: play bakers-yeast -1,1
  - p2: discard astaxanthin-alga
  - p2: play house-mouse 0,-2
  - p1: play house-mouse 0,-3
  - p1: discard rm-f-r
  - p1: play cacao 2,1
  - p2: play human 1,-2
  - p2: play amur-tiger -1,-3
  - p2: play koji-mould -2,1
  - p1: play e-coli -3,1
  - p1: play plague 2,1
  - p1: discard discontinued-technology
  - p2: play scarlet-caterpillar-club 0,1
  - p2: discard arctic-fox
  - p2: play thale-cress 1,2
  - p1: play chicken -1,-2
  - p1: play tomato -2,-3
  - p1: play astaxanthin-alga -2,2
  - p2: play servers-down -2,2
  - p2: discard fundings
  - p2: discard sunflower
  - p1: play fruit-fly -2,-4
  - p1: play amur-tiger -2,-2
  - p1: end
  - p2: play naked-mole-rat 2,-1
  - p2: play international-conference 0,-1 2,0
  - p2: discard technological-advancement
  - p1: play out-of-order p1
  - p1: end
  - p2: play lingzhi-mushroom -2,0
  - p2: play fruit-fly -1,2
  - p2: play roundworm -3,-3
  - p1: play extinction -2,-2
  - p1: end
  - p2: play resurrection-grass 0,2
  - p2: play giant-panda 0,-4
  - p2: play streptomyces -3,2
  - p1: play thale-cress -4,-3
  - p1: end
  - p2: play common-tobacco 1,-3
  - p2: play cyberattack 1,-1
  - p2: spread 1,-2
  - p2: discard research
  - p1: spread 1,-3
  - p1: play human 0,-1
  - p1: end
  - p2: spread 0,-3
  - p2: play methanogenic-archaeon -3,0
  - p2: play robusta-coffee 0,3
  - p2: play power-outage -1,0
  - p1: spread 0,-4
  - p1: play axolotl 3,-1
  - p1: end
  - p2: play quinoa 1,-2
  - p2: play out-of-order p1
  - p2: discard scientific-collaboration
  - p1: discard fox-tapeworm
  - p1: discard tuberculosis-bacillus
  - p1: play sample-contamination 0,-2
  - p2: play chicken 2,-2
  - p2: end
  - p1: play resurrection-grass -2,-1
  - p1: play lingzhi-mushroom 2,2
  - p1: play sunflower 4,-1
  - p2: end
  - p1: play streptomyces 3,2
  - p1: play chimpanzee 1,-3
  - p1: discard nobel-prize
  - p2: end
  - p1: play giant-panda 0,-2
  - p1: play quinoa -1,-1
  - p1: play international-conference -2,0 3,3
  - winners: [p2]
  - expect: p1.score == 67
  - expect: p2.score == 74
