format: 1
back: { color: "#3f6b35", symbol: tree }

symbols:
  tree: M50 2 78 40H64L88 76H57V98H43V76H12L36 40H22z
  antlers:
  - { draw: M42 54 26 34 22 8M26 34 6 26M33 42 40 18M58 54 74 34 78 8M74 34 94 26M67 42 60 18, line: 7 }
  - { draw: M32 50H68L58 96H42z }

edges:
  meadow: "#b9d77a"
  wood: { color: "#2f6b3c", symbol: tree }
  brook: { color: "#5db4e6", width: 13 }

kinds:
  tile:
    color: "#3f6b35"
    hide: deer
    by: { deer: { 1: { symbol: antlers } } }
  ranger: { piece: disc }

table:
- [land, [deck, discard]]
