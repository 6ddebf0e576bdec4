//! Four in a row's hint, its review, and playing a game again from its worst mistake.

use serde_json::json;

use crate::support::{Folder, Screen, WON_BY_THE_LAST_DISC};

/// Eva loses to the hard machine, which moves second.
const LOST_TO_HARD: &str = "2;2;g;Eva;1;3;1;1;1;1;1;1;2;2;2;2;6;6;6;6";

#[test]
fn a_hint_gives_every_column_and_plays_nothing() {
    let folder = Folder::new();
    let mut program = folder.two_players("11111111232323");
    let screen = program.say("h");
    screen
        .says("mejor … columna 2")
        .says("Motivo: … columna 2 … cuatro en raya")
        .has("\n4 | o(*). . . . |")
        .has("\n1 | x(x)o . . . |")
        .has("juego perfecto");
    screen.says("columna 2 … gana … 1 turno").says("columna 3 … pierde … 14 turnos");
    screen.says("4, 5 y 6 … pierde … 1 turno").says("columna 1 … llena");
    program.say("h").lacks("juego perfecto");
    program.say("c").says("última … o … columna 3, fila 3");
}

#[test]
fn a_hint_about_one_column_claims_no_count_that_a_third_column_beats() {
    // Column 4 gives a gap away, but columns 3 and 5 have more lines than the best one.
    let screen = Folder::new().two_players("366545").say("h 4");
    screen.says("mejor … columna 2").says("cálculo … máquina").lacks("líneas");
}

#[test]
fn a_hint_without_a_reason_still_draws_its_column() {
    let screen = Folder::new().two_players("366545").say("h");
    screen.says("cálculo … máquina").has("\nBuena: columna 2").has("\n1 | . * x x o o |");
    assert!(screen[1..].lines().count() <= 24, "{screen}");
}

#[test]
fn the_first_hint_is_proven_and_points_to_the_centre() {
    let screen = Folder::new().two_players("").say("h");
    screen.says("mejor … columna 3").lacks("estimado");
    screen.has("sigue abierta").lacks("pierde").lacks("perfecto");
    for way in ["cuatro;g;Ana;1;3;h", "analizar 33;h"] {
        let screen = Folder::new().start(&[]).say(way);
        screen.says("3 y 4 … pierde … 24").says("1, 2, 5 y 6 … pierde … 22").lacks("sigue abierta");
    }
}

#[test]
fn a_hint_says_why() {
    for (moves, column, reason) in [
        ("34343", 3, "amenaza … tapas"),
        ("3344", 2, "columna 2 … dos amenazas"),
        ("334", 5, "columna 3 … rival … dos amenazas"),
        ("", 3, "5 líneas … 3 en horizontal, 1 en vertical y 1 en diagonal"),
        ("3112263", 3, "columna 4 … rival … encima"),
    ] {
        let screen = Folder::new().two_players(moves).say("h");
        screen.says(format!("mejor … columna {column}")).says(reason);
    }
}

#[test]
fn a_hint_draws_its_threats_or_its_count_and_tells_them_in_order() {
    let hint = |moves| Folder::new().two_players(moves).say("h");
    hint("3344")
        .has("\nBuena: columna 2")
        .has("\n1 |(+ * x x +). |")
        .has("+ = amenaza tuya")
        .lacks("! ");
    let defence = hint("334");
    defence.has("\nBuena: columna 5    Mala: columna 3").has("1 |(! 2 x x !). |");
    defence
        .has("* = jugada de o")
        .has("2 = respuesta de x")
        .has("! = amenaza del rival")
        .lacks("+ ");
    hint("")
        .has("\n         1  2  3  4  5  6\nLíneas:  3  4  5  5  4  3\n")
        .has("1 |  -  -  *  -  -  - |");

    let folder = Folder::new();
    let spoken = folder.start(&["--screen-reader"]).say("cuatro;a;;;3;3;4;h").replace('\n', " ");
    spoken.says("Mala: columna 3 … o en columna 3, fila 3 … x en columna 2, fila 1 … amenaza en columna 1, fila 1 … Así sigue");
    spoken.lacks("|").lacks("*").lacks("!");
}

