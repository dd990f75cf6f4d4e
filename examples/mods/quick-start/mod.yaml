format: 1
mod: quick-start
for: phylogenome
about: A house rule for a short lesson. Larger hands, smaller decks, faster progress, and no Cyberattack.

patch:
  options:
    hand_size: 7
    to_advance: 2
    species_in_deck: [7, 5, 3]
    events_in_deck: 5
  actions:
    discard: { when: me.hand.len < 3 }

remove:
  cards: [cyberattack]
