//! The count, the hint, the review and the retry of dominoes.

use serde_json::json;

use crate::support::pupil::between;
use crate::support::stack::{
    BOTH_DOUBLES, CLOSED_LOST, CLOSED_WON, OUT_BY_CAPICUA, OUT_BY_TAPICU, Stack,
};
use crate::support::{Folder, Screen, tally};

/// The machine has drawn for a 5, and has kept two tiles.
const LACKS_FIVES: Stack = Stack {
    user: "55 26 56 66 46 36 16",
    machine: "00 01 03 04 11 13 14",
    boneyard: "33 34 45 44 25",
    moves: "5-5 right;draw;4-5 right",
};

#[test]
fn the_count_gives_each_suit_the_unseen_tiles_and_what_the_draws_have_shown() {
    let folder = Folder::new();
    let mut program = LACKS_FIVES.play(&folder);
    let saved = folder.read("games.dat");
    let screen = program.say("contar");
    screen.has("Palo 0: 0 en la mesa, 0 tuyas, 7 sin ver\nPalo 1: 0 en la mesa, 1 tuya, 6 sin ver");
    screen.has("Palo 5: 2 en la mesa, 1 tuya, 4 sin ver\nPalo 6: 0 en la mesa, 6 tuyas, 1 sin ver");
    screen.has("Sin ver: [0 | 0] [0 | 1]").says("seguro … ningún 5.").lacks("Hubo");
    assert_eq!(folder.read("games.dat"), saved);

    program.say("4-6;c").says("seguro … ningún 5 ni 6.");
}

#[test]
fn a_suit_is_no_longer_surely_lacked_once_the_machine_keeps_a_tile_drawn_later() {
    let stack = Stack {
        user: "55 56 25 66 46 36 16",
        boneyard: "45 33 26",
        moves: "5-5 right;draw;4-5 right;5-6 left;1-4 right;1-6 right",
        ..LACKS_FIVES
    };
    let folder = Folder::new();
    let mut program = stack.play(&folder);
    program.screen.has("La máquina toma 2 fichas.");
    program.say("c").says("seguro … ningún 6.").says("no tenía ningún 5,");
}

#[test]
fn a_hint_rates_every_move_best_first_and_changes_nothing() {
    let screen = BOTH_DOUBLES.play(&Folder::new()).say("h");
    let chances: Vec<u32> =
        screen.lines().filter_map(|line| line.split_once("%  ")?.0.trim().parse().ok()).collect();
    assert_eq!(chances.len(), 6, "{screen}");
    assert!(chances.is_sorted_by(|a, b| a >= b));
    screen.has("%  tapicú\n").has("Ficha (1-6)");

    let play = |answers| Folder::new().start(&["--seed", "3", "--level", "normal"]).say(answers);
    assert_eq!(play("2;1;h;h;1"), play("2;1;1"));
}

#[test]
fn a_hint_gives_one_reason_and_is_the_same_each_time_but_for_its_preamble() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "3"]);
    let screen = program.say("2;5;7;6;4;4;h");
    assert_eq!(screen.matches("Motivo: ").count(), 1, "{screen}");
    let preamble = screen.strip_suffix(&program.say("h")[1..]).unwrap();
    preamble.says("probabilidad … 100").has("difícil").lacks("%");
    CLOSED_WON.play(&Folder::new()).say("h").has("lo mismo").lacks("Motivo");
    OUT_BY_TAPICU
        .play(&Folder::new())
        .say("h")
        .says("Motivo: … tapicú … sin fichas")
        .says("[5 | 5] … queda 1");
}

#[test]
fn a_hint_says_that_a_suit_is_all_the_users() {
    let screen = Folder::new().start(&["--seed", "5"]).say("2;5;6-6;4-6;t;4-5;t;3-6;5-6;c;h");
    screen.says("Motivo: … [2 | 5] … 0 respuestas … todos los 5 … tuyos … %").has("cuadrar");
    screen
        .has("deja 5 y 5, con 0 respuestas.\n")
        .has("\n[0 | 2] deja 0 y 5, con 2 respuestas: [0 | 1] [0 | 3]\n");
}

