format: 1
seats: ["#fbf7ec", "#26221f"]

symbols:
  white-king: [{ draw: ♚, line: 3 }, { draw: ♚ }, { draw: ♔, color: "#26221f" }]
  black-king: ♚
  white-queen: [{ draw: ♛, line: 3 }, { draw: ♛ }, { draw: ♕, color: "#26221f" }]
  black-queen: ♛
  white-rook: [{ draw: ♜, line: 3 }, { draw: ♜ }, { draw: ♖, color: "#26221f" }]
  black-rook: ♜
  white-bishop: [{ draw: ♝, line: 3 }, { draw: ♝ }, { draw: ♗, color: "#26221f" }]
  black-bishop: ♝
  white-knight: [{ draw: ♞, line: 3 }, { draw: ♞ }, { draw: ♘, color: "#26221f" }]
  black-knight: ♞
  white-pawn: [{ draw: ♟, line: 3 }, { draw: ♟ }, { draw: ♙, color: "#26221f" }]
  black-pawn: ♟

kinds:
  man: { piece: bare, scale: 78 }

cards:
  king: { symbol: [white-king, black-king] }
  queen: { symbol: [white-queen, black-queen] }
  rook: { symbol: [white-rook, black-rook], scale: 70 }
  bishop: { symbol: [white-bishop, black-bishop] }
  knight: { symbol: [white-knight, black-knight] }
  pawn: { symbol: [white-pawn, black-pawn], scale: 62 }

boards:
  board:
    color: "#5b4630"
    faces_seats: true
    cells: ["#e4cfa3", "#b08a5c"]
    # The marks only say where the men start.
    marks: { king: &blank { label: "" }, queen: *blank, rook: *blank, bishop: *blank, knight: *blank, pawn: *blank }

figures:
  Moves until a draw:
    value: (101 - game.quiet_turns) / 2
    when: game.quiet_turns >= 60

badges:
  Check:
    cards: board.where("id", "king").filter(|king| is_in_check(king.owner))
    warns: true
    text: Move the king, block the attack, or take the attacker.

links:
  Attacks the king:
    from: board.cards
    to: men(card.owner.next, "king").filter(|king| king.cell in attacks(card))
    color: "#ff5a4d"
