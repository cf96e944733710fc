# Strategy and mistakes: how to play perfectly, and how games go wrong.
# Ages 11 and up; about 50 minutes.

title: The Tower of Hanoi
subtitle: Strategy and mistakes

puzzles:
  - section: A method that never fails

  - show: odd-even
    discs: 4

  - kind: position-after
    discs: 4
    move: 6
    lines: 0
    expect: {A: [4, 1], B: [3, 2]}

  - kind: next-move
    discs: 5
    goal: B
    lines: 1
    expect: A>B

  - kind: move-number
    discs: 4
    position: {A: [2], B: [1], C: [4, 3]}
    lines: 2
    expect: 13

  - section: Where games go wrong

  - show: mistakes
    discs: 4

  - kind: find-mistake
    discs: 3
    game: [A>C, A>B, C>A, A>B, A>C, B>A, B>C, A>C]
    lines: 2
    expect: [3, 1]

  - kind: find-mistake
    discs: 4
    game: [A>B, A>C, B>C, A>B, C>B, C>A, B>A]
    lines: 2

  - section: Getting back on track

  - kind: next-move
    start: {A: [4, 1], B: [3], C: [2]}
    choices: 4
    hint: true
    lines: 1

  - kind: scattered-start
    start: {A: [2], B: [4, 1], C: [3]}
    goal: C
    lines: 3

  - show: map
    discs: 3
    only: key
