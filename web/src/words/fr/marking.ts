import type { Words } from "../en/index.ts";
import { number, plural } from "./grammar.ts";

const pupils = (count: number) => plural(count, { one: "# élève", other: "# élèves" });
const answers = (count: number) => plural(count, { one: "# réponse", other: "# réponses" });

export const marking: Words["marking"] = {
  open: "Corriger",
  title: (name) => `Corriger : ${name}`,
  back: "Fiche",
  howTo: "Corriger cette fiche",
  byKeyboard:
    "Saisissez le code en bas d’une fiche, ou choisissez un élève. Saisissez ensuite chaque réponse telle qu’elle est écrite, puis appuyez sur Entrée.",
  byFile:
    "Ou déposez ici un fichier de réponses : un carnet de notes rempli, votre propre tableau, ou un export de Google Forms ou de Microsoft Forms.",
  privacy:
    "La correction est enregistrée dans ce navigateur avec sa liste de classe, et ne quitte jamais cet ordinateur. « Effacer la correction » supprime tout.",
  pupils: "Élèves",
  find: "Code ou nom",
  noMatch:
    "Aucune fiche ne porte ce code ou ce nom. Vérifiez qu’il s’agit bien de cette fiche et de cette classe.",
  matches: (count) =>
    plural(count, {
      one: "# élève correspond. Faites votre choix.",
      other: "# élèves correspondent. Faites votre choix.",
    }),
  withId: (name, id) => `${name} (${id})`,
  addPupil: "Ajouter un élève",
  left: (count) => `reste ${number(count)}`,
  total: (score, outOf) => `${number(score)} / ${number(outOf)}`,
  progress: (count, waiting) =>
    count === 0
      ? "Rien n’est encore corrigé."
      : waiting > 0
        ? `Saisie faite pour ${pupils(count)} ; il reste ${answers(waiting)} à corriger.`
        : `Saisie faite pour ${pupils(count)}.`,
  answersOf: (name) => `Réponses : ${name}`,
  pupilsName: "Nom de l’élève",
  answerTo: (label) => `Réponse à la question ${label}`,
  scoreFor: (label, outOf) => `Note de la question ${label}, sur ${outOf}`,
  outOf: (outOf) => `/ ${outOf}`,
  blanks: (count) => `${answers(count)}, séparées par des points-virgules`,
  optional: "Inutile de saisir celle-ci",
  key: (kind, answer) => `${kind} · Corrigé : ${answer}`,
  verdicts: {
    right: "Juste",
    partly: "En partie juste",
    wrong: "Faux",
    blank: "Sans réponse",
    unread: "Réponse non reconnue",
    "by-hand": "À corriger à la main",
  },
  yourScore: "C’est votre note qui compte.",
  notAScore: (outOf) => `Donnez une note de 0 à ${outOf}.`,
  keys: "Entrée passe à la réponse suivante, et compte un champ vide comme sans réponse. Tab passe à la note, où vous pouvez mettre la vôtre.",
  nextPupil: "Élève suivant",
  remove: "Retirer ces réponses",
  removed: (name) => `Réponses retirées : ${name}.`,
  openFile: "Ouvrir des réponses",
  read: (count, file, replaced) =>
    replaced > 0
      ? `Réponses de ${pupils(count)} lues dans ${file}, à la place de ${plural(replaced, { one: "# saisie existante", other: "# saisies existantes" })}.`
      : `Réponses de ${pupils(count)} lues dans ${file}.`,
  notRead: (file) => `Rien n’a été lu dans ${file}.`,
  about: (file) => `À propos de ${file} :`,
  whichTab: (file) => `Quelle feuille de ${file} contient les réponses ?`,
  row: (row) => `Ligne ${row} :`,
  more: (count) => `Et ${number(count)} de plus.`,
  download: "Télécharger",
  downloads: {
    all: "Résultats, bilan et retours individuels (zip)",
    "results.xlsx": "Résultats pour Excel",
    "results.csv": "Résultats en CSV",
    "report.pdf": "Bilan de la classe",
    "feedback.pdf": "Retours individuels",
    grid: "Grille de correction à imprimer",
    markbook: "Carnet de notes à remplir",
  },
  clear: "Effacer la correction",
  cleared: "La correction a été effacée de cet ordinateur.",
  notSaved:
    "Ce navigateur n’a pas pu enregistrer la dernière modification de la correction. Téléchargez les résultats avant de fermer l’onglet.",
  savedByNewer:
    "Cette correction a été enregistrée par une version plus récente de l’éditeur. Ouvrez-la avec cette version.",
  changedSince:
    "La fiche a changé depuis le début de la correction. Vous corrigez les fiches telles qu’elles étaient alors.",
  follow: "Utiliser la fiche modifiée",
  followed: "Vous corrigez maintenant la fiche modifiée.",
  cannotFollow:
    "La fiche modifiée ne contient plus les fiches que vous avez corrigées. Pour la corriger, effacez d’abord cette correction.",
  scoreTooHigh: "Une de vos notes dépasse ce que vaut maintenant sa question. Baissez-la d’abord.",
  cannotMark:
    "Ces fiches ne peuvent pas être corrigées tant que ceci n’est pas rectifié dans la fiche.",
  cancelled: "Vous avez interrompu le calcul : les notes ne sont pas à jour.",
  crashed:
    "Le calcul s’est arrêté, sans doute parce que le navigateur a manqué de mémoire. Rien n’est perdu.",
};
