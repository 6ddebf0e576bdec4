//! The count, the hint, the review and the lessons of dominoes, and the habits noticed in it.

use super::{either, n, s};
use crate::common::Ply;

catalogue! {
    suit_count(pip: usize, laid: usize, own: usize, unseen: usize) =>
        ("Palo {pip}: {laid} en la mesa, {own} tuya{}, {unseen} sin ver", s(own)),
        "Suit {pip}: {laid} played, {own} in your hand, {unseen} unseen";
    unseen_tiles() => "Sin ver:", "Unseen:";
    unseen_with(pip: usize) => "Sin ver, con el {pip}:", "Unseen, with a {pip}:";
    machine_holds() => "Sin ver, todas de la máquina:", "Unseen, all the machine's:";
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
    learning_option() => "Qué aprende de ti la máquina", "What the machine learns from you";
    nothing_learnt() =>
        "En difícil, la máquina estudia tus partidas de dominó terminadas.\n\
         Ahora no recuerda ninguna. Aquí verás lo que note, y podrás hacer que lo olvide.",
        "On hard, the machine studies your finished games of dominoes.\n\
         It remembers none now. What it notices will show here, and you can erase it.";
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
        "un doble que espera puede quedar ahorcado: sin sitio donde ir",
        "a double that waits may end up dead, with nowhere to go";
    keep_reply() => "guardar jugada", "keep a reply";
    keep_reply_tip() =>
        "mira si tendrás una ficha que encaje después de cada respuesta",
        "see if you will have a tile that fits after each answer";
    cover_suit() => "tapar su palo", "cover its suit";
    cover_suit_tip() =>
        "la máquina suele tener más del palo que abre, y menos del que tapa",
        "the machine tends to be long in a suit it opens, short in one it covers";

    with_one(one: &str, fact: &str) => "con {one}, {fact}", "with {one}, {fact}";
    count_row(play: &str, left: usize, right: usize, count: usize) =>
        ("{play} deja {left} y {right}, con {count} respuesta{}", s(count)),
        ("{play} leaves {left} and {right}, with {count} answer{}", s(count));
    you_go_out() => "te quedas sin fichas", "you go out";
    tiles_left(count: usize, is_few: bool) =>
        ("{} queda{} {count} ficha{}", either(is_few, "solo te", "aún te"), n(count), s(count)),
        ("you {} have {count} tile{} left", either(is_few, "only", "still"), s(count));
    last_tile_fits(tile: &str) =>
        "te queda {tile}, que encaja tras cualquier respuesta", "you keep {tile}, which fits after any answer";
    last_tile_stopped(tile: &str, stoppers: &str) =>
        "te queda {tile}, que no encaja si la máquina pone {stoppers}", "you keep {tile}, which does not fit if the machine lays {stoppers}";
    you_close(own: u8, machine: u8) =>
        ("cierras y {}: tus fichas suman {own}, y las fichas sin ver, {machine}", either(own < machine, "ganas", either(own > machine, "pierdes", "empatas"))),
        ("you block the game and {}: your tiles add up to {own}, and the unseen ones to {machine}", either(own < machine, "win", either(own > machine, "lose", "draw")));
    game_stays_open() => "el juego sigue abierto", "the game stays open";
    win_by_closing_missed(own: u8, machine: u8) =>
        "no cierras, y cerrando ganabas: {own} frente a {machine}", "you do not block, and a block would have won, {own} against {machine}";
    answers(count: usize, other: usize) =>
        ("dejas {count} respuesta{}, y {} {other}", s(count), either(count < other, "no", "podías dejar")),
        ("you leave {count} answer{}{} {other}", s(count), either(count < other, " instead of", ", and could have left"));
    doubles_laid(count: usize, is_better: bool) =>
        ("{}", either(is_better, either(count == 1, "sueltas un doble, que es difícil de poner", "sueltas dos dobles"),
          "te quedas con un doble que podías soltar")),
        ("{}", either(is_better, either(count == 1, "you lay a double, which is hard to place", "you lay two doubles"),
          "you keep a double that you could have laid"));
    no_stoppers() => "tienes jugada tras cualquier respuesta", "you have a move after any answer";
    stoppers(tiles: &str, are_few: bool) =>
        ("{}te quedas sin jugada si la máquina pone {tiles}", either(are_few, "solo ", "")),
        ("you are {}stuck if the machine lays {tiles}", either(are_few, "only ", ""));
    you_leave(pip: usize, opened: bool, tile: &str) =>
        ("dejas el {pip}, que la máquina {} con {tile}", either(opened, "abrió", "tapó")),
        ("you leave the {pip}, which the machine {} with {tile}", either(opened, "opened", "covered"));
    you_leave_no_such_suit(is_better: bool) =>
        ("{}", either(is_better, "evitas un palo que la máquina abrió", "no dejas un palo que la máquina tapó")),
        ("{}", either(is_better, "you avoid a suit that the machine opened", "you miss a suit that the machine covered"));

    squares(pip: usize) => "Dejar el {pip} en los dos extremos se llama cuadrar.", "Leaving a {pip} at both ends is called squaring.";
    all_that_are_left(pip: usize) => ": todos los {pip} que quedan son tuyos", ": every {pip} that is left is yours";
    answers_are_tied(play: &str, count: usize) =>
        "{play} deja tantas respuestas como la mejor jugada: {count}.", "{play} leaves as many answers as the best move: {count}.";
    double_waits() => "Aquí el doble espera.", "Here the double waits.";
    suit_runs_out(pip: usize) =>
        "Al cerrar dejas un {pip} en los dos extremos, y ya no quedan fichas con {pip}.", "The block leaves a {pip} at both ends, and no tile with a {pip} is left.";
    firm(tile: &str, pip: usize) =>
        "Guardas la firme, {tile}: el último {pip} que queda, sin contar el doble.", "You keep {tile}, the last {pip} but for the double: that end is yours.";
    machine_replies(play: &str, reply: &str, is_its_last: bool) =>
        ("Tras {play}, la máquina responde con {reply}{}.", either(is_its_last, ", se queda sin fichas y gana", "")),
        ("After {play}, the machine answers with {reply}{}.", either(is_its_last, ", goes out and wins", ""));
    close_side(closes: bool) =>
        ("{}", either(closes, "Aquí te conviene cerrar el juego.", "Aquí te conviene que el juego siga abierto.")),
        ("{}", either(closes, "Here it pays to block the game.", "Here it pays to keep the game open."));
    not_counting(pips: &str) =>
        "La máquina tomó del pozo y no tiene ningún {pips}: esas fichas no cuentan.",
        "The machine drew, and holds no {pips}: those tiles do not count.";
    chances_differ(high: &str, low: &str) =>
        "Así ganas el {high} de las veces; con la otra, el {low}.", "That wins {high} of the time, and the other move {low}.";
}

