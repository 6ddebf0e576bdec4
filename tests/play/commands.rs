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
fn weak_gives_only_the_sign_of_each_score() {
    let moves = moves_of(&first_lines(include_str!("../data/positions/middle.txt"), 60));
    let sign = |word: &str| match word.parse::<i32>() {
        Ok(score @ -30..=30) => score.signum().to_string(),
        _ => word.to_owned(),
    };
    for (strong, weak) in [(&[][..], &["--weak"][..]), (&["-a"], &["-a", "-w"])] {
        let signs = |line: &str| line.split(' ').map(sign).collect::<Vec<_>>().join(" ") + "\n";
        let expected: String = solve(strong, moves.clone()).1.lines().map(signs).collect();
        assert_eq!(solve(weak, moves.clone()), (0, expected, String::new()));
    }
}

#[test]
fn solve_names_the_real_cause_when_the_form_of_its_input_is_wrong() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let inputs: [(Vec<u8>, &str); 10] = [
        ("121212 21\n".into(), "lleva un valor"),
        (" -1\n".into(), "lleva un valor"),
        ("121212\t21 -1 -1000 3 3 3\n".into(), "lleva un valor"),
        ("1 2 1 2\n".into(), "van separadas"),
        ("1,2,1\n".into(), "van separadas"),
        ("[3, 3, 4]\n".into(), "van separadas"),
        ("1. 3 4 2. 3 4\n".into(), "van separadas"),
        ("121212\r343434\r".into(), "solo en CR"),
        (utf16("\u{feff}121212\r\n", u16::to_le_bytes), "UTF-16"),
        (utf16("\u{feff}121212\r\n", u16::to_be_bytes), "UTF-16"),
    ];
    for (input, cause) in inputs {
        let (code, solved, errors) = solve(&[], input);
        assert_eq!((code, solved.as_str(), errors.has(cause).lines().count()), (1, "", 1));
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
    // The file goes from the empty board to ten discs. Each of these entries has to be made again.
    let mut draft = embedded.to_vec();
    draft[..5_000].fill(0);
    draft.iter_mut().skip(20_000).step_by(9_000).for_each(|byte| *byte = 0);

    let folder = Folder::new();
    folder.write("book.bin.part", draft);
    folder.run(&["book", "--table-mb", "32"], "").says("resuming").says("move 10");
    assert!(folder.read("book.bin") == embedded);
    assert!(!folder.path("book.bin.part").exists());
}

#[test]
fn book_refuses_a_draft_that_is_not_one_and_leaves_it() {
    let folder = Folder::new();
    folder.write("book.bin.part", "notes");
    let output = feed(folder.command(&["book", "--table-mb", "1"]), "");
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).says("book.bin.part … not … valid");
    assert_eq!(folder.read("book.bin.part"), b"notes");
}

#[test]
fn prove_walks_the_book_and_wins_from_its_exits() {
    Folder::new()
        .run(&["prove", "--games", "1"], "")
        .says("hints … proven … all")
        .says("every exit … won")
        .has("1 of 1");
}

#[test]
fn duel_shows_each_level_beating_the_one_below_it() {
    let report = Folder::new().run(&["duel", "--games", "1"], "");
    report.has("easy    normal  0-0-1").has("normal  easy    1-0-0").has("normal  hard    0-0-1");
}

#[test]
fn duel_measures_each_rung_and_the_advice() {
    let report = Folder::new().run(&["duel", "--ladder", "--advice", "--games", "2"], "");
    report.has("\n1 against easy ").has("\n12 against 11 ").has("\n12 against normal ");
    let mean_rung = |script: &str| -> f64 {
        let line = report.lines().find(|line| line.starts_with(script)).unwrap();
        line.rsplit(' ').next().unwrap().parse().unwrap()
    };
    assert!(mean_rung("careless") + 3.0 < mean_rung("search-6"), "{report}");
    report.says("reviews … 2 of 2").says("child … 2 losses … mistake");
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
            .run(&["arena", "--level", "normal", "--games", "60", "--threads", threads], "")
    };
    let (one, three) = (arena("1"), arena("3"));
    one.has("±").has("p99");
    for rival in ["random", "heaviest", "heuristic"] {
        assert_eq!(figure(&one, rival), figure(&three, rival));
    }
}

#[test]
fn arena_shows_that_playing_for_the_match_wins_more_matches() {
    let arena = |level| {
        let flags = ["--level", level, "--against", "heuristic", "--games", "120"];
        Folder::new().run(&[&["arena", "--match"], &flags[..]].concat(), "")
    };
    let screen = arena("normal");
    let (gain, margin) = screen.rsplit_once("difference").unwrap().1.split_once("% ±").unwrap();
    let [gain, margin] = [gain, margin].map(|number| number.trim().parse::<f64>().unwrap());
    assert!(gain > margin, "{screen}");
    arena("easy").has("120 matches").has("difference   0.0% ± 0.0");
}

