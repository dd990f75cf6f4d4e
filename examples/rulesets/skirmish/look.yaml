format: 1
back: { color: "#3d2b4f", symbol: swords }

symbols:
  swords: ⚔
  heart: { draw: ♥, color: "#c62f28" }
  spark: ✷

fields:
  power: { symbol: swords }
  health: { symbol: heart }

kinds:
  creature: { color: "#8a5a22", left: cost }
  spell: { color: "#4f46a8", left: cost, symbol: spark }

cards:
  wolf: { label: Token, count: 4 }  # in no deck, but needed on the table

badges:
  Ready:
    cards: attackers()
    when: me == game.active
    per: seat
    color: seagreen
    text: It may still attack in this turn.
  Guard:
    cards: field.creature.where("abilities", "guard")
    text: It must be attacked before any other creature.
