//! Aprender: the lessons, their puzzles, the marks, and the screens that lead to them.

use std::ops::RangeInclusive;

use serde_json::json;

use crate::domino_advice::MACHINE_ON_ITS_LAST_TILE;
use crate::support::pupil::between;
use crate::support::{Folder, Program, Screen, feed, sample, tally};

const DOMINOES: RangeInclusive<usize> = 1..=7;
const FOUR: RangeInclusive<usize> = 8..=18;
/// The lesson on blocking, whose puzzles are the quickest to make and to solve.
const BLOCK: &str = "aprender 9";

/// The columns with the best outcome in the position last shown, and then the others.
fn solved(program: &mut Program) -> [Vec<String>; 2] {
    let moves = between(&program.say("jugadas"), "Jugadas: ", "\n");
    let printed =
        feed(Folder::new().command(&["solve", "-a", "-w", "--table-mb", "16"]), moves).stdout;
    let printed = String::from_utf8(printed).unwrap();
    let scores =
        Vec::from_iter(printed.split_whitespace().skip(1).map(|it| it.parse::<i32>().unwrap()));
    let best = *scores.iter().max().unwrap();
    let columns = |is_best| {
        let open =
            (1..).zip(&scores).filter(|&(_, &score)| score != -1000 && (score == best) == is_best);
        open.map(|(column, _): (usize, _)| column.to_string()).collect()
    };
    [columns(true), columns(false)]
}

/// The right column of a puzzle on blocking: the one in which the machine would win at once.
fn block(program: &mut Program) -> usize {
    let moves = between(&program.say("jugadas"), "Jugadas: ", "\n");
    let lines = (1..=6).flat_map(|own| (1..=6).map(move |reply| (own, reply)));
    let lines = Vec::from_iter(lines.filter(|(own, reply)| own != reply));
    let board = |line: &str| {
        let mut columns = [const { Vec::new() }; 6];
        line.bytes()
            .zip(0..)
            .for_each(|(digit, ply)| columns[usize::from(digit - b'1')].push(ply % 2));
        columns
    };
    let makes_four = |(own, reply): &&(usize, usize)| {
        let (columns, disc) = (board(&format!("{moves}{own}{reply}")), (moves.len() + 1) % 2);
        let (x, y) = (*reply as i32 - 1, columns[reply - 1].len() as i32 - 1);
        let has = |x: i32, y: i32| {
            columns.get(x as usize).and_then(|it| it.get(y as usize)) == Some(&disc)
        };
        let run = |dx: i32, dy: i32| (1..).take_while(|n| has(x + n * dx, y + n * dy)).count();
        y < 8
            && [(0, 1), (1, 0), (1, 1), (1, -1)]
                .iter()
                .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    };
    lines.iter().find(makes_four).unwrap().1
}

/// Answers a puzzle on blocking, rightly or not, and returns the screen.
pub fn try_a_block(program: &mut Program, is_right: bool) -> String {
    let right = block(program);
    let mut columns = (1..=6).filter(|&column| (column == right) == is_right);
    while program.say(&columns.next().unwrap().to_string()).contains("No válido") {}
    program.screen.clone()
}

fn fits(screen: &str) {
    assert!(screen[1..].lines().count() <= 24, "{screen}");
    assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
}

#[test]
fn the_list_numbers_both_courses_in_one_run_and_a_bad_number_costs_nothing() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.screen.has("escribe aprender");
    program.say("2").has("\n8. Aprender\n");
    let list = program.say("8");
    list.says("1. dejar pocas respuestas … sin empezar").has("\n18. todo junto").has("[1]> ");
    fits(&list);
    for answer in ["0", "19", "-1", "99999999999999999999999", "aprender 40"] {
        program.say(answer).refuses("lecciones … 1 … 18").has("[1]> ");
    }
    program.say("Doble amenaza").says("lección 12 … doble amenaza");
    program.say("v;aprender 19").refuses("lecciones … 1 … 18").has("1. Score");
    assert!(!folder.path("history.dat").exists());
}

