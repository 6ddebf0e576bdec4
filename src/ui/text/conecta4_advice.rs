//! The hint, the review and the lessons of four in a row.

use super::{either, n, s};
use crate::common::Ply;

catalogue! {
    best_column(avoids: bool, column: usize) =>
        ("Pista: {} la columna {column}.", either(avoids, "debes evitar", "la mejor es")),
        ("Hint: column {column} is {}.", either(avoids, "the one to avoid", "best"));
    see_what_you_avoid() => "Mira lo que has evitado.", "See what you have avoided.";
    another_to_avoid(column: usize) =>
        "La mala no es la columna {column}, sino esta.", "The wrong one is not column {column}, but this one.";
    perfect_play_means() =>
        "Los resultados suponen un juego perfecto: que después nadie falla.",
        "The results assume perfect play: that nobody slips afterwards.";
    columns_line(columns: &str, count: usize, result: &str) =>
        ("Columna{} {columns}: {result}", s(count)), ("Column{} {columns}: {result}", s(count));
    full(count: usize) => ("llena{}", s(count)), "full";
    estimated() => "estimado", "estimated";
    wins() => "se gana", "a win";
    draws() => "se empata", "a draw";
    loses() => "se pierde", "a loss";
    in_turns(result: &str, turns: usize) =>
        ("{result} en {turns} turno{}", s(turns)), ("{result} in {turns} turn{}", s(turns));
    looks_good() => "parece que hay ventaja", "probably good";
    looks_even() => "parece que hay igualdad", "probably even";
    looks_bad() => "parece que hay desventaja", "probably bad";

    still_open() =>
        "La partida sigue abierta: este rival tendría que acertar siempre para ganar.",
        "The game is still open: this opponent would have to be perfect to win.";

    cell(column: usize, row: usize) => "columna {column}, fila {row}", "column {column}, row {row}";
    vertical() => "en vertical", "vertically";
    horizontal() => "en horizontal", "horizontally";
    diagonal() => "en diagonal", "diagonally";

    diagram_title(is_right: bool, column: usize) =>
        ("{}: columna {column}", either(is_right, "Buena", "Mala")), ("{}: column {column}", either(is_right, "Right", "Wrong"));
    move_title(column: usize) => "Jugó: columna {column}", "Played: column {column}";
    after_move(number: Ply) => "Tras la jugada {number}", "After move {number}";
    at_first() => "Al principio", "At the start";
    legend_move(disc: char) => "* = jugada de {disc}", "* = move by {disc}";
    legend_reply(disc: char) => "2 = respuesta de {disc}", "2 = reply by {disc}";
    legend_order(last: usize, even: char, odd: char) =>
        "2 a {last} = por turnos: {even}, {odd}...", "2 to {last} = in turns: {even}, {odd}...";
    legend_threat(is_own: bool) =>
        ("{}", either(is_own, "+ = amenaza tuya: ahí harías cuatro", "! = amenaza del rival: ahí haría cuatro")),
        ("{}", either(is_own, "+ = your threat, where you make four", "! = their threat, where they make four"));
    legend_line() => "( ) = en línea", "( ) = in line";
    legend_rays() =>
        "- | / \\ = líneas abiertas que pasan por *\nBajo cada columna, cuántas tiene.",
        "- | / \\ = open lines through *\nUnder each column is how many it has.";
    legend_best_play() =>
        "Abajo van las columnas que siguen, jugando lo mejor posible.", "Below are the columns that follow, with best play.",
        spoken "Estas son las columnas, jugando lo mejor posible.", "These are the columns, with best play.";
    lines_label() => "Líneas:", "Lines:";
    count_in(count: usize, column: usize) => "{count} en la columna {column}", "{count} in column {column}";
    disc_falls(disc: char, cell: &str) => "Cae una {disc} en {cell}.", "An {disc} lands at {cell}.";
    threat_at(is_own: bool, cell: &str, direction: &str) =>
        ("{} en {cell}, {direction}.", either(is_own, "Tienes una amenaza", "El rival amenaza")),
        ("{} {cell}, {direction}.", either(is_own, "You threaten", "The opponent threatens"));
    the_line_is(cells: &str) => "La línea va {cells}", "The line runs {cells}";

    lines_through(column: usize, count: usize, kinds: [usize; 3]) =>
        ("por tu ficha en la columna {column} pasa{4} {count} línea{0} abierta{0}: {1} en horizontal, {2} en vertical y {3} en diagonal",
          s(count), kinds[0], kinds[1], kinds[2], n(count)),
        ("in column {column}, your disc lands on {count} open line{}: {} across, {} upright and {} diagonal",
          s(count), kinds[0], kinds[1], kinds[2]);
    none_has_more() => "Ninguna columna tiene más", "No other column has more";
    another_has(count: usize) => "Otra columna tiene {count}", "Another column has {count}";
    gives_a_gap(column: usize) =>
        "encima de la columna {column} hay un hueco de tus filas que le falta a una pareja tuya. Si juegas debajo, el rival te lo quita",
        "above column {column} is a gap on your rows that a pair of yours needs. Play under it, and the opponent takes it";
    others_are_full() => "Las demás están llenas.", "The others are full.";
    no_defence() =>
        "Ya no hay defensa segura: ninguna resiste más, y el rival aún puede fallar.",
        "There is no sure defence now: none holds out longer, and the opponent may slip.";

    review_of_a_win(winner: &str, loser: &str, moves: usize) =>
        ("Repaso de cuatro en raya: {winner} ganó a {loser} tras {moves} jugada{}.", s(moves)),
        ("Review of four in a row: {winner} beat {loser} after {moves} move{}.", s(moves));
    review_of_a_draw(black: &str, white: &str) =>
        "Repaso de cuatro en raya: {black} empató con {white}.", "Review of four in a row: {black} drew with {white}.";
    review_of_a_line(moves: usize) =>
        ("Repaso de cuatro en raya: {moves} jugada{}, sin terminar.", s(moves)),
        ("Review of four in a row: {moves} move{}, unfinished.", s(moves));
    review_of_two_wins(black: &str, white: &str) =>
        "Repaso de cuatro en raya: hicieron línea tanto {black} como {white}.",
        "Review of four in a row: both {black} and {white} had a line.";
    mistake(number: Ply, who: &str, principle: &str) =>
        "Jugada {number}{who}: {principle}.", "Move {number}{who}: {principle}.";
    by_disc(disc: char) => " de {disc}", " by {disc}";
    chance_given(number: Ply) =>
        "La máquina te dio una oportunidad de ganar con la jugada {number}.",
        "The machine gave you a chance to win with move {number}.";
    not_all_proven() =>
        "No dio tiempo a comprobar todas las amenazas a largo plazo.",
        "There was no time to check every long-term threat.";
    chose_column(who: &str, played: usize, better: usize) =>
        "{who} eligió la columna {played}. Era mejor la columna {better}.",
        "{who} chose column {played}. Column {better} was better.";
    winning_moves(moves: &str) => "Así se gana: {moves}", "This is how it is won: {moves}";
    decided_by(count: usize, origins: &str) =>
        ("{} {origins}.", either(count == 1, "Decidió una amenaza del rival, hecha", "Decidieron dos amenazas del rival, hechas")),
        ("It was decided by {} of the opponent's, made {origins}.", either(count == 1, "one threat", "two threats"));
    too_late_to_block() => "Taparla ya no salvaba la partida.", "Blocking it would not have saved the game.";
    made_with_move(number: Ply) => "con la jugada {number}", "with move {number}";
    on_the_first_board() => "antes de empezar", "before play began";
    line_of_moves(moves: &str) => "Jugadas: {moves}", "Moves: {moves}";
    help_not_noted() =>
        "Hubo ayuda, y no consta en qué jugadas.", "There was help, and it is not known at which moves.";

    it_is_best(why: &str) => "Es la mejor. {why}", "It is the best. {why}";
    none_is_better() => "No se ve ninguna mejor.", "No other column looks better.";
    another_is_better_still() =>
        "No es un fallo, aunque otra columna es mejor todavía.",
        "It is no mistake, though another column is better still.";
}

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
        "una amenaza alta sirve en fila impar si empezaste, y en par si no",
        "a high threat counts on an odd row if you started, else on an even one";
    row_gaps() => "huecos pares e impares", "odd and even gaps";
    row_gaps_tip() =>
        "no juegues debajo de un hueco de tus filas que le falte a una pareja tuya",
        "do not play under a gap on your rows that a pair of yours needs";
    open_lines() => "líneas abiertas", "open lines";
    open_lines_tip() =>
        "juega donde se cruzan más líneas posibles, que suele ser el centro",
        "play where most possible lines cross, which is often the centre";

    you_make_four(column: usize) => "con la columna {column} haces cuatro en raya", "column {column} makes four in a row";
    rival_threatens() =>
        "el rival tiene una amenaza. Si no la tapas, hace cuatro",
        "the opponent has a threat. Unless you block it, they make four";
    rival_wins_above(column: usize) =>
        "si juegas en la columna {column}, el rival hace cuatro justo encima",
        "if you play column {column}, the opponent makes four right on top";

    with_column(column: usize) => "con la columna {column}", "with column {column} you";
    rival_replies(column: usize, reply: usize) =>
        "si juegas en la columna {column}, el rival juega en la {reply} y", "if you play column {column}, the opponent plays {reply} and";
    makes(who: &str, is_own: bool, is_later: bool) =>
        ("{who} {}{}", either(is_later, "prepara", "hace"), either(is_own, "s", "")),
        ("{who} {}{}", either(is_later, "prepare", "make"), either(is_own, "", "s"));
    forces_blocks(who: &str, is_own: bool) =>
        ("{who} {} a tapar, hasta hacer", either(is_own, "obligas", "te obliga")),
        ("{who} {} blocks, to end with", either(is_own, "force", "forces"));
    two_threats(how: &str, is_stacked: bool, is_own: bool) =>
        ("{how} dos amenazas. {}", match (is_stacked, is_own) {
            (true, true) => "Si el rival tapa la de abajo, ganas en la de encima",
            (true, false) => "Si tapas la de abajo, gana en la de encima",
            (false, true) => "El rival solo puede tapar una",
            (false, false) => "Solo puedes tapar una",
        }),
        ("{how} two threats. {}", either(is_stacked, "Blocking the lower one opens the upper", "Only one can be blocked"));

    spends_threat(column: usize) =>
        "si juegas en la columna {column}, el rival tapa la amenaza que tienes justo encima",
        "if you play column {column}, the opponent blocks your threat just above it";
    lets_a_threat_stand(column: usize, reply: usize) =>
        "si juegas en la columna {column}, el rival juega en la {reply} y hace una amenaza alta, que aún no puedes tapar",
        "if you play column {column}, the opponent plays {reply} and makes a high threat, which you cannot block yet";
    makes_a_threat_stand(column: usize) =>
        "con la columna {column} haces una amenaza alta, que aún no se puede tapar",
        "column {column} makes a high threat, which cannot be blocked yet";
    rival_runs_out(column: usize) =>
        "con la columna {column}, el rival se queda sin sitio y tiene que jugar debajo de tu amenaza",
        "with column {column}, the opponent runs out of room and has to play under your threat";
    you_run_out(column: usize) =>
        "con la columna {column} te quedas sin sitio, y tienes que jugar debajo de la amenaza del rival",
        "with column {column} you run out of room, and have to play under the opponent's threat";
    row_falls_to(row: usize, is_own: bool) =>
        ("La fila {row} es {}, y esas suelen {}", either(row % 2 == 1, "impar", "par"), either(is_own, "tocarte a ti", "tocarle al rival")),
        ("Row {row} is {}, and such rows tend to fall to {}", either(row % 2 == 1, "odd", "even"), either(is_own, "you", "the opponent"));

    with_column_you(column: usize, deed: &str) => "con la columna {column} {deed}", "column {column} {deed}";
    win_missed(still_wins: bool) =>
        ("{}", either(still_wins, "tardas más en ganar", "se te escapa la victoria")),
        ("{}", either(still_wins, "the win takes longer", "the win slips away"));
    rival_makes_four() => "Responde el rival, y gana", "The opponent replies, and wins";
    rival_blocks(result: &str) => "El rival tapa, y {result}", "The opponent blocks, and {result}";
    rival_answers(result: &str) => "Responde el rival, y {result}", "The opponent replies, and {result}";
    no_four() => "no haces cuatro", "does not make four";
    no_threat() => "no haces ninguna amenaza nueva", "makes no new threat";
    one_threat() => "solo haces una amenaza", "makes only one threat";
    one_is_too_high() => "haces dos amenazas, pero en alguna aún no se puede jugar", "makes two threats, but not both can be played yet";
    no_good_threat() => "haces una amenaza, pero no en tus filas", "makes a threat, but not on your rows";
    threat_not_enough() => "haces una amenaza que no basta", "makes a threat that is not enough";
}

