format: 1
kind: event
cards:
- id: drought
  name: Drought
  text: Discard every pond animal.
  effect: seats.table.animal.where("habitat", "pond").discard()

- id: migration
  name: Migration
  limit: 3
  text: Take an animal of {limit} points or fewer from the next player's table.
  args: { target: 'me.next.table.animal.at_most("points", card.limit)' }
  effect: target.move_to(me.table)

- id: spring
  name: Spring
  bonus: 1
  text: While this lies on your table, your meadow animals score {bonus} more.
  effect: card.move_to(me.table)
  modifies:
    points: { of: 'me.table.animal.where("habitat", "meadow")', to: value + card.bonus }
