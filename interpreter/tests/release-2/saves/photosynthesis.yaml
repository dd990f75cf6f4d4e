format: 1
game: photosynthesis
players: 2
options:
  revolutions: 1
seed: 1
people: []
content: 4405630c8db92a8f
moves:
- place g2
- place e6
- place g1
- place f1
- plant g2 f2
- end
- plant f1 e2
- plant e6 e5
- end
- buy seed
- buy seed
- end
- grow f2
- end
- buy seed
- plant f2 e3
- end
- plant e6 f5
- plant f1 e1
- end
- grow e5
- end
- grow g1
- end
- plant g2 g3
- buy small
- end
- end
- grow e2
- grow f1
- buy seed
- end
- buy medium
- grow e3
- buy seed
- end
outcomes: [e5156a, 9ab172, f034d7, f760a2, 6bce9a, f9960e, 82f756, 2e47c7, bb58f6, 24a19d, ec9206, c01b35,
  cb0870, 10c82e, 872cb1, e290ad, 7c3316, 925ce0, e4f783, 0e631d, 09da64, 5543a0, 0c3468, ffdc7e,
  823bcf, b32216, 898da1, 0ba7c6, d14fd5, cfd5de, ac0f3e, e1ca52, 4ceb57, f80ff0, 4c9523, 54aa8e,
  8bb855]
