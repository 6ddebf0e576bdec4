//! What every prompt does.

use std::process::Stdio;

use crate::support::{Folder, Screen, tally};

/// The answers that lead to each prompt of the program.
const PROMPTS: [&str; 16] = [
    "",
    "2",
    "2;4",
    "2;4;1",
    "2;4;2",
    "2;1",
    "2;2",
    "2;2;a",
    "2;2;a;Ana",
    "2;2;b",
    "2;2;a;;;d",
    "2;2;a;;;d;x",
    "2;2;f",
    "2;2;g",
    "2;2;g;Eva",
    "2;2;g;Eva;1",
];

#[test]
fn every_prompt_explains_itself_refuses_junk_and_asks_again() {
    for way in PROMPTS {
        let folder = Folder::new();
        let mut program = folder.start(&[]);
        let prompt = program.say(way).lines().last().unwrap().to_owned();
        let help = program.say("?");
        assert!(
            help.lacks("No válido").len() > prompt.len() + 60 && help.ends_with(&prompt),
            "{help}"
        );
        assert!(help.lines().count() <= 24, "{help}");
        let junk: [(&[u8], &str); 4] = [
            (b"secret> word", ""),
            (b"\xff\xfe", "UTF-8"),
            (&[b'9'; 5000], "4096 bytes"),
            (b"\0", ""),
        ];
        for (answer, cause) in junk {
            let screen = program.say_bytes(answer);
            screen.refuses(cause).lacks("secret");
            assert!(screen.ends_with(&prompt) && screen.matches("> ").count() == 1, "{screen}");
        }
    }
}

#[test]
fn the_end_of_input_anywhere_exits_cleanly_and_counts_no_loss() {
    for way in PROMPTS {
        let folder = Folder::new();
        let mut program = folder.start(&[]);
        program.say(way);
        assert_eq!(program.close(), "\n");
        folder.score().has(tally(0, 0, 0));
    }
}

#[test]
fn salir_ends_the_program_wherever_it_is_not_a_name_and_loses_nothing() {
    for (way, word) in PROMPTS.into_iter().zip(["salir", "Quit", "exit", "q"].into_iter().cycle()) {
        let folder = Folder::new();
        let mut program = folder.start(&[]);
        let asks_a_name = program.say(way).to_lowercase().contains("nombre del") || way == "2;2;g";
        program.say(word).lacks("No válido");
        assert_eq!(program.has_ended(), !asks_a_name, "{way}");
        program.close();
        folder.score().has(tally(0, 0, 0));
    }
    let folder = Folder::new();
    folder.run(&[], "2;1;1;salir").has("¡Hasta pronto!");
    folder.run(&[], "2;1").has("Se reanuda").lacks("(vacío)");
}

#[test]
fn the_main_menu_takes_the_words_of_jugar_and_not_its_numbers() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("repasar").has("ninguna partida terminada").has("1. Score");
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
fn a_line_of_a_gigabyte_is_refused_in_little_memory() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    let megabyte = vec![b'1'; 1 << 20];
    (0..1024).for_each(|_| program.send(&megabyte));
    program.say("").refuses("4096 bytes");
    assert!(program.peak_memory() < 50_000);
    program.say("1").has(tally(0, 0, 0));
}
