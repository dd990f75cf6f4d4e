format: 1
name: The Natural Game of Evolution
about: Race your monster to its three tokens, and put bushes and quicksand in the others' way.
players: [2, 3]

options:
  turn_limit: { default: 120, min: 0, text: Turns in all before time is up; 0 for no limit. }
  obstacles: 4      # of each sort, for each seat
  tokens_to_win: 3

# When people play, half an hour takes the place of the turn limit.
clock: { minutes: 30, action: time-up, options: { turn_limit: 0 } }

boards:
  board:
    hex: 4
    stacks: true
    # A capital is a monster's start and a small letter its token: Blue, Purple, Red.
    map: |2
              R   .   .   .   3
            .   .   b   .   p   .
          .   p   2   .   2   .   .
        .   .   .   .   .   .   r   .
      3   b   2   .   3   .   2   .   B
        .   .   .   .   .   .   p   .
          .   r   2   .   2   .   .
            .   .   b   .   r   .
              P   .   .   .   3

zones:
  supply: { per: seat, seen_by: all }

vars:
  points: { per: seat, start: 0, quiet: true }
  stuck: { per: seat, start: false }

kinds:
  monster: { fields: { start: text, tokens: text } }  # its marks on the map
  token: { fields: { rule: { type: text, default: "" } } }
  obstacle: { fields: { rule: { type: text, default: "" } } }

cards:
- { id: axolotl, name: Axolotl, kind: monster, start: B, tokens: b }
- { id: owl, name: Owl, kind: monster, start: P, tokens: p }
- { id: hamster, name: Hamster, kind: monster, start: R, tokens: r }
- { id: token, name: Token, kind: token, rule: Stop on a token of your colour to collect it. }
- { id: bush, name: Bush, kind: obstacle, rule: No monster can enter this cell. }
- id: quicksand
  name: Quicksand
  kind: obstacle
  rule: A monster that enters stops, and loses a turn.

actions:
  move:
    text: Go as many steps as the number that you stand on, or fewer; 1 from a blank.
    args:
      cell: destinations()
    effect: |
      monster().move_to(cell);
      me.stuck = (cell in pieces("quicksand")).because(`${me} sinks into quicksand.`);
      for token in cell.cards.token.owned_by(me) {
          token.destroy().because(`${me} collects a token.`);
          me.points += 1;
      }
      if me.points >= options.tokens_to_win {
          finish(me, "every token collected").because(`${me} has collected ${me.points} tokens.`);
      }
  place:
    text: Put an obstacle on a free cell. From a number you may then place a second.
    args:
      obstacle: me.supply
      cell: board.empty - board.marked(["2", "3"]).because("No obstacle may go on a number.")
    effect: obstacle.move_to(cell)
  done:
    text: Place no second obstacle.
  pass:
    text: Only when nothing else is possible.
    when: '!me.can(["move", "place"])'
  time-up:
    unlisted: true
    effect: finish("time is up")

setup: |
  for seat in seats {
      let monster = pool.monster[seat.index];
      board.marked(monster.start).create(monster, seat);
      board.marked(monster.tokens).create("token", seat);
      for obstacle in pool.obstacle {
          for copy in 0..options.obstacles { seat.supply.create(obstacle); }
      }
  }

turn: |
  if me.stuck {
      me.stuck = false.because(`${me} loses this turn to climb out of the quicksand.`);
  } else if me.act(["move", "place", "pass"]) == "place" && steps() > 1 {
      me.act(["place", "done"]).because("You stand on a number, so you may place a second.");
  }
  if game.turn == options.turn_limit { finish("time is up"); }

score:
  tokens: me.points

invariants:
  monsters keep apart: board.monster.all(|monster| monster.cell.cards.monster.len == 1)
  no monster is in a bush: (board.monster.cells & pieces("bush")).is_empty

functions: |
  fn monster() { board.monster.owned_by(me).first }

  fn pieces(id) { board.where("id", id).cells }

  fn steps() {
      switch monster().mark { "2" => 2, "3" => 3, _ => 1 }
  }

  // Quicksand can only be the last step.
  fn destinations() {
      let blocked = pieces("bush").because("A bush is in the way.") + board.monster;
      let on_the_way = monster().reach(steps() - 1, blocked + pieces("quicksand"));
      (monster() + on_the_way).around.because(
          if steps() == 1 { "From a blank cell you go 1 step." }
          else { `You go up to ${steps()} steps, round monsters and bushes. Quicksand stops you.` })
          - blocked
  }
