//! The principles of dominoes, and why one move is better than another.

use super::{either, n, s};

catalogue! {
    go_out() => "quedarte sin fichas", "go out";
    go_out_tip() =>
        "mira si hay tapicú, o si puedes dejar un sitio seguro a tu última ficha",
        "look for a tapicú, or for a way to keep a sure place for your last tile";
    close() => "cerrar con ventaja", "block when ahead";
    close_tip() =>
        "antes de agotar un palo, compara tus puntos con los que quedan sin ver",
        "before you use up a suit, set your pips against the unseen ones";
    few_answers() => "dejar pocas respuestas", "leave few answers";
    few_answers_tip() =>
        "deja en los extremos los palos con menos fichas sin ver; C las cuenta",
        "leave at the ends the suits with the fewest unseen tiles; C counts them";
    lay_double() => "soltar el doble", "lay the double";
    lay_double_tip() =>
        "un doble que espera puede quedar ahorcado, sin sitio donde ir. Corre más riesgo si tienes pocas fichas de su palo",
        "a double that waits may end up dead, with nowhere to go. The risk is greater if you hold few of its suit";
    keep_reply() => "guardar jugada", "keep a reply";
    keep_reply_tip() =>
        "guarda ficha para cada extremo; mejor aún si el palo es solo tuyo",
        "keep a tile for each end; better still if the suit is yours alone";
    cover_suit() => "tapar su palo", "cover its suit";
    cover_suit_tip() =>
        "la máquina suele tener más del palo que abre, y menos del que tapa",
        "the machine tends to be long in a suit it opens, short in one it covers";

    with_one(one: &str, fact: &str) => "con {one}, {fact}", "with {one}, {fact}";
    another() => "otra", "another";
    you_go_out() => "te quedas sin fichas", "you go out";
    tiles_left(count: usize) =>
        ("te queda{} {count} ficha{}", n(count), s(count)), ("you have {count} tile{} left", s(count));
    last_tile(tile: &str, is_sure: bool) =>
        ("te queda solo {tile}, que {}", either(is_sure, "entra responda lo que responda", "puede quedarse sin sitio")),
        ("you have only {tile} left, which {}", either(is_sure, "fits whatever it answers", "may find no place"));
    you_close(own: u8, machine: u8) =>
        ("cierras el juego con {own} punto{}, y la máquina suma {machine}", s(own)),
        ("you block the game holding {own} pip{} to the machine's {machine}", s(own));
    game_stays_open() => "el juego sigue abierto", "the game stays open";
    answers(ends: &str, count: usize) =>
        ("dejas {ends}, y encaja{} {count} ficha{} sin ver", n(count), s(count)),
        ("you leave {ends}, and {count} unseen {}", either(count == 1, "tile fits", "tiles fit"));
    no_double() => "no sueltas ningún doble", "you lay no double";
    one_double(companions: usize) =>
        ("sueltas un doble, y te queda{} {companions} de su palo", n(companions)),
        "you lay a double, and keep {companions} of its suit";
    two_doubles() => "sueltas dos dobles", "you lay two doubles";
    you_keep_firm(on_both: bool, pips: &str) =>
        ("tienes la firme en {}: todos los {pips} que quedan son tuyos", either(on_both, "los dos extremos", "un extremo")),
        ("you own {}: every {pips} that is left is yours", either(on_both, "both ends", "one end"));
    no_firm() => "no dejas ningún extremo que sea solo tuyo", "you leave no end that is yours alone";
    no_stoppers() => "tienes jugada responda lo que responda", "you have a move whatever it answers";
    stoppers(tiles: &str) => "te quedas sin jugada si pone {tiles}", "you have no move if it lays {tiles}";
    any_of_unseen(count: usize) => "una de {count} fichas sin ver", "one of {count} unseen tiles";
    you_leave(pip: usize, opened: bool, tile: &str) =>
        ("dejas el {pip}, que la máquina {} con {tile}", either(opened, "abrió", "tapó")),
        ("you leave the {pip}, which the machine {} with {tile}", either(opened, "opened", "covered"));
    you_leave_no_such_suit(is_better: bool) =>
        ("{}", either(is_better, "evitas un palo que la máquina abrió", "no dejas un palo que la máquina tapó")),
        ("{}", either(is_better, "you avoid a suit that the machine opened", "you miss a suit that the machine covered"));

    squares(pip: usize) => "Cuadras: dejas el {pip} en los dos extremos.", "You square the ends: both show a {pip}.";
    all_that_are_left(pip: usize) =>
        "Todos los {pip} que quedan son tuyos: tienes la firme.", "Every {pip} that is left is yours: you own that end.";
    not_counting(pips: &str) =>
        "No cuentan las que llevan {pips}: la máquina tomó, y no las tiene.",
        "Those with a {pips} do not count: the machine drew, and has none.";
    chances_differ(high: &str, low: &str) =>
        "Ganas el {high} de las veces, y no el {low}.", "You win {high} of the time instead of {low}.";
    exception(play: &str, percent: u32, flaw: &str) =>
        "También lo cumple {play}, pero da el {percent}%: {flaw}.",
        "That is as true of {play}, but it gives {percent}%: {flaw}.";
    for_no_plain_cause() => "eso solo lo ve una máquina", "only a machine can see why";
}
