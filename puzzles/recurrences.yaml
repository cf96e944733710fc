# Recurrences: forming them, solving them, and proof by induction.
# Ages 16 and up; about 60 minutes.

title: The Tower of Hanoi
subtitle: Recurrences and induction
instructions: Write $T_n$ for the fewest moves that take a tower of $n$ discs from peg A to peg C.

puzzles:
  - section: A recurrence

  - kind: moves-table
    up_to: 6
    shown: 1
    text: Complete the table of $T_n$ for $n = 1$ to ${up_to}$.

  - kind: open
    text: |
      1. Describe a way to move $n$ discs which shows that $T_n \le 2T_{n-1} + 1$.
      2. By considering the largest disc, show that $T_n \ge 2T_{n-1} + 1$.
    answer: |
      1. Move $n - 1$ discs to B, the largest to C, and the $n - 1$ discs onto it. That is $T_{n-1} + 1 + T_{n-1}$ moves.
      2. The largest disc moves at least once. Before its first move, the other discs must form a tower on another peg,
         which takes at least $T_{n-1}$ moves. After its last move they form a tower off C, and need at least $T_{n-1}$ more.
    marks: 4
    lines: 7

  - kind: open
    text: Given that $T_1 = 1$ and $T_n = 2T_{n-1} + 1$, prove by induction that $T_n = 2^n - 1$ for all $n \ge 1$.
    answer: |
      For $n = 1$, $2^1 - 1 = 1 = T_1$. Suppose that $T_k = 2^k - 1$ for some $k \ge 1$. Then

      $$T_{k+1} = 2(2^k - 1) + 1 = 2^{k+1} - 1,$$

      so the formula holds for $k + 1$. By induction it holds for all $n \ge 1$.
    marks: 4
    lines: 7

  - section: Inside the solution

  - kind: move-count
    discs: 4
    disc: all
    lines: 1
    expect: [8, 4, 2, 1]

  - kind: open
    text: How often does disc $k$ move in a tower of $n$ discs? Use your answer to show that $\sum_{j=0}^{n-1} 2^j = 2^n - 1$.
    answer: Disc $k$ moves $2^{n-k}$ times. Adding over $k = 1, \ldots, n$ gives $2^{n-1} + \ldots + 2 + 1$, and this counts each of the $2^n - 1$ moves once.
    marks: 3

  - kind: disc-on-move
    discs: 12
    move: [2025, 3000]
    hint: Write the number of the move in binary.
    figure: false
    expect: [1, 4]

  - section: Another recurrence

  - kind: one-more-disc
    discs: 4
    rules: adjacent
    expect: 242

  - kind: elapsed-time
    discs: 64
    unit: years
    text: Back under the ordinary rules, how many years do {discs} discs take at one move every second? Take a year to be 365.25 days, and give 4 significant figures.
    expect: 584.5 billion years
