language: pl
puzzles:
  - {kind: legal-move, discs: 2, try: B>A, choices: 2}
  - {kind: minimum-moves, discs: 12, choices: 4}
  - {kind: elapsed-time, discs: 5, seconds_per_move: 1, choices: 4, spoiler: true}
  - {kind: elapsed-time, discs: 64, choices: 3, spoiler: true}
