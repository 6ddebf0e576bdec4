//! The hint and the review of four in a row.

use super::s;

catalogue! {
    best_column(column: usize) =>
        "Pista: la mejor es la columna {column}.", "Hint: column {column} is best.";
    perfect_play_means() =>
        "Los resultados suponen un juego perfecto: que después nadie falla.",
        "The results assume perfect play: that nobody slips afterwards.";
    columns_line(columns: &str, count: usize, result: &str) =>
        ("  Columna{} {columns}: {result}", s(count)), ("  Column{} {columns}: {result}", s(count));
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

    because_it_wins_now() => "Gana en el acto: hace cuatro en raya.", "It wins on the spot, with four in a row.";
    because_it_blocks() =>
        "Esa ficha tapa una línea: el rival iba a ganar ahí.",
        "It blocks a line: the opponent was about to win there.";
    because_of_two_threats() =>
        "Hace dos amenazas a la vez, y el rival solo puede parar una.",
        "It makes two threats at once, and the opponent can stop only one.";
    because_it_is_the_only_one() => "Las demás están llenas.", "The others are full.";
    because_rival_wins_above(columns: &str, count: usize) =>
        ("Hay que evitar la{0} columna{0} {columns}: el rival ganaría justo encima.", s(count)),
        ("Keep out of column{} {columns}: the opponent would win right on top.", s(count));
    because_it_stops_two_threats() =>
        "No deja que el rival haga dos amenazas a la vez.",
        "It stops the opponent from making two threats at once.";
    because_it_wins_in(turns: usize) =>
        "Con ella se puede ganar en {turns} turnos, haga lo que haga el rival.",
        "It can win in {turns} turns, whatever the opponent does.";
    because_it_wins() =>
        "Desde ahí se puede ganar, haga lo que haga el rival.",
        "From there the game can be won, whatever the opponent does.";
    because_it_draws() =>
        "Desde ahí se puede empatar, haga lo que haga el rival.",
        "From there the game can be drawn, whatever the opponent does.";
    because_it_outlasts(other: usize) =>
        "Aguanta más que la {other}, y así el rival tiene más ocasiones de fallar.",
        "It holds out longer than column {other}, giving the opponent more chances to slip.";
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
    mistake(number: usize, who: &str, column: usize, what: &str) =>
        "Jugada {number}, {who}, columna {column}: {what}.", "Move {number}, {who}, column {column}: {what}.";
    missed_win(column: usize) =>
        "no vio que hacía cuatro en raya en la {column}", "missed four in a row in column {column}";
    missed_block(column: usize) =>
        "no tapó la línea del rival en la {column}", "did not block the line in column {column}";
    turned_win_to_draw(better: usize) =>
        "lleva al empate; con la {better} podía ganar", "only draws, when column {better} could have won";
    turned_win_to_loss(better: usize) =>
        "lleva a perder; con la {better} podía ganar", "loses, when column {better} could have won";
    turned_draw_to_loss(better: usize) =>
        "lleva a perder; con la {better} podía empatar", "loses, when column {better} could have drawn";
    unproven_until(last: usize) =>
        "Hasta la jugada {last} puede haber más fallos: no dio tiempo a comprobarlo todo.",
        "There may be more mistakes up to move {last}: there was no time to check them all.";
    worst_disc(number: usize) =>
        "El peor fallo fue la jugada {number}.", "The worst mistake was move {number}.";
    better_column(who: &str, played: usize, better: usize) =>
        "Con este tablero, {who} eligió la columna {played}.\nEra mejor la columna {better}.",
        "On this board, {who} chose column {played}.\nColumn {better} was better.";
    no_clear_mistake() => "No hubo ningún fallo claro.", "There was no clear mistake.";
    line_of_moves(moves: &str) => "Jugadas: {moves}", "Moves: {moves}";
}
