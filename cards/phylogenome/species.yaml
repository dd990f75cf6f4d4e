format: 1
kind: species
# SOURCES.md says where each figure comes from; `unchecked` lists those that nobody has confirmed.
cards:
- id: haemophilus-influenzae
  name: Haemophilus influenzae
  latin: Haemophilus influenzae
  points: 4
  generation: 1
  scale: 1
  move: 3
  published: 1995-07-28
  genome_mb: 1.85
  genes: 1713
  chromosomes: 1
  interest: pathogen
  unchecked: [generation]

- id: methanogenic-archaeon
  name: Methanogenic archaeon
  latin: Methanocaldococcus jannaschii
  points: 4
  generation: 1
  scale: 1
  move: 3
  published: 1996-08-23
  genome_mb: 1.74
  genes: 1775
  chromosomes: 1
  interest: evolutionary-interest
  unchecked: [published, generation]

- id: bakers-yeast
  name: Baker's yeast
  latin: Saccharomyces cerevisiae
  points: 3
  generation: 1
  scale: 2
  move: 3
  published: 1996-10-25
  genome_mb: 12.2
  genes: 6003
  chromosomes: 16
  interest: food-production
  unchecked: [generation]

- id: e-coli
  name: E. coli
  latin: Escherichia coli
  points: 4
  generation: 1
  scale: 1
  move: 3
  published: 1997-09-05
  genome_mb: 4.64
  genes: 4242
  chromosomes: 1
  interest: drugs-production
  unchecked: [generation]

- id: tuberculosis-bacillus
  name: Tuberculosis bacillus
  latin: Mycobacterium tuberculosis
  points: 4
  generation: 1
  scale: 1
  move: 3
  published: 1998-06-11
  genome_mb: 4.41
  genes: 3906
  chromosomes: 1
  interest: pathogen
  unchecked: [published, generation]

- id: roundworm
  name: Roundworm
  latin: Caenorhabditis elegans
  points: 2
  generation: 1
  scale: 3
  move: 2
  published: 1998-12-11
  genome_mb: 100
  genes: 19819
  chromosomes: 6
  interest: evolutionary-interest
  unchecked: [published, generation]

- id: fruit-fly
  name: Fruit fly
  latin: Drosophila melanogaster
  points: 2
  generation: 1
  scale: 3
  move: 2
  published: 2000-03-24
  genome_mb: 144
  genes: 13811
  chromosomes: 4
  interest: evolutionary-interest
  unchecked: [generation]

- id: thale-cress
  name: Thale cress
  latin: Arabidopsis thaliana
  points: 2
  generation: 1
  scale: 3
  move: 2
  published: 2000-12-14
  genome_mb: 120
  genes: 25498
  chromosomes: 5
  interest: evolutionary-interest
  unchecked: [published]

- id: human
  name: Human
  latin: Homo sapiens
  points: 3
  generation: 1
  scale: 5
  move: 1
  published: 2001-02-15
  genome_mb: 3272
  genes: 20600
  chromosomes: 23
  interest: evolutionary-interest
  unchecked: [generation]

- id: asian-cultivated-rice
  name: Asian cultivated rice
  latin: Oryza sativa
  classification: Viridiplantae, Streptophyta, Magnoliopsida
  points: 2
  generation: 1
  scale: 3
  move: 2
  published: 2002-04-05
  genome_mb: 374
  genes: 28738
  chromosomes: 12
  interest: crops

- id: streptomyces
  name: Streptomyces
  latin: Streptomyces coelicolor
  points: 4
  generation: 1
  scale: 1
  move: 3
  published: 2002-05-09
  genome_mb: 8.67
  genes: 7825
  chromosomes: 1
  interest: drugs-production
  unchecked: [generation]

- id: malaria-parasite
  name: Malaria parasite
  latin: Plasmodium falciparum
  points: 3
  generation: 1
  scale: 2
  move: 3
  published: 2002-10-03
  genome_mb: 23.3
  genes: 5387
  chromosomes: 14
  interest: pathogen
  unchecked: [published, generation]

- id: house-mouse
  name: House mouse
  latin: Mus musculus
  points: 3
  generation: 1
  scale: 5
  move: 1
  published: 2002-12-05
  genome_mb: 2728
  genes: 21989
  chromosomes: 20
  interest: evolutionary-interest
  unchecked: [generation]

- id: chicken
  name: Chicken
  latin: Gallus gallus
  points: 2
  generation: 1
  scale: 4
  move: 2
  published: 2004-12-09
  genome_mb: 1065
  genes: 18116
  chromosomes: 39
  interest: food-production
  unchecked: [published, chromosomes, generation]

