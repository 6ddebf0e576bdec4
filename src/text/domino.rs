//! The screens of dominoes.

use super::{if_saved, s};

catalogue! {
    domino_new(level: &str) =>
        "Partida nueva de dominó, nivel {level}. Empiezas tú, con la ficha que quieras.",
        "A new game of dominoes, level {level}. You open, with any tile.";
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
    domino_options(saved: bool) =>
        ("T. Tomar Ficha   P. Tapicú   H. Pista\n\
          F. Finalizar juego (pierdes y sales)   V. Volver ({})",
          if_saved(saved, "se guarda", "no se guarda")),
        ("T. Draw a tile   P. Tapicú   H. Hint\n\
          F. End the game (you lose and quit)   V. Back ({})",
          if_saved(saved, "it is saved", "not saved"));
    turn_prompt(tiles: usize) => "Ficha (1-{tiles}) u opción", "Tile (1-{tiles}) or option";
    domino_help(saved: bool) =>
        ("Coloca una ficha que coincida con un extremo; las que encajan llevan *.\n\
          Escribe su número (3) o sus puntos (6-1) y, si quieres, el lado: 3 i, 3 d.\n\
          T  Si ninguna encaja, tomas del pozo hasta que salga una.\n\
          P  Tapicú: colocas a la vez los dobles de los dos extremos, si son distintos.\n\
          H  Muestra tu probabilidad de ganar con cada jugada, sin jugar nada.\n\
          F  Abandonas: cuenta como partida perdida y el programa termina.\n\
          V  Vuelves al menú; la partida {}.\n\
          Con salir cierras el programa, y no cuenta como perdida.\n\
          Si no puedes jugar y el pozo está vacío, cedes el turno automáticamente.\n\
          Gana quien se queda sin fichas. Si nadie puede jugar, quien sume menos puntos.",
          if_saved(saved, "queda guardada", "no se guarda")),
        ("Lay a tile that matches an end; those that fit carry a *.\n\
          Type its number (3) or its pips (6-1), and a side if you like: 3 left, 3 right.\n\
          T  If none fits, you draw until one does.\n\
          P  Tapicú: you lay the doubles of both ends at once, if the ends differ.\n\
          H  Shows your chance of winning with each move, and plays nothing.\n\
          F  You resign: it counts as a loss, and the program ends.\n\
          V  Back to the menu; the game {}.\n\
          With quit you close the program, and it does not count as a loss.\n\
          If you cannot play and the boneyard is empty, you pass automatically.\n\
          The first with no tiles wins. If nobody can play, fewer pips in hand wins.",
          if_saved(saved, "stays saved", "is not saved"));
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
    closed_game(user: usize, machine: usize) =>
        ("Juego cerrado: nadie puede jugar. Sumas {user} punto{} y la máquina, {machine}.", s(user)),
        ("The game is closed: nobody can play. You hold {user} pip{}, the machine {machine}.", s(user));
    the_user() => "el usuario", "you";
    review_offer() =>
        "Puedes repasar la partida desde el menú Jugar.", "You can review the game from the Play menu.";

    not_a_tile() =>
        "no es una ficha ni una opción. Escribe el número de una ficha (3), sus puntos (6-1), \
         T, P, H, F, V o ?.",
        "that is not a tile or an option. Type a tile's number (3), its pips (6-1), T, P, H, F, \
         V or ?.";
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

    hint_title() =>
        "Pista: tu probabilidad de ganar con cada jugada, si sigues jugando bien.\n\
         Supone un rival corriente, que no calcula jugadas; un empate cuenta la mitad.",
        "Hint: your chance of winning with each move, if you go on to play well.\n\
         It assumes an everyday rival who does not look ahead; a draw counts half.";
    exact_hint_title() =>
        "Pista: con el pozo vacío se conocen las dos manos, y el cálculo es exacto.\n\
         Supone un rival que no falla; un empate cuenta la mitad.",
        "Hint: with the boneyard empty both hands are known, so this is exact.\n\
         It assumes a rival who never errs; a draw counts half.";
    hint_without_moves() =>
        "Pista: no hay nada que elegir; solo puedes tomar del pozo.",
        "Hint: there is nothing to choose; you can only draw.";
    domino_review_title(ending: &str) =>
        "Repaso de la última partida de dominó, que {ending}.",
        "Review of the last game of dominoes, which {ending}.";
    you_won() => "ganaste", "you won";
    you_drew() => "empataste", "you drew";
    you_lost() => "perdiste", "you lost";
    domino_review_legend() =>
        "Tu probabilidad de ganar cada vez que pudiste elegir, con lo que sabías entonces",
        "Your chance of winning each time you had a choice, given what you knew then";
    domino_review_headings() =>
        "Jugada  Jugaste                         La mejor",
        "  Move  You played                      The best";
    was_best() => "mejor", "best";
    same_move() => "la tuya", "yours";
    no_choices() =>
        "No llegaste a elegir entre varias jugadas, así que ninguna te costó nada.",
        "You made no choice between moves, so none cost you anything.";
    no_costly_move() =>
        "Jugada más costosa: ninguna. Elegiste siempre la mejor.",
        "Costliest move: none. You always chose the best.";
    costliest_was_cheap(number: usize, played: &str, points: usize) =>
        ("Jugada más costosa: la {number}, {played}, por solo {points} punto{}.\nJugaste muy bien.", s(points)),
        ("Costliest move: number {number}, {played}, by only {points} point{}.\nYou played very well.", s(points));
    costliest_tile(number: usize, played: &str, got: u32, best: &str, could: u32) =>
        "Jugada más costosa: la {number}. Con {played} tenías un {got}% de ganar;\n\
         con {best} habrías tenido un {could}%.",
        "Costliest move: number {number}. With {played} your chance was {got}%;\n\
         with {best} it would have been {could}%.";
}

/// The numbers of a hand's tiles.
fn numbers(tiles: usize) -> String {
    if tiles == 1 { "1".into() } else { format!("1-{tiles}") }
}
