//! The command line: its help, its mistakes, and what `solve` says.

use super::{either, s};
use crate::common::{Mean, Timings};

catalogue! {
    about_tapicu() =>
        "Dominó y cuatro en raya en la terminal.",
        "Dominoes and four in a row in the terminal.";
    usage(command: &str) => "Uso: {command} [OPCIONES]", "Usage: {command} [OPTIONS]";
    command_list(names: &str) =>
        "Órdenes (tapicu ORDEN --help): {names}", "Commands (tapicu NAME --help): {names}";
    default_with(flag: &str, value: &str) => "con --{flag}, {value}", "with --{flag}, {value}";
    file_placeholder() => "ARCHIVO", "FILE";
    rival_list(names: &str) => "RIVAL es {names}.", "RIVAL is one of {names}.";

    data_dir_flag() =>
        "carpeta de score.dat y las partidas (si falta, TAPICU_DATA_DIR o la actual)",
        "the folder of score.dat and the games (else TAPICU_DATA_DIR, or this one)";
    seed_flag() =>
        "la misma semilla repite los repartos y las jugadas",
        "the same seed repeats the deals and the moves";
    lang_flag() => "idioma de las pantallas (--lang en: English)", "the language of the screens";
    level_flag() => "nivel de la máquina", "the machine's level";
    color_flag() => "cuándo usar color", "when to use colour";
    screen_reader_flag() =>
        "palabras en lugar de dibujos, para un lector de pantalla",
        "words in place of drawings, for a screen reader";
    help_flag() => "muestra esta ayuda", "shows this help";
    version_flag() => "muestra la versión", "shows the version";
    threads_flag() => "hilos (uno por núcleo)", "threads (one for each core)";
    table_flag() => "memoria de la tabla, en MB", "the table's memory, in MB";
    out_flag() => "dónde escribir el resultado", "where to write the result";

    about_solve() =>
        "Lee una posición de cuatro en raya por línea, escrita como sus columnas (1-6).\n\
         Escribe su valor exacto para quien mueve: 0 es empate, y más de 0, victoria.",
        "Reads one four-in-a-row position per line, written as its columns (1-6).\n\
         Prints its exact score for the side to move: 0 is a draw, and above 0 a win.";
    analyze_flag() =>
        "un valor por columna; -1000 si está llena", "a score for each column; -1000 if it is full";
    weak_flag() => "solo el resultado: 1, 0 o -1", "only the outcome: 1, 0 or -1";

    about_book() =>
        "Reconstruye el libro de aperturas. Si se interrumpe, sigue donde iba.",
        "Rebuilds the opening book. If stopped, it picks up where it left off.";

    about_prove() =>
        "Comprueba el libro de aperturas, y que el nivel difícil gana al salir de él.",
        "Checks the whole opening book, and that hard still wins once out of it.";
    exits_flag() =>
        "salidas que se juegan hasta el final; se resuelven 100 por cada una",
        "exits that are played to the end; 100 are solved for each";

    about_duel() =>
        "Enfrenta entre sí a los tres niveles de cuatro en raya.",
        "Plays the three levels of four in a row against each other.";
    ladder_flag() =>
        "en su lugar, cada peldaño contra el anterior, y jugadores simulados",
        "instead, each rung against the one below, and scripted players";
    advice_flag() =>
        "en su lugar, cuánto demuestran y cuánto tardan la pista y el repaso",
        "instead, how much the hint and the review prove, and how long they take";
    pupil_flag() =>
        "en su lugar, la puntuación de un alumno simulado tras cada lección",
        "instead, the score of a scripted pupil after each lesson";
    duel_games_flag() =>
        "partidas por pareja, o en total con --advice", "games for each pair, or in all with --advice";

    about_arena() =>
        "Mide la máquina de dominó, que juega en segundo lugar, contra cada rival.",
        "Measures the domino machine, seated second, against each opponent.";
    rivals_flag() => "se puede repetir", "may be repeated";
    baseline_flag() =>
        "con quién comparar a la máquina, en los mismos repartos",
        "a player to compare the machine with, on the same deals";
    arena_match_flag() =>
        "partidas a 100; sin --baseline, la compara con jugar cada mano solo a ganarla",
        "matches to 100; without --baseline, compared with playing only to win hands";
    curve_flag() =>
        "añade su puntuación tras ver 0, 3, 10 y 20 partidas del rival",
        "adds its score after seeing 0, 3, 10 and 20 of the opponent's games";
    shared_flag() =>
        "añade su puntuación si el rival se turna con este otro, con nombres y sin ellos",
        "adds its score if the opponent takes turns with this one, with names and without";
    games_flag() => "partidas por rival", "games per opponent";

    about_calibrate() =>
        "Compara las probabilidades de la pista de dominó con los resultados.",
        "Compares the chances of the domino hint with the results.";
    rival_flag() => "contra quién se juega", "the opponent";
    reasons_flag() =>
        "juzga a este jugador, y cuenta sus jugadas caras que tienen un principio",
        "judges this player, and counts the costly moves that have a principle";
    match_flag() => "partidas a 100", "matches to 100";
    fit_flag() =>
        "en su lugar, ajusta lo que la pista supone de cada uno de los tres niveles",
        "instead, fits what the hint assumes of each of the three levels";
    fit_out_flag() => "dónde escribe --fit", "where --fit writes";

    about_tune() =>
        "Entrena la red de la máquina de dominó haciéndola jugar contra sí misma.",
        "Trains the domino machine's network by having it play itself.";
    solver_flag() =>
        "en su lugar, ajusta el orden en que el solucionador prueba las jugadas",
        "instead, fits the order in which the solver tries moves";
    steps_flag() => "pasos de entrenamiento", "training steps";
}

