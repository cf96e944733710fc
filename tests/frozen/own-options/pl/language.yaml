plurals:
  - {ends_in: [1], except: [11]}
words:
  move: [ruch, ruchy]
