import type { Words } from "../en/index.ts";
import { number, plural } from "./grammar.ts";

const pupils = (count: number) => plural(count, { one: "# estudiante", other: "# estudiantes" });
const answers = (count: number) => plural(count, { one: "# respuesta", other: "# respuestas" });

export const marking: Words["marking"] = {
  open: "Corregir",
  title: (name) => `Corregir: ${name}`,
  back: "Ficha",
  howTo: "Corregir esta ficha",
  byKeyboard:
    "Escribe el código que hay al pie de una ficha o elige a alguien de la lista. Después copia cada respuesta tal como está escrita y pulsa Intro.",
  byFile:
    "O arrastra aquí un archivo de respuestas: un registro rellenado, tu propia hoja de cálculo o una exportación de Google Forms o Microsoft Forms.",
  privacy:
    "La corrección se guarda en este navegador con su lista de clase y nunca sale de este equipo. «Borrar la corrección» lo elimina todo.",
  pupils: "Estudiantes",
  find: "Código o nombre",
  noMatch:
    "Ninguna ficha tiene ese código o nombre. Comprueba que sea de esta ficha y de esta clase.",
  matches: (count) =>
    plural(count, {
      one: "Hay # coincidencia. Elige una.",
      other: "Hay # coincidencias. Elige una.",
    }),
  withId: (name, id) => `${name} (${id})`,
  addPupil: "Añadir estudiante",
  left: (count) => plural(count, { one: "falta #", other: "faltan #" }),
  total: (score, outOf) => `${number(score)} / ${number(outOf)}`,
  progress: (count, waiting) =>
    count === 0
      ? "Todavía no hay nada corregido."
      : waiting > 0
        ? `Hay datos de ${pupils(count)}, con ${answers(waiting)} por corregir.`
        : `Hay datos de ${pupils(count)}.`,
  answersOf: (name) => `Respuestas de ${name}`,
  pupilsName: "Nombre del estudiante",
  answerTo: (label) => `Respuesta a la pregunta ${label}`,
  scoreFor: (label, outOf) => `Puntuación de la pregunta ${label}, sobre ${outOf}`,
  outOf: (outOf) => `/ ${outOf}`,
  blanks: (count) => `${answers(count)}, separadas por punto y coma`,
  optional: "No hace falta copiar esta",
  key: (kind, answer) => `${kind} · Solución: ${answer}`,
  verdicts: {
    right: "Correcta",
    partly: "Parcialmente correcta",
    wrong: "Incorrecta",
    blank: "En blanco",
    unread: "No reconocida",
    "by-hand": "Corregir a mano",
  },
  yourScore: "Cuenta tu puntuación.",
  notAScore: (outOf) => `Pon una puntuación de 0 a ${outOf}.`,
  keys: "Intro pasa a la siguiente respuesta y cuenta una vacía como en blanco. El tabulador pasa a la puntuación, donde puedes poner la tuya.",
  nextPupil: "Siguiente estudiante",
  remove: "Quitar estas respuestas",
  removed: (name) => `Se han quitado las respuestas de ${name}.`,
  openFile: "Abrir respuestas",
  read: (count, file, replaced) =>
    replaced > 0
      ? `Se han leído de ${file} las respuestas de ${pupils(count)}, en lugar de las de ${number(replaced)} que ya había.`
      : `Se han leído de ${file} las respuestas de ${pupils(count)}.`,
  notRead: (file) => `No se ha leído nada de ${file}.`,
  about: (file) => `Sobre ${file}:`,
  whichTab: (file) => `¿Qué hoja de ${file} tiene las respuestas?`,
  row: (row) => `Fila ${row}:`,
  more: (count) => `Y ${number(count)} más.`,
  download: "Descargar",
  downloads: {
    all: "Resultados, informe y notas individuales (zip)",
    "results.xlsx": "Resultados para Excel",
    "results.csv": "Resultados en CSV",
    "report.pdf": "Informe de la clase",
    "feedback.pdf": "Notas individuales",
    grid: "Tabla de corrección para imprimir",
    markbook: "Registro para rellenar",
  },
  clear: "Borrar la corrección",
  cleared: "Se ha borrado la corrección de este equipo.",
  notSaved:
    "Este navegador no ha podido guardar el último cambio de la corrección. Descarga los resultados antes de cerrar la pestaña.",
  savedByNewer:
    "Esta corrección se guardó con una versión más reciente del editor. Ábrela con esa versión.",
  changedSince:
    "La ficha ha cambiado desde que empezaste. Estás corrigiendo las fichas tal como eran entonces.",
  follow: "Usar la ficha modificada",
  followed: "Ahora estás corrigiendo la ficha modificada.",
  cannotFollow:
    "La ficha modificada no contiene las fichas que has corregido. Para corregirla, borra antes esta corrección.",
  scoreTooHigh: "Una de tus puntuaciones supera lo que vale ahora su pregunta. Bájala primero.",
  cannotMark: "Estas fichas no se pueden corregir hasta que se arregle esto en la ficha.",
  cancelled: "Has detenido el proceso, así que las puntuaciones no están al día.",
  crashed:
    "El proceso se ha detenido, seguramente porque el navegador se ha quedado sin memoria. No se ha perdido nada.",
};
