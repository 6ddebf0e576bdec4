//! Four in a row between two people: options A to F, and undo.

use crate::support::{DRAWN, Folder, Program, Screen, WON_BY_THE_LAST_DISC, tally};

/// Restores columns such as `"xo//x"`, for Ana and Luis, and returns the screen that follows.
fn restore(program: &mut Program, columns: &str) -> String {
    program.say("b");
    for column in columns.split('/').chain([""; 6]).take(6) {
        for disc in column.chars() {
            program.say(&disc.to_string());
        }
        if column.len() < 8 {
            program.say("");
        }
    }
    program.say("Ana;Luis")
}

fn at_the_menu(folder: &Folder) -> Program {
    let mut program = folder.start(&[]);
    program.say("2;2");
    program
}

#[test]
fn a_asks_both_names_and_shows_an_empty_board_of_8_by_6() {
    let screen = Folder::new().two_players("").screen.clone();
    let rows: String = (1..=8).rev().map(|row| format!("{row} | . . . . . . |\n")).collect();
    screen.has(format!("{rows}    1 2 3 4 5 6\nx negras: Ana   o blancas: Luis\n"));
}

#[test]
fn a_refuses_bad_names_and_offers_the_last_ones() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    program.say("a;;").has("x negras: Jugador 1   o blancas: Jugador 2");
    program.say("a;123").refuses("solo cifras");
    program.say("la máquina").refuses("máquina");
    program.say("Íñigo;ÍÑIGO").refuses("otro jugador");
    program.say("李雷");
    drop(program);
    at_the_menu(&folder).say("a;;").has("x negras: Íñigo   o blancas: 李雷");
}

#[test]
fn blanca_is_a_name_and_at_d_it_comes_before_the_colour() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    program.say("a;Blanca;Negro").has("x negras: Blanca   o blancas: Negro");
    program.say("d;blanca.").has("Columna para x");
    program.say("1;d;Blanca").refuses("turno … Negro");
    program.say("blancas").has("Columna para o");
}

#[test]
fn a_name_has_one_row_however_it_is_typed() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    program.say("a;Ana María;ana\u{a0}maría").refuses("el otro");
    program.say("O'Neil;1;2;1;2;1;2;1;a;Ana  Mari\u{301}a;O’Neil;1;2;1;2;1;2;1");
    folder.score().has(format!(
        "raya\nAna María  {}O'Neil  {}Arch",
        tally(2, 0, 0),
        tally(0, 2, 0)
    ));
}

#[test]
fn accents_do_not_count_towards_a_names_length() {
    let (folder, name) = (Folder::new(), "e\u{301}".repeat(30));
    let mut program = at_the_menu(&folder);
    program.say(&format!("a;{name}e")).refuses("pasa de 30");
    program.say(&format!("e{}", "\u{301}".repeat(200))).refuses("pasa de 30");
    program.say(&format!("{name};Luis;1;2;1;2;1;2;1")).has(format!("GANÓ {name}"));
    folder.score().lacks("Aviso").has(format!("{name}  {}", tally(1, 0, 0)));
}

#[test]
fn b_asks_each_column_from_the_bottom_up_to_its_first_empty_cell() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    program.say("b").has("Columna 1, fila 1");
    program.say("<").refuses("primera casilla");
    program.say("ficha_negra;Blanca").has("Columna 1, fila 3");
    program.say("z").refuses("no … casilla").has("Columna 1, fila 3");
    program.say("vacía").has("Columna 2, fila 1");
    program.say("<").has("Columna 1, fila 3");
    program.say("<;x;.;o;x;o;x;o;x;o;o").has("Columna 3, fila 1");
    program.say("<").has("Columna 2, fila 8");
    program.say("o;v;;;;<").has("Columna 6, fila 1");
    let screen = program.say(";Ana;Luis");
    screen.has("8 | . o . . . . |").has("2 | x x . . . . |\n1 | x o . . . . |").lacks("Aviso");
}

