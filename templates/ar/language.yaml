# Arabic.

names: [العربية, Arabic, عربي, اللغة العربية, Modern Standard Arabic, árabe, arabe, Arabisch, arabski, арабська]
comma: "، "
letters: [أ, ب, ج, د, ه, و]

# A plain word is in the nominative. `oblique` serves where the genitive and the accusative are
# spelt alike. `other` serves 100, 101, 102 and decimals.
words:
  and: [و]
  or: [أو]
  disc: {one: قرص واحد, two: قرصان, few: "{n} أقراص", many: "{n} قرصًا", other: "{n} قرص"}
  disc genitive: {one: قرص واحد, two: قرصين, few: "{n} أقراص", many: "{n} قرصًا", other: "{n} قرص"}
  disc accusative: {one: قرصًا واحدًا, two: قرصين, few: "{n} أقراص", many: "{n} قرصًا", other: "{n} قرص"}
  disc definite: {one: القرص, two: القرصان, other: الأقراص}
  smaller disc: {one: قرص أصغر, two: قرصان أصغران, few: "{n} أقراص أصغر", many: "{n} قرصًا أصغر", other: "{n} قرص أصغر"}
  parked disc oblique: {one: القرص الموضوع, two: القرصين الموضوعين, other: الأقراص الموضوعة}
  peg: {one: عمود واحد, two: عمودان, few: "{n} أعمدة", many: "{n} عمودًا", other: "{n} عمود"}
  move: {one: حركة واحدة, two: حركتان, few: "{n} حركات", other: "{n} حركة"}
  move oblique: {one: حركة واحدة, two: حركتين, few: "{n} حركات", other: "{n} حركة"}
  move definite: {one: الحركة, two: الحركتان, other: الحركات}
  move definite oblique: {one: الحركة, two: الحركتين, other: الحركات}
  move plural: {other: الحركات}
  further move oblique: {one: حركة واحدة أخرى, two: حركتين أخريين, few: "{n} حركات أخرى", other: "{n} حركة أخرى"}
  wasted move: {one: حركة ضائعة واحدة, two: حركتان ضائعتان, few: "{n} حركات ضائعة", other: "{n} حركة ضائعة"}
  call: {one: استدعاء واحد, two: استدعاءان, few: "{n} استدعاءات", many: "{n} استدعاءً", other: "{n} استدعاء"}
  call definite oblique: {one: الاستدعاء, two: الاستدعاءين, other: "الاستدعاءات الـ{n}"}
  level genitive: {one: مستوى واحد, two: مستويين, few: "{n} مستويات", other: "{n} مستوى"}
  way: {one: طريقة واحدة, two: طريقتان, few: "{n} طرق", other: "{n} طريقة"}
  different way: {one: طريقة واحدة, two: طريقتان مختلفتان, few: "{n} طرق مختلفة", other: "{n} طريقة مختلفة"}
  mark: {one: درجة واحدة, two: درجتان, few: "{n} درجات", other: "{n} درجة"}
  pupil: {one: طالب واحد, two: طالبان, few: "{n} طلاب", many: "{n} طالبًا", other: "{n} طالب"}
  further pupil: {one: طالب آخر, two: طالبان آخران, few: "{n} طلاب آخرين", many: "{n} طالبًا آخر", other: "{n} طالب آخر"}
  question: {one: سؤال واحد, two: سؤالان, few: "{n} أسئلة", many: "{n} سؤالًا", other: "{n} سؤال"}
  page: {one: صفحة واحدة, two: صفحتان, few: "{n} صفحات", other: "{n} صفحة"}
  question genitive: {one: سؤال واحد, two: سؤالين, few: "{n} أسئلة", many: "{n} سؤالًا", other: "{n} سؤال"}
  question definite: {one: السؤال, two: السؤالان, other: الأسئلة}
  question definite oblique: {one: السؤال, two: السؤالين, other: الأسئلة}
  further question accusative: {one: سؤالًا آخر, two: سؤالين آخرين, few: "{n} أسئلة أخرى", many: "{n} سؤالًا آخر", other: "{n} سؤال آخر"}
  answer: {one: إجابة واحدة, two: إجابتان, few: "{n} إجابات", other: "{n} إجابة"}
  further answer: {one: إجابة أخرى, two: إجابتان أخريان, few: "{n} إجابات أخرى", other: "{n} إجابة أخرى"}
  position: {one: وضعية واحدة, two: وضعيتان, few: "{n} وضعيات", other: "{n} وضعية"}
  position oblique: {one: وضعية واحدة, two: وضعيتين, few: "{n} وضعيات", other: "{n} وضعية"}
  point oblique: {one: نقطة واحدة, two: نقطتين, few: "{n} نقاط", other: "{n} نقطة"}
  warning: {one: تحذير واحد, two: تحذيران, few: "{n} تحذيرات", many: "{n} تحذيرًا", other: "{n} تحذير"}
  significant figure genitive: {one: رقم معنوي واحد, two: رقمين معنويين, few: "{n} أرقام معنوية", many: "{n} رقمًا معنويًا", other: "{n} رقم معنوي"}
  decimal place oblique: {one: منزلة عشرية واحدة, two: منزلتين عشريتين, few: "{n} منازل عشرية", other: "{n} منزلة عشرية"}
  with zero: {one: بصفر واحد, two: بصفرين, few: "بـ{n} أصفار", many: "بـ{n} صفرًا", other: "بـ{n} صفر"}
  time: {one: مرة واحدة, two: مرتان, few: "{n} مرات", other: "{n} مرة"}
  time oblique: {one: مرة واحدة, two: مرتين, few: "{n} مرات", other: "{n} مرة"}
  million: {few: ملايين, other: مليون}
  billion: {few: مليارات, other: مليار}
  trillion: {few: تريليونات, other: تريليون}
  second: {one: ثانية واحدة, two: ثانيتان, few: "{n} ثوانٍ", other: "{n} ثانية"}
  second oblique: {one: ثانية, two: ثانيتين, few: "{n} ثوانٍ", other: "{n} ثانية"}
  minute: {one: دقيقة واحدة, two: دقيقتان, few: "{n} دقائق", other: "{n} دقيقة"}
  hour: {one: ساعة واحدة, two: ساعتان, few: "{n} ساعات", other: "{n} ساعة"}
  day: {one: يوم واحد, two: يومان, few: "{n} أيام", many: "{n} يومًا", other: "{n} يوم"}
  week: {one: أسبوع واحد, two: أسبوعان, few: "{n} أسابيع", many: "{n} أسبوعًا", other: "{n} أسبوع"}
  year: {one: سنة واحدة, two: سنتان, few: "{n} سنوات", other: "{n} سنة"}
  second definite: {one: الثانية, other: الثواني}
  minute definite: {one: الدقيقة, other: الدقائق}
  hour definite: {one: الساعة, other: الساعات}
  day definite: {one: اليوم, other: الأيام}
  week definite: {one: الأسبوع, other: الأسابيع}
  year definite: {one: السنة, other: السنوات}

