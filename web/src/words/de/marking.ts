import type { Words } from "../en/index.ts";
import { number, plural } from "./grammar.ts";

const pupils = (count: number) => plural(count, { one: "# Person", other: "# Personen" });
const answers = (count: number) => plural(count, { one: "# Antwort", other: "# Antworten" });

export const marking: Words["marking"] = {
  open: "Korrigieren",
  title: (name) => `Korrigieren: ${name}`,
  back: "Arbeitsblatt",
  howTo: "Dieses Arbeitsblatt korrigieren",
  byKeyboard:
    "Geben Sie den Code vom Fuß eines Blatts ein oder wählen Sie eine Person. Tippen Sie dann jede Antwort so ab, wie sie dasteht, und drücken Sie die Eingabetaste.",
  byFile:
    "Oder ziehen Sie eine Datei mit Antworten hierher: eine ausgefüllte Bewertungsliste, Ihre eigene Tabelle oder einen Export aus Google oder Microsoft Forms.",
  privacy:
    "Die Korrektur wird mit ihrer Klassenliste in diesem Browser gespeichert und verlässt diesen Computer nie. „Korrektur löschen“ entfernt alles.",
  pupils: "Lernende",
  find: "Code oder Name",
  noMatch:
    "Kein Blatt hat diesen Code oder Namen. Prüfen Sie, ob es zu diesem Arbeitsblatt und dieser Klasse gehört.",
  matches: (count) => `${number(count)} Treffer. Wählen Sie einen aus.`,
  withId: (name, id) => `${name} (${id})`,
  addPupil: "Person hinzufügen",
  left: (count) => `${number(count)} offen`,
  total: (score, outOf) => `${number(score)} / ${number(outOf)}`,
  progress: (count, waiting) =>
    count === 0
      ? "Noch ist nichts korrigiert."
      : waiting > 0
        ? `${pupils(count)} erfasst, ${answers(waiting)} noch zu bewerten.`
        : `${pupils(count)} erfasst.`,
  answersOf: (name) => `Antworten von ${name}`,
  pupilsName: "Name der Person",
  answerTo: (label) => `Antwort zu Aufgabe ${label}`,
  scoreFor: (label, outOf) => `Punkte für Aufgabe ${label}, höchstens ${outOf}`,
  outOf: (outOf) => `/ ${outOf}`,
  blanks: (count) => `${answers(count)}, durch Semikolon getrennt`,
  optional: "Muss nicht abgetippt werden",
  key: (kind, answer) => `${kind} · Lösung: ${answer}`,
  verdicts: {
    right: "Richtig",
    partly: "Teilweise richtig",
    wrong: "Falsch",
    blank: "Leer gelassen",
    unread: "Nicht erkannt",
    "by-hand": "Von Hand zu bewerten",
  },
  yourScore: "Ihre Bewertung gilt.",
  notAScore: (outOf) => `Geben Sie eine Punktzahl von 0 bis ${outOf} ein.`,
  keys: "Die Eingabetaste springt zur nächsten Antwort und wertet ein leeres Feld als leer gelassen. Die Tabulatortaste springt zu den Punkten, die Sie selbst vergeben können.",
  nextPupil: "Nächste Person",
  remove: "Diese Antworten entfernen",
  removed: (name) => `Die Antworten von ${name} wurden entfernt.`,
  openFile: "Antworten öffnen",
  read: (count, file, replaced) =>
    replaced > 0
      ? `${pupils(count)} aus ${file} eingelesen; ${plural(replaced, { one: "# vorhandener Eintrag wurde", other: "# vorhandene Einträge wurden" })} ersetzt.`
      : `${pupils(count)} aus ${file} eingelesen.`,
  notRead: (file) => `Aus ${file} wurde nichts eingelesen.`,
  about: (file) => `Zu ${file}:`,
  whichTab: (file) => `Welches Tabellenblatt von ${file} enthält die Antworten?`,
  row: (row) => `Zeile ${row}:`,
  more: (count) => `Und ${number(count)} weitere.`,
  download: "Herunterladen",
  downloads: {
    all: "Ergebnisse, Bericht und Rückmeldungen (ZIP)",
    "results.xlsx": "Ergebnisse für Excel",
    "results.csv": "Ergebnisse als CSV",
    "report.pdf": "Klassenbericht",
    "feedback.pdf": "Rückmeldungen für die Lernenden",
    grid: "Korrekturtabelle zum Ausdrucken",
    markbook: "Bewertungsliste zum Ausfüllen",
  },
  clear: "Korrektur löschen",
  cleared: "Die Korrektur wurde von diesem Computer gelöscht.",
  notSaved:
    "Dieser Browser konnte die letzte Änderung an der Korrektur nicht speichern. Laden Sie die Ergebnisse herunter, bevor Sie den Tab schließen.",
  savedByNewer:
    "Diese Korrektur wurde mit einer neueren Version des Editors gespeichert. Öffnen Sie sie mit dieser Version.",
  changedSince:
    "Das Arbeitsblatt wurde seit Beginn der Korrektur geändert. Sie korrigieren die Blätter im damaligen Stand.",
  follow: "Geändertes Arbeitsblatt verwenden",
  followed: "Sie korrigieren jetzt das geänderte Arbeitsblatt.",
  cannotFollow:
    "Das geänderte Arbeitsblatt enthält die korrigierten Blätter nicht mehr. Um es zu korrigieren, löschen Sie zuerst diese Korrektur.",
  scoreTooHigh:
    "Eine Ihrer Bewertungen liegt über der jetzigen Punktzahl der Aufgabe. Senken Sie sie zuerst.",
  cannotMark: "Diese Blätter lassen sich erst korrigieren, wenn dies im Arbeitsblatt behoben ist.",
  cancelled: "Sie haben abgebrochen, daher sind die Punkte nicht aktuell.",
  crashed:
    "Der Vorgang wurde beendet, vermutlich weil dem Browser der Speicher ausging. Es ist nichts verloren gegangen.",
};
