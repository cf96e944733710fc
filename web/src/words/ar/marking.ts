import type { Words } from "../en/index.ts";
import { isolated } from "../grammar.ts";
import { number, plural } from "./grammar.ts";

const pupils = (count: number) =>
  plural(count, {
    one: "طالب واحد",
    two: "طالبين",
    few: "# طلاب",
    many: "# طالبًا",
    other: "# طالب",
  });
const answers = (count: number) =>
  plural(count, {
    one: "إجابة واحدة",
    two: "إجابتان",
    few: "# إجابات",
    many: "# إجابة",
    other: "# إجابة",
  });

export const marking: Words["marking"] = {
  open: "تصحيح",
  title: (name) => `تصحيح: ${isolated(name)}`,
  back: "ورقة العمل",
  howTo: "تصحيح ورقة العمل هذه",
  byKeyboard:
    "اكتب الرمز الذي في أسفل الورقة أو اختر طالبًا. ثم اكتب كل إجابة كما كُتبت واضغط Enter.",
  byFile:
    "أو أسقط هنا ملف إجابات: سجل درجات معبّأ، أو جدول بيانات من إعدادك، أو ملفًا مصدَّرًا من نماذج Google أو Microsoft.",
  privacy:
    "يُحفظ التصحيح في هذا المتصفح مع قائمة الصف، ولا يغادر هذا الجهاز أبدًا. وزر «مسح التصحيح» يزيله كله.",
  pupils: "الطلاب",
  find: "الرمز أو الاسم",
  noMatch: "لا توجد ورقة بهذا الرمز أو الاسم. تأكد أنها من ورقة العمل هذه ومن هذا الصف.",
  matches: (count) => `عُثر على ${pupils(count)}. اختر واحدًا.`,
  withId: (name, id) => `${isolated(name)} (${isolated(id)})`,
  addPupil: "إضافة طالب",
  left: (count) => `بقي ${number(count)}`,
  total: (score, outOf) => `${number(score)} من ${number(outOf)}`,
  progress: (count, waiting) =>
    count === 0
      ? "لم يُصحَّح شيء بعد."
      : waiting > 0
        ? `أُدخلت إجابات ${pupils(count)}، وبقيت ${answers(waiting)} للتصحيح.`
        : `أُدخلت إجابات ${pupils(count)}.`,
  answersOf: (name) => `إجابات ${isolated(name)}`,
  pupilsName: "اسم الطالب",
  answerTo: (label) => `إجابة السؤال ${label}`,
  scoreFor: (label, outOf) => `درجة السؤال ${label}، من ${outOf}`,
  outOf: (outOf) => `من ${outOf}`,
  blanks: (count) => `${answers(count)}، افصل بفاصلة`,
  optional: "لا حاجة إلى كتابة هذه",
  key: (kind, answer) => `${kind} · المفتاح: ${isolated(answer)}`,
  verdicts: {
    right: "صحيحة",
    partly: "صحيحة جزئيًا",
    wrong: "خاطئة",
    blank: "متروكة",
    unread: "غير مفهومة",
    "by-hand": "للتصحيح اليدوي",
  },
  yourScore: "الدرجة التي منحتها هي المعتمدة.",
  notAScore: (outOf) => `أدخل درجة من 0 إلى ${outOf}.`,
  keys: "ينقلك Enter إلى الإجابة التالية ويعدّ الفارغة متروكة. وينقلك Tab إلى الدرجة لتمنح درجة من عندك.",
  nextPupil: "الطالب التالي",
  remove: "إزالة هذه الإجابات",
  removed: (name) => `أُزيلت إجابات ${isolated(name)}.`,
  openFile: "فتح ملف إجابات",
  read: (count, file, replaced) =>
    replaced > 0
      ? `قُرئت إجابات ${pupils(count)} من ${isolated(file)}، وحلّت محل ما سبق إدخاله من إجابات ${pupils(replaced)}.`
      : `قُرئت إجابات ${pupils(count)} من ${isolated(file)}.`,
  notRead: (file) => `لم يُقرأ شيء من ${isolated(file)}.`,
  about: (file) => `بشأن ${isolated(file)}:`,
  whichTab: (file) => `في أي تبويب من ${isolated(file)} توجد الإجابات؟`,
  row: (row) => `السطر ${row}:`,
  more: (count) => `وبقي ${number(count)} غير ذلك.`,
  download: "تنزيل",
  downloads: {
    all: "النتائج والتقرير وبطاقات الطلاب (zip)",
    "results.xlsx": "النتائج لبرنامج Excel",
    "results.csv": "النتائج بصيغة CSV",
    "report.pdf": "تقرير الصف",
    "feedback.pdf": "بطاقات الطلاب",
    grid: "جدول التصحيح للطباعة",
    markbook: "سجل الدرجات للتعبئة",
  },
  clear: "مسح التصحيح",
  cleared: "مُسح التصحيح من هذا الجهاز.",
  notSaved: "تعذّر على المتصفح حفظ آخر تغيير في التصحيح. نزّل النتائج قبل إغلاق علامة التبويب.",
  savedByNewer: "حُفظ هذا التصحيح بإصدار أحدث من المحرر. افتحه بذلك الإصدار.",
  changedSince: "تغيّرت ورقة العمل منذ أن بدأت. أنت تصحح الأوراق كما كانت حينها.",
  follow: "استعمال الورقة المعدَّلة",
  followed: "أنت الآن تصحح الورقة المعدَّلة.",
  cannotFollow: "الورقة المعدَّلة لا تضم الأوراق التي صححتها. لتصحيحها امسح هذا التصحيح أولًا.",
  scoreTooHigh: "إحدى الدرجات التي منحتها أعلى من درجة سؤالها الآن. اخفضها أولًا.",
  cannotMark: "لا يمكن تصحيح هذه الأوراق قبل إصلاح ما يأتي في ورقة العمل.",
  cancelled: "أوقفت العمل، فالدرجات غير محدَّثة.",
  crashed: "توقف العمل، والأرجح أن ذاكرة المتصفح نفدت. لم يُفقد شيء.",
};
