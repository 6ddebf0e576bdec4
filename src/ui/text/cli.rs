//! The command line: its help, its mistakes, and what `solve` says. The other commands are for
//! maintainers, and have their English beside their code.

catalogue! {
    about_tapicu() =>
        "Dominó y cuatro en raya en la terminal.",
        "Dominoes and four in a row in the terminal.";
    usage(command: &str) => "Uso: {command} [OPCIONES]", "Usage: {command} [OPTIONS]";
    command_list(names: &str) =>
        "Órdenes (tapicu ORDEN --help): {names}", "Commands (tapicu NAME --help): {names}";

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

    about_solve() =>
        "Lee una posición de cuatro en raya por línea, escrita como sus columnas (1-6).\n\
         Escribe su valor exacto para quien mueve: 0 es empate, y más de 0, victoria.",
        "Reads one four-in-a-row position per line, written as its columns (1-6).\n\
         Prints its exact score for the side to move: 0 is a draw, and above 0 a win.";
    analyze_flag() =>
        "un valor por columna; -1000 si está llena", "a score for each column; -1000 if it is full";
    weak_flag() => "solo el resultado: 1, 0 o -1", "only the outcome: 1, 0 or -1";

    bad_usage(cause: &str) => "tapicu: {cause} (ver --help)", "tapicu: {cause} (see --help)";
    unknown_argument(word: &str) => "argumento desconocido: {word}", "unknown argument: {word}";
    flag_not_for_command(flag: &str) =>
        "--{flag} es una opción de otra orden", "--{flag} belongs to another command";
    flag_needs_value(flag: &str) => "falta el valor de --{flag}", "--{flag} needs a value";
    flag_takes(flag: &str, words: &str) => "--{flag} admite {words}", "--{flag} takes {words}";
    flag_takes_number(flag: &str, least: u64, most: u64) =>
        "--{flag} admite un entero de {least} a {most}", "--{flag} takes a whole number from {least} to {most}";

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
}
