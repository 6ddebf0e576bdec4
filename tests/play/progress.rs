//! Tu progreso, and the judgements that are kept for it.

use serde_json::json;

use crate::domino_advice::{MACHINE_ON_ITS_LAST_TILE, WELL_PLAYED};
use crate::support::pupil::{Pupil, Table, between};
use crate::support::{Folder, Screen};

fn progress(folder: &Folder) -> String {
    folder.start(&[]).say("progreso")
}

/// Luis, who moves second, loses this with two mistakes in his three moves.
const SHORT_GAME: &str = "3434343";

/// The screen after five careless games and five more, and after five careful ones in their place.
fn unchanged_and_careful(table: Table) -> [String; 2] {
    let folder = Folder::new();
    Pupil::new(1, 0.0).play(&folder, table, 10);
    let unchanged = progress(&folder);
    folder.edit_history(|history| history["games"].as_array_mut().unwrap().truncate(5));
    Pupil::new(2, 1.0).play(&folder, table, 5);
    [unchanged, progress(&folder)]
}

#[test]
fn a_domino_player_is_told_of_a_gain_only_after_changing() {
    let [unchanged, careful] = unchanged_and_careful(Table::Dominoes);
    unchanged.has("Analizando 10 partidas").says("Dominó … sin cambio").has("\nAciertos: ");
    careful.has("Analizando 5 partidas").says("Dominó … mejorado");
    careful.has("Aciertos: 100% en las últimas 5 partidas, ").has("% en las 5 anteriores\n");
    careful.has(" █100 █100\n").says("fallo más común").has("\nConsejo: ").has("practicar dominó.");
}

#[test]
fn a_four_in_a_row_player_is_told_of_a_gain_only_after_changing() {
    let [unchanged, careful] = unchanged_and_careful(Table::Four);
    unchanged.says("Cuatro en raya … Ana … sin cambio").lacks("Dominó");
    careful.says("Ana … mejorado").has("Aciertos: 100% en las últimas 5 partidas, ");
}

#[test]
fn the_last_20_games_are_set_against_the_20_before_and_older_ones_are_not_judged() {
    let folder = Folder::new();
    let game = |hinted| WELL_PLAYED.entry(json!({"hinted": hinted}));
    folder.write_history(&Vec::from_iter((0..45).map(|_| game(Vec::from_iter(1..20)))));
    progress(&folder).has("Analizando 40 partidas").says("40 partidas … no consta");
    folder.edit_history(|history| {
        // The notes are in the order of judging, which starts from the newest game.
        for (age, notes) in history["coach"].as_array_mut().unwrap().iter_mut().enumerate() {
            let kind = if age % 4 == 0 { "RisksDrawing" } else { "KeepsDouble" };
            let mistakes = vec![json!({"move": 2, "kind": kind}); usize::from(age < 20)];
            notes["report"]["turns"] = json!([1, 2, 3, 4]);
            notes["report"]["mistakes"] = mistakes.into();
        }
    });
    let screen = progress(&folder);
    screen.says("Dominó … empeorado").lacks("Analizando");
    screen.has("\nAciertos: 75% en las últimas 20 partidas, 100% en las 20 anteriores\n");
    screen.says("5 partidas … █100 █100 █100 █100 ▅75 ▅75 ▅75 ▅75");
    screen.says("15 de 20 … doble").says("consejo … dobles");
    screen.says("al menos 20 fallos");
    let spoken = folder.run(&["--screen-reader", "--lang", "en"], "progress");
    spoken.says("75% … last 20 … 100% … 20 before");
    spoken.has("100%, 75%, 75%, 75% and 75%.\n").lacks("█");
}

