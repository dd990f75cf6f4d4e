format: 1
name: Nine men's morris
about: Three in a line take a man. Leave your rival with two men, or with no move.
players: 2

options:
  turn_limit: { default: 200, min: 1, text: The turns of both seats before the game is drawn. }

boards:
  board:
    rows: up
    places: a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1
    routes: [a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1,
             a7 a4 a1, b6 b4 b2, c5 c4 c3, d7 d6 d5, d3 d2 d1, e5 e4 e3, f6 f4 f2, g7 g4 g1]
pieces: [man]

vars:
  to_place: { per: seat, start: 9 }

actions:
  place:
    when: me.to_place > 0
    args: { place: board.empty }
    effect: me.to_place -= 1; place.create("man", me); arrive(place);
  move:
    text: Move a man along a line to the next place. With three men left, move one anywhere.
    when: me.to_place == 0
    args:
      man: board.owned_by(me)
      place: if men(me) == 3 { board.empty } else { man.around.empty }
    effect: man.move_to(place); arrive(place);
  take:
    text: Take a rival man. One in a mill is safe, unless all are.
    args: { man: takeable(me.next) }
    effect: man.destroy()

turn: |
  me.act(["place", "move"]);
  if men(me.next) < 3 { finish(me, "two men are left"); }
  if !me.next.can(["place", "move"]) { finish(me, "no man can move"); }
  if game.turn == options.turn_limit { finish([], "the turn limit"); }

score:
  men: men(me)

functions: |
  fn men(seat) { seat.to_place + board.owned_by(seat).len }
  fn mills(seat) { board.owned_by(seat).in_lines(3) }
  fn arrive(place) { if place in mills(me) && me.can("take") { me.act("take"); } }

  fn takeable(seat) {
      let loose = board.owned_by(seat) - mills(seat);
      if loose.is_empty { board.owned_by(seat) } else { loose }
  }
