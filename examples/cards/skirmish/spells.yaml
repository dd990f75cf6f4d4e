format: 1
kind: spell
cards:
- id: spark
  name: Spark
  copies: 3
  cost: 1
  blow: 2
  text: Deal {blow} damage to a creature.
  args: { target: field.creature }
  effect: hurt(target, card.blow)

- id: firestorm
  name: Firestorm
  cost: 5
  blow: 3
  text: Deal {blow} damage to every creature.
  effect: for creature in field.creature { hurt(creature, card.blow); }

- id: training
  name: Training
  copies: 2
  cost: 2
  gain: 2
  text: Put {gain} counters on one of your creatures. Each gives 1 power and 1 health.
  args: { target: creatures(me) }
  effect: target.counters += card.gain

- id: pack
  name: Call the pack
  copies: 2
  cost: 3
  wolves: 3
  text: Summon {wolves} wolves.
  when: has_room(me)
  effect: summon(me, "wolf", card.wolves)

- id: gust
  name: Gust
  copies: 2
  cost: 2
  text: Return a creature to its owner's hand.
  args: { target: field.creature }
  effect: target.move_to(target.owner.hand)

- id: insight
  name: Insight
  copies: 2
  cost: 3
  count: 2
  text: Draw {count} cards.
  effect: me.draw(card.count)

# What lasts until the end of the turn is attached, and discards itself then.
- id: rage
  name: Rage
  copies: 2
  cost: 1
  bonus: 3
  text: A creature has {bonus} more power until the end of the turn.
  args: { target: field.creature }
  effect: card.attach_to(target)
  modifies: { power: { of: card.host, to: value + card.bonus } }
  on: { turn_ended: card.discard() }

# A reaction is played from the hand in answer to a signal, and is paid for like any spell.
- id: counterspell
  name: Counterspell
  copies: 2
  cost: 2
  text: When the other player casts a spell, discard it without effect.
  reacts: { to: cast, when: signal.seat != me, effect: signal.cancel() }
