format: 1
back: { color: "#7a3b1d", symbol: basket }

symbols:
  basket:
  - { draw: M22 46C22 6 78 6 78 46, line: 7 }
  - { draw: M4 44H96L82 92H18z }
  apple:
  - { draw: M50 30C30 16 8 28 10 54S34 102 50 92C66 102 88 80 90 54S70 16 50 30z }
  - { draw: M50 26C50 10 60 2 76 2 76 16 66 24 50 26z }
  loaf:
  - { draw: M4 66C4 16 96 16 96 66 96 76 90 80 82 80H18C10 80 4 76 4 66z }
  - { draw: M34 42 26 58M54 40 46 58M74 42 66 58, line: 5, color: light }
  wedge:
  - { draw: M4 50 66 16C82 22 92 34 96 50V84H4z }
  - { draw: circle, at: [28, 66, 14], color: light }
  - { draw: circle, at: [68, 62, 20], color: light }
  fish:
  - { draw: M2 50C20 18 56 18 74 44L98 24V76L74 56C56 82 20 82 2 50z }
  - { draw: circle, at: [22, 46, 8], color: light }
  comb:
  - { draw: hexagon, at: [27, 31, 48] }
  - { draw: hexagon, at: [73, 31, 48] }
  - { draw: hexagon, at: [50, 71, 48] }
  person:
  - { draw: circle, at: [50, 26, 42] }
  - { draw: M12 96C12 40 88 40 88 96z }

fields:
  likes:
    values:
      apples: { color: "#3f7d20", symbol: apple }
      bread: { color: "#8a5a22", symbol: loaf }
      cheese: { color: "#b08a00", symbol: wedge }
      fish: { color: "#1f6fb2", symbol: fish }
      honey: { color: "#c2560c", symbol: comb }

kinds:
  good:
    left: price
    hide: [ware]
    by:
      ware:
        apples: { color: "#3f7d20", symbol: apple }
        bread: { color: "#8a5a22", symbol: loaf }
        cheese: { color: "#b08a00", symbol: wedge }
        fish: { color: "#1f6fb2", symbol: fish }
        honey: { color: "#c2560c", symbol: comb }
  customer: { color: "#6b3f8f", symbol: person, tags: [likes], hide: [tip] }

rows:
  stall: {}

figures:
  Day: '`${game.turn} of ${options.days}`'
  Your last bid: { value: me.bid, when: me.bid > 0, instead_of: bid }
