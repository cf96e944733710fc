title: {en: Towers, es: Torres, fr: Tours, de: Türme, pl: Wieże, uk: Вежі, ar: أبراج}
seed: 7
puzzles:
  - {kind: minimum-moves, discs: 10..14, choices: 4}
  - {kind: elapsed-time, discs: 8..12}
  - {kind: legal-move, discs: 3, start: random, try: [A>B, B>C]}
