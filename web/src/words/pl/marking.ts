import type { Words } from "../en/index.ts";
import { number, plural } from "./grammar.ts";

const pupils = (count: number) =>
  plural(count, { one: "# ucznia", few: "# uczniów", many: "# uczniów" });
const answers = (count: number) =>
  plural(count, { one: "# odpowiedź", few: "# odpowiedzi", many: "# odpowiedzi" });

export const marking: Words["marking"] = {
  open: "Sprawdź",
  title: (name) => `Sprawdzanie: ${name}`,
  back: "Karta pracy",
  howTo: "Sprawdź tę kartę pracy",
  byKeyboard:
    "Wpisz kod z dołu karty albo wybierz ucznia. Potem wpisuj każdą odpowiedź tak, jak została napisana, i naciskaj Enter.",
  byFile:
    "Możesz też upuścić tu plik z odpowiedziami: wypełniony dziennik, własny arkusz kalkulacyjny albo eksport z Formularzy Google lub Microsoft Forms.",
  privacy:
    "Wyniki sprawdzania są zapisywane w tej przeglądarce razem z listą klasy i nigdy nie opuszczają tego komputera. „Wyczyść wyniki” usuwa wszystko.",
  pupils: "Uczniowie",
  find: "Kod lub nazwisko",
  noMatch:
    "Żadna karta nie ma takiego kodu ani nazwiska. Sprawdź, czy chodzi o tę kartę pracy i tę klasę.",
  matches: (count) => `Znaleziono ${pupils(count)}. Wybierz jednego.`,
  withId: (name, id) => `${name} (${id})`,
  addPupil: "Dodaj ucznia",
  left: (count) => `jeszcze ${number(count)}`,
  total: (score, outOf) => `${number(score)} / ${number(outOf)}`,
  progress: (count, waiting) =>
    count === 0
      ? "Niczego jeszcze nie sprawdzono."
      : waiting > 0
        ? `Wprowadzono odpowiedzi ${pupils(count)}. Do sprawdzenia: ${answers(waiting)}.`
        : `Wprowadzono odpowiedzi ${pupils(count)}.`,
  answersOf: (name) => `Odpowiedzi: ${name}`,
  pupilsName: "Imię i nazwisko ucznia",
  answerTo: (label) => `Odpowiedź do zadania ${label}`,
  scoreFor: (label, outOf) => `Punkty za zadanie ${label}, maksymalnie ${outOf}`,
  outOf: (outOf) => `/ ${outOf}`,
  blanks: (count) => `${answers(count)}, oddziel średnikami`,
  optional: "Tej nie trzeba wpisywać",
  key: (kind, answer) => `${kind} · Klucz: ${answer}`,
  verdicts: {
    right: "Dobrze",
    partly: "Częściowo dobrze",
    wrong: "Źle",
    blank: "Brak odpowiedzi",
    unread: "Nie rozpoznano",
    "by-hand": "Do sprawdzenia ręcznie",
  },
  yourScore: "Liczy się Twoja punktacja.",
  notAScore: (outOf) => `Podaj liczbę punktów od 0 do ${outOf}.`,
  keys: "Enter przechodzi do następnej odpowiedzi, a puste pole uznaje za brak odpowiedzi. Tab przechodzi do punktów, gdzie możesz wpisać własne.",
  nextPupil: "Następny uczeń",
  remove: "Usuń te odpowiedzi",
  removed: (name) => `Usunięto odpowiedzi: ${name}.`,
  openFile: "Otwórz odpowiedzi",
  read: (count, file, replaced) =>
    replaced > 0
      ? `Z pliku ${file} wczytano odpowiedzi ${pupils(count)}. Zastąpione wpisy: ${number(replaced)}.`
      : `Z pliku ${file} wczytano odpowiedzi ${pupils(count)}.`,
  notRead: (file) => `Z pliku ${file} niczego nie wczytano.`,
  about: (file) => `Uwagi do pliku ${file}:`,
  whichTab: (file) => `Który arkusz pliku ${file} zawiera odpowiedzi?`,
  row: (row) => `Wiersz ${row}:`,
  more: (count) => `I jeszcze ${number(count)}.`,
  download: "Pobierz",
  downloads: {
    all: "Wyniki, raport i informacje zwrotne (zip)",
    "results.xlsx": "Wyniki do Excela",
    "results.csv": "Wyniki jako CSV",
    "report.pdf": "Raport klasy",
    "feedback.pdf": "Informacje zwrotne dla uczniów",
    grid: "Tabela do sprawdzania (do druku)",
    markbook: "Dziennik do wypełnienia",
  },
  clear: "Wyczyść wyniki",
  cleared: "Wyniki sprawdzania usunięto z tego komputera.",
  notSaved:
    "Przeglądarka nie zdołała zapisać ostatniej zmiany w sprawdzaniu. Pobierz wyniki przed zamknięciem strony.",
  savedByNewer: "Te wyniki zapisano w nowszej wersji edytora. Otwórz je w tamtej wersji.",
  changedSince:
    "Karta pracy zmieniła się od rozpoczęcia sprawdzania. Sprawdzasz karty w ich ówczesnej postaci.",
  follow: "Użyj zmienionej karty",
  followed: "Teraz sprawdzasz zmienioną kartę pracy.",
  cannotFollow:
    "Zmieniona karta pracy nie zawiera sprawdzonych już kart. Aby ją sprawdzać, najpierw wyczyść te wyniki.",
  scoreTooHigh:
    "Jedna z Twoich ocen przekracza obecną liczbę punktów za zadanie. Najpierw ją obniż.",
  cannotMark: "Tych kart nie można sprawdzić, dopóki nie poprawisz tego w karcie pracy.",
  cancelled: "Praca została przerwana, więc wyniki są nieaktualne.",
  crashed:
    "Praca została przerwana, najpewniej dlatego, że przeglądarce zabrakło pamięci. Nic nie przepadło.",
};
