# Other rules: four pegs, and games in which some moves are forbidden.
# Ages 14 and up; about 50 minutes.

title: The Tower of Hanoi
subtitle: Four pegs and other rules

puzzles:
  - section: Four pegs

  - note: With a fourth peg, this is known as **Reve’s puzzle**. The extra peg is somewhere to park a few discs while you move the rest.

  - kind: list-moves
    discs: 3
    pegs: 4
    lines: 2

  - kind: moves-table
    pegs: 4
    up_to: 6
    shown: 2
    hint: true
    expect: [1, 3, 5, 9, 13, 17]

  - kind: minimum-moves
    discs: 8
    pegs: 4
    expect: 33

  - section: Neighbours only

  - kind: list-moves
    discs: 2
    rules: adjacent
    lines: 2

  - kind: minimum-moves
    discs: 4
    rules: adjacent
    choices: 4
    hint: true
    expect: 80

  - show: map
    discs: 3
    rules: adjacent
    title: Under this rule, the shortest route visits every position
    only: key

  - section: One way round

  - kind: legal-move
    start: {A: [3], B: [1], C: [2]}
    rules: cyclic
    try: [B>C, B>A, C>A]
    expect: [yes, no, yes]

  - kind: minimum-moves
    discs: 2
    rules: cyclic
    goal: B
    lines: 2
    expect: 5

  - kind: one-more-disc
    discs: 3
    rules: cyclic
    expect: 59
