//! The screens of dominoes.

use super::{if_saved, s};

catalogue! {
    domino_new(level: &str) =>
        "Partida nueva de dominó, nivel {level} (se cambia en Ajustes).\n\
         Empiezas tú, con la ficha que quieras.",
        "A new game of dominoes, level {level} (change it in Settings).\n\
         You open, with any tile.";
    match_new(level: &str) =>
        "Partida nueva a 100 puntos, nivel {level} (se cambia en Ajustes).\n\
         Quien gana una mano se anota los puntos que le quedan al otro.\n\
         Mano 1: empiezas tú, con la ficha que quieras.",
        "A new match to 100 points, level {level} (change it in Settings).\n\
         The winner of a hand scores the pips that the other still holds.\n\
         Hand 1: you open, with any tile.";
    you_open(hand: u64) => "\nMano {hand}: empiezas tú.", "\nHand {hand}: you open.";
    machine_opens(hand: u64) => "\nMano {hand}: empieza la máquina.", "\nHand {hand}: the machine opens.";
    same_deal(level: &str) => "El reparto es el mismo, nivel {level}.", "The deal is the same, level {level}.";
    domino_resumed(level: &str) =>
        "Se reanuda la partida que dejaste a medias, nivel {level}.",
        "Resuming the game that you left unfinished, level {level}.";
    board_label() => "Tablero:", "Board:";
    empty_board() => "Tablero: (vacío)", "Board: (empty)";
    your_tiles() => "Tus fichas:", "Your tiles:";
    machine_tiles() => "Fichas de la máquina:", "The machine's tiles:";
    no_tiles() => "(ninguna)", "(none)";
    open_ends(left: &str, right: &str) => "Extremos: {left} y {right}", "Ends: {left} and {right}";
    domino_counts(boneyard: usize, machine: usize) =>
        ("Pozo: {boneyard}   Máquina: {machine} ficha{}", s(machine)),
        ("Boneyard: {boneyard}   Machine: {machine} tile{}", s(machine));
    tapicu_available(tiles: &str) =>
        "Puedes hacer tapicú con {tiles}: escribe P.", "You can make a tapicú with {tiles}: type P.";
    must_draw() =>
        "Ninguna de tus fichas encaja: escribe T para tomar del pozo.",
        "None of your tiles fits: type T to draw from the boneyard.";
    domino_options(saved: bool, practice: bool) =>
        ("T. Tomar Ficha   P. Tapicú   H. Pista   C. Contar\n\
          F. Finalizar juego ({})   V. Volver ({})",
          if practice { "sales" } else { "pierdes y sales" }, if_saved(saved, "se guarda", "no se guarda")),
        ("T. Draw a tile   P. Tapicú   H. Hint   C. Count\n\
          F. End the game ({})   V. Back ({})",
          if practice { "you quit" } else { "you lose and quit" }, if_saved(saved, "it is saved", "not saved"));
    turn_prompt(tiles: usize) => "Ficha (1-{tiles}) u opción", "Tile (1-{tiles}) or option";
    domino_help(saved: bool, practice: bool) =>
        ("Coloca una ficha que coincida con un extremo; las que encajan llevan *.\n\
          Escribe su número (3) o sus puntos (6-1) y, si quieres, el lado: 3 i, 3 d.\n\
          T  Si ninguna encaja, tomas del pozo hasta que salga una.\n\
          P  Tapicú: colocas a la vez los dobles de los dos extremos, si son distintos.\n\
          H  Muestra tu probabilidad de ganar con cada jugada y el motivo de la mejor.\n\
          C  Cuenta los palos: las fichas sin ver y lo que le falta a la máquina.\n\
          F  Abandonas: {} y el programa termina.\n\
          V  Vuelves al menú; la partida {}.\n\
          Con salir cierras el programa, y no cuenta como perdida.\n\
          Si no puedes jugar y el pozo está vacío, cedes el turno automáticamente.\n\
          Gana quien se queda sin fichas. Si nadie puede jugar, quien sume menos puntos.",
          if practice { "la práctica no puntúa" } else { "cuenta como partida perdida" },
          if_saved(saved, "queda guardada", "no se guarda")),
        ("Lay a tile that matches an end; those that fit carry a *.\n\
          Type its number (3) or its pips (6-1), and a side if you like: 3 left, 3 right.\n\
          T  If none fits, you draw until one does.\n\
          P  Tapicú: you lay the doubles of both ends at once, if the ends differ.\n\
          H  Shows your chance of winning with each move, and why one is best.\n\
          C  Counts the suits: the unseen tiles, and what the machine lacks.\n\
          F  You resign: {}, and the program ends.\n\
          V  Back to the menu; the game {}.\n\
          With quit you close the program, and it does not count as a loss.\n\
          If you cannot play and the boneyard is empty, you pass automatically.\n\
          The first with no tiles wins. If nobody can play, fewer pips in hand wins.",
          if practice { "practice is not scored" } else { "it counts as a loss" },
          if_saved(saved, "stays saved", "is not saved"));
    match_rules() =>
        "Quien gana la mano se anota los puntos del otro; la partida, quien llega a 100.",
        "A hand's winner scores the other's pips, and the first to 100 takes the match.";
    fair_play() =>
        "Se baraja una sola vez, y la máquina, como tú, solo ve su mano y la mesa.",
        "The deal is shuffled once, and the machine sees only its hand and the board.";
    fits_both_ends(tile: &str) =>
        "{tile} encaja en ambos extremos. Con cancelar eliges otra.",
        "{tile} fits both ends. With cancel you choose another.";
    side_prompt() => "¿Lado: izquierda (i) o derecha (d)?", "Which side: left (i) or right (d)?";
    side_help() =>
        "i la coloca a la izquierda del tablero y d, a la derecha.\n\
         Su otra mitad pasa a ser el nuevo extremo.",
        "i (or l) lays it at the left of the board, and d (or r) at the right.\n\
         Its other half becomes the new end.";

    on_the_left(tile: &str) => "{tile} a la izquierda", "{tile} on the left";
    on_the_right(tile: &str) => "{tile} a la derecha", "{tile} on the right";
    tapicu() => "tapicú", "tapicú";
    you_play(play: &str) => "Juegas {play}.", "You play {play}.";
    you_tapicu(tiles: &str) => "Haces tapicú con {tiles}.", "You make a tapicú with {tiles}.";
    you_draw(tile: &str) => "Tomas {tile}.", "You draw {tile}.";
    you_pass() => "Cedes el turno.", "You pass.";
    you_resign() =>
        "Abandonas la partida, que cuenta como perdida. ¡Hasta pronto!",
        "You resign, which counts as a loss. See you soon!";
    machine_plays(play: &str) => "La máquina juega {play}.", "The machine plays {play}.";
    machine_tapicu(tiles: &str) =>
        "La máquina hace tapicú con {tiles}.", "The machine makes a tapicú with {tiles}.";
    machine_draws(count: usize) =>
        ("La máquina toma {count} ficha{}.", s(count)), ("The machine draws {count} tile{}.", s(count));
    machine_passes() => "La máquina cede el turno.", "The machine passes.";

    left_in_boneyard() => "Quedaban en el pozo:", "Left in the boneyard:";
    capicua() =>
        "¡Capicúa! La última ficha encajaba en los dos extremos.", "Capicúa! The last tile matched both ends.";
    closed_game(user: usize, machine: usize) =>
        ("¡Tranque!\nJuego cerrado: nadie puede jugar. Sumas {user} punto{} y la máquina, {machine}.", s(user)),
        ("Tranque!\nThe game is closed: nobody can play. You hold {user} pip{}, the machine {machine}.", s(user));
    the_user() => "el usuario", "you";
    review_offer() =>
        "Escribe repasar para ver tus jugadas, o reintentar para practicar.",
        "Type review to go through your moves, or retry to practise.";
    hand_won(winner: &str, points: i16) => "Mano para {winner}: +{points}", "Hand to {winner}: +{points}";
    hand_drawn() => "Mano empatada", "Hand drawn";
    match_points(user: i16, machine: i16) =>
        "Puntos: usuario {user}, máquina {machine}", "Points: you {user}, machine {machine}";
    pause_options(saved: bool) =>
        ("R. Repasar la mano   V. Volver ({})", if_saved(saved, "se guarda", "no se guarda")),
        ("R. Review the hand   V. Back ({})", if_saved(saved, "it is saved", "not saved"));
    next_hand_prompt() => "Siguiente mano", "Next hand";
    pause_help(saved: bool) =>
        ("Pulsa Enter para repartir la mano siguiente; se empieza por turnos.\n\
          R  Repasas tus jugadas de la mano que acaba de terminar.\n\
          F  Abandonas: cuenta como partida perdida y el programa termina.\n\
          V  Vuelves al menú; la partida {}.", if_saved(saved, "queda guardada", "no se guarda")),
        ("Press Enter to deal the next hand; you take turns to open.\n\
          R  Reviews your moves in the hand that has just ended.\n\
          F  You resign: it counts as a loss, and the program ends.\n\
          V  Back to the menu; the match {}.", if_saved(saved, "stays saved", "is not saved"));
    hand_is_over() =>
        "la mano ya terminó. Pulsa Enter para la siguiente, o escribe R, V o ?.",
        "the hand is over. Press Enter for the next, or type R, V or ?.";

    not_a_tile() =>
        "no es una ficha ni una opción. Escribe el número de una ficha (3), sus puntos (6-1), \
         T, P, H, C, F, V o ?.",
        "that is not a tile or an option. Type a tile's number (3), its pips (6-1), T, P, H, C, \
         F, V or ?.";
    no_such_number(tiles: usize) =>
        ("no tienes ninguna ficha con ese número. Escribe el de una tuya ({}).", numbers(tiles)),
        ("you have no tile with that number. Type one of yours ({}).", numbers(tiles));
    not_a_side() =>
        "eso no es un lado. Escribe i (izquierda), d (derecha) o cancelar.",
        "that is not a side. Type i (left), d (right) or cancel.";
    not_a_side_after_tile() =>
        "tras la ficha solo puede ir el lado: i (izquierda) o d (derecha).",
        "only a side may follow the tile: i (left) or d (right).";
    not_in_hand(tile: &str) => "no tienes {tile}.", "you do not hold {tile}.";
    fits_neither(tile: &str, left: usize, right: usize) =>
        "{tile} no encaja ni con el {left} ni con el {right}.",
        "{tile} matches neither the {left} nor the {right}.";
    lacks_the_end(tile: &str, end: usize) =>
        "{tile} no encaja con el {end}.", "{tile} does not match the {end}.";
    fits_other_side(tile: &str) =>
        "{tile} solo encaja por el otro lado. Elígela sin indicar el lado.",
        "{tile} fits only the other side. Choose it without a side.";
    must_play() => "no puedes tomar si tienes con qué jugar.", "you cannot draw while you can play.";
    tapicu_on_empty_board() =>
        "no hay tapicú con el tablero vacío.", "there is no tapicú on an empty board.";
    tapicu_on_equal_ends() =>
        "el tapicú necesita dos extremos distintos.", "a tapicú needs two different ends.";
    tapicu_lacks(tiles: &str, count: usize) =>
        ("para el tapicú te falta{} {tiles}.", if count == 1 { "" } else { "n" }),
        ("for a tapicú you lack the tile{} {tiles}.", s(count));
    type_draw() => "Escribe T para tomar.", "Type T to draw.";
    type_a_starred_tile() => "Elige una ficha con *.", "Choose a tile with a *.";
}

/// The numbers of a hand's tiles.
fn numbers(tiles: usize) -> String {
    if tiles == 1 { "1".into() } else { format!("1-{tiles}") }
}
