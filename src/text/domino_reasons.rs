//! Why one domino move is better than another.

use super::{Lang, either, n, s};
use crate::statistics::percent;

catalogue! {
    you_go_out(best: &str, other: &str) =>
        "con {best} te quedas sin fichas; con {other}, no", "with {best} you go out; with {other}, you do not";
    you_close(best: &str, other: &str, own: u8, machine: u8) =>
        ("con {best} cierras el juego y ganas, con {own} punto{} frente a {machine}; con {other}, no", s(own)),
        ("with {best} you block the game and win, {own} to {machine} on pips; with {other}, you do not");
    no_single_cause(best: &str, other: &str) =>
        "{best} sale mejor que {other} por muchos detalles, sin que destaque ninguno",
        "{best} does better than {other} in many small ways, and none stands out";

    secures(best: &str, result: &str, other: &str, other_result: &str) =>
        "si nadie falla, con {best} {result}; con {other}, {other_result}",
        "if nobody slips, with {best} {result}; with {other}, {other_result}";
    you_would_win() => "ganas", "you win";
    you_would_draw() => "empatas", "you draw";
    you_would_lose() => "pierdes", "you lose";
    you_would_win_the_match() => "llegas a 100", "you reach 100";
    you_would_lose_the_match() => "pierdes la partida", "you lose the match";
    you_would_score(points: i16) => ("sumas {points} punto{}", s(points)), "you score {points}";
    you_would_concede(points: i16) => ("cedes {points} punto{}", s(points)), "you give away {points}";
    nobody_would_score() => "nadie suma", "nobody scores";
    line_move(is_users: bool, play: &str) =>
        ("{} {play}", either(is_users, "tú", "la máquina")), ("{} {play}", either(is_users, "you", "the machine"));
    line_pass(is_users: bool) =>
        ("{}", either(is_users, "tú pasas", "la máquina pasa")), ("{}", either(is_users, "you pass", "the machine passes"));
    and_it_closes() => "y el juego se cierra", "and the game is blocked";
    supposing_boneyard(tile: &str) => "si la del pozo es {tile}", "if the tile left to draw is {tile}";
    and_so_on() => "y continúa", "and so on";

    leads_to(likelier: &str, consequence: &str, more: &str, rarer: &str, less: &str) =>
        "con {likelier}, {more} de las veces {consequence}; con {rarer}, {less}",
        "with {likelier}, {more} of the time {consequence}; with {rarer}, {less}";
    share(percent: u32) => "el {percent}%", "{percent}%";
    hardly_ever() => "menos del 1%", "under 1%";
    nearly_always() => "más del 99%", "over 99%";
    next_turn() => "en el próximo turno", "next turn";
    in_so_many_turns(turns: u8) => "en los próximos {turns} turnos", "within {turns} turns";
    before_the_end() => "antes del final", "before the end";
    machine_goes_out(when: &str) => "la máquina se queda sin fichas {when}", "the machine goes out {when}";
    user_goes_out(when: &str) => "te quedas sin fichas {when}", "you go out {when}";
    machine_is_stuck(can_draw: bool, when: &str) =>
        ("la máquina tiene que {} {when}", either(can_draw, "tomar", "pasar")),
        ("the machine has to {} {when}", either(can_draw, "draw", "pass"));
    user_is_stuck(can_draw: bool, when: &str) =>
        ("tienes que {} {when}", either(can_draw, "tomar", "pasar")),
        ("you have to {} {when}", either(can_draw, "draw", "pass"));
    closes_and_you_win() => "el juego se cierra y ganas por sumar menos", "the game is blocked and you win on pips";
    closes_and_you_lose() => "el juego se cierra y pierdes por sumar más", "the game is blocked and you lose on pips";
    double_is_hanged(double: &str) =>
        "{double} acaba siendo un doble ahorcado, que ya no tiene dónde ir",
        "{double} ends up a dead double, with nowhere left to go";
    double_is_stranded(double: &str) =>
        "no llegas a colocar el doble {double}", "you never get to lay the double {double}";
    you_score_at_least(points: i16) => "sumas {points} puntos o más", "you score {points} or more";
    you_concede_at_least(points: i16) => "cedes {points} puntos o más", "you give away {points} or more";

    that_other_move() => "esa otra", "that other move";
    a_double_is_hanged() =>
        "te queda un doble ahorcado, que ya no tiene dónde ir", "you are left with a dead double, with nowhere to go";
    a_double_is_stranded() => "no llegas a colocar un doble", "you never get to lay one of your doubles";

    squares(best: &str, pip: usize) =>
        "Con {best} cuadras: dejas el {pip} en los dos extremos.",
        "With {best} you square the ends: both show a {pip}.";
    keeps_firm(best: &str, pip: usize) =>
        "Con {best} tienes la firme: nadie más puede jugar en el {pip}.",
        "With {best} you own an end: nobody else can play on the {pip}.";
    leaves_lacked(best: &str, pip: usize) =>
        "Con {best} dejas un {pip}, que ya le faltó a la máquina.",
        "With {best} you leave a {pip}, which the machine has been short of.";
    fewer_answers(best: &str, few: usize, many: usize) =>
        ("Tras {best} encaja{} {few} ficha{} sin ver, en vez de {many}.", n(few), s(few)),
        ("After {best}, the ends take {few} unseen tile{} instead of {many}.", s(few));
    seems_to_lack(pips: &str) =>
        "Por cómo ha jugado, es menos probable que tenga un {pips}.",
        "The way that it has played makes a {pips} less likely.";
    sheds_double(best: &str) =>
        "Con {best} te quitas un doble, que solo encaja con un número.",
        "With {best} you get rid of a double, which fits only one number.";
    leaves_open(best: &str, pip: usize) =>
        "Con {best} dejas un {pip} abierto para el doble.", "With {best} you leave a {pip} open for the double.";
    more_followers(best: &str, many: usize, few: usize) =>
        ("Tras {best} encaja{} {many} de tus fichas, en vez de {few}.", n(many)),
        "After {best}, the ends take {many} of your tiles instead of {few}.";
    keeps_suit(best: &str, pip: usize) =>
        "Con {best} conservas tu último {pip}.", "With {best} you keep your last {pip}.";
    fewer_points(best: &str, few: u8, many: u8) =>
        ("Tras {best} te queda{} {few} punto{}, en vez de {many}.", n(few.into()), s(few)),
        ("After {best} you hold {few} pip{} instead of {many}.", s(few));
}

impl Lang {
    /// A `chance` is 0 or 1 only if it is proven, and so is its figure.
    pub fn how_often(self, chance: f64) -> String {
        match chance {
            _ if chance > 0.0 && chance < 0.005 => self.hardly_ever(),
            _ if chance < 1.0 && chance > 0.995 => self.nearly_always(),
            _ => self.share(percent(chance)),
        }
    }

    /// So many turns, or with `None`, the rest of the game.
    pub fn within(self, turns: Option<u8>) -> String {
        match turns {
            Some(1) => self.next_turn(),
            Some(turns) => self.in_so_many_turns(turns),
            None => self.before_the_end(),
        }
    }
}
