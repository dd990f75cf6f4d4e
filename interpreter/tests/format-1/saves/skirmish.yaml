format: 1
game: skirmish
players: 2
decks:
  p1:
  - 3 scout
  - 2 hawk
  - 2 raider
  - 2 knight
  - 2 archer
  - 2 den-mother
  - 2 ghoul
  - 2 captain
  - 3 spark
  - 2 training
  - 2 pack
  - 2 gust
  - 2 insight
  - 2 rage
  p2:
  - 1 scout
  - 2 wall
  - 2 hawk
  - 2 knight
  - 1 golem
  - 2 scholar
  - 2 archer
  - 2 den-mother
  - 2 ghoul
  - 2 captain
  - 3 spark
  - 1 firestorm
  - 2 training
  - 2 gust
  - 2 insight
  - 2 counterspell
seed: 7
people: []
content: c1f994ca2070e6ef
moves:
- end
- end
- play scout
- end
- play spark a1
- end
- end
- play wall
- end
- end
- play insight
- strike a2
- end
- end
- play scholar
- strike a2
- play hawk
- end
- play gust c2
- play raider
- attack a1 a2
- play spark b2
- end
- play scout
- end
- play spark b2
- pass
- play knight
- play rage a2
- play counterspell
- attack a1 a2
- end
- play knight
- strike a2
- end
- play den-mother
- attack a1 a2
- play captain
- end
- attack a2 d1
- attack b2 a1
- play knight
- play training b2
- end
- attack c1 a2
- play ghoul
- attack d1 c2
- attack b1 c2
- play insight
- play counterspell
- end
- strike c2
- play hawk
- play den-mother
- strike b2
- end
- attack c1 a2
- attack a1 b2
- play scout
- attack b1 b2
- end
- attack c2 c1
- attack d2 b1
- strike b2
- end
- attack c1 c2
- end
- strike b2
outcomes: [c2cddb, 2365cf, f4cca2, 1e374a, bf3714, 6001e2, b69803, 5406ae, bb3293, eb088e, ad03ec, 7e8c83,
  23afaa, 3f19a3, 1499c9, bb23c5, 0ec2e9, 615fc1, c650fc, 35bdee, ca5758, 7f66c3, d27f43, 12bc35,
  f16744, 687bf0, 2ffd5e, ea683f, 3b8d8f, d0c19a, f5d4c6, 08e358, 36c723, 9550c3, 7d7c46, 136d7b,
  436ca8, bee76c, 470726, 34c9e1, 0c28ee, 4ad7ca, cebb6d, 9d6306, 2f4fb7, a2e516, 2a54ea, 131a3b,
  bf21f2, dae10e, 209f12, a0c445, 4a7228, f3ce9b, 372990, 2ab578, 3e3997, 03a3e2, 205c6f, b2cd09,
  108d8a, 930425, 1829cc, 58275f, ad4d19, 6ac7e5, 3e12df, 13518a, f1fa7e]
