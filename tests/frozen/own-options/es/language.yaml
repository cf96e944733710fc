thousands: "."
decimal: ","
words:
  move: [paso, pasos]
