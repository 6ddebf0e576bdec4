//! The screens on a terminal.

use std::collections::BTreeSet;

use crate::support::linux::on_terminal;
use crate::support::{Folder, Screen, TOUR, tour_flags, tour_in_a_pipe};

/// The label of a long wait is erased before the screen is printed.
fn without_label(printed: &str) -> &str {
    printed.rsplit('\r').next().unwrap()
}

#[track_caller]
fn assert_fits(printed: &str, columns: u16) {
    let screen = without_label(printed);
    let length = |line: &str| line.chars().count() as u16;
    for line in screen.lines().filter(|line| !line.starts_with('/')) {
        assert!(length(line) <= columns, "over {columns} columns:\n{screen}");
        assert_eq!(line.matches('[').count(), line.matches(']').count(), "{screen}");
    }
    if screen.ends_with("> ") {
        assert!(length(screen.lines().last().unwrap()) + 12 <= columns, "{screen}");
    }
}

/// The different words of some screens, paths and closing marks aside.
fn words(screens: &str) -> BTreeSet<&str> {
    screens
        .split_whitespace()
        .filter(|word| !word.starts_with('/'))
        .map(|word| word.trim_end_matches([',', '.']))
        .collect()
}

#[test]
fn every_screen_fits_from_40_columns_up_and_no_word_is_cut_or_lost() {
    for (columns, lang) in [(40, "es"), (40, "en"), (66, "es")] {
        let folder = Folder::new();
        let mut program = on_terminal(folder.command(&tour_flags(lang)), columns);
        let mut screens = program.screen.clone();
        for answer in TOUR.split(';') {
            let printed = program.say(answer);
            assert_fits(&printed, columns);
            screens += without_label(&printed);
        }
        // The legend of the progress waits for a screen that has room for it.
        let is_legend =
            |line: &&str| line.starts_with("Un acierto") || line.starts_with("A good move");
        screens.extend(tour_in_a_pipe(lang).lines().filter(is_legend));
        assert_eq!(words(&screens), words(tour_in_a_pipe(lang)));
    }
}

#[test]
fn a_whole_game_of_dominoes_and_its_review_fit() {
    for (columns, seed) in [(40, "4"), (50, "8"), (80, "4")] {
        let folder = Folder::new();
        let flags = ["--seed", seed, "--level", "easy", "--color", "never"];
        let mut program = on_terminal(folder.command(&flags), columns);
        program.say("2;1");
        while !program.screen.contains("1. Score") {
            assert_fits(&program.play_any_tile(), columns);
        }
        assert_fits(program.say("repasar").has("Motivo: "), columns);
    }
}

#[test]
fn a_whole_match_fits_40_columns_with_its_count_hint_and_review() {
    let folder = Folder::new();
    let flags = ["--seed", "3", "--level", "easy", "--color", "never"];
    let mut program = on_terminal(folder.command(&flags), 40);
    program.say("2;5");
    while !program.screen.contains("1. Score") {
        let is_between_hands = program.screen.contains("Siguiente mano");
        for answer in if is_between_hands { ["?", "r", ""] } else { ["c", "h", "z"] } {
            assert_fits(&program.say(answer), 40);
        }
        assert_fits(&program.play_any_tile(), 40);
    }
}

#[test]
fn machine_moves_in_a_row_are_shown_one_at_a_time_and_saved_first() {
    let folder = Folder::new();
    let flags = ["--seed", "56", "--level", "easy", "--color", "never"];
    let mut program = on_terminal(folder.command(&flags), 80);
    assert_fits(program.say("2;1;7;3;2;3;t;1").has("¿Lado"), 80);
    program.say("i;3;4;t;2;2;t;2;t;2");
    program.send(b"2\n");
    // Printed all at once, the screen would end with a prompt and not with a blank line.
    program.read_until("\n\n");
    assert_eq!(program.screen.has("Cedes el turno.").matches("La máquina juega").count(), 1);
    let last_board = program.screen.rsplit_once("Tablero:").unwrap().1;
    let tiles_shown = last_board.split_once("Tus fichas").unwrap().0.matches('[').count();
    let saved = folder.in_play()["domino"]["moves"].to_string();
    assert!(saved.matches('-').count() >= tiles_shown, "{saved}");
}

#[test]
fn a_terminal_gets_colour_unless_it_says_otherwise() {
    for (name, value, is_colored) in
        [("TERM", "xterm", true), ("TERM", "dumb", false), ("NO_COLOR", "1", false)]
    {
        let folder = Folder::new();
        let mut command = folder.command(&[]);
        command.env(name, value);
        assert_eq!(on_terminal(command, 80).say("2;1").contains('\x1b'), is_colored);
    }
}
