//! The count, the hint and the review of dominoes.

use super::{n, s};

catalogue! {
    suit_count(pip: usize, laid: usize, own: usize, unseen: usize) =>
        ("Palo {pip}: {laid} en la mesa, {own} tuya{}, {unseen} sin ver", s(own)),
        "Suit {pip}: {laid} played, {own} in your hand, {unseen} unseen";
    unseen_tiles() => "Sin ver:", "Unseen:";
    surely_lacks(pips: &str) =>
        "Es seguro que la máquina no tiene ningún {pips}.", "The machine cannot be holding a {pips}.";
    lacked_before_drawing(pips: &str) =>
        "Hubo un turno en que no tenía ningún {pips}, pero luego tomó fichas.",
        "At one point it had no {pips}, but it has drawn tiles since.";

    hint_title() =>
        "Pista: tu probabilidad de ganar con cada jugada, si después juegas bien.",
        "Hint: your chance of winning with each move, if you play well afterwards.",
        spoken
        "Las cifras suponen que después juegas bien.",
        "The figures assume that you play well afterwards.";
    match_hint_title() =>
        "Pista: tu probabilidad de llegar primero a 100, si después juegas bien.",
        "Hint: your chance of reaching 100 first, if you play well afterwards.",
        spoken
        "Aquí ganar es llegar primero a 100, si después juegas bien.",
        "Winning here means reaching 100 first, if you play well afterwards.";
    assumes_level(level: &str) =>
        "Se calcula contra el nivel {level}; un empate cuenta como media victoria.",
        "It assumes that the machine plays on {level}; a draw counts as half a win.";
    assumes_level_in_a_match(level: &str) =>
        "Se calcula contra el nivel {level}.", "It assumes that the machine plays on {level}.";
    assumes_perfect_rival() =>
        "Con el pozo vacío, el cálculo es exacto si nadie falla.",
        "With the boneyard empty, the figures are exact if nobody slips.";
    assumes_perfect_hand() =>
        "Con el pozo vacío, el cálculo de esta mano es exacto si nadie falla.",
        "With the boneyard empty, this hand is worked out exactly, if nobody slips.";
    move_chance(play: &str, percent: u32) =>
        "  {percent:3}%  {play}", "  {percent:3}%  {play}",
        spoken "Con {play} ganas el {percent}% de las veces.", "With {play} you win {percent}% of the time.";
    hint_without_moves() =>
        "Pista: no hay nada que elegir; solo puedes tomar del pozo.",
        "Hint: there is nothing to choose; all you can do is draw.";
    only_move() => "Es tu única jugada.", "That is your only move.";
    first_two_are_even() =>
        "Las dos mejores jugadas valen casi lo mismo.", "The two best moves are about equal.";

    because(fact: &str) => "Motivo: {fact}.", "Why: {fact}.";
    you_go_out() => "te quedas sin fichas", "you go out";
    you_close(own: u8, machine: u8) =>
        ("cierras el juego y ganas, con {own} punto{} frente a {machine}", s(own)),
        ("you block the game and win, with {own} pip{} against {machine}", s(own));
    secures(result: &str, other: &str, other_result: &str) =>
        "si nadie falla, {result}; con {other}, {other_result}",
        "if nobody slips, {result}; with {other}, {other_result}";
    you_would_win() => "ganas", "you win";
    you_would_draw() => "empatas", "you draw";
    you_would_lose() => "pierdes", "you lose";
    you_would_win_the_match() => "llegas a 100", "you reach 100";
    you_would_lose_the_match() => "pierdes la partida", "you lose the match";
    you_would_score(points: i16) => ("sumas {points} punto{}", s(points)), "you score {points}";
    you_would_concede(points: i16) => ("cedes {points} punto{}", s(points)), "you give away {points}";
    nobody_would_score() => "nadie suma", "nobody scores";
    blocks(pip: usize) =>
        "la máquina no podrá jugar, porque no tiene ningún {pip}",
        "the machine will be stuck, as it has no {pip}";
    blocks_both(left: usize, right: usize) =>
        "la máquina no podrá jugar, porque no tiene ningún {left} ni {right}",
        "the machine will be stuck, as it has no {left} or {right}";
    may_block(percent: u8, other: &str, other_percent: u8) =>
        "la máquina tendrá que tomar el {percent}% de las veces; con {other}, el {other_percent}%",
        "the machine has to draw {percent}% of the time; with {other}, {other_percent}%";
    leaves_lacked(pip: usize) =>
        "dejas un {pip} en un extremo, y la máquina no tiene ninguno",
        "you leave a {pip} at one end, and the machine has none";
    you_can_follow(tiles: usize, other: &str, other_tiles: usize) =>
        ("te queda{} {tiles} ficha{} para esos extremos; con {other}, {other_tiles}", n(tiles), s(tiles)),
        ("you keep {tiles} tile{} for the new ends; with {other}, {other_tiles}", s(tiles));
    sheds_two_doubles() => "te quitas dos dobles en un solo turno", "you get rid of two doubles in one turn";
    sheds_double() =>
        "te quitas un doble, que es más difícil de colocar", "you get rid of a double, which is harder to play";
    sheds_points(points: u8, other: &str, other_points: u8) =>
        "te quitas {points} puntos de la mano; con {other}, {other_points}",
        "you get rid of {points} pips; with {other}, {other_points}";

    domino_review_title(ending: &str) =>
        "Repaso de la última partida de dominó, que {ending}.",
        "Review of the last game of dominoes, which {ending}.";
    hand_review_title(hand: u64, ending: &str) =>
        "Repaso de la mano {hand}, que {ending}, en la partida a 100.",
        "Review of hand {hand}, which {ending}, in the match to 100.";
    you_won() => "ganaste", "you won";
    you_drew() => "empataste", "you drew";
    you_lost() => "perdiste", "you lost";
    domino_review_legend() =>
        "Los porcentajes son tu probabilidad de ganar, con lo que sabías entonces.",
        "The percentages are your chance of winning, given what you knew at the time.";
    hand_review_legend() =>
        "Los porcentajes son tu probabilidad de llegar primero a 100, con lo que sabías.",
        "The percentages are your chance of reaching 100 first, given what you knew.";
    domino_mistake(number: usize, played: &str, best: &str) =>
        "Jugada {number}: {played}; mejor, {best}.", "Move {number}: {played}; better, {best}.";
    no_choices() =>
        "No hubo fallos: en ningún turno tenías una jugada mejor que otra.",
        "There were no mistakes: none of your choices made a difference.";
    always_the_best() =>
        "No hubo fallos: elegiste siempre la mejor jugada.", "There were no mistakes: you always chose the best move.";
    worst_tile(number: usize) =>
        "Tu peor fallo fue la jugada {number}.", "Your worst mistake was move {number}.";
    better_tile(played: &str, best: &str) =>
        "Jugaste {played}. Era mejor {best}.", "You played {played}; {best} was better.";
    gap_is_tiny() =>
        "La diferencia es mínima: jugaste muy bien.", "There is very little in it: you played well.";
}
