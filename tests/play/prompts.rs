//! What every prompt does.

use std::process::Stdio;

use serde_json::json;

use crate::domino_advice::MACHINE_ON_ITS_LAST_TILE;
use crate::support::stack::{BOTH_DOUBLES, OUT_BY_TAPICU};
use crate::support::{Folder, Program, Screen, tally};

/// The answers that lead to each prompt from the start of `at`, and words of that prompt.
const PROMPTS: [(&str, &str); 40] = [
    ("", "Opción"),
    ("2", "Opción"),
    ("2;4", "Opción"),
    ("2;4;1", "Nivel"),
    ("2;4;2", "Idioma"),
    ("2;1", "Ficha ("),
    ("2;1;2-5", "Lado"),
    ("2;1;nivel", "Nivel"),
    ("2;5", "Ficha ("),
    ("2;5;p", "Siguiente mano"),
    ("reintentar 6", "Ficha ("),
    ("aprender", "Lección"),
    ("aprender 9", "Opción"),
    ("aprender 9;s", "Columna ("),
    ("aprender 1;o", "Ficha ("),
    ("partidas", "Partida"),
    ("partidas 1", "Opción"),
    ("analizar 33", "Opción"),
    ("analizar 33;4", "Columna ("),
    ("soy", "Quién juega"),
    ("2;4;6", "Qué nombre"),
    ("2;4;6;1", "Nombre nuevo"),
    ("2;4;7", "A quién"),
    ("2;4;7;1", "(s/n)"),
    ("2;2", "Opción"),
    ("2;2;a", "jugador 1"),
    ("2;2;a;Ana", "jugador 2"),
    ("2;2;a;;;3", "Columna ("),
    ("2;2;a;;;3;d", "Jugador ("),
    ("2;2;a;;;3;d;o", "Columna para"),
    ("2;2;a;;;3;f", "(s/n)"),
    ("2;2;a;;;1;2;1;2;1;2;1", "Opción"),
    ("2;2;a;;;1;2;1;2;1;2;1;reintentar 6", "Columna ("),
    ("2;2;b", "fila 1"),
    ("2;2;b;33", "jugador 1"),
    ("2;2;b;33;Eva", "jugador 2"),
    ("2;2;b;33;Eva;máquina", "Nivel"),
    ("2;2;g", "Tu nombre"),
    ("2;2;g;Eva", "empieza"),
    ("2;2;g;Eva;1", "Nivel"),
];

/// A program at one of `PROMPTS`. Its folder starts with a game of dominoes, a match, and a
/// finished game.
fn at((way, words): (&str, &str)) -> (Folder, Program) {
    let folder = Folder::new();
    drop(OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]));
    let hand = folder.in_play()["match"].take();
    BOTH_DOUBLES.save(&folder);
    let mut games = folder.json("games.dat");
    games["games"]["match"] = hand;
    folder.replace("games.dat", games);
    folder.write_history(&[MACHINE_ON_ITS_LAST_TILE.entry(json!({}))]);
    let mut program = folder.start(&["--level", "easy"]);
    program.say(way).lines().last().unwrap().has(words);
    (folder, program)
}

fn files(folder: &Folder) -> [Vec<u8>; 3] {
    ["score.dat", "games.dat", "history.dat"].map(|file| folder.read(file))
}

#[test]
fn every_prompt_explains_itself_and_refuses_junk_and_then_asks_again_with_no_file_changed() {
    let junk: [(&[u8], &str); 4] =
        [(b"secret> word", ""), (b"\xff\xfe", "UTF-8"), (&[b'9'; 5000], "4096 bytes"), (b"\0", "")];
    for place in PROMPTS {
        let (folder, mut program) = at(place);
        let (asked, before) = (program.screen.clone(), files(&folder));
        let prompt = asked.lines().last().unwrap();
        let (help, refusal) = (program.say("?"), program.say("\0"));
        let new_lines = help.lacks("No válido").lines().filter(|line| !refusal.contains(line));
        assert!(String::from_iter(new_lines).len() > 40 && help.ends_with(prompt), "{help}");
        assert!(
            help[1..].lines().count() <= 24
                || asked.contains("Práctica")
                || place.0.contains("aprender"),
            "{help}"
        );
        for (answer, cause) in junk {
            let screen = program.say_bytes(answer);
            screen.refuses(cause).lacks("secret");
            assert!(screen.ends_with(prompt) && screen.matches("> ").count() == 1, "{screen}");
        }
        assert!(files(&folder) == before, "{place:?}");
    }
}

#[test]
fn the_end_of_input_at_any_prompt_exits_cleanly_and_changes_no_file() {
    for place in PROMPTS {
        let (folder, program) = at(place);
        let before = files(&folder);
        assert_eq!(program.close(), "\n");
        assert!(files(&folder) == before, "{place:?}");
    }
}

#[test]
fn each_word_for_quitting_ends_the_program_and_changes_no_file_unless_it_is_a_name() {
    for (place, word) in
        PROMPTS.iter().flat_map(|at| ["salir", "Quit", "exit", "q"].map(|w| (at, w)))
    {
        let (folder, mut program) = at(*place);
        let (before, is_a_name) = (
            files(&folder),
            place.1.contains("jugador") || ["2;2;g", "2;4;6;1"].contains(&place.0),
        );
        program.say(word).lacks("No válido");
        assert_eq!(program.has_ended(), !is_a_name, "{place:?}");
        program.close();
        assert!(is_a_name || files(&folder) == before, "{place:?}");
    }
    let folder = Folder::new();
    folder.run(&[], "2;1;1;salir").has("¡Hasta pronto!");
    folder.run(&[], "2;1").has("Se reanuda").lacks("(vacío)");
}

