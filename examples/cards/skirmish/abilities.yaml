format: 1

abilities:
  # The ruleset's `attack` and `strike` look for these two.
  guard: Enemies must attack a guard first.
  flying: It may strike the other player past guards.

  haste:
    text: It may attack in the turn that it arrives.
    on: { entered: { of: card, effect: card.ready = true } }

  armor:
    params: [amount]
    text: It takes {amount} less from every blow.
    modifies: { damage_taken: { of: card, to: value - amount } }
