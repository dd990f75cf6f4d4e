format: 1
seats: ["#d3322b", "#f6c21c"]
boards:
  board: "#2458a8"
