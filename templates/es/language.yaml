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

# What an answer or a spec may say, beside the words above, by its English.
understood:
  zero: [cero]
  one: [uno, una, un]
  two: [dos]
  three: [tres]
  four: [cuatro]
  five: [cinco]
  six: [seis]
  seven: [siete]
  eight: [ocho]
  nine: [nueve]
  ten: [diez]
  eleven: [once]
  twelve: [doce]
  the: [el, la, los, las]
  is: [es, son, está, están, hay]
  has: [tiene]
  all: [todos]
  peg: [varilla, poste, torre]
  discs: [fichas]
  from: [de, del, desde]
  of: [de, del]
  to: [a, al, hasta, hacia]
  "on": [en, sobre]
  or: [u]
  then: [luego, después]
  after: [después de, después del, tras]
  any: [cualquier cantidad]
  set aside: [hay que apartar, apartar]
  start: [la posición inicial, el inicio]
  number: [número, nº, n.º]
  th: [º, ª]
  first: [primer, primero]
  mistake: [error]
  wasted: [de más]
  smallest: [más pequeño, menor]
  largest: [más grande, mayor]
  empty: [vacía, vacío, nada]
  none: [ninguno, ninguna]
  never: [jamás, imposible]
  option: [opción]
  letter: [letra]
  "y": [s]
  "true": [verdadero, cierto]
  "false": [falso]
  allowed: [permitido, está permitido, válido, es válido, se puede]
  not allowed: [no permitido, no está permitido, no válido, no es válido, no se puede, prohibido]
  because: [porque, ya que]
  idk: [no sé, no lo sé, ni idea]
  maybe: [quizá, quizás, tal vez]
  about: [aproximadamente, aprox., unos, unas, cerca de]
  seconds: [seg., segs.]
  weeks: [sem.]
  thousand: [mil]
  billion: [mil millones, mil millones de, miles de millones, miles de millones de]
  million: [millón de, millones de]
  trillion: [billón de, billones de]
  or equally short: [u otra igual de corta]

# What a table of answers may say, by its English.
headings:
  question: [pregunta, ejercicio, p]
  part: [apartado]
  answer: [respuesta]
  key: [solución, soluciones]
  points: [puntos, punto, ptos.]
  score: [puntuación, nota]
  feedback: [comentarios, comentario]
  your name: [tu nombre, su nombre, cómo te llamas]
  what is: [cuál es]
  the: [el, la]
  code: [código]
  version: [versión]
  email: [correo]
  username: [nombre de usuario]
  class: [clase, curso]
  teacher: [profesor, profesora, docente]
  absent: [ausente, falta, faltó]
  mean: [media, promedio]
