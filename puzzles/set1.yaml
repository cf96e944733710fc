# Five classic questions: the fewest moves, which disc moves when, and how long it takes.
# Ages 11 and up; about 25 minutes.
# `expect` is your own answer. If it is not the verified one, nothing is built.

title: Tower of Hanoi, set 1
puzzles:
  - kind: minimum-moves
    discs: 6
    expect: 63
  - kind: disc-on-move
    discs: 4
    move: [8, 12]
    expect: [4, 3]
  - kind: move-count
    discs: 5
    disc: smallest
    expect: 16
  - kind: scattered-start
    start: {A: [3], B: [2], C: [1]}
    goal: C
    expect: 5
  - kind: elapsed-time
    discs: 10
    seconds_per_move: 1
    expect: 17 minutes 3 seconds
