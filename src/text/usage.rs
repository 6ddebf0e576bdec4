//! What `--help` prints, for the game and for each command.

catalogue! {
    usage() =>
"tapicu: dominó y cuatro en raya en la terminal.

Uso: tapicu [OPCIONES]

--data-dir DIR
  carpeta de score.dat y las partidas (si falta, TAPICU_DATA_DIR o la actual)
--seed N
  la misma semilla repite los repartos y las jugadas
--lang es|en
  idioma de las pantallas (--lang en: English)
--level easy|normal|hard
  nivel de la máquina
--color auto|always|never
  cuándo usar color
--help, --version

Órdenes (tapicu ORDEN --help): solve, book, prove, duel, arena, calibrate, tune",
"tapicu: dominoes and four in a row in the terminal.

Usage: tapicu [OPTIONS]

--data-dir DIR
  the folder of score.dat and the games (else TAPICU_DATA_DIR, or this one)
--seed N
  the same seed repeats the deals and the moves
--lang es|en
  the language of the screens
--level easy|normal|hard
  the machine's level
--color auto|always|never
  when to use colour
--help, --version

Commands (tapicu NAME --help): solve, book, prove, duel, arena, calibrate, tune";

    solve_usage() =>
"Uso: tapicu solve [OPCIONES]

Lee una posición de cuatro en raya por línea, escrita como sus columnas (1-6).
Escribe su valor exacto para quien mueve: 0 es empate, y más de 0, victoria.

-a, --analyze
  un valor por columna; -1000 si está llena
-w, --weak
  solo el resultado: 1, 0 o -1
--table-mb N
  memoria de la tabla, en MB (64)",
"Usage: tapicu solve [OPTIONS]

Reads a position of four in a row a line, written as its columns (1-6).
Prints its exact score for the side to move: 0 is a draw, and above 0 a win.

-a, --analyze
  a score for each column; -1000 if it is full
-w, --weak
  only the outcome: 1, 0 or -1
--table-mb N
  the table's memory, in MB (64)";

    book_usage() =>
"Uso: tapicu book [OPCIONES]

Reconstruye el libro de aperturas. Si se interrumpe, sigue donde iba.

--out ARCHIVO
  dónde escribirlo (book.bin)
--table-mb N
  memoria de la tabla, en MB (256)",
"Usage: tapicu book [OPTIONS]

Rebuilds the opening book. If stopped, it goes on where it was.

--out FILE
  where to write it (book.bin)
--table-mb N
  the table's memory, in MB (256)";

    prove_usage() =>
"Uso: tapicu prove [OPCIONES]

Comprueba el libro de aperturas entero, y que el nivel difícil gana al dejarlo.

--games N
  salidas que se juegan hasta el final; se resuelven 100 por cada una (200)
--seed N
  semilla que las elige (1)",
"Usage: tapicu prove [OPTIONS]

Checks the whole opening book, and that the hard level wins on leaving it.

--games N
  exits that are played to the end; 100 are solved for each (200)
--seed N
  the seed that chooses them (1)";

    duel_usage() =>
"Uso: tapicu duel [OPCIONES]

Enfrenta entre sí a los tres niveles de cuatro en raya.

--ladder
  en su lugar, cada peldaño contra el anterior, y jugadores simulados
--advice
  en su lugar, cuánto demuestran y cuánto tardan la pista y el repaso
--games N
  partidas por pareja (10; 400 con --ladder; 48 en total con --advice)
--seed N
  semilla de las jugadas (1)",
"Usage: tapicu duel [OPTIONS]

Plays the three levels of four in a row against each other.

--ladder
  instead, each rung against the one below, and scripted players
--advice
  instead, how much the hint and the review prove, and how long they take
--games N
  games for each pair (10; 400 with --ladder; 48 in all with --advice)
--seed N
  the seed of the moves (1)";

    arena_usage(rivals: &str) =>
"Uso: tapicu arena [OPCIONES]

Mide la máquina de dominó, que juega en segundo lugar, contra cada rival.
{rivals}

--level easy|normal|hard
  nivel que se mide (hard)
--against RIVAL
  se puede repetir (random, heaviest y heuristic)
--baseline RIVAL
  con quién comparar a la máquina, en los mismos repartos
--match
  partidas a 100; sin --baseline, la compara con jugar cada mano solo a ganarla
--curve
  añade su puntuación tras ver 0, 3, 10 y 20 partidas del rival
--games N
  partidas por rival (300; con --match, 50)
--seed N
  semilla de los repartos (1)",
"Usage: tapicu arena [OPTIONS]

Measures the domino machine, seated second, against each rival.
{rivals}

--level easy|normal|hard
  the level to measure (hard)
--against RIVAL
  may be repeated (random, heaviest and heuristic)
--baseline RIVAL
  whom to compare the machine with, on the same deals
--match
  matches to 100; without --baseline, compared with playing only to win hands
--curve
  adds its score after seeing 0, 3, 10 and 20 of the rival's games
--games N
  games for each rival (300; with --match, 50)
--seed N
  the seed of the deals (1)";

    calibrate_usage(rivals: &str) =>
"Uso: tapicu calibrate [OPCIONES]

Compara las probabilidades de la pista de dominó con los resultados.
{rivals}

--against RIVAL
  contra quién se juega (assumed)
--match
  partidas a 100
--games N
  partidas (300; con --match, 50)
--seed N
  semilla de los repartos (1)",
"Usage: tapicu calibrate [OPTIONS]

Compares the chances of the domino hint with the results.
{rivals}

--against RIVAL
  whom to play against (assumed)
--match
  matches to 100
--games N
  games (300; with --match, 50)
--seed N
  the seed of the deals (1)";

    tune_usage() =>
"Uso: tapicu tune [OPCIONES]

Entrena la red de la máquina de dominó haciéndola jugar contra sí misma.

--out ARCHIVO
  dónde escribirla (policy.bin)
--steps N
  pasos de entrenamiento (8000)
--seed N
  semilla de los repartos (1)",
"Usage: tapicu tune [OPTIONS]

Trains the domino machine's network by having it play itself.

--out FILE
  where to write it (policy.bin)
--steps N
  steps of training (8000)
--seed N
  the seed of the deals (1)";

    rivals_usage() =>
        "RIVAL es un nivel, random, heaviest, heuristic, blocker, follower, assumed, \
         network, changing, hand-by-hand, points-only o forgetful.",
        "A RIVAL is a level, random, heaviest, heuristic, blocker, follower, assumed, \
         network, changing, hand-by-hand, points-only or forgetful.";
    threads_usage() =>
        "--threads N\n  hilos (uno por núcleo)", "--threads N\n  threads (one for each core)";
}
