//! The fourteen rules of dominoes, in their order, and the turn's prompt.

use std::collections::BTreeSet;

use crate::support::stack::Stack;
use crate::support::{Folder, Screen, tally};

const MAIN_MENU: &str = "1. Score\n2. Jugar\n3. Salir\n";

const OPENING: Stack = Stack {
    user: "03 16 22 25 35 55 66",
    machine: "00 01 02 04 12 26 44",
    boneyard: "11 33 46",
    moves: "",
};
/// The ends are 1 and 2, and the user holds 2-2, 2-5 and no double one.
const UNDER_WAY: Stack = Stack { moves: "1-6 right;2-6 right", ..OPENING };
/// The ends are 2 and 5, and the user holds both doubles and 2-5.
const BOTH_DOUBLES: Stack = Stack {
    user: "03 12 22 25 35 55 66",
    machine: "00 01 02 04 15 26 44",
    boneyard: "",
    moves: "1-2 right;1-5 left",
};

fn tiles_in(text: &str) -> Vec<String> {
    text.match_indices('[').map(|(start, _)| text[start + 1..start + 6].to_owned()).collect()
}

#[test]
fn rule_1_the_machine_plays_to_win() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    for _ in 0..60 {
        program.say("2;1");
        while !program.play_any_tile().contains(MAIN_MENU) {}
    }
    let losses = folder.json("score.dat")["domino"]["losses"].as_u64().unwrap();
    assert!(losses > 38, "the machine won {losses} of 60");
}

#[test]
fn rule_2_the_set_is_the_28_tiles_from_double_blank_to_double_six() {
    let screen = CLOSED_WON.play(&Folder::new()).say("0-3 d");
    let ending = screen.rsplit_once("Tablero:").unwrap().1;
    let sorted = |tile: &String| {
        if tile[..1] <= tile[4..] { tile.clone() } else { tile.chars().rev().collect() }
    };
    let shown: Vec<String> = tiles_in(ending).iter().map(sorted).collect();
    let all = (0..7).flat_map(|low| (low..7).map(move |high| format!("{low} | {high}")));
    assert_eq!(shown.len(), 28);
    assert_eq!(shown.into_iter().collect::<BTreeSet<_>>(), all.collect());
}

#[test]
fn rule_3_each_player_gets_seven_random_tiles_and_fourteen_are_left() {
    let hand = |seed| {
        let screen = Folder::new().start(&["--seed", seed]).say("2;1");
        tiles_in(screen.has("Pozo: 14   Máquina: 7 fichas"))
    };
    assert_eq!(hand("1").len(), 7);
    assert!(hand("1").is_sorted());
    assert_eq!(hand("1"), hand("1"));
    assert_ne!(hand("1"), hand("2"));
}

#[test]
fn rule_4_the_user_opens_with_any_tile_and_the_machine_answers() {
    let folder = Folder::new();
    let mut program = OPENING.play(&folder);
    assert_eq!(program.screen.lacks("La máquina juega").matches("]*").count(), 7);
    program.say("1").has("Juegas [0 | 3].\n").has("La máquina juega [0 | 4] a la izquierda.\n");
}

#[test]
fn the_side_is_not_asked_for_the_first_tile() {
    OPENING.play(&Folder::new()).say("2").lacks("Lado").has("Tablero: [1 | 6]\n");
}

#[test]
fn rule_5_the_board_is_a_line_of_text_with_touching_halves_matched() {
    let folder = Folder::new();
    let mut program = UNDER_WAY.play(&folder);
    program
        .screen
        .has("Tablero: [1 | 6] [6 | 2]\nExtremos: 1 y 2   Pozo: 14   Máquina: 6 fichas\n");
    program.say("5-2").has("Tablero: [2 | 1] [1 | 6] [6 | 2] [2 | 5]\n");
}

#[test]
fn rule_6_the_board_and_hand_follow_every_move_with_the_options() {
    let screen = OPENING.play(&Folder::new()).say("2");
    assert_eq!([screen.matches("Tablero:").count(), screen.matches("Tus fichas:").count()], [2, 2]);
    screen.has("1:[0 | 3] 2:[2 | 2]* 3:[2 | 5]* 4:[3 | 5]");
    screen.has("Tomar Ficha").has("Tapicú").has("Finalizar juego").has("Ficha (1-6) u opción> ");
}

#[test]
fn rule_6_drawing_and_tapicu_are_refused_when_they_are_not_allowed() {
    let folder = Folder::new();
    OPENING.play(&folder).say("p").refuses("tablero vacío");
    let mut program = UNDER_WAY.play(&folder);
    program.say("t").refuses("no puedes tomar").has("Pozo: 14");
    program.say("p").refuses("te falta [1 | 1]");
}

#[test]
fn rule_6_finalizar_counts_a_loss_and_ends_the_program() {
    let folder = Folder::new();
    let mut program = UNDER_WAY.play(&folder);
    program.say("F");
    assert!(program.has_ended());
    program.close();
    folder.score().has(tally(0, 1, 0));
    folder.run(&[], "2;1").has("Partida nueva");
}

