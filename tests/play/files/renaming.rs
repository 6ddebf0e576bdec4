//! Renaming and erasing a player: what changes, and that nothing brings the old name back.

use serde_json::{Value, json};

use super::ANA_WINS;
use crate::support::{Folder, Program, Screen, kill_around_a_save, tally};

const FILES: [&str; 3] = ["games.dat", "history.dat", "score.dat"];
/// Each change up to its confirmation.
const JOIN: &str = "ajustes;6;Maria;María";
const ERASE: &str = "ajustes;7;Maria";

/// Maria has beaten Luis and María, lost at dominoes, missed two puzzles, and left two games
/// unfinished. María has beaten Luis and missed a puzzle. Luis has lost at dominoes.
fn family() -> Folder {
    let folder = Folder::new();
    let win = |one, other| format!("a;{one};{other};1;2;1;2;1;2;1");
    let wins = [win("Maria", "Luis"), win("María", "Luis"), win("Maria", "María")].join(";");
    folder.run(&[], &format!("2;2;{wins};soy María;aprender 8;s;h;soy Luis;2;1;f"));
    folder.run(&[], "soy Maria;aprender 8;s;h;s;h;v;2;1;f");
    folder.run(&["--level", "easy"], "repasar;2;5;v;2;2;g;;1;1;3");
    folder
}

fn copy(from: &Folder) -> Folder {
    let folder = Folder::new();
    for file in FILES.map(|file| [file.to_owned(), format!("{file}.bak")]).concat() {
        folder.write(&file, from.read(&file));
    }
    folder
}

/// The three files, without the list of changes, whose ids are random.
fn contents(folder: &Folder) -> [Value; 3] {
    let mut files = FILES.map(|file| folder.json(file));
    files[0].as_object_mut().unwrap().remove("renamed");
    files
}

#[track_caller]
fn assert_gone(folder: &Folder, name: &str) {
    for file in std::fs::read_dir(folder.root()).unwrap().map(|it| it.unwrap().path()) {
        std::fs::read_to_string(&file).unwrap().lacks(name);
    }
}

#[test]
fn joining_two_spellings_adds_up_their_rows_games_and_lessons() {
    let folder = family();
    let (before, mut program) = (contents(&folder), folder.start(&[]));
    program
        .say(JOIN)
        .says("María … Maria … 3 partidas terminadas … 2 partidas a medias … 2 resultados");
    program.say("n").has("Cancelado");
    assert_eq!(contents(&folder), before);
    program.say("6;Maria;maría;s").has("Quién juega: María");
    program
        .say("v;1")
        .has(format!("María  {}", tally(3, 1, 0)))
        .has(format!("Luis  {}", tally(0, 2, 0)));
    program.close();
    assert_gone(&folder, "Maria");
    let lessons = &folder.json("history.dat")["lessons"];
    assert_eq!((&lessons[0]["tried"], lessons.get(1)), (&json!(3), None));
    folder
        .run(&[], "partidas María;2;v;v;progreso;2;2")
        .has("de 4,")
        .has("x negras: María")
        .lacks("Aviso");
}

#[test]
fn naming_the_unnamed_player_gives_them_their_games_and_is_remembered() {
    let folder = Folder::new();
    folder.run(&[], "ajustes;6").refuses("nada guardado").lacks("\n6. ");
    folder.run(&[], "aprender 1;s;h;v;2;1;f");
    folder.run(&[], "2;5;v;ajustes;6;sin nombre;Eva;s");
    let screen = folder.run(&[], "partidas;v;aprender;v;2;5");
    screen.has("Juega Eva.").says("Eva perdió").says("1. … 0 de 1").lacks("empezó").lacks("Aviso");
}

#[test]
fn erasing_asks_first_and_leaves_everyone_elses_data_as_it_was() {
    let folder = family();
    let ([_, _, mut score], mut program) = (contents(&folder), folder.start(&[]));
    let luis = copy(&folder).start(&[]).say("soy Luis");
    program.say(ERASE).says("borrará … Maria … 3 partidas terminadas … 1 lección … Score");
    program.say("s").says("Quién juega: … sin nombre");
    program.say("v;2").lacks("medias");
    program.say("9").says("alguien ganó a Luis").has("de 4,");
    program.close();
    assert_gone(&folder, "Maria");
    score["conecta4"]["players"].as_array_mut().unwrap().remove(0);
    assert_eq!(folder.json("score.dat"), score);
    assert_eq!(folder.start(&[]).say("soy Luis"), luis);
    folder.run(&[], "soy María;aprender").says("8. … 0 de 1").lacks("Aviso");
}

