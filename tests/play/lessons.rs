//! Aprender: the lessons, their puzzles, the marks, and the screens that lead to them.

use std::ops::RangeInclusive;

use serde_json::json;

use crate::domino_advice::MACHINE_ON_ITS_LAST_TILE;
use crate::support::pupil::between;
use crate::support::{Folder, Program, Screen, feed, sample, tally};

const DOMINOES: RangeInclusive<usize> = 1..=7;
const FOUR: RangeInclusive<usize> = 8..=18;
/// The lessons whose puzzles ask for the column to avoid.
const AVOIDING: [usize; 3] = [10, 15, 17];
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

/// The moves of the domino puzzle on the table, from the best on, each with its chance.
fn rated(program: &mut Program) -> Vec<(i32, String)> {
    let hint = program.say("h");
    fits(hint.has("\nMotivo: "));
    let rows = hint.lines().filter_map(|line| line.trim().split_once("%  "));
    rows.map(|(chance, play)| (chance.parse().unwrap(), play.to_owned())).collect()
}

#[test]
fn in_each_domino_lesson_one_move_is_ten_points_ahead_and_every_other_is_refuted() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    for lesson in DOMINOES {
        fits(&program.say(&format!("aprender {lesson}")));
        let example = between(program.screen.has("Motivo: "), "La buena es ", ".");
        for key in ["o", "s", "s"] {
            fits(
                program
                    .say(key)
                    .has("H. Pista")
                    .has("in ver")
                    .lacks("Tomar Ficha")
                    .lacks("Finalizar"),
            );
            let moves = rated(&mut program);
            assert!(
                moves[0].0 - moves[1].0 >= 10 && (key == "s" || moves[0].1 == example),
                "{moves:?}"
            );
            for (_, wrong) in &moves[1..] {
                let verdict = program.say(wrong);
                fits(
                    verdict
                        .has("\nHay una mejor")
                        .has("\nMotivo: ")
                        .lacks("Resuelto")
                        .lacks("firme"),
                );
                let is_a_count = lesson == 1 || verdict.contains("Tema: dejar pocas");
                assert!(!is_a_count || verdict.contains(" deja "), "{verdict}");
            }
            fits(&program.say(&moves[0].1));
            program.screen.says("Bien … Motivo: ").says("Resuelto … primer intento");
        }
    }
}

#[test]
fn in_each_lesson_of_four_in_a_row_one_column_is_the_answer_and_every_other_is_drawn() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    for lesson in FOUR {
        fits(&program.say(&format!("aprender {lesson}")));
        let screen = program.screen.clone();
        let [mut answers, mut others] = solved(&mut program);
        if AVOIDING.contains(&lesson) {
            (answers, others) = (others, answers);
        }
        let [answer] = &answers[..] else { panic!("{answers:?} in:\n{screen}") };
        let title = if AVOIDING.contains(&lesson) { "Mala" } else { "Buena" };
        screen.has(format!("\n{title}: columna {answer} ")).has("Motivo: ");
        assert_eq!(
            program.say("o").contains("¿Qué columna debes evitar?"),
            AVOIDING.contains(&lesson)
        );
        fits(program.say("h").says(format!("Pista: … columna {answer}")).has("\nMotivo: "));
        for wrong in others {
            fits(
                program
                    .say(&wrong)
                    .has("\nHay una mejor")
                    .has("\nMala: columna ")
                    .lacks("Resuelto"),
            );
            program.screen.has(if lesson == 11 { "\nLíneas: " } else { "\nAsí sigue: " });
        }
        fits(program.say(answer).has("\nBien").has("Motivo: "));
    }
    assert!(!folder.path("history.dat").exists(), "an example has counted");
}

#[test]
fn every_lesson_fits_in_english_and_is_spoken_in_order_without_drawings() {
    let folder = Folder::new();
    let (mut drawn, mut spoken) =
        (folder.start(&["--lang", "en"]), folder.start(&["--screen-reader"]));
    for lesson in DOMINOES.chain(FOUR) {
        fits(drawn.say(&format!("learn {lesson}")).has("Example").lacks("Ejemplo"));
        let screen = spoken.say(&format!("aprender {lesson}")).replace('\n', " ");
        screen.lacks("|").lacks("[").lacks("*").lacks("(");
        screen.says(match FOUR.contains(&lesson) {
            true => "Ejemplo … Última ficha … Columna … Motivo: … Cae una",
            false => "Ejemplo … Tablero: … La buena es … Motivo: ",
        });
    }
}

#[test]
fn a_combination_is_played_out_and_a_slip_in_it_is_tried_again_from_that_move() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    let line = between(&program.say("aprender 14"), "Así se gana: ", "\n");
    let first = line.split(", ").next().unwrap();
    let screen = program.say(&format!("o;{first}"));
    screen.has("\nBien").has("obligas").has("La máquina juega").lacks("Resuelto").lacks("Así se");
    program.say("i").refuses("no … deshace").lacks("I deshacer");
    for is_last in [false, true] {
        let moves = between(&program.say("jugadas"), "Jugadas: ", "\n");
        let best = between(&program.say("h"), "la columna ", ".");
        let slip = if best == "6" { "3" } else { "6" };
        program.say(slip).has("Hay una mejor").has("\nAsí sigue: ").lacks("Resuelto");
        program.say("jugadas").has(format!("Jugadas: {moves}\n"));
        let screen = program.say(&best);
        assert_eq!(
            [screen.has("Bien").contains("Resuelto"), screen.contains("GANÓ")],
            [is_last; 2]
        );
    }
    program.say("v;1").has(tally(0, 0, 0)).lacks("Jugador 1");
}

