thousands: "."
decimal: ","
plurals:
  - is: [1]
  - {ends_in: [2, 3, 4], except: [12, 13, 14]}
words:
  move: [krok, kroki, kroków]
