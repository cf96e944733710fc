# One game of each sort that the board draws differently.
title: "Games </script><b>{{ 7*7 }} {disc}"
puzzles:
  - {kind: minimum-moves, discs: 3}
  - {kind: moves-table, up_to: 4}
  - {kind: minimum-moves, discs: 2, rules: adjacent}
  - {kind: minimum-moves, discs: 2, rules: cyclic, goal: B}
  - {kind: scattered-start, start: {A: [3], C: [2, 1]}, goal: {A: [2, 1], C: [3]}}
  - {kind: minimum-moves, discs: 64}
  - {kind: minimum-moves, discs: 12}
  - {kind: minimum-moves, discs: 7, pegs: 6}
  - {kind: move-count, discs: 3}
  - {kind: open, text: Why does it double?}