#[test]
fn stepping_back_is_never_a_name() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    for back in ["<", "<.", " < ) "] {
        program.say(&format!("b;v;v;v;v;v;v;Ana;{back}")).has("jugador 1").lacks("No válido");
        program.say(back).has("Columna 6, fila 1");
        program.say("o;v;Eva;Luis").has("1 | . . . . . o |").has("negras: Eva   o blancas: Luis");
        // A and G have no step back.
        for begun in ["a", "a;Ana", "g"] {
            program.say(&format!("{begun};{back}")).refuses("reservada");
            program.say("cancelar");
        }
    }
}

#[test]
fn b_gives_the_turn_to_the_colour_with_fewer_discs_and_the_game_is_scored() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    restore(&mut program, "oo/x").says("turno … Ana … (x)");
    restore(&mut program, "xxx/oo").says("turno … Luis … (o)");
    program.drop_discs("21").has("GANÓ Ana");
    folder.score().has(format!("Ana  {}", tally(1, 0, 0)));
}

#[test]
fn b_keeps_an_impossible_or_finished_board_but_does_not_score_it() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    restore(&mut program, "xxx").says("Aviso: … 3 negras … 0 blancas");
    program.drop_discs("21").has("GANÓ Ana").has("No puntúa");
    restore(&mut program, "xxxx/oooo").says("Aviso: … dos colores");
    program.say("e").has("Los dos jugadores").has("Ana: (1, 1)").has("Luis: (2, 1)");
    restore(&mut program, "xxxx/ooo").has("GANÓ Ana").lacks("Aviso");
    folder.score().lacks("Ana");
}

#[test]
fn c_shows_the_board_the_names_and_the_turn_even_after_a_kill() {
    let folder = Folder::new();
    folder.two_players("234").kill();
    let mut program = at_the_menu(&folder);
    program.screen.has("1 | . x o x . . |").has("A. Crear una partida nueva");
    assert!(program.screen.lines().count() <= 24);
    let screen = program.say("c");
    screen.has("1 | . x o x . . |").has("x negras: Ana   o blancas: Luis").says("turno … Luis");
    screen.says("última … x … columna 4, fila 1").lacks("A. Crear");
}

#[test]
fn d_asks_the_player_and_the_column_and_turns_alternate() {
    let folder = Folder::new();
    let mut program = folder.two_players("");
    for player in ["o", "1", "LUIS", "negras", "", "x", "2"] {
        program.say(&format!("d;{player};1")).lacks("No válido");
    }
    program.screen.has("7 | o . . . . . |\n6 | x . . . . . |");
    program.say("d;Luis").refuses("turno … Ana").has("Jugador (");
    program.say("Eva").refuses("jugador … no está");
    program.say(";2").has("1 | o x . . . . |");
}

#[test]
fn names_that_differ_only_by_an_accent_are_told_apart() {
    let folder = Folder::new();
    at_the_menu(&folder).say("a;José;Jose;d;jose;1").has("1 | o . . . . . |");
}

#[test]
fn a_full_column_or_one_out_of_range_costs_no_turn() {
    let folder = Folder::new();
    let mut program = folder.two_players("11111111");
    for enter in ["c", "d;x"] {
        program.say(enter);
        program.say("1").refuses("columna 1 … llena");
        for column in ["0", "7", "-1", "18446744073709551617"] {
            program.say(column).refuses("columna … no existe");
        }
    }
    program.say("2").has("1 | x x . . . . |");
}

#[test]
fn e_names_the_winner_and_the_line_and_the_game_is_scored_once() {
    let folder = Folder::new();
    let mut program = folder.two_players("121212");
    program.say("e").has("La partida no ha terminado");
    for answer in ["1", "e"] {
        program.say(answer).has("GANÓ Ana\n").says("1, 1 … 1, 2 … 1, 3 … 1, 4");
    }
    for later in ["2", "d", "i", "h"] {
        program.say(later).refuses("ya … terminado");
    }
    program.say("v;2;2;e").has("GANÓ Ana\n");
    folder.score().has(format!("Ana  {}Luis  {}", tally(1, 0, 0), tally(0, 1, 0)));
}

