//! `solve`, `book`, and the commands that measure.

use crate::support::{DRAWN, Folder, Program, Screen, feed};

/// The exit code, stdout and stderr.
fn solve(flags: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = feed(Folder::new().command(&[&["solve"], flags].concat()), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn moves_of(scored: &str) -> String {
    scored.lines().map(|line| format!("{}\n", line.split(' ').next().unwrap())).collect()
}

fn first_lines(text: &str, count: usize) -> String {
    text.split_inclusive('\n').take(count).collect()
}

#[test]
fn solve_gives_the_known_scores_on_any_number_of_threads() {
    let known = [
        include_str!("../data/positions/end.txt"),
        include_str!("../data/positions/middle.txt"),
        &first_lines(include_str!("../data/positions/opening.txt"), 12),
    ]
    .concat();
    for flags in [["--threads", "1", "--table-mb", "16"], ["--threads", "3", "--table-mb", "1"]] {
        assert_eq!(solve(&flags, moves_of(&known)), (0, known.clone(), String::new()));
    }
}

#[test]
#[ignore = "takes a minute"]
fn solve_gives_the_known_scores_of_the_opening_and_the_empty_board() {
    let known = [
        include_str!("../data/positions/opening.txt"),
        include_str!("../data/positions/early.txt"),
        " -1\n",
    ]
    .concat();
    assert_eq!(solve(&[], moves_of(&known)).1, known);
}

#[test]
fn analyze_gives_six_scores_and_the_best_is_the_positions() {
    let known = first_lines(include_str!("../data/positions/end.txt"), 100);
    let (_, analysed, _) = solve(&["--analyze"], moves_of(&known));
    assert_eq!(analysed.lines().count(), 100);
    for (line, expected) in analysed.lines().zip(known.lines()) {
        let (moves, scores) = line.split_once(' ').unwrap();
        let scores: Vec<i32> = scores.split(' ').map(|score| score.parse().unwrap()).collect();
        let full = "123456".chars().map(|column| moves.matches(column).count() == 8);
        assert!(scores.iter().map(|&score| score == -1000).eq(full), "{line}");
        assert_eq!(format!("{moves} {}", scores.iter().max().unwrap()), expected);
    }
}

#[test]
fn solve_names_each_bad_line_and_still_solves_the_rest() {
    let mut input =
        format!("\u{feff}121212\r\n127\n111111111\n12121212\n1212121\n{}\n", "1".repeat(5000))
            .into_bytes();
    input.extend([b"\xff\n", DRAWN.as_bytes()].concat());
    let (code, solved, errors) = solve(&[], input);
    assert_eq!((code, solved), (1, format!("121212 21\n{DRAWN} 0\n")));
    let causes = [
        "3 no es una columna",
        "está llena",
        "ya terminada",
        "cuatro en raya",
        "4096 bytes",
        "UTF-8",
    ];
    assert_eq!(errors.lines().count(), causes.len());
    for ((line, cause), number) in errors.lines().zip(causes).zip(2..) {
        line.has(format!("línea {number}: ")).has(cause);
    }
}

#[test]
fn solve_answers_each_line_before_the_next_is_typed_and_creates_no_file() {
    let folder = Folder::new();
    let mut program = Program::spawn(folder.command(&["solve"]));
    program.send(b"121212\n");
    program.read_until("121212 21\n");
    program.close();
    assert_eq!(folder.root().read_dir().unwrap().count(), 0);
}

#[test]
fn book_resumes_from_its_draft_and_rebuilds_the_embedded_book() {
    let embedded = include_bytes!("../../src/conecta4/machine/book.bin");
    // A key has a marker above each column's discs, so the markers' heights add up to the moves.
    let discs = |entry: &[u8; 8]| {
        (0..6).map(|n| (u64::from_le_bytes(*entry) >> (3 + 9 * n) & 511).ilog2()).sum::<u32>()
    };
    let early: Vec<u8> = embedded
        .as_chunks()
        .0
        .iter()
        .filter(|entry| discs(entry) < 13)
        .flatten()
        .copied()
        .collect();
    assert!(early.len() < embedded.len());

    let folder = Folder::new();
    folder.write("book.bin.part", early);
    folder.run(&["book", "--table-mb", "32"], "").has("Se reanuda").has("Jugada 14.");
    assert_eq!(folder.read("book.bin"), embedded);
    assert!(!folder.path("book.bin.part").exists());
}

#[test]
fn book_refuses_a_draft_that_is_not_one_and_leaves_it() {
    let folder = Folder::new();
    folder.write("book.bin.part", "notes");
    let output = feed(folder.command(&["book", "--table-mb", "1"]), "");
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).has("book.bin.part no es");
    assert_eq!(folder.read("book.bin.part"), b"notes");
}

#[test]
fn prove_wins_every_exit_of_the_book() {
    Folder::new()
        .run(&["prove", "--games", "2"], "")
        .has("Todas las salidas se ganan")
        .has("2 de 2");
}

#[test]
fn duel_shows_each_level_beating_the_one_below_it() {
    let report = Folder::new().run(&["duel", "--games", "1"], "");
    report.has("easy    normal  0-0-1").has("normal  easy    1-0-0").has("normal  hard    0-0-1");
}

/// The percentage on the line that starts with `name`.
fn figure(report: &str, name: &str) -> f64 {
    let line = report.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_once('%').unwrap().0.trim().parse().unwrap()
}

#[test]
fn arena_gives_the_same_score_on_any_number_of_threads() {
    let arena = |threads| {
        Folder::new()
            .run(&["arena", "--level", "normal", "--games", "200", "--threads", threads], "")
    };
    let (one, three) = (arena("1"), arena("3"));
    one.has("±").has("p99");
    for rival in ["random", "heaviest", "heuristic"] {
        assert_eq!(figure(&one, rival), figure(&three, rival));
    }
}

#[test]
fn arena_plays_a_baseline_on_the_same_deals() {
    let flags = ["arena", "--level", "easy", "--baseline", "heaviest", "--against", "heuristic"];
    let report = Folder::new().run(&flags, "");
    report.has("diferencia   0.0% ± 0.0");
    assert!(figure(&report, "heuristic") < 40.0, "{report}");
}

#[test]
fn calibrate_sets_estimates_beside_results() {
    let report = Folder::new().run(&["calibrate", "--games", "6"], "");
    assert!(report.lines().filter(|line| line.starts_with("estimado")).count() > 2, "{report}");
}

#[test]
fn tune_gives_the_same_weights_on_any_number_of_threads() {
    let folder = Folder::new();
    for (threads, steps, out) in [("1", "2", "a"), ("3", "2", "b"), ("3", "1", "c")] {
        folder.run(&["tune", "--steps", steps, "--threads", threads, "--out", out], "");
    }
    assert!(folder.read("a") == folder.read("b") && folder.read("a") != folder.read("c"));
    assert_eq!(folder.read("a").len(), include_bytes!("../../src/domino/machine/policy.bin").len());
}