#[test]
fn h_with_a_tile_explains_it_beside_the_best_and_plays_nothing() {
    let folder = Folder::new();
    let mut program = BOTH_DOUBLES.play(&folder);
    let all = program.say("h");
    let rows = |screen: &str| {
        Vec::from_iter(screen.lines().filter(|it| it.contains("%  ")).map(String::from))
    };
    for (answers, play) in
        [("H 3-5", "[3 | 5]"), ("h4", "[3 | 5]"), ("h 2-5;i", "[2 | 5] a la izquierda")]
    {
        let screen = program.say(answers);
        let [best, asked] = &rows(&screen)[..] else { panic!("{screen}") };
        assert!(*best == rows(&all)[0] && asked.contains(play) && all.contains(asked), "{screen}");
        screen.says("Motivo: … %").has("Tema: ").has("Ficha (1-6)");
        between(&screen, "Motivo: ", "Tema: ").has(play);
    }
    program.say("h 0-3").refuses("no encaja");
    program.say("h 1-1").refuses("no tienes");
    assert_eq!(folder.in_play()["domino"]["hinted"], json!([3]));
}

#[test]
fn the_hint_of_a_match_follows_the_standing() {
    let best_chance = |points| {
        let screen = BOTH_DOUBLES.play_hand(&Folder::new(), 3, points).say("h");
        let row = screen.says("probabilidad … 100").split_once("%  ").unwrap().0;
        row.rsplit(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert!(best_chance([0, 95]) < 80 && best_chance([95, 0]) > 95);
}

#[test]
fn the_hint_and_the_review_reckon_with_the_level_played() {
    let first_chance = |screen: &str| -> u32 {
        screen.split_once('%').unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
    };
    for game in ["1", "5"] {
        let [easy, normal, hard] = [("easy", "fácil"), ("normal", "normal"), ("hard", "difícil")]
            .map(|(level, name)| {
                let screen = Folder::new()
                    .start(&["--seed", "1", "--level", level])
                    .say(&format!("2;{game};h"));
                first_chance(screen.has(format!("nivel {name}")))
            });
        assert!(easy > normal + 8 && normal > hard + 4, "{easy}, {normal} and {hard}");
    }

    let folder = Folder::new();
    let hint = Folder::new().start(&["--seed", "1", "--level", "easy"]).say("2;1;h");
    let (above, worst) = hint.rsplit_once("%  ").unwrap();
    folder.run(
        &["--seed", "1", "--level", "easy"],
        &format!("2;1;{};f", worst.lines().next().unwrap()),
    );
    let chance = above.rsplit(' ').next().unwrap();
    let review = folder.run(&["--level", "hard"], "repasar");
    review.has(format!("({chance}%). Era mejor ")).has(format!("({}%).\n", first_chance(&hint)));
}

#[test]
fn a_move_that_ends_a_hand_is_100_percent_only_if_it_surely_ends_the_match() {
    let hint = |points| OUT_BY_TAPICU.play_hand(&Folder::new(), 3, points).say("h");
    hint([80, 0]).has(" 99%  tapicú").lacks("100%");
    hint([99, 0]).has("100%  tapicú");
}

#[test]
fn the_side_of_a_last_tile_is_no_choice() {
    let folder = Folder::new();
    let mut program = OUT_BY_CAPICUA.play(&folder);
    program.say("h").has("\n  100%  [0 | 1]\n").has("única");
    program.say("1 d;repasar").lacks("Jugada 7").lacks("Sin juzgar");
}

/// The table that a screen shows last.
fn last_table(screen: &str) -> &str {
    let table = screen.rsplit_once("Tablero:").unwrap().1;
    table
        .split("\nJugaste")
        .next()
        .unwrap()
        .split("\nT. Tomar")
        .next()
        .unwrap()
        .split("\nPuedes")
        .next()
        .unwrap()
}

#[test]
fn the_review_lists_the_mistakes_after_a_restart_and_ends_with_the_worst() {
    let folder = Folder::new();
    folder.run(&[], "2;3").says("ninguna … terminada");
    CLOSED_LOST.save(&folder);
    folder.run(&[], "2;1;1-1");
    let screen = folder.start(&[]).say("2;3");
    let worst = screen.says("perdiste … tranque").split_once("único fallo").unwrap().1;
    worst.has("Tablero:").has("Tus fichas:").has("Era mejor [").has("Motivo: ").has("1. Dominó");
}

/// The last tile that the machine holds is likely to be a 1, by the way that it has played.
pub const MACHINE_ON_ITS_LAST_TILE: Stack = Stack {
    user: "13 05 00 02 03 45 01",
    machine: "12 55 06 26 11 66 24",
    boneyard: "",
    moves: "0-0 right;0-6 right;0-5 left;tapicu;4-5 left;2-4 left;0-2 left;2-6 right;0-3 left;\
            1-2 right;1-3 left;1-1 right",
};

/// The user lays a tapicú, when squaring the ends would have made the machine draw.
const WRONG_TAPICU: Stack = Stack {
    user: "11 26 03 66 13 02 36",
    machine: "05 46 25 23 56 14 15",
    boneyard: "22 44 00 12 01 24 04 33 06",
    moves: "6-6 right;5-6 right;3-6 left;2-3 left;2-6 left;2-5 right;0-2 right;0-5 right;draw;\
            0-6 left;1-5 right;tapicu;1-4 right;4-4 right;4-6 right",
};

/// One tile is left to draw. The user covers the last open 6, and is left with its double.
pub const HANGED_DOUBLE: Stack = Stack {
    user: "11 24 26 05 23 34 56",
    machine: "35 16 04 01 12 33 00",
    boneyard: "13 02 25 66 03 36 44 14 45 55 22 15 46 06",
    moves: "1-1 right;0-1 right;0-5 right;3-5 right;2-3 right;1-2 right;draw;1-3 right;3-3 right;\
            3-4 right;1-6 left;5-6 left;0-4 right;draw;0-2 right;draw;2-5 right;draw;4-5 right;draw;\
            5-5 left;4-4 right;draw;1-5 left;1-4 left;draw;4-6 right;3-6 right;draw;0-3 right;\
            0-0 right;2-4 left;2-2 left;2-6 left;0-6 right",
};

/// The user loses, and no move is more than a trifle worse than the best.
pub const WELL_PLAYED: Stack = Stack {
    user: "03 35 56 06 33 55 66",
    machine: "36 12 26 45 13 25 44",
    boneyard: "22 46",
    moves: "6-6 right;3-6 right;3-3 right;2-6 left;3-5 right;4-5 right;draw;2-2 left;4-4 right;draw;\
            4-6 right;1-2 left;5-6 right;1-3 left;5-5 right;2-5 right",
};

#[test]
fn a_mistake_is_explained_by_a_fact_and_then_by_the_chances() {
    let review = |stack: Stack| stack.review(&Folder::new(), json!({"level": "hard"}));
    review(MACHINE_ON_ITS_LAST_TILE)
        .has("Jugada 6")
        .has("Tema: tapar su palo")
        .has(
            "Jugaste [1 | 3] a la izquierda (27%). Era mejor [0 | 1] a la derecha (59%).\nMotivo: ",
        )
        .says("Motivo: … [0 | 1] … el 0 … tapó … [0 | 6] … 59%")
        .says("[1 | 3] … el 1 … abrió … [1 | 2]")
        .has("\nConsejo: ")
        .lacks("Jugada 1");
    review(WRONG_TAPICU)
        .says("Motivo: … 0 respuestas … todos los 0 … tuyos")
        .says("tapicú deja … respuestas: [")
        .says("el 0 … cuadrar");
    review(HANGED_DOUBLE).says("Motivo: … [6 | 6] … doble").says("[3 | 6] … doble").has("ahorcado");
}

#[test]
fn a_solved_ending_has_exact_figures_and_its_loss_is_not_put_down_to_the_deal() {
    let moves = HANGED_DOUBLE.moves.replace(
        "3-6 right;draw;0-3 right;0-0 right;2-4 left;2-2 left;2-6 left;0-6 right",
        "6-6 right;draw;0-6 right",
    );
    let (folder, stack) = (Folder::new(), Stack { moves: &moves, ..HANGED_DOUBLE });
    let hint = stack.play(&folder).say("h 2-4 i");
    hint.says("Motivo: … 100% … 0%").says("Tras [2 | 4] … la máquina … tapicú … gana");
    // The machine's tiles are known, so nothing is guessed from the suits that it chose.
    stack.play(&Folder::new()).say("c").lacks("abrió").lacks("tapó");
    let folder = Folder::new();
    let mut program = stack.play(&folder);
    program.say("2-4 i");
    while !program.play_any_tile().contains("1. Score") {}
    program.say("repasar").says("Jugaste [2 | 4] … (0%) … (100%)").lacks("reparto");
}

#[test]
fn a_gap_that_is_noise_is_no_mistake_and_the_loss_is_put_down_to_the_deal() {
    let hand = json!({"level": "normal", "standing": {"hand": 1, "user": 0, "machine": 0}});
    WELL_PLAYED.review(&Folder::new(), hand).says("no … fallos … reparto").lacks("Jugada");
    let given_up = Stack { moves: "6-6 right;3-6 right;resign", ..WELL_PLAYED };
    given_up.review(&Folder::new(), json!({})).has("abandonaste").lacks("reparto");
}

#[test]
fn a_move_made_after_a_hint_is_not_the_users_own() {
    let folder = Folder::new();
    let screen = MACHINE_ON_ITS_LAST_TILE.review(&folder, json!({"level": "hard", "hinted": [11]}));
    screen.says("1 jugada … pista").lacks("Jugada 6").lacks("reparto");
    folder.run(&[], "reintentar").says("práctica … jugada 1");
}

#[test]
fn the_review_the_retry_and_the_hint_agree() {
    let folder = Folder::new();
    let review = MACHINE_ON_ITS_LAST_TILE.review(&folder, json!({"level": "hard"}));
    let mut program = folder.start(&[]);
    let retry = program.say("reintentar");
    assert_eq!(last_table(retry.says("práctica … jugada 6")), last_table(&review));
    let hint = program.say("h");
    hint.has("   59%  [0 | 1] a la derecha\n").has("   27%  [1 | 3] a la izquierda\n");
    review.has("[1 | 3] a la izquierda (27%). Era mejor [0 | 1] a la derecha (59%).");
}

#[test]
fn a_match_that_is_all_but_won_is_not_100_percent_and_the_review_still_finds_the_worst_move() {
    let folder = Folder::new();
    let mut program = BOTH_DOUBLES.play_hand(&folder, 3, [80, 0]);
    let hint = program.say("h");
    assert_eq!(hint.matches(" 99%  ").count(), 6, "{hint}");
    // The worst move is made without a hint, in another folder.
    let folder = Folder::new();
    let mut program = BOTH_DOUBLES.play_hand(&folder, 3, [80, 0]);
    program.say(hint.rsplit_once("%  ").unwrap().1.lines().next().unwrap());
    program.say("f");
    let review = folder.run(&[], "repasar");
    let figures: Vec<&str> =
        review.has("Motivo: ").split(['(', ')']).filter(|part| part.ends_with('%')).collect();
    assert!(figures[0].starts_with("99.") && figures[0] < figures[1], "{review}");
}

#[test]
fn a_user_who_follows_the_hint_has_no_mistake_and_retries_from_the_start() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "5", "--level", "easy"]);
    let dealt = program.say("2;1");
    while !program.screen.contains("1. Score") {
        let hint = program.say("h");
        let best = hint.split_once("%  ").map_or("t", |(_, rest)| rest.lines().next().unwrap());
        if program.say(best).contains("¿Lado") {
            program.say("d");
        }
    }
    program.say("repasar").says("no hubo … fallos").lacks("Jugada ");
    assert_eq!(
        last_table(program.say("reintentar").says("práctica … jugada 1")),
        last_table(&dealt)
    );
}

