import type { Words } from "../en/index.ts";

export const engine: Words["engine"] = {
  // The whole sheet
  Title: "العنوان",
  "Line under the title": "سطر تحت العنوان",
  Instructions: "التعليمات",
  "Pupils' age": "عمر الطلاب",
  "Under 11 gets simple wording, and 18 or more gets formal solutions.":
    "لمن دون 11 عامًا صياغة مبسطة، ولمن بلغ 18 حلول بأسلوب رياضي دقيق.",
  "School logo": "شعار المدرسة",
  Language: "اللغة",
  "Programming language": "لغة البرمجة",
  "For the questions and panels that print the recursive program.":
    "للأسئلة واللوحات التي تعرض البرنامج ذاتي الاستدعاء.",
  Paper: "الورق",
  "Text size": "حجم الخط",
  "In points.": "بالنقاط.",
  Font: "الخط",
  "Lines for the name and date": "سطرا الاسم والتاريخ",
  "Show marks": "إظهار الدرجات",
  "Fit on this many pages": "أقصى عدد للصفحات",
  "Gaps, pictures and working space shrink to fit. The text never does.":
    "تصغر الفراغات والصور ومساحة الحل حتى تتسع الصفحات، أما النص فلا يصغر.",
  Columns: "أعمدة الصفحة",
  Margins: "الهوامش",
  "The rules at the top": "القواعد في الأعلى",
  "A question's extra rule is always printed.": "القاعدة الإضافية للسؤال تُطبع دائمًا.",
  "Above the title": "فوق العنوان",
  "A picture by itself becomes a letterhead, as wide as the page's text.":
    "الصورة وحدها تصير ترويسة بعرض نص الصفحة.",
  "At the foot of every page": "في أسفل كل صفحة",
  "Lines to fill in": "أسطر للتعبئة",
  "Without any, they are Name and Date.": "إن لم تحدد شيئًا فهي الاسم والتاريخ.",
  "Coloured discs": "أقراص ملونة",
  "They stay distinct on a black-and-white copy, and to colour-blind pupils.":
    "تبقى متمايزة في النسخ بالأبيض والأسود، ولدى المصابين بعمى الألوان.",
  "Names of the pegs": "أسماء الأعمدة",
  "From the left.": "بدءًا من اليسار.",
  "Word for the random numbers": "كلمة الأعداد العشوائية",
  "The same word always gives the same numbers.": "الكلمة نفسها تعطي دائمًا الأعداد نفسها.",
  "Different versions": "نماذج مختلفة",

  // The game
  Discs: "الأقراص",
  Pegs: "الأعمدة",
  Rules: "القواعد",
  "Neighbours only: to a peg beside it. One way round: to the next peg, and from the last back to A.":
    "أعمدة متجاورة: إلى عمود مجاور فقط. دوران باتجاه واحد: إلى العمود التالي، ومن الأخير إلى A.",
  Start: "البداية",
  Goal: "الهدف",
  "Moves needed": "الحركات اللازمة",
  "Keeps a random start to about the same amount of work for everyone.":
    "يجعل البداية العشوائية تتطلب جهدًا متقاربًا من الجميع.",

  // Every question
  "Your own wording": "صياغتك للسؤال",
  "Your own opening words": "مقدمتك للسؤال",
  "Your own worked solution": "حلّك المفصّل",
  "Your own mark scheme": "سلّم تصحيح من وضعك",
  Hint: "التلميح",
  "Your answer": "إجابتك",
  "You are told if it is not the checked answer. It is cleared when the puzzle changes.":
    "تُنبَّه إن خالفت الإجابة المتحقق منها، وتُمسح عند تغيّر اللغز.",
  "It goes in the key as you write it, and is not checked.":
    "توضع في مفتاح الإجابة كما تكتبها، دون تحقق.",
  Marks: "الدرجات",
  "Lines for working": "أسطر الحل",
  "Working space": "مساحة الحل",
  "Picture of the pegs": "رسم الأعمدة",
  "Multiple choice": "اختيار من متعدد",
  "How many options to offer.": "عدد الخيارات المعروضة.",
  "How many of these": "عدد الأسئلة من هذا النوع",
  "Each has different numbers, so something must be random.":
    "لكل منها أعداد مختلفة، فلا بد من قيمة عشوائية.",
  "Lucky word": "كلمة الحظ",
  "Each word gives this question different random numbers.":
    "كل كلمة تعطي هذا السؤال أعدادًا عشوائية مختلفة.",
  "Only for these groups": "لهذه المجموعات فقط",
  "Groups come from your class list.": "تؤخذ المجموعات من قائمة الصف.",
  "May give away another answer": "يجوز أن يكشف إجابة أخرى",

  // The kinds' own settings
  "Which move": "رقم الحركة",
  "After move": "بعد الحركة",
  "Which disc": "القرص المقصود",
  "Levels filled in": "المستويات المعبّأة",
  "Answer in": "وحدة الإجابة",
  "A formula for": "ما تحسبه الصيغة",
  "The game": "اللعبة",
  "Moves allowed": "عدد الحركات المتاح",
  "Time allowed": "الزمن المتاح",
  "In place of moves.": "بدلًا من الحركات.",
  "Moves to judge": "الحركات المطلوب الحكم عليها",
  "Position to ask about": "الوضعية المسؤول عنها",
  "Tallest tower in the table": "أعلى برج في الجدول",
  "Answers filled in": "الإجابات المعبّأة",
  "Tallest tower on the graph": "أعلى برج في التمثيل البياني",
  "Moves for each square": "الحركات لكل مربع",
  "Numbers the upright axis. Without it, pupils choose their own scale.":
    "يدرّج المحور الرأسي. ومن دونه يختار الطلاب التدريج بأنفسهم.",
  "Discs in the base case": "الأقراص في الحالة الأساسية",
  "Seconds for each move": "الثواني لكل حركة",
  "Moves each second": "الحركات في الثانية",
  "In place of the seconds for each move.": "بدلًا من الثواني لكل حركة.",

  // The panels' settings
  "Your words": "نصك",
  "Start a new page": "بدء صفحة جديدة",
  "Your own heading": "عنوان من وضعك",
  "Sets on the page": "الأطقم في الصفحة",
  "Show only on": "يظهر فقط في",

  // Kinds of question
  "Fewest moves": "أقل عدد من الحركات",
  "The fewest moves that solve the puzzle.": "أقل عدد من الحركات يحل اللغز.",
  "Best split, on more pegs": "أفضل تقسيم مع أعمدة أكثر",
  "On four pegs or more, how many discs to set aside first.":
    "كم قرصًا يوضع جانبًا أولًا مع أربعة أعمدة أو أكثر.",
  "The call stack": "مكدّس الاستدعاءات",
  "Which calls of the recursive program are open when a move is made.":
    "ما الاستدعاءات المفتوحة في البرنامج عند تنفيذ حركة معينة.",
  "The tree of calls": "شجرة الاستدعاءات",
  "Complete the tree of the recursive program's calls.":
    "إكمال شجرة استدعاءات البرنامج ذاتي الاستدعاء.",
  "Count the calls": "عدّ الاستدعاءات",
  "How many calls the recursive program makes.": "كم استدعاءً يُجري البرنامج ذاتي الاستدعاء.",
  "Count the positions": "عدّ الوضعيات",
  "How many legal positions there are.": "كم عدد الوضعيات المسموح بها.",
  "Count the shortest solutions": "عدّ أقصر الحلول",
  "How many different shortest solutions there are.": "كم عدد أقصر الحلول المختلفة.",
  "Which disc moves?": "أي قرص يتحرك؟",
  "Which disc moves on a given move.": "أي قرص يُنقل في حركة معينة.",
  "How long it takes": "الزمن اللازم",
  "How long the shortest solution takes at a steady pace.": "كم يستغرق أقصر حل بسرعة ثابتة.",
  "Find the formula": "إيجاد الصيغة",
  "A formula in n for the moves, the smallest disc's moves or the positions.":
    "صيغة بدلالة n للحركات أو لحركات القرص الأصغر أو للوضعيات.",
  "Find the mistake": "اكتشاف الخطأ",
  "The first move of a game that fails to bring the goal closer, and the moves wasted.":
    "أول حركة في اللعبة لا تقرّب من الهدف، وعدد الحركات الضائعة.",
  "Tallest tower": "أعلى برج",
  "The most discs that can be moved within a number of moves or a time.":
    "أكبر عدد من الأقراص يمكن نقله في عدد معين من الحركات أو في زمن معين.",
  "Is this move allowed?": "هل هذه الحركة مسموح بها؟",
  "Whether a move is allowed, and why.": "هل الحركة مسموح بها، ولماذا.",
  "List the moves": "كتابة الحركات",
  "Write out a shortest solution.": "كتابة أحد أقصر الحلول.",
  "How often a disc moves": "عدد حركات القرص",
  "How often a disc moves.": "كم مرة يُنقل قرص معين.",
  "When does this happen?": "متى يحدث هذا؟",
  "After which move a position appears, if ever.": "بعد أي حركة تظهر وضعية معينة، إن ظهرت.",
  "Complete the table": "إكمال الجدول",
  "Complete a table of the fewest moves.": "إكمال جدول لأقل عدد من الحركات.",
  "Best next move": "أفضل حركة تالية",
  "The best first move from the start.": "أفضل حركة أولى من وضعية البداية.",
  "One more disc": "قرص إضافي",
  "Told the fewest moves for a tower, find them for one more disc.":
    "يُعطى أقل عدد من الحركات لبرج، ويُطلب إيجاده عند إضافة قرص.",
  "Your own question": "سؤال من وضعك",
  "Your own question, with your own answer, which is not checked.":
    "سؤال وإجابة من وضعك، دون تحقق من الإجابة.",
  "Plot the graph": "التمثيل البياني",
  "Plot the fewest moves against the number of discs.":
    "تمثيل أقل عدد من الحركات بدلالة عدد الأقراص.",
  "Draw the position": "رسم الوضعية",
  "Draw the pegs after a given move.": "رسم الأعمدة بعد حركة معينة.",
  "Scattered start": "بداية بأقراص متفرقة",
  "The fewest moves from a given position.": "أقل عدد من الحركات من وضعية معينة.",
  "Question with parts": "سؤال ذو فروع",
  "Several questions, (a), (b) and so on, about one tower.": "عدة أسئلة مرقمة بالحروف عن برج واحد.",

  // Panels
  Heading: "عنوان فرعي",
  "A heading over the questions that follow.": "عنوان فوق الأسئلة التي تليه.",
  Note: "ملاحظة",
  "Your own words and pictures.": "نص وصور من عندك.",
  "New page": "صفحة جديدة",
  "What follows starts on a new page.": "يبدأ ما بعدها في صفحة جديدة.",
  "The rules": "القواعد",
  "The rules, here in place of at the top.": "القواعد هنا بدلًا من أعلى الورقة.",
  "The three-step method": "طريقة الخطوات الثلاث",
  "Move the smaller discs, then the largest, then the smaller ones again.":
    "نقل الأقراص الأصغر، ثم الأكبر، ثم الأصغر من جديد.",
  "Odd or even": "الفردي والزوجي",
  "A method that tells you every move.": "طريقة تدلك على كل حركة.",
  "Common mistakes": "أخطاء شائعة",
  "What wastes moves, and how to avoid it.": "ما يضيّع الحركات، وكيف نتجنبه.",
  "Table of moves": "جدول الحركات",
  "The fewest moves for each number of discs.": "أقل عدد من الحركات لكل عدد من الأقراص.",
  "A solution in pictures": "حل بالصور",
  "A shortest solution, move by move.": "أحد أقصر الحلول، حركة بحركة.",
  "Map of positions": "خريطة الوضعيات",
  "Every position, with a shortest route marked.": "الوضعيات كلها، مع تمييز أحد أقصر المسارات.",
  "The legend": "الأسطورة",
  "The story of the 64 discs.": "قصة الأقراص الأربعة والستين.",
  "Key facts": "حقائق أساسية",
  "A summary to revise from.": "خلاصة للمراجعة.",
  "Discs to cut out": "أقراص للقص",
  "A mat and discs, on a page of their own.": "رقعة لعب وأقراص في صفحة مستقلة.",
  "Graph of the moves": "التمثيل البياني للحركات",
  "The fewest moves against the number of discs.": "أقل عدد من الحركات بدلالة عدد الأقراص.",
  "The program": "البرنامج",
  "The recursive program, in your programming language.":
    "البرنامج ذاتي الاستدعاء بلغة البرمجة التي اخترتها.",
  "Tree of calls": "شجرة الاستدعاءات",
  "Every call that the recursive program makes.": "كل استدعاء يُجريه البرنامج ذاتي الاستدعاء.",
  "Counting in binary": "العدّ في النظام الثنائي",
  "How a move's number tells you its disc.": "كيف يدل رقم الحركة على قرصها.",

  // Keys that only the text has
  "The spec format. The default is 1.": "صيغة الملف. القيمة الافتراضية 1.",
  "Puzzles and panels, in order.": "الأسئلة واللوحات بالترتيب.",
  "Questions about this entry's game, lettered (a), (b) and so on.":
    "فروع مرقمة بالحروف عن لعبة واحدة.",
  "What the puzzle asks.": "نوع السؤال.",
  "A ready-made panel.": "لوحة جاهزة.",

  // Words that a sheet starts with
  "Tower of Hanoi": "برج هانوي",
  "Find the pattern": "اكتشف النمط",
  "Work in pairs.": "اعمل مع زميلك.",
  "Explain how to move the largest disc.": "اشرح كيف يُنقل القرص الأكبر.",

  // Lessons
  "From a table to a formula, a graph and the 64-disc legend.":
    "من الجدول إلى الصيغة والتمثيل البياني وأسطورة الأقراص الأربعة والستين.",
  "First steps": "الخطوات الأولى",
  "Large type, and a puzzle to cut out.": "خط كبير ولعبة للقص.",
  "Other rules": "قواعد أخرى",
  "Four pegs, and games in which some moves are forbidden.":
    "أربعة أعمدة، وألعاب تُمنع فيها بعض الحركات.",
  "Class quiz": "اختبار قصير",
  "Five questions that are different for every pupil.": "خمسة أسئلة تختلف من طالب إلى آخر.",
  Recurrences: "العلاقات التكرارية",
  "Forming them, solving them, and proof by induction.": "تكوينها وحلها والبرهان بالاستقراء.",
  Recursion: "الاستدعاء الذاتي",
  "Tracing a program with its tree of calls and its stack, and counting what it costs.":
    "تتبّع برنامج بشجرة استدعاءاته ومكدّسه، وحساب كلفته.",
  "Self-study guide": "دليل التعلم الذاتي",
  "The method, some puzzles and a summary, best made as a handout.":
    "الطريقة وبعض الألغاز وخلاصة، والأفضل إخراجه في نشرة.",
  "Five classic questions": "خمسة أسئلة تقليدية",
  "The fewest moves, which disc moves when, and how long it takes.":
    "أقل عدد من الحركات، ومتى يتحرك كل قرص، والزمن اللازم.",
  Starter: "للبداية",
  "A short sheet to make your own.": "ورقة قصيرة تعدّلها كما تشاء.",
  "Strategy and mistakes": "الاستراتيجية والأخطاء",
  "How to play perfectly, and how games go wrong.": "كيف تلعب بلا خطأ، وكيف تقع الأخطاء.",
  "A problem set": "مجموعة مسائل",
  "Recurrences, the graph of positions, and the Frame–Stewart method.":
    "العلاقات التكرارية وبيان الوضعيات وطريقة فريم–ستيوارت.",
};
