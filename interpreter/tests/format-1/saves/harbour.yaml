format: 1
game: harbour
players: 3
options:
  rounds: 6
mods:
- ../mods/customs.yaml
seed: 7
folder: ../rulesets/harbour
saved_in: /games/harbour/saves
people: []
content: e4766e426e7a7acf
moves:
- end
- play skiff
- play skiff
- play skiff
- buy herring-smack
- end
- play skiff
- play skiff
- buy herring-smack
- end
- play skiff
- play skiff
- end
- play skiff
- play skiff
- buy herring-smack
- play skiff
- end
- end
- end
- play skiff
- play herring-smack
- buy quay-goose
- end
- play herring-smack
- buy herring-smack
- play skiff
- end
- end
- end
- play skiff
- end
- play skiff
- play skiff
- buy quay-goose
- play skiff
- play skiff
- end
- play skiff
- play skiff
- end
- end
- play skiff
- play skiff
- buy herring-smack
- end
- end
- play herring-smack
- end
outcomes: [3cf3c4, c24373, e3221c, 10a0c8, 261243, 66f758, aa5fc1, a14bd9, ff8872, c33b46, 5d728e, 39ea3f,
  70b463, 36d2b2, 848a07, 67c482, fc46e5, 0fcbd0, f1ebde, 181390, d5a68d, b6ef79, 19c7a5, 7ed1ba,
  9cb98a, 50ec5a, c7095c, 3676d1, 5249f6, f8ba5b, 3e6469, 06a2ce, 4642ab, 6602e0, 833f42, a60e3b,
  4cbacd, 7f71e0, ebf0f5, 3886dc, e4535f, 612f86, 89df8b, 1adf75, 58ab7c, 84fa64, 2c845a, 5bae42,
  974b0c, 8c3d71]