# Pupils may also type these digits, and this decimal sign.
digits: "٠١٢٣٤٥٦٧٨٩٫"

# What an answer or a spec may say, beside the words above, by its English.
understood:
  zero: [صفر]
  one: [واحد, واحدة]
  two: [اثنان, اثنين, اثنتان]
  three: [ثلاثة, ثلاث]
  four: [أربعة, أربع]
  five: [خمسة, خمس]
  six: [ستة, ست]
  seven: [سبعة, سبع]
  eight: [ثمانية, ثماني]
  nine: [تسعة, تسع]
  ten: [عشرة, عشر]
  eleven: [أحد عشر, إحدى عشرة]
  twelve: [اثنا عشر, اثنتا عشرة]
  is: [هو, هي, إنها]
  all: [كل, جميع]
  disc: [قرص]
  move: [حركة, نقلة]
  peg: [عمود, العمود]
  calls: [الاستدعاءات]
  answer: [الإجابة, الجواب]
  from: [من]
  of: [من]
  to: [إلى]
  "on": [على, في]
  and: [و-]
  then: [ثم]
  after: [بعد]
  any: [أي]
  set aside: [يوضع جانبًا]
  start: [البداية]
  number: [عدد, رقم]
  first: [أول, الأول]
  mistake: [خطأ, الخطأ]
  wasted: [ضائعة, الضائعة]
  smallest: [الأصغر, أصغر]
  largest: [الأكبر, أكبر]
  empty: [فارغ]
  none: [لا شيء]
  never: [أبدًا]
  option: [الخيار]
  "true": [صح, صحيح]
  "false": [خطأ]
  allowed: [مسموح, مسموحة, يجوز]
  not allowed: [غير مسموح, غير مسموحة, لا يجوز, لا يمكن, ممنوع]
  because: [لأن, لأنه, لأنها]
  idk: [لا أعرف, لا أدري, لا أعلم]
  maybe: [ربما]
  about: [تقريبًا, حوالي, نحو]
  seconds: [ث, ثواني]
  minutes: [د]
  hours: [س]
  days: [ي]
  years: [أعوام, عامًا, سنين]
  thousand: [ألف, آلاف]
  1 second: [ثانية]
  1 minute: [دقيقة]
  1 hour: [ساعة]
  1 day: [يوم]
  1 week: [أسبوع]
  1 year: [سنة, عام]
  2 minutes: [دقيقتين]
  2 hours: [ساعتين]
  2 days: [يومين]
  2 weeks: [أسبوعين]
  2 years: [سنتين, عامان, عامين]
  or equally short: [أو حل بالطول نفسه]

# What a table of answers may say, by its English.
headings:
  question: [السؤال, سؤال, س]
  answer: [الإجابة, الجواب]
  key: [إجابة س]
  points: [درجة, الدرجة, درجات, الدرجات, النقاط, نقاط]
  score: [النتيجة]
  feedback: [الملاحظات, ملاحظات, التعليقات, تعليقات]
  your name: [اسمك]
  what is: [ما, ما هو]
  code: [الرمز, رمز]
  version: [النموذج]
  id: [المعرّف, معرّف]
  email: [البريد الإلكتروني]
  username: [اسم المستخدم]
  class: [الصف, الفصل]
  teacher: [المعلم, المعلمة]
  absent: [غائب, غائبة]
  mean: [المتوسط]
