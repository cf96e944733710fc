title: Frozen wide numbers
seed: 1883
versions: 3
puzzles:
  # Wrong options between 2^32 and 2^64.
  - {kind: largest-tower, moves: 8589934592..18446744073709551615, choices: 6}
  - {kind: largest-tower, time: 1000 years, moves_per_second: 2..900, rules: cyclic, choices: 5}
  # On each side of 2^64, where `moves` and then half of it stop being offered.
  - {kind: largest-tower, moves: 18446744073709551615, choices: 6}
  - {kind: largest-tower, moves: "18446744073709551616", choices: 5}
  - {kind: largest-tower, moves: "36893488147419103230", choices: 5}
  - {kind: largest-tower, moves: "36893488147419103231", choices: 4}
  # Above 2^64, with a square root above 2^32, and with one above 2^64.
  - {kind: largest-tower, moves: 100000000000000000000..1000000000000000000000000, choices: 4}
  - {kind: largest-tower, moves: "400000000000000000000000000000000000000", rules: adjacent, choices: 4}
  # Other kinds whose draws and wrong options are as wide.
  - {kind: disc-on-move, discs: 63, move: 4294967296..9000000000000000000, choices: 4}
  - {kind: disc-on-move, discs: 90, move: random, choices: 4}
  - {kind: position-after, discs: 40, move: random, choices: 4}
  - {kind: move-number, discs: 70, position: random, choices: 4}
  - {kind: move-count, discs: 80, disc: 1..45, choices: 5}
  - {kind: scattered-start, discs: 36..70, start: random, choices: 4}
  - {kind: elapsed-time, discs: 33..80, seconds_per_move: 1..10000000000, choices: 5}
