# French.

names: [Français, French, francais, francés, Französisch, francuski, французька, الفرنسية]

# `many` is for whole millions: 1 000 000 de coups.
words:
  and: [et]
  or: [ou]
  disc: {one: disque, other: disques}
  smaller disc: {one: disque plus petit, other: disques plus petits}
  parked disc: {one: le disque mis de côté, other: les disques mis de côté}
  move: {one: coup, many: de coups, other: coups}
  wasted move: {one: coup perdu, other: coups perdus}
  call: {one: appel, other: appels}
  way: {one: façon, other: façons}
  mark: {one: point, other: points}
  pupil: {one: élève, other: élèves}
  question: {one: question, other: questions}
  page: {one: page, other: pages}
  warning: {one: avertissement, other: avertissements}
  decimal place: {one: décimale, other: décimales}
  question definite: {one: la question, other: les questions}
  other question: {one: autre question, other: autres questions}
  other: {one: autre, other: autres}
  answer: {one: réponse, other: réponses}
  position: {one: position, other: positions}
  time: {one: fois, other: fois}
  second: {one: seconde, many: de secondes, other: secondes}
  minute: {one: minute, other: minutes}
  hour: {one: heure, other: heures}
  day: {one: jour, other: jours}
  week: {one: semaine, other: semaines}
  year: {one: an, many: d’années, other: ans}
  second unit: {other: secondes}
  minute unit: {other: minutes}
  hour unit: {other: heures}
  day unit: {other: jours}
  week unit: {other: semaines}
  year unit: {other: années}
  second indefinite: {other: Une seconde}
  minute indefinite: {other: Une minute}
  hour indefinite: {other: Une heure}
  day indefinite: {other: Un jour}
  week indefinite: {other: Une semaine}
  year indefinite: {other: Une année}
  million: {one: million, other: millions}
  billion: {one: milliard, other: milliards}
  trillion: {one: billion, other: billions}
