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

# What an answer or a spec may say, beside the words above, by its English.
understood:
  zero: ["null"]
  one: [eins, ein, eine, einen, einer]
  two: [zwei]
  three: [drei]
  four: [vier]
  five: [fünf]
  six: [sechs]
  seven: [sieben]
  eight: [acht]
  nine: [neun]
  ten: [zehn]
  eleven: [elf]
  twelve: [zwölf]
  once: [einmal]
  twice: [zweimal]
  times: [Mal]
  moves: [Zuege]
  the: [der, die, das, dem, den]
  is: [ist, sind, es ist, es sind, liegt, liegen]
  has: [hat]
  all: [alle]
  peg: [Stange, Turm]
  from: [von, vom]
  of: [von]
  to: [nach, auf, bis, zu, zum]
  "on": [auf]
  then: [dann]
  after: [nach]
  any: [eine beliebige Anzahl]
  set aside: [geparkt]
  start: [die Startstellung]
  number: [Nummer, Nr.]
  first: [erster, erste]
  mistake: [Fehler]
  wasted: [verschenkt]
  smallest: [kleinste]
  largest: [größte]
  empty: [leer, nichts]
  none: [keine, keiner, kein]
  never: [niemals, unmöglich]
  letter: [Buchstabe]
  "y": [j]
  "true": [wahr]
  "false": [falsch]
  allowed: [erlaubt]
  not allowed: [nicht erlaubt, verboten, geht nicht]
  because: [weil, denn]
  idk: [weiß nicht, weiß ich nicht, weiss nicht, keine Ahnung]
  maybe: [vielleicht]
  about: [etwa, ungefähr, rund, ca., circa]
  seconds: [Sek.]
  hours: [Std.]
  weeks: [Wo.]
  years: [J.]
  thousand: [tausend]
  million: [Mio.]
  billion: [Mrd.]
  trillion: [Bio.]
  or equally short: [oder gleich kurz]

# What a table of answers may say, by its English.
headings:
  question: [Aufgabe, Aufgabe Nr., Aufg., Frage, Nr.]
  part: [Teil]
  answer: [Antwort]
  key: [Lösung zu, Lösung, Lösungen]
  points: [Punkte, Punkt, Pkt.]
  score: [Punktzahl]
  feedback: [Kommentar]
  your name: [dein Name, Ihr Name, wie heißt du]
  what is: [wie lautet, was ist]
  the: [der, die, das]
  username: [Nutzername, Benutzername]
  class: [Klasse]
  teacher: [Lehrkraft, Lehrer, Lehrerin]
  absent: [abwesend, fehlt, gefehlt, krank]
  mean: [Durchschnitt, Mittelwert]
