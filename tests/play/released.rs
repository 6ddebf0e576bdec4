//! Sessions recorded with each release, replayed to show that scripts written against it still work.
//!
//! A file of `tests/data/sessions/` is what a terminal showed, with `FOLDER` for the data folder
//! and `^D` for the end of input. It is never recorded again. Wording may change and lines may be
//! added, so a replay compares only the exact texts, the order of the questions and their defaults.

use crate::support::{Folder, Program, sample};

/// Lines that are exact from start to end, by how they start. `|` separates them.
const EXACT_LINES: &str = "1. Score|2. Jugar|3. Salir|1. Dominó|2. Cuatro en raya|3. Repasar|\
    4. Ajustes|5. Dominó a|6. Practicar|7. Tu progreso|Mano para|Mano empatada|Puntos: |Palo |\
    Partidas a 100:|Jugadas: |V. Volver|A. Crear|B. Recuperar|C. Mostrar|D. Solicitar|E. Comprobar|\
    F. Finalizar el juego|Tablero:|Tus fichas:|Fichas de la máquina:|Tomas |Cedes |La máquina juega|\
    La máquina toma|La máquina cede|La máquina hace|GANÓ |EMPATE|La partida no ha terminado|\
    x negras:|    1 2 3 4 5 6|\
    2. Play|3. Quit|1. Dominoes|2. Four in a row|3. Review|4. Settings|V. Back|Board:|Your tiles:|\
    The machine's tiles:|You draw |You pass|The machine plays|The machine draws|The machine passes|\
    WINNER: |DRAW|The game is not over|x black:";

/// Labels that are exact together with the number that follows them.
const EXACT_COUNTS: &str = "Pozo: |Máquina: |Peldaño |Boneyard: |Machine: ";

/// Words that are exact, in a line whose other words are free.
const EXACT_WORDS: &str = "No válido:|Aviso:|Tomar Ficha|Tapicú|Finalizar juego|G. |H. |I. |\
    Bien|Hay una mejor|Aciertos: |\
    Invalid:|Warning:|Draw a tile|End the game";

/// The words that tell each question from the others. The first that a prompt holds names it.
const QUESTIONS: &str = "Opción|Ficha (|Lado|Siguiente mano|Columna>|Columna (|Columna para|, fila |jugador 1|jugador 2|\
    Jugador (|Tu nombre|empieza|Nivel|Idioma|(s/n)|\
    Option|Tile (|side|Column (|Column for|, row |player 1|player 2|\
    Player (|Your name|starts|Level|Language|(y/n)";

/// What a script may rely on in a screen, in the order printed.
fn exact_texts(screen: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for line in unwrapped_lines(screen) {
        let is_board_row = line.get(1..4) == Some(" | ");
        let is_score_row = line.contains("Ganados: ") || line.contains("Won: ");
        let is_listed = EXACT_LINES.split('|').any(|start| line.starts_with(start));
        if is_board_row || is_score_row || is_listed {
            texts.push(line);
            continue;
        }
        for label in EXACT_COUNTS.split('|') {
            if let Some((_, rest)) = line.split_once(label) {
                texts.push(format!("{label}{}", rest.split(' ').next().unwrap()));
            }
        }
        texts.extend(EXACT_WORDS.split('|').filter(|word| line.contains(word)).map(String::from));
    }
    texts
}

/// The lines of a screen, with a long board or hand joined into one.
fn unwrapped_lines(screen: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in screen.lines() {
        match lines.last_mut() {
            Some(last) if line.starts_with("     ") && line.contains('[') => {
                *last = format!("{last} {}", line.trim_start());
            }
            _ => lines.push(line.to_owned()),
        }
    }
    lines
}

/// The question that ends a screen, with its cell and its default. `None` if the program ended.
fn question(screen: &str) -> Option<String> {
    let prompt = screen.strip_suffix("> ")?.lines().last().unwrap();
    let name = QUESTIONS.split('|').find(|words| format!("{prompt}>").contains(words));
    let name = name.unwrap_or_else(|| panic!("unknown question: {prompt}"));
    let cell = if name.starts_with(',') { prompt.split(" (").next().unwrap() } else { "" };
    let default = prompt.strip_suffix(']').map_or("", |rest| rest.rsplit_once('[').unwrap().1);
    Some(format!("{name} {cell} [{default}]"))
}

fn refuses(screen: &str) -> bool {
    screen.contains("No válido:") || screen.contains("Invalid:")
}

/// Four things in the recordings are no promise. Jugar refused keys that it now has. A finished
/// game offered H and I, which it refused. After a refusal, the board of four in a row comes again
/// only if it has scrolled out of sight. The position that a review shows is advice, which may get
/// better.
fn is_promised(text: &str, recorded: &str) -> bool {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let is_board =
        text.get(1..4) == Some(" | ") || starts_with(&["    1 2", "x negras", "x black"]);
    let is_position =
        is_board || starts_with(&["Tablero:", "Tus fichas:", "Pozo: ", "Máquina: ", "Puntos: "]);
    match text {
        "No válido:" => !recorded.contains("1, 2, 3, 4 o V"),
        "H. " | "I. " => !recorded.contains("GANÓ"),
        _ if recorded.contains("Repaso") => !is_position,
        _ => !(is_board && refuses(recorded)),
    }
}

