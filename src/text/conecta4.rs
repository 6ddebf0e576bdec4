//! The screens of four in a row.

use super::{if_saved, s};

catalogue! {
    conecta4_title() => "Cuatro en raya", "Four in a row";
    conecta4_menu() =>
        "A. Crear una partida nueva\n\
         B. Recuperar una partida anterior\n\
         C. Mostrar el contenido del tablero en un momento del juego\n\
         D. Solicitar el siguiente movimiento a un jugador y colocar la ficha\n\
         E. Comprobar si ha terminado la partida y mostrar quién ha ganado\n\
         F. Finalizar el juego\n\
         G. Jugar contra la máquina\n\
         H. Pista\n\
         I. Deshacer\n\
         V. Volver al menú principal",
        "A. Start a new game\n\
         B. Restore an earlier game\n\
         C. Show the board\n\
         D. Ask a player for the next move and drop the disc\n\
         E. Check whether the game is over and show who has won\n\
         F. End the game\n\
         G. Play against the machine\n\
         H. Hint\n\
         I. Undo\n\
         V. Back to the main menu";
    key_bar(hint_and_undo: &str) =>
        "A nueva   B recuperar   C tablero   D mover   E comprobar   F finalizar\n\
         G contra la máquina   {hint_and_undo}V volver   ? ayuda",
        "A new   B restore   C board   D move   E check   F end\n\
         G against the machine   {hint_and_undo}V back   ? help";
    hint_key() => "H pista   ", "H hint   ";
    undo_key() => "I deshacer   ", "I undo   ";
    conecta4_help(saved: bool) =>
        ("\nPor turnos, cada jugador deja caer una ficha en una columna.\n\
          Gana quien alinea cuatro en horizontal, vertical o diagonal.\n\
          Si antes se llena el tablero, hay empate.\n\
          Para jugar basta con escribir el número de la columna, del 1 al 6.\n\
          A es para dos personas; con B copias una partida casilla por casilla.\n\
          {} Con F o salir cierras el programa.\n\
          Ganar a la máquina con ayuda de H o de I no puntúa.\n",
          if_saved(saved, "La partida se guarda tras cada jugada.", "Esta partida no se guarda.")),
        ("\nIn turn, each player drops a disc into a column.\n\
          The first to line up four, across, up or diagonally, wins.\n\
          If the board fills up first, it is a draw.\n\
          To move, just type the column's number, from 1 to 6.\n\
          A is for two people; with B you copy a game in, cell by cell.\n\
          {} F or quit closes the program.\n\
          Beating the machine with the help of H or I is not scored.\n",
          if_saved(saved, "The game is saved after every move.", "This game is not saved."));
    column_or_option() => "Columna (1-6) u opción", "Column (1-6) or option";
    column_or_letter() =>
        "una columna (1-6), una letra de la A a la I, V", "a column (1-6), a letter from A to I, V";
    a_letter() => "una letra de la A a la I, V", "a letter from A to I, V";
    no_game() =>
        "no hay ninguna partida. Crea una con A, recupera una con B o juega contra la máquina \
         con G.",
        "there is no game. Start one with A, restore one with B, or play the machine with G.";
    game_is_over() => "la partida ya ha terminado.", "the game is already over.";
    start_another() =>
        "la partida ya ha terminado. Empieza otra con A, B o G.",
        "the game is already over. Start another with A, B or G.";
    cancelled() => "Cancelado: no ha cambiado nada.", "Cancelled: nothing has changed.";

    colours(black: &str, white: &str) =>
        "x negras: {black}   o blancas: {white}", "x black: {black}   o white: {white}";
    turn_of(name: &str, disc: char) => "Turno de {name} ({disc}).", "Turn: {name} ({disc}).";
    either_may_open() => "Con D pueden empezar las blancas.", "With D, white may start instead.";
    last_disc(disc: char, column: usize, row: usize) =>
        "Última ficha: {disc} en la columna {column}, fila {row}.",
        "Last disc: {disc} in column {column}, row {row}.";
    machine_drops(column: usize) =>
        "La máquina juega en la columna {column}.", "The machine plays in column {column}.";
    not_finished() => "La partida no ha terminado", "The game is not over";
    board_is_full() =>
        "El tablero está lleno y nadie tiene cuatro en raya.",
        "The board is full and nobody has four in a row.";
    winning_line(cells: &str) =>
        "Línea ganadora (columna, fila): {cells}", "Winning line (column, row): {cells}";
    both_won() =>
        "Los dos jugadores tienen cuatro en raya (columna, fila):",
        "Both players have four in a row (column, row):";
    unscored_already_over() =>
        "No puntúa: el tablero se recuperó ya terminado.",
        "Not scored: the board was restored already over.";
    unscored_impossible() =>
        "No puntúa: a ese tablero no se llega jugando por turnos.",
        "Not scored: taking turns cannot give the board that was restored.";
    unscored_helped() => "No puntúa: has ganado con ayuda.", "Not scored: you won with help.";

    black_name_prompt() => "Nombre del jugador 1 (x, negras)", "Name of player 1 (x, black)";
    white_name_prompt() => "Nombre del jugador 2 (o, blancas)", "Name of player 2 (o, white)";
    your_name_prompt() => "Tu nombre", "Your name";
    default_name(number: usize) => "Jugador {number}", "Player {number}";
    name_help(most: usize) =>
        "Escribe un nombre de hasta {most} caracteres; con él figurarás en Score.\n\
         Pulsa Enter para usar el que va entre corchetes, o escribe cancelar para salir.",
        "Type a name of up to {most} characters; Score will list you under it.\n\
         Press Enter to take the one in brackets, or type cancel to leave.";
    name_too_long(most: usize) =>
        "el nombre pasa de {most} caracteres. Escribe uno más corto.",
        "the name is over {most} characters. Type a shorter one.";
    name_blank() =>
        "el nombre no tiene ningún carácter visible. Escribe otro.",
        "the name has no visible character. Type another.";
    name_control() =>
        "el nombre lleva caracteres de control o invisibles. Escríbelo sin ellos.",
        "the name has control or invisible characters. Type it without them.";
    name_bracket() =>
        "el nombre no puede llevar el signo «>». Escríbelo sin él.",
        "a name cannot hold the sign \">\". Type it without.";
    name_digits() =>
        "el nombre no puede ser solo cifras. Añade alguna letra.",
        "a name cannot be digits alone. Add a letter.";
    name_reserved() =>
        "esa palabra está reservada para el juego. Escribe otro nombre.",
        "that word is kept for the game. Type another name.";
    name_machine() =>
        "ese es el nombre de la máquina. Escribe otro.", "that is the machine's name. Type another.";
    name_taken() =>
        "ese nombre ya lo tiene el otro jugador. Escribe uno distinto.",
        "the other player has that name. Type a different one.";
    starters() =>
        "1. Empiezas tú   2. Empieza la máquina", "1. You start   2. The machine starts";
    starter_prompt() => "¿Quién empieza?", "Who starts?";
    starter_help() =>
        "Quien empieza lleva las negras (x). Escribe 1, 2 o cancelar.",
        "Whoever starts has black (x). Type 1, 2 or cancel.";
    unbeatable_warning() =>
        "Ojo: en el nivel 3 la máquina es invencible cuando mueve en segundo lugar.",
        "Beware: at level 3 the machine cannot be beaten when it moves second.";
    conecta4_levels_help() =>
        "En fácil, la máquina se despista. En normal, ve unas pocas jugadas por delante.\n\
         En difícil, calcula hasta el final: solo puedes ganarle si empieza ella.",
        "On easy, the machine is careless. On normal, it sees a few moves ahead.\n\
         On hard, it reckons to the end: you can beat it only when it starts.";
    old_game_kept() =>
        "La partida anterior quedó a medias: escribe I antes de mover para recuperarla.",
        "The previous game was unfinished: type I before you move to bring it back.";
    old_game_is_back() => "Vuelves a la partida anterior.", "The previous game is back.";

    restore_help() =>
        "Copia el tablero casilla por casilla: columnas 1 a 6, cada una de abajo arriba.\n\
         Escribe x (negra) u o (blanca). Con v (vacía) o Enter pasas a la otra columna.\n\
         Con < retrocedes una casilla; con cancelar sales sin cambiar nada.",
        "Copy the board cell by cell: columns 1 to 6, each from the bottom up.\n\
         Type x (black) or o (white). With v (empty) or Enter you go to the next column.\n\
         With < you step back one cell; with cancel you leave with nothing changed.";
    cell_prompt(column: usize, row: usize) =>
        "Columna {column}, fila {row} (x, o, v)", "Column {column}, row {row} (x, o, v)";
    empty_cell() => "vacía", "empty";
    not_a_cell() =>
        "eso no es una casilla. Escribe x, o, v (vacía), < o cancelar.",
        "that is not a cell. Type x, o, v (empty), < or cancel.";
    no_earlier_cell() =>
        "esta es la primera casilla. Escribe x, o, v (vacía) o cancelar.",
        "this is the first cell. Type x, o, v (empty) or cancel.";
    unbalanced_warning(black: usize, white: usize) =>
        ("Aviso: hay {black} negra{} y {white} blanca{}, y jugando por turnos la diferencia nunca \
          pasa de una ficha. La partida se conserva, pero no puntúa.", s(black), s(white)),
        ("Warning: there {} {black} black disc{} and {white} white, and taking turns never gives a \
          difference of more than one. The game is kept, but not scored.",
          if black == 1 { "is" } else { "are" }, s(black));
    both_won_warning() =>
        "Aviso: los dos colores tienen cuatro en raya, algo imposible jugando por turnos. La \
         partida se conserva, pero no puntúa.",
        "Warning: both colours have four in a row, which taking turns cannot give. The game is \
         kept, but not scored.";

    player_prompt() => "Jugador (1, 2, x, o, el color o el nombre)", "Player (1, 2, x, o, colour or name)";
    player_help() =>
        "Indica quién mueve: 1, x o negras; 2, o o blancas; o su nombre.\n\
         Pulsa Enter para que mueva quien tiene el turno, o escribe cancelar para salir.",
        "Say who moves: 1, x or black; 2, o or white; or the player's name.\n\
         Press Enter for the one on turn, or type cancel to leave.";
    no_such_player() =>
        "ese jugador no está en la partida. Escribe 1, 2, su nombre o cancelar.",
        "that player is not in this game. Type 1, 2, a player's name or cancel.";
    not_on_turn(name: &str, disc: char) =>
        "es el turno de {name}. Escribe {disc} o pulsa Enter.",
        "the turn belongs to {name}. Type {disc} or press Enter.";
    column_prompt(disc: char) => "Columna para {disc} (1-6)", "Column for {disc} (1-6)";
    column_help() =>
        "La ficha cae hasta la primera fila libre. Escribe del 1 al 6, o cancelar.",
        "The disc falls to the lowest free row. Type 1 to 6, or cancel.";
    no_such_column() =>
        "esa columna no existe. Escribe un número del 1 al 6.",
        "there is no such column. Type a number from 1 to 6.";
    full_column(column: usize, open: &str) =>
        "la columna {column} está llena. Escribe {open}.", "column {column} is full. Type {open}.";
    nothing_to_undo() =>
        "no hay ninguna jugada que deshacer. Escribe una columna para jugar.",
        "there is no move to undo. Type a column to play.";
    undone(discs: usize) =>
        ("Deshecho: se retira{} {discs} ficha{}.", if discs == 1 { "" } else { "n" }, s(discs)),
        ("Undone: {discs} disc{} taken back.", s(discs));
    help_forfeits_win() =>
        "Si ganas esta partida, ya no puntuará.", "If you win this game, it will no longer be scored.";
    confirm_finish() => "¿Quieres terminar y salir del programa? (s/n)", "End and leave the program? (y/n)";
    finish_help(saved: bool) =>
        ("Con s se cierra el programa; la partida {}. Con n vuelves al menú.",
          if_saved(saved, "queda guardada", "no se guarda")),
        ("With y the program closes, and the game {}. With n you go back.",
          if_saved(saved, "stays saved", "is not saved"));
    not_yes_or_no() => "responde s (sí) o n (no).", "answer y (yes) or n (no).";

    best_column(column: usize, disc: char) =>
        "Pista para {disc}: la mejor es la columna {column}.", "Hint for {disc}: column {column} is best.";
    column_line(column: usize, result: &str) => "  Columna {column}: {result}", "  Column {column}: {result}";
    column_is_full() => "llena", "full";
    proven(result: &str) => "{result} (demostrado)", "{result} (proven)";
    estimated(result: &str) => "{result} (estimado)", "{result} (estimated)";
    wins() => "gana", "wins";
    draws() => "empata", "draws";
    loses() => "pierde", "loses";
    in_moves(result: &str, moves: usize) =>
        ("{result} en {moves} jugada{}", s(moves)), ("{result} in {moves} move{}", s(moves));
    looks_good() => "parece buena", "looks good";
    looks_even() => "parece igualada", "looks even";
    looks_bad() => "parece mala", "looks bad";

    conecta4_review_title(black: &str, white: &str) =>
        "Repaso de la última partida de cuatro en raya: {black} (x) contra {white} (o)",
        "Review of the last game of four in a row: {black} (x) against {white} (o)";
    a_win() => "la victoria", "a win";
    a_draw() => "el empate", "a draw";
    a_loss() => "la derrota", "a loss";
    blunder(number: usize, name: &str, column: usize, before: &str, after: &str) =>
        "Jugada {number}, {name} en la columna {column}: cambió {before} por {after}.",
        "Move {number}, {name} in column {column}: turned {before} into {after}.";
    better_column(column: usize) => "Era mejor la columna {column}.", "Column {column} was better.";
    was_won(name: &str, moves: usize) =>
        ("La ganó {name} tras {moves} jugada{}.", s(moves)), ("It was won by {name} after {moves} move{}.", s(moves));
    was_drawn() => "Terminó en empate.", "It ended in a draw.";
    was_impossible() => "Los dos tenían cuatro en raya.", "Both had four in a row.";
    decided_from_the_start() =>
        "Ninguna jugada cambió el resultado: con juego perfecto, ya era ese al empezar.",
        "No move changed the result: with perfect play, it was settled from the start.";
    decided_by(number: usize) =>
        "Tras la jugada {number}, ninguna cambió el resultado que daría un juego perfecto.",
        "After move {number}, none changed the result that perfect play would give.";
    blunders_title() =>
        "Jugadas que cambiaron el resultado que daría un juego perfecto:",
        "Moves that changed the result that perfect play would give:";
    unproven_moves(count: usize, last: usize) =>
        ("Sin juzgar por ser demasiado largas de calcular: {count} jugada{}, hasta la {last}.", s(count)),
        ("Not judged, as they take too long to prove: {count} move{}, up to move {last}.", s(count));
    costliest_disc(number: usize, name: &str, column: usize) =>
        "Jugada más costosa: la {number}, de {name}, en la columna {column}.",
        "Costliest move: number {number}, by {name}, in column {column}.";
    hastened(better: usize) =>
        "Precipitó la derrota; en la columna {better} se resistía más.",
        "It hastened the loss; column {better} would have held out longer.";
    no_costly_disc() =>
        "Jugada más costosa: ninguna que se pueda demostrar.", "Costliest move: none that can be proven.";
}
