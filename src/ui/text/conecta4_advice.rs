//! The hint, the review and the lessons of four in a row.

use super::{either, s};
use crate::common::Ply;

catalogue! {
    best_column(column: usize) =>
        "Pista: la mejor es la columna {column}.", "Hint: column {column} is best.";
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
    vertical() => "vertical", "vertical", spoken "en vertical", "vertically";
    horizontal() => "horizontal", "horizontal", spoken "en horizontal", "horizontally";
    diagonal() => "diagonal", "diagonal", spoken "en diagonal", "diagonally";

    most_open_lines(most: isize, other: usize, fewer: isize) =>
        "por su casilla pasan {most} líneas de cuatro aún posibles; en la columna {other}, {fewer}",
        "{most} lines of four are still open through its cell; in column {other}, {fewer}";
    most_lines_by_rows(most: usize, other: usize, fewer: usize) =>
        "contando doble las líneas con buenos huecos, su casilla suma {most}; la de la columna {other}, {fewer}",
        "with lines that have good gaps counted twice, its cell scores {most}, and that of column {other} scores {fewer}";
    gives_a_gap(gap: &str, other: usize, column: usize) =>
        "la columna {other} regala el hueco de {gap}, que es de tus filas. De las que no regalan ninguno, la {column} suma más líneas",
        "column {other} gives away the gap at {gap}, one of your rows. Of those that give none away, {column} has the most lines";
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
    board_before() => "Antes", "Before";
    board_after(first: char, second: char) => "Después: 1 {first}, 2 {second}", "After: 1 {first}, 2 {second}";
    board_then() => "* es amenaza", "* is a threat";
    board_answer() => "* es la jugada", "* is the move";
    board_last() => "Al final", "In the end";
    chose_column(who: &str, played: usize, better: usize) =>
        "{who} eligió la columna {played}. Era mejor la columna {better}.",
        "{who} chose column {played}. Column {better} was better.";
    numbers_are_best_play(has_mark: bool) =>
        ("{}", either(has_mark, "Cifras: el mejor juego. *: la amenaza.", "Las cifras son el mejor juego de ambos.")),
        ("{}", either(has_mark, "Numbers: best play. *: the threat.", "The numbers show best play by both.")),
        spoken "Lo que sigue es el mejor juego de ambos.", "What follows is best play by both.";
    winning_moves(moves: &str) => "Así se gana: {moves}", "This is how it is won: {moves}";
    decided_by(count: usize, threats: &str) =>
        ("{}: {threats}.", either(count == 1, "Decidió una amenaza", "Decidieron dos amenazas")),
        ("It was decided by {}: {threats}.", either(count == 1, "one threat", "two threats"));
    too_late_to_block() => "Taparla ya no salvaba la partida.", "Blocking it would not have saved the game.";
    made_with_move(threat: &str, number: Ply) =>
        "{threat}, hecha con la jugada {number}", "{threat}, made with move {number}";
    on_the_first_board(threat: &str) =>
        "{threat}, que ya estaba en el tablero inicial", "{threat}, which was there from the start";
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

catalogue! {
    win_now_lesson() =>
        "Tu ficha cae hasta el fondo de la columna. Ganas con cuatro en línea.\n\
         La línea puede ser horizontal, vertical o diagonal, con el hueco en medio o no.\n\
         Antes de nada, prueba cada columna: si tu ficha hace cuatro, juégala.",
        "Your disc falls to the bottom of its column. Four in a line wins.\n\
         The line may run across, up or diagonally, and its gap may be in the middle.\n\
         First of all, try each column in your head: if your disc makes four, play it.";
    block_lesson() =>
        "Una amenaza es una casilla vacía donde alguien haría cuatro.\n\
         Si no puedes ganar ya, mira dónde caería la ficha del rival en cada columna.\n\
         Si en alguna hace cuatro, pon tú la ficha ahí. Fíjate bien en las diagonales.",
        "A threat is an empty cell where someone would make four.\n\
         If you cannot win now, see where the opponent's disc would land in each column.\n\
         If it makes four anywhere, put your own disc there. Take care over diagonals.";
    not_under_lesson() =>
        "Cada ficha que pones deja libre la casilla de encima.\n\
         Mira antes esa casilla. Si el rival hace cuatro ahí, elige otra columna.",
        "Each disc that you drop opens the cell above it.\n\
         Look at that cell first. If the opponent makes four there, pick another column.";
    open_lines_lesson() =>
        "Una línea abierta son cuatro casillas seguidas que alguien aún puede llenar.\n\
         Cuando no haya nada urgente, juega en la casilla por la que pasan más.\n\
         Cuenta las tuyas y las del rival: unas las empiezas, y otras se las cortas.\n\
         Al principio es el centro. Luego, busca donde se cruzan las diagonales.",
        "An open line is four cells in a row that one player could still fill.\n\
         When nothing is urgent, play on the cell that most of them pass through.\n\
         Count yours and the opponent's: you build the first kind, and cut the second.\n\
         At first that is the centre. Later, look for where diagonals cross.";
    make_two_lesson() =>
        "El rival solo puede tapar una amenaza por turno. Si haces dos a la vez, ganas.\n\
         Sirven dos que ya se puedan jugar, o una jugable con otra justo encima.\n\
         Busca dónde se cruzan dos parejas tuyas, o una pareja con sitio a los dos lados.",
        "The opponent can block only one threat a turn. Make two at once, and you win.\n\
         Both must be playable now, or else one is, with the other right on top of it.\n\
         Look for where two of your pairs cross, or for a pair with room at both ends.";
    stop_two_lesson() =>
        "El rival también busca dos amenazas a la vez, y después ya es tarde.\n\
         Antes de jugar, pregúntate: ¿podrá hacer dos con su próxima ficha?\n\
         Si es así, ocupa esa casilla o corta una de las líneas. Y no se la dejes encima.",
        "The opponent is after two threats as well, and then it is too late.\n\
         Before you move, ask: could the next disc make two of them?\n\
         If so, take that cell or cut one of the lines. And do not play right under it.";
    forced_run_lesson() =>
        "Si haces una amenaza que ya se puede jugar, el rival tiene que taparla.\n\
         Así sabes dónde irá su ficha, y puedes pensar la siguiente.\n\
         Busca una o dos jugadas así que acaben en una doble amenaza.\n\
         Mira también si el rival podría hacértelo a ti, y no le dejes empezar.",
        "If you make a threat that can be played now, the opponent has to block it.\n\
         So you know where that disc will go, and can plan your next one.\n\
         Look for one or two such moves that end in a double threat.\n\
         See too if the opponent could do that to you, and do not let it begin.";
    keep_threat_lesson() =>
        "Una amenaza tuya que aún queda alta no se puede tapar. Es un tesoro.\n\
         Si juegas justo debajo, el rival la tapa y la pierdes. Juega en otra columna.\n\
         Al final se acaba el sitio: si el rival tiene que jugar debajo, ganas.",
        "A threat of yours that is still high up cannot be blocked. Treasure it.\n\
         If you play right under it, the opponent blocks it. Play in another column.\n\
         In the end the room runs out: if the opponent has to play under it, you win.";
    odd_even_lesson() =>
        "Cada columna tiene 8 casillas. Si el segundo juega siempre encima del primero,\n\
         se lleva las filas pares, y le deja las impares. Por eso tiene ventaja.\n\
         Aquí empieza x: sus filas son la 1, 3, 5 y 7. Las de o son la 2, 4, 6 y 8.\n\
         Una amenaza alta en tus filas suele ganar, salvo encima de una así del rival.\n\
         No dejes que el rival haga una en sus filas. Después, busca una en las tuyas.",
        "Each column has 8 cells. If the second player always plays on top of the first,\n\
         they get the even rows and leave the odd ones. That is why they are favoured.\n\
         Here x starts: its rows are 1, 3, 5 and 7. Those of o are 2, 4, 6 and 8.\n\
         A high threat on your rows tends to win, unless such a one of theirs is below.\n\
         Do not let the opponent make one on their rows. Then look for one on yours.";
    row_gaps_lesson() =>
        "A una pareja de fichas iguales en una línea abierta le faltan dos huecos.\n\
         Si uno está en tus filas, no juegues justo debajo: se lo regalas al rival.\n\
         Luego cuenta líneas abiertas. Valen doble las empezadas con buenos huecos:\n\
         todos en filas de su dueño, o listos para jugar. Nada de esto va con verticales.",
        "A pair of like discs in an open line has two gaps left to fill.\n\
         If one is on your rows, do not play right under it: you would give it away.\n\
         Then count open lines. A begun one counts twice if all its gaps are good:\n\
         on its owner's rows, or ready to be played. None of this is for upright lines.";
}