#[test]
fn arena_plays_a_baseline_on_the_same_deals() {
    let flags = ["arena", "--level", "easy", "--baseline", "heaviest", "--against", "heuristic"];
    let report = Folder::new().run(&flags, "");
    report.has("difference   0.0% ± 0.0");
    assert!(figure(&report, "heuristic") < 40.0, "{report}");
}

#[test]
fn calibrate_sets_estimates_beside_results() {
    let report = Folder::new().run(&["calibrate", "--games", "3"], "");
    assert!(report.lines().filter(|line| line.starts_with("rated")).count() > 2, "{report}");
    report.says("first moves … 3 moves").says("all moves … %");
    let report =
        Folder::new().run(&["calibrate", "--match", "--against", "easy", "--games", "1"], "");
    assert!(figure(report.says("1 match … 100"), "First moves: rated") > 90.0);
}

#[test]
fn calibrate_counts_the_costly_moves_that_get_a_principle() {
    let counts = |user| -> [u32; 2] {
        let flags = ["calibrate", "--reasons", user, "--against", "easy", "--games", "16"];
        let report = Folder::new().run(&flags, "");
        let counts = report.says(format!("{user} … easy")).rsplit_once(": ").unwrap().1.trim();
        Vec::from_iter(counts.split(" of ").map(|count| count.parse().unwrap())).try_into().unwrap()
    };
    let ([explained, costly], [_, costly_for_a_good_player]) = (counts("random"), counts("normal"));
    assert!(2 * explained > costly, "{explained} of {costly}");
    assert!(costly_for_a_good_player < costly, "{costly_for_a_good_player} and {costly}");
}

#[test]
fn tune_gives_the_same_weights_on_any_number_of_threads() {
    let folder = Folder::new();
    let written = |flags: &[&str]| {
        folder.run(&[&["tune", "--out", "weights"], flags].concat(), "");
        folder.read("weights")
    };
    let weights = written(&["--steps=2", "--threads=1"]);
    assert!(weights == written(&["--steps=2", "--threads=3"]));
    assert!(weights != written(&["--steps=1"]) && weights != written(&["--steps=2", "--seed=2"]));
    assert_eq!(weights.len(), include_bytes!("../../src/domino/machine/network/policy.bin").len());
}

/// A generated file without its numbers.
fn outline(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || " -".contains(c), "")
}

#[test]
fn each_fit_writes_a_file_like_the_committed_one_and_the_same_on_any_number_of_threads() {
    let ordering = include_str!("../../src/conecta4/solver/weights.in");
    let levels = include_str!("../../src/domino/machine/search/levels.in");
    for (command, file, committed) in [
        (["tune", "--solver", "--steps=1"], "weights.in", ordering),
        (["calibrate", "--fit", "--games=2"], "levels.in", levels),
    ] {
        let written = |flag| {
            let folder = Folder::new();
            folder.run(&[&command[..], &[flag]].concat(), "").has(file);
            String::from_utf8(folder.read(file)).unwrap()
        };
        let text = written("--threads=1");
        assert_eq!(text, written("--threads=3"));
        assert_ne!(text, written("--seed=2"));
        assert_eq!(outline(&text), outline(committed));
    }
}

#[test]
fn an_out_file_that_cannot_be_written_fails_before_the_work_and_leaves_nothing() {
    // Each command would work for minutes.
    for command in [&["tune"][..], &["tune", "--solver"], &["calibrate", "--fit"], &["book"]] {
        for (out, cause) in [("no/x", "path … not exist"), (".", "folder")] {
            let folder = Folder::new();
            let output = feed(folder.command(&[command, &["--out", out]].concat()), "");
            assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
            String::from_utf8_lossy(&output.stderr).says(cause);
            assert_eq!(folder.root().read_dir().unwrap().count(), 0);
        }
    }
}

#[cfg(unix)]
#[test]
fn out_writes_into_a_pipe_or_a_device_and_touches_no_other_file() {
    let folder = Folder::new();
    assert!(folder.any_command("mkfifo").arg("pipe").status().unwrap().success());
    std::os::unix::fs::symlink("/dev/null", folder.path("device")).unwrap();
    let pipe = folder.path("pipe");
    let reader = std::thread::spawn(|| std::fs::read(pipe).unwrap());
    for out in ["pipe", "device", "plain"] {
        folder.write(&format!("{out}.tmp"), "mine");
        folder.run(&["tune", "--steps", "1", "--out", out], "");
        assert_eq!(folder.read(&format!("{out}.tmp")), b"mine");
        assert_eq!(folder.path(out).is_file(), out == "plain");
    }
    assert_eq!(reader.join().unwrap(), folder.read("plain"));
    assert_eq!(folder.root().read_dir().unwrap().count(), 6);
}
