//! Tu progreso, and the judgements that are kept for it.

use serde_json::json;

use crate::domino_advice::{MACHINE_ON_ITS_LAST_TILE, WELL_PLAYED};
use crate::support::pupil::{Pupil, Table, between};
use crate::support::{Folder, Screen};

fn progress(folder: &Folder) -> String {
    folder.start(&[]).say("progreso")
}

/// Luis, who moves second, loses this by missing a block at move 6.
const SHORT_GAME: &str = "3434343";

/// The screen after two series of careless games, and with careful ones in place of the second.
fn unchanged_and_careful(table: Table, games: usize) -> [String; 2] {
    let folder = Folder::new();
    Pupil::new(1, 0.0).play(&folder, table, 2 * games);
    let unchanged = progress(&folder);
    folder.edit_history(|history| history["games"].as_array_mut().unwrap().truncate(games));
    Pupil::new(2, 1.0).play(&folder, table, games);
    [unchanged, progress(&folder)]
}

#[test]
fn a_domino_player_is_told_of_a_gain_only_after_changing() {
    let [unchanged, careful] = unchanged_and_careful(Table::Dominoes, 5);
    unchanged.has("Analizando 10 partidas").says("Dominó … sin cambio").has("\nAciertos: ");
    careful.says("Dominó … mejorado").has("Aciertos: 100% en las últimas 5 partidas, ");
    careful.has(" en las 5 anteriores\nEvolución").says("fallas … veces");
    careful.has("\nConsejo: ").has("practicar dominó.");
}

#[test]
fn a_four_in_a_row_player_is_told_of_a_gain_only_after_changing() {
    let [unchanged, careful] = unchanged_and_careful(Table::Four, 8);
    unchanged.says("Cuatro en raya … Ana … sin cambio").lacks("Dominó");
    careful.says("Ana … mejorado").has("Aciertos: 100% en las últimas 8 partidas, ");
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
            let kind = if age % 4 == 0 { "keep-reply" } else { "lay-double" };
            let mistakes = vec![json!({"move": 2, "kind": kind}); usize::from(age < 20)];
            let risk = |ply| json!({"move": ply, "kind": "lay-double", "wrong": 1, "right": 1});
            notes["report"]["risks"] = json!([1, 2, 3, 4].map(risk));
            notes["report"]["mistakes"] = mistakes.into();
        }
    });
    let screen = progress(&folder);
    screen.says("Dominó … empeorado").lacks("Analizando");
    screen.has("\nAciertos: 75% en las últimas 20 partidas, 100% en las 20 anteriores\n");
    screen.has(": █100 █100 █100 █100 ▅75 ▅75 ▅75 ▅75\n");
    screen.says("soltar el doble … 15 veces … guardar jugada … 5 veces").says("consejo … doble");
    let spoken = folder.run(&["--screen-reader", "--lang", "en"], "progress");
    spoken.says("75% … last 20 … 100% … 20 before");
    spoken.has("100%, 75%, 75%, 75% and 75%.\n").lacks("█");

    // The same share lost, but all of it in turns of a kind that the earlier games never had.
    folder.edit_history(|history| {
        for notes in &mut history["coach"].as_array_mut().unwrap()[..20] {
            notes["report"]["risks"][1]["kind"] = "keep-reply".into();
        }
    });
    let screen = progress(&folder);
    screen.says("sin cambio … más difíciles").has("75% en las últimas 20 partidas, 100% en");
    screen.has(": ▆88 ▆88 ▆88 ▆88 ▆88 ▆88 ▆88 ▆88\n");
}

#[test]
fn hands_are_called_hands() {
    let folder = Folder::new();
    let hand = || {
        MACHINE_ON_ITS_LAST_TILE.entry(json!({"standing": {"hand": 1, "user": 0, "machine": 0}}))
    };
    folder.write_history(&[hand(), hand()]);
    progress(&folder).says("Aciertos: … 2 manos").lacks("partidas y").lacks("Evolución");
    folder.write_history(&[hand(), MACHINE_ON_ITS_LAST_TILE.entry(json!({}))]);
    progress(&folder).says("Aciertos: … 2 partidas y manos");
}

