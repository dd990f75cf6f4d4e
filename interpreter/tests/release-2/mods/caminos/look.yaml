format: 1
links:
  Chases: { when: false }
