# Ukrainian.

names: [українська, Ukrainian, українська мова, українською, ucraniano, ukrainien, Ukrainisch, ukraiński, الأوكرانية]
letters: [а, б, в, г, д, е]

# The signs that schoolbooks use for times and division.
spelling: {"×": "·", "÷": ":"}

# `one` also serves 21 and 101, and `other` serves decimals: 2,5 ходу.
# A `listed` form stands before a list of numbers: ходи 1, 3 і 5.
words:
  and: [і]
  or: [або]
  disc: {one: диск, few: диски, many: дисків, other: диска}
  disc genitive: {one: диска, few: дисків, many: дисків, other: диска}
  smaller disc: {one: менший диск, few: менші диски, many: менших дисків, other: меншого диска}
  top disc: {one: верхній диск, few: верхні диски, many: верхніх дисків, other: верхнього диска}
  parked disc: {one: відкладений диск, few: відкладені диски, many: відкладених дисків, other: відкладеного диска}
  peg: {one: стрижень, few: стрижні, many: стрижнів, other: стрижня}
  peg genitive: {one: стрижня, other: стрижнів}
  peg locative: {one: стрижні, other: стрижнях}
  move: {one: хід, few: ходи, many: ходів, other: ходу}
  move genitive: {one: ходу, few: ходів, many: ходів, other: ходу}
  move listed: {one: хід, other: ходи}
  first move: {one: перший хід, few: перші ходи, many: перших ходів, other: першого ходу}
  legal move genitive: {one: дозволеного ходу, other: дозволених ходів}
  wasted move: {one: зайвий хід, few: зайві ходи, many: зайвих ходів, other: зайвого ходу}
  call: {one: виклик, few: виклики, many: викликів, other: виклику}
  way: {one: спосіб, few: способи, many: способів, other: способу}
  way instrumental: {one: способом, other: способами}
  best way: {one: найкращий спосіб, few: найкращі способи, many: найкращих способів, other: найкращого способу}
  different way instrumental: {one: способом, other: різними способами}
  different route: {one: найкоротший шлях, few: різні найкоротші шляхи, many: різних найкоротших шляхів, other: найкоротшого шляху}
  shortest route genitive: {one: найкоротшого шляху, other: найкоротших шляхів}
  option: {one: варіант, few: варіанти, many: варіантів, other: варіанта}
  mark: {one: бал, few: бали, many: балів, other: бала}
  point genitive: {one: точки, other: точок}
  last point genitive: {one: останньої точки, other: останніх точок}
  pupil: {one: учень, few: учні, many: учнів, other: учня}
  question: {one: завдання, few: завдання, many: завдань, other: завдання}
  page: {one: сторінка, few: сторінки, many: сторінок, other: сторінки}
  question listed: {other: завдання}
  answer: {one: відповідь, few: відповіді, many: відповідей, other: відповіді}
  position: {one: позиція, few: позиції, many: позицій, other: позиції}
  position genitive: {one: позиції, other: позицій}
  level: {one: рівень, few: рівні, many: рівнів, other: рівня}
  division: {one: ділення, few: ділення, many: ділень, other: ділення}
  zero instrumental: {one: нулем, other: нулями}
  place genitive: {one: знака, other: знаків}
  figure genitive: {one: значущої цифри, other: значущих цифр}
  warning: {one: попередження, few: попередження, many: попереджень, other: попередження}
  needed: {one: потрібен, other: потрібно}
  time: {one: раз, few: рази, many: разів, other: раза}
  million: {one: мільйон, few: мільйони, many: мільйонів, other: мільйона}
  billion: {one: мільярд, few: мільярди, many: мільярдів, other: мільярда}
  trillion: {one: трильйон, few: трильйони, many: трильйонів, other: трильйона}
  second: {one: секунда, few: секунди, many: секунд, other: секунди}
  minute: {one: хвилина, few: хвилини, many: хвилин, other: хвилини}
  hour: {one: година, few: години, many: годин, other: години}
  day: {one: доба, few: доби, many: діб, other: доби}
  week: {one: тиждень, few: тижні, many: тижнів, other: тижня}
  year: {one: рік, few: роки, many: років, other: року}
  second accusative: {one: секунду, few: секунди, many: секунд, other: секунди}
  second locative: {one: секунді, other: секундах}
  minute locative: {one: хвилині, other: хвилинах}
  hour locative: {one: годині, other: годинах}
  day locative: {one: добі, other: добах}
  week locative: {one: тижні, other: тижнях}
  year locative: {one: році, other: роках}
  second short: {other: с}
  minute short: {other: хв}
  hour short: {other: год}
  day short: {other: доб.}
  week short: {other: тиж.}
  year short: {other: р.}

# What an answer or a spec may say, beside the words above, by its English.
understood:
  zero: [нуль]
  one: [один, одна, одну]
  two: [два, дві]
  three: [три]
  four: [чотири]
  five: [п’ять]
  six: [шість]
  seven: [сім]
  eight: [вісім]
  nine: [дев’ять]
  ten: [десять]
  eleven: [одинадцять]
  twelve: [дванадцять]
  twice: [двічі]
  is: [є, це, лежить, лежать]
  all: [усі, всі]
  moves: [кроків, кроки]
  from: [з, зі, із, від]
  of: [від]
  to: [на, до]
  "on": [на]
  and: [й, та]
  or: [чи]
  then: [потім]
  after: [після]
  any: [будь-яке, будь-яка]
  start: [початкова позиція]
  number: [кількість, число, номер, №]
  first: [перша, перший]
  mistake: [помилка]
  wasted: [зайвий, зайві, зайвих]
  smallest: [найменший]
  largest: [найбільший]
  empty: [порожній, порожньо, нічого]
  none: [жоден, жодного]
  never: [неможливо]
  option: [варіант]
  "y": [т]
  "n": [н]
  "true": [правда]
  "false": [неправда]
  allowed: [дозволено, можна]
  not allowed: [не дозволено, не можна, заборонено]
  because: [бо, тому що]
  idk: [не знаю]
  maybe: [мабуть, можливо]
  about: [приблизно, близько]
  seconds: [сек.]
  minutes: [хв., хвилину]
  hours: [год., годину]
  days: [день, дні, днів, дня, дн., добу]
  thousand: [тисяча, тисячі, тисяч, тис.]
  million: [млн]
  billion: [млрд]
  trillion: [трлн]
  or equally short: [або так само короткий]

# What a table of answers may say, by its English.
headings:
  question: [завдання №, завдання, запитання, питання, задача, №]
  answer: [відповідь]
  key: [ключ до, ключ]
  points: [бали за, бали, бал, бала, балів]
  score: [оцінка, результат]
  feedback: [відгук, відгуки, коментар]
  your name: [твоє ім’я, ваше ім’я, як тебе звати]
  code: [код]
  version: [варіант]
  id: [ідентифікатор]
  email: [електронна адреса, електронна пошта, адреса електронної пошти]
  username: [ім’я користувача]
  class: [клас, класу]
  teacher: [учитель, вчитель, учителя, вчителя]
  absent: [відсутній, відсутня]
  mean: [середнє]
  total: [разом, усього]
