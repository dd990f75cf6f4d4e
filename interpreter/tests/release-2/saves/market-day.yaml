format: 1
game: market-day
players: 3
options:
  days: 2
seed: 2
people: []
content: 608366f6b2898095
moves:
- pick plain-bread
- pick fine-cheese
- pick fine-bread
- pick fine-fish
- pick fine-honey
- pick plain-fish
- pick prize-fish
- pick fine-honey
- pick plain-apples
- pick plain-apples
- pick plain-honey
- pick plain-bread
- bid 3
- bid 1
- bid 2
- offer p3 plain-bread fine-fish
- accept
- pass
- offer p1 prize-fish fine-bread
- refuse
- sell plain-apples
- sell plain-honey
- pass
- pick plain-honey
- pick plain-bread
- pick fine-cheese
- pick prize-bread
- pick plain-fish
- pick prize-fish
- pick plain-apples
- pick fine-cheese
- pick prize-fish
- pick prize-bread
- pick plain-honey
- pick fine-fish
- bid 4
- bid 8
- bid 1
- offer p3 fine-fish plain-fish+plain-bread
- accept
- offer p1 plain-apples plain-bread+prize-fish
- accept
- offer p2 plain-honey plain-bread
- refuse
- sell prize-bread
- sell fine-honey
- sell prize-fish
outcomes: [ed6833, ae463f, 45b3e4, be0249, 093440, 6a275c, 17b28e, 0cba68, d39584, 6b0247, 189bb6, 491676,
  d6f0ef, bc4d43, c535d5, 2fac8e, f11eae, 236bee, 526845, 307a51, 307a51, 236bee, 526845, c47ca1,
  f18744, 6093ff, dc5a74, 7e6bfb, 6bb78a, 880dbd, afdfb6, 36bc7e, b04755, e6df24, 6dfa48, 7edc09,
  550825, 2a090a, e47bfc, 729833, 33462f, 92a9ce, 5e12b5, 93e0b7, 5e12b5, 93e0b7, 42d1e0, 1349d5]
