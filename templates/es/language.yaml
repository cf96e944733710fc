# Spanish.

names: [Español, Spanish, castellano, espanol, espagnol, Spanisch, hiszpański, іспанська, الإسبانية]

# The sign that schoolbooks use for division.
spelling: {"÷": ":"}

# `many` is for whole millions: 1.000.000 de movimientos.
words:
  and: [y]
  or: [o]
  disc: {one: disco, other: discos}
  smaller disc: {one: disco menor, other: discos menores}
  parked disc: {one: el disco apartado, other: los discos apartados}
  move: {one: movimiento, many: de movimientos, other: movimientos}
  move short: {other: mov.}
  wasted move: {one: movimiento de más, other: movimientos de más}
  call: {one: llamada, other: llamadas}
  way: {one: manera, other: maneras}
  mark: {one: punto, other: puntos}
  pupil: {one: estudiante, other: estudiantes}
  question: {one: pregunta, other: preguntas}
  page: {one: página, other: páginas}
  warning: {one: aviso, other: avisos}
  decimal place: {one: cifra decimal, other: cifras decimales}
  question definite: {one: la pregunta, other: las preguntas}
  answer: {one: respuesta, other: respuestas}
  position: {one: posición, other: posiciones}
  time: {one: vez, other: veces}
  second: {one: segundo, many: de segundos, other: segundos}
  minute: {one: minuto, other: minutos}
  hour: {one: hora, other: horas}
  day: {one: día, other: días}
  week: {one: semana, other: semanas}
  year: {one: año, many: de años, other: años}
  second indefinite: {other: Un segundo}
  minute indefinite: {other: Un minuto}
  hour indefinite: {other: Una hora}
  day indefinite: {other: Un día}
  week indefinite: {other: Una semana}
  year indefinite: {other: Un año}
  million: {one: millón, other: millones}
  trillion: {one: billón, other: billones}
