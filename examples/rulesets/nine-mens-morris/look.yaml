format: 1
seats: ["#f6efdc", "#3a2a22"]

kinds:
  piece: { count: 9 }

boards:
  board:
    color: "#c99a5b"
    places: "#ddb982"
    routes: "#5a3a1c"
