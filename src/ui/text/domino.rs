//! The screens of dominoes.

use super::{either, n, s};

catalogue! {
    domino_new(level: &str) =>
        "Partida nueva de dominó, nivel {level}. Para cambiarlo, escribe nivel.",
        "New game of dominoes, on {level}. To change that, type level.";
    match_new(level: &str) =>
        "Partida nueva a 100 puntos, nivel {level}. Para cambiarlo, escribe nivel.",
        "New match to 100 points, on {level}. To change that, type level.";
    you_start(low: usize, high: usize) =>
        "Empiezas tú, con cualquier ficha.\nEscribe su número, como 1, o sus puntos, como {low}-{high}.",
        "You open, with any tile. Type its number, like 1, or its pips, like {low}-{high}.",
        spoken
        "Empiezas tú, con cualquier ficha. Escríbela con un guion, como {low}-{high}.",
        "You open, with any tile. Type it with a hyphen, like {low}-{high}.";
    you_open(hand: u64) => "\nMano {hand}: empiezas tú.", "\nHand {hand}: you open.";
    machine_opens(hand: u64) => "\nMano {hand}: empieza la máquina.", "\nHand {hand}: the machine opens.";
    same_deal(level: &str) => "El reparto es el mismo, nivel {level}.", "It is the same deal, on {level}.";
    domino_resumed(level: &str) =>
        "Se reanuda la partida que dejaste a medias, nivel {level}.",
        "Resuming your unfinished game, on {level}.";
    board_label() => "Tablero:", "Board:";
    empty_board() =>
        "Tablero: (vacío)", "Board: (empty)", spoken "El tablero está vacío.", "The board is empty.";
    your_tiles() => "Tus fichas:", "Your tiles:";
    machine_tiles() => "Fichas de la máquina:", "The machine's tiles:";
    no_tiles() => "(ninguna)", "(none)", spoken "ninguna", "none";
    open_ends(left: &str, right: &str) => "Extremos: {left} y {right}", "Ends: {left} and {right}";
    domino_counts(boneyard: usize, machine: usize) =>
        ("Pozo: {boneyard}   Máquina: {machine} ficha{}", s(machine)),
        ("Boneyard: {boneyard}   Machine: {machine} tile{}", s(machine)),
        spoken
        ("La máquina tiene {machine} ficha{}, y en el pozo hay {boneyard}.", s(machine)),
        ("The machine has {machine} tile{}, and the boneyard has {boneyard}.", s(machine));
    machine_has_one_left() => "A la máquina le queda una.", "The machine has one left.";
    tiles_that_fit(tiles: &str, count: usize) => ("Encaja{} {tiles}.", n(count)), "You can play {tiles}.";
    tapicu_available(tiles: &str) =>
        "Puedes hacer tapicú con {tiles}: escribe P.", "You have a tapicú with {tiles}: type P.",
        spoken "Tienes tapicú, con P.", "You have a tapicú, with P.";
    must_draw() =>
        "Ninguna de tus fichas encaja: escribe T para tomar del pozo.",
        "None of your tiles fits: type T to draw from the boneyard.",
        spoken "No encaja ninguna: toma con T.", "Nothing fits: draw with T.";
    domino_options(resign: &str, leave: &str) =>
        "T. Tomar Ficha   P. Tapicú   H. Pista   C. Contar\n{resign}   {leave}",
        "T. Draw a tile   P. Tapicú   H. Hint   C. Count\n{resign}   {leave}";
    resign_option() => "F. Finalizar juego", "F. End the game";
    resigning_means(counts: bool) =>
        ("{}", either(counts, "pierdes y sales", "sales")), ("{}", either(counts, "you lose and quit", "you quit"));
    leaving_means(saved: bool) =>
        ("{}", either(saved, "se guarda", "no se guarda")), ("{}", either(saved, "it is saved", "not saved"));
    table_queries() =>
        "Escribe mesa para oír el tablero, y mano para oír tus fichas.",
        "Type table to hear the board, and hand to hear your tiles.";
    turn_prompt(tiles: usize) =>
        ("Ficha ({}) u opción", numbers(tiles)), ("Tile ({}) or option", numbers(tiles)),
        spoken "Ficha", "Tile";
    how_to_lay() =>
        "Coloca una ficha que coincida con un extremo; las que encajan llevan *.\n\
         Escribe su número (3) o sus puntos (6-1) y, si quieres, el lado: 3 i, 3 d.",
        "Play a tile that matches one end of the board; those that fit have a *.\n\
         Type its number (3) or its pips (6-1), and a side if you like: 3 l, 3 r.",
        spoken
        "Coloca una ficha que coincida con un extremo. Primero se dice el izquierdo.\n\
         Escribe sus puntos y, si quieres, el lado: 6-1 i para izquierda, 6-1 d derecha.",
        "Play a tile that matches one end of the board. The left end is named first.\n\
         Type its pips, and a side if you like: 6-1 l for left, 6-1 r for right.";
    domino_help(saved: bool, counts: bool) =>
        ("T. Si ninguna encaja, tomas del pozo hasta que salga una.\n\
          P. Tapicú: colocas a la vez los dobles de los dos extremos, si son distintos.\n\
          H. Muestra tu probabilidad de ganar con cada jugada. H 2-5 dice por qué no esa.\n\
          C. Cuenta los palos: las fichas sin ver y lo que no tiene la máquina.\n\
          F. Abandonas: {} y el programa termina.\n\
          V. Vuelves al menú, y con salir cierras. No pierdes: la partida {}.\n\
          Si no puedes jugar y el pozo está vacío, cedes el turno automáticamente.\n\
          Gana quien se queda sin fichas o, si nadie puede jugar, quien suma menos puntos.",
          either(counts, "cuenta como partida perdida", "la práctica no puntúa"),
          either(saved, "se guarda", "no se guarda")),
        ("T. If nothing fits, you draw until something does.\n\
          P. Tapicú: play the doubles of both ends at once, if the ends differ.\n\
          H. See your chance of winning with each move. H 2-5 tells why not that one.\n\
          C. Count the suits: the unseen tiles, and what the machine is out of.\n\
          F. Resign: {}, and the program ends.\n\
          V. Go back to the menu, or type quit. Neither is a loss: the game {}.\n\
          If you cannot play and the boneyard is empty, you pass automatically.\n\
          The first to run out of tiles wins. If nobody can play, the lighter hand wins.",
          either(counts, "it counts as a loss", "practice is not scored"),
          either(saved, "stays saved", "is not saved"));
    match_rules() =>
        "Quien gana la mano se anota los puntos del otro; la partida, quien llega a 100.",
        "Win a hand to score the pips left in the other. The first to 100 wins the match.";
    fair_play() =>
        "Se baraja una sola vez, y la máquina, como tú, solo ve su mano y la mesa.",
        "The tiles are shuffled once, and the machine sees only its hand and the board.";
    fits_both_ends(tile: &str, left: usize, right: usize) =>
        "{tile} encaja a la izquierda, con el {left}, y a la derecha, con el {right}.",
        "{tile} fits the {left} on the left and the {right} on the right.";
    side_prompt() =>
        "¿Lado: izquierda (i) o derecha (d)?", "Which side: left (l) or right (r)?",
        spoken "¿Lado, i o d?", "Which side, l or r?";
    side_help() =>
        "Con i va a la izquierda del tablero, y con d, a la derecha.\n\
         Su otra mitad será el nuevo extremo. Escribe cancelar para elegir otra ficha.",
        "Type l to play it on the left of the board, or r on the right.\n\
         Its other half becomes the new end. Type cancel to choose another tile.";

    on_the_left(tile: &str) => "{tile} a la izquierda", "{tile} on the left";
    on_the_right(tile: &str) => "{tile} a la derecha", "{tile} on the right";
    tapicu() => "tapicú", "tapicú";
    you_play(play: &str) => "Juegas {play}.", "You play {play}.";
    you_tapicu(tiles: &str) => "Haces tapicú con {tiles}.", "You play a tapicú with {tiles}.";
    you_draw(tiles: &str) => "Tomas {tiles}.", "You draw {tiles}.";
    you_pass() => "Cedes el turno.", "You pass.";
    you_resign() =>
        "Abandonas la partida, que cuenta como perdida. ¡Hasta pronto!",
        "You resign, which counts as a loss. See you soon!";
    machine_plays(play: &str) => "La máquina juega {play}.", "The machine plays {play}.";
    machine_tapicu(tiles: &str) =>
        "La máquina hace tapicú con {tiles}.", "The machine plays a tapicú with {tiles}.";
    machine_draws(count: usize) =>
        ("La máquina toma {count} ficha{}.", s(count)), ("The machine draws {count} tile{}.", s(count));
    machine_passes() => "La máquina cede el turno.", "The machine passes.";

    left_in_boneyard() => "Quedaban en el pozo:", "Left in the boneyard:";
    capicua() =>
        "¡Capicúa! La última ficha encajaba en los dos extremos.", "Capicúa! The last tile matched both ends.";
    closed_game(user: usize, machine: usize) =>
        ("¡Tranque! Juego cerrado. Sumas {user} punto{} y la máquina, {machine}.", s(user)),
        ("Tranque! The game is blocked. You hold {user} pip{}, and the machine {machine}.", s(user));
    the_user() => "el usuario", "you";
    review_offer(is_match: bool) =>
        ("Escribe {} para otra partida, repasar para ver tus fallos, o practicar.", either(is_match, "«a 100»", "dominó")),
        ("Type {} for another game, review to see your mistakes, or practise.", either(is_match, "match", "dominoes"));
    hand_won(winner: &str, points: i16) => "Mano para {winner}: +{points}", "Hand to {winner}: +{points}";
    hand_drawn() => "Mano empatada", "Hand drawn";
    match_points(user: i16, machine: i16) =>
        "Puntos: usuario {user}, máquina {machine}", "Points: you {user}, machine {machine}";
    pause_options(leave: &str) => "R. Repasar la mano   {leave}", "R. Review the hand   {leave}";
    next_hand_prompt() => "Siguiente mano", "Next hand";
    next_hand_default() => "Enter", "Enter", spoken "repartir", "deal";
    pause_help(saved: bool) =>
        ("Pulsa Enter para repartir la siguiente mano; cada vez empieza uno.\n\
          R. Repasas tus jugadas de la mano que acaba de terminar.\n\
          F. Abandonas: cuenta como partida perdida y el programa termina.\n\
          V. Vuelves al menú; la partida {}.", either(saved, "queda guardada", "no se guarda")),
        ("Press Enter to deal the next hand. You and the machine take turns to open.\n\
          R. Review your moves in the hand that has just ended.\n\
          F. Resign: it counts as a loss, and the program ends.\n\
          V. Go back to the menu; the match {}.", either(saved, "stays saved", "is not saved"));
    hand_is_over() =>
        "la mano ya terminó. Pulsa Enter para seguir, o escribe R, V o ayuda.",
        "the hand is over. Press Enter for the next one, or type R, V or help.";

    not_a_tile() => "eso no es una ficha ni una opción.", "that is not a tile or an option.";
    no_such_number() => "no tienes ninguna ficha con ese número.", "you have no tile with that number.";
    passing_is_automatic() =>
        "pasar es automático, si no hay otra opción.", "passing is automatic, when there is no choice.";
    not_a_side() =>
        "eso no es un lado. Escribe izquierda, derecha o cancelar.",
        "that is not a side. Type left, right or cancel.";
    not_a_side_after_tile() =>
        "tras la ficha solo puede ir el lado: izquierda o derecha.",
        "only a side can follow the tile: left or right.";
    not_in_hand(tile: &str) => "no tienes {tile}.", "you do not have {tile}.";
    fits_neither(tile: &str, left: usize, right: usize) =>
        "{tile} no encaja ni con el {left} ni con el {right}.",
        "{tile} matches neither the {left} nor the {right}.";
    lacks_the_end(tile: &str, end: usize) =>
        "{tile} no encaja con el {end}.", "{tile} does not match the {end}.";
    fits_other_side(tile: &str) =>
        "{tile} solo encaja por el otro lado. Elígela sin indicar el lado.",
        "{tile} fits only the other end. Type it without a side.";
    must_play() => "no puedes tomar si tienes con qué jugar.", "you cannot draw while you can play.";
    tapicu_on_empty_board() =>
        "no hay tapicú con el tablero vacío.", "there is no tapicú on an empty board.";
    tapicu_on_equal_ends() =>
        "el tapicú necesita dos extremos distintos.", "a tapicú needs two different ends.";
    tapicu_lacks(tiles: &str, count: usize) =>
        ("para el tapicú te falta{} {tiles}.", n(count)), "for a tapicú you would need {tiles}.";
    type_draw() => "Escribe T para tomar.", "Type T to draw.";
    type_a_tile(fitting: &str) =>
        "Elige una ficha con *.", "Choose a tile with a *.",
        spoken "Puedes jugar {fitting}.", "You can play {fitting}.";
}

/// The numbers of a hand's tiles.
fn numbers(tiles: usize) -> String {
    if tiles == 1 { "1".into() } else { format!("1-{tiles}") }
}
