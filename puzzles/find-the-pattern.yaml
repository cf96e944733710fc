# Find the pattern: from a table to a formula, and the 64-disc legend.
# Ages 11 to 14; about 50 minutes.

title: The Tower of Hanoi
subtitle: Find the pattern
instructions: Use coins or counters of different sizes to try the small towers. Show your working.

puzzles:
  - section: Collect some results

  - kind: list-moves
    discs: 3
    hint: true

  - kind: moves-table
    up_to: 5
    shown: 2
    expect: [1, 3, 7, 15, 31]

  - section: Find a rule

  - kind: open
    text: Look along the bottom row of your table. How can you get each number from the one before it? Explain **why** that works.
    answer: >
      Double it and add 1. The smaller discs move off the largest as a tower, the largest moves once,
      and the smaller tower moves back on top.
    lines: 3

  - kind: one-more-disc
    discs: 7
    figure: false
    lines: 2
    expect: 255

  - kind: open
    text: Add 1 to each number in your table. What do you notice? Write a formula for the fewest moves with $n$ discs.
    answer: The numbers become 2, 4, 8, 16, 32, which are the powers of 2. So $n$ discs take $2^n - 1$ moves.
    lines: 3

  - section: Use your rule

  - kind: minimum-moves
    discs: 10
    choices: 4
    figure: false
    expect: 1023

  - kind: largest-tower
    time: 1 hour
    seconds_per_move: 1
    expect: 11

  - kind: elapsed-time
    discs: 20
    unit: days
    expect: 12.1 days

  - show: legend
