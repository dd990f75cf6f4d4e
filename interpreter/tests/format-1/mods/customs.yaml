format: 1
for: harbour
about: One purchase a turn, unless you have a Customs shed. The Clock tower is gone.
vars:
  purchases: { per: seat, start: 0, reset: turn }
modifiable:
  allowance: { seat: seat }
functions: |
  fn allowance(seat) { 1 }
patch:
  actions:
    buy:
      when: me.purchases < allowance(me)
      effect: me.purchases += 1; replaced();
remove:
  cards: [clock-tower]
cards:
- id: customs-shed
  name: Customs shed
  kind: building
  cost: 3
  renown: 2
  copies: 4
  text: You may buy one more card each turn.
  modifies: { allowance: { of: me, to: value + 1 } }