- id: chimpanzee
  name: Chimpanzee
  latin: Pan troglodytes
  points: 3
  generation: 1
  scale: 5
  move: 1
  published: 2005-09-01
  genome_mb: 3050
  genes: 23053
  chromosomes: 24
  interest: extinction-risk
  unchecked: [published, generation]

- id: koji-mould
  name: Koji mould
  latin: Aspergillus oryzae
  points: 3
  generation: 1
  scale: 2
  move: 3
  published: 2005-12-22
  genome_mb: 37.9
  genes: 12074
  chromosomes: 8
  interest: food-production
  unchecked: [published, generation]

- id: honey-bee
  name: Honey bee
  latin: Apis mellifera
  points: 2
  generation: 1
  scale: 3
  move: 2
  published: 2006-10-26
  genome_mb: 225
  genes: 9935
  chromosomes: 16
  interest: food-production
  unchecked: [published, genes, generation]

- id: grapevine
  name: Grapevine
  latin: Vitis vinifera
  points: 2
  generation: 1
  scale: 3
  move: 2
  published: 2007-08-26
  genome_mb: 486
  genes: 30434
  chromosomes: 19
  interest: crops
  unchecked: [published, genes]

- id: penicillin-mould
  name: Penicillin mould
  latin: Penicillium rubens
  points: 3
  generation: 1
  scale: 2
  move: 3
  published: 2008-09-28
  genome_mb: 32.2
  genes: 12791
  chromosomes: 4
  interest: drugs-production
  unchecked: [published, generation]

- id: maize
  name: Maize
  latin: Zea mays
  points: 3
  generation: 1
  scale: 5
  move: 1
  published: 2009-11-20
  genome_mb: 2183
  genes: 32540
  chromosomes: 10
  interest: crops
  unchecked: [published, genes, generation]

- id: giant-panda
  name: Giant panda
  latin: Ailuropoda melanoleuca
  points: 3
  generation: 2
  scale: 5
  move: 1
  published: 2009-12-13
  genome_mb: 2444
  genes: 21001
  chromosomes: 21
  interest: extinction-risk
  unchecked: [genes]

- id: cacao
  name: Cacao
  latin: Theobroma cacao
  points: 2
  generation: 2
  scale: 3
  move: 2
  published: 2010-12-26
  genome_mb: 325
  genes: 29071
  chromosomes: 10
  interest: crops
  unchecked: [published, generation]

- id: potato
  name: Potato
  latin: Solanum tuberosum
  points: 2
  generation: 2
  scale: 4
  move: 2
  published: 2011-07-10
  genome_mb: 706
  genes: 39031
  chromosomes: 12
  interest: crops
  unchecked: [generation]

- id: atlantic-cod
  name: Atlantic cod
  latin: Gadus morhua
  points: 2
  generation: 2
  scale: 4
  move: 2
  published: 2011-08-10
  genome_mb: 670
  genes: 20095
  chromosomes: 23
  interest: food-production

- id: naked-mole-rat
  name: Naked mole-rat
  latin: Heterocephalus glaber
  points: 3
  generation: 2
  scale: 5
  move: 1
  published: 2011-10-12
  genome_mb: 2644
  genes: 21771
  chromosomes: 30
  interest: evolutionary-interest
  unchecked: [published, chromosomes, generation]

- id: scarlet-caterpillar-club
  name: Scarlet caterpillar club
  latin: Cordyceps militaris
  points: 3
  generation: 2
  scale: 2
  move: 3
  published: 2011-11-23
  genome_mb: 32.3
  genes: 9651
  chromosomes: 7
  interest: drugs-production
  unchecked: [published, generation]

- id: tomato
  name: Tomato
  latin: Solanum lycopersicum
  points: 2
  generation: 2
  scale: 4
  move: 2
  published: 2012-05-30
  genome_mb: 828
  genes: 34727
  chromosomes: 12
  interest: crops
  unchecked: [published, genes, generation]

- id: lingzhi-mushroom
  name: Lingzhi mushroom
  latin: Ganoderma lucidum
  points: 3
  generation: 2
  scale: 2
  move: 3
  published: 2012-06-26
  genome_mb: 43.3
  genes: 16113
  chromosomes: 13
  interest: drugs-production
  unchecked: [published, chromosomes]

- id: banana
  name: Banana
  latin: Musa acuminata
  points: 2
  generation: 2
  scale: 3
  move: 2
  published: 2012-07-11
  genome_mb: 472
  genes: 35276
  chromosomes: 11
  interest: crops
  unchecked: [published, generation]

- id: fox-tapeworm
  name: Fox tapeworm
  latin: Echinococcus multilocularis
  points: 2
  generation: 2
  scale: 3
  move: 2
  published: 2013-03-13
  genome_mb: 115
  genes: 10345
  chromosomes: 9
  interest: pathogen
  unchecked: [published, genes, chromosomes, generation]

