# For a class of mixed languages. From right to left, digits are the names that could change places.
title: {en: Towers, es: Torres, fr: Tours, de: Türme, pl: Wieże, uk: Вежі, ar: الأبراج}
peg_names: [1, 2, 3]
puzzles:
  - {kind: minimum-moves, discs: 3}
  - {kind: scattered-start, start: {A: [3], C: [2, 1]}, goal: {A: [2, 1], C: [3]}}
  - {kind: minimum-moves, discs: 10}
  - {kind: minimum-moves, discs: 12, rules: cyclic}