catalogue! {
    bad_usage(cause: &str) => "tapicu: {cause} (ver --help)", "tapicu: {cause} (see --help)";
    unknown_argument(word: &str) => "argumento desconocido: {word}", "unknown argument: {word}";
    flag_not_for_command(flag: &str) =>
        "--{flag} es una opción de otra orden", "--{flag} belongs to another command";
    flag_needs_value(flag: &str) => "falta el valor de --{flag}", "--{flag} needs a value";
    flag_takes(flag: &str, words: &str) => "--{flag} admite {words}", "--{flag} takes {words}";
    flag_takes_number(flag: &str, least: u64, most: u64) =>
        "--{flag} admite un entero de {least} a {most}", "--{flag} takes a whole number from {least} to {most}";
    cannot_write_file(path: &str, cause: &str) =>
        "no se puede escribir {path}: {cause}", "cannot write {path}: {cause}";
    cannot_read_file(path: &str, cause: &str) =>
        "no se puede leer {path}: {cause}", "cannot read {path}: {cause}";
    file_written(path: &str, bytes: usize) =>
        ("Escrito {path} ({bytes} byte{}).", s(bytes)), ("Wrote {path} ({bytes} byte{}).", s(bytes));

    no_memory(megabytes: usize) =>
        "no hay memoria para una tabla de {megabytes} MB; prueba con un --table-mb menor",
        "there is no memory for a table of {megabytes} MB; try a smaller --table-mb";
    cannot_read_input(cause: &str) => "no se puede leer la entrada: {cause}", "cannot read the input: {cause}";
    cannot_write_output(cause: &str) =>
        "no se puede escribir la salida: {cause}", "cannot write the output: {cause}";
    bad_line(number: u64, cause: &str) => "línea {number}: {cause}", "line {number}: {cause}";
    input_is_utf16() =>
        "la entrada está en UTF-16; guárdala como UTF-8", "the input is in UTF-16; save it as UTF-8";
    lines_end_in_cr() =>
        "las líneas terminan solo en CR; guárdalas con LF o CRLF",
        "the lines end in CR alone; save them with LF or CRLF";
    moves_are_apart() =>
        "las jugadas van separadas, o las sigue un valor; escribe solo las columnas, juntas",
        "the moves are separated, or a score follows them; write only the columns, together";
    line_has_a_score() =>
        "la línea lleva un valor tras las jugadas; deja solo las jugadas",
        "the line has a score after its moves; leave only the moves";
    move_is_no_column(number: usize) =>
        "la jugada {number} no es una columna del 1 al 6", "move {number} is not a column from 1 to 6";
    move_in_full_column(number: usize, column: usize) =>
        "la jugada {number} va a la columna {column}, que está llena",
        "move {number} is in column {column}, which is full";
    move_after_the_end(number: usize) =>
        "la jugada {number} llega con la partida ya terminada", "move {number} comes after the game is over";
    already_won(number: usize) =>
        "la partida ya ha terminado: la jugada {number} hace cuatro en raya",
        "the game is over: move {number} makes four in a row";

    bad_draft(path: &str) =>
        "{path} no es un libro a medias válido; bórralo para empezar de cero",
        "{path} is not a valid unfinished book; delete it to start again";
    book_resumed(positions: usize) =>
        "Se reanuda. Posiciones que ya están en el libro: {positions}.",
        "Resuming. Positions already in the book: {positions}.";
    book_step(number: usize, positions: usize, stored: usize) =>
        "Jugada {number}. Posiciones por examinar: {positions}; en el libro: {stored}.",
        "Move {number}. Positions to look at: {positions}; in the book: {stored}.";
    solving() => "Resolviendo", "Solving";
    book_sound(positions: usize, discs: usize) =>
        "Pistas demostradas en todas sus columnas: las {positions} de hasta {discs} fichas.",
        "Hints proven for every column: all {positions} with up to {discs} discs.";
    book_unsound(positions: usize) =>
        "posiciones del libro que no concuerdan con sus jugadas: {positions}",
        "positions of the book that do not agree with their moves: {positions}";
    book_loses() => "el primer jugador puede ganar dentro del libro", "the first player can win inside the book";
    book_walked(moves: usize, exits: usize) =>
        "Jugadas en el libro: {moves}. Salidas: {exits}.", "Moves in the book: {moves}. Exits: {exits}.";
    exits_not_won(count: usize) =>
        ("{count} salida{} sin victoria demostrada", s(count)), ("{count} exit{} without a proven win", s(count));
    exits_won(checked: usize, most: u64) =>
        "Todas las salidas se ganan, según el libro.\n\
         Resueltas de nuevo: {checked}. Nodos de la más difícil: {most}.",
        "According to the book, every exit is won.\n\
         Solved again: {checked}. Nodes for the hardest: {most}.";
    exits_played(won: usize, games: usize, nodes: u64, ms: Timings) =>
        ("Ganadas hasta el final: {won} de {games}. Nodos de la jugada más difícil: {nodes}.\n\
          Por jugada: media {:.0} ms, p99 {:.0} ms, máximo {:.0} ms.", ms.mean, ms.p99, ms.max),
        ("Won to the end: {won} of {games}. Nodes for the hardest move: {nodes}.\n\
          Per move: mean {:.0} ms, p99 {:.0} ms, max {:.0} ms.", ms.mean, ms.p99, ms.max);
    games(count: usize) => ("{count} partida{}", s(count)), ("{count} game{}", s(count));
    matches(count: usize) =>
        ("{count} partida{} a 100", s(count)), ("{count} match{} to 100", either(count == 1, "", "es"));
    slowest(ms: Timings) =>
        ("p99 {:.0} ms, máximo {:.0} ms", ms.p99, ms.max), ("p99 {:.0} ms, max {:.0} ms", ms.p99, ms.max);
    duel_title(games: &str, seed: u64) =>
        "{games} por pareja; semilla {seed}.\n\
         Primero, segundo, victorias-empates-derrotas del primero y tiempo del más fuerte",
        "{games} per pair; seed {seed}.\n\
         First, second, the first's wins-draws-losses, and the stronger one's time";

    ladder_title(games: &str, seed: u64) =>
        "{games} por fila, empezando por turnos; semilla {seed}.\n\
         Puntuación del primero (un empate vale medio) con su intervalo del 95%:",
        "{games} per row, opening in turn; seed {seed}.\n\
         The score of the first named (a draw is half a win) with its 95% interval:";
    climbing() => "Subiendo la escalera", "Climbing the ladder";
    climb_row(script: &str, score: Mean, rung: f64) =>
        "{script:<18} {score}   peldaño medio {rung:.1}", "{script:<18} {score}   mean rung {rung:.1}";
    advice_title(games: &str, seed: u64, discs: usize) =>
        "{games} entre peldaños vecinos; pistas desde {discs} fichas; semilla {seed}.",
        "{games} between neighbouring rungs; hints from {discs} discs on; seed {seed}.";
    hints() => "Pistas", "Hints";
    reviews() => "Repasos", "Reviews";
    advice_row(name: &str, proven: usize, all: usize) =>
        "{name} sin estimaciones: {proven} de {all}", "{name} with no estimate: {proven} of {all}";

    losses_with_a_mistake(script: &str, near: usize, any: usize, all: usize) =>
        "{script:<10} {all} derrotas ante normal: {any} con algún fallo, {near} con uno cercano",
        "{script:<10} {all} losses to normal: {any} with a mistake, {near} with a near one";

    pupil_title(rival: &str, games: &str, seed: u64) =>
        "Alumno, que empieza, contra {rival}; {games} por fila; semilla {seed}.\n\
         Puntuación tras cada lección, y lo que gana con ella, con intervalos del 95%:",
        "The pupil, moving first, against {rival}; {games} per row; seed {seed}.\n\
         Its score after each lesson, and what that lesson adds, with 95% intervals:";

    playing(one: &str, other: &str) => "{one} contra {other}", "{one} against {other}";
    tuning() => "Entrenando", "Tuning";
    arena_title(level: &str, games: &str, seed: u64) =>
        "Nivel {level}, en segundo lugar; {games} por rival; semilla {seed}.\n\
         Puntuación (un empate vale medio) con su intervalo del 95%, y ms por decisión:",
        "On {level}, seated second; {games} per opponent; seed {seed}.\n\
         Score (a draw is half a win) with its 95% interval, and ms per decision:";
    arena_match_title(level: &str, matches: &str, seed: u64) =>
        "Nivel {level}; {matches} por rival; semilla {seed}.\n\
         Partidas ganadas, con su intervalo del 95%, y ms por decisión:",
        "On {level}; {matches} per opponent; seed {seed}.\n\
         Matches won, with their 95% interval, and ms per decision:";
    arena_row(rival: &str, score: Mean, ms: Timings) =>
        ("{rival:<10} {score}   media {:.2} ms, p99 {:.1} ms, máximo {:.1} ms", ms.mean, ms.p99, ms.max),
        ("{rival:<10} {score}   mean {:.2} ms, p99 {:.1} ms, max {:.1} ms", ms.mean, ms.p99, ms.max);
    arena_baseline(player: &str, score: Mean, gain: Mean) =>
        "  {player}, con los mismos repartos: {score}; diferencia {gain}",
        "  {player}, on the same deals: {score}; difference {gain}";
    arena_curve_row(seen: usize, score: Mean, gain: Mean) =>
        "  tras ver {seen:2} partidas: {score}; ganancia {gain}",
        "  after seeing {seen:2} games: {score}; gain {gain}";
    arena_shared_row(other: &str, has_names: bool, score: Mean, gain: Mean) =>
        ("  turnándose con {other}, {} nombres: {score}; diferencia {gain}", either(has_names, "con", "sin")),
        ("  in turns with {other}, {} names: {score}; difference {gain}", either(has_names, "with", "without"));
    first_moves(row: &str) => "Primeras jugadas: {row}", "First moves: {row}";
    all_moves(row: &str) => "Todas:            {row}", "All moves:   {row}";
    calibration_title(rival: &str, games: &str, seed: u64) =>
        "Siguiendo la pista contra {rival}; {games}; semilla {seed}.",
        "Following the hint against {rival}; {games}; seed {seed}.";
    reasons_title(players: &str, games: &str, seed: u64) =>
        "Motivos en {players}; {games}; semilla {seed}.", "Reasons in {players}; {games}; seed {seed}.";
    costly_with_a_principle(explained: usize, all: usize) =>
        "Jugadas que cuestan 10 puntos o más, con un principio: {explained} de {all}",
        "Moves that cost 10 points or more, with a principle: {explained} of {all}";
    calibration_row(rated: f64, won: Mean, moves: usize) =>
        ("estimado {rated:5.1}%   real {won}   {moves} jugada{}", s(moves)),
        ("rated {rated:5.1}%   won {won}   {moves} move{}", s(moves));
}

impl super::Lang {
    /// The pupil's `points` after a lesson, beside those `before` it in games with the same seeds.
    pub fn pupil_row(self, lesson: Option<&str>, points: &[f64], before: &[f64]) -> String {
        let gain = Mean::of(points.iter().zip(before).map(|(now, before)| now - before));
        let score = Mean::of(points.iter().copied());
        lesson.map_or(format!("{:<12} {score}", "-"), |it| format!("{it:<12} {score}   {gain}"))
    }
}
