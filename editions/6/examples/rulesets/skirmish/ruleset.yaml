format: 1
name: Skirmish
about: A small duel of creatures and spells, written to be copied and changed.
players: 2
sets: [skirmish]

options:
  life: 20
  hand_size: 4
  deck_size: 30
  most_mana: 8

deck_list:
  cards: { from: pool, count: options.deck_size }

boards:
  # Each creature has a cell, so that a move can tell two of the same name apart.
  field: { square: [6, 2] }

zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  discard: { per: seat, seen_by: all }

vars:
  life: { per: seat, start: 0 }
  mana: { per: seat, start: 0 }

kinds:
  creature:
    fields: { cost: number, power: number, health: number }
    vars:
      damage: { start: 0, reset: turn }
      counters: 0                           # each gives 1 power and 1 health
      ready: { start: false, quiet: true }  # it may still attack in this turn
    shows: '`${card.power}/${card.health - card.damage}`'
    when: card.cost <= me.mana && has_room(me)
    pay: me.mana -= card.cost
    effect: card.move_to(free_cells(me).first)
    modifies:
      power: { of: card, to: value + card.counters }
      health: { of: card, to: value + card.counters }
  spell:
    fields: { cost: number }
    when: card.cost <= me.mana
    pay: me.mana -= card.cost
    announce: cast

modifiable:
  damage_taken: { creature: creature, blow: number }

signals:
  cast: { seat: seat, card: spell }

actions:
  play:
    text: Pay for a card and play it.
    plays: me.hand
  attack:
    text: A ready creature and one of theirs deal their power to each other.
    args:
      attacker: attackers()
      target: if guards().is_empty { creatures(me.next) } else { guards() }
    effect: |
      attacker.ready = false;
      let blow = target.power;
      hurt(target, attacker.power);
      hurt(attacker, blow);
  strike:
    text: A ready creature deals its power to the other player, unless a guard stops it.
    args:
      attacker: attackers().filter(|creature| guards().is_empty || creature.has("flying"))
    effect: |
      attacker.ready = false;
      me.next.life -= attacker.power;
  end:
    text: End your turn. Mana that is left can pay for a reaction.

setup: |
  for seat in seats {
      seat.life = options.life;
      let own = seat.deck_list;
      seat.deck.create(if own.is_empty { pool.sample(options.deck_size) } else { own });
      seat.deck.shuffle();
      seat.draw(options.hand_size + seat.index);
  }

turn: |
  settle();
  me.mana = min((game.turn + 1) / 2, options.most_mana);
  for creature in creatures(me) { creature.ready = true; }
  if me.draw(1).is_empty { finish(me.next, "an empty deck"); }
  while me.act(["play", "attack", "strike", "end"]) != "end" { settle(); }

score:
  life: me.life

invariants:
  nobody owes mana: seats.all(|seat| seat.mana >= 0)
  every creature has an owner: field.creature.owned_by(seats).len == field.creature.len

functions: |
  fn creatures(seat) { field.creature.owned_by(seat) }

  fn attackers() { creatures(me).where("ready", true).at_least("power", 1) }

  fn guards() { creatures(me.next).where("abilities", "guard") }

  fn free_cells(seat) { field.row(seat.index + 1).empty }

  fn has_room(seat) { !free_cells(seat).is_empty }

  fn summon(seat, id, count) { free_cells(seat).top(count).create(id, seat) }

  fn damage_taken(creature, blow) { blow }

  fn hurt(creature, blow) { creature.damage += max(0, damage_taken(creature, blow)); }

  // Creatures with lethal damage die together, which may kill more. Then the game may be over.
  fn settle() {
      loop {
          let dead = field.creature.filter(|creature| creature.damage >= creature.health);
          if dead.is_empty { break; }
          dead.discard();
      }
      if seats.any(|seat| seat.life <= 0) { finish("no life left"); }
  }
