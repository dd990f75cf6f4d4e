format: 1
seats: ["#f6efdc", "#3a2a22"]

kinds:
  piece: { count: 9 }

boards:
  board:
    color: "#c99a5b"
    places: "#ddb982"
    routes: "#5a3a1c"

figures:
  Men to place: { value: me.to_place, when: me.to_place > 0, per: seat, instead_of: to_place }
  May move anywhere: { when: me.to_place == 0 && men(me) == 3, per: seat }

tints:
  In a mill:
    cells: mills(me)
    per: seat
    color: "#b45f06"
    text: These men cannot be taken while their side has others.