#[test]
fn rule_7_the_user_draws_until_a_tile_fits_and_keeps_the_turn() {
    let stack = Stack { user: "03 16 34 33 35 55 66", boneyard: "45 46 24", ..UNDER_WAY };
    let screen = stack.play(&Folder::new()).say("tomar");
    screen.has("Tomas [4 | 5].\nTomas [4 | 6].\nTomas [2 | 4].\n\nTablero:").has("Pozo: 11");
    assert_eq!(screen.lacks("La máquina juega").matches("]*").count(), 1);
}

#[test]
fn rule_7_the_machine_draws_too_and_shows_only_how_many() {
    let screen = OPENING.play(&Folder::new()).say("5-5");
    screen
        .has("La máquina toma 4 fichas.\nLa máquina juega [0 | 5] a la derecha.")
        .lacks("[4 | 6]");
    Stack { boneyard: "45", ..OPENING }.play(&Folder::new()).say("5-5").has("toma 1 ficha.\n");
}

/// Both ends are blanks, and the machine holds all the others.
const NO_BLANK_LEFT: Stack = Stack {
    user: "01 02 11 22 33 44 55",
    machine: "00 03 04 05 06 12 13",
    boneyard: "",
    moves: "0-1 right;1-2 right;0-2 right;0-0 right",
};

#[test]
fn rule_8_a_user_who_takes_the_whole_boneyard_in_vain_passes_automatically() {
    let screen = NO_BLANK_LEFT.play(&Folder::new()).say("t");
    assert_eq!(screen.matches("Tomas [").count(), 14);
    screen.has("Cedes el turno.\n").has("La máquina juega [0 | 6]").has("Pozo: 0");
}

#[test]
fn rule_8_the_machine_passes_automatically_too() {
    let stack = Stack { user: "00 01 02 03 04 05 06", ..Stack::default() };
    let screen = stack.play(&Folder::new()).say("0-0");
    screen.has("La máquina toma 14 fichas.\nLa máquina cede el turno.\n").has("Máquina: 21 fichas");
}

#[test]
fn a_hand_of_nineteen_tiles_fits_the_screen() {
    let screen = NO_BLANK_LEFT.play(&Folder::new()).say("t");
    let turn = screen.rsplit_once("La máquina juega").unwrap().1;
    turn.has("19:[6 | 6]*").has("\n            7:[");
    assert!(turn.lines().count() <= 24 && screen.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn rule_9_tapicu_lays_both_doubles_in_one_turn_and_is_not_forced() {
    let folder = Folder::new();
    let mut program = BOTH_DOUBLES.play(&folder);
    program.screen.has("Puedes hacer tapicú con [2 | 2] y [5 | 5]");
    program.say("TAPICÚ").has("Tablero: [5 | 5] [5 | 1] [1 | 2] [2 | 2]\n").has("La máquina juega");
    drop(program);
    BOTH_DOUBLES.play(&folder).say("2-2").has("Juegas [2 | 2] a la derecha.");
}

#[test]
fn rule_9_the_machine_makes_tapicu_too() {
    let stack =
        Stack { machine: "00 01 11 12 33 44 46", user: "03 13 22 25 35 55 66", ..Stack::default() };
    stack.play(&Folder::new()).say("1-3").has("La máquina hace tapicú con [1 | 1] y [3 | 3].\n");
}

#[test]
fn rule_10_going_out_wins_even_by_tapicu_and_returns_to_the_menu() {
    let stack = Stack {
        user: "04 23 24 25 26 55 66",
        machine: "00 03 13 14 16 33 46",
        boneyard: "",
        moves: "0-4 right;0-0 left;2-4 right;0-3 left;2-6 right;4-6 right;2-3 left;1-4 right;\
                2-5 left;1-6 right",
    };
    let folder = Folder::new();
    let screen = stack.play(&folder).say("p");
    screen.has("Fichas de la máquina: [1 | 3] [3 | 3]\nGANÓ el usuario\n").has(MAIN_MENU);
    folder.score().has(tally(1, 0, 0));
}

const CLOSED_WON: Stack = Stack {
    user: "00 01 02 03 04 05 35",
    machine: "06 12 14 22 44 56 66",
    boneyard: "36 46 25 33 16 34 11 23 13 55 26 45 24 15",
    moves: "0-0 right;0-6 right;0-1 left;1-4 left;0-4 left;5-6 right;0-5 right;draw;0-2 right;\
            2-3 right",
};

#[test]
fn rule_11_a_closed_game_is_won_with_fewer_points() {
    let folder = Folder::new();
    let screen = CLOSED_WON.play(&folder).say("0-3 d");
    screen.has("Sumas 8 puntos y la máquina, 118.\nGANÓ el usuario\n");
    folder.score().has(tally(1, 0, 0));
}

#[test]
fn rule_11_a_closed_game_is_lost_with_more_points() {
    let stack = Stack {
        user: "01 12 13 15 25 26 44",
        machine: "02 03 14 16 33 35 46",
        boneyard: "24 45 56 36 55 22 06 66 34 23 05 04 00 11",
        moves: "1-2 right;0-2 right;0-1 right;1-6 right;1-5 left;4-6 right;4-4 right;3-5 left;\
                1-3 left;1-4 right;draw",
    };
    let folder = Folder::new();
    stack.play(&folder).say("1-1").has("Sumas 103 puntos y la máquina, 9.\nGANÓ la máquina\n");
    folder.score().has(tally(0, 1, 0));
}

#[test]
fn rule_11_a_closed_game_is_drawn_with_equal_points() {
    let stack = Stack {
        user: "13 15 23 26 34 35 45",
        machine: "03 05 11 12 14 46 66",
        boneyard: "04 01 16 06 56 25 44 02 24 22 33 36 00 55",
        moves: "2-3 right;1-2 left;3-5 right;0-5 right;1-5 left;0-3 right;1-3 right;1-4 right;\
                4-5 right;draw;5-6 right;2-6 right;draw;2-5 right;draw",
    };
    let folder = Folder::new();
    stack.play(&folder).say("5-5").has("Sumas 42 puntos y la máquina, 42.\nEMPATE\n");
    folder.score().has(tally(0, 0, 1));
}

#[test]
fn rule_12_the_main_menu_is_score_jugar_salir() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.screen.has(format!("{MAIN_MENU}Opción> "));
    program.say("3");
    assert!(program.has_ended());
}

#[test]
fn rule_13_score_adds_up_every_run_since_the_first() {
    let folder = Folder::new();
    CLOSED_WON.play(&folder).say("0-3 d");
    folder.run(&["--seed", "1"], "2;1;f");
    folder.run(&["--seed", "1"], "2;1;f");
    let screen = folder.start(&[]).say("1");
    assert!(screen.trim_start().starts_with(&tally(1, 2, 0)), "{screen}");
    screen.has(folder.path("score.dat").canonicalize().unwrap().to_str().unwrap()).has(MAIN_MENU);
}

#[test]
fn rule_14_jugar_starts_a_game_and_leaving_never_gives_a_new_deal() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    let table = |screen: String| screen.rsplit_once("Tablero:").unwrap().1.to_owned();
    let dealt = table(program.say("jugar;dominó"));
    assert_eq!(table(program.say("v;2;1").has("Se reanuda").clone()), dealt);
    let played = table(program.play_any_tile());
    program.kill();
    assert_eq!(table(folder.start(&[]).say("2;1")), played);
    folder.score().has(tally(0, 0, 0));
}

