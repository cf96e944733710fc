import type { Words } from "../en/index.ts";
import { date, number, plural } from "./grammar.ts";

const pages = (count: number) => plural(count, { one: "# Seite", other: "# Seiten" });

export const shell: Words["shell"] = {
  product: "Arbeitsblätter zu den Türmen von Hanoi",
  windowTitle: (name) => `${name} · Arbeitsblätter zu den Türmen von Hanoi`,
  close: "Schließen",
  cancel: "Abbrechen",
  dismiss: "Ausblenden",
  messages: "Meldungen",
  loading: "Wird vorbereitet …",
  stillLoading:
    "Falls nichts geschieht, öffnen Sie diese Datei in einer aktuellen Version von Chrome, Edge, Firefox oder Safari.",
  oldBrowser:
    "Dieser Browser ist zu alt für den Editor, oder WebAssembly ist ausgeschaltet. Öffnen Sie die Datei in einer aktuellen Version von Chrome, Edge, Firefox oder Safari.",
  cannotStart:
    "Der Editor konnte nicht starten. Schließen Sie andere Tabs und laden Sie die Seite neu. Hilft das nicht, ist die Datei vielleicht beschädigt: Laden Sie sie erneut herunter.",
  panelCrashed:
    "Dieser Teil des Editors konnte nicht angezeigt werden. Es ist nichts verloren gegangen.",
  tagline: "Stunde auswählen, anpassen und mit geprüften Lösungen ausdrucken.",
  privacy:
    "Die Namen der Lernenden bleiben auf diesem Computer. Diese Seite sendet nichts ins Internet.",
  language: "Sprache des Editors",
  myWorksheets: "Meine Arbeitsblätter",
  lessons: "Mit einer fertigen Stunde beginnen",
  blank: "Leeres Blatt",
  blankAbout: "Wählen Sie jede Aufgabe selbst.",
  untitled: "Unbenannt",
  ages: (youngest, oldest) => `${youngest} bis ${oldest} Jahre`,
  agesFrom: (youngest) => `Ab ${youngest} Jahren`,
  minutes: (count) => `${count} Min.`,
  inEnglish: "auf Englisch",
  pages,
  openFile: "Datei öffnen",
  openLink: "Link öffnen",
  open: "Öffnen",
  editedAt: (time) => `Bearbeitet am ${date(time)}`,
  editedWithClassAt: (time) => `Bearbeitet am ${date(time)} · mit Klassenliste`,
  onlyInThisTab: "Nicht gespeichert: geht beim Schließen des Tabs verloren",
  showAll: (count) => `Alle ${number(count)} anzeigen`,
  actionsFor: (name) => `Aktionen für ${name}`,
  rename: "Umbenennen",
  name: "Name des Arbeitsblatts",
  nameHelp: "Heruntergeladene Dateien beginnen mit diesem Namen.",
  duplicate: "Duplizieren",
  delete: "Löschen",
  deleted: (name) => `„${name}“ wurde gelöscht.`,
  cannotDelete: "Der Browser hat das Löschen verweigert. Versuchen Sie es gleich noch einmal.",
  numbered: (name, count) => `${name} (${count})`,
  copyOf: (name) => `${name} (Kopie)`,
  about: "Info und Lizenzen",
  aboutText:
    "Der ganze Editor steckt in dieser einen Datei. Eine Kopie davon funktioniert auch ohne Internet.",
  aboutPrivacy:
    "Die Seite weist Ihren Browser an, alle ihre Verbindungen zu sperren. So bleiben die Namen der Lernenden auf diesem Computer. Ihre Arbeitsblätter werden nur in diesem Browser gespeichert, eine Klassenliste nur auf Wunsch oder mit einer begonnenen Korrektur.",
  aboutWords:
    "Die Übersetzungen hat ein Sprachmodell geschrieben; sie wurden nicht muttersprachlich geprüft. Meldungen zu Fehlern in einem Arbeitsblatt sind auf Englisch.",
  licences: "Lizenzen",
  status: {
    untouched: "Noch keine Änderungen",
    saving: "Wird gespeichert …",
    saved: "Im Browser gespeichert",
    failed: "Nicht gespeichert",
    deleted: "In anderem Tab gelöscht",
  },
  storage: {
    full: "In diesem Browser ist kein Platz mehr, daher werden Ihre Änderungen nicht gespeichert. Sie können weiterarbeiten, sollten aber eine Datei speichern, bevor Sie den Tab schließen.",
    unavailable:
      "Dieser Browser lässt die Seite Ihre Arbeit nicht speichern. Sie können weiterarbeiten, sollten aber eine Datei speichern, bevor Sie den Tab schließen.",
  },
  classNotKept:
    "Zu diesem Arbeitsblatt gehörte eine Klassenliste, die nicht gespeichert wurde. Fügen Sie dieselbe Liste wieder hinzu, um dieselben Blätter und ihre Lösungen zu erhalten.",
  addClassAgain: "Liste hinzufügen",
  goOnWithout: "Ohne Liste fortfahren",
  conflict: (name) =>
    `Dieses Arbeitsblatt wurde auch in einem anderen Tab geändert. Beide bleiben erhalten: Dieses heißt jetzt „${name}“.`,
  savedByNewer:
    "Es wurde mit einer neueren Version des Editors gespeichert. Öffnen Sie es mit dieser Version.",
  undo: "Rückgängig",
  redo: "Wiederholen",
  undone: "Rückgängig gemacht.",
  redone: "Wiederholt.",
  editRefused: (reason) => `Diese Änderung war nicht möglich: ${reason}`,
  editCrashed: "Diese Änderung war nicht möglich. Es ist nichts verloren gegangen.",
  more: "Mehr",
  edit: "Ändern",
  sides: "Ändern oder Seiten ansehen",
  seePages: (count) => `${pages(count)} ansehen`,
  panels: {
    questions: "Aufgaben",
    sheet: "Blatt",
    class: "Klasse",
    text: "YAML",
  },
  hasMistake: "(enthält einen Fehler)",
  saveFile: "Als Datei speichern",
  fileSaved: (name) => `${name} wurde heruntergeladen. Sie können die Datei hier wieder öffnen.`,
  cannotOpen: "Öffnen nicht möglich",
  noWorksheetFile:
    "Wählen Sie eine Arbeitsblatt-Datei mit der Endung .yaml und die Bilder, die sie verwendet. Eine ZIP-Datei mit allem geht auch.",
  unreadable: (name) => `„${name}“ ist beschädigt oder keine Arbeitsblatt-Datei.`,
  tooLarge: (name) => `„${name}“ ist zu groß für ein Arbeitsblatt.`,
  openedSeveral: (count) =>
    `${count} Arbeitsblätter wurden geöffnet. Alle stehen unter „Meine Arbeitsblätter“.`,
  pictureNotWanted:
    "Um ein Bild zu verwenden, fügen Sie es in einen Aufgabentext oder als Logo des Blatts ein.",
  fonts: "Schriftarten",
  fontsAbout:
    "Fügen Sie eine Schriftdatei für Zeichen hinzu, die den eingebauten Schriftarten fehlen, etwa für Chinesisch oder Hindi. Sie gilt für alle Ihre Arbeitsblätter in diesem Browser.",
  addFont: "Schriftart hinzufügen",
  removeFont: (name) => `${name} entfernen`,
  cannotAddFont: "Die Schriftart konnte nicht hinzugefügt werden",
  notAFont: (name) =>
    `„${name}“ ist keine Schriftdatei. Wählen Sie eine Datei mit der Endung .ttf, .otf oder .ttc.`,
  fontAdded: (name) => `${name} wurde hinzugefügt.`,
  fontNotKept: (name) => `${name} wurde hinzugefügt, aber nur bis Sie diesen Tab schließen.`,
  shareLink: "Link teilen",
  link: "Link",
  linkAbout:
    "Der Link enthält eine Kopie dieses Arbeitsblatts im jetzigen Stand, aber nie eine Klassenliste.",
  linkLeavesPictures:
    "Ein Link enthält weder Bilder noch die Schriftart. Um auch diese zu teilen, speichern Sie eine Datei.",
  linkIsLocal:
    "Der Editor ist eine Datei auf diesem Computer, deshalb können andere den Link nicht einfach anklicken. Sie können ihn in ihrer eigenen Kopie unter „Link öffnen“ einfügen.",
  linkIsLong:
    "Dieser Link ist lang, und manche E-Mail-Programme könnten ihn abschneiden. Eine Datei ist sicherer.",
  copyLink: "Link kopieren",
  linkCopied: "Der Link wurde kopiert.",
  copyByHand:
    "Der Browser hat das Kopieren verweigert. Markieren Sie den Link und kopieren Sie ihn selbst.",
  pasteLink: "Fügen Sie den erhaltenen Link ein. Er wird als neues Arbeitsblatt geöffnet.",
  cannotOpenLink: "Der Link konnte nicht geöffnet werden",
  linkFaults: {
    damaged:
      "Er ist beschädigt oder unvollständig. Bitten Sie noch einmal darum oder um die Datei des Arbeitsblatts.",
    huge: "Er enthält weit mehr, als in ein Arbeitsblatt passt. Bitten Sie um die Datei des Arbeitsblatts.",
    newer:
      "Er wurde mit einer neueren Version des Editors erstellt. Öffnen Sie ihn mit dieser Version.",
  },
  pagesRegion: "Seiten",
  pagesInView: "Die Seiten, wie sie gedruckt werden",
  partInView: "Arbeitsblatt oder Lösungen",
  parts: { worksheet: "Arbeitsblatt", key: "Lösungen", handout: "Infoblatt" },
  pageOf: (page, count) => `Seite ${page} von ${count}`,
  pagesOfTotal: (count, total) => `${pages(count)} · insgesamt ${number(total)}`,
  sheetInView: "Angezeigtes Blatt",
  previousSheet: "Vorheriges Blatt",
  nextSheet: "Nächstes Blatt",
  wholeKey: "Ganze Klasse",
  version: (count) => `Version ${count}`,
  spare: (count) => `Reserveblatt ${count}`,
  zoomIn: "Vergrößern",
  zoomOut: "Verkleinern",
  editQuestion: (count) => `Aufgabe ${count} ändern`,
  editEntry: (label) => `Ändern: ${label}`,
  drawing: "Die Seiten werden erstellt …",
  noPages: "Es gibt noch keine Seiten.",
  mistakes: (count) =>
    plural(count, {
      one: "Ein Fehler muss behoben werden.",
      other: "# Fehler müssen behoben werden.",
    }),
  mistakesOverPages: (count) =>
    plural(count, {
      one: "Diese Seiten zeigen den Stand vor einem Fehler.",
      other: "Diese Seiten zeigen den Stand vor # Fehlern.",
    }),
  showMe: "Anzeigen",
  openText: "Reiter „YAML“ öffnen",
  cancelled: "Sie haben abgebrochen, daher sind die Seiten nicht aktuell.",
  crashed:
    "Die Seiten konnten nicht erstellt werden, vermutlich weil dem Browser der Speicher ausging. Es ist nichts verloren gegangen. Versuchen Sie es mit weniger Scheiben oder Blättern.",
  tryAgain: "Erneut versuchen",
  working: "In Arbeit …",
  tasks: {
    searching: "Ergebnisse werden geprüft …",
    solving: "Blätter werden erstellt …",
    layout: "Seiten werden gesetzt …",
  },
  download: { worksheet: "Arbeitsblatt herunterladen", key: "Lösungen herunterladen" },
  downloaded: (name) => `${name} wurde heruntergeladen.`,
  print: "Drucken",
  printWorksheet: "Arbeitsblatt drucken",
  printKey: "Lösungen drucken",
  printHandout: "Infoblatt drucken",
  printDuplex: "Arbeitsblatt beidseitig drucken",
  printOne: (name) => `Nur drucken: ${name}`,
  printFromButton:
    "Drucken Sie das Arbeitsblatt oder die Lösungen über die Schaltfläche „Drucken“ im Editor.",
  notMade: {
    download: "Es wurde nichts heruntergeladen",
    print: "Es wurde nichts gedruckt",
    board: "Das Spielbrett lässt sich nicht öffnen",
  },
  namesUnused:
    "Die Namen im Reiter „Klasse“ werden noch nicht verwendet. Wählen Sie „Diese Namen verwenden“ oder leeren Sie das Feld.",
  putRightFirst: "Beheben Sie zuerst dies und versuchen Sie es dann erneut.",
  playBoard: "Auf dem Spielbrett spielen",
  board: "Spielbrett",
  otherFormats: "Weitere Formate",
  documents: "Dokumente",
  partAbout: {
    worksheet: "Für die Lernenden",
    key: "Ergebnisse und Lösungswege",
    handout: "Ergebnisse am Ende",
  },
  formats: {
    pdf: "PDF",
    docx: "Word",
    html: "Webseite",
    md: "Markdown",
    tex: "LaTeX",
  },
  partAs: (part, format) => `${part} als ${format}`,
  extrasHeading: "Zum Korrigieren und für den Bildschirm",
  extras: {
    grid: {
      label: "Korrekturtabelle",
      about: "Die Ergebnisse aller Blätter, für die Tabellenkalkulation",
    },
    board: { label: "Spielbrett", about: "Eine Webseite, auf der man die Rätsel spielt" },
    moodle: { label: "Moodle-Test", about: "Zum Import in eine Fragensammlung" },
    qti: { label: "Canvas-Quiz", about: "Zum Import als QTI-Paket" },
  },
  classOptions: "Für eine Klasse",
  duplex: { label: "Beidseitig", about: "Jede Person beginnt auf einem neuen Bogen" },
  split: { label: "Eine Datei pro Person", about: "Zum einzelnen Verschicken" },
  onlyPupil: (name) => `Nur ${name}`,
  onlyPupilAbout: "Die Person, deren Blatt angezeigt wird",
  zipNote: "Mehrere Dateien kommen als eine ZIP-Datei.",
  downloadChosen: "Herunterladen",
};
