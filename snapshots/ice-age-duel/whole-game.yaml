format: 1
game: ice-age-duel
about: A whole game, until one seat has every card that was dealt.
given:
  zones:
    p1.deck: [fringed-sage, neanderthal, arctic-ground-squirrel, reindeer, collared-lemming, arctic-fox,
      purple-saxifrage, irish-elk, arctic-poppy, common-cottongrass, saiga-antelope, dwarf-birch, wolverine,
      giant-short-faced-bear, bellardi-bog-sedge, giant-beaver, aurochs, yukon-wild-horse]
    p2.deck: [cave-lion, woolly-rhinoceros, muskox, rock-ptarmigan, steppe-bison, snowy-owl, trembling-aspen,
      white-spruce, reindeer-lichen, mountain-hare, cave-bear, arctic-willow, altai-fescue, mountain-avens,
      grey-wolf, american-mastodon, european-sabre-toothed-cat, dire-wolf]
    aside: [woolly-mammoth]
steps:
  - p1: call climates
  - p1: call rank
  - p2: call move
  - p2: call move
  - p2: call move
  - winners: [p2]
  - expect: p1.score == 0
  - expect: p2.score == 36
