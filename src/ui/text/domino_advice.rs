//! The count, the hint, the review and the practice of dominoes, and the habits noticed in it.

use super::{either, s};
use crate::common::Ply;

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
    suits_opened(pips: &str) => "Palos que la máquina abrió: {pips}.", "Suits that the machine opened: {pips}.";
    suits_covered(pips: &str) => "Palos que la máquina tapó: {pips}.", "Suits that the machine covered: {pips}.";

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
    assumes_level(level: &str, is_match: bool) =>
        ("Se calcula contra el nivel {level}{}.", either(is_match, "", "; un empate cuenta como media victoria")),
        ("It assumes that the machine plays on {level}{}.", either(is_match, "", "; a draw counts as half a win"));
    assumes_perfect_play() =>
        "Con el pozo vacío, este final se calcula con exactitud, si nadie falla.",
        "With the boneyard empty, this ending is worked out exactly, if nobody slips.";
    move_chance(play: &str, percent: u32) =>
        "  {percent:3}%  {play}", "  {percent:3}%  {play}",
        spoken "Con {play} ganas el {percent}% de las veces.", "With {play} you win {percent}% of the time.";
    hint_without_moves() =>
        "Pista: no hay nada que elegir; solo puedes tomar del pozo.",
        "Hint: there is nothing to choose; all you can do is draw.";
    only_move() => "Es tu única jugada.", "That is your only move.";
    first_two_are_even() =>
        "Las dos primeras jugadas valen casi lo mismo.", "The first two moves are about equal.";

    domino_review_title(whose: &str, ending: &str) =>
        "Repaso de la partida de dominó{whose}, que {ending}.",
        "Review of the game of dominoes{whose}, which {ending}.";
    hand_review_title(hand: u64, whose: &str, ending: &str) =>
        "Repaso de la mano {hand} de la partida a 100{whose}: la {ending}.",
        "Review of hand {hand} of the match to 100{whose}, which {ending}.";
    you_won() => "ganaste", "you won";
    you_drew() => "empataste", "you drew";
    you_lost() => "perdiste", "you lost";
    you_gave_up() => "abandonaste", "you gave up";
    when_closed(ending: &str) => "{ending} en un tranque", "{ending} in a block";
    domino_review_legend() =>
        "Los porcentajes son tu probabilidad de ganar, con lo que sabías entonces.",
        "The percentages are your chance of winning, given what you knew at the time.";
    hand_review_legend() =>
        "Los porcentajes son tu probabilidad de llegar primero a 100, con lo que sabías.",
        "The percentages are your chance of reaching 100 first, given what you knew.";
    domino_mistake(number: Ply, principle: &str, play: &str, better: &str, played: &str) =>
        "Jugada {number}: {principle}. Con {play} bajas del {better} al {played}.",
        "Move {number}: {principle}. With {play} you drop from {better} to {played}.";
    unexplained(number: Ply) =>
        "La jugada {number} salió cara, pero por un cálculo de máquina, sin regla sencilla.",
        "Move {number} was costly, but it takes a machine to see why.";
    your_turn() => "Te toca a ti.", "It is your turn.";
    last_play(is_users: bool, play: &str) =>
        ("Lo último fue {play}, {}.", either(is_users, "que jugaste tú", "que jugó la máquina")),
        ("The last play was {play}, by {}.", either(is_users, "you", "the machine"));
    ending_given(number: Ply) =>
        "La máquina te dio una oportunidad de ganar antes de tu jugada {number}.",
        "The machine gave you a chance to win before your move {number}.";
    lost_by_the_deal() =>
        "No hubo fallos. Decidió el reparto: jugando bien también se pierde.",
        "There were no mistakes. The deal decided it: good play can lose too.";
    better_tile(played: &str, best: &str) =>
        "Jugaste {played}. Era mejor {best}.", "You played {played}; {best} was better.";

    it_is_the_best(percent: u32) =>
        "Es la mejor: ganas el {percent}% de las veces.", "It is the best: you win {percent}% of the time.";
    it_is_no_mistake(chances: [String; 2]) =>
        ("No es un fallo: ganas el {} de las veces, y con la mejor, el {}.", chances[0], chances[1]),
        ("It is no mistake: you win {} of the time, and with the best move, {}.", chances[0], chances[1]);

    noticed_nothing() =>
        "La máquina aún no ha notado ninguna costumbre tuya en el dominó.",
        "The machine has not spotted any habits in your domino play yet.";
    noticed(habits: &str) =>
        "La máquina ha notado que sueles {habits}.", "The machine has noticed that you tend to {habits}.";
    you_are_consistent() =>
        "Tu juego es muy constante, y el nivel difícil lo aprovecha.",
        "You play very consistently, and on hard the machine takes advantage of that.";

    sheds_high_tiles() => "jugar primero las fichas altas", "play your high tiles first";
    sheds_low_tiles() => "jugar primero las fichas bajas", "play your low tiles first";
    sheds_doubles() => "quitarte pronto los dobles", "get rid of your doubles early";
    keeps_doubles() => "guardarte los dobles", "hold on to your doubles";
    keeps_suits() => "conservar palos variados", "keep your suits varied";
    empties_suits() => "quedarte con pocos palos", "keep only a few suits";
    leaves_own_ends() => "dejar extremos que puedes seguir", "leave ends that you can follow";
    leaves_other_ends() => "dejar extremos que no puedes seguir", "leave ends that you cannot follow";
    tries_to_block() => "tratar de dejarla sin jugada", "try to leave it stuck";
    leaves_easy_moves() => "dejarle el camino libre", "leave it easy moves";
    plays_sound_moves() => "elegir las jugadas que ella considera mejores", "pick the moves that it rates best";
    plays_risky_moves() => "elegir las jugadas que ella considera peores", "pick the moves that it rates worst";

    forget_option() => "3. Hacer que la máquina olvide cómo juegas", "3. Make the machine forget how you play";
    forgotten() => "La máquina ha olvidado cómo juegas.", "The machine has forgotten how you play.";
    nothing_to_forget() =>
        "no hay nada que olvidar; la máquina no recuerda partidas tuyas.",
        "there is nothing to forget; the machine remembers none of your games.";
}
