# Class quiz: five questions that are different for every pupil.
# Ages 11 and up; about 15 minutes.
# From the command, build it with --roster or --versions.

title: Tower of Hanoi quiz
seed: 1

puzzles:
  - kind: minimum-moves
    discs: 5..9
    goal: random
    choices: 4

  - kind: disc-on-move
    discs: 5
    move: [random, random]

  - kind: scattered-start
    discs: 4
    start: random
    needs: 7..9

  - kind: find-mistake
    discs: 3
    game: random
    lines: 2

  - kind: elapsed-time
    discs: 7..10
    seconds_per_move: 2..5
    lines: 3
