//! What `--help` says of each command and of each flag. The defaults are added by `cli`.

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
