format: 1
back: { color: "#1d2447", symbol: lantern }

symbols:
  lantern:
  - { draw: M50 2V14M50 86V98, line: 4 }
  - { draw: M36 12H64V20H36zM36 80H64V88H36z }
  - { draw: circle, at: [50, 50, 76, 60] }
  moon: M62 6A45 45 0 1 0 94 66 36 36 0 0 1 62 6z
  fish: M2 50C20 18 56 18 74 44L98 24V76L74 56C56 82 20 82 2 50z

fields:
  colour:
    values:
      red: { color: "#c0302b" }
      gold: { color: "#d9a013" }
      green: { color: "#25804a" }
      blue: { color: "#2563b8" }

kinds:
  lantern:
    hide: [colour, shape]
    by:
      colour: { red: "#c0302b", gold: "#d9a013", green: "#25804a", blue: "#2563b8" }
      shape: { moon: { symbol: moon }, fish: { symbol: fish }, star: { symbol: star } }

boards:
  yard: { color: "#11162e", cells: ["#2a3360"], marks: { P: { label: "" } } }

figures:
  Strings to join: yard.filled.groups.len
