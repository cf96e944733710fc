# Self-study guide: the method, five puzzles and a summary, best made as a handout.
# Ages 12 and up; about 45 minutes.
# From the command, build it with --handout.

title: The Tower of Hanoi
subtitle: A guide to work through on your own
instructions: Read the panels, and try each one with coins. Then do the puzzles before you look at the answers.
name_line: false
marks: false

puzzles:
  - show: rules

  - show: recursion
    discs: 3

  - show: table
    up_to: 5

  - show: odd-even
    discs: 3

  # A sharp-eyed reader will find the start of puzzle 4 in these pictures.
  - show: solution
    discs: 3
    spoiler: true

  - section: Puzzles

  - kind: minimum-moves
    discs: 6
    expect: 63
  - kind: disc-on-move
    discs: 4
    move: [8, 12]
    hint: true
    expect: [4, 3]
  - kind: move-count
    discs: 5
    disc: smallest
    hint: true
    expect: 16
  - kind: scattered-start
    start: {A: [3], B: [2], C: [1]}
    goal: C
    hint: true
    expect: 5
  - kind: elapsed-time
    discs: 10
    seconds_per_move: 1
    expect: 17 minutes 3 seconds

  # With --handout, a panel that is kept to the key comes after the answers.
  - show: summary
    discs: 6
    only: key
