# Class quiz: five questions that are different for every pupil.
# Ages 11 and up; about 15 minutes.
# From the command, build it with --roster or --versions.
# In seven languages. The translations are model-written.

title:
  en: Tower of Hanoi quiz
  es: Prueba de las Torres de Hanói
  fr: Interrogation sur les tours de Hanoï
  de: Kurztest zu den Türmen von Hanoi
  pl: Kartkówka z Wież Hanoi
  uk: "Ханойська вежа: тест"
  ar: اختبار قصير في برج هانوي
seed: 1

puzzles:
  - note:
      en: |
        **Aim.** To check that each pupil can count moves, plan from a position and spot a wasted move.

        **Timing.** Allow 15 minutes, working alone.

        **Ask.** Afterwards: “Your neighbour had other numbers. What was the same about your methods?”

        **Watch for** doubling without adding 1, and for a decimal part of a minute read as seconds.
      es: |
        **Objetivo.** Comprobar que cada estudiante sabe contar movimientos, planificar desde una posición y detectar un movimiento de más.

        **Tiempo.** 15 minutos de trabajo individual.

        **Pregunte** al terminar: «Quien está a tu lado tenía otros números. ¿En qué se parecen los dos métodos?»

        **Preste atención** a quienes duplican sin sumar 1 y a quienes leen los decimales de un minuto como segundos.
      fr: |
        **Objectif.** Vérifier que chaque élève sait compter les coups, raisonner à partir d’une position et repérer un coup perdu.

        **Durée.** 15 minutes de travail individuel.

        **À demander** ensuite : « Ton voisin avait d’autres nombres. Qu’y a-t-il de commun entre vos méthodes ? »

        **À surveiller :** doubler sans ajouter 1, et lire la partie décimale d’une minute comme des secondes.
      de: |
        **Ziel.** Überprüfen, ob die Lernenden Züge zählen, von einer Stellung aus planen und einen verschenkten Zug erkennen können.

        **Zeit.** 15 Minuten Einzelarbeit.

        **Impuls** danach: „Neben dir hatte jemand andere Zahlen. Was war an euren Lösungswegen gleich?“

        **Achten Sie darauf,** ob verdoppelt wird, ohne 1 zu addieren, und ob Nachkommastellen einer Minute als Sekunden gelesen werden.
      pl: |
        **Cel.** Sprawdzenie, czy każdy uczeń potrafi policzyć ruchy, zaplanować grę od danego układu i wskazać stracony ruch.

        **Czas.** 15 minut pracy samodzielnej.

        **Zapytaj** na koniec: „Osoba obok miała inne liczby. Co łączy wasze metody?”

        **Zwróć uwagę** na podwajanie bez dodawania 1 oraz na odczytywanie części dziesiętnej minuty jako sekund.
      uk: |
        **Мета.** Перевірити, чи вміє кожен учень лічити ходи, планувати від заданої позиції та помічати зайвий хід.

        **Час.** 15 хвилин самостійної роботи.

        **Запитайте** наприкінці: «У твого сусіда були інші числа. Що спільного у ваших способах?»

        **Стежте,** чи не подвоюють учні без додавання 1 і чи не сприймають дробову частину хвилини як секунди.
      ar: |
        **الهدف.** التحقق من أن كل طالب يستطيع عدّ الحركات، والتخطيط انطلاقًا من وضعية معطاة، واكتشاف الحركة الضائعة.

        **الزمن.** 15 دقيقة من العمل الفردي.

        **اسأل** بعد الاختبار: «كانت أعداد زميلك مختلفة. ما المشترك بين طريقتيكما؟»

        **انتبه** إلى المضاعفة دون إضافة 1، وإلى قراءة الكسر العشري من الدقيقة على أنه ثوانٍ.
    only: key

  - kind: minimum-moves
    discs: 5..9
    goal: random
    choices: 4

  - kind: disc-on-move
    discs: 5
    move: [random, random]

  - kind: scattered-start
    discs: 4
    start: random
    needs: 7..9

  - kind: find-mistake
    discs: 3
    game: random

  - kind: elapsed-time
    discs: 7..10
    seconds_per_move: 2..5
