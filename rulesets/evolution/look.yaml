format: 1
seats: ["#1f6fb2", "#8a4a9e", "#c62f28"]

symbols:
  axolotl:
  - { draw: M26 42 8 22M20 52 3 46M22 64 6 70M74 42 92 22M80 52 97 46M78 64 94 70, line: 8, color: "#f48fb1" }
  - { draw: circle, at: [50, 56, 74, 60] }
  - { draw: circle, color: white, at: [35, 50, 15] }
  - { draw: circle, color: white, at: [65, 50, 15] }
  - { draw: M35 50h.1M65 50h.1, line: 7, color: black }
  - { draw: M38 67Q50 77 62 67, line: 4, color: white }
  owl:
  - M14 6 36 20H64L86 6V58C86 84 70 96 50 96S14 84 14 58z
  - { draw: circle, color: white, at: [35, 44, 27] }
  - { draw: circle, color: white, at: [65, 44, 27] }
  - { draw: M35 44h.1M65 44h.1, line: 11, color: black }
  - { draw: M43 57H57L50 72z, color: "#ffc233" }
  hamster:
  - { draw: circle, color: dark, at: [24, 22, 28] }
  - { draw: circle, color: dark, at: [76, 22, 28] }
  - { draw: circle, at: [50, 56, 86, 78] }
  - { draw: circle, color: "#ffe3d0", at: [50, 72, 56, 36] }
  - { draw: circle, color: white, at: [34, 44, 15] }
  - { draw: circle, color: white, at: [66, 44, 15] }
  - { draw: M34 44h.1M66 44h.1M50 63h.1, line: 8, color: black }
  - { draw: M40 74Q45 80 50 72 55 80 60 74, line: 3, color: black }
  bush:
  - { draw: circle, color: dark, at: [24, 62, 46] }
  - { draw: circle, color: dark, at: [76, 62, 46] }
  - { draw: circle, at: [50, 50, 68] }
  - { draw: M38 38h.1M62 46h.1M46 64h.1M18 62h.1M84 64h.1, line: 8, color: "#ffd9e0" }
  whirl:
    draw: M52 50A7 7 0 0 0 38 50 15 15 0 0 0 68 50 23 23 0 0 0 22 50 31 31 0 0 0 84 50 39 39 0 0 0 45 11
    line: 7

kinds:
  monster: { piece: bare, scale: 84 }
  token: { piece: disc, symbol: star, scale: 58 }

cards:
  axolotl: { symbol: axolotl }
  owl: { symbol: owl }
  hamster: { symbol: hamster }
  bush: { piece: bare, symbol: bush, color: "#3c8a3a", scale: 78 }
  quicksand: { piece: disc, symbol: whirl, color: "#e0b45c", scale: 78 }

boards:
  board:
    color: "#a9b98c"
    marks:
      2: "#ffe9a8"
      3: "#ffcf7d"
      B: { color: "#a8cdf0", label: Start }
      P: { color: "#d7b8e4", label: Start }
      R: { color: "#f4b3ae", label: Start }
      b: { color: "#d9e9f8", label: Blue }
      p: { color: "#eee0f4", label: Purple }
      r: { color: "#fbdedb", label: Red }

figures:
  Turn: { value: '`${game.turn} of ${options.turn_limit}`', when: options.turn_limit > 0 }
  If the clock runs out: { value: '"the most tokens win"', when: options.turn_limit == 0 }
  Red cells: { value: '"are plain cells when only two play"', when: seats.len == 2 }
  Tokens: { value: '`${me.points} of ${options.tokens_to_win}`', when: me.points > 0, per: seat }
  Steps: { value: steps(), when: steps() > 1, per: seat }
  Loses a turn: { when: me.stuck, per: seat, warns: true, instead_of: stuck }

badges:
  In quicksand:
    cards: board.monster.filter(|monster| monster.owner.stuck)
    warns: true
    text: This monster loses its next turn.
