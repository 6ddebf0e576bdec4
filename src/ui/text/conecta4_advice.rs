//! The hint, the review and the practice of four in a row.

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
