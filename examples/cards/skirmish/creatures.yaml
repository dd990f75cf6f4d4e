format: 1
kind: creature
cards:
# Figures and keywords are all that most creatures need.
- { id: scout, name: Scout, copies: 3, cost: 1, power: 2, health: 1 }
- { id: wall, name: Thorn wall, copies: 2, cost: 2, power: 1, health: 4, abilities: [guard] }
- { id: hawk, name: Hawk, copies: 2, cost: 2, power: 2, health: 1, abilities: [flying] }
- { id: raider, name: Raider, copies: 2, cost: 3, power: 3, health: 2, abilities: [haste] }
- { id: knight, name: Knight, copies: 2, cost: 4, power: 3, health: 4, abilities: [armor 1] }
- { id: golem, name: Golem, cost: 7, power: 5, health: 6, abilities: [guard, armor 2] }

# A token has no copies, so it is in no deck, and only a script can create it.
- id: wolf
  name: Wolf
  copies: 0
  cost: 0
  power: 1
  health: 1
  on: { left: { of: card, effect: card.destroy() } }

# Triggers. `of: card` means "when the signal is about this card".
- id: scholar
  name: Scholar
  copies: 2
  cost: 3
  power: 2
  health: 2
  text: When it enters, draw a card.
  on: { entered: { of: card, effect: me.draw(1) } }

- id: archer
  name: Archer
  copies: 2
  cost: 3
  power: 2
  health: 2
  shot: 2
  text: When it enters, deal {shot} damage to an enemy creature.
  on:
    entered:
      of: card
      when: creatures(me.next).len > 0
      effect: hurt(me.choose("shoot", creatures(me.next)), card.shot)

- id: den-mother
  name: Den mother
  copies: 2
  cost: 4
  power: 3
  health: 3
  pups: 2
  text: When it dies, summon {pups} wolves.
  on:
    left:
      of: card
      when: card in me.discard
      effect: summon(me, "wolf", card.pups)

- id: ghoul
  name: Ghoul
  copies: 2
  cost: 3
  power: 1
  health: 3
  text: Whenever another creature dies, it gets a counter.
  on:
    left:
      when: signal.card.kind == "creature" && signal.card != card && signal.card !in seats.hand
      effect: card.counters += 1

# An aura: a modifier holds for as long as its card is in play.
- id: captain
  name: Captain
  copies: 2
  cost: 4
  power: 2
  health: 3
  bonus: 1
  text: Your other creatures have {bonus} more power.
  modifies: { power: { of: creatures(me) - card, to: value + card.bonus } }
