format: 1
game: ice-age-solo
about: A whole game through the full deck.
given:
  zones:
    p1.hand: [thaw, european-sabre-toothed-cat, deep-snow, irish-elk, bellardi-bog-sedge]
    p1.deck: [collared-lemming, arctic-poppy, woolly-rhinoceros, saiga-antelope, mountain-hare, cave-bear,
      wildfire, rock-ptarmigan, neanderthal, purple-saxifrage, fringed-sage, giant-beaver, grey-wolf,
      mountain-avens, wolverine, steppe-bison, yukon-wild-horse, aurochs, altai-fescue, dwarf-birch,
      snowy-owl, arctic-willow, muskox, reindeer, hunters, end-card, cave-lion, land-bridge, permafrost-find,
      american-mastodon, common-cottongrass, giant-short-faced-bear, dire-wolf, arctic-fox, trembling-aspen,
      woolly-mammoth, overgrazing, white-spruce, arctic-ground-squirrel, reindeer-lichen]
steps:
  - p1: play bellardi-bog-sedge 1,0
  - p1: play irish-elk 1,-1
  - p1: play european-sabre-toothed-cat 1,-2
  - p1: play arctic-poppy 1,-3
  - p1: play woolly-rhinoceros 2,0
  - p1: play collared-lemming 1,-4
  - p1: play mountain-hare 1,1
  - p1: play cave-bear 1,2
  - p1: play saiga-antelope 0,-3
  - p1: play neanderthal 0,-4
  - p1: play rock-ptarmigan 2,-3
  - p1: play deep-snow 1,-4
  - p1: play fringed-sage -1,0
  - p1: play purple-saxifrage 3,-3
  - p1: play thaw 1,0
  - p1: play mountain-avens 2,-2
  - p1: play grey-wolf 0,1
  - p1: play wolverine 1,-5
  - p1: play aurochs -1,-1
  - p1: play yukon-wild-horse 3,-4
  - p1: play steppe-bison -1,1
  - p1: play altai-fescue 3,0
  - p1: play dwarf-birch 3,1
  - p1: play snowy-owl 2,-4
  - p1: play reindeer 3,-2
  - p1: play arctic-willow 3,-1
  - p1: play giant-beaver 2,-1
  - p1: play cave-lion 4,-2
  - p1: play muskox 2,1
  - p1: play wildfire 3,1
  - p1: play land-bridge 1,2 -2,-1
  - p1: play hunters 3,-2
  - p1: play permafrost-find reindeer
  - p1: play dire-wolf 1,-1
  - p1: play giant-short-faced-bear -1,-3
  - p1: play common-cottongrass -2,1
  - p1: play reindeer 1,-2
  - p1: play arctic-fox -2,0
  - p1: play woolly-mammoth 4,0
  - p1: play white-spruce 0,-5
  - p1: play trembling-aspen 2,1
  - p1: play american-mastodon 3,1
  - winners: [p1]
  - expect: p1.score == 119
