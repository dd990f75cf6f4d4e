format: 1
name: Lantern show
about: Together, join four lanterns into one string of light. You see every hand but your own.
players: [2, 4]
teams: { Crew: all }

options:
  hand_size: { default: 3, min: 1, max: 4 }
  hours: { default: 12, min: 1, max: 16, text: The turns that you have between you. }

boards:
  yard:
    square: [5, 4]
    map: |
      P . . . P
      . . . . .
      . . . . .
      P . . . P

zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: others }
  discard: { seen_by: all }

vars:
  hours_left: 0

kinds:
  lantern:
    fields:
      colour: { one_of: [red, gold, green, blue] }
      shape: { one_of: [moon, fish, star] }
cards:
- { id: '{colour}-{shape}', name: '{colour} {shape}', kind: lantern, copies: 3,
    for_each: [colour, shape] }

actions:
  hang:
    text: Hang a lantern. It must share its colour or its shape with each one beside it.
    args: { lantern: me.hand, hook: yard.filled.around.empty }
    effect: |
      lantern.show_to(seats);
      let clashes = hook.adjacent.except("colour", lantern.colour).except("shape", lantern.shape);
      if clashes.is_empty { lantern.move_to(hook); } else { lantern.discard(); }
      me.draw(1);
  colour:
    text: Tell a partner which of their lanterns have this colour.
    args: { partner: me.others, colour: partner.hand.values("colour") }
    effect: partner.hand.reveal_which("colour", colour)
  shape:
    text: Tell a partner which of their lanterns have this shape.
    args: { partner: me.others, shape: partner.hand.values("shape") }
    effect: partner.hand.reveal_which("shape", shape)

setup: |
  game.hours_left = options.hours;
  game.deck.create(pool);
  game.deck.shuffle();
  for post in yard.marked("P") { game.deck.first.move_to(post); }
  seats.draw(options.hand_size);

turn: |
  me.previous.act(["colour", "shape"]);
  me.act("hang");
  game.hours_left -= 1;
  if yard.filled.groups.len == 1 { finish(seats, "the lanterns are joined"); }
  if game.hours_left == 0 { finish([], "night has fallen"); }

score:
  lanterns: yard.len - yard.marked("P").len
  joins: 5 * (4 - yard.filled.groups.len)
