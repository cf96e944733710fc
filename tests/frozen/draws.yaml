title: Frozen draws
seed: 1883
versions: 2
puzzles:
  - {kind: minimum-moves, discs: 3..60, pegs: 3..4, goal: random, choices: 6}
  - {kind: minimum-moves, discs: 3..9, rules: cyclic, count: 2, id: named}
  - {kind: disc-on-move, discs: 5..70, move: [random, 2..20]}
  - {kind: disc-on-move, discs: 6, move: random, choices: 4}
  - {kind: move-count, discs: 4..8, disc: random, rules: adjacent, choices: 4}
  - {kind: scattered-start, discs: [5, 50], start: random, choices: 5}
  - {kind: scattered-start, discs: 5, pegs: 4, start: random, needs: 6..9}
  - {kind: elapsed-time, discs: 7..11, seconds_per_move: 1..3, choices: 5}
  - {kind: elapsed-time, discs: 30..64, moves_per_second: 1/3, unit: years}
  - {kind: list-moves, discs: 3, start: random, goal: random}
  - {kind: list-moves, discs: 3, start: random, goal: random}
  - {kind: position-after, discs: 4, move: random, choices: 4}
  - {kind: move-number, discs: 5, position: random, choices: 4}
  - {kind: next-move, discs: 4, start: random, goal: {A: [4, 1], B: [3, 2]}, choices: 3}
  - {kind: legal-move, discs: 4, start: random, try: random, choices: 2}
  - {kind: find-mistake, discs: 3..6, game: random}
  - {kind: find-mistake, discs: 4, pegs: 4, rules: adjacent, game: random}
  - {kind: moves-table, pegs: 5, up_to: 4..8, shown: 0..2}
  - {kind: one-more-disc, discs: 12..30, choices: 4}
  - {kind: largest-tower, moves: 10..5000, choices: 4}
  - {kind: largest-tower, time: 90 minutes, seconds_per_move: 2..9}
  - {kind: open, discs: 3..5, text: "Play with {discs} discs."}
