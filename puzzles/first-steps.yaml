# First steps: large type, and a puzzle to cut out.
# Ages 7 to 10; about 40 minutes.
# In seven languages. The translations are model-written.

title:
  en: The Tower of Hanoi
  es: Las Torres de Hanói
  fr: Les tours de Hanoï
  de: Die Türme von Hanoi
  pl: Wieże Hanoi
  uk: Ханойська вежа
  ar: برج هانوي
subtitle:
  en: First steps
  es: Primeros pasos
  fr: Premiers pas
  de: Erste Schritte
  pl: Pierwsze kroki
  uk: Перші кроки
  ar: الخطوات الأولى
instructions:
  en: Cut out the discs on the last page. Use them to try each question.
  es: Recorta los discos de la última página y úsalos en cada pregunta.
  fr: Découpe les disques de la dernière page. Ils t’aideront à chaque question.
  de: Schneide die Scheiben auf der letzten Seite aus. Probiere damit jede Aufgabe aus.
  pl: Wytnij krążki z ostatniej strony. Przydadzą się w każdym zadaniu.
  uk: Виріж диски з останньої сторінки. Вони допоможуть у кожному завданні.
  ar: قصّ الأقراص من الصفحة الأخيرة، وجرّب بها كل سؤال.
age: 8
text_size: 14
marks: false

