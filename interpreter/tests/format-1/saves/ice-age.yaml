format: 1
game: ice-age
players: 2
seed: 7
people: []
content: 6a371d845f3130ae
moves:
- drop american-mastodon
- play reindeer-lichen 0,1
- play arctic-fox -1,1
- play common-cottongrass 1,1
- play land-bridge 1,1 2,0
- play arctic-fox 1,1
- drop giant-beaver
- drop mountain-hare
- pass
- play reindeer 2,-1
- drop yukon-wild-horse
- play giant-beaver 2,1
- play reindeer 3,0
- play trembling-aspen 2,2
- play white-spruce 3,2
- play mountain-hare 1,2
- play white-spruce 1,3
- play steppe-bison 2,3
- play common-cottongrass -2,1
- play grey-wolf 3,-1
- play purple-saxifrage 3,-2
- play arctic-willow 2,4
- play woolly-rhinoceros 3,-3
- move 1,1 0,2
- play hunters 2,3
- play thaw 1,3
- play european-sabre-toothed-cat 2,-3
- move 1,2 1,1
- drop european-sabre-toothed-cat
- play altai-fescue 4,-1
- drop rock-ptarmigan
- play woolly-mammoth 2,-2
- play arctic-poppy 4,0
- play fringed-sage 1,-1
- play permafrost-find steppe-bison
- move 0,2 1,2
- play steppe-bison 5,-1
- play dwarf-birch 6,-1
- move -1,1 -2,2
- drop aurochs
- play bellardi-bog-sedge 0,2
- play cave-bear 5,0
outcomes: [c70118, b0184b, 036509, 72f644, 29deea, 412779, b991f7, c2caff, 9799f6, ae95fd, 8ad146, 2b06d5,
  a37867, 6b5e6e, d250b9, 3f0da8, 817163, d1125a, b53e3c, a0736e, fac69a, 9d1d29, 351945, 0d528f,
  1bf3da, 269221, d64152, 2fbfa8, 2ce39b, c32223, c3d97e, 193215, c34e6e, 445da2, 89b197, 3a430c,
  83783a, 6950f7, 8beb7b, 2a565c, 20887d, 9c5d56, c4cd2f]
