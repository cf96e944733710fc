import type { Words } from "../en/index.ts";

export const engine: Words["engine"] = {
  // The whole sheet
  Title: "Titel",
  "Line under the title": "Zeile unter dem Titel",
  Instructions: "Arbeitsauftrag",
  "Pupils' age": "Alter der Lernenden",
  "Under 11 gets simple wording, and 18 or more gets formal solutions.":
    "Unter 11 gibt es einfache Sprache, ab 18 formale Lösungen.",
  "School logo": "Schullogo",
  Language: "Sprache",
  "Programming language": "Programmiersprache",
  "For the questions and panels that print the recursive program.":
    "Für Aufgaben und Kästen, die das rekursive Programm zeigen.",
  Paper: "Papier",
  "Text size": "Schriftgröße",
  "In points.": "In Punkt.",
  Font: "Schriftart",
  "Lines for the name and date": "Linien für Name und Datum",
  "Show marks": "Punkte anzeigen",
  "Fit on this many pages": "Auf so viele Seiten einpassen",
  "Gaps, pictures and working space shrink to fit. The text never does.":
    "Abstände, Bilder und Platz zum Rechnen werden dafür kleiner, der Text nie.",
  Columns: "Spalten",
  Margins: "Seitenränder",
  "The rules at the top": "Die Regeln am Anfang",
  "A question's extra rule is always printed.":
    "Die Zusatzregel einer Aufgabe wird immer gedruckt.",
  "Above the title": "Über dem Titel",
  "A picture by itself becomes a letterhead, as wide as the page's text.":
    "Ein Bild allein wird zum Briefkopf, so breit wie der Text der Seite.",
  "At the foot of every page": "Am Fuß jeder Seite",
  "Lines to fill in": "Linien zum Ausfüllen",
  "Without any, they are Name and Date.": "Ohne Angabe sind es Name und Datum.",
  "Coloured discs": "Farbige Scheiben",
  "They stay distinct on a black-and-white copy, and to colour-blind pupils.":
    "Sie bleiben auf Schwarz-Weiß-Kopien und bei Farbenblindheit unterscheidbar.",
  "Names of the pegs": "Namen der Stäbe",
  "From the left.": "Von links nach rechts.",
  "Word for the random numbers": "Wort für die Zufallszahlen",
  "The same word always gives the same numbers.": "Dasselbe Wort ergibt immer dieselben Zahlen.",
  "Different versions": "Verschiedene Versionen",

  // The game
  Discs: "Scheiben",
  Pegs: "Stäbe",
  Rules: "Regeln",
  "Neighbours only: to a peg beside it. One way round: to the next peg, and from the last back to A.":
    "Nur Nachbarstäbe: auf einen Stab daneben. Nur im Kreis: auf den nächsten Stab und vom letzten zurück nach A.",
  Start: "Start",
  Goal: "Ziel",
  "Moves needed": "Nötige Züge",
  "Keeps a random start to about the same amount of work for everyone.":
    "So macht ein zufälliger Start allen etwa gleich viel Arbeit.",

  // Every question
  "Your own wording": "Eigener Aufgabentext",
  "Your own opening words": "Eigene Einleitung",
  "Your own worked solution": "Eigene ausführliche Lösung",
  "Your own mark scheme": "Eigenes Bewertungsschema",
  Hint: "Tipp",
  "Your answer": "Ihre Antwort",
  "You are told if it is not the checked answer. It is cleared when the puzzle changes.":
    "Sie erfahren es, wenn sie vom geprüften Ergebnis abweicht. Ändert sich das Rätsel, wird sie gelöscht.",
  "It goes in the key as you write it, and is not checked.":
    "Sie kommt unverändert in die Lösungen und wird nicht geprüft.",
  Marks: "Punkte",
  "Lines for working": "Zeilen zum Rechnen",
  "Working space": "Platz zum Rechnen",
  "Picture of the pegs": "Abbildung der Stäbe",
  "Multiple choice": "Multiple Choice",
  "How many options to offer.": "Wie viele Antworten zur Wahl stehen.",
  "How many of these": "Wie viele davon",
  "Each has different numbers, so something must be random.":
    "Jede hat andere Zahlen, also muss etwas zufällig sein.",
  "Lucky word": "Glückswort",
  "Each word gives this question different random numbers.":
    "Jedes Wort gibt dieser Aufgabe andere Zufallszahlen.",
  "Only for these groups": "Nur für diese Gruppen",
  "Groups come from your class list.": "Die Gruppen stammen aus Ihrer Klassenliste.",
  "May give away another answer": "Darf ein anderes Ergebnis verraten",

  // The kinds' own settings
  "Which move": "Welcher Zug",
  "After move": "Nach Zug",
  "Which disc": "Welche Scheibe",
  "Levels filled in": "Ausgefüllte Ebenen",
  "Answer in": "Einheit der Antwort",
  "A formula for": "Was die Formel zählt",
  "The game": "Das Spiel",
  "Moves allowed": "Erlaubte Zugzahl",
  "Time allowed": "Erlaubte Zeit",
  "In place of moves.": "Anstelle der Züge.",
  "Moves to judge": "Zu beurteilende Züge",
  "Position to ask about": "Gefragte Stellung",
  "Tallest tower in the table": "Höchster Turm in der Tabelle",
  "Answers filled in": "Ausgefüllte Antworten",
  "Tallest tower on the graph": "Höchster Turm im Diagramm",
  "Moves for each square": "Züge pro Kästchen",
  "Numbers the upright axis. Without it, pupils choose their own scale.":
    "Beschriftet die senkrechte Achse. Sonst wählen die Lernenden den Maßstab selbst.",
  "Discs in the base case": "Scheiben im Basisfall",
  "Seconds for each move": "Sekunden pro Zug",
  "Moves each second": "Züge pro Sekunde",
  "In place of the seconds for each move.": "Anstelle der Sekunden pro Zug.",

  // The panels' settings
  "Your words": "Ihr Text",
  "Start a new page": "Neue Seite beginnen",
  "Your own heading": "Eigene Überschrift",
  "Sets on the page": "Spiele pro Seite",
  "Show only on": "Nur anzeigen auf",

  // Kinds of question
  "Fewest moves": "Kleinste Zugzahl",
  "The fewest moves that solve the puzzle.": "Die kleinste Zugzahl, die das Rätsel löst.",
  "Best split, on more pegs": "Beste Aufteilung bei mehr Stäben",
  "On four pegs or more, how many discs to set aside first.":
    "Wie viele Scheiben man bei vier oder mehr Stäben zuerst parkt.",
  "The call stack": "Der Aufrufstapel",
  "Which calls of the recursive program are open when a move is made.":
    "Welche Aufrufe des rekursiven Programms bei einem Zug offen sind.",
  "The tree of calls": "Der Aufrufbaum",
  "Complete the tree of the recursive program's calls.":
    "Den Aufrufbaum des rekursiven Programms vervollständigen.",
  "Count the calls": "Aufrufe zählen",
  "How many calls the recursive program makes.": "Wie viele Aufrufe das rekursive Programm macht.",
  "Count the positions": "Stellungen zählen",
  "How many legal positions there are.": "Wie viele erlaubte Stellungen es gibt.",
  "Count the shortest solutions": "Kürzeste Lösungen zählen",
  "How many different shortest solutions there are.":
    "Wie viele verschiedene kürzeste Lösungen es gibt.",
  "Which disc moves?": "Welche Scheibe ist dran?",
  "Which disc moves on a given move.": "Welche Scheibe in einem bestimmten Zug bewegt wird.",
  "How long it takes": "Wie lange es dauert",
  "How long the shortest solution takes at a steady pace.":
    "Wie lange die kürzeste Lösung bei gleichem Tempo dauert.",
  "Find the formula": "Die Formel finden",
  "A formula in n for the moves, the smallest disc's moves or the positions.":
    "Eine Formel in n für die Züge, die Züge der kleinsten Scheibe oder die Stellungen.",
  "Find the mistake": "Den Fehler finden",
  "The first move of a game that fails to bring the goal closer, and the moves wasted.":
    "Der erste Zug eines Spiels, der dem Ziel nicht näher kommt, und die verschenkten Züge.",
  "Tallest tower": "Der höchste Turm",
  "The most discs that can be moved within a number of moves or a time.":
    "Wie viele Scheiben sich mit einer Zugzahl oder in einer Zeit höchstens umsetzen lassen.",
  "Is this move allowed?": "Ist dieser Zug erlaubt?",
  "Whether a move is allowed, and why.": "Ob ein Zug erlaubt ist, und warum.",
  "List the moves": "Züge aufschreiben",
  "Write out a shortest solution.": "Eine kürzeste Lösung aufschreiben.",
  "How often a disc moves": "Wie oft eine Scheibe zieht",
  "How often a disc moves.": "Wie oft eine Scheibe bewegt wird.",
  "When does this happen?": "Wann kommt das vor?",
  "After which move a position appears, if ever.":
    "Nach welchem Zug eine Stellung vorkommt, falls überhaupt.",
  "Complete the table": "Die Tabelle ausfüllen",
  "Complete a table of the fewest moves.": "Eine Tabelle der kleinsten Zugzahlen ausfüllen.",
  "Best next move": "Der beste nächste Zug",
  "The best first move from the start.": "Der beste erste Zug vom Start aus.",
  "One more disc": "Eine Scheibe mehr",
  "Told the fewest moves for a tower, find them for one more disc.":
    "Aus der kleinsten Zugzahl eines Turms die für eine Scheibe mehr bestimmen.",
  "Your own question": "Eigene Aufgabe",
  "Your own question, with your own answer, which is not checked.":
    "Ihre eigene Aufgabe mit eigener Antwort, die nicht geprüft wird.",
  "Plot the graph": "Das Diagramm zeichnen",
  "Plot the fewest moves against the number of discs.":
    "Die kleinste Zugzahl über der Anzahl der Scheiben auftragen.",
  "Draw the position": "Die Stellung zeichnen",
  "Draw the pegs after a given move.": "Die Stäbe nach einem bestimmten Zug zeichnen.",
  "Scattered start": "Start mit verteilten Scheiben",
  "The fewest moves from a given position.":
    "Die kleinste Zugzahl von einer gegebenen Stellung aus.",
  "Question with parts": "Aufgabe mit Teilaufgaben",
  "Several questions, (a), (b) and so on, about one tower.":
    "Mehrere Fragen, (a), (b) und so weiter, zu einem Turm.",

  // Panels
  Heading: "Überschrift",
  "A heading over the questions that follow.": "Eine Überschrift über den folgenden Aufgaben.",
  Note: "Hinweis",
  "Your own words and pictures.": "Ihre eigenen Texte und Bilder.",
  "New page": "Neue Seite",
  "What follows starts on a new page.": "Was folgt, beginnt auf einer neuen Seite.",
  "The rules": "Die Regeln",
  "The rules, here in place of at the top.": "Die Regeln, hier statt am Anfang.",
  "The three-step method": "Das Drei-Schritte-Verfahren",
  "Move the smaller discs, then the largest, then the smaller ones again.":
    "Erst die kleineren Scheiben umsetzen, dann die größte, dann wieder die kleineren.",
  "Odd or even": "Ungerade oder gerade",
  "A method that tells you every move.": "Ein Verfahren, das jeden Zug vorgibt.",
  "Common mistakes": "Häufige Fehler",
  "What wastes moves, and how to avoid it.": "Was Züge verschenkt und wie man es vermeidet.",
  "Table of moves": "Tabelle der Zugzahlen",
  "The fewest moves for each number of discs.":
    "Die kleinste Zugzahl für jede Anzahl von Scheiben.",
  "A solution in pictures": "Eine Lösung in Bildern",
  "A shortest solution, move by move.": "Eine kürzeste Lösung, Zug für Zug.",
  "Map of positions": "Karte der Stellungen",
  "Every position, with a shortest route marked.":
    "Alle Stellungen, mit einem markierten kürzesten Weg.",
  "The legend": "Die Legende",
  "The story of the 64 discs.": "Die Geschichte von den 64 Scheiben.",
  "Key facts": "Das Wichtigste",
  "A summary to revise from.": "Eine Zusammenfassung zum Wiederholen.",
  "Discs to cut out": "Scheiben zum Ausschneiden",
  "A mat and discs, on a page of their own.":
    "Ein Spielplan und Scheiben, auf einer eigenen Seite.",
  "Graph of the moves": "Diagramm der Zugzahlen",
  "The fewest moves against the number of discs.":
    "Die kleinste Zugzahl über der Anzahl der Scheiben.",
  "The program": "Das Programm",
  "The recursive program, in your programming language.":
    "Das rekursive Programm in Ihrer Programmiersprache.",
  "Tree of calls": "Aufrufbaum",
  "Every call that the recursive program makes.": "Jeder Aufruf, den das rekursive Programm macht.",
  "Counting in binary": "Zählen im Binärsystem",
  "How a move's number tells you its disc.": "Wie die Nummer eines Zugs seine Scheibe verrät.",

  // Keys that only the text has
  "The spec format. The default is 1.": "Das Dateiformat. Standard ist 1.",
  "Puzzles and panels, in order.": "Aufgaben und Kästen, der Reihe nach.",
  "Questions about this entry's game, lettered (a), (b) and so on.":
    "Teilaufgaben (a), (b) und so weiter zu einem Spiel.",
  "What the puzzle asks.": "Die Art der Aufgabe.",
  "A ready-made panel.": "Ein fertiger Kasten.",

  // Words that a sheet starts with
  "Tower of Hanoi": "Türme von Hanoi",
  "Find the pattern": "Das Muster finden",
  "Work in pairs.": "Arbeitet zu zweit.",
  "Explain how to move the largest disc.": "Erkläre, wie man die größte Scheibe umsetzt.",

  // Lessons
  "From a table to a formula, a graph and the 64-disc legend.":
    "Von der Tabelle zur Formel, zum Diagramm und zur Legende von den 64 Scheiben.",
  "First steps": "Erste Schritte",
  "Large type, and a puzzle to cut out.": "Große Schrift und ein Spiel zum Ausschneiden.",
  "Other rules": "Andere Regeln",
  "Four pegs, and games in which some moves are forbidden.":
    "Vier Stäbe und Spiele, in denen manche Züge verboten sind.",
  "Class quiz": "Kurztest",
  "Five questions that are different for every pupil.": "Fünf Aufgaben, für jede Person andere.",
  Recurrences: "Rekursionsgleichungen",
  "Forming them, solving them, and proof by induction.":
    "Aufstellen, lösen und durch vollständige Induktion beweisen.",
  Recursion: "Rekursion",
  "Tracing a program with its tree of calls and its stack, and counting what it costs.":
    "Ein Programm mit Aufrufbaum und Stapel nachvollziehen und seinen Aufwand zählen.",
  "Self-study guide": "Zum Selbstlernen",
  "The method, some puzzles and a summary, best made as a handout.":
    "Das Verfahren, einige Rätsel und eine Zusammenfassung, am besten als Infoblatt.",
  "Five classic questions": "Fünf klassische Aufgaben",
  "The fewest moves, which disc moves when, and how long it takes.":
    "Die kleinste Zugzahl, welche Scheibe wann dran ist und wie lange es dauert.",
  Starter: "Zum Einstieg",
  "A short sheet to make your own.": "Ein kurzes Blatt zum Anpassen.",
  "Strategy and mistakes": "Strategie und Fehler",
  "How to play perfectly, and how games go wrong.":
    "Wie man perfekt spielt und wie Spiele schiefgehen.",
  "A problem set": "Übungsblatt",
  "Recurrences, the graph of positions, and the Frame–Stewart method.":
    "Rekursionsgleichungen, der Graph der Stellungen und das Frame-Stewart-Verfahren.",
};
