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

# What an answer or a spec may say, beside the words above, by its English.
understood:
  zero: [zéro]
  one: [un, une]
  two: [deux]
  three: [trois]
  four: [quatre]
  five: [cinq]
  six: [six]
  seven: [sept]
  eight: [huit]
  nine: [neuf]
  ten: [dix]
  eleven: [onze]
  twelve: [douze]
  the: [le, la, les, l’]
  is: [est, sont, c’est, il y a, il faut]
  all: [tous]
  peg: [tige, piquet, tour]
  move: [déplacement, mouvement]
  moves: [déplacements, mouvements]
  from: [de, du, depuis]
  of: [de, du]
  to: [à, au, vers]
  "on": [sur, en]
  then: [puis, ensuite]
  after: [après]
  any: ["au choix,", au choix]
  set aside: [mettre de côté]
  start: [la position de départ, le départ]
  number: [numéro, nº, n°]
  th: [e, er, ère, ème]
  first: [premier, première]
  mistake: [erreur]
  wasted: [perdu, perdus]
  smallest: [plus petit]
  largest: [plus grand]
  empty: [vide, rien]
  none: [aucun, aucune]
  letter: [lettre]
  "y": [o]
  "true": [vrai]
  "false": [faux]
  allowed: [autorisé, permis]
  not: [n’, n’y]
  not allowed: [pas autorisé, non autorisé, pas permis, interdit]
  because: [parce que, parce qu’, car]
  idk: [je ne sais pas, sais pas, aucune idée, jsp]
  maybe: [peut-être]
  about: [environ, env., à peu près]
  minutes: [mn]
  days: [j]
  weeks: [sem.]
  years: [année]
  thousand: [mille]
  or equally short: [ou aussi court]

# What a table of answers may say, by its English.
headings:
  question: [exercice]
  part: [partie]
  answer: [réponse]
  key: [corrigé]
  feedback: [commentaires, commentaire]
  your name: [ton nom, votre nom, comment t’appelles-tu]
  what is: [quel est]
  the: [le, la]
  email: [courriel, adresse de messagerie]
  username: [nom d’utilisateur]
  class: [classe]
  teacher: [professeur, enseignant]
  absent: [absente]
  mean: [moyenne]