#[test]
fn a_lesson_is_passed_with_seven_of_the_last_eight_at_the_first_try_across_kills() {
    let folder = Folder::new();
    let mut boards = Vec::new();
    let results = [true, false, false, true, true, true, true, true, true];
    let standings =
        ["1 de 1", "1 de 2", "1 de 3", "2 de 4", "3 de 5", "4 de 6", "5 de 7", "6 de 8", "6 de 8"];
    for ((is_right, standing), to_go) in
        results.into_iter().zip(standings).zip([6, 0, 0, 6, 5, 4, 3, 2, 1])
    {
        let mut program = folder.start(&["--seed", "1"]);
        boards.push(program.say(&format!("{BLOCK};")).has("Problema 1: tapar.").to_owned());
        let news =
            if is_right { format!("falta … {to_go} acierto") } else { "Hay una mejor".into() };
        try_a_block(&mut program, is_right).says(news);
        // Later tries at the same puzzle do not count.
        program.say("o");
        try_a_block(&mut program, !is_right);
        program.kill();
        folder.run(&[], "aprender").has(format!("\n9. tapar: {standing}\n"));
    }
    boards.sort();
    boards.dedup();
    assert_eq!(boards.len(), results.len(), "a seed has repeated a puzzle");
    let mut program = folder.start(&[]);
    program.say(&format!("{BLOCK};s"));
    try_a_block(&mut program, true).has("Lección superada").has("[aprender 8]> ");
    program.say("s;h;s;h;v;aprender").has("\n9. tapar: superada\n").has("[8]> ");
    program.say("v;progreso").says("lecciones superadas … 0 de 7 … 1 de 11");
}

#[test]
fn a_missed_puzzle_comes_back_after_two_others_and_does_not_count_again() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    let missed = program.say(&format!("{BLOCK};s;jugadas"));
    try_a_block(&mut program, false);
    for _ in 0..2 {
        assert_ne!(program.say("s;jugadas"), missed);
        try_a_block(&mut program, true);
    }
    program.say("s").has("Problema 4").says("escapó antes");
    assert_eq!(program.say("jugadas"), missed);
    try_a_block(&mut program, true).says("Resuelto … primer intento");
    program.say("s").lacks("escapó");
    program.say("aprender").has("tapar: 2 de 3");
}

/// A folder in which the lessons of one game with these `keys` are passed, and the lesson `next`
/// lacks one right answer.
fn having_passed(kind: &str, keys: &str, next: &str) -> Folder {
    let marks = |key, right| json!({"kind": kind, "lesson": key, "tried": right, "latest": vec![true; right], "passed": right == 7});
    let lessons = keys.split(' ').map(|key| marks(key, 7)).chain([marks(next, 6)]);
    let folder = Folder::new();
    folder.write(
        "history.dat",
        json!({"version": 4, "lessons": Vec::from_iter(lessons)}).to_string(),
    );
    folder
}

#[test]
fn the_end_of_a_core_is_told_by_its_game_and_offers_a_fitting_rival() {
    let core = "win-now not-under open-lines make-two stop-two keep-threat odd-even";
    let folder = having_passed("conecta4", core, "block");
    let mut program = folder.start(&[]);
    program.say("aprender").has("forzadas: sin empezar (extra)\n").has("[9]> ");
    program.say(";s");
    try_a_block(&mut program, true).says("Lección superada … curso básico de cuatro en raya");
    program.say(";Ana;1;4").has("Peldaño 1 de 12");
    program.say(&format!("{BLOCK};s"));
    try_a_block(&mut program, true).lacks("curso").lacks("superada");
    // The core of the other game comes before this one's extras.
    program.say("aprender").has("[1]> ");
    program.say("soy Eva;soy sin nombre").says("8 lecciones superadas").lacks("empezada");

    let mut answer = String::new();
    for is_hinted in [true, false] {
        let folder = having_passed("domino", "go-out lay-double close", "few-answers");
        let mut program = folder.start(&["--seed", "1"]);
        program.say("aprender 1;s");
        if is_hinted {
            answer = rated(&mut program).remove(0).1;
        } else {
            program.say(&answer).says("Lección superada … curso básico de dominó");
            program.say("").says("Partida nueva … normal").has("Tomar Ficha");
        }
    }
}

#[test]
fn a_puzzle_says_which_side_it_is_until_its_lesson_is_passed() {
    for (kind, key, lesson, sides) in [
        ("domino", "close", 4, ["conviene cerrar", "siga abierto"]),
        ("conecta4", "forced-run", 14, ["Ataca", "Defiende"]),
        ("conecta4", "odd-even", 16, ["Ataca", "Defiende"]),
    ] {
        let answers = format!("aprender {lesson}{}", ";s".repeat(10));
        Folder::new().run(&["--seed", "1"], &answers).has(sides[0]).has(sides[1]);
        let printed = having_passed(kind, key, "mixed").run(&["--seed", "1"], &answers);
        printed
            .split_once("Problema 1")
            .unwrap()
            .1
            .lacks(sides[0])
            .lacks(sides[1])
            .lacks("Sin ver");
    }
}

#[test]
fn a_mixed_lesson_takes_the_core_and_the_extras_passed_in_turns() {
    let folder = having_passed("conecta4", "row-gaps", "block");
    let mut program = folder.start(&[]);
    program.say("aprender 18").unwrapped().has("huecos pares").lacks("forzadas");
    let mut themes = Vec::new();
    while themes.len() < 9 {
        if !program.say("s").lacks("Ataca").lacks("Defiende").contains("escapó") {
            themes.push(between(&program.say("h"), "Tema: ", "."));
        }
    }
    themes.sort();
    themes.dedup();
    assert!(themes.len() == 9 && !themes.contains(&"jugadas forzadas".into()), "{themes:?}");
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
