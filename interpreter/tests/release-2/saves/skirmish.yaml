format: 1
game: skirmish
players: 2
seed: 2
people: []
content: 49076d941a0e403b
moves:
- end
- end
- end
- play scout
- end
- end
- play training a2
- play rage a2
- end
- play ghoul
- play rage a2
- end
- play captain
- end
- play raider
- attack b1 a2
- play gust a1
- end
- play hawk
- strike b2
- end
- play archer
- shoot b2
- play gust a2
- pass
- end
- play hawk
- strike b2
- play insight
- end
- play ghoul
- play raider
- end
- attack a2 a1
- strike b2
- play archer
- shoot c1
- play hawk
- end
- attack b1 a2
- play den-mother
- play knight
- end
- strike b2
- attack c2 a1
- play golem
- end
- attack b1 a2
- attack c1 a2
- end
- play wall
- play insight
- play counterspell
- pass
- strike b2
- play archer
- shoot b1
- end
- play pack
- attack b1 a2
- strike d1
- strike a1
- end
- play gust f1
- attack c2 e1
- end
- play hawk
- strike a1
- play archer
- shoot c2
- attack b1 b2
- strike d1
- strike c1
- end
- end
- play spark e1
- play counterspell
- end
- play rage d1
- end
- strike d1
- strike f1
- strike b1
outcomes: [443ab3, e5e570, 4166f8, d2c776, c272b6, 315e8e, 21ba12, 288ee1, 46ca1e, 2ccf99, 8c5bd4, f0d5bc,
  3bf515, 4f54e4, 00b5d2, 31723f, e14e29, c85cb1, 40f0ee, 4bf6ed, a21fa0, 1a73d9, 2706b6, 6f5247,
  204941, 303522, 84a580, 141e33, 443515, 1e0d34, 94b3f5, 546dd4, 520c4d, 1abe19, 863564, 31de88,
  084b35, dd00f2, 7cd0cb, 0bbba7, 7ad449, a555b3, 5911dd, be8ee4, 6f9450, 739f42, 3991f6, f74472,
  471a0f, 1d8822, dea695, 32095b, e7405b, 7fc62c, 545f16, 603ffb, 8615b8, 045de4, f6569e, 06b341,
  274e36, 4ca416, c767e8, 2a8a81, 7114a7, 909158, dd1ee5, 9b02d0, be4389, 606841, 2b3b7b, a7d08b,
  17cdab, 91d68f, 868ddb, 7d6bff, 6310f2, 054184, 2a97ef, 42509e, de8e15, 88d119, 952718, 833491]