catalogue! {
    win_now_lesson() =>
        "Tu ficha cae hasta el fondo de la columna. Ganas si pones cuatro en línea.\n\
         La línea puede ser horizontal, vertical o diagonal.\n\
         Antes de nada, mira dónde caería tu ficha en cada columna: ¿hace cuatro?",
        "Your disc falls to the bottom of its column. Four in a line wins.\n\
         The line may run across, up or diagonally.\n\
         First of all, see where your disc would land in each column: does it make four?";
    block_lesson() =>
        "Una amenaza es una casilla vacía donde alguien haría cuatro.\n\
         Si no puedes ganar ya, mira dónde caería la ficha del rival en cada columna.\n\
         Si en alguna hace cuatro, pon tú la ficha ahí. Fíjate bien en las diagonales.",
        "A threat is an empty cell where someone would make four.\n\
         If you cannot win now, see where the opponent's disc would land in each column.\n\
         If it makes four anywhere, put your own disc there. Take care over diagonals.";
    not_under_lesson() =>
        "Cuando pones una ficha, el rival puede poner la suya justo encima.\n\
         Mira antes esa casilla. Si el rival hace cuatro ahí, juega en otra columna.\n\
         En estos problemas tienes que escribir la columna que debes evitar.",
        "When you drop a disc, the opponent can drop one right on top of it.\n\
         Look at that cell first. If the opponent makes four there, pick another column.\n\
         In these puzzles, type the column to avoid.";
    open_lines_lesson() =>
        "Una línea abierta son cuatro casillas seguidas donde alguien aún puede ganar.\n\
         Si tiene una x y una o, ya no vale. En cinco casillas seguidas caben dos líneas.\n\
         Si no hay nada urgente, pon tu ficha donde se crucen más líneas abiertas.\n\
         Cuentan las tuyas, y también las del rival, porque tu ficha se las corta.\n\
         Suele ser cerca del centro, con sitio libre a los lados y en las diagonales.",
        "An open line is four cells in a row where someone could still win.\n\
         With both an x and an o, it is closed. Five cells in a row hold two lines.\n\
         When nothing is urgent, put your disc where most open lines cross.\n\
         Yours count, and so do the opponent's, because your disc cuts them.\n\
         That is often near the centre, with room at the sides and along the diagonals.";
    make_two_lesson() =>
        "El rival solo tapa una amenaza por turno. Si haces dos a la vez, ganarás tú.\n\
         Una tiene que poder jugarse ya. La otra también, o estar justo encima de ella.\n\
         Busca dos fichas tuyas en una línea abierta, y prueba a poner la tercera.\n\
         Mira antes que no le dejes hacer cuatro al rival.",
        "The opponent can block only one threat a turn. Make two at once, and you win.\n\
         Both must be playable now, or else one is, with the other right on top of it.\n\
         Look for two of your discs in an open line, and try adding a third.\n\
         First make sure that you do not let the opponent make four.";
    stop_two_lesson() =>
        "El rival también puede hacer una doble amenaza, y entonces ya es tarde.\n\
         Imagina su ficha en cada columna: ¿haría dos amenazas a la vez?\n\
         Si es así, ocupa tú esa casilla antes que él.\n\
         Si al ocuparla pierdes por otro lado, corta una de sus dos líneas.",
        "The opponent can make a double threat too, and then it is too late.\n\
         Picture their disc in each column: would it make two threats at once?\n\
         If so, take that cell before they do.\n\
         If taking it loses in some other way, cut one of their two lines instead.";
    forced_run_lesson() =>
        "Si haces una amenaza donde ya cae una ficha, el rival tiene que taparla.\n\
         Es una jugada forzada: sabes dónde irá su ficha, y puedes pensar la siguiente.\n\
         Para atacar, busca una o dos jugadas así que acaben en una doble amenaza.\n\
         Para defender, mira si el rival puede hacerte lo mismo, y adelántate.",
        "If you make a threat where a disc would land now, the opponent has to block it.\n\
         That is a forced move: you know where it will go, and can plan your next one.\n\
         To attack, look for one or two such moves that end in a double threat.\n\
         To defend, see if the opponent could do that to you, and get there first.";
    keep_threat_lesson() =>
        "Una amenaza alta tiene una casilla vacía debajo, así que aún no se puede tapar.\n\
         No juegues justo debajo de una tuya, porque el rival la tapará.\n\
         Guárdala: si se llenan las otras columnas, puede tocarle a él jugar debajo.\n\
         En estos problemas tienes que escribir la columna que debes evitar.",
        "A high threat has an empty cell under it, so it cannot be blocked yet.\n\
         Do not play right under one of yours, because the opponent will block it.\n\
         Keep it: once the other columns are full, they may have to play under it.\n\
         In these puzzles, type the column to avoid.";
    odd_even_lesson() =>
        "Si el segundo jugador pone siempre encima del primero, ocupa las filas pares.\n\
         Aquí empieza x, así que sus filas son la 1, 3, 5 y 7. Las pares son del otro.\n\
         Una amenaza alta en tus filas suele ganar: al final te toca esa casilla.\n\
         Primero impide que el rival haga una en sus filas. Después, haz tú la tuya.\n\
         Con una cada uno suele ganar x, salvo que la otra esté en su columna, más abajo.",
        "If the second player always plays on top of the first, they get the even rows.\n\
         Here x starts, so its rows are 1, 3, 5 and 7. The even ones belong to o.\n\
         A high threat on your rows tends to win: in the end that cell falls to you.\n\
         First stop the opponent making one on their rows. Then make your own.\n\
         With one each, x tends to win, unless the other is lower in the same column.";
    row_gaps_lesson() =>
        "Una pareja son dos fichas tuyas en una línea abierta, horizontal o diagonal.\n\
         Le faltan dos huecos. Un hueco en tus filas puede acabar siendo una amenaza.\n\
         No juegues justo debajo de ese hueco, porque el rival te lo quitará.\n\
         En estos problemas tienes que escribir la columna que debes evitar.",
        "A pair is two of your discs in an open line that runs across or diagonally.\n\
         It has two gaps. A gap on your rows may become a threat later.\n\
         Do not play right under that gap, because the opponent will take it.\n\
         In these puzzles, type the column to avoid.";

    run_side(attacks: bool) =>
        ("{}", either(attacks, "Ataca: obliga al rival a tapar, hasta ganar.", "Defiende: el rival puede obligarte a tapar, hasta ganar.")),
        ("{}", either(attacks, "Attack: force blocks until you win.", "Defend: the opponent can force blocks until they win."));
    rows_side(attacks: bool, has_odd_rows: bool) =>
        ("{} filas, las {}.", either(attacks, "Ataca: haz una amenaza alta en tus", "Defiende: no dejes que el rival haga una amenaza alta en sus"),
          either(attacks == has_odd_rows, "impares", "pares")),
        ("{} rows, the {} ones.", either(attacks, "Attack: make a high threat on your", "Defend: do not let the opponent make a high threat on their"),
          either(attacks == has_odd_rows, "odd", "even"));
}
