# First steps: large type, and a puzzle to cut out.
# Ages 7 to 10; about 40 minutes.

title: The Tower of Hanoi
subtitle: First steps
instructions: Cut out the discs on the last page. Use them to try each question.
text_size: 14
marks: false

puzzles:
  - kind: legal-move
    start: {A: [3], B: [2], C: [1]}
    goal: C
    try: [C>B, A>B]
    text: Look at the picture. Can you make each move? Write **yes** or **no**. C → B means “take the top disc from C to B”.
    expect: [yes, no]

  - kind: minimum-moves
    discs: 2
    text: Put {discs} discs on {start}. Move the tower to {goal}. How few moves can you do it in?
    lines: 1
    expect: 3

  - kind: next-move
    start: {A: [1], B: [2], C: [3]}
    goal: C
    text: Put your discs like this. You want them all on {goal}. Which move is best?
    choices: 3
    lines: 0
    expect: B>C

  - kind: minimum-moves
    discs: 3
    text: Now put {discs} discs on {start}. Move the tower to {goal}. Try it a few times. How few moves can you do it in?
    hint: Start by moving the smallest disc to C.
    lines: 1
    expect: 7

  - kind: position-after
    discs: 3
    move: 3
    text: Move the tower of {discs} discs to {goal} again, in your best way. **Stop after {move} moves.** Draw the discs.
    figure: false
    lines: 0
    expect: {A: [3], B: [2, 1]}

  - kind: move-count
    discs: 3
    disc: smallest
    text: Play it once more, and watch disc 1. How many times does it move?
    figure: false
    lines: 1
    expect: 4

  - kind: open
    text: Tell a friend how to move the biggest disc. What has to happen first?
    answer: All the smaller discs must be stacked on the spare peg, so that nothing is on top of the biggest disc or in its way.
    lines: 3

  - show: cut-outs
    discs: 4
