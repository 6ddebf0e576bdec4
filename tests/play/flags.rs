//! The command line, the settings, the languages and colour.

use crate::support::{Folder, Program, Screen, feed};

#[test]
fn help_and_version_print_and_touch_no_file() {
    let folder = Folder::new();
    folder.run(&["--help"], "").has("--data-dir").has("Uso:");
    folder.run(&["--lang=en", "solve", "-h"], "").has("Usage:");
    assert_eq!(folder.run(&["--version"], ""), format!("tapicu {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(folder.root().read_dir().unwrap().count(), 0);
}

#[test]
fn a_bad_flag_gets_one_line_and_exit_code_2() {
    let cases = [
        ("--nope", "desconocido: --nope"),
        ("--nope --lang en", "unknown argument"),
        ("--seed", "falta el valor"),
        ("--data-dir --seed", "falta el valor"),
        ("--seed -1", "entero de 0"),
        ("--level wizard", "easy, normal o hard"),
        ("--help=yes", "desconocido"),
        ("--analyze", "otra orden"),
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
    let screen = folder.command(&["--data-dir"]).arg(odd).output().unwrap().stdout;
    assert_eq!(String::from_utf8(screen).unwrap().matches("> ").count(), 1);
    assert!(folder.root().join(odd).join("score.dat").exists());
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
    assert_eq!(run("5"), run("5"));
    assert_ne!(run("5"), run("6"));
}

#[test]
fn settings_are_remembered_and_a_flag_overrides_them_for_one_run() {
    let folder = Folder::new();
    folder.run(&[], "2;4;1;9;1;2;2").has("Nivel del dominó: difícil").has("Domino level: easy");
    folder.run(&["--lang", "es", "--level", "normal"], "2;1").has("nivel normal");
    folder.run(&[], "2;1").has("level easy");
    folder.run(&["--help"], "").has("Usage:");
    folder.write("games.dat", "{");
    folder.run(&[], "2;1").has("games.dat is damaged").has("level easy");
}

#[test]
fn english_screens_have_no_spanish_and_both_languages_fit_80_columns() {
    let tour = "?;z;1;2;?;3;4;?;1;?;;2;?;;v;1;?;z;0;p;t;h;1;v;2;2;?;c;b;?;z;x;x;x;;;;;;;?;1;Ana;ana;Luis;\
                d;?;x;;?;9;2;h;i;2;1;e;f;?;z;n;g;;?;1;?;1;3;i;v;2;3;v;1;3";
    let [spanish, english] = ["es", "en"].map(|lang| {
        let folder = Folder::new();
        folder.run(&["--lang", lang, "--seed", "1"], tour)
            + &folder.run(&["--lang", lang, "-h"], "")
    });
    english.has("Invalid: ").has("WINNER: Ana").has("Costliest move").has("See you soon");
    let words = english.replace("apicú", "").replace("1. Español", "");
    assert!(words.is_ascii(), "{words}");
    for word in [" el ", " la ", " de ", " una ", "icha", "Turno", "Pozo"] {
        words.lacks(word);
    }
    for line in spanish.lines().chain(english.lines()).filter(|line| !line.contains('/')) {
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
    // Playable tiles, open ends, the last move and the winning line.
    colored.has("\x1b[32m").has("\x1b[1;35m").has("\x1b[7m[").has("\x1b[7mo").has("\x1b[7;32mx");
    let mut pieces = colored.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    assert_eq!(
        pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1),
        run("never")
    );
    run("auto").lacks("\x1b");
}
