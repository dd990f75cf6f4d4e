format: 1
game: harbour
about: A Quay goose spares only its holder, and a Hull scraper scraps at most two cards.
players: 3
given:
  zones:
    market: [herring-smack]
    p1.hand: [mud-pilot, hull-scraper, quay-goose, 3 barnacles]
    p1.deck: [5 skiff]
    p2.hand: [quay-goose]
    p2.deck: [skiff]
    p3.hand: [skiff]
    p3.deck: [skiff]
steps:
  - p1: play mud-pilot
  - p2: play quay-goose
  - expect: p2.discard.burden.is_empty
  - expect: p2.coins == 0
  - expect: p3.discard.burden.len == 1
  - p1: play hull-scraper
  - p1: scrap barnacles
  - p1: scrap barnacles
  - illegal: scrap barnacles
  - expect: game.scrapheap.len == 2
  - p1: play quay-goose
  - expect: p1.coins == 2
