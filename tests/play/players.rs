//! Who is playing, and what is then theirs.

use serde_json::json;

use crate::support::pupil::between;
use crate::support::stack::OUT_BY_TAPICU;
use crate::support::{Folder, Program, Screen, sample, tally};

/// The second player does not block, and loses.
const GAME: &str = "1;2;1;2;1;3;1;v";

fn play_dominoes(program: &mut Program) {
    program.say("dominó");
    while !program.play_any_tile().contains("1. Score") {}
}

#[test]
fn the_name_is_remembered_and_is_the_default_at_four_in_a_row() {
    let folder = Folder::new();
    folder.run(&[], "soy Ana;2;2;a;Luis;Ana;v;soy Eva;soy  ana").has("Juega Ana.");
    let mut program = folder.start(&[]);
    program.screen.has("Juega Ana.");
    program.say("2;2;g").has("[Ana]> ");
    program.say("cancelar;a;").has("[Luis]> ");
    program.say("cancelar;I am Ana.").has("Juega Ana. ");
    for name in ["12", "la máquina", "a>b", "?"] {
        program.say(&format!("soy {name}")).has("No válido");
    }
    program.say("v;ajustes;5;sin nombre").says("Quién juega: … sin nombre");
    folder.run(&[], "2;1").lacks("Juega ");
}

#[test]
fn what_a_release_stored_is_the_unnamed_players_or_stays_with_its_name() {
    let folder = Folder::new();
    folder.write("history.dat", sample("a8c7782/history.dat"));
    let mut program = folder.start(&[]);
    program.say("soy Eva").says("sin nombre … Ajustes");
    program.say("repasar").says("No hay … tuya");
    program.say("practicar").says("No hay … tuyas");
    program.say("ajustes").lacks("olvide");
    program.say("v;soy Luis;repasar").says("repaso … cuatro … Luis");
    program.say("repasar dominó").refuses("no hay … partidas");
    program.say("soy sin nombre;repasar dominó").has("Repaso");
}

#[test]
fn each_player_has_their_own_domino_game_and_match_and_the_totals_are_everyones() {
    for game in ["dominó", "match"] {
        let folder = Folder::new();
        let mut program = folder.start(&["--seed", "1"]);
        let anas = program.say(&format!("soy Ana;{game};1"));
        let table = anas.rsplit_once("Tablero:").unwrap().1;
        program.say("v;soy Papá;2").lacks("medias");
        program.say(game).has("Juega Papá.").has("Partida nueva").has("(vacío)");
        program.say("f");
        folder.run(&[], "partidas").says("Papá perdió").lacks("Ana perdió");
        folder.run(&[], &format!("soy Ana;{game}")).has("Se reanuda").has(table);
    }
}

#[test]
fn score_has_the_domino_results_of_each_named_player() {
    let folder = Folder::new();
    OUT_BY_TAPICU.play(&folder).say("p");
    for name in ["Ana", "Papá", "ANA"] {
        folder.run(&[], &format!("soy {name};dominó;f"));
    }
    let score = folder.score();
    score
        .has(tally(1, 3, 0))
        .says("Ana … 0 ganadas … 2 perdidas")
        .says("Papá … 0 ganadas … 1 perdida");
    assert_eq!(score.matches("empatada").count(), 4, "two levels and two names:\n{score}");
    folder.run(&[], "ajustes;6;sin nombre;Eva;s;7;Ana;s");
    folder.score().has(tally(1, 3, 0)).says("Eva … 1 ganada … 0 perdidas").lacks("Ana");
}

#[test]
fn each_player_has_their_own_table_of_four_in_a_row() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    let anas = program.say("soy Ana;cuatro;g;;;;3");
    program.say("v;soy Papá;cuatro;g;;;").lacks("a medias");
    program.say("4;v;soy Ana;cuatro").has(between(&anas, "8 |", "o blancas"));

    program.say("g;;1;4");
    let mut columns = ["1", "6", "2", "5", "3", "4"].iter().cycle();
    while !program.say(columns.next().unwrap()).contains("R revancha") {}
    program.say("soy Marta;r").refuses("ninguna partida");
    program.say("practicar Ana;g").refuses("no … empieza");
}

#[test]
fn a_change_of_player_at_a_table_saves_its_game_and_opens_the_new_players() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play(&folder);
    program.say("soy sin nombre").lacks("Se reanuda").has("Ficha (");
    program.say("soy Ana").has("Partida nueva").says("sin nombre … aparte");
    program.say("soy sin nombre").has("Se reanuda");
    program.say("p").has("GANÓ el usuario");
    program.say("soy Ana").has("1 partida a medias");
}

#[test]
fn a_setting_is_its_makers_and_the_unnamed_players_is_the_default() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("soy Ana;ajustes;1;1;v;soy Papá;dominó").has("nivel difícil");
    program.say("v;soy sin nombre;ajustes;1;2;v;soy Papá;dominó").has("nivel normal");
    program.say("v;english;reader;I am Ana").has("a español").has("lector desactivado");
    program.say("dominó").has("nivel fácil").has("[");
    program.say("v;soy Eva").lacks("español").lacks("lector");
    program.say("soy Papá").has("to English").says("reader mode …  on");
    folder.run(&[], "3").has("Now playing: Papá").says("reader mode …  on");
    let flagged = folder.run(&["--lang", "en", "--level", "hard"], "soy Ana;dominó");
    flagged.has("on hard").lacks("changes to").lacks("cambia");
}