#[test]
fn each_domino_lesson_fits_a_screen_and_its_example_is_ten_points_ahead() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    for lesson in DOMINOES {
        fits(&program.say(&format!("aprender {lesson}")));
        let answer = between(program.screen.has("Motivo: "), "La buena es ", ".");
        let hint = program.say("o;h");
        let rated = Vec::from_iter(hint.lines().filter_map(|line| line.trim().split_once("%  ")));
        let chance = |place: usize| rated[place].0.parse::<i32>().unwrap();
        assert!(rated[0].1 == answer && chance(0) - chance(1) >= 10, "{answer}{hint}");
        fits(&program.say(rated[1].1));
        program.screen.has("Hay una mejor").lacks("Resuelto");
        fits(&program.say(&answer));
        program.screen.says("Bien … Motivo: ").says("Resuelto … primer intento");
    }
    assert!(!folder.path("history.dat").exists(), "an example has counted");
}

#[test]
fn each_lesson_of_four_in_a_row_fits_a_screen_and_its_example_has_the_only_right_column() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    for lesson in FOUR {
        fits(&program.say(&format!("aprender {lesson}")));
        let answer = between(program.screen.has("Motivo: "), "La buena es la columna ", ".");
        let [right, wrong] = solved(&mut program);
        assert_eq!(right, std::slice::from_ref(&answer), "lesson {lesson}");
        fits(&program.say(&format!("o;{}", wrong[0])));
        program.screen.has("Hay una mejor").lacks("Resuelto");
        fits(&program.say(&answer));
        program.screen.says("Bien … Motivo: ");
    }
}

#[test]
fn every_lesson_fits_in_english_and_is_spoken_without_drawings() {
    let folder = Folder::new();
    let (mut drawn, mut spoken) =
        (folder.start(&["--lang", "en"]), folder.start(&["--screen-reader"]));
    for lesson in DOMINOES.chain(FOUR) {
        fits(drawn.say(&format!("learn {lesson}")).has("Example").lacks("Ejemplo"));
        let screen = spoken.say(&format!("aprender {lesson}"));
        screen.says("buena").lacks("|").lacks("[").lacks("*").lacks("cifras");
    }
}

#[test]
fn a_combination_is_played_out_and_only_then_solved() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    let line = between(&program.say("aprender 14"), "Así se gana: ", "\n");
    let first = line.split(", ").next().unwrap();
    program
        .say(&format!("o;{first}"))
        .says("Bien … obligas")
        .has("La máquina juega")
        .lacks("Resuelto");
    program.say("i").refuses("no … deshace").lacks("I deshacer");
    let [_, wrong] = solved(&mut program);
    program.say(&wrong[0]).has("Hay una mejor").lacks("Resuelto");
    program.say(first);
    for is_last in [false, true] {
        let best = between(&program.say("h"), "la columna ", ".");
        let screen = program.say(&best);
        assert_eq!(
            [screen.has("Bien").contains("Resuelto"), screen.contains("GANÓ")],
            [is_last; 2]
        );
    }
    program.say("v;1").has(tally(0, 0, 0)).lacks("Jugador 1");
}

#[test]
fn a_lesson_is_passed_with_four_of_the_last_five_at_the_first_try_across_kills() {
    let folder = Folder::new();
    let mut boards = Vec::new();
    for (is_right, standing) in [
        (true, "1 de 1"),
        (false, "1 de 2"),
        (false, "1 de 3"),
        (true, "2 de 4"),
        (true, "3 de 5"),
        (true, "3 de 5"),
    ] {
        let mut program = folder.start(&["--seed", "1"]);
        boards.push(program.say(&format!("{BLOCK};")).has("Problema 1: tapar.").to_owned());
        try_a_block(&mut program, is_right).has(if is_right {
            "Resuelto"
        } else {
            "Hay una mejor"
        });
        // Later tries at the same puzzle do not count.
        program.say("o");
        try_a_block(&mut program, !is_right);
        program.kill();
        folder.run(&[], "aprender").has(format!("\n9. tapar: {standing}\n"));
    }
    boards.sort();
    boards.dedup();
    assert_eq!(boards.len(), 6, "a seed has repeated a puzzle");
    let mut program = folder.start(&[]);
    program.say(&format!("{BLOCK};s"));
    try_a_block(&mut program, true).has("Lección superada").has("[aprender 8]> ");
    program.say("s;h;s;h;v;aprender").has("\n9. tapar: superada\n").has("[8]> ");
    program.say("v;progreso").says("lecciones superadas … 0 de 7 … 1 de 11");
}

#[test]
fn a_seed_repeats_the_puzzles_and_a_mixed_one_does_not_name_its_theme() {
    let [first, second] =
        [(); 2].map(|()| Folder::new().start(&["--seed", "5"]).say("aprender 18;s;s"));
    assert_eq!(first, second);
    first.says("Problema 2 … todo junto").lacks("Tema");
}

