import type { Words } from "../en/index.ts";

export const engine: Words["engine"] = {
  // The whole sheet
  Title: "Назва",
  "Line under the title": "Рядок під назвою",
  Instructions: "Вказівки",
  "Pupils' age": "Вік учнів",
  "Under 11 gets simple wording, and 18 or more gets formal solutions.":
    "До 11 років формулювання прості, а від 18 розв’язання формальні.",
  "School logo": "Логотип школи",
  Language: "Мова",
  "Programming language": "Мова програмування",
  "For the questions and panels that print the recursive program.":
    "Для завдань і блоків, у яких надруковано рекурсивну програму.",
  Paper: "Папір",
  "Text size": "Розмір тексту",
  "In points.": "У пунктах.",
  Font: "Шрифт",
  "Lines for the name and date": "Рядки для імені та дати",
  "Show marks": "Показувати бали",
  "Fit on this many pages": "Умістити на стількох сторінках",
  "Gaps, pictures and working space shrink to fit. The text never does.":
    "Зменшуються відступи, рисунки й місце для розв’язання. Текст — ніколи.",
  Columns: "Колонки",
  Margins: "Поля",
  "The rules at the top": "Правила вгорі",
  "A question's extra rule is always printed.": "Додаткове правило завдання друкується завжди.",
  "Above the title": "Над назвою",
  "A picture by itself becomes a letterhead, as wide as the page's text.":
    "Саме лише зображення стає шапкою бланка на всю ширину тексту.",
  "At the foot of every page": "Унизу кожної сторінки",
  "Lines to fill in": "Рядки для заповнення",
  "Without any, they are Name and Date.": "Якщо не вказано, це «Прізвище та ім’я» і «Дата».",
  "Coloured discs": "Кольорові диски",
  "They stay distinct on a black-and-white copy, and to colour-blind pupils.":
    "Їх можна розрізнити на чорно-білій копії та з порушенням сприйняття кольорів.",
  "Names of the pegs": "Назви стрижнів",
  "From the left.": "Зліва направо.",
  "Word for the random numbers": "Слово для випадкових чисел",
  "The same word always gives the same numbers.": "Те саме слово завжди дає ті самі числа.",
  "Different versions": "Різні варіанти",

  // The game
  Discs: "Диски",
  Pegs: "Стрижні",
  Rules: "Правила",
  "Neighbours only: to a peg beside it. One way round: to the next peg, and from the last back to A.":
    "Сусідні стрижні: лише на стрижень поруч. По колу в один бік: на наступний стрижень, а з останнього на A.",
  Start: "Початок",
  Goal: "Мета",
  "Moves needed": "Потрібно ходів",
  "Keeps a random start to about the same amount of work for everyone.":
    "Так випадковий початок потребує від усіх приблизно однакової роботи.",

  // Every question
  "Your own wording": "Власна умова",
  "Your own opening words": "Власний вступ",
  "Your own worked solution": "Власне розв’язання",
  "Your own mark scheme": "Власна схема оцінювання",
  Hint: "Підказка",
  "Your answer": "Ваша відповідь",
  "You are told if it is not the checked answer. It is cleared when the puzzle changes.":
    "Вам повідомлять, якщо вона не збігається з перевіреною. Після зміни головоломки її буде стерто.",
  "It goes in the key as you write it, and is not checked.":
    "Вона потрапляє в ключ без змін і не перевіряється.",
  Marks: "Бали",
  "Lines for working": "Рядки для розв’язання",
  "Working space": "Місце для розв’язання",
  "Picture of the pegs": "Рисунок стрижнів",
  "Multiple choice": "Вибір відповіді",
  "How many options to offer.": "Скільки варіантів запропонувати.",
  "How many of these": "Скільки таких завдань",
  "Each has different numbers, so something must be random.":
    "У кожному інші числа, тож щось має бути випадковим.",
  "Lucky word": "Щасливе слово",
  "Each word gives this question different random numbers.":
    "Кожне слово дає цьому завданню інші випадкові числа.",
  "Only for these groups": "Лише для цих груп",
  "Groups come from your class list.": "Групи беруться зі списку класу.",
  "May give away another answer": "Може розкривати іншу відповідь",

  // The kinds' own settings
  "Which move": "Який хід",
  "After move": "Після ходу",
  "Which disc": "Який диск",
  "Levels filled in": "Заповнені рівні",
  "Answer in": "Одиниця відповіді",
  "A formula for": "Що рахує формула",
  "The game": "Гра",
  "Moves allowed": "Дозволено ходів",
  "Time allowed": "Дозволений час",
  "In place of moves.": "Замість ходів.",
  "Moves to judge": "Ходи для оцінки",
  "Position to ask about": "Позиція, про яку запитано",
  "Tallest tower in the table": "Найвища вежа в таблиці",
  "Answers filled in": "Заповнені відповіді",
  "Tallest tower on the graph": "Найвища вежа на графіку",
  "Moves for each square": "Ходів на клітинку",
  "Numbers the upright axis. Without it, pupils choose their own scale.":
    "Задає поділки вертикальної осі. Інакше учні самі вибирають масштаб.",
  "Discs in the base case": "Дисків у базовому випадку",
  "Seconds for each move": "Секунд на хід",
  "Moves each second": "Ходів за секунду",
  "In place of the seconds for each move.": "Замість секунд на хід.",

  // The panels' settings
  "Your words": "Ваш текст",
  "Start a new page": "Почати нову сторінку",
  "Your own heading": "Власний заголовок",
  "Sets on the page": "Наборів на сторінці",
  "Show only on": "Де показувати",

  // Kinds of question
  "Fewest moves": "Найменше ходів",
  "The fewest moves that solve the puzzle.": "Найменша кількість ходів, що розв’язує головоломку.",
  "Best split, on more pegs": "Найкращий поділ, більше стрижнів",
  "On four pegs or more, how many discs to set aside first.":
    "Скільки дисків спершу відкласти, коли стрижнів чотири або більше.",
  "The call stack": "Стек викликів",
  "Which calls of the recursive program are open when a move is made.":
    "Які виклики рекурсивної програми не завершено під час ходу.",
  "The tree of calls": "Дерево викликів",
  "Complete the tree of the recursive program's calls.":
    "Доповнити дерево викликів рекурсивної програми.",
  "Count the calls": "Підрахунок викликів",
  "How many calls the recursive program makes.": "Скільки викликів робить рекурсивна програма.",
  "Count the positions": "Підрахунок позицій",
  "How many legal positions there are.": "Скільки існує дозволених позицій.",
  "Count the shortest solutions": "Підрахунок найкоротших розв’язків",
  "How many different shortest solutions there are.":
    "Скільки існує різних найкоротших розв’язків.",
  "Which disc moves?": "Який диск ходить?",
  "Which disc moves on a given move.": "Який диск переносять на заданому ході.",
  "How long it takes": "Скільки триває гра",
  "How long the shortest solution takes at a steady pace.":
    "Скільки триває найкоротший розв’язок за сталого темпу.",
  "Find the formula": "Пошук формули",
  "A formula in n for the moves, the smallest disc's moves or the positions.":
    "Формула від n для ходів, ходів найменшого диска або позицій.",
  "Find the mistake": "Пошук помилки",
  "The first move of a game that fails to bring the goal closer, and the moves wasted.":
    "Перший хід гри, який не наближає до мети, і кількість зайвих ходів.",
  "Tallest tower": "Найвища вежа",
  "The most discs that can be moved within a number of moves or a time.":
    "Найбільше дисків, які можна перенести за дану кількість ходів або даний час.",
  "Is this move allowed?": "Чи дозволено цей хід?",
  "Whether a move is allowed, and why.": "Чи дозволено хід і чому.",
  "List the moves": "Запис ходів",
  "Write out a shortest solution.": "Записати найкоротший розв’язок.",
  "How often a disc moves": "Скільки разів ходить диск",
  "How often a disc moves.": "Скільки разів переносять диск.",
  "When does this happen?": "Коли це станеться?",
  "After which move a position appears, if ever.":
    "Після якого ходу виникає позиція, якщо виникає взагалі.",
  "Complete the table": "Заповнення таблиці",
  "Complete a table of the fewest moves.": "Заповнити таблицю найменшої кількості ходів.",
  "Best next move": "Найкращий наступний хід",
  "The best first move from the start.": "Найкращий перший хід із початкової позиції.",
  "One more disc": "Ще один диск",
  "Told the fewest moves for a tower, find them for one more disc.":
    "Знаючи найменшу кількість ходів для вежі, знайти її для вежі, на диск вищої.",
  "Your own question": "Власне завдання",
  "Your own question, with your own answer, which is not checked.":
    "Ваше завдання з вашою відповіддю, яка не перевіряється.",
  "Plot the graph": "Побудова графіка",
  "Plot the fewest moves against the number of discs.":
    "Побудувати графік найменшої кількості ходів залежно від кількості дисків.",
  "Draw the position": "Зображення позиції",
  "Draw the pegs after a given move.": "Намалювати стрижні після заданого ходу.",
  "Scattered start": "Початок із різних стрижнів",
  "The fewest moves from a given position.": "Найменша кількість ходів із заданої позиції.",
  "Question with parts": "Завдання з пунктами",
  "Several questions, (a), (b) and so on, about one tower.":
    "Кілька запитань, (a), (b) і так далі, про одну вежу.",

  // Panels
  Heading: "Заголовок",
  "A heading over the questions that follow.": "Заголовок над наступними завданнями.",
  Note: "Примітка",
  "Your own words and pictures.": "Ваш текст і зображення.",
  "New page": "Нова сторінка",
  "What follows starts on a new page.": "Усе наступне починається з нової сторінки.",
  "The rules": "Правила гри",
  "The rules, here in place of at the top.": "Правила тут, а не вгорі.",
  "The three-step method": "Метод трьох кроків",
  "Move the smaller discs, then the largest, then the smaller ones again.":
    "Перенести менші диски, потім найбільший, потім знову менші.",
  "Odd or even": "Непарні та парні",
  "A method that tells you every move.": "Метод, який підказує кожен хід.",
  "Common mistakes": "Типові помилки",
  "What wastes moves, and how to avoid it.": "Через що марнуються ходи і як цього уникнути.",
  "Table of moves": "Таблиця ходів",
  "The fewest moves for each number of discs.":
    "Найменша кількість ходів для кожної кількості дисків.",
  "A solution in pictures": "Розв’язок у рисунках",
  "A shortest solution, move by move.": "Найкоротший розв’язок, хід за ходом.",
  "Map of positions": "Карта позицій",
  "Every position, with a shortest route marked.": "Усі позиції з позначеним найкоротшим шляхом.",
  "The legend": "Легенда",
  "The story of the 64 discs.": "Оповідь про 64 диски.",
  "Key facts": "Головне",
  "A summary to revise from.": "Підсумок для повторення.",
  "Discs to cut out": "Диски для вирізання",
  "A mat and discs, on a page of their own.": "Поле та диски на окремій сторінці.",
  "Graph of the moves": "Графік кількості ходів",
  "The fewest moves against the number of discs.":
    "Найменша кількість ходів залежно від кількості дисків.",
  "The program": "Програма",
  "The recursive program, in your programming language.":
    "Рекурсивна програма вибраною мовою програмування.",
  "Tree of calls": "Дерево викликів",
  "Every call that the recursive program makes.": "Усі виклики рекурсивної програми.",
  "Counting in binary": "Лічба у двійковій системі",
  "How a move's number tells you its disc.": "Як номер ходу вказує на диск.",

  // Keys that only the text has
  "The spec format. The default is 1.": "Формат файлу. Типово 1.",
  "Puzzles and panels, in order.": "Завдання та блоки, по порядку.",
  "Questions about this entry's game, lettered (a), (b) and so on.":
    "Пункти (a), (b) і так далі про одну гру.",
  "What the puzzle asks.": "Тип завдання.",
  "A ready-made panel.": "Готовий блок.",

  // Words that a sheet starts with
  "Tower of Hanoi": "Ханойська вежа",
  "Find the pattern": "Шукаємо закономірність",
  "Work in pairs.": "Працюйте в парах.",
  "Explain how to move the largest disc.": "Поясни, як перенести найбільший диск.",

  // Lessons
  "From a table to a formula, a graph and the 64-disc legend.":
    "Від таблиці до формули, графіка й легенди про 64 диски.",
  "First steps": "Перші кроки",
  "Large type, and a puzzle to cut out.": "Великий шрифт і головоломка для вирізання.",
  "Other rules": "Інші правила",
  "Four pegs, and games in which some moves are forbidden.":
    "Чотири стрижні та ігри, у яких деякі ходи заборонено.",
  "Class quiz": "Самостійна робота",
  "Five questions that are different for every pupil.": "П’ять завдань, різних для кожного учня.",
  Recurrences: "Рекурентні співвідношення",
  "Forming them, solving them, and proof by induction.":
    "Складання, розв’язування й доведення за індукцією.",
  Recursion: "Рекурсія",
  "Tracing a program with its tree of calls and its stack, and counting what it costs.":
    "Трасування програми за деревом викликів і стеком та підрахунок її складності.",
  "Self-study guide": "Для самостійного вивчення",
  "The method, some puzzles and a summary, best made as a handout.":
    "Метод, кілька головоломок і підсумок, найкраще у вигляді пам’ятки.",
  "Five classic questions": "П’ять класичних завдань",
  "The fewest moves, which disc moves when, and how long it takes.":
    "Найменша кількість ходів, який диск коли ходить і скільки це триває.",
  Starter: "Для початку",
  "A short sheet to make your own.": "Короткий аркуш, який легко змінити під себе.",
  "Strategy and mistakes": "Стратегія та помилки",
  "How to play perfectly, and how games go wrong.": "Як грати бездоганно й де трапляються помилки.",
  "A problem set": "Добірка задач",
  "Recurrences, the graph of positions, and the Frame–Stewart method.":
    "Рекурентні співвідношення, граф позицій і метод Фрейма — Стюарта.",
};