catalogue! {
    few_answers_lesson() =>
        "Los extremos son los números de las puntas. Una ficha encaja si tiene alguno.\n\
         Gana quien acaba antes. Quien no puede jugar toma fichas del montón, el pozo.\n\
         Las fichas sin ver son las que tiene la máquina y las del pozo.\n\
         Las que encajan después de tu jugada son las respuestas que puede tener.\n\
         Mira qué extremos deja cada jugada, y elige la que deja menos respuestas.\n\
         Cuenta cada ficha una vez. Si ves que a la máquina le falta un número, sáltalo.",
        "The ends are the numbers at the two tips. A tile fits if it has one of them.\n\
         The first to run out wins. Whoever cannot play draws from a pile, the boneyard.\n\
         The unseen tiles are those that the machine holds and those in the boneyard.\n\
         Those that fit after your move are the answers that it may have.\n\
         See which ends each move leaves, and pick the one that leaves fewest answers.\n\
         Count each tile once. If you are told that the machine lacks a number, skip it.";
    go_out_lesson() =>
        "Gana quien se queda sin fichas. Antes de contar respuestas, mira dos cosas.\n\
         ¿Tienes los dobles de los dos extremos, como 2-2 y 5-5 cuando hay un 2 y un 5?\n\
         Ponlos a la vez con P: es el tapicú, y te quitas dos fichas en un turno.\n\
         ¿Te quedan dos fichas? Juega de modo que la última tenga un sitio seguro.\n\
         Lo tiene si encaja en los dos extremos, o en uno donde no encaja ninguna otra.\n\
         Pero si a la máquina le queda una sola, lo primero es dejarle pocas respuestas.",
        "Whoever runs out of tiles wins. Before you count answers, look for two things.\n\
         Do you hold the doubles of both ends, such as 2-2 and 5-5 for a 2 and a 5?\n\
         Lay them at once with P: that is a tapicú, and it sheds two tiles in one turn.\n\
         Are you down to two tiles? Play so that the last one has a sure place.\n\
         It has one if it fits both ends, or an end that no other tile fits.\n\
         But if the machine has only one tile left, leave the fewest answers.";
    lay_double_lesson() =>
        "Un doble encaja en un solo número, así que cuesta más ponerlo que otra ficha.\n\
         Si ese número se acaba, no podrás ponerlo nunca: es un doble ahorcado.\n\
         Cuenta primero las respuestas. Si ninguna jugada deja menos, suelta el doble.\n\
         Si otra jugada deja menos respuestas, haz esa, y el doble espera.",
        "A double fits only one number, so it is harder to place than other tiles.\n\
         If that number runs out, you can never lay it: it is a dead double.\n\
         Count the answers first. If no move leaves fewer, lay the double.\n\
         If another move leaves fewer answers, make that one, and the double waits.";
    close_lesson() =>
        "Un número se ha acabado si no queda en tu mano ni en las fichas sin ver.\n\
         Si lo dejas en los dos extremos, cierras el juego: es un tranque.\n\
         Entonces cada uno suma los números de sus fichas, y gana quien suma menos.\n\
         Si cierras tú, la máquina toma todo el pozo. Si cierra ella, lo tomas tú.\n\
         Cierra si las fichas que te quedan suman menos que todas las fichas sin ver.\n\
         Si suman más, deja el juego abierto.",
        "A number has run out if it is in neither your hand nor the unseen tiles.\n\
         If you leave it at both ends, you block the game.\n\
         Each player then adds up the numbers on their tiles, and the lower sum wins.\n\
         If you block it, the machine draws the whole boneyard. If it does, you draw it.\n\
         Block it if the tiles that you keep add up to less than all the unseen ones.\n\
         If they add up to more, keep the game open.";
    keep_reply_lesson() =>
        "Si dos jugadas dejan igual número de respuestas, piensa en tu próximo turno.\n\
         Imagina cada respuesta de la máquina: ¿tendrías después una ficha que encaje?\n\
         Elige la jugada con menos respuestas que te dejen sin poder jugar.\n\
         Ayuda tener la firme: la única ficha que queda para cambiar uno de los extremos.",
        "If two moves leave equally many answers, think about your next turn.\n\
         Picture each answer by the machine: would you then have a tile that fits?\n\
         Pick the move with fewest answers that would leave you stuck.\n\
         It helps to hold the only tile that is left that can change one of the ends.";
    cover_suit_lesson() =>
        "Un palo son las siete fichas que llevan un mismo número.\n\
         Quien pone un 2-5 junto a un 2 tapa el palo del 2 y abre el del 5.\n\
         La máquina suele tener más fichas del palo que abre, y menos del que tapa.\n\
         Si todo lo demás empata, deja en los extremos lo que tapó, y no lo que abrió.",
        "A suit is the seven tiles that carry one number.\n\
         Whoever lays a 2-5 against a 2 covers the twos and opens the fives.\n\
         The machine tends to hold more of a suit it opens, and fewer of one it covers.\n\
         If all else is tied, leave the ends that it covered, and not those it opened.";
}