/// The first thing that a script would miss in `screen`, which was once `recorded`.
fn difference(recorded: &str, screen: &str) -> Option<String> {
    if refuses(screen) && !refuses(recorded) {
        return Some("the answer is now refused".into());
    }
    if question(screen) != question(recorded) {
        return Some(format!("the question was {:?}", question(recorded)));
    }
    let mut printed = exact_texts(screen).into_iter();
    let mut promised = exact_texts(recorded).into_iter().filter(|text| is_promised(text, recorded));
    let missing = promised.find(|text| !printed.any(|each| each == *text));
    missing.map(|text| format!("{text:?} is missing or out of order"))
}

#[track_caller]
fn compare(recorded: &str, screen: &str) {
    if let Some(difference) = difference(recorded, screen) {
        panic!("{difference}.\nRecorded:\n{recorded}\nNow:\n{screen}");
    }
}

/// Gives the program the answers of one recorded run, and compares each screen.
fn replay_run(mut program: Program, mut recorded: &str) {
    while let Some(end) = recorded.find("> ") {
        let (screen, rest) = recorded.split_at(end + "> ".len());
        compare(screen, &program.screen);
        let (answer, rest) = rest.split_once('\n').unwrap();
        recorded = rest;
        if answer == "^D" {
            return compare(recorded, &program.close());
        }
        program.say_bytes(answer.as_bytes());
    }
    compare(recorded, &program.screen);
    program.close();
}

/// The commands of a session share a folder.
fn replay(session: &str) {
    let folder = Folder::new();
    for command in session.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (line, recorded) = command.split_once('\n').unwrap_or((command, ""));
        if let Some(flags) = line.strip_prefix("tapicu ") {
            let flags: Vec<&str> = flags.split(' ').collect();
            replay_run(folder.start(&flags), &format!("{recorded}\n"));
        } else {
            let samples = match line {
                "cp v1/* ." => &["v1/score.dat", "v1/games.dat"][..],
                "cp a8c7782/* ." => {
                    &["a8c7782/score.dat", "a8c7782/games.dat", "a8c7782/history.dat"]
                }
                _ => panic!("unknown command: {line}"),
            };
            for path in samples {
                folder.write(path.split_once('/').unwrap().1, sample(path));
            }
        }
    }
}

#[test]
fn dominoes_won_lost_and_drawn_against_easy() {
    replay(include_str!("../data/sessions/domino-easy.txt"));
}

#[test]
fn dominoes_refused_resumed_and_resigned() {
    replay(include_str!("../data/sessions/domino-refusals-and-resuming.txt"));
}

#[test]
fn four_in_a_row_for_two_with_refusals_and_undo() {
    replay(include_str!("../data/sessions/conecta4-two-players.txt"));
}

#[test]
fn four_in_a_row_restored() {
    replay(include_str!("../data/sessions/conecta4-restore.txt"));
}

#[test]
fn four_in_a_row_against_easy() {
    replay(include_str!("../data/sessions/conecta4-easy.txt"));
}

#[test]
fn both_games_in_english() {
    replay(include_str!("../data/sessions/english.txt"));
}

#[test]
fn the_files_of_format_1_reopened_and_played_on() {
    replay(include_str!("../data/sessions/v1-files.txt"));
}

#[test]
fn a_match_left_between_hands_resumed_and_finished() {
    replay(include_str!("../data/sessions/domino-match.txt"));
}

#[test]
fn the_review_practice_progress_the_ladder_and_the_screen_reader() {
    replay(include_str!("../data/sessions/coach.txt"));
}

#[test]
fn the_files_of_a8c7782_reopened_and_played_on() {
    replay(include_str!("../data/sessions/a8c7782-files.txt"));
}

#[test]
fn a_replay_allows_new_wording_and_lines_and_notices_every_break() {
    let recorded = "Hola\nTablero: [1 | 2]\nExtremos: 1 y 2   Pozo: 14\nEMPATE\nNivel [2]> ";
    for (old, new) in [("Hola", "Buenas\nOtra línea"), ("Extremos", "Puntas"), ("Nivel", "¿Nivel?")]
    {
        assert_eq!(difference(recorded, &recorded.replace(old, new)), None);
    }
    let breaks = [
        ("[1 | 2]", "[2 | 1]"),
        ("14", "13"),
        ("EMPATE", "Empate"),
        ("Nivel", "Idioma"),
        ("[2]>", "[4]>"),
        ("Hola", "No válido: nunca"),
        ("Nivel [2]> ", ""),
    ];
    for (old, new) in breaks {
        assert!(difference(recorded, &recorded.replace(old, new)).is_some(), "{new}");
    }
    let reordered = format!("EMPATE\n{}", recorded.replace("EMPATE\n", ""));
    assert!(difference(recorded, &reordered).is_some());
}