#[test]
fn h_with_a_column_explains_it_beside_the_best_and_counts_as_a_hint() {
    let folder = Folder::new();
    let mut program = folder.two_players("334");
    for answer in ["H 1", "h1", "pista 1"] {
        let screen = program.say(answer);
        screen.says("columna 1 … rival … dos amenazas").has("\nTema: doble amenaza");
        screen.has("\nAsí sigue: 1, 5, 2, 6\n").says("columna 5 … empata").lacks("Columna 2");
    }
    program.say("h 5").says("columna 2 … pierde … 21");
    program.say("h 7").refuses("no existe");
    assert_eq!(folder.in_play()["conecta4"]["current"]["hinted"], json!([4]));
    Folder::new().two_players("11111111").say("h 1").refuses("llena");
}

#[test]
fn a_long_hint_fits_the_screen_and_its_diagram_stands_for_the_board() {
    let folder = Folder::new();
    let mut program = folder.two_players("553444143333");
    let screen = program.say("h");
    screen.says("columna 5 … pierde … 13").lacks("x negras");
    program.say("z").has("8 | ").has("x negras");
    assert!(screen[1..].lines().count() <= 24, "{screen}");
}

#[test]
fn a_hint_marks_what_it_could_not_prove_on_a_board_that_play_cannot_give() {
    let screen = Folder::new().start(&[]).say("2;2;b;;x;;;;;x;;Ana;Luis;h");
    screen.has("(estimado)");
}

#[test]
fn the_first_hint_against_a_rival_who_errs_says_that_the_game_is_open() {
    let hint = |level| Folder::new().start(&[]).say(&format!("2;2;g;Ana;1;{level};h"));
    hint(2).has("sigue abierta").lacks("pierde");
    hint(3).lacks("sigue abierta");
    Folder::new().two_players("33442").say("h").lacks("sigue abierta");
}

/// The review of a game that Ana began against the machine, with these moves `hinted`.
fn review_against_machine(folder: &Folder, moves: &str, hinted: &[u64]) -> String {
    let game = json!({
        "id": "1", "players": [{"person": "Ana"}, {"machine": "normal"}], "first": "x",
        "start": ["", "", "", "", "", ""], "moves": moves, "helped": false, "hinted": hinted,
    });
    let history = json!({"version": 1, "games": [{"kind": "conecta4", "game": game}]});
    folder.write("history.dat", history.to_string());
    folder.start(&[]).say("repasar")
}

const FELL_IN_A_TRAP: &str = "553444143333452666";

#[test]
fn the_punishment_is_drawn_with_its_lines_beside_the_better_move() {
    let screen = review_against_machine(&Folder::new(), FELL_IN_A_TRAP, &[]);
    screen
        .has("\nAsí sigue: 4, 5, 1, 6, 6, 6\nConsejo: ")
        .says("1 fallo … practicar")
        .has("\nJugadas: 553444143333452666\n");
    for row in [
        "Buena: columna 5    Mala: columna 4 ",
        "5 | . .(o). . . |   5 | . .(o)* . . |",
        "3 | . .(o o * .)|   3 | . .(o o 2 !)|",
        "2 | . . x x o(.)|   2 | 3 . x x o(!)|",
        "1 | x . x o x . |   1 | x . x o x 4 |",
    ] {
        screen.has(row);
    }
    screen
        .beside_the_diagrams()
        .says("Jugada 13 … columna 4 … mejor … columna 5 … dos amenazas … Tema: doble amenaza");
    screen.has("lo mejor posible");
}

#[test]
fn a_move_that_only_a_solver_dislikes_is_no_mistake_and_the_retry_and_the_hint_agree() {
    let folder = Folder::new();
    // Move 9 turns a draw into a distant loss.
    let screen = review_against_machine(&folder, "323344564343345455244255", &[]);
    screen.beside_the_diagrams().says("Jugada 19 … único fallo … era mejor … columna 5");
    let mut program = folder.start(&[]);
    program.say("reintentar").says("práctica … jugada 19");
    program.say("h").says("mejor … columna 5");
    program.say("reintentar 9;4").says("Bien … no … fallo … otra … mejor");
    let screen = review_against_machine(&folder, "245535465433344212", &[]);
    screen.beside_the_diagrams().says("Jugada 11 … dos amenazas");
    review_against_machine(&folder, "36423441343", &[]).lacks("turnos").lacks("Así sigue");
}