- id: african-coelacanth
  name: African coelacanth
  latin: Latimeria chalumnae
  points: 3
  generation: 2
  scale: 5
  move: 1
  published: 2013-04-17
  genome_mb: 2861
  genes: 19033
  chromosomes: 24
  interest: evolutionary-interest
  unchecked: [published, genes, chromosomes, generation]

- id: amur-tiger
  name: Amur tiger
  latin: Panthera tigris
  points: 3
  generation: 2
  scale: 5
  move: 1
  published: 2013-09-17
  genome_mb: 2391
  genes: 20226
  chromosomes: 19
  interest: extinction-risk
  unchecked: [published, genes, chromosomes, generation]

- id: common-tobacco
  name: Common tobacco
  latin: Nicotiana tabacum
  classification: Viridiplantae, Streptophyta, Magnoliopsida
  points: 3
  generation: 2
  scale: 5
  move: 1
  published: 2014-05-08
  genome_mb: 3600
  genes: 61780
  chromosomes: 24
  interest: crops
  unchecked: [generation]

- id: robusta-coffee
  name: Robusta coffee
  latin: Coffea canephora
  points: 2
  generation: 2
  scale: 4
  move: 2
  published: 2014-09-04
  genome_mb: 569
  genes: 25574
  chromosomes: 11
  interest: crops
  unchecked: [published, generation]

- id: candida-auris
  name: Candida auris
  latin: Candida auris
  points: 3
  generation: 2
  scale: 2
  move: 3
  published: 2015-09-07
  genome_mb: 12.2
  genes: 5327
  chromosomes: 7
  interest: pathogen
  unchecked: [published, generation]

- id: resurrection-grass
  name: Resurrection grass
  latin: Oropetium thomaeum
  points: 2
  generation: 3
  scale: 3
  move: 2
  published: 2015-11-11
  genome_mb: 243
  genes: 28466
  chromosomes: 9
  interest: evolutionary-interest
  unchecked: [published, chromosomes]

- id: quinoa
  name: Quinoa
  latin: Chenopodium quinoa
  points: 2
  generation: 3
  scale: 4
  move: 2
  published: 2017-02-08
  genome_mb: 1334
  genes: 44776
  chromosomes: 18
  interest: crops
  unchecked: [genes]

- id: astaxanthin-alga
  name: Astaxanthin alga
  latin: Chromochloris zofingiensis
  points: 3
  generation: 3
  scale: 2
  move: 3
  published: 2017-05-08
  genome_mb: 58
  genes: 15274
  chromosomes: 19
  interest: drugs-production

- id: sunflower
  name: Sunflower
  latin: Helianthus annuus
  points: 3
  generation: 3
  scale: 5
  move: 1
  published: 2017-05-22
  genome_mb: 3010
  genes: 52232
  chromosomes: 17
  interest: crops
  unchecked: [published, genes, generation]

- id: axolotl
  name: Axolotl
  latin: Ambystoma mexicanum
  points: 3
  generation: 3
  scale: 5
  move: 1
  published: 2018-01-24
  genome_mb: 32396
  genes: 23251
  chromosomes: 14
  interest: extinction-risk
  unchecked: [genes]

- id: koala
  name: Koala
  latin: Phascolarctos cinereus
  points: 3
  generation: 3
  scale: 5
  move: 1
  published: 2018-07-02
  genome_mb: 3193
  genes: 26558
  chromosomes: 8
  interest: extinction-risk
  unchecked: [published, genes, chromosomes, generation]

- id: opium-poppy
  name: Opium poppy
  latin: Papaver somniferum
  points: 3
  generation: 3
  scale: 5
  move: 1
  published: 2018-08-30
  genome_mb: 2716
  genes: 51213
  chromosomes: 11
  interest: drugs-production
  unchecked: [published, genes, generation]

- id: blue-petal-water-lily
  name: Blue-petal water lily
  latin: Nymphaea colorata
  points: 2
  generation: 3
  scale: 3
  move: 2
  published: 2019-12-18
  genome_mb: 409
  genes: 31580
  chromosomes: 14
  interest: evolutionary-interest
  unchecked: [genes, generation]

- id: indian-cobra
  name: Indian cobra
  latin: Naja naja
  classification: Metazoa, Chordata, Lepidosauria
  points: 2
  generation: 3
  scale: 4
  move: 2
  published: 2020-01-06
  genome_mb: 1800
  genes: 23071
  chromosomes: 19
  interest: drugs-production
  unchecked: [generation]

- id: arctic-fox
  name: Arctic fox
  latin: Vulpes lagopus
  classification: Metazoa, Chordata, Mammalia
  points: 3
  generation: 3
  scale: 5
  move: 1
  published: 2021-04-21
  genome_mb: 2300
  genes: 20695
  chromosomes: 25
  interest: evolutionary-interest
