format: 1

symbols:
  city: M2 92V44H24V10H52V56H60V30H84V60H98V92z
  forest: M32 4 56 44H46L64 78H37V96H27V78H0L18 44H8zM76 24 94 54H87L100 80H80V96H72V80H69L55 54H58z
  water:
    draw: M4 26Q19 10 35 26T65 26 96 26M4 52Q19 36 35 52T65 52 96 52M4 78Q19 62 35 78T65 78 96 78
    line: 9
  mountain: M0 90 36 12 58 56 72 36 100 90z
  meadow: ✿
  ruin: M4 94V84H14V20L32 8V84H42V50L60 60V84H70V34L86 24V84H96V94z
  civilian: ☺
  predator: M4 14H96V30L82 62 66 30 50 62 34 30 18 62 4 30zM4 90V76L20 78 34 52 50 78 66 52 80 78 96 76V90z
  aquatic: M0 50C18 18 54 18 74 44L100 24V76L74 56C54 82 18 82 0 50z
  flight: M0 22C26 20 42 32 50 50 58 32 74 20 100 22 78 34 66 56 50 86 34 56 22 34 0 22z
  small:
  - { draw: circle, at: [50, 62, 56] }
  - { draw: M40 40 28 12M60 40 72 12, line: 8 }

kinds:
  landscape: { piece: hexagon, left: die, count: 12 }
  alien: { piece: disc, scale: 56, right: die, count: 8 }

cards:
  city: { color: "#6f7785", symbol: city }
  forest: { color: "#2d7a3e", symbol: forest }
  water: { color: "#2f83c8", symbol: water }
  mountain: { color: "#8a6446", symbol: mountain }
  meadow: { color: "#c3dc6a", symbol: meadow }
  ruin: { color: "#453a4d", symbol: ruin }
  civilian: { color: "#ffd54a", symbol: civilian }
  predator: { color: "#c62f28", symbol: predator }
  aquatic: { color: "#9be7f0", symbol: aquatic }
  flight: { color: "#f3e9ff", symbol: flight }
  small: { color: "#d6459b", symbol: small }

boards:
  planet: { color: "#3b3f66", cells: "#e4e2f2", cell_size: 30 }

figures:
  Free cells: { value: me.planet.empty.len, per: seat }
  # What each die builds, and what that scores.
  1 = City: '"scores in groups, with a forest each"'
  2 = Forest: '`${options.forest_points} points`'
  3 = Water: '"helps meadows"'
  4 = Mountain: '`${options.mountain_bonus} for the most`'
  5 = Meadow: '`${options.pairing_points} by water`'
  6 = Ruin: '"blocks your rival"'
  # An alien is explained while the viewer can settle it.
  Civilian: { value: '`${options.civilian_points} points`', when: can_settle(1) }
  Predator: { value: '"1 for each other predator"', when: can_settle(2) }
  Aquatic: { value: '"1 for each water"', when: can_settle(3) }
  Flight: { value: '"1 for each alien beside it"', when: can_settle(4) }
  Small alien:
    value: '`${options.small_bonus} if it is your commonest alien`'
    when: can_settle(5)

functions: |
  fn can_settle(die) {
      die in me.dice + game.pair + game.triple && !me.planet.where("die", die).bare.is_empty
  }
