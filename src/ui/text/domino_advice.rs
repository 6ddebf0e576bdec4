//! The count, the hint, the review and the lessons of dominoes, and the habits noticed in it.

use super::{either, n, s};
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

    forget_option() => "Hacer que la máquina olvide cómo juegas", "Make the machine forget how you play";
    forgotten() => "La máquina ha olvidado cómo juegas.", "The machine has forgotten how you play.";
    nothing_to_forget() =>
        "no hay nada que olvidar; la máquina no recuerda partidas tuyas.",
        "there is nothing to forget; the machine remembers none of your games.";
}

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

catalogue! {
    go_out_lesson() =>
        "Si tienes los dobles de los dos extremos, ponlos a la vez con P: es el tapicú.\n\
         Con dos fichas, juega de modo que la última entre, ponga lo que ponga el rival.\n\
         Pero si al rival le queda una sola, lo primero es no dejarle ponerla.",
        "If you hold the doubles of both ends, lay them at once with P: that is a tapicú.\n\
         With two tiles, play so that the last one fits whatever the opponent lays.\n\
         But if the opponent has only one left, keeping that one out comes first.";
    few_answers_lesson() =>
        "Pones una ficha que repita el número de un extremo. Gana quien acaba antes.\n\
         Cada número, o palo, está en 7 fichas. C cuenta las que te quedan sin ver.\n\
         Mira qué extremos deja cada jugada, y elige la que deja menos fichas sin ver\n\
         que encajen. Así la máquina se queda sin respuesta, y tiene que tomar.\n\
         Si toma, es que no tenía esos palos. No cuentes los que C dice que le faltan.",
        "You lay a tile that matches the number at one end. The first to run out wins.\n\
         Each number, or suit, is on 7 tiles. C counts those that you have not seen.\n\
         See which ends each move leaves, and pick those that fewest unseen tiles fit.\n\
         The machine may then have no answer, and has to draw.\n\
         A draw shows that it lacked both ends. Leave out the suits that C says it lacks.";
    lay_double_lesson() =>
        "Un doble encaja en un solo número. Si ese palo se acaba, queda ahorcado.\n\
         Cuenta primero las respuestas. Si el doble empata con otra jugada, suéltalo.\n\
         Si otra jugada deja menos respuestas, el doble espera.\n\
         Entre dos dobles, suelta el que tenga menos de tres compañeras en tu mano.",
        "A double fits only one number. If that suit runs out, the double is dead.\n\
         Count the answers first. If the double ties with another move, lay it.\n\
         If another move leaves fewer answers, the double waits.\n\
         Of two doubles, lay the one with fewer than three of its suit in your hand.";
    close_lesson() =>
        "El juego se cierra si no queda ninguna ficha para los extremos: es un tranque.\n\
         La máquina se lleva entonces todo el pozo, y gana quien suma menos puntos.\n\
         Antes de contar respuestas, mira si alguna jugada cierra.\n\
         Hazla si tus fichas suman menos que las fichas sin ver. Si suman más, evítala.",
        "The game is blocked when no tile that is left fits either end.\n\
         The machine then takes the whole boneyard, and the hand with fewer pips wins.\n\
         Before you count answers, see if any move blocks the game.\n\
         Make it if you would hold fewer pips than all the unseen tiles. If more, do not.";
    keep_reply_lesson() =>
        "Si dos jugadas siguen empatadas, piensa en tu próximo turno.\n\
         Lo mejor es dejar un extremo cuyas fichas son todas tuyas: se llama la firme.\n\
         Si no hay firme, mira cada respuesta de la máquina: ¿tendrías ficha después?\n\
         Elige la jugada con menos respuestas que te obliguen a tomar.",
        "If two moves are still tied, think about your next turn.\n\
         It is best to leave an end whose tiles are all yours: then you own that end.\n\
         Failing that, go through the machine's answers: could you play after each?\n\
         Pick the move with fewest answers that would make you draw.";
    cover_suit_lesson() =>
        "Quien pone un 2-5 sobre un 2 tapa el palo del 2 y abre el del 5.\n\
         La máquina suele abrir palos de los que tiene más, y tapar los que le faltan.\n\
         Si todo lo demás empata, deja en los extremos lo que tapó, y no lo que abrió.\n\
         C te lo recuerda. No cuentan los dobles, ni la ficha que acaba de tomar.",
        "Whoever lays a 2-5 on a 2 covers the twos and opens the fives.\n\
         The machine tends to open suits it has more of, and to cover those it lacks.\n\
         If all else is tied, leave the ends that it covered, and not those it opened.\n\
         C reminds you. Doubles do not count, and nor does a tile that it has just drawn.";
}