#[test]
fn a_retry_starts_at_the_reviews_worst_mistake_with_the_same_deal_and_changes_no_game() {
    let folder = Folder::new();
    let moves = WRONG_TAPICU.moves.replace(";4-4 right;4-6 right", "");
    Stack { moves: &moves, ..WRONG_TAPICU }.play(&folder).say("4-4;2;1;1;v;2;5;1;v;3");
    let files = || (folder.read("games.dat"), folder.read("score.dat"), folder.history());
    let before = files();
    let mut program = folder.start(&["--level", "hard"]);
    let review = program.say("repasar");
    let number = review.split_once("\nJugada ").unwrap().1.split_once(':').unwrap().0;
    let screen = program.say("2;6");
    screen.says(format!("práctica … jugada {number}")).has("nivel fácil");
    screen.says("Finalizar juego … sales").says("Volver … no se guarda");
    assert_eq!(last_table(&screen), last_table(&review));

    let (mut printed, deal) = (screen, folder.history()[0]["deal"].to_string());
    while !program.screen.contains("1. Score") {
        printed += &program.play_any_tile();
    }
    let boneyard = printed.has("No puntúa").split_once("Quedaban en el pozo:").unwrap().1;
    let left: Vec<_> =
        boneyard.split('[').skip(1).map(|tile| tile[..5].replace(" | ", "-")).collect();
    assert!(!left.is_empty() && deal.ends_with(&(left.join(" ") + "\"")), "{left:?} in {deal}");
    program.say("repasar").has(review.split_once("\nJugada ").unwrap().1).lacks("porcentajes");
    program.say("reintentar;f").lacks("perdida");
    program.close();
    assert_eq!(files(), before);
    folder.score().has(tally(0, 1, 0));
}

#[test]
fn a_retry_of_a_hand_keeps_its_standing_and_ends_with_that_hand() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]);
    program.say("p;v;reintentar").has("Práctica").has("Puntos: usuario 5, máquina 7");
    while !program.play_any_tile().contains("Fichas de la máquina:") {}
    program.screen.has("Mano ").has("No puntúa").has("1. Score");
    program.say("2;5").has("Puntos: usuario 15, máquina 7");
}
