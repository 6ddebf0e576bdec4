//! What every prompt does.

use std::process::Stdio;

use serde_json::json;

use crate::domino_advice::MACHINE_ON_ITS_LAST_TILE;
use crate::support::stack::{BOTH_DOUBLES, OUT_BY_TAPICU};
use crate::support::{Folder, Program, Screen, tally};

/// The answers that lead to each prompt from the start of `at`, and words of that prompt.
const PROMPTS: [(&str, &str); 39] = [
    ("", "Opción"),
    ("2", "Opción"),
    ("2;4", "Opción"),
    ("2;4;1", "Nivel"),
    ("2;4;2", "Idioma"),
    ("2;1", "Ficha ("),
    ("2;1;2-5", "Lado"),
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
            help.lines().count() <= 24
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
