format: 1
game: harbour
about: Coins buy cards and do not keep; a Mail packet tops the deck; a short deck is reshuffled.
given:
  zones:
    market: [2 mail-packet, herring-smack, clock-tower]
    p1.hand: [coal-barge, herring-smack, tide-reader, barnacles]
    p1.deck: [skiff]
    p2.hand: [skiff]
    p2.deck: [5 skiff]
steps:
  - p1: play tide-reader
  - expect: p1.hand.len == 4
  - illegal: play barnacles
    because: Barnacles cannot be played
  - p1: play coal-barge
  - p1: play herring-smack
  - illegal: buy clock-tower
    because: cost
  - p1: buy mail-packet
  - expect: p1.deck.first.id == "mail-packet"
  - p1: end
  - expect: p1.coins == 0
  - expect: p1.hand.len == 5