#[cfg(unix)]
#[test]
fn a_program_that_is_killed_while_it_judges_keeps_the_judgements_so_far() {
    use crate::support::{BINARY, feed};
    let games = [(); 40].map(|()| MACHINE_ON_ITS_LAST_TILE.entry(json!({})));
    let [whole, cut_short] = [(); 2].map(|()| Folder::new());
    [&whole, &cut_short].iter().for_each(|folder| folder.write_history(&games));
    progress(&whole);
    // The system kills a program that writes a file of over so many blocks. The last write would.
    let blocks = (whole.read("history.dat").len() - 1) / 512;
    let mut shell = cut_short.any_command("sh");
    shell.args(["-c", &format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\""), BINARY]);
    assert_eq!(feed(shell, "progreso\n").status.code(), None);
    let judged = cut_short.json("history.dat")["coach"].as_array().map_or(0, Vec::len);
    assert!((1..games.len()).contains(&judged), "{judged}");
}

#[test]
fn a_move_made_in_place_of_one_taken_back_is_no_hit() {
    let screen_after = |moves| {
        let screen = Folder::new().start(&[]).say(&format!("2;2;a;Ana;Luis;{moves};v;progreso"));
        screen.split_once("Luis: ").unwrap().1.to_owned()
    };
    screen_after("1;2;1;2;1;3;i;1;1;2;1;2").has("Aciertos: 1 de 1 ");
    screen_after("1;2;1;2;1;3;i;i;1;1;1;2;1;2").has("Aciertos: 1 de 1 ");
    screen_after("1;2;1;2;1;1;1;2;1;2").has("Aciertos: 2 de 2 ");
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
    luis.has("Aciertos: 0 de 1 en la última partida\n").says("tapar, 1 vez").has("\nConsejo: ");
    luis.has("Peldaño 3 de 12").says("1 fallo … practicar Luis").has("V. Volver");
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
    let is_waiting = || progress(&folder).contains("Hay 1 fallo");
    assert!(is_waiting());
    let edit = |key: &str, value| {
        folder.edit_history(|history| history["coach"][0]["report"][key] = value);
    };
    edit("mistakes", json!([{"move": "6", "kind": "of a later release"}]));
    progress(&folder).has("Hay 1 fallo").lacks("tapar");
    edit("mistakes", json!([]));
    assert!(!is_waiting());
    edit("judge", json!(0));
    assert!(is_waiting());
    edit("mistakes", json!([{"move": 60, "kind": "block"}]));
    assert!(is_waiting());
}

#[test]
fn a_review_keeps_its_judgement_and_nothing_else_judges() {
    let folder = Folder::new();
    let mut program = folder.two_players(SHORT_GAME);
    program.say("v;1;3");
    assert_eq!(folder.json("history.dat").get("coach"), None);
    folder.run(&[], "repasar").says("1 fallo … Luis").has("\nJugadas: ");
    assert_eq!(folder.json("history.dat")["coach"][0]["report"]["mistakes"][0]["move"], 6);
}

#[test]
fn a_game_of_the_last_release_with_help_at_unknown_moves_has_no_share() {
    let folder = Folder::new();
    folder.two_players(SHORT_GAME).close();
    folder.edit_history(|history| history["games"][0]["game"]["helped"] = true.into());
    progress(&folder).has("no consta").has("Hay 1 fallo").lacks("Aciertos");
    folder.run(&[], "repasar").says("ayuda … no consta");
}

#[test]
fn the_games_and_the_notes_of_each_format_are_read() {
    let folder = Folder::new();
    folder.write("games.dat", include_bytes!("../data/v1/games-studied.dat"));
    progress(&folder).has("Dominó: ").has("Aciertos: ").lacks("Aviso");
    let folder = Folder::new();
    folder.write("history.dat", include_bytes!("../data/v1/history-coached.dat"));
    folder.run(&[], "practicar Luis").has("Problema 1: tapar.").lacks("Aviso");
}

#[test]
fn damaged_notes_cost_no_game() {
    let folder = Folder::new();
    folder.two_players(SHORT_GAME).close();
    let whole = progress(&folder);
    folder.edit_history(|history| history["coach"][0]["report"]["risks"][0]["wrong"] = json!(-1));
    let mended = progress(&folder);
    mended.says("history.dat … dañado").has("coach[0].report.risks").has(&whole[1..]);
    assert_eq!(folder.history().len(), 1);
}
