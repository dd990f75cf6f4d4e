format: 1
game: ice-age-solo
players: 1
seed: 1
people: []
content: f9c52d3a1b8dd81d
moves:
- play fringed-sage -1,0
- play mountain-avens -1,-1
- play thaw -1,-1
- drop arctic-poppy
- drop arctic-ground-squirrel
- drop overgrazing
- play neanderthal -2,0
- move -2,0 -1,-1
- play altai-fescue -1,-2
- move -1,-1 -2,-2
- drop end-card
- play collared-lemming -1,-1
- play snowy-owl -2,-1
- drop steppe-bison
- play purple-saxifrage -2,0
- play bellardi-bog-sedge 1,0
- play muskox -2,1
- play mountain-hare 0,-2
- play grey-wolf 0,-3
- drop american-mastodon
- play irish-elk 1,1
- play arctic-fox -1,-3
- drop cave-bear
- play reindeer-lichen 1,-2
- drop dwarf-birch
- play land-bridge -1,-3 -3,0
- play saiga-antelope 1,-1
outcomes: [4f0ee7, a8379e, c72e26, 9f22ae, 24a308, 5f3e39, da2084, eb59d5, a992d2, f785f8, 851340, 56bf5d,
  705deb, 20ed58, fee350, 2f7f46, 5ba4a3, dbb770, 275fbf, 790d65, b5593b, f0b7c6, 71fbc0, 460272,
  5de2ef, 05013b, 15cba0, faba75]
