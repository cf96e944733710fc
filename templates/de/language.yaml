# German.

names: [Deutsch, German, Hochdeutsch, alemán, allemand, niemiecki, німецька, الألمانية]

# The signs that schoolbooks use for times and division.
spelling: {"×": "·", "÷": ":"}

words:
  and: [und]
  or: [oder]
  disc: {one: Scheibe, other: Scheiben}
  smaller disc: {one: kleinere Scheibe, other: kleinere Scheiben}
  parked disc: {one: geparkte Scheibe, other: geparkten Scheiben}
  peg: {one: Stab, other: Stäbe}
  peg dative: {one: Stab, other: Stäben}
  move: {one: Zug, other: Züge}
  move dative: {one: Zug, other: Zügen}
  further move: {one: weiteren Zug, other: weitere Züge}
  wasted move: {one: verschenkter Zug, other: verschenkte Züge}
  wasted move accusative: {one: verschenkten Zug, other: verschenkte Züge}
  call: {one: Aufruf, other: Aufrufe}
  way: {one: Weg, other: Wege}
  mark: {one: Punkt, other: Punkte}
  pupil: {one: Person, other: Lernende}
  question: {one: Aufgabe, other: Aufgaben}
  page: {one: Seite, other: Seiten}
  warning: {one: Warnung, other: Warnungen}
  decimal place: {one: Nachkommastelle, other: Nachkommastellen}
  answer: {one: Antwort, other: Antworten}
  position: {one: Stellung, other: Stellungen}
  time: {other: "{n}-mal"}
  million: {one: Million, other: Millionen}
  billion: {one: Milliarde, other: Milliarden}
  trillion: {one: Billion, other: Billionen}
  second: {one: Sekunde, other: Sekunden}
  minute: {one: Minute, other: Minuten}
  hour: {one: Stunde, other: Stunden}
  day: {one: Tag, other: Tage}
  week: {one: Woche, other: Wochen}
  year: {one: Jahr, other: Jahre}
  second dative: {one: Sekunde, other: Sekunden}
  minute dative: {one: Minute, other: Minuten}
  hour dative: {one: Stunde, other: Stunden}
  day dative: {one: Tag, other: Tagen}
  week dative: {one: Woche, other: Wochen}
  year dative: {one: Jahr, other: Jahren}
