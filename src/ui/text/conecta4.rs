//! The screens of four in a row.

use super::{either, n, s};

catalogue! {
    create_option() => "A. Crear una partida nueva", "A. Start a new game";
    restore_option() => "B. Recuperar una partida anterior", "B. Restore an earlier game";
    show_option() => "C. Mostrar el contenido del tablero en un momento del juego", "C. Show the board";
    move_option() =>
        "D. Solicitar el siguiente movimiento a un jugador y colocar la ficha",
        "D. Ask a player for the next move and drop the disc";
    check_option() =>
        "E. Comprobar si ha terminado la partida y mostrar quién ha ganado",
        "E. Check whether the game is over and show who has won";
    finish_option() => "F. Finalizar el juego", "F. End the game and quit the program";
    machine_option() => "G. Jugar contra la máquina", "G. Play against the machine";
    hint_for_later() => "H. Pista, durante la partida", "H. Hint, during a game";
    undo_for_later() => "I. Deshacer, durante la partida", "I. Undo, during a game";
    main_menu_option() => "V. Volver al menú principal", "V. Back to the main menu";
    which_option() =>
        "A es para dos; G, contra la máquina. La partida guardada sale sola, sin usar B.",
        "A is for two people, G for the machine. A saved game opens by itself, without B.";
    rules_keys() =>
        "A nueva   B recuperar   C tablero   D mover   E comprobar   F finalizar",
        "A new   B restore   C board   D move   E check   F end and quit";
    machine_key() => "G contra la máquina", "G against the machine";
    new_game_key() => "G nueva", "G new game";
    last_keys() => "V volver   ? ayuda", "V back   ? help";
    hint_word() => "Pista", "Hint";
    undo_word() => "Deshacer", "Undo";
    rematch_word() => "Revancha", "Rematch";
    review_word() => "repasar", "review";
    practice_word() => "practicar", "practise";
    board_queries() =>
        "Puedes pedir «columna 3», «diagonal 3 2», «jugadas» o «fila 1», la de abajo.",
        "You can ask for \"column 3\", \"diagonal 3 2\", \"moves\" or \"row 1\", the bottom one.";
    conecta4_help(saved: bool) =>
        ("Por turnos, cada jugador deja caer una ficha en una columna.\n\
          Gana quien alinea cuatro en fila, columna o diagonal. Tablero lleno: empate.\n\
          Escribe una columna, del 1 al 6. H dice la mejor, y H 3, por qué no la 3.\n\
          Con B copias una partida de otro sitio. Con C vuelves a ver el tablero.\n\
          {} Con F o salir cierras el programa.\n\
          Ganar a la máquina no puntúa si pides una pista o deshaces una jugada.",
          either(saved, "La partida se guarda tras cada jugada.", "Esta partida no se guarda.")),
        ("Players take turns to drop a disc into a column.\n\
          Four in a line, across, up or diagonally, wins. A full board is a draw.\n\
          Type a column, from 1 to 6. H names the best, and H 3 tells why not column 3.\n\
          B copies a game in from elsewhere. C shows the board again.\n\
          {} F or quit closes the program.\n\
          Beating the machine is not scored if you take a hint or undo a move.",
          either(saved, "The game is saved after every move.", "This game is not saved."));
    column_or_option() =>
        "Columna (1-6) u opción", "Column (1-6) or option", spoken "Columna", "Column";
    a_column() => "una columna", "a column";
    a_letter() => "una letra del menú", "a letter from the menu";
    no_game() =>
        "no hay ninguna partida. Empieza una con A, con B o con G.",
        "there is no game yet. Start one with A, B or G.";
    game_is_over() => "la partida ya ha terminado.", "the game is already over.";
    start_another(has_rematch: bool) =>
        ("la partida ya ha terminado. Empieza otra con {}A, B o G.", either(has_rematch, "R, ", "")),
        ("the game is already over. Start another with {}A, B or G.", either(has_rematch, "R, ", ""));
    no_rematch() =>
        "ya no está uno de los dos jugadores. Empieza otra partida con A, B o G.",
        "one of the two players is gone. Start another game with A, B or G.";
    no_game_starts_here() =>
        "desde aquí no se empieza ninguna partida. Escribe V para volver.",
        "no game can be started from here. Type V to go back.";
    finish_it_first() =>
        "eso es para cuando termine la partida. Escribe una columna.",
        "that is for when the game is over. Type a column to play.";
    no_moves() =>
        "esta partida no tiene ninguna jugada que repasar.", "this game has no moves to review.";
    cancelled() => "Cancelado: no ha cambiado nada.", "Cancelled: nothing has changed.";

    colours(black: &str, white: &str) =>
        "x negras: {black}   o blancas: {white}", "x black: {black}   o white: {white}";
    versus(black: &str, white: &str) => "{black} contra {white}", "{black} against {white}";
    player(name: &str, disc: char) =>
        "{name} ({disc})", "{name} ({disc})", spoken "{name} con {disc}", "{name} with {disc}";
    turn_of(player: &str) => "Turno de {player}.", "{player} to move.";
    either_may_open() => "Con D pueden empezar las blancas.", "Use D to let white start.";
    last_disc(disc: char, column: usize, row: usize) =>
        "Última ficha: {disc} en la columna {column}, fila {row}.",
        "Last disc: {disc} in column {column}, row {row}.";
    person_drops(column: usize, row: usize) => "Columna {column}, fila {row}.", "Column {column}, row {row}.";
    machine_drops(column: usize, row: usize) =>
        "La máquina juega en la columna {column}.", "The machine plays in column {column}.",
        spoken
        "La máquina juega en la columna {column}, fila {row}.",
        "The machine plays in column {column}, row {row}.";
    column_holds(column: usize, discs: &str) => "Columna {column}: {discs}", "Column {column}: {discs}";
    row_holds(row: usize, cells: &str) => "Fila {row}: {cells}", "Row {row}: {cells}";
    diagonal_holds(rises: bool, start: &str, cells: &str) =>
        ("Diagonal que {} desde {start}: {cells}", either(rises, "sube", "baja")),
        ("Diagonal {} from {start}: {cells}", either(rises, "rising", "falling"));
    diagonal_needs_a_cell() =>
        "falta la casilla. Escribe su columna y su fila, como en diagonal 3 2.",
        "the cell is missing. Type its column and its row, as in diagonal 3 2.";
    no_moves_yet() => "Aún no hay jugadas.", "There are no moves yet.";
    since_it_was_copied() => "desde el tablero copiado", "since the board was copied in";
    no_such_row() =>
        "esa fila no existe. Las filas van del 1 al 8.", "there is no such row. The rows go from 1 to 8.";
    not_finished() => "La partida no ha terminado", "The game is not over";
    board_is_full() =>
        "El tablero está lleno y nadie tiene cuatro en raya.",
        "The board is full and nobody has four in a row.";
    winning_line(cells: &str) =>
        "Línea ganadora (columna, fila): {cells}", "Winning line (column, row): {cells}",
        spoken "Línea ganadora: {cells}", "Winning line: {cells}";
    line_between(from: (usize, usize), to: (usize, usize)) =>
        ("de la columna {}, fila {}, a la columna {}, fila {}.", from.0, from.1, to.0, to.1),
        ("from column {}, row {}, to column {}, row {}.", from.0, from.1, to.0, to.1);
    both_won() =>
        "Los dos jugadores tienen cuatro en raya (columna, fila):",
        "Both players have four in a row (column, row):",
        spoken "Los dos jugadores tienen cuatro en raya.", "Both players have four in a row.";
    unscored_already_over() =>
        "No puntúa: la partida ya había terminado al copiarla.",
        "Not scored: the game was already over when it was copied in.";
    unscored_impossible() =>
        "No puntúa: a ese tablero no se llega jugando por turnos.",
        "Not scored: that board cannot be reached by taking turns.";
    unscored_helped() => "No puntúa: has ganado con ayuda.", "Not scored: you won with help.";
    unscored_set_up() =>
        "No puntúa: es una partida copiada, con la máquina como rival.",
        "Not scored: the game was copied in to be played against the machine.";
    help_would_forfeit_win() =>
        "Si pides una pista o deshaces una jugada, ganar no puntúa.",
        "If you take a hint or undo a move, a win is not scored.";

    ladder() => "a tu medida", "adaptive";
    rung(number: usize, count: usize) => "Peldaño {number} de {count}", "Rung {number} of {count}";
    rung_at_stake(rung: &str) => "{rung}. Si ganas, subes uno.", "{rung}. Win, and you go up one.";
    rung_of_the_game(number: usize) =>
        "Esta partida se juega en el {number}.", "This game is played on rung {number}.";
    rung_up(rung: &str) => "¡Subes! {rung}.", "Up you go! {rung}.";
    rung_down(rung: &str) =>
        "{rung}: bajas uno, y la próxima será más fácil.",
        "{rung}: you go down one, so the next game will be easier.";
    rung_same(rung: &str) => "{rung}: te quedas donde estabas.", "{rung}: you stay where you were.";
    rung_top(rung: &str) => "{rung}: ¡estás en lo más alto!", "{rung}: you are at the very top!";

    black_name_prompt() =>
        "Nombre del jugador 1 (x, negras)", "Name of player 1 (x, black)",
        spoken "Nombre del jugador 1, con x", "Name of player 1, with x";
    white_name_prompt() =>
        "Nombre del jugador 2 (o, blancas)", "Name of player 2 (o, white)",
        spoken "Nombre del jugador 2, con o", "Name of player 2, with o";
    your_name_prompt() => "Tu nombre", "Your name";
    default_name(number: usize) => "Jugador {number}", "Player {number}";
    name_help(most: usize) =>
        "Escribe un nombre de hasta {most} caracteres; con él aparecerás en Score.\n\
         Pulsa Enter para usar el que se propone, o escribe cancelar para volver.",
        "Type a name of up to {most} characters; Score will list you under it.\n\
         Press Enter to take the one suggested, or type cancel to go back.";
    name_too_long(most: usize) =>
        "el nombre pasa de {most} caracteres. Escribe uno más corto.",
        "the name is over {most} characters. Type a shorter one.";
    name_blank() =>
        "el nombre no tiene ningún carácter visible. Escribe otro.",
        "the name has no visible characters. Type another.";
    name_control() =>
        "el nombre lleva caracteres de control o invisibles. Quítaselos.",
        "the name has control or invisible characters. Leave them out.";
    name_bracket() =>
        "el nombre no puede llevar el signo «mayor que». Escríbelo sin él.",
        "a name cannot contain a greater-than sign. Leave it out.";
    name_digits() =>
        "el nombre no puede ser solo cifras. Añade alguna letra.",
        "a name cannot be all digits. Add a letter.";
    name_reserved() =>
        "esa palabra está reservada para el juego. Escribe otro nombre.",
        "the game needs that word for itself. Type another name.";
    name_machine() =>
        "ese es el nombre de la máquina. Escribe otro.", "that is the machine's name. Type another.";
    machine_is_seated() =>
        "la máquina ya lleva las negras. Escribe tu nombre.",
        "the machine is already playing black. Type your name.";
    name_taken() =>
        "ese nombre ya lo tiene el otro jugador. Escribe uno distinto.",
        "the other player has that name. Type a different one.";
    starters() =>
        "1. Empiezas tú   2. Empieza la máquina", "1. You start   2. The machine starts";
    starter_prompt() => "¿Quién empieza?", "Who starts?";
    starter_help() =>
        "Quien empieza lleva las negras, que son las x. Escribe 1, 2 o cancelar.",
        "Whoever starts plays black, shown as x. Type 1, 2 or cancel.";
    hard_is_unbeatable() =>
        "Ojo: en el nivel 3 la máquina es invencible cuando mueve en segundo lugar.",
        "Be warned: on level 3 the machine cannot be beaten when it moves second.";
    conecta4_levels(first_three: &str, default: u8) =>
        "{first_three}   4. A tu medida\n\
         Te recomendamos escribir 4, que se adapta a ti. Con solo Enter juegas en el {default}.",
        "{first_three}   4. Adaptive\n\
         We recommend typing 4, which keeps pace with you. Enter alone gives level {default}.";
    conecta4_levels_help() =>
        "En fácil, la máquina se despista. En normal, ve unas pocas jugadas por delante.\n\
         En difícil, calcula hasta el final: solo puedes ganarle si empieza ella.\n\
         A tu medida es una escalera: subes un peldaño si ganas y bajas uno si pierdes.",
        "On easy, the machine is careless. On normal, it sees a few moves ahead.\n\
         On hard, it works everything out: you can beat it only when it starts.\n\
         Adaptive is a ladder: you go up a rung when you win, and down one when you lose.";
    old_game_kept(who: &str) =>
        "La partida de {who} quedó a medias: escribe I antes de mover para volver a ella.",
        "This replaces an unfinished game, {who}: type I before you move to get it back.";
    old_game_is_back() => "Vuelves a la partida anterior.", "The previous game is back.";

    restore_help() =>
        "Copia el tablero casilla por casilla: columnas 1 a 6, cada una de abajo arriba.\n\
         Responde negra (x), blanca (o) o vacía (v), que pasa a la columna siguiente.\n\
         Con < retrocedes una casilla; con cancelar sales sin cambiar nada.\n\
         Si tienes las jugadas, escríbelas en la primera casilla, así: 33425",
        "Copy the board cell by cell: columns 1 to 6, each from the bottom up.\n\
         Answer black (x), white (o) or empty (v), which goes on to the next column.\n\
         Type < to go back a cell, or cancel to leave with nothing changed.\n\
         If you have the moves, type them at the first cell, like this: 33425",
        spoken
        "Copia el tablero casilla por casilla: columnas 1 a 6, cada una de abajo arriba.\n\
         Responde negra, blanca o vacía, que pasa a la columna siguiente.\n\
         Con atrás retrocedes una casilla; con cancelar sales sin cambiar nada.\n\
         Si tienes las jugadas, escríbelas en la primera casilla, así: 3, 3, 4, 2, 5.",
        "Copy the board cell by cell: columns 1 to 6, each from the bottom up.\n\
         Answer black, white or empty, which goes on to the next column.\n\
         Type back to go back a cell, or cancel to leave with nothing changed.\n\
         If you have the moves, type them at the first cell, like this: 3, 3, 4, 2, 5.";
    machine_can_be_seated() =>
        "Para jugar contra la máquina, escribe máquina como uno de los dos nombres.",
        "To play the machine, type machine as one of the two names.";
    cell_prompt(column: usize, row: usize) =>
        "Columna {column}, fila {row} (x, o, v)", "Column {column}, row {row} (x, o, v)",
        spoken "Columna {column}, fila {row}", "Column {column}, row {row}";
    empty_cell() => "vacía", "empty";
    not_a_cell() =>
        "eso no es una casilla. Escribe negra, blanca, vacía o cancelar.",
        "that is not a cell. Type black, white, empty or cancel.";
    not_a_line_of_moves() =>
        "escribe solo las columnas jugadas, en orden, como 33425.", "type only the columns played, in order, as in 33425.";
    score_left_out() =>
        "Lo que sigue a las jugadas se toma por un valor de solve, y no se juega.",
        "What follows the moves is taken for a score from solve, and is left out.";
    moves_come_first() =>
        "las jugadas solo valen en la primera casilla. Escribe negra, blanca o vacía.",
        "moves are taken only at the first cell. Type black, white or empty.";
    no_earlier_cell() =>
        "esta es la primera casilla. Escribe negra, blanca, vacía o cancelar.",
        "this is the first cell. Type black, white, empty or cancel.";
    unbalanced_warning(black: usize, white: usize) =>
        ("Aviso: hay {black} negra{} y {white} blanca{}, y jugando por turnos la diferencia nunca \
          pasa de una ficha. La partida se conserva, pero no puntúa.", s(black), s(white)),
        ("Warning: black has {black} disc{} and white has {white}, and taking turns never gives a \
          difference of more than one. The game is kept, but not scored.", s(black));
    both_won_warning() =>
        "Aviso: los dos colores tienen cuatro en raya, algo imposible jugando por turnos. La \
         partida se conserva, pero no puntúa.",
        "Warning: both colours have four in a row, which cannot happen in play. The game is \
         kept, but not scored.";

    player_prompt() =>
        "Jugador (1, 2, x, o, el color o el nombre)", "Player (1, 2, x, o, colour or name)",
        spoken "Jugador", "Player";
    player_help() =>
        "Di quién mueve: su nombre, su color, su ficha o su número; el 1 lleva negras.\n\
         Pulsa Enter para que mueva quien tiene el turno, o escribe cancelar para volver.",
        "Say who moves: their name, colour, disc or number. Player 1 is black.\n\
         Press Enter for whoever's turn it is, or type cancel to go back.";
    no_such_player() =>
        "ese jugador no está en la partida. Escribe 1, 2, su nombre o cancelar.",
        "that player is not in this game. Type 1, 2, a player's name or cancel.";
    not_on_turn(name: &str, number: usize) =>
        "es el turno de {name}. Escribe {number} o pulsa Enter.",
        "{name} is next to move. Type {number} or press Enter.";
    column_prompt(disc: char) =>
        "Columna para {disc} (1-6)", "Column for {disc} (1-6)",
        spoken "Columna para {disc}", "Column for {disc}";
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
    undone(discs: usize, columns: &str) =>
        ("Deshecho: se retira{} {discs} ficha{1}, columna{1} {columns}.", n(discs), s(discs)),
        ("Undone: {discs} disc{0} taken back, from column{0} {columns}.", s(discs));
    help_forfeits_win() =>
        "Si ganas esta partida, ya no puntuará.", "If you win this game now, it will not be scored.";
    confirm_finish() =>
        "¿Quieres terminar y salir del programa? (s/n)", "End the game and quit? (y/n)",
        spoken "¿Quieres salir del programa, sí o no?", "Do you want to quit, yes or no?";
    finish_help(saved: bool) =>
        ("Con sí se cierra el programa, y la partida {}. Con no vuelves al menú.",
          either(saved, "queda guardada", "no se guarda")),
        ("Yes closes the program, and the game {}. No goes back to the menu.",
          either(saved, "stays saved", "is not saved"));
    not_yes_or_no() => "responde sí o no.", "answer yes or no.";
}
