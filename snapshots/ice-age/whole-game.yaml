format: 1
game: ice-age
about: A whole game with two full decks.
given:
  zones:
    p1.hand: [end-card, irish-elk, fringed-sage, overgrazing, woolly-rhinoceros]
    p1.deck: [american-mastodon, collared-lemming, bellardi-bog-sedge, permafrost-find, saiga-antelope,
      refuge, altai-fescue, snowy-owl, grey-wolf, dwarf-birch, rock-ptarmigan, cave-lion, reindeer-lichen,
      giant-short-faced-bear, muskox, arctic-poppy, mountain-avens, white-spruce, steppe-bison]
    p2.hand: [mountain-hare, end-card, dire-wolf, wolverine, mountain-avens]
    p2.deck: [reindeer-lichen, arctic-willow, reindeer, fringed-sage, grey-wolf, arctic-poppy,
      american-mastodon, giant-short-faced-bear, aurochs, collared-lemming, deep-snow, land-bridge,
      altai-fescue, arctic-ground-squirrel, hunters, trembling-aspen, giant-beaver, bellardi-bog-sedge,
      muskox]
steps:
  - p1: play fringed-sage 0,-1
  - p1: play irish-elk 1,-1
  - p1: play woolly-rhinoceros 0,-2
  - p2: play reindeer-lichen 2,0
  - p2: play mountain-hare -1,-1
  - p2: play dire-wolf 1,-2
  - p1: play collared-lemming 2,-1
  - p1: play american-mastodon 3,0
  - p1: play overgrazing 1,-1
  - p2: play mountain-avens 0,-3
  - p2: play arctic-willow -1,-3
  - p2: play wolverine 3,-1
  - p1: play bellardi-bog-sedge 3,-2
  - p1: drop end-card
  - p1: play saiga-antelope 0,-4
  - p2: play reindeer 2,1
  - p2: drop end-card
  - p2: play grey-wolf 1,-4
  - p1: play altai-fescue 1,-3
  - p1: play permafrost-find irish-elk
  - p1: play irish-elk 4,-2
  - p2: play arctic-poppy -1,-2
  - p2: play fringed-sage 5,-2
  - p2: drop american-mastodon
  - p1: play snowy-owl 1,-1
  - p1: drop refuge
  - p1: play grey-wolf 1,1
  - p2: play aurochs 5,-3
  - p2: play collared-lemming 2,-3
  - p2: play giant-short-faced-bear 4,-1
  - p1: play dwarf-birch 2,-4
  - p1: play rock-ptarmigan 2,-5
  - p1: play cave-lion 2,-6
  - p2: play land-bridge -1,-3 2,-2
  - p2: play deep-snow 1,1
  - p2: pass
  - p1: play reindeer-lichen 5,-1
  - p1: pass
  - p2: play altai-fescue 6,-2
  - p2: pass
  - p1: play giant-short-faced-bear 0,-5
  - p1: pass
  - p2: play arctic-ground-squirrel 6,-1
  - p2: pass
  - p1: play muskox -2,-2
  - p1: pass
  - p2: play hunters -2,-2
  - p2: pass
  - p1: play arctic-poppy 6,0
  - p1: pass
  - p2: play trembling-aspen -1,-3
  - p2: pass
  - p1: play mountain-avens 7,-1
  - p1: pass
  - p2: play giant-beaver -2,-3
  - p2: pass
  - p1: play white-spruce -1,-4
  - p1: pass
  - p2: play bellardi-bog-sedge 1,-6
  - p2: pass
  - p1: play steppe-bison 0,-6
  - p1: pass
  - p2: play muskox 1,-5
  - p2: pass
  - winners: [p1]
  - expect: p1.score == 74
  - expect: p2.score == 72