#[test]
fn a_puzzle_changes_no_score_saved_game_deal_or_memory_even_if_the_input_ends_in_it() {
    let next_deal = |lessons: &str| {
        let folder = Folder::new();
        folder.write_history(&[MACHINE_ON_ITS_LAST_TILE.entry(json!({}))]);
        folder.run(&["--seed", "1"], "domino;1;v;cuatro;a;Ana;Luis;3");
        let files = || (folder.read("score.dat"), folder.read("games.dat"), folder.history().len());
        let (before, mut program) = (files(), folder.start(&["--seed", "2", "--level", "easy"]));
        program.say(lessons);
        assert!(before == files());
        let deal = program.say("v;match");
        program.say(&format!("v;{BLOCK};s"));
        program.close();
        deal
    };
    assert_eq!(next_deal("aprender 1;s;h;s;c;aprender 8;o;2;s;h"), next_deal("2"));
}

#[test]
fn the_lessons_are_the_unnamed_players_whoever_is_seated_or_loses() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say(&format!("{BLOCK};s"));
    try_a_block(&mut program, true);
    program.say("v;cuatro;a;Ana;Luis;3;4;3;4;3;4;3;repasar").has("Lección: aprender 9.");
    program.say("aprender").has("\nCuatro en raya\n").has("tapar: 1 de 1").has("[9]> ");
    program.say(";s");
    try_a_block(&mut program, false);
    let progress = program.say("v;progreso");
    progress.says("tapar … 1 vez … lección 9").has("aprender 9");
    assert_eq!(progress.matches("superadas").count(), 1);
    program.say("cuatro;r;3;4;3;4;3;4;3;aprender").has("tapar: 1 de 2");
    program.say("soy Luis").has("Cuatro en raya, Luis").says("tapar … sin empezar");
}

#[test]
fn the_stored_marks_open_and_a_history_that_has_lost_some_has_gone_back() {
    let folder = Folder::new();
    folder.write("history.dat", sample("v2/history-lessons.dat"));
    let mut program = folder.start(&[]);
    program.say("aprender").has("respuestas: superada").has("\n9. tapar: 1 de 2\n");
    program.say(&format!("{BLOCK};s;h"));
    program.close();
    folder.write("history.dat", sample("v2/history-lessons.dat"));
    folder.run(&[], &format!("{BLOCK};s;h")).says("Aviso … history.dat");
}

#[test]
fn quoted_counts_in_the_marks_and_in_a_report_read_as_numbers() {
    let folder = Folder::new();
    folder.write("history.dat", sample("v2/history-lessons.dat"));
    folder.edit_history(|history| {
        history["lessons"][1]["tried"] = json!("2");
        history["coach"][0]["report"]["risks"][0]["wrong"] = json!("5");
    });
    folder.run(&[], "aprender").has("tapar: 1 de 2").lacks("Aviso");
}

#[test]
fn marks_that_cannot_be_written_are_kept_and_written_later() {
    let folder = Folder::new();
    let (mend, mut program) = (folder.obstruct("history.dat"), folder.start(&[]));
    program.say(&format!("{BLOCK};s"));
    try_a_block(&mut program, true).has("history.dat").has("Llevas 1 de 1");
    program.say("s");
    try_a_block(&mut program, true).has("Llevas 2 de 2");
    mend();
    program.close();
    folder.run(&[], "aprender").has("tapar: 2 de 2");
}

#[test]
fn three_losses_running_suggest_the_lessons_once_a_run_and_a_lower_level_if_there_is_one() {
    for (level, has_a_lower) in [("2", true), ("4", false)] {
        let folder = Folder::new();
        let mut program = folder.start(&["--seed", "1"]);
        program.say(&format!("cuatro;g;Ana;2;{level}"));
        let (mut losses, mut told) = (0, Vec::new());
        while losses < 4 {
            let mut columns = ["1", "6", "1", "6", "2", "5", "3", "4"].iter().cycle();
            while !program.say(columns.next().unwrap()).contains("R revancha") {}
            losses = if program.screen.contains("GANÓ la máquina") { losses + 1 } else { 0 };
            if let Some(line) = program.screen.lines().find(|line| line.contains("derrotas")) {
                line.says("tres derrotas … aprender");
                assert_eq!(line.contains("nivel"), has_a_lower, "{line}");
                told.push(losses);
            }
            program.say("r");
        }
        assert_eq!(told, [3]);
    }
}