#[test]
fn a_standing_threat_is_marked_on_the_board_and_explained_by_its_row() {
    let screen = review_against_machine(&Folder::new(), LOST_BY_AN_EVEN_THREAT, &[]);
    screen.has("2 | .(!)o x * . |").has("\nAsí sigue: 5, 3\n");
    screen
        .beside_the_diagrams()
        .says("Jugada 9 … Tema: filas pares e impares")
        .says("amenaza alta … fila 2 es par … rival");
}

const LOST_BY_AN_EVEN_THREAT: &str = "314543445533432534455343115151121122";

#[test]
fn a_loss_without_mistakes_names_the_threats_that_decided_it_and_the_machine_is_not_coached() {
    let moves = "22343341636333312222111221555566515551666644";
    let screen = review_against_machine(&Folder::new(), moves, &[]);
    screen.has("4 | . . .(!). . |").lacks("Jugada ").lacks("Era mejor");
    screen.beside_the_diagrams().says("no … fallos … jugada 8 … fila 4 es par");
    let screen = review_against_machine(&Folder::new(), "55434434442362136562", &[]);
    screen.has("3 | .(! o o o !)|").beside_the_diagrams().says("dos amenazas … jugada 18");
    let screen = review_against_machine(&Folder::new(), "43551363346212", &[]);
    screen.beside_the_diagrams().says("una amenaza … no salvaba").lacks("pares");
}

#[test]
fn a_move_made_after_a_hint_is_not_the_players_own() {
    let screen = review_against_machine(&Folder::new(), FELL_IN_A_TRAP, &[13]);
    screen.says("1 jugada … pista").lacks("Jugada 13").lacks("Era mejor");
    // A block that was missed after a hint would have saved the game.
    let screen = review_against_machine(&Folder::new(), "141611242563", &[11]);
    screen.beside_the_diagrams().says("una amenaza").lacks("salvaba");
}

#[test]
fn the_review_lists_a_missed_block_and_ends_with_its_board_the_better_move_and_why() {
    let folder = Folder::new();
    let mut program = folder.two_players("3434343");
    let screen = program.say("repasar");
    screen.has("Así sigue: 4, 3\n").has("R revancha");
    screen.beside_the_diagrams().says("Jugada 6 … era mejor … columna 3 … amenaza … tapar");
    folder.run(&[], "repasar").has(screen.split_once("A nueva").unwrap().0);
    folder.run(&[], "2;3").says("practicar … aprender 9 … partidas 1").has("\n6. Practicar");
}

#[test]
fn the_review_lists_a_missed_win_of_the_winner_and_blames_the_loser() {
    let screen = Folder::new().two_players("343434153").say("repasar");
    screen.says("Jugada 6 …  o … tapar").says("Jugada 7 …  x … rematar").has("\nAsí se gana: 4\n");
    screen.beside_the_diagrams().says("más enseña … jugada 8 … Tema: rematar");
}

#[test]
fn the_review_of_a_long_game_is_proven_and_names_the_losers_worst_mistake() {
    let screen = Folder::new().two_players(WON_BY_THE_LAST_DISC).say("repasar");
    screen.says("Luis … ganó … Ana").lacks("no dio tiempo").has("Ana (x) eligió");
}

#[test]
fn the_review_of_a_game_lost_all_along_still_finds_a_move_to_learn_from() {
    let folder = Folder::new();
    folder.run(&["--seed", "1"], LOST_TO_HARD);
    folder.run(&[], "2;3").has("Eva (x) eligió").has("Era mejor");
}

