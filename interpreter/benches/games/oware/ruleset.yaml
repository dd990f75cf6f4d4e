format: 1
name: Oware
players: 2
vars:
  houses: { start: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4] }
  store: { per: seat, start: 0 }
functions: |
  fn first_of(seat) { seat.index * 6 }
  fn seeds_of(seat, houses) {
      let seeds = 0;
      for house in 0..6 { seeds += houses[first_of(seat) + house]; }
      seeds
  }
  fn playable() {
      let must_feed = seeds_of(me.next, game.houses) == 0;
      (0..6).filter(|house| game.houses[first_of(me) + house] >= (if must_feed { 6 - house } else { 1 }))
  }
actions:
  sow:
    args: { house: playable() }
    effect: |
      let houses = game.houses;
      let start = first_of(me) + house;
      let hand = houses[start];
      houses[start] = 0;
      let at = start;
      while hand > 0 {
          at = (at + 1) % 12;
          if at != start { houses[at] += 1; hand -= 1; }
      }
      let after = houses;
      let won = 0;
      while at >= 0 && at / 6 != me.index && (after[at] == 2 || after[at] == 3) {
          won += after[at];
          after[at] = 0;
          at -= 1;
      }
      if seeds_of(me.next, after) > 0 { houses = after; me.store += won; }
      game.houses = houses;
turn: |
  if playable().is_empty || game.turn > 300 { finish(); }
  me.act("sow");
  if me.store > 24 { finish(me); }
score:
  seeds: me.store + seeds_of(me, game.houses)
