//! The principles of four in a row, and why one column is better than another.

use super::either;

catalogue! {
    win_now() => "rematar", "win now";
    win_now_tip() => "antes de nada, mira si ya puedes hacer cuatro", "first of all, see if you can make four";
    block() => "tapar", "block";
    block_tip() =>
        "antes de jugar, mira si al rival le falta una sola ficha para ganar",
        "before you move, see if the opponent is one disc short of four";
    not_under() => "no jugar debajo", "not under a threat";
    not_under_tip() =>
        "antes de jugar, mira si el rival gana en la casilla de encima",
        "before you move, see if the opponent wins on the cell above yours";
    make_two() => "doble amenaza", "double threat";
    make_two_tip() =>
        "busca una ficha que deje dos líneas de tres a la vez",
        "look for a disc that makes two lines of three at once";
    stop_two() => "doble amenaza del rival", "opponent's double threat";
    stop_two_tip() =>
        "busca dónde haría el rival dos líneas de tres a la vez, y adelántate",
        "find where they would make two lines of three at once, and get there first";
    forced_run() => "jugadas forzadas", "forced moves";
    forced_run_tip() =>
        "una línea de tres obliga a tapar; mira qué pasa después de tapar",
        "a line of three forces a block, so look at what happens after the block";
    keep_threat() => "no gastar tu amenaza", "keep your threat";
    keep_threat_tip() =>
        "no juegues debajo de tu amenaza; deja que lo haga el rival",
        "do not play under your own threat; leave that to the opponent";
    odd_even() => "filas pares e impares", "odd and even rows";
    odd_even_tip() =>
        "vigila las líneas de tres cuyo hueco aún no se puede jugar. A quien empieza le sirven en fila impar, y al otro, en fila par",
        "watch for lines of three whose gap cannot be played yet. Whoever starts wants it on an odd row, and the other on an even one";
    row_gaps() => "huecos pares e impares", "odd and even gaps";
    row_gaps_tip() =>
        "no juegues debajo de una casilla de tus filas que le falte a una pareja",
        "do not play under a cell on your rows that a pair of discs needs";
    open_lines() => "líneas abiertas", "open lines";
    open_lines_tip() =>
        "juega donde se cruzan más líneas posibles, que suele ser el centro",
        "play where most possible lines cross, which is often the centre";

    you_make_four(threat: &str) => "haces cuatro en raya en {threat}", "you make four in a row at {threat}";
    rival_threatens(threat: &str) =>
        "el rival amenaza con hacer cuatro en {threat}, y hay que tapar ahí",
        "the opponent threatens to make four at {threat}, and that has to be blocked";
    rival_wins_above(column: usize, threat: &str) =>
        "tras la columna {column}, el rival gana justo encima, en {threat}",
        "after column {column}, the opponent wins right on top, at {threat}";

    with_column(column: usize) => "con la columna {column}", "with column {column} you";
    rival_replies(column: usize, reply: usize) =>
        "tras la columna {column}, el rival juega en la {reply} y", "after column {column}, the opponent plays {reply} and";
    makes(who: &str, is_own: bool, is_later: bool) =>
        ("{who} {}{}", either(is_later, "prepara", "hace"), either(is_own, "s", "")),
        ("{who} {}{}", either(is_later, "prepare", "make"), either(is_own, "", "s"));
    forces_blocks(who: &str, is_own: bool) =>
        ("{who} {} a tapar, hasta hacer", either(is_own, "obligas", "te obliga")),
        ("{who} {} blocks, to end with", either(is_own, "force", "forces"));
    two_threats(how: &str, cells: &str, is_stacked: bool, is_own: bool) =>
        ("{how} dos amenazas: {cells}. {}, y {}",
          either(is_stacked, "Tapar una abre la otra", "Solo se tapa una"), either(is_own, "ganas", "pierdes")),
        ("{how} two threats: {cells}. {}, so you {}",
          either(is_stacked, "Blocking one opens the other", "Only one can be blocked"), either(is_own, "win", "lose"));

    spends_threat(column: usize, threat: &str) =>
        "con la columna {column} juegas debajo de tu amenaza en {threat}, y el rival la tapa. Si la guardas, ganas con ella",
        "with column {column} you play under your own threat at {threat}, and it gets blocked. Kept, it wins the game";
    lets_a_threat_stand(column: usize, reply: usize, threat: &str) =>
        "tras la columna {column}, el rival juega en la {reply} y amenaza en {threat}. Aún no se puede tapar, y decide la partida",
        "after column {column}, the opponent plays {reply} and threatens {threat}. It cannot be blocked yet, and it decides the game";
    makes_a_threat_stand(column: usize, threat: &str) =>
        "con la columna {column} amenazas en {threat}. Aún no se puede tapar, y decide la partida",
        "with column {column} you threaten {threat}. It cannot be blocked yet, and it decides the game";
    rival_runs_out(column: usize, threat: &str) =>
        "con la columna {column}, el rival se queda sin sitio y tiene que jugar debajo de tu amenaza en {threat}",
        "with column {column}, the opponent runs out of room and has to play under your threat at {threat}";
    you_run_out(column: usize, threat: &str) =>
        "tras la columna {column} te quedas sin sitio, y tienes que jugar debajo de la amenaza en {threat}",
        "after column {column} you run out of room, and have to play under the threat at {threat}";
    row_falls_to(row: usize, is_own: bool) =>
        ("Al llenarse el tablero, las filas {} suelen tocarle {}",
          either(row % 2 == 1, "impares", "pares"), either(is_own, "a tu color", "al rival")),
        ("As the board fills up, the {} rows tend to fall to {}",
          either(row % 2 == 1, "odd", "even"), either(is_own, "you", "the opponent"));

    passes_up_a_win(column: usize) =>
        "con la columna {column} dejas pasar una victoria", "with column {column} you pass up a win";
    rival_wins_after(column: usize) =>
        "tras la columna {column}, el rival puede ganar", "after column {column}, the opponent can win";
    lets_some_threat_stand(column: usize) =>
        "tras la columna {column}, el rival puede dejar una amenaza que decide la partida",
        "after column {column}, the opponent can leave a threat that decides the game";
}
