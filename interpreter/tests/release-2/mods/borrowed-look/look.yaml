format: 1
extends: ice-age
