decimal: ","
words:
  move: [Zug, Züge]
  minute: [Minute, Minuten]
