//! The hint and the review of four in a row.

use super::s;

catalogue! {
    best_column(column: usize, disc: char) =>
        "Pista para {disc}: la mejor es la columna {column}.", "Hint for {disc}: column {column} is best.";
    proven_results() =>
        "Resultado demostrado con juego perfecto (si después nadie falla):",
        "The proven result with perfect play (if nobody slips afterwards):";
    results() =>
        "Resultado con juego perfecto (si después nadie falla):",
        "The result with perfect play (if nobody slips afterwards):";
    column_line(column: usize, result: &str) => "  Columna {column}: {result}", "  Column {column}: {result}";
    column_is_full() => "llena", "full";
    estimated(result: &str) => "{result} (estimado)", "{result} (estimated)";
    wins() => "gana", "wins";
    draws() => "empata", "draws";
    loses() => "pierde", "loses";
    in_moves(result: &str, moves: usize) =>
        ("{result} en {moves} jugada{}", s(moves)), ("{result} in {moves} move{}", s(moves));
    looks_good() => "parece buena", "looks good";
    looks_even() => "parece igualada", "looks even";
    looks_bad() => "parece mala", "looks bad";

    because_it_wins_now() => "Con ella se gana ya: hace cuatro en raya.", "It wins now: it makes four in a row.";
    because_it_blocks() =>
        "Esa ficha tapa una línea: el rival iba a ganar ahí.",
        "It blocks a line: the rival was about to win there.";
    because_of_two_threats() =>
        "Hace dos amenazas a la vez, y el rival solo puede parar una.",
        "It makes two threats at once, and the rival can stop only one.";
    because_it_is_the_only_one() => "Las demás están llenas.", "The others are full.";
    because_rival_wins_above(columns: &str) =>
        "Una ficha en la {columns} deja al rival ganar justo encima.",
        "A disc in column {columns} lets the rival win right above it.";
    because_it_stops_two_threats() =>
        "No deja que el rival haga dos amenazas a la vez.",
        "It keeps the rival from making two threats at once.";
    because_it_wins_in(moves: usize) =>
        "Con ella se puede ganar en {moves} jugadas, haga lo que haga el rival.",
        "It can win in {moves} moves, whatever the rival does.";
    because_it_wins() =>
        "Desde ahí se puede ganar, haga lo que haga el rival.",
        "From there the game can be won, whatever the rival does.";
    because_it_draws() =>
        "Desde ahí se puede empatar, haga lo que haga el rival.",
        "From there the game can be drawn, whatever the rival does.";
    because_it_outlasts(other: usize) =>
        "Aguanta más que la {other}, y el rival tiene más ocasiones de fallar.",
        "It holds out longer than column {other}, so the rival has more chances to slip.";
    because_of_the_centre() =>
        "Por el centro pasan más líneas, y ninguna otra queda más cerca de él.",
        "More lines cross the centre, and no other column is nearer to it.";
    because_it_looks_best() =>
        "Es la que mejor pinta tiene (estimado).", "It looks the best of them (estimated).";

    conecta4_review_title(black: &str, white: &str) =>
        "Repaso de la última partida de cuatro en raya: {black} (x) contra {white} (o)",
        "Review of the last game of four in a row: {black} (x) against {white} (o)";
    was_won(name: &str, moves: usize) =>
        ("La ganó {name} tras {moves} jugada{}.", s(moves)), ("It was won by {name} after {moves} move{}.", s(moves));
    was_drawn() => "Terminó en empate.", "It ended in a draw.";
    was_impossible() => "Los dos tenían cuatro en raya.", "Both had four in a row.";
    mistakes_title() =>
        "Los fallos, comparados con un juego perfecto:", "The mistakes, next to perfect play:";
    no_mistakes() =>
        "Nadie dejó escapar una victoria ni un empate.", "Nobody let a win or a draw slip.";
    mistake(number: usize, name: &str, column: usize, what: &str) =>
        "Jugada {number}, {name}, columna {column}: {what}.", "Move {number}, {name}, column {column}: {what}.";
    missed_win(column: usize) =>
        "no vio que hacía cuatro en raya en la {column}", "missed four in a row in column {column}";
    missed_block(column: usize) =>
        "no tapó la línea del rival en la {column}", "did not block the rival's line in column {column}";
    turned_win_to_draw(better: usize) =>
        "lleva al empate; con la {better} podía ganar", "leads to a draw; column {better} could win";
    turned_win_to_loss(better: usize) =>
        "lleva a perder; con la {better} podía ganar", "leads to a loss; column {better} could win";
    turned_draw_to_loss(better: usize) =>
        "lleva a perder; con la {better} podía empatar", "leads to a loss; column {better} could draw";
    unproven_until(last: usize) =>
        "Hasta la jugada {last} puede faltar algún fallo: no dio tiempo a comprobarlo todo.",
        "Up to move {last} a mistake may be missing: there was no time to check it all.";
    costliest_disc(number: usize, name: &str, disc: char, column: usize) =>
        "Jugada más costosa: la {number}. Con este tablero, {name} ({disc}) eligió la {column}.",
        "Costliest move: number {number}. On this board, {name} ({disc}) chose column {column}.";
    better_column(column: usize, reason: &str) =>
        "Era mejor la columna {column}.\n{reason}", "Column {column} was better.\n{reason}";
    no_costly_disc() =>
        "Jugada más costosa: ninguna, no hubo fallos claros.",
        "Costliest move: none, as there was no clear mistake.";
}
