format: 1
game: phylogenome-challenge
about: >
  A later generation may change the call, and a seat that passed is asked again. The winner puts the cards under
  its deck in seat order, and leads.
players: 3
given:
  zones:
    p1.deck: [asian-cultivated-rice, haemophilus-influenzae, e-coli, fruit-fly, streptomyces, chicken, honey-bee,
      maize, atlantic-cod, tomato, fox-tapeworm, common-tobacco, resurrection-grass, axolotl, blue-petal-water-lily]
    p2.deck: [quinoa, methanogenic-archaeon, tuberculosis-bacillus, thale-cress, malaria-parasite, chimpanzee,
      grapevine, cacao, naked-mole-rat, lingzhi-mushroom, african-coelacanth, robusta-coffee, astaxanthin-alga,
      koala, indian-cobra]
    p3.deck: [giant-panda, bakers-yeast, roundworm, human, house-mouse, koji-mould, penicillin-mould, potato,
      scarlet-caterpillar-club, banana, amur-tiger, candida-auris, sunflower, opium-poppy, arctic-fox]
steps:
  - expect: p1.score == 15
  - expect: p2.score == 15
  - expect: p3.score == 15
  - illegal: pass
    because: call
  - p1: call genes
  - p2: pass
  - p3: call genome_mb
  - audit: twins
  - illegal: call genome_mb
    because: figure
  - p2: call genes
  - expect: p2.deck.reversed.top(3).map(|card| card.id) == ["giant-panda", "quinoa", "asian-cultivated-rice"]
  - expect: p1.score == 14
  - expect: p2.score == 17
  - expect: p3.score == 14
  - expect: me == p2
