//! The hint, the review and the practice of four in a row.

use super::{either, s};
use crate::ply::Ply;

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

    you_can_win() => "se puede ganar", "the game can be won";
    rival_can_win() => "el rival puede ganar", "the opponent can win";
    rival_can_draw() => "el rival puede empatar", "the opponent can draw";
    game_goes_on() => "la partida sigue", "the game goes on";
    rival_completes(threat: &str) =>
        "el rival hace cuatro en raya en {threat}", "the opponent makes four in a row at {threat}";
    rival_wins_above(threat: &str) =>
        "el rival gana justo encima, en {threat}", "the opponent wins right on top, at {threat}";
    with_two_threats(result: &str, one: &str, other: &str) =>
        "{result}, con dos amenazas a la vez: {one} y {other}",
        "{result}, with two threats at once: {one} and {other}";
    wastes_threat(threat: &str, result: &str) =>
        "se pierde la amenaza de encima, en {threat}: el rival la tapa. Después {result}",
        "the threat just above, at {threat}, is wasted: the opponent blocks it. Then {result}";
    with_decisive_threat(result: &str, threat: &str) =>
        "{result}; decide la amenaza en {threat}", "{result}; the threat that decides it is at {threat}";
    with_new_threat(result: &str, threat: &str) =>
        "{result}, tras crear una amenaza en {threat}", "{result}, after making a threat at {threat}";

    because_it_wins_now(threat: &str) =>
        "Hace cuatro en raya en {threat}.", "It makes four in a row at {threat}.";
    because_it_wins(how: &str) => "Con ella {how}.", "With it {how}.";
    for_example(line: &str) => " Por ejemplo: {line}.", " For example: {line}.";
    because_it_blocks(threat: &str) =>
        "Esa ficha tapa la amenaza del rival en {threat}.", "It blocks the opponent's threat at {threat}.";
    because_it_is_the_only_one() => "Las demás están llenas.", "The others are full.";
    because_rival_wins_above(columns: &str, count: usize, threats: &str) =>
        ("Hay que evitar la{0} columna{0} {columns}: el rival ganaría justo encima, en {threats}.", s(count)),
        ("Keep out of column{} {columns}: the opponent would win right on top, at {threats}.", s(count));
    because_it_avoids(other: usize, danger: &str) =>
        "Evita una trampa. Tras la columna {other}, {danger}.", "It avoids a trap. After column {other}, {danger}.";
    because_it_draws() =>
        "Con ella se puede empatar, haga lo que haga el rival.",
        "With it the game can be drawn, whatever the opponent does.";
    because_it_holds_out(turns: usize) =>
        ("Con ella el rival necesita al menos {turns} turno{}, y puede fallar.", s(turns)),
        ("With it the opponent needs at least {turns} turn{}, and may slip.", s(turns));
    because_of_the_centre() =>
        "Es de las más centrales, y por el centro pasan más líneas.",
        "It is as central as any, and more lines run through the centre.";
    because_it_looks_best() =>
        "Parece la mejor, aunque el resultado es estimado.", "It looks the best, though that is only an estimate.";

    review_of_a_win(winner: &str, loser: &str, moves: usize) =>
        ("Repaso de cuatro en raya: {winner} ganó a {loser} tras {moves} jugada{}.", s(moves)),
        ("Review of four in a row: {winner} beat {loser} after {moves} move{}.", s(moves));
    review_of_a_draw(black: &str, white: &str) =>
        "Repaso de cuatro en raya: {black} empató con {white}.", "Review of four in a row: {black} drew with {white}.";
    review_of_two_wins(black: &str, white: &str) =>
        "Repaso de cuatro en raya: hicieron línea tanto {black} como {white}.",
        "Review of four in a row: both {black} and {white} had a line.";
    mistake(number: Ply, who: &str, column: usize, what: &str) =>
        "Jugada {number}{who}, en la {column}: {what}.", "Move {number}{who}, in column {column}: {what}.";
    by_disc(disc: char) => " de {disc}", " by {disc}";
    missed_win(threat: &str) => "no remata en {threat}", "misses a win at {threat}";
    missed_block(threat: &str) => "no tapa la amenaza en {threat}", "leaves a threat at {threat}";
    played_under(threat: &str) => "deja ganar encima, en {threat}", "gives a win above, at {threat}";
    allows_two_threats(one: &str, other: &str) =>
        "permite dos amenazas: {one} y {other}", "allows two threats: {one} and {other}";
    fell_in_trap() => "cae en una trampa, y pierde", "falls into a trap, and loses";
    turned_win_to_draw() => "se podía ganar, y lleva al empate", "turns a win into a draw";
    turned_win_to_loss() => "se podía ganar, y lleva a perder", "turns a win into a loss";
    turned_draw_to_loss() => "se podía empatar, y lleva a perder", "turns a draw into a loss";
    chance_given(number: Ply, is_a_win: bool) =>
        ("La máquina te dio una oportunidad de {} con la jugada {number}.", either(is_a_win, "ganar", "empatar")),
        ("The machine gave you a chance to {} with move {number}.", either(is_a_win, "win", "draw"));
    unproven_until(last: Ply) =>
        "Hasta la jugada {last} puede haber más fallos: no dio tiempo a comprobarlo todo.",
        "There may be more mistakes up to move {last}: there was no time to check them all.";
    board_before() => "Antes", "Before";
    board_after(first: char, second: char) => "Después: 1 {first}, 2 {second}", "After: 1 {first}, 2 {second}";
    chose_column(who: &str, column: usize) => "{who} eligió la columna {column}.", "{who} chose column {column}.";
    after_that(what: &str) => "así {what}", "now {what}";
    passes_up_a_win(what: &str, still_wins: bool) =>
        ("así no se gana en el acto, {} {what}", either(still_wins, "aunque aún", "y")),
        ("that passes up a win on the spot, {} {what}", either(still_wins, "though", "and now"));
    better_column(better: usize, why: &str) =>
        "Era mejor la columna {better}. {why}", "Column {better} was better. {why}";
    count_open_lines(better: usize, more: usize, played: usize, fewer: usize) =>
        "Consejo: cuenta las líneas libres de cada casilla: {more} en la {better}, y {fewer} en la {played}.",
        "Tip: count the open lines through each cell: {more} in column {better}, {fewer} in column {played}.";
    look_ahead(what: &str, number: Ply) =>
        "Consejo: mira antes si {what}, como en la jugada {number}.",
        "Tip: check first whether {what}, as at move {number}.";
    look_for_a_win() => "ya puedes hacer cuatro", "you can make four";
    look_for_a_threat() => "el rival ya puede hacer cuatro", "the opponent can make four";
    look_above() => "el rival ganaría justo encima", "the opponent would win right on top";
    look_for_a_trap() => "el rival prepara dos amenazas", "the opponent is building two threats";
    aim_for_own_rows(are_odd: bool) =>
        ("Consejo: busca amenazas en filas {}, que al final suelen tocarte a ti.", either(are_odd, "impares", "pares")),
        ("Tip: aim for threats on {} rows, which tend to fall to you in the end.", either(are_odd, "odd", "even"));
    lost_by_the_seat() =>
        "No hubo fallos. Decidió el turno: en este tablero, quien empieza pierde si el rival no falla.",
        "There were no mistakes. The seat decided it: on this board, whoever starts loses unless the opponent slips.";
    lost_by_the_board() =>
        "No hubo fallos: el tablero inicial ya estaba decidido.",
        "There were no mistakes: the board was already decided at the start.";
    line_of_moves(moves: &str) => "Jugadas: {moves}", "Moves: {moves}";
    help_not_noted() =>
        "Hubo ayuda, y no consta en qué jugadas.", "There was help, and it is not known at which moves.";

    rival_wins_next() => "el rival hace cuatro en raya en su turno", "the opponent makes four in a row next turn";
    with_some_two_threats(result: &str) => "{result}, con dos amenazas a la vez", "{result}, with two threats at once";
    it_is_best_because(why: &str) => "Es la mejor. {why}", "It is the best. {why}";
    none_is_better() => "No hay ninguna claramente mejor.", "No other column is clearly better.";
    as_far_as_proven() =>
        "No se ve ninguna mejor, aunque no dio tiempo a comprobarlo todo.",
        "None looks better, though there was no time to check everything.";
    missing_a_win() => "no rematar cuando ya se podía ganar", "missing a win in one";
    missing_a_block() => "no tapar una amenaza", "leaving a threat unblocked";
    playing_under() => "jugar debajo de una amenaza del rival", "playing under the opponent's threat";
    falling_in_a_trap() => "caer en una trampa", "falling into a trap";
    turning_the_game() => "una jugada que cuesta cara mucho después", "a move that costs you much later";
    check_first(what: &str) => "antes de cada jugada, mira si {what}", "before every move, check whether {what}";
    keep_lines_open() =>
        "elige la casilla con más líneas libres, que suele estar en el centro",
        "choose the cell with the most open lines, which is often in the centre";
}
