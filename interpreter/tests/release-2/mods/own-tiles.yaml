format: 1
for: brooks
about: Each seat may bring three tiles, in place of the two that it draws.
deck_list:
  tiles: { from: pool.tile, count: 3 }
setup: |
  replaced();
  for seat in seats.filter(|seat| !seat.deck_list.is_empty) {
      seat.hand.destroy();
      seat.hand.create(seat.deck_list);
  }