#[test]
fn each_name_has_its_part_and_a_climber_has_the_rung() {
    let folder = Folder::new();
    progress(&folder).has("ninguna partida").lacks("Aciertos");
    folder.two_players(SHORT_GAME).close();
    let row = json!({"name": "LUIS", "rung": 3});
    folder.write("score.dat", json!({"version": 1, "conecta4": {"players": [row]}}).to_string());
    let screen = folder.start(&[]).say("2;7");
    let (ana, luis) = screen.says("Luis … pronto").split_once("Luis").unwrap();
    ana.has("Cuatro en raya, Ana").lacks("Peldaño").lacks("Evolución");
    luis.has("Aciertos: 33% en la última partida\n").says("no tapar").has("\nConsejo: ");
    luis.has("Peldaño 3 de 12").says("2 fallos … practicar Luis").has("V. Volver");
}

#[test]
fn many_players_still_fit_the_screen() {
    let folder = Folder::new();
    folder.write_history(&[MACHINE_ON_ITS_LAST_TILE.entry(json!({}))]);
    let mut program = folder.start(&[]);
    program.say("2;2");
    for names in ["Old;Older", "Eva;Pau", "Eva;Pau", "Eva;Pau", "Ana;Luis"] {
        program.say(&format!("a;{names};3;4;3;4;3;4;3"));
    }
    let screen = program.say("v;progreso");
    assert!(screen[1..].lines().count() <= 24, "{screen}");
    between(&screen, "Luis: ", "Cuatro en raya").has("Consejo: ");
    assert_eq!(
        screen.has("\nDominó: ").lacks("Old").matches("\nAciertos: ").count(),
        5,
        "{screen}"
    );
}

#[test]
fn a_judgement_is_kept_until_the_judge_or_the_game_changes() {
    let folder = Folder::new();
    folder.two_players(SHORT_GAME).close();
    let waiting = || between(progress(&folder).rsplit_once("Luis:").unwrap().1, "\nHay ", " ");
    assert_eq!(waiting(), "2");
    let edit = |key: &str, value| {
        folder.edit_history(|history| history["coach"][0]["report"][key] = value);
    };
    edit("mistakes", json!([{"move": "6", "kind": "of a later release"}]));
    assert_eq!(waiting(), "1");
    edit("judge", json!(0));
    assert_eq!(waiting(), "2");
    edit("mistakes", json!([{"move": 60, "kind": "Turned"}]));
    assert_eq!(waiting(), "2");
}

#[test]
fn a_review_keeps_its_judgement_and_nothing_else_judges() {
    let folder = Folder::new();
    let mut program = folder.two_players(SHORT_GAME);
    program.say("v;1;3");
    assert_eq!(folder.json("history.dat").get("coach"), None);
    folder.run(&[], "repasar").says("2 fallos … Luis").has("\nJugadas: ");
    assert_eq!(folder.json("history.dat")["coach"][0]["report"]["mistakes"][0]["move"], 6);
}

#[test]
fn a_game_of_the_last_release_with_help_at_unknown_moves_has_no_share() {
    let folder = Folder::new();
    folder.two_players(SHORT_GAME).close();
    folder.edit_history(|history| history["games"][0]["game"]["helped"] = true.into());
    progress(&folder).has("no consta").has("Hay 2 fallos").lacks("Aciertos");
    folder.run(&[], "repasar").says("ayuda … no consta");
}

#[test]
fn the_games_and_the_notes_of_each_format_are_read() {
    let folder = Folder::new();
    folder.write("games.dat", include_bytes!("../data/v1/games-studied.dat"));
    progress(&folder).has("Dominó: ").has("Aciertos: ").lacks("Aviso");
    let folder = Folder::new();
    folder.write("history.dat", include_bytes!("../data/v1/history-coached.dat"));
    folder.run(&[], "practicar Luis").says("práctica … jugada 4").lacks("Aviso");
}

#[test]
fn damaged_notes_cost_no_game() {
    let folder = Folder::new();
    folder.two_players(SHORT_GAME).close();
    let whole = progress(&folder);
    folder.edit_history(|history| history["coach"][0]["report"]["turns"] = json!([-1]));
    let mended = progress(&folder);
    mended.says("history.dat … dañado").has("coach[0].report.turns").has(&whole[1..]);
    assert_eq!(folder.history().len(), 1);
}