#[test]
fn the_unnamed_player_is_told_of_soy_on_seating_a_second_name_against_the_machine() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("cuatro;g;Ana;;").lacks("soy");
    program.say("g;ana;;").lacks("soy");
    program.say("g;Papá;;").has("escribe soy");
    program.say("g;Ana;;").lacks("soy");
    program.close();
    folder.start(&[]).say("soy Ana;cuatro;g;;;;g;Papá;;").lacks("soy");
}

#[test]
fn soy_is_never_part_of_a_name_and_no_name_is_a_twin_of_the_unnamed_player() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    for answers in ["soy;soy Marta", "soy soy Marta", "soy;I am Marta"] {
        program.say(answers).has("Juega Marta.");
    }
    program.say("soy Im Jae").has("Juega Im Jae.");
    program.say("ajustes;6;1");
    for name in ["sin nombre", "Unnamed", "soy sin nombre", "el usuario sin nombre"] {
        program.say(name).refuses("reservada");
    }
    program.say("soy Eva;s").says("5. … juega … Eva");
}

#[test]
fn a_practice_does_not_outlive_its_player_and_nobody_retires_anothers_domino_mistake() {
    let folder = Folder::new();
    let mut program = folder.start(&["--level", "easy", "--seed", "2"]);
    program.say("soy Ana");
    play_dominoes(&mut program);
    for way in ["soy Luis", "2;soy Luis;v", "ajustes;5;Luis;v", "ajustes;6;Ana;ana;s;v"] {
        program.say("soy Ana;practicar");
        while !program.play_any_tile().contains("1. Score") {}
        program.say(&format!("{way};o")).has("No válido");
    }
    program.close();
    let before = folder.read("history.dat");
    folder.run(&[], "soy Luis;practicar Ana;h").has("Práctica").has("%  [");
    assert_eq!(folder.read("history.dat"), before);
}

#[test]
fn mistakes_and_progress_are_each_persons_own() {
    let folder = Folder::new();
    let mut program = folder.start(&["--level", "easy", "--seed", "2"]);
    program.say("soy Ana");
    play_dominoes(&mut program);
    program.say(&format!("2;2;a;Luis;Ana;{GAME};soy Luis"));
    let progress = program.say("progreso");
    progress.has("Dominó, Ana:").has("Cuatro en raya, Luis:").lacks("Dominó, Luis");
    progress.says("practicar dominó Ana.").says("practicar Ana.");
    program.say("practicar").says("no quedan … Luis");
    program.say("practicar dominó").refuses("no hay … partidas");
    program.say("practicar dominó Ana").has("Práctica").has("Tus fichas:");
    program.say("soy Ana").has("1. Score");
    program.say("practicar").says("Práctica … jugada 6");
    program.say("practicar dominó").has("Tus fichas:");
}

#[test]
fn lessons_are_each_persons_own_in_both_games() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    program.say("aprender 8;s;h;soy Ana;aprender 1;s;h;aprender 9;s;h;v");
    program.say(&format!("2;2;a;;Luis;{GAME}"));
    program
        .say("aprender")
        .has("Dominó, Ana")
        .says("1. … 0 de 1")
        .says("8. … sin empezar")
        .says("9. … 0 de 1");
    program.say("soy Luis").has("Cuatro en raya, Luis").lacks("0 de 1");
    program.say("soy sin nombre").says("8. … 0 de 1").says("9. … sin empezar").lacks("Ana");
}

#[test]
fn two_programs_on_a_folder_each_keep_their_own_player() {
    let folder = Folder::new();
    let mut programs = [(); 2].map(|()| folder.start(&[]));
    programs[0].say("soy Ana");
    programs[1].say("soy Luis");
    programs[0].say("2;1;f");
    assert_eq!(folder.history()[0]["player"], json!("Ana"));
}

#[test]
fn a_name_that_is_also_a_key_word_can_be_reached_and_so_can_the_word() {
    let folder = Folder::new();
    folder.run(&[], &format!("2;2;a;V;Dominó;{GAME};2;1;f"));
    let mut program = folder.start(&[]);
    program.say("partidas Dominó").says("1. Cuatro … V ganó a Dominó").lacks("\n2. ");
    program.say("partidas dominó").says("1. Dominó: el usuario").lacks("\n2. ");
    program.say("partidas V").says("1. Cuatro");
    program.say("v;progreso").has("practicar Dominó.");
    program.say("practicar Dominó").says("Práctica … jugada 6");
    program.say("v;soy V").has("Juega V.");
    program.say("ajustes;6;V;Salir;s").says("5. … juega … Salir");
    program.say("7;v").has("Cancelado");
    program.say("7;Salir;s;7;dominó;s;v;1").says("no hay … resultados");
}
