//! The screens of four in a row.

use super::{if_saved, s};

catalogue! {
    conecta4_title() => "Cuatro en raya", "Four in a row";
    conecta4_menu(after_a_game: &str) =>
        "A. Crear una partida nueva\n\
         B. Recuperar una partida anterior\n\
         C. Mostrar el contenido del tablero en un momento del juego\n\
         D. Solicitar el siguiente movimiento a un jugador y colocar la ficha\n\
         E. Comprobar si ha terminado la partida y mostrar quién ha ganado\n\
         F. Finalizar el juego\n\
         G. Jugar contra la máquina{after_a_game}\n\
         H. Pista\n\
         I. Deshacer\n\
         V. Volver al menú principal",
        "A. Start a new game\n\
         B. Restore an earlier game\n\
         C. Show the board\n\
         D. Ask a player for the next move and drop the disc\n\
         E. Check whether the game is over and show who has won\n\
         F. End the game\n\
         G. Play against the machine{after_a_game}\n\
         H. Hint\n\
         I. Undo\n\
         V. Back to the main menu";
    key_bar(working: &str) =>
        "A nueva   B recuperar   C tablero   D mover   E comprobar   F finalizar\n\
         G contra la máquina   {working}V volver   ? ayuda",
        "A new   B restore   C board   D move   E check   F end\n\
         G against the machine   {working}V back   ? help";
    hint_key() => "H pista   ", "H hint   ";
    undo_key() => "I deshacer   ", "I undo   ";
    rematch_key() => "R revancha   ", "R rematch   ";
    review_key() => "repasar   ", "review   ";
    retry_key() => "reintentar   ", "retry   ";
    conecta4_help(saved: bool) =>
        ("\nPor turnos, cada jugador deja caer una ficha en una columna.\n\
          Gana quien alinea cuatro en horizontal, vertical o diagonal.\n\
          Si antes se llena el tablero, hay empate.\n\
          Para jugar basta con escribir el número de la columna, del 1 al 6.\n\
          A es para dos personas; con B copias una partida casilla por casilla.\n\
          {} Con F o salir cierras el programa.\n\
          Ganar a la máquina con ayuda de H o de I no puntúa.\n\
          Al terminar: R da la revancha, repasar enseña los fallos, y reintentar\n\
          te devuelve a la jugada más costosa para practicarla.\n",
          if_saved(saved, "La partida se guarda tras cada jugada.", "Esta partida no se guarda.")),
        ("\nIn turn, each player drops a disc into a column.\n\
          The first to line up four, across, up or diagonally, wins.\n\
          If the board fills up first, it is a draw.\n\
          To move, just type the column's number, from 1 to 6.\n\
          A is for two people; with B you copy a game in, cell by cell.\n\
          {} F or quit closes the program.\n\
          Beating the machine with the help of H or I is not scored.\n\
          Afterwards: R is a rematch, review shows the mistakes, and retry\n\
          takes you back to the costliest move to practise it.\n",
          if_saved(saved, "The game is saved after every move.", "This game is not saved."));
    column_or_option() => "Columna (1-6) u opción", "Column (1-6) or option";
    column_or_letter() =>
        "una columna (1-6), una letra de la A a la I, V", "a column (1-6), a letter from A to I, V";
    a_letter() => "una letra de la A a la I, V", "a letter from A to I, V";
    a_letter_or_rematch() =>
        "una letra de la A a la G, R, repasar, reintentar, V",
        "a letter from A to G, R, review, retry, V";
    no_game() =>
        "no hay ninguna partida. Crea una con A, recupera una con B o juega contra la máquina \
         con G.",
        "there is no game. Start one with A, restore one with B, or play the machine with G.";
    game_is_over() => "la partida ya ha terminado.", "the game is already over.";
    start_another() =>
        "la partida ya ha terminado. Empieza otra con R, A, B o G.",
        "the game is already over. Start another with R, A, B or G.";
    finish_it_first() =>
        "eso es para cuando termine la partida. Escribe una columna para jugar.",
        "that is for when the game is over. Type a column to play.";
    no_moves() =>
        "en esta partida no se hizo ninguna jugada. Empieza otra con R, A, B o G.",
        "no move was made in this game. Start another with R, A, B or G.";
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
    unscored_set_up() =>
        "No puntúa: es un tablero recuperado para jugar con la máquina.",
        "Not scored: it is a board restored to play the machine.";
    help_would_forfeit_win() =>
        "Si usas H (pista) o I (deshacer), ganar no puntúa.",
        "If you use H (hint) or I (undo), a win is not scored.";

    ladder() => "a tu medida", "made to measure";
    rung(number: usize, count: usize) => "Peldaño {number} de {count}", "Rung {number} of {count}";
    rung_at_stake(rung: &str) =>
        "{rung}. Si ganas, subes uno.", "{rung}. Win, and you go up one.";
    rung_up(rung: &str) => "¡Subes! {rung}.", "You go up! {rung}.";
    rung_down(rung: &str) =>
        "{rung}: bajas uno, y la próxima será más fácil.",
        "{rung}: you go down one, and the next game will be easier.";
    rung_same(rung: &str) => "{rung}: te quedas donde estabas.", "{rung}: you stay where you were.";
    rung_top(rung: &str) => "{rung}: ¡estás en lo más alto!", "{rung}: you are at the very top!";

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
    machine_is_seated() =>
        "la máquina ya lleva las negras. Escribe tu nombre.",
        "the machine already has black. Type your name.";
    name_taken() =>
        "ese nombre ya lo tiene el otro jugador. Escribe uno distinto.",
        "the other player has that name. Type a different one.";
    starters() =>
        "1. Empiezas tú   2. Empieza la máquina", "1. You start   2. The machine starts";
    starter_prompt() => "¿Quién empieza?", "Who starts?";
    starter_help() =>
        "Quien empieza lleva las negras (x). Escribe 1, 2 o cancelar.",
        "Whoever starts has black (x). Type 1, 2 or cancel.";
    conecta4_levels(first_three: &str) =>
        "{first_three}   4. A tu medida\n\
         Te recomendamos el 4: se pone más difícil si ganas, y más fácil si pierdes.\n\
         Ojo: en el nivel 3 la máquina es invencible cuando mueve en segundo lugar.",
        "{first_three}   4. Made to measure\n\
         We recommend 4: it gets harder when you win, and easier when you lose.\n\
         Beware: at level 3 the machine cannot be beaten when it moves second.";
    conecta4_levels_help() =>
        "En fácil, la máquina se despista. En normal, ve unas pocas jugadas por delante.\n\
         En difícil, calcula hasta el final: solo puedes ganarle si empieza ella.\n\
         A tu medida es una escalera de rivales, y recuerda el peldaño de cada nombre.",
        "On easy, the machine is careless. On normal, it sees a few moves ahead.\n\
         On hard, it reckons to the end: you can beat it only when it starts.\n\
         Made to measure is a ladder of rivals, and remembers each name's rung.";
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
    machine_can_be_seated() =>
        "Para jugar contra la máquina, escribe máquina como uno de los dos nombres.",
        "To play the machine, type machine as one of the two names.";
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
}
