//! Renaming and erasing a player: what changes, and that nothing brings the old name back.

use serde_json::{Value, json};

use super::ANA_WINS;
use crate::support::{Folder, Screen, kill_around_a_save, tally};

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

fn contents(folder: &Folder) -> [Value; 3] {
    FILES.map(|file| folder.json(file))
}

#[track_caller]
fn assert_gone(folder: &Folder, name: &str) {
    for file in std::fs::read_dir(folder.root()).unwrap().map(|it| it.unwrap().path()) {
        std::fs::read_to_string(&file).unwrap().lacks(name);
    }
}

fn locks_of_players(folder: &Folder) -> usize {
    let names = folder.root().read_dir().unwrap().map(|it| it.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().matches('-').count() == 2).count()
}

#[test]
fn joining_two_spellings_adds_up_all_but_their_games_against_each_other() {
    let folder = family();
    let (before, mut program) = (contents(&folder), folder.start(&[]));
    program
        .say(JOIN)
        .says("María … Maria … 3 partidas terminadas … 2 partidas a medias … 3 resultados")
        .says("borrará 1 partida … entre sí … Score");
    program.say("n").has("Cancelado");
    assert_eq!(contents(&folder), before);
    program.say("6;Maria;maría;s").says("5. … juega … María");
    program
        .say("v;1")
        .has(format!("María  {}", tally(2, 0, 0)))
        .says("María … 0 ganadas … 1 perdida")
        .has(format!("Luis  {}", tally(0, 2, 0)));
    program.close();
    assert_gone(&folder, "Maria");
    let lessons = &folder.json("history.dat")["lessons"];
    assert_eq!((&lessons[0]["tried"], lessons.get(1)), (&json!(2), None));
    folder
        .run(&[], "partidas María;2;v;v;progreso;2;2")
        .has("de 3,")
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
    let locks = locks_of_players(&folder);
    let luis = copy(&folder).start(&[]).say("soy Luis");
    program.say(ERASE).says("borrará … Maria … 3 partidas terminadas … 1 lección … Score");
    program.say("s").says("Quién juega: … sin nombre");
    program.say("v;2").lacks("medias");
    program.say("9").says("alguien ganó … Luis").has("de 4,");
    program.close();
    assert_gone(&folder, "Maria");
    assert_eq!(locks_of_players(&folder), locks - 3, "a lock's name is made from its owner's");
    score["conecta4"]["players"].as_array_mut().unwrap().remove(0);
    score["domino_players"].as_array_mut().unwrap().remove(1);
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
        folder.run(&[], "partidas").says("usa … copia");
        assert_eq!(contents(&folder), expected);
    }
}

#[test]
fn killed_at_any_instant_a_change_is_either_not_begun_or_finished_by_the_next_start() {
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
            let was_cut_short = folder.json("games.dat").get("renaming").is_some();
            let screen = folder.run(&[], "3");
            assert_eq!(screen.lacks("Aviso").contains("Se ha terminado"), was_cut_short);
            let has_begun = was_cut_short || contents(&folder) != contents(&start);
            assert!(!has_begun || contents(&folder) == contents(&done));
            has_begun
        });
    }
}