#[test]
fn a_retry_starts_before_the_worst_mistake_and_changes_no_file() {
    let folder = Folder::new();
    folder.two_players("3434343").say("a;Eva;Pau;1");
    let files = || (folder.read("games.dat"), folder.read("score.dat"));
    let (before, mut program) = (files(), folder.start(&[]));
    let screen = program.say("2;6");
    screen.says("práctica … jugada 6").has("3 | . . x . . . |").says("turno … Luis");
    program.say("?").has("no se guarda");
    program.say("3;h;i;3;1;4;1;4").has("GANÓ Luis").says("no puntúa … práctica");
    program.say("repasar").says("Ana … ganó … Luis … 7 jugadas");
    program.say("reintentar").has("Problema 1");
    program.say("v;2;2").has("x negras: Eva");
    program.close();
    assert!(files() == before);
}

#[test]
fn a_new_game_ends_the_practice_and_is_saved_like_any_other() {
    let folder = Folder::new();
    folder.two_players("3434343").say("a;Eva;Pau;1");
    folder.run(&[], "reintentar;a;Mar;Sol").says("a medias … escribe I ");
    folder.run(&[], "2;2;i").has("x negras: Mar").has("x negras: Eva");
}

#[test]
fn a_retry_against_the_machine_has_the_same_rival_and_the_user_on_turn() {
    let folder = Folder::new();
    folder.run(&["--seed", "1"], LOST_TO_HARD);
    let review = folder.run(&[], "2;3");
    let number = review.split_once("Jugada ").unwrap().1.split(':').next().unwrap();
    let screen = folder.start(&[]).say("2;6");
    screen.says(format!("práctica … jugada {number}")).has("la máquina (difícil)");
    screen.says("turno … Eva").lacks("La máquina juega").lacks("ganar no puntúa");
}

#[test]
fn a_retry_says_why_there_is_nothing_to_play() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;6").has("ninguna partida").has("V. Volver");
    program.say("2;b;x;x;x;x;;o;o;o;;;;;;Ana;Luis").has("R revancha").lacks("practicar");
    program.say("reintentar").has("ninguna partida").has("R revancha");
}

#[test]
fn a_review_fits_the_screen_and_its_list_adds_up_to_its_mistakes() {
    let folder = Folder::new();
    // Neither player takes a win until the end.
    folder.two_players("343434116611663").close();
    let count =
        |screen: &str| screen.split("Jugada ").skip(1).filter(|it| it.contains(':')).count();
    let screen = folder.start(&[]).say("repasar");
    assert!(screen[1..].lines().count() <= 24, "{screen}");
    folder.run(&[], "progreso");
    let all =
        folder.json("history.dat")["coach"][0]["report"]["mistakes"].as_array().unwrap().len();
    screen.says(format!("Y {} fallos más", all - count(&screen)));
    let spoken = folder.run(&["--screen-reader"], "repasar");
    assert_eq!(spoken.has(format!("Y {} fallos más", all - 5)).matches("\nJugada ").count(), 5);
}

#[test]
fn queries_answer_for_the_position_that_was_shown_last() {
    let folder = Folder::new();
    let mut program = folder.start(&["--screen-reader"]);
    program.say("2;2;a;Ana;Luis;3;4;3;4;3;4;3;columna 3").has("Columna 3: x, x, x, x\n");
    let review = program.say("repasar");
    assert_eq!(
        review
            .says("Luis con o … columna")
            .matches("Última ficha: x en la columna 3, fila 3")
            .count(),
        1
    );
    program.say("columna 3").has("Columna 3: x, x, x\n");
    program.say("jugadas").has("\nJugadas: 34343\n");
    program.say("c;jugadas").has("\nJugadas: 3434343\n");
    program.say("v;repasar;columna 4").has("Columna 4: o, o\n");
    program.say("2;fila 3").has("Fila 3: vacía, vacía, x, vacía, vacía, vacía\n");
    let practice = program.say("6");
    assert!(["Turno de Luis", "Última ficha"].iter().all(|it| practice.matches(it).count() == 1));
    program
        .say("diagonal 3 2")
        .says("sube … columna 2, fila 1: vacía, x, vacía, vacía, vacía")
        .says("baja … columna 1, fila 4: vacía, vacía, x, o");
    program.say("diagonal").refuses("casilla");
    program.say("diagonal 3 9").refuses("fila … no existe");
    program.say("a;Eva;Pau;jugadas").says("no … jugadas");
}
