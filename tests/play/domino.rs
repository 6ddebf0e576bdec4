//! The fourteen rules of dominoes, in their order, and the turn's prompt.

use std::collections::BTreeSet;

use crate::support::stack::{
    BOTH_DOUBLES, CLOSED_DRAWN, CLOSED_LOST, CLOSED_WON, OUT_BY_CAPICUA, OUT_BY_TAPICU, Stack,
};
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
fn tiles_in(text: &str) -> Vec<String> {
    text.match_indices('[').map(|(start, _)| text[start + 1..start + 6].to_owned()).collect()
}

#[test]
fn rule_1_the_machine_plays_to_win() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    for _ in 0..40 {
        program.say("2;1");
        while !program.play_any_tile().contains(MAIN_MENU) {}
    }
    let losses = folder.json("score.dat")["domino"]["losses"].as_u64().unwrap();
    assert!(losses > 26, "the machine won {losses} of 40");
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
    program.say("t").refuses("no … tomar").has("Pozo: 14");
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
    screen.has("Tomas [4 | 5].\nTomas [4 | 6].\nTomas [2 | 4].\nTablero:").has("Pozo: 11");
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
    program.screen.says("puedes … tapicú … [2 | 2] … [5 | 5]");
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
    let folder = Folder::new();
    let screen = OUT_BY_TAPICU.play(&folder).say("p");
    screen.has("Fichas de la máquina: [1 | 3] [3 | 3]\n").has("\nGANÓ el usuario\n").has(MAIN_MENU);
    folder.score().has(tally(1, 0, 0));
}

#[test]
fn rule_11_a_closed_game_is_won_with_fewer_points() {
    let folder = Folder::new();
    let screen = CLOSED_WON.play(&folder).say("0-3 d");
    screen.says("8 … máquina … 118").has("\nGANÓ el usuario\n");
    folder.score().has(tally(1, 0, 0));
}

#[test]
fn rule_11_a_closed_game_is_lost_with_more_points() {
    let folder = Folder::new();
    CLOSED_LOST.play(&folder).say("1-1").says("103 … máquina … 9").has("\nGANÓ la máquina\n");
    folder.score().has(tally(0, 1, 0));
}

#[test]
fn rule_11_a_closed_game_is_drawn_with_equal_points() {
    let folder = Folder::new();
    CLOSED_DRAWN.play(&folder).say("5-5").says("42 … máquina … 42").has("\nEMPATE\n");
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
    assert!(screen.starts_with(&format!("\nDominó\n{}", tally(1, 2, 0))), "{screen}");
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
fn two_digits_are_pips_if_they_start_with_0_or_pass_the_size_of_the_hand() {
    let folder = Folder::new();
    let stack = Stack { user: "05 11 23 24 26 34 56", ..Stack::default() };
    for (answer, tile) in [("05", "0 | 5"), ("50", "0 | 5"), ("11", "1 | 1"), ("5", "2 | 6")] {
        stack.play(&folder).say(answer).has(format!("Juegas [{tile}]."));
    }
    stack.play(&folder).say("03").refuses("no tienes [0 | 3]");
    stack.play(&folder).say("07").refuses("no es … ficha");
    // Of nineteen tiles, the eleventh is not the double one.
    let mut program = NO_BLANK_LEFT.play(&folder);
    program.say("t").has("11:[3 | 4]");
    program.say("11").refuses("[3 | 4] no encaja");
}

#[test]
fn the_prompt_for_a_last_tile_gives_no_range() {
    OUT_BY_CAPICUA.play(&Folder::new()).screen.has("Ficha (1) u opción> ");
}

#[test]
fn arrastrar_draws_and_paso_is_told_that_passing_is_automatic() {
    let folder = Folder::new();
    let mut program = NO_BLANK_LEFT.play(&folder);
    program.say("paso").refuses("pasar … automático").unwrapped().says("escribe T … tomar");
    program.say("arrastrar").has("Tomas [");
}

#[test]
fn jugar_marks_each_game_that_is_waiting() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2").lacks("a medias");
    program.say("1;v;2").says("1. Dominó … espera").has("puntos\n6.");
    program.say("5;v;2").says("100 puntos … espera");
    program.say("1;f");
    folder.run(&[], "2").has("1. Dominó\n2.").has("puntos\n   Te espera");
}

#[test]
fn at_the_side_question_only_a_side_or_cancelar_is_taken() {
    let folder = Folder::new();
    let mut program = BOTH_DOUBLES.play(&folder);
    program.say("3").has("¿Lado");
    for answer in ["f", "v", "2", "p"] {
        program.say(answer).refuses("no … lado").has("¿Lado");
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
fn the_ending_shows_the_boneyard_in_order_and_calls_out_a_capicua_and_a_tranque() {
    let screen = OUT_BY_CAPICUA.play(&Folder::new()).say("1 d");
    let boneyard = tiles_in(screen.split_once("Quedaban en el pozo:").unwrap().1);
    assert_eq!(boneyard.len(), 14);
    assert_eq!(boneyard[..3], ["6 | 6", "0 | 2", "4 | 4"]);
    screen.has("¡Capicúa!").lacks("Tranque");
    OUT_BY_TAPICU.play(&Folder::new()).say("p").lacks("Capicúa").lacks("Tranque");
    let screen = CLOSED_WON.play(&Folder::new()).say("0-3 d");
    screen.has("¡Tranque!").lacks("Quedaban").lacks("Capicúa");
}

#[test]
fn the_help_says_that_the_machine_does_not_cheat() {
    OPENING.play(&Folder::new()).say("?").says("baraja … una … vez").says("máquina … solo ve");
}

#[test]
fn score_gives_the_share_won_and_each_level_and_keeps_the_older_totals() {
    let folder = Folder::new();
    folder.score().has(format!("{}Partidas a 100: 0 ganadas, 0 perdidas\n", tally(0, 0, 0)));
    folder.write("score.dat", r#"{"version": 1, "domino": {"wins": 4, "losses": 1, "draws": 0}}"#);
    CLOSED_WON.play(&folder).say("0-3 d");
    CLOSED_DRAWN.play(&folder).say("5-5");
    folder.run(&[], "2;1;f");
    let screen = folder.score();
    assert_eq!(screen.has(tally(5, 2, 1)).matches("Ganados:").count(), 1);
    screen.says("8 partidas … 63%").says("sin nivel … 5");
    screen.says("fácil … 1 ganada … 0 perdidas … 1 empatada");
    screen.says("difícil … 0 ganadas … 1 perdida … 0 empatadas");
    assert_eq!(folder.json("score.dat")["version"], 1);
}

#[test]
fn score_with_only_a_match_played_has_its_headings_and_denies_nothing() {
    let folder = Folder::new();
    folder.run(&[], "2;5;f");
    let domino = format!("Dominó\n{}Partidas a 100: 0 ganadas, 1 perdida\n", tally(0, 0, 0));
    folder.score().has(domino + "\nCuatro en raya\n").says("no hay … resultados");
}

#[test]
fn a_game_counts_at_the_easiest_level_at_which_the_machine_moved() {
    let folder = Folder::new();
    folder.run(&["--level", "easy"], "2;1;v");
    folder.run(&["--level", "normal"], "2;1;1;v");
    folder.run(&["--level", "hard"], "2;1;f");
    folder.score().says("normal … 0 ganadas … 1 perdida").lacks("fácil").lacks("difícil");
}