#[test]
fn a_change_that_cannot_be_written_says_so_and_is_finished_once_it_can() {
    let start = family();
    for change in [JOIN, ERASE] {
        let done = copy(&start);
        done.run(&[], &format!("{change};s"));
        for file in
            ["score.dat", "score.dat.bak", "history.dat", "history.dat.bak", "games.dat.bak"]
        {
            let folder = copy(&start);
            let clear = folder.obstruct(file);
            folder.run(&[], &format!("{change};s")).says("Aviso: … a medias").lacks("Hecho");
            folder.run(&[], "ajustes;7").says("Aviso: … a medias").refuses("escribir");
            clear();
            folder.run(&[], "3").says("terminado … cambio … Maria").lacks("Aviso");
            assert_eq!(contents(&folder), contents(&done), "{file}");
            assert_gone(&folder, "Maria");
        }
    }
    let (before, _clear) = (contents(&start), start.obstruct("games.dat"));
    start.run(&[], &format!("{ERASE};s")).says("no … cambiado nada");
    assert_eq!(contents(&start), before);
    start.replace("score.dat", r#"{"version": 2}"#);
    start.run(&[], "ajustes;7").refuses("escribir");
}

#[test]
fn a_change_is_refused_while_another_program_has_the_folder_open() {
    for change in [JOIN, ERASE] {
        let folder = family();
        let (before, mut program) = (contents(&folder), folder.start(&[]));
        program.say(change);
        let mut other = folder.start(&[]);
        program.say("s").says("no … cambiado nada … otro tapicu");
        for key in ["6", "7"] {
            program.say(key).refuses("otro tapicu");
            other.say(&format!("ajustes;{key}")).refuses("otro tapicu");
            other.say("v");
        }
        assert_eq!(contents(&folder), before);
        other.kill();
        program.say(&format!("v;{change};s")).has("Hecho");
    }
}

#[test]
fn a_plan_that_no_longer_holds_is_shown_again() {
    let folder = family();
    let mut program = folder.start(&[]);
    program.say(ERASE).has("3 partidas terminadas");
    folder.run(&[], "dominó;f");
    program.say("s").has("han cambiado").has("4 partidas terminadas").has("(s/n)> ");
    folder.score().has("Maria");
    program.say("s").has("Hecho");
}

#[test]
fn a_join_says_which_of_two_unfinished_games_stays_and_seats_nobody_twice() {
    let folder = family();
    let mut program = folder.start(&["--level", "easy"]);
    program.say("dominó;1;v;soy María;match;1;v;cuatro;a;;Maria;4;v");
    let plan = program.say(JOIN);
    plan.says("borrarán 2 partidas … entre sí").says("Dominó a 100: queda … María … borra … Maria");
    plan.lacks("Dominó:").lacks("Cuatro en raya:");
    program.say("s;v;match").has("Se reanuda").lacks("(vacío)");
    program.say("v;dominó").has("Se reanuda").lacks("(vacío)");
    program.say("v;cuatro").has("x negras: María   o blancas: la máquina");
}

#[test]
fn a_game_with_an_erased_player_counts_for_the_other_and_has_no_rematch() {
    let folder = family();
    let mut program = folder.start(&[]);
    program.say(&format!("soy Luis;cuatro;a;;Maria;1;2;1;2;1;2;v;{ERASE};s;v"));
    program.say("cuatro;1").has("GANÓ Luis").has("alguien").lacks("revancha");
    program.say("r").refuses("jugadores");
    program.say("2").refuses("con A, B o G");
    program.say("a;").has("[Jugador 2]> ");
    folder.score().has(format!("Luis  {}", tally(1, 2, 0))).lacks("?  ");
}

#[test]
fn erasing_names_each_set_aside_file_that_still_holds_the_name() {
    let folder = family();
    folder.start(&[]).say(ERASE).says("no … deshacer").lacks(".dat");
    folder.write("score.dat.damaged-1", r#"{"name": "MARIA""#);
    folder.write("history.dat.bak.kept-1", folder.read("history.dat"));
    folder.write("games.dat.damaged-1", r#"{"name": "Mariano""#);
    let plan = folder.start(&[]).say(ERASE);
    plan.has("score.dat.damaged-1").has("history.dat.bak.kept-1").lacks("games.dat");
    plan.lacks("deshacer").lacks("siempre");
    folder.write("games.dat.damaged-2", r#"{"name": "Mar\u00eda""#);
    folder.start(&[]).say("ajustes;7;María").has("games.dat.damaged-2").lacks("damaged-1");
}

#[test]
fn the_unnamed_players_settings_stay_everybodys_defaults_after_any_change() {
    for change in ["6;sin nombre;Eva;s", "7;sin nombre;s"] {
        let folder = Folder::new();
        folder.run(&[], &format!("dominó;v;ajustes;1;1;{change}")).has("Hecho");
        folder.run(&[], "soy Luis;dominó").has("Partida nueva").has("nivel fácil");
    }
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
