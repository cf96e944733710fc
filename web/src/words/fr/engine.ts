import type { Words } from "../en/index.ts";

export const engine: Words["engine"] = {
  // The whole sheet
  Title: "Titre",
  "Line under the title": "Ligne sous le titre",
  Instructions: "Consignes",
  "Pupils' age": "Âge des élèves",
  "Under 11 gets simple wording, and 18 or more gets formal solutions.":
    "Avant 11 ans, la formulation est simple ; à partir de 18 ans, les solutions sont formelles.",
  "School logo": "Logo de l’établissement",
  Language: "Langue",
  "Programming language": "Langage de programmation",
  "For the questions and panels that print the recursive program.":
    "Pour les questions et les encadrés qui impriment le programme récursif.",
  Paper: "Papier",
  "Text size": "Taille du texte",
  "In points.": "En points.",
  Font: "Police",
  "Lines for the name and date": "Lignes pour le nom et la date",
  "Show marks": "Afficher les points",
  "Fit on this many pages": "Tenir sur ce nombre de pages",
  "Gaps, pictures and working space shrink to fit. The text never does.":
    "Les blancs, les figures et l’espace de travail rétrécissent au besoin. Le texte, jamais.",
  Columns: "Colonnes",
  Margins: "Marges",
  "The rules at the top": "Les règles en haut",
  "A question's extra rule is always printed.":
    "La règle supplémentaire d’une question est toujours imprimée.",
  "Above the title": "Au-dessus du titre",
  "A picture by itself becomes a letterhead, as wide as the page's text.":
    "Une image seule devient un en-tête, aussi large que le texte de la page.",
  "At the foot of every page": "En bas de chaque page",
  "Lines to fill in": "Lignes à remplir",
  "Without any, they are Name and Date.": "Par défaut, ce sont Nom et Date.",
  "Coloured discs": "Disques en couleur",
  "They stay distinct on a black-and-white copy, and to colour-blind pupils.":
    "Ils restent distincts en noir et blanc, et pour les élèves daltoniens.",
  "Names of the pegs": "Noms des tiges",
  "From the left.": "De gauche à droite.",
  "Word for the random numbers": "Mot pour le tirage des nombres",
  "The same word always gives the same numbers.": "Le même mot donne toujours les mêmes nombres.",
  "Different versions": "Versions différentes",

  // The game
  Discs: "Disques",
  Pegs: "Tiges",
  Rules: "Règles",
  "Neighbours only: to a peg beside it. One way round: to the next peg, and from the last back to A.":
    "Tiges voisines : seulement vers une tige d’à côté. Sens unique : vers la tige suivante, et de la dernière vers A.",
  Start: "Départ",
  Goal: "But",
  "Moves needed": "Coups nécessaires",
  "Keeps a random start to about the same amount of work for everyone.":
    "Un départ au hasard demande ainsi à peu près le même travail à chacun.",

  // Every question
  "Your own wording": "Votre propre énoncé",
  "Your own opening words": "Votre propre introduction",
  "Your own worked solution": "Votre propre solution détaillée",
  "Your own mark scheme": "Votre propre barème",
  Hint: "Indice",
  "Your answer": "Votre réponse",
  "You are told if it is not the checked answer. It is cleared when the puzzle changes.":
    "Un message signale si elle diffère de la réponse vérifiée. Elle est effacée quand le problème change.",
  "It goes in the key as you write it, and is not checked.":
    "Elle figure telle quelle dans le corrigé, sans être vérifiée.",
  Marks: "Points",
  "Lines for working": "Lignes pour les calculs",
  "Working space": "Espace de travail",
  "Picture of the pegs": "Figure des tiges",
  "Multiple choice": "Choix multiple",
  "How many options to offer.": "Le nombre de choix proposés.",
  "How many of these": "Combien de ce type",
  "Each has different numbers, so something must be random.":
    "Chacune a des nombres différents : il faut donc une part de hasard.",
  "Lucky word": "Mot porte-bonheur",
  "Each word gives this question different random numbers.":
    "Chaque mot donne à cette question un autre tirage.",
  "Only for these groups": "Seulement pour ces groupes",
  "Groups come from your class list.": "Les groupes viennent de votre liste de classe.",
  "May give away another answer": "Peut dévoiler une autre réponse",

  // The kinds' own settings
  "Which move": "Quel coup",
  "After move": "Après le coup",
  "Which disc": "Quel disque",
  "Levels filled in": "Niveaux déjà remplis",
  "Answer in": "Unité de la réponse",
  "A formula for": "Ce que compte la formule",
  "The game": "La partie",
  "Moves allowed": "Coups autorisés",
  "Time allowed": "Temps accordé",
  "In place of moves.": "À la place des coups.",
  "Moves to judge": "Coups à examiner",
  "Position to ask about": "Position demandée",
  "Tallest tower in the table": "Plus haute tour du tableau",
  "Answers filled in": "Réponses déjà remplies",
  "Tallest tower on the graph": "Plus haute tour du graphique",
  "Moves for each square": "Coups par carreau",
  "Numbers the upright axis. Without it, pupils choose their own scale.":
    "Gradue l’axe vertical. Sinon, les élèves choisissent leur échelle.",
  "Discs in the base case": "Disques dans le cas de base",
  "Seconds for each move": "Secondes par coup",
  "Moves each second": "Coups par seconde",
  "In place of the seconds for each move.": "À la place des secondes par coup.",

  // The panels' settings
  "Your words": "Votre texte",
  "Start a new page": "Commencer une nouvelle page",
  "Your own heading": "Votre propre titre",
  "Sets on the page": "Jeux par page",
  "Show only on": "Afficher seulement sur",

  // Kinds of question
  "Fewest moves": "Minimum de coups",
  "The fewest moves that solve the puzzle.": "Le nombre minimal de coups pour résoudre le jeu.",
  "Best split, on more pegs": "Meilleur partage, avec plus de tiges",
  "On four pegs or more, how many discs to set aside first.":
    "Avec quatre tiges ou plus, combien de disques mettre d’abord de côté.",
  "The call stack": "La pile d’appels",
  "Which calls of the recursive program are open when a move is made.":
    "Quels appels du programme récursif sont en cours lors d’un coup.",
  "The tree of calls": "L’arbre des appels",
  "Complete the tree of the recursive program's calls.":
    "Compléter l’arbre des appels du programme récursif.",
  "Count the calls": "Compter les appels",
  "How many calls the recursive program makes.": "Combien d’appels fait le programme récursif.",
  "Count the positions": "Compter les positions",
  "How many legal positions there are.": "Combien il existe de positions autorisées.",
  "Count the shortest solutions": "Compter les solutions les plus courtes",
  "How many different shortest solutions there are.":
    "Combien il existe de solutions les plus courtes.",
  "Which disc moves?": "Quel disque bouge ?",
  "Which disc moves on a given move.": "Quel disque bouge à un coup donné.",
  "How long it takes": "La durée d’une partie",
  "How long the shortest solution takes at a steady pace.":
    "La durée de la solution la plus courte, à un rythme régulier.",
  "Find the formula": "Trouver la formule",
  "A formula in n for the moves, the smallest disc's moves or the positions.":
    "Une formule en n pour les coups, ceux du plus petit disque ou les positions.",
  "Find the mistake": "Trouver l’erreur",
  "The first move of a game that fails to bring the goal closer, and the moves wasted.":
    "Le premier coup d’une partie qui ne rapproche pas du but, et les coups perdus.",
  "Tallest tower": "La plus haute tour",
  "The most discs that can be moved within a number of moves or a time.":
    "Le plus de disques déplaçables en un nombre de coups ou un temps donné.",
  "Is this move allowed?": "Ce coup est-il autorisé ?",
  "Whether a move is allowed, and why.": "Si un coup est autorisé, et pourquoi.",
  "List the moves": "Écrire les coups",
  "Write out a shortest solution.": "Écrire une solution la plus courte possible.",
  "How often a disc moves": "Les déplacements d’un disque",
  "How often a disc moves.": "Combien de fois un disque est déplacé.",
  "When does this happen?": "Quand cela arrive-t-il ?",
  "After which move a position appears, if ever.":
    "Après quel coup une position apparaît, si elle apparaît.",
  "Complete the table": "Compléter le tableau",
  "Complete a table of the fewest moves.": "Compléter un tableau du nombre minimal de coups.",
  "Best next move": "Le meilleur coup",
  "The best first move from the start.": "Le meilleur premier coup depuis le départ.",
  "One more disc": "Un disque de plus",
  "Told the fewest moves for a tower, find them for one more disc.":
    "Connaissant le minimum de coups pour une tour, le trouver avec un disque de plus.",
  "Your own question": "Votre propre question",
  "Your own question, with your own answer, which is not checked.":
    "Votre question, avec votre réponse, qui n’est pas vérifiée.",
  "Plot the graph": "Tracer le graphique",
  "Plot the fewest moves against the number of discs.":
    "Représenter le minimum de coups en fonction du nombre de disques.",
  "Draw the position": "Dessiner la position",
  "Draw the pegs after a given move.": "Dessiner les tiges après un coup donné.",
  "Scattered start": "Disques dispersés au départ",
  "The fewest moves from a given position.": "Le minimum de coups depuis une position donnée.",
  "Question with parts": "Question en plusieurs parties",
  "Several questions, (a), (b) and so on, about one tower.":
    "Plusieurs questions, (a), (b), etc., sur une même tour.",

  // Panels
  Heading: "Intertitre",
  "A heading over the questions that follow.": "Un titre au-dessus des questions qui suivent.",
  Note: "Remarque",
  "Your own words and pictures.": "Vos propres textes et images.",
  "New page": "Nouvelle page",
  "What follows starts on a new page.": "La suite commence sur une nouvelle page.",
  "The rules": "Les règles du jeu",
  "The rules, here in place of at the top.": "Les règles, ici plutôt qu’en haut.",
  "The three-step method": "La méthode en trois étapes",
  "Move the smaller discs, then the largest, then the smaller ones again.":
    "Déplacer les petits disques, puis le plus grand, puis de nouveau les petits.",
  "Odd or even": "Pair ou impair",
  "A method that tells you every move.": "Une méthode qui donne chaque coup.",
  "Common mistakes": "Les erreurs fréquentes",
  "What wastes moves, and how to avoid it.": "Ce qui fait perdre des coups, et comment l’éviter.",
  "Table of moves": "Tableau des coups",
  "The fewest moves for each number of discs.":
    "Le minimum de coups pour chaque nombre de disques.",
  "A solution in pictures": "Une solution en images",
  "A shortest solution, move by move.": "Une solution la plus courte possible, coup par coup.",
  "Map of positions": "Carte des positions",
  "Every position, with a shortest route marked.":
    "Toutes les positions, avec un plus court chemin en évidence.",
  "The legend": "La légende",
  "The story of the 64 discs.": "L’histoire des 64 disques.",
  "Key facts": "À retenir",
  "A summary to revise from.": "Un résumé pour réviser.",
  "Discs to cut out": "Disques à découper",
  "A mat and discs, on a page of their own.": "Un plateau et des disques, sur une page à part.",
  "Graph of the moves": "Graphique des coups",
  "The fewest moves against the number of discs.":
    "Le minimum de coups en fonction du nombre de disques.",
  "The program": "Le programme",
  "The recursive program, in your programming language.":
    "Le programme récursif, dans votre langage de programmation.",
  "Tree of calls": "Arbre des appels",
  "Every call that the recursive program makes.": "Tous les appels que fait le programme récursif.",
  "Counting in binary": "Compter en binaire",
  "How a move's number tells you its disc.": "Comment le numéro d’un coup indique son disque.",

  // Keys that only the text has
  "The spec format. The default is 1.": "Le format du fichier. Par défaut, 1.",
  "Puzzles and panels, in order.": "Les questions et les encadrés, dans l’ordre.",
  "Questions about this entry's game, lettered (a), (b) and so on.":
    "Des sous-questions (a), (b), etc., sur un même jeu.",
  "What the puzzle asks.": "Le type de question.",
  "A ready-made panel.": "Un encadré tout prêt.",

  // Words that a sheet starts with
  "Tower of Hanoi": "Les tours de Hanoï",
  "Find the pattern": "À la recherche d’une régularité",
  "Work in pairs.": "Travail en binôme.",
  "Explain how to move the largest disc.": "Expliquer comment déplacer le plus grand disque.",

  // Lessons
  "From a table to a formula, a graph and the 64-disc legend.":
    "Du tableau à la formule, au graphique et à la légende des 64 disques.",
  "First steps": "Premiers pas",
  "Large type, and a puzzle to cut out.": "De gros caractères et un jeu à découper.",
  "Other rules": "D’autres règles",
  "Four pegs, and games in which some moves are forbidden.":
    "Quatre tiges, et des jeux où certains coups sont interdits.",
  "Class quiz": "Interrogation",
  "Five questions that are different for every pupil.":
    "Cinq questions, différentes pour chaque élève.",
  Recurrences: "Suites récurrentes",
  "Forming them, solving them, and proof by induction.":
    "Les établir, les résoudre, et démontrer par récurrence.",
  Recursion: "Récursivité",
  "Tracing a program with its tree of calls and its stack, and counting what it costs.":
    "Suivre un programme avec son arbre d’appels et sa pile, et calculer son coût.",
  "Self-study guide": "Guide de travail autonome",
  "The method, some puzzles and a summary, best made as a handout.":
    "La méthode, quelques problèmes et un résumé ; idéal en fiche de cours.",
  "Five classic questions": "Cinq questions classiques",
  "The fewest moves, which disc moves when, and how long it takes.":
    "Le minimum de coups, quel disque bouge quand, et le temps que cela prend.",
  Starter: "Pour commencer",
  "A short sheet to make your own.": "Une courte fiche à personnaliser.",
  "Strategy and mistakes": "Stratégie et erreurs",
  "How to play perfectly, and how games go wrong.":
    "Comment jouer parfaitement, et comment une partie déraille.",
  "A problem set": "Feuille d’exercices",
  "Recurrences, the graph of positions, and the Frame–Stewart method.":
    "Récurrences, graphe des positions et méthode de Frame-Stewart.",
};