#[test]
fn a_line_in_the_last_column_or_the_top_row_is_seen() {
    let folder = Folder::new();
    folder.two_players("6565656").screen.has("GANÓ Ana").has("(6, 4)");
    let mut program = at_the_menu(&folder);
    restore(&mut program, "//xoxoxoxo/xoxoxoxo/oxoxoxoo/xoxoxox").says("turno … Ana");
    program.drop_discs("16").has("GANÓ Luis").has("(3, 8) (4, 8) (5, 8) (6, 8)");
}

#[test]
fn a_full_board_is_a_draw() {
    let folder = Folder::new();
    let mut program = folder.two_players(DRAWN);
    program.screen.has("\nEMPATE\n");
    program.say("e").has("EMPATE\n");
    folder.score().has(format!("Luis  {}", tally(0, 0, 1)));
}

#[test]
fn a_win_with_the_48th_disc_is_not_a_draw() {
    Folder::new().two_players(WON_BY_THE_LAST_DISC).screen.has("GANÓ Luis").lacks("EMPATE");
}

#[test]
fn f_shows_the_board_and_the_state_and_ends_only_on_yes() {
    let folder = Folder::new();
    let mut program = folder.two_players("3");
    program.say("f").has("1 | . . x . . . |").has("La partida no ha terminado").has("(s/n)");
    program.say("quizá").refuses("sí o no");
    program.say("no").has("Columna (1-6) u opción> ");
    program.say("f;Sí");
    assert!(program.has_ended());
    program.close();
}

#[test]
fn without_a_game_the_options_point_to_a_and_b() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    for option in ["c", "d", "e", "h", "i", "3"] {
        program.say(option).refuses("con A").has("con B");
    }
    program.say("f").has("(s/n)").lacks("1 |");
}

#[test]
fn cancelar_leaves_a_b_d_and_g_with_nothing_changed() {
    let folder = Folder::new();
    let mut program = folder.two_players("34");
    let saved = folder.read("games.dat");
    for begun in ["a", "a;Eva", "b;x", "b;;;;;;;Eva", "d", "d;x", "g", "g;Eva", "g;Eva;2"] {
        program.say(&format!("{begun};cancelar")).has("1 | . . x o . . |").has("x negras: Ana");
    }
    assert_eq!(folder.read("games.dat"), saved);
}

#[test]
fn undo_takes_back_one_disc_at_a_time() {
    let folder = Folder::new();
    let mut program = folder.two_players("34");
    program.say("i").has("1 | . . x . . . |").says("turno … Luis");
    program.say("i;i").refuses("ninguna … deshacer");
}

#[test]
fn undo_brings_back_a_replaced_game_until_the_first_move() {
    let folder = Folder::new();
    folder.two_players("34").say("a;Eva;Pau;g;Eva;2;1").says("a medias … escribe I ");
    let mut program = at_the_menu(&folder);
    program.say("i").has("o blancas: Pau");
    program.say("i").has("1 | . . x o . . |").has("o blancas: Luis");
    program.say("a;Eva;Pau;1;i;i").refuses("ninguna … deshacer");
}

#[test]
fn the_board_stays_in_sight_through_any_number_of_refusals() {
    let folder = Folder::new();
    let mut program = folder.two_players("3");
    let mut transcript = program.screen.clone();
    for answer in ["z", "e", "9", "", "z", "z", "d", "x", "x", "x", "x", "x", "x", "o", "0"] {
        transcript += &program.say(answer);
        assert!(
            transcript.lines().rev().take(24).any(|line| line.starts_with("8 |")),
            "{transcript}"
        );
    }
}

#[test]
fn in_a_rematch_two_people_change_colours_and_both_games_count() {
    let folder = Folder::new();
    let mut program = folder.two_players("3434343");
    program.screen.has("R revancha   repasar   practicar");
    program
        .say("r")
        .has("x negras: Luis   o blancas: Ana")
        .says("turno … Luis")
        .lacks("R revancha");
    program.drop_discs("3434343");
    program.close();
    folder.score().has(format!("Ana  {0}Luis  {0}", tally(1, 1, 0)));
}

