format: 1
kind: crew
cards:
- id: tide-reader
  name: Tide reader
  cost: 3
  copies: 5
  draws: 2
  text: Draw {draws} cards.
  effect: me.draw(card.draws)

- id: hull-scraper
  name: Hull scraper
  cost: 2
  copies: 4
  most: 2
  text: Scrap up to {most} cards from your hand.
  effect: me.choose_any("scrap", me.hand, card.most).move_to(game.scrapheap)

- id: mud-pilot
  name: Mud pilot
  cost: 4
  coins: 1
  copies: 4
  text: "Raid: each rival puts new Barnacles on their discard pile."
  effect: for rival in raid(me) { rival.discard.create("barnacles"); }

- id: quay-goose
  name: Quay goose
  cost: 2
  coins: 1
  copies: 4
  text: When you are raided, play this to be spared and draw a card.
  reacts: { to: raided, of: me, effect: signal.cancel(); me.draw(1); }

- id: mail-packet
  name: Mail packet
  kind: boat
  cost: 4
  coins: 2
  renown: 1
  copies: 4
  text: When you buy this, put it on top of your deck.
  on: { bought: { anywhere: true, effect: card.move_to(me.deck) } }

- id: chandlery
  name: Chandlery
  kind: building
  cost: 4
  renown: 1
  copies: 3
  discount: 1
  text: On your turn, boats in the market cost {discount} less, down to 1.
  modifies:
    cost: { of: game.market.boat, when: game.active == me, to: 'max(1, value - card.discount)' }