#[test]
fn a_damaged_file_goes_on_from_a_backup_that_has_no_old_name() {
    for change in [JOIN, ERASE] {
        let folder = family();
        folder.run(&[], &format!("{change};s"));
        let expected = contents(&folder);
        FILES.iter().for_each(|file| folder.write(file, "{"));
        folder.run(&[], "partidas").has("usa la última copia");
        assert_eq!(contents(&folder), expected);
    }
}

#[test]
fn killed_at_any_instant_a_change_loses_nothing_and_doing_it_again_finishes_it() {
    let start = family();
    for change in [JOIN, ERASE] {
        let done = copy(&start);
        done.run(&[], &format!("{change};s"));
        kill_around_a_save(|delay| {
            let folder = copy(&start);
            let mut program = folder.start(&[]);
            program.say(change);
            program.send(b"s\n");
            std::thread::sleep(delay);
            drop(program);
            let was_renamed = folder.json("history.dat") == done.json("history.dat");
            folder.run(&[], &format!("{change};s")).lacks("Aviso");
            assert_eq!(contents(&folder), contents(&done));
            was_renamed
        });
    }
}

#[test]
fn a_change_that_cannot_be_written_says_so_and_can_be_done_later() {
    let start = family();
    let done = copy(&start);
    done.run(&[], &format!("{JOIN};s"));
    for file in FILES.map(|file| [file.to_owned(), format!("{file}.bak")]).concat() {
        let folder = copy(&start);
        let clear = folder.obstruct(&file);
        folder.run(&[], &format!("{JOIN};s")).says("No se ha completado").lacks("Hecho");
        clear();
        folder.run(&[], &format!("{JOIN};s")).has("Hecho").lacks("Aviso");
        assert_eq!(contents(&folder), contents(&done), "{file}");
    }
    start.replace("score.dat", r#"{"version": 2}"#);
    let before = FILES.map(|file| start.read(file));
    start.run(&[], &format!("{ERASE};s")).says("No se ha completado");
    assert_eq!(FILES.map(|file| start.read(file)), before);
}

/// A second program, which has typed `before` when Maria is renamed or erased.
fn beside(change: &str, before: &str) -> (Folder, Program) {
    let folder = family();
    let mut program = folder.start(&["--level", "easy"]);
    program.say(before);
    folder.run(&[], &format!("{change};s")).has("Hecho");
    (folder, program)
}

#[test]
fn a_second_program_does_not_bring_the_old_name_back() {
    let runs = [
        ("2;2;a;Maria;Luis;1;2;1;2;1;2", "1;r;1"),
        ("2;2;a;Maria;Luis;1", "2;1;2;1;2;1"),
        ("2;2", "4;4"),
        ("2;1", "f"),
        ("2;5", "1;v"),
        ("aprender 8;s", "h;aprender 8;s;h"),
        ("", "2;2;g;;1;1;3;v;2;1;f"),
    ];
    for (change, (before, after)) in [JOIN, ERASE].iter().flat_map(|it| runs.map(|run| (it, run))) {
        let (folder, mut program) = beside(change, before);
        program.say(after);
        program.close();
        assert_gone(&folder, "Maria");
        folder.run(&[], "1;partidas").lacks("Aviso");
    }
}

#[test]
fn a_game_in_a_second_program_goes_on_and_counts_for_whoever_is_left() {
    let (folder, mut program) = beside(JOIN, "2;2;a;Maria;Luis;1");
    program.say("2").says("Otro tapicu").has("x negras: María");
    program.say("1;2;1;2;1").has("GANÓ María");
    folder.score().has(format!("María  {}", tally(4, 1, 0)));

    let (folder, mut program) = beside(ERASE, "2;2;a;Maria;Luis;1;2;1;2;1;2");
    program.say("1");
    folder.score().has(format!("Luis  {}", tally(0, 3, 0))).lacks("?  ");
}

#[test]
fn an_erased_or_renamed_name_can_be_used_again_by_somebody_new() {
    for change in ["7;Ana;s", "6;Ana;Eva;s"] {
        let folder = Folder::new();
        let mut program = folder.start(&[]);
        program.say(&format!("{ANA_WINS};v;ajustes;{change};v;{ANA_WINS}"));
        folder.run(&[], ANA_WINS);
        folder.score().has(format!("Ana  {}", tally(2, 0, 0)));
    }
}