#[test]
fn the_menu_of_a_finished_game_offers_only_keys_that_work() {
    let folder = Folder::new();
    let screen = folder.two_players("1212121").say("v;2;2");
    screen.has("G. Jugar contra la máquina\nR. Revancha   repasar   practicar\nV. Volver");
    screen.lacks("Pista").lacks("Deshacer");
}

#[test]
fn a_waiting_game_and_a_replaced_one_are_named_by_their_players() {
    let folder = Folder::new();
    let mut program = folder.two_players("34");
    program.say("v;2").says("2. Cuatro en raya … espera … Ana … Luis");
    program.say("2;g;Eva;2;1").says("Ana … Luis … a medias");
    program.say("a;Mar;Sol").says("Eva … máquina … a medias");
    program.drop_discs("1212121");
    program.say("v;2").lacks("a medias");
}

#[test]
fn a_column_or_a_row_is_read_on_request() {
    let folder = Folder::new();
    let mut program = folder.two_players("334");
    program.say("columna 3").has("Columna 3: x, o\n");
    program.say("Columna1").has("Columna 1: vacía\n");
    program.say("fila 1").has("Fila 1: vacía, vacía, x, x, vacía, vacía\n");
    program.say("fila 9").refuses("del 1 al 8");
    program.say("columna 7").refuses("del 1 al 6");
    program.say("c").says("turno … Luis");
}

#[test]
fn b_takes_a_line_of_moves_and_the_game_goes_on_and_is_scored() {
    let played = Folder::new().two_players("33425").say("c");
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    for moves in ["33425", "3 3 4 2 5", "3, 3, 4, 2, 5.", "Jugadas: 33425"] {
        assert_eq!(program.say(&format!("b;{moves};Ana;Luis;c")), played);
    }
    program.drop_discs("16").has("GANÓ Ana").lacks("No puntúa");
    folder.score().has(format!("Ana  {}", tally(1, 0, 0)));
}

#[test]
fn the_moves_that_a_review_gives_bring_the_game_back_unscored() {
    let review = Folder::new().two_players("3434343").say("repasar");
    let moves = review.lines().find(|line| line.starts_with("Jugadas: ")).unwrap();
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    program.say(&format!("b;{moves};Ana;Luis")).has("GANÓ Ana").has("No puntúa");
    assert_eq!(program.say("repasar"), review);
    folder.score().lacks("Ana");
}

#[test]
fn a_pasted_line_may_have_separators_or_the_scores_that_solve_printed() {
    let lines = [
        ("121212 21", "121212", true),
        ("33425 -2", "33425", true),
        ("334\t1 1 -1 1 -1000 1", "334", true),
        ("[3, 3, 4, 2]", "3342", false),
        ("(3,3,4)", "334", false),
        ("33 44", "3344", false),
        ("334 255", "334255", false),
        ("Jugadas: 334, 2", "3342", false),
    ];
    for (line, moves, has_a_score) in lines {
        for answers in [format!("2;2;b;{line};;;jugadas"), format!("analizar {line};final;jugadas")]
        {
            let screen = Folder::new().run(&[], &answers);
            screen.has(format!("Jugadas: {moves}\n")).lacks("No válido");
            assert_eq!(screen.contains("solve"), has_a_score, "{screen}");
        }
    }
}

#[test]
fn b_refuses_a_bad_line_with_the_number_of_its_move() {
    let folder = Folder::new();
    let mut program = at_the_menu(&folder);
    program.say("b");
    for (moves, number) in [("3374", 3), ("[3, 3, 0]", 3), ("111111111", 9), ("12121212", 8)] {
        program.say(moves).refuses(&format!("jugada {number} ")).has("Columna 1, fila 1");
    }
    for other_form in ["33x", "1. 3 4 2. 3 4", "33 -2", "3-3-4"] {
        program.say(other_form).refuses("como 33425").lacks("jugada ");
    }
    program.say("x;33425").refuses("primera casilla").has("Columna 1, fila 2");
}
