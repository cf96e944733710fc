import type { Words } from "../en/index.ts";

export const engine: Words["engine"] = {
  // The whole sheet
  Title: "Tytuł",
  "Line under the title": "Wiersz pod tytułem",
  Instructions: "Polecenia",
  "Pupils' age": "Wiek uczniów",
  "Under 11 gets simple wording, and 18 or more gets formal solutions.":
    "Poniżej 11 lat język jest prosty, a od 18 lat rozwiązania są formalne.",
  "School logo": "Logo szkoły",
  Language: "Język",
  "Programming language": "Język programowania",
  "For the questions and panels that print the recursive program.":
    "Dla zadań i ramek, w których jest program rekurencyjny.",
  Paper: "Papier",
  "Text size": "Rozmiar tekstu",
  "In points.": "W punktach.",
  Font: "Czcionka",
  "Lines for the name and date": "Linie na nazwisko i datę",
  "Show marks": "Pokaż punkty",
  "Fit on this many pages": "Zmieść na tylu stronach",
  "Gaps, pictures and working space shrink to fit. The text never does.":
    "Zmniejszają się odstępy, rysunki i miejsce na obliczenia. Tekst nigdy.",
  Columns: "Kolumny",
  Margins: "Marginesy",
  "The rules at the top": "Zasady na górze",
  "A question's extra rule is always printed.": "Dodatkowa zasada zadania jest drukowana zawsze.",
  "Above the title": "Nad tytułem",
  "A picture by itself becomes a letterhead, as wide as the page's text.":
    "Sam obraz staje się nagłówkiem firmowym o szerokości tekstu strony.",
  "At the foot of every page": "Na dole każdej strony",
  "Lines to fill in": "Linie do wypełnienia",
  "Without any, they are Name and Date.": "Domyślnie są to Imię i nazwisko oraz Data.",
  "Coloured discs": "Kolorowe krążki",
  "They stay distinct on a black-and-white copy, and to colour-blind pupils.":
    "Da się je odróżnić na czarno-białej kopii i przy daltonizmie.",
  "Names of the pegs": "Nazwy słupków",
  "From the left.": "Od lewej.",
  "Word for the random numbers": "Słowo do losowania liczb",
  "The same word always gives the same numbers.": "To samo słowo zawsze daje te same liczby.",
  "Different versions": "Różne wersje",

  // The game
  Discs: "Krążki",
  Pegs: "Słupki",
  Rules: "Zasady",
  "Neighbours only: to a peg beside it. One way round: to the next peg, and from the last back to A.":
    "Sąsiednie słupki: tylko na słupek obok. W jedną stronę: na następny słupek, a z ostatniego na A.",
  Start: "Start",
  Goal: "Cel",
  "Moves needed": "Potrzebne ruchy",
  "Keeps a random start to about the same amount of work for everyone.":
    "Dzięki temu losowy start wymaga od każdego podobnej pracy.",

  // Every question
  "Your own wording": "Własna treść",
  "Your own opening words": "Własny wstęp",
  "Your own worked solution": "Własne rozwiązanie",
  "Your own mark scheme": "Własny schemat punktowania",
  Hint: "Wskazówka",
  "Your answer": "Twoja odpowiedź",
  "You are told if it is not the checked answer. It is cleared when the puzzle changes.":
    "Dowiesz się, jeśli różni się od sprawdzonej. Znika, gdy łamigłówka się zmienia.",
  "It goes in the key as you write it, and is not checked.":
    "Trafia do klucza bez zmian i nie jest sprawdzana.",
  Marks: "Punkty",
  "Lines for working": "Linie na obliczenia",
  "Working space": "Miejsce na obliczenia",
  "Picture of the pegs": "Rysunek słupków",
  "Multiple choice": "Zadanie zamknięte",
  "How many options to offer.": "Ile odpowiedzi do wyboru.",
  "How many of these": "Ile takich zadań",
  "Each has different numbers, so something must be random.":
    "Każde ma inne liczby, więc coś musi być losowe.",
  "Lucky word": "Szczęśliwe słowo",
  "Each word gives this question different random numbers.":
    "Każde słowo daje temu zadaniu inne losowe liczby.",
  "Only for these groups": "Tylko dla tych grup",
  "Groups come from your class list.": "Grupy pochodzą z listy klasy.",
  "May give away another answer": "Może zdradzać inną odpowiedź",

  // The kinds' own settings
  "Which move": "Który ruch",
  "After move": "Po ruchu",
  "Which disc": "Który krążek",
  "Levels filled in": "Wypełnione poziomy",
  "Answer in": "Jednostka odpowiedzi",
  "A formula for": "Co liczy wzór",
  "The game": "Gra",
  "Moves allowed": "Limit ruchów",
  "Time allowed": "Limit czasu",
  "In place of moves.": "Zamiast ruchów.",
  "Moves to judge": "Ruchy do oceny",
  "Position to ask about": "Układ, o który pytamy",
  "Tallest tower in the table": "Najwyższa wieża w tabeli",
  "Answers filled in": "Wpisane odpowiedzi",
  "Tallest tower on the graph": "Najwyższa wieża na wykresie",
  "Moves for each square": "Ruchy na jedną kratkę",
  "Numbers the upright axis. Without it, pupils choose their own scale.":
    "Opisuje oś pionową. Bez tego uczniowie sami dobierają skalę.",
  "Discs in the base case": "Krążki w przypadku bazowym",
  "Seconds for each move": "Sekundy na ruch",
  "Moves each second": "Ruchy na sekundę",
  "In place of the seconds for each move.": "Zamiast sekund na ruch.",

  // The panels' settings
  "Your words": "Twój tekst",
  "Start a new page": "Zacznij nową stronę",
  "Your own heading": "Własny nagłówek",
  "Sets on the page": "Zestawy na stronie",
  "Show only on": "Gdzie pokazać",

  // Kinds of question
  "Fewest moves": "Najmniej ruchów",
  "The fewest moves that solve the puzzle.": "Najmniejsza liczba ruchów rozwiązująca łamigłówkę.",
  "Best split, on more pegs": "Najlepszy podział, więcej słupków",
  "On four pegs or more, how many discs to set aside first.":
    "Ile krążków najpierw odłożyć przy co najmniej czterech słupkach.",
  "The call stack": "Stos wywołań",
  "Which calls of the recursive program are open when a move is made.":
    "Które wywołania programu rekurencyjnego trwają podczas danego ruchu.",
  "The tree of calls": "Drzewo wywołań",
  "Complete the tree of the recursive program's calls.":
    "Uzupełnianie drzewa wywołań programu rekurencyjnego.",
  "Count the calls": "Zliczanie wywołań",
  "How many calls the recursive program makes.": "Ile wywołań wykonuje program rekurencyjny.",
  "Count the positions": "Zliczanie układów",
  "How many legal positions there are.": "Ile jest dozwolonych układów.",
  "Count the shortest solutions": "Zliczanie najkrótszych rozwiązań",
  "How many different shortest solutions there are.": "Ile jest różnych najkrótszych rozwiązań.",
  "Which disc moves?": "Który krążek się rusza?",
  "Which disc moves on a given move.": "Który krążek jest przenoszony w danym ruchu.",
  "How long it takes": "Ile to potrwa",
  "How long the shortest solution takes at a steady pace.":
    "Ile trwa najkrótsze rozwiązanie w stałym tempie.",
  "Find the formula": "Znajdź wzór",
  "A formula in n for the moves, the smallest disc's moves or the positions.":
    "Wzór z n na liczbę ruchów, ruchów najmniejszego krążka lub układów.",
  "Find the mistake": "Znajdź błąd",
  "The first move of a game that fails to bring the goal closer, and the moves wasted.":
    "Pierwszy ruch gry, który nie przybliża do celu, i liczba straconych ruchów.",
  "Tallest tower": "Najwyższa wieża",
  "The most discs that can be moved within a number of moves or a time.":
    "Najwięcej krążków, które da się przenieść w danej liczbie ruchów lub w danym czasie.",
  "Is this move allowed?": "Czy ten ruch jest dozwolony?",
  "Whether a move is allowed, and why.": "Czy ruch jest dozwolony i dlaczego.",
  "List the moves": "Wypisz ruchy",
  "Write out a shortest solution.": "Zapisanie najkrótszego rozwiązania.",
  "How often a disc moves": "Liczba ruchów krążka",
  "How often a disc moves.": "Ile razy krążek jest przenoszony.",
  "When does this happen?": "Kiedy to nastąpi?",
  "After which move a position appears, if ever.":
    "Po którym ruchu pojawia się układ, jeśli w ogóle.",
  "Complete the table": "Uzupełnij tabelę",
  "Complete a table of the fewest moves.": "Uzupełnianie tabeli najmniejszych liczb ruchów.",
  "Best next move": "Najlepszy następny ruch",
  "The best first move from the start.": "Najlepszy pierwszy ruch z układu początkowego.",
  "One more disc": "O jeden krążek więcej",
  "Told the fewest moves for a tower, find them for one more disc.":
    "Znając minimum ruchów dla wieży, trzeba je znaleźć dla wieży o krążek wyższej.",
  "Your own question": "Własne zadanie",
  "Your own question, with your own answer, which is not checked.":
    "Twoje zadanie z Twoją odpowiedzią, która nie jest sprawdzana.",
  "Plot the graph": "Narysuj wykres",
  "Plot the fewest moves against the number of discs.":
    "Wykres najmniejszej liczby ruchów w zależności od liczby krążków.",
  "Draw the position": "Narysuj układ",
  "Draw the pegs after a given move.": "Rysowanie słupków po danym ruchu.",
  "Scattered start": "Start z różnych słupków",
  "The fewest moves from a given position.": "Najmniejsza liczba ruchów z danego układu.",
  "Question with parts": "Zadanie z podpunktami",
  "Several questions, (a), (b) and so on, about one tower.":
    "Kilka pytań, (a), (b) itd., o jednej wieży.",

  // Panels
  Heading: "Nagłówek",
  "A heading over the questions that follow.": "Nagłówek nad kolejnymi zadaniami.",
  Note: "Notatka",
  "Your own words and pictures.": "Własny tekst i obrazy.",
  "New page": "Nowa strona",
  "What follows starts on a new page.": "Dalsza część zaczyna się na nowej stronie.",
  "The rules": "Zasady gry",
  "The rules, here in place of at the top.": "Zasady tutaj zamiast na górze.",
  "The three-step method": "Metoda trzech kroków",
  "Move the smaller discs, then the largest, then the smaller ones again.":
    "Najpierw mniejsze krążki, potem największy, potem znów mniejsze.",
  "Odd or even": "Nieparzyste i parzyste",
  "A method that tells you every move.": "Metoda, która wskazuje każdy ruch.",
  "Common mistakes": "Częste błędy",
  "What wastes moves, and how to avoid it.": "Co marnuje ruchy i jak tego uniknąć.",
  "Table of moves": "Tabela ruchów",
  "The fewest moves for each number of discs.":
    "Najmniejsza liczba ruchów dla każdej liczby krążków.",
  "A solution in pictures": "Rozwiązanie na rysunkach",
  "A shortest solution, move by move.": "Najkrótsze rozwiązanie, ruch po ruchu.",
  "Map of positions": "Mapa układów",
  "Every position, with a shortest route marked.":
    "Wszystkie układy z zaznaczoną najkrótszą drogą.",
  "The legend": "Legenda",
  "The story of the 64 discs.": "Opowieść o 64 krążkach.",
  "Key facts": "Najważniejsze fakty",
  "A summary to revise from.": "Podsumowanie do powtórki.",
  "Discs to cut out": "Krążki do wycięcia",
  "A mat and discs, on a page of their own.": "Plansza i krążki na osobnej stronie.",
  "Graph of the moves": "Wykres liczby ruchów",
  "The fewest moves against the number of discs.":
    "Najmniejsza liczba ruchów w zależności od liczby krążków.",
  "The program": "Program",
  "The recursive program, in your programming language.":
    "Program rekurencyjny w wybranym języku programowania.",
  "Tree of calls": "Drzewo wywołań",
  "Every call that the recursive program makes.": "Wszystkie wywołania programu rekurencyjnego.",
  "Counting in binary": "Liczenie w systemie dwójkowym",
  "How a move's number tells you its disc.": "Jak numer ruchu wskazuje krążek.",

  // Keys that only the text has
  "The spec format. The default is 1.": "Format pliku. Domyślnie 1.",
  "Puzzles and panels, in order.": "Zadania i ramki, po kolei.",
  "Questions about this entry's game, lettered (a), (b) and so on.":
    "Podpunkty (a), (b) itd. o jednej grze.",
  "What the puzzle asks.": "Rodzaj zadania.",
  "A ready-made panel.": "Gotowa ramka.",

  // Words that a sheet starts with
  "Tower of Hanoi": "Wieże Hanoi",
  "Find the pattern": "Szukamy prawidłowości",
  "Work in pairs.": "Pracujcie w parach.",
  "Explain how to move the largest disc.": "Wyjaśnij, jak przenieść największy krążek.",

  // Lessons
  "From a table to a formula, a graph and the 64-disc legend.":
    "Od tabeli do wzoru, wykresu i legendy o 64 krążkach.",
  "First steps": "Pierwsze kroki",
  "Large type, and a puzzle to cut out.": "Duża czcionka i łamigłówka do wycięcia.",
  "Other rules": "Inne zasady",
  "Four pegs, and games in which some moves are forbidden.":
    "Cztery słupki i gry, w których niektóre ruchy są zabronione.",
  "Class quiz": "Kartkówka",
  "Five questions that are different for every pupil.": "Pięć zadań, innych dla każdego ucznia.",
  Recurrences: "Zależności rekurencyjne",
  "Forming them, solving them, and proof by induction.":
    "Układanie, rozwiązywanie i dowód indukcyjny.",
  Recursion: "Rekurencja",
  "Tracing a program with its tree of calls and its stack, and counting what it costs.":
    "Śledzenie programu za pomocą drzewa wywołań i stosu oraz liczenie jego kosztu.",
  "Self-study guide": "Do samodzielnej nauki",
  "The method, some puzzles and a summary, best made as a handout.":
    "Metoda, kilka łamigłówek i podsumowanie, najlepiej jako materiały dla ucznia.",
  "Five classic questions": "Pięć klasycznych zadań",
  "The fewest moves, which disc moves when, and how long it takes.":
    "Najmniejsza liczba ruchów, który krążek kiedy się rusza i ile to trwa.",
  Starter: "Na początek",
  "A short sheet to make your own.": "Krótka karta do przerobienia po swojemu.",
  "Strategy and mistakes": "Strategia i błędy",
  "How to play perfectly, and how games go wrong.": "Jak grać bezbłędnie i skąd biorą się pomyłki.",
  "A problem set": "Lista zadań",
  "Recurrences, the graph of positions, and the Frame–Stewart method.":
    "Rekurencje, graf układów i metoda Frame’a–Stewarta.",
};
