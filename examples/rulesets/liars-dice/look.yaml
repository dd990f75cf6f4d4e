format: 1
seats: ["#b3202a", "#1f6fb2", "#1b7f5c", "#b45f06", "#7a4a9e", "#4b5563"]