#[test]
fn the_main_menu_takes_the_words_of_jugar_and_not_its_numbers() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("repasar").says("ninguna … terminada").has("1. Score");
    program.say("4").refuses("1, 2, 3 o ayuda");
    program.say("dominó").has("Tomar Ficha");
    program.say("v;cuatro en raya").has("A. Crear");
}

/// The ways to every menu, turn, puzzle and step.
const SCREENS: [&str; 15] = [
    "",
    "2",
    "2;4",
    "2;1",
    "2;5;p",
    "reintentar 6",
    "aprender",
    "aprender 9",
    "aprender 9;s",
    "aprender 1;o",
    "partidas",
    "partidas 1",
    "analizar 33;4",
    "2;2",
    "2;2;a;;;3",
];

#[test]
fn one_set_of_words_works_on_every_screen_and_help_names_them() {
    let words = [
        ("score", "Ganados: "),
        ("progreso", "Aciertos: "),
        ("ajustes", "2. Idioma"),
        ("aprender", "Lección ["),
        ("partidas", "Partida> "),
        ("repasar", "Repaso"),
        ("practicar", "Tus fichas:"),
        ("domino", "Se reanuda"),
        ("cuatro", "A. Crear"),
        ("soy Eva", "Eva"),
        ("nivel", "nivel"),
        ("reglas", "progreso"),
    ];
    for way in SCREENS {
        for (word, shown) in words {
            let (_folder, mut program) = at((way, "> "));
            let screen = program.say(word);
            screen.lacks("No válido").has(shown);
            assert!(word == "reglas" || screen[1..].lines().count() <= 24, "{way}: {screen}");
        }
    }
}

#[test]
fn a_game_that_is_left_for_score_or_the_settings_is_found_as_it_was() {
    let folder = Folder::new();
    let mut program = folder.two_players("334");
    program.say("score").says("volver … cuatro").has("1. Score");
    program.say("cuatro;ajustes;2;2;v").has("1 | . . x x . . |").has("Luis (o) to move");
    program.say("learn 9;s;progress").says("position … again … O");
    program.say("o").has("Puzzle 1");
    program.say("settings;v").has("Puzzle 1");
    program.say("settings;I am Eva;v").has("1. Score").lacks("Puzzle");
    let (_folder, mut program) = at(("2;5;p", "Siguiente mano"));
    program.say("partidas 2;score").says("escribe partidas 2");
    program.say("analizar 334;progreso").says("escribe analizar 334");
    program.say("a 100");
    program.say("score").says("volver … a 100");
    program.say("a 100;nivel;salir").has("Hasta pronto").lacks("reanuda");
}

#[test]
fn a_review_from_a_lesson_names_the_words_that_practise_the_other_players_mistakes() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("soy Ana;cuatro;a;;Luis;1;2;1;2;1;2;1;aprender 13;repasar");
    program.screen.says("Luis … practicar Luis");
}

#[test]
fn nivel_changes_the_level_of_a_domino_game_and_starts_a_game_of_four_in_a_row() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("domino").says("difícil … nivel");
    program.say("nivel").has("Nivel [3]> ");
    program.say("1").says("reanuda … fácil");
    program.say("cuatro;a;Ana;Luis;3;nivel;cancelar").has("1 | . . x . . . |");
    program.say("nivel;;;1").says("Ana … máquina").has("1 | . . . . . . |");
    program.say("nivel").has("Nivel [2]> ");
    program.say("4").says("x negras: Ana … a tu medida");
    program.say("i;i").has("1 | . . x . . . |");
    program.close();
    folder.run(&[], "3").says("a medias … domino o cuatro");
    Folder::new().run(&[], "3").lacks("a medias");
}

#[test]
fn a_first_game_says_which_option_plays_the_machine_and_how_to_get_another() {
    let folder = Folder::new();
    folder.run(&[], "2;2").says("A … dos … G … máquina … guardada … sin usar B");
    OUT_BY_TAPICU.play(&folder).say("p").says("dominó … otra partida");
    let settings = Folder::new().start(&[]).say("ajustes");
    assert!(settings.starts_with("\n\nAjustes\n1. "), "{settings}");
    settings.has("\n2. ").has("\n3. ").has("\n4. ");
}

#[test]
fn the_key_bar_offers_the_hint_and_undo_only_while_they_work() {
    let folder = Folder::new();
    let mut program = folder.two_players("");
    program.screen.has("H pista").lacks("I deshacer");
    program.drop_discs("1").has("H pista   I deshacer   V volver");
    program.drop_discs("212121").has("G contra la máquina   R revancha");
}

#[test]
fn answers_ignore_case_spaces_cr_bom_accents_and_closing_marks() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    for answer in ["2", " 2) ", "2.\r", "\u{feff}2", "JUGAR", "jugár.", "play"] {
        program.say(answer).has("1. Dominó");
        program.say("V.").has("1. Score");
    }
    program.say("").lacks("No válido").has("1. Score");
}

#[test]
fn a_closed_stdout_ends_the_program_without_a_panic() {
    for flags in [&[][..], &["--help"], &["arena", "--games", "1"]] {
        let folder = Folder::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(flags);
        let mut child = command.stdin(Stdio::piped()).stdout(writer).spawn().unwrap();
        // The input stays open, so only the closed output can end it.
        let _input = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_of_64_megabytes_is_refused_without_being_held() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    let megabyte = vec![b'1'; 1 << 20];
    (0..64).for_each(|_| program.send(&megabyte));
    program.say("").refuses("4096 bytes");
    assert!(program.peak_memory() < 20_000);
    program.say("1").has(tally(0, 0, 0));
}
