//! The count, the hint and the review of dominoes.

use super::s;

catalogue! {
    suit_count(pip: usize, laid: usize, own: usize, unseen: usize) =>
        ("Palo {pip}: {laid} en la mesa, {own} tuya{}, {unseen} sin ver", s(own)),
        "Suit {pip}: {laid} played, {own} yours, {unseen} unseen";
    unseen_tiles() => "Sin ver:", "Unseen:";
    surely_lacks(pips: &str) =>
        "A la máquina le falta seguro: {pips}.", "The machine surely lacks: {pips}.";
    lacks_no_suit() =>
        "No hay ningún palo que le falte seguro a la máquina.",
        "There is no suit that the machine surely lacks.";
    lacked_before_drawing(pips: &str) =>
        "Le faltaba antes de tomar más fichas: {pips}.", "It lacked before drawing more tiles: {pips}.";

    hint_title() =>
        "Pista: tu probabilidad de ganar con cada jugada, si sigues jugando bien.",
        "Hint: your chance of winning with each move, if you go on to play well.";
    match_hint_title() =>
        "Pista: tu probabilidad de llegar primero a 100 con cada jugada.",
        "Hint: your chance of reaching 100 first with each move.";
    assumes_level(level: &str) =>
        "Supone que la máquina juega en nivel {level}; un empate cuenta la mitad.",
        "It assumes that the machine plays at the {level} level; a draw counts half.";
    assumes_perfect_rival() =>
        "Sin pozo, el cálculo es exacto si nadie falla; un empate cuenta la mitad.",
        "With no boneyard, this is exact if nobody errs; a draw counts half.";
    assumes_level_in_a_match(level: &str) =>
        "Supone que sigues jugando bien, y que la máquina juega en nivel {level}.",
        "It assumes that you go on to play well, against the {level} level.";
    assumes_perfect_hand() =>
        "Sin pozo, esta mano es exacta si nadie falla; en las demás, fuerzas parejas.",
        "With no boneyard, this hand is exact if nobody errs; later ones are even.";
    hint_without_moves() =>
        "Pista: no hay nada que elegir; solo puedes tomar del pozo.",
        "Hint: there is nothing to choose; you can only draw.";
    only_move() => "Es tu única jugada.", "It is your only move.";
    first_two_are_even() =>
        "No hay diferencia clara entre las dos primeras.", "There is no clear difference between the first two.";

    because(fact: &str) => "Motivo: {fact}.", "Why: {fact}.";
    the_second() => "la segunda", "the second";
    yours() => "la tuya", "yours";
    you_go_out() => "te quedas sin fichas", "it leaves you with no tiles";
    you_close(own: u8, machine: u8) =>
        ("cierras el juego y ganas, con {own} punto{} frente a {machine}", s(own)),
        ("you close the game and win, with {own} pip{} against {machine}", s(own));
    secures(result: &str, other: &str, other_result: &str) =>
        "si nadie falla, {result}; con {other}, {other_result}",
        "if nobody errs, {result}; with {other}, {other_result}";
    you_would_win() => "ganas", "you win";
    you_would_draw() => "empatas", "you draw";
    you_would_lose() => "pierdes", "you lose";
    you_would_win_the_match() => "llegas a 100", "you reach 100";
    you_would_lose_the_match() => "pierdes la partida", "you lose the match";
    you_would_score(points: i16) => ("sumas {points} punto{}", s(points)), "you score {points}";
    you_would_concede(points: i16) => ("cedes {points} punto{}", s(points)), "you concede {points}";
    nobody_would_score() => "nadie suma", "nobody scores";
    blocks(pip: usize) =>
        "la máquina no podrá seguir, porque no tiene ningún {pip}",
        "the machine cannot follow, as it has no {pip}";
    blocks_both(left: usize, right: usize) =>
        "la máquina no podrá seguir, porque no tiene ni {left} ni {right}",
        "the machine cannot follow, as it has no {left} and no {right}";
    may_block(percent: u8, other: &str, other_percent: u8) =>
        "la máquina tendrá que tomar el {percent}% de las veces; con {other}, el {other_percent}%",
        "the machine must draw {percent}% of the time; with {other}, {other_percent}%";
    leaves_lacked(pip: usize) =>
        "dejas un {pip} en un extremo, y la máquina no tiene ninguno",
        "it leaves a {pip} at an end, and the machine has none";
    you_can_follow(tiles: usize, other: &str, other_tiles: usize) =>
        ("te queda{} {tiles} ficha{} para esos extremos; con {other}, {other_tiles}", if tiles == 1 { "" } else { "n" }, s(tiles)),
        ("you keep {tiles} tile{} for the new ends; with {other}, {other_tiles}", s(tiles));
    sheds_two_doubles() => "te quitas dos dobles en un solo turno", "you shed two doubles in one turn";
    sheds_double() =>
        "te quitas un doble, que es más difícil de colocar", "you shed a double, which is harder to place";
    sheds_points(points: u8, other: &str, other_points: u8) =>
        "te quitas {points} puntos de la mano; con {other}, {other_points}",
        "you shed {points} pips; with {other}, {other_points}";

    domino_review_title(ending: &str) =>
        "Repaso de la última partida de dominó, que {ending}.",
        "Review of the last game of dominoes, which {ending}.";
    hand_review_title(hand: u64, ending: &str) =>
        "Repaso de la mano {hand} de la partida a 100, una mano que {ending}.",
        "Review of hand {hand} of the match to 100, a hand that {ending}.";
    you_won() => "ganaste", "you won";
    you_drew() => "empataste", "you drew";
    you_lost() => "perdiste", "you lost";
    domino_review_legend() =>
        "Tu probabilidad de ganar cada vez que pudiste elegir, con lo que sabías entonces",
        "Your chance of winning each time you had a choice, given what you knew then";
    hand_review_legend() =>
        "Tu probabilidad de llegar primero a 100, con lo que sabías al elegir",
        "Your chance of reaching 100 first, given what you knew at each choice";
    domino_review_headings() =>
        "Jugada  Jugaste                         La mejor",
        "  Move  You played                      The best";
    was_best() => "mejor", "best";
    no_choices() =>
        "No tuviste ninguna elección que importara, así que ninguna te costó nada.",
        "You had no choice that mattered, so none cost you anything.";
    no_costly_move() =>
        "Jugada más costosa: ninguna. Elegiste siempre la mejor.",
        "Costliest move: none. You always chose the best.";
    costliest_tile(number: usize) =>
        "Jugada más costosa: la {number}. Así estaba la mesa:", "Costliest move: number {number}. This was the table:";
    better_tile(played: &str, got: u32, best: &str, could: u32) =>
        "Jugaste {played} ({got}%). Era mejor {best} ({could}%).",
        "You played {played} ({got}%). Better was {best} ({could}%).";
    gap_is_tiny() =>
        "La diferencia es mínima: jugaste muy bien.", "The gap is tiny: you played very well.";
}
