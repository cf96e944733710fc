import type { Words } from "../en/index.ts";

export const engine: Words["engine"] = {
  // The whole sheet
  Title: "Título",
  "Line under the title": "Línea bajo el título",
  Instructions: "Instrucciones",
  "Pupils' age": "Edad del alumnado",
  "Under 11 gets simple wording, and 18 or more gets formal solutions.":
    "Con menos de 11 años, el lenguaje es sencillo; con 18 o más, las soluciones son formales.",
  "School logo": "Logotipo del centro",
  Language: "Idioma",
  "Programming language": "Lenguaje de programación",
  "For the questions and panels that print the recursive program.":
    "Para las preguntas y los recuadros que muestran el programa recursivo.",
  Paper: "Papel",
  "Text size": "Tamaño de letra",
  "In points.": "En puntos.",
  Font: "Fuente",
  "Lines for the name and date": "Líneas para el nombre y la fecha",
  "Show marks": "Mostrar los puntos",
  "Fit on this many pages": "Ajustar a este número de páginas",
  "Gaps, pictures and working space shrink to fit. The text never does.":
    "Los huecos, las figuras y el espacio de trabajo se reducen para caber. El texto, nunca.",
  Columns: "Columnas",
  Margins: "Márgenes",
  "The rules at the top": "Las reglas al principio",
  "A question's extra rule is always printed.":
    "La regla adicional de una pregunta se imprime siempre.",
  "Above the title": "Encima del título",
  "A picture by itself becomes a letterhead, as wide as the page's text.":
    "Una imagen sola se convierte en membrete, tan ancho como el texto de la página.",
  "At the foot of every page": "Al pie de cada página",
  "Lines to fill in": "Líneas para rellenar",
  "Without any, they are Name and Date.": "Si no hay ninguna, son Nombre y Fecha.",
  "Coloured discs": "Discos de colores",
  "They stay distinct on a black-and-white copy, and to colour-blind pupils.":
    "Se distinguen también en una copia en blanco y negro y con daltonismo.",
  "Names of the pegs": "Nombres de las varillas",
  "From the left.": "De izquierda a derecha.",
  "Word for the random numbers": "Palabra para los números al azar",
  "The same word always gives the same numbers.": "La misma palabra da siempre los mismos números.",
  "Different versions": "Versiones distintas",

  // The game
  Discs: "Discos",
  Pegs: "Varillas",
  Rules: "Reglas",
  "Neighbours only: to a peg beside it. One way round: to the next peg, and from the last back to A.":
    "Varillas vecinas: solo a una varilla contigua. Sentido único: a la varilla siguiente, y de la última a A.",
  Start: "Inicio",
  Goal: "Meta",
  "Moves needed": "Movimientos necesarios",
  "Keeps a random start to about the same amount of work for everyone.":
    "Hace que un inicio al azar suponga un trabajo parecido para todo el mundo.",

  // Every question
  "Your own wording": "Tu propio enunciado",
  "Your own opening words": "Tu propia introducción",
  "Your own worked solution": "Tu propia solución paso a paso",
  "Your own mark scheme": "Tus propios criterios de corrección",
  Hint: "Pista",
  "Your answer": "Tu respuesta",
  "You are told if it is not the checked answer. It is cleared when the puzzle changes.":
    "Se te avisa si no coincide con la respuesta comprobada. Se borra cuando cambia el problema.",
  "It goes in the key as you write it, and is not checked.":
    "Va al solucionario tal como la escribas, y no se comprueba.",
  Marks: "Puntos",
  "Lines for working": "Líneas para el desarrollo",
  "Working space": "Espacio de trabajo",
  "Picture of the pegs": "Figura de las varillas",
  "Multiple choice": "Opción múltiple",
  "How many options to offer.": "Cuántas opciones ofrecer.",
  "How many of these": "Cuántas de este tipo",
  "Each has different numbers, so something must be random.":
    "Cada una tiene números distintos, así que algo debe ser al azar.",
  "Lucky word": "Palabra de la suerte",
  "Each word gives this question different random numbers.":
    "Cada palabra da a esta pregunta otros números al azar.",
  "Only for these groups": "Solo para estos grupos",
  "Groups come from your class list.": "Los grupos vienen de tu lista de clase.",
  "May give away another answer": "Puede revelar otra respuesta",

  // The kinds' own settings
  "Which move": "Qué movimiento",
  "After move": "Tras el movimiento",
  "Which disc": "Qué disco",
  "Levels filled in": "Niveles ya completados",
  "Answer in": "Unidad de la respuesta",
  "A formula for": "Qué cuenta la fórmula",
  "The game": "La partida",
  "Moves allowed": "Movimientos permitidos",
  "Time allowed": "Tiempo permitido",
  "In place of moves.": "En lugar de los movimientos.",
  "Moves to judge": "Movimientos que valorar",
  "Position to ask about": "Posición por la que se pregunta",
  "Tallest tower in the table": "Torre más alta de la tabla",
  "Answers filled in": "Respuestas ya completadas",
  "Tallest tower on the graph": "Torre más alta de la gráfica",
  "Moves for each square": "Movimientos por cuadro",
  "Numbers the upright axis. Without it, pupils choose their own scale.":
    "Gradúa el eje vertical. Sin esto, cada estudiante elige su escala.",
  "Discs in the base case": "Discos en el caso base",
  "Seconds for each move": "Segundos por movimiento",
  "Moves each second": "Movimientos por segundo",
  "In place of the seconds for each move.": "En lugar de los segundos por movimiento.",

  // The panels' settings
  "Your words": "Tu texto",
  "Start a new page": "Empezar una página nueva",
  "Your own heading": "Tu propio título",
  "Sets on the page": "Juegos por página",
  "Show only on": "Mostrar solo en",

  // Kinds of question
  "Fewest moves": "Mínimo de movimientos",
  "The fewest moves that solve the puzzle.": "El mínimo de movimientos que resuelve el juego.",
  "Best split, on more pegs": "Mejor reparto, con más varillas",
  "On four pegs or more, how many discs to set aside first.":
    "Con cuatro varillas o más, cuántos discos apartar primero.",
  "The call stack": "La pila de llamadas",
  "Which calls of the recursive program are open when a move is made.":
    "Qué llamadas del programa recursivo están activas al hacer un movimiento.",
  "The tree of calls": "El árbol de llamadas",
  "Complete the tree of the recursive program's calls.":
    "Completar el árbol de llamadas del programa recursivo.",
  "Count the calls": "Contar llamadas",
  "How many calls the recursive program makes.": "Cuántas llamadas hace el programa recursivo.",
  "Count the positions": "Contar posiciones",
  "How many legal positions there are.": "Cuántas posiciones válidas hay.",
  "Count the shortest solutions": "Contar las soluciones más cortas",
  "How many different shortest solutions there are.": "Cuántas soluciones mínimas distintas hay.",
  "Which disc moves?": "¿Qué disco se mueve?",
  "Which disc moves on a given move.": "Qué disco se mueve en un movimiento dado.",
  "How long it takes": "Cuánto se tarda",
  "How long the shortest solution takes at a steady pace.":
    "Cuánto dura la solución más corta a ritmo constante.",
  "Find the formula": "Hallar la fórmula",
  "A formula in n for the moves, the smallest disc's moves or the positions.":
    "Una fórmula en n para los movimientos, los del disco menor o las posiciones.",
  "Find the mistake": "Encontrar el error",
  "The first move of a game that fails to bring the goal closer, and the moves wasted.":
    "El primer movimiento de una partida que no acerca a la meta, y los movimientos perdidos.",
  "Tallest tower": "La torre más alta",
  "The most discs that can be moved within a number of moves or a time.":
    "El máximo de discos que se pueden mover con ciertos movimientos o en cierto tiempo.",
  "Is this move allowed?": "¿Está permitido este movimiento?",
  "Whether a move is allowed, and why.": "Si un movimiento está permitido, y por qué.",
  "List the moves": "Escribir los movimientos",
  "Write out a shortest solution.": "Escribir una de las soluciones más cortas.",
  "How often a disc moves": "Cuántas veces se mueve un disco",
  "How often a disc moves.": "Cuántas veces se mueve un disco.",
  "When does this happen?": "¿Cuándo ocurre esto?",
  "After which move a position appears, if ever.":
    "Tras qué movimiento aparece una posición, si es que aparece.",
  "Complete the table": "Completar la tabla",
  "Complete a table of the fewest moves.": "Completar una tabla del mínimo de movimientos.",
  "Best next move": "El mejor movimiento",
  "The best first move from the start.": "El mejor primer movimiento desde el inicio.",
  "One more disc": "Un disco más",
  "Told the fewest moves for a tower, find them for one more disc.":
    "Dado el mínimo de movimientos de una torre, hallarlo con un disco más.",
  "Your own question": "Tu propia pregunta",
  "Your own question, with your own answer, which is not checked.":
    "Tu propia pregunta, con tu propia respuesta, que no se comprueba.",
  "Plot the graph": "Representar la gráfica",
  "Plot the fewest moves against the number of discs.":
    "Representar el mínimo de movimientos según el número de discos.",
  "Draw the position": "Dibujar la posición",
  "Draw the pegs after a given move.": "Dibujar las varillas tras un movimiento dado.",
  "Scattered start": "Inicio con discos repartidos",
  "The fewest moves from a given position.": "El mínimo de movimientos desde una posición dada.",
  "Question with parts": "Pregunta con apartados",
  "Several questions, (a), (b) and so on, about one tower.":
    "Varias preguntas, (a), (b), etc., sobre una misma torre.",

  // Panels
  Heading: "Título de sección",
  "A heading over the questions that follow.": "Un título sobre las preguntas que siguen.",
  Note: "Nota",
  "Your own words and pictures.": "Tus propios textos e imágenes.",
  "New page": "Página nueva",
  "What follows starts on a new page.": "Lo que sigue empieza en una página nueva.",
  "The rules": "Reglas del juego",
  "The rules, here in place of at the top.": "Las reglas, aquí en vez de al principio.",
  "The three-step method": "El método de los tres pasos",
  "Move the smaller discs, then the largest, then the smaller ones again.":
    "Mover los discos menores, luego el mayor y otra vez los menores.",
  "Odd or even": "Pares e impares",
  "A method that tells you every move.": "Un método que indica cada movimiento.",
  "Common mistakes": "Errores frecuentes",
  "What wastes moves, and how to avoid it.": "Qué hace perder movimientos y cómo evitarlo.",
  "Table of moves": "Tabla de movimientos",
  "The fewest moves for each number of discs.":
    "El mínimo de movimientos para cada número de discos.",
  "A solution in pictures": "Una solución en imágenes",
  "A shortest solution, move by move.": "Una solución mínima, movimiento a movimiento.",
  "Map of positions": "Mapa de posiciones",
  "Every position, with a shortest route marked.":
    "Todas las posiciones, con un camino mínimo marcado.",
  "The legend": "La leyenda",
  "The story of the 64 discs.": "La historia de los 64 discos.",
  "Key facts": "Ideas clave",
  "A summary to revise from.": "Un resumen para repasar.",
  "Discs to cut out": "Discos recortables",
  "A mat and discs, on a page of their own.": "Un tapete y discos, en una página aparte.",
  "Graph of the moves": "Gráfica de los movimientos",
  "The fewest moves against the number of discs.":
    "El mínimo de movimientos según el número de discos.",
  "The program": "El programa",
  "The recursive program, in your programming language.":
    "El programa recursivo, en tu lenguaje de programación.",
  "Tree of calls": "Árbol de llamadas",
  "Every call that the recursive program makes.":
    "Todas las llamadas que hace el programa recursivo.",
  "Counting in binary": "Contar en binario",
  "How a move's number tells you its disc.": "Cómo el número de un movimiento indica su disco.",

  // Keys that only the text has
  "The spec format. The default is 1.": "El formato del archivo. Por defecto, 1.",
  "Puzzles and panels, in order.": "Las preguntas y los recuadros, en orden.",
  "Questions about this entry's game, lettered (a), (b) and so on.":
    "Apartados (a), (b), etc., sobre un mismo juego.",
  "What the puzzle asks.": "El tipo de pregunta.",
  "A ready-made panel.": "Un recuadro ya preparado.",

  // Words that a sheet starts with
  "Tower of Hanoi": "Torres de Hanói",
  "Find the pattern": "Busca el patrón",
  "Work in pairs.": "Trabajo en parejas.",
  "Explain how to move the largest disc.": "Explica cómo se mueve el disco mayor.",

  // Lessons
  "From a table to a formula, a graph and the 64-disc legend.":
    "De una tabla a una fórmula, una gráfica y la leyenda de los 64 discos.",
  "First steps": "Primeros pasos",
  "Large type, and a puzzle to cut out.": "Letra grande y un juego recortable.",
  "Other rules": "Otras reglas",
  "Four pegs, and games in which some moves are forbidden.":
    "Cuatro varillas y juegos en los que algunos movimientos están prohibidos.",
  "Class quiz": "Prueba de clase",
  "Five questions that are different for every pupil.":
    "Cinco preguntas, distintas para cada estudiante.",
  Recurrences: "Recurrencias",
  "Forming them, solving them, and proof by induction.":
    "Plantearlas, resolverlas y demostrar por inducción.",
  Recursion: "Recursividad",
  "Tracing a program with its tree of calls and its stack, and counting what it costs.":
    "Seguir un programa con su árbol de llamadas y su pila, y calcular su coste.",
  "Self-study guide": "Guía de estudio autónomo",
  "The method, some puzzles and a summary, best made as a handout.":
    "El método, algunos problemas y un resumen; mejor como material de apoyo.",
  "Five classic questions": "Cinco preguntas clásicas",
  "The fewest moves, which disc moves when, and how long it takes.":
    "El mínimo de movimientos, qué disco se mueve y cuándo, y cuánto se tarda.",
  Starter: "Para empezar",
  "A short sheet to make your own.": "Una ficha breve para adaptar a tu gusto.",
  "Strategy and mistakes": "Estrategia y errores",
  "How to play perfectly, and how games go wrong.":
    "Cómo jugar a la perfección y cómo se tuercen las partidas.",
  "A problem set": "Hoja de problemas",
  "Recurrences, the graph of positions, and the Frame–Stewart method.":
    "Recurrencias, el grafo de posiciones y el método de Frame-Stewart.",
};
