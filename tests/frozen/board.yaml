title: Links and saved games
versions: 3
puzzles:
  - {kind: minimum-moves, discs: 5..7}
  - discs: 3
    parts:
      - {kind: minimum-moves}
      - {kind: one-more-disc}
  - {kind: find-mistake, discs: 3, game: [A>C, A>B, B>A, A>B]}
