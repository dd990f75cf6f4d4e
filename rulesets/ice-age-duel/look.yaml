format: 1
extends: ice-age

figures:
  Round: '`${game.turn} of ${options.round_limit}`'
  The cards aside are left over from the deal: { when: game.turn <= 2 && game.aside.len > 0 }
