# British English. Another language needs only the keys in which it differs.

# What a class list may call it. The first is its name for itself.
names: [English (UK), English, British English, inglés, anglais, Englisch, angielski, англійська, الإنجليزية]
paper: a4
# Between the items of a list.
comma: ", "
# Those of a question's options.
letters: [a, b, c, d, e, f]

# The direction, digit grouping, decimal sign and plural rules are Unicode's for the folder's name.
# To set your own, give `direction` (ltr or rtl), `thousands`, `decimal` or `plurals`.

# The forms of each word that the `count`, `word` and `list` filters use, by Unicode's plural
# categories: zero, one, two, few, many and other.
words:
  and: [and]
  or: [or]
  disc: {one: disc, other: discs}
  smaller disc: {one: smaller disc, other: smaller discs}
  move: {one: move, other: moves}
  call: {one: call, other: calls}
  way: {one: way, other: ways}
  mark: {one: mark, other: marks}
  pupil: {one: pupil, other: pupils}
  question: {one: question, other: questions}
  answer: {one: answer, other: answers}
  page: {one: page, other: pages}
  warning: {one: warning, other: warnings}
  decimal place: {one: decimal place, other: decimal places}
  position: {one: position, other: positions}
  time: {one: time, other: times}
  second: {one: second, other: seconds}
  minute: {one: minute, other: minutes}
  hour: {one: hour, other: hours}
  day: {one: day, other: days}
  week: {one: week, other: weeks}
  year: {one: year, other: years}

# Answers are read in English, so other languages also list what pupils may type for each English
# word (`understood`), and how a table of answers may be headed (`headings`). See es/language.yaml.
