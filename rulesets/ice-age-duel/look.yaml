format: 1
extends: ice-age

figures:
  Round: '`${game.turn} of ${options.round_limit}`'