puzzles:
  - note:
      en: |
        **Aim.** Children learn the rules, look for a shorter way, and say what must happen before the biggest disc can move.

        **Timing.** Allow 10 minutes to cut out and play, 10 for questions 1 to 3, and 20 for the rest. In pairs, one child moves and the other counts. Early finishers can try 4 discs.

        **Ask.** “Where does the biggest disc need to go? What is in its way?”

        **Watch for** two discs moved at once, and discs parked on the table. In question 3, many put disc 1 on C first, where it is in the way of disc 2.
      es: |
        **Objetivo.** Los niños aprenden las reglas, buscan un camino más corto y explican qué tiene que pasar para poder mover el disco más grande.

        **Tiempo.** Dedique 10 minutos a recortar y jugar, 10 a las preguntas 1 a 3 y 20 al resto. Por parejas, uno mueve y el otro cuenta. Quien termine antes puede probar con 4 discos.

        **Pregunte.** «¿Adónde tiene que ir el disco más grande? ¿Qué se lo impide?»

        **Preste atención** a quienes mueven dos discos a la vez o los dejan sobre la mesa. En la pregunta 3, muchos ponen primero el disco 1 en C, donde estorba al disco 2.
      fr: |
        **Objectif.** Les enfants apprennent les règles, cherchent une solution plus courte et disent ce qu’il faut faire avant de déplacer le plus grand disque.

        **Durée.** Prévoyez 10 minutes pour découper et jouer, 10 pour les questions 1 à 3 et 20 pour la suite. En binôme, l’un déplace et l’autre compte. Les plus rapides peuvent essayer avec 4 disques.

        **À demander.** « Où doit aller le plus grand disque ? Qu’est-ce qui le gêne ? »

        **À surveiller :** deux disques déplacés à la fois, ou des disques posés sur la table. À la question 3, beaucoup posent d’abord le disque 1 sur C, où il gêne le disque 2.
      de: |
        **Ziel.** Die Kinder lernen die Regeln, suchen einen kürzeren Weg und erklären, was passieren muss, bevor die größte Scheibe bewegt werden kann.

        **Zeit.** Planen Sie 10 Minuten zum Ausschneiden und Spielen ein, 10 für die Aufgaben 1 bis 3 und 20 für den Rest. In Partnerarbeit zieht ein Kind, das andere zählt. Wer früh fertig ist, versucht es mit 4 Scheiben.

        **Impuls.** „Wohin muss die größte Scheibe? Was ist ihr im Weg?“

        **Achten Sie darauf,** ob zwei Scheiben zugleich bewegt oder Scheiben auf dem Tisch abgelegt werden. In Aufgabe 3 legen viele zuerst Scheibe 1 auf C, wo sie Scheibe 2 im Weg ist.
      pl: |
        **Cel.** Dzieci poznają zasady, szukają krótszej drogi i mówią, co musi się stać, zanim można przełożyć największy krążek.

        **Czas.** 10 minut na wycinanie i zabawę, 10 na zadania 1–3 i 20 na resztę. W parach jedno dziecko przekłada, a drugie liczy. Kto skończy wcześniej, może spróbować z 4 krążkami.

        **Zapytaj.** „Dokąd musi trafić największy krążek? Co mu przeszkadza?”

        **Zwróć uwagę** na przekładanie dwóch krążków naraz i odkładanie ich na stół. W zadaniu 3 wiele dzieci kładzie najpierw krążek 1 na C, gdzie przeszkadza on krążkowi 2.
      uk: |
        **Мета.** Діти засвоюють правила, шукають коротший шлях і пояснюють, що має статися, перш ніж можна буде перекласти найбільший диск.

        **Час.** Відведіть 10 хвилин на вирізання та гру, 10 — на завдання 1–3 і 20 — на решту. У парах одна дитина перекладає, а друга лічить. Хто впорається раніше, може спробувати з 4 дисками.

        **Запитайте.** «Куди має потрапити найбільший диск? Що йому заважає?»

        **Стежте,** щоб діти не брали два диски одразу й не клали їх на стіл. У завданні 3 багато хто спочатку кладе диск 1 на C, де він заважає диску 2.
      ar: |
        **الهدف.** يتعلّم الأطفال القواعد، ويبحثون عن طريقة أقصر، ويذكرون ما يجب أن يحدث قبل نقل القرص الأكبر.

        **الزمن.** خصّص 10 دقائق للقص واللعب، و10 للأسئلة من 1 إلى 3، و20 للباقي. في العمل الثنائي ينقل طفل الأقراص ويعدّ الآخر. ومن ينتهي مبكرًا يجرّب 4 أقراص.

        **اسأل.** «إلى أين يجب أن يذهب القرص الأكبر؟ وما الذي يعترض طريقه؟»

        **انتبه** إلى نقل قرصين معًا، وإلى وضع الأقراص على الطاولة. في السؤال 3 يبدأ كثيرون بوضع القرص 1 على C، فيعترض طريق القرص 2.
    only: key

  - kind: legal-move
    start: {A: [3], B: [2], C: [1]}
    goal: C
    try: [C>B, A>B]
    text:
      en: C → B means “move the top disc from C to B”. Is each move allowed? Write **yes** or **no**.
      es: C → B significa «pasa el disco de arriba de C a B». ¿Está permitido cada movimiento? Escribe **sí** o **no**.
      fr: C → B veut dire « déplace le disque du haut de C vers B ». Chaque coup est-il autorisé ? Écris **oui** ou **non**.
      de: "C → B heißt: „Lege die oberste Scheibe von C nach B.“ Ist der Zug erlaubt? Schreibe **ja** oder **nein**."
      pl: "C → B znaczy: „przełóż górny krążek z C na B”. Czy wolno zrobić te ruchy? Wpisz **tak** lub **nie**."
      uk: C → B означає «переклади верхній диск із C на B». Чи дозволений кожен із цих ходів? Напиши **так** або **ні**.
      ar: "معنى C → B: «انقل القرص العلوي من C إلى B». انظر إلى كل حركة: هل هي مسموح بها؟ اكتب **نعم** أو **لا**."
    expect: [yes, no]

  - kind: minimum-moves
    discs: 2
    text:
      en: Put {discs} discs on {start}. Move the tower to {goal}. How few moves can you do it in?
      es: Pon {discs} discos en {start}. Lleva la torre a {goal}. ¿Cuántos movimientos necesitas como mínimo?
      fr: Pose {discs} disques sur {start}. Amène la tour sur {goal}. Combien de coups te faut-il au minimum ?
      de: Lege {discs} Scheiben auf {start}. Bringe den Turm nach {goal}. Wie viele Züge brauchst du mindestens?
      pl: Połóż {discs} krążki na {start}. Przenieś wieżę na {goal}. Ile najmniej ruchów trzeba zrobić?
      uk: Поклади {discs} диски на {start}. Перенеси вежу на {goal}. Яка найменша кількість ходів потрібна?
      ar: ضع برجًا عدد أقراصه {discs} على {start}، ثم انقله إلى {goal}. ما أقل عدد من الحركات تحتاج إليه؟
    lines: 0
    expect: 3

  - kind: next-move
    start: {B: [2, 1], C: [3]}
    goal: C
    text:
      en: Put your discs like this. You want them all on {goal}. Which move is best?
      es: Coloca así tus discos. Quieres llevarlos todos a {goal}. ¿Cuál es el mejor movimiento?
      fr: Place tes disques ainsi. Ils doivent tous aller sur {goal}. Quel est le meilleur coup ?
      de: Lege deine Scheiben so hin. Alle sollen nach {goal}. Welcher Zug ist der beste?
      pl: Ułóż krążki tak jak tutaj. Wszystkie mają trafić na {goal}. Który ruch jest najlepszy?
      uk: Розклади диски так. Усі вони мають бути на {goal}. Який хід найкращий?
      ar: رتّب أقراصك هكذا. تريد نقلها كلها إلى {goal}. ما أفضل حركة؟
    # Only three moves are not allowed, so five choices always have a legal move that is not the best.
    choices: 5
    lines: 0
    expect: B>A

  - discs: 3
    text:
      en: Now put {discs} discs on {start}. Move the tower to {goal}. Try it a few times.
      es: Ahora pon {discs} discos en {start}. Lleva la torre a {goal}. Prueba varias veces.
      fr: Pose maintenant {discs} disques sur {start}. Amène la tour sur {goal}. Essaie plusieurs fois.
      de: Lege jetzt {discs} Scheiben auf {start}. Bringe den Turm nach {goal}. Probiere es mehrmals.
      pl: Teraz połóż {discs} krążki na {start}. Przenieś wieżę na {goal}. Spróbuj kilka razy.
      uk: Тепер поклади {discs} диски на {start}. Перенеси вежу на {goal}. Спробуй кілька разів.
      ar: الآن ضع {discs} أقراص على {start}، ثم انقل البرج إلى {goal}. جرّب عدة مرات.
    parts:
      - kind: minimum-moves
        text:
          en: How few moves can you do it in?
          es: ¿Cuántos movimientos necesitas como mínimo?
          fr: Combien de coups te faut-il au minimum ?
          de: Wie viele Züge brauchst du mindestens?
          pl: Ile najmniej ruchów trzeba zrobić?
          uk: Яка найменша кількість ходів потрібна?
          ar: ما أقل عدد من الحركات تحتاج إليه؟
        hint:
          en: Start by moving disc 1 to {goal}.
          es: Empieza llevando el disco 1 a {goal}.
          fr: Commence par poser le disque 1 sur {goal}.
          de: Lege zuerst Scheibe 1 auf {goal}.
          pl: Najpierw przełóż krążek 1 na {goal}.
          uk: Спочатку переклади диск 1 на {goal}.
          ar: ابدأ بنقل القرص 1 إلى {goal}.
        lines: 0
        expect: 7
      - kind: position-after
        move: 3
        text:
          en: Play your best way, but **stop after {move} moves**. Draw the discs.
          es: Repite tu mejor solución, pero **detente tras {move} movimientos**. Dibuja los discos.
          fr: Rejoue ta meilleure solution, mais **arrête-toi après {move} coups**. Dessine les disques.
          de: Spiele deinen besten Weg. **Höre nach {move} Zügen auf.** Zeichne die Scheiben.
          pl: Zagraj jak najlepiej, ale **przerwij po {move} ruchach**. Narysuj krążki.
          uk: Грай найкращим способом, але **зупинися після {move} ходів**. Намалюй диски.
          ar: العب بأفضل طريقة، لكن **توقّف بعد {move} حركات**. ارسم الأقراص.
        lines: 0
        expect: {A: [3], B: [2, 1]}
      - kind: move-count
        disc: smallest
        text:
          en: Play again to the end. How many times does disc 1 move?
          es: Juega otra vez hasta el final. ¿Cuántas veces se mueve el disco 1?
          fr: Rejoue jusqu’au bout. Combien de fois le disque 1 bouge-t-il ?
          de: Spiele noch einmal bis zum Ende. Wie oft bewegst du Scheibe 1?
          pl: Zagraj jeszcze raz do końca. Ile razy przekładasz krążek 1?
          uk: Зіграй ще раз до кінця. Скільки разів ти перекладаєш диск 1?
          ar: العب مرة أخرى حتى النهاية. كم مرة يتحرك القرص 1؟
        lines: 0
        expect: 4
      - kind: open
        text:
          en: What has to happen before the biggest disc can move?
          es: ¿Qué tiene que pasar para poder mover el disco más grande?
          fr: Que faut-il faire avant de pouvoir déplacer le plus grand disque ?
          de: Was muss passieren, bevor du die größte Scheibe bewegen kannst?
          pl: Co musi się stać, zanim przełożysz największy krążek?
          uk: Що має статися, щоб можна було перекласти найбільший диск?
          ar: ماذا يجب أن يحدث قبل أن تستطيع نقل القرص الأكبر؟
        answer:
          en: The smaller discs must all be on the spare peg. Then nothing is on top of the biggest disc, or in its way.
          es: Todos los discos más pequeños tienen que estar en la varilla auxiliar. Así no hay nada encima del disco más grande ni en su camino.
          fr: Tous les disques plus petits doivent être sur la tige auxiliaire. Alors plus rien ne recouvre le plus grand disque ni ne lui barre la route.
          de: Alle kleineren Scheiben müssen auf dem Hilfsstab liegen. Dann liegt nichts auf der größten Scheibe, und nichts ist ihr im Weg.
          pl: Wszystkie mniejsze krążki muszą leżeć na słupku pomocniczym. Wtedy nic nie leży na największym krążku i nic mu nie przeszkadza.
          uk: Усі менші диски мають лежати на допоміжному стрижні. Тоді на найбільшому диску нічого немає і ніщо йому не заважає.
          ar: يجب أن تكون كل الأقراص الأصغر على العمود المساعد. عندئذ لا يكون فوق القرص الأكبر شيء، ولا شيء في طريقه.
        lines: 3

  - show: cut-outs
    discs: 4
