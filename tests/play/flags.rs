//! The command line, the settings, the languages and colour.

use crate::support::{Folder, Program, Screen, feed, tour_in_a_pipe};

#[test]
fn help_and_version_print_and_touch_no_file() {
    let folder = Folder::new();
    folder.run(&["--help"], "").has("--data-dir").has("Uso:");
    folder.run(&["--lang=en", "solve", "-h"], "").has("Usage:");
    assert_eq!(folder.run(&["help"], ""), folder.run(&["--", "--help"], ""));
    assert_eq!(folder.run(&["--version"], ""), format!("tapicu {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(folder.root().read_dir().unwrap().count(), 0);
}

#[test]
fn the_commands_take_one_line_of_the_help_and_each_has_a_help_of_its_own() {
    let folder = Folder::new();
    for lang in ["--lang=es", "--lang=en"] {
        let help = folder.run(&[lang, "--help"], "");
        help.lacks("--threads");
        let commands: Vec<_> = help.trim_end().rsplit_once("): ").unwrap().1.split(", ").collect();
        assert_eq!(commands, ["solve", "book", "prove", "duel", "arena", "calibrate", "tune"]);
        for command in commands {
            let own = folder.run(&[lang, command, "--help"], "");
            assert_eq!(own, folder.run(&[lang, "help", command], ""));
            own.has(format!("tapicu {command} [")).has("--threads").lacks("--color");
            // The command takes each flag that its help lists.
            for line in own.lines().filter(|line| line.starts_with('-')) {
                let words = line.split([' ', '|']).map(|word| match word {
                    "N" => "1",
                    "RIVAL" => "random",
                    "normal" | "hard" => "--help",
                    word => word.trim_end_matches(','),
                });
                let flags: Vec<_> = [lang, command, "--help"].into_iter().chain(words).collect();
                assert_eq!(folder.run(&flags, ""), own);
            }
        }
    }
}

#[test]
fn short_flags_can_be_joined() {
    let solve =
        |flags: &[&str]| Folder::new().run(flags, "6533361564412645523144332213424523422561556");
    assert_eq!(solve(&["solve", "-aw"]), solve(&["--weak", "solve", "--analyze"]));
    assert_ne!(solve(&["solve", "-aw"]), solve(&["solve", "-a"]));
}

#[test]
fn the_help_gives_each_default() {
    let help = |command| Folder::new().run(&[command, "--help"], "").unwrapped();
    help("solve").says("tabla … MB … (64)");
    help("book").says("table … MB … (256)").has("(book.bin)");
    help("duel").says("(10 … --ladder, 400 … --advice, 48 … --pupil, 20000)");
    help("arena")
        .says("(random, heaviest … heuristic … --pupil, heuristic)")
        .says("(300 … --match, 50 … --pupil, 100000)")
        .has("(hard)");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    let commands = ["", "--help", "--version", "arena", "duel", "calibrate", "prove", "solve"];
    for command in commands {
        let folder = Folder::new();
        let mut shell = folder.any_command("sh");
        shell.args(["-c", &format!("exec \"$0\" {command} >/dev/full"), crate::support::BINARY]);
        let output = feed(shell, "121212\n");
        assert_eq!(output.status.code(), Some(1), "{command}");
        // The maintainers' commands answer in English alone.
        let is_translated = matches!(command, "" | "--help" | "--version" | "solve");
        let cause =
            if is_translated { "salida … disco … lleno" } else { "output … disk … full" };
        String::from_utf8_lossy(&output.stderr).says(cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_cannot_be_read_is_an_error_and_loses_nothing() {
    use std::io::Write;
    use std::os::fd::OwnedFd;
    for (flags, typed) in [(&[][..], "2\n2\na\n\n\n3\n"), (&["solve"], "121212\n")] {
        let folder = Folder::new();
        // Like a terminal left non-blocking, it fails once what was typed has been read.
        let (mut keyboard, stdin) = std::os::unix::net::UnixStream::pair().unwrap();
        stdin.set_nonblocking(true).unwrap();
        keyboard.write_all(typed.as_bytes()).unwrap();
        let output = folder.command(flags).stdin(OwnedFd::from(stdin)).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8_lossy(&output.stderr).says("leer … entrada").has("os error 11");
        assert_eq!(folder.run(&[], "2;2").contains("1 | . . x . . . |"), flags.is_empty());
    }
}

#[test]
fn a_bad_flag_gets_one_line_and_exit_code_2() {
    let cases = [
        ("--nope", "desconocido: --nope"),
        ("--nope --lang en", "unknown argument"),
        ("--seed", "falta el valor"),
        ("--data-dir --seed 5", "falta el valor"),
        ("--seed -1", "entero de 0"),
        ("--level wizard", "easy, normal o hard"),
        ("--help=yes", "desconocido"),
        ("--analyze", "otra orden"),
        ("solve -ax", "desconocido: -x"),
        ("--data-dir=", "falta el valor"),
        ("solve arena", "desconocido"),
        ("solve --threads 0", "de 1 a 256"),
        ("solve --threads 100000", "de 1 a 256"),
        ("solve --table-mb 99999999999", "de 1 a 4096"),
        ("two\nlines", "desconocido"),
    ];
    for (flags, cause) in cases {
        let output = feed(Folder::new().command(&flags.split(' ').collect::<Vec<_>>()), "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), error.lines().count(), output.stdout.len()),
            (Some(2), 1, 0)
        );
        error.has(cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_argument_that_is_not_utf8_is_refused_but_such_a_folder_works() {
    let odd = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"caf\xe9> ");
    let folder = Folder::new();
    assert_eq!(folder.command(&[]).arg(odd).output().unwrap().status.code(), Some(2));
    let mut joined = std::ffi::OsString::from("--data-dir=");
    joined.push(odd);
    for arguments in [vec!["--data-dir".as_ref(), odd], vec![&joined]] {
        let folder = Folder::new();
        let screen = folder.command(&[]).args(arguments).output().unwrap().stdout;
        assert_eq!(String::from_utf8(screen).unwrap().matches("> ").count(), 1);
        assert!(folder.root().join(odd).join("score.dat").exists());
    }
}

#[test]
fn the_data_folder_is_the_flags_or_else_the_variables_and_is_created() {
    let folder = Folder::new();
    for (flags, created) in [(&["--data-dir", "by/flag"][..], "by/flag"), (&[], "variable")] {
        let mut command = folder.command(flags);
        command.env("TAPICU_DATA_DIR", "variable");
        assert!(!folder.path(created).exists());
        Program::start(command).close();
        assert!(folder.path(created).join("score.dat").exists());
    }
    assert!(!folder.path("score.dat").exists());
}

#[test]
fn the_same_seed_and_input_give_the_same_output() {
    let run = |seed| {
        let folder = Folder::new();
        folder.write("score.dat", "");
        folder.run(&["--seed", seed], "2;1;h;1;1;2;t;3;v;2;2;g;Eva;1;3;1;2;3;4;5;g;;2;1;3;3")
    };
    let printed = run("5");
    assert_eq!(printed, run("5"));
    assert_ne!(printed, run("6"));
}

#[test]
fn settings_are_remembered_and_a_flag_overrides_them_for_one_run() {
    let folder = Folder::new();
    folder.run(&[], "2;4;1;9;1;2;2").says("nivel … dominó … difícil").says("domino … level … easy");
    folder.run(&["--lang", "es", "--level", "normal"], "2;1").has("nivel normal");
    folder.run(&[], "2;1").has("on easy");
    folder.run(&["--help"], "").has("Usage:");
    folder.write("games.dat", "{");
    folder.run(&[], "2;1").says("games.dat … damaged").has("on easy");
}

#[test]
fn the_first_screen_leads_to_the_other_language_which_is_remembered() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.screen.has("type english").has("2. Jugar");
    program.say("English").has("escribe español").has("2. Play");
    folder.run(&[], "").has("2. Play");
    program.say("español").has("2. Jugar");
}

#[test]
fn english_screens_have_no_spanish_and_both_languages_fit_80_columns() {
    let help = |lang| Folder::new().run(&["--lang", lang, "-h"], "");
    let [spanish, english] = ["es", "en"].map(|lang| help(lang) + tour_in_a_pipe(lang));
    english.has("Invalid: ").has("WINNER: Ana").says("only … mistake").has("See you soon");
    let words = english.replace("apicú", "").replace("1. Español", "");
    let words = String::from_iter(words.lines().filter(|line| !line.contains("escribe español")));
    assert!(words.is_ascii(), "{words}");
    for word in [" el ", " la ", " de ", " una ", "icha", "Turno", "Pozo"] {
        words.lacks(word);
    }
    for line in spanish.lines().chain(english.lines()) {
        assert!(line.chars().count() <= 80, "{line}");
    }
}

#[test]
fn colour_only_adds_to_the_plain_screens() {
    let run = |color| {
        let folder = Folder::new();
        folder.write("score.dat", "");
        folder.run(&["--seed", "1", "--color", color], "2;1;1;z;v;2;2;a;;;1;2;1;2;1;2;1")
    };
    let colored = run("always");
    // Playable tiles, open ends, the last move, each colour and the winning line.
    colored.has("\x1b[32m").has("\x1b[1;35m").has("\x1b[7m[");
    colored.has(" \x1b[38;5;33mx").has("\x1b[7m\x1b[38;5;166mo").has("\x1b[1;7m\x1b[38;5;33mx");
    let mut pieces = colored.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    assert_eq!(
        pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1),
        run("never")
    );
    run("auto").lacks("\x1b");
}