#[test]
fn a_tile_is_chosen_by_number_or_pips_with_or_without_its_side() {
    let folder = Folder::new();
    for answer in
        ["3 i", "3i", "3. I", "2-5 izquierda", "5|2i", "[2 | 5] i", "3;i", "3;a la izquierda"]
    {
        BOTH_DOUBLES.play(&folder).say(answer).has("Juegas [2 | 5] a la izquierda.");
    }
}

#[test]
fn at_the_side_question_only_a_side_or_cancelar_is_taken() {
    let folder = Folder::new();
    let mut program = BOTH_DOUBLES.play(&folder);
    program.say("3").has("¿Lado");
    for answer in ["f", "v", "2", "p"] {
        program.say(answer).refuses("no es un lado").has("¿Lado");
    }
    program.say("cancelar").has("Ficha (1-6)").lacks("Juegas");
}

#[test]
fn on_equal_ends_a_tile_goes_right_unless_told_otherwise() {
    let stack = Stack { user: "00 01 02 03 04 05 06", moves: "0-0 right;draw", ..Stack::default() };
    stack.play(&Folder::new()).say("0-4").has("Tablero: [0 | 0] [0 | 4]\n");
    stack.play(&Folder::new()).say("0-4 i").has("Tablero: [4 | 0] [0 | 0]\n");
}

#[test]
fn a_bad_answer_names_its_cause_and_costs_no_turn() {
    let folder = Folder::new();
    let mut program = UNDER_WAY.play(&folder);
    let saved = folder.read("games.dat");
    let causes = [
        ("0", "ese número"),
        ("-1", "ese número"),
        ("99999999999999999999999", "ese número"),
        ("1", "[0 | 3] no encaja"),
        ("1-1", "no tienes [1 | 1]"),
        ("7-1", "no es una ficha"),
        ("2 i", "otro lado"),
        ("2 x", "el lado"),
    ];
    for (answer, cause) in causes {
        program.say(answer).refuses(cause).has("Tomar Ficha");
    }
    assert_eq!(folder.read("games.dat"), saved);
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
fn the_review_lists_each_choice_after_a_restart_and_ends_with_the_costliest() {
    let folder = Folder::new();
    folder.run(&[], "2;3").has("ninguna partida terminada");
    CLOSED_WON.play(&folder).say("0-3 d");
    let screen = folder.start(&[]).say("2;3");
    screen.has("que ganaste").has("     1  [0 | 0]").has("     2  [0 | 1] a la izquierda");
    screen.rsplit_once("%\nJugada más costosa").unwrap().1.has("1. Dominó");
}
