# Polish.

names: [polski, Polish, język polski, po polsku, polaco, polonais, Polnisch, польська, البولندية]

# The signs that schoolbooks use for times and division.
spelling: {"×": "·", "÷": ":"}

# `other` serves decimals: 2,5 ruchu. A `listed` form stands before a list of numbers: ruchy 1, 3 i 5.
words:
  and: [i]
  or: [lub]
  disc: {one: krążek, few: krążki, many: krążków, other: krążka}
  disc genitive: {one: krążka, few: krążków, many: krążków, other: krążka}
  smaller disc: {one: mniejszy krążek, few: mniejsze krążki, many: mniejszych krążków, other: mniejszego krążka}
  top disc: {one: górny krążek, few: górne krążki, many: górnych krążków, other: górnego krążka}
  parked disc: {one: odłożony krążek, other: odłożone krążki}
  peg: {one: słupek, few: słupki, many: słupków, other: słupka}
  peg genitive: {one: słupka, other: słupków}
  peg locative: {one: słupku, other: słupkach}
  move: {one: ruch, few: ruchy, many: ruchów, other: ruchu}
  move genitive: {one: ruchu, few: ruchów, many: ruchów, other: ruchu}
  move locative: {one: ruchu, few: ruchach, many: ruchach, other: ruchu}
  move listed: {one: ruch, other: ruchy}
  such move: {one: taki ruch, few: takie ruchy, many: takich ruchów, other: takiego ruchu}
  first move: {one: pierwszy ruch, few: pierwsze ruchy, many: pierwszych ruchów, other: pierwszego ruchu}
  legal move genitive: {one: dozwolonego ruchu, other: dozwolonych ruchów}
  wasted move: {one: stracony ruch, few: stracone ruchy, many: straconych ruchów, other: straconego ruchu}
  call: {one: wywołanie, few: wywołania, many: wywołań, other: wywołania}
  call genitive: {one: wywołania, other: wywołań}
  way: {one: sposób, few: sposoby, many: sposobów, other: sposobu}
  best way: {one: najlepszy sposób, few: najlepsze sposoby, many: najlepszych sposobów, other: najlepszego sposobu}
  different way: {one: sposób, few: różne sposoby, many: różnych sposobów, other: sposobu}
  different route: {one: najkrótsza droga, few: różne najkrótsze drogi, many: różnych najkrótszych dróg, other: najkrótszej drogi}
  shortest route genitive: {one: najkrótszej drogi, other: najkrótszych dróg}
  mark: {one: punkt, few: punkty, many: punktów, other: punktu}
  point genitive: {one: punktu, other: punktów}
  pupil: {one: uczeń, few: uczniów, many: uczniów, other: ucznia}
  person: {one: osoba, few: osoby, many: osób, other: osoby}
  question: {one: zadanie, few: zadania, many: zadań, other: zadania}
  page: {one: strona, few: strony, many: stron, other: strony}
  question genitive: {one: zadania, other: zadań}
  question listed: {one: zadanie, other: zadania}
  answer: {one: odpowiedź, few: odpowiedzi, many: odpowiedzi, other: odpowiedzi}
  position: {one: układ, few: układy, many: układów, other: układu}
  position genitive: {one: układu, other: układów}
  level locative: {one: poziomie, other: poziomach}
  division: {one: dzielenie, few: dzielenia, many: dzieleń, other: dzielenia}
  zero instrumental: {one: zerem, other: zerami}
  place genitive: {one: miejsca, other: miejsc}
  figure genitive: {one: cyfry znaczącej, other: cyfr znaczących}
  warning: {one: ostrzeżenie, few: ostrzeżenia, many: ostrzeżeń, other: ostrzeżenia}
  be: {one: jest, few: są, many: jest, other: jest}
  there are: {one: Jest, few: Są, many: Jest, other: Jest}
  time: {one: raz, few: razy, many: razy, other: raza}
  million: {one: milion, few: miliony, many: milionów, other: miliona}
  billion: {one: miliard, few: miliardy, many: miliardów, other: miliarda}
  trillion: {one: bilion, few: biliony, many: bilionów, other: biliona}
  second: {one: sekunda, few: sekundy, many: sekund, other: sekundy}
  minute: {one: minuta, few: minuty, many: minut, other: minuty}
  hour: {one: godzina, few: godziny, many: godzin, other: godziny}
  day: {one: dzień, few: dni, many: dni, other: dnia}
  week: {one: tydzień, few: tygodnie, many: tygodni, other: tygodnia}
  year: {one: rok, few: lata, many: lat, other: roku}
  second locative: {one: sekundzie, other: sekundach}
  minute locative: {one: minucie, other: minutach}
  hour locative: {one: godzinie, other: godzinach}
  day locative: {one: dniu, other: dniach}
  week locative: {one: tygodniu, other: tygodniach}
  year locative: {one: roku, other: latach}
  second short: {other: s}
  minute short: {other: min}
  hour short: {other: h}
  day short: {other: dni}
  week short: {other: tyg.}
  year short: {one: rok, few: lata, many: lat, other: lat}

# What an answer or a spec may say, beside the words above, by its English.
understood:
  zero: [zero]
  one: [jeden, jedna, jedno]
  two: [dwa, dwie]
  three: [trzy]
  four: [cztery]
  five: [pięć]
  six: [sześć]
  seven: [siedem]
  eight: [osiem]
  nine: [dziewięć]
  ten: [dziesięć]
  eleven: [jedenaście]
  twelve: [dwanaście]
  is: [jest, są, leży, leżą]
  all: [wszystkie]
  disc: [dysk]
  peg: [palik]
  from: [z, ze, od]
  of: [od]
  to: [na, do]
  "on": [na]
  and: [oraz]
  or: [albo]
  then: [potem]
  after: [po]
  any: [dowolna]
  start: [to układ początkowy]
  number: [liczba, numer, nr]
  first: [pierwszy]
  mistake: [błąd]
  wasted: [stracony, stracone, straconych]
  smallest: [najmniejszy]
  largest: [największy]
  empty: [pusty, pusto, nic]
  none: [żaden]
  never: [niemożliwe]
  option: [opcja]
  "y": [t]
  "true": [prawda]
  "false": [fałsz]
  allowed: [dozwolony, można, wolno]
  not allowed: [niedozwolony, nie można, nie wolno]
  because: [bo, ponieważ]
  idk: [nie wiem]
  maybe: [chyba]
  about: [w przybliżeniu, około, ok.]
  seconds: [sek., sekundę]
  minutes: [minutę]
  hours: [godz., godzinę]
  thousand: [tysiąc, tysiące, tysięcy, tys.]
  million: [mln]
  billion: [mld]
  trillion: [bln]
  or equally short: [lub równie krótkie]

# What a table of answers may say, by its English.
headings:
  question: [zadanie, zad., pytanie, z]
  answer: [odpowiedź]
  key: [klucz do, klucz]
  points: [punkty za, punkty, punkt, punktu, punktów, pkt]
  score: [wynik]
  feedback: [opinia, opinie, komentarz]
  your name: [twoje imię i nazwisko, jak się nazywasz]
  code: [kod]
  version: [wersja]
  id: [identyfikator]
  username: [nazwa użytkownika]
  class: [klasa, klasy]
  teacher: [nauczyciel, nauczyciela]
  absent: [nieobecny, nieobecna, nb]
  mean: [średnia]
  total: [razem]
