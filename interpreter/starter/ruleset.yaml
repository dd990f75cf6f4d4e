format: 1
name: My game
about: Lay out animals for points, and play events to protect your lead.
players: [2, 4]
sets: [my-game]  # every YAML file and spreadsheet in cards/my-game

options:  # try `--option hand_size=5`
  hand_size: 3
  rounds: 6

zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  table: { per: seat, seen_by: all, in_play: true }
  discard: { per: seat, seen_by: all }

kinds:
  animal:
    fields:  # each is a column of animals.csv
      points: number
      habitat: { one_of: [pond, meadow, wood] }
    effect: card.move_to(me.table)  # what playing any animal does
  event: {}  # each event has an effect of its own, and is then discarded

actions:
  play:
    text: Play a card from your hand.
    plays: me.hand
  pass:
    text: Play nothing this turn.

setup: |
  for seat in seats {
      seat.deck.create(pool);  // each seat has its own copy of every card
      seat.deck.shuffle();
      seat.draw(options.hand_size);
  }

turn: |
  me.draw(1);
  me.act(["play", "pass"]);
  if game.turn == options.rounds * seats.len { finish("the last round"); }

score:
  animals: me.table.animal.sum("points")
  variety: me.table.animal.values("habitat").len  # 1 for each habitat
